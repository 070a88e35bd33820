<?xml version='1.0' encoding='UTF-8'?>
<corpus format="1">
  <document id="n" language="zh-Hant">
    <meta name="topic" type="json">{"id": "4", "title": "經濟政策", "description": "各界的看法"}</meta>
    <text>部長表示政策很成功。他很滿意。</text>
    <sentences>0-10 10-15</sentences>
  </document>
</corpus>
