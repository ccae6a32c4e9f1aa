/* Format codes are those of ECMA-376, part 1, section 18.8.31. */
#include "generator/read/spreadsheets/cell_format.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "rules/base/text.h"

enum {
    LONGEST_CODE = 255,
    SECONDS_IN_A_DAY = 86400,
    LAST_DAY = 2958465, /* the end of the year 9999 */
    MOST_DECIMALS = 15,
    MOST_SECTIONS = 4
};

const char *cell_format_standard(int64_t number) {
    static const char *const codes[] = {[1] = "0",
                                        [2] = "0.00",
                                        [3] = "#,##0",
                                        [4] = "#,##0.00",
                                        [9] = "0%",
                                        [10] = "0.00%",
                                        [11] = "0.00E+00",
                                        [12] = "# ?/?",
                                        [13] = "# ?\?/??",
                                        [14] = "yyyy-mm-dd",
                                        [15] = "d-mmm-yy",
                                        [16] = "d-mmm",
                                        [17] = "mmm-yy",
                                        [18] = "h:mm AM/PM",
                                        [19] = "h:mm:ss AM/PM",
                                        [20] = "h:mm",
                                        [21] = "h:mm:ss",
                                        [22] = "yyyy-mm-dd h:mm",
                                        [37] = "#,##0;(#,##0)",
                                        [38] = "#,##0;(#,##0)",
                                        [39] = "#,##0.00;(#,##0.00)",
                                        [40] = "#,##0.00;(#,##0.00)",
                                        [45] = "mm:ss",
                                        [46] = "[h]:mm:ss",
                                        [47] = "mm:ss"};
    if ((number >= 27 && number <= 36) || (number >= 50 && number <= 58)) {
        return codes[14]; /* East Asian dates */
    }
    return number >= 0 && number < (int64_t)COUNT_OF(codes) && codes[number] ? codes[number]
                                                                             : "General";
}

/* A code in parts. */

typedef struct {
    char symbol; /* in lower case; 0 for text that is printed as it is */
    size_t count;
    const char *text;
} Part;

typedef struct {
    Part parts[LONGEST_CODE];
    size_t count;
    const char *condition; /* such as ">=7]", or NULL */
    bool is_white, is_for_text;
} Section;

enum {
    GENERAL = 'G',
    HALF_DAY = 'A',
    ELAPSED_HOURS = 'H',
    ELAPSED_MINUTES = 'M',
    ELAPSED_SECONDS = 'S'
};

/* [$€-407] prints its currency sign; colours and conditions print nothing. */
static Part bracket_part(const char **cursor, Section *section) {
    const char *const at = *cursor;
    const size_t length = strcspn(at, "]");
    *cursor += length + (at[length] != '\0');
    if (length > 1 && strspn(at + 1, "hmsHMS") == length - 1) {
        return (Part){(char)(at[1] & ~' '), length - 1};
    }
    section->condition = length > 1 && strchr("<=>", at[1]) ? at + 1 : section->condition;
    section->is_white |= strncasecmp(at, "[white]", 7) == 0 || strncasecmp(at, "[color2]", 8) == 0;
    return at[1] == '$' ? (Part){0, strcspn(at + 2, "-]"), at + 2} : (Part){0, 0, ""};
}

static Part next_part(const char **cursor, Section *section) {
    const char *const at = *cursor;
    if (*at == '"') {
        const size_t length = strcspn(at + 1, "\"");
        *cursor += length + 1 + (at[length + 1] != '\0');
        return (Part){0, length, at + 1};
    }
    if (*at == '[') {
        return bracket_part(cursor, section);
    }
    if (strncasecmp(at, "general", 7) == 0 || *at == '@') {
        *cursor += *at == '@' ? 1 : 7;
        section->is_for_text |= *at == '@';
        return (Part){GENERAL};
    }
    if (strncasecmp(at, "am/pm", 5) == 0) {
        *cursor += 5;
        return (Part){HALF_DAY};
    }
    if ((*at == 'e' || *at == 'E') && (at[1] == '+' || at[1] == '-')) {
        *cursor += 2;
        return (Part){'E', 2, at};
    }
    text_next(cursor);
    if (strchr("\\_*", *at)) {
        text_next(cursor);
        return (Part){0, *at == '\\' ? (size_t)(*cursor - at - 1) : 0, at + 1};
    }
    if (strchr("ymdhsYMDHS", *at)) {
        while (**cursor == *at) {
            ++*cursor;
        }
        return (Part){(char)(*at | ' '), (size_t)(*cursor - at), at};
    }
    return (Part){(char)(strchr("0#?.,%/", *at) ? *at : 0), (size_t)(*cursor - at), at};
}

