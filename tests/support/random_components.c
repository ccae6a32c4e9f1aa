#include "tests/support/random_components.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_MODIFIERS = 4,
    FARTHEST_TOTAL = 40,
    UNITS = 3,
    WEAPONS_EACH = 2
};

#define WRITE(writer, ...) writer_add(writer, arena_printf((writer)->arena, __VA_ARGS__))
#define NOTE(writer, list, ...)                                                                    \
    LIST_PUSH((writer)->arena, list, arena_printf((writer)->arena, __VA_ARGS__))

static int number_in(Writer *writer, int least, int most) {
    return least + (int)writer_pick(writer, (size_t)most - (size_t)least + 1);
}

/* `typed` is a form whose longhand is what the value means. */
static void write_value(Writer *writer, const char *id, const char *typed) {
    const Twins value = writer_expand(writer, typed, 0);
    const bool in_prose = writer_pick(writer, 2) == 0;
    WRITE(writer, "%s<value id='%s'>%s</value>%s\n => ",
          in_prose ? "<section title='Rules'><p>It is " : "", id, value.text,
          in_prose ? ".</p></section>" : "");
    writer_fix(writer, id, arena_printf(writer->arena, "%s => %s", id, value.longhand));
}

void write_values(Writer *writer, Opening *opening) {
    write_value(
        writer, "need",
        writer_one_of(
            writer,
            "{digit}+ => $1|{digit}|{digit}\" => $1|{digit} cm => $1|+{digit} => $1|-1 => (-1)"));
    write_value(writer, "named_word", "{word_name}");
    write_value(
        writer, "named_dice",
        writer_one_of(writer, "d2|2d2|D3 => d3|d2+1 => (d2 + 1)|1 + D2 => (1 + d2)|2 signed"));
    write_value(writer, "named_die", "d{2|3|4}");
    write_value(writer, "best_of_two", "2d3kh1 => max(d3, d3)");
    write_value(writer, "score", "{2|3}+ => $1");
    const int most = number_in(writer, 1, 3);
    WRITE(writer, "<value id='most'>%d</value>\n => ", most);
    NOTE(writer, opening->inputs,
         "<input id='v' values='0..(most)'/> => <input id='v' values='0..%d'/>", most);
    NOTE(writer, opening->settings, " v=%d", number_in(writer, 0, most));
    if (writer_pick(writer, 2) == 0) {
        const char *id = writer_one_of(writer, "need|need|named_dice");
        const char *other = writer_one_of(writer, strcmp(id, "need") == 0 ? "0|2|4" : "3d2|d4");
        opening->set = arena_printf(writer->arena, "%s=%s", id, other);
        writer_fix(writer, id, arena_printf(writer->arena, "%s => %s", id, other));
    }
}

typedef struct {
    int add[MOST_MODIFIERS], times[MOST_MODIFIERS], group[MOST_MODIFIERS]; /* group 0 is none */
    int count, least, most;
} ModifierData;

/* The digits of `code`, in base 4, say how often each applies. False if they cannot. */
static bool total_of(const ModifierData *list, unsigned code, int *total, Buffer *names) {
    bool group_used[3] = {0};
    int sum = 0;
    for (int i = 0; i < list->count; i++, code /= 4) {
        const int times = (int)(code % 4);
        if (times > list->times[i] || (times > 0 && list->group[i] && group_used[list->group[i]])) {
            return false;
        }
        group_used[list->group[i]] |= times > 0;
        sum += times * list->add[i];
        for (int j = 0; j < times; j++) {
            buffer_printf(names, "%smod%d", names->length > 0 ? "+" : "", i);
        }
    }
    *total = sum < list->least ? list->least : sum;
    *total = *total > list->most ? list->most : *total;
    return true;
}

static ModifierData write_modifier_list(Writer *writer) {
    ModifierData list = {.count = number_in(writer, 1, MOST_MODIFIERS), INT_MIN, INT_MAX};
    writer_add(writer, "<modifiers id='factors' => ");
    if (writer_pick(writer, 2) == 0) {
        list.least = number_in(writer, -3, 0);
        WRITE(writer, " least='%d' => ", list.least);
    }
    if (writer_pick(writer, 2) == 0) {
        list.most = number_in(writer, 0, 3);
        WRITE(writer, " most='%d' => ", list.most);
    }
    writer_add(writer, ">\n => ");
    for (int i = 0; i < list.count; i++) {
        list.add[i] = number_in(writer, 1, 3);
        list.add[i] *= writer_pick(writer, 2) == 0 ? 1 : -1;
        list.times[i] = writer_pick(writer, 2) == 0 ? 1 : number_in(writer, 2, 3);
        list.group[i] = number_in(writer, 0, 2);
        WRITE(writer, "<modifier id='mod%d' add='%+d' times='%d'%s>Factor</modifier>\n => ", i,
              list.add[i], list.times[i],
              list.group[i] ? arena_printf(writer->arena, " group='kind%d'", list.group[i]) : "");
    }
    writer_add(writer, "</modifiers>\n => ");
    return list;
}

