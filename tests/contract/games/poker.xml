<scenario format="1">
  <deck id="pack" standard="52"/>
  <rule id="play" title="The most cards of one rank among five">
    <draw deck="pack" cards="5">
      <read id="nAce" each="rank is Ace"/>
      <read id="n2" each="rank is 2"/>
      <read id="n3" each="rank is 3"/>
      <read id="n4" each="rank is 4"/>
      <read id="n5" each="rank is 5"/>
      <read id="n6" each="rank is 6"/>
      <read id="n7" each="rank is 7"/>
      <read id="n8" each="rank is 8"/>
      <read id="n9" each="rank is 9"/>
      <read id="n10" each="rank is 10"/>
      <read id="nJack" each="rank is Jack"/>
      <read id="nQueen" each="rank is Queen"/>
      <read id="nKing" each="rank is King"/>
    </draw>
    <result value="max(nAce, n2, n3, n4, n5, n6, n7, n8, n9, n10, nJack, nQueen, nKing)"/>
  </rule>
</scenario>
