/* The line that every page carries: game, revision, document, readers, page. */
#include "generator/present/presenter.h"

#include <string.h>

#include "generator/layout/drawing.h"
#include "generator/layout/hotspots.h"
#include "rules/base/text.h"

#define BASELINE (FOOT_HEIGHT - 2.2)
#define EDGE 0.3 /* keeps the ink of letters within the foot */
#define TAB_PADDING 4.0
#define RULE_ABOVE 2.0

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
    /* A published book has its title in the running heads, and is for anybody. */
    const bool published = document->bound && !document->secret;
    FootItem items[] = {
        {published ? PLAIN("") : game->title, strong},
        {game->revision, plain},
        {PLAIN(document->title), plain},
        {PLAIN(published ? "" : document->readers), document->secret ? strong : plain}};
    const size_t count = COUNT_OF(items);
    const char *separator = arena_printf(arena, NO_BREAK_SPACE " %s" NO_BREAK_SPACE " ",
                                         presenter->theme->foot.separator);
    room -= text_width(presenter->typesetter, plain, separator) * (double)(count - 1);
    for (size_t i = 0; i < count; i++) {
        items[i].width = text_width(presenter->typesetter, items[i].style, items[i].text.string);
    }
    const double widest = widest_item(items, count, room);
    Rich names = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        Text text = items[i].text;
        if (*text.string) {
            text.string = foot_shorten(presenter, arena, items[i].style, text.string, widest);
            rich_add(&names, plain, names.runs.count > 0 ? separator : "");
            rich_add_text(&names, items[i].style, text);
        }
    }
    return names;
}

/* A book's pages have bare numbers. */
static const char *page_words(const Presenter *presenter, Arena *arena, size_t number,
                              size_t last) {
    const char *page = arena_printf(arena, "%zu", number);
    if (presenter->document->book) {
        return page;
    }
    return last > 0 ? PHRASE(presenter, arena, "page_of", page, arena_printf(arena, "%zu", last))
                    : PHRASE(presenter, arena, "page", page);
}

/* At one end of the foot. Returns the width that it takes. */
static double draw_page_number(const Presenter *presenter, Drawing *foot, const char *page,
                               Align end) {
    const Theme *theme = presenter->theme;
    const bool flows = presenter->document->body != NULL;
    const Fill tab = flows ? theme->foot.tab : (Fill){0};
    Style style = presenter->document->book ? theme->foot.page : theme->small;
    style.colour = theme_colour_on(theme, tab, style.colour);
    const double inset = theme_paints(theme, tab) ? TAB_PADDING : EDGE;
    const double taken = text_width(presenter->typesetter, style, page) + 2 * (inset - EDGE);
    if (theme_paints(theme, tab)) {
        const double height = text_cap_height(presenter->typesetter, style);
        const double margin = FOOT_HEIGHT - BASELINE;
        draw_box(foot,
                 (Box){end == ALIGN_LEFT ? 0 : foot->width - taken - 2 * EDGE,
                       BASELINE - height - margin, taken + 2 * EDGE, height + 2 * margin},
                 paint_fill(tab.colour));
    }
    text_draw(presenter->typesetter, foot, style, PLAIN(page),
              (Point){end == ALIGN_LEFT ? inset : foot->width - inset, BASELINE}, end);
    return taken;
}

Drawing *foot_drawing(const Presenter *presenter, Arena *arena, double width, size_t number,
                      size_t last) {
    const bool left_hand = presenter->document->book && number % 2 == 0;
    const Stroke rule = presenter->theme->foot.rule;
    Drawing *foot = drawing_new(arena, width, FOOT_HEIGHT);
    if (rule.width > 0 && presenter->document->body) {
        draw_box(foot, (Box){0, -RULE_ABOVE - rule.width, width, rule.width},
                 paint_fill(rule.colour));
    }
    const double taken =
        draw_page_number(presenter, foot, page_words(presenter, arena, number, last),
                         left_hand ? ALIGN_LEFT : ALIGN_RIGHT);
    rich_draw(presenter->typesetter, foot, foot_names(presenter, arena, width - taken - 10),
              (Point){left_hand ? width - EDGE : EDGE, BASELINE},
              left_hand ? ALIGN_RIGHT : ALIGN_LEFT);
    drawing_hotspot(presenter->typesetter, foot, presenter->document->span);
    return foot;
}
