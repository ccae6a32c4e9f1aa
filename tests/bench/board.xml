<scenario format="1" title="A large board">
<map grid="hex" columns="60" rows="40">
  <terrain kind="woods" hexes="0937..1137"/>
  <terrain kind="rough" hexes="3229..3530"/>
  <terrain kind="woods" hexes="0732..1035"/>
  <terrain kind="rough" hexes="3901..4102"/>
  <terrain kind="marsh" hexes="3807..3807"/>
  <terrain kind="woods" hexes="0235..0536"/>
  <terrain kind="orchard" hexes="2802..2905"/>
  <terrain kind="hills" hexes="3236..3437"/>
  <terrain kind="rough" hexes="4415..4615"/>
  <terrain kind="lake" hexes="2736..2737"/>
  <terrain kind="woods" hexes="4119..4322"/>
  <terrain kind="hills" hexes="3313..3516"/>
  <terrain kind="fields" hexes="5533..5536"/>
  <terrain kind="fields" hexes="1626..1728"/>
  <terrain kind="woods" hexes="3624..3924"/>
  <terrain kind="orchard" hexes="5011..5313"/>
  <terrain kind="rough" hexes="3202..3204"/>
  <terrain kind="lake" hexes="4626..4727"/>
  <terrain kind="woods" hexes="3315..3416"/>
  <terrain kind="marsh" hexes="2633..2836"/>
  <terrain kind="mountains" hexes="1836..1839"/>
  <terrain kind="forest" hexes="5133..5236"/>
  <terrain kind="marsh" hexes="0431..0534"/>
  <terrain kind="fields" hexes="3223..3423"/>
  <terrain kind="mountains" hexes="3535..3738"/>
  <terrain kind="hills" hexes="3902..4003"/>
  <terrain kind="orchard" hexes="5606..5806"/>
  <terrain kind="woods" hexes="5405..5408"/>
  <terrain kind="hills" hexes="0118..0318"/>
  <terrain kind="marsh" hexes="5212..5412"/>
  <terrain kind="hills" hexes="1111..1213"/>
  <terrain kind="rough" hexes="4219..4422"/>
  <terrain kind="woods" hexes="3108..3311"/>
  <terrain kind="hills" hexes="2227..2427"/>
  <terrain kind="hills" hexes="1733..2033"/>
  <terrain kind="fields" hexes="1502..1602"/>
  <terrain kind="rough" hexes="4711..5012"/>
  <terrain kind="rough" hexes="4134..4234"/>
  <terrain kind="marsh" hexes="2637..2937"/>
  <terrain kind="forest" hexes="4820..4920"/>
  <terrain kind="woods" hexes="2005..2207"/>
  <terrain kind="fields" hexes="4811..5012"/>
  <terrain kind="woods" hexes="0136..0239"/>
  <terrain kind="woods" hexes="1133..1434"/>
  <terrain kind="hills" hexes="2307..2608"/>
  <terrain kind="lake" hexes="3207..3509"/>
  <terrain kind="woods" hexes="3332..3535"/>
  <terrain kind="forest" hexes="1902..2004"/>
  <terrain kind="forest" hexes="5237..5440"/>
  <terrain kind="lake" hexes="1418..1421"/>
  <terrain kind="lake" hexes="3623..3924"/>
  <terrain kind="woods" hexes="0503..0604"/>
  <terrain kind="hills" hexes="1135..1337"/>
  <terrain kind="hills" hexes="3933..4135"/>
  <terrain kind="hills" hexes="2208..2311"/>
  <terrain kind="woods" hexes="0936..1136"/>
  <terrain kind="fields" hexes="2705..2806"/>
  <terrain kind="mountains" hexes="2208..2508"/>
  <terrain kind="hills" hexes="3736..3738"/>
  <terrain kind="mountains" hexes="2419..2422"/>
  <terrain kind="woods" hexes="1807..2007"/>
  <terrain kind="woods" hexes="4001..4301"/>
  <terrain kind="hills" hexes="5303..5406"/>
  <terrain kind="rough" hexes="1108..1209"/>
  <terrain kind="fields" hexes="1107..1409"/>
  <terrain kind="rough" hexes="3617..3817"/>
  <terrain kind="woods" hexes="1421..1421"/>
  <terrain kind="mountains" hexes="5119..5322"/>
  <terrain kind="fields" hexes="2621..2621"/>
  <terrain kind="woods" hexes="2130..2331"/>
  <terrain kind="rough" hexes="5135..5337"/>
  <terrain kind="hills" hexes="1235..1436"/>
  <terrain kind="woods" hexes="1624..1824"/>
  <terrain kind="woods" hexes="4929..5130"/>
  <terrain kind="woods" hexes="2520..2721"/>
  <terrain kind="hills" hexes="2120..2320"/>
  <terrain kind="hills" hexes="3506..3606"/>
  <terrain kind="fields" hexes="5216..5218"/>
  <terrain kind="woods" hexes="3605..3605"/>
  <terrain kind="rough" hexes="1923..2224"/>
  <terrain kind="marsh" hexes="0733..0734"/>
  <terrain kind="forest" hexes="1210..1412"/>
  <terrain kind="mountains" hexes="0733..0934"/>
  <terrain kind="orchard" hexes="1410..1412"/>
  <terrain kind="hills" hexes="5336..5438"/>
  <terrain kind="forest" hexes="2835..2836"/>
  <terrain kind="lake" hexes="1705..2008"/>
  <terrain kind="orchard" hexes="3617..3920"/>
  <terrain kind="marsh" hexes="0126..0228"/>
  <terrain kind="lake" hexes="3202..3502"/>
  <terrain kind="mountains" hexes="0423..0524"/>
  <terrain kind="hills" hexes="0917..1220"/>
  <terrain kind="hills" hexes="1206..1506"/>
  <terrain kind="marsh" hexes="1234..1535"/>
  <terrain kind="rough" hexes="1621..1922"/>
  <terrain kind="marsh" hexes="4627..4828"/>
  <terrain kind="orchard" hexes="0405..0606"/>
  <terrain kind="hills" hexes="3314..3516"/>
  <terrain kind="marsh" hexes="5536..5639"/>
  <terrain kind="woods" hexes="3906..4207"/>
  <terrain kind="fields" hexes="1017..1117"/>
  <terrain kind="lake" hexes="3226..3429"/>
  <terrain kind="orchard" hexes="3311..3311"/>
  <terrain kind="lake" hexes="5217..5219"/>
  <terrain kind="forest" hexes="4806..4809"/>
  <terrain kind="fields" hexes="5516..5819"/>
  <terrain kind="rough" hexes="1121..1224"/>
  <terrain kind="fields" hexes="1408..1708"/>
  <terrain kind="hills" hexes="4319..4422"/>
  <terrain kind="woods" hexes="4836..4939"/>
  <terrain kind="woods" hexes="3802..3904"/>
  <terrain kind="hills" hexes="1412..1513"/>
  <terrain kind="mountains" hexes="1820..2023"/>
  <terrain kind="orchard" hexes="5111..5314"/>
  <terrain kind="hills" hexes="2708..3009"/>
  <terrain kind="woods" hexes="1907..1907"/>
  <terrain kind="lake" hexes="3519..3619"/>
  <terrain kind="mountains" hexes="3324..3527"/>
  <terrain kind="orchard" hexes="3323..3523"/>
  <terrain kind="rough" hexes="0829..1031"/>
  <terrain kind="marsh" hexes="3526..3826"/>
  <terrain kind="fields" hexes="4225..4325"/>
  <terrain kind="hills" hexes="1833..2136"/>
  <terrain kind="forest" hexes="4820..5121"/>
  <terrain kind="woods" hexes="2434..2737"/>
  <terrain kind="mountains" hexes="2622..2625"/>
  <terrain kind="lake" hexes="4816..5016"/>
  <terrain kind="lake" hexes="2710..3012"/>
  <terrain kind="woods" hexes="5512..5514"/>
  <terrain kind="lake" hexes="1727..1928"/>
  <terrain kind="rough" hexes="3017..3120"/>
  <terrain kind="hills" hexes="3303..3306"/>
  <terrain kind="woods" hexes="0523..0823"/>
  <terrain kind="forest" hexes="1133..1136"/>
  <terrain kind="mountains" hexes="4118..4319"/>
  <terrain kind="hills" hexes="3414..3616"/>
  <terrain kind="orchard" hexes="0505..0708"/>
  <terrain kind="woods" hexes="3336..3438"/>
  <terrain kind="hills" hexes="4236..4437"/>
  <terrain kind="fields" hexes="2636..2739"/>
  <terrain kind="mountains" hexes="5117..5318"/>
  <terrain kind="lake" hexes="1716..1719"/>
  <terrain kind="hills" hexes="2128..2329"/>
  <terrain kind="mountains" hexes="0511..0812"/>
  <terrain kind="rough" hexes="3917..4018"/>
  <terrain kind="rough" hexes="5009..5211"/>
  <terrain kind="hills" hexes="4926..4927"/>
  <terrain kind="woods" hexes="4620..4621"/>
  <terrain kind="rough" hexes="2621..2622"/>
  <terrain kind="mountains" hexes="0304..0305"/>
  <terrain kind="rough" hexes="4403..4705"/>
  <terrain kind="woods" hexes="4318..4418"/>
  <terrain kind="hills" hexes="1526..1829"/>
  <terrain kind="hills" hexes="2511..2613"/>
  <terrain kind="mountains" hexes="3036..3337"/>
  <terrain kind="marsh" hexes="2917..3217"/>
  <terrain kind="woods" hexes="1406..1406"/>
  <terrain kind="marsh" hexes="5531..5833"/>
  <terrain kind="forest" hexes="1326..1426"/>
  <terrain kind="forest" hexes="0125..0128"/>
  <terrain kind="woods" hexes="1709..2011"/>
  <terrain kind="orchard" hexes="0103..0104"/>
  <terrain kind="woods" hexes="0318..0618"/>
  <terrain kind="rough" hexes="1302..1404"/>
  <terrain kind="lake" hexes="4413..4716"/>
  <terrain kind="hills" hexes="2218..2319"/>
  <terrain kind="marsh" hexes="0412..0712"/>
  <terrain kind="fields" hexes="2336..2439"/>
  <terrain kind="hills" hexes="4305..4307"/>
  <terrain kind="forest" hexes="1207..1208"/>
  <terrain kind="woods" hexes="5528..5528"/>
  <terrain kind="rough" hexes="5333..5533"/>
  <terrain kind="forest" hexes="2103..2106"/>
  <terrain kind="fields" hexes="4309..4609"/>
  <terrain kind="hills" hexes="4834..4836"/>
  <terrain kind="woods" hexes="5221..5421"/>
  <terrain kind="woods" hexes="5625..5827"/>
  <terrain kind="hills" hexes="4809..5109"/>
  <terrain kind="woods" hexes="5520..5821"/>
  <terrain kind="hills" hexes="3336..3538"/>
  <terrain kind="mountains" hexes="3326..3626"/>
  <terrain kind="orchard" hexes="0929..0931"/>
  <terrain kind="hills" hexes="4811..5014"/>
  <terrain kind="woods" hexes="3421..3723"/>
  <terrain kind="woods" hexes="0937..0939"/>
  <terrain kind="marsh" hexes="5335..5637"/>
  <terrain kind="hills" hexes="2123..2323"/>
  <terrain kind="forest" hexes="3408..3610"/>
  <terrain kind="mountains" hexes="5121..5124"/>
  <terrain kind="rough" hexes="1831..2034"/>
  <terrain kind="mountains" hexes="5306..5307"/>
  <terrain kind="rough" hexes="0434..0635"/>
  <terrain kind="marsh" hexes="4537..4739"/>
  <terrain kind="rough" hexes="2620..2821"/>
  <terrain kind="hills" hexes="0210..0311"/>
  <terrain kind="fields" hexes="0812..0812"/>
  <terrain kind="woods" hexes="3518..3620"/>
  <terrain kind="orchard" hexes="0537..0537"/>
  <terrain kind="lake" hexes="5114..5217"/>
  <terrain kind="rough" hexes="0224..0425"/>
  <terrain kind="hills" hexes="1332..1635"/>
  <terrain kind="orchard" hexes="4424..4527"/>
  <terrain kind="hills" hexes="4705..5006"/>
  <terrain kind="fields" hexes="0135..0435"/>
  <terrain kind="mountains" hexes="2633..2933"/>
  <terrain kind="woods" hexes="2330..2432"/>
  <terrain kind="orchard" hexes="4501..4503"/>
  <terrain kind="orchard" hexes="3321..3524"/>
  <terrain kind="fields" hexes="3534..3737"/>
  <terrain kind="orchard" hexes="2009..2310"/>
  <terrain kind="hills" hexes="3611..3614"/>
  <terrain kind="woods" hexes="4837..5040"/>
  <terrain kind="lake" hexes="2619..2619"/>
  <terrain kind="fields" hexes="0601..0804"/>
  <terrain kind="lake" hexes="1824..2126"/>
  <terrain kind="woods" hexes="2530..2832"/>
  <terrain kind="forest" hexes="1027..1028"/>
  <terrain kind="marsh" hexes="5317..5419"/>
  <terrain kind="orchard" hexes="2717..2920"/>
  <terrain kind="fields" hexes="4518..4721"/>
  <terrain kind="fields" hexes="1432..1732"/>
  <terrain kind="hills" hexes="0509..0610"/>
  <terrain kind="woods" hexes="4702..4903"/>
  <terrain kind="fields" hexes="3107..3207"/>
  <terrain kind="mountains" hexes="0628..0629"/>
  <terrain kind="marsh" hexes="3528..3528"/>
  <terrain kind="lake" hexes="4836..5136"/>
  <terrain kind="forest" hexes="1718..2018"/>
  <terrain kind="lake" hexes="5114..5117"/>
  <terrain kind="hills" hexes="0829..1132"/>
  <terrain kind="woods" hexes="0831..0934"/>
  <terrain kind="forest" hexes="4013..4216"/>
  <terrain kind="hills" hexes="4835..5136"/>
  <terrain kind="rough" hexes="5122..5122"/>
  <terrain kind="hills" hexes="4923..4926"/>
  <terrain kind="hills" hexes="2007..2209"/>
  <terrain kind="fields" hexes="4616..4717"/>
  <terrain kind="fields" hexes="1713..1714"/>
  <terrain kind="hills" hexes="2718..3020"/>
  <terrain kind="hills" hexes="1832..2134"/>
  <terrain kind="hills" hexes="3931..4132"/>
  <terrain kind="mountains" hexes="3912..4213"/>
  <terrain kind="marsh" hexes="0433..0534"/>
  <terrain kind="rough" hexes="2132..2332"/>
  <terrain kind="hills" hexes="0909..1009"/>
  <terrain kind="woods" hexes="4135..4235"/>
  <terrain kind="hills" hexes="1537..1740"/>
  <terrain kind="woods" hexes="2101..2302"/>
  <terrain kind="hills" hexes="0615..0817"/>
  <terrain kind="fields" hexes="3934..3934"/>
  <terrain kind="forest" hexes="2223..2225"/>
  <terrain kind="lake" hexes="5010..5012"/>
  <terrain kind="woods" hexes="0506..0708"/>
  <terrain kind="orchard" hexes="1618..1620"/>
  <terrain kind="forest" hexes="0206..0508"/>
  <terrain kind="woods" hexes="4716..4918"/>
  <terrain kind="marsh" hexes="0133..0135"/>
  <terrain kind="mountains" hexes="5209..5412"/>
  <terrain kind="mountains" hexes="0637..0940"/>
  <terrain kind="hills" hexes="3526..3628"/>
  <terrain kind="town" hexes="3609" label="Town 1"/>
  <terrain kind="city" hexes="0439" label="Town 2"/>
  <terrain kind="town" hexes="3308" label="Town 3"/>
  <terrain kind="town" hexes="1216" label="Town 4"/>
  <terrain kind="city" hexes="1428" label="Town 5"/>
  <terrain kind="city" hexes="1835" label="Town 6"/>
  <terrain kind="village" hexes="0217" label="Town 7"/>
  <terrain kind="city" hexes="3518" label="Town 8"/>
  <terrain kind="town" hexes="3417" label="Town 9"/>
  <terrain kind="town" hexes="3109" label="Town 10"/>
  <terrain kind="town" hexes="2607" label="Town 11"/>
  <terrain kind="town" hexes="4824" label="Town 12"/>
  <terrain kind="town" hexes="0535" label="Town 13"/>
  <terrain kind="town" hexes="2435" label="Town 14"/>
  <terrain kind="town" hexes="3633" label="Town 15"/>
  <terrain kind="city" hexes="4438" label="Town 16"/>
  <terrain kind="village" hexes="0240" label="Town 17"/>
  <terrain kind="city" hexes="2029" label="Town 18"/>
  <terrain kind="city" hexes="4409" label="Town 19"/>
  <terrain kind="city" hexes="1005" label="Town 20"/>
  <terrain kind="village" hexes="5938" label="Town 21"/>
  <terrain kind="village" hexes="1014" label="Town 22"/>
  <terrain kind="town" hexes="3122" label="Town 23"/>
  <terrain kind="city" hexes="2419" label="Town 24"/>
  <terrain kind="village" hexes="1110" label="Town 25"/>
  <terrain kind="city" hexes="5525" label="Town 26"/>
  <terrain kind="village" hexes="5429" label="Town 27"/>
  <terrain kind="city" hexes="2608" label="Town 28"/>
  <terrain kind="city" hexes="3910" label="Town 29"/>
  <terrain kind="city" hexes="1819" label="Town 30"/>
  <terrain kind="town" hexes="4339" label="Town 31"/>
  <terrain kind="town" hexes="0135" label="Town 32"/>
  <terrain kind="city" hexes="0109" label="Town 33"/>
  <terrain kind="village" hexes="2536" label="Town 34"/>
  <terrain kind="city" hexes="5707" label="Town 35"/>
  <terrain kind="village" hexes="3002" label="Town 36"/>
  <terrain kind="town" hexes="5028" label="Town 37"/>
  <terrain kind="village" hexes="3928" label="Town 38"/>
  <terrain kind="town" hexes="1824" label="Town 39"/>
  <terrain kind="city" hexes="2726" label="Town 40"/>
  <terrain kind="village" hexes="3930" label="Town 41"/>
  <terrain kind="town" hexes="0407" label="Town 42"/>
  <terrain kind="city" hexes="3103" label="Town 43"/>
  <terrain kind="village" hexes="4201" label="Town 44"/>
  <terrain kind="village" hexes="5203" label="Town 45"/>
  <terrain kind="village" hexes="5408" label="Town 46"/>
  <terrain kind="town" hexes="3809" label="Town 47"/>
  <terrain kind="town" hexes="3433" label="Town 48"/>
  <terrain kind="city" hexes="4923" label="Town 49"/>
  <terrain kind="village" hexes="3618" label="Town 50"/>
  <terrain kind="city" hexes="5137" label="Town 51"/>
  <terrain kind="town" hexes="5923" label="Town 52"/>
  <terrain kind="city" hexes="5231" label="Town 53"/>
  <terrain kind="town" hexes="5316" label="Town 54"/>
  <terrain kind="town" hexes="6040" label="Town 55"/>
  <terrain kind="town" hexes="1607" label="Town 56"/>
  <terrain kind="city" hexes="3623" label="Town 57"/>
  <terrain kind="city" hexes="5611" label="Town 58"/>
  <terrain kind="city" hexes="0803" label="Town 59"/>
  <terrain kind="village" hexes="5921" label="Town 60"/>
  <road hexes="3609 4409"/>
  <road hexes="0439 1428"/>
  <railway hexes="3308 3103"/>
  <trail hexes="1216 1607"/>
  <road hexes="1428 1824"/>
  <road hexes="1835 0535"/>
  <railway hexes="0217 1110"/>
  <trail hexes="3518 3122"/>
  <road hexes="3417 2419"/>
  <road hexes="3109 2608"/>
  <railway hexes="2607 3308"/>
  <trail hexes="4824 5028"/>
  <road hexes="0535 1428"/>
  <road hexes="2435 3433"/>
  <railway hexes="3633 3930"/>
  <trail hexes="4438 5231"/>
  <road hexes="0240 0135"/>
  <road hexes="2029 2536"/>
  <railway hexes="4409 3809"/>
  <trail hexes="1005 0407"/>
  <road hexes="5938 4438"/>
  <road hexes="1014 0803"/>
  <railway hexes="3122 3618"/>
  <trail hexes="2419 2608"/>
  <road hexes="1110 0803"/>
  <road hexes="5525 5316"/>
  <railway hexes="5429 5921"/>
  <trail hexes="2608 3002"/>
  <road hexes="3910 4409"/>
  <road hexes="1819 1216"/>
  <railway hexes="4339 3433"/>
  <trail hexes="0135 2029"/>
  <road hexes="0109 0217"/>
  <road hexes="2536 2726"/>
  <railway hexes="5707 5611"/>
  <trail hexes="3002 2608"/>
  <road hexes="5028 5525"/>
  <road hexes="3928 3518"/>
  <railway hexes="1824 1216"/>
  <trail hexes="2726 3623"/>
  <river label="River 9" hexsides="0901/1001 0902/1001 0902/1002 0903/1002 0903/1003 0904/1003 0904/1004 0905/1004 0905/1005 0906/1005 0906/1006 0907/1006 0907/1007 0908/1007 0908/1008 0909/1008 0909/1009 0910/1009 0910/1010 0911/1010 0911/1011 0912/1011 0912/1012 0913/1012 0913/1013 0914/1013 0914/1014 0915/1014 0915/1015 0916/1015 0916/1016 0917/1016 0917/1017 0918/1017 0918/1018 0919/1018 0919/1019 0920/1019 0920/1020 0921/1020 0921/1021 0922/1021 0922/1022 0923/1022 0923/1023 0924/1023 0924/1024 0925/1024 0925/1025 0926/1025 0926/1026 0927/1026 0927/1027 0928/1027 0928/1028 0929/1028 0929/1029 0930/1029 0930/1030 0931/1030 0931/1031 0932/1031 0932/1032 0933/1032 0933/1033 0934/1033 0934/1034 0935/1034 0935/1035 0936/1035 0936/1036 0937/1036 0937/1037 0938/1037 0938/1038 0939/1038 0939/1039 0940/1039 0940/1040"/>
  <river label="River 21" hexsides="2101/2201 2102/2201 2102/2202 2103/2202 2103/2203 2104/2203 2104/2204 2105/2204 2105/2205 2106/2205 2106/2206 2107/2206 2107/2207 2108/2207 2108/2208 2109/2208 2109/2209 2110/2209 2110/2210 2111/2210 2111/2211 2112/2211 2112/2212 2113/2212 2113/2213 2114/2213 2114/2214 2115/2214 2115/2215 2116/2215 2116/2216 2117/2216 2117/2217 2118/2217 2118/2218 2119/2218 2119/2219 2120/2219 2120/2220 2121/2220 2121/2221 2122/2221 2122/2222 2123/2222 2123/2223 2124/2223 2124/2224 2125/2224 2125/2225 2126/2225 2126/2226 2127/2226 2127/2227 2128/2227 2128/2228 2129/2228 2129/2229 2130/2229 2130/2230 2131/2230 2131/2231 2132/2231 2132/2232 2133/2232 2133/2233 2134/2233 2134/2234 2135/2234 2135/2235 2136/2235 2136/2236 2137/2236 2137/2237 2138/2237 2138/2238 2139/2238 2139/2239 2140/2239 2140/2240"/>
  <river label="River 35" hexsides="3501/3601 3502/3601 3502/3602 3503/3602 3503/3603 3504/3603 3504/3604 3505/3604 3505/3605 3506/3605 3506/3606 3507/3606 3507/3607 3508/3607 3508/3608 3509/3608 3509/3609 3510/3609 3510/3610 3511/3610 3511/3611 3512/3611 3512/3612 3513/3612 3513/3613 3514/3613 3514/3614 3515/3614 3515/3615 3516/3615 3516/3616 3517/3616 3517/3617 3518/3617 3518/3618 3519/3618 3519/3619 3520/3619 3520/3620 3521/3620 3521/3621 3522/3621 3522/3622 3523/3622 3523/3623 3524/3623 3524/3624 3525/3624 3525/3625 3526/3625 3526/3626 3527/3626 3527/3627 3528/3627 3528/3628 3529/3628 3529/3629 3530/3629 3530/3630 3531/3630 3531/3631 3532/3631 3532/3632 3533/3632 3533/3633 3534/3633 3534/3634 3535/3634 3535/3635 3536/3635 3536/3636 3537/3636 3537/3637 3538/3637 3538/3638 3539/3638 3539/3639 3540/3639 3540/3640"/>
  <river label="River 49" hexsides="4901/5001 4902/5001 4902/5002 4903/5002 4903/5003 4904/5003 4904/5004 4905/5004 4905/5005 4906/5005 4906/5006 4907/5006 4907/5007 4908/5007 4908/5008 4909/5008 4909/5009 4910/5009 4910/5010 4911/5010 4911/5011 4912/5011 4912/5012 4913/5012 4913/5013 4914/5013 4914/5014 4915/5014 4915/5015 4916/5015 4916/5016 4917/5016 4917/5017 4918/5017 4918/5018 4919/5018 4919/5019 4920/5019 4920/5020 4921/5020 4921/5021 4922/5021 4922/5022 4923/5022 4923/5023 4924/5023 4924/5024 4925/5024 4925/5025 4926/5025 4926/5026 4927/5026 4927/5027 4928/5027 4928/5028 4929/5028 4929/5029 4930/5029 4930/5030 4931/5030 4931/5031 4932/5031 4932/5032 4933/5032 4933/5033 4934/5033 4934/5034 4935/5034 4935/5035 4936/5035 4936/5036 4937/5036 4937/5037 4938/5037 4938/5038 4939/5038 4939/5039 4940/5039 4940/5040"/>
</map>
</scenario>
