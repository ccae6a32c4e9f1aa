<scenario format="1">
  <role id="new_player" name="New player">
    Hold the bridge until dusk. Only you and the game master see these orders.
  </role>
</scenario>
