/* The pass in front of libxml2, which knows no places and stops at the first fault. It builds the
 * tree with its spans, reports faults in an author's words, and writes the XML out again, mended,
 * for the decoder. Shared by the xml*.c files only. */
#ifndef GENERATOR_READ_XML_SCANNER_H
#define GENERATOR_READ_XML_SCANNER_H

#include "generator/read/xml.h"

enum {
    LONGEST_ENTITY = 32
};

typedef struct {
    const char *string;
    const char *mended; /* without what libxml2 would take for a namespace */
    size_t length, mended_length;
    enum {
        TEXT_NOT_ASKED,
        TEXT_KEPT,
        TEXT_NOT_HELD
    } text;
    const Node *latest_owner; /* the last element to have an attribute of this name */
} XmlName;

typedef struct {
    Arena *arena, *scratch;
    const Source *source;
    Diagnostics *diagnostics;
    const char *at;
    Buffer mended;
    Hash names;
    LIST(Attribute) attributes; /* of the tag in hand */
    size_t earlier_errors;
} XmlScanner;

/* Whether there have been so many faults that the file is not XML at all. */
bool xml_is_hopeless(const XmlScanner *scanner);

Span xml_span(const XmlScanner *scanner, const char *start, const char *end);
const char *xml_skip_space(const char *at);

/* The end of the name at `at`, which is `at` if there is none. */
const char *xml_skip_name(const char *at);

/* Moves past the name in hand. */
NEVER_NULL XmlName *xml_take_name(XmlScanner *scanner);

/* Writes out text or a value, with entities unless it is from a CDATA section. */
void xml_mend_characters(XmlScanner *scanner, const char *start, const char *end,
                         bool has_entities);

/* Reads from after an element's name to the end of its start tag. True if that ends with "/>". */
bool xml_scan_attributes(XmlScanner *scanner, Node *element);

#endif
