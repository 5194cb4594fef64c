#include "ui/pools/pool_survey.h"

#include "core/base/job.h"
#include "ui/canvas/tile_units.h"
#include "ui/play/mishaps.h"
#include "ui/widgets/widgets.h"

struct _SlipPoolSurvey {
    GObject parent_instance;
    SlipLiveLevel *live;
    SlipRouteFinder *finder;
    SlipCanvas *canvas;
    SlipJob *job;
    SlipPoolEvidence *evidence;
    SlipPoolTable *table;
    bool is_shown;
    bool has_new_evidence; /* that the table lacks */
};

G_DEFINE_FINAL_TYPE(SlipPoolSurvey, slip_pool_survey, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    SlipLevel *level;
    SlipPoolEvidence *evidence;
    SlipPoolTable *table;
} Job;

static void announce(SlipPoolSurvey *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    g_signal_emit(self, changed_signal, 0);
}

static void *make_job(void *owner)
{
    SlipPoolSurvey *self = owner;
    Job *job = g_new0(Job, 1);
    job->level = slip_level_ref(slip_live_level_get(self->live));
    job->evidence = slip_pool_evidence_copy(self->evidence);
    return job;
}

static void work(void *data, GCancellable *cancellable)
{
    Job *job = data;
    job->table = slip_pool_table_measure(job->level, g_steal_pointer(&job->evidence), cancellable);
}

static void finish(void *owner, void *data)
{
    SlipPoolSurvey *self = owner;
    Job *job = data;
    slip_pool_table_free(self->table);
    self->table = g_steal_pointer(&job->table);
    self->has_new_evidence = false;
    announce(self);
}

static void free_job(void *data)
{
    Job *job = data;
    slip_pool_table_free(job->table);
    slip_pool_evidence_free(job->evidence);
    slip_level_unref(job->level);
    g_free(job);
}

static const SlipJobSteps steps = {make_job, work, finish, free_job};

/* An edit that changes only how the level looks leaves its hash alone. */
static bool has_measured(SlipPoolSurvey *self, const SlipLevel *level)
{
    return self->table && !self->has_new_evidence &&
           self->table->level_hash == slip_level_hash(level);
}

static void update(SlipPoolSurvey *self)
{
    slip_job_cancel(self->job);
    const SlipLevel *level = slip_live_level_get(self->live);
    if (!self->is_shown)
        return;
    if (level && self->table)
        slip_pool_table_follow(self->table, level);
    if (level && !has_measured(self, level))
        slip_job_schedule(self->job);
    announce(self);
}

static void on_live_changed(guint changes, void *data)
{
    SlipPoolSurvey *self = data;
    const SlipReplay *run = changes & SLIP_LIVE_TRAIL ? slip_live_level_run(self->live) : NULL;
    bool is_new_run = run && slip_pool_evidence_add_run(self->evidence, run);
    self->has_new_evidence |= is_new_run;
    if (is_new_run || (changes & SLIP_LIVE_LEVEL))
        update(self);
    else if (changes & SLIP_LIVE_TRAIL)
        g_signal_emit(self, changed_signal, 0);
}

static void on_route_changed(guint changes, void *data)
{
    SlipPoolSurvey *self = data;
    const SlipSolution *solution = slip_route_finder_solution(self->finder);
    if (!(changes & SLIP_ROUTE_SOLUTION) || !solution)
        return;
    slip_pool_evidence_set_search(self->evidence, solution->level, solution->pools);
    self->has_new_evidence = true;
    update(self);
}

static SlipPoint in_map(SlipPoolSurvey *self, SlipPoint tiles)
{
    return slip_tiles_to_map(slip_level_design(slip_live_level_get(self->live))->map, tiles);
}

