<?xml version='1.0' encoding='UTF-8'?>
<corpus format="1">
  <document id="en/1" language="en">
    <meta name="product">Camera A</meta>
    <meta name="rating" type="json">4</meta>
    <meta name="tags" type="json">["new"]</meta>
    <text>The 😀 screen is sharp. Bad batery, and heavy.</text>
    <sentences>0-22 23-45</sentences>
  </document>
  <document id="de-1" language="de">
    <text>Der Akku ist schwach. Kam am Montag.</text>
    <sentences>0-21 22-36</sentences>
  </document>
  <document id="gone" language="zh-Hans">
    <text>电池很好。</text>
    <sentences>0-5</sentences>
  </document>
</corpus>
