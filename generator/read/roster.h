/* Army lists as BattleScribe and New Recruit save them. */
#ifndef GENERATOR_READ_ROSTER_H
#define GENERATOR_READ_ROSTER_H

#include "generator/read/archive.h"

enum {
    ROSTER_MOST_ELEMENTS = 200000 /* the largest armies have some thousands */
};

/* A roster in JSON, as the tree that its XML would give. NULL after a message. */
Node *roster_parse_json(Files *files, const char *path, Bytes contents);

/* The tree of the first .ros file in a zip, or else of the one called
 * `fallback`. Further rosters are named in warnings. NULL after a message. */
Node *roster_unzip(Files *files, const char *path, Archive *archive, const char *fallback);

/* Gives `scenario` its title, a <side>, and a <section> of the rules that its cards only name. */
void roster_read(Files *files, const Node *root, Node *scenario);

/* The same from a file of any of those kinds, or says why not. False, in silence, if the file is to
 * be read as a spreadsheet. A chart may well start with "<3", hence `text_is_csv`. The result may
 * point into `contents`. */
bool roster_file_read(Files *files, const char *path, Bytes contents, bool text_is_csv,
                      Node *scenario);

/* Gives `side` the units and notes of the roster that is its source, and the scenario round it the
 * roster's special rules. False as above. */
bool roster_fill_side(Files *files, const char *path, Bytes contents, Node *side);

#endif
