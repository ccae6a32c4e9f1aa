<scenario format="1">
  <table id="jump">
    From | To
    1 | 38
    4 | 14
    9 | 31
    16 | 6
    21 | 42
    28 | 84
    36 | 44
    47 | 26
    49 | 11
    51 | 67
    56 | 53
    62 | 19
    64 | 60
    71 | 91
    80 | 100
    87 | 24
    93 | 73
    95 | 75
    98 | 78
  </table>
  <rule id="play" title="Turns to land on 100 exactly">
    <set id="square" to="0"/>
    <repeat until="square is 100" counter="turn">
      <set id="throw" to="d6"/>
      <set id="square" to="square + throw" if="square + throw at most 100"/>
      <set id="square" to="jump[square]" if="square in (1, 4, 9, 16, 21, 28, 36, 47, 49, 51, 56, 62, 64, 71, 80, 87, 93, 95, 98)"/>
    </repeat>
    <result value="turn"/>
  </rule>
</scenario>
