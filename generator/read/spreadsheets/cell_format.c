/* Format codes are those of ECMA-376, part 1, section 18.8.31. */
#include "generator/read/spreadsheets/cell_format.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "rules/base/text.h"

enum {
    LONGEST_CODE = 255,
    SECONDS_IN_A_DAY = 86400,
    LAST_DAY = 2958465, /* the end of the year 9999 */
    MOST_DECIMALS = 15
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
} Section;

enum {
    GENERAL = 'G',
    HALF_DAY = 'A',
    ELAPSED_HOURS = 'H'
};

/* [$€-407] prints its currency sign; colours and conditions print nothing. */
static Part bracket_part(const char **cursor) {
    const char *const at = *cursor;
    const size_t length = strcspn(at, "]");
    *cursor += length + (at[length] != '\0');
    if (at[1] == 'h' || at[1] == 'H') {
        return (Part){ELAPSED_HOURS, length - 1};
    }
    return at[1] == '$' ? (Part){0, strcspn(at + 2, "-]"), at + 2} : (Part){0, 0, ""};
}

static Part next_part(const char **cursor) {
    const char *const at = *cursor;
    if (*at == '"') {
        const size_t length = strcspn(at + 1, "\"");
        *cursor += length + 1 + (at[length + 1] != '\0');
        return (Part){0, length, at + 1};
    }
    if (*at == '[') {
        return bracket_part(cursor);
    }
    if (strncasecmp(at, "general", 7) == 0 || *at == '@') {
        *cursor += *at == '@' ? 1 : 7;
        return (Part){GENERAL};
    }
    if (strncasecmp(at, "am/pm", 5) == 0) {
        *cursor += 5;
        return (Part){HALF_DAY};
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
    return (Part){(char)(strchr("0#?.,%/E", *at) ? *at : 0), (size_t)(*cursor - at), at};
}

/* The sections are for numbers above zero, below it and zero. False if there is none at `index`. */
static bool read_section(const char *code, size_t index, Section *section) {
    section->count = 0;
    while (*code && (*code != ';' || index > 0)) {
        if (*code == ';') {
            index--;
            code++;
            section->count = 0;
        } else {
            section->parts[section->count++] = next_part(&code);
        }
    }
    return index == 0;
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
    buffer_printf(out, is_whole ? "%.0f" : "%.10G", value == 0 ? 0 : value);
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
    buffer_printf(out, "%0*d", part.count > 1 ? 2 : 1, (int)number);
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

static void add_decimal(Buffer *out, double value, const Section *section, size_t first,
                        size_t end) {
    const size_t exponent = find(section, first, "E") < end ? find(section, first, "E") : end;
    const size_t point =
        find(section, first, ".") < exponent ? find(section, first, ".") : exponent;
    const size_t places = tally(section, point, exponent, "0#?");
    const int decimals = places < MOST_DECIMALS ? (int)places : MOST_DECIMALS;
    if (exponent < end) {
        buffer_printf(out, "%.*E", decimals, value);
        return;
    }
    /* Halves go up, as on the screen, though 1.005 is stored as a little less. */
    char digits[400];
    const double scale = pow(10, decimals);
    snprintf(digits, sizeof digits, "%.*f", decimals,
             value < 1e12 ? round(value * scale * (1 + 1e-15)) / scale : value);
    const size_t whole_digits = strspn(digits, "0123456789");
    const size_t least = tally(section, first, point, "0");
    const size_t shown = digits[0] == '0' ? least : whole_digits > least ? whole_digits : least;
    const bool has_thousands = tally(section, first, point, ",") > 0;
    for (size_t left = shown; left > 0; left--) {
        buffer_add(out, left > whole_digits ? "0" : &digits[whole_digits - left], 1);
        buffer_add_string(out, has_thousands && left > 1 && left % 3 == 1 ? "," : "");
    }
    size_t kept = (size_t)decimals;
    for (const size_t fewest = tally(section, point, end, "0");
         kept > fewest && digits[whole_digits + kept] == '0';) {
        kept--;
    }
    if (kept > 0) {
        buffer_printf(out, ".%.*s", (int)kept, digits + whole_digits + 1);
    }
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
    for (size_t i = 0; i < section->count; i++) {
        if (i == first && end > first) {
            (slash < end ? add_fraction : add_decimal)(out, value, section, first, end);
            i = end - 1;
        } else if (section->parts[i].symbol == GENERAL) {
            add_general(out, value);
        } else {
            add_literal(out, section->parts[i]);
        }
    }
}

void cell_format(Buffer *out, double value, const char *code, bool from_1904) {
    if (!*code || strlen(code) > LONGEST_CODE || !(fabs(value) < 1e100)) {
        add_general(out, value);
        return;
    }
    Section section;
    const bool has_own_section = value <= 0 && read_section(code, value < 0 ? 1 : 2, &section);
    if (!has_own_section) {
        read_section(code, 0, &section);
    }
    if (find(&section, 0, "ymdhsH") == section.count) {
        buffer_add_string(out, value < 0 && !has_own_section ? "-" : "");
        add_number(out, fabs(value), &section);
    } else if (value < 0 || value > LAST_DAY) {
        add_general(out, value);
    } else {
        for (size_t i = 0; i < section.count; i++) {
            add_date_part(out, &section, i, moment_of(value, from_1904));
        }
    }
}
