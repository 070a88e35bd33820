<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <layer name="predicted" kind="machine" document="en-01" text="89819c">
    <judgement sentence="0-24" version="ed4415a20">
      <opinion feature="pizza" span="4-9" expression="14-23" polarity="positive" category="DRINKS#PRICES"/>
    </judgement>
  </layer>
</corpus>
