/* How much of a card a unit fills, in lines of small print. */
#include <string.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"

const CardRoom usual_card_room = {NULL, 22, 47}, large_card_room = {"a6", 38, 82};

static size_t lines_for(const CardRoom *size, size_t letters) {
    return (letters + size->letters - 1) / size->letters;
}

double roster_prose_lines(const CardRoom *size, size_t letters) {
    return (double)lines_for(size, letters) + 0.2;
}

static size_t length_of(const Node *node, const char *attribute) {
    return strlen(node_string(node, attribute, ""));
}

static size_t statistics_width(const Node *owner) {
    size_t letters = 0;
    FOR_EACH_NAMED (stat, owner, "stat") {
        const size_t name = length_of(stat, "name");
        const size_t value = length_of(stat, "value");
        letters += (name > value ? name : value) + 2;
    }
    return letters;
}

static size_t note_length(const Node *note) {
    return length_of(note, "title") + strlen(note->first->text.string);
}

/* A row of a table, with its remarks under it. */
static double row_lines(const CardRoom *size, const Node *row) {
    size_t remarks = 0;
    FOR_EACH_NAMED (note, row, "note") {
        remarks += note_length(note);
    }
    return (double)(lines_for(size, length_of(row, "name") + statistics_width(row)) +
                    lines_for(size, remarks)) +
           0.1;
}

/* The boxes to cross off, past a few that stand beside their label. Many are drawn small. */
static double box_lines(const CardRoom *size, size_t figures) {
    const size_t rows = lines_for(size, figures * 9 / 2);
    return figures <= 5 ? 0 : 1.5 * (double)(rows < 5 ? rows : 5);
}

double roster_card_lines(const CardRoom *size, const Node *unit) {
    /* A unit's own name and statistics are in large type. */
    double lines = 3.2 * (double)lines_for(size, statistics_width(unit) * 6 / 5);
    lines += length_of(unit, "name") * 5 / 2 > size->letters ? 1.2 : 0;
    lines += box_lines(size, (size_t)node_integer(unit, "figures", 0));
    const char *group = NULL;
    FOR_EACH_CHILD (child, unit) {
        if (node_is(child, "note")) {
            lines += roster_prose_lines(size, note_length(child));
        } else if (!node_is(child, "stat")) {
            lines += row_lines(size, child) +
                     (text_equal(group, node_string(child, "group", "")) ? 0 : 1.2);
            group = node_string(child, "group", "");
        }
    }
    return lines;
}
