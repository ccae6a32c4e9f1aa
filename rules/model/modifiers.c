#include "rules/model/modifiers.h"

#include <inttypes.h>
#include <string.h>

#include "rules/model/listing.h"

enum {
    MOST_MODIFIERS = 500,
    MOST_SPAN = 10000 /* the sum of all that a list can add or take away */
};

static bool same_group(const Modifier *a, const Modifier *b) {
    return a == b || (a->group && text_equal_folded(a->group, b->group));
}

static int64_t held(const ModifierList *list, int64_t sum) {
    if (sum < list->least) {
        return list->least;
    }
    return sum > list->most ? list->most : sum;
}

static size_t find_index(const ModifierList *list, const char *id) {
    size_t found = list->all.count;
    for (size_t i = 0; i < list->all.count; i++) {
        const char *const own = list->all.items[i]->id;
        if (text_equal(own, id) || (found == list->all.count && text_equal_folded(own, id))) {
            found = i;
        }
    }
    return found;
}

static bool opens_group(const ModifierList *list, size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (same_group(list->all.items[i], list->all.items[index])) {
            return false;
        }
    }
    return true;
}

/* Marks in `after` what one modifier can make of each sum in `before`. */
static void add_to_sums(const Modifier *modifier, const bool *before, bool *after, int64_t width) {
    for (int64_t sum = 0; sum < width && modifier->add != 0; sum++) {
        for (int64_t times = 1; before[sum] && times <= modifier->times; times++) {
            after[sum + times * modifier->add] = true;
        }
    }
}

/* No sum is further than `span` from 0. */
static void find_totals(Arena *arena, ModifierList *list, int64_t span) {
    const int64_t width = 2 * span + 1;
    bool *reached = ARENA_ARRAY(arena, bool, (size_t)width);
    bool *before = ARENA_ARRAY(arena, bool, (size_t)width);
    reached[span] = true;
    for (size_t i = 0; i < list->all.count; i++) {
        if (!opens_group(list, i)) {
            continue;
        }
        memcpy(before, reached, (size_t)width);
        for (size_t j = i; j < list->all.count; j++) {
            if (same_group(list->all.items[i], list->all.items[j])) {
                add_to_sums(list->all.items[j], before, reached, width);
            }
        }
    }
    for (int64_t sum = -span; sum <= span;) {
        const int64_t first = held(list, sum);
        int64_t last = first;
        if (!reached[sum++ + span]) {
            continue;
        }
        for (; sum <= span && held(list, sum) - last <= 1; sum++) {
            last = reached[sum + span] ? held(list, sum) : last;
        }
        value_set_add(arena, &list->totals, value_number(first), (uint64_t)(last - first) + 1);
    }
    value_set_seal(arena, &list->totals, &(Value){0});
}

/* Returns how far it can move the sum, or 0 after a fault. */
static int64_t add_modifier(Arena *arena, ModifierList *list, const Node *node, int64_t room,
                            Diagnostics *diagnostics) {
    const Modifier modifier = {node, node_string(node, "id", ""), node_string(node, "group", NULL),
                               node_integer(node, "add", 0), node_integer(node, "times", 1)};
    const size_t twin = find_index(list, modifier.id);
    if (twin < list->all.count && text_equal(list->all.items[twin]->id, modifier.id)) {
        report_error(diagnostics, node_value(node, "id").span,
                     "this list already has a modifier called '%s'", modifier.id);
    } else if (modifier.times < 1) {
        report_error(diagnostics, node_value(node, "times").span, "'times' must be 1 or more");
    } else if (list->all.count == MOST_MODIFIERS || modifier.times > MOST_SPAN ||
               modifier.add > room / modifier.times || modifier.add < -room / modifier.times) {
        report_error(diagnostics, node_span(list->node),
                     "a list may hold %d modifiers, whose sizes add up to %d", MOST_MODIFIERS,
                     MOST_SPAN);
    } else {
        LIST_PUSH(arena, list->all, arena_copy(arena, &modifier, sizeof modifier));
        return imaxabs(modifier.add) * modifier.times;
    }
    return 0;
}

