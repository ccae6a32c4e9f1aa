#include "generator/read/encoding.h"

#include <string.h>

#include "generator/read/code_page.h"
#include "rules/base/text.h"

enum {
    REPLACEMENT = 0xFFFD,
    BYTE_ORDER_MARK = 0xFEFF,
    FIRST_ACCENT_BYTE = 0xCC, /* leads U+0300; nothing below that composes or decomposes */
    COMPOSED_AT_ONCE = 64,    /* bytes: putting a run of accents in order takes quadratic time */
    LONGEST_DECLARATION = 200
};

Span span_of_file(Arena *arena, const char *name) {
    return (Span){source_new(arena, name, ""), 0, 0};
}

uint32_t encoding_windows_character(unsigned char byte) {
    static const uint16_t upper[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? upper[byte - 0x80] : byte;
}

/* Eight bytes at a time, since most of most files is ASCII. */
static size_t skip_ascii(Bytes text, size_t offset) {
    for (uint64_t word = 0; offset + sizeof word <= text.length; offset += sizeof word) {
        memcpy(&word, text.bytes + offset, sizeof word);
        if (word & 0x8080808080808080U) {
            break;
        }
    }
    while (offset < text.length && (unsigned char)text.bytes[offset] < 0x80) {
        offset++;
    }
    return offset;
}

char *encoding_one_line(Arena *arena, const char *text) {
    char *line = text_squeeze(arena, text);
    char *space = strstr(line, "\u00A0");
    if (!space) {
        return line;
    }
    for (; *space; space++) {
        if (space[0] == '\xC2' && space[1] == '\xA0') {
            space[0] = space[1] = ' ';
        }
    }
    return text_squeeze(arena, line);
}

/* Composing. */

static const char *find_accent(const char *at, const char *end) {
    const Bytes text = {at, (size_t)(end - at)};
    size_t offset = skip_ascii(text, 0);
    while (offset < text.length && (unsigned char)at[offset] < FIRST_ACCENT_BYTE) {
        offset = skip_ascii(text, offset + 1);
    }
    return at + offset;
}

/* Where the last character starts if an accent may join it; markup such as `>` never takes one. */
static size_t last_letter(const Buffer *out) {
    size_t start = out->length;
    while (start > 0 && text_is_continuation(out->bytes[--start])) {
    }
    const char *last = buffer_text(out) + start;
    return text_is_letter(text_next(&last)) ? start : out->length;
}

const char *encoding_compose(Arena *arena, const char *text) {
    const char *const end = text + strlen(text);
    if (find_accent(text, end) == end) {
        return text;
    }
    Arena *scratch = arena_child(arena);
    Arena *brief = arena_child(scratch);
    Buffer out = {.arena = scratch};
    for (const char *at = text; *at;) {
        const char *const run = find_accent(at, end);
        buffer_add(&out, at, (size_t)(run - at));
        for (at = run; (unsigned char)*at >= FIRST_ACCENT_BYTE && at - run < COMPOSED_AT_ONCE;) {
            text_next(&at);
        }
        const size_t start = last_letter(&out);
        buffer_add(&out, run, (size_t)(at - run));
        const char *const composed = text_normalise(brief, out.bytes + start);
        if (composed) {
            buffer_truncate(&out, start);
            buffer_add_string(&out, composed);
        }
        arena_clear(brief);
    }
    text = strcmp(text, buffer_text(&out)) == 0 ? text : arena_string(arena, buffer_text(&out));
    arena_clear(scratch);
    return text;
}

/* Telling the encoding. */

typedef struct {
    size_t size; /* of a code unit: 1, 2 or 4 */
    bool big_endian;
} Units;

static bool begins(Bytes file, const char *mark, size_t length) {
    return file.length >= length && memcmp(file.bytes, mark, length) == 0;
}

/* Without a mark, UTF-16 shows in the zero byte of each plain letter. */
static Units find_units(Bytes file) {
    if (begins(file, "\xFF\xFE\0\0", 4) || begins(file, "\0\0\xFE\xFF", 4)) {
        return (Units){4, file.bytes[0] == 0};
    }
    if (begins(file, "\xFF\xFE", 2) || begins(file, "\xFE\xFF", 2)) {
        return (Units){2, file.bytes[0] == '\xFE'};
    }
    const size_t sample = file.length < 64 ? file.length : 64;
    size_t zeroes[2] = {0, 0};
    for (size_t i = 0; i < sample; i++) {
        zeroes[i % 2] += file.bytes[i] == 0;
    }
    const bool wide = (zeroes[0] == 0) != (zeroes[1] == 0) && (zeroes[0] + zeroes[1]) * 4 > sample;
    return (Units){wide ? 2 : 1, zeroes[0] > 0};
}

static uint32_t unit_at(Bytes file, size_t offset, Units units) {
    uint32_t unit = 0;
    for (size_t i = 0; i < units.size && offset + units.size <= file.length; i++) {
        const size_t place = units.big_endian ? i : units.size - 1 - i;
        unit = unit << 8U | (unsigned char)file.bytes[offset + place];
    }
    return unit;
}

static Bytes from_wide(Arena *scratch, Bytes file, Units units) {
    Buffer out = {.arena = scratch};
    for (size_t offset = 0; offset + units.size <= file.length; offset += units.size) {
        uint32_t character = unit_at(file, offset, units);
        const uint32_t next = unit_at(file, offset + units.size, units);
        if (character >> 10U == 0xD800 >> 10U && next >> 10U == 0xDC00 >> 10U) {
            character = 0x10000 + ((character & 0x3FFU) << 10U) + (next & 0x3FFU);
            offset += units.size;
        }
        const bool exists = character <= 0x10FFFF && character >> 11U != 0xD800 >> 11U;
        buffer_add_code_point(&out, exists ? character : REPLACEMENT);
    }
    return (Bytes){buffer_text(&out), out.length};
}

/* The length of the UTF-8 character that starts with a byte past ASCII, or 0 if it is broken. */
static size_t sequence_at(Bytes file, size_t offset, uint32_t *character) {
    char bytes[5] = {0};
    memcpy(bytes, file.bytes + offset, file.length - offset < 4 ? file.length - offset : 4);
    const char *end = bytes;
    *character = text_next(&end);
    return end - bytes > 1 ? (size_t)(end - bytes) : 0;
}

/* What a file has beyond ASCII, if it is read as UTF-8. */
typedef struct {
    size_t whole, broken;
} Sequences;

static Sequences count_sequences(Bytes file) {
    Sequences count = {0};
    for (size_t offset = skip_ascii(file, 0); offset < file.length;
         offset = skip_ascii(file, offset)) {
        uint32_t character = 0;
        const size_t length = sequence_at(file, offset, &character);
        ++*(length > 0 ? &count.whole : &count.broken);
        offset += length > 0 ? length : 1;
    }
    return count;
}

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_."
#define WESTERN "windows-1252 cp1252 iso-8859-1 latin1 latin-1 ascii us-ascii ansi"

/* The encoding that an XML declaration names, or "". */
static const char *declared_encoding(Arena *scratch, Bytes file) {
    const size_t length = file.length < LONGEST_DECLARATION ? file.length : LONGEST_DECLARATION;
    const char *declaration =
        strstr(text_fold(scratch, arena_copy(scratch, file.bytes, length)), "<?xml ");
    const char *name = declaration ? strstr(declaration, "encoding") : NULL;
    if (!name || name > declaration + strcspn(declaration, ">")) {
        return "";
    }
    name += strlen("encoding");
    name += strspn(name, " =\"'");
    return arena_copy(scratch, name, strspn(name, NAME_CHARACTERS));
}

static bool needs_converting(const char *encoding) {
    return *encoding && !text_starts_with(encoding, "utf") && !text_lists(WESTERN, encoding);
}

/* As libxml2 spells what a user has named: "Windows 1250" and "1250" are windows-1250. NULL after
 * a message. */
static const char *named_encoding(Arena *scratch, Text named, Diagnostics *diagnostics) {
    char *name = text_fold(scratch, text_squeeze(scratch, named.string));
    for (char *space = strchr(name, ' '); space; space = strchr(space, ' ')) {
        *space = '-';
    }
    if (text_is_digit(*name)) {
        name =
            arena_printf(scratch, "%s%s", text_starts_with(name, "125") ? "windows-" : "cp", name);
    }
    if (*name && name[strspn(name, NAME_CHARACTERS)] == '\0' &&
        (!needs_converting(name) || code_page_convert(scratch, (Bytes){"name", 4}, name).bytes)) {
        return name;
    }
    report_error(diagnostics, named.span, "there is no encoding called '%s'", named.string);
    report_hint(diagnostics, "name one such as windows-1250, windows-1251, iso-8859-2 or utf-8");
    return NULL;
}

static void warn_of_code_page(Arena *scratch, Bytes file, bool is_xml, Span span,
                              Diagnostics *diagnostics) {
    const CodePageGuess guess = code_page_guess(scratch, file);
    const char *const name = guess.encoding ? guess.encoding : "NAME";
    if (!guess.word) {
        return;
    }
    if (guess.encoding) {
        report_warning(diagnostics, span,
                       "this file is probably in the encoding %s, where '%s' would be '%s'", name,
                       guess.word, guess.word_intended);
    } else {
        report_warning(diagnostics, span,
                       "this file is read as windows-1252, which makes no sense of '%s'",
                       guess.word);
    }
    if (is_xml) {
        report_hint(diagnostics,
                    "save it as UTF-8, or start it with <?xml version=\"1.0\" encoding=\"%s\"?>",
                    name);
    } else {
        report_hint(diagnostics,
                    "save it as UTF-8, import it with --encoding %s, or write encoding=\"%s\" "
                    "beside its source",
                    name, name);
    }
}

/* Cleaning. */

/* What stands for a character that is no plain letter; 0 for nothing. */
static uint32_t clean_character(uint32_t character) {
    if (character == '\r' || character == '\v' || character == '\f' || character == 0x85 ||
        character == 0x2028 || character == 0x2029) {
        return '\n';
    }
    const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool is_mark = character == BYTE_ORDER_MARK || character == 0x200B;
    return is_control || is_mark || character == 0xFFFE || character == 0xFFFF ? 0 : character;
}

static void clean(Bytes file, bool is_utf8, char *out) {
    size_t length = 0;
    for (size_t offset = 0; offset < file.length; offset++) {
        const size_t start = offset;
        unsigned char byte = 0;
        for (; offset < file.length; offset++) {
            byte = (unsigned char)file.bytes[offset];
            if ((byte < ' ' || byte >= 0x7F) && byte != '\n' && byte != '\t') {
                break;
            }
        }
        memcpy(out + length, file.bytes + start, offset - start);
        length += offset - start;
        if (offset == file.length) {
            break;
        }
        if (byte == '\r' && offset + 1 < file.length && file.bytes[offset + 1] == '\n') {
            continue;
        }
        uint32_t character = 0;
        const size_t taken = is_utf8 && byte >= 0x80 ? sequence_at(file, offset, &character) : 0;
        character = clean_character(taken > 0 ? character : encoding_windows_character(byte));
        offset += taken > 0 ? taken - 1 : 0;
        length += character ? text_encode(character, out + length) : 0;
    }
}

static bool refuse_binary(Bytes file, Span span, Diagnostics *diagnostics) {
    while (file.length > 0 && file.bytes[file.length - 1] == '\0') {
        file.length--;
    }
    const bool is_rich = begins(file, "{\\rtf", 5);
    if (!is_rich && !begins(file, "%PDF-", 5) && !memchr(file.bytes, 0, file.length)) {
        return false;
    }
    report_error(diagnostics, span, "this file is not plain text");
    if (is_rich) {
        report_hint(diagnostics, "it is rich text: save it again as plain text");
    } else if (begins(file, "PK\3\4", 4)) {
        report_hint(diagnostics, "save a document as plain text; bring in a spreadsheet or a "
                                 "roster with `adjutant import`");
    }
    return true;
}

/* `named` is NULL for XML, which names its own encoding. */
static const char *decode(Arena *arena, Arena *scratch, Bytes file, const Text *named, Span span,
                          Diagnostics *diagnostics) {
    const Units units = find_units(file);
    file = units.size > 1 ? from_wide(scratch, file, units) : file;
    if (refuse_binary(file, span, diagnostics)) {
        return NULL;
    }
    const char *const encoding = named && named->string
                                     ? named_encoding(scratch, *named, diagnostics)
                                     : declared_encoding(scratch, file);
    if (!encoding) {
        return NULL;
    }
    /* A stray byte pasted into UTF-8 leaves it UTF-8; a lucky pair in an older encoding does not.
     * The bytes outrank the name, which stays behind when a file is saved in another way. */
    Sequences count = count_sequences(file);
    const bool is_other = named && named->string && needs_converting(encoding);
    bool is_utf8 = begins(file, "\xEF\xBB\xBF", 3) || (is_other ? 0 : count.whole) >= count.broken;
    if (!is_utf8 && needs_converting(encoding)) {
        file = code_page_convert(scratch, file, encoding);
        is_utf8 = true;
        if (!file.bytes) {
            report_error(diagnostics, span,
                         "this file cannot be read as '%s', the encoding that %s", encoding,
                         is_other ? "is named for it" : "it declares");
            report_hint(diagnostics, "save it as UTF-8");
            return NULL;
        }
        count = count_sequences(file);
    } else if (!is_utf8 && !text_lists(WESTERN, encoding)) {
        warn_of_code_page(scratch, file, !named, span, diagnostics);
    }
    /* A byte read as Windows-1252 takes up to three, and a sequence is up to four such bytes. */
    const size_t widened = count.broken + (is_utf8 ? 0 : count.whole * 4);
    char *text = arena_alloc(arena, file.length + widened * 2 + 1, 1);
    clean(file, is_utf8, text);
    return encoding_compose(arena, text);
}

static const Source *source_of(Arena *arena, const char *name, Bytes file, const Text *named,
                               Diagnostics *diagnostics) {
    Arena *scratch = arena_child(arena);
    const char *const text =
        decode(arena, scratch, file, named, span_of_file(arena, name), diagnostics);
    arena_clear(scratch);
    return text ? source_new(arena, name, text) : NULL;
}

const Source *encoding_decode(Arena *arena, const char *name, Bytes file,
                              Diagnostics *diagnostics) {
    return source_of(arena, name, file, NULL, diagnostics);
}

const Source *encoding_decode_as(Arena *arena, const char *name, Bytes file, Text encoding,
                                 Diagnostics *diagnostics) {
    return source_of(arena, name, file, &encoding, diagnostics);
}
