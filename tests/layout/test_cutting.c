#include <math.h>

#include "generator/layout/cutouts.h"
#include "tests/support/blocks.h"
#include "tests/support/test.h"

#define FRONT 0x110000U
#define BACK 0x220000U
#define FOOT 0x330000U

static const Size a4 = {210 * MM, 297 * MM};
static const Size letter = {8.5 * INCH, 11 * INCH};
static const Size legal = {8.5 * INCH, 14 * INCH};
static const Size poker = {2.5 * INCH, 3.5 * INCH};

/* A face is one box, whose colour says which it is. */
static Drawing *face_new(Arena *arena, Size size, Colour colour) {
    Drawing *face = drawing_new(arena, size.width, size.height);
    draw_box(face, (Box){0, 0, size.width, size.height}, paint_fill(colour));
    return face;
}

static void draw_foot(void *context, Drawing *strip, size_t page_number) {
    (void)context;
    draw_box(strip, (Box){0, 0, strip->width, strip->height},
             paint_fill(FOOT + (Colour)page_number));
}

typedef struct {
    Colour colour;
    Box box;
    Transform transform;
} Patch;

typedef struct {
    Arena *arena;
    LIST(Patch) patches;
    LIST(Box) strokes;
} Survey;

static void survey_mark(void *context, const Mark *mark, Transform transform) {
    Survey *survey = context;
    const Path *path = &mark->shape.path;
    if (mark->shape.paint.filled) {
        LIST_PUSH(survey->arena, survey->patches,
                  (Patch){mark->shape.paint.fill, transform_box(transform, path_bounds(path)),
                          transform});
        return;
    }
    for (size_t i = 0; i + 1 < path->count; i += 2) {
        Box line =
            box_union(box_about(path->items[i].to, 0, 0), box_about(path->items[i + 1].to, 0, 0));
        LIST_PUSH(survey->arena, survey->strokes, transform_box(transform, line));
    }
}

static Survey survey_of(const Publication *publication, size_t page) {
    Survey survey = {publication->arena};
    require(page < publication->pages.count);
    drawing_visit(publication->pages.items[page].drawing, transform_identity(), survey_mark,
                  &survey);
    return survey;
}

static Patch patch_of(const Publication *publication, size_t page, Colour colour) {
    Survey survey = survey_of(publication, page);
    for (size_t i = 0; i < survey.patches.count; i++) {
        if (survey.patches.items[i].colour == colour) {
            return survey.patches.items[i];
        }
    }
    test_stop("the patch is on that page", __FILE__, __LINE__);
}

static Publication *cut(Arena *arena, Cutting cutting, Colour count) {
    Publication *publication = ARENA_NEW(arena, Publication);
    publication->arena = arena;
    cutting.sheet.foot = draw_foot;
    Cutter *cutter = cutter_open(&cutting, publication);
    require(cutter);
    for (Colour i = 0; i < count; i++) {
        cutter_add(cutter, face_new(cutter_arena(cutter), cutting.piece, FRONT + i),
                   face_new(cutter_arena(cutter), cutting.piece, BACK + i));
    }
    cutter_flush(cutter);
    assert_int_equal(cutter_pages(cutter, count), publication->page_count);
    return publication;
}

static void no_blank_page_follows_a_full_one(void **state) {
    const Size papers[] = {a4, letter, legal};
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        Cutting cutting = {{papers[i]}, poker};
        Colour full = papers[i].height > 13 * INCH ? 10 : 9; /* turned, on Legal */
        assert_int_equal(cut(*state, cutting, full)->page_count, 1);
        assert_int_equal(cut(*state, cutting, full + 1)->page_count, 2);
        assert_int_equal(cut(*state, cutting, 2 * full)->page_count, 2);
        assert_int_equal(cut(*state, cutting, 0)->page_count, 0);
    }
}

static void the_foot_is_clear_of_the_cards_and_the_edge(void **state) {
    for (Backs backs = BACKS_LONG_EDGE; backs <= BACKS_SHORT_EDGE; backs++) {
        for (int narrow = 0; narrow < 2; narrow++) {
            CuttingSheet sheet = {narrow ? a4 : letter, backs};
            const Publication *cards = cut(*state, (Cutting){sheet, poker}, 9);
            assert_true(cards->actual_size);
            for (Colour page = 0; page < 2; page++) {
                Box foot = patch_of(cards, page, FOOT + page + 1).box;
                assert_true(box_contains(sheet_reach(&sheet), foot));
                assert_true(narrow ? foot.width > foot.height : foot.height > foot.width);
                for (Colour i = 0; i < 9; i++) {
                    Box card = patch_of(cards, page, (page ? BACK : FRONT) + i).box;
                    assert_true(box_contains(sheet_reach(&sheet), card));
                    assert_false(box_overlaps(foot, card));
                }
            }
        }
    }
}

