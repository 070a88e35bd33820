<?xml version='1.0' encoding='UTF-8'?>
<corpus format="1">
  <layer name="model-b" kind="person" document="de-1">
    <judgement sentence="0-21" version="74329c21fbf1" time="1799069640">
      <opinion feature="Akku" span="4-8" polarity="negative" strength="2"/>
    </judgement>
    <judgement sentence="22-25" version="9e2143757422" time="1799069640">
      <no-opinions/>
    </judgement>
    <judgement sentence="26-36" version="8a85d67f3f3e" time="1799069640">
      <no-opinions/>
    </judgement>
  </layer>
  <layer name="model-b" kind="person" document="en/1">
    <judgement sentence="0-22" version="d8929cb15d9d" time="1799069640">
      <opinion feature="sharp" span="16-21" polarity="positive" strength="2"/>
    </judgement>
  </layer>
</corpus>
