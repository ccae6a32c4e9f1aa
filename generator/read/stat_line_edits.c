/* Each way to write the line is tried on the reader, and the first that it reads rightly wins. */
#include "generator/read/stat_line_edits.h"

#include <string.h>

#include "rules/base/buffer.h"
#include "rules/base/text.h"

typedef struct {
    const char *text;
    TypedStats stats;
    size_t errors, warnings;
} Line;

static Line line_read(Arena *arena, const char *text, StatNames names) {
    Diagnostics trial = {.arena = arena};
    const Text line = source_text(arena, "", text);
    const TypedStats stats = text_is_blank(text)
                                 ? (TypedStats){0}
                                 : stat_line_read(arena, line, names, &(bool){false}, &trial);
    return (Line){text, stats, trial.errors, trial.warnings};
}

static const TypedStat *stat_named(TypedStats stats, const TypedStat *like) {
    for (size_t i = 0; i < stats.count; i++) {
        if (text_equal_folded(stats.items[i].name.string, like->name.string)) {
            return &stats.items[i];
        }
    }
    return NULL;
}

static const char *value_of(const TypedStat *stat) {
    return stat->value.string ? stat->value.string : "";
}

static bool is_bare(const TypedStat *stat) {
    return stat->value.string && stat->name.span.offset == stat->value.span.offset;
}

/* A line with no figure or colon would be taken for names, on a formation or in a table. */
static bool reads_as(Arena *arena, const char *text, StatNames names, TypedStats wanted) {
    const Line line = line_read(arena, text, names);
    bool is_same = line.errors + line.warnings == 0 && line.stats.count == wanted.count &&
                   !stat_line_is_names(text);
    for (size_t i = 0; i < wanted.count && is_same; i++) {
        const TypedStat *found = stat_named(line.stats, &wanted.items[i]);
        is_same = found && text_equal(value_of(found), value_of(&wanted.items[i]));
    }
    return is_same;
}

static void add_named(Buffer *out, const TypedStat *stat, const char *gap, const char *joint) {
    buffer_printf(out, "%s%s%s%s", out->length > 0 ? gap : "", stat->name.string,
                  stat->value.string ? joint : "", value_of(stat));
}

static size_t start_of(const TypedStat *stat) {
    const size_t name = stat->name.span.offset;
    return stat->value.string && stat->value.span.offset < name ? stat->value.span.offset : name;
}

static size_t end_of(const TypedStat *stat) {
    const size_t name = (size_t)stat->name.span.offset + stat->name.span.length;
    const size_t value = (size_t)stat->value.span.offset + stat->value.span.length;
    return value > name ? value : name;
}

static void add_part(Buffer *out, const Line *line, size_t start, size_t end) {
    buffer_add(out, line->text + start, end > start ? end - start : 0);
}

/* `line` with the wanted values in place of its own, and then those that it lacks. */
static const char *in_place(Arena *arena, const Line *line, TypedStats wanted, const char *joint) {
    Buffer out = {.arena = arena};
    size_t done = 0;
    for (size_t i = 0; i < line->stats.count; i++) {
        const TypedStat *old = &line->stats.items[i];
        const TypedStat *stat = stat_named(wanted, old);
        const size_t from = out.length > 0 ? done : start_of(old);
        done = end_of(old);
        if (stat && old->value.string) {
            add_part(&out, line, from, old->value.span.offset);
            buffer_add_string(&out, value_of(stat));
            add_part(&out, line, (size_t)old->value.span.offset + old->value.span.length, done);
        } else if (stat) {
            add_part(&out, line, from, done);
            buffer_printf(&out, "%s%s", stat->value.string ? joint : "", value_of(stat));
        }
    }
    for (size_t i = 0; i < wanted.count; i++) {
        if (!stat_named(line->stats, &wanted.items[i])) {
            add_named(&out, &wanted.items[i], strchr(line->text, ';') ? "; " : ", ", joint);
        }
    }
    return buffer_text(&out);
}

/* Those that are bare in `line`, which may be NULL, stay so. */
static const char *afresh(Arena *arena, const Line *line, TypedStats wanted, const char *gap,
                          const char *joint) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < wanted.count; i++) {
        const TypedStat *old = line ? stat_named(line->stats, &wanted.items[i]) : NULL;
        if (old && is_bare(old)) {
            buffer_printf(&out, "%s%s", i > 0 ? gap : "", value_of(&wanted.items[i]));
        } else {
            add_named(&out, &wanted.items[i], gap, joint);
        }
    }
    return buffer_text(&out);
}

static TypedStats wanted_stats(Arena *arena, const Line *line, TypedStats changes,
                               TypedStats *left_out) {
    TypedStats wanted = {0};
    for (size_t i = 0; i < line->stats.count + changes.count; i++) {
        const bool is_old = i < line->stats.count;
        TypedStat stat = is_old ? line->stats.items[i] : changes.items[i - line->stats.count];
        const TypedStat *change = stat_named(changes, &stat);
        if ((change && !change->value.string) || (!is_old && stat_named(line->stats, &stat))) {
            continue;
        }
        stat.value = change ? PLAIN(text_squeeze(arena, change->value.string)) : stat.value;
        const TypedStats alone = {&stat, 1, 1};
        const bool fits =
            !change || reads_as(arena, afresh(arena, NULL, alone, "", ": "), (StatNames){0}, alone);
        TypedStats *list = fits ? &wanted : left_out;
        LIST_PUSH(arena, *list, stat);
    }
    return wanted;
}

const char *stat_line_edit(Arena *arena, StatLineEdit edit, TypedStats *left_out) {
    const Line line = line_read(arena, edit.line, edit.names);
    if (line.errors > 0) {
        return NULL;
    }
    const Line like = line_read(arena, edit.like, edit.names);
    const TypedStats wanted = wanted_stats(arena, &line, edit.changes, left_out);
    const bool follows =
        wanted.count > line.stats.count && like.stats.count > 0 &&
        (line.stats.count == 0 || (is_bare(like.stats.items) && !is_bare(line.stats.items)));
    const char *const joint =
        strchr(line.stats.count > 0 ? line.text : like.text, ':') ? ": " : " ";
    const char *const ways[] = {in_place(arena, follows ? &like : &line, wanted, joint),
                                in_place(arena, &line, wanted, joint),
                                in_place(arena, &line, wanted, ": "),
                                afresh(arena, &line, wanted, "; ", " "),
                                afresh(arena, NULL, wanted, ", ", " "),
                                afresh(arena, NULL, wanted, ", ", ": "),
                                afresh(arena, NULL, wanted, "; ", ": ")};
    StatNames names = {0};
    for (size_t i = 0; i < edit.names.count && !edit.spells_out; i++) {
        if (!edit.dropped || !text_equal_folded(edit.names.items[i].string, edit.dropped)) {
            LIST_PUSH(arena, names, edit.names.items[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (reads_as(arena, ways[i], names, wanted)) {
            return ways[i];
        }
    }
    for (size_t i = 0; i < wanted.count; i++) {
        LIST_PUSH(arena, *left_out, wanted.items[i]);
    }
    return "";
}
