<scenario format="1">
  <deck id="pack" standard="52"/>
  <rule id="play" title="High-card points in a dealt hand">
    <deck id="hand"/>
    <deal from="pack" to="hand" cards="13"/>
    <draw deck="hand" cards="13" id="points" each="4 * (rank is Ace) + 3 * (rank is King) + 2 * (rank is Queen) + (rank is Jack)"/>
    <result value="points"/>
  </rule>
</scenario>
