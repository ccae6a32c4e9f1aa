#include "generator/read/code_page.h"

#include <libxml/encoding.h>
#include <libxml/parser.h>
#include <string.h>

#include "rules/base/text.h"

enum {
    MOST_WORDS = 400, /* that are judged */
    LONGEST_WORD = 40
};

static void ignore_message(void *context, const char *format, ...) {
    (void)context;
    (void)format;
}

Bytes code_page_convert(Arena *arena, Bytes file, const char *encoding) {
    xmlInitParser();
    xmlSetGenericErrorFunc(NULL, ignore_message);
    const size_t room = file.length * 4 + 4;
    char *const converted = arena_alloc(arena, room + 1, 1);
    Bytes result = {0};
    xmlCharEncodingHandler *handler = xmlFindCharEncodingHandler(encoding);
    xmlBuffer *in = xmlBufferCreate();
    xmlBuffer *out = xmlBufferCreateSize(room);
    const bool has_room =
        in && out && xmlBufferAdd(in, (const xmlChar *)file.bytes, (int)file.length) == 0;
    if (handler && has_room) {
        xmlCharEncInFunc(handler, out, in);
        const size_t length = (size_t)xmlBufferLength(out);
        if (xmlBufferLength(in) == 0 && length <= room) {
            result = (Bytes){memcpy(converted, xmlBufferContent(out), length), length};
        }
    }
    xmlBufferFree(in);
    xmlBufferFree(out);
    if (handler) {
        xmlCharEncCloseFunc(handler);
    }
    if (!has_room) {
        memory_exhausted();
    }
    return result;
}

/* Guessing: each word that has a byte past ASCII is read in each code page, and gathers faults for
 * what a language of that code page would not write. */

typedef struct {
    const char *encoding;
    const char *letters; /* beyond ASCII, in lower case */
    const char *rare;    /* for a script other than Latin, its letters that are seldom met */
} Language;

#define CYRILLIC "абвгдеёжзиклмнопрстухчшыьяіїєґўјљњћђџ", "йфцщъэю"

/* Windows-1252 comes first, and of two that fit as well the earlier wins. */
static const Language languages[] = {
    {"windows-1252", "àâæçèéêëîïôùûüœ"},
    {"windows-1252", "äöüßé"},
    {"windows-1252", "áéíñóúüºª"},
    {"windows-1252", "áàâãçéêíóôõúºª"},
    {"windows-1252", "àèéìòùºª"},
    {"windows-1252", "àçèéíïòóúü"},
    {"windows-1252", "åäæöøéšž"},
    {"windows-1252", "áðéíóúþæö"},
    {"windows-1250", "ąćęłńóśźż"},
    {"windows-1250", "áčďéěíňóřšťúůýžäľĺôŕ"},
    {"windows-1250", "áéíóöőúüű"},
    {"windows-1250", "ăâîşţ"},
    {"windows-1250", "čćđšž"},
    {"windows-1251", CYRILLIC},
    {"windows-1253", "αάγδεέηήθιίκλμνοόπρσςτυύχωώ", "βζξφψϊϋ"},
    {"windows-1254", "çğıİöşüâ"},
    {"windows-1257", "ąčęėįšųūž"},
    {"windows-1257", "āčēģīķļņšūž"},
    {"windows-1255", "אבגדהוחיכלמםנןעפצקרשת", "זטךסףץ"},
    {"windows-1256", "اأبةتجحدرسشعفقكلمنهوي", "ءآإئؤثخذزصضطظغى"},
    {"iso-8859-2", "ąćęłńóśźż"},
    {"iso-8859-2", "áčďéěíňóřšťúůýžäľĺôŕ"},
    {"koi8-r", CYRILLIC},
    {"cp866", CYRILLIC},
    {"macintosh", "àâçèéêëîïôùûœäöüßáíñóú"},
    {"cp850", "àâçèéêëîïôùûäöüßáíñóú"},
    {"cp852", "ąćęłńóśźżáčďéěíňřšťúůýž"},
};

typedef struct {
    uint32_t character, lower;
    bool is_letter;
} Sign;

static bool is_western(const Language *language) {
    return text_equal(language->encoding, languages[0].encoding);
}

static bool is_among(const char *characters, uint32_t character) {
    char bytes[5] = {0};
    text_encode(character, bytes);
    return character != 0 && strstr(characters, bytes) != NULL;
}

/* The ³ of U³ani, but not that of m³. `at` has a sign on either side. */
static size_t symbol_faults(const Sign *at, size_t place) {
    if (is_among("\u00A0\u00AD’´–—…·×", at->character)) {
        return 0;
    }
    if (is_among("‘“”„«»¿¡°•®™€", at->character)) {
        return at[-1].is_letter && at[1].is_letter ? 3 : 0;
    }
    const bool may_stand_alone = is_among("¼½¾¹²³£¢¥§±÷†‡", at->character);
    return !may_stand_alone || at[1].is_letter || (at[-1].is_letter && place > 2) ? 3 : 0;
}

