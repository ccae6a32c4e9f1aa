<scenario format="1">
  <counter name="Disordered" copies="8"/>

  <counter name="Objective" symbol="flag" shape="round" copies="3"/>
</scenario>
