<scenario format="1">
  <rule id="play" title="Even-money bets at roulette">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <input id="purse" values="1..39"/>
    <repeat>
      <set id="purse" to="purse + 2 * (d37 at most 18) - 1"/>
      <result if="purse is 0" value="Lose"/>
      <result if="purse is 40" value="Win"/>
    </repeat>
  </rule>
</scenario>
