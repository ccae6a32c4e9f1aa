<scenario format="1">
  <map id="battlefield" title="The battlefield" width="72" height="48">
    <river points="44,0 40,14 43,30 38,48" width="3"/>
    <road points="0,26 20,22 42,22 72,30"/>
    <bridge at="41.5,22"/>
    <hill points="50,4 66,3 69,14 56,17" contours="2" label="High ground"/>
    <woods points="8,32 22,31 25,43 10,45"/>
  </map>
</scenario>
