/* Kits built by a host that has no disk. */
#include <errno.h>
#include <stdio.h>

#include "generator/cli/disk.h"
#include "generator/cli/paths.h"
#include "generator/layout/image.h"
#include "generator/press/press.h"
#include "rules/base/text.h"
#include "tests/support/program.h"

#define HOME "/no such folder"

typedef struct {
    Host host;
    Hash files; /* of FileContents, by path */
    StringList paths;
    int64_t questions, cancel_at; /* in times that it has been asked whether to go on */
    int64_t now, tick;
    bool proof_only;
    bool pack; /* build the pack, with a folded booklet, instead of the usual files */
} Memory;

static Memory *memory_of(const Host *host) {
    return host->context;
}

static FileContents memory_read(const Host *host, Arena *arena, const char *path, size_t most) {
    (void)arena;
    const FileContents *file = hash_get_string(&memory_of(host)->files, path);
    return file && file->length <= most ? *file : (FileContents){.fault = file ? EFBIG : ENOENT};
}

static StringList memory_list(const Host *host, Arena *arena, const char *folder) {
    const char *start = path_join(arena, folder, "");
    const StringList paths = memory_of(host)->paths;
    StringList names = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (text_starts_with(paths.items[i], start)) {
            LIST_PUSH(arena, names, paths.items[i] + strlen(start));
        }
    }
    return names;
}

static FileStatus memory_status(const Host *host, const char *path) {
    const FileContents file = memory_read(host, NULL, path, SIZE_MAX);
    return (FileStatus){file.bytes ? FILE_REGULAR : FILE_MISSING, (int64_t)file.length};
}

static const char *memory_resolve(const Host *host, Arena *arena, const char *path) {
    const size_t length = strlen(path);
    const bool exists =
        memory_status(host, path).kind != FILE_MISSING || memory_list(host, arena, path).count > 0;
    return exists ? arena_copy(arena, path, length - (path[length - 1] == '/')) : NULL;
}

static int64_t memory_clock(const Host *host) {
    return memory_of(host)->now += memory_of(host)->tick;
}

static bool memory_is_cancelled(const Host *host) {
    return ++memory_of(host)->questions >= memory_of(host)->cancel_at;
}

static void copy_folder(Arena *arena, Memory *memory, const char *from, const char *to) {
    const StringList names = path_list(arena, from);
    for (size_t i = 0; i < names.count; i++) {
        FileContents *file = ARENA_NEW(arena, FileContents);
        file->bytes = file_read(arena, path_join(arena, from, names.items[i]), &file->length);
        if (file->bytes) {
            LIST_PUSH(arena, memory->paths, path_join(arena, to, names.items[i]));
            *hash_slot_string(&memory->files, memory->paths.items[memory->paths.count - 1]) = file;
        }
    }
}

/* It has the fonts, the bundled scenarios and the dictionaries, under names that no disk has. */
static Memory *memory_new(Arena *arena) {
    assert_null(path_real(arena, HOME));
    Memory *memory = ARENA_NEW(arena, Memory);
    *memory =
        (Memory){{memory, HOME "/fonts", HOME "/bundled", .status = memory_status,
                  .resolve = memory_resolve, .list = memory_list, .read = memory_read,
                  .map = memory_read, .clock = memory_clock, .is_cancelled = memory_is_cancelled},
                 {.arena = arena},
                 .cancel_at = INT64_MAX};
    copy_folder(arena, memory, "fonts", HOME "/fonts");
    copy_folder(arena, memory, "scenarios-xml", HOME "/bundled");
    copy_folder(arena, memory, test_host()->dictionary_folders.items[0], HOME "/hyphens");
    LIST_PUSH(arena, memory->host.dictionary_folders, HOME "/hyphens");
    return memory;
}

static const PressResult *build(const Host *host, const char *xml, Diagnostics *diagnostics) {
    const PressInput input = {HOME "/game/game.xml", {xml, strlen(xml)}};
    const bool pack = memory_of(host)->pack;
    const PressOptions options = {{limits_standard(), host},
                                  {.saddle = pack},
                                  .pack = pack,
                                  .proof_only = memory_of(host)->proof_only};
    return press_build(diagnostics->arena, &input, 1, &options, diagnostics);
}

/* Goldwasser, which uses a bundled file, with a side from a spreadsheet and a picture. */
static const char *write_game(Arena *arena, const char *folder) {
    Buffer png = {.arena = arena};
    image_encode_png(&(Image){2, 1, 3, (const uint8_t *)"abcdef"}, &png);
    FILE *file = fopen(path_join(arena, folder, "view.png"), "wb");
    require(file);
    assert_int_equal(fwrite(png.bytes, 1, png.length, file), png.length);
    fclose(file);
    test_write(arena, folder, "navy.csv", "name,figures,Morale\nGunboat crew,8,7\n");
    const char *game = test_read(arena, "scenarios-xml", "goldwasser.xml");
    game = arena_printf(arena,
                        "%.*s<side id='navy' name='Navy' source='navy.csv'/>"
                        "<picture file='view.png' in='reference'/></scenario>",
                        (int)(strstr(game, "</scenario>") - game), game);
    test_write(arena, folder, "game.xml", game);
    return game;
}

