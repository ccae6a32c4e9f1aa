/* The words and signs of an expression, however they were typed or pasted. */
#ifndef RULES_MODEL_TOKEN_H
#define RULES_MODEL_TOKEN_H

#include "rules/base/diagnostics.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_DIE,  /* d6 */
    TOKEN_NAME, /* with any dot and member: firer.save */
    TOKEN_KEYWORD,
    TOKEN_SIGN
} TokenKind;

typedef struct {
    TokenKind kind;
    Text text;
    const char *sign; /* its ASCII spelling */
    int64_t number;   /* or the sides of a die */
    const char *at;   /* where it starts in the whole text */
} Token;

/* The tokens of `text`, the last being TOKEN_END; or NULL, having said what is wrong. */
const Token *tokens_read(Arena *arena, Text text, Diagnostics *diagnostics);

/* Whether it is that sign, or that word in any case. */
bool token_is(const Token *token, const char *spelling);

#endif
