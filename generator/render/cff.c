#include "generator/render/cff.h"

#include <stdbool.h>

enum {
    OPERATOR_ESCAPE = 12,
    OPERATOR_CHARSET = 15,
    OPERATOR_CHARSTRINGS = 17,
    LAST_OPERATOR = 21,
    ESCAPED_ROS = 30,
    OPERAND_SHORT = 28,
    OPERAND_LONG = 29,
    OPERAND_REAL = 30,
    LAST_BUILT_IN_CHARSET = 2
};

typedef struct {
    const uint8_t *bytes;
    size_t length, at;
} Reader;

typedef struct {
    bool cid_keyed;
    size_t charset, charstrings;
} TopDictionary;

/* Past the end there are zeroes. */
static size_t read_number(Reader *reader, size_t size) {
    size_t number = 0;
    for (size_t i = 0; i < size; i++, reader->at++) {
        number = number << 8 | (reader->at < reader->length ? reader->bytes[reader->at] : 0U);
    }
    return number;
}

/* index = count offset_size offset{count + 1} data. Moves to the data, and returns where it ends.
 */
static size_t enter_index(Reader *reader) {
    size_t count = read_number(reader, 2);
    size_t size = read_number(reader, 1);
    reader->at += count * size;
    size_t last = read_number(reader, size);
    return reader->at + last - 1;
}

/* Only offsets matter here, so a negative or real operand is read as 0. */
static size_t read_operand(Reader *reader, size_t first) {
    if (first == OPERAND_SHORT || first == OPERAND_LONG) {
        return read_number(reader, first == OPERAND_SHORT ? 2 : 4);
    }
    if (first == OPERAND_REAL) {
        while (reader->at < reader->length && (read_number(reader, 1) & 0xF) != 0xF) {
        }
        return 0;
    }
    if (first < 247) {
        return first > 139 ? first - 139 : 0;
    }
    size_t second = read_number(reader, 1);
    return first < 251 ? (first - 247) * 256 + second + 108 : 0;
}

static TopDictionary read_top(Reader *reader) {
    TopDictionary top = {0};
    reader->at = 2;
    reader->at = read_number(reader, 1);
    reader->at = enter_index(reader);
    size_t end = enter_index(reader);
    size_t operand = 0;
    while (reader->at < end && reader->at < reader->length) {
        size_t byte = read_number(reader, 1);
        if (byte > LAST_OPERATOR) {
            operand = read_operand(reader, byte);
        } else if (byte == OPERATOR_ESCAPE) {
            top.cid_keyed = read_number(reader, 1) == ESCAPED_ROS || top.cid_keyed;
        } else if (byte == OPERATOR_CHARSET) {
            top.charset = operand;
        } else if (byte == OPERATOR_CHARSTRINGS) {
            top.charstrings = operand;
        }
    }
    return top;
}

void cff_number_plainly(uint8_t *bytes, size_t length) {
    Reader reader = {bytes, length, 0};
    TopDictionary top = read_top(&reader);
    reader.at = top.charstrings;
    size_t glyphs = read_number(&reader, 2);
    if (!top.cid_keyed || glyphs < 2 || top.charset <= LAST_BUILT_IN_CHARSET ||
        top.charset + 5 > length) {
        return;
    }
    /* One range from CID 1, in the shortest of the three formats that can hold it, and so never
     * longer than what it replaces. */
    uint8_t *charset = bytes + top.charset;
    size_t more = glyphs - 2;
    charset[0] = more == 0 ? 0 : more <= 0xFF ? 1 : 2;
    charset[1] = 0;
    charset[2] = 1;
    for (size_t i = 0; i < charset[0]; i++) {
        charset[3 + i] = (uint8_t)(more >> (8 * (charset[0] - 1 - i)));
    }
}
