/* How tags and text nest. */
#include "generator/read/xml.h"

#include <string.h>

#include "generator/read/xml_decoder.h"
#include "generator/read/xml_scanner.h"
#include "rules/base/text.h"

enum {
    CHUNK = 16 * 1024, /* bytes to hand libxml2 at a time */

    PARTS_IN_A_MIB = 100000 /* elements, attributes and runs of text: each takes about 100 bytes */
};

typedef struct {
    XmlScanner scanner;
    XmlDecoder *decoder;
    XmlAllows *allows;
    const Limits *limits;
    Node document;
    Node *open;
    LIST(XmlName *) open_names;
    int64_t parts;
    Node *text; /* the last text, until a tag is written after it */
    bool failed;
} Parser;

static void refuse(Parser *parser, Limit limit, const char *what, Span span) {
    limit_refuse(parser->limits, limit, what, parser->scanner.diagnostics, span);
    parser->failed = true;
}

/* Hands libxml2 what has been written, once there is enough. */
static void pass_on(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    if (scanner->mended.length >= CHUNK && !parser->failed) {
        parser->failed =
            !xml_decoder_feed(parser->decoder, &scanner->mended, false, scanner->diagnostics);
        buffer_truncate(&scanner->mended, 0);
    }
}

/* Moves past `closing`, and returns where it began. */
static const char *skip_to(Parser *parser, const char *opening, const char *closing,
                           const char *what) {
    XmlScanner *scanner = &parser->scanner;
    const char *const inside = scanner->at + strlen(opening);
    const char *const end = strstr(inside, closing);
    if (!end) {
        report_error(scanner->diagnostics, xml_span(scanner, scanner->at, inside),
                     "this %s is never closed", what);
        report_hint(scanner->diagnostics, "end it with %s", closing);
        parser->failed = true;
        return scanner->at = inside;
    }
    scanner->at = end + strlen(closing);
    return end;
}

/* A DOCTYPE never reaches libxml2. One that only gives a name does no harm. */
static void skip_doctype(XmlScanner *scanner) {
    const char *const start = scanner->at;
    const char *const keyword_end = xml_skip_name(start + 2);
    const char *end = xml_skip_space(xml_skip_name(xml_skip_space(keyword_end)));
    if (keyword_end - start != (int)strlen("<!DOCTYPE") || (start[2] != 'D' && start[2] != 'd')) {
        report_error(scanner->diagnostics, xml_span(scanner, start, keyword_end),
                     "this is neither a tag nor a comment");
        report_hint(scanner->diagnostics, "a comment looks like <!-- this -->");
    } else if (*end != '>') {
        report_error(scanner->diagnostics, xml_span(scanner, start, keyword_end),
                     "a DOCTYPE may not declare or load anything");
        report_hint(scanner->diagnostics,
                    "take it out; to take in another scenario, write <use file=\"…\"/>");
    }
    end += strcspn(end, "[>");
    if (*end == '[') {
        end += strcspn(end, "]");
        end += strcspn(end, ">");
    }
    scanner->at = end + (*end == '>');
}

/* Passes a comment, an instruction to another program or a DOCTYPE, if one is in hand. */
static bool skip_aside(Parser *parser) {
    const char *const at = parser->scanner.at;
    if (at[0] != '<' || (at[1] != '!' && at[1] != '?') || text_starts_with(at, "<![CDATA[")) {
        return false;
    }
    if (at[1] == '?') {
        skip_to(parser, "<?", "?>", "declaration");
    } else if (text_starts_with(at, "<!--")) {
        skip_to(parser, "<!--", "-->", "comment");
    } else {
        skip_doctype(&parser->scanner);
        parser->failed = xml_is_hopeless(&parser->scanner);
    }
    return true;
}

/* Any other < is a less-than sign. */
static bool starts_tag(const char *at) {
    return at[0] == '<' && (at[1] == '/' || xml_skip_name(at + 1) > at + 1);
}

static bool keeps_space(Parser *parser) {
    XmlName *name = parser->open_names.items[parser->open_names.count - 1];
    if (name->text == TEXT_NOT_ASKED) {
        name->text =
            !parser->allows || parser->allows(name->string, NULL) ? TEXT_KEPT : TEXT_NOT_HELD;
    }
    return name->text == TEXT_KEPT;
}

/* Writes a long text out a chunk at a time, never cutting an entity. */
static void write_characters(Parser *parser, const char *at, const char *end, bool has_entities) {
    while (at < end && !parser->failed) {
        const char *stop = end;
        if (end - at > CHUNK) {
            stop = memchr(at + CHUNK - LONGEST_ENTITY - 2, '&', LONGEST_ENTITY + 2);
            stop = stop ? stop : at + CHUNK;
        }
        xml_mend_characters(&parser->scanner, at, stop, has_entities);
        parser->failed = xml_is_hopeless(&parser->scanner);
        pass_on(parser);
        at = stop;
    }
}

