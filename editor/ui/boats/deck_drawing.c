#include "ui/boats/deck_private.h"

#include "check/riders.h"
#include "core/boats/picture.h"
#include "game/formulas.h"
#include "ui/canvas/marks.h"

#include <math.h>

/* Tiles. */
#define SIDE_ROOM 0.75
#define HEAD_ROOM 0.75 /* over the hull */
#define DRAUGHT 0.6    /* how deep the hull lies in the water */

/* Widget pixels. */
#define SEA_BELOW 20.0
#define LARGEST_TILE 48.0
#define SMALLEST_RULED_TILE 8.0

static const SlipColor fault_color = SLIP_RGB(0xe01b24);

static const struct {
    SlipColor zenith, horizon, sea, ink;
} skies[] = {
    [false] = {SLIP_RGB(0xbcd9f2), SLIP_RGB(0xf1f6fa), SLIP_RGB(0x2f7fae), SLIP_RGB(0x10304a)},
    [true] = {SLIP_RGB(0x252c45), SLIP_RGB(0x4d587c), SLIP_RGB(0x14506e), SLIP_RGB(0xdfe9f5)},
};

/* A rider as it is shown, which for the one in the hand is not where its layout has it. */
typedef struct {
    const SlipEntitySetup *setup;
    SlipPoint place;
    bool left, is_chosen, is_hovered;
} Shown;

typedef struct {
    SlipDeckView *view;
    const SlipBoats *boats;
    const SlipBoatPlan *plan;
    SlipDeckFit fit;
    GArray *riders; /* Shown */
    bool dark;
} Deck;

SlipDeckFit slip_deck_view_fit(SlipDeckView *self)
{
    const SlipBoatPlan *plan = slip_choice_plan(self->choice);
    const SlipMap *map = slip_panel_map(self->choice->panel);
    SlipBox hull = plan->hull ? slip_hull_box(plan->hull) : (SlipBox){0, -3, 8, 3};
    SlipBox roomy = {hull.x - SIDE_ROOM, hull.y - HEAD_ROOM, hull.width + 2 * SIDE_ROOM,
                     hull.height + HEAD_ROOM};
    SlipBox area = slip_box_union(roomy, slip_boat_bounds(plan));
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    double height = fmax(gtk_widget_get_height(GTK_WIDGET(self)) - SEA_BELOW, 1);

    double zoom =
        fmin(width / (area.width * map->tile_width), height / (area.height * map->tile_height));
    zoom = fmin(zoom, LARGEST_TILE / map->tile_width);
    /* Pixel art keeps its shape best at simple ratios. */
    zoom = zoom >= 1 ? floor(zoom * 4) / 4 : zoom;

    SlipPoint tile = {map->tile_width * zoom, map->tile_height * zoom};
    SlipPoint corner = {round(width / 2 - slip_box_center(area).x * tile.x),
                        round(height - (area.y + area.height) * tile.y)};
    return (SlipDeckFit){corner, tile, zoom};
}

static SlipPoint to_widget(const Deck *deck, SlipPoint on_boat)
{
    return (SlipPoint){deck->fit.corner.x + on_boat.x * deck->fit.tile.x,
                       deck->fit.corner.y + on_boat.y * deck->fit.tile.y};
}

static SlipBox box_to_widget(const Deck *deck, SlipBox box)
{
    SlipPoint corner = to_widget(deck, (SlipPoint){box.x, box.y});
    return (SlipBox){round(corner.x), round(corner.y), round(box.width * deck->fit.tile.x),
                     round(box.height * deck->fit.tile.y)};
}

static void add_stop(cairo_pattern_t *gradient, double offset, SlipColor color)
{
    cairo_pattern_add_color_stop_rgb(gradient, offset, color.red / 255.0, color.green / 255.0,
                                     color.blue / 255.0);
}

