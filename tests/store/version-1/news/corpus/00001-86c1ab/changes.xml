<?xml version='1.0' encoding='UTF-8'?>
<corpus format="1">
  <change topic="news-topic" key="4" author="lead" lead="true" version="9fa83997353c" after="" time="1799069641">
    <json>{"id": "4", "title": "經濟政策", "description": "各界的看法"}</json>
  </change>
</corpus>
