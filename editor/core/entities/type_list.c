#include "core/entities/type_list.h"

#include "base/text.h"
#include "core/analysis/analysis.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "core/entities/uses.h"
#include "game/next_level.h"
#include "sim/sim.h"

/* What loading a project would say of this file. */
static SlipProblems *check(SlipDocument *document, const SlipEntityFile *file)
{
    g_autoptr(SlipFiles) files =
        slip_document_files_with(document, file->path, slip_entity_file_write(file));

    g_autoptr(SlipProject) project = slip_project_new(file->path);
    g_free(project->entities);
    project->entities = g_path_get_basename(file->path);

    SlipProblems *problems = slip_problems_new();
    slip_entity_types_free(
        slip_project_load_types(project, files, slip_behaviour_schemas(), problems));
    return problems;
}

bool slip_edit_store_sound_types(SlipDocument *document, const char *label,
                                 const SlipEntityFile *file, GError **error)
{
    g_autoptr(SlipEntityFile) present = slip_document_load_entity_file(document, error);
    if (!present)
        return false;

    g_autoptr(SlipProblems) before = check(document, present);
    g_autoptr(SlipProblems) after = check(document, file);
    for (guint i = 0; i < after->len; i++) {
        const SlipProblem *problem = after->pdata[i];
        if (problem->severity == SLIP_SEVERITY_ERROR &&
            !slip_problems_say(before, problem->message))
            return slip_refuse(error, "%s", problem->message);
    }

    slip_document_begin(document, label);
    bool stored = slip_edit_store_entity_file(document, file, error);
    slip_document_commit(document);
    return stored;
}

/* The file, if `name` is free or is only another spelling of `present`, which may be NULL. */
static SlipEntityFile *load_for_name(SlipDocument *document, const char *name, const char *present,
                                     GError **error)
{
    const SlipEntityType *taken =
        slip_entity_types_find(slip_document_entity_types(document), name);
    if (taken && !slip_name_equal(name, present)) {
        slip_refuse(error, _("There is already an entity type “%s”."), taken->name);
        return NULL;
    }
    return slip_document_load_entity_file(document, error);
}

static SlipTypeEntry *add_entry(SlipEntityFile *file, const char *name, const char *base)
{
    SlipTypeEntry *entry = slip_entity_file_ensure(file, name);
    slip_replace_text(&entry->base, base);
    return entry;
}

bool slip_edit_add_type(SlipDocument *document, const char *name, const char *base, GError **error)
{
    g_autoptr(SlipEntityFile) file = load_for_name(document, name, NULL, error);
    if (!file)
        return false;
    add_entry(file, name, base);
    return slip_edit_store_sound_types(document, _("Add Entity Type"), file, error);
}

bool slip_edit_duplicate_type(SlipDocument *document, const char *type, const char *name,
                              GError **error)
{
    g_autoptr(SlipEntityFile) file = load_for_name(document, name, NULL, error);
    if (!file)
        return false;

    if (slip_entity_types_find(slip_document_entity_types(document), type)->built_in) {
        add_entry(file, name, type);
    } else {
        const SlipTypeEntry *original = slip_entity_file_ensure(file, type);
        SlipTypeEntry *copy = add_entry(file, name, original->base);
        copy->settings = slip_properties_copy(original->settings);
        copy->drops = slip_drops_copy(original->drops);
        copy->states = slip_type_entries_copy(original->states);
    }
    return slip_edit_store_sound_types(document, _("Duplicate Entity Type"), file, error);
}

/* Returns the last of the other entries that names the type, or NULL. */
static const SlipTypeEntry *rename_in_types(SlipDocument *document, SlipEntityFile *file,
                                            SlipRenaming renaming)
{
    const SlipEntityTypes *types = slip_document_entity_types(document);
    const SlipTypeEntry *user = NULL;
    for (guint i = 0; i < file->types->len; i++) {
        SlipTypeEntry *entry = file->types->pdata[i];
        if (slip_rename_in_entry(renaming, entry, slip_entity_types_find(types, entry->name)) &&
            !slip_name_equal(entry->name, renaming.from))
            user = entry;
    }
    return user;
}

