#include <math.h>

#include "generator/resolve/paper.h"
#include "tests/support/test.h"

static void a_size_gives_its_unit_once_or_twice(void **state) {
    (void)state;
    static const char *const typed[] = {"5in x 7in", "5 x 7in", "5X7 in", "127mm × 177.8mm",
                                        "12.7*17.78cm"};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        Size size = {0};
        assert_true(paper_parse(typed[i], &size));
        assert_int_equal(lround(size.width), 5 * 72);
        assert_int_equal(lround(size.height), 7 * 72);
    }
}

static void what_is_no_size_is_refused(void **state) {
    static const char *const typed[] = {"", "5in", "5 x 7", "5in x", "x 7in", "5in é 7in"};
    Size size = {0};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        assert_false(size_parse(typed[i], &size));
    }
    assert_false(
        size_parse(arena_printf(*state, "%s x 7in", test_repeated(*state, "5", 200)), &size));
    assert_true(size_parse("2 x 3in", &size));
    assert_false(paper_parse("2 x 3in", &size));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_gives_its_unit_once_or_twice),
        ARENA_TEST(what_is_no_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
