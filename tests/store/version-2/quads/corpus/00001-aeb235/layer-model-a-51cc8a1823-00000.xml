<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <layer name="model-a" kind="person" document="en-02" text="48582c">
    <judgement sentence="0-46" version="c3b7cdc30">
      <opinion feature="fish soup" span="4-13" expression="18-22" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="fish soup" span="4-13" expression="27-45" polarity="positive" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="47-84" version="c3b7cdc31">
      <no-opinions/>
    </judgement>
    <judgement sentence="85-122" version="c3b7cdc32">
      <opinion feature="" polarity="negative" category="SERVICE#GENERAL"/>
    </judgement>
    <judgement sentence="123-191" version="c3b7cdc33">
      <opinion feature="terrace" span="127-134" expression="154-162" polarity="positive" category="AMBIENCE#GENERAL"/>
      <opinion feature="garden" span="143-149" expression="154-162" polarity="positive" category="AMBIENCE#GENERAL"/>
      <opinion feature="wine" span="172-176" expression="180-190" polarity="negative" category="DRINKS#PRICES"/>
    </judgement>
    <judgement sentence="192-216" version="c3b7cdc34">
      <opinion feature="" expression="200-215" polarity="positive" category="RESTAURANT#GENERAL"/>
    </judgement>
  </layer>
  <layer name="model-a" kind="person" document="de-01" text="939450">
    <judgement sentence="0-54" version="c3b7cdc3a">
      <opinion feature="Schnitzel" span="4-13" expression="18-26" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="Pommes" span="32-38" expression="46-53" polarity="negative" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="55-81" version="c3b7cdc3b">
      <opinion feature="Portionen" span="59-68" expression="74-80" polarity="positive" category="FOOD#STYLE_OPTIONS"/>
    </judgement>
    <judgement sentence="82-117" version="c3b7cdc3c">
      <opinion feature="Kellner" span="86-93" expression="101-116" polarity="negative" category="SERVICE#GENERAL"/>
    </judgement>
    <judgement sentence="118-154" version="c3b7cdc3d">
      <opinion feature="Preise" span="142-148" expression="149-153" polarity="positive" category="RESTAURANT#PRICES"/>
    </judgement>
  </layer>
  <layer name="model-a" kind="person" document="fr-01" text="698df7">
    <judgement sentence="0-53" version="c3b7cdc312">
      <opinion feature="entrecôte" span="2-11" expression="18-24" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="dessert" span="34-41" expression="42-52" polarity="negative" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="54-81" version="c3b7cdc313">
      <opinion feature="serveuse" span="57-65" expression="72-80" polarity="positive" category="SERVICE#GENERAL"/>
    </judgement>
    <judgement sentence="82-120" version="c3b7cdc314">
      <no-opinions/>
    </judgement>
    <judgement sentence="121-155" version="c3b7cdc315">
      <opinion feature="" expression="127-138" polarity="negative" category="RESTAURANT#PRICES"/>
    </judgement>
  </layer>
  <layer name="model-a" kind="person" document="ja-01" text="afc73e">
    <judgement sentence="0-21" version="c3b7cdc31a">
      <opinion feature="天ぷら" span="0-3" expression="4-8" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="味噌汁" span="10-13" expression="14-20" polarity="positive" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="21-27" version="c3b7cdc31b">
      <opinion feature="店内" span="21-23" expression="24-26" polarity="negative" category="AMBIENCE#GENERAL"/>
    </judgement>
    <judgement sentence="27-38" version="c3b7cdc31c">
      <no-opinions/>
    </judgement>
    <judgement sentence="38-52" version="c3b7cdc31d">
      <opinion feature="店員さん" span="38-42" expression="43-48" polarity="positive" category="SERVICE#GENERAL"/>
    </judgement>
  </layer>
</corpus>
