/* `editor vocabulary`, which completion and help are made from. */
#include <jansson.h>

#include "generator/cli/editor/suggestions.h"
#include "rules/base/buffer.h"
#include "rules/base/text.h"
#include "tests/support/program.h"

static void release(void *json) {
    json_decref(json);
}

static const json_t *vocabulary(Arena *arena) {
    const Run run = test_run(arena, test_folder(arena), "adjutant editor vocabulary");
    json_t *json = json_loads(assert_clean(run), JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(json);
    arena_on_free(arena, release, json);
    return json;
}

/* The entry of that name in one of `owner`'s lists, where a number stands for an element. */
static const json_t *entry(const json_t *all, const json_t *owner, const char *list,
                           const char *name) {
    const json_t *items = json_object_get(owner, list);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        if (json_is_integer(item)) {
            const size_t index = (size_t)json_integer_value(item);
            item = json_array_get(json_object_get(all, "elements"), index);
        }
        if (text_equal(json_string_value(json_object_get(item, "name")), name)) {
            return item;
        }
    }
    return NULL;
}

/* `path` is the names of elements from a root down. */
static const json_t *element_at(Arena *arena, const json_t *all, const char *path) {
    const StringList names = text_split(arena, path);
    const json_t *element = entry(all, all, "roots", names.items[0]);
    for (size_t i = 1; i < names.count; i++) {
        element = entry(all, element, "children", names.items[i]);
    }
    return element;
}

static const json_t *attribute_at(Arena *arena, const json_t *all, const char *path,
                                  const char *name) {
    const json_t *attribute = entry(all, element_at(arena, all, path), "attributes", name);
    assert_non_null(attribute);
    return attribute;
}

static const char *field(Arena *arena, const json_t *object, const char *name) {
    char *text = json_dumps(json_object_get(object, name), JSON_COMPACT | JSON_ENCODE_ANY);
    assert_non_null(text);
    arena_on_free(arena, free, text);
    return text;
}

static void elements_are_offered_only_where_they_may_stand(void **state) {
    Arena *arena = *state;
    const json_t *all = vocabulary(arena);
    assert_non_null(element_at(arena, all, "scenario rule repeat roll read"));
    assert_non_null(element_at(arena, all, "scenario side unit stat"));
    assert_non_null(element_at(arena, all, "theme colours"));
    assert_null(element_at(arena, all, "scenario roll"));
    assert_null(element_at(arena, all, "book side"));
    assert_null(element_at(arena, all, "rule"));
    assert_string_equal(field(arena, attribute_at(arena, all, "book scenario", "file"), "endings"),
                        "[\".xml\"]");
    assert_string_equal(field(arena, element_at(arena, all, "scenario section b"), "inline"),
                        "true");
    assert_string_equal(field(arena, element_at(arena, all, "scenario rule input"), "text"),
                        "false");
}

static void an_attribute_says_what_it_takes(void **state) {
    Arena *arena = *state;
    const json_t *all = vocabulary(arena);
    const json_t *dice = attribute_at(arena, all, "scenario rule roll", "dice");
    assert_string_equal(field(arena, dice, "required"), "true");
    assert_string_equal(field(arena, dice, "takes"), "\"expression\"");
    assert_contains(field(arena, dice, "help"), "'3d6'");
    const json_t *tone = attribute_at(arena, all, "scenario rule outcome", "tone");
    assert_string_equal(field(arena, tone, "required"), "false");
    assert_string_equal(field(arena, tone, "words"), "[\"good\",\"bad\",\"neutral\"]");
    const json_t *readers = attribute_at(arena, all, "scenario section", "for");
    assert_string_equal(field(arena, readers, "takes"), "\"several\"");
    assert_string_equal(field(arena, readers, "ids"), "[\"role\"]");
}

static void the_checker_takes_the_words_that_are_offered(void **state) {
    static const struct {
        const char *path, *attribute, *before, *after;
    } uses[] = {
        {"scenario style", "theme", "<style theme='", "'/><p>Hi</p>"},
        {"scenario cards", "size", "<side id='a'><unit name='A'/></side><cards size='", "'/>"},
        {"scenario document", "size", "<p in='d'>Hi</p><document id='d' size='", "'/>"},
        {"scenario map terrain", "kind",
         "<map grid='hex' columns='12' rows='8'><terrain hexes='0101' kind='", "'/></map>"},
    };
    Arena *arena = *state;
    const json_t *all = vocabulary(arena);
    const char *folder = test_folder(arena);
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        const json_t *words =
            json_object_get(attribute_at(arena, all, uses[i].path, uses[i].attribute), "words");
        assert_true(json_array_size(words) >= 4);
        for (size_t k = 0; k < json_array_size(words); k++) {
            Buffer text = {.arena = arena};
            buffer_printf(&text, "<scenario format='1'>%s%s%s</scenario>", uses[i].before,
                          json_string_value(json_array_get(words, k)), uses[i].after);
            test_write(arena, folder, "s.xml", buffer_text(&text));
            assert_clean(test_run(arena, folder, "adjutant check s.xml"));
        }
    }
}

static bool is_used(const Suggestion *row, const char *name) {
    const ElementSchema *element = NULL;
    for (size_t i = 0; (element = schema_element_at(i)) != NULL; i++) {
        const AttributeSchema *attribute = NULL;
        for (size_t k = 0; (attribute = schema_attribute_at(element, k)) != NULL; k++) {
            if (text_equal(attribute->name, name) && suggestion_for(element->name, name) == row) {
                return true;
            }
        }
    }
    return false;
}

static void suggestions_keep_in_step_with_the_schema(void **state) {
    Arena *arena = *state;
    for (const Suggestion *row = suggestions; row->attributes; row++) {
        const StringList names = text_split(arena, row->attributes);
        const bool in_themes = row->elements && (text_lists(row->elements, "theme") ||
                                                 text_lists(row->elements, "fonts"));
        for (size_t i = 0; i < names.count && !in_themes; i++) {
            if (!is_used(row, names.items[i])) {
                fail_msg("no element takes the suggestion for '%s'", names.items[i]);
            }
        }
        const StringList ids = text_split(arena, row->ids ? row->ids : "");
        for (size_t i = 0; i < ids.count; i++) {
            assert_non_null(schema_element(ids.items[i]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(elements_are_offered_only_where_they_may_stand),
        ARENA_TEST(an_attribute_says_what_it_takes),
        ARENA_TEST(the_checker_takes_the_words_that_are_offered),
        ARENA_TEST(suggestions_keep_in_step_with_the_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
