/* Decimals, lengths and colours as an author writes them. */
#ifndef RULES_MODEL_MEASURE_H
#define RULES_MODEL_MEASURE_H

#include "rules/model/node.h"

/* Each is false unless the whole of `text` has that form. */
bool decimal_parse(const char *text, double *number);
bool length_parse(const char *text, double *points);
bool colour_parse(const char *text, uint32_t *rgb);

/* The colours that have a name, one by one; NULL after the last. */
const char *colour_name(size_t index);

double node_decimal(const Node *node, const char *name, double fallback);
double node_length(const Node *node, const char *name, double fallback_points);
uint32_t node_colour(const Node *node, const char *name, uint32_t fallback_rgb);

#endif
