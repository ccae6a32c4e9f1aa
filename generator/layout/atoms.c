#include "generator/layout/atoms.h"

#include <string.h>

double type_size(TypeScale scale, const Style *style) {
    if (scale.factor <= 0) {
        return style->size;
    }
    const bool serif = style->family == FAMILY_SERIF && scale.serif_floor > 0;
    const double floor = serif ? scale.serif_floor : scale.floor;
    const double least = floor < style->size ? floor : style->size;
    const double scaled = style->size * scale.factor;
    return scaled < least ? least : scaled;
}

typedef struct {
    Typesetter *typesetter;
    uint32_t last;  /* the character before any waiting space; 0 after anything but text */
    bool line_open; /* something stands on this line */
    Atom space;     /* waits for a word to follow it, if it has a run */
} Splitter;

static void push(Splitter *splitter, Atom atom) {
    LIST_PUSH(splitter->typesetter->arena, splitter->typesetter->atoms, atom);
}

static Atom *last_atom(const Splitter *splitter) {
    return &splitter->typesetter->atoms.items[splitter->typesetter->atoms.count - 1];
}

/* French sets a space inside guillemets and before high punctuation. */
static bool clings(uint32_t before, uint32_t after) {
    return before == 0xAB || after == 0xBB || after == ';' || after == ':' || after == '!' ||
           after == '?' || after == '%';
}

/* Settles the joint before something that starts with the character `first`. */
static void join(Splitter *splitter, uint32_t first) {
    if (splitter->space.run) {
        splitter->space.after = clings(splitter->last, first) ? JOINT_FIRM : JOINT_BREAK;
        push(splitter, splitter->space);
        splitter->space.run = NULL;
    } else if (splitter->line_open && splitter->last && first &&
               shaping_may_break(splitter->last, first)) {
        last_atom(splitter)->after = JOINT_BREAK;
    }
    splitter->line_open = true;
}

static Atom atom_of(const RichRun *run, const Fragment *fragment, float size, AtomKind kind) {
    const float scaled = size * fragment->shape->scale;
    return (Atom){run,           fragment->shape,          fragment->from,
                  fragment->to,  fragment->width * scaled, scaled,
                  (uint8_t)kind, (uint8_t)fragment->after};
}

/* The bytes of the white space or control character at `text`; 0 if it is anything else. */
static size_t space_length(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    if (at[0] < 0x7F) {
        return at[0] <= ' ';
    }
    if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0xA0) {
        return 2;
    }
    return at[0] == 0xE2 && at[1] == 0x80 && (at[2] == 0xA8 || at[2] == 0xA9) ? 3 : at[0] == 0x7F;
}

static void add_space(Splitter *splitter, const RichRun *run, const Word *space, float size,
                      bool firm) {
    if (space->fragments.count == 0) {
        return;
    }
    const Atom atom = atom_of(run, space->fragments.items, size, ATOM_SPACE);
    if (firm) {
        join(splitter, 0);
        push(splitter, atom);
        splitter->last = 0;
    } else if (splitter->line_open && !splitter->space.run) {
        splitter->space = atom;
    }
}

static void add_text(Splitter *splitter, const RichRun *run, const char *text, float size) {
    const Word *space = NULL;
    bool reported = false;
    while (*text) {
        const size_t blank = space_length(text);
        if (blank > 0) {
            space = space ? space : shaping_word(splitter->typesetter, &run->style, " ", 1);
            add_space(splitter, run, space, size, blank == 2 && text[1] == '\xA0');
            text += blank;
            continue;
        }
        size_t length = 1;
        while (space_length(text + length) == 0) {
            length++;
        }
        const Word *word = shaping_word(splitter->typesetter, &run->style, text, length);
        text += length;
        if (word->fragments.count > 0) {
            join(splitter, word->first);
            for (size_t i = 0; i < word->fragments.count; i++) {
                push(splitter, atom_of(run, &word->fragments.items[i], size, ATOM_TEXT));
            }
            splitter->last = word->last;
            last_atom(splitter)->report = word->incomplete && !reported;
            reported |= word->incomplete;
        }
    }
}

static void add_drawing(Splitter *splitter, const RichRun *run, float size) {
    join(splitter, 0);
    const float scale = run->style.size > 0 ? size / (float)run->style.size : 1;
    push(splitter, (Atom){.run = run,
                          .width = (float)run->drawing->width * scale,
                          .size = scale,
                          .kind = ATOM_DRAWING});
    splitter->last = 0;
}

static void add_break(Splitter *splitter, const RichRun *run, float size) {
    if (!splitter->line_open) {
        push(splitter, (Atom){.run = run, .size = size, .kind = ATOM_STRUT});
    }
    last_atom(splitter)->after = JOINT_FORCED;
    *splitter = (Splitter){splitter->typesetter};
}

static const char *page_number(PageNumbers *numbers, const char *anchor) {
    const char *number = NULL;
    if (numbers && anchor) {
        numbers->consulted = true;
        number = hash_get_string(&numbers->pages, anchor);
    }
    return number ? number : "?";
}