/* Moves to the next section, or to NULL after the last. */
static void read_section(const char **code, Section *section) {
    section->count = 0;
    section->condition = NULL;
    section->is_white = section->is_for_text = false;
    while (**code && **code != ';') {
        const Part part = next_part(code, section);
        section->parts[section->count++] = part;
    }
    *code = **code ? *code + 1 : NULL;
}

static size_t read_sections(const char *code, Section sections[MOST_SECTIONS]) {
    size_t count = 0;
    for (code = *code && strlen(code) <= LONGEST_CODE ? code : "General";
         code && count < MOST_SECTIONS;) {
        read_section(&code, &sections[count++]);
    }
    return count;
}

static bool holds(const char *condition, double value) {
    const size_t length = strspn(condition, "<=>");
    const double bound = strtod(condition + length, NULL);
    return memchr(condition, value < bound ? '<' : value > bound ? '>' : '=', length) != NULL;
}

/* Unless they have conditions, the sections are for numbers above zero, below it and zero. One that
 * only numbers below zero can reach writes its own sign. NULL if none fits. */
static const Section *choose_section(const Section *sections, size_t count, double value,
                                     bool *writes_sign) {
    count -= count == MOST_SECTIONS || (count > 1 && sections[count - 1].is_for_text);
    const char *const usual[] = {count == 1   ? NULL
                                 : count == 2 ? ">=0"
                                              : ">0",
                                 count == 2 ? NULL : "<0", NULL};
    const double least_positive = 1e-300;
    bool is_positive_taken = false;
    for (size_t i = 0; i < count && i < COUNT_OF(usual); i++) {
        const char *const condition = sections[i].condition ? sections[i].condition : usual[i];
        if (!condition || holds(condition, value)) {
            *writes_sign = condition ? !holds(condition, least_positive) : is_positive_taken;
            return &sections[i];
        }
        is_positive_taken |= holds(condition, least_positive) && holds(condition, HUGE_VAL);
    }
    return NULL;
}

/* Where the first of `symbols` is, from `start` on; past the end if there is none. */
static size_t find(const Section *section, size_t start, const char *symbols) {
    while (start < section->count &&
           !(section->parts[start].symbol && strchr(symbols, section->parts[start].symbol))) {
        start++;
    }
    return start;
}

static size_t tally(const Section *section, size_t start, size_t end, const char *symbols) {
    size_t count = 0;
    for (size_t i = find(section, start, symbols); i < end; i = find(section, i + 1, symbols)) {
        count++;
    }
    return count;
}

static void add_literal(Buffer *out, Part part) {
    buffer_add(out, part.text ? part.text : "", part.text ? part.count : 0);
}

static void add_general(Buffer *out, double value) {
    const bool is_whole = value == floor(value) && fabs(value) < 1e15;
    if (is_whole || fabs(value) < 1e-9 || !(fabs(value) < 1e15)) {
        buffer_printf(out, is_whole ? "%.0f" : "%.10G", value == 0 ? 0 : value);
        return;
    }
    const int decimals = 9 - (int)floor(log10(fabs(value))); /* for ten figures */
    buffer_printf(out, "%.*f", decimals > 1 ? decimals : 1, value);
    while (out->bytes[out->length - 1] == '0') {
        buffer_truncate(out, out->length - 1);
    }
    buffer_truncate(out, out->length - (out->bytes[out->length - 1] == '.'));
}

/* Dates and times. */

typedef struct {
    int64_t year, month, day, days, seconds;
} Moment;

/* 1900 counts as a leap year, as it does in every spreadsheet. */
static Moment moment_of(double value, bool from_1904) {
    const int64_t seconds = llround(value * SECONDS_IN_A_DAY);
    Moment moment = {.days = seconds / SECONDS_IN_A_DAY + (from_1904 ? 1462 : 0),
                     .seconds = seconds};
    /* Counted from 1 March 1600, so that each leap day ends its year. */
    const int64_t days = moment.days + 109511 + (moment.days < 61);
    const int64_t in_era = days % 146097;
    const int64_t year = (in_era - in_era / 1460 + in_era / 36524 - in_era / 146096) / 365;
    const int64_t in_year = in_era - (365 * year + year / 4 - year / 100);
    const int64_t month = (5 * in_year + 2) / 153;
    moment.day = in_year - (153 * month + 2) / 5 + 1;
    moment.month = (month + 2) % 12 + 1;
    moment.year = 1600 + days / 146097 * 400 + year + (moment.month <= 2);
    return moment;
}

static bool means_minutes(const Section *section, size_t index) {
    size_t before = index;
    while (before > 0 && find(section, before - 1, "ymdhsH") != before - 1) {
        before--;
    }
    const size_t after = find(section, index + 1, "ymdhs");
    return (before > 0 && (section->parts[before - 1].symbol | ' ') == 'h') ||
           (after < section->count && section->parts[after].symbol == 's');
}

