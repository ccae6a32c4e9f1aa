/* libhyphen takes two seconds to load the German dictionary. So the file is only indexed, and
 * libhyphen is given just those of its patterns that occur in the words at hand. */
#include "generator/layout/hyphenation.h"

#include <hyphen.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "rules/base/buffer.h"
#include "rules/base/hash.h"
#include "rules/base/text.h"

enum {
    TAG_SIZE = 8,
    SHORTEST_WORD = 6,
    SHORTEST_COMPOUND_PART = 11, /* "ma-chine-gun" reads badly */
    LONGEST_WORD = 60,
    WORD_SIZE = LONGEST_WORD * 4 + 1,
    WORDS_A_BATCH = 256,
    LEAST_BEFORE = 2,
    LEAST_AFTER = 3
};

typedef struct Pattern {
    const char *line;
    struct Pattern *alike; /* another with the same letters */
} Pattern;

struct Dictionary {
    Hash patterns;       /* by their letters */
    StringList settings; /* the lines that are not patterns */
    size_t longest;
    bool utf8;
    uint32_t letters[128]; /* otherwise, what each byte past ASCII stands for */
    Arena *scratch;
};

/* Copies letters alone, so that a tag can name no other file. */
static const char *read_subtag(const char *tag, char subtag[TAG_SIZE], char first_letter) {
    size_t length = 0;
    for (; (*tag | ' ') >= 'a' && (*tag | ' ') <= 'z' && length < TAG_SIZE - 1; tag++) {
        subtag[length++] = (char)((*tag | ' ') - 'a' + first_letter);
    }
    subtag[length] = '\0';
    return *tag ? tag + 1 : tag;
}

/* The first whose file's name starts with "hyph_" and then `rest`. */
static char *read_dictionary(Arena *arena, const Host *host, const char *rest) {
    const char *start = arena_printf(arena, "hyph_%s", rest);
    for (size_t i = 0; i < host->dictionary_folders.count; i++) {
        const char *folder = host->dictionary_folders.items[i];
        const StringList names = host->list(host, arena, folder);
        for (size_t j = 0; j < names.count; j++) {
            const char *name = names.items[j];
            const FileContents file =
                text_starts_with(name, start) && text_equal(strrchr(name, '.'), ".dic")
                    ? host->map(host, arena, arena_printf(arena, "%s/%s", folder, name), INT32_MAX)
                    : (FileContents){0};
            if (file.bytes && file.length > 0) {
                return arena_copy(arena, file.bytes, file.length);
            }
        }
    }
    return NULL;
}

/* That of the tag's region, or of none, or of the language's own country, or of any. */
static char *read_nearest(Arena *arena, const Host *host, const char *tag) {
    char subtag[TAG_SIZE];
    char region[TAG_SIZE];
    char homeland[TAG_SIZE];
    read_subtag(read_subtag(tag, subtag, 'a'), region, 'A');
    const char *language = text_equal(subtag, "no") ? "nb" : subtag;
    read_subtag(text_equal(language, "en") ? "us" : language, homeland, 'A');
    const char *const endings[] = {arena_printf(arena, "_%s.", region), ".",
                                   arena_printf(arena, "_%s.", homeland), "_"};
    char *text = NULL;
    for (size_t i = 0; !text && i < COUNT_OF(endings); i++) {
        text = read_dictionary(arena, host, arena_printf(arena, "%s%s", language, endings[i]));
    }
    return text;
}

/* pattern = letters with digits among them and dots at the ends, [ "/" respelling ] */
static void index_pattern(Arena *arena, Dictionary *dictionary, const char *line) {
    char letters[WORD_SIZE];
    size_t length = 0;
    for (const char *at = line; (unsigned char)*at > ' ' && *at != '/' && length < sizeof letters;
         at++) {
        if (*at != '.' && !text_is_digit(*at)) {
            letters[length++] = *at;
        }
    }
    Pattern *pattern = ARENA_NEW(arena, Pattern);
    void **slot = hash_slot(&dictionary->patterns, letters, length);
    *pattern = (Pattern){line, *slot};
    *slot = pattern;
    dictionary->longest = length > dictionary->longest ? length : dictionary->longest;
}

/* Most dictionaries are in a code page, which their first line names. */
static void read_letters(Dictionary *dictionary, const char *name) {
    const bool latin1 = text_equal(name, "ISO8859-1");
    for (uint32_t i = 0; latin1 && i < COUNT_OF(dictionary->letters); i++) {
        dictionary->letters[i] = 0x80 + i;
    }
    if (latin1 || dictionary->utf8) {
        return;
    }
    iconv_t converter =
        iconv_open("UTF-8", text_starts_with(name, "microsoft-") ? strchr(name, '-') + 1 : name);
    if ((intptr_t)converter == -1) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(dictionary->letters); i++) {
        char byte = (char)(0x80 + i), letter[8] = "";
        iconv(converter, &(char *){&byte}, &(size_t){1}, &(char *){letter}, &(size_t){4});
        dictionary->letters[i] = text_next(&(const char *){letter});
    }
    iconv_close(converter);
}

Dictionary *hyphenation_dictionary(Arena *arena, const Host *host, const char *language) {
    char *text = read_nearest(arena, host, language);
    if (!text) {
        return NULL;
    }
    Dictionary *dictionary = ARENA_NEW(arena, Dictionary);
    dictionary->patterns.arena = arena;
    dictionary->scratch = arena_child(arena);
    char *rest = NULL;
    for (const char *line = strtok_r(text, "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        if (line == text || (*line >= 'A' && *line <= 'Z')) {
            LIST_PUSH(arena, dictionary->settings, line);
        } else if (*line != '%' && *line != '#') {
            index_pattern(arena, dictionary, line);
        }
    }
    dictionary->utf8 = text_equal(text, "UTF-8");
    read_letters(dictionary, text);
    return dictionary;
}

