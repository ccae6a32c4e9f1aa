/* The part of SVG in which the symbols are drawn. The viewBox starts at 0 0. Each child of <svg> is
 * a coat: a <path>, <circle> or <rect>, or a <g> of those, which are painted as one outline. It has
 * a `fill`, or else a `stroke` and a `stroke-width`: "black" for ink, "white" for paper. Lines have
 * round ends and joins. A path has the commands of path_parse, so no arcs. */
#ifndef GENERATOR_RESOLVE_SYMBOL_SVG_H
#define GENERATOR_RESOLVE_SYMBOL_SVG_H

#include "generator/document/symbol.h"
#include "rules/model/node.h"

/* Gives `symbol` its size and coats. False if a shape or a colour is not one of those above. */
bool symbol_read_svg(Arena *arena, const Node *svg, Symbol *symbol);

#endif
