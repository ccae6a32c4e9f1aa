/* Strings and attributes, typeset. They are apart from sentence.c, since the odds in a sentence
 * need them. */
#include "generator/resolve/sentence.h"

#include <string.h>

#include "rules/base/text.h"

const char *prose_string(const Resolver *resolver, const char *typed) {
    return typeset(resolver->arena, resolver->kit->game->words.language, typed);
}

Text prose_text(const Resolver *resolver, Text typed) {
    return (Text){prose_string(resolver, typed.string), typed.span};
}

Text prose_value(const Resolver *resolver, const Node *node, const char *attribute) {
    return prose_text(resolver, node_value(node, attribute));
}

Text prose_name(const Resolver *resolver, const Node *node) {
    const char *attribute = node_attribute(node, "title") ? "title" : "name";
    if (node_attribute(node, attribute)) {
        return prose_text(resolver, node_value(node, attribute));
    }
    char *words = text_capitalise(resolver->arena, node_string(node, "id", ""));
    for (char *bar = strchr(words, '_'); bar; bar = strchr(bar, '_')) {
        *bar = ' ';
    }
    return (Text){words, node_value(node, "id").span};
}
