/* What one document is made with. Each has its own, on one thread. */
#ifndef GENERATOR_COMPOSE_COMPOSER_H
#define GENERATOR_COMPOSE_COMPOSER_H

#include "generator/compose/audience.h"
#include "generator/compose/theme.h"

typedef struct Solver Solver;

/* How far the setting of a document's prose has got. */
typedef struct {
    unsigned parts;        /* those that the document has: see placement.h */
    double width, measure; /* of the page inside its margins, and of a column */
    bool book;             /* level 1 is a chapter, and references give their pages */
    bool rulings_apart;    /* rulings are left for a part of their own */
    int level;             /* of the heading in force; 0 under none */
    size_t nesting;        /* of <show>s */
    size_t shown;          /* how much <show> has printed */
    /* What follows the rule being set; and the same, if it is a chart that the rule has printed. */
    const Node *chart_offered, *chart_taken;
    LIST(const Block *) headings;
    size_t unnamed; /* how many of them have needed an anchor made up */
    Elements cited; /* what references have given the page of */
    Hash absent;    /* those of them that turned out not to be in the document */
} Outline;

struct Composer {
    const Kit *kit;
    Arena *arena; /* lasts until the document has been written */
    Diagnostics *diagnostics;
    Typesetter *typesetter;
    Solver *solver;
    Audience audience;
    Theme theme;          /* with the audience's accent colour */
    const char *document; /* "reference", "brief", "cards"…: what `in` names */
    const char *title;    /* the document's name in print, for its foot */

    Hash anchors;  /* by node */
    Hash pictures; /* by path */
    Hash views;    /* what the views have made once */
    Outline outline;
};

/* Everything in it is freed with `arena`. */
NEVER_NULL Composer *composer_new(Arena *arena, const Kit *kit, Audience audience,
                                  const char *document, Diagnostics *diagnostics);

/* Ask this of every node before printing anything of it. */
bool composer_sees(const Composer *composer, const Node *node);

/* Whether a piece to cut out belongs in this audience's file: a public one in the common file, a
 * secret one in that of each role that sees it, and in the game master's only if no role does. */
bool composer_issues(const Composer *composer, const Node *node);

/* Call this before naming or showing `target` (a rule, table, deck, unit…) from somewhere else.
 * If the reader may not see it, that is an error at `place`, and the answer is false. */
bool composer_may_refer(Composer *composer, const Node *target, Span place);

/* The element whose id is in an attribute of `node`; NULL after an error if there is none, or if
 * the reader may not see it. */
const Node *composer_refer(Composer *composer, const Node *node, const char *attribute);

/* The name by which links reach `node`. A block that prints it sets its `anchor` to
 * composer_claim_anchor, which is NULL if the document has printed it before. */
NEVER_NULL const char *composer_anchor(Composer *composer, const Node *node);
const char *composer_claim_anchor(Composer *composer, const Node *node);
void composer_release_anchor(Composer *composer, const Node *node);
bool composer_has_printed(const Composer *composer, const Node *node);

/* The picture that a node's `file` names, read once; NULL after an error. */
const Image *composer_picture(Composer *composer, const Node *node);

/* "All players", "Game master only" or "French only". */
NEVER_NULL const char *composer_readers(const Composer *composer);

/* For a running head or foot: `string`, or as much of it as fits `width` with an ellipsis. */
NEVER_NULL const char *composer_shorten(const Composer *composer, Arena *arena, Style style,
                                        const char *string, double width);

/* The line that every page carries: game, revision, document, readers, page. It is FOOT_HEIGHT
 * tall; place it, or turn it along an edge. `last` is 0 if the page count is not known. */
#define FOOT_HEIGHT 9.0
NEVER_NULL Drawing *composer_foot(Composer *composer, Arena *arena, double width, size_t number,
                                  size_t last);

/* The first of `node` and its later siblings that the reader may see, or NULL. */
const Node *composer_seek(const Composer *composer, const Node *node);

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared
#define FOR_EACH_VISIBLE(child, composer, node)                                                    \
    for (const Node *child = composer_seek(composer, (node)->first); child;                        \
         (child) = composer_seek(composer, (child)->next))
// NOLINTEND(bugprone-macro-parentheses)

#endif
