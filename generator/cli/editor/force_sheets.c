#include "generator/cli/editor/force_sheets.h"

#include "generator/cli/json.h"
#include "generator/read/spreadsheets/unit_attributes.h"
#include "rules/base/text.h"

void force_place_write(Buffer *out, StringList *files, Span span) {
    const char *const name = span.source ? span.source->name : "";
    size_t file = 0;
    while (file < files->count && !text_equal(files->items[file], name)) {
        file++;
    }
    if (file == files->count) {
        LIST_PUSH(out->arena, *files, name);
    }
    const Place start = span_place(span);
    const Place end = span_place((Span){span.source, span.offset + span.length, 0});
    buffer_printf(out, "[%zu,%zu,%zu,%zu,%zu]", file, start.line, start.column, end.line,
                  end.column);
}

bool force_span_holds(Span outer, Span inner) {
    return outer.source && inner.source && outer.offset <= inner.offset &&
           inner.offset <= outer.offset + outer.length &&
           text_equal(outer.source->name, inner.source->name);
}

size_t force_column_at(const SheetRow *row, Span span) {
    size_t column = 0;
    while (column < row->places.count && !force_span_holds(row->places.items[column], span)) {
        column++;
    }
    return column;
}

ListLine force_line_at(const ReadTrace *trace, Span span) {
    for (size_t i = 0; i < trace->lists.count; i++) {
        const UnitList *list = &trace->lists.items[i];
        const SheetRow *low = list->columns.top;
        for (const SheetRow *high = unit_list_end(trace, list);
             low->places.count > 0 && high - low > 1;) {
            const SheetRow *middle = low + (high - low) / 2;
            *(middle->places.items[0].offset <= span.offset ? &low : &high) = middle;
        }
        if (force_column_at(low, span) < low->places.count) {
            return (ListLine){list, low};
        }
    }
    return (ListLine){0};
}

const char *force_statistic_key(Arena *arena, const char *name, bool is_heading) {
    const char *const folded = text_fold(arena, text_squeeze(arena, name));
    return arena_printf(arena, "%c%s", is_heading && text_lists("hex reduced", folded) ? '@' : ':',
                        folded);
}

const char *force_column_key(Arena *arena, const Column *column) {
    switch (column->kind) {
    case COLUMN_HEADLESS:
        return "";
    case COLUMN_NAME:
        return "@name";
    case COLUMN_NOTE:
        return "note";
    case COLUMN_ATTRIBUTE:
        return arena_printf(arena, "@%s", column->attribute->name);
    case COLUMN_STATISTIC:
        return force_statistic_key(arena, column->heading.string, true);
    case COLUMN_SIDE:
        return "side";
    case COLUMN_COMMANDER:
        return "commander";
    default:
        return "group";
    }
}

/* What each ditto mark stands for, as [line, column, words]. That of a formation stays a mark. */
static void add_dittos(Buffer *out, const ReadTrace *trace, const UnitList *list) {
    buffer_add_string(out, ",\"dittos\":[");
    for (const SheetRow *row = list->columns.top;
         row < unit_list_end(trace, list) && row->places.count > 0; row++) {
        for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
            if (cell_is_typed_ditto(out->arena, cell)) {
                json_add_comma(out);
                buffer_printf(out, "[%td,%zu,", row - list->columns.top, cell->column);
                json_add_string(out, cell->text.string);
                buffer_add_char(out, ']');
            }
        }
    }
    buffer_add_char(out, ']');
}

void force_sheet_write(Buffer *out, StringList *files, const ReadTrace *trace, const UnitList *list,
                       bool is_pasted) {
    json_add_comma(out);
    buffer_printf(out, "{\"typed\":%s", list->sheet->is_typed ? "true" : "false");
    json_add_text(out, "separator", (const char[]){list->sheet->separator, '\0'});
    add_dittos(out, trace, list);
    buffer_add_string(out, ",\"keys\":[");
    for (size_t i = 0; i < list->columns.width; i++) {
        json_add_comma(out);
        json_add_string(out, force_column_key(out->arena, &list->columns.items[i]));
    }
    buffer_add_string(out, "],\"lines\":[");
    for (const SheetRow *row = list->columns.top;
         row < unit_list_end(trace, list) && row->places.count > 0 && !is_pasted; row++) {
        json_add_comma(out);
        buffer_add_char(out, '[');
        for (size_t i = 0; i < row->places.count; i++) {
            json_add_comma(out);
            force_place_write(out, files, row->places.items[i]);
        }
        buffer_add_char(out, ']');
    }
    buffer_add_string(out, "]}");
}