static void add_date_part(Buffer *out, const Section *section, size_t index, Moment moment) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const weekdays[] = {"Saturday",  "Sunday",   "Monday", "Tuesday",
                                           "Wednesday", "Thursday", "Friday"};
    const Part part = section->parts[index];
    const int64_t hour = moment.seconds / 3600 % 24;
    int64_t number = 0;
    if (part.count > 2 && (part.symbol == 'm' || part.symbol == 'd')) {
        buffer_printf(out, "%.*s", part.count == 3 ? 3 : 9,
                      part.symbol == 'm' ? months[moment.month - 1] : weekdays[moment.days % 7]);
        return;
    }
    switch (part.symbol) {
    case 'y':
        number = part.count > 2 ? moment.year : moment.year % 100;
        break;
    case 'm':
        number = means_minutes(section, index) ? moment.seconds / 60 % 60 : moment.month;
        break;
    case 'd':
        number = moment.day;
        break;
    case 'h':
        number = find(section, 0, "A") < section->count ? (hour + 11) % 12 + 1 : hour;
        break;
    case ELAPSED_HOURS:
        number = moment.seconds / 3600;
        break;
    case ELAPSED_MINUTES:
        number = moment.seconds / 60;
        break;
    case ELAPSED_SECONDS:
        number = moment.seconds;
        break;
    case 's':
        number = moment.seconds % 60;
        break;
    case HALF_DAY:
        buffer_add_string(out, hour < 12 ? "AM" : "PM");
        return;
    default:
        add_literal(out, part);
        return;
    }
    buffer_printf(out, "%0*lld", part.count > 1 ? 2 : 1, (long long)number);
}

/* Numbers. Each of these writes the digits for the parts from `first` to before `end`. */

static void add_fraction(Buffer *out, double value, const Section *section, size_t first,
                         size_t end) {
    const size_t slash = find(section, first, "/");
    const bool has_whole = tally(section, first, slash, "0#?") < slash - first;
    const double whole = has_whole ? floor(value) : 0;
    double fixed = 0;
    for (size_t i = slash + 1; i < end && i < slash + 6 && section->parts[i].text; i++) {
        const char digit = *section->parts[i].text;
        fixed = text_is_digit(digit) ? fixed * 10 + (digit - '0') : fixed;
    }
    const int largest = fixed > 0 ? 0 : end - slash > 3 ? 999 : end - slash > 2 ? 99 : 9;
    double below = fixed > 0 ? fixed : 1;
    const double rest = value - whole;
    for (int tried = 2; tried <= largest; tried++) {
        if (fabs(round(rest * tried) / tried - rest) <
            fabs(round(rest * below) / below - rest) - 1e-12) {
            below = tried;
        }
    }
    const double above = round(rest * below);
    if (has_whole && (above == 0 || above == below)) {
        add_general(out, whole + above / below);
        return;
    }
    if (whole > 0) {
        buffer_printf(out, "%.0f ", whole);
    }
    buffer_printf(out, "%.0f/%.0f", above, below);
}

/* A digit takes each placeholder from the right, and the first takes all that are left over. Text
 * between them stays where it is, so 0"d"0 makes 26 into 2d6. */
static void add_whole(Buffer *out, const char *digits, size_t length, const Section *section,
                      size_t first, size_t end) {
    const bool has_thousands = find(section, find(section, first, ","), "0#?") < end;
    size_t places = tally(section, first, end, "0#?");
    bool is_padded = false;
    if (places == 0) {
        buffer_add(out, digits, length);
    }
    for (size_t i = first; i < end; i++) {
        const Part part = section->parts[i];
        if (find(section, i, "0#?") != i) {
            add_literal(out, part.symbol == ',' ? (Part){0} : part);
            continue;
        }
        is_padded = is_padded || part.symbol == '0';
        for (size_t left = i == first && length > places ? length : places; left >= places;
             left--) {
            if (left <= length || is_padded) {
                buffer_add(out, left > length ? "0" : &digits[length - left], 1);
                buffer_add_string(out, has_thousands && left > 1 && left % 3 == 1 ? "," : "");
            }
        }
        places--;
    }
}

static void add_decimal(Buffer *out, double value, const Section *section, size_t first,
                        size_t end) {
    const size_t point = find(section, first, ".") < end ? find(section, first, ".") : end;
    const size_t places = tally(section, point, end, "0#?");
    const int decimals = places < MOST_DECIMALS ? (int)places : MOST_DECIMALS;
    /* Halves go up, as on the screen, though 1.005 is stored as a little less. */
    char digits[400];
    const double scale = pow(10, decimals);
    snprintf(digits, sizeof digits, "%.*f", decimals,
             value < 1e12 ? round(value * scale * (1 + 1e-15)) / scale : value);
    const size_t whole_digits = strspn(digits, "0123456789");
    add_whole(out, digits, digits[0] == '0' ? 0 : whole_digits, section, first, point);
    size_t kept = (size_t)decimals;
    for (const size_t fewest = tally(section, point, end, "0");
         kept > fewest && digits[whole_digits + kept] == '0';) {
        kept--;
    }
    buffer_add_string(out, kept > 0 ? "." : "");
    for (size_t i = point + 1, place = 1; i < end; i++) {
        if (find(section, i, "0#?") != i) {
            add_literal(out, section->parts[i]);
        } else if (place <= kept) {
            buffer_add_char(out, digits[whole_digits + place++]);
        }
    }
}

