#include "generator/cli/editor/suggestions.h"

#include "generator/data/data.h"
#include "generator/layout/typesetter.h"
#include "generator/resolve/maps/map_reader.h"
#include "generator/resolve/placement.h"
#include "generator/resolve/symbol_sets.h"
#include "rules/model/measure.h"

#define TROOPS "side formation brigade commander unit"
#define SHOWN "section rule table modifiers sequence map sidebar side formation brigade"
#define PICTURES ".svg .png .jpg .jpeg"
#define SHEETS ".csv .tsv .xlsx .ods"
#define OPERATORS "and or not is in mod above below min max abs div_up left ratio has number says"

static StringList data_names(Arena *arena, const char *folder) {
    StringList names = {0};
    FOR_EACH_DATA_FILE (file, folder) {
        LIST_PUSH(arena, names, file->name);
    }
    return names;
}

static StringList themes(Arena *arena) {
    return data_names(arena, "themes");
}

static StringList languages(Arena *arena) {
    return data_names(arena, "words");
}

static StringList typefaces(Arena *arena) {
    StringList names = {0};
    for (const Typeface *typeface = bundled_typefaces; typeface->name; typeface++) {
        LIST_PUSH(arena, names, typeface->name);
    }
    return names;
}

static StringList parts(Arena *arena) {
    StringList names = {0};
    for (unsigned part = 1; part & PARTS_ALL; part <<= 1) {
        LIST_PUSH(arena, names, part_name((Part)part));
    }
    return names;
}

static StringList terrains(Arena *arena) {
    StringList names = {0};
    for (FeatureKind kind = 0; kind < FEATURE_KINDS; kind++) {
        if (feature_kinds[kind].extent == EXTENT_REGION && kind != FEATURE_AREA) {
            LIST_PUSH(arena, names, feature_kinds[kind].name);
        }
    }
    return names;
}

static StringList comparisons(Arena *arena) {
    StringList names = {0};
    LIST_PUSH(arena, names, "at least");
    LIST_PUSH(arena, names, "at most");
    return names;
}

/* The plain symbols, and the arms of every period. */
static StringList troop_types(Arena *arena) {
    StringList names = plain_symbol_names(arena);
    const StringList periods = period_names(arena);
    for (size_t i = 0; i < periods.count; i++) {
        const StringList arms = period_arm_names(arena, period_named(periods.items[i]));
        for (size_t k = 0; k < arms.count; k++) {
            LIST_PUSH(arena, names, arms.items[k]);
        }
    }
    return names;
}

const Suggestion suggestions[] = {
    {"draw deal shuffle", "deck from to", .ids = "deck"},
    {"set roll read lose draw deal shuffle if repeat choose result input value",
     "if to dice each reroll reroll-all explode cap nth figures cards test while until times "
     "value of",
     TAKES_EXPRESSION, OPERATORS, comparisons, "rule table value die deck"},
    {"odds chance mean", "given of per", TAKES_EXPRESSION, OPERATORS, comparisons, "table value"},
    {"roll read", "keep drop", .words = "highest lowest"},
    {NULL, "inputs", TAKES_INPUTS},
    {"odds", "rows columns panels", TAKES_INPUT_NAMES},
    {"input", "weapons", TAKES_INPUT_NAMES},
    {NULL, "result", TAKES_RESULTS},
    {NULL, "rule", .ids = "rule"},
    {NULL, "modifiers", .ids = "modifiers"},
    {"roll lose", "by from", .ids = "muster"},
    {"input muster", "units", TAKES_SEVERAL, "all commanders", .ids = TROOPS " profile"},
    {"labels role", "units commands", TAKES_SEVERAL, .ids = TROOPS},
    {"troops", "of", .ids = TROOPS},
    {"show", "ref", .ids = SHOWN},
    {"ref", "to", .ids = SHOWN " unit commander picture figure scenario"},
    {"map", "key", .ids = "table"},
    {NULL, "for", TAKES_SEVERAL, "gm", .ids = "role"},
    {NULL, "in", TAKES_SEVERAL, STANDARD_PLACES, .ids = "document"},
    {NULL, "without", TAKES_SEVERAL, .more_words = parts},
    {NULL, "side", .ids = "side"},
    {NULL, "entry", .ids = "entry"},
    {NULL, "profile", TAKES_SEVERAL, .ids = "profile"},
    {NULL, "layout back-layout", .ids = "layout"},
    {NULL, "symbol back-symbol", .more_words = plain_symbol_names, .endings = PICTURES},
    {NULL, "type", .words = "infantry cavalry artillery", troop_types},
    {NULL, "period", .more_words = period_names},
    {NULL, "language", .more_words = languages},
    {NULL, "facing heading",
     .words = "north north-east east south-east south south-west west north-west"},
    {"terrain", "kind", .more_words = terrains},
    {"cards deck", "size", .words = "poker bridge tarot mini mini-us mini-euro index a6 a7"},
    {"document book", "size", .words = "a4 a5 letter half-letter half"},
    {"style theme", "theme from", .more_words = themes, .endings = ".xml"},
    {"fonts", "prose headings tables", .more_words = typefaces},
    {"use scenario", "file", .endings = ".xml"},
    {"section", "file", .endings = ".md"},
    {"font", "file", .endings = ".ttf .otf"},
    {NULL, "file", .endings = PICTURES},
    {"side", "source", .endings = SHEETS " .ros .rosz .json"},
    {"table deck", "source", .endings = SHEETS},
    {0}};

const Suggestion *suggestion_for(const char *element, const char *attribute) {
    const Suggestion *row = suggestions;
    while (row->attributes && !(text_lists(row->attributes, attribute) &&
                                (!row->elements || text_lists(row->elements, element)))) {
        row++;
    }
    return row;
}

static void add_new(Arena *arena, StringList *words, StringList more) {
    for (size_t i = 0; i < more.count; i++) {
        size_t at = 0;
        while (at < words->count && !text_equal(words->items[at], more.items[i])) {
            at++;
        }
        if (at == words->count) {
            LIST_PUSH(arena, *words, more.items[i]);
        }
    }
}

StringList suggested_words(Arena *arena, const AttributeSchema *attribute,
                           const Suggestion *suggestion) {
    const char *own = attribute->form == FORM_FLAG ? "yes no" : attribute->choices;
    StringList words = text_split(arena, own ? own : "");
    for (size_t i = 0; attribute->form == FORM_COLOUR && colour_name(i); i++) {
        LIST_PUSH(arena, words, colour_name(i));
    }
    add_new(arena, &words, text_split(arena, suggestion->words ? suggestion->words : ""));
    if (suggestion->more_words) {
        add_new(arena, &words, suggestion->more_words(arena));
    }
    return words;
}
