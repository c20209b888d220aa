#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>

enum { EXECUTE_BITS = 0111 };

entry_kind file_kind(const char *path) {
    file_facts found;
    if (!file_inspect(path, &found))
        return errno == ENOENT ? ENTRY_MISSING : ENTRY_UNREACHABLE;
    return found.kind;
}

bool files_are_same(const char *a, const char *b) {
    file_facts first;
    file_facts second;
    return file_inspect(a, &first) && file_inspect(b, &second) && first.disk == second.disk &&
           first.number == second.number;
}

bool file_exists(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

int64_t file_size(const char *path) {
    file_facts found;
    return file_inspect(path, &found) ? found.size : 0;
}

int64_t file_changed_at(const char *path) {
    file_facts found;
    return file_inspect(path, &found) ? found.changed_at : 0;
}

bool file_create(const char *path, file_access access) {
    const int made = g_open(path, O_WRONLY | O_CREAT | O_EXCL, (int)access & ~EXECUTE_BITS);
    return made >= 0 && g_close(made, NULL);
}

bool file_create_temporary(file_path *made, problem *error) {
    *made = path_in(g_get_tmp_dir(), "tilechase-XXXXXX");
    const int descriptor = g_mkstemp(made->text);
    return (descriptor >= 0 && g_close(descriptor, NULL)) ||
           fail_errno(error, "problem.cannot-write", made->text);
}

bool folder_create_temporary(file_path *made, problem *error) {
    *made = path_in(g_get_tmp_dir(), "tilechase-XXXXXX");
    return g_mkdtemp(made->text) || fail_errno(error, "problem.cannot-write", made->text);
}

bool folder_create(const char *path) {
    return g_mkdir(path, FOR_ANYONE) == 0;
}

bool folder_make(const char *path, file_access access, problem *error) {
    if (file_exists(path) && !g_file_test(path, G_FILE_TEST_IS_DIR))
        return fail(error, "problem.not-a-folder", path);
    return g_mkdir_with_parents(path, (int)access) == 0 ||
           fail_errno(error, "problem.cannot-make-folder", path);
}

void folder_remove_if_empty(const char *path) {
    g_rmdir(path);
}

void folder_visit(const char *folder, folder_visitor *visit, void *context) {
    g_autoptr(GDir) listing = g_dir_open(*folder ? folder : ".", 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        visit(path_in(folder, name).text, context);
}

bool file_map(const char *path, mapped_file *file) {
    *file = (mapped_file){0};
    const int descriptor = file_open_at_once(path);
    if (descriptor < 0)
        return false;
    GMappedFile *mapping = g_mapped_file_new_from_fd(descriptor, FALSE, NULL);
    g_close(descriptor, NULL);
    if (mapping)
        *file = (mapped_file){g_mapped_file_get_contents(mapping),
                              g_mapped_file_get_length(mapping), mapping};
    errno = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? ENOMEM : EINVAL;
    return mapping != NULL;
}

void file_unmap(const mapped_file *file) {
    if (file->mapping)
        g_mapped_file_unref(file->mapping);
}

file_path path_from(const char *folder, const char *path) {
    g_autofree char *from = g_canonicalize_filename(*folder ? folder : ".", NULL);
    g_autofree char *to = g_canonicalize_filename(path, NULL);
    file_path up = {""};
    for (file_path base = path_of("%s", from); *g_path_skip_root(base.text);) {
        const size_t size = strlen(base.text);
        if (strncmp(to, base.text, size) == 0 && G_IS_DIR_SEPARATOR(to[size])) {
            file_path way = path_of("%s%s", up.text, to + size + 1);
            g_strdelimit(way.text, G_DIR_SEPARATOR_S, '/');
            /* Through a link, .. may lead elsewhere. */
            return files_are_same(path_in(folder, way.text).text, path) ? way : path_absolute(path);
        }
        g_autofree char *parent = g_path_get_dirname(base.text);
        base = path_of("%s", parent);
        up = path_of("%s../", up.text);
    }
    return path_absolute(path);
}
