#include "ui/boats/pace_chart.h"

#include "core/boats/boats.h"
#include "ui/canvas/marks.h"
#include "ui/context/panel.h"
#include "ui/widgets/drawing_area.h"

#include <math.h>

/* Widget pixels. */
#define LEFT_MARGIN 38.0
#define RIGHT_MARGIN 62.0
#define TOP_MARGIN 14.0
#define BAND_HEIGHT 16.0
#define AXIS_HEIGHT 20.0
#define DOT_RADIUS 7.0
#define SMALL_DOT_RADIUS 3.5
#define LINE_HEIGHT 18.0
#define RULE_GAP_X 64.0
#define RULE_GAP_Y 30.0
#define REACH 10.0

static const SlipColor tag_color = SLIP_RGB(0x5e5c64);

const char *const slip_pace_players[SLIP_PACE_COUNT] = {N_("Slow"), N_("Middling"), N_("Fast")};

struct _SlipPaceChart {
    GtkDrawingArea parent_instance;
    SlipPaceRun *runs[SLIP_PACE_COUNT];
    GPtrArray *meetings;          /* SlipSighting, of the runs: one player's after another's */
    double left, right, duration; /* of the plot: tiles, and seconds */
    const SlipSighting *hovered;  /* by the pointer or the keys, or NULL */
    SlipPoint pointer;
};

G_DEFINE_FINAL_TYPE(SlipPaceChart, slip_pace_chart, GTK_TYPE_DRAWING_AREA)

/* One drawing of the chart. */
typedef struct {
    SlipPaceChart *chart;
    cairo_t *cr;
    const SlipBoats *boats;
    SlipBox plot;
    SlipColor ink;
} Sheet;

static SlipDocument *document_of(SlipPaceChart *self)
{
    return slip_panel_document(gtk_widget_get_ancestor(GTK_WIDGET(self), SLIP_TYPE_PANEL));
}

char *slip_pace_chart_account(SlipPaceChart *self)
{
    const SlipSighting *boat = self->hovered;
    if (!boat)
        return g_strdup("");
    return g_strdup_printf(_("Boat %ld carries “%s”, because it appears at x = %.1f.\n"
                             "It is met after %.1f seconds, at x = %.1f."),
                           (long)boat->number + 1, boat->layout, boat->made.x, boat->met.seconds,
                           boat->met.x);
}

static SlipBox plot_of(SlipPaceChart *self)
{
    return (SlipBox){LEFT_MARGIN, TOP_MARGIN,
                     gtk_widget_get_width(GTK_WIDGET(self)) - LEFT_MARGIN - RIGHT_MARGIN,
                     gtk_widget_get_height(GTK_WIDGET(self)) - TOP_MARGIN - BAND_HEIGHT -
                         AXIS_HEIGHT};
}

SlipPoint slip_pace_chart_to_widget(SlipPaceChart *self, SlipPaceSpot spot)
{
    SlipBox plot = plot_of(self);
    return (SlipPoint){plot.x + (spot.x - self->left) / (self->right - self->left) * plot.width,
                       plot.y + (1 - spot.seconds / self->duration) * plot.height};
}

static SlipPoint place(const Sheet *sheet, double x, double seconds)
{
    return slip_pace_chart_to_widget(sheet->chart, (SlipPaceSpot){x, seconds});
}

static void trace_to(const Sheet *sheet, SlipPaceSpot spot)
{
    SlipPoint at = slip_pace_chart_to_widget(sheet->chart, spot);
    cairo_line_to(sheet->cr, at.x, at.y);
}

static void caption(const Sheet *sheet, SlipCaption text)
{
    slip_paint_caption(GTK_WIDGET(sheet->chart), sheet->cr, text);
}

static void stroke(const Sheet *sheet, SlipColor color, double alpha, double width)
{
    slip_set_color(sheet->cr, color, alpha);
    cairo_set_line_width(sheet->cr, width);
    cairo_stroke(sheet->cr);
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(fmax(least, 1))));
    if (least <= power)
        return power;
    return least <= 2 * power ? 2 * power : (least <= 5 * power ? 5 : 10) * power;
}

static void paint_rules(const Sheet *sheet)
{
    const SlipPaceChart *chart = sheet->chart;
    SlipBox plot = sheet->plot;
    double step = round_step(chart->duration * RULE_GAP_Y / plot.height);
    for (int i = 0; i * step <= chart->duration; i++) {
        double y = round(place(sheet, 0, i * step).y);
        g_autofree char *text =
            g_strdup_printf("%g %s", i * step, slip_unit_label(SLIP_UNIT_SECONDS));
        slip_set_color(sheet->cr, sheet->ink, 0.08);
        slip_fill_box(sheet->cr, (SlipBox){plot.x, y, plot.width, 1});
        slip_set_color(sheet->cr, sheet->ink, 0.6);
        caption(sheet, (SlipCaption){.text = text, .at = {plot.x - 6, y}, .anchor = {1, 0.5}});
    }

    step = round_step((chart->right - chart->left) * RULE_GAP_X / plot.width);
    int first = (int)ceil(chart->left / step);
    for (int i = first; i * step <= chart->right; i++) {
        const char *unit = i == first ? slip_unit_label(SLIP_UNIT_TILES) : "";
        g_autofree char *text = g_strstrip(g_strdup_printf("%g %s", i * step, unit));
        SlipPoint at = {place(sheet, i * step, 0).x, plot.y + plot.height + BAND_HEIGHT + 3};
        caption(sheet, (SlipCaption){.text = text, .at = at, .anchor = {0.5, 0}});
    }
}

