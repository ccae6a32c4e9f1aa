#include "rules/model/value.h"

#include <stdlib.h>
#include <string.h>

#include "rules/base/text.h"

static bool take_word(const void *found, Value *word) {
    if (found) {
        *word = *(const Value *)found;
    }
    return found != NULL;
}

Value words_declare(Arena *arena, Words *words, const char *spelling) {
    Value *word = names_exact(&words->names, spelling);
    if (!word) {
        word = names_folded(&words->names, spelling, NULL);
        if (!word) {
            LIST_PUSH(arena, words->spellings, spelling);
            word = ARENA_NEW(arena, Value);
            word->word = words->spellings.count;
        }
        names_add(arena, &words->names, spelling, word);
    }
    return *word;
}

Value words_add_nameless(Arena *arena, Words *words, const char *spelling) {
    LIST_PUSH(arena, words->spellings, spelling);
    return (Value){.word = words->spellings.count};
}

void words_redirect(Words *words, const char *spelling, Value word) {
    *(Value *)names_exact(&words->names, spelling) = word;
}

bool words_find_exact(const Words *words, const char *spelling, Value *word) {
    return take_word(names_exact(&words->names, spelling), word);
}

bool words_find(const Words *words, const char *spelling, Value *word) {
    return take_word(names_find(&words->names, spelling), word);
}

void words_offer(const Words *words, Nearest *nearest) {
    for (size_t i = 0; i < words->spellings.count && i < MOST_SPELLINGS_OFFERED; i++) {
        const char *const spelling = words->spellings.items[i];
        if (word_is_valid(spelling) && words_find_exact(words, spelling, &(Value){0})) {
            nearest_offer(nearest, spelling);
        }
    }
}

size_t word_length(const char *text) {
    const char *end = text;
    for (const char *next = text;; end = next) {
        const uint32_t character = text_next(&next);
        const bool follows = character == '_' || text_is_digit(character);
        if (!text_is_letter(character) && (end == text || !follows)) {
            return (size_t)(end - text);
        }
    }
}

bool word_is_reserved(const char *text) {
    static const char *const keywords[] = {"and", "or", "not", "is", "in", "mod", "above", "below"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (text_equal_folded(text, keywords[i])) {
            return true;
        }
    }
    return (text[0] == 'd' || text[0] == 'D') && text[1] != '\0' &&
           text[1 + strspn(text + 1, "0123456789")] == '\0';
}

bool word_is_valid(const char *text) {
    return text[0] != '\0' && text[word_length(text)] == '\0' && !word_is_reserved(text);
}

bool value_set_add(Arena *arena, ValueSet *set, Value first, uint64_t count) {
    if (count > (uint64_t)INT64_MAX - set->count) {
        return false;
    }
    LIST_PUSH(arena, set->ranges, (ValueRange){first, count, set->count});
    set->count += count;
    return true;
}

static int compare_values(Value a, Value b) {
    if (a.word != b.word) {
        return a.word < b.word ? -1 : 1;
    }
    return (a.number > b.number) - (a.number < b.number);
}

static int compare_ranges(const void *left, const void *right) {
    const ValueRange *const *a = left;
    const ValueRange *const *b = right;
    return compare_values((*a)->first, (*b)->first);
}

/* `value` is not below the start of the range. */
static bool range_reaches(const ValueRange *range, Value value) {
    return range->first.word == value.word &&
           (uint64_t)value.number - (uint64_t)range->first.number < range->count;
}

bool value_set_seal(Arena *arena, ValueSet *set, Value *twice) {
    set->sorted = ARENA_ARRAY(arena, const ValueRange *, set->ranges.count);
    for (size_t i = 0; i < set->ranges.count; i++) {
        set->sorted[i] = &set->ranges.items[i];
    }
    qsort(set->sorted, set->ranges.count, sizeof *set->sorted, compare_ranges);
    for (size_t i = 1; i < set->ranges.count; i++) {
        if (range_reaches(set->sorted[i - 1], set->sorted[i]->first)) {
            *twice = set->sorted[i]->first;
            return false;
        }
    }
    return true;
}

Value value_set_at(const ValueSet *set, uint64_t position) {
    size_t low = 0;
    for (size_t high = set->ranges.count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(set->ranges.items[middle].start <= position ? &low : &high) = middle;
    }
    Value value = set->ranges.items[low].first;
    value.number += (int64_t)(position - set->ranges.items[low].start);
    return value;
}

size_t value_set_ranges_up_to(const ValueSet *set, Value value) {
    size_t after = 0;
    for (size_t high = set->ranges.count; after < high;) {
        const size_t middle = (after + high) / 2;
        if (compare_values(set->sorted[middle]->first, value) <= 0) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    return after;
}

bool value_set_find(const ValueSet *set, Value value, uint64_t *position) {
    const size_t after = value_set_ranges_up_to(set, value);
    if (after == 0 || !range_reaches(set->sorted[after - 1], value)) {
        return false;
    }
    if (position) {
        const ValueRange *range = set->sorted[after - 1];
        *position = range->start + ((uint64_t)value.number - (uint64_t)range->first.number);
    }
    return true;
}
