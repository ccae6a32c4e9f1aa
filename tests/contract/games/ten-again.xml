<scenario format="1">
  <rule id="play" title="Successes when each 10 is rolled again">
    <input id="pool" values="1..10"/>
    <set id="hits" to="0"/>
    <repeat while="pool above 0 and hits below 5">
      <roll dice="pool d10">
        <read id="h" each="die at least 8"/>
        <read id="pool" each="die is 10"/>
      </roll>
      <set id="hits" to="hits + h"/>
    </repeat>
    <result value="min(hits, 5)"/>
  </rule>
</scenario>
