<scenario format="1">
  <deck id="pack" standard="52" jokers="2"/>
  <rule id="play" title="Cards until a joker, with a shuffle after each ace">
    <repeat counter="n">
      <draw deck="pack" id="k" each="rank"/>
      <result if="k is Joker" value="n"/>
      <shuffle deck="pack" if="k is Ace"/>
    </repeat>
  </rule>
</scenario>
