<scenario format="1">
  <rule id="play" title="Packs bought to complete a set">
    <input id="kinds" values="1..12"/>
    <set id="have" to="0"/>
    <repeat counter="packs" until="have is kinds">
      <set id="have" to="have + 1" if="d(kinds) above have"/>
    </repeat>
    <result value="packs"/>
  </rule>
</scenario>