/* A word in lower case and in the dictionary's encoding. */
typedef struct {
    char bytes[WORD_SIZE];
    uint32_t starts[LONGEST_WORD]; /* of each letter in the text */
    size_t length, letters;
    bool unfit, compound;
} Spelling;

typedef LIST(Spelling) Spellings;

static void add_letter(Spelling *word, const Dictionary *dictionary, uint32_t letter,
                       size_t start) {
    const uint32_t lower = (uint32_t)utf8proc_tolower((int32_t)letter);
    uint32_t byte = lower < 0x80 || dictionary->utf8 ? lower : 0;
    for (uint32_t i = 0; !byte && i < COUNT_OF(dictionary->letters); i++) {
        byte = dictionary->letters[i] == lower ? 0x80 + i : 0;
    }
    const bool inner_capital = word->letters > 0 && lower != letter;
    if (!byte || inner_capital || word->letters == LONGEST_WORD) {
        word->unfit = true;
        return;
    }
    word->starts[word->letters++] = (uint32_t)start;
    if (dictionary->utf8) {
        word->length += text_encode(lower, word->bytes + word->length);
    } else {
        word->bytes[word->length++] = (char)byte;
    }
}

/* The next batch of words from `*cursor`, which becomes NULL at the end of the text. */
static Spellings spell_words(const Dictionary *dictionary, const char *text, const char **cursor) {
    Spellings words = {0};
    Spelling word = {0};
    for (const char *at = *cursor;;) {
        const size_t start = (size_t)(at - text);
        const uint32_t code_point = text_next(&at);
        if (text_is_letter(code_point)) {
            add_letter(&word, dictionary, code_point, start);
            continue;
        }
        const bool compound = word.compound || code_point == '-';
        if (!word.unfit && word.letters >= (compound ? SHORTEST_COMPOUND_PART : SHORTEST_WORD)) {
            word.bytes[word.length] = '\0';
            LIST_PUSH(dictionary->scratch, words, word);
        }
        if (code_point == 0 || (words.count >= WORDS_A_BATCH && code_point != '-')) {
            *cursor = code_point ? at : NULL;
            return words;
        }
        word.length = word.letters = 0;
        word.unfit = false;
        word.compound = code_point == '-';
    }
}

static void gather_patterns(const Dictionary *dictionary, const Spelling *word, StringList *lines) {
    for (size_t from = 0; from < word->length; from++) {
        for (size_t length = 1; from + length <= word->length && length <= dictionary->longest;
             length++) {
            const Pattern *pattern = hash_get(&dictionary->patterns, word->bytes + from, length);
            for (; pattern; pattern = pattern->alike) {
                LIST_PUSH(dictionary->scratch, *lines, pattern->line);
            }
        }
    }
}

static int compare_lines(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    return (a > b) - (a < b);
}

/* The settings and the patterns that matter, in the order of the file. */
static HyphenDict *load_excerpt(const Dictionary *dictionary, Spellings words) {
    StringList lines = {0};
    for (size_t i = 0; i < dictionary->settings.count; i++) {
        LIST_PUSH(dictionary->scratch, lines, dictionary->settings.items[i]);
    }
    for (size_t i = 0; i < words.count; i++) {
        gather_patterns(dictionary, &words.items[i], &lines);
    }
    if (lines.count == 0) {
        return NULL;
    }
    qsort(lines.items, lines.count, sizeof *lines.items, compare_lines);
    Buffer excerpt = {.arena = dictionary->scratch};
    for (size_t i = 0; i < lines.count; i++) {
        if (i == 0 || lines.items[i] != lines.items[i - 1]) {
            buffer_add_string(&excerpt, lines.items[i]);
            buffer_add_char(&excerpt, '\n');
        }
    }
    FILE *file = fmemopen(excerpt.bytes, excerpt.length, "r");
    if (!file) {
        memory_exhausted();
    }
    HyphenDict *patterns = hnj_hyphen_load_file(file);
    fclose(file);
    return patterns;
}

static void divide(HyphenDict *patterns, const Spelling *word, bool *points) {
    char marks[WORD_SIZE + 5] = "";
    char **respellings = NULL;
    int *positions = NULL;
    int *cuts = NULL;
    hnj_hyphen_hyphenate2(patterns, word->bytes, (int)word->length, marks, NULL, &respellings,
                          &positions, &cuts);
    for (size_t i = LEAST_BEFORE; i + LEAST_AFTER <= word->letters; i++) {
        points[word->starts[i]] = (marks[i - 1] & 1) && !(respellings && respellings[i - 1]);
    }
    for (size_t i = 0; respellings && i < word->length; i++) {
        free(respellings[i]);
    }
    free(respellings);
    free(positions);
    free(cuts);
}

void hyphenation_find(Dictionary *dictionary, const char *text, bool *points) {
    for (const char *cursor = text; cursor;) {
        const Spellings words = spell_words(dictionary, text, &cursor);
        HyphenDict *patterns = words.count > 0 ? load_excerpt(dictionary, words) : NULL;
        if (patterns) {
            for (size_t i = 0; i < words.count; i++) {
                divide(patterns, &words.items[i], points);
            }
            hnj_hyphen_free(patterns);
        }
        arena_clear(dictionary->scratch);
    }
}
