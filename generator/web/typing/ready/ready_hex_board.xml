<scenario format="1">
  <map id="hex_board" title="The board" grid="hex" columns="12" rows="8">
    <terrain kind="woods" hexes="0302 0406..0507"/>
    <terrain kind="town" hexes="0804" label="Market town"/>
    <river hexsides="0601/0701..0608/0708"/>
    <road hexes="0104 0804 1206"/>
  </map>
</scenario>
