/* Maps and what is drawn on them. */
#include "rules/model/schema.h"

// clang-format off
#define LABEL {"label", FORM_TEXT, false, "Its name, printed on or beside it."}
#define AT {"at", FORM_TEXT, false, "Where it is: x,y from the table's top left corner."}, \
    {"hex", FORM_TEXT, false, "On a board, the hex that it is in, such as 0507."}
#define COURSE {"points", FORM_TEXT, false, "The places that it runs through: x,y x,y and so on."}, \
    {"hexes", FORM_TEXT, false, "On a board, its ends and the hexes where it turns: 0101 0806."}, \
    {"hexsides", FORM_TEXT, false, "On a board, the hexsides that it follows: 0304/0404..0807/0808."}, \
    {"runs-off", FORM_TEXT, false, "Which ends leave a board from a hex on its edge: yes, no, start or end."}
#define OUTLINE {"points", FORM_TEXT, true, "Three or more places round its edge: x,y x,y x,y."}
#define SMOOTH {"smooth", FORM_FLAG, false, "Whether a curve joins the points, or straight lines."}
#define ANGLE {"angle", FORM_DECIMAL, false, "How far it is turned from west-east, in degrees clockwise."}
#define WIDTH {"width", FORM_DECIMAL, false, "How wide it is, in the map's units."}
#define SIDE {"side", FORM_TEXT, false, "The id of the side whose colour it takes."}
// clang-format on

static const AttributeSchema map[] = {
    {"id", FORM_ID, false, "A name by which to show it or refer to it."},
    {"title", FORM_TEXT, false, "Its heading."},
    {"width", FORM_TEXT, false, "The table from west to east, in the map's units or such as 6ft."},
    {"height", FORM_TEXT, false,
     "The table from north to south, in the map's units or such as 4ft."},
    {"units", FORM_CHOICE, false, "What the table is measured in; inches unless given.", "in cm"},
    {"grid", FORM_CHOICE, false, "The grid; square unless given.", "square hex none"},
    {"cell", FORM_DECIMAL, false, "The width of a square, or of a hex from side to side."},
    {"columns", FORM_COUNT, false, "For a board of numbered hexes: how many across, up to 99."},
    {"rows", FORM_COUNT, false, "For a board of numbered hexes: how many down, up to 99."},
    {"hex-size", FORM_LENGTH, false,
     "A board's hex on paper, from side to side; 19mm unless given."},
    {"board", FORM_CHOICE, false,
     "How it prints at true size: in sheets, on one large page, or not.", "sheets page none"},
    {"key", FORM_ID, false, "The id of a terrain effects chart, to print as a board's key."},
    {"set-up", FORM_FLAG, false, "Say yes to print the units in their hexes on the board too."},
    {"north", FORM_DECIMAL, false, "Where north is, in degrees clockwise from the top."},
    {"note", FORM_TEXT, false, "A remark to print under the key."},
    {0}};

static const AttributeSchema course[] = {COURSE, SMOOTH, LABEL, {0}};
static const AttributeSchema wide_course[] = {COURSE, WIDTH, SMOOTH, LABEL, {0}};
static const AttributeSchema outline[] = {OUTLINE, SMOOTH, LABEL, {0}};
static const AttributeSchema area[] = {
    {"points", FORM_TEXT, false, "Three or more places round its edge: x,y x,y x,y."},
    {"hexes", FORM_TEXT, false, "On a board, the hexes in it: 0304 0305..0509."},
    SIDE,
    SMOOTH,
    LABEL,
    {0}};

static const AttributeSchema terrain[] = {
    {"kind", FORM_TEXT, true,
     "One of clear, lake, hill, mountains, woods, forest, orchard, marsh, fields, rough, shore, "
     "ruins, village, town, city and fort."},
    {"hexes", FORM_TEXT, true, "The hexes that it fills: 0304 0305..0509."},
    LABEL,
    {0}};

static const AttributeSchema hill[] = {
    OUTLINE,
    {"contours", FORM_COUNT, false, "How many levels it has, from 1 to 9."},
    SMOOTH,
    LABEL,
    {0}};

static const AttributeSchema bridge[] = {
    AT,    {"hexside", FORM_TEXT, false, "On a board, the hexside that it crosses: 0304/0404."},
    ANGLE, {"length", FORM_DECIMAL, false, "How long it is, in the map's units."},
    WIDTH, LABEL,
    {0}};

static const AttributeSchema building[] = {
    AT, {"size", FORM_TEXT, false, "Its length and depth, such as 4,3."}, ANGLE, LABEL, {0}};

static const AttributeSchema entry[] = {
    {"id", FORM_ID, false, "What the `entry` of a formation or a unit calls it."},
    AT,
    {"heading", FORM_TEXT, false,
     "The way that they march: north, south-east and so on, or a bearing in degrees."},
    SIDE,
    LABEL,
    {0}};

