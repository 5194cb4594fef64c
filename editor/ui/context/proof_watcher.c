#include "ui/context/proof_watcher.h"

#include "core/analysis/analysis.h"
#include "core/base/job.h"
#include "core/document/level_files.h"
#include "ui/widgets/widgets.h"

struct SlipProofWatcher {
    SlipContext *context;
    void (*changed)(void *data);
    void *data;
    SlipJob *job;
    SlipFiles *shared;    /* as they were after the last change, or NULL */
    GHashTable *proofs;   /* each watched level's path → SlipProof, or NULL */
    GHashTable *stale;    /* the paths of those to judge again */
    GHashTable *monitors; /* the path of a level's folder → GFileMonitor */
};

typedef struct {
    SlipFiles
        *files; /* for the levels that are not open, and for chains; NULL if neither needs it */
    GHashTable *analyses; /* the path of an open level with a proof → SlipAnalysis */
    GHashTable *proofs;   /* path → SlipProof, to fill in */
    SlipChain *chain;     /* of the project that was judged last, or NULL */
} Job;

static void proof_free(void *proof)
{
    if (proof)
        slip_proof_clear(proof);
    g_free(proof);
}

static GHashTable *proofs_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, proof_free);
}

static bool rests_on_chain(const SlipProofWatcher *watcher, const char *level)
{
    const SlipProof *proof = slip_proof_watcher_find(watcher, level);
    return proof && proof->rests_on_chain;
}

static void *make_job(void *owner)
{
    SlipProofWatcher *watcher = owner;
    Job *job = g_new(Job, 1);
    SlipDocument *current = slip_context_document(watcher->context);
    *job = (Job){
        .analyses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify)slip_analysis_unref),
        .proofs = proofs_new(),
    };

    GHashTableIter levels;
    void *level;
    g_hash_table_iter_init(&levels, watcher->stale);
    while (g_hash_table_iter_next(&levels, &level, NULL)) {
        g_autofree char *path = slip_proof_path(level);
        SlipDocument *open = slip_context_find_document(watcher->context, level);
        g_hash_table_insert(job->proofs, g_strdup(level), g_new0(SlipProof, 1));
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        if (open)
            g_hash_table_insert(job->analyses, g_strdup(level),
                                slip_analysis_ref(slip_document_analysis(open)));
        if (!job->files && (!open || rests_on_chain(watcher, level)))
            job->files = current ? slip_document_freeze(current) : slip_files_new_disk();
    }
    g_hash_table_remove_all(watcher->stale);
    return job;
}

static SlipChain *chain_of(Job *job, const char *path, GError **error)
{
    g_autoptr(SlipProject) project = slip_project_load_for_level(job->files, path, error);
    if (!project)
        return NULL;
    if (!job->chain || !project->path || g_strcmp0(job->chain->project->path, project->path) != 0) {
        slip_chain_free(job->chain);
        job->chain = slip_chain_new(job->files, project);
    }
    return job->chain;
}

static SlipProof judge(Job *job, const char *path)
{
    SlipAnalysis *analysis = g_hash_table_lookup(job->analyses, path);
    g_autoptr(GError) error = NULL;
    if (analysis) {
        SlipLevel *level = slip_analysis_level(analysis, &error);
        if (!level)
            return slip_proof_broken_by(error);
        SlipChain *chain = job->files ? chain_of(job, path, NULL) : NULL;
        return chain ? slip_proof_check_in(chain, level) : slip_proof_check(level);
    }
    if (!job->files)
        return (SlipProof){.state = SLIP_PROOF_NONE};
    SlipChain *chain = chain_of(job, path, &error);
    return chain ? slip_proof_check_path(chain, path) : slip_proof_broken_by(error);
}

static void judge_all(void *data, GCancellable *cancellable)
{
    Job *job = data;
    GHashTableIter proofs;
    void *level, *proof;
    g_hash_table_iter_init(&proofs, job->proofs);
    while (!g_cancellable_is_cancelled(cancellable) &&
           g_hash_table_iter_next(&proofs, &level, &proof))
        *(SlipProof *)proof = judge(job, level);
}

static gboolean take_verdict(void *level, void *proof, void *data)
{
    SlipProofWatcher *watcher = data;
    bool is_watched = g_hash_table_contains(watcher->proofs, level);
    if (is_watched)
        g_hash_table_replace(watcher->proofs, level, proof);
    return is_watched;
}

static void finish(void *owner, void *job)
{
    SlipProofWatcher *watcher = owner;
    g_hash_table_foreach_steal(((Job *)job)->proofs, take_verdict, watcher);
    watcher->changed(watcher->data);
}

