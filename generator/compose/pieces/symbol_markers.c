/* Emblems for markers and cards. The first stands for a unit of no known kind. */
#include "generator/compose/pieces/symbol_art.h"

// clang-format off
const Symbol marker_symbols[] = {
    {"standard", ",standard,colours,banner,brigade,unit,", 132, COATS(
        {INK, 3.2, "M90 98L43 8M42 98L89 8"},
        {INK, 0, "M39 0L47.5 8L42 12.5ZM93 0L90 12.5L84.5 8Z"},
        {INK, 0, "M44 15C32 15 28 27 16 27C10 27 5 29 0 33L17 68C22 63 28 62 34 62C46 62 50 51 62 50Z"},
        {INK, 0, "M88 15C100 15 104 27 116 27C122 27 127 29 132 33L115 68C110 63 104 62 98 62"
                 "C86 62 82 51 70 50Z"},
        {PAPER, 1.5, "M43 16L61 50M89 16L71 50O31 43 7O101 43 7"},
        {INK, 1.5, "M66 56Q58 62 62 76M66 56Q74 62 70 76"},
        {INK, 0, "M62 73L65 83H59ZM70 73L73 83H67Z"})},
    {"rock", ",rock,rocks,stone,boulder,rubble,", 132, COATS(
        {INK, 0, "M2 84L10 52L34 20L66 8L98 22L112 54L116 70L128 78L132 94L14 96Z"},
        {PAPER, 2.6, "M34 21L48 48L36 76L14 94M48 48L80 44L97 23M80 44L92 72L84 94M92 72L115 69"},
        {PAPER, 1.4, "M88 46L99 37M92 55L104 45M96 63L107 55M50 84L58 74M60 86L72 70M72 86L80 76"})},
    {"gold", ",gold,treasure,loot,ingot,bullion,", 140, COATS(
        {INK, 0, "M0 98L11 66H57L68 98ZM72 98L83 66H129L140 98ZM36 62L47 30H93L104 62Z"},
        {PAPER, 2.2, "M15 73H53M87 73H125M51 37H89M15 73L9 92M87 73L81 92M51 37L45 56"},
        {INK, 4, "M70 2V18M40 8L48 21M100 8L92 21M18 30L30 37M122 30L110 37"})},
    {"damage", ",damage,hit,blast,explosion,burst,", 104, COATS(
        {INK, 0, "M50 0L59 26L80 6L75 33L104 30L82 49L102 66L75 66L82 95L59 75L48 100L40 73L14 90"
                 "L26 63L0 55L25 44L8 18L38 28Z"},
        {PAPER, 0, "M51 32L55 43L66 37L62 48L72 54L60 56L62 68L53 61L46 70L45 58L33 58L42 50L35 40L47 43Z"})},
    {"bell", ",bell,", 96, COATS(
        {INK, 0, "M48 12C66 12 72 26 73 42C74 62 80 70 92 78V85H4V78C16 70 22 62 23 42C24 26 30 12 48 12Z"},
        {INK, 4, "O48 8 5.5"},
        {INK, 0, "M38 88H58C58 103 38 103 38 88Z"},
        {PAPER, 2, "M12 75.5H84M25 33H71M33 42C32 54 30 62 26 68"})},
    {"whistle", ",whistle,", 112, COATS(
        {INK, 0, "M28 22C28 10 56 10 56 22V58H28ZO42 7 5.5"},
        {INK, 0, "M27 64H57C57 74 50 77 47 78V92H55V100H29V92H37V78C34 77 27 74 27 64ZR39 56 6 9"},
        {INK, 4, "M38 85H20L6 62"},
        {PAPER, 2, "M28 24H56M34 30V52"},
        {INK, 0, "M60 60C68 54 68 48 68 42C62 32 70 22 78 24C80 10 98 10 101 21C114 22 115 40 104 43"
                 "C104 55 90 57 85 53C78 60 68 61 60 60Z"},
        {PAPER, 1.8, "M78 25Q80 32 86 33M103 43Q97 44 94 39"})},
    {"star", ",star,initiative,", 105, COATS(
        {INK, 0, "M52.5 0L65 38H105L72.5 62L85 100L52.5 76.5L20 100L32.5 62L0 38H40Z"},
        {PAPER, 1.2, "M52.5 14V55L91 42.5M52.5 55L76.5 88.5M52.5 55L28.5 88.5M52.5 55L14 42.5"})},
    {"flag", ",flag,objective,", 92, COATS(
        {INK, 5, "M8 8V97"},
        {INK, 0, "O8 5.5 5.5"},
        {INK, 0, "M14 14C38 0 58 28 92 12V58C58 74 38 46 14 60Z"})},
    {"cross", ",cross,x,dead,destroyed,", 100, COATS(
        {INK, 0, "M4 20L20 4L50 34L80 4L96 20L66 50L96 80L80 96L50 66L20 96L4 80L34 50Z"})},
    {"tick", ",tick,check,done,", 110, COATS(
        {INK, 0, "M0 58L16 42L40 66L94 4L110 18L41 98Z"})},
    {"arrow", ",arrow,marker,pointer,move,", 112, COATS(
        {INK, 0, "M0 32H58V6L112 50L58 94V68H0L12 50Z"})},
    {"eye", ",eye,scout,spotted,hidden,", 150, COATS(
        {INK, 0, "M0 50C40 -2 110 -2 150 50C110 102 40 102 0 50Z"},
        {PAPER, 0, "M14 50C48 12 102 12 136 50C102 88 48 88 14 50Z"},
        {INK, 0, "O75 50 27"},
        {PAPER, 0, "O84 41 7"})},
    {"halt", ",halt,halted,stop,hand,", 82, COATS(
        {INK, 12, "M11 58V26M26 52V12M41 50V6M56 52V14"},
        {INK, 12, "M58 80L75 50"},
        {INK, 0, "M5 52H62V84C56 95 50 100 36 100C16 100 5 88 5 70Z"})},
    {"shuffle", ",shuffle,reshuffle,", 124, COATS(
        {INK, 11, "M6 24H20C54 24 52 76 88 76H98"},
        {PAPER, 20, "M42 66L66 34"},
        {INK, 11, "M6 76H20C54 76 52 24 88 24H98"},
        {INK, 0, "M96 2L124 24L96 46ZM96 54L124 76L96 98Z"})},
    {"prone", ",prone,pinned,", 210, COATS(
        {INK, 0, "M116 44C116 30 122 24 131 24C140 24 143 31 144 39L150 43L142 45L144 51L141 52L140 57"
                 "L124 60L120 48L111 51Z"},
        {INK, 0, "M124 52L136 62L122 76L100 84H56L20 84L10 86L2 86L3 68L9 68L12 73L42 71L68 64"
                 "C78 62 84 66 92 63C104 58 112 52 124 52Z"},
        {INK, 9, "M122 64L136 80L152 62"},
        {INK, 0, "M132 56L150 54H208V58L170 60L150 61L134 66Z"},
        {PAPER, 1.8, "M89 64L92 84M121 47.5L142 44.5"},
        {INK, 2.5, "M1 89H190"})},
    {"skull", ",skull,casualty,killed,", 88, COATS(
        {INK, 0, "M44 0C72 0 88 18 88 42C88 56 82 62 82 70C82 78 72 78 68 80V94Q44 106 20 94V80"
                 "C16 78 6 78 6 70C6 62 0 56 0 42C0 18 16 0 44 0Z"},
        {PAPER, 0, "O26 50 12O62 50 12M44 60L51 75H37Z"},
        {PAPER, 2.5, "M32 86V98M44 86V100M56 86V98"})},
    {"fire", ",fire,flame,burning,", 76, COATS(
        {INK, 0, "M36 0C40 20 58 26 58 46C62 42 64 36 64 30C84 56 80 100 38 100C2 100 -8 66 10 40"
                 "C11 47 14 51 18 53C14 32 32 22 36 0Z"},
        {PAPER, 0, "M38 54C42 66 54 70 53 81C52 96 24 96 23 81C23 70 35 66 38 54Z"})},
    {"smoke", ",smoke,cloud,", 140, COATS(
        {INK, 0, "M30 90C-6 90 -8 46 24 42C22 16 50 4 66 18C82 -2 116 12 114 40C148 42 148 90 112 90Z"},
        {PAPER, 2.5, "M25 43Q38 42 44 52M66 19Q72 26 71 36M113 41Q104 42 99 50"})},
    {"swords", ",swords,melee,charge,combat,", 104, COATS(
        {INK, 0, "M2 0L17 5L78 68L70 76L7 15Z"},
        {PAPER, 15, "M42 62L62 42"},
        {INK, 0, "M102 0L87 5L26 68L34 76L97 15Z"},
        {INK, 6, "M62 86L88 60M42 86L16 60M76 74L93 91M28 74L11 91"},
        {INK, 0, "O96 94 6O8 94 6"})},
    {"shield", ",shield,cover,defence,", 84, COATS(
        {INK, 0, "M0 8Q22 10 42 0Q62 10 84 8V48C84 72 66 90 42 100C18 90 0 72 0 48Z"},
        {PAPER, 2, "M7 15Q25 16 42 8Q59 16 77 15V48C77 68 62 83 42 92C22 83 7 68 7 48ZM42 8V92M7 44H77"})},
    {"target", ",target,aim,fired,", 100, COATS(
        {INK, 8, "O50 50 35"},
        {INK, 6, "M50 3V30M50 70V97M3 50H30M70 50H97"},
        {INK, 0, "O50 50 7"})},
    {"heart", ",heart,wound,morale,", 110, COATS({INK, 0, "M55 100C40 80 0 60 0 30C0 -4 44 -8 55 24C66 -8 110 -4 110 30C110 60 70 80 55 100Z"})},
    {"hourglass", ",hourglass,turn,time,clock,", 70, COATS(
        {INK, 0, "R0 0 70 8R0 92 70 8"},
        {INK, 4.5, "M10 8C10 34 30 42 30 50S10 66 10 92M60 8C60 34 40 42 40 50S60 66 60 92"},
        {INK, 0, "M20 24H50Q45 35 35 44Q25 35 20 24ZM35 66Q50 76 53 89H17Q20 76 35 66Z"})},
    {"crown", ",crown,king,", 124, COATS(
        {INK, 0, "M16 80L6 34L36 56L62 24L88 56L118 34L108 80ZR16 85 92 13"},
        {INK, 0, "O6 29 6O118 29 6"},
        {INK, 5.5, "M62 3V26M53 11H71"},
        {PAPER, 0, "M62 50L69 62L62 74L55 62ZO36 69 3.5O88 69 3.5"})},
    {"coronet", ",coronet,queen,", 124, COATS(
        {INK, 0, "M20 80L6 40Q24 62 32 60L32 26Q44 58 52 56L62 18L72 56Q80 58 92 26V60Q100 62 118 40"
                 "L104 80Q62 70 20 80ZM21 85Q62 75 103 85L100 97Q62 88 24 97Z"},
        {INK, 0, "O6 35 5.5O31 21 6O62 12 7O93 21 6O118 35 5.5"})},
    {"anchor", ",anchor,naval,", 92, COATS(
        {INK, 5, "O46 11 8"},
        {INK, 8, "M46 22V92M26 32H66M10 66C16 86 32 88 46 95C60 88 76 86 82 66"},
        {INK, 0, "M0 76L4 52L24 66ZM92 76L88 52L68 66Z"})},
    {"house", ",house,building,home,town,", 112, COATS(
        {INK, 0, "M0 50L56 2L78 21V8H92V33L112 50H98V100H14V50Z"},
        {PAPER, 0, "R28 60 20 40R62 60 22 20"})},
    {"church", ",church,chapel,", 104, COATS(
        {INK, 0, "M4 100V52L22 16L40 52V56H90L104 74H100V100Z"},
        {INK, 3, "M22 1.5V18M16 7H28"},
        {PAPER, 0, "M15 100V84C15 74 29 74 29 84V100ZO22 58 4.5M52 91V80Q56 73 60 80V91Z"
                   "M76 91V80Q80 73 84 80V91Z"})},
    {"tree", ",tree,woods,", 90, COATS(
        {INK, 0, "M22 72C-4 72 -6 42 12 36C8 18 22 10 30 12C36 -4 58 -4 62 12C74 10 84 22 78 36"
                 "C96 44 94 72 68 72H51L52 92L60 100H30L38 92L39 72Z"})},
    {"supply", ",supply,crate,ammunition,ammo,baggage,", 100, COATS(
        {INK, 0, "R2 2 96 96"},
        {PAPER, 2.5, "R15 15 70 70M15 74L74 15M26 85L85 26M38 15V50M62 50V85"})},
    {"question", ",question,unknown,dummy,blind,", 64, COATS(
        {INK, 14, "M8 28C8 0 56 0 56 28C56 46 32 46 32 66"},
        {INK, 0, "O32 91 9"})},
    {0}};
// clang-format on
