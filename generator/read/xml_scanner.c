/* Names, white space and entities. */
#include "generator/read/xml_scanner.h"

#include <libxml/HTMLparser.h>
#include <libxml/chvalid.h>
#include <stdlib.h>
#include <string.h>

#include "generator/read/encoding.h"
#include "rules/base/text.h"

enum {
    MOST_FAULTS = 100
};

bool xml_is_hopeless(const XmlScanner *scanner) {
    return scanner->diagnostics->errors - scanner->earlier_errors > MOST_FAULTS;
}

Span xml_span(const XmlScanner *scanner, const char *start, const char *end) {
    return (Span){scanner->source, (uint32_t)(start - scanner->source->text),
                  (uint32_t)(end - start)};
}

const char *xml_skip_space(const char *at) {
    for (;;) {
        const char *next = at;
        if (*at == ' ' || *at == '\n' || *at == '\t') {
            at++;
        } else if ((unsigned char)*at >= 0x80 && text_is_space(text_next(&next))) {
            at = next;
        } else {
            return at;
        }
    }
}

static bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

const char *xml_skip_name(const char *at) {
    for (const char *const start = at;;) {
        const char *next = at;
        const bool is_inner = (*at >= '0' && *at <= ':') || *at == '-' || *at == '.';
        if (is_ascii_letter(*at) || *at == '_' || (is_inner && at > start)) {
            at++;
        } else if ((unsigned char)*at >= 0x80 && text_is_letter(text_next(&next))) {
            at = next;
        } else {
            return at;
        }
    }
}

XmlName *xml_take_name(XmlScanner *scanner) {
    const char *const start = scanner->at;
    scanner->at = xml_skip_name(start);
    const size_t length = (size_t)(scanner->at - start);
    void **slot = hash_slot(&scanner->names, start, length);
    if (!*slot) {
        XmlName *name = ARENA_NEW(scanner->scratch, XmlName);
        name->string = arena_copy(scanner->arena, start, length);
        name->length = length;
        const bool is_plain =
            !strchr(name->string, ':') && !text_starts_with(name->string, "xml") && *start != '_';
        name->mended =
            is_plain ? name->string : arena_printf(scanner->scratch, "_%zu", scanner->names.count);
        name->mended_length = strlen(name->mended);
        *slot = name;
    }
    return *slot;
}

/* The character that an entity such as "#233" or "eacute" stands for, or 0. */
static unsigned long entity_character(const char *name) {
    if (name[0] != '#') {
        const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
        return entity ? entity->value : 0;
    }
    const bool is_hex = name[1] == 'x' || name[1] == 'X';
    char *end = NULL;
    const unsigned long number = strtoul(name + (is_hex ? 2 : 1), &end, is_hex ? 16 : 10);
    if (*end != '\0' || !xmlIsCharQ(number)) {
        return 0;
    }
    /* As in a browser, &#146; is the apostrophe of Windows-1252. */
    return number == '\r'  ? '\n'
           : number < 0xA0 ? encoding_windows_character((unsigned char)number)
                           : number;
}

/* Returns what follows. An ampersand that starts nothing like an entity stands for itself. */
static const char *mend_ampersand(XmlScanner *scanner, const char *at, const char *end) {
    char name[LONGEST_ENTITY + 1] = {0};
    size_t length = 0;
    for (const char *next = at + 1; next < end && length < LONGEST_ENTITY; next++) {
        if (!is_ascii_letter(*next) && !text_is_digit(*next) && (*next != '#' || length > 0)) {
            break;
        }
        name[length++] = *next;
    }
    const char *const after = at + length + 2;
    if (length < 2 || after > end || after[-1] != ';') {
        buffer_add_string(&scanner->mended, "&amp;");
        return at + 1;
    }
    const unsigned long character = entity_character(name);
    if (character == 0) {
        report_error(scanner->diagnostics, xml_span(scanner, at, after),
                     "'&%s;' stands for no character", name);
        report_hint(scanner->diagnostics,
                    "type the character itself, or write &amp; for an ampersand");
    }
    buffer_printf(&scanner->mended, "&#%lu;", character ? character : '?');
    return after;
}

void xml_mend_characters(XmlScanner *scanner, const char *start, const char *end,
                         bool has_entities) {
    while (start < end && !xml_is_hopeless(scanner)) {
        const char *at = start;
        while (at < end && *at != '&' && *at != '<' && *at != '>' && *at != '"') {
            at++;
        }
        buffer_add(&scanner->mended, start, (size_t)(at - start));
        if (at == end) {
            return;
        }
        if (*at == '&' && has_entities) {
            start = mend_ampersand(scanner, at, end);
        } else {
            const char entity[] = {'&', '#', (char)('0' + *at / 10), (char)('0' + *at % 10), ';'};
            buffer_add(&scanner->mended, entity, sizeof entity);
            start = at + 1;
        }
    }
}