static void a_game_in_memory_has_the_bytes_that_the_program_writes(void **state) {
    Arena *arena = *state;
    const char *folder = test_folder(arena);
    const char *game = write_game(arena, folder);
    const Run run = test_run(arena, folder, "adjutant build game.xml --paper a4 -o out");
    assert_status(run, 0);
    Memory *memory = memory_new(arena);
    copy_folder(arena, memory, folder, HOME "/game");
    Diagnostics diagnostics = {.arena = arena};
    const PressResult *result = build(&memory->host, game, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    Buffer listing = {.arena = arena};
    for (size_t i = 0; i < result->files.count; i++) {
        const PressFile *file = &result->files.items[i];
        size_t length = 0;
        const char *written =
            file_read(arena, arena_printf(arena, "%s/out/%s", folder, file->name), &length);
        assert_int_equal(file->contents.length, length);
        assert_true(memcmp(file->contents.bytes, written, length) == 0);
        buffer_printf(&listing, "out/%s: %zu page%s\n", file->name, file->pages,
                      file->pages == 1 ? "" : "s");
    }
    assert_string_equal(buffer_text(&listing), run.out);
    assert_contains(test_run(arena, folder, "pdftotext out/cards.pdf -").out, "Gunboat crew");
    assert_contains(test_run(arena, folder, "pdfimages -list out/reference.pdf").out, "rgb");
}

static void what_the_host_lacks_is_not_sought_on_the_disk(void **state) {
    Memory *memory = memory_new(*state);
    copy_folder(*state, memory, "scenarios-xml/starter", HOME "/game");
    Diagnostics diagnostics = {.arena = *state};
    build(&memory->host, "<scenario format='1'><use file='startr.xml'/></scenario>", &diagnostics);
    assert_contains(test_messages(&diagnostics), "did you mean 'starter.xml'");
    memory->host.font_folder = "fonts";
    const PressResult *result =
        build(&memory->host, "<scenario format='1'><p>Hold.</p></scenario>", &diagnostics);
    assert_contains(test_messages(&diagnostics), "'fonts/OldStandard-Regular.ttf' cannot be found");
    assert_int_equal(result->files.count, 0);
}

/* Returns how often the host was asked after it had first said to stop. */
static int64_t cancel_at(Arena *parent, Memory *memory, const char *xml, int64_t question) {
    Diagnostics diagnostics = {.arena = arena_child(parent)};
    memory->questions = 0;
    memory->cancel_at = question;
    assert_int_equal(build(&memory->host, xml, &diagnostics)->files.count, 0);
    assert_int_equal(diagnostics.list.count, 1);
    assert_contains(test_messages(&diagnostics), "the build was cancelled");
    arena_clear(diagnostics.arena);
    return memory->questions - question;
}

static void cancelling_at_any_moment_gives_no_files(void **state) {
    Memory *memory = memory_new(*state);
    const char *xml = test_read(*state, "scenarios-xml/starter", "starter.xml");
    for (int pack = 0; pack <= 1; pack++) {
        memory->pack = pack;
        memory->questions = 0;
        memory->cancel_at = INT64_MAX;
        assert_true(build(&memory->host, xml, &(Diagnostics){.arena = *state})->files.count > 0);
        const int64_t all = memory->questions;
        for (int64_t question = all; question > 0; question -= 1 + all / 50) {
            cancel_at(*state, memory, xml, question);
        }
    }
}

/* The host is asked at each card and each page, so work that went on would ask hundreds of times.
 */
static void cancelling_stops_a_long_run_of_cards_or_pages(void **state) {
    Memory *memory = memory_new(*state);
    const char *cards =
        "<scenario format='1'><side name='A'><unit name='Levy' copies='9000'/></side></scenario>";
    assert_in_range(cancel_at(*state, memory, cards, 100), 0, 10);
    const char *pages = arena_printf(*state, "<scenario format='1'>%s</scenario>",
                                     test_repeated(*state, "<p>Hold.</p><break/>", 400));
    assert_in_range(cancel_at(*state, memory, pages, 20), 0, 20);
}

static const char HEAVY[] =
    "<scenario format='1'><rule id='r' title='R'><roll id='a' dice='900d200'/>"
    "<result value='a'/></rule></scenario>";

static void cancelling_stops_the_solver(void **state) {
    Memory *memory = memory_new(*state);
    memory->tick = 1;
    assert_in_range(cancel_at(*state, memory, HEAVY, 6), 0, 20);
    assert_int_equal(memory->now, 0); /* a build counts its work */
    memory->proof_only = true;
    assert_in_range(cancel_at(*state, memory, HEAVY, 6), 0, 20);
    assert_in_range(memory->now, 1, 12); /* it had begun, and looked at the clock only so often */
}

static void a_check_goes_by_the_hosts_clock(void **state) {
    Memory *memory = memory_new(*state);
    memory->tick = (int64_t)3600 * 1000;
    memory->proof_only = true;
    Diagnostics diagnostics = {.arena = *state};
    build(&memory->host, HEAVY, &diagnostics);
    assert_contains(test_messages(&diagnostics), "seconds");
    assert_true(memory->now >= 2 * memory->tick);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_game_in_memory_has_the_bytes_that_the_program_writes),
        ARENA_TEST(what_the_host_lacks_is_not_sought_on_the_disk),
        ARENA_TEST(cancelling_at_any_moment_gives_no_files),
        ARENA_TEST(cancelling_stops_a_long_run_of_cards_or_pages),
        ARENA_TEST(cancelling_stops_the_solver),
        ARENA_TEST(a_check_goes_by_the_hosts_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
