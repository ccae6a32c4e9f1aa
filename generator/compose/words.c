#include "generator/compose/words.h"

#include <inttypes.h>
#include <string.h>

#include "generator/compose/composer.h"
#include "generator/compose/typography.h"
#include "rules/base/text.h"

static const Phrase *const tables[] = {words_sheets, words_views, words_pieces, words_maps};

static const char *const language_tags[] = {
    [LANGUAGE_ENGLISH] = "en english",
    [LANGUAGE_GERMAN] = "de german deutsch",
    [LANGUAGE_FRENCH] = "fr french français francais",
};

static const char *phrase_in(const Phrase *phrase, Language language) {
    const char *const texts[] = {phrase->english, phrase->german, phrase->french};
    return texts[language] ? texts[language] : phrase->english;
}

static const char *decimal_mark(Language language) {
    return language == LANGUAGE_ENGLISH ? "." : ",";
}

static bool is_language_tag(const char *tag) {
    const char *letters = "abcdefghijklmnopqrstuvwxyz";
    const size_t first = strspn(tag, letters);
    const char *rest = tag + first;
    return (first == 2 || first == 3) && (*rest == '\0' || *rest == '-' || *rest == '_') &&
           strlen(rest) < 16 &&
           rest[strspn(rest, "abcdefghijklmnopqrstuvwxyz0123456789-_")] == '\0';
}

static void read_language(Arena *arena, const Node *root, Phrasebook *words,
                          Diagnostics *diagnostics) {
    const Text typed = node_value(root, "language");
    words->tag = "en";
    if (!typed.string) {
        return;
    }
    char *tag = text_squeeze(arena, typed.string);
    char *primary = text_fold(arena, tag);
    const bool well_formed = is_language_tag(primary);
    primary[strcspn(primary, "-_")] = '\0';
    for (char *bar = strchr(tag, '_'); bar; bar = strchr(bar, '_')) {
        *bar = '-';
    }
    for (size_t i = 0; i < COUNT_OF(language_tags); i++) {
        if (text_lists(language_tags[i], primary)) {
            words->language = (Language)i;
            words->tag = well_formed ? tag : arena_copy(arena, language_tags[i], 2);
            return;
        }
    }
    if (!well_formed) {
        report_error(diagnostics, typed.span, "'%.60s' is not a language's code", typed.string);
        report_hint(diagnostics, "write two letters, such as en, de, fr or es; or en-GB");
        return;
    }
    words->tag = tag;
    if (!node_child(root, "words")) {
        report_warning(diagnostics, typed.span,
                       "headings and labels will be in English: there are none in '%s'", tag);
        report_hint(diagnostics, "there are en, de and fr; give your own in <words>");
    }
}

/* The digit of a slot such as {1} at `at`, or 0. */
static int slot_at(const char *at) {
    return at[0] == '{' && at[1] >= '1' && at[1] <= '9' && at[2] == '}' ? at[1] - '0' : 0;
}

static int count_slots(const char *phrase) {
    int most = 0;
    for (const char *at = phrase; *at; at++) {
        most = slot_at(at) > most ? slot_at(at) : most;
    }
    return most;
}

static const Phrase *find_phrase(Text id, Diagnostics *diagnostics) {
    Nearest nearest = {.typed = id.string};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Phrase *phrase = tables[i]; phrase->id; phrase++) {
            if (text_equal_folded(phrase->id, id.string)) {
                return phrase;
            }
            nearest_offer(&nearest, phrase->id);
        }
    }
    report_error(diagnostics, id.span, "there is no word '%.60s' to replace", id.string);
    report_spelling(diagnostics, nearest.best);
    return NULL;
}

static void replace_word(Arena *arena, const Node *word, Phrasebook *words,
                         Diagnostics *diagnostics) {
    const Text id = node_value(word, "id");
    const Phrase *phrase = id.string ? find_phrase(id, diagnostics) : NULL;
    if (!phrase) {
        return;
    }
    char *text = text_squeeze(arena, node_content(arena, word).string);
    if (count_slots(text) > count_slots(phrase->english)) {
        report_error(diagnostics, node_span(word), "'%s' has no value {%d}", phrase->id,
                     count_slots(text));
        report_hint(diagnostics, "in English it reads: %s", phrase->english);
        return;
    }
    *hash_slot_string(&words->phrases, phrase->id) = text;
}

