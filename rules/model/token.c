#include "rules/model/token.h"

#include <string.h>

#include "rules/model/listing.h"

typedef struct {
    const char *typed, *sign;
} Spelling;

/* The longer come first. */
static const Spelling spellings[] = {
    {">=", ">="},     {"<=", "<="},     {"!=", "!="},     {"<>", "!="},     {"==", "="},
    {"\u2265", ">="}, {"\u2A7E", ">="}, {"\u2264", "<="}, {"\u2A7D", "<="}, {"\u2260", "!="},
    {"\u00D7", "*"},  {"\u00F7", "/"},  {"=", "="},       {">", ">"},       {"<", "<"},
    {"+", "+"},       {"*", "*"},       {"/", "/"},       {"(", "("},       {")", ")"},
    {"[", "["},       {"]", "]"},       {",", ","},       {"..", ".."},     {"\u2026", ".."},
    {"%", "%"},       {"!", "!"}};

static const Spelling advice[] = {
    {"&", "write 'and'"},
    {"|", "write 'or'"},
    {".", "rules use whole numbers: for half of n, write n / 2 or div_up(n, 2)"},
    {"\"", "words and inches need no quotation marks"},
    {"'", "words need no quotation marks"},
    {"?", "for a branch, use <if>, or if=\"...\" on a step"}};

/* The length of the token at `at`, or 0 if none starts there. */
static size_t classify(const char *at, Token *token) {
    size_t length = strspn(at, "0123456789");
    if (length > 0) {
        token->kind = TOKEN_NUMBER;
        return length;
    }
    length = word_length(at);
    if (length > 0) {
        token->kind = TOKEN_NAME;
        const size_t member = at[length] == '.' ? word_length(at + length + 1) : 0;
        return member > 0 ? length + 1 + member : length;
    }
    token->kind = TOKEN_SIGN;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (text_starts_with(at, spellings[i].typed)) {
            token->sign = spellings[i].sign;
            return strlen(spellings[i].typed);
        }
    }
    const char *next = at;
    token->sign = "-";
    return text_is_minus(text_next(&next)) ? (size_t)(next - at) : 0;
}

static void refuse_character(Arena *arena, Text rest, size_t offset, Diagnostics *diagnostics) {
    const char *const at = rest.string + offset;
    const char *next = at;
    const uint32_t character = text_next(&next);
    const Text typed = text_cut(arena, &rest, offset, (size_t)(next - at));
    report_error(diagnostics, typed.span, "'%s' has no meaning in an expression", typed.string);
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        if (text_starts_with(at, advice[i].typed)) {
            report_hint(diagnostics, "%s", advice[i].sign);
            return;
        }
    }
    if (character > '~') {
        report_hint(diagnostics, "it is the character U+%04X", (unsigned)character);
    }
}

static bool read_number(Token *token, Diagnostics *diagnostics) {
    const char *digits = token->text.string;
    if (token->kind == TOKEN_NAME && word_is_reserved(digits)) {
        token->kind = digits[0] == 'd' || digits[0] == 'D' ? TOKEN_DIE : TOKEN_KEYWORD;
        digits++;
    }
    if ((token->kind == TOKEN_NUMBER || token->kind == TOKEN_DIE) &&
        !text_to_integer(digits, &token->number)) {
        report_error(diagnostics, token->text.span, "this number is too large for 64 bits");
        return false;
    }
    return true;
}

const Token *tokens_read(Arena *arena, Text text, Diagnostics *diagnostics) {
    LIST(Token) tokens = {0};
    for (;;) {
        const size_t offset = space_length(text.string);
        const char *const at = text.string + offset;
        if (*at == '\0') {
            LIST_PUSH(arena, tokens, (Token){TOKEN_END, text_cut(arena, &text, 0, 0), .at = at});
            return tokens.items;
        }
        Token token = {.at = at};
        const size_t length = classify(at, &token);
        if (length == 0) {
            refuse_character(arena, text, offset, diagnostics);
            return NULL;
        }
        token.text = text_cut(arena, &text, offset, length);
        if (!read_number(&token, diagnostics)) {
            return NULL;
        }
        LIST_PUSH(arena, tokens, token);
    }
}

bool token_is(const Token *token, const char *spelling) {
    return text_equal_folded(token->kind == TOKEN_SIGN ? token->sign : token->text.string,
                             spelling);
}
