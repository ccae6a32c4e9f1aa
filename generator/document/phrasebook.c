#include "generator/document/phrasebook.h"

#include <string.h>

#include "rules/base/buffer.h"

int phrase_slot_at(const char *at) {
    return at[0] == '{' && at[1] >= '1' && at[1] <= '9' && at[2] == '}' ? at[1] - '0' : 0;
}

const char *phrase_fill(Arena *arena, const char *phrase, const char *const *values) {
    int count = 0;
    while (values[count]) {
        count++;
    }
    Buffer said = {.arena = arena};
    for (const char *at = phrase; *at;) {
        const int slot = phrase_slot_at(at);
        if (slot > 0 && slot <= count) {
            buffer_add_string(&said, values[slot - 1]);
            at += 3;
        } else {
            buffer_add_char(&said, *at++);
        }
    }
    return buffer_text(&said);
}

const char *phrasebook_digits(const Phrasebook *words, Arena *arena, const char *digits) {
    Buffer said = {.arena = arena};
    for (const char *at = digits; *at; at++) {
        if (*at == '-') {
            buffer_add_string(&said, MINUS_SIGN);
        } else if (*at == '.') {
            buffer_add_string(&said, words->decimal_mark);
        } else {
            buffer_add_char(&said, *at);
        }
    }
    return buffer_text(&said);
}

const char *phrasebook_number(const Phrasebook *words, Arena *arena, double number, int places) {
    char *digits = arena_printf(arena, "%.*f", places, number);
    /* What rounds to nothing has no sign. */
    digits += digits[0] == '-' && digits[strspn(digits, "-0.")] == '\0';
    if (strchr(digits, '.')) {
        size_t length = strlen(digits);
        while (digits[length - 1] == '0') {
            length--;
        }
        digits[digits[length - 1] == '.' ? length - 1 : length] = '\0';
    }
    return phrasebook_digits(words, arena, digits);
}