/* text = (characters | CDATA | comment)*, up to the next tag */
static void scan_text(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    const char *const start = scanner->at;
    while (*scanner->at && !starts_tag(scanner->at) && !parser->failed) {
        scanner->at =
            parser->text || keeps_space(parser) ? scanner->at : xml_skip_space(scanner->at);
        const char *at = scanner->at;
        if (!*at || starts_tag(at) || skip_aside(parser)) {
            continue;
        }
        const bool is_cdata = *at == '<' && text_starts_with(at, "<![CDATA[");
        const char *end = at + 1 + strcspn(at + 1, "<");
        if (is_cdata) {
            end = skip_to(parser, "<![CDATA[", "]]>", "CDATA section");
            at += strlen("<![CDATA[");
        } else {
            scanner->at = end;
        }
        if (at < end && !parser->text) {
            const char *const from = keeps_space(parser) ? start : at;
            parser->text = node_add_text(scanner->arena, parser->open,
                                         (Text){"", xml_span(scanner, from, from)});
            parser->parts++;
        }
        write_characters(parser, at, end, !is_cdata);
    }
    if (parser->text) {
        Span *span = &parser->text->text.span;
        span->length = (uint32_t)(scanner->at - scanner->source->text) - span->offset;
    }
}

static void scan_start_tag(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    const char *const start = ++scanner->at;
    XmlName *name = xml_take_name(scanner);
    Node *element =
        node_add(scanner->arena, parser->open, name->string, xml_span(scanner, start, scanner->at));
    buffer_add_char(&scanner->mended, '<');
    buffer_add(&scanner->mended, name->mended, name->mended_length);
    const bool is_empty = xml_scan_attributes(scanner, element);
    buffer_add_string(&scanner->mended, is_empty ? "/>" : ">");
    parser->text = NULL;
    parser->parts += 1 + (int64_t)element->attribute_count;
    if ((int64_t)parser->open_names.count >= parser->limits->most[LIMIT_NESTING]) {
        refuse(parser, LIMIT_NESTING, "this element", node_span(element));
        report_hint(scanner->diagnostics, "look above it for elements that are never closed");
    } else if (parser->parts / PARTS_IN_A_MIB >= parser->limits->most[LIMIT_FILE_SIZE]) {
        refuse(parser, LIMIT_FILE_SIZE, "a file with so many elements", node_span(element));
    } else if (!is_empty) {
        parser->open = element;
        LIST_PUSH(scanner->scratch, parser->open_names, name);
    }
}

static void close_element(Parser *parser) {
    const XmlName *name = parser->open_names.items[--parser->open_names.count];
    buffer_add(&parser->scanner.mended, "</", 2);
    buffer_add(&parser->scanner.mended, name->mended, name->mended_length);
    buffer_add_char(&parser->scanner.mended, '>');
    parser->open = parser->open->parent;
    parser->text = NULL;
}

/* The end tag most likely belonged before the first child that the element cannot hold. Moving the
 * rest out keeps the order of the file, which the decoder follows. */
static void release_strays(const Parser *parser, Node *element) {
    Node *kept = NULL;
    Node *child = element->first;
    for (; child && parser->allows(element->name, child->name); child = child->next) {
        kept = child;
    }
    *(kept ? &kept->next : &element->first) = NULL;
    element->last = kept;
    while (child) {
        Node *const next = child->next;
        node_append(element->parent, child);
        child = next;
    }
}

static void close_forgotten(Parser *parser) {
    Node *element = parser->open;
    close_element(parser);
    if (parser->allows && element->parent != &parser->document) {
        release_strays(parser, element);
    }
    Diagnostics *diagnostics = parser->scanner.diagnostics;
    report_error(diagnostics, node_span(element), "<%s> is never closed", element->name);
    if (element->first) {
        report_hint(diagnostics, "add </%s> after what it holds", element->name);
    } else {
        report_hint(diagnostics, "end the tag with /> or add </%s>", element->name);
    }
}