void write_modifiers(Writer *writer, Opening *opening) {
    const ModifierData list = write_modifier_list(writer);
    bool reached[2 * FARTHEST_TOTAL + 1] = {0};
    const char *setting = NULL;
    for (unsigned code = 0, sets = 0; code < 1U << (2U * (unsigned)list.count); code++) {
        Buffer names = {.arena = writer->arena};
        int total = 0;
        if (total_of(&list, code, &total, &names)) {
            reached[total + FARTHEST_TOTAL] = true;
            if (writer_pick(writer, ++sets) == 0) {
                setting = arena_printf(writer->arena, " m=%s =>  m=%d",
                                       code ? buffer_text(&names) : "none", total);
            }
        }
    }
    Buffer totals = {.arena = writer->arena};
    for (int total = -FARTHEST_TOTAL; total <= FARTHEST_TOTAL; total++) {
        if (reached[total + FARTHEST_TOTAL]) {
            buffer_printf(&totals, " %d", total);
        }
    }
    NOTE(writer, opening->inputs,
         "<input id='m' modifiers='factors'/> => <input id='m' values='%s'/>",
         buffer_text(&totals));
    LIST_PUSH(writer->arena, opening->settings, setting);
}

/* Alternatives for a part of a unit or weapon, whose longhand is its cells under that heading. */
typedef struct {
    const char *heading, *forms;
} Statistic;

static void write_fighter(Writer *writer, const Statistic *statistics, const char *word,
                          Buffer *table, Buffer *xml) {
    buffer_printf(table, "\n%s", word);
    for (; statistics->heading; statistics++) {
        const Twins written = writer_expand(writer, writer_one_of(writer, statistics->forms), 0);
        buffer_add_string(xml, written.text);
        const size_t start = table->length;
        buffer_printf(table, ";%s", written.longhand);
        for (char *at = strchr(table->bytes + start, ';'); at; at = strchr(at, ';')) {
            *at = '|';
        }
    }
}

