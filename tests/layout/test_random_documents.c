#include "generator/layout/drawing.h"
#include "tests/support/blocks.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

enum {
    DOCUMENTS = 60,
    CHOICES = 700
};

static Block *seeded_document(Shop shop, uint32_t seed, size_t *words) {
    uint8_t bytes[CHOICES];
    uint64_t state = seed;
    for (size_t i = 0; i < sizeof bytes; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        bytes[i] = (uint8_t)(state >> 48);
    }
    return shop_random(shop, bytes, sizeof bytes, words);
}

/* A word may have been broken for want of room. */
static size_t count_found(Arena *arena, const char *text, size_t words) {
    bool *found = ARENA_ARRAY(arena, bool, words + 1);
    size_t count = 0;
    for (const char *at = strchr(text, 'w'); at; at = strchr(at, 'w')) {
        size_t number = 0;
        for (at++; *at && strchr("0123456789 \f", *at); at++) {
            number = *at >= '0' ? number * 10 + (size_t)(*at - '0') : number;
        }
        if (*at == '.' && number >= 1 && number <= words && !found[number]) {
            found[number] = true;
            count++;
        }
    }
    return count;
}

static void pages_lose_nothing_and_overlap_nothing(void **state) {
    const Shop all = shop_open(*state);
    Shop shop = all;
    shop.arena = arena_child(all.arena);
    for (uint32_t seed = 1; seed <= DOCUMENTS; seed++) {
        size_t words = 0;
        const Block *root = seeded_document(shop, seed, &words);
        const PageSetup setup = shop_setup(420 + seed % 7 * 20, 380 + seed % 11 * 35);
        const size_t errors = shop.diagnostics->errors;
        const Publication *publication = shop_print(shop, root, setup);
        const char *fault = marks_faults(shop.arena, publication, 8);
        const size_t found =
            count_found(shop.arena, marks_publication_text(shop.arena, publication), words);
        if (shop.diagnostics->errors == errors && (*fault || found != words)) {
            fail_msg("seed %u: %zu of %zu words; %s", seed, found, words, fault);
        }
        assert_int_equal(flow_count_pages(shop.typesetter, root, &setup), publication->page_count);
        arena_clear(shop.arena);
    }
}

static void boxes_lose_nothing_and_overlap_nothing(void **state) {
    const Shop all = shop_open(*state);
    Shop shop = all;
    shop.arena = arena_child(all.arena);
    for (uint32_t seed = 1001; seed <= 1000 + DOCUMENTS / 2; seed++) {
        size_t words = 0;
        const Block *root = seeded_document(shop, seed, &words);
        const size_t errors = shop.diagnostics->errors;
        Stack *stack = stack_fit(shop.typesetter, shop.arena, root, (Size){400, 300}, 7);
        Publication boxes = {.arena = shop.arena};
        while (!stack_is_empty(stack)) {
            Drawing *box = drawing_new(shop.arena, 450, 350);
            stack_draw_next(stack, box, (Box){25, 25, 400, 300});
            publication_add_page(&boxes, (Page){box});
        }
        const char *fault = marks_faults(shop.arena, &boxes, 7);
        const size_t found =
            count_found(shop.arena, marks_publication_text(shop.arena, &boxes), words);
        if (shop.diagnostics->errors == errors && (*fault || found != words)) {
            fail_msg("seed %u: %zu of %zu words; %s", seed, found, words, fault);
        }
        arena_clear(shop.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(pages_lose_nothing_and_overlap_nothing),
        ARENA_TEST(boxes_lose_nothing_and_overlap_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
