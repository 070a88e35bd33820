<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <document id="news-02" language="zh-Hant">
    <meta name="topic" type="json">{"id": "4", "title": "嵐浦市輕軌計畫", "description": "各界對嵐浦市興建輕軌的看法"}</meta>
    <meta name="title">嵐浦輕軌動工 各界看法不一</meta>
    <meta name="source">model-written demo</meta>
    <meta name="date">2024-04-16</meta>
    <text>嵐浦市輕軌第一期工程昨天動工，全長十二公里。市長表示，輕軌將大幅改善市區交通。他強調，這是嵐浦最成功的建設。商圈協會與計程車公會則批評，施工封路嚴重傷害生意。交通學者認為，輕軌雖然便利，但造價昂貴。第一期預定三年後通車。市府同日公布了燈會的日期。遊客都說去年的燈會十分精彩。</text>
    <sentences>0-22 22-39 39-54 54-79 79-99 99-110 110-123 123-137</sentences>
  </document>
  <document id="news-05" language="zh-Hans">
    <meta name="topic" type="json">{"id": "6", "title": "澄岚市垃圾分类新规", "description": "各方对澄岚市垃圾分类新规的看法"}</meta>
    <meta name="title">澄岚市实施垃圾分类新规</meta>
    <meta name="source">model-written demo</meta>
    <meta name="date">2024-08-02</meta>
    <text>澄岚市垃圾分类新规本月起正式实施。市环卫局负责人表示，首周效果良好，居民十分积极。他认为，罚款只是手段之一。不少上班族和餐馆经营者抱怨，定时投放很不方便。环保协会指出，新规方向正确，但宣传不足。全市目前设有八百个投放点。另据报道，本周末将有小雨。</text>
    <sentences>0-17 17-41 41-54 54-77 77-97 97-110 110-123</sentences>
  </document>
</corpus>
