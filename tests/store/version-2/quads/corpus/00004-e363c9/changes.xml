<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <change topic="layer-name" key="model-d" author="lead" lead="true" version="a2795a0a7124" after="" time="1799097697">
    <json>"model-e"</json>
  </change>
  <change topic="layer-name" key="model-e" author="lead" lead="true" version="f7da55dff73d" after="" time="1799097697">
    <json>null</json>
  </change>
  <change topic="round" key="practice" author="lead" lead="true" version="1b26b8b22423" after="96b8e9c45eaa" time="1799097697">
    <json>{"assignments": {"model-e": ["fr-01"]}, "closed": false, "started": 1799097698, "repeated": {}, "practice": true, "guidelines": [2]}</json>
  </change>
</corpus>
