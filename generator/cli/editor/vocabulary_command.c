#include "generator/cli/editor/vocabulary_command.h"

#include "generator/cli/editor/suggestions.h"
#include "generator/cli/json.h"
#include "generator/cli/terminal.h"
#include "generator/themes/theme_settings.h"
#include "rules/base/text.h"

typedef LIST(const Setting *) SettingTables;

static void add_list(Buffer *out, const char *name, StringList words) {
    buffer_printf(out, ",\"%s\":[", name);
    for (size_t i = 0; i < words.count; i++) {
        json_add_comma(out);
        json_add_string(out, words.items[i]);
    }
    buffer_add_char(out, ']');
}

static void open_entry(Buffer *out, const char *name, const char *help) {
    json_add_comma(out);
    buffer_add_string(out, "{\"name\":");
    json_add_string(out, name);
    buffer_add_string(out, ",\"help\":");
    json_add_string(out, help);
}

static void add_attribute(Buffer *out, const AttributeSchema *attribute, const Suggestion *offer) {
    static const char *const takes[] = {[TAKES_ONE] = "one",
                                        [TAKES_SEVERAL] = "several",
                                        [TAKES_EXPRESSION] = "expression",
                                        [TAKES_INPUTS] = "inputs",
                                        [TAKES_INPUT_NAMES] = "input names",
                                        [TAKES_RESULTS] = "results"};
    open_entry(out, attribute->name, attribute->help);
    buffer_printf(out, ",\"required\":%s,\"takes\":\"%s\"", attribute->required ? "true" : "false",
                  takes[offer->takes]);
    add_list(out, "words", suggested_words(out->arena, attribute, offer));
    add_list(out, "ids", text_split(out->arena, offer->ids ? offer->ids : ""));
    add_list(out, "endings", text_split(out->arena, offer->endings ? offer->endings : ""));
    buffer_add_char(out, '}');
}

/* Leaves its list of children open. */
static void open_element(Buffer *out, const ElementSchema *element) {
    open_entry(out, element->name, element->help);
    buffer_printf(out, ",\"text\":%s,\"inline\":%s,\"attributes\":[",
                  schema_holds(element, NULL) ? "true" : "false",
                  text_lists(element->groups, "@inline") ? "true" : "false");
    const AttributeSchema *attribute = NULL;
    for (size_t i = 0; (attribute = schema_attribute_at(element, i)) != NULL; i++) {
        add_attribute(out, attribute, suggestion_for(element->name, attribute->name));
    }
    buffer_add_string(out, "],\"children\":[");
}

static void add_element(Buffer *out, const ElementSchema *element) {
    open_element(out, element);
    const ElementSchema *child = NULL;
    for (size_t i = 0; (child = schema_element_at(i)) != NULL; i++) {
        if (schema_child(element, child->name) == child && schema_holds(element, child)) {
            json_add_comma(out);
            buffer_printf(out, "%zu", i);
        }
    }
    buffer_add_string(out, "]}");
}

/* Themes. Their tables have no help, but say what kind of value each setting takes. */

static AttributeSchema describe_setting(const Setting *row) {
    static const AttributeSchema kinds[] = {
        [SETTING_POINTS] = {.help = "A size in points, such as 9.5pt."},
        [SETTING_LENGTH] = {.help = "A length with its unit, such as 12mm."},
        [SETTING_NUMBER] = {.help = "A number or a share, such as 0.35 or 35%."},
        [SETTING_FLAG] = {.form = FORM_FLAG, .help = "Yes or no."},
        [SETTING_CHOICE] = {.help = "One of a few words."},
        [SETTING_FAMILY] = {.help = "Which of the theme's fonts it is set in."},
        [SETTING_COLOUR] = {NULL, FORM_COLOUR, false, "A colour, or a tint such as accent 20%.",
                            "accent ink muted"},
        [SETTING_FILL] = {NULL, FORM_COLOUR, false, "A colour, a tint such as accent 20%, or none.",
                          "none accent ink muted"},
        [SETTING_STROKE] = {.help = "A line's width and colour, such as 0.5pt accent, or none.",
                            .choices = "none"},
        [SETTING_TEXT] = {.help = "The characters to print."},
        [SETTING_PATH] = {.help = "A shape, as an SVG path in points."}};
    AttributeSchema attribute = kinds[row->kind];
    attribute.name = row->name;
    attribute.choices = row->words ? row->words : attribute.choices;
    return attribute;
}

