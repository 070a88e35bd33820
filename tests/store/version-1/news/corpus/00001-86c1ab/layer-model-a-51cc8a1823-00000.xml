<?xml version='1.0' encoding='UTF-8'?>
<corpus format="1">
  <layer name="model-a" kind="person" document="n">
    <judgement sentence="0-10" opinionated="true" polarity="positive" relevant="true" assisted="true" origin="corrected" version="13d836f90">
      <holder name="部長" span="0-2"/>
      <word span="2-4" kind="PSV"/>
    </judgement>
    <judgement sentence="10-15" opinionated="false" relevant="false" version="13d836f91">
      <no-holders/>
    </judgement>
  </layer>
</corpus>
