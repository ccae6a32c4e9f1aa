/* Silhouettes of troops and transport, standing on the bottom edge. */
#include "generator/compose/pieces/symbol_art.h"

// clang-format off
#define RIFLEMAN \
    {INK, 0, "M28 13H40L41.7 17.3L40.2 17.9L39.6 21.3L35.5 22.3L35 26H28Z"}, \
    {INK, 0, "M27 22.5L36 23.5C40 27 41 33 39.5 39L37.5 46L41.5 58L21.5 59L24 46" \
             "C22 38 21.5 28 27 22.5Z"}, \
    {INK, 0, "M14.5 28H21.5V42H15.5Q13.5 42 13.5 40ZO18.5 23.5 3.8"}, \
    {INK, 0, "M29 56L41 55C45 62 49.5 68 49.5 73L49 84L48.5 94L56.5 97.5V100H42.5V93" \
             "C40.5 86 40 80 40.8 75Z"}, \
    {INK, 0, "M22 57L34 58C31.5 66 28 73 25 77C21 83 16 88 12.5 92.5L17.5 98V100H12" \
             "L5.5 92.5L8 88C10 82 13.5 76 17.5 72Z"}, \
    {PAPER, 1.1, "M24 46.5H37M41 78.5L49.5 78M15 76L21.5 81"}, \
    {PAPER, 5, "M24 53L42 41"}, \
    {INK, 0, "M14 57L26 50.5L33 45.5L66 24L67.2 25.8L35 48.5L28 52.5L17.5 62.5Z"}, \
    {INK, 0, "M64 24L80 13.5L66 25.5Z"}, \
    {INK, 5, "M36 29L43 40L50 36.5"}, \
    {PAPER, 7.5, "M29 33L26 41L34 45"}, \
    {INK, 5.4, "M30.5 28L26 41L35 45.5"}

#define HORSE \
    {INK, 0, "M24 52C32 47 42 51 52 51C58 51 62 48 66 44C71 37 77 32 85 32L87 27L89.5 33" \
             "C93 37 97 44 101 50C101.5 53 98 55.5 95.5 54C93 51 89 49.5 86.5 46.5" \
             "C84.5 51 84 56 83 61C83 68 79 73 72 74C62 76.5 50 76 40 72" \
             "C32 74 22 72 19.5 64C18.5 58 20 54.5 24 52Z"}, \
    {INK, 0, "M73 66L82 64C86 68 91 70 94 73C95 77 92 82 89.5 87L85 90L83.5 86.5" \
             "L86.5 84L89 76.5C84 75 78 74.5 73 72Z"}, \
    {INK, 0, "M65 70H75C74 76 72 81 71.5 85L70.5 94L74 100H67.5L66.8 95L67.3 85" \
             "C66 80 65 75 65 70Z"}, \
    {INK, 0, "M20 62L34 68C30 74 24 77 19.5 82L14 93L15.5 100H9.5L10 92L14.5 79" \
             "C19 76 20.5 70 20 62Z"}, \
    {INK, 0, "M28 68H43C42 74 38 78 35.5 82.5L40 93.5L45 100H38.5L36.5 95.5L30 83" \
             "C31.5 78 30.5 74 28 68Z"}, \
    {INK, 0, "M23 52C14 49 9 55 7.5 63C6.5 68 4 72 0 74C9 76 13 69 14.5 63" \
             "C15.5 58 18 56 21 57Z"}