Phrasebook words_read(Arena *arena, const Node *root, Diagnostics *diagnostics) {
    Phrasebook words = {.phrases = {.arena = arena}};
    read_language(arena, root, &words, diagnostics);
    words.decimal_mark = decimal_mark(words.language);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Phrase *phrase = tables[i]; phrase->id; phrase++) {
            *hash_slot_string(&words.phrases, phrase->id) =
                arena_string(arena, phrase_in(phrase, words.language));
        }
    }
    FOR_EACH_NAMED (list, root, "words") {
        const Text mark = node_value(list, "decimal");
        if (mark.string && text_count(mark.string, strlen(mark.string)) != 1) {
            report_error(diagnostics, mark.span, "a decimal mark is one character, such as ','");
        } else if (mark.string) {
            words.decimal_mark = mark.string;
        }
        FOR_EACH_NAMED (word, list, "word") {
            replace_word(arena, word, &words, diagnostics);
        }
    }
    return words;
}

bool words_write(Buffer *out, const char *language) {
    size_t index = 0;
    while (!text_lists(language_tags[index], text_fold(out->arena, language))) {
        if (++index == COUNT_OF(language_tags)) {
            return false;
        }
    }
    buffer_printf(out, "<words decimal=\"%s\">\n", decimal_mark((Language)index));
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Phrase *phrase = tables[i]; phrase->id; phrase++) {
            buffer_printf(out, "  <word id=\"%s\">", phrase->id);
            for (const char *at = phrase_in(phrase, (Language)index); *at; at++) {
                if (*at == '<' || *at == '&') {
                    buffer_add_string(out, *at == '<' ? "&lt;" : "&amp;");
                } else {
                    buffer_add_char(out, *at);
                }
            }
            buffer_add_string(out, "</word>\n");
        }
    }
    buffer_add_string(out, "</words>\n");
    return true;
}

const char *say(const Composer *composer, const char *id) {
    const char *phrase = hash_get_string(&composer->kit->words.phrases, id);
    if (!phrase) {
        report_error(composer->diagnostics, node_span(composer->kit->root),
                     "the program lacks the word '%s', which is a fault of its own", id);
    }
    return phrase ? phrase : id;
}

const char *say_values(const Composer *composer, const char *id, const char *const *values) {
    int count = 0;
    while (values[count]) {
        count++;
    }
    Buffer said = {.arena = composer->arena};
    for (const char *at = say(composer, id); *at;) {
        const int slot = slot_at(at);
        if (slot > 0 && slot <= count) {
            buffer_add_string(&said, values[slot - 1]);
            at += 3;
        } else {
            buffer_add_char(&said, *at++);
        }
    }
    return buffer_text(&said);
}

const char *say_count(const Composer *composer, const char *id, int64_t count) {
    const Phrasebook *words = &composer->kit->words;
    if (count == 1 || count == -1 || (count == 0 && words->language == LANGUAGE_FRENCH)) {
        const char *singular = arena_printf(composer->arena, "%s_one", id);
        id = hash_get_string(&words->phrases, singular) ? singular : id;
    }
    return SAY(composer, id, say_integer(composer, count));
}

const char *say_digits(const Composer *composer, const char *digits) {
    Buffer said = {.arena = composer->arena};
    for (const char *at = digits; *at; at++) {
        if (*at == '-') {
            buffer_add_string(&said, MINUS_SIGN);
        } else if (*at == '.') {
            buffer_add_string(&said, composer->kit->words.decimal_mark);
        } else {
            buffer_add_char(&said, *at);
        }
    }
    return buffer_text(&said);
}

const char *say_integer(const Composer *composer, int64_t number) {
    const char *digits = arena_printf(composer->arena, "%" PRId64, number);
    return number < 0 ? say_digits(composer, digits) : digits;
}

const char *say_signed(const Composer *composer, int64_t number) {
    return number > 0 ? arena_printf(composer->arena, "+%" PRId64, number)
                      : say_integer(composer, number);
}

/* What rounds to nothing has no sign. */
static char *decimal_digits(Arena *arena, double number, int places) {
    char *digits = arena_printf(arena, "%.*f", places, number);
    return digits[0] == '-' && digits[strspn(digits, "-0.")] == '\0' ? digits + 1 : digits;
}

const char *say_number(const Composer *composer, double number, int places) {
    char *digits = decimal_digits(composer->arena, number, places);
    if (strchr(digits, '.')) {
        size_t length = strlen(digits);
        while (digits[length - 1] == '0') {
            length--;
        }
        digits[digits[length - 1] == '.' ? length - 1 : length] = '\0';
    }
    return say_digits(composer, digits);
}

const char *say_list(const Composer *composer, StringList items, const char *conjunction) {
    Buffer said = {.arena = composer->arena};
    for (size_t i = 0; i < items.count; i++) {
        if (i > 0 && i + 1 == items.count) {
            buffer_printf(&said, " %s ", say(composer, conjunction));
        } else if (i > 0) {
            buffer_add_string(&said, ", ");
        }
        buffer_add_string(&said, items.items[i]);
    }
    return buffer_text(&said);
}
