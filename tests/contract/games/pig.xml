<scenario format="1">
  <rule id="play" title="Two players who hold at 10, playing to 24">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <set id="me" to="0"/>
    <set id="you" to="0"/>
    <repeat>
      <set id="pot" to="0"/>
      <repeat until="x is 1 or pot at least 10">
        <set id="x" to="d6"/>
        <set id="pot" to="(pot + x) * (x above 1)"/>
        <result if="me + pot at least 24" value="Win"/>
      </repeat>
      <set id="me" to="me + pot"/>
      <set id="pot" to="0"/>
      <repeat until="x is 1 or pot at least 10">
        <set id="x" to="d6"/>
        <set id="pot" to="(pot + x) * (x above 1)"/>
        <result if="you + pot at least 24" value="Lose"/>
      </repeat>
      <set id="you" to="you + pot"/>
    </repeat>
  </rule>
</scenario>
