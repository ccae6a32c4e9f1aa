#include "generator/document/roster_rows.h"

#include "rules/base/text.h"

static bool has_column(StringList columns, const RosterStat *stat) {
    for (size_t i = 0; i < columns.count && !stat->apart; i++) {
        if (text_equal_folded(columns.items[i], stat->name.string)) {
            return true;
        }
    }
    return false;
}

Inlines roster_stats_line(Arena *arena, RosterStats stats, StringList columns) {
    const Emphasis name = {STYLE_DETAIL_NAME};
    Inlines line = {.arena = arena};
    for (size_t i = 0; i < stats.count; i++) {
        const RosterStat *stat = &stats.items[i];
        if (!has_column(columns, stat)) {
            inlines_add_string(&line, name, line.list.count > 0 ? BETWEEN_DETAILS : "");
            inlines_append(&line, stat->tags);
            inlines_add_text(&line, name, stat->name);
            inlines_add_string(&line, name, NO_BREAK_SPACE);
            inlines_add(&line, (Inline){stat->value.kind, {STYLE_DETAIL}, stat->value.text});
        }
    }
    return line;
}

void roster_add_line(Inlines *details, Inlines line) {
    if (line.list.count > 0 && details->list.count > 0) {
        inlines_add(details, (Inline){INLINE_BREAK, {STYLE_DETAIL}});
    }
    inlines_append(details, line);
}
