#include "core/play/start_watch.h"

#include "core/analysis/analysis.h"
#include "core/base/job.h"

struct SlipStartWatch {
    SlipDocument *document;
    void (*changed)(void *data);
    void *data;
    SlipJob *job;
    SlipWatch *watch;
};

typedef struct {
    SlipAnalysis *analysis;
    bool is_playable;
    SlipWatch *watch;
} Task;

static void *make_task(void *owner)
{
    SlipStartWatch *start = owner;
    Task task = {.analysis = slip_analysis_ref(slip_document_analysis(start->document))};
    return g_memdup2(&task, sizeof task);
}

static void work(void *data, GCancellable *cancellable)
{
    Task *task = data;
    SlipLevel *level = slip_analysis_level(task->analysis, NULL);
    g_autoptr(SlipWatch) watch = level ? slip_watch_new(level) : NULL;
    task->is_playable = level != NULL;
    if (!watch || watch->items->len == 0)
        return;
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    slip_watch_read(watch, world);
    task->watch = g_steal_pointer(&watch);
}

static void finish(void *owner, void *data)
{
    SlipStartWatch *start = owner;
    Task *task = data;
    if (!task->is_playable || (!task->watch && !start->watch))
        return;
    slip_watch_free(start->watch);
    start->watch = g_steal_pointer(&task->watch);
    start->changed(start->data);
}

static void free_task(void *data)
{
    Task *task = data;
    slip_watch_free(task->watch);
    slip_analysis_unref(task->analysis);
    g_free(task);
}

static void on_document_changed(const SlipChange *change, void *data)
{
    if (change->kinds & SLIP_CHANGED_CONTENTS & ~(SLIP_CHANGED_TILES | SLIP_CHANGED_IMAGES))
        slip_job_schedule(((SlipStartWatch *)data)->job);
}

SlipStartWatch *slip_start_watch_new(SlipDocument *document, void (*changed)(void *data),
                                     void *data)
{
    static const SlipJobSteps steps = {make_task, work, finish, free_task};
    SlipStartWatch *start = g_new(SlipStartWatch, 1);
    *start = (SlipStartWatch){document, changed, data, slip_job_new(&steps, start), NULL};
    slip_document_listen(document, on_document_changed, start);
    slip_job_schedule(start->job);
    return start;
}

void slip_start_watch_free(SlipStartWatch *start)
{
    slip_job_free(start->job);
    slip_document_unlisten(start->document, on_document_changed, start);
    slip_watch_free(start->watch);
    g_free(start);
}

const SlipWatch *slip_start_watch_get(const SlipStartWatch *start)
{
    return start->watch;
}
