/* The elements that bring other files in. */
#include "rules/model/schema.h"

static const AttributeSchema use_attributes[] = {
    {"file", FORM_TEXT, true,
     "The scenario file to take in: beside this one, or one of the bundled ones."},
    {0},
};

const ElementSchema schema_files[] = {
    {"use", "@top @secret @placed", "",
     "Takes in the rules, tables, dice, decks, profiles and prose of another file. Give something "
     "of your own the same id to replace one of them.",
     use_attributes},
    {0},
};
