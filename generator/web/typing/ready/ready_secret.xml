<scenario format="1">
  <section title="What the players do not know" for="gm">
    The bridge will not bear guns. Only the game master sees this.
  </section>
</scenario>
