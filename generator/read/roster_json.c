/* New Recruit's JSON is its XML written another way: "rules": [{…}] is <rules><rule…/></rules>,
 * "$text" is an element's text, and any other plain value is an attribute. */
#include <jansson.h>
#include <string.h>

#include "generator/read/encoding.h"
#include "generator/read/roster.h"
#include "rules/base/text.h"

enum {
    MOST_VALUES = 10 * ROSTER_MOST_ELEMENTS,
    MOST_KEYS = 200 /* as an XML element's attributes */
};

typedef struct {
    Arena *arena;
    const Source *source;
    Diagnostics *diagnostics;
    Span span;
} Reader;

static Span span_at(const Source *source, size_t offset) {
    offset = offset < source->length ? offset : source->length;
    while (offset > 0 && text_is_continuation(source->text[offset])) {
        offset--;
    }
    return (Span){source, (uint32_t)offset, offset < source->length};
}

/* Jansson has no limits of ours, and a tree takes a hundred times the room of the densest JSON. */
static bool is_within_limits(const Reader *reader, const Limits *limits) {
    const Source *source = reader->source;
    int64_t depth = 0;
    size_t elements = 0;
    size_t values = 0;
    bool is_in_string = false;
    for (size_t i = 0; i < source->length; i++) {
        const char byte = source->text[i];
        if (is_in_string || byte == '"') {
            is_in_string = is_in_string != (byte == '"');
            i += byte == '\\';
            continue;
        }
        const bool opens = byte == '{' || byte == '[';
        depth += opens - (byte == '}' || byte == ']');
        elements += opens;
        values += byte == ',';
        /* The outermost braces are no element. */
        if (opens && !limit_allows(limits, LIMIT_NESTING, depth - 1, "this roster",
                                   reader->diagnostics, span_at(source, i))) {
            return false;
        }
        if (elements > ROSTER_MOST_ELEMENTS || values > MOST_VALUES) {
            report_error(reader->diagnostics, reader->span,
                         "this roster is past the limit of %d %s",
                         values > MOST_VALUES ? MOST_VALUES : ROSTER_MOST_ELEMENTS,
                         values > MOST_VALUES ? "values" : "elements");
            return false;
        }
    }
    return true;
}

/* An escape can stand for what decoding takes out of a file, and XML cannot hold. */
static const char *plain_string(Arena *arena, const char *text) {
    Buffer plain = {.arena = arena};
    while (*text) {
        const uint32_t character = text_next(&text);
        const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (character == '\n' || (character == '\r' && *text != '\n')) {
            buffer_add_char(&plain, '\n');
        } else if (is_control && character != '\r' && text_is_space(character)) {
            buffer_add_char(&plain, ' ');
        } else if (!is_control && character != 0xFFFE && character != 0xFFFF) {
            buffer_add_code_point(&plain, character);
        }
    }
    return encoding_compose(arena, buffer_text(&plain));
}

/* New Recruit writes as a number whatever looks like one, even a name. */
static Text text_of(const Reader *reader, const json_t *value) {
    Arena *arena = reader->arena;
    return (Text){json_is_string(value)   ? plain_string(arena, json_string_value(value))
                  : json_is_number(value) ? arena_printf(arena, "%.15g", json_number_value(value))
                  : json_is_true(value)   ? "true"
                                          : "false",
                  reader->span};
}

static const char *singular(Arena *arena, const char *name) {
    const size_t length = strlen(name);
    if (length > 3 && text_equal(name + length - 3, "ies")) {
        return arena_printf(arena, "%sy", (const char *)arena_copy(arena, name, length - 3));
    }
    return length > 1 && name[length - 1] == 's' ? arena_copy(arena, name, length - 1) : name;
}

static bool fill(const Reader *reader, Node *node, json_t *value);

static bool add_member(const Reader *reader, Node *node, const char *key, json_t *value) {
    Arena *arena = reader->arena;
    if (json_is_null(value)) {
        return true;
    }
    if (text_equal(key, "$text")) {
        return fill(reader, node, value);
    }
    const char *const name = arena_string(arena, key);
    if (json_is_array(value) && text_equal(name, singular(arena, node->name))) {
        return fill(reader, node, value); /* "rules": {"rule": […]} */
    }
    if (json_is_object(value) || json_is_array(value)) {
        return fill(reader, node_add(arena, node, name, reader->span), value);
    }
    node_set(arena, node, name, text_of(reader, value));
    return true;
}

static bool fill(const Reader *reader, Node *node, json_t *value) {
    bool is_sound = json_object_size(value) <= MOST_KEYS;
    if (!is_sound) {
        report_error(reader->diagnostics, reader->span,
                     "an object in this roster is past the limit of %d keys", MOST_KEYS);
    } else if (json_is_object(value)) {
        for (void *at = json_object_iter(value); at && is_sound;
             at = json_object_iter_next(value, at)) {
            is_sound =
                add_member(reader, node, json_object_iter_key(at), json_object_iter_value(at));
        }
    } else if (json_is_array(value)) {
        const char *const name = singular(reader->arena, node->name);
        for (size_t i = 0; i < json_array_size(value) && is_sound; i++) {
            json_t *item = json_array_get(value, i);
            is_sound = json_is_null(item) ||
                       fill(reader, node_add(reader->arena, node, name, reader->span), item);
        }
    } else {
        node_add_text(reader->arena, node, text_of(reader, value));
    }
    return is_sound;
}

static void release(void *json) {
    json_decref(json);
}

static json_t *load(const Reader *reader, Arena *owner) {
    const Source *source = reader->source;
    json_error_t fault;
    json_t *json = json_loadb(source->text, source->length,
                              JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &fault);
    if (json) {
        arena_on_free(owner, release, json);
        return json;
    }
    /* The rest of Jansson's message quotes the file, and may stop in the middle of a character. */
    const char *const near = strstr(fault.text, " near ");
    const size_t length = near ? (size_t)(near - fault.text) : strlen(fault.text);
    report_error(reader->diagnostics,
                 span_at(source, fault.position > 0 ? (size_t)fault.position - 1 : 0),
                 "this JSON cannot be read: %s",
                 json_error_code(&fault) == json_error_premature_end_of_input
                     ? "it stops too soon"
                     : (const char *)arena_copy(reader->arena, fault.text, length));
    report_hint(reader->diagnostics, "export the list again from the army builder");
    return NULL;
}

Node *roster_parse_json(Files *files, const char *path, Bytes contents) {
    Arena *arena = files->arena;
    Diagnostics *diagnostics = files->diagnostics;
    const Source *source = encoding_decode(arena, path, contents, diagnostics);
    if (!source) {
        return NULL;
    }
    const Reader reader = {arena, source, diagnostics, span_of_file(arena, source->name)};
    Arena *owner = arena_child(arena);
    json_t *json = is_within_limits(&reader, &files->options->limits) ? load(&reader, owner) : NULL;
    json_t *roster = json_object_get(json, "forces") ? json : json_object_get(json, "roster");
    Node *root = json_is_object(roster) ? node_add(arena, NULL, "roster", reader.span) : NULL;
    if (json && !root) {
        report_error(diagnostics, reader.span, "this JSON file is not a New Recruit roster");
        report_hint(diagnostics,
                    "export an army list as .json, .ros or .rosz from New Recruit or BattleScribe");
    }
    const bool is_sound = root && fill(&reader, root, roster);
    arena_clear(owner);
    return is_sound ? root : NULL;
}
