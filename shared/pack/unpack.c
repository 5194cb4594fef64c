/* Turns a pack into a project. The files are gathered afresh and not copied, so that a stranger's
 * pack cannot leave a reference that would read the user's own files, or put them in an export. */
#include "pack/pack.h"

#include "game/new_project.h"

static bool require_empty(const char *folder, GError **error)
{
    g_autoptr(GDir) existing = g_dir_open(folder, 0, NULL);
    if (existing && g_dir_read_name(existing))
        return slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){folder, 0},
                         _("This folder is not empty. Unpack into a new one."));
    return true;
}

static void add_proofs(SlipPackContents *contents, SlipFiles *files)
{
    GHashTableIter levels;
    g_hash_table_iter_init(&levels, contents->levels);
    for (void *level; g_hash_table_iter_next(&levels, &level, NULL);) {
        g_autofree char *path = slip_proof_path(level);
        GBytes *replay = slip_files_read(files, path, NULL);
        if (replay)
            slip_pack_add_proof(contents, level, replay);
    }
}

bool slip_pack_unpack(const char *path, const char *folder, SlipBehaviourSchemas behaviours,
                      GError **error)
{
    if (!require_empty(folder, error))
        return false;

    g_autoptr(SlipProject) project = NULL;
    g_autoptr(SlipFiles) files = slip_pack_open(path, &project, error);
    g_autoptr(SlipPackContents) contents =
        files ? slip_pack_gather(files, project, behaviours, NULL, error) : NULL;
    if (!contents)
        return false;

    add_proofs(contents, files);
    g_hash_table_remove(contents->files, SLIP_PACK_MANIFEST);
    contents->manifest->rules_version = 0;
    return slip_project_save_new(folder, contents->manifest, contents->files, error);
}
