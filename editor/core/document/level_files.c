#include "core/document/level_files.h"

#include "core/document/document_private.h"
#include "game/design.h"
#include "sim/sim.h"

#include <string.h>

SlipFiles *slip_document_files(SlipDocument *document)
{
    return slip_store_files(document->store);
}

char *slip_document_resolve(SlipDocument *document, const char *reference)
{
    return slip_files_resolve(document->store->disk, document->map->path, reference);
}

char *slip_document_reference(const SlipDocument *document, const char *path)
{
    return slip_path_reference(document->map->path, path);
}

SlipProject *slip_document_project(SlipDocument *document)
{
    if (document->store->is_scratch)
        return slip_project_new(NULL);

    g_autoptr(SlipFiles) files = slip_document_files(document);
    SlipProject *project = slip_project_load_for_level(files, document->file->path, NULL);
    return project ? project : slip_project_new(NULL);
}

bool slip_document_may_write_project(SlipDocument *document, GError **error)
{
    g_autoptr(SlipProject) project = slip_document_project(document);
    const SlipOpenFile *file =
        project->path ? g_hash_table_lookup(document->store->files, project->path) : NULL;

    if (file && slip_open_file_is_edited(file))
        return slip_fail(error, SLIP_ERROR_FILE, SLIP_NOWHERE,
                         _("A name has changed in %s, and is not saved yet. Save the level first."),
                         SLIP_PROJECT_FILE_NAME);
    return true;
}

void slip_document_supply_file(SlipDocument *document, const char *path, GBytes *bytes)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    if (slip_files_exists(files, path))
        return;

    SlipOpenFile *file = slip_document_hold(document, path, slip_file_role(path));
    slip_open_file_agree(file, NULL);
    slip_open_file_set_contents(file, slip_contents_of_bytes(bytes));
    file->revision = slip_revision_new();
    g_ptr_array_add(file->editors, document);
    slip_store_note(document->store, SLIP_CHANGED_FILES | SLIP_CHANGED_IMAGES);
}

static const SlipLayer *find_layer(const void *document, guint32 object_id)
{
    const SlipLayer *layer = NULL;
    slip_document_object(document, object_id, &layer);
    return layer;
}

static void *load_vocabulary(SlipDocument *document)
{
    /* Listing what is wrong with these files is the job of the checks. */
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipFiles) files = slip_document_files(document);
    SlipVocabulary *vocabulary = g_new(SlipVocabulary, 1);
    SlipProject *project = slip_document_project(document);
    SlipEntityTypes *types =
        slip_project_load_types(project, files, slip_behaviour_schemas(), problems);

    *vocabulary = (SlipVocabulary){
        project, types,
        slip_class_defaults_load(files, project, types, document->file->path, NULL, NULL),
        find_layer, document};
    return vocabulary;
}

static void free_vocabulary(void *data)
{
    SlipVocabulary *vocabulary = data;
    slip_project_free((SlipProject *)vocabulary->project);
    slip_entity_types_free((SlipEntityTypes *)vocabulary->types);
    g_clear_pointer(&vocabulary->class_defaults, g_hash_table_unref);
    g_free(vocabulary);
}

const SlipVocabulary *slip_document_vocabulary(SlipDocument *document)
{
    static const SlipDerivedKind kind = {load_vocabulary, SLIP_CHANGED_FILES, NULL,
                                         free_vocabulary};
    return slip_document_derive(document, &kind);
}

const SlipEntityTypes *slip_document_entity_types(SlipDocument *document)
{
    return slip_document_vocabulary(document)->types;
}

char *slip_files_free_path(SlipFiles *files, const char *holder, const char *stem,
                           const char *extension)
{
    for (int number = 1;; number++) {
        g_autofree char *reference = number == 1
                                         ? g_strconcat(stem, extension, NULL)
                                         : g_strdup_printf("%s-%d%s", stem, number, extension);
        g_autofree char *path = slip_files_resolve(files, holder, reference);
        /* One that an undo took away may still be on disk, and in use there. */
        if (!slip_files_exists(files, path) && !g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

char *slip_document_free_path(SlipDocument *document, const char *folder, const char *extension)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autofree char *level = slip_path_stem(document->file->path);
    g_autofree char *stem = project->path ? g_strdup_printf("%s/%s", folder, level)
                                          : g_strdup_printf("%s-%s", level, folder);

    return slip_files_free_path(files, project->path ? project->path : document->file->path, stem,
                                extension);
}
