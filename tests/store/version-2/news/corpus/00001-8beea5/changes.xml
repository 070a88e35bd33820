<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <change topic="import" key="3e87c3e7249f" author="lead" lead="true" version="63c734deb62b" after="" time="1799097701">
    <json>["news-02", "news-05"]</json>
  </change>
</corpus>
