/* adjutant editor identify: what each of some files is, with zips unpacked and text decoded. */
#include <string.h>

#include "generator/cli/editor/file_commands.h"
#include "generator/cli/editor/file_identity.h"
#include "generator/cli/json.h"
#include "generator/cli/output.h"
#include "generator/cli/terminal.h"
#include "generator/read/archive.h"
#include "generator/read/spreadsheets/workbook.h"
#include "rules/base/text.h"

enum {
    MOST_MEMBERS = 2000
};

typedef struct {
    ReadOptions options;
    Output *output;
    Buffer json;
    size_t count;
    bool decodes;
    const char *encoding; /* or NULL */
} Listing;

typedef struct {
    const char *name;
    const char *zip; /* the one that it came from, or NULL */
    Bytes contents;
    FileIdentity identity;
    Files *files; /* its diagnostics are this file's alone */
} Entry;

static Entry start_entry(const Listing *listing, Arena *arena, const char *name, const char *zip) {
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    return (Entry){name, zip, {0}, {"other"}, files_new(arena, "", &listing->options, diagnostics)};
}

static void add_member(Buffer *json, const char *key, const char *value) {
    if (value) {
        buffer_printf(json, ",\"%s\":", key);
        json_add_string(json, value);
    }
}

static void add_sheets(Buffer *json, const Entry *entry) {
    Files *files = entry->files;
    Workbook workbook = workbook_read(files, entry->name, entry->contents, (WorkbookChoice){0});
    workbook_drop_hidden(files, &workbook);
    buffer_add_string(json, ",\"sheets\":[");
    for (size_t i = 0; i < workbook.count && workbook.items[i].name; i++) {
        buffer_add_string(json, i > 0 ? "," : "");
        json_add_string(json, workbook.items[i].name);
    }
    buffer_add_string(json, "]");
}

/* Whether it gives nothing that <use> would leave behind. */
static bool is_only_rules(const Node *root) {
    FOR_EACH_CHILD (child, root) {
        if (child->name && text_lists("side role map", child->name)) {
            return false;
        }
    }
    return true;
}

static void add_entry(Listing *listing, const Entry *entry) {
    Buffer *json = &listing->json;
    const FileIdentity identity = entry->identity;
    const Diagnostics *said = entry->files->diagnostics;
    buffer_printf(json, "%s{\"kind\":\"%s\"", listing->count++ > 0 ? "," : "", identity.kind);
    add_member(json, "name", entry->name);
    add_member(json, "zip", entry->zip);
    add_member(json, "title", node_string(identity.root, "title", NULL));
    add_member(json, "message", said->list.count > 0 ? said->list.items[0].message : NULL);
    if (identity.root && node_is(identity.root, "scenario") && is_only_rules(identity.root)) {
        buffer_add_string(json, ",\"only_rules\":true");
    }
    if (text_equal(identity.kind, "spreadsheet")) {
        add_sheets(json, entry);
    }
    const Bytes own = entry->contents;
    const Bytes kept = identity.text ? (Bytes){identity.text, strlen(identity.text)} : own;
    if (kept.bytes && (entry->zip || kept.length != own.length ||
                       memcmp(kept.bytes, own.bytes, own.length) != 0)) {
        const char *path = arena_printf(json->arena, "identified/%zu", listing->count);
        output_add(listing->output, path, kept.bytes, kept.length);
        add_member(json, "contents", path);
    }
    buffer_printf(json, ",\"is_text\":%s}", identity.text ? "true" : "false");
}

/* Lists all that it holds, or else nothing, and gives false after an error. */
static bool add_members(Listing *listing, const Entry *zip) {
    Files *files = zip->files;
    Arena *arena = files->arena;
    Archive *archive = archive_open(files, arena, zip->name, zip->contents);
    const Span span = span_of_file(arena, zip->name);
    LIST(Entry) members = {0};
    if (archive_name(archive, MOST_MEMBERS)) {
        report_error(files->diagnostics, span, "this zip has more than %d files", MOST_MEMBERS);
    }
    for (size_t i = 0; archive_name(archive, i) && files->diagnostics->errors == 0; i++) {
        const char *const name = archive_name(archive, i);
        if (*name && !strchr("/\\", name[strlen(name) - 1])) {
            Entry member = start_entry(listing, arena, name, zip->name);
            member.contents = archive_bytes(archive, name);
            LIST_PUSH(arena, members, member);
        }
    }
    if (members.count == 0 && files->diagnostics->errors == 0) {
        report_error(files->diagnostics, span, "this zip is empty");
    }
    for (size_t i = 0; i < members.count && files->diagnostics->errors == 0; i++) {
        Entry *member = &members.items[i];
        member->identity = file_identify(member->files, member->name, member->contents);
        add_entry(listing, member);
    }
    return files->diagnostics->errors == 0;
}

/* NULL if there is any doubt of its letters. */
static const char *decoded(const Entry *entry, const char *encoding) {
    Arena *arena = entry->files->arena;
    Diagnostics doubts = {.arena = arena};
    const Text named = {encoding, span_of_file(arena, entry->name)};
    const Source *source = encoding_decode_as(arena, entry->name, entry->contents, named, &doubts);
    return source && doubts.list.count == 0 ? source->text : NULL;
}

static void add_file(Listing *listing, Arena *arena, const char *path) {
    Entry entry = start_entry(listing, arena, path, NULL);
    entry.contents = files_load(entry.files, arena, path, span_of_file(arena, path));
    if (entry.contents.bytes) {
        entry.identity = file_identify(entry.files, path, entry.contents);
        if (listing->decodes && text_equal(entry.identity.kind, "spreadsheet")) {
            entry.identity.text = decoded(&entry, listing->encoding);
        }
    }
    if (!text_equal(entry.identity.kind, "zip")) {
        add_entry(listing, &entry);
    } else if (!add_members(listing, &entry)) {
        entry.identity.kind = "other";
        add_entry(listing, &entry);
    }
}

static Status run(Invocation *invocation) {
    Arena *arena = invocation->arena;
    Listing listing = {{invocation->limits, invocation->host},
                       output_open(arena, &invocation->diagnostics),
                       {.arena = arena},
                       .decodes = option_given(invocation, "decode"),
                       .encoding = option_value(invocation, "encoding", NULL)};
    Arena *scratch = arena_child(arena);
    buffer_add_string(&listing.json, "[");
    for (size_t i = 0; i < invocation->operands.count; i++) {
        add_file(&listing, scratch, invocation->operands.items[i]);
        arena_clear(scratch);
    }
    buffer_add_string(&listing.json, "]\n");
    if (!output_commit(listing.output)) {
        return STATUS_FAULT;
    }
    terminal_print(&listing.json);
    return STATUS_SUCCESS;
}

static const OptionSpec options[] = {
    {"decode", NULL, "decode a CSV file that is not Unicode too, unless its letters are in doubt"},
    {"encoding", "NAME", "the encoding of that file, if it is not windows-1252"},
    {0}};

const Command identify_command = {
    .name = "identify",
    .operands = "FILE...",
    .summary = "Tell what each file is.",
    .description = "Unpacks zips and decodes text, into the folder 'identified'.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {options, FILE_OPTIONS},
    .run = run,
};
