#include "generator/cli/editor/force_rows.h"

#include "generator/cli/editor/force_mentions.h"
#include "generator/cli/json.h"
#include "generator/read/spreadsheets/unit_attributes.h"
#include "rules/base/text.h"

enum {
    MOST_PROFILES_ASKED = 64 /* for one unit, so that a circle of them ends */
};

typedef struct {
    const char *key, *title;
    Buffer places; /* where its name is written */
} Statistic;

typedef struct {
    Arena *arena;
    Buffer *out;
    const ReadTrace *trace;
    bool is_pasted;
    StringList files;
    Hash profiles, statistics_by_key, named_places, mentions;
    LIST(Statistic *) statistics;
    /* Of the row in hand. */
    const Node *node;
    ListLine line;
    Text stat_line;
    StatNames names;
    StringList keys;
} Writer;

static bool is_element(const Node *node) {
    const Span span = node_span(node);
    return span.source && span.offset > 0 && span.offset < span.source->length &&
           span.source->text[span.offset - 1] == '<';
}

static void note_statistic(Writer *writer, const char *key, Text name) {
    void **slot = hash_slot_string(&writer->statistics_by_key, key);
    if (!*slot) {
        const Statistic fresh = {
            key, text_squeeze(writer->arena, name.string), {.arena = writer->arena}};
        *slot = arena_copy(writer->arena, &fresh, sizeof fresh);
        LIST_PUSH(writer->arena, writer->statistics, *slot);
    }
    Statistic *statistic = *slot;
    const uintptr_t place[] = {(uintptr_t)name.span.source, name.span.offset};
    slot = hash_slot(&writer->named_places, place, sizeof place);
    if (!*slot && name.span.source) {
        *slot = statistic;
        json_add_comma(&statistic->places);
        force_place_write(&statistic->places, &writer->files, name.span);
    }
}

/* Cells. */

static bool has_cell(const Writer *writer, const char *key) {
    for (size_t i = 0; i < writer->keys.count; i++) {
        if (text_equal(writer->keys.items[i], key)) {
            return true;
        }
    }
    return false;
}

/* The first with a key stands. `holder` is the element that says it. */
static void add_cell(Writer *writer, const char *key, Text value, const char *form,
                     const Node *holder) {
    if (has_cell(writer, key)) {
        return;
    }
    Buffer *out = writer->out;
    LIST_PUSH(writer->arena, writer->keys, key);
    json_add_comma(out);
    json_add_string(out, key);
    buffer_add_string(out, ":{\"at\":");
    force_place_write(out, &writer->files, value.span);
    json_add_text(out, "text", value.string ? text_squeeze(writer->arena, value.string) : "");
    json_add_text(out, "form", form);
    if (holder != writer->node) {
        json_add_text(out, "profile", node_string(holder, "id", ""));
    } else if (writer->line.row &&
               force_column_at(writer->line.row, value.span) < writer->line.row->places.count) {
        buffer_printf(out, ",\"column\":%zu", force_column_at(writer->line.row, value.span));
    }
    buffer_add_char(out, '}');
}

/* The reader gives a formation of a table what all the rows under it share. That is still theirs.
 */
static bool is_own(const Writer *writer, Span span) {
    const SheetRow *row = writer->line.row;
    return writer->is_pasted || !row || force_column_at(row, span) < row->places.count;
}

static void add_attributes(Writer *writer, const Node *holder) {
    const ElementSchema *schemas[] = {schema_element("unit"), schema_element("commander")};
    for (const Attribute *attribute = holder->attributes;
         attribute && attribute < holder->attributes + holder->attribute_count; attribute++) {
        bool shows = !writer->is_pasted && text_equal(attribute->name, "colour");
        for (size_t i = 0; i < COUNT_OF(schemas); i++) {
            for (size_t k = 0; schema_attribute_at(schemas[i], k) && !shows; k++) {
                shows = text_equal(schema_attribute_at(schemas[i], k)->name, attribute->name);
            }
        }
        const bool is_inherited = holder != writer->node;
        const bool is_given = text_equal(attribute->name, "id") && force_id_is_given(holder);
        if (shows && !is_given &&
            !text_lists(is_inherited ? "stats id profile for" : "stats", attribute->name) &&
            (is_inherited || is_own(writer, attribute->value.span))) {
            add_cell(writer, arena_printf(writer->arena, "@%s", attribute->name), attribute->value,
                     "attribute", holder);
        }
    }
}

