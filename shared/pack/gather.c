/* Gathers the files that a project's levels use.
 *
 * A file keeps its place within the project. One from elsewhere gets a name under "outside/" or
 * "builtin/", and the maps, tilesets and templates that refer to it are rewritten to suit. All
 * else goes in byte for byte. A reference to a file that is left out is emptied. */
#include "pack/packer.h"

#include "base/limit.h"
#include "game/next_level.h"

#include <string.h>

static void clear_packer(SlipPacker *packer)
{
    slip_used_files_free(packer->used);
    g_free(packer->folder);
    g_ptr_array_unref(packer->queue);
    g_hash_table_unref(packer->names);
    g_hash_table_unref(packer->taken);
    g_hash_table_unref(packer->contents);
    g_clear_error(&packer->refusal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlipPacker, clear_packer)

static char *thumbnail_name(guint level)
{
    return g_strdup_printf("thumbnails/%u.png", level + 1);
}

/* For the files at the top of the pack, whose references are plain names. */
static char *make_top_reference(const char *path, void *data)
{
    const SlipRewriter *rewriter = data;
    const char *name = slip_packer_admit(rewriter->packer, rewriter->holder, path);
    return g_strdup(name ? name : "");
}

/* Takes `bytes`. */
static bool add_bytes(SlipPacker *packer, const char *name, GBytes *bytes, GError **error)
{
    g_hash_table_insert(packer->contents, g_strdup(name), bytes);
    packer->size += g_bytes_get_size(bytes);
    if (packer->size > SLIP_LIMIT_PACK_BYTES)
        return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){packer->folder, 0},
                         _("The files of this project add up to more than the limit of %d MiB a "
                           "pack."),
                         (int)(SLIP_LIMIT_PACK_BYTES / SLIP_MEBIBYTE));
    return true;
}

static bool add_queued_files(SlipPacker *packer, GError **error)
{
    for (guint i = 0; i < packer->queue->len; i++) {
        const char *path = packer->queue->pdata[i];
        GBytes *bytes = slip_packer_pack_file(packer, path, error);
        if (!bytes || !add_bytes(packer, slip_packer_name_of(packer, path), bytes, error))
            return false;
    }
    if (!packer->refusal)
        return true;
    g_propagate_error(error, g_steal_pointer(&packer->refusal));
    return false;
}

/* The project */

/* All levels come before any file is packed: a tileset that they share may name a file that only
 * one of them plays. Those that goals name join `levels`. */
static bool find_uses(SlipPacker *packer, GPtrArray *levels, GError **error)
{
    g_autoptr(SlipFileCache) cache = slip_file_cache_new();
    for (guint i = 0; i < levels->len; i++) {
        const char *path = levels->pdata[i];
        g_autoptr(SlipDesign) design = slip_design_load_cached(packer->files, packer->project, path,
                                                               packer->behaviours, cache, error);
        if (!design || !slip_problems_require_no_errors(design->problems, error))
            return false;
        slip_used_files_add(packer->used, path, SLIP_USE_LEVEL);
        slip_used_files_add_design(packer->used, design);
        slip_design_add_next_levels(design, levels);
    }
    return true;
}

static GBytes *pack_types(SlipPacker *packer, const SlipProject *project,
                          SlipBehaviourSchemas behaviours)
{
    /* Each level has reported these problems already. */
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipEntityTypes) types =
        slip_project_load_types(project, packer->files, behaviours, problems);
    slip_used_files_add_types(packer->used, types);

    g_autofree char *path = slip_files_resolve(packer->files, project->path, project->entities);
    SlipRewriter rewriter = {.packer = packer, .holder = path};
    g_autoptr(SlipEntityFile) file =
        slip_entity_types_flatten(types, make_top_reference, &rewriter);
    slip_rewrite_sounds_of_actions(&rewriter, file->types);
    return slip_entity_file_write(file);
}