const Symbol troop_symbols[] = {
    {"machine gun",
     ",machine gun,machinegun,mg,hmg,lmg,maxim,gatling,nordenfelt,gardner,mitrailleuse,"
     "maschinengewehr,", 150, COATS(
        {INK, 5, "M66 46L22 96H12M70 46L102 96H110"},
        {INK, 3.5, "M68 48L76 88H82M47 33L46 66"},
        {INK, 0, "M22 14H68V11H131Q134 11 134 14V21H144L150 18V30L144 27H134Q134 32 130 32H68V36"
                 "H22Z"},
        {INK, 0, "M56 34H80L75 52H61ZR125 5 3 7R34 7 3 8"},
        {INK, 3.2, "M22 17H11V33H22"},
        {INK, 0, "M14 68H34Q33 74 26 74H19Q14 73 14 68ZM28 72H34L36 82L32 85Z"},
        {PAPER, 1.3, "M69 12V31M76 17H127M76 21.5H127M76 26H127M27 19H46"},
        {PAPER, 0, "O68 43 2.6R52 20 12 5"},
        {INK, 0, "R116 80 30 20"},
        {PAPER, 1.3, "M116 85H146M127 91H135"})},
    {"gun",
     ",gun,artillery,cannon,battery,howitzer,mortar,ordnance,artillerie,geschütz,kanone,canon,"
     "batterie,geschütze,kanonen,haubitze,obusier,",
     176, COATS(
        {INK, 0, "M112 34L116 62L92 66L22 98L4 100Q0 96 4 91L18 88L80 46L86 34Z"},
        {INK, 0, "M62 26L92 17L93 19L164 4L166 1L172 0L175.5 16L169 17L167 15.5L97 37L97 39"
                 "L67 46Q61 45 59 39L56 39.5L55 36L58.5 34.5Q58 28 62 26Z"},
        {INK, 0, "O53 38.5 4"},
        {INK, 2.6, "M68 44L71 54M20 89L10 76"},
        {PAPER, 1.3, "M70 25L74 43M160 6L162.5 16"},
        {PAPER, 9, "O106 63 34"},
        {PAPER, 5.5, "M106 31V95M74 63H138M78.3 47L133.7 79M78.3 79L133.7 47"
                     "M90 35.3L122 90.7M90 90.7L122 35.3"},
        {INK, 6, "O106 63 34"},
        {INK, 3, "M106 31V95M74 63H138M78.3 47L133.7 79M78.3 79L133.7 47"
                 "M90 35.3L122 90.7M90 90.7L122 35.3"},
        {INK, 0, "O106 63 8.5"},
        {PAPER, 1.3, "O106 63 3.6"})},
    {"leader",
     ",leader,commander,command,general,officer,staff,hq,hero,character,captain,colonel,major,"
     "chief,warlord,personality,offizier,anführer,officier,chef,"
     "feldherr,kommandeur,stab,hauptmann,général,commandant,capitaine,", 78, COATS(
        {INK, 0, "M22 24C22 16 25 13 30 13C35 13 37 17 37.5 21L41 23.5L24 26L19.5 28Z"
                 "M29 14L30 8L31 14Z"},
        {INK, 0, "M25 23H36L37.7 27.5L36.2 28L35.7 31.5L32 32.5V36H25Z"},
        {INK, 0, "M24 33H33C37 37 38 42 36.5 47L34.5 54L40 68Q28 71 17 68L22 54C20 47 18 38 24 33Z"},
        {INK, 0, "M27 66L39 65C42 70 44 74 44 78L44 94L51.5 97.5V100H38.5L38.5 93"
                 "C37 88 36 84 36.5 80Z"},
        {INK, 0, "M19 66L30 67C28 73 26 78 23.5 82L18 94L24 98V100H11.5L12.5 93"
                 "C13 87 14.5 82 17 78Z"},
        {INK, 5.5, "M33 38L44 36L52 28M23 37L12 45L20 53"},
        {INK, 0, "M52.5 24.5C61 18 69 10 76 0C73 11 64 21 55 27Z"},
        {INK, 1.6, "M49 22.5L57 30.5Q54 35 49 32"},
        {INK, 2.2, "M22 57C17 67 10 75 2 80"},
        {PAPER, 1.3, "M22.5 54H34.5M25 35L34 53M36.5 81H44M16.5 80L23 82.5M24 26L37 24.2"})},
    {"camel", ",camel,camelry,cameleer,dromedary,kamel,kamelreiter,chameau,méhariste,", 102, COATS(
        {INK, 0, "M14 50C18 42 24 41 28 37C34 30 45 30 51 38C55 43 60 46 65 48C72 51 77 48 78 40"
                 "C78.5 33 79 28 83 26L82 22.5L86 25C90 23.5 93 25.5 96 26.5"
                 "C100 27 102 29 101.5 32.5C97 34.5 93 33.5 89.5 35.5"
                 "C88 41 89 50 83 57C77 63 68 62 61 63C52 69 38 67 29 61C20 64 12 59 14 50Z"},
        {INK, 0, "M53 60L63 58C64 66 66 72 69.5 78.5C70.5 81 70 82 70.5 84L74 95"
                 "L80 98.5V100H71.5L70.5 95L66.5 84C64 81 64.5 79 63 77C59 72 55 67 53 60Z"},
        {INK, 0, "M46 62L56 62C54.5 69 52.5 74 52.5 79.5C52.5 82 51 83 50.5 85"
                 "L48.5 95L53.5 98.5V100H45.5L45.3 95L47.2 84C46 81 47.5 79 47.5 76Z"},
        {INK, 0, "M14 52L27 58C24 67 18 73 13.5 82L9 95L13.5 98.5V100H5.5L6 94L9 79"
                 "C13 73 14.5 64 14 52Z"},
        {INK, 0, "M21 58L33 59C32.5 68 28.5 74 27 81L31.5 95L37 98.5V100H29L28 95L22 80"
                 "C23.5 74 23 66 21 58Z"},
        {INK, 2, "M15 49C10 52 9 59 8 66"},
        {INK, 0, "M36 12H43C46 16 46 22 45.5 27L53 30L51 36L30 36C30 28 31 17 36 12Z"},
        {INK, 0, "M35.5 5C35.5 -1.5 45 -1.5 45 4.5L46 8L44.5 8.5L44 11.5L40 14L32 14Q35.5 10 35.5 5Z"},
        {INK, 3.6, "M42 17L48 23L55 23M50 32L56 42L59 43"},
        {INK, 1.5, "M53 32L60 2"},
        {INK, .8, "M55 23Q74 42 95 33"},
        {PAPER, 1.1, "M28 38L29 53H47L48 37M29 49.5H47M36.5 5.5L44.5 4.5"},
        {PAPER, 0, "O89.5 28 .9"})},
    {"horse",
     ",horse,cavalry,cavalryman,mounted,lancer,hussar,dragoon,cuirassier,uhlan,rider,horsemen,"
     "knight,kavallerie,reiter,cavalerie,cheval,"
     "kürassier,kürassiere,husar,husaren,dragoner,ulan,ulanen,reiterei,hussard,dragon,lancier,"
     "cavalier,cossack,kosaken,yeomanry,", 103, COATS(
        HORSE,
        {PAPER, 1.1, "M41 52L40 65H54M91 41L94 51.5M87 35.5L86.5 45"},
        {PAPER, 8.5, "M52 52L62 60L58 73"},
        {INK, 6.3, "M51 51L62 60"},
        {INK, 5, "M62 60L57.5 76"},
        {INK, 3, "M56.5 78.5H63"},
        {INK, 0, "M49 26H55C58.5 30 58.5 36 56.5 42L57 53H45L47 42C45 36 44.5 30 49 26Z"},
        {INK, 0, "M47.5 19C47.5 13 49.5 10.5 53 10.5C56.5 10.5 58 14 58.3 17L61 19"
                 "L58 19.5L58.8 22L57.5 22.5L57 25L54.5 25.5V28H49.5V21L45.5 22Z"},
        {INK, 4.2, "M53 31L58 39L66 37"},
        {INK, 1.5, "M64.5 50L69.5 2"},
        {INK, 0, "M68.3 4L69.8 -.5L70.5 4ZM69 5L51 1L58 6.5L53 9L68.2 12.5Z"},
        {PAPER, 1, "M47 42.5H56.5M49.5 28.5L55.5 41.5"},
        {PAPER, 0, "O90.5 39 .9"})},
    {"train", ",train,engine,locomotive,loco,lokomotive,zug,", 158, COATS(
        {INK, 0, "M2 16H50V21H46V36H130Q137 48 130 64H140V70H4V50H9V21H2Z"},
        {INK, 0, "M114 38V22L108 10V4H132V10L126 22V38Z"},
        {INK, 0, "M78 38V29C78 18 94 18 94 29V38ZM57 38V29H55V26H65V29H63V38Z"},
        {INK, 0, "M130 27H141L143 25V39L141 37H130Z"},
        {INK, 0, "M138 66L158 95H134V66Z"},
        {INK, 0, "R100 64 32 14"},
        {PAPER, 0, "R15 26 11 16R30 26 11 16"},
        {PAPER, 1.3, "M47 38V63M72 37V62M100 37V62M112 37V62M108 11H132M47 63.5H132"
                       "M139 76L142 93M143 80L149 93"},
        {PAPER, 0, "O30 78 22O76 78 22O106 90 11.5O125 90 10.5"},
        {INK, 4.5, "O30 78 18O76 78 18"},
        {INK, 1.8, "M30 61V95M13 78H47M18 66L42 90M18 90L42 66M76 61V95M59 78H93M64 66L88 90"
                     "M64 90L88 66M106 84V96M100 90H112M124 84V96M118 90H130"},
        {INK, 3.4, "O106 90.5 7O124 90.5 7"},
        {INK, 4.2, "M34 85H80L102 72"},
        {INK, 0, "O30 78 4.5O76 78 4.5R0 98 158 2"})},
    {"car", ",car,carriage,coach,wagon,waggon,tender,boxcar,flatcar,voiture,", 190, COATS(
        {INK, 0, "M4 24Q10 15 26 14H40V7H150V14H164Q180 15 186 24H172V70H190V76H0V70H18V24Z"},
        {INK, 2, "M6 24V70M184 24V70M6 52H18M172 52H184M72 76L84 86H106L118 76"},
        {PAPER, 0, "R26 30 16 20R50.4 30 16 20R74.8 30 16 20R99.2 30 16 20R123.6 30 16 20"
                   "R148 30 16 20"},
        {PAPER, 1.4, "M18 24.5H172M18 56H172M18 69.5H172M48 12H62M74 12H88M102 12H116M128 12H142"},
        {INK, 3.6, "O32 87 9O56 87 9O134 87 9O158 87 9M32 87H56M134 87H158M44 76V87M146 76V87"},
        {INK, 0, "R0 98 190 2"})},
    {"boat", ",boat,launch,ship,steamer,gunboat,barge,dhow,junk,canoe,vessel,boot,schiff,bateau,", 176, COATS(
        {INK, 0, "M4 66Q90 73 176 58C170 68 166 78 164 88H24C20 78 10 76 4 66Z"},
        {INK, 0, "M92 56L88 18H102L106 56ZM78 54H118V70H78Z"},
        {INK, 0, "M16 42Q44 34 74 42V46H16Z"},
        {INK, 2.2, "M21 45V68M45 45V69M69 45V70M142 64L138 12M10 66L3 44"},
        {INK, .9, "M138 14L173 59"},
        {INK, 0, "M138 12L120 16L138.5 21Z"},
        {INK, 0, "M94 14C86 14 84 11 78 13C70 16 66 11 58 13C50 14 46 10 38 9C46 7 48 2 57 3"
                 "C63 -2 72 0 76 3C86 1 94 6 94 14Z"},
        {PAPER, 1.5, "M12 72Q90 78 170 65M89 25H102"},
        {PAPER, 0, "O87 62 2.4O98 62 2.4O109 62 2.4"},
        {INK, 2.6, "M8 97Q18 91 28 97Q38 91 48 97Q58 91 68 97Q78 91 88 97Q98 91 108 97Q118 91 128 97"
                   "Q138 91 148 97Q158 91 168 97"})},
    {"tank", ",tank,vehicle,armour,armor,afv,transport,truck,panzer,char,", 190, COATS(
        {INK, 0, "M58 42L64 20Q66 14 74 14H80V6H102V14H112Q120 15 124 22H182V20H190V32H182V30H128"
                 "L130 42Z"},
        {INK, 0, "M8 60L20 44H150L176 60Z"},
        {INK, 0, "M22 63H160C182 63 182 84 166 91L148 100H36L16 91C0 84 0 63 22 63Z"},
        {PAPER, 1.6, "O20 77 7O162 77 7O45 84 10O68 84 10O91 84 10O114 84 10O137 84 10"
                       "M28 52H58M72 22H100"})},
    {"aircraft", ",aircraft,aeroplane,airplane,plane,flyer,bomber,flugzeug,avion,", 110, COATS(
        {INK, 0, "M4 46L58 42H92Q102 44 104 50Q102 56 92 58H58L4 54Z"},
        {INK, 0, "M62 50L66 6Q73 -4 80 6L86 50L80 94Q73 104 66 94Z"},
        {INK, 0, "M2 50L3 32Q8 26 12 32L20 50L12 68Q8 74 3 68Z"},
        {INK, 2.5, "M107 35V65M100 50H107"},
        {PAPER, 1.8, "O73.5 17 4O73.5 83 4M58 50H72"})},
    {"civilian", ",civilian,refugee,villager,townsfolk,worker,crew,zivilist,civil,", 62, COATS(
        {INK, 0, "M23 9C23 -2.5 37 -2.5 37 9L41 8.5Q40 11.5 36 11.5H23Q19.5 11.5 19 8.5Z"},
        {INK, 0, "M24 11H36L38 15.8L36.4 16.4L35.8 20L32 21V25H25V19Z"},
        {INK, 0, "M24 22.5H33C38 26 39 33 38 41L41 65Q28 68 15 64L20 44C18 36 17 28 24 22.5Z"},
        {INK, 0, "M28 63H39L42.5 76L45 95L53 97.5V100H39.5L34 78Z"},
        {INK, 0, "M19 63H30L24.5 79L16 94L21.5 98V100H15.5L9 93L17 76Z"},
        {INK, 5, "M34 29L41 41L51 44"},
        {INK, 1.6, "M50 42Q56 38 55.5 45L61 99"},
        {PAPER, 1.1, "M23 8.3H37M31.5 23L34 40L36.5 65M22 28.5L17 43"},
        {INK, 5, "M22.5 28L15 42L11 54"},
        {PAPER, 0, "R0 57.5 23 19.5"},
        {INK, 0, "M2 62Q2 59 5 59H18Q21 59 21 62L22 75.5H1Z"},
        {INK, 1.2, "M7 59Q11 51 15 59"},
        {PAPER, .9, "M2 63H21"})},
    {"lady", ",lady,ladies,woman,women,widow,frau,dame,", 58, COATS(
        {INK, 0, "M18 8Q22 7 24 6C24 -1.5 36 -1.5 37 5L45 6Q40 10 36 10L37.5 13.5L36 14"
                 "L35.5 17.5L32 18.5V22H26.5V17C20 18 20 12 23 10Z"},
        {INK, 0, "M26 21H33C37 25 39 30 36 35L34.5 41C41 54 44 78 48 96Q26 101 2 96"
                 "C9 82 9 68 11 56C12 47 19 44 25 41C23 34 20 26 26 21Z"},
        {INK, 0, "M34 96H43L47 100H34Z"},
        {INK, 4.2, "M30 27L35 39L45 42"},
        {INK, 1.4, "M46 41Q51 37 50 44L56 99"},
        {INK, 0, "M48.5 56L56 55L55.5 90Z"},
        {PAPER, 1.1, "M25 41.5H33M26 47C24 60 18 68 10.5 71M31 47C32 64 24 78 8.5 80"
                       "M5 90.5Q26 95 46.5 90.5M24.5 7L36.5 6"})},
    {"warrior",
     ",warrior,spearman,spearmen,spear,pikemen,tribesmen,swordsmen,warband,levy,krieger,guerrier,", 74, COATS(
        {INK, 0, "M27 17C26 8 38 7 39 15L41 19L39.3 19.7L39 23L35 24.5V28H28.5V23Z"},
        
        {INK, 0, "M27 26H37C41 31 41 38 38 48L43 65Q32 68 20 65L26 48C24 40 21 31 27 26Z"},
        {INK, 0, "M31 63L42 62C46 67 48 71 48 76L47 94L55 98V100H42.5L42.7 93C40.5 87 40 82 41 78Z"},
        {INK, 0, "M22 63L32 64C29 71 26 76 23 80L14 93.5L19 98V100H13.5L7.5 93L10.5 89"
                 "C12 83 14.5 78 18 75Z"},
        {INK, 5, "M27 30L14 29L12 17M36 32L46 42"},
        {INK, 1.8, "M1 19.3L60 6"},
        {INK, 0, "M56 7Q63 1 74 2.5Q66 9.5 56 7Z"},
        {PAPER, 0, "O49 44 16"},
        {INK, 0, "O49 44 14.5"},
        {PAPER, 1.2, "O49 44 11O49 44 3.4M26 49H33"})},
    {"foot",
     ",foot,infantry,infantryman,rifle,riflemen,marine,troop,soldier,militia,guard,askari,sailor,"
     "skirmisher,squad,infanterie,fantassin,"
     "grenadier,grenadiere,fusilier,füsiliere,musketeer,musketiere,jäger,schützen,landwehr,"
     "garde,chasseur,tirailleur,voltigeur,zouave,sepoy,highlander,", 80, COATS(
        {INK, 0, "M25 13C25 5 28 1 33.5 1C38.5 1 41 6 41.5 10.5L45 13.2L27 15.5L22.5 17.5Z"},
        RIFLEMAN,
        {PAPER, 1.1, "M27 15.8L41 14"})},
    {"kepi", ",kepi,legionnaire,", 80, COATS(
        {INK, 0, "M27 15L29.5 6L39.5 3.5L40.5 11.5L47 13L41 14Z"},
        RIFLEMAN,
        {PAPER, 1.1, "M27.5 13.2L40.5 11.5"})},
    {"turban", ",turban,", 80, COATS(
        {INK, 0, "M26 17C20 10 26 2 33 2C41 1 46 7 41 14L27 19L22 24Q23 19 26 17Z"},
        RIFLEMAN,
        {PAPER, 1, "M27 17L41.5 13.3M25.5 12.5Q34 11 41 5.5M27 7Q31 7 35 3"})},
    {"helmet", ",helmet,", 80, COATS(
        {INK, 0, "M25 19C24 9 28 5 34 5C40 5 42 9 43.5 13.5L34 14.5L32 18Z"},
        RIFLEMAN,
        {PAPER, 1.1, "M27 19.3L32.5 18.6L34.5 15L41 14.2"})},
    {"mount", ",mount,mule,pony,ponies,remount,", 103, COATS(
        HORSE,
        {PAPER, 1.1, "M41 52L40 66H61L60 51M91 41L94 51.5M87 35.5L86.5 45"},
        {INK, 0, "M40 51L41 45Q50 52 59 44L62 50Z"},
        {PAPER, 0, "O90.5 39 .9"})},
    {0}};
// clang-format on
