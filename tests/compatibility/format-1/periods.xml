<scenario format="1" title="Three periods" period="shako">
  <side name="French">
    <unit name="Marshal Ney"/>
    <unit name="Old guns" symbol="pike and shot:gun"/>
  </side>
  <side name="Red" period="nato hostile">
    <unit name="5th Tank Division"/>
    <unit name="Reserve" symbol="nato:motorised infantry brigade"/>
  </side>
</scenario>
