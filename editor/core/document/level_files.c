#include "core/document/level_files.h"

#include "core/document/document_private.h"
#include "game/design.h"
#include "sim/sim.h"

#include <string.h>

typedef struct {
    SlipSwap swap;
    char *path;
    GBytes *bytes;
} FileSwap;

void slip_side_file_free(SlipSideFile *file)
{
    g_bytes_unref(file->bytes);
    g_bytes_unref(file->saved);
    g_free(file);
}

static void apply_file(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    FileSwap *self = (FileSwap *)swap;
    SlipSideFile *file = g_hash_table_lookup(document->side_files, self->path);

    if (!file) {
        file = g_new(SlipSideFile, 1);
        file->saved = slip_files_read(document->disk, self->path, NULL);
        file->bytes = file->saved ? g_bytes_ref(file->saved) : NULL;
        g_hash_table_insert(document->side_files, g_strdup(self->path), file);
    }
    SLIP_TRADE(GBytes *, file->bytes, self->bytes);
    change->kinds |= SLIP_CHANGED_FILES;
}

static void clear_file(SlipSwap *swap)
{
    FileSwap *self = (FileSwap *)swap;
    g_free(self->path);
    g_bytes_unref(self->bytes);
}

static bool absorb_file(SlipSwap *swap, SlipSwap *later)
{
    return g_str_equal(((FileSwap *)swap)->path, ((FileSwap *)later)->path);
}

static const SlipSwapKind file_swap = {apply_file, clear_file, absorb_file};

void slip_edit_set_file(SlipDocument *document, const char *path, GBytes *bytes)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(GBytes) old = slip_files_read(files, path, NULL);
    if (old && g_bytes_equal(old, bytes))
        return;

    FileSwap *swap = g_new(FileSwap, 1);
    *swap = (FileSwap){{&file_swap, .spares_map = true}, g_strdup(path), g_bytes_ref(bytes)};

    slip_document_begin(document, _("Edit File"));
    slip_document_swap(document, &swap->swap);
    slip_document_commit(document);
}

SlipFiles *slip_document_files(SlipDocument *document)
{
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    GHashTableIter iterator;
    void *path = NULL;
    void *value = NULL;

    g_hash_table_iter_init(&iterator, document->side_files);
    while (g_hash_table_iter_next(&iterator, &path, &value)) {
        const SlipSideFile *file = value;
        if (file->bytes)
            g_hash_table_insert(contents, g_strdup(path), g_bytes_ref(file->bytes));
    }
    return slip_files_new_overlay(contents, document->disk);
}

char *slip_document_resolve(SlipDocument *document, const char *reference)
{
    return slip_files_resolve(document->disk, document->map->path, reference);
}

char *slip_document_reference(const SlipDocument *document, const char *path)
{
    return slip_path_reference(document->map->path, path);
}

char *slip_path_stem(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');

    if (dot && dot != name)
        *dot = '\0';
    return name;
}

SlipProject *slip_document_project(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    SlipProject *project = slip_project_load_for_level(files, document->path, NULL);
    return project ? project : slip_project_new(NULL);
}

const SlipEntityTypes *slip_document_entity_types(SlipDocument *document)
{
    if (!document->types) {
        /* Listing what is wrong with these files is the job of the checks. */
        g_autoptr(SlipProblems) problems = slip_problems_new();
        g_autoptr(SlipFiles) files = slip_document_files(document);
        g_autoptr(SlipProject) project = slip_document_project(document);
        document->types =
            slip_project_load_types(project, files, slip_behaviour_schemas(), problems);
    }
    return document->types;
}

char *slip_files_free_path(SlipFiles *files, const char *holder, const char *stem,
                           const char *extension)
{
    for (int number = 1;; number++) {
        g_autofree char *reference = number == 1
                                         ? g_strconcat(stem, extension, NULL)
                                         : g_strdup_printf("%s-%d%s", stem, number, extension);
        g_autofree char *path = slip_files_resolve(files, holder, reference);
        if (!slip_files_exists(files, path))
            return g_steal_pointer(&path);
    }
}

char *slip_document_free_path(SlipDocument *document, const char *folder, const char *extension)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autofree char *level = slip_path_stem(document->path);
    g_autofree char *stem = project->path ? g_strdup_printf("%s/%s", folder, level)
                                          : g_strdup_printf("%s-%s", level, folder);

    return slip_files_free_path(files, project->path ? project->path : document->path, stem,
                                extension);
}
