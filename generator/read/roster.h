/* Army lists as BattleScribe and New Recruit save them. */
#ifndef GENERATOR_READ_ROSTER_H
#define GENERATOR_READ_ROSTER_H

#include "generator/read/files.h"

/* Gives `scenario` its title, a <side>, and a <section> of the rules that its cards only name. */
void roster_read(Files *files, const Node *root, Node *scenario);

#endif
