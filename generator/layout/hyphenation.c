#include "generator/layout/hyphenation.h"

#include <hyphen.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "rules/base/text.h"

enum {
    MOST_LANGUAGES = 16,
    TAG_SIZE = 8,
    SHORTEST_WORD = 6,
    SHORTEST_COMPOUND_PART = 11, /* "ma-chine-gun" reads badly */
    LONGEST_WORD = 60,
    LEAST_BEFORE = 2,
    LEAST_AFTER = 3
};

struct Dictionary {
    char language[TAG_SIZE], region[TAG_SIZE];
    HyphenDict *patterns;
};

static const char *const folders[] = {"/usr/share/hyphen", "/usr/local/share/hyphen",
                                      "/opt/homebrew/share/hyphen", "/usr/share/myspell"};

/* Copies letters alone, so that a tag can name no other file. */
static const char *read_subtag(const char *tag, char subtag[TAG_SIZE], char first_letter) {
    size_t length = 0;
    for (; (*tag | ' ') >= 'a' && (*tag | ' ') <= 'z' && length < TAG_SIZE - 1; tag++) {
        subtag[length++] = (char)((*tag | ' ') - 'a' + first_letter);
    }
    subtag[length] = '\0';
    return *tag ? tag + 1 : tag;
}

static HyphenDict *load_file(const char *language, const char *region) {
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char path[80];
        snprintf(path, sizeof path, "%s/hyph_%s%s%s.dic", folders[i], language, *region ? "_" : "",
                 region);
        HyphenDict *patterns = hnj_hyphen_load(path);
        if (patterns) {
            return patterns;
        }
    }
    return NULL;
}

static HyphenDict *load_nearest(const Dictionary *wanted) {
    char homeland[TAG_SIZE];
    read_subtag(text_equal(wanted->language, "en") ? "us" : wanted->language, homeland, 'A');
    HyphenDict *patterns = load_file(wanted->language, wanted->region);
    patterns = patterns ? patterns : load_file(wanted->language, "");
    return patterns ? patterns : load_file(wanted->language, homeland);
}

const Dictionary *hyphenation_dictionary(const char *language) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Dictionary loaded[MOST_LANGUAGES];
    static size_t count;
    Dictionary wanted = {0};
    read_subtag(read_subtag(language, wanted.language, 'a'), wanted.region, 'A');
    pthread_mutex_lock(&lock);
    size_t at = 0;
    while (at < count && !(text_equal(loaded[at].language, wanted.language) &&
                           text_equal(loaded[at].region, wanted.region))) {
        at++;
    }
    if (at == count && count < MOST_LANGUAGES) {
        wanted.patterns = load_nearest(&wanted);
        loaded[count] = wanted;
        count += wanted.patterns != NULL;
    }
    const Dictionary *found = at < count ? &loaded[at] : NULL;
    pthread_mutex_unlock(&lock);
    return found;
}

/* A word in lower case and in the dictionary's encoding. */
typedef struct {
    char bytes[LONGEST_WORD * 4 + 1];
    size_t starts[LONGEST_WORD]; /* of each letter in the text */
    size_t length, letters;
    bool unfit, compound;
} Spelling;

static void add_letter(Spelling *word, const HyphenDict *patterns, uint32_t letter, size_t start) {
    const uint32_t lower = (uint32_t)utf8proc_tolower((int32_t)letter);
    const bool encodable = patterns->utf8 || lower < 0x80 ||
                           (lower <= 0xFF && text_equal(patterns->cset, "ISO8859-1"));
    const bool inner_capital = word->letters > 0 && lower != letter;
    if (!encodable || inner_capital || word->letters == LONGEST_WORD) {
        word->unfit = true;
        return;
    }
    word->starts[word->letters++] = start;
    if (patterns->utf8) {
        word->length += text_encode(lower, word->bytes + word->length);
    } else {
        word->bytes[word->length++] = (char)lower;
    }
}

static void divide(HyphenDict *patterns, Spelling *word, bool *points) {
    if (word->unfit || word->letters < (word->compound ? SHORTEST_COMPOUND_PART : SHORTEST_WORD)) {
        return;
    }
    word->bytes[word->length] = '\0';
    char marks[sizeof word->bytes + 5] = "";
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

void hyphenation_find(const Dictionary *dictionary, const char *text, bool *points) {
    Spelling word = {0};
    for (const char *at = text; *at;) {
        const size_t start = (size_t)(at - text);
        const uint32_t code_point = text_next(&at);
        if (text_is_letter(code_point)) {
            add_letter(&word, dictionary->patterns, code_point, start);
        } else {
            word.compound |= code_point == '-';
            divide(dictionary->patterns, &word, points);
            word.compound = code_point == '-';
            word.length = word.letters = 0;
            word.unfit = false;
        }
    }
    divide(dictionary->patterns, &word, points);
}
