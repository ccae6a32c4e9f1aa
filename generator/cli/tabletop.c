#include "generator/cli/tabletop.h"

#include <inttypes.h>
#include <math.h>

#include "generator/cli/json.h"
#include "generator/cli/paths.h"
#include "rules/base/text.h"

enum {
    MOST_ACROSS = 10,
    MOST_DOWN = 7,
    SHEET_CARDS = MOST_ACROSS * MOST_DOWN - 1, /* the last slot is the hidden face */
    MOST_PIXELS = 4096
};

struct Tabletop {
    PictureFolder *pictures;
    Arena *arena;
    const char *address;
    LIST(Piece) cards; /* of the deck at hand */
    size_t sheets, decks, tiles;
    Buffer objects;
};

Tabletop *tabletop_new(PictureFolder *pictures, const char *address) {
    Arena *arena = pictures->resolver->arena;
    Tabletop *tabletop = ARENA_NEW(arena, Tabletop);
    *tabletop = (Tabletop){pictures, arena, address, .objects = {.arena = arena}};
    pictures->names_by_content = true; /* the game keeps what it once found at an address */
    return tabletop;
}

/* The game reads a local path as it is, but a web address as any browser would. */
static void add_address(const Tabletop *tabletop, const char *key, const char *name, Buffer *out) {
    Buffer address = {.arena = tabletop->arena};
    if (tabletop->address) {
        buffer_add_string(&address, path_join(tabletop->arena, tabletop->address, ""));
        for (const char *at = name; *at; at++) {
            unsigned char byte = (unsigned char)*at;
            buffer_printf(&address, byte < 0x80 ? "%c" : "%%%02X", byte);
        }
    } else {
        const char *folder = path_real(tabletop->arena, tabletop->pictures->folder);
        folder = folder ? folder : tabletop->pictures->folder;
        buffer_printf(&address, "file:///%s/%s", folder + (*folder == '/'), name);
    }
    buffer_printf(out, "\"%s\": ", key);
    json_add_string(out, buffer_text(&address));
}

/* Without printf's decimals, which follow the locale. */
static void add_number(Buffer *out, const char *key, double number) {
    int64_t thousandths = (int64_t)llround(number * 1000);
    buffer_printf(out, "\"%s\": %s%" PRId64 ".%03" PRId64, key, thousandths < 0 ? "-" : "",
                  imaxabs(thousandths) / 1000, imaxabs(thousandths) % 1000);
}

static void open_object(Buffer *out, const char *kind, const char *nickname, Point at, double scale,
                        bool face_down) {
    buffer_printf(out, "{\"Name\": \"%s\", \"Nickname\": ", kind);
    json_add_string(out, nickname);
    buffer_add_string(out, ", \"Transform\": {");
    const struct {
        const char *key;
        double number;
    } parts[] = {{"posX", at.x},    {"posY", 1},   {"posZ", at.y},
                 {"rotX", 0},       {"rotY", 180}, {"rotZ", face_down ? 180 : 0},
                 {"scaleX", scale}, {"scaleY", 1}, {"scaleZ", scale}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        add_number(out, parts[i].key, parts[i].number);
        buffer_add_string(out, i + 1 < COUNT_OF(parts) ? ", " : "}");
    }
}

static Buffer *next_object(Tabletop *tabletop) {
    buffer_add_string(&tabletop->objects, tabletop->objects.length > 0 ? ",\n    " : "    ");
    return &tabletop->objects;
}

static const char *nickname_of(Arena *arena, const Piece *piece) {
    return piece->copy > 0 ? arena_printf(arena, "%s %" PRId64, piece->name, piece->copy)
                           : piece->name;
}

/* The grid in which the cards can be largest, and on a tie the one with fewest empty slots. */
static Grid sheet_grid(size_t slots, Size card) {
    Grid best = {.first = {0, 0, card.width, card.height}};
    double least = INFINITY;
    for (size_t across = 2; across <= MOST_ACROSS; across++) {
        size_t down = slots <= 2 * across ? 2 : (slots + across - 1) / across;
        double longest = fmax((double)across * card.width, (double)down * card.height);
        if (down <= MOST_DOWN && longest < least) {
            least = longest;
            best.columns = across;
            best.rows = down;
        }
    }
    return best;
}

