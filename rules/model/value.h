/* What a rule computes with: whole numbers and words, and lists of them. */
#ifndef RULES_MODEL_VALUE_H
#define RULES_MODEL_VALUE_H

#include <stdint.h>

#include "rules/base/text.h"
#include "rules/model/names.h"

/* One of the two fields is always 0 and there is no padding, so values may be hashed as bytes. */
typedef struct {
    int64_t number;
    uint64_t word; /* 0 for a number; else which word, from 1, in the order of the file */
} Value;

typedef LIST(Value) ValueList;

static inline Value value_number(int64_t number) {
    return (Value){.number = number};
}

static inline bool value_is_word(Value value) {
    return value.word != 0;
}

static inline bool value_equal(Value a, Value b) {
    return a.number == b.number && a.word == b.word;
}

/* What a variable holds before it is set. No expression yields it. */
static inline Value value_unset(void) {
    return (Value){.word = UINT64_MAX};
}

static inline bool value_is_set(Value value) {
    return value.word != UINT64_MAX;
}

/* The words of a file. Spellings that differ only in case are one word. */
typedef struct {
    StringList spellings; /* as first declared; word 1 is item 0 */
    Names names;
} Words;

/* Start with all zeroes. */
Value words_declare(Arena *arena, Words *words, const char *spelling);

/* A word that no name finds, and that equals no other. */
Value words_add_nameless(Arena *arena, Words *words, const char *spelling);

/* From now, a spelling that was declared finds another word. */
void words_redirect(Words *words, const char *spelling, Value word);

/* Finds a word by a spelling that was declared; or by any that differs only in case. */
bool words_find_exact(const Words *words, const char *spelling, Value *word);
bool words_find(const Words *words, const char *spelling, Value *word);

/* Whether `text` may be an id or a word: well formed, no keyword, and not like `d6`. */
bool word_is_valid(const char *text);

/* Whether it is a keyword, or like `d6`. */
bool word_is_reserved(const char *text);

/* How many bytes at the start of `text` make a name, reserved or not. */
size_t word_length(const char *text);

/* Offers the words as spellings. */
void words_offer(const Words *words, Nearest *nearest);

/* One word, or the numbers from `first` on. */
typedef struct {
    Value first;
    uint64_t count;
    uint64_t start; /* how many values come before it in its set */
} ValueRange;

/* Values in the order listed, none of them twice. Ranges stay ranges, however long. */
typedef struct {
    LIST(ValueRange) ranges;
    uint64_t count;
    const ValueRange **sorted; /* by word, then number */
} ValueSet;

/* Start with all zeroes, add, then seal. Adding is false if there would be too many to count. */
bool value_set_add(Arena *arena, ValueSet *set, Value first, uint64_t count);

/* Makes the set ready for use. False if a value is there twice: that one is left in `twice`. */
bool value_set_seal(Arena *arena, ValueSet *set, Value *twice);

/* `position` is below the set's count. */
Value value_set_at(const ValueSet *set, uint64_t position);

/* How many of the sorted ranges start at or before `value`. */
size_t value_set_ranges_up_to(const ValueSet *set, Value value);

/* Whether the set has `value`, and where. `position` may be NULL. */
bool value_set_find(const ValueSet *set, Value value, uint64_t *position);

#endif
