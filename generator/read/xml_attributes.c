/* The inside of a start tag, and the slips that people make there. */
#include <string.h>

#include "generator/read/xml_scanner.h"
#include "rules/base/text.h"

enum {
    LONGEST_VALUE = 2000000, /* bytes: libxml2 takes a tag whole */
    MOST_ATTRIBUTES = 200,   /* libxml2 compares each with every other */
    LOOK_AHEAD = 2000        /* bytes in which to look for the quotation mark that was meant */
};

typedef struct {
    const char *start, *end, *after;
} Value;

typedef enum {
    QUOTE_NONE,
    QUOTE_SINGLE,
    QUOTE_DOUBLE
} Quote;

/* Straight, curly, low, angled or a prime: word processors put in any of them. */
static Quote take_quote(const char **at) {
    const uint32_t mark = text_next(at);
    if (mark == '"' || (mark >= 0x201C && mark <= 0x201F) || mark == 0x2033 || mark == 0xAB ||
        mark == 0xBB) {
        return QUOTE_DOUBLE;
    }
    return mark == '\'' || (mark >= 0x2018 && mark <= 0x201B) ? QUOTE_SINGLE : QUOTE_NONE;
}

/* Whether the end of the tag, or another attribute, comes next. */
static bool ends_value(const char *at) {
    at = xml_skip_space(at);
    const char *const name_end = xml_skip_name(at);
    if (name_end > at) {
        return *xml_skip_space(name_end) == '=';
    }
    return *at == '>' || (*at == '/' && *xml_skip_space(at + 1) == '>');
}

/* Ends the value at the first quotation mark of its kind that the rest of a tag follows. It does
 * not look past the start of another value. */
static bool find_any_closing(Value *value, Quote kind) {
    for (const char *at = value->start; *at && at - value->start < LOOK_AHEAD;) {
        const char *const mark = at;
        if (take_quote(&at) == kind) {
            if (ends_value(at)) {
                *value = (Value){value->start, mark, at};
                return true;
            }
            if (mark[-1] == '=') {
                return false;
            }
        }
    }
    return false;
}

/* Where a value with no closing mark most likely ends. */
static const char *guess_end(const char *start) {
    const char *at = start;
    while (*at && *at != '\n' && at - start < LOOK_AHEAD && !(at[0] == '/' && at[1] == '>')) {
        const char *const name_end = *at == ' ' ? xml_skip_name(at + 1) : at;
        if ((name_end > at + 1 && name_end[0] == '=' && name_end[1] == '"') ||
            (at[0] == '>' && (at[1] == '\n' || at[1] == '<' || at[1] == '\0'))) {
            break;
        }
        text_next(&at);
    }
    return at;
}

static Value scan_bare_value(XmlScanner *scanner, const char *name) {
    const char *const start = scanner->at;
    const char *end = start;
    while (*end && !strchr(" \t\n<>\"", *end) && !(end[0] == '/' && end[1] == '>')) {
        end++;
    }
    report_error(scanner->diagnostics, xml_span(scanner, start, end),
                 "the value of '%s' needs quotation marks round it", name);
    report_hint(scanner->diagnostics, "write %s=\"%.*s\"", name, (int)(end - start), start);
    return (Value){start, end, end + (*end == '"')};
}

static Value scan_value(XmlScanner *scanner, const char *name) {
    const char *const opening = scanner->at;
    Value value = {opening};
    const Quote kind = take_quote(&value.start);
    if (kind == QUOTE_NONE) {
        return scan_bare_value(scanner, name);
    }
    const char *const straight = value.start - opening == 1 ? strchr(value.start, *opening) : NULL;
    if (straight && ends_value(straight + 1)) {
        return (Value){value.start, straight, straight + 1};
    }
    if (find_any_closing(&value, kind)) {
        if (straight && straight < value.end) {
            report_error(scanner->diagnostics, xml_span(scanner, straight, straight + 1),
                         "this quotation mark ends the value of '%s' too soon", name);
            report_hint(scanner->diagnostics, "inside a value, write it as %s",
                        kind == QUOTE_DOUBLE ? "&quot;" : "&apos;");
        }
        return value;
    }
    if (straight && straight[-1] != '=' &&
        !memchr(value.start, '<', (size_t)(straight - value.start))) {
        return (Value){value.start, straight, straight + 1};
    }
    value.end = value.after = guess_end(value.start);
    report_error(scanner->diagnostics, xml_span(scanner, opening, value.end),
                 "the value of '%s' has no closing quotation mark", name);
    report_hint(scanner->diagnostics, "write %s=\"%.*s\"", name, (int)(value.end - value.start),
                value.start);
    return value;
}

/* Most values read as they are typed, and need not go through the decoder. */
static bool is_plain(Value value) {
    const char *at = value.start;
    while (at < value.end && *at != '&' && *at != '\n' && *at != '\t') {
        at++;
    }
    return at == value.end;
}