/* The later of two profiles has the last word. */
static void add_inherited(Writer *writer, const Node *node, size_t *asked) {
    const StringList ids = text_split(writer->arena, node_string(node, "profile", ""));
    for (size_t i = ids.count; i > 0 && ++*asked <= MOST_PROFILES_ASKED; i--) {
        const Node *const *profile = hash_get_string(&writer->profiles, ids.items[i - 1]);
        if (profile) {
            add_attributes(writer, *profile);
            add_inherited(writer, *profile, asked);
        }
    }
}

/* A bare value has its name in a list elsewhere. */
static Text name_as_written(const Writer *writer, const Node *stat) {
    const Text name = node_value(stat, "name");
    if (is_element(stat) || !node_attribute(stat, "value") ||
        name.span.offset != node_span(stat).offset) {
        return name;
    }
    for (size_t i = 0; i < writer->names.count; i++) {
        if (text_equal(writer->names.items[i].string, name.string)) {
            return writer->names.items[i];
        }
    }
    return PLAIN(name.string);
}

static void add_statistic(Writer *writer, const Node *stat) {
    Arena *arena = writer->arena;
    const Node *holder =
        stat->parent && node_is(stat->parent, "profile") ? stat->parent : writer->node;
    const Text value = node_value(stat, "value");
    const bool is_in_line = force_span_holds(writer->stat_line.span, node_span(stat));
    const bool is_cell = holder == writer->node && writer->line.row && !is_in_line;
    Text name = name_as_written(writer, stat);
    if (!name.string || (is_cell && !is_own(writer, value.span))) {
        return;
    }
    const char *key = force_statistic_key(arena, name.string, is_cell);
    if (is_cell &&
        force_column_at(writer->line.row, value.span) < writer->line.list->columns.width) {
        const Column *column =
            &writer->line.list->columns.items[force_column_at(writer->line.row, value.span)];
        if (has_cell(writer, force_column_key(arena, column))) {
            return;
        }
    }
    if (node_attribute(stat, "for") && has_cell(writer, key)) {
        name.string = arena_printf(arena, "%s (for %s)", name.string, node_string(stat, "for", ""));
        key = force_statistic_key(arena, name.string, false);
    }
    if (*key == ':') {
        note_statistic(writer, key, name);
    }
    add_cell(writer, key, value, is_in_line ? "line" : "stat", holder);
    if (writer->is_pasted && node_attribute(stat, "reduced")) {
        const Text reduced = {arena_printf(arena, "%s (reduced)", name.string)};
        key = force_statistic_key(arena, reduced.string, false);
        note_statistic(writer, key, reduced);
        add_cell(writer, key, node_value(stat, "reduced"), "reduced", holder);
    }
}

static void add_note(Writer *writer, const Node *note) {
    const Node *holder = node_is(note->parent, "profile") ? note->parent : writer->node;
    const bool is_plain = note->first == note->last && !(note->first && note->first->name);
    if (holder != writer->node || is_own(writer, node_span(note))) {
        add_cell(writer, "note", (Text){node_content(writer->arena, note).string, node_span(note)},
                 is_plain ? "note" : "prose", holder);
    }
}

/* A row's cells show as they are typed, even those that the reader could make nothing of. Of pasted
 * rows, only the latter are wanted. */
static void add_typed_cells(Writer *writer) {
    const SheetRow *row = writer->line.row;
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        const Column *column = unit_column(&writer->line.list->columns, cell);
        const char *const key = force_column_key(writer->arena, column);
        if (text_lists("side group commander @stats", key) || !*key ||
            (writer->is_pasted && !(column->is_strict && column->attribute))) {
            continue;
        }
        if (*key == ':') {
            note_statistic(writer, key, column->heading);
        }
        add_cell(writer, key, cell->text, "cell", writer->node);
    }
}

/* Rows. */

static Text stat_line_of(const Writer *writer) {
    const SheetRow *row = writer->line.row;
    for (size_t i = 0; row && i < row->count; i++) {
        const AttributeSchema *attribute =
            unit_column(&writer->line.list->columns, &row->cells[i])->attribute;
        if (attribute && text_equal(attribute->name, "stats")) {
            return row->cells[i].text;
        }
    }
    return row || stats_gives_names(writer->node) ? PLAIN(NULL) : node_value(writer->node, "stats");
}

