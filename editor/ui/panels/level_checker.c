#include "ui/panels/level_checker.h"

#include "check/check.h"
#include "sim/sim.h"

#define PAUSE_MILLISECONDS 400

struct SlipLevelChecker {
    SlipContext *context;
    SlipProblemsListener listener;
    void *data;
    guint timer;
    GCancellable *running; /* NULL when no check is */
    bool outdated;         /* the level has changed since that check began */
};

typedef struct {
    SlipFiles *files;
    char *path;
} Job;

static void job_free(void *data)
{
    Job *job = data;
    slip_files_unref(job->files);
    g_free(job->path);
    g_free(job);
}

static void check(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipProject) project = slip_project_load_for_level(job->files, job->path, &error);
    g_autoptr(SlipDesign) design =
        project ? slip_design_load(job->files, project, job->path, slip_behaviour_schemas(), &error)
                : NULL;

    SlipProblems *problems = design ? slip_check_design(design) : slip_problems_new();
    if (!design)
        slip_problems_add_error(problems, error);
    g_task_return_pointer(task, problems, (GDestroyNotify)g_ptr_array_unref);
}

static void schedule(SlipLevelChecker *checker);

static void on_checked(GObject *source, GAsyncResult *result, void *data)
{
    /* A cancelled check gives nothing, and its checker may be gone. */
    g_autoptr(SlipProblems) problems = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!problems)
        return;

    SlipLevelChecker *checker = data;
    g_clear_object(&checker->running);
    checker->listener(problems, checker->data);
    if (checker->outdated)
        schedule(checker);
}

static gboolean start(void *data)
{
    SlipLevelChecker *checker = data;
    checker->timer = 0;
    checker->outdated = false;
    checker->running = g_cancellable_new();

    Job *job = g_new(Job, 1);
    job->files = slip_context_snapshot(checker->context);
    job->path = g_strdup(slip_document_path(slip_context_document(checker->context)));
    g_autoptr(GTask) task = g_task_new(NULL, checker->running, on_checked, checker);
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, check);
    return G_SOURCE_REMOVE;
}

static void schedule(SlipLevelChecker *checker)
{
    g_clear_handle_id(&checker->timer, g_source_remove);
    checker->outdated = true;
    if (!checker->running)
        checker->timer =
            g_timeout_add_full(G_PRIORITY_LOW, PAUSE_MILLISECONDS, start, checker, NULL);
}

static void stop(SlipLevelChecker *checker)
{
    g_clear_handle_id(&checker->timer, g_source_remove);
    g_cancellable_cancel(checker->running);
    g_clear_object(&checker->running);
}

static void on_switched(SlipLevelChecker *checker)
{
    stop(checker);
    checker->listener(NULL, checker->data);
    if (slip_context_document(checker->context))
        schedule(checker);
}

SlipLevelChecker *slip_level_checker_new(SlipContext *context, SlipProblemsListener listener,
                                         void *data)
{
    SlipLevelChecker *checker = g_new(SlipLevelChecker, 1);
    *checker = (SlipLevelChecker){.context = context, .listener = listener, .data = data};
    g_signal_connect_swapped(context, "switched", G_CALLBACK(on_switched), checker);
    g_signal_connect_swapped(context, "document-changed", G_CALLBACK(schedule), checker);
    on_switched(checker);
    return checker;
}

void slip_level_checker_free(SlipLevelChecker *checker)
{
    stop(checker);
    g_signal_handlers_disconnect_by_data(checker->context, checker);
    g_free(checker);
}
