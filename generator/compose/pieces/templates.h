/* Tracks, and things at true size: rulers, arcs, rings and pieces. */
#ifndef GENERATOR_COMPOSE_PIECES_TEMPLATES_H
#define GENERATOR_COMPOSE_PIECES_TEMPLATES_H

#include "generator/compose/pieces/card.h"

#define TEMPLATE_ELEMENTS "ruler arc rings piece"
#define OUTLINE 0.6 /* a template's drawing has this much room round its true size */

void template_check(const Resolver *resolver, const Node *node);
NEVER_NULL const Drawing *template_drawing(Workshop *workshop, const Node *node, int64_t copy);

/* Its title, or else what it is. */
Text template_name(const Resolver *resolver, const Node *node);

void track_check(const Resolver *resolver, const Node *track);

/* In as many parts as it takes to fit `page`. Each space holds a counter of that size. */
Faces track_drawings(Workshop *workshop, const Node *node, double counter, Size page);

/* Fills `box` with a pattern of a <piece>, and outlines it. */
void pattern_draw(Workshop *workshop, Drawing *drawing, const char *pattern, Box box,
                  const Livery *livery);

/* The colour of what the pattern shows. */
Colour pattern_colour(const char *pattern);

#endif
