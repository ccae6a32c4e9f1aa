#include "generator/compose/pieces/symbols.h"

#include <string.h>

#include "generator/compose/pieces/symbol_art.h"
#include "generator/layout/drawing.h"
#include "rules/base/text.h"

enum {
    LONGEST_NAME = 40
};

const Symbol *symbol_at(size_t index) {
    const Symbol *symbol = troop_symbols;
    for (; symbol->name && index > 0; index--) {
        symbol++;
    }
    if (!symbol->name) {
        for (symbol = marker_symbols; symbol->name && index > 0; index--) {
            symbol++;
        }
    }
    return symbol->name ? symbol : NULL;
}

static const Symbol *find_among(const Symbol *symbols, const char *key) {
    for (const Symbol *symbol = symbols; symbol->name; symbol++) {
        if (strstr(symbol->synonyms, key)) {
            return symbol;
        }
    }
    return NULL;
}

/* ",machine gun," for "Machine-gun", as synonyms are listed. */
static bool key_make(const char *name, size_t length, char key[LONGEST_NAME + 3]) {
    if (length == 0 || length > LONGEST_NAME || memchr(name, ',', length)) {
        return false;
    }
    key[0] = ',';
    for (size_t i = 0; i < length; i++) {
        char letter = name[i];
        if (letter >= 'A' && letter <= 'Z') {
            letter = (char)(letter - 'A' + 'a');
        } else if (letter == '-' || letter == '_') {
            letter = ' ';
        }
        key[i + 1] = letter;
    }
    memcpy(key + length + 1, ",", 2);
    return true;
}

const Symbol *symbol_find(const char *name) {
    char key[LONGEST_NAME + 3];
    if (!key_make(name, strlen(name), key)) {
        return NULL;
    }
    const Symbol *marker = find_among(marker_symbols, key);
    return marker ? marker : find_among(troop_symbols, key);
}

/* The troops that a word or two name, in the singular or with a final s. */
static const Symbol *troops_called(const char *words, size_t length) {
    if (length == 0 || text_is_digit((unsigned char)words[length - 1])) {
        return NULL; /* as in "Company 12" */
    }
    char key[LONGEST_NAME + 3];
    const Symbol *symbol = key_make(words, length, key) ? find_among(troop_symbols, key) : NULL;
    if (!symbol && length > 1 && words[length - 1] == 's' && key_make(words, length - 1, key)) {
        symbol = find_among(troop_symbols, key);
    }
    return symbol;
}

/* The symbol that a description such as "Imperial mounted infantry" suggests; or NULL. */
static const Symbol *symbol_suggest(Arena *arena, const char *description) {
    static const char between[] = " ,.:;/()-_'";
    const Symbol *best = NULL;
    const char *previous = NULL;
    for (const char *word = text_fold(arena, description); *word; word += strspn(word, between)) {
        size_t length = strcspn(word, between);
        const Symbol *found[] = {
            troops_called(word, length),
            previous ? troops_called(previous, (size_t)(word - previous) + length) : NULL};
        for (size_t i = 0; i < COUNT_OF(found); i++) {
            best = found[i] && (!best || found[i] < best) ? found[i] : best;
        }
        previous = word;
        word += length;
    }
    return best;
}

const Symbol *symbol_named(const Node *node, const char *attribute, Diagnostics *diagnostics) {
    Text name = node_value(node, attribute);
    const Symbol *symbol = name.string ? symbol_find(name.string) : NULL;
    if (name.string && !symbol) {
        report_error(diagnostics, name.span, "there is no symbol called '%s'", name.string);
        Nearest nearest = {.typed = name.string};
        Buffer names = {.arena = diagnostics->arena};
        for (size_t i = 0; symbol_at(i) && diagnostics->latest_kept; i++) {
            nearest_offer(&nearest, symbol_at(i)->name);
            buffer_printf(&names, "%s%s", i > 0 ? ", " : "", symbol_at(i)->name);
        }
        report_spelling(diagnostics, nearest.best);
        if (!nearest.best) {
            report_hint(diagnostics, "the symbols are %s", buffer_text(&names));
        }
    }
    return symbol;
}

const Symbol *symbol_of_unit(Arena *arena, const Unit *unit) {
    const Symbol *symbol = unit->symbol ? symbol_find(unit->symbol) : NULL;
    if (!symbol && unit->type) {
        symbol = symbol_suggest(arena, unit->type);
        symbol = symbol ? symbol : symbol_find(unit->type);
    }
    if (!symbol || (!unit->symbol && text_equal(symbol->name, "foot"))) {
        /* Infantry called "Spearmen" carry no rifles, but a "Train guard" is no train. */
        const Symbol *named = symbol_suggest(arena, unit->name);
        symbol = !symbol || (named && text_equal(named->name, "warrior")) ? named : symbol;
    }
    return symbol ? symbol : &marker_symbols[0];
}

const char *symbol_name(const Symbol *symbol) {
    return symbol->name;
}

bool symbol_is_troops(const Symbol *symbol) {
    const Symbol *troops = troop_symbols;
    while (troops->name && troops != symbol) {
        troops++;
    }
    return troops->name != NULL;
}

double symbol_aspect(const Symbol *symbol) {
    return symbol->width / 100;
}

void symbol_draw(Drawing *drawing, const Symbol *symbol, Box box, Colour ink, Colour paper) {
    Transform transform = transform_fit(box, (Size){symbol->width, 100});
    for (const Coat *coat = symbol->coats; coat->notation; coat++) {
        Colour colour = coat->colour == INK ? ink : paper;
        draw_notation(drawing, coat->notation, transform,
                      coat->line > 0 ? paint_round(paint_stroke(colour, coat->line * transform.a))
                                     : paint_fill(colour));
    }
}