static void each_back_lies_behind_its_front(void **state) {
    for (int bled = 0; bled < 2; bled++) {
        const Publication *by_long =
            cut(*state, (Cutting){{a4, BACKS_LONG_EDGE}, poker, bled * 3 * MM}, 5);
        const Publication *by_short =
            cut(*state, (Cutting){{a4, BACKS_SHORT_EDGE}, poker, bled * 3 * MM}, 5);
        for (Colour i = 0; i < 5; i++) {
            Patch front = patch_of(by_long, 0, FRONT + i);
            Patch back = patch_of(by_long, 1, BACK + i);
            assert_near(back.box.x, a4.width - front.box.x - front.box.width);
            assert_near(back.box.y, front.box.y);
            /* The way down the card is mirrored just as the paper is. */
            assert_near(back.transform.c, -front.transform.c);
            assert_near(back.transform.d, front.transform.d);
            front = patch_of(by_short, 0, FRONT + i);
            back = patch_of(by_short, 1, BACK + i);
            assert_near(back.box.x, front.box.x);
            assert_near(back.box.y, a4.height - front.box.y - front.box.height);
            assert_near(back.transform.c, front.transform.c);
            assert_near(back.transform.d, -front.transform.d);
        }
    }
}

static void an_offset_moves_only_the_backs(void **state) {
    const Publication *plain = cut(*state, (Cutting){{a4, BACKS_LONG_EDGE}, poker}, 1);
    const Publication *moved =
        cut(*state, (Cutting){{a4, BACKS_LONG_EDGE, {1.5 * MM, -MM}}, poker}, 1);
    assert_near(patch_of(moved, 0, FRONT).box.x, patch_of(plain, 0, FRONT).box.x);
    assert_near(patch_of(moved, 0, FRONT).box.y, patch_of(plain, 0, FRONT).box.y);
    assert_near(patch_of(moved, 1, BACK).box.x, patch_of(plain, 1, BACK).box.x + 1.5 * MM);
    assert_near(patch_of(moved, 1, BACK).box.y, patch_of(plain, 1, BACK).box.y - MM);
}

static void a_folded_sheet_brings_back_and_front_together(void **state) {
    const Publication *cards = cut(*state, (Cutting){{letter, BACKS_FOLD, {MM, MM}}, poker}, 4);
    assert_int_equal(cards->page_count, 1);
    for (Colour i = 0; i < 4; i++) {
        Box front = patch_of(cards, 0, FRONT + i).box;
        Box back = patch_of(cards, 0, BACK + i).box;
        assert_near(box_centre(front).x + box_centre(back).x, letter.width);
        assert_near(front.y, back.y);
        assert_true(front.x + front.width < letter.width / 2);
    }
}

static bool corner_is_marked(const Survey *survey, Point corner, double within) {
    bool upright = false;
    bool level = false;
    for (size_t i = 0; i < survey->strokes.count; i++) {
        Box stroke = survey->strokes.items[i];
        if (box_overlaps(box_inset(stroke, -0.1), box_about(corner, 2 * within, 2 * within))) {
            upright = upright || (stroke.height > 0 && fabs(stroke.x - corner.x) < 0.2);
            level = level || (stroke.width > 0 && fabs(stroke.y - corner.y) < 0.2);
        }
    }
    return upright && level;
}

static void marks_are_at_every_corner_and_inside_no_trim(void **state) {
    const Cutting cuttings[] = {{{a4}, poker},
                                {{a4, .marks = CUT_LINES}, poker},
                                {{a4}, poker, 3 * MM},
                                {{a4}, poker, 0, 2 * MM},
                                {{legal}, {19 * MM, 19 * MM}},
                                {{letter, .marks = CUT_LINES}, {16 * MM, 16 * MM}}};
    for (size_t way = 0; way < COUNT_OF(cuttings); way++) {
        const Publication *cards = cut(*state, cuttings[way], 5);
        Survey survey = survey_of(cards, 0);
        for (Colour i = 0; i < 5; i++) {
            Box trim = patch_of(cards, 0, FRONT + i).box;
            for (size_t j = 0; j < survey.strokes.count; j++) {
                assert_false(
                    box_overlaps(box_inset(survey.strokes.items[j], -0.05), box_inset(trim, 0.1)));
                assert_true(
                    box_contains(sheet_reach(&cuttings[way].sheet), survey.strokes.items[j]));
            }
            assert_true(corner_is_marked(&survey,
                                         (Point){trim.x + trim.width, trim.y + trim.height},
                                         cuttings[way].bleed + 2));
        }
    }
    assert_int_equal(
        survey_of(cut(*state, (Cutting){{a4, .marks = CUT_UNMARKED}, poker}, 9), 0).strokes.count,
        0);
}

