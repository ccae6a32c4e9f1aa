#include "tests/support/zip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

Bytes test_zip(Arena *arena, const char *const *members) {
    zip_source_t *store = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(store, ZIP_TRUNCATE, NULL);
    zip_source_keep(store);
    for (; *members; members += 2) {
        zip_file_add(zip, members[0], zip_source_buffer(zip, members[1], strlen(members[1]), 0), 0);
    }
    if (zip_close(zip) != 0 || zip_source_open(store) != 0) {
        abort();
    }
    zip_source_seek(store, 0, SEEK_END);
    const size_t length = (size_t)zip_source_tell(store);
    char *bytes = arena_alloc(arena, length, 1);
    zip_source_seek(store, 0, SEEK_SET);
    zip_source_read(store, bytes, length);
    zip_source_close(store);
    zip_source_free(store);
    return (Bytes){bytes, length};
}

static const char *part(Arena *arena, const char *root, const char *inside) {
    return arena_printf(
        arena,
        "<?xml version=\"1.0\"?>\n<x:%s xmlns:x=\"urn:main\" xmlns:r=\"urn:links\">%s</x:%s>", root,
        inside ? inside : "", root);
}

Bytes test_workbook(Arena *arena, TestWorkbook workbook) {
    const char *const book =
        arena_printf(arena, "%s<sheets><sheet name='Red' r:id='r1'/>%s%s</sheets>",
                     workbook.settings ? workbook.settings : "",
                     workbook.sheets[1] ? "<sheet name='Blue' r:id='r2'/>" : "",
                     workbook.sheets[2] ? "<sheet name='Workings' state='hidden' r:id='r3'/>" : "");
    const char *const links = "<Relationship Id='r1' Type='a/worksheet' Target='one.xml'/>"
                              "<Relationship Id='r2' Type='a/worksheet' Target='/xl/two.xml'/>"
                              "<Relationship Id='r3' Type='a/worksheet' Target='three.xml'/>"
                              "<Relationship Id='r4' Type='a/sharedStrings' Target='strings.xml'/>"
                              "<Relationship Id='r5' Type='a/styles' Target='styles.xml'/>";
    const char *const members[] = {
        "xl/workbook.xml",
        part(arena, "workbook", book),
        "xl/_rels/workbook.xml.rels",
        part(arena, "Relationships", links),
        "xl/one.xml",
        part(arena, "worksheet", workbook.sheets[0]),
        "xl/two.xml",
        part(arena, "worksheet", workbook.sheets[1]),
        "xl/three.xml",
        part(arena, "worksheet", workbook.sheets[2]),
        "xl/strings.xml",
        part(arena, "sst", workbook.strings),
        "xl/styles.xml",
        part(arena, "styleSheet", workbook.styles),
        "xl/_rels/one.xml.rels",
        part(arena, "Relationships",
             "<Relationship Id='r1' Type='a/comments' Target='../comments.xml'/><Relationship "
             "Id='r2' Type='a/drawing' Target='drawing.xml'/>"),
        "xl/comments.xml",
        part(arena, "comments", workbook.comments),
        "xl/drawing.xml",
        part(arena, "wsDr", workbook.drawing),
        NULL};
    return test_zip(arena, members);
}

static void add_cell(Buffer *out, const char *cell, size_t length) {
    const size_t shown = strcspn(cell, "@,\n");
    const int style = shown < length ? cell[shown + 1] : '0';
    if (shown == strspn(cell, "0123456789.")) {
        buffer_printf(out, "<c s='%c'><v>%.*s</v></c>", style, (int)shown, cell);
    } else {
        buffer_printf(out, "<c s='%c' t='inlineStr'><is><t>%.*s</t></is></c>", style, (int)shown,
                      cell);
    }
}

const char *test_sheet_data(Arena *arena, const char *lines) {
    Buffer out = {.arena = arena};
    for (const char *at = lines; *at;) {
        buffer_printf(&out, "<row hidden='%d'>", *at == '~');
        at += *at == '~';
        for (bool goes_on = true; goes_on; at += *at != '\0') {
            add_cell(&out, at, strcspn(at, ",\n"));
            at += strcspn(at, ",\n");
            goes_on = *at == ',';
        }
        buffer_add_string(&out, "</row>");
    }
    return arena_printf(arena, "<sheetData>%s</sheetData>", buffer_text(&out));
}

const char *test_open_document(Arena *arena, const char *styles, const char *tables) {
    return arena_printf(arena,
                        "<?xml version=\"1.0\"?>\n<office:document "
                        "xmlns:office=\"urn:office\"><office:automatic-styles>%s</"
                        "office:automatic-styles><office:body><office:spreadsheet>%s</"
                        "office:spreadsheet></office:body></office:document>",
                        styles, tables);
}