/* Writes one sheet, and returns its entry in a CustomDeck; or NULL. */
static const char *sheet_write(Tabletop *tabletop, const Piece *cards, size_t count,
                               const Drawing *back, const char *back_name, size_t ordinal) {
    Size card = {cards->front->width, cards->front->height};
    Grid grid = sheet_grid(count + 1, card);
    Drawing *sheet = drawing_new(tabletop->arena, (double)grid.columns * card.width,
                                 (double)grid.rows * card.height);
    draw_box(sheet, (Box){0, 0, sheet->width, sheet->height}, paint_fill(WHITE));
    for (size_t i = 0; i < count; i++) {
        face_place(sheet, cards[i].front, grid_cell(&grid, i), 0);
    }
    face_place(sheet, back, grid_cell(&grid, grid.columns * grid.rows - 1), 0);
    /* The game cuts a sheet into equal cells, so each is a whole number of pixels. */
    double dots = fmin(tabletop->pictures->dots, MOST_PIXELS / fmax(sheet->width, sheet->height));
    Size pixels = {floor(card.width * dots + 1e-6) * (double)grid.columns,
                   floor(card.height * dots + 1e-6) * (double)grid.rows};
    const char *name = pictures_add_pixels(
        tabletop->pictures, arena_printf(tabletop->arena, "sheet %s %zu", cards->set, ordinal),
        sheet, pixels);
    if (!name) {
        return NULL;
    }
    Buffer entry = {.arena = tabletop->arena};
    buffer_printf(&entry, "\"%zu\": {", ++tabletop->sheets);
    add_address(tabletop, "FaceURL", name, &entry);
    buffer_add_string(&entry, ", ");
    add_address(tabletop, "BackURL", back_name, &entry);
    buffer_printf(&entry,
                  ", \"NumWidth\": %zu, \"NumHeight\": %zu, \"BackIsHidden\": true, "
                  "\"UniqueBack\": false, \"Type\": 0}",
                  grid.columns, grid.rows);
    return buffer_text(&entry);
}

static void add_card_object(const Tabletop *tabletop, const Piece *card, size_t id,
                            const char *sheet, Point at, Buffer *out) {
    open_object(out, "Card", nickname_of(tabletop->arena, card), at, 1, false);
    buffer_printf(out, ", \"CardID\": %zu, \"CustomDeck\": {%s}}", id, sheet);
}

/* Ends the deck that cards were joining. */
static bool tabletop_end_deck(Tabletop *tabletop) {
    Arena *arena = tabletop->arena;
    const Piece *cards = tabletop->cards.items;
    size_t count = tabletop->cards.count;
    if (count == 0) {
        return true;
    }
    tabletop->cards.count = 0;
    const Drawing *back =
        cards->back ? cards->back : drawing_new(arena, cards->front->width, cards->front->height);
    const char *back_name =
        pictures_add_picture(tabletop->pictures, arena_printf(arena, "back %s", cards->set),
                             face_on_paper(arena, back, false, 0));
    Point at = {3.0 * (double)tabletop->decks++, 0};
    Buffer sheets = {.arena = arena};
    Buffer ids = {.arena = arena};
    Buffer contained = {.arena = arena};
    for (size_t first = 0; first < count; first += SHEET_CARDS) {
        size_t here = count - first < SHEET_CARDS ? count - first : SHEET_CARDS;
        const char *sheet = back_name ? sheet_write(tabletop, cards + first, here, back, back_name,
                                                    first / SHEET_CARDS + 1)
                                      : NULL;
        if (!sheet) {
            return false;
        }
        buffer_printf(&sheets, "%s%s", first > 0 ? ", " : "", sheet);
        for (size_t i = 0; i < here; i++) {
            buffer_printf(&ids, "%s%zu", first + i > 0 ? ", " : "", 100 * tabletop->sheets + i);
            buffer_add_string(&contained, first + i > 0 ? ",\n        " : "");
            add_card_object(tabletop, &cards[first + i], 100 * tabletop->sheets + i, sheet, at,
                            &contained);
        }
    }
    /* To the game, one card is no deck. */
    Buffer *out = next_object(tabletop);
    if (count == 1) {
        buffer_add_string(out, buffer_text(&contained));
        return true;
    }
    open_object(out, "DeckCustom", cards->set, at, 1, true);
    buffer_printf(out,
                  ",\n      \"DeckIDs\": [%s],\n      \"CustomDeck\": {%s},\n      "
                  "\"ContainedObjects\": [\n        %s]}",
                  buffer_text(&ids), buffer_text(&sheets), buffer_text(&contained));
    return true;
}

