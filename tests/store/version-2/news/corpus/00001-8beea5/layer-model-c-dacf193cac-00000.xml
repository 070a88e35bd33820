<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <layer name="model-c" kind="person" document="news-02" text="bc202c">
    <judgement sentence="0-22" opinionated="false" relevant="true" version="fcb4ded910">
      <no-holders/>
    </judgement>
    <judgement sentence="22-39" opinionated="true" polarity="positive" relevant="true" version="fcb4ded911">
      <holder name="市長" span="22-24"/>
      <word span="32-34" kind="POS"/>
    </judgement>
    <judgement sentence="39-54" opinionated="true" polarity="positive" relevant="true" version="fcb4ded912">
      <holder name="他" span="39-40"/>
      <word span="40-42" kind="PSV"/>
      <word span="48-50" kind="POS"/>
    </judgement>
    <judgement sentence="54-79" opinionated="true" polarity="negative" relevant="true" version="fcb4ded913">
      <holder name="商圈協會" span="54-58"/>
      <word span="65-67" kind="PSV"/>
      <word span="74-76" kind="NEG"/>
    </judgement>
    <judgement sentence="79-99" opinionated="true" polarity="neutral" relevant="true" version="fcb4ded914">
      <holder name="學者" span="81-83"/>
      <word span="83-85" kind="PSV"/>
      <word span="96-98" kind="NEG"/>
      <note>前後兩句一褒一貶，份量相當。</note>
    </judgement>
    <judgement sentence="99-110" opinionated="true" polarity="neutral" relevant="true" version="fcb4ded915">
      <holder name="作者"/>
    </judgement>
    <judgement sentence="110-123" opinionated="false" relevant="false" version="fcb4ded916">
      <no-holders/>
    </judgement>
    <judgement sentence="123-137" opinionated="true" polarity="positive" relevant="true" version="fcb4ded917">
      <holder name="遊客" span="123-125"/>
      <word span="126-127" kind="PSV"/>
      <word span="134-136" kind="POS"/>
    </judgement>
  </layer>
  <layer name="model-c" kind="person" document="news-05" text="d2cb77">
    <judgement sentence="0-17" opinionated="false" relevant="true" version="fcb4ded926">
      <no-holders/>
    </judgement>
    <judgement sentence="17-41" opinionated="true" polarity="positive" relevant="true" version="fcb4ded927">
      <holder name="市环卫局负责人" span="17-24"/>
      <word span="24-26" kind="PSV"/>
      <word span="31-33" kind="POS"/>
      <word span="38-40" kind="POS"/>
    </judgement>
    <judgement sentence="41-54" opinionated="false" relevant="true" version="fcb4ded928">
      <no-holders/>
      <word span="42-44" kind="PSV"/>
    </judgement>
    <judgement sentence="54-77" opinionated="true" polarity="negative" relevant="true" version="fcb4ded929">
      <holder name="上班族" span="56-59"/>
      <holder name="餐馆经营者" span="60-65"/>
      <word span="54-55" kind="NEGATION"/>
      <word span="65-67" kind="PSV"/>
      <word span="74-76" kind="POS"/>
    </judgement>
    <judgement sentence="77-97" opinionated="true" polarity="negative" relevant="true" version="fcb4ded92a">
      <holder name="环保协会" span="77-81"/>
      <word span="81-83" kind="PSV"/>
      <word span="88-90" kind="POS"/>
      <word span="94-96" kind="NEG"/>
    </judgement>
    <judgement sentence="97-110" opinionated="false" relevant="false" version="fcb4ded92b">
      <no-holders/>
    </judgement>
    <judgement sentence="110-123" opinionated="false" relevant="false" version="fcb4ded92c">
      <no-holders/>
      <word span="112-114" kind="PSV"/>
    </judgement>
  </layer>
</corpus>
