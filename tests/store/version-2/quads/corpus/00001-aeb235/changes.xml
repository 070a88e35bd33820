<?xml version='1.0' encoding='UTF-8'?>
<corpus format="2">
  <change topic="import" key="dea7f741356b" author="lead" lead="true" version="4178cdb9a62c" after="" time="1799097696">
    <json>["de-01", "en-01", "en-02", "fr-01", "ja-01", "zh-Hant-01"]</json>
  </change>
</corpus>
