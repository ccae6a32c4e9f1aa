/* A tree as XML that is pleasant to go on editing. */
#ifndef GENERATOR_READ_XML_WRITER_H
#define GENERATOR_READ_XML_WRITER_H

#include "rules/base/buffer.h"
#include "rules/model/node.h"

/* A whole file. Each element holds elements or one text, not both; the text of a <table> keeps its
 * lines, with the columns lined up, and any other is wrapped. */
void xml_write(Buffer *out, const Node *root);

#endif
