#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "generator/cli/disk.h"
#include "generator/layout/drawing.h"
#include "generator/layout/font.h"
#include "generator/layout/hyphenation.h"
#include "tests/support/blocks.h"
#include "tests/support/marks.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/test.h"

static const Style SERIF = {FAMILY_SERIF, 10};
static const char CHINESE_FONT[] = "/usr/share/fonts/truetype/arphic-bsmi00lp/bsmi00lp.ttf";
static const char PROSE[] =
    "The commander distributes reinforcements among the fortifications, notwithstanding "
    "extraordinarily unfavourable circumstances, and afterwards determines whether the locomotive "
    "withstands the collision with the barricade or overturns immediately beside the embankment.";

static Drawing *set_block(Shop shop, const Block *block, double width) {
    return flow_drawing(shop.typesetter, shop.arena, block, width);
}

/* The text, with a bar between lines. */
static const char *lines_of(Shop shop, const Block *block, double width) {
    const PrintedWords words = marks_words(shop.arena, set_block(shop, block, width));
    Buffer text = {.arena = shop.arena};
    for (size_t i = 0; i < words.count; i++) {
        if (i > 0) {
            buffer_add_char(&text,
                            words.items[i].origin.y > words.items[i - 1].origin.y ? '|' : ' ');
        }
        buffer_add_string(&text, words.items[i].text);
    }
    return buffer_text(&text);
}

/* The lines of `text` in a column just wider than `widest`. */
static const char *wrapped(Shop shop, const char *text, const char *widest) {
    return lines_of(shop, block_text(shop.arena, TEN_POINT, text),
                    text_width(shop.typesetter, TEN_POINT, widest) + 0.5);
}

static void a_font_gives_its_name_metrics_and_outlines(void **state) {
    const char *why = NULL;
    const Font *font =
        font_open(*state, test_host(), "fonts/RobotoCondensed-Regular.ttf", FACE_REGULAR, &why);
    require(font);
    assert_string_equal(font->name, "RobotoCondensed-Regular");
    assert_int_equal(font->units_per_em, 2048);
    assert_true(fabs(font->cap_height - 1456.0 / 2048) < 0.001);
    const Path outline = font_outline(*state, font, font_glyph(font, 'O'));
    const Box bounds = path_bounds(&outline);
    const Box ink = font_ink(font, font_glyph(font, 'O'));
    assert_true(fabs(bounds.y - ink.y) < 0.002 && fabs(bounds.width - ink.width) < 0.002);
    assert_true(ink.y < -0.7 && font_advance(font, font_glyph(font, 'O')) > ink.width);
}

static void pairs_are_kerned_and_figures_are_of_one_width(void **state) {
    Typesetter *typesetter = shop_open(*state).typesetter;
    assert_true(text_width(typesetter, SERIF, "AV") <
                text_width(typesetter, SERIF, "A") + text_width(typesetter, SERIF, "V") - 0.2);
    assert_near(text_width(typesetter, TEN_POINT, "111"), text_width(typesetter, TEN_POINT, "808"));
    assert_near(text_width(typesetter, SERIF, "−"), text_width(typesetter, TEN_POINT, "−"));
    Style spaced = TEN_POINT;
    spaced.tracking = 0.1;
    assert_near(text_width(typesetter, spaced, "HHH"),
                text_width(typesetter, TEN_POINT, "HHH") + 3);
}

static void a_line_is_one_run_and_its_ligatures_can_be_searched(void **state) {
    const Shop shop = shop_open(*state);
    const Drawing *drawing =
        set_block(shop, block_text(shop.arena, SERIF, " fire \n\t rifles "), 200);
    assert_int_equal(drawing->marks.count, 1);
    assert_int_equal(drawing->marks.items[0].text.glyph_count, strlen("fire rifles") - 2);
    const char *path = test_pdf_of_drawing(shop.arena, drawing);
    assert_contains(test_pdf_text(shop.arena, path, 0), "fire rifles");
}

