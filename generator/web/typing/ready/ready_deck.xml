<scenario format="1">
  <deck id="event_deck" title="Events" back="Event">
    <card id="Lull" copies="4">Nothing happens.</card>
    <card id="Downpour" copies="2">Nobody may shoot this turn.</card>
    <card id="Courier" copies="2">One unit may move again.</card>
  </deck>
</scenario>
