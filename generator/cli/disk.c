#include "generator/cli/disk.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "generator/cli/paths.h"

static FileStatus disk_status(const Host *host, const char *path) {
    (void)host;
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStatus){FILE_MISSING};
    }
    const FileKind other = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_SPECIAL;
    return (FileStatus){S_ISREG(status.st_mode) ? FILE_REGULAR : other, status.st_size};
}

static const char *disk_resolve(const Host *host, Arena *arena, const char *path) {
    (void)host;
    return path_real(arena, path);
}

static StringList disk_list(const Host *host, Arena *arena, const char *folder) {
    (void)host;
    return path_list(arena, folder);
}

/* The size is only a forecast: a pipe has none, and a file may be growing. */
static FileContents disk_read(const Host *host, Arena *arena, const char *path, size_t most) {
    const uint64_t size = (uint64_t)disk_status(host, path).size;
    if (size > most) {
        return (FileContents){.fault = EFBIG};
    }
    Buffer contents = {arena, arena_alloc(arena, (size_t)size + 1, 1), 0, (size_t)size + 1};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return (FileContents){.fault = errno};
    }
    int fault = 0;
    for (ssize_t count = 1; count != 0 && fault == 0;) {
        char block[32 * 1024];
        count = read(descriptor, block, sizeof block);
        fault = count < 0 && errno != EINTR ? errno : 0;
        buffer_add(&contents, block, count > 0 ? (size_t)count : 0);
        fault = contents.length > most ? EFBIG : fault;
    }
    close(descriptor);
    return (FileContents){fault ? NULL : contents.bytes, contents.length, fault};
}

typedef struct {
    void *start;
    size_t length;
} Mapping;

static void unmap(void *mapping) {
    munmap(((Mapping *)mapping)->start, ((Mapping *)mapping)->length);
}

static FileContents disk_map(const Host *host, Arena *arena, const char *path, size_t most) {
    Mapping *mapping = ARENA_NEW(arena, Mapping);
    *mapping = (Mapping){MAP_FAILED, (size_t)disk_status(host, path).size};
    const int descriptor = mapping->length <= most ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        mapping->start = mmap(NULL, mapping->length, PROT_READ, MAP_PRIVATE, descriptor, 0);
        close(descriptor);
    }
    if (mapping->start == MAP_FAILED) {
        return disk_read(host, arena, path, most);
    }
    arena_on_free(arena, unmap, mapping);
    return (FileContents){mapping->start, mapping->length};
}

static void *find_in_cairo(const char *name) {
    static const char *const libraries[] = {"libcairo.so.2", "libcairo.2.dylib",
                                            "/opt/homebrew/lib/libcairo.2.dylib",
                                            "/usr/local/lib/libcairo.2.dylib", "libcairo-2.dll"};
    void *library = NULL;
    for (size_t i = 0; !library && i < COUNT_OF(libraries); i++) {
        library = dlopen(libraries[i], RTLD_LAZY | RTLD_LOCAL);
    }
    return library ? dlsym(library, name) : NULL;
}

Host *disk_host(Arena *arena, const char *home) {
    static const char *dictionaries[] = {"/usr/share/hyphen", "/usr/local/share/hyphen",
                                         "/opt/homebrew/share/hyphen", "/usr/share/myspell"};
    Host *host = ARENA_NEW(arena, Host);
    *host = (Host){.font_folder = path_join(arena, home, "fonts"),
                   .scenario_folder = path_join(arena, home, "scenarios-xml"),
                   .dictionary_folders = {dictionaries, COUNT_OF(dictionaries)},
                   .status = disk_status,
                   .resolve = disk_resolve,
                   .list = disk_list,
                   .read = disk_read,
                   .map = disk_map,
                   .find_in_cairo = find_in_cairo};
    return host;
}

const char *file_read(Arena *arena, const char *path, size_t *length) {
    const FileContents contents = disk_status(NULL, path).kind == FILE_REGULAR
                                      ? disk_read(NULL, arena, path, SIZE_MAX / 2)
                                      : (FileContents){0};
    *length = contents.length;
    return contents.bytes;
}
