<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <change topic="lessons" key="3ee25bb8fa34" author="lead" lead="true" version="43efe0bd6458" after="" time="1799097701">
    <json>{"layer": "predicted", "teachers": {}, "imported": true, "received": ""}</json>
  </change>
</corpus>