static void paint_overflows(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    SlipPoolSurvey *self = data;
    for (guint i = 0; self->table && i < self->table->lines->len; i++) {
        const SlipPoolLine *line = &g_array_index(self->table->lines, SlipPoolLine, i);
        const SlipPoolPeak *peak = slip_pool_line_overflow(line);
        if (!peak || !slip_box_contains(frame->visible, in_map(self, peak->first.place)))
            continue;

        SlipPoint at = slip_camera_to_widget(frame->camera, in_map(self, peak->first.place));
        SlipMishap mishap = {SLIP_MISHAP_OVERFLOW, peak->first.tick, peak->first.place, line->name};
        g_autofree char *text = slip_mishap_describe(&mishap);
        slip_paint_mishap(frame->cr, mishap.kind, at);
        if (kit->labels)
            slip_labels_paint(kit->labels, frame, text, slip_mishap_color(mishap.kind),
                              slip_box_grown((SlipBox){at.x, at.y, 0, 0}, SLIP_MISHAP_RADIUS),
                              SLIP_LABEL_ABOVE);
    }
}

static const SlipOverlayKind overflow_overlay = {.paint = paint_overflows};

void slip_pool_survey_set_shown(SlipPoolSurvey *self, bool shown)
{
    if (!self->live || self->is_shown == shown)
        return;
    self->is_shown = shown;
    if (shown) {
        slip_live_level_hold(self->live);
        slip_canvas_add_overlay(self->canvas, &overflow_overlay, self);
    } else {
        slip_live_level_release(self->live);
        slip_canvas_remove_overlay(self->canvas, self);
    }
    update(self);
}

const SlipPoolTable *slip_pool_survey_table(SlipPoolSurvey *self)
{
    return self->table;
}

const GError *slip_pool_survey_error(SlipPoolSurvey *self)
{
    return slip_live_level_error(self->live);
}

bool slip_pool_survey_has_latest_sizes(SlipPoolSurvey *self)
{
    return self->table && slip_live_level_is_current(self->live) && !slip_pool_survey_error(self);
}

bool slip_pool_survey_is_current(SlipPoolSurvey *self)
{
    return slip_pool_survey_has_latest_sizes(self) &&
           has_measured(self, slip_live_level_get(self->live));
}

void slip_pool_survey_visit(SlipPoolSurvey *self, const SlipOverflowSpot *spot)
{
    if (spot->run)
        slip_live_level_set_run(self->live, spot->run);
    SlipPreviewState preview = {.is_on = true,
                                .moment = spot->tick,
                                .follows_trail = spot->run != NULL,
                                .has_view = true,
                                .view = spot->view};
    slip_live_level_set_preview(self->live, preview);
    slip_canvas_center_on(self->canvas, in_map(self, spot->place));
}

static void slip_pool_survey_dispose(GObject *object)
{
    SlipPoolSurvey *self = SLIP_POOL_SURVEY(object);
    if (self->live) {
        slip_pool_survey_set_shown(self, false);
        slip_route_finder_unlisten(self->finder, on_route_changed, self);
        slip_live_level_unlisten(self->live, on_live_changed, self);
        self->live = NULL;
    }
    g_clear_pointer(&self->job, slip_job_free);
    g_clear_pointer(&self->table, slip_pool_table_free);
    g_clear_pointer(&self->evidence, slip_pool_evidence_free);
    G_OBJECT_CLASS(slip_pool_survey_parent_class)->dispose(object);
}

static void slip_pool_survey_class_init(SlipPoolSurveyClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_pool_survey_dispose;
    changed_signal = slip_signal_new(class, "changed", G_TYPE_NONE);
}

static void slip_pool_survey_init(SlipPoolSurvey *self)
{
    self->job = slip_job_new(&steps, self);
    self->evidence = slip_pool_evidence_new();
}

SlipPoolSurvey *slip_pool_survey_new(SlipLiveLevel *live, SlipRouteFinder *finder,
                                     SlipCanvas *canvas)
{
    SlipPoolSurvey *self = g_object_new(SLIP_TYPE_POOL_SURVEY, NULL);
    self->live = live;
    self->finder = finder;
    self->canvas = canvas;
    slip_live_level_listen(live, on_live_changed, self);
    slip_route_finder_listen(finder, on_route_changed, self);
    return self;
}
