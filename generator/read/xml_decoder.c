#include "generator/read/xml_decoder.h"

#include <libxml/parser.h>
#include <string.h>

#include "generator/read/encoding.h"

struct XmlDecoder {
    Arena *arena;
    xmlParserCtxt *parser;
    Node *latest; /* the last node that has its strings */
    Buffer text;
};

static Node *advance(XmlDecoder *decoder) {
    Node *node = decoder->latest;
    Node *next = node->first;
    for (; !next && node; node = node->parent) {
        next = node->next;
    }
    decoder->latest = next ? next : decoder->latest;
    return decoder->latest;
}

/* An entity may have stood for an accent. */
static void fill(XmlDecoder *decoder, Text *text, const char *string) {
    const Span span = text->span;
    const bool has_entity =
        span.source && memchr(span.source->text + span.offset, '&', span.length);
    text->string = has_entity ? encoding_compose(decoder->arena, string) : string;
}

static void finish_text(XmlDecoder *decoder) {
    if (decoder->text.length > 0) {
        fill(decoder, &advance(decoder)->text,
             arena_copy(decoder->arena, decoder->text.bytes, decoder->text.length));
        buffer_truncate(&decoder->text, 0);
    }
}

/* While it is not substituting entities, libxml2 leaves each ampersand in a value as "&#38;". */
static char *copy_value(Arena *arena, const xmlChar *start, const xmlChar *end) {
    char *const value = arena_copy(arena, start, (size_t)(end - start));
    char *to = strchr(value, '&');
    if (to) {
        for (const char *from = to; *from; from += strncmp(from, "&#38;", 5) == 0 ? 5 : 1) {
            *to++ = *from;
        }
        *to = '\0';
    }
    return value;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes) {
    (void)name, (void)prefix, (void)uri, (void)namespace_count, (void)namespaces,
        (void)defaulted_count;
    XmlDecoder *decoder = context;
    finish_text(decoder);
    Node *node = advance(decoder);
    for (size_t i = 0; i < node->attribute_count && attribute_count > 0; i++) {
        if (!node->attributes[i].value.string) {
            /* Five pointers each: name, prefix, namespace, and the two ends of the value. */
            fill(decoder, &node->attributes[i].value,
                 copy_value(decoder->arena, attributes[3], attributes[4]));
            attributes += 5;
            attribute_count--;
        }
    }
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    finish_text(context);
}

static void on_characters(void *context, const xmlChar *characters, int length) {
    XmlDecoder *decoder = context;
    buffer_add(&decoder->text, characters, (size_t)length);
}

static void release(void *thing) {
    const XmlDecoder *decoder = thing;
    xmlFreeParserCtxt(decoder->parser);
}

XmlDecoder *xml_decoder_new(Arena *arena, Arena *scratch, Node *document) {
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_characters,
                             .ignorableWhitespace = on_characters};
    XmlDecoder *decoder = ARENA_NEW(scratch, XmlDecoder);
    *decoder = (XmlDecoder){arena, NULL, document, {.arena = scratch}};
    arena_on_free(scratch, release, decoder);
    xmlInitParser();
    decoder->parser = xmlCreatePushParserCtxt(&handler, decoder, NULL, 0, NULL);
    if (!decoder->parser) {
        memory_exhausted();
    }
    xmlCtxtUseOptions(decoder->parser, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    return decoder;
}

bool xml_decoder_feed(XmlDecoder *decoder, const Buffer *xml, bool is_last,
                      Diagnostics *diagnostics) {
    const int fault = xmlParseChunk(decoder->parser, buffer_text(xml), (int)xml->length, is_last);
    if (fault == 0 && decoder->parser->wellFormed) {
        return true;
    }
    if (fault == XML_ERR_NO_MEMORY) {
        memory_exhausted();
    }
    const xmlError *error = xmlCtxtGetLastError(decoder->parser);
    const char *const message = error && error->message ? error->message : "";
    report_error(diagnostics, node_span(advance(decoder)), "the XML cannot be read from here on");
    report_hint(diagnostics, "%.*s", (int)strcspn(message, "\n"), message);
    return false;
}