static void add_attribute(XmlScanner *scanner, Node *element, XmlName *name, Span span,
                          Value value) {
    if (name->latest_owner == element) {
        report_error(scanner->diagnostics, span, "<%s> has '%s' twice", element->name,
                     name->string);
        report_hint(scanner->diagnostics, "keep one of them");
        return;
    }
    if (scanner->attributes.count == MOST_ATTRIBUTES) {
        report_error(scanner->diagnostics, node_span(element),
                     "<%s> is past the limit of %d attributes", element->name, MOST_ATTRIBUTES);
        return;
    }
    if (value.end - value.start > LONGEST_VALUE) {
        report_error(scanner->diagnostics, span, "this value is past the limit of %d characters",
                     LONGEST_VALUE);
        return;
    }
    name->latest_owner = element;
    const Span inside = xml_span(scanner, value.start, value.end);
    const char *const plain =
        is_plain(value) ? arena_copy(scanner->arena, value.start, inside.length) : NULL;
    LIST_PUSH(scanner->scratch, scanner->attributes,
              (Attribute){name->string, span, {plain, inside}});
    if (plain) {
        return;
    }
    buffer_add_char(&scanner->mended, ' ');
    buffer_add(&scanner->mended, name->mended, name->mended_length);
    buffer_add(&scanner->mended, "=\"", 2);
    xml_mend_characters(scanner, value.start, value.end, true);
    buffer_add_char(&scanner->mended, '"');
}

/* attribute = name "=" value */
static void scan_attribute(XmlScanner *scanner, Node *element) {
    const char *const start = scanner->at;
    XmlName *name = xml_take_name(scanner);
    const Span span = xml_span(scanner, start, scanner->at);
    const char *const next = xml_skip_space(scanner->at);
    if (*next != '=') {
        const bool has_value = *next == '"';
        report_error(scanner->diagnostics, span,
                     has_value ? "'%s' needs an equals sign before its value" : "'%s' has no value",
                     name->string);
        report_hint(scanner->diagnostics, "write %s=\"…\"", name->string);
        if (!has_value) {
            return;
        }
    }
    scanner->at = xml_skip_space(next + (*next == '='));
    const Value value = scan_value(scanner, name->string);
    scanner->at = value.after;
    add_attribute(scanner, element, name, span, value);
}

/* Whether the line in hand goes on to end the tag. Otherwise its words are text, not attributes. */
static bool tag_goes_on(const char *at) {
    const char *const name_end = xml_skip_name(at);
    if (name_end > at && *xml_skip_space(name_end) == '=') {
        return true;
    }
    return at[strcspn(at, "<>\n")] == '>';
}

static bool scan_to_end(XmlScanner *scanner, Node *element, size_t first_error) {
    for (;;) {
        const char *const previous = scanner->at;
        const char *const at = scanner->at = xml_skip_space(previous);
        const bool is_empty = *at == '/';
        const char *const last = is_empty ? xml_skip_space(at + 1) : at;
        if (*last == '>') {
            scanner->at = last + 1;
            return is_empty;
        }
        const bool is_sound = scanner->diagnostics->errors == first_error;
        if (!tag_goes_on(at)) {
            if (is_sound) {
                report_error(scanner->diagnostics, xml_span(scanner, previous, previous),
                             "the tag <%s is not finished", element->name);
                report_hint(scanner->diagnostics,
                            "end it with > or />; for a less-than sign in text, write &lt;");
            }
            scanner->at = last;
            return is_empty;
        }
        if (xml_skip_name(at) > at && scanner->diagnostics->errors - first_error < 3) {
            scan_attribute(scanner, element);
            continue;
        }
        text_next(&scanner->at);
        if (is_sound) {
            report_error(scanner->diagnostics, xml_span(scanner, at, scanner->at),
                         "'%.*s' does not belong in the tag <%s>", (int)(scanner->at - at), at,
                         element->name);
            report_hint(scanner->diagnostics,
                        "a tag holds only name=\"value\" pairs, with spaces between them");
        }
        if ((*at != ',' && *at != ';') ||
            xml_skip_name(xml_skip_space(scanner->at)) == xml_skip_space(scanner->at)) {
            const char *const end = at + strcspn(at, "<>");
            scanner->at = end + (*end == '>');
            return end[-1] == '/';
        }
    }
}

bool xml_scan_attributes(XmlScanner *scanner, Node *element) {
    scanner->attributes.count = 0;
    const bool is_empty = scan_to_end(scanner, element, scanner->diagnostics->errors);
    element->attribute_count = scanner->attributes.count;
    if (element->attribute_count > 0) {
        const size_t size = element->attribute_count * sizeof(Attribute);
        element->attributes =
            memcpy(arena_alloc(scanner->arena, size, 1), scanner->attributes.items, size);
    }
    return is_empty;
}