bool tabletop_add_card(Tabletop *tabletop, const Piece *card) {
    const Piece *first = tabletop->cards.count > 0 ? tabletop->cards.items : NULL;
    if (first && (first->back != card->back || !text_equal(first->set, card->set)) &&
        !tabletop_end_deck(tabletop)) {
        return false;
    }
    LIST_PUSH(tabletop->arena, tabletop->cards, *card);
    return true;
}

bool tabletop_add_tile(Tabletop *tabletop, const char *kind, const Piece *piece) {
    Arena *arena = tabletop->arena;
    const char *words = piece_file_words(arena, kind, piece);
    const char *front = pictures_add_picture(tabletop->pictures, words,
                                             face_on_paper(arena, piece->front, false, 0));
    const char *back =
        front && piece->back
            ? pictures_add_picture(tabletop->pictures, arena_printf(arena, "%s back", words),
                                   face_on_paper(arena, piece->back, false, 0))
            : front;
    if (!back) {
        return false;
    }
    /* A tile is two of the game's inches across. Counters lie in rows of ten, below the decks. */
    double scale = fmin(piece->front->width, piece->front->height) / INCH / 2;
    size_t row = tabletop->tiles / 10;
    Point at = {1.5 * (double)(tabletop->tiles++ % 10), -4 - 1.5 * (double)row};
    if (text_equal(kind, "map")) {
        at = (Point){-2 - piece->front->width / INCH / 2, 2 * at.x};
    }
    Buffer *out = next_object(tabletop);
    open_object(out, "Custom_Tile", nickname_of(arena, piece), at, scale, false);
    buffer_add_string(out, ", \"CustomImage\": {");
    add_address(tabletop, "ImageURL", front, out);
    buffer_add_string(out, ", ");
    add_address(tabletop, "ImageSecondaryURL", back, out);
    buffer_printf(out,
                  ", \"ImageScalar\": 1.0, \"WidthScale\": 0.0, \"CustomTile\": {\"Type\": %d, "
                  "\"Thickness\": 0.1, \"Stackable\": false, \"Stretch\": true}}}",
                  piece->round ? 2 : 0);
    return true;
}

void tabletop_finish(Tabletop *tabletop) {
    if (!tabletop_end_deck(tabletop) || tabletop->objects.length == 0) {
        return;
    }
    const Kit *kit = tabletop->pictures->resolver->kit;
    Buffer json = {.arena = tabletop->arena};
    buffer_add_string(&json, "{\n  \"SaveName\": ");
    json_add_string(&json, kit->title);
    buffer_printf(
        &json,
        ",\n  \"GameMode\": \"\",\n  \"Date\": \"\",\n  \"Table\": \"\",\n  \"Sky\": \"\",\n"
        "  \"Note\": \"\",\n  \"Rules\": \"\",\n  \"LuaScript\": \"\",\n  \"ObjectStates\": "
        "[\n%s\n  ]\n}\n",
        buffer_text(&tabletop->objects));
    pictures_add_file(tabletop->pictures, arena_printf(tabletop->arena, "%s objects", kit->name),
                      "json", &json);
}