/* A line with a mistake gets a cell of its own, in which to mend it. */
static void add_stat_line(Writer *writer) {
    Buffer *out = writer->out;
    const Text line = stat_line_of(writer);
    writer->stat_line = line.string ? line : PLAIN(NULL);
    writer->names = stats_names_for(writer->trace->lines, writer->node,
                                    line.string ? line : source_text(writer->arena, "", "0"));
    buffer_add_string(out, ",\"names\":[");
    for (size_t i = 0; i < writer->names.count; i++) {
        json_add_comma(out);
        json_add_string(out, writer->names.items[i].string);
    }
    buffer_add_char(out, ']');
    Diagnostics trial = {.arena = writer->arena};
    if (line.string) {
        json_add_text(out, "statLine", line.string);
        stat_line_read(writer->arena, line, writer->names, &(bool){false}, &trial);
    }
    buffer_add_string(out, ",\"cells\":{");
    if (trial.errors > 0) {
        add_cell(writer, "@stats", line, "attribute", writer->node);
    }
}

static void add_values(Writer *writer, const Traits *traits, bool is_its_line) {
    const Node *node = writer->node;
    if (is_its_line && !writer->is_pasted) {
        add_typed_cells(writer);
    }
    add_attributes(writer, node);
    if (writer->is_pasted && node_is(node, "brigade")) {
        add_cell(writer, "@level", (Text){node->name, node_span(node)}, "attribute", node);
    }
    add_inherited(writer, node, &(size_t){0});
    for (size_t i = 0; traits && i < traits->stats.count; i++) {
        add_statistic(writer, traits->stats.items[i].node);
    }
    FOR_EACH_CHILD (child, node) {
        if (node_is(child, "note")) {
            add_note(writer, child);
        } else if (node_is(child, "stat") && !traits) {
            add_statistic(writer, child);
        }
    }
    if (traits && traits->notes.count > 0) {
        add_note(writer, traits->notes.items[0]);
    }
    if (is_its_line && writer->is_pasted) {
        add_typed_cells(writer);
    }
}