/* The name of another level of the project that uses a type, or NULL. */
static char *find_other_level(SlipDocument *document, const SlipDesign *design, const char *type)
{
    g_autoptr(SlipFiles) files = slip_document_freeze_others(document);
    g_autoptr(GPtrArray) others = slip_design_load_others(design, files, NULL);
    SlipRenaming search = {.from = type};
    for (guint i = 0; i < others->len; i++) {
        const SlipDesign *other = others->pdata[i];
        if (slip_rename_in_level(search, other) || slip_rename_in_pools(search, other->level_pools))
            return slip_path_stem(other->map->path);
    }
    return NULL;
}

/* Stores the file, and has the level, as it was before, follow. */
static bool store_and_follow(SlipRenaming renaming, const char *label, const SlipEntityFile *file,
                             const SlipDesign *design, GError **error)
{
    slip_document_begin(renaming.document, label);
    bool stored = slip_edit_store_sound_types(renaming.document, label, file, error);
    if (stored) {
        slip_rename_in_level(renaming, design);
        slip_rename_in_pools(renaming, design->project_pools);
        slip_rename_in_pools(renaming, design->level_pools);
    }
    slip_document_commit(renaming.document);
    return stored;
}

bool slip_edit_rename_type(SlipDocument *document, const char *type, const char *name,
                           GError **error)
{
    g_autoptr(SlipEntityFile) file = load_for_name(document, name, type, error);
    g_autoptr(SlipAnalysis) before = slip_analysis_ref(slip_document_analysis(document));
    const SlipDesign *design = file ? slip_analysis_design(before, error) : NULL;
    if (!design)
        return false;

    g_autofree char *level =
        slip_name_equal(type, name) ? NULL : find_other_level(document, design, type);
    if (level)
        return slip_refuse(error,
                           _("The level “%s” also uses “%s”. Duplicate the type under the new name "
                             "instead."),
                           level, type);

    g_autofree char *from = g_strdup(type);
    SlipRenaming renaming = {from, name, document};
    SlipTypeEntry *entry = slip_entity_file_ensure(file, from);
    rename_in_types(document, file, renaming);
    slip_replace_text(&entry->name, name);
    return store_and_follow(renaming, _("Rename Entity Type"), file, design, error);
}

bool slip_edit_delete_type(SlipDocument *document, const char *type, GError **error)
{
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, error);
    g_autoptr(SlipAnalysis) before = slip_analysis_ref(slip_document_analysis(document));
    const SlipDesign *design = file ? slip_analysis_design(before, error) : NULL;
    if (!design)
        return false;

    g_autofree char *from = g_strdup(type);
    SlipRenaming search = {.from = from};
    const SlipTypeEntry *user = rename_in_types(document, file, search);
    if (user)
        return slip_refuse(error, _("“%s” cannot be deleted while the type “%s” uses it."), from,
                           user->name);

    g_autofree char *level = slip_rename_in_level(search, design)
                                 ? slip_path_stem(slip_document_path(document))
                                 : find_other_level(document, design, from);
    if (level)
        return slip_refuse(error, _("“%s” cannot be deleted while the level “%s” uses it."), from,
                           level);

    g_ptr_array_remove(file->types, slip_entity_file_find(file, from));
    return store_and_follow((SlipRenaming){from, NULL, document}, _("Delete Entity Type"), file,
                            design, error);
}

bool slip_edit_reset_type(SlipDocument *document, const char *type, GError **error)
{
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, error);
    if (!file)
        return false;
    g_ptr_array_remove(file->types, slip_entity_file_find(file, type));
    return slip_edit_store_sound_types(document, _("Reset Entity Type"), file, error);
}