static void a_single_line_is_aligned_on_its_point(void **state) {
    const Shop shop = shop_open(*state);
    Drawing *drawing = drawing_new(shop.arena, 200, 100);
    const double width =
        text_draw(shop.typesetter, drawing, TEN_POINT, PLAIN("gold"), (Point){100, 20}, ALIGN_LEFT);
    text_draw(shop.typesetter, drawing, TEN_POINT, PLAIN("gold"), (Point){100, 40}, ALIGN_CENTRE);
    text_draw(shop.typesetter, drawing, TEN_POINT, PLAIN("gold"), (Point){100, 60}, ALIGN_RIGHT);
    const PrintedWords words = marks_words(shop.arena, drawing);
    require(words.count == 3);
    for (size_t i = 0; i < 3; i++) {
        assert_near(words.items[i].origin.x, 100 - width * (double)i / 2);
    }
    assert_near(text_size_to_fit(shop.typesetter, TEN_POINT, "gold", width * 0.8, 7), 8);
    assert_near(text_size_to_fit(shop.typesetter, TEN_POINT, "gold", width * 0.6, 7), 0);
    assert_near(text_size_to_fit(shop.typesetter, TEN_POINT, "gold", width * 2, 7), 10);
    assert_near(text_cap_height(shop.typesetter, TEN_POINT), 7.11);
}

static void lines_break_where_a_typesetter_would(void **state) {
    const Shop shop = shop_open(*state);
    assert_string_equal(wrapped(shop, "one two three", "one two"), "one two|three");
    assert_string_equal(wrapped(shop, "one two\u00A0three", "two three"), "one|two three");
    assert_string_equal(wrapped(shop, "a machine-gun", "a machine-"), "a machine-|gun");
    assert_string_equal(wrapped(shop, "roll 100–600", "roll 100–6"), "roll|100–600");
    assert_string_equal(wrapped(shop, "roll 2d6+200", "roll 2d6+2"), "roll|2d6+200");
    assert_string_equal(wrapped(shop, "un tir : fin", "un tir"), "un|tir :|fin");
    assert_string_equal(wrapped(shop, "a bar\u00ADricade", "a bar-ri"), "a bar-|ricade");
    assert_string_equal(wrapped(shop, "a bar\u00ADricade", "a barricade"), "a barricade");
    assert_string_equal(wrapped(shop, "a trainman may mend a point of damage on 4+",
                                "a trainman may mend a point of damage on"),
                        "a trainman may mend a point of damage|on 4+");
    assert_string_equal(wrapped(shop, "00000000", "000"), "000|000|00");
}

static void justified_lines_reach_both_margins(void **state) {
    const Shop shop = shop_open(*state);
    Block *block = block_text(shop.arena, SERIF, PROSE);
    block->align = ALIGN_JUSTIFY;
    const PrintedWords words = marks_words(shop.arena, set_block(shop, block, 260));
    size_t lines = 1;
    assert_near(words.items[0].origin.x, 0);
    for (size_t i = 1; i < words.count; i++) {
        const PrintedWord *before = &words.items[i - 1];
        if (words.items[i].origin.y > before->origin.y) {
            assert_near(before->origin.x + before->width, 260);
            assert_near(words.items[i].origin.x, 0);
            assert_near(words.items[i].origin.y - before->origin.y, 12);
            lines++;
        }
    }
    assert_in_range(lines, 4, 6);
}

static const char *syllables(Arena *arena, const char *language, const char *word) {
    Dictionary *dictionary = hyphenation_dictionary(arena, test_host(), language);
    if (!dictionary) {
        skip();
    }
    bool *points = ARENA_ARRAY(arena, bool, strlen(word) + 1);
    hyphenation_find(dictionary, word, points);
    Buffer divided = {.arena = arena};
    for (size_t i = 0; word[i]; i++) {
        buffer_printf(&divided, "%s%c", points[i] ? "=" : "", word[i]);
    }
    return buffer_text(&divided);
}

static void words_divide_by_their_language(void **state) {
    assert_null(hyphenation_dictionary(*state, test_host(), "../xx"));
    assert_string_equal(syllables(*state, "en", "(Hyphenation)"), "(Hy=phen=ation)");
    Buffer many = {.arena = *state};
    for (int i = 0; i < 600; i++) {
        buffer_add_string(&many, "hyphenation ");
    }
    assert_int_equal(strlen(syllables(*state, "en", many.bytes)), 600 * strlen("hy=phen=ation "));
    assert_string_equal(syllables(*state, "en", "HYPHENATION"), "HYPHENATION");
    assert_string_equal(syllables(*state, "en", "machine-gun"), "machine-gun");
    assert_string_equal(syllables(*state, "fr-FR", "détachement"), "dé=ta=che=ment");
    assert_string_equal(syllables(*state, "de", "Geschütze Hauptangriff"),
                        "Ge=schütze Haupt=an=griff");
}