static void paint_sky(const Deck *deck, cairo_t *cr, int width, int height)
{
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, height);
    add_stop(sky, 0, skies[deck->dark].zenith);
    add_stop(sky, 1, skies[deck->dark].horizon);
    cairo_set_source(cr, sky);
    cairo_paint(cr);
    cairo_pattern_destroy(sky);

    SlipDeckFit fit = deck->fit;
    if (fmin(fit.tile.x, fit.tile.y) < SMALLEST_RULED_TILE)
        return;
    slip_set_color(cr, skies[deck->dark].ink, 0.07);
    for (int i = 0; i <= width / fit.tile.x; i++)
        cairo_rectangle(cr, round(fmod(fit.corner.x, fit.tile.x) + i * fit.tile.x), 0, 1, height);
    for (int i = 0; i <= height / fit.tile.y; i++)
        cairo_rectangle(cr, 0, round(fmod(fit.corner.y, fit.tile.y) + i * fit.tile.y), width, 1);
    cairo_fill(cr);
}

static void paint_sea(const Deck *deck, cairo_t *cr, int width, int height)
{
    double level = round(to_widget(deck, (SlipPoint){0, -DRAUGHT}).y);
    slip_set_color(cr, skies[deck->dark].sea, 0.45);
    slip_fill_box(cr, (SlipBox){0, level, width, height - level});
    slip_set_color(cr, skies[deck->dark].sea, 0.85);
    slip_fill_box(cr, (SlipBox){0, height - SEA_BELOW, width, SEA_BELOW});
    slip_set_color(cr, slip_white, 0.5);
    slip_fill_box(cr, (SlipBox){0, level, width, 1});
}

static void paint_boat(SlipPixels target, void *data)
{
    const Deck *deck = data;
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(deck->view));
    SlipPainter painter = {
        .pictures = slip_context_pictures(slip_panel_context(deck->view->choice->panel)),
        .target = target,
        .zoom = deck->fit.zoom * scale,
        .corner = {-deck->fit.corner.x * scale, -deck->fit.corner.y * scale},
        .smooth = true,
    };
    if (deck->plan->hull)
        slip_boat_paint_hull(deck->boats, deck->plan->hull, (SlipPoint){0, 0}, 1, &painter);
    for (guint i = 0; i < deck->riders->len; i++) {
        const Shown *rider = &g_array_index(deck->riders, Shown, i);
        slip_boat_paint_rider(deck->boats, rider->setup, rider->left, rider->place, 1, &painter);
    }
}

/* What is wrong with a rider, or NULL. */
static const char *fault_of(const Deck *deck, const Shown *rider)
{
    if (!rider->setup->type)
        return _("Unknown type");
    if (!deck->plan->hull)
        return NULL;
    switch (slip_rider_fault(deck->boats->design, deck->plan->hull, rider->setup, rider->place)) {
    case SLIP_RIDER_INSIDE:
        return _("Inside the hull");
    case SLIP_RIDER_OFF_DECK:
        return _("Off the deck");
    default:
        return NULL;
    }
}

static void paint_orbit(const Deck *deck, cairo_t *cr, const Shown *rider)
{
    SlipPoint hub = to_widget(deck, rider->place);
    double radius = slip_rider_orbit(rider->setup);
    cairo_save(cr);
    cairo_translate(cr, hub.x, hub.y);
    cairo_scale(cr, deck->fit.tile.x, deck->fit.tile.y);
    cairo_arc(cr, 0, 0, radius, 0, 2 * G_PI);
    cairo_restore(cr);
    cairo_set_dash(cr, (double[]){3, 4}, 2, 0);
    slip_stroke_with_rim(cr, slip_white, 1, 0.9);
    cairo_set_dash(cr, NULL, 0, 0);
    slip_paint_knob(cr, hub, slip_selection_color);
}

