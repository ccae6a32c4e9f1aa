#include <math.h>

#include "rules/model/measure.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

static void lengths_are_in_points(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double points;
    } cases[] = {{"1in", 72},   {"2\"", 144}, {"1.5”", 108},     {" 25.4 MM ", 72}, {"2.54cm", 72},
                 {".5pt", 0.5}, {"−9pt", -9}, {"2 inches", 144}, {"0", 0}};
    double points = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(length_parse(cases[i].text, &points));
        assert_true(fabs(points - cases[i].points) < 1e-9);
    }
    static const char *const wrong[] = {
        "", "12", "mm", "1,5mm", "1e9mm", "1.mm", "12345678901mm", "1in 2in"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(length_parse(wrong[i], &points));
    }
}

static void attributes_fall_back(void **state) {
    const Node *node = test_tree(
        *state, "<a long='#A8231c' short='#a21' name='White' bad='#12' n='-2.25' w='1in'/>");
    assert_int_equal(node_colour(node, "long", 0), 0xA8231C);
    assert_int_equal(node_colour(node, "short", 0), 0xAA2211);
    assert_int_equal(node_colour(node, "name", 0), 0xFFFFFF);
    assert_int_equal(node_colour(node, "bad", 7), 7);
    assert_true(node_decimal(node, "n", 0) == -2.25);
    assert_true(node_decimal(node, "w", 3) == 3);
    assert_true(node_length(node, "w", 0) == 72);
    assert_true(node_length(node, "none", 5) == 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(lengths_are_in_points),
                                       ARENA_TEST(attributes_fall_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
