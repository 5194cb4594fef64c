#include "ui/boats/pace_panel.h"

#include "base/text.h"
#include "core/analysis/analysis.h"
#include "core/base/job.h"
#include "core/boats/boats.h"
#include "ui/boats/pace_chart.h"
#include "ui/context/panel.h"
#include "ui/widgets/fields/field_row.h"

/* Tiles a second. */
#define SLOWEST 0.25
#define FASTEST 100.0
#define USUAL_TOP_SPEED 8.0 /* of a player whose behaviour has none */

static const double shares_of_top_speed[SLIP_PACE_COUNT] = {0.375, 0.625, 1};

G_DECLARE_FINAL_TYPE(SlipPacePanel, slip_pace_panel, SLIP, PACE_PANEL, SlipPanel)

struct _SlipPacePanel {
    SlipPanel parent_instance;
    SlipJob *job;
    SlipForm *form;
    SlipPaceChart *chart;
    char *failure; /* why the level could not be run, or NULL */
    struct {
        double own_speed; /* 0 until the designer gives one */
        SlipFieldRow *row;
        GtkWidget *summary;
    } players[SLIP_PACE_COUNT];
};

G_DEFINE_FINAL_TYPE(SlipPacePanel, slip_pace_panel, SLIP_TYPE_PANEL)

typedef struct {
    SlipAnalysis *analysis;
    double speeds[SLIP_PACE_COUNT];
    SlipPaceRun *runs[SLIP_PACE_COUNT];
    GError *error;
} Job;

static double speed_of(SlipPacePanel *self, int player)
{
    if (self->players[player].own_speed > 0)
        return self->players[player].own_speed;

    const SlipEntityType *type =
        slip_entity_types_find(slip_context_types(slip_panel_context(self)), "player");
    const SlipField *field =
        type && type->behaviour ? slip_schema_find(type->behaviour, "speed") : NULL;
    double top = field && field->kind == SLIP_FIELD_NUMBER
                     ? G_STRUCT_MEMBER(double, type->behaviour_fields, field->offset)
                     : USUAL_TOP_SPEED;
    return CLAMP(top * shares_of_top_speed[player], SLOWEST, FASTEST);
}

static void *make_job(void *owner)
{
    Job *job = g_new0(Job, 1);
    job->analysis = slip_analysis_ref(slip_document_analysis(slip_panel_document(owner)));
    for (int player = 0; player < SLIP_PACE_COUNT; player++)
        job->speeds[player] = speed_of(owner, player);
    return job;
}

static void work(void *data, GCancellable *cancellable)
{
    Job *job = data;
    SlipLevel *level = slip_analysis_level(job->analysis, &job->error);
    for (int player = 0; level && player < SLIP_PACE_COUNT; player++)
        job->runs[player] = slip_pace_run_new(level, job->speeds[player], cancellable);
}

static void finish(void *owner, void *data)
{
    SlipPacePanel *self = owner;
    Job *job = data;
    g_free(self->failure);
    self->failure = job->error ? g_strdup(slip_error_reason(job->error)) : NULL;
    slip_pace_chart_set_runs(self->chart, job->error ? NULL : job->runs);
    slip_panel_queue_refresh(self);
}

static void free_job(void *data)
{
    Job *job = data;
    for (int player = 0; player < SLIP_PACE_COUNT; player++)
        slip_pace_run_free(job->runs[player]);
    g_clear_error(&job->error);
    slip_analysis_unref(job->analysis);
    g_free(job);
}

static guint count_met(const GArray *sightings, guint before, const char *layout)
{
    guint count = 0;
    for (guint i = 0; i < before; i++) {
        const SlipSighting *boat = &g_array_index(sightings, SlipSighting, i);
        count += boat->is_met && g_str_equal(boat->layout, layout);
    }
    return count;
}

/* Markup: how many boats of each layout are met, in the order that they come. */
static char *summarise(const SlipPaceRun *run, const SlipBoats *boats)
{
    GString *markup = g_string_new(NULL);
    for (guint i = 0; i < run->sightings->len; i++) {
        const SlipSighting *boat = &g_array_index(run->sightings, SlipSighting, i);
        if (!boat->is_met || count_met(run->sightings, i, boat->layout) > 0)
            continue;
        SlipColor color = slip_layout_color(boats, boat->layout);
        g_autofree char *part = g_markup_printf_escaped(
            "<span color='#%02x%02x%02x'>●</span>\u00a0%s\u00a0×%u  ", color.red, color.green,
            color.blue, boat->layout, count_met(run->sightings, run->sightings->len, boat->layout));
        g_string_append(markup, part);
    }
    if (markup->len == 0) {
        g_autofree char *none = g_markup_escape_text(_("Meets no boat."), -1);
        g_string_append(markup, none);
    }
    return g_string_free(markup, false);
}

