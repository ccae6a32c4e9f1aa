/* Finding the words of generator/data/armies in what is said of a unit. */
#include <string.h>

#include "generator/resolve/symbol_sets.h"

const char *symbol_words(Arena *arena, const char *typed) {
    char *words = text_fold(arena, typed);
    for (char *stop = words; (stop = strpbrk(stop, ",.:;/()-_'"));) {
        *stop = ' ';
    }
    return text_squeeze(arena, words);
}

const char *symbol_word_after(const char *words) {
    words += strcspn(words, " ");
    return words + (*words == ' ');
}

static size_t longest_phrase(const char *phrases, const char *words) {
    size_t longest = 0;
    while (*(phrases += strspn(phrases, ", \r\n"))) {
        const size_t length = strcspn(phrases, ",");
        if (strncmp(phrases, words, length) == 0) {
            const size_t end = length + (words[length] == 's');
            longest = end > longest && (words[end] == ' ' || !words[end]) ? end : longest;
        }
        phrases += length;
    }
    return longest;
}

size_t symbol_words_taken(const Node *entry, const char *words) {
    const size_t by_name = longest_phrase(node_string(entry, "name", ""), words);
    const size_t by_word = longest_phrase(node_string(entry, "words", ""), words);
    return by_name > by_word ? by_name : by_word;
}

bool symbol_stands_for(const Node *entry, const Symbol *plain) {
    return plain && plain->is_troops &&
           (text_equal(node_string(entry, "name", ""), plain->name) ||
            longest_phrase(node_string(entry, "for", ""), plain->name) == strlen(plain->name));
}
