#include "ui/boats/pace_private.h"

#include "ui/widgets/widgets.h"

#include <math.h>

/* Widget pixels. */
#define MIN_WIDTH 240
#define REACH 10.0

G_DEFINE_FINAL_TYPE(SlipPaceChart, slip_pace_chart, GTK_TYPE_DRAWING_AREA)

/* Of SlipSighting, borrowed. */
static GPtrArray *list_meetings(SlipPaceChart *self)
{
    GPtrArray *meetings = g_ptr_array_new();
    for (int player = 0; player < SLIP_PACE_COUNT && self->runs[player]; player++) {
        const GArray *sightings = self->runs[player]->sightings;
        for (guint i = 0; i < sightings->len; i++) {
            if (g_array_index(sightings, SlipSighting, i).is_met)
                g_ptr_array_add(meetings, &g_array_index(sightings, SlipSighting, i));
        }
    }
    return meetings;
}

static const SlipSighting *meeting_at(SlipPaceChart *self, double x, double y)
{
    g_autoptr(GPtrArray) meetings = list_meetings(self);
    const SlipSighting *found = NULL;
    double nearest = REACH;
    for (guint i = 0; i < meetings->len; i++) {
        const SlipSighting *boat = meetings->pdata[i];
        SlipPoint at = slip_pace_chart_to_widget(self, boat->met);
        if (hypot(at.x - x, at.y - y) <= nearest) {
            nearest = hypot(at.x - x, at.y - y);
            found = boat;
        }
    }
    return found;
}

static void set_hovered(SlipPaceChart *self, const SlipSighting *boat)
{
    if (boat == self->hovered)
        return;
    self->hovered = boat;
    g_free(self->account);
    self->account =
        boat ? g_strdup_printf(_("Boat %ld carries “%s”, because it appears at x = %.1f.\n"
                                 "It is met after %.1f seconds, at x = %.1f."),
                               (long)boat->number + 1, boat->layout, boat->made.x,
                               boat->met.seconds, boat->met.x)
             : NULL;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   boat ? self->account : "", -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(SlipPaceChart *self, double x, double y)
{
    /* GTK repeats the last motion after a redraw, which would take back a step by the keys. */
    if (x != self->pointer.x || y != self->pointer.y)
        set_hovered(self, meeting_at(self, x, y));
    self->pointer = (SlipPoint){x, y};
}

static void on_leave(SlipPaceChart *self)
{
    set_hovered(self, NULL);
}

/* Left and Right go through the meetings, one player's after another's. */
static gboolean on_key(SlipPaceChart *self, guint key)
{
    g_autoptr(GPtrArray) meetings = list_meetings(self);
    if ((key != GDK_KEY_Left && key != GDK_KEY_Right) || meetings->len == 0)
        return GDK_EVENT_PROPAGATE;

    guint index = 0;
    if (g_ptr_array_find(meetings, self->hovered, &index))
        index += key == GDK_KEY_Right ? 1 : meetings->len - 1;
    set_hovered(self, meetings->pdata[index % meetings->len]);
    return GDK_EVENT_STOP;
}

void slip_pace_chart_set_runs(SlipPaceChart *self, SlipPaceRun *runs[SLIP_PACE_COUNT])
{
    set_hovered(self, NULL);
    self->duration = 1;
    for (int player = 0; player < SLIP_PACE_COUNT; player++) {
        slip_pace_run_free(self->runs[player]);
        self->runs[player] = runs ? g_steal_pointer(&runs[player]) : NULL;
        if (runs)
            self->duration = fmax(self->duration, slip_pace_run_finish(self->runs[player]).seconds);
    }
    if (runs) {
        SlipRect level = slip_map_bounds(slip_context_map(self->context));
        self->left = level.x;
        self->right = level.x + MAX(level.width, 1);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const SlipPaceRun *slip_pace_chart_run(SlipPaceChart *self, int player)
{
    return self->runs[player];
}

static void slip_pace_chart_finalize(GObject *object)
{
    for (int player = 0; player < SLIP_PACE_COUNT; player++)
        slip_pace_run_free(SLIP_PACE_CHART(object)->runs[player]);
    g_free(SLIP_PACE_CHART(object)->account);
    G_OBJECT_CLASS(slip_pace_chart_parent_class)->finalize(object);
}

static void slip_pace_chart_class_init(SlipPaceChartClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_pace_chart_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void slip_pace_chart_init(SlipPaceChart *self)
{
    g_object_set(self, "content-width", MIN_WIDTH, "hexpand", true, "focusable", true, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Pace Chart"), -1);
    gtk_widget_add_css_class(GTK_WIDGET(self), "pace-chart");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), slip_pace_chart_draw, NULL, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);

    void *motion = slip_add_controller(self, gtk_event_controller_motion_new(), "motion",
                                       G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    slip_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
                        self);
}

SlipPaceChart *slip_pace_chart_new(SlipContext *context, const char *const names[SLIP_PACE_COUNT])
{
    SlipPaceChart *self = g_object_new(SLIP_TYPE_PACE_CHART, NULL);
    self->context = context;
    self->names = names;
    return self;
}