/* A wedge beside the box, on the side that the rider faces. */
static void paint_heading(cairo_t *cr, SlipBox box, bool left, SlipColor color)
{
    double sign = left ? -1 : 1;
    SlipPoint middle = slip_box_center(box);
    double x = middle.x + sign * (box.width / 2 + 4);
    cairo_move_to(cr, x, middle.y - 5);
    cairo_line_to(cr, x + sign * 6, middle.y);
    cairo_line_to(cr, x, middle.y + 5);
    cairo_close_path(cr);
    slip_set_color(cr, slip_white, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke_preserve(cr);
    slip_set_color(cr, color, 1);
    cairo_fill(cr);
}

static void mark_rider(const Deck *deck, cairo_t *cr, const Shown *rider)
{
    if (slip_rider_orbit(rider->setup) > 0)
        paint_orbit(deck, cr, rider);
    const char *fault = fault_of(deck, rider);
    if (!fault && !rider->is_chosen && !rider->is_hovered)
        return;

    SlipPoint start = slip_rider_start(rider->setup, rider->place);
    SlipBox box = slip_box_grown(box_to_widget(deck, slip_rider_box(rider->setup, start)), 2);
    SlipColor color = fault ? fault_color : slip_selection_color;
    slip_trace_rounded_box(cr, box, 3);
    slip_stroke_on_white(cr, color, rider->is_chosen || fault ? 1 : 0.55);

    if (rider->is_chosen)
        paint_heading(cr, box, rider->left, color);
    if (fault)
        slip_paint_tag(GTK_WIDGET(deck->view), cr, fault, color,
                       (SlipPoint){box.x + box.width / 2, box.y - 13});
}

static void paint_advice(const Deck *deck, cairo_t *cr, int width, int height)
{
    const char *advice = _("Drag a rider from below onto the deck");
    if (!deck->plan->hull)
        advice = _("No hull has this layout’s tag");
    else if (slip_choice_rider(deck->view->choice))
        advice = _("Double-click flips. Hold Ctrl to drag freely");
    slip_set_color(cr, slip_white, 0.95);
    slip_paint_caption(GTK_WIDGET(deck->view), cr,
                       (SlipCaption){.text = advice,
                                     .at = {width / 2.0, height - SEA_BELOW / 2},
                                     .anchor = {0.5, 0.5},
                                     .max_width = width - 8});
}

static void list_riders(Deck *deck, const SlipEntitySetup *newcomer)
{
    const SlipDeckView *view = deck->view;
    const SlipCarriedRider *carried = &view->carried;
    bool brings_one = carried->is_shown && carried->new_type;

    for (guint i = 0; i < deck->plan->layout->riders->len; i++) {
        const SlipRider *rider = deck->plan->layout->riders->pdata[i];
        Shown shown = {
            .setup = &deck->plan->riders[i],
            .place = {rider->x, rider->y},
            .left = slip_rider_faces_left(&deck->plan->riders[i], rider->settings),
            .is_chosen = !brings_one && (int)i == view->choice->rider,
            .is_hovered = (int)i == view->hovered,
        };
        if (shown.is_chosen && carried->is_shown)
            shown.place = carried->place;
        g_array_append_val(deck->riders, shown);
    }
    if (brings_one) {
        Shown shown = {newcomer, carried->place, slip_rider_faces_left(newcomer, NULL), true,
                       false};
        g_array_append_val(deck->riders, shown);
    }
}

void slip_deck_view_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    SlipDeckView *self = SLIP_DECK_VIEW(area);
    const SlipBoatPlan *plan = slip_choice_plan(self->choice);
    if (!plan)
        return;

    g_autoptr(GArray) riders = g_array_new(false, false, sizeof(Shown));
    Deck deck = {self,   slip_choice_boats(self->choice),
                 plan,   slip_deck_view_fit(self),
                 riders, adw_style_manager_get_dark(adw_style_manager_get_default())};
    const char *new_type = self->carried.new_type;
    SlipEntitySetup newcomer;
    slip_entity_setup_init(
        &newcomer, new_type ? slip_entity_types_find(deck.boats->design->types, new_type) : NULL);
    list_riders(&deck, &newcomer);

    paint_sky(&deck, cr, width, height);
    slip_pixels_draw(GTK_WIDGET(self), cr, (SlipBox){0, 0, width, height}, paint_boat, &deck);
    paint_sea(&deck, cr, width, height);
    paint_advice(&deck, cr, width, height);
    for (guint i = 0; i < riders->len; i++)
        mark_rider(&deck, cr, &g_array_index(riders, Shown, i));
    slip_entity_setup_clear(&newcomer);
}
