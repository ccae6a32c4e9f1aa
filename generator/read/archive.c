#include "generator/read/archive.h"

#include <string.h>
#include <zip.h>

#include "generator/read/xml.h"

struct Archive {
    Files *files;
    Arena *arena;
    Span span;
    zip_t *zip;
    zip_file_t *member; /* the one being read */
};

bool archive_is(Bytes contents) {
    return contents.length >= 4 &&
           (memcmp(contents.bytes, "PK\3\4", 4) == 0 || memcmp(contents.bytes, "PK\5\6", 4) == 0);
}

static void close_member(Archive *archive) {
    if (archive->member) {
        zip_fclose(archive->member);
        archive->member = NULL;
    }
}

static void release(void *thing) {
    Archive *archive = thing;
    close_member(archive);
    if (archive->zip) {
        zip_discard(archive->zip);
    }
}

static void report_damage(const Archive *archive) {
    report_error(archive->files->diagnostics, archive->span,
                 "this file is damaged, cut short or locked with a password");
    report_hint(archive->files->diagnostics, "save or download it again");
}

Archive *archive_open(Files *files, Arena *arena, const char *path, Bytes contents) {
    Archive *archive = ARENA_NEW(arena, Archive);
    *archive = (Archive){files, arena, span_of_file(files->arena, path)};
    arena_on_free(arena, release, archive);
    zip_source_t *source = zip_source_buffer_create(contents.bytes, contents.length, 0, NULL);
    if (!source) {
        memory_exhausted();
    }
    archive->zip = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (!archive->zip) {
        zip_source_free(source); /* only an open archive owns it */
        report_damage(archive);
        return NULL;
    }
    return archive;
}

const char *archive_name(Archive *archive, size_t index) {
    return zip_get_name(archive->zip, index, 0);
}

bool archive_has(Archive *archive, const char *name) {
    return zip_name_locate(archive->zip, name, 0) >= 0;
}

/* Never more than the size that it claims, which is held to the limit first. */
Bytes archive_bytes(Archive *archive, const char *name) {
    zip_stat_t status;
    if (zip_stat(archive->zip, name, 0, &status) != 0) {
        report_damage(archive);
        return (Bytes){0};
    }
    if (status.encryption_method != ZIP_EM_NONE) {
        report_error(archive->files->diagnostics, archive->span,
                     "this file is locked with a password");
        report_hint(archive->files->diagnostics, "save or zip it again without one");
        return (Bytes){0};
    }
    if (!zip_compression_method_supported(status.comp_method, 0)) {
        report_error(archive->files->diagnostics, archive->span,
                     "this file is packed by an unusual method: unpack it, and zip it again in the "
                     "ordinary way");
        return (Bytes){0};
    }
    if (!files_spend(archive->files, LIMIT_UNZIPPED_SIZE, status.size, archive->span)) {
        return (Bytes){0};
    }
    char *bytes = arena_alloc(archive->arena, (size_t)status.size + 1, 1);
    archive->member = zip_fopen_index(archive->zip, status.index, 0);
    const bool is_whole =
        archive->member &&
        zip_fread(archive->member, bytes, status.size) == (zip_int64_t)status.size &&
        zip_fread(archive->member, bytes + status.size, 1) == 0;
    close_member(archive);
    if (!is_whole) {
        report_damage(archive);
        return (Bytes){0};
    }
    return (Bytes){bytes, (size_t)status.size};
}

Node *archive_xml(Archive *archive, const char *name) {
    const Bytes contents = archive_bytes(archive, name);
    if (!contents.bytes) {
        return NULL;
    }
    /* A program wrote this XML, so a place in it is of no use to the reader of a message. */
    Diagnostics faults = {.arena = archive->arena};
    const Source *source = encoding_decode(archive->arena, name, contents, &faults);
    Node *root =
        source ? xml_parse(archive->arena, source, NULL, &archive->files->options->limits, &faults)
               : NULL;
    if (faults.errors > 0) {
        report_error(archive->files->diagnostics, archive->span,
                     "'%s' inside this file cannot be read: %s", name,
                     faults.list.items[0].message);
        return NULL;
    }
    if (root) {
        xml_drop_prefixes(root);
    }
    return root;
}