static void show_players(SlipPacePanel *self, const SlipBoats *boats)
{
    for (int player = 0; player < SLIP_PACE_COUNT; player++) {
        char speed[SLIP_NUMBER_TEXT_SIZE];
        slip_field_row_show(
            self->players[player].row,
            (SlipFieldValue){.text = slip_format_number(speed, speed_of(self, player)),
                             .can_reset = self->players[player].own_speed > 0});
        const SlipPaceRun *run = slip_pace_chart_run(self->chart, player);
        g_autofree char *summary = run ? summarise(run, boats) : g_strdup("");
        gtk_label_set_markup(GTK_LABEL(self->players[player].summary), summary);
    }
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipPacePanel *self = SLIP_PACE_PANEL(panel);
    const SlipBoats *boats = slip_document_boats(slip_panel_document(self));
    if (!boats || boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER]->len == 0) {
        slip_panel_set_empty(self, true);
        return;
    }
    if (news.document)
        slip_job_schedule(self->job);
    if (self->failure)
        slip_panel_show_empty(self, _("This Level Cannot Be Played Yet"), self->failure);
    show_players(self, boats);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
}

/* Also while the page is hidden, so that no run of one level is shown on another. */
static void on_switched(SlipPacePanel *self)
{
    slip_job_cancel(self->job);
    slip_pace_chart_set_runs(self->chart, NULL);
    g_clear_pointer(&self->failure, g_free);
}

static bool apply_speed(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipPacePanel *self = data;
    for (int player = 0; player < SLIP_PACE_COUNT; player++) {
        if (self->players[player].row == row)
            self->players[player].own_speed = text ? g_ascii_strtod(text, NULL) : 0;
    }
    slip_job_schedule(self->job);
    slip_panel_queue_refresh(self);
    return true;
}

static void fill_form(SlipPacePanel *self)
{
    static const SlipFieldOwner owner = {.apply = apply_speed};
    for (int player = 0; player < SLIP_PACE_COUNT; player++) {
        SlipField field = {
            .key = "speed",
            .kind = SLIP_FIELD_NUMBER,
            .min = SLOWEST,
            .max = FASTEST,
            .unit = SLIP_UNIT_TILES_PER_SECOND,
            .label = slip_pace_players[player],
            .help = N_("How fast this player crosses the level, on average"),
        };
        GtkWidget *summary = slip_wrapping_label_new("");
        gtk_widget_add_css_class(summary, "caption");
        gtk_widget_set_margin_bottom(summary, 6);
        self->players[player].summary = summary;
        self->players[player].row =
            slip_field_row_new(&field, SLIP_FIELD_STYLE_PLAIN, &owner, self);
        gtk_box_append(slip_form_column(self->form), GTK_WIDGET(self->players[player].row));
        gtk_box_append(slip_form_column(self->form), summary);
    }
}

static void slip_pace_panel_dispose(GObject *object)
{
    SlipPacePanel *self = SLIP_PACE_PANEL(object);
    g_clear_pointer(&self->job, slip_job_free);
    g_clear_pointer(&self->failure, g_free);
    G_OBJECT_CLASS(slip_pace_panel_parent_class)->dispose(object);
}

static void slip_pace_panel_class_init(SlipPacePanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_pace_panel_dispose;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_OBJECTS | SLIP_CHANGED_LAYERS |
                                                  SLIP_CHANGED_TILESETS | SLIP_CHANGED_MAP |
                                                  SLIP_CHANGED_FILES;
    g_type_ensure(SLIP_TYPE_PACE_CHART);
    slip_template_set(class, "boats/pace_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipPacePanel, chart, form);
}

static void slip_pace_panel_init(SlipPacePanel *self)
{
    static const SlipJobSteps steps = {make_job, work, finish, free_job};
    self->job = slip_job_new(&steps, self);
    slip_template_init(self);
    fill_form(self);
}

GtkWidget *slip_pace_panel_new(SlipContext *context)
{
    SlipPacePanel *self = slip_panel_new(slip_pace_panel_get_type(), context);
    g_signal_connect_swapped(context, "switched", G_CALLBACK(on_switched), self);
    return GTK_WIDGET(self);
}
