#include "core/entities/change.h"

#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "game/design.h"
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

static gboolean say_the_same(const void *a, const void *b)
{
    return g_str_equal(((const SlipProblem *)a)->message, ((const SlipProblem *)b)->message);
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
            !g_ptr_array_find_with_equal_func(before, problem, say_the_same, NULL))
            return slip_refuse(error, "%s", problem->message);
    }

    slip_document_begin(document, label);
    bool stored = slip_edit_store_entity_file(document, file, error);
    slip_document_commit(document);
    return stored;
}
