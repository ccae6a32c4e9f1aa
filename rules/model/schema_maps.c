/* Maps and what is drawn on them. */
#include "rules/model/schema.h"

// clang-format off
#define LABEL {"label", FORM_TEXT, false, "Its name, printed on or beside it."}
#define AT {"at", FORM_TEXT, true, "Where it is: x,y from the table's top left corner."}
#define COURSE {"points", FORM_TEXT, true, "The places that it runs through: x,y x,y and so on."}
#define OUTLINE {"points", FORM_TEXT, true, "Three or more places round its edge: x,y x,y x,y."}
#define SMOOTH {"smooth", FORM_FLAG, false, "Whether a curve joins the points, or straight lines."}
#define ANGLE {"angle", FORM_DECIMAL, false, "How far it is turned from west-east, in degrees clockwise."}
#define WIDTH {"width", FORM_DECIMAL, false, "How wide it is, in the map's units."}
#define SIDE {"side", FORM_TEXT, false, "The id of the side whose colour it takes."}
// clang-format on

static const AttributeSchema map[] = {
    {"id", FORM_ID, false, "A name by which to show it or refer to it."},
    {"title", FORM_TEXT, false, "Its heading."},
    {"width", FORM_DECIMAL, true, "The table from west to east, in the map's units."},
    {"height", FORM_DECIMAL, true, "The table from north to south, in the map's units."},
    {"units", FORM_CHOICE, false, "What the table is measured in; inches unless given.", "in cm"},
    {"grid", FORM_CHOICE, false, "The grid; square unless given.", "square hex none"},
    {"cell", FORM_DECIMAL, false, "The width of a square, or of a hex from side to side."},
    {"north", FORM_DECIMAL, false, "Where north is, in degrees clockwise from the top."},
    {"note", FORM_TEXT, false, "A remark to print under the key."},
    {0}};

static const AttributeSchema course[] = {COURSE, SMOOTH, LABEL, {0}};
static const AttributeSchema wide_course[] = {COURSE, WIDTH, SMOOTH, LABEL, {0}};
static const AttributeSchema outline[] = {OUTLINE, SMOOTH, LABEL, {0}};
static const AttributeSchema area[] = {OUTLINE, SIDE, SMOOTH, LABEL, {0}};

static const AttributeSchema hill[] = {
    OUTLINE,
    {"contours", FORM_COUNT, false, "How many levels it has, from 1 to 9."},
    SMOOTH,
    LABEL,
    {0}};

static const AttributeSchema bridge[] = {
    AT,    ANGLE, {"length", FORM_DECIMAL, false, "How long it is, in the map's units."},
    WIDTH, LABEL, {0}};

static const AttributeSchema building[] = {
    AT, {"size", FORM_TEXT, false, "Its length and depth, such as 4,3."}, ANGLE, LABEL, {0}};

static const AttributeSchema entry[] = {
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

#define FEATURE "@feature @secret"

const ElementSchema schema_maps[] = {
    {"map", "@top @block @secret @placed", "@feature", "A plan of the table.", map},
    {"railway", FEATURE, "", "A railway line.", course},
    {"road", FEATURE, "", "A road or track.", wide_course},
    {"river", FEATURE, "", "A river or stream.", wide_course},
    {"wall", FEATURE, "", "A wall.", course},
    {"cliff", FEATURE, "",
     "A cliff. It falls down the hill that it is on, or else to the right of its points.", course},
    {"bridge", FEATURE, "", "A bridge. With no angle it follows the road or railway under it.",
     bridge},
    {"hill", FEATURE, "", "A hill, with its contours.", hill},
    {"woods", FEATURE, "", "Woods or jungle.", outline},
    {"marsh", FEATURE, "", "Marsh or wet ground.", outline},
    {"fields", FEATURE, "", "Fields or standing crops.", outline},
    {"rough", FEATURE, "", "Rough or stony ground.", outline},
    {"lake", FEATURE, "", "A lake, pond or sea.", outline},
    {"ruins", FEATURE, "", "Ruined buildings.", outline},
    {"building", FEATURE, "", "A building, placed by its centre.", building},
    {"area", FEATURE, "", "A deployment area, or any other marked ground.", area},
    {"entry", FEATURE, "", "An arrow where troops come on.", entry},
    {"spot", FEATURE, "", "A place marked with a symbol.", spot},
    {"label", FEATURE, "@text", "Words on the map.", label},
    {0}};