/* As libhyphen divides them with the whole file, but that three letters must follow a hyphen. */
static void dictionaries_in_code_pages_divide_words(void **state) {
    assert_string_equal(syllables(*state, "ru", "Командиры"), "Ко=ман=диры");
    assert_string_equal(syllables(*state, "el", "Στρατηγός"), "Στρα=τη=γός");
    assert_string_equal(syllables(*state, "pl", "żołnierzami"), "żoł=nie=rzami");
    assert_string_equal(syllables(*state, "cs", "Běžeckého"), "Bě=žeckého");
    assert_string_equal(syllables(*state, "sv", "förläggning"), "för=lägg=ning");
    assert_string_equal(syllables(*state, "nb", "påkjenning"), "på=kjenning");
    assert_string_equal(syllables(*state, "no", "påkjenning"), "på=kjenning");
    assert_string_equal(syllables(*state, "pl", "Командиры"), "Командиры");
}

static void a_narrow_column_is_hyphenated_only_when_asked(void **state) {
    const Shop shop = shop_open(*state);
    if (!hyphenation_dictionary(shop.arena, test_host(), "en")) {
        skip();
    }
    Block *block = block_text(shop.arena, SERIF, PROSE);
    block->align = ALIGN_JUSTIFY;
    assert_lacks(lines_of(shop, block, 120), "-");
    block->paragraph.hyphenate = true;
    const char *lines = lines_of(shop, block, 120);
    assert_contains(lines, "-|");
    Buffer joined = {.arena = shop.arena};
    for (const char *at = lines; *at; at += *at == '-' ? 2 : 1) {
        buffer_add(&joined, *at == '|' ? " " : at, *at != '-');
    }
    assert_string_equal(buffer_text(&joined), PROSE);
}

static void styles_without_a_font_are_made_up(void **state) {
    const Shop shop = shop_open(*state);
    Style style = SERIF;
    style.small_caps = true;
    PrintedWords words =
        marks_words(shop.arena, set_block(shop, block_text(shop.arena, style, "Fuß"), 99));
    require(words.count == 2);
    assert_string_equal(words.items[1].text, "USS");
    assert_near(words.items[1].size, 8);
    style.family = FAMILY_SANS;
    assert_string_equal(lines_of(shop, block_text(shop.arena, style, "Foot"), 99), "Foot");
    style = (Style){FAMILY_SANS, 10, .bold = true, .italic = true};
    const Drawing *slanted = set_block(shop, block_text(shop.arena, style, "Halt"), 99);
    require(slanted->marks.items[0].kind == MARK_GROUP);
    assert_true(slanted->marks.items[0].group.transform.c < 0);
    assert_contains(marks_words(shop.arena, slanted).items[0].font->name, "Bold");
}

static void a_tall_drawing_opens_its_line(void **state) {
    const Shop shop = shop_open(*state);
    Rich text = rich_string(shop.arena, TEN_POINT, "roll ");
    rich_add_drawing(&text, TEN_POINT, drawing_new(shop.arena, 20, 30), 5);
    rich_add_link(&text, TEN_POINT, PLAIN(" see here"), "there");
    const Drawing *drawing = set_block(shop, block_paragraph(shop.arena, text), 200);
    require(drawing->marks.count == 4);
    const Mark *marks = drawing->marks.items;
    assert_near(marks[1].group.transform.f + 25, marks[0].text.origin.y);
    assert_near(marks[2].text.origin.x, marks[1].group.transform.e + 20);
    assert_string_equal(marks[3].link.name, "there");
    assert_true(drawing->height >= 30);
    assert_string_equal(rich_plain(shop.arena, text), "roll  see here");
}

static void right_to_left_words_come_in_order(void **state) {
    const Shop shop = shop_open(*state);
    assert_string_equal(wrapped(shop, "a אב גד b", "a אב גד b"), "a גד אב b");
    assert_string_equal(wrapped(shop, "אב 12 two words גד", "אב 12 two words גד"),
                        "גד two words 12 אב");
    const Drawing *drawing = set_block(shop, block_text(shop.arena, TEN_POINT, "אב"), 99);
    assert_int_equal(drawing->marks.items[0].text.glyphs[0].cluster, strlen("א"));
}

