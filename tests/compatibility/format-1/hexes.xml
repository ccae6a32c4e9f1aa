<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Orne Bridges">
<side id="allied" name="Allied" colour="green">
  <unit name="7th Armoured" type="tank" hex="0207"/><unit name="51st Highland" type="infantry" hex="0308"/>
  <unit name="Corps guns" type="artillery" hex="0308"/></side>
<side id="german" name="German" colour="grey">
  <unit name="21st Panzer" type="tank" hex="1406"/><unit name="716th" type="infantry" hex="1008"/>
  <unit name="Tigers" type="tank" hex="1611" for="rommel"/></side>
<role id="rommel" name="Rommel" commands="german">Hold the river.</role>
<table id="tec" title="Terrain effects">
Terrain | Move | Defence
clear | 1 | none
woods | 2 | +1
hill | 2 | +1
marsh | 3 | none
town | 1 | +2
river | +2 | doubled
road | ½ | none
bridge | 0 | doubled
Other | 1 | none
</table>
<map title="The Orne valley" grid="hex" columns="18" rows="13" hex-size="19mm" board="sheets" key="tec" note="Victory hexes are ringed.">
  <terrain kind="sea" hexes="0101..0501 0102..0202" label="The Channel"/>
  <terrain kind="sand" hexes="0103 0302 0402 0502 0601 0203"/>
  <terrain kind="woods" hexes="0404 0405..0505 0506 1209..1310 1502"/>
  <terrain kind="forest" hexes="1610..1812 1713" label="Forêt de Cinglais"/>
  <terrain kind="hills" hexes="1302..1503 1404 0410..0511" label="Hill 112"/>
  <terrain kind="mountains" hexes="1701..1802"/>
  <terrain kind="marsh" hexes="0702 0703 0802"/>
  <terrain kind="fields" hexes="0608..0709"/>
  <terrain kind="orchard" hexes="1106 1105"/>
  <terrain kind="rough" hexes="0212 0312 0313"/>
  <terrain kind="ruins" hexes="1112"/>
  <terrain kind="city" hexes="1007 1107" label="Caen"/>
  <terrain kind="town" hexes="0407" label="Bayeux"/>
  <terrain kind="town" hexes="1508" label="Vimont"/>
  <terrain kind="village" hexes="0611" label="Évrecy"/>
  <terrain kind="fort" hexes="1102" label="Merville"/>
  <river label="Orne" hexsides="0801/0901 0801/0902 0802/0902 0802/0903 0803/0903 0803/0904 0804/0904 0804/0905 0805/0905 0905/0906 0906/1005 0906/1006 0907/1006 0907/1007 0908/1007 0908/1008 0909/1008 0909/1009 0909/0910 0809/0910 0810/0910 0810/0911 0811/0911 0811/0912 0812/0912 0812/0913 0813/0913"/>
  <stream label="Odon" hexsides="0809/0810 0710/0810 0710/0711 0610/0711 0610/0611"/>
  <ridge hexsides="1305/1405 1306/1405 1306/1406 1307/1406"/>
  <cliff hexsides="1503/1603 1503/1602"/>
  <hedge hexsides="0209/0210 0209/0310 0309/0310"/>
  <trench hexsides="1203/1303 1203/1304 1204/1304"/>
  <road hexes="0107 0407 1007 1508 1808" label="N13"/>
  <road hexes="1007 1013"/><road hexes="1007 1102"/>
  <railway hexes="0105 0705 1206 1805"/>
  <trail hexes="0407 0611 1011"/>
  <ford hexside="0811/0911"/>
  <area hexes="0106..0309" side="allied"/>
  <entry hex="1808" side="german" label="Turn 3"/>
  <spot hex="1404" symbol="V"/>
  <spot hex="0704" symbol="M" for="rommel" label="Mines"/>
  <label hex="1412">Calvados</label>
</map>
<map title="The farm" width="72" height="48">
  <lake points="-4,-4 30,-4 22,4 8,7 -4,12"/>
  <shore label="Strand" smooth="yes" points="-4,12 8,7 22,4 30,-4 36,0 24,9 8,12 -4,17"/>
  <stream points="44,0 40,14 43,30 38,48" label="Brook"/>
  <trail points="0,26 20,22 42,22 72,30"/>
  <ford at="41.5,22"/>
  <village smooth="no" points="48,16 64,16 66,34 50,34" label="Hamlet"/>
  <orchard label="Apples" smooth="no" points="8,30 24,30 24,43 8,43"/>
  <hedge points="6,28 26,28 26,45"/>
  <fence points="46,38 68,38 68,45"/>
  <trench points="28,12 33,20 32,36"/>
  <ridge points="48,6 58,9 69,6"/>
</map>
<map title="Every line" columns="24" rows="14" board="page">
  <railway hexes="0202 0204 0305" label="Railway"/>
  <railway hexsides="0207/0307 0207/0308 0208/0308" smooth="no"/>
  <road hexes="0402 0404 0505" label="Road"/>
  <road hexsides="0407/0507 0407/0508 0408/0508" smooth="no"/>
  <trail hexes="0602 0604 0705" label="Trail"/>
  <trail hexsides="0607/0707 0607/0708 0608/0708" smooth="no"/>
  <river hexes="0802 0804 0905" label="River"/>
  <river hexsides="0807/0907 0807/0908 0808/0908" smooth="no"/>
  <stream hexes="1002 1004 1105" label="Stream"/>
  <stream hexsides="1007/1107 1007/1108 1008/1108" smooth="no"/>
  <wall hexes="1202 1204 1305" label="Wall"/>
  <wall hexsides="1207/1307 1207/1308 1208/1308" smooth="no"/>
  <hedge hexes="1402 1404 1505" label="Hedge"/>
  <hedge hexsides="1407/1507 1407/1508 1408/1508" smooth="no"/>
  <fence hexes="1602 1604 1705" label="Fence"/>
  <fence hexsides="1607/1707 1607/1708 1608/1708" smooth="no"/>
  <trench hexes="1802 1804 1905" label="Trench"/>
  <trench hexsides="1807/1907 1807/1908 1808/1908" smooth="no"/>
  <ridge hexes="2002 2004 2105" label="Ridge"/>
  <ridge hexsides="2007/2107 2007/2108 2008/2108" smooth="no"/>
  <cliff hexes="2202 2204 2305" label="Cliff"/>
  <cliff hexsides="2207/2307 2207/2308 2208/2308" smooth="no"/>
  <bridge hexside="0807/0907"/>
  <bridge hex="0803" label="Pontoon"/>
  <ford hex="1003" angle="0" length="0.4" width="0.1" label="Stones"/>
  <building hex="0311" label="Mill"/>
</map>
</scenario>
