<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <layer name="adjudicated" kind="adjudicated" document="news-02" text="bc202c">
    <judgement sentence="0-22" opinionated="false" relevant="true" basis="4f4e25716539.0.auto" version="f4133f150">
      <no-holders/>
    </judgement>
    <judgement sentence="110-123" opinionated="false" relevant="false" basis="823c9e5c6e24.0.auto" version="f4133f151">
      <no-holders/>
    </judgement>
  </layer>
  <layer name="adjudicated" kind="adjudicated" document="news-05" text="d2cb77">
    <judgement sentence="0-17" opinionated="false" relevant="true" basis="2d5c375433af.0.auto" version="f4133f152">
      <no-holders/>
    </judgement>
    <judgement sentence="54-77" opinionated="true" polarity="negative" relevant="true" basis="2cf8875379fa.0.auto" version="f4133f153">
      <holder name="上班族" span="56-59"/>
      <holder name="餐馆经营者" span="60-65"/>
      <word span="54-55" kind="NEGATION"/>
      <word span="65-67" kind="PSV"/>
      <word span="74-76" kind="POS"/>
    </judgement>
    <judgement sentence="110-123" opinionated="false" relevant="false" basis="823c9e5c6e24.0.auto" version="f4133f154">
      <no-holders/>
      <word span="112-114" kind="PSV"/>
    </judgement>
  </layer>
</corpus>