ModifierList *modifiers_read(Arena *arena, const Node *node, Diagnostics *diagnostics) {
    ModifierList *list = ARENA_NEW(arena, ModifierList);
    *list = (ModifierList){node, node_string(node, "id", ""), node_string(node, "title", NULL),
                           node_integer(node, "least", INT64_MIN),
                           node_integer(node, "most", INT64_MAX)};
    const size_t errors = diagnostics->errors;
    int64_t span = 0;
    FOR_EACH_NAMED (child, node, "modifier") {
        span += add_modifier(arena, list, child, MOST_SPAN - span, diagnostics);
    }
    if (!node_child(node, "modifier")) {
        report_error(diagnostics, node_span(node), "a list of modifiers needs at least one");
        report_hint(diagnostics, "as in <modifier id=\"close\" add=\"+1\">Close range</modifier>");
    }
    if (list->least > list->most) {
        report_error(diagnostics, node_value(node, "least").span,
                     "'least' is above 'most', so no total is possible");
        list->least = list->most;
    }
    find_totals(arena, list, span);
    list->broken = diagnostics->errors != errors;
    return list;
}

static void refuse_name(Arena *arena, const ModifierList *list, Text name,
                        Diagnostics *diagnostics) {
    report_error(diagnostics, name.span, "the list '%s' has no modifier called '%s'", list->id,
                 name.string);
    Nearest nearest = {.typed = name.string};
    Buffer all = {.arena = arena};
    for (size_t i = 0; i < list->all.count; i++) {
        nearest_offer(&nearest, list->all.items[i]->id);
        buffer_printf(&all, "%s%s", i > 0 ? ", " : "", list->all.items[i]->id);
    }
    report_spelling(diagnostics, nearest.best);
    if (!nearest.best) {
        report_hint(diagnostics, "it has %s", buffer_text(&all));
    }
}

static bool may_join(Modifiers picked, const Modifier *modifier, Span span,
                     Diagnostics *diagnostics) {
    int64_t times = 1;
    for (size_t i = 0; i < picked.count; i++) {
        const Modifier *other = picked.items[i];
        times += other == modifier;
        if (other != modifier && same_group(other, modifier)) {
            report_error(diagnostics, span, "'%s' and '%s' cannot both apply", other->id,
                         modifier->id);
            report_hint(diagnostics, "they are both of the group '%s'", modifier->group);
            return false;
        }
    }
    if (times > modifier->times && modifier->times == 1) {
        report_error(diagnostics, span, "'%s' can apply only once", modifier->id);
        report_hint(diagnostics, "to allow more, give the <modifier> times=\"2\"");
    } else if (times > modifier->times) {
        report_error(diagnostics, span, "'%s' can apply at most %" PRId64 " times", modifier->id,
                     modifier->times);
    }
    return times <= modifier->times;
}

static size_t joint_length(const char *text) {
    size_t length = space_length(text);
    while (text[length] == '+') {
        length += 1 + space_length(text + length + 1);
    }
    return length;
}

/* Reads any `2*` before a name. */
static int64_t take_times(Arena *arena, Text *text) {
    const size_t digits = strspn(text->string, "0123456789");
    const size_t star = digits + space_length(text->string + digits);
    int64_t times = 1;
    if (digits > 0 && text->string[star] == '*' &&
        text_to_integer(arena_copy(arena, text->string, digits), &times)) {
        text_cut(arena, text, star + 1 + space_length(text->string + star + 1), 0);
    }
    return times;
}

bool modifiers_pick(Arena *arena, const ModifierList *list, Text text, Modifiers *picked,
                    int64_t *total, Diagnostics *diagnostics) {
    *picked = (Modifiers){0};
    int64_t sum = 0;
    for (text_cut(arena, &text, joint_length(text.string), 0); *text.string;
         text_cut(arena, &text, joint_length(text.string), 0)) {
        const int64_t times = take_times(arena, &text);
        const Text name = text_cut(arena, &text, 0, strcspn(text.string, "+ \t\n"));
        const size_t index = find_index(list, name.string);
        if (index == list->all.count && text_equal_folded(name.string, "none")) {
            continue;
        }
        if (index == list->all.count) {
            refuse_name(arena, list, name, diagnostics);
            return false;
        }
        for (int64_t i = 0; i < times; i++) {
            if (!may_join(*picked, list->all.items[index], name.span, diagnostics)) {
                return false;
            }
            LIST_PUSH(arena, *picked, list->all.items[index]);
            sum += list->all.items[index]->add;
        }
    }
    *total = held(list, sum);
    return true;
}