static void add_groups(Buffer *out, SettingTables tables);

static void add_group(Buffer *out, const char *name, SettingTables outer) {
    SettingTables tables = {0};
    for (size_t i = 0; i < outer.count; i++) {
        for (const Setting *row = outer.items[i]; row->name; row++) {
            if (row->kind == SETTING_GROUP && text_equal(row->name, name)) {
                LIST_PUSH(out->arena, tables, row->inner);
            }
        }
    }
    open_entry(out, name, "Some of the theme's settings.");
    buffer_add_string(out, ",\"text\":false,\"inline\":false,\"attributes\":[");
    for (size_t i = 0; i < tables.count; i++) {
        for (const Setting *row = tables.items[i]; row->name; row++) {
            if (row->kind != SETTING_GROUP) {
                const AttributeSchema attribute = describe_setting(row);
                add_attribute(out, &attribute, &(Suggestion){0});
            }
        }
    }
    buffer_add_string(out, "],\"children\":[");
    add_groups(out, tables);
    buffer_add_string(out, "]}");
}

static void add_groups(Buffer *out, SettingTables tables) {
    Buffer done = {.arena = out->arena};
    for (size_t i = 0; i < tables.count; i++) {
        for (const Setting *row = tables.items[i]; row->name; row++) {
            if (row->kind == SETTING_GROUP && !text_lists(buffer_text(&done), row->name)) {
                buffer_printf(&done, "%s ", row->name);
                add_group(out, row->name, tables);
            }
        }
    }
}

/* What theme_reader.c reads without a table. */
static const AttributeSchema theme[] = {
    {"format", FORM_COUNT, true, "The version of the file format: 1."},
    {"from", FORM_TEXT, false, "The theme that it starts from; manual if unsaid."},
    {0}};

static const AttributeSchema colours[] = {
    {"accent", FORM_COLOUR, false, "The colour of headings and bars."},
    {"ink", FORM_COLOUR, false, "The colour of the text."},
    {"muted", FORM_COLOUR, false, "The colour of notes."},
    {0}};

static const AttributeSchema fonts[] = {{"prose", FORM_TEXT, false, "The font of prose."},
                                        {"headings", FORM_TEXT, false, "The font of headings."},
                                        {"tables", FORM_TEXT, false, "The font of tables."},
                                        {0}};

static const AttributeSchema font[] = {
    {"use", FORM_CHOICE, true, "What it sets.", "prose headings tables fallback"},
    {"file", FORM_TEXT, true, "A TrueType or OpenType file beside the theme."},
    {"face", FORM_CHOICE, false, "Which face the file holds.", "regular bold italic"},
    {0}};

static void add_theme(Buffer *out) {
    static const ElementSchema inner[] = {
        {"colours", "", "", "Names colours. Any other name makes a new one.", colours},
        {"fonts", "", "", "Chooses among the bundled fonts.", fonts},
        {"font", "", "", "A font of your own.", font}};
    open_element(out, &(ElementSchema){"theme", "", "", "The look of everything printed.", theme});
    for (size_t i = 0; i < COUNT_OF(inner); i++) {
        add_element(out, &inner[i]);
    }
    SettingTables tables = {0};
    LIST_PUSH(out->arena, tables, theme_settings);
    add_groups(out, tables);
    buffer_add_string(out, "]}");
}

static Status run_vocabulary(Invocation *invocation) {
    Buffer out = {.arena = invocation->arena};
    buffer_add_string(&out, "{\"elements\":[");
    Buffer roots = {.arena = invocation->arena};
    const ElementSchema *element = NULL;
    for (size_t i = 0; (element = schema_element_at(i)) != NULL; i++) {
        add_element(&out, element);
        if (element == schema_element("scenario") || element == schema_element("book")) {
            buffer_printf(&roots, "%s%zu", roots.length > 0 ? "," : "", i);
        }
    }
    buffer_printf(&out, "],\"roots\":[%s", buffer_text(&roots));
    add_theme(&out);
    buffer_add_string(&out, "]}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command vocabulary_command = {
    .name = "vocabulary",
    .operands = "",
    .summary = "List what may be typed where.",
    .run = run_vocabulary,
};
