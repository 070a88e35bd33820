<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <change topic="round" key="pilot" author="lead" lead="true" version="8b9aa940b508" after="ef3255565310" time="1799097697">
    <json>{"assignments": {"model-a": ["en-02", "fr-01", "ja-01"], "model-b": ["en-02", "fr-01", "ja-01"]}, "closed": true, "started": 1799097697, "repeated": {}, "practice": false, "guidelines": [2, 2]}</json>
  </change>
</corpus>