/* With three placeholders before the point, the power is a multiple of three. */
static void add_scientific(Buffer *out, double value, const Section *section, size_t first,
                           size_t end) {
    const size_t mark = find(section, first, "E");
    const size_t point = find(section, first, ".") < mark ? find(section, first, ".") : mark;
    const double step = fmax(1, (double)tally(section, first, point, "0#?"));
    const double half = 0.5 / pow(10, (double)tally(section, point, mark, "0#?"));
    double power = value > 1e-100 ? floor(log10(value) / step) * step : 0;
    power += value / pow(10, power) + half >= pow(10, step) ? step : 0;
    add_decimal(out, value / pow(10, power), section, first, mark);
    const char *const sign = section->parts[mark].text;
    buffer_printf(out, "%c%s%0*.0f", sign[0],
                  power < 0        ? "-"
                  : sign[1] == '+' ? "+"
                                   : "",
                  (int)tally(section, mark, end, "0"), fabs(power));
}

static void add_number(Buffer *out, double value, const Section *section) {
    const size_t first = find(section, 0, "0#?.");
    const size_t slash = find(section, first, "/");
    size_t end = first;
    for (size_t i = first; i < section->count; i++) {
        const Part part = section->parts[i];
        const bool is_denominator =
            i > slash && part.text && *part.text >= '1' && *part.text <= '9';
        end = is_denominator || find(section, i, "0#?") == i ? i + 1 : end;
    }
    value *= find(section, 0, "%") < section->count ? 100 : 1;
    size_t rest = end;
    for (; end > first && rest < section->count && section->parts[rest].symbol == ','; rest++) {
        value /= 1000;
    }
    for (size_t i = 0; i < section->count; i++) {
        if (i == first && end > first) {
            (slash < end                       ? add_fraction
             : find(section, first, "E") < end ? add_scientific
                                               : add_decimal)(out, value, section, first, end);
            i = rest - 1;
        } else if (section->parts[i].symbol == GENERAL) {
            add_general(out, value);
        } else {
            add_literal(out, section->parts[i]);
        }
    }
}

/* What rounds to nothing has no minus sign. */
static void add_signed(Buffer *out, double value, const Section *section, bool writes_sign) {
    const size_t start = out->length;
    const bool has_minus = value < 0 && !writes_sign;
    buffer_add_string(out, has_minus ? "-" : "");
    add_number(out, fabs(value), section);
    if (has_minus && !strpbrk(out->bytes + start, "123456789")) {
        buffer_truncate(out, start);
        add_number(out, fabs(value), section);
    }
}

CellLook cell_format(Buffer *out, double value, const char *code, bool from_1904) {
    Section sections[MOST_SECTIONS];
    bool writes_sign = false;
    const Section *section =
        choose_section(sections, read_sections(code, sections), value, &writes_sign);
    const bool is_moment = section && find(section, 0, "ymdhsHMS") < section->count;
    if (!section || !(fabs(value) < 1e100) || (is_moment && (value < 0 || value > LAST_DAY))) {
        add_general(out, value);
        return (CellLook){0};
    }
    if (!is_moment) {
        add_signed(out, value, section, writes_sign);
        return (CellLook){.is_white = section->is_white};
    }
    for (size_t i = 0; i < section->count; i++) {
        add_date_part(out, section, i, moment_of(value, from_1904));
    }
    const bool is_time =
        find(section, 0, "yd") == section->count && find(section, 0, "hsHMS") < section->count;
    return (CellLook){!is_time, is_time, section->is_white};
}

CellLook cell_format_text(Buffer *out, const char *text, const char *code) {
    Section sections[MOST_SECTIONS];
    const size_t count = read_sections(code, sections);
    const Section *section = &sections[count - 1];
    if (count < MOST_SECTIONS && !section->is_for_text) {
        buffer_add_string(out, text);
        return (CellLook){0};
    }
    for (size_t i = 0; i < section->count; i++) {
        if (section->parts[i].symbol == GENERAL) {
            buffer_add_string(out, text);
        } else {
            add_literal(out, section->parts[i]);
        }
    }
    return (CellLook){.is_white = section->is_white};
}
