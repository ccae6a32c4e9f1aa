#include "rules/model/forces.h"
#include "rules/model/schema.h"

#define TRAITS "stat weapon model note odds boxes picture"

static const AttributeSchema side[] = {
    {"id", FORM_ID, false, "What roles, counters and maps call this side."},
    {"name", FORM_TEXT, false, "The name that is printed."},
    {"colour", FORM_COLOUR, false, "The colour of its cards and counters."},
    {"edging", FORM_CHOICE, false, "The pattern that tells its pieces apart in grey.",
     SIDE_EDGINGS},
    {"period", FORM_TEXT, false, "The period whose symbols its units get, such as shako or nato."},
    {"source", FORM_TEXT, false, "A spreadsheet or a roster of its units, read at each build."},
    {"sheet", FORM_TEXT, false, "Which sheet of that spreadsheet."},
    {"encoding", FORM_TEXT, false, "The encoding of a CSV source, such as windows-1250."},
    {0}};

static const AttributeSchema brigade[] = {
    {"id", FORM_ID, false, "What roles and references call this brigade."},
    {"name", FORM_TEXT, false, "The name that is printed."},
    {"card", FORM_FLAG, false, "Whether the brigade gets a card that lists its units."},
    {"symbol", FORM_TEXT, false, "The symbol on its card."},
    {0}};

// clang-format off
#define DESCRIPTION                                                                                \
    {"name", FORM_TEXT, false, "The name that is printed; an empty one leaves a blank."},          \
    {"type", FORM_TEXT, false, "What kind of troops, such as infantry. It chooses the symbol."},   \
    {"symbol", FORM_TEXT, false, "The symbol, where the type does not choose the right one."},     \
    {"figures", FORM_COUNT, false, "How many figures one copy has."},                              \
    {"points", FORM_DECIMAL, false, "What one copy costs."},                                       \
    {"profile", FORM_TEXT, false, "The profiles whose statistics, weapons and notes it takes."},   \
    {"marks", FORM_TEXT, false, "The strengths to mark among the boxes: half, third, quarter."},   \
    {"layout", FORM_ID, false, "The layout of its card, if that is one of your own."}
// clang-format on

static const AttributeSchema unit[] = {
    {"id", FORM_ID, false, "What roles and references call this unit."},
    DESCRIPTION,
    {"copies", FORM_COUNT, false, "How many such units there are. Each is numbered."},
    {"card", FORM_FLAG, false, "Say no to leave out its card."},
    {"counter", FORM_FLAG, false, "Say no to leave out its counter."},
    {"label", FORM_TEXT, false, "A shorter name for its counter."},
    {"hex", FORM_TEXT, false, "The hex that it starts in, such as 0507."},
    {0}};

static const AttributeSchema profile[] = {
    {"id", FORM_ID, true, "What units and weapons call this profile."}, DESCRIPTION, {0}};

static const AttributeSchema statistic[] = {
    {"name", FORM_TEXT, true, "What is measured, such as Morale."},
    {"value", FORM_TEXT, false, "Its value. Leave it out for a blank to write in."},
    {0}};

static const AttributeSchema stat_line[] = {
    {"name", FORM_TEXT, false, "The name that is printed."},
    {"profile", FORM_TEXT, false, "The profiles whose name and statistics it takes."},
    {"count", FORM_COUNT, false, "How many of these the unit has."},
    {"group", FORM_TEXT, false, "The heading of the table that it stands in."},
    {0}};

static const AttributeSchema boxes[] = {
    {"label", FORM_TEXT, false, "What the boxes count, such as Damage."},
    {"count", FORM_COUNT, true, "How many boxes."},
    {0}};

const ElementSchema schema_forces[] = {
    {"side", "@top @secret", "brigade unit profile stat note",
     "One side's force: its brigades and units.", side},
    {"brigade", "@secret", "unit " TRAITS, "A group of units under one commander.", brigade},
    {"unit", "@secret", TRAITS, "A unit, which gets a card and a counter.", unit},
    {"profile", "@top", TRAITS, "Statistics, weapons and notes that several units share.", profile},
    {"stat", "@secret", "", "One statistic.", statistic},
    {"weapon", "@secret", "stat note", "A weapon and its statistics.", stat_line},
    {"model", "@secret", "stat note", "One kind of figure in a mixed unit, and its statistics.",
     stat_line},
    {"boxes", "@secret", "", "A row of boxes to cross off.", boxes},
    {0}};
