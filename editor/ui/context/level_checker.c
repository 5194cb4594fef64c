#include "ui/context/level_checker.h"

#include "core/base/job.h"
#include "publish/audit.h"
#include "tiled/tiled.h"
#include "ui/widgets/problem_row.h"

struct SlipLevelChecker {
    SlipContext *context;
    void (*changed)(void *data);
    void *data;
    SlipJob *job;
    SlipFindings findings;
    guint edits, checked_edits;
};

typedef struct {
    SlipFiles *files;
    char *path;
    guint edits;
    SlipFindings findings;
} Job;

static void findings_clear(SlipFindings *findings)
{
    g_clear_pointer(&findings->problems, g_ptr_array_unref);
    g_clear_pointer(&findings->spots, g_array_unref);
}

static bool has_line(const SlipProperties *properties, int line)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        if (((const SlipProperty *)properties->pdata[i])->line == line)
            return true;
    }
    return false;
}

/* The designer never sees the text of the level, so a line must become the thing written there. */
static SlipProblemSpot locate(const SlipMap *map, SlipProblem *problem)
{
    int line = problem->line;
    if (line == map->line)
        return (SlipProblemSpot){0};

    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) {
        if (layer->line == line || layer->image.line == line || has_line(layer->properties, line))
            return (SlipProblemSpot){.layer_id = layer->id};
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (object->line == line || has_line(object->properties, line))
                problem->object_id = object->id;
        }
    }
    return (SlipProblemSpot){.in_map_properties = has_line(map->properties, line)};
}

static void locate_all(Job *job)
{
    const SlipProblems *problems = job->findings.problems;
    g_autoptr(SlipProblems) known = slip_problems_new();
    g_autoptr(SlipMap) map = NULL;
    g_array_set_size(job->findings.spots, problems->len);

    for (guint i = 0; i < MIN(problems->len, SLIP_MOST_PROBLEM_ROWS); i++) {
        SlipProblem *problem = problems->pdata[i];
        if (problem->object_id || problem->line == 0 || g_strcmp0(problem->file, job->path) != 0)
            continue;
        if (!map)
            map = slip_map_load(job->files, job->path, known, NULL);
        if (!map)
            return;
        g_array_index(job->findings.spots, SlipProblemSpot, i) = locate(map, problem);
    }
}

static void *make_job(void *owner)
{
    SlipLevelChecker *checker = owner;
    Job job = {
        .files = slip_context_freeze(checker->context),
        .path = g_strdup(slip_document_path(slip_context_document(checker->context))),
        .edits = checker->edits,
        .findings = {slip_problems_new(), g_array_new(false, true, sizeof(SlipProblemSpot))},
    };
    return g_memdup2(&job, sizeof job);
}

static void check(void *data, GCancellable *cancellable)
{
    Job *job = data;
    SlipProblems *problems = job->findings.problems;
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipProject) project = slip_project_load_for_level(job->files, job->path, &error);
    SlipLevel *level =
        project ? slip_audit_level(job->files, project, job->path, SLIP_AUDIT_DESIGN, problems)
                : NULL;
    g_clear_pointer(&level, slip_level_unref);
    if (!project)
        slip_problems_add_error(problems, error);
    slip_problems_put_errors_first(problems);
    locate_all(job);
}

static void finish(void *owner, void *data)
{
    SlipLevelChecker *checker = owner;
    Job *job = data;
    findings_clear(&checker->findings);
    checker->findings = job->findings;
    checker->checked_edits = job->edits;
    job->findings = (SlipFindings){0};
    checker->changed(checker->data);
}

static void free_job(void *data)
{
    Job *job = data;
    findings_clear(&job->findings);
    slip_files_unref(job->files);
    g_free(job->path);
    g_free(job);
}

static void on_edited(SlipLevelChecker *checker)
{
    checker->edits++;
    slip_job_schedule(checker->job);
}

static void on_switched(SlipLevelChecker *checker)
{
    slip_job_cancel(checker->job);
    findings_clear(&checker->findings);
    if (slip_context_document(checker->context))
        on_edited(checker);
    checker->changed(checker->data);
}

SlipLevelChecker *slip_level_checker_new(SlipContext *context, void (*changed)(void *data),
                                         void *data)
{
    static const SlipJobSteps steps = {make_job, check, finish, free_job};
    SlipLevelChecker *checker = g_new(SlipLevelChecker, 1);
    *checker = (SlipLevelChecker){context, changed, data, .job = slip_job_new(&steps, checker)};
    g_signal_connect_swapped(context, "switched", G_CALLBACK(on_switched), checker);
    g_signal_connect_swapped(context, "document-changed", G_CALLBACK(on_edited), checker);
    if (slip_context_document(context))
        on_edited(checker);
    return checker;
}

void slip_level_checker_free(SlipLevelChecker *checker)
{
    g_signal_handlers_disconnect_by_data(checker->context, checker);
    slip_job_free(checker->job);
    findings_clear(&checker->findings);
    g_free(checker);
}

const SlipFindings *slip_level_checker_findings(const SlipLevelChecker *checker)
{
    return checker->findings.problems ? &checker->findings : NULL;
}

bool slip_level_checker_is_current(const SlipLevelChecker *checker)
{
    return checker->findings.problems && checker->edits == checker->checked_edits;
}
