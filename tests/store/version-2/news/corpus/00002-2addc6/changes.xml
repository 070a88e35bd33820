<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <change topic="round" key="first" author="lead" lead="true" version="61846122a00d" after="e7bcbf6cd166" time="1799097701">
    <json>{"assignments": {"model-a": ["news-02", "news-05"], "model-b": ["news-02", "news-05"], "model-c": ["news-02", "news-05"]}, "closed": true, "started": 1799097701, "repeated": {}, "practice": false, "guidelines": [1, 1]}</json>
  </change>
</corpus>