static void paint_bands(const Sheet *sheet)
{
    const GPtrArray *ranges = sheet->boats->design->by_class[SLIP_CLASS_BOAT_LAYOUT_RANGE];
    SlipBox plot = sheet->plot;
    for (guint i = 0; i < ranges->len; i++) {
        const SlipPlaced *range = ranges->pdata[i];
        double left = round(fmax(place(sheet, range->box.x, 0).x, plot.x));
        double right =
            round(fmin(place(sheet, range->box.x + range->box.width, 0).x, plot.x + plot.width));
        if (right <= left)
            continue;

        SlipColor color = slip_layout_color(sheet->boats, range->fields.range.layout);
        SlipBox band = {left, plot.y + plot.height + 1, right - left, BAND_HEIGHT};
        slip_set_color(sheet->cr, color, 0.1);
        slip_fill_box(sheet->cr, (SlipBox){left, plot.y, band.width, plot.height});
        slip_set_color(sheet->cr, color, 1);
        slip_fill_box(sheet->cr, band);
        slip_set_color(sheet->cr, slip_ink_on(color), 1);
        if (band.width > 2 * BAND_HEIGHT)
            caption(sheet, (SlipCaption){.text = range->fields.range.layout,
                                         .at = slip_box_center(band),
                                         .anchor = {0.5, 0.5},
                                         .max_width = band.width - 4,
                                         .bold = true});
    }
}

static void paint_voyages(const Sheet *sheet, const SlipPaceRun *run)
{
    for (guint i = 0; i < run->sightings->len; i++) {
        const SlipSighting *boat = &g_array_index(run->sightings, SlipSighting, i);
        trace_to(sheet, boat->made);
        trace_to(sheet, boat->last_seen);
        slip_set_color(sheet->cr, slip_black, 0.18);
        cairo_set_line_width(sheet->cr, 3.5);
        cairo_stroke_preserve(sheet->cr);
        stroke(sheet, slip_layout_color(sheet->boats, boat->layout), 0.9, 2.5);
    }
}

static void paint_path(const Sheet *sheet, int player)
{
    const SlipPaceRun *run = sheet->chart->runs[player];
    for (guint i = 0; i < run->path->len; i++)
        trace_to(sheet, g_array_index(run->path, SlipPaceSpot, i));
    stroke(sheet, sheet->ink, 0.75, 1.5);
}

static void paint_name(const Sheet *sheet, int player)
{
    SlipPoint end =
        slip_pace_chart_to_widget(sheet->chart, slip_pace_run_finish(sheet->chart->runs[player]));
    slip_paint_tag(GTK_WIDGET(sheet->chart), sheet->cr, _(slip_pace_players[player]), tag_color,
                   (SlipPoint){end.x + RIGHT_MARGIN / 2 + DOT_RADIUS, end.y});
}

static void paint_dot(const Sheet *sheet, const SlipSighting *boat, double radius)
{
    SlipPoint at = slip_pace_chart_to_widget(sheet->chart, boat->met);
    SlipColor color = slip_layout_color(sheet->boats, boat->layout);
    cairo_arc(sheet->cr, round(at.x), round(at.y), radius, 0, 2 * G_PI);
    slip_set_color(sheet->cr, color, 1);
    cairo_fill_preserve(sheet->cr);
    stroke(sheet, slip_black, 0.55, 1);

    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, boat->number + 1);
    slip_set_color(sheet->cr, slip_ink_on(color), 1);
    if (radius >= DOT_RADIUS && boat->number < 99)
        caption(sheet, (SlipCaption){.text = number,
                                     .at = {round(at.x), round(at.y)},
                                     .anchor = {0.5, 0.5},
                                     .size = 9,
                                     .bold = true});
}

static void paint_meetings(const Sheet *sheet, const SlipPaceRun *run)
{
    bool has_room = run->sightings->len * 2 * DOT_RADIUS <= sheet->plot.width;
    for (guint i = 0; i < run->sightings->len; i++) {
        const SlipSighting *boat = &g_array_index(run->sightings, SlipSighting, i);
        if (boat->is_met)
            paint_dot(sheet, boat, has_room ? DOT_RADIUS : SMALL_DOT_RADIUS);
    }
}