static size_t letter_faults(const Language *language, const Sign *at) {
    const bool is_late_capital = at[-1].is_letter && at[-1].character == at[-1].lower &&
                                 at[-1].character != 0xDF && at->character != at->lower;
    if (at->character < 0x80) {
        return language->rare ? 2 : is_late_capital && at[-1].character >= 0x80;
    }
    size_t faults = is_late_capital ? 2 : 0;
    if (!is_among(language->letters, at->lower) && !is_among(language->letters, at->character)) {
        faults += language->rare && !is_among(language->rare, at->lower) ? 3
                  : is_western(language) || language->rare               ? 1
                                                                         : 2;
    }
    /* Some letters end a word, some keep certain company, and no Latin word has a long run of
     * accents. */
    faults += is_among("ñ", at->lower) && !is_among("aeiouáéíóú", at[1].lower) ? 2 : 0;
    faults += is_among("ê", at->lower) && is_among("bdgkz", at[1].lower) ? 2 : 0;
    faults += is_among("èæ", at->lower) && is_among("aeiou", at[1].lower);
    faults += is_among("ìςםןךףץ", at->character) && at[1].is_letter;
    faults += !language->rare && at[-1].is_letter && at[1].is_letter && at[-1].character >= 0x80 &&
                      at[1].character >= 0x80
                  ? 2
                  : 0;
    return faults;
}

static const char *read_word(Arena *arena, const char *word, const char *encoding) {
    return code_page_convert(arena, (Bytes){word, strlen(word)}, encoding).bytes;
}

static size_t word_faults(Arena *arena, const Language *language, const char *word) {
    const char *text = read_word(arena, word, language->encoding);
    if (!text) {
        return 3 * strlen(word);
    }
    Sign signs[LONGEST_WORD + 2] = {{0}};
    size_t count = 0;
    for (const char *lower = text_fold(arena, text); *text && count < LONGEST_WORD;) {
        const uint32_t character = text_next(&text);
        const uint32_t folded = text_next(&lower);
        signs[++count] = (Sign){character, is_among("ıς", character) ? character : folded,
                                text_is_letter(character)};
    }
    size_t faults = 0;
    for (size_t i = 1; i <= count; i++) {
        faults += signs[i].is_letter ? letter_faults(language, &signs[i])
                                     : symbol_faults(&signs[i], i - 1);
    }
    return faults;
}

static bool is_in_word(char byte) {
    return (unsigned char)byte >= 0x80 || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
}

/* Each different word that has a byte past ASCII. */
static StringList find_words(Arena *arena, Bytes file) {
    StringList words = {0};
    Hash seen = {.arena = arena};
    for (size_t start = 0, end = 0; start < file.length && words.count < MOST_WORDS;
         start = end + 1) {
        bool is_plain = true;
        for (end = start; end < file.length && is_in_word(file.bytes[end]); end++) {
            is_plain = is_plain && (unsigned char)file.bytes[end] < 0x80;
        }
        const size_t length = end - start < LONGEST_WORD ? end - start : LONGEST_WORD;
        if (!is_plain && !hash_get(&seen, file.bytes + start, length)) {
            *hash_slot(&seen, file.bytes + start, length) = arena;
            LIST_PUSH(arena, words, arena_copy(arena, file.bytes + start, length));
        }
    }
    return words;
}

static const char *as_western(Arena *arena, const char *word) {
    Buffer text = {.arena = arena};
    for (; *word; word++) {
        buffer_add_code_point(&text, encoding_windows_character((unsigned char)*word));
    }
    return buffer_text(&text);
}

/* Stops counting at `enough`. */
static size_t all_faults(Arena *arena, const Language *language, StringList words, size_t enough) {
    size_t faults = 0;
    for (size_t i = 0; i < words.count && faults < enough; i++) {
        faults += word_faults(arena, language, words.items[i]);
    }
    return faults;
}

static bool reads_otherwise(Arena *arena, const Language *language, StringList words) {
    for (size_t i = 0; i < words.count; i++) {
        if (!text_equal(as_western(arena, words.items[i]),
                        read_word(arena, words.items[i], language->encoding))) {
            return true;
        }
    }
    return false;
}

CodePageGuess code_page_guess(Arena *arena, Bytes file) {
    const StringList words = find_words(arena, file);
    const Language *western = languages;
    const Language *best = languages;
    size_t western_faults = SIZE_MAX;
    size_t fewest = SIZE_MAX;
    for (const Language *language = languages; language < languages + COUNT_OF(languages);
         language++) {
        const size_t faults = all_faults(arena, language, words, fewest);
        if (faults < fewest && (is_western(language) || reads_otherwise(arena, language, words))) {
            best = language;
            fewest = faults;
        }
        if (is_western(language)) {
            western = best;
            western_faults = fewest;
        }
    }
    /* A list may mix western languages, so a stray letter or two says nothing. */
    const bool is_other = western_faults >= fewest + 2 && western_faults > 2 * fewest;
    const bool is_nonsense = western_faults >= 6 && western_faults > 3 * words.count;
    for (size_t i = 0; i < words.count && (is_other || is_nonsense); i++) {
        const char *const word = as_western(arena, words.items[i]);
        const char *const intended = read_word(arena, words.items[i], best->encoding);
        if (word_faults(arena, western, words.items[i]) > 0 &&
            (!is_other || (intended && !text_equal(word, intended)))) {
            return (CodePageGuess){is_other ? best->encoding : NULL, word, intended};
        }
    }
    return (CodePageGuess){0};
}