/* The attributes come first, and the last of them closes the start tag. A `;` parts cells. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long form is split over two lines
static const Statistic unit_statistics[] = {
    {"Figures", " figures='1' => 1| figures='2' => 2"},
    {"Points", " points='{digit}0'> => $10"},
    {"HitsOn",
     "<stat name='Hits on' value='{digit}+'/> => $1|<stat name='HITS ON' value='{digit}'/> => $1"},
    {"Quality", "<stat name='Quality' value='{d|D}{2|3|4}'/> => $2"},
    {"Morale", "<stat name='Morale' value='{word_name}'/> => $1"},
    {"Save", "<stat name='Save' value='{digit}+'/> => $1|<stat name='Save' value='2'/> => 2|<stat "
             "name='Save' value='N/A'/> => Unusable"},
    {"HasTough | Tough", "<stat name='Tough' value='{digit}'/> => 1;$1| => 0;not there"},
    {"Move", "<stat name='Move' value='{digit}\"'/><model name='Man'><stat name='Move' "
             "value='9'/></model> => $1|"
             "<model name='Man'><stat name='Move' value='{digit} cm'/></model><model "
             "name='Boy'><stat name='Move' value='9'/></model> => $1"},
    {0}};

static const Statistic weapon_statistics[] = {
    {"Count", " count='2'> => 2|> => 1"},
    {"Shots", "<stat name='Shots' value='{digit}'/> => $1"},
    {"HasRending", "<stat name='Rending' value='1'/> => 1| => 0"},
    {"Heavy | Amount",
     "<stat name='Type' value='Heavy D3'/> => 1;d3|<stat name='Type' value='Rapid Fire {digit}'/> "
     "=> 0;$1|"
     "<stat name='Type' value='heavy 2'/> => 1;2|<stat name='Type' value='Heavyweight 1'/> => 0;1"},
    {"Damage", "<stat name='Damage' value='{digit}'/> => $1|<stat name='Damage' value='D3'/> => "
               "d3|<stat name='Damage' value='D2+1'/> => d2+1"},
    {0}};
// NOLINTEND(bugprone-suspicious-missing-comma)

static Buffer start_table(Writer *writer, const char *id, const Statistic *statistics) {
    Buffer table = {.arena = writer->arena};
    buffer_printf(&table, " => <table id='%s'>Name", id);
    for (; statistics->heading; statistics++) {
        buffer_printf(&table, " | %s", statistics->heading);
    }
    return table;
}

static void write_side(Writer *writer) {
    Buffer units = start_table(writer, "troops", unit_statistics);
    Buffer weapons = start_table(writer, "arms", weapon_statistics);
    Buffer xml = {.arena = writer->arena};
    for (int i = 0; i < UNITS; i++) {
        buffer_printf(&xml, "<unit id='unit%d' name='Company %c'", i, 'A' + i);
        write_fighter(writer, unit_statistics, arena_printf(writer->arena, "Unit%d", i), &units,
                      &xml);
        for (int j = 0; j < WEAPONS_EACH; j++) {
            buffer_printf(&xml, "<weapon name='Gun %c'", 'A' + j);
            write_fighter(writer, weapon_statistics, arena_printf(writer->arena, "Gun%d%d", i, j),
                          &weapons, &xml);
            buffer_add_string(&xml, "</weapon>");
        }
        buffer_add_string(&xml, "</unit>\n");
    }
    /* The last has every statistic, so that none is unknown. */
    WRITE(
        writer,
        "<side id='red' name='Red'>\n%s<unit id='reserve' name='Reserve' figures='1' "
        "points='5'><stat "
        "name='Hits on' value='1'/>"
        "<stat name='Quality' value='d2'/><stat name='Morale' value='Hit'/><stat name='Save' "
        "value='1'/><stat name='Tough' "
        "value='1'/><stat name='Move' value='1'/>"
        "<weapon name='Spare'><stat name='Shots' value='1'/><stat name='Rending' value='1'/><stat "
        "name='Type' value='Heavy 1'/><stat name='Damage' value='1'/></weapon></unit></side>\n => ",
        buffer_text(&xml));
    WRITE(writer, "%s\nReserve|1|5|1|2|Hit|1|1|1|1</table>\n", buffer_text(&units));
    WRITE(writer, "%s</table>\n", buffer_text(&weapons));
}

/* In longhand {van} and {rear} are the units of `force`, in the order of their losses. */
static void write_musters(Writer *writer, Opening *opening) {
    const int first = number_in(writer, 0, UNITS - 1);
    const int second = (first + number_in(writer, 1, UNITS - 1)) % UNITS;
    const char *units[] = {arena_printf(writer->arena, "unit%d => Unit%d", first, first),
                           arena_printf(writer->arena, "unit%d => Unit%d", second, second)};
    if (writer_pick(writer, 3) == 0) {
        units[first % 2] = "u";
        units[1 - first % 2] = "reserve => Reserve";
    }
    writer_fix(writer, "van",
               arena_printf(writer->arena, " => %s", writer_expand(writer, units[0], 0).longhand));
    writer_fix(writer, "rear",
               arena_printf(writer->arena, " => %s", writer_expand(writer, units[1], 0).longhand));
    NOTE(writer, opening->steps,
         "<muster id='force' units='%s %s'/><muster id='mine' units='u'/>{van}{rear} => "
         "<set id='van' to='troops[$1, Figures]'/><set id='rear' to='troops[$2, Figures]'/><set "
         "id='mine' to='troops[u, Figures]'/><set id='t' to='0'/>",
         writer_expand(writer, units[0], 0).text, writer_expand(writer, units[1], 0).text);
}

void write_units(Writer *writer, Opening *opening) {
    write_side(writer);
    writer_add(writer, "<rule id='strike'><input id='who' units='red'/><result value='who.save + "
                       "d2'/></rule>\n => "
                       "<rule id='strike'><input id='who' values='Unit0 Unit1 Unit2'/><result "
                       "value='troops[who, Save] + d2'/></rule>\n");
    NOTE(writer, opening->inputs,
         "<input id='u' units='%s'/><input id='g' weapons='u'/> => <input id='u' values='Unit0 "
         "Unit1 Unit2'/>"
         "<input id='g' values='Gun00 Gun01 Gun10 Gun11 Gun20 Gun21'/>",
         writer_one_of(writer, "red|all|unit2 reserve unit0 unit1"));
    const int unit = number_in(writer, 0, UNITS - 1);
    const int weapon = number_in(writer, 0, WEAPONS_EACH - 1);
    const char *name = writer_pick(writer, 2) == 0
                           ? arena_printf(writer->arena, "unit%d", unit)
                           : arena_printf(writer->arena, "Company %c", 'A' + unit);
    NOTE(writer, opening->settings, " u=%s g=Gun %c =>  u=Unit%d g=Gun%d%d", name, 'A' + weapon,
         unit, unit, weapon);
    write_musters(writer, opening);
}