static void a_character_that_no_font_has_is_reported_at_its_place(void **state) {
    const Shop shop = shop_open(*state);
    assert_string_equal(wrapped(shop, "Ñ Kardûsh ⚁\uFE0F", "Ñ Kardûsh ⚁ and more"),
                        "Ñ Kardûsh ⚁\uFE0F");
    assert_string_equal(test_messages(shop.diagnostics), "");
    const Text text = source_text(shop.arena, "game.xml", "the 義和 拳");
    const Block *block = block_paragraph(shop.arena, rich_text(shop.arena, TEN_POINT, text));
    const PageSetup setup = shop_setup(200, 200);
    flow_count_pages(shop.typesetter, block, &setup);
    assert_int_equal(shop.diagnostics->list.count, 0);
    set_block(shop, block, 200);
    assert_int_equal(shop.diagnostics->list.count, 1);
    assert_contains(test_messages(shop.diagnostics),
                    "game.xml:1:5: warning: no font has the character '義' (U+7FA9), or some");
    set_block(shop, block_text(shop.arena, TEN_POINT, "\u0E01"), 200);
    assert_contains(test_messages(shop.diagnostics), "'ก' (U+0E01)");
}

static void an_authors_font_covers_another_script(void **state) {
    const Shop shop = shop_open(*state);
    if (access(CHINESE_FONT, R_OK) != 0) {
        skip();
    }
    assert_true(typesetter_add_fallback(shop.typesetter, CHINESE_FONT, (Span){0}));
    /* Each is 10 pt wide, and no line may start with the full stop. */
    assert_string_equal(lines_of(shop, block_text(shop.arena, TEN_POINT, "義和拳。天津"), 31),
                        "義和|拳。天|津");
    assert_string_equal(test_messages(shop.diagnostics), "");
}

static void an_authors_font_replaces_a_family(void **state) {
    const Shop shop = shop_open(*state);
    assert_true(typesetter_replace_font(shop.typesetter, FAMILY_SERIF, FACE_REGULAR,
                                        "fonts/DejaVuSans.ttf", (Span){0}));
    const Drawing *drawing = set_block(shop, block_text(shop.arena, SERIF, "Orders"), 99);
    assert_string_equal(marks_words(shop.arena, drawing).items[0].font->name, "DejaVuSans");
}

static void a_bad_font_is_reported(void **state) {
    const Shop shop = shop_open(*state);
    char path[] = "/tmp/adjutant-font-XXXXXX";
    const int cut = mkstemp(path);
    FILE *whole = fopen("fonts/DejaVuSans.ttf", "rb");
    require(cut >= 0 && whole);
    char start[9000];
    assert_int_equal(write(cut, start, fread(start, 1, sizeof start, whole)), sizeof start);
    fclose(whole);
    close(cut);
    const Span place = source_text(shop.arena, "game.xml", "font").span;
    const char *const paths[] = {path, "fonts/none.ttf", "Makefile", "fonts"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_false(typesetter_add_fallback(shop.typesetter, paths[i], place));
    }
    unlink(path);
    const char *messages = test_messages(shop.diagnostics);
    assert_contains(messages, "is damaged: part of the file is missing");
    assert_contains(messages, "game.xml:1:1: error: the font 'none.ttf' cannot be found");
    assert_contains(messages, "'Makefile' is not a TrueType or OpenType font");
    assert_contains(messages, "'fonts' cannot be read");
}

static void missing_bundled_fonts_are_an_error(void **state) {
    Shop shop = shop_open(*state);
    shop.typesetter =
        typesetter_new(shop.arena, disk_host(shop.arena, "nowhere"), NULL, shop.diagnostics);
    assert_string_equal(lines_of(shop, block_text(shop.arena, SERIF, "two words"), 99), "");
    assert_contains(test_messages(shop.diagnostics), "nowhere/fonts/OldStandard-Regular.ttf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_font_gives_its_name_metrics_and_outlines),
        ARENA_TEST(pairs_are_kerned_and_figures_are_of_one_width),
        ARENA_TEST(a_line_is_one_run_and_its_ligatures_can_be_searched),
        ARENA_TEST(a_single_line_is_aligned_on_its_point),
        ARENA_TEST(lines_break_where_a_typesetter_would),
        ARENA_TEST(justified_lines_reach_both_margins),
        ARENA_TEST(words_divide_by_their_language),
        ARENA_TEST(dictionaries_in_code_pages_divide_words),
        ARENA_TEST(a_narrow_column_is_hyphenated_only_when_asked),
        ARENA_TEST(styles_without_a_font_are_made_up),
        ARENA_TEST(a_tall_drawing_opens_its_line),
        ARENA_TEST(right_to_left_words_come_in_order),
        ARENA_TEST(a_character_that_no_font_has_is_reported_at_its_place),
        ARENA_TEST(an_authors_font_covers_another_script),
        ARENA_TEST(an_authors_font_replaces_a_family),
        ARENA_TEST(a_bad_font_is_reported),
        ARENA_TEST(missing_bundled_fonts_are_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