Atoms atoms_from_rich(const TextContext *context, Rich rich) {
    Typesetter *typesetter = context->typesetter;
    typesetter->atoms.count = 0;
    Splitter splitter = {typesetter};
    for (size_t i = 0; i < rich.runs.count; i++) {
        const RichRun *run = &rich.runs.items[i];
        const float size = (float)type_size(context->scale, &run->style);
        switch (run->kind) {
        case RUN_TEXT:
            add_text(&splitter, run, run->text.string, size);
            break;
        case RUN_PAGE_NUMBER:
            add_text(&splitter, run, page_number(context->numbers, run->link), size);
            break;
        case RUN_DRAWING:
            add_drawing(&splitter, run, size);
            break;
        case RUN_BREAK:
            add_break(&splitter, run, size);
            break;
        }
    }
    if (typesetter->atoms.count > 0) {
        last_atom(&splitter)->after = JOINT_FORCED;
    }
    return (Atoms){typesetter->atoms.items, typesetter->atoms.count};
}

double atom_hyphen_width(const Atom *atom) {
    if (atom->after != JOINT_HYPHEN) {
        return 0;
    }
    const Font *font = atom->shape->font;
    return (font_advance(font, font_glyph(font, '-')) + atom->shape->tracking) * atom->size;
}

/* The end of the stretch with no break that starts at `from`, and its width on a line of its own.
 */
static size_t stretch_end(Atoms atoms, size_t from, double *width) {
    *width = 0;
    for (size_t i = from; i < atoms.count; i++) {
        const Atom *atom = &atoms.items[i];
        if (atom->kind != ATOM_SPACE || atom->after != JOINT_BREAK) {
            *width += atom->width;
        }
        if (atom->after != JOINT_FIRM) {
            *width += atom_hyphen_width(atom);
            return i + 1;
        }
    }
    return atoms.count;
}

void atoms_measure(Atoms atoms, double *least, double *natural) {
    *least = *natural = 0;
    double line = 0;
    for (size_t i = 0; i < atoms.count; i++) {
        line += atoms.items[i].width;
        if (atoms.items[i].after == JOINT_FORCED) {
            *natural = line > *natural ? line : *natural;
            line = 0;
        }
    }
    for (size_t i = 0; i < atoms.count;) {
        double width;
        i = stretch_end(atoms, i, &width);
        *least = width > *least ? width : *least;
    }
    *least = *least < *natural ? *least : *natural;
}

typedef LIST(Atom) AtomList;

/* Adds an atom in parts: with JOINT_HYPHEN its syllables, and otherwise its letters. */
static void add_divided(const TextContext *context, AtomList *list, Atom atom, Joint joint) {
    if (atom.kind == ATOM_TEXT) {
        const float *offsets = shaping_offsets(context->typesetter, atom.shape);
        const bool *hyphens = joint == JOINT_HYPHEN ? atom.shape->hyphens : NULL;
        for (uint32_t at = atom.from + 1; at < atom.to; at++) {
            if (hyphens ? hyphens[at] : offsets[at + 1] != offsets[at]) {
                Atom part = atom;
                part.to = at;
                part.width = (offsets[at] - offsets[atom.from]) * atom.size;
                part.after = (uint8_t)joint;
                part.report = false;
                LIST_PUSH(context->arena, *list, part);
                atom.from = at;
                atom.width = (offsets[atom.to] - offsets[at]) * atom.size;
            }
        }
    }
    if (joint == JOINT_BREAK && atom.after != JOINT_FORCED) {
        atom.after = JOINT_BREAK;
    }
    LIST_PUSH(context->arena, *list, atom);
}

/* Divides the stretches that are wider than `width`. */
static Atoms divide(const TextContext *context, Atoms atoms, double width, Joint joint) {
    const size_t room = atoms.count + atoms.count / 2;
    AtomList list = {ARENA_ARRAY(context->arena, Atom, room), 0, room};
    for (size_t i = 0; i < atoms.count;) {
        double stretch;
        for (const size_t end = stretch_end(atoms, i, &stretch); i < end; i++) {
            if (stretch > width + HAIR) {
                add_divided(context, &list, atoms.items[i], joint);
            } else {
                LIST_PUSH(context->arena, list, atoms.items[i]);
            }
        }
    }
    return (Atoms){list.items, list.count};
}

static Atoms divide_into_syllables(const TextContext *context, Atoms atoms, double width) {
    LIST(Shape *) shapes = {0};
    for (size_t i = 0; i < atoms.count; i++) {
        if (atoms.items[i].kind == ATOM_TEXT && !atoms.items[i].shape->hyphens) {
            LIST_PUSH(context->arena, shapes, atoms.items[i].shape);
        }
    }
    shaping_find_hyphens(context->typesetter, shapes.items, shapes.count);
    return divide(context, atoms, width, JOINT_HYPHEN);
}

Atoms atoms_hyphenate(const TextContext *context, Atoms atoms) {
    return divide_into_syllables(context, atoms, 0);
}

Atoms atoms_break_long_words(const TextContext *context, Atoms atoms, double width) {
    for (size_t i = 0; i < atoms.count; i++) {
        Atom *atom = &atoms.items[i];
        if (atom->kind == ATOM_DRAWING && atom->width > width) {
            atom->size *= (float)width / atom->width;
            atom->width = (float)width;
        }
    }
    return divide(context, divide_into_syllables(context, atoms, width), width, JOINT_BREAK);
}
