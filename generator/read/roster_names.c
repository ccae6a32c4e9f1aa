/* Many army lists say only in a selection's name that it is troops, or how many. */
#include <string.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"

enum {
    MOST_WORDS = 12,
    LONGEST_WORD = 64,  /* bytes */
    LONGEST_NUMBER = 3, /* digits: a longer one is a year or a limit of points */
    TIMES = 0xD7
};

/* 0 between words. A word ends where the class changes. */
static int class_of(uint32_t character) {
    return text_is_digit(character)                 ? 1
           : text_is_letter(character)              ? 2
           : character == '&' || character == TIMES ? 3
                                                    : 0;
}

StringList roster_words(Arena *arena, const char *name) {
    StringList words = {0};
    while (*name && words.count < MOST_WORDS) {
        const char *const start = name;
        const int kind = class_of(text_next(&name));
        for (const char *at = name; *at && class_of(text_next(&at)) == kind;) {
            name = at;
        }
        if (kind != 0 && name - start <= LONGEST_WORD) {
            LIST_PUSH(arena, words,
                      text_fold(arena, arena_copy(arena, start, (size_t)(name - start))));
        }
    }
    return words;
}

bool roster_words_have(StringList words, const char *list) {
    for (size_t i = 0; i < words.count; i++) {
        if (text_lists(list, words.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_plural_of(const char *many, const char *one) {
    const size_t length = strlen(one);
    if (text_starts_with(many, one)) {
        return text_lists("s es z", many + length);
    }
    return length >= 3 && strlen(many) == length && strncmp(many, one, length - 3) == 0 &&
           text_equal(many + length - 3, "men") && text_equal(one + length - 3, "man");
}

static bool is_same_word(const char *a, const char *b) {
    return *a == *b && (text_equal(a, b) || is_plural_of(a, b) || is_plural_of(b, a));
}

size_t roster_words_in_step(StringList a, StringList b) {
    size_t i = 0;
    while (i < a.count && i < b.count && is_same_word(a.items[i], b.items[i])) {
        i++;
    }
    return i;
}

bool roster_words_are_akin(StringList a, StringList b) {
    for (size_t i = 0; i < a.count; i++) {
        const bool is_long = strlen(a.items[i]) >= 3;
        for (size_t j = 0; j < b.count && is_long; j++) {
            if (is_same_word(a.items[i], b.items[j])) {
                return true;
            }
        }
    }
    return false;
}

static int64_t number_at(StringList words, size_t i) {
    int64_t number = 0;
    return i < words.count && strlen(words.items[i]) <= LONGEST_NUMBER &&
                   text_to_integer(words.items[i], &number)
               ? number
               : 0;
}

static bool is_at(StringList words, size_t i, const char *list) {
    return i < words.count && text_lists(list, words.items[i]);
}

static bool looks_plural(const char *word) {
    const size_t length = strlen(word);
    return length > 3 && ((strchr("sz", word[length - 1]) && !strchr("siou", word[length - 2])) ||
                          text_equal(word + length - 3, "men"));
}

bool roster_words_are_plural(StringList words) {
    return words.count > 0 && looks_plural(words.items[words.count - 1]) &&
           !roster_words_have(words, "of with on");
}

/* After "10": "Scouts & 2 Guides with Maps". What follows "with" is equipment. */
static NamedNumber read_party(StringList words) {
    NamedNumber named = {number_at(words, 0)};
    for (size_t i = 1; i < words.count && !is_at(words, i, "w with on"); i++) {
        named.is_plural = named.is_plural || looks_plural(words.items[i]);
        if (is_at(words, i, "& and") && number_at(words, i + 1) > 0) {
            named.number += number_at(words, i + 1);
        } else if (is_at(words, i, "& and") && named.is_plural) {
            named.number += i + 1 < words.count && !looks_plural(words.items[words.count - 1]);
        }
    }
    return named;
}

NamedNumber roster_named_number(Arena *arena, const char *name) {
    const StringList words = roster_words(arena, name);
    const size_t last = words.count - 1;
    for (size_t i = 0; i < words.count; i++) {
        const size_t noun = i + 1 + is_at(words, i + 1, "x × more extra additional");
        const bool is_range = i > 0 && number_at(words, i - 1) > 0;
        if (number_at(words, i) > 0 && !is_range && !roster_words_have(words, "per every to") &&
            is_at(words, noun, "model models figure figures")) {
            return (NamedNumber){number_at(words, i), .is_figures = true};
        }
    }
    if (words.count < 2) {
        return (NamedNumber){0};
    }
    if (is_at(words, 1, "x ×") && number_at(words, 0) > 0) {
        /* "4x4 Truck" is one. */
        return (NamedNumber){number_at(words, 2) > 0 ? 0 : number_at(words, 0), .is_times = true};
    }
    if (is_at(words, 0, "x ×")) {
        return (NamedNumber){name[1] == '-' ? 0 : number_at(words, 1), .is_times = true};
    }
    if (last >= 2 && is_at(words, last - 1, "x ×") && number_at(words, last - 2) == 0) {
        const bool is_mark = !strchr(name, 'x') && !strstr(name, "×"); /* as in "Walker X-2" */
        return (NamedNumber){is_mark ? 0 : number_at(words, last), .is_times = true};
    }
    /* Not "20mm Guns", "6-pounders" or "3 - Third choice". */
    const char *after = name + strspn(name, "0123456789");
    return after > name && text_next(&after) == ' ' && text_is_letter(text_next(&after))
               ? read_party(words)
               : (NamedNumber){0};
}
