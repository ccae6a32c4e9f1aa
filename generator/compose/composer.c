#include "generator/compose/composer.h"

#include <string.h>

#include "generator/compose/prose.h"
#include "generator/compose/typography.h"
#include "generator/layout/drawing.h"
#include "generator/layout/image.h"
#include "rules/base/text.h"
#include "rules/odds/odds.h"

#define SEPARATOR NO_BREAK_SPACE " " MIDDLE_DOT NO_BREAK_SPACE " "

typedef struct {
    const char *name;
    bool claimed;
} Anchor;

typedef struct {
    const Image *image; /* NULL if it could not be read */
} Picture;

static void load_font(Typesetter *typesetter, const Node *font) {
    const char *path = node_string(font, "path", NULL);
    const char *use = node_string(font, "use", "");
    const char *face = node_string(font, "face", "");
    const Span place = node_value(font, "file").span;
    if (!path) {
        return;
    }
    if (text_equal_folded(use, "fallback")) {
        typesetter_add_fallback(typesetter, path, place);
        return;
    }
    typesetter_replace_font(typesetter,
                            text_equal_folded(use, "tables") ? FAMILY_SANS : FAMILY_SERIF,
                            text_equal_folded(face, "bold")     ? FACE_BOLD
                            : text_equal_folded(face, "italic") ? FACE_ITALIC
                                                                : FACE_REGULAR,
                            path, place);
}

Composer *composer_new(Arena *arena, const Kit *kit, Audience audience, const char *document,
                       Diagnostics *diagnostics) {
    Composer *composer = ARENA_NEW(arena, Composer);
    const Colour accent = audience.role ? audience.role->colour : kit->accent;
    *composer = (Composer){
        .kit = kit,
        .arena = arena,
        .diagnostics = diagnostics,
        .typesetter = typesetter_new(arena, kit->host, kit->words.tag, diagnostics),
        .solver = solver_new(arena, &kit->limits),
        .audience = audience,
        .theme = theme_new(kit->ink, accent, kit->options.ink_saver),
        .document = document,
        .title = "",
        .anchors = {.arena = arena},
        .pictures = {.arena = arena},
        .views = {.arena = arena},
        .outline = {.absent = {.arena = arena}},
    };
    solver_share(composer->solver, kit->costly_odds);
    FOR_EACH_NAMED (style, kit->root, "style") {
        FOR_EACH_NAMED (font, style, "font") {
            load_font(composer->typesetter, font);
        }
    }
    return composer;
}

bool composer_sees(const Composer *composer, const Node *node) {
    return !composer->kit->has_secrets || audience_sees(composer->audience, node);
}

const Node *composer_seek(const Composer *composer, const Node *node) {
    while (node && !composer_sees(composer, node)) {
        node = node->next;
    }
    return node;
}

bool composer_issues(const Composer *composer, const Node *node) {
    const Audience audience = composer->audience;
    if (!audience.role && !audience.game_master) {
        return composer_sees(composer, node);
    }
    if (!node_is_secret(node)) {
        return false;
    }
    return audience.role ? audience_sees(audience, node)
                         : audience_roles(composer->arena, composer->kit, node).count == 0;
}

bool composer_may_refer(Composer *composer, const Node *target, Span place) {
    const bool seen = composer_sees(composer, target);
    if (!seen) {
        audience_report_leak(target, place, composer->diagnostics);
    }
    return seen;
}

const Node *composer_refer(Composer *composer, const Node *node, const char *attribute) {
    const Node *target = kit_named_element(composer->kit, node, attribute, composer->diagnostics);
    return target && composer_may_refer(composer, target, node_value(node, attribute).span) ? target
                                                                                            : NULL;
}

/* Anchors are numbered as they are met, so that their names say nothing of what is left out. */
static Anchor *anchor_of(Composer *composer, const Node *node) {
    void **slot = hash_slot(&composer->anchors, &node, sizeof node);
    if (!*slot) {
        Anchor *anchor = *slot = ARENA_NEW(composer->arena, Anchor);
        anchor->name = arena_printf(composer->arena, "a%zu", composer->anchors.count);
    }
    return *slot;
}

const char *composer_anchor(Composer *composer, const Node *node) {
    return anchor_of(composer, node)->name;
}

