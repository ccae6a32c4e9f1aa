#include "generator/cli/chance_text.h"

#include <math.h>
#include <string.h>

#include "rules/base/text.h"

enum {
    LONGEST_FRACTION = 45,
    LONGEST_ONE_IN = 15
};

const char BOUNDED_REMARK[] = "bounded: these are not fractions, but every digit shown is proven";

static bool has_only_zeroes(const char *digits) {
    return digits[strspn(digits, "-0.")] == '\0';
}

const char *chance_percent(Arena *arena, const Fraction *chance) {
    const char *digits = fraction_percent(arena, chance, 2);
    if (text_equal(digits, "0.00") && !fraction_is_zero(chance)) {
        return "<0.01%";
    }
    if (text_equal(digits, "100.00") && !fraction_is_one(chance)) {
        return ">99.99%";
    }
    return arena_printf(arena, "%s%%", digits);
}

const char *chance_one_in(Arena *arena, const Fraction *chance) {
    const char *digits =
        fraction_compare_to(chance, 1, 10000) < 0 ? fraction_one_in(arena, chance, 4) : NULL;
    if (!digits) {
        return NULL;
    }
    const size_t length = strlen(digits);
    if (length > LONGEST_ONE_IN && fraction_is_exact(chance)) {
        return arena_printf(arena, "1 in %c.%.3se%zu", digits[0], digits + 1, length - 1);
    }
    Buffer text = {.arena = arena};
    buffer_add_string(&text, "1 in ");
    for (size_t i = 0; i < length; i++) {
        buffer_printf(&text, "%s%c", i > 0 && (length - i) % 3 == 0 ? "," : "", digits[i]);
    }
    return length > LONGEST_ONE_IN ? NULL : buffer_text(&text);
}

const char *chance_brief(Arena *arena, const Fraction *chance) {
    const char *one_in = chance_one_in(arena, chance);
    return one_in ? one_in : chance_percent(arena, chance);
}

const char *chance_fraction(Arena *arena, const Fraction *fraction) {
    if (!fraction_is_exact(fraction)) {
        return "";
    }
    return fraction_length(fraction) > LONGEST_FRACTION ? "(long: see --json)"
                                                        : fraction_text(arena, fraction);
}

const char *chance_both_ways(Arena *arena, const char *rounded, const Fraction *fraction) {
    return fraction_length(fraction) > LONGEST_FRACTION
               ? rounded
               : arena_printf(arena, "%s (%s)", rounded, fraction_text(arena, fraction));
}

const char *mean_text(Arena *arena, const Fraction *mean) {
    const bool small =
        (fraction_compare_to(mean, 0, 1) > 0 && fraction_compare_to(mean, 1, 100) < 0) ||
        (fraction_compare_to(mean, 0, 1) < 0 && fraction_compare_to(mean, -1, 100) > 0);
    return fraction_decimal(arena, mean, small ? 6 : 3);
}

const char *difference_text(Arena *arena, const Fraction *difference, bool of_chances) {
    const int sign = fraction_compare_to(difference, 0, 1);
    const char *digits =
        of_chances ? fraction_percent(arena, difference, 2) : mean_text(arena, difference);
    if (sign != 0 && has_only_zeroes(digits)) {
        return arena_printf(arena, "%c<%.*s1", sign > 0 ? '+' : '-', (int)strlen(digits) - 1,
                            digits);
    }
    return sign > 0 ? arena_printf(arena, "+%s", digits) : digits;
}

const char *data_number(const char *digits) {
    return digits[strspn(digits, "-0123456789.")] == '\0' ? digits : "";
}

const char *data_percent(Arena *arena, const Fraction *chance) {
    return data_number(fraction_percent(arena, chance, 4));
}

const char *data_decimal(Arena *arena, const Fraction *number) {
    return data_number(fraction_decimal(arena, number, 4));
}

/* Seventeen digits are nearer to their own double than to the next, so a step outward covers what
 * they round off. Small whole numbers need none. */
static const char *end_text(Arena *arena, double end, double outward) {
    const bool whole = end == floor(end) && fabs(end) < 1e15;
    return arena_printf(arena, "%.17g", whole ? end + 0.0 : nextafter(end, outward));
}

static bool has_ends(const Fraction *number) {
    return number && !fraction_is_exact(number) && isfinite(fraction_low(number)) &&
           isfinite(fraction_high(number));
}

static void json_add_bounds(Arena *arena, const Fraction *number, Buffer *out) {
    if (has_ends(number)) {
        buffer_printf(out, "[%s,%s]", end_text(arena, fraction_low(number), -INFINITY),
                      end_text(arena, fraction_high(number), INFINITY));
    } else {
        buffer_add_string(out, "null");
    }
}

void json_add_chance(Arena *arena, const Fraction *chance, Hash *written, Buffer *out) {
    const char *percent = data_percent(arena, chance);
    if (!fraction_is_exact(chance)) {
        buffer_printf(out,
                      "\"exact\":null,\"percent\":%s,\"bounds\":", *percent ? percent : "null");
        json_add_bounds(arena, chance, out);
        return;
    }
    buffer_add_string(out, "\"exact\":\"");
    fraction_write(chance, written ? written : &(Hash){.arena = arena}, out);
    buffer_add_string(out, "\",\"percent\":");
    buffer_add_string(out, percent);
}

void json_add_amount(Arena *arena, const char *name, const Fraction *number, Buffer *out) {
    if (number && fraction_is_exact(number)) {
        buffer_printf(out, "\"%s\":\"%s\"", name, fraction_text(arena, number));
    } else {
        buffer_printf(out, "\"%s\":null,\"%s_bounds\":", name, name);
        json_add_bounds(arena, number, out);
    }
}

void csv_fraction_cells(Tabular *table, const Fraction *number) {
    const char *text =
        number && fraction_is_exact(number) ? fraction_text(table->arena, number) : "";
    const size_t top = strcspn(text, "/");
    const char *whole_bottom = *text ? "1" : "";
    tabular_cell(table, arena_copy(table->arena, text, top));
    tabular_cell(table, text[top] ? text + top + 1 : whole_bottom);
}

void csv_bounds_columns(Tabular *table) {
    tabular_column(table, "lower_bound", COLUMN_FIGURES);
    tabular_column(table, "upper_bound", COLUMN_FIGURES);
}

void csv_bounds_cells(Tabular *table, const Fraction *number) {
    const bool shown = has_ends(number);
    tabular_cell(table, shown ? end_text(table->arena, fraction_low(number), -INFINITY) : "");
    tabular_cell(table, shown ? end_text(table->arena, fraction_high(number), INFINITY) : "");
}

/* No cell holds a line break. */
void csv_drop_unused_bounds(Buffer *csv) {
    const char *heading_end = strchr(buffer_text(csv), '\n');
    for (const char *end = heading_end; end && (end = strchr(end + 1, '\n'));) {
        if (end[-1] != ',') {
            return;
        }
    }
    size_t length = 0;
    for (size_t i = 0; i < csv->length; i++) {
        const char byte = csv->bytes[i];
        for (int commas = 0; byte == '\n' && commas < 2 && length > 0;) {
            commas += csv->bytes[--length] == ',';
        }
        csv->bytes[length++] = byte;
    }
    buffer_truncate(csv, length);
}
