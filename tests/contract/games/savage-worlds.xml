<scenario format="1">
  <rule id="play" title="Raises with a trait die and a wild die, both acing">
    <input id="trait" values="4 6 8 10 12"/>
    <result value="min(3, max(ace(trait), ace(6)) / 4)"/>
  </rule>
  <rule id="ace">
    <input id="sides" values="4 6 8 10 12"/>
    <set id="total" to="0"/>
    <repeat until="x below sides or total at least 12">
      <set id="x" to="d(sides)"/>
      <set id="total" to="total + x"/>
    </repeat>
    <result value="total"/>
  </rule>
</scenario>
