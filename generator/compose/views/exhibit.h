/* One view in the making: its type, its title, and the line that says what it assumes. */
#ifndef GENERATOR_COMPOSE_VIEWS_EXHIBIT_H
#define GENERATOR_COMPOSE_VIEWS_EXHIBIT_H

#include "generator/compose/views/sweep.h"
#include "generator/resolve/rules/marked_text.h"
#include "generator/resolve/rules/printed_names.h"

typedef struct {
    Style title, head, cell, note;
    double width;   /* the narrowest column that it is made for */
    double padding; /* above and below a cell's text */
    bool compact;   /* for a card */
} Look;

Look look_of_sheet(const Theme *theme);
Look look_of_card(Style style);

typedef struct {
    Resolver *resolver;
    const Question *question;
    Look look;
    const char *subject; /* what it shows: the title, unless the author gives one */
    StringList notes;    /* how to read it */
    const char *unit;    /* what its figures are, if on a card nothing else would say; or NULL */
} Exhibit;

/* Marked text that was put together from the exhibit's rule. */
Rich exhibit_text(const Exhibit *exhibit, Style style, const char *marked);

void exhibit_note(Exhibit *exhibit, const char *note);

/* Makes the phrase `id` its subject, after the name of what the rule counts, if that has one. */
void exhibit_of_numbers(Exhibit *exhibit, const char *id);

/* "Success or Halted", "3 or more". */
NEVER_NULL const char *exhibit_target(const Exhibit *exhibit);

/* `body` under its title and above its notes; NULL if it is NULL. */
Block *exhibit_frame(const Exhibit *exhibit, const Sweep *sweep, Block *body);

/* A view that is no more than a line of marked text, with its title and notes run in. */
NEVER_NULL Block *exhibit_line(const Exhibit *exhibit, const Sweep *sweep, const char *line);

/* The line above one picture of several: its heading, then `more`. NULL if both are empty. */
Block *exhibit_panel_heading(const Exhibit *exhibit, const char *heading, const char *more);

/* An empty table of the exhibit's measure, and a cell of marked text in it. */
NEVER_NULL Block *exhibit_table(const Exhibit *exhibit);
NEVER_NULL TableCell *exhibit_cell(const Exhibit *exhibit, Block *table, Style style,
                                   const char *marked, Align align);

/* Shades a cell for a `share` from 0 to 1, lightly enough to read. */
void exhibit_shade(const Exhibit *exhibit, TableCell *cell, double share);

#endif