static const AttributeSchema spot[] = {
    AT,
    {"symbol", FORM_TEXT, false,
     "One of the counters' symbols, or a letter or two to print in a ring."},
    SIDE,
    LABEL,
    {0}};

static const AttributeSchema label[] = {
    AT, ANGLE, {"label", FORM_TEXT, false, "The words, if they are not inside the element."}, {0}};

static const AttributeSchema boundary[] = {COURSE, SIDE, SMOOTH, LABEL, {0}};

static const AttributeSchema objective[] = {
    AT, {"value", FORM_TEXT, false, "What it is worth, such as 3."}, SIDE, LABEL, {0}};

static const AttributeSchema troops[] = {
    {"of", FORM_TEXT, true,
     "The id or the name of a unit, a commander, a formation or a side; or a path, such as "
     "Red/Van."},
    {"at", FORM_TEXT, false, "The middle of their front: x,y from the table's top left corner."},
    {"hex", FORM_TEXT, false, "On a board, the hex that they are stacked in, such as 0507."},
    {"facing", FORM_TEXT, false, "The way that they face: north and so on, or degrees."},
    {"frontage", FORM_TEXT, false, "How wide they stand, in the map's units or such as 300mm."},
    {"lines", FORM_COUNT, false, "In how many lines a formation stands; one unless given."},
    {"names", FORM_CHOICE, false, "What is named on the map; the whole unless given.",
     "whole units none"},
    LABEL,
    {0}};

static const AttributeSchema underlay[] = {
    {"file", FORM_TEXT, true, "A picture beside the scenario."},
    {"at", FORM_TEXT, false, "Where its top left corner is; 0,0 unless given."},
    {"size", FORM_TEXT, false,
     "Its width, or its width and height, in the map's units; those of the map unless given."},
    ANGLE,
    {"fade", FORM_TEXT, false, "How much paler it prints, such as 50%."},
    {0}};

#define FEATURE "@feature @secret"

const ElementSchema schema_maps[] = {
    {"map", "@top @block @secret @placed", "@feature", "A plan of the table, or a board of hexes.",
     map},
    {"terrain", FEATURE, "", "On a board, what fills some hexes.", terrain},
    {"railway", FEATURE, "", "A railway line.", course},
    {"road", FEATURE, "", "A road.", wide_course},
    {"trail", FEATURE, "", "A track or footpath.", course},
    {"river", FEATURE, "", "A river.", wide_course},
    {"canal", FEATURE, "", "A canal.", wide_course},
    {"stream", FEATURE, "", "A stream or ditch.", course},
    {"wall", FEATURE, "", "A wall.", course},
    {"hedge", FEATURE, "", "A hedge.", course},
    {"fence", FEATURE, "", "A fence.", course},
    {"trench", FEATURE, "", "A trench or earthwork.", course},
    {"ridge", FEATURE, "", "A crest that falls away on both sides.", course},
    {"cliff", FEATURE, "",
     "A cliff. It falls down the hill that it is on, or else to the right of its points.", course},
    {"bridge", FEATURE, "", "A bridge. With no angle it follows the road or railway under it.",
     bridge},
    {"ford", FEATURE, "", "A ford. It is placed as a bridge is.", bridge},
    {"hill", FEATURE, "", "A hill, with its contours.", hill},
    {"woods", FEATURE, "", "Woods or jungle.", outline},
    {"orchard", FEATURE, "", "An orchard or vineyard.", outline},
    {"village", FEATURE, "", "A village, drawn as houses.", outline},
    {"shore", FEATURE, "", "A beach, or other sand.", outline},
    {"marsh", FEATURE, "", "Marsh or wet ground.", outline},
    {"fields", FEATURE, "", "Fields or standing crops.", outline},
    {"rough", FEATURE, "", "Rough or stony ground.", outline},
    {"lake", FEATURE, "", "A lake, pond or sea.", outline},
    {"ruins", FEATURE, "", "Ruined buildings.", outline},
    {"building", FEATURE, "", "A building, placed by its centre.", building},
    {"area", FEATURE, "", "A deployment area, or any other marked ground.", area},
    {"boundary", FEATURE, "", "A side's start line; with no side, any border.", boundary},
    {"objective", FEATURE, "", "A place that counts towards victory.", objective},
    {"troops", FEATURE, "", "Where a unit or a formation of the order of battle stands.", troops},
    {"underlay", "@feature", "", "A picture that lies under the map.", underlay},
    {"entry", FEATURE, "", "An arrow where troops come on.", entry},
    {"spot", FEATURE, "", "A place marked with a symbol.", spot},
    {"label", FEATURE, "@text", "Words on the map.", label},
    {0}};
