<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <layer name="adjudicated" kind="adjudicated" document="en-02" text="48582c">
    <judgement sentence="47-84" basis="471bc7895018.0.auto" version="fb5e4d030">
      <no-opinions/>
    </judgement>
    <judgement sentence="123-191" basis="95cb90526c42.185af0.auto" version="fb5e4d031">
      <opinion feature="terrace" span="127-134" expression="154-162" polarity="positive" category="AMBIENCE#GENERAL"/>
      <opinion feature="garden" span="143-149" expression="154-162" polarity="positive" category="AMBIENCE#GENERAL"/>
      <opinion feature="wines" span="172-176" expression="180-190" polarity="negative" category="DRINKS#PRICES"/>
    </judgement>
  </layer>
  <layer name="adjudicated" kind="adjudicated" document="de-01" text="939450">
    <judgement sentence="0-54" basis="5cb7a9367163.b0db6c.auto" version="fb5e4d032">
      <opinion feature="Schnitzel" span="4-13" expression="18-26" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="Pommes" span="32-38" expression="46-53" polarity="negative" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="55-81" basis="af41a693e658.e1371f.auto" version="fb5e4d033">
      <opinion feature="Portionen" span="59-68" expression="74-80" polarity="positive" category="FOOD#STYLE_OPTIONS"/>
    </judgement>
  </layer>
  <layer name="adjudicated" kind="adjudicated" document="fr-01" text="698df7">
    <judgement sentence="0-53" basis="c2724ff0001e.df3dc9.auto" version="fb5e4d034">
      <opinion feature="entrecôte" span="2-11" expression="18-24" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="dessert" span="34-41" expression="42-52" polarity="negative" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="54-81" basis="85b1a2103631.e09215.auto" version="fb5e4d035">
      <opinion feature="serveuse" span="57-65" expression="72-80" polarity="positive" category="SERVICE#GENERAL"/>
    </judgement>
    <judgement sentence="82-120" basis="0283a28b55f7.0.auto" version="fb5e4d036">
      <no-opinions/>
    </judgement>
  </layer>
  <layer name="adjudicated" kind="adjudicated" document="ja-01" text="afc73e">
    <judgement sentence="0-21" basis="29ea2a1b4816.e09826.auto" version="fb5e4d037">
      <opinion feature="天ぷら" span="0-3" expression="4-8" polarity="positive" category="FOOD#QUALITY"/>
      <opinion feature="味噌汁" span="10-13" expression="14-20" polarity="positive" category="FOOD#QUALITY"/>
    </judgement>
    <judgement sentence="21-27" basis="2c84db9773db.0a374c.auto" version="fb5e4d038">
      <opinion feature="店内" span="21-23" expression="24-26" polarity="negative" category="AMBIENCE#GENERAL"/>
    </judgement>
    <judgement sentence="38-52" basis="85baca2246e8.53c46f.auto" version="fb5e4d039">
      <opinion feature="店員さん" span="38-42" expression="43-48" polarity="positive" category="SERVICE#GENERAL"/>
    </judgement>
  </layer>
</corpus>