static void scan_end_tag(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    const char *const start = scanner->at;
    scanner->at = xml_skip_space(start + 2);
    const XmlName *name = xml_take_name(scanner);
    const char *const end = xml_skip_space(scanner->at);
    const Span span = xml_span(scanner, start, *end == '>' ? end + 1 : scanner->at);
    if (*end != '>') {
        report_error(scanner->diagnostics, span, "the end tag </%s is not finished", name->string);
        report_hint(scanner->diagnostics, "write </%s>", parser->open->name);
    }
    const char *const stop = end + strcspn(end, "<>\n");
    scanner->at = *stop == '>' ? stop + 1 : scanner->at;
    size_t depth = parser->open_names.count;
    while (depth > 0 && parser->open_names.items[depth - 1] != name) {
        depth--;
    }
    if (depth > 0) {
        while (parser->open_names.count > depth) {
            close_forgotten(parser);
        }
        close_element(parser);
        return;
    }
    Nearest nearest = {.typed = name->string};
    nearest_offer(&nearest, parser->open->name);
    const size_t line = span_place(node_span(parser->open)).line;
    if (nearest.best) {
        report_error(scanner->diagnostics, span, "</%s> does not match the <%s> on line %zu",
                     name->string, nearest.best, line);
        report_hint(scanner->diagnostics, "write </%s>", nearest.best);
        close_element(parser);
    } else {
        report_error(scanner->diagnostics, span, "</%s> closes nothing", name->string);
        report_hint(scanner->diagnostics,
                    "the element open here is the <%s> on line %zu; a tag that ends with /> needs "
                    "no end tag",
                    parser->open->name, line);
    }
}

/* Passes what may stand round the root element. */
static void skip_margin(Parser *parser) {
    do {
        parser->scanner.at = xml_skip_space(parser->scanner.at);
    } while (!parser->failed && skip_aside(parser));
}

static Span rest_of_line(const XmlScanner *scanner) {
    return xml_span(scanner, scanner->at, scanner->at + strcspn(scanner->at, "\n"));
}

static bool find_root(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    skip_margin(parser);
    if (parser->failed || (starts_tag(scanner->at) && scanner->at[1] != '/')) {
        return !parser->failed;
    }
    if (*scanner->at == '\0') {
        report_error(scanner->diagnostics, rest_of_line(scanner), "this file is empty");
    } else {
        report_error(scanner->diagnostics, rest_of_line(scanner),
                     "this file does not start with an XML tag");
        report_hint(
            scanner->diagnostics,
            "a remark goes between <!-- and -->; a spreadsheet comes in with `adjutant import`");
    }
    return false;
}

static void check_end(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    while (parser->open_names.count > 0) {
        close_forgotten(parser);
    }
    skip_margin(parser);
    if (*scanner->at && !parser->failed) {
        const char *const root = parser->document.first->name;
        report_error(scanner->diagnostics, rest_of_line(scanner),
                     "this comes after the end of <%s>", root);
        report_hint(scanner->diagnostics, "everything goes between <%s> and one </%s>", root, root);
    }
}

static bool scan_document(Parser *parser) {
    XmlScanner *scanner = &parser->scanner;
    if (!find_root(parser)) {
        return false;
    }
    parser->decoder = xml_decoder_new(scanner->arena, scanner->scratch, &parser->document);
    scan_start_tag(parser);
    while (parser->open_names.count > 0 && *scanner->at && !parser->failed) {
        if (!starts_tag(scanner->at)) {
            scan_text(parser);
            continue;
        }
        (scanner->at[1] == '/' ? scan_end_tag : scan_start_tag)(parser);
        parser->failed = parser->failed || xml_is_hopeless(scanner);
        pass_on(parser);
    }
    if (parser->failed) {
        return false;
    }
    check_end(parser);
    return xml_decoder_feed(parser->decoder, &scanner->mended, true, scanner->diagnostics);
}

Node *xml_parse(Arena *arena, const Source *source, XmlAllows *allows, const Limits *limits,
                Diagnostics *diagnostics) {
    Arena *scratch = arena_child(arena);
    Parser parser = {.scanner = {arena,
                                 scratch,
                                 source,
                                 diagnostics,
                                 source->text,
                                 {.arena = scratch},
                                 {.arena = scratch}},
                     .allows = allows,
                     .limits = limits};
    parser.open = &parser.document;
    parser.scanner.earlier_errors = diagnostics->errors;
    Node *root = scan_document(&parser) ? parser.document.first : NULL;
    if (root) {
        root->parent = NULL;
    }
    arena_clear(scratch);
    return root;
}

static const char *without_prefix(const char *name) {
    const char *const colon = name ? strchr(name, ':') : NULL;
    return colon ? colon + 1 : name;
}

void xml_drop_prefixes(Node *node) {
    node->name = without_prefix(node->name);
    for (size_t i = 0; i < node->attribute_count; i++) {
        node->attributes[i].name = without_prefix(node->attributes[i].name);
    }
    for (Node *child = node->first; child; child = child->next) {
        xml_drop_prefixes(child);
    }
}