static SlipProject *make_manifest(SlipPacker *packer, const SlipProject *project,
                                  const GPtrArray *levels)
{
    SlipRewriter rewriter = {.packer = packer, .holder = project->path};
    SlipProject *manifest = slip_project_copy(project);
    manifest->rules_version = SLIP_RULES_VERSION;
    g_free(manifest->entities);
    manifest->entities = g_strdup(SLIP_PACK_TYPES);
    if (*project->pools != '\0') {
        g_autofree char *path = slip_files_resolve(packer->files, project->path, project->pools);
        g_free(manifest->pools);
        manifest->pools = make_top_reference(path, &rewriter);
    }

    g_ptr_array_set_size(manifest->levels, 0);
    g_array_set_size(manifest->starts, 0);
    for (guint i = 0; i < levels->len; i++) {
        const SlipStart *start = slip_project_find_start(project, packer->files, levels->pdata[i]);
        g_autofree char *name = make_top_reference(levels->pdata[i], &rewriter);
        if (start)
            slip_starts_add(manifest->starts, name, start->point);
        if (i < project->levels->len)
            g_ptr_array_add(manifest->levels, g_steal_pointer(&name));
    }

    slip_rewrite_settings(&rewriter, manifest->level_defaults, SLIP_PACK_MANIFEST);
    for (guint i = 0; i < manifest->aliases->len; i++)
        slip_rewrite_settings(&rewriter, ((SlipAlias *)manifest->aliases->pdata[i])->set,
                              SLIP_PACK_MANIFEST);
    return manifest;
}

/* No file refers to these. They are found by their place. */
static void queue_tiled_projects(SlipPacker *packer)
{
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(packer->used->uses), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next) {
        if (slip_used_files_find(packer->used, path->data) == SLIP_USE_CLASSES)
            slip_packer_admit(packer, path->data, path->data);
    }
}

static char *project_folder(const SlipProject *project)
{
    g_autofree char *folder =
        g_path_get_dirname(project->path ? project->path : project->levels->pdata[0]);
    return g_build_filename(folder, "/", NULL);
}

static void reserve_names(SlipPacker *packer, guint level_count)
{
    slip_packer_take_name(packer, SLIP_PACK_MANIFEST);
    slip_packer_take_name(packer, SLIP_PACK_TYPES);
    for (guint i = 0; i < level_count; i++) {
        g_autofree char *name = thumbnail_name(i);
        slip_packer_take_name(packer, name);
    }
}

SlipPackContents *slip_pack_gather(SlipFiles *files, const SlipProject *project,
                                   SlipBehaviourSchemas behaviours, const SlipPackScreen *screen,
                                   GError **error)
{
    if (project->levels->len == 0) {
        slip_fail(error, SLIP_ERROR_VALUE, slip_project_place(project, "levels"),
                  _("The project has no levels. Add a map to “levels”."));
        return NULL;
    }

    g_auto(SlipPacker) packer = {
        .files = files,
        .screen = screen,
        .project = project,
        .behaviours = behaviours,
        .used = slip_used_files_new(files),
        .folder = project_folder(project),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .contents = slip_files_contents_new(),
        .queue = g_ptr_array_new(),
    };
    reserve_names(&packer, project->levels->len);
    g_autoptr(GPtrArray) levels = slip_project_level_paths(project, files);
    if (!find_uses(&packer, levels, error))
        return NULL;

    g_autoptr(SlipProject) manifest = make_manifest(&packer, project, levels);
    queue_tiled_projects(&packer);
    if (!add_bytes(&packer, SLIP_PACK_MANIFEST, slip_project_write(manifest), error) ||
        !add_bytes(&packer, SLIP_PACK_TYPES, pack_types(&packer, project, behaviours), error) ||
        !add_queued_files(&packer, error))
        return NULL;

    SlipPackContents *contents = g_new(SlipPackContents, 1);
    *contents = (SlipPackContents){g_hash_table_ref(packer.contents), g_steal_pointer(&manifest),
                                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (guint i = 0; i < levels->len; i++)
        g_hash_table_insert(contents->levels, g_strdup(levels->pdata[i]),
                            g_strdup(slip_packer_name_of(&packer, levels->pdata[i])));
    return contents;
}

void slip_pack_contents_free(SlipPackContents *contents)
{
    g_hash_table_unref(contents->files);
    slip_project_free(contents->manifest);
    g_hash_table_unref(contents->levels);
    g_free(contents);
}

void slip_pack_add_proof(SlipPackContents *contents, const char *level_path, GBytes *replay)
{
    g_hash_table_insert(contents->files,
                        slip_proof_path(g_hash_table_lookup(contents->levels, level_path)), replay);
}

void slip_pack_add_thumbnail(SlipPackContents *contents, guint level, GBytes *png)
{
    g_hash_table_insert(contents->files, thumbnail_name(level), png);
}
