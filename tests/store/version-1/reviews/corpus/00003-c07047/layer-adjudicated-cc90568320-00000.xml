<?xml version='1.0' encoding='UTF-8'?>
<corpus format="1">
  <layer name="adjudicated" kind="adjudicated" document="de-1">
    <judgement sentence="0-21" basis="93c5848d9c9c" version="e37069f40">
      <opinion feature="Akku" span="4-8" polarity="negative" strength="2"/>
    </judgement>
    <judgement sentence="22-36" basis="2ec33382a74c" version="e37069f41">
      <no-opinions/>
    </judgement>
  </layer>
</corpus>