static void a_print_shop_gets_one_face_a_page(void **state) {
    const Publication *cards = cut(
        *state, (Cutting){{a4, BACKS_LONG_EDGE}, poker, 9, .single = true, .back_first = true}, 2);
    assert_int_equal(cards->page_count, 4);
    const Colour order[] = {BACK, FRONT, BACK + 1, FRONT + 1};
    for (size_t page = 0; page < 4; page++) {
        assert_near(patch_of(cards, page, order[page]).box.x, 9);
        assert_near(cards->pages.items[page].trim.width, poker.width);
        assert_near(cards->pages.items[page].drawing->height, poker.height + 18);
        assert_int_equal(survey_of(cards, page).patches.count, 1);
    }
}

static void what_fits_no_paper_is_refused(void **state) {
    Publication publication = {.arena = *state};
    assert_null(cutter_open(&(Cutting){{a4}, a4}, &publication));
}

static void count_faces(void *device, const Page *page) {
    Survey *survey = device;
    drawing_visit(page->drawing, transform_identity(), survey_mark, survey);
}

static void copies_outlast_the_end_of_a_streamed_page(void **state) {
    Survey survey = {*state};
    Publication publication = {.arena = *state, .take_page = count_faces, .device = &survey};
    Cutter *cutter = cutter_open(&(Cutting){{a4}, poker}, &publication);
    require(cutter);
    for (Colour card = 0; card < 20; card++) {
        const Drawing *face = face_new(cutter_arena(cutter), poker, card);
        for (int copy = 0; copy < 7; copy++) {
            cutter_add(cutter, face, NULL);
        }
    }
    cutter_flush(cutter);
    assert_int_equal(survey.patches.count, 140);
    for (size_t i = 0; i < survey.patches.count; i++) {
        assert_int_equal(survey.patches.items[i].colour, i / 7);
    }
}

static void packed_cutouts_keep_apart_and_on_the_paper(void **state) {
    CuttingSheet sheet = {a4, BACKS_SHORT_EDGE, .foot = draw_foot};
    Cutouts cutouts = {0};
    for (Colour i = 0; i < 60; i++) {
        Size size = {20.0 + i * 137 % 700, 15.0 + i * 71 % 160};
        assert_true(cutout_fits(&sheet, size));
        LIST_PUSH(*state, cutouts,
                  (Cutout){face_new(*state, size, FRONT + i), face_new(*state, size, BACK + i)});
    }
    Publication publication = {.arena = *state};
    cutout_pages_print(&sheet, cutouts_pack(*state, &sheet, cutouts), &publication);
    size_t found = 0;
    for (size_t page = 0; page < publication.page_count; page++) {
        Survey survey = survey_of(&publication, page);
        found += survey.patches.count - 1;
        for (size_t i = 0; i < survey.patches.count; i++) {
            assert_true(box_contains(sheet_reach(&sheet), survey.patches.items[i].box));
            for (size_t j = 0; j < i; j++) {
                assert_false(
                    box_overlaps(survey.patches.items[i].box, survey.patches.items[j].box));
            }
        }
    }
    assert_int_equal(found, 120);
}

static void what_is_too_large_comes_in_parts_that_fit(void **state) {
    CuttingSheet sheet = {a4};
    const Drawing *whole = face_new(*state, (Size){24 * INCH, 12 * INCH}, FRONT);
    assert_false(cutout_fits(&sheet, (Size){whole->width, whole->height}));
    Tiling tiling = tiling_plan(&sheet, (Size){whole->width, whole->height});
    assert_int_equal(tiling.columns * tiling.rows, 6);
    assert_near(tiling.part.width * (double)tiling.columns, whole->width);
    for (size_t i = 0; i < 6; i++) {
        const Drawing *part = tiling_part(*state, &tiling, whole, i);
        require(part);
        assert_true(cutout_fits(&sheet, (Size){part->width, part->height}));
        assert_near(part->width, tiling.part.width + (i % 3 < 2 ? TILE_TAB : 0));
    }
    assert_null(tiling_part(*state, &tiling, face_new(*state, poker, FRONT), 5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(no_blank_page_follows_a_full_one),
        ARENA_TEST(the_foot_is_clear_of_the_cards_and_the_edge),
        ARENA_TEST(each_back_lies_behind_its_front),
        ARENA_TEST(an_offset_moves_only_the_backs),
        ARENA_TEST(a_folded_sheet_brings_back_and_front_together),
        ARENA_TEST(marks_are_at_every_corner_and_inside_no_trim),
        ARENA_TEST(a_print_shop_gets_one_face_a_page),
        ARENA_TEST(what_fits_no_paper_is_refused),
        ARENA_TEST(copies_outlast_the_end_of_a_streamed_page),
        ARENA_TEST(packed_cutouts_keep_apart_and_on_the_paper),
        ARENA_TEST(what_is_too_large_comes_in_parts_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