const char *composer_claim_anchor(Composer *composer, const Node *node) {
    Anchor *anchor = anchor_of(composer, node);
    const bool first = !anchor->claimed;
    anchor->claimed = true;
    return first ? anchor->name : NULL;
}

void composer_release_anchor(Composer *composer, const Node *node) {
    anchor_of(composer, node)->claimed = false;
}

bool composer_has_printed(const Composer *composer, const Node *node) {
    const Anchor *anchor = hash_get(&composer->anchors, &node, sizeof node);
    return anchor && anchor->claimed;
}

const Image *composer_picture(Composer *composer, const Node *node) {
    const char *path = node_string(node, "path", NULL);
    if (!path) {
        return NULL;
    }
    void **slot = hash_slot_string(&composer->pictures, path);
    if (!*slot) {
        Picture *picture = *slot = ARENA_NEW(composer->arena, Picture);
        picture->image =
            image_load(composer->arena, composer->kit->host, path, node_value(node, "file"),
                       &composer->kit->limits, composer->diagnostics);
    }
    return ((const Picture *)*slot)->image;
}

const char *composer_readers(const Composer *composer) {
    const Role *role = composer->audience.role;
    if (role) {
        return SAY(composer, "for_only", prose_string(composer, role->name));
    }
    return say(composer, composer->audience.game_master ? "for_game_master" : "for_all");
}

const char *composer_shorten(const Composer *composer, Arena *arena, Style style,
                             const char *string, double width) {
    const char *shown = string;
    size_t length = strlen(string);
    double taken = 0;
    while (length > 0 && (taken = text_width(composer->typesetter, style, shown)) > width) {
        length = width > 0 ? (size_t)((double)length * width / (taken + style.size)) : 0;
        while (length > 0 && text_is_continuation(string[length])) {
            length--;
        }
        shown = arena_printf(arena, "%.*s…", (int)length, string);
    }
    return shown;
}

typedef struct {
    const char *string;
    Span place;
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

static Rich foot_names(Composer *composer, Arena *arena, double room) {
    const Kit *kit = composer->kit;
    const Style plain = composer->theme.small;
    Style strong = plain;
    strong.bold = true;
    const bool secret = composer->audience.role || composer->audience.game_master;
    const bool revised = node_attribute(kit->root, "revision");
    const Text revision =
        prose_text(composer, node_value(kit->root, revised ? "revision" : "date"));
    const bool numbered = revised && text_is_digit(revision.string[0]);
    FootItem items[] = {
        {prose_string(composer, kit->title), node_value(kit->root, "title").span, strong},
        {numbered ? SAY(composer, "revision", revision.string) : revision.string, revision.span,
         plain},
        {composer->title, {0}, plain},
        {composer_readers(composer), {0}, secret ? strong : plain}};
    const size_t count = COUNT_OF(items);
    room -= text_width(composer->typesetter, plain, SEPARATOR) * (double)(count - 1);
    for (size_t i = 0; i < count; i++) {
        items[i].width = text_width(composer->typesetter, items[i].style, items[i].string);
    }
    const double widest = widest_item(items, count, room);
    Rich names = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const FootItem *item = &items[i];
        if (*item->string) {
            rich_add(&names, plain, names.runs.count > 0 ? SEPARATOR : "");
            rich_add_text(
                &names, item->style,
                (Text){composer_shorten(composer, arena, item->style, item->string, widest),
                       item->place});
        }
    }
    return names;
}

Drawing *composer_foot(Composer *composer, Arena *arena, double width, size_t number, size_t last) {
    const double baseline = FOOT_HEIGHT - 2.2;
    const char *page = say_integer(composer, (int64_t)number);
    page = last > 0 ? SAY(composer, "page_of", page, say_integer(composer, (int64_t)last))
                    : SAY(composer, "page", page);
    Drawing *foot = drawing_new(arena, width, FOOT_HEIGHT);
    const double taken = text_draw(composer->typesetter, foot, composer->theme.small, PLAIN(page),
                                   (Point){width - 0.3, baseline}, ALIGN_RIGHT);
    rich_draw(composer->typesetter, foot, foot_names(composer, arena, width - taken - 10),
              (Point){0.3, baseline}, ALIGN_LEFT);
    return foot;
}
