/* libxml2 has the last word on what is well formed, and gives a tree its strings. */
#ifndef GENERATOR_READ_XML_DECODER_H
#define GENERATOR_READ_XML_DECODER_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

typedef struct XmlDecoder XmlDecoder;

/* The decoder lasts as long as `scratch`; the strings go in `arena`. */
NEVER_NULL XmlDecoder *xml_decoder_new(Arena *arena, Arena *scratch, Node *document);

/* Takes the next stretch of XML, whose elements and runs of text are already below the document, in
 * the same order; so are its attributes, as those that have no string yet. False, with a message,
 * if libxml2 refuses it. */
bool xml_decoder_feed(XmlDecoder *decoder, const Buffer *xml, bool is_last,
                      Diagnostics *diagnostics);

#endif