/* Follows a boat back to where it appeared, and down to the range that gave it its layout. */
static void paint_origin(const Sheet *sheet, const SlipSighting *boat)
{
    trace_to(sheet, boat->met);
    trace_to(sheet, boat->made);
    trace_to(sheet, (SlipPaceSpot){boat->made.x, 0});
    cairo_set_dash(sheet->cr, (double[]){3, 3}, 2, 0);
    stroke(sheet, sheet->ink, 1, 1.5);
    cairo_set_dash(sheet->cr, NULL, 0, 0);
    paint_dot(sheet, boat, DOT_RADIUS + 2);

    g_autofree char *account = slip_pace_chart_account(sheet->chart);
    g_auto(GStrv) lines = g_strsplit(account, "\n", -1);
    for (int i = 0; lines[i]; i++)
        slip_paint_tag(GTK_WIDGET(sheet->chart), sheet->cr, lines[i], tag_color,
                       (SlipPoint){0, TOP_MARGIN + i * LINE_HEIGHT});
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    SlipPaceChart *self = SLIP_PACE_CHART(area);
    SlipDocument *document = document_of(self);
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    Sheet sheet = {self, cr, document ? slip_document_boats(document) : NULL, plot_of(self),
                   dark ? slip_white : slip_black};
    if (!sheet.boats || !self->runs[0] || sheet.plot.height <= 0)
        return;

    paint_bands(&sheet);
    paint_rules(&sheet);
    if (!self->hovered)
        caption(&sheet, (SlipCaption){.text = _("Each dot is a boat that is met"),
                                      .at = {sheet.plot.x + 6, sheet.plot.y},
                                      .max_width = sheet.plot.width / 2});
    cairo_save(cr);
    cairo_rectangle(cr, sheet.plot.x, sheet.plot.y, sheet.plot.width, sheet.plot.height);
    cairo_clip(cr);
    for (int player = 0; player < SLIP_PACE_COUNT; player++)
        paint_voyages(&sheet, self->runs[player]);
    for (int player = 0; player < SLIP_PACE_COUNT; player++)
        paint_path(&sheet, player);
    cairo_restore(cr);

    for (int player = 0; player < SLIP_PACE_COUNT; player++) {
        paint_name(&sheet, player);
        paint_meetings(&sheet, self->runs[player]);
    }
    if (self->hovered)
        paint_origin(&sheet, self->hovered);
}

static void set_hovered(SlipPaceChart *self, const SlipSighting *boat)
{
    if (boat == self->hovered)
        return;
    self->hovered = boat;
    g_autofree char *account = slip_pace_chart_account(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   account, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hover(void *data, SlipPoint pointer)
{
    /* GTK repeats the last motion after a redraw, which would take back a step by the keys. */
    SlipPaceChart *self = data;
    if (pointer.x == self->pointer.x && pointer.y == self->pointer.y)
        return;
    self->pointer = pointer;

    const SlipSighting *found = NULL;
    double nearest = REACH;
    for (guint i = 0; i < self->meetings->len; i++) {
        const SlipSighting *boat = self->meetings->pdata[i];
        SlipPoint at = slip_pace_chart_to_widget(self, boat->met);
        double distance = hypot(at.x - pointer.x, at.y - pointer.y);
        if (distance <= nearest) {
            nearest = distance;
            found = boat;
        }
    }
    set_hovered(self, found);
}

/* Left and Right go through the meetings. */
static gboolean on_key(SlipPaceChart *self, guint key)
{
    GPtrArray *meetings = self->meetings;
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
    g_ptr_array_set_size(self->meetings, 0);
    for (int player = 0; player < SLIP_PACE_COUNT; player++) {
        slip_pace_run_free(self->runs[player]);
        self->runs[player] = runs ? g_steal_pointer(&runs[player]) : NULL;
        const SlipPaceRun *run = self->runs[player];
        if (!run)
            continue;
        self->duration = fmax(self->duration, slip_pace_run_finish(run).seconds);
        for (guint i = 0; i < run->sightings->len; i++) {
            if (g_array_index(run->sightings, SlipSighting, i).is_met)
                g_ptr_array_add(self->meetings, &g_array_index(run->sightings, SlipSighting, i));
        }
    }
    if (runs) {
        SlipRect level = slip_map_bounds(slip_document_map(document_of(self)));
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
    g_ptr_array_unref(SLIP_PACE_CHART(object)->meetings);
    G_OBJECT_CLASS(slip_pace_chart_parent_class)->finalize(object);
}

static void slip_pace_chart_class_init(SlipPaceChartClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_pace_chart_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void slip_pace_chart_init(SlipPaceChart *self)
{
    static const SlipAreaHandlers handlers = {N_("Pace Chart"), draw, G_CALLBACK(on_key), hover,
                                              NULL};
    self->meetings = g_ptr_array_new();
    slip_drawing_area_set_up(self, &handlers);
    gtk_widget_add_css_class(GTK_WIDGET(self), "pace-chart");
}
