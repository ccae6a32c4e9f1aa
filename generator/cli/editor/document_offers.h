/* The documents of a scenario or a book as the editor's menus have them: see web/pages/offers.ts.
 */
#ifndef GENERATOR_CLI_EDITOR_DOCUMENT_OFFERS_H
#define GENERATOR_CLI_EDITOR_DOCUMENT_OFFERS_H

#include "generator/cli/load.h"

extern const Command documents_command;

typedef struct {
    const Document *document;
    const char *name;     /* with the folder of a book's scenario */
    const char *audience; /* "players", "gm", or a role's id with that folder */
    const char *scenario; /* the title of a book's scenario; or NULL */
} Offer;

typedef LIST(Offer) Offers;

Offers offers_list(Arena *arena, const PressResult *result);

/* Whether `reader`, which is spelled as an audience is, gets it. */
bool offer_reaches(const Offer *offer, const char *reader);

/* The members `documents`, `roles` and `themes`, with no braces round them. */
void offers_add_json(Buffer *out, const PressResult *result);

#endif
