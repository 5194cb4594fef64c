#include "ui/route/route_bar.h"

#include "core/play/journey.h"
#include "publish/proof.h"
#include "sim/replay.h"
#include "ui/canvas/tile_units.h"
#include "ui/route/route_overlay.h"
#include "ui/widgets/template.h"

struct _SlipRouteBar {
    AdwBin parent_instance;
    SlipPlaySession *session;
    SlipDocument *document;
    SlipCanvas *canvas;
    SlipRouteFinder *finder; /* NULL once disposed */
    bool is_outdated;        /* the level has changed since the search began */
    bool is_kept;

    GtkLabel *text, *legend;
    GtkWidget *spinner, *stop, *results, *watch, *keep;
};

G_DEFINE_FINAL_TYPE(SlipRouteBar, slip_route_bar, ADW_TYPE_BIN)

static char *describe_progress(const SlipSolveProgress *progress)
{
    if (progress->won)
        return g_strdup(_("Found a route. Exploring the rest of the level…"));
    return g_strdup_printf(_("Searching for a route… The best run has come %d%% of the way."),
                           (int)(100 * progress->share));
}

static char *describe_solution(const SlipRouteBar *self, const SlipSolution *solution)
{
    g_autofree char *found = slip_solution_describe(solution);
    return g_strjoin(" ", found, self->is_outdated ? _("The level has changed since.") : NULL,
                     NULL);
}

/* Lines break between the entries, and never within one. */
static void add_to_legend(GString *legend, const char *glyph, SlipColor color, const char *meaning)
{
    g_autofree char *entry = g_markup_printf_escaped(
        "<span allow_breaks='false'><span color='#%02x%02x%02x'>%s</span> %s</span>   ", color.red,
        color.green, color.blue, glyph, meaning);
    g_string_append(legend, entry);
}

static void show_legend(SlipRouteBar *self, const SlipSolution *solution)
{
    g_autoptr(GString) legend = g_string_new(NULL);
    guint count = solution->missed->len;
    g_autofree char *missed =
        g_strdup_printf(ngettext("%u pickup or checkpoint never reached",
                                 "%u pickups or checkpoints never reached", count),
                        count);
    if (solution->ending != SLIP_SOLVE_NOTHING_TO_WIN) {
        add_to_legend(legend, "■", slip_reached_color, _("Reached"));
        add_to_legend(legend, "■", slip_death_color, _("Deaths"));
        if (count > 0)
            add_to_legend(legend, "●", slip_missed_color, missed);
    }
    gtk_label_set_markup(self->legend, legend->str);
}

static void refresh(SlipRouteBar *self)
{
    SlipSolveProgress progress;
    bool is_searching = slip_route_finder_progress(self->finder, &progress);
    const SlipSolution *solution = slip_route_finder_solution(self->finder);
    gtk_widget_set_visible(GTK_WIDGET(self), is_searching || solution);
    g_object_set(self->spinner, "spinning", is_searching, "visible", is_searching, NULL);
    gtk_widget_set_visible(self->stop, is_searching);
    gtk_widget_set_visible(self->results, !is_searching);
    if (!is_searching && !solution)
        return;

    g_autofree char *text =
        is_searching ? describe_progress(&progress) : describe_solution(self, solution);
    gtk_label_set_text(self->text, text);
    if (is_searching)
        return;
    show_legend(self, solution);
    gtk_widget_set_visible(self->watch, slip_replay_length(solution->replay) > 0);
    gtk_widget_set_visible(self->keep, solution->won && !self->is_kept);
}

/* Unless the level changed meanwhile: then the designer is at work somewhere else. */
static void look_at_trouble(SlipRouteBar *self, const SlipSolution *solution)
{
    SlipPoint place = slip_tiles_to_map(slip_document_map(self->document), solution->farthest);
    if (!solution->won && !self->is_outdated &&
        !slip_box_contains(slip_camera_visible(slip_canvas_camera(self->canvas)), place))
        slip_canvas_center_on(self->canvas, place);
}

static void on_finder_changed(guint changes, void *data)
{
    SlipRouteBar *self = data;
    const SlipSolution *solution = slip_route_finder_solution(self->finder);
    if (changes & SLIP_ROUTE_SOLUTION) {
        if (solution && slip_replay_length(solution->replay) > 0) {
            slip_live_level_set_run(slip_play_session_live_level(self->session), solution->replay);
            look_at_trouble(self, solution);
        }
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    }
    refresh(self);
}

static void on_document_changed(const SlipChange *change, void *data)
{
    SlipRouteBar *self = data;
    if (!self->is_outdated && change->kinds & ~(SLIP_CHANGED_STATUS | SLIP_CHANGED_IMAGES)) {
        self->is_outdated = true;
        refresh(self);
    }
}

void slip_route_bar_search(SlipRouteBar *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipLevel) level =
        slip_live_level_load(slip_play_session_live_level(self->session), &error);
    if (!level) {
        slip_context_report(slip_play_session_context(self->session),
                            _("This Level Cannot Be Played Yet"), error);
        return;
    }
    self->is_outdated = false;
    self->is_kept = false;
    slip_route_finder_start(self->finder, level, slip_document_chain(self->document));
}

static void stop(SlipRouteBar *self)
{
    slip_route_finder_stop(self->finder);
}

/* The trail goes too, unless a later run has taken its place. */
static void dismiss(SlipRouteBar *self)
{
    SlipLiveLevel *live = slip_play_session_live_level(self->session);
    const SlipReplay *trail = slip_live_level_run(live);
    if (trail && trail->found_by_search)
        slip_live_level_set_run(live, NULL);
    slip_route_finder_clear(self->finder);
}

static void watch(SlipRouteBar *self)
{
    slip_play_session_watch(self->session, slip_route_finder_solution(self->finder)->replay);
}

static void keep(SlipRouteBar *self)
{
    self->is_kept = slip_play_session_keep_proof(self->session,
                                                 slip_route_finder_solution(self->finder)->replay);
    refresh(self);
}

SlipRouteFinder *slip_route_bar_finder(SlipRouteBar *self)
{
    return self->finder;
}

static void slip_route_bar_dispose(GObject *object)
{
    SlipRouteBar *self = SLIP_ROUTE_BAR(object);
    if (self->finder) {
        slip_document_unlisten(self->document, on_document_changed, self);
        slip_canvas_remove_overlay(self->canvas, self->finder);
        g_clear_pointer(&self->finder, slip_route_finder_free);
    }
    G_OBJECT_CLASS(slip_route_bar_parent_class)->dispose(object);
}

static void slip_route_bar_class_init(SlipRouteBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_route_bar_dispose;
    slip_template_set(class, "route/route_bar.ui");
    SLIP_BIND_CHILDREN(class, SlipRouteBar, spinner, text, legend, stop, results, watch, keep);
    SLIP_BIND_CALLBACKS(class, slip_route_bar_search, stop, dismiss, watch, keep);
}

static void slip_route_bar_init(SlipRouteBar *self)
{
    slip_template_init(self);
}

SlipRouteBar *slip_route_bar_new(SlipPlaySession *session, SlipDocument *document,
                                 SlipCanvas *canvas)
{
    SlipRouteBar *self = g_object_new(SLIP_TYPE_ROUTE_BAR, NULL);
    self->session = session;
    self->document = document;
    self->canvas = canvas;
    self->finder = slip_route_finder_new();
    slip_route_finder_listen(self->finder, on_finder_changed, self);
    slip_document_listen(document, on_document_changed, self);
    slip_canvas_add_overlay(canvas, &slip_route_overlay, self->finder);
    return self;
}