static void add_mentions(Writer *writer) {
    Buffer *out = writer->out;
    const Mentions *mentions = hash_get(&writer->mentions, &writer->node, sizeof writer->node);
    if (!mentions) {
        return;
    }
    json_add_text(out, "id", mentions->id);
    buffer_add_string(out, ",\"mentions\":[");
    for (size_t i = 0; i < mentions->list.count; i++) {
        const Mention mention = mentions->list.items[i];
        const ListLine line = force_line_at(writer->trace, mention.name);
        json_add_comma(out);
        buffer_printf(out, "{\"places\":%s", mention.places ? "true" : "false");
        if (mention.name.source) {
            buffer_add_string(out, ",\"name\":");
            force_place_write(out, &writer->files, mention.name);
        }
        if (mention.whole.source) {
            buffer_add_string(out, ",\"whole\":");
            force_place_write(out, &writer->files, mention.whole);
        }
        if (line.row) {
            buffer_printf(out, ",\"cell\":[%td,%td,%zu]", line.list - writer->trace->lists.items,
                          line.row - line.list->columns.top,
                          force_column_at(line.row, mention.name));
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

/* The caller may add members, and ends the row with a brace. */
static void begin_row(Writer *writer, const Node *node, size_t depth, const Traits *traits) {
    Buffer *out = writer->out;
    const bool is_written = is_element(node);
    const ListLine line =
        is_written ? (ListLine){0} : force_line_at(writer->trace, node_span(node));
    writer->node = node;
    writer->line = line;
    writer->keys.count = 0;
    json_add_comma(out);
    buffer_printf(out, "{\"kind\":\"%s\",\"depth\":%zu,\"at\":",
                  node_is_formation(node) ? "formation" : node->name, depth);
    force_place_write(out, &writer->files, node_span(node));
    const SheetCell *name = line.row ? row_cell(line.row, line.list->columns.name_column) : NULL;
    /* The side of a list that names none has the place of a heading. */
    const bool is_its_line = name && line.row >= line.list->columns.body &&
                             force_span_holds(name->text.span, node_span(node));
    json_add_text(out, "form",
                  is_written             ? "element"
                  : !line.row            ? "fixed"
                  : is_its_line || !name ? "line"
                                         : "cell");
    if (line.row) {
        buffer_printf(out, ",\"sheet\":%td,\"line\":%td", line.list - writer->trace->lists.items,
                      line.row - line.list->columns.top);
    }
    add_mentions(writer);
    add_stat_line(writer);
    add_values(writer, traits, is_its_line);
    buffer_add_char(out, '}');
}

static void add_totals(Buffer *out, Totals totals) {
    buffer_printf(out, ",\"totals\":[%lld,%lld,%.15g]}", (long long)totals.units,
                  (long long)totals.figures, totals.points);
}

static void add_side(Writer *writer, const Side *side) {
    begin_row(writer, side->node, 0, &side->traits);
    buffer_printf(writer->out, ",\"colour\":\"#%06x\"", (unsigned)(side->colour & 0xFFFFFF));
    add_totals(writer->out, side->totals);
    for (size_t i = 0; i < side->everyone.count; i++) {
        const Formation *formation = side->everyone.items[i].formation;
        const Unit *unit = side->everyone.items[i].unit;
        if (formation) {
            begin_row(writer, formation->node, formation->depth + 1, &formation->traits);
            add_totals(writer->out, formation->totals);
        } else {
            begin_row(writer, unit->node, unit->formation ? unit->formation->depth + 2 : 1,
                      &unit->traits);
            buffer_add_char(writer->out, '}');
        }
    }
}

static void add_pasted(Writer *writer, const Node *parent, size_t depth) {
    FOR_EACH_CHILD (node, parent) {
        if (node->name && text_lists("side unit commander " FORMATION_ELEMENTS, node->name)) {
            begin_row(writer, node, depth, NULL);
            buffer_add_char(writer->out, '}');
            add_pasted(writer, node, depth + 1);
        }
    }
}

/* What the rows refer to. */

static void add_columns(Writer *writer) {
    Buffer *out = writer->out;
    buffer_add_string(out, ",\"statistics\":[");
    for (size_t i = 0; i < writer->statistics.count; i++) {
        Statistic *statistic = writer->statistics.items[i];
        json_add_comma(out);
        buffer_printf(out, "{\"named\":[%s]", buffer_text(&statistic->places));
        json_add_text(out, "key", statistic->key);
        json_add_text(out, "title", statistic->title);
        buffer_add_char(out, '}');
    }
    buffer_add_string(out, "],\"attributes\":{");
    const StringList kinds = text_split(writer->arena, "unit commander formation side profile");
    for (size_t i = 0; i < kinds.count; i++) {
        const ElementSchema *element = schema_element(kinds.items[i]);
        buffer_printf(out, "%s\"%s\":{", i > 0 ? "," : "", element->name);
        for (size_t k = 0; schema_attribute_at(element, k); k++) {
            json_add_text(out, schema_attribute_at(element, k)->name,
                          schema_attribute_at(element, k)->help);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, '}');
}

void force_rows_write(Buffer *out, const Node *root, const Forces *forces, const ReadTrace *trace,
                      const Limits *limits) {
    Arena *arena = out->arena;
    Writer writer = {arena,
                     out,
                     trace,
                     !forces,
                     .profiles = {.arena = arena},
                     .statistics_by_key = {.arena = arena},
                     .named_places = {.arena = arena},
                     .mentions = forces ? force_mentions_find(arena, root, forces, trace, limits)
                                        : (Hash){.arena = arena}};
    Elements profiles = {0};
    FOR_EACH_BELOW (node, root) {
        if (node_is(node, "profile")) {
            LIST_PUSH(arena, profiles, node);
        }
    }
    for (size_t i = 0; i < profiles.count; i++) {
        *hash_slot_string(&writer.profiles, node_string(profiles.items[i], "id", "")) =
            &profiles.items[i];
    }
    buffer_add_string(out, "\"rows\":[");
    for (size_t i = 0; forces && i < forces->sides.count; i++) {
        add_side(&writer, forces->sides.items[i]);
    }
    if (!forces) {
        add_pasted(&writer, root, 0);
    }
    for (size_t i = 0; i < profiles.count; i++) {
        begin_row(&writer, profiles.items[i], 0, NULL);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    add_columns(&writer);
    buffer_add_string(out, ",\"sheets\":[");
    for (size_t i = 0; i < trace->lists.count; i++) {
        force_sheet_write(out, &writer.files, trace, &trace->lists.items[i], writer.is_pasted);
    }
    buffer_add_string(out, "],\"files\":[");
    for (size_t i = 0; i < writer.files.count; i++) {
        json_add_comma(out);
        json_add_string(out, writer.files.items[i]);
    }
    buffer_add_char(out, ']');
}