void write_ratio_charts(Writer *writer, Opening *opening) {
    static const int ratios[][2] = {{1, 3}, {1, 2}, {2, 3}, {1, 1}, {3, 2}, {2, 1}, {5, 2}, {4, 1}};
    (void)opening;
    Buffer crt[4] = {{.arena = writer->arena},
                     {.arena = writer->arena},
                     {.arena = writer->arena},
                     {.arena = writer->arena}};
    Buffer reached = {.arena = writer->arena};
    writer_add(writer, "<table id='ladder'>Odds | Adds");
    int count = 0;
    for (size_t i = writer_pick(writer, 3); i < COUNT_OF(ratios);
         i += 1 + writer_pick(writer, 2), count++) {
        WRITE(writer, "\n%d:%d | %d => \n%d | %d", ratios[i][0], ratios[i][1], count, count, count);
        buffer_printf(&crt[0], " | %d:%d", ratios[i][0], ratios[i][1]);
        buffer_printf(&crt[1], " | %d", count);
        buffer_printf(&crt[2], " | %d", count);
        buffer_printf(&crt[3], " | %d", number_in(writer, 0, 3));
        if (count > 0) {
            buffer_printf(&reached, " + (x above 0 and x * %d at least y * %d)", ratios[i][1],
                          ratios[i][0]);
        }
    }
    WRITE(writer, "</table>\n<table id='crt'>Die%s => </table>\n<table id='crt'>Die%s",
          buffer_text(&crt[0]), buffer_text(&crt[1]));
    WRITE(writer, "\n1%s\n2%s</table>\n", buffer_text(&crt[2]), buffer_text(&crt[3]));
    WRITE(writer,
          " => <rule id='column'><input id='x' values='0..999'/><input id='y' "
          "values='0..999'/><input id='shift' values='-999..999'/>"
          "<result value='min(max(shift%s, 0), %d)'/></rule>\n",
          buffer_text(&reached), count - 1);
}

void write_dice_rules(Writer *writer, Opening *opening) {
    static const NamedForm rolls[] = {
        {"keep_high", "keep='highest k'"},
        {"keep_low", "keep='lowest k'"},
        {"drop_high", "drop='highest k'"},
        {"drop_low", "drop='lowest k'"},
        {"once", "reroll='die is k'"},
        {"once_low", "reroll='die at most k'"},
        {"always", "reroll-all='die is k'"},
        {"successes", "each='die at least k'"},
        {"failures", "each='die at most k'"},
        {"once_keep", "reroll='die is 1' keep='highest k'"},
        {"once_count", "reroll='die is 1' each='die at least k'"},
        {"burst", "explode='die is sides' cap='k'"},
        {"burst_count", "explode='die is sides' cap='k' each='die at least 2'"},
        {"burst_best", "explode='die is sides' cap='k' compound='yes' keep='highest 1'"}};
    (void)opening;
    for (size_t i = 0; i < COUNT_OF(rolls); i++) {
        WRITE(writer,
              " => <rule id='%s'><input id='count' values='0..9'/><input id='sides' "
              "values='2..4'/><input id='k' values='0..60'/>"
              "<roll dice='count d(sides)' %s id='x'/><result value='x'/></rule>\n",
              rolls[i].name, rolls[i].form);
    }
}

void write_duel(Writer *writer, Opening *opening) {
    (void)opening;
    writer_add(writer,
               "<table id='duel'>Plan | 0 | 1 | 2\n0 | {2|3|4} | {0|1|2} | {0|1|3}\n"
               "1 | {0|1|2} | {2|3|4} | {0|1|3}\n2 | {0|1|3} | {0|1|2} | {1|3|4}</table>\n");
}

void write_pools(Writer *writer, Opening *opening) {
    NOTE(writer, opening->steps,
         "<roll dice='{2d3|3d2|d2 + d4|2 signed|n d3}' pool='held'/><roll dice='{0|0|2} marked' "
         "pool='signs'/>");
}
