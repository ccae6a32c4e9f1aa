/* Army lists as BattleScribe and New Recruit save them. */
#ifndef GENERATOR_READ_ROSTER_H
#define GENERATOR_READ_ROSTER_H

#include "generator/read/archive.h"

enum {
    ROSTER_MOST_ELEMENTS = 200000 /* the largest armies have some thousands */
};

/* A roster in JSON, as the tree that its XML would give. NULL after a message. */
Node *roster_parse_json(Files *files, Bytes contents);

/* The tree of the first .ros file in a zip, or else of the one called
 * `fallback`. Further rosters are named in warnings. NULL after a message. */
Node *roster_unzip(Files *files, Archive *archive, const char *fallback);

/* Gives `scenario` its title, a <side>, and a <section> of the rules that its cards only name. */
void roster_read(Files *files, const Node *root, Node *scenario);

#endif
