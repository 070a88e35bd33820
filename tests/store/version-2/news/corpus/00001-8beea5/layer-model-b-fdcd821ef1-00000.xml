<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <layer name="model-b" kind="person" document="news-02" text="bc202c">
    <judgement sentence="0-22" opinionated="false" relevant="true" version="fcb4ded98">
      <no-holders/>
    </judgement>
    <judgement sentence="22-39" opinionated="true" polarity="positive" relevant="true" version="fcb4ded99">
      <holder name="市長" span="22-24"/>
      <word span="24-26" kind="PSV"/>
      <word span="32-34" kind="POS"/>
    </judgement>
    <judgement sentence="39-54" opinionated="true" polarity="positive" relevant="true" version="fcb4ded9a">
      <holder name="市長" span="22-24"/>
      <word span="40-42" kind="PSV"/>
    </judgement>
    <judgement sentence="54-79" opinionated="true" polarity="negative" relevant="true" version="fcb4ded9b">
      <holder name="商圈協會" span="54-58"/>
      <holder name="計程車公會" span="59-64"/>
      <word span="65-67" kind="PSV"/>
      <word span="74-76" kind="NEG"/>
    </judgement>
    <judgement sentence="79-99" opinionated="true" polarity="negative" relevant="true" version="fcb4ded9c">
      <holder name="交通學者" span="79-83"/>
      <word span="83-85" kind="PSV"/>
      <word span="96-98" kind="NEG"/>
    </judgement>
    <judgement sentence="99-110" opinionated="false" relevant="true" version="fcb4ded9d">
      <no-holders/>
    </judgement>
    <judgement sentence="110-123" opinionated="false" relevant="false" version="fcb4ded9e">
      <no-holders/>
    </judgement>
    <judgement sentence="123-137" opinionated="true" polarity="positive" relevant="false" version="fcb4ded9f">
      <holder name="遊客" span="123-125"/>
      <word span="126-127" kind="PSV"/>
      <word span="134-136" kind="POS"/>
    </judgement>
  </layer>
  <layer name="model-b" kind="person" document="news-05" text="d2cb77">
    <judgement sentence="0-17" opinionated="false" relevant="true" version="fcb4ded91f">
      <no-holders/>
    </judgement>
    <judgement sentence="17-41" opinionated="true" polarity="positive" relevant="true" version="fcb4ded920">
      <holder name="负责人" span="21-24"/>
      <word span="24-26" kind="PSV"/>
      <word span="31-33" kind="POS"/>
      <word span="38-40" kind="POS"/>
    </judgement>
    <judgement sentence="41-54" opinionated="true" polarity="neutral" relevant="true" version="fcb4ded921">
      <holder name="他" span="41-42"/>
      <word span="42-44" kind="PSV"/>
    </judgement>
    <judgement sentence="54-77" opinionated="true" polarity="negative" relevant="true" version="fcb4ded922">
      <holder name="上班族" span="56-59"/>
      <holder name="餐馆经营者" span="60-65"/>
      <word span="54-55" kind="NEGATION"/>
      <word span="65-67" kind="PSV"/>
      <word span="74-76" kind="POS"/>
    </judgement>
    <judgement sentence="77-97" opinionated="true" polarity="positive" relevant="true" version="fcb4ded923">
      <holder name="环保协会" span="77-81"/>
      <word span="81-83" kind="PSV"/>
      <word span="88-90" kind="POS"/>
      <word span="94-96" kind="NEG"/>
    </judgement>
    <judgement sentence="97-110" opinionated="false" relevant="true" version="fcb4ded924">
      <no-holders/>
    </judgement>
    <judgement sentence="110-123" opinionated="false" relevant="false" version="fcb4ded925">
      <no-holders/>
      <word span="112-114" kind="PSV"/>
    </judgement>
  </layer>
</corpus>
