<scenario format="1">
  <deck id="pack" standard="52"/>
  <rule id="play" title="Turning cards for a point each, stopping at will">
    <set id="gain" to="0"/>
    <repeat while="left(pack) above 0">
      <choose id="act" values="Stop Draw" seek="highest"/>
      <result if="act is Stop" value="gain"/>
      <draw deck="pack" id="c" each="colour"/>
      <set id="gain" to="gain + (c is Red) - (c is Black)"/>
    </repeat>
    <result value="gain"/>
  </rule>
</scenario>