static void free_job(void *data)
{
    Job *job = data;
    g_clear_pointer(&job->files, slip_files_unref);
    slip_chain_free(job->chain);
    g_hash_table_unref(job->analyses);
    g_hash_table_unref(job->proofs);
    g_free(job);
}

static void doubt(SlipProofWatcher *watcher, const char *level)
{
    g_hash_table_add(watcher->stale, g_strdup(level));
    slip_job_schedule(watcher->job);
}

static void doubt_all(SlipProofWatcher *watcher)
{
    GHashTableIter levels;
    void *level;
    g_hash_table_iter_init(&levels, watcher->proofs);
    while (g_hash_table_iter_next(&levels, &level, NULL))
        doubt(watcher, level);
}

static void on_document_changed(SlipProofWatcher *watcher)
{
    SlipDocument *document = slip_context_document(watcher->context);
    const char *level = slip_document_path(document);
    g_autoptr(SlipFiles) before = watcher->shared;
    watcher->shared = slip_document_files(document);
    GHashTableIter levels;
    g_hash_table_iter_init(&levels, watcher->proofs);
    for (void *other; g_hash_table_iter_next(&levels, &other, NULL);) {
        if (watcher->shared != before || g_str_equal(other, level) ||
            rests_on_chain(watcher, other))
            doubt(watcher, other);
    }
}

static void watch_folder_of(SlipProofWatcher *watcher, const char *level)
{
    g_autofree char *path = g_path_get_dirname(level);
    if (g_hash_table_contains(watcher->monitors, path))
        return;
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(doubt_all), watcher);
    g_hash_table_insert(watcher->monitors, g_steal_pointer(&path), monitor);
}

static void monitor_free(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

void slip_proof_watcher_watch(SlipProofWatcher *watcher, const GPtrArray *levels)
{
    g_autoptr(GHashTable) before = watcher->proofs;
    watcher->proofs = proofs_new();
    for (guint i = 0; i < levels->len; i++) {
        void *level, *proof = NULL;
        if (g_hash_table_contains(watcher->proofs, levels->pdata[i]))
            continue;
        if (!g_hash_table_steal_extended(before, levels->pdata[i], &level, &proof)) {
            level = g_strdup(levels->pdata[i]);
            watch_folder_of(watcher, level);
            doubt(watcher, level);
        }
        g_hash_table_insert(watcher->proofs, level, proof);
    }
}

const SlipProof *slip_proof_watcher_find(const SlipProofWatcher *watcher, const char *level)
{
    return g_hash_table_lookup(watcher->proofs, level);
}

SlipProofWatcher *slip_proof_watcher_new(SlipContext *context, void (*changed)(void *data),
                                         void *data)
{
    static const SlipJobSteps steps = {make_job, judge_all, finish, free_job};
    SlipProofWatcher *watcher = g_new(SlipProofWatcher, 1);
    *watcher = (SlipProofWatcher){
        .context = context,
        .changed = changed,
        .data = data,
        .job = slip_job_new(&steps, watcher),
        .proofs = proofs_new(),
        .stale = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free),
    };
    /* A switch can mean that a tab was closed, and its unsaved work discarded. */
    g_signal_connect_swapped(context, "switched", G_CALLBACK(doubt_all), watcher);
    g_signal_connect_swapped(context, "document-changed", G_CALLBACK(on_document_changed), watcher);
    return watcher;
}

void slip_proof_watcher_free(SlipProofWatcher *watcher)
{
    g_signal_handlers_disconnect_by_data(watcher->context, watcher);
    g_hash_table_unref(watcher->monitors);
    slip_job_free(watcher->job);
    g_clear_pointer(&watcher->shared, slip_files_unref);
    g_hash_table_unref(watcher->stale);
    g_hash_table_unref(watcher->proofs);
    g_free(watcher);
}

void slip_proof_mark_show(GtkWidget *image, const SlipProof *proof)
{
    static const struct {
        const char *icon, *css_class, *name;
    } marks[] = {
        [SLIP_PROOF_NONE] = {"slip-unproven-symbolic", "dim-label", N_("Not Proven")},
        [SLIP_PROOF_PROVEN] = {"slip-proven-symbolic", "success", N_("Proven")},
        [SLIP_PROOF_BROKEN] = {"dialog-warning-symbolic", "warning", N_("No Longer Proven")},
    };
    gtk_widget_set_visible(image, proof != NULL);
    if (!proof)
        return;

    g_autofree char *description = slip_proof_describe(proof);
    gtk_image_set_from_icon_name(GTK_IMAGE(image), marks[proof->state].icon);
    gtk_widget_set_css_classes(image, (const char *[]){marks[proof->state].css_class, NULL});
    gtk_widget_set_tooltip_text(image, description);
    slip_widget_set_label(image, _(marks[proof->state].name));
}
