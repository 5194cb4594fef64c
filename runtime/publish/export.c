#include "publish/export.h"

#include "game/next_level.h"
#include "game/overwrite.h"
#include "pack/pack.h"
#include "pack/source.h"
#include "pack/zip_writer.h"
#include "publish/audit.h"
#include "publish/proof.h"
#include "sdl/pixels.h"
#include "sdl/png.h"
#include "sdl/thumbnails.h"

/* What a pack holds of a level beyond the files that it uses. Either may be NULL, and only a listed
 * level has a thumbnail. */
typedef struct {
    const char *path;
    GBytes *proof, *thumbnail;
} Companions;

static void clear_companions(void *data)
{
    Companions *companions = data;
    g_bytes_unref(companions->proof);
    g_bytes_unref(companions->thumbnail);
}

/* Writing the pack counts as one more level. */
static void report_progress(const SlipExport *export, guint done, const char *level_path)
{
    guint count = export->project->levels->len;
    if (export->progress)
        export->progress(MIN(done, count) / (count + 1.0), level_path, export->progress_data);
}

/* A proof that no longer wins stays out of the pack. */
static GBytes *read_winning_proof(const SlipExport *export, SlipChain *chain, SlipLevel *level,
                                  const char *path, SlipProblems *problems)
{
    g_auto(SlipProof) proof = slip_proof_check_in(chain, level);
    if (proof.state == SLIP_PROOF_PROVEN) {
        g_autofree char *proof_path = slip_proof_path(path);
        return slip_files_read(export->files, proof_path, NULL);
    }

    g_autofree char *message = slip_proof_describe(&proof);
    slip_problems_add(problems, export->require_proof ? SLIP_SEVERITY_ERROR : SLIP_SEVERITY_WARNING,
                      (SlipPlace){path, 0}, "%s", message);
    return NULL;
}

static GBytes *draw_thumbnail(SlipLevel *level)
{
    SlipPixels pixels = slip_pixels_new(SLIP_THUMBNAIL_WIDTH, SLIP_THUMBNAIL_HEIGHT);
    slip_thumbnail_level(level, pixels);
    return slip_pixels_to_png(pixels);
}

/* The levels that its goals name join `paths`. */
static Companions prepare_level(const SlipExport *export, GPtrArray *paths, guint index,
                                SlipChain *chain, SlipFileCache *cache, SlipProblems *problems)
{
    const char *path = paths->pdata[index];
    report_progress(export, index, path);
    g_autoptr(SlipLevel) level =
        slip_audit_level_cached(export->files, export->project, path, cache, problems);
    if (!level)
        return (Companions){.path = path};
    slip_design_add_next_levels(slip_level_design(level), paths);
    return (Companions){path, read_winning_proof(export, chain, level, path, problems),
                        index < export->project->levels->len ? draw_thumbnail(level) : NULL};
}

static GBytes *build(const SlipExport *export, GArray *levels, SlipProblems *problems,
                     GError **error)
{
    g_autoptr(SlipProblems) left_out = slip_problems_new();
    /* The audit has decoded every picture and sound. */
    const SlipPackScreen screen = {.problems = left_out};
    g_autoptr(SlipPackContents) contents =
        slip_pack_gather(export->files, export->project, slip_behaviour_schemas(), &screen, error);
    if (!contents)
        return NULL;

    /* At the top, since only an export tells of these. */
    while (left_out->len > 0)
        g_ptr_array_insert(problems, 0, g_ptr_array_steal_index(left_out, left_out->len - 1));

    for (guint i = 0; i < levels->len; i++) {
        Companions *companions = &g_array_index(levels, Companions, i);
        if (companions->thumbnail)
            slip_pack_add_thumbnail(contents, i, g_steal_pointer(&companions->thumbnail));
        if (companions->proof)
            slip_pack_add_proof(contents, companions->path, g_steal_pointer(&companions->proof));
    }
    return slip_zip_write(contents->files, error);
}

static bool may_go_on(const SlipExport *export, const SlipProblems *problems)
{
    return slip_problems_count(problems, SLIP_SEVERITY_ERROR) == 0 &&
           !g_cancellable_is_cancelled(export->cancellable);
}

static bool check_output(const SlipExport *export, SlipProblems *problems)
{
    const SlipProject *project = export->project;
    SlipOutput output = {.path = export->path,
                         .input = project->path ? project->path : project->levels->pdata[0]};
    g_autoptr(GError) error = NULL;
    if (slip_output_check(output, slip_behaviour_schemas(), &error))
        return true;
    slip_problems_add_error(problems, error);
    return false;
}

bool slip_export(const SlipExport *export, SlipProblems *problems)
{
    if (!check_output(export, problems))
        return false;

    const SlipSource source = {.files = export->files, .project = (SlipProject *)export->project};
    g_autoptr(GPtrArray) paths = slip_source_level_paths(&source, 0, problems);
    g_autoptr(GArray) levels = g_array_new(false, false, sizeof(Companions));
    g_array_set_clear_func(levels, clear_companions);

    g_autoptr(SlipFileCache) cache = slip_file_cache_new();
    g_autoptr(SlipChain) chain = slip_chain_new(export->files, export->project);
    for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled(export->cancellable); i++) {
        Companions companions = prepare_level(export, paths, i, chain, cache, problems);
        g_array_append_val(levels, companions);
    }
    slip_problems_drop_repeats(problems);
    if (!may_go_on(export, problems))
        return false;

    report_progress(export, paths->len, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = build(export, levels, problems, &error);
    if (bytes && may_go_on(export, problems) && slip_file_save(export->path, bytes, &error))
        return true;
    if (error)
        slip_problems_add_error(problems, error);
    return false;
}
