#include "generator/read/code_page.h"

#include <libxml/encoding.h>
#include <libxml/parser.h>
#include <string.h>

#include "generator/read/system_encodings.h"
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
    if (!handler) {
        return system_convert(file, encoding, converted, room);
    }
    xmlBuffer *in = xmlBufferCreate();
    xmlBuffer *out = xmlBufferCreateSize(room);
    const bool has_room =
        in && out && xmlBufferAdd(in, (const xmlChar *)file.bytes, (int)file.length) == 0;
    if (has_room) {
        xmlCharEncInFunc(handler, out, in);
        const size_t length = (size_t)xmlBufferLength(out);
        if (xmlBufferLength(in) == 0 && length <= room) {
            result = (Bytes){memcpy(converted, xmlBufferContent(out), length), length};
        }
    }
    xmlBufferFree(in);
    xmlBufferFree(out);
    xmlCharEncCloseFunc(handler);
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
    /* For a code page of two bytes to a character, and with no `letters`: the first bytes of the
     * everyday characters, as pairs of lowest and highest, and the lowest of their second bytes. */
    const char *leads;
    unsigned char lowest_trail;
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
    {"euc-kr", .leads = "\xA1\xA3\xB0\xC8", 0xA1},
    {"gbk", .leads = "\xA1\xA3\xB0\xD7", 0xA1},
    {"big5", .leads = "\xA1\xC6", 0x40},
    {"cp932", .leads = "\x81\x83\x88\x98", 0x40},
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
    if (at->character < 0x80) {
        return at[1].is_letter && !is_among("_|", at->character) ? 2 : 0;
    }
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

/* A long word may have been cut in the middle of a character. */
static const char *read_word(Arena *arena, const char *word, const char *encoding) {
    const size_t length = strlen(word);
    const char *const text = code_page_convert(arena, (Bytes){word, length}, encoding).bytes;
    return text || length < LONGEST_WORD
               ? text
               : code_page_convert(arena, (Bytes){word, length - 1}, encoding).bytes;
}

/* Characters that are seldom met, and a few that stand among Latin letters. */
static size_t double_byte_faults(const Language *language, const char *word) {
    size_t faults = 0;
    size_t characters = 0;
    for (const unsigned char *at = (const unsigned char *)word; *at; at++) {
        bool is_everyday = false;
        for (const unsigned char *leads = (const unsigned char *)language->leads; *leads;
             leads += 2) {
            is_everyday = is_everyday || (*at >= leads[0] && *at <= leads[1]);
        }
        if (*at >= 0x80) {
            faults += is_everyday && at[1] >= language->lowest_trail ? 0 : 2;
            characters++;
            at += at[1] != 0;
        }
    }
    return faults + (strlen(word) >= 3 * characters ? 3 * characters : 0);
}

static size_t word_faults(Arena *arena, const Language *language, const char *word) {
    const char *text = read_word(arena, word, language->encoding);
    if (!text) {
        return 3 * strlen(word);
    }
    if (language->leads) {
        return double_byte_faults(language, word);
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

/* The second byte of a character may look like a bracket or a backslash. */
static bool is_in_word(const char *at, bool is_first) {
    return (unsigned char)*at >= 0x80 || ((*at | ' ') >= 'a' && (*at | ' ') <= 'z') ||
           (!is_first && (unsigned char)at[-1] >= 0x80 && *at >= '@');
}

/* Each different word that has a byte past ASCII. */
static StringList find_words(Arena *arena, Bytes file) {
    StringList words = {0};
    Hash seen = {.arena = arena};
    for (size_t start = 0, end = 0; start < file.length && words.count < MOST_WORDS;
         start = end + 1) {
        bool is_plain = true;
        for (end = start; end < file.length && is_in_word(file.bytes + end, end == start); end++) {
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

/* Korean and Chinese share their bytes, but Chinese read as Korean is full of syllables with a
 * doubled first consonant or an unusual last one. */
static bool spells_odd_korean(Arena *arena, const Language *language, StringList words) {
    size_t syllables = 0;
    size_t odd = 0;
    for (size_t i = 0; i < words.count && language->leads; i++) {
        for (const char *at = read_word(arena, words.items[i], language->encoding); at && *at;) {
            const uint32_t syllable = text_next(&at) - 0xAC00;
            if (syllable < 19 * 21 * 28) {
                syllables++;
                odd += is_among("ᄁᄄᄈᄊᄍ", 0x1100 + syllable / (21 * 28)) ||
                       (syllable % 28 > 0 && !is_among("ᆨᆫᆯᆷᆸᆺᆼ", 0x11A7 + syllable % 28));
            }
        }
    }
    return odd * 4 > syllables;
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
        if (faults < fewest && !spells_odd_korean(arena, language, words) &&
            (is_western(language) || reads_otherwise(arena, language, words))) {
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
    const bool is_plausible = fewest <= words.count + 1;
    for (size_t i = 0; i < words.count && (is_other || is_nonsense); i++) {
        const char *const word = as_western(arena, words.items[i]);
        const char *const intended = read_word(arena, words.items[i], best->encoding);
        if (word_faults(arena, western, words.items[i]) > 0 &&
            (!is_other || (intended && !text_equal(word, intended)))) {
            return (CodePageGuess){is_other && is_plausible ? best->encoding : NULL, word,
                                   intended};
        }
    }
    return (CodePageGuess){0};
}
