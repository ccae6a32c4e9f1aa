#include "rules/model/named_value.h"

#include <string.h>

#include "rules/model/amount.h"
#include "rules/model/listing.h"
#include "rules/model/scenario.h"

void named_value_read(Arena *arena, Scenario *scenario, NamedValue *value,
                      Diagnostics *diagnostics) {
    Cell *cell = &value->cell;
    *cell = amount_read(arena, scenario, node_content(arena, value->node));
    if (*cell->text.string == '\0') {
        report_error(diagnostics, node_span(value->node), "the value '%s' is empty", value->id);
        report_hint(diagnostics,
                    "write <value id=\"%s\">4+</value>; to print it again, <value of=\"%s\"/>",
                    value->id, value->id);
        value->broken = true;
    }
    if (cell->kind == CELL_TEXT) {
        cell->kind = CELL_VALUE;
        cell->value = words_declare(arena, &scenario->words, cell->text.string);
    }
}

/* "4+" and "5" give "5+"; "+1" and "2" give "+2". */
static const char *in_place_of(Arena *arena, const char *old, const char *given) {
    const size_t length = amount_number_length(old);
    if (length == 0 || integer_length(given) != strlen(given)) {
        return given;
    }
    const bool signs = !text_is_digit(*old) && text_is_digit(*given) && *given != '0';
    return arena_printf(arena, "%s%s%s", signs ? "+" : "", given, old + length);
}

static Node *find_value(Node *root, const char *id, Nearest *nearest) {
    Node *found = NULL;
    for (Node *node = root; node;) {
        const char *const own = node_is(node, "value") ? node_string(node, "id", NULL) : NULL;
        if (own) {
            nearest_offer(nearest, own);
            found = text_equal(own, id) || (!found && text_equal_folded(own, id)) ? node : found;
        }
        Node *next = node->first;
        for (; !next && node != root; node = node->parent) {
            next = node->next;
        }
        node = next;
    }
    return found;
}

bool named_value_set(Arena *arena, Node *root, Text assignment, Diagnostics *diagnostics) {
    const Span whole = assignment.span;
    const size_t length = strcspn(assignment.string, "=");
    if (!assignment.string[length] || text_is_blank(assignment.string + length + 1)) {
        report_error(diagnostics, whole, "expected name=value, but found '%s'", assignment.string);
        return false;
    }
    Text id = text_cut(arena, &assignment, 0, length);
    id.string = text_squeeze(arena, id.string);
    Text given = text_cut(arena, &assignment, 1, strlen(assignment.string + 1));
    Nearest nearest = {.typed = id.string};
    Node *value = find_value(root, id.string, &nearest);
    if (!value) {
        report_error(diagnostics, id.span, "there is no value called '%s'", id.string);
        report_spelling(diagnostics, nearest.best);
        if (!nearest.best) {
            report_hint(diagnostics, "only what the file declares as <value id=\"%s\"> can be set",
                        id.string);
        }
        return false;
    }
    given.string = in_place_of(arena, text_squeeze(arena, node_content(arena, value).string),
                               text_squeeze(arena, given.string));
    value->first = value->last = NULL;
    value->overridden = true;
    node_add_text(arena, value, given);
    return true;
}
