#include "ui/panels/parts/errand.h"

#include <stdbool.h>

#define PAUSE_MILLISECONDS 400

struct SlipErrand {
    const SlipErrandSteps *steps;
    void *owner;
    guint timer;
    GCancellable *running; /* NULL between runs */
    bool wanted;           /* again, when the run under way ends */
};

/* It can outlive its errand. */
typedef struct {
    const SlipErrandSteps *steps;
    void *job;
} Run;

static void work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Run *run = data;
    run->steps->work(run->job, cancellable);
    g_task_return_boolean(task, true);
}

static void on_done(GObject *source, GAsyncResult *result, void *data)
{
    Run *run = g_task_get_task_data(G_TASK(result));
    bool cancelled = !g_task_propagate_boolean(G_TASK(result), NULL);
    if (!cancelled) {
        SlipErrand *errand = data;
        g_clear_object(&errand->running);
        run->steps->finish(errand->owner, run->job);
        if (errand->wanted)
            slip_errand_schedule(errand);
    }
    run->steps->free_job(run->job);
}

static gboolean start(void *data)
{
    SlipErrand *errand = data;
    errand->timer = 0;
    errand->wanted = false;
    errand->running = g_cancellable_new();

    Run run = {errand->steps, errand->steps->make_job(errand->owner)};
    g_autoptr(GTask) task = g_task_new(NULL, errand->running, on_done, errand);
    g_task_set_task_data(task, g_memdup2(&run, sizeof run), g_free);
    g_task_run_in_thread(task, work);
    return G_SOURCE_REMOVE;
}

void slip_errand_schedule(SlipErrand *errand)
{
    g_clear_handle_id(&errand->timer, g_source_remove);
    errand->wanted = true;
    if (!errand->running)
        errand->timer = g_timeout_add(PAUSE_MILLISECONDS, start, errand);
}

void slip_errand_cancel(SlipErrand *errand)
{
    g_clear_handle_id(&errand->timer, g_source_remove);
    g_cancellable_cancel(errand->running);
    g_clear_object(&errand->running);
}

SlipErrand *slip_errand_new(const SlipErrandSteps *steps, void *owner)
{
    SlipErrand *errand = g_new(SlipErrand, 1);
    *errand = (SlipErrand){.steps = steps, .owner = owner};
    return errand;
}

void slip_errand_free(SlipErrand *errand)
{
    slip_errand_cancel(errand);
    g_free(errand);
}
