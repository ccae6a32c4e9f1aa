/* The line that every page carries: game, revision, document, readers, page. */
#include "generator/present/presenter.h"

#include <string.h>

#include "generator/layout/drawing.h"
#include "rules/base/text.h"

#define SEPARATOR NO_BREAK_SPACE " " MIDDLE_DOT NO_BREAK_SPACE " "

const char *foot_shorten(const Presenter *presenter, Arena *arena, Style style, const char *string,
                         double width) {
    const char *shown = string;
    size_t length = strlen(string);
    double taken = 0;
    while (length > 0 && (taken = text_width(presenter->typesetter, style, shown)) > width) {
        length = width > 0 ? (size_t)((double)length * width / (taken + style.size)) : 0;
        while (length > 0 && text_is_continuation(string[length])) {
            length--;
        }
        shown = arena_printf(arena, "%.*s…", (int)length, string);
    }
    return shown;
}

typedef struct {
    Text text;
    Style style;
    double width;
} FootItem;

/* Long names share the room: each gets no more than an equal part of what the shorter ones leave.
 */
static double widest_item(const FootItem *items, size_t count, double room) {
    double widest = room / (double)count;
    for (size_t pass = 0; pass < count; pass++) {
        double left = room;
        size_t longer = 0;
        for (size_t i = 0; i < count; i++) {
            longer += items[i].width > widest;
            left -= items[i].width > widest ? 0 : items[i].width;
        }
        widest = longer > 0 ? left / (double)longer : widest;
    }
    return widest;
}

static Rich foot_names(const Presenter *presenter, Arena *arena, double room) {
    const DocumentTree *document = presenter->document;
    const Game *game = document->game;
    const Style plain = presenter->theme->small;
    Style strong = plain;
    strong.bold = true;
    FootItem items[] = {{game->title, strong},
                        {game->revision, plain},
                        {PLAIN(document->title), plain},
                        {PLAIN(document->readers), document->secret ? strong : plain}};
    const size_t count = COUNT_OF(items);
    room -= text_width(presenter->typesetter, plain, SEPARATOR) * (double)(count - 1);
    for (size_t i = 0; i < count; i++) {
        items[i].width = text_width(presenter->typesetter, items[i].style, items[i].text.string);
    }
    const double widest = widest_item(items, count, room);
    Rich names = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        Text text = items[i].text;
        if (*text.string) {
            text.string = foot_shorten(presenter, arena, items[i].style, text.string, widest);
            rich_add(&names, plain, names.runs.count > 0 ? SEPARATOR : "");
            rich_add_text(&names, items[i].style, text);
        }
    }
    return names;
}

Drawing *foot_drawing(const Presenter *presenter, Arena *arena, double width, size_t number,
                      size_t last) {
    const double baseline = FOOT_HEIGHT - 2.2;
    const char *page = arena_printf(arena, "%zu", number);
    page = last > 0 ? PHRASE(presenter, arena, "page_of", page, arena_printf(arena, "%zu", last))
                    : PHRASE(presenter, arena, "page", page);
    Drawing *foot = drawing_new(arena, width, FOOT_HEIGHT);
    const double taken = text_draw(presenter->typesetter, foot, presenter->theme->small,
                                   PLAIN(page), (Point){width - 0.3, baseline}, ALIGN_RIGHT);
    rich_draw(presenter->typesetter, foot, foot_names(presenter, arena, width - taken - 10),
              (Point){0.3, baseline}, ALIGN_LEFT);
    return foot;
}
