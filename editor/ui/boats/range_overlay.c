/* The edges of ranges, which drag and snap, and the thumbnails of their layouts. */
#include "ui/boats/overlays.h"

#include "core/boats/ranges.h"
#include "core/document/swap.h"
#include "ui/boats/card.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

/* Widget pixels. */
#define REACH 6.0
#define MAGNET_REACH 10.0
#define GRIP_WIDTH 6.0
#define CARD_WIDTH 72.0
#define CARD_HEIGHT 46.0
#define CARD_GAP 7.0
#define SMALLEST_TILE 14.0

static const SlipGrip edge_grip = {
    "col-resize",
    N_("Drag to move the edge. Hold Shift to part it from its neighbour, Ctrl for finer steps."),
};
static const SlipGrip card_grip = {"pointer", N_("Double-click to edit this layout.")};

typedef struct {
    SlipBoatStage stage;
    const SlipGrip *grip; /* that was last under the pointer */
    SlipRangeEdge edge;   /* likewise; of a card, only the range counts */

    SlipEdgeDrag *drag;
    double start, grab; /* tiles: the edge's x at the press, and the pointer's */
} RangeOverlay;

static SlipDocument *document_of(const RangeOverlay *self)
{
    return slip_editor_document(self->stage.editor);
}

static const GPtrArray *ranges_of(const SlipBoats *boats)
{
    return boats->design->by_class[SLIP_CLASS_BOAT_LAYOUT_RANGE];
}

static bool has_grips(const RangeOverlay *self)
{
    return slip_editor_state(self->stage.editor)->tool == SLIP_TOOL_SELECT_OBJECTS;
}

/* False when it is out of view. Its sides are just outside the canvas where the range goes on. */
static bool find_band(const RangeOverlay *self, const SlipPlaced *range, SlipBox *band)
{
    SlipBox bounds = slip_tile_box_to_map(slip_document_map(document_of(self)), range->box);
    *band = slip_range_band(slip_canvas_camera(self->stage.canvas), bounds);
    return slip_placed_is_shown(range) && band->height > 0 && band->y + band->height > 0;
}

/* Under the band, where it covers nothing of the level, if the canvas has room there. Above the
 * band it is left out of a level so small that it would hide the boats. */
static bool find_card(const RangeOverlay *self, SlipBox band, SlipBox *card)
{
    const SlipCamera *camera = slip_canvas_camera(self->stage.canvas);
    double under = band.y + band.height + CARD_GAP;
    bool hangs = under + CARD_HEIGHT <= camera->height;
    if (!hangs && slip_document_map(document_of(self))->tile_height * camera->zoom < SMALLEST_TILE)
        return false;
    double scale = hangs ? 1 : 0.75;
    *card = (SlipBox){0, 0, round(CARD_WIDTH * scale), round(CARD_HEIGHT * scale)};
    card->x = round(band.x + (band.width - card->width) / 2);
    card->y = round(hangs ? under : band.y - card->height - CARD_GAP / 2);
    return band.width >= card->width && slip_settings_get(self->stage.settings, "labels");
}

static void paint_card(const RangeOverlay *self, cairo_t *cr, const SlipBoats *boats,
                       const SlipPlaced *range, SlipBox band)
{
    const SlipPlaced *spawner = slip_range_spawner(boats, range);
    SlipBox card;
    if (spawner && find_card(self, band, &card))
        slip_paint_layout_card(GTK_WIDGET(self->stage.canvas), cr, card, boats,
                               slip_boat_spawner_plan(spawner, range->fields.range.layout),
                               self->stage.pictures);
}

static void paint_edges(cairo_t *cr, SlipBox band)
{
    for (int side = 0; side < 2; side++) {
        SlipBox grip = {round(band.x + side * band.width - GRIP_WIDTH / 2) + 0.5, band.y - 2.5,
                        GRIP_WIDTH - 1, band.height + 5};
        slip_trace_rounded_box(cr, grip, 2.5);
        slip_set_color(cr, slip_white, 1);
        cairo_fill_preserve(cr);
        slip_set_color(cr, slip_black, 0.6);
        cairo_set_line_width(cr, 1);
        cairo_stroke(cr);
    }
}

/* A line up through the level shows which boats the edge that is being dragged parts. */
static void paint_guide(const RangeOverlay *self, cairo_t *cr, const SlipPlaced *range)
{
    SlipBox band;
    find_band(self, range, &band);
    double x = floor(band.x + (self->edge.is_right ? band.width : 0)) + 0.5;
    cairo_set_dash(cr, (double[]){4, 4}, 2, 0);
    cairo_move_to(cr, x, 0);
    cairo_line_to(cr, x, band.y);
    slip_stroke_with_rim(cr, slip_white, 1, 1);

    g_autofree char *text = g_strdup_printf("%g %s", slip_range_edge_x(range, self->edge.is_right),
                                            slip_unit_label(SLIP_UNIT_TILES));
    slip_paint_tag(GTK_WIDGET(self->stage.canvas), cr, text, slip_selection_color,
                   (SlipPoint){x, band.y - 16});
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    const RangeOverlay *self = data;
    const SlipBoats *boats = slip_document_boats(kit->document);
    for (guint i = 0; boats && i < ranges_of(boats)->len; i++) {
        const SlipPlaced *range = ranges_of(boats)->pdata[i];
        SlipBox band;
        if (!find_band(self, range, &band))
            continue;
        paint_card(self, frame->cr, boats, range, band);
        if (has_grips(self) && slip_range_has_edges(range))
            paint_edges(frame->cr, band);
    }
    if (self->drag)
        paint_guide(self, frame->cr, slip_design_find(boats->design, self->edge.range_id));
}

/* Where two ranges meet, the edge is that of the one that the pointer is over. */
static bool find_edge(RangeOverlay *self, const SlipBoats *boats, SlipPoint at)
{
    double nearest = INFINITY;
    for (guint i = 0; i < ranges_of(boats)->len; i++) {
        const SlipPlaced *range = ranges_of(boats)->pdata[i];
        SlipBox band;
        if (!find_band(self, range, &band) || !slip_range_has_edges(range) ||
            !slip_box_contains(slip_box_grown(band, REACH), at))
            continue;

        bool is_right = at.x > band.x + band.width / 2;
        double inward = is_right ? band.x + band.width - at.x : at.x - band.x;
        double distance = inward < 0 ? 0.5 - inward : inward;
        if (inward <= fmin(REACH, band.width / 3) && distance < nearest) {
            nearest = distance;
            self->edge = (SlipRangeEdge){range->object->id, is_right};
        }
    }
    return isfinite(nearest);
}

static bool find_card_at(RangeOverlay *self, const SlipBoats *boats, SlipPoint at)
{
    for (guint i = ranges_of(boats)->len; i-- > 0;) {
        const SlipPlaced *range = ranges_of(boats)->pdata[i];
        SlipBox band, card;
        if (find_band(self, range, &band) && slip_placed_is_editable(range) &&
            slip_range_spawner(boats, range) && find_card(self, band, &card) &&
            slip_box_contains(card, at)) {
            self->edge.range_id = range->object->id;
            return true;
        }
    }
    return false;
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    RangeOverlay *self = data;
    const SlipBoats *boats = has_grips(self) ? slip_document_boats(document_of(self)) : NULL;
    SlipPoint at = slip_camera_to_widget(slip_canvas_camera(self->stage.canvas), pointer->at);
    self->grip = NULL;
    if (boats && find_edge(self, boats, at))
        self->grip = &edge_grip;
    else if (boats && find_card_at(self, boats, at) &&
             !slip_editor_object_at(self->stage.editor, pointer->at, pointer->zoom))
        self->grip = &card_grip;
    return self->grip;
}

static void press(void *data, const SlipPointer *pointer)
{
    RangeOverlay *self = data;
    SlipDocument *document = document_of(self);
    if (self->grip == &card_grip) {
        slip_editor_select_objects(self->stage.editor, &self->edge.range_id, 1);
        return;
    }
    const SlipBoats *boats = slip_document_boats(document);
    self->drag = slip_edge_drag_new(boats, self->edge, pointer->shift);
    self->start = slip_range_edge_x(slip_design_find(boats->design, self->edge.range_id),
                                    self->edge.is_right);
    self->grab = pointer->at.x / slip_document_map(document)->tile_width;
    slip_document_begin_gesture(document, _("Move Range Edge"));
}

/* In tiles. As with the tools, Ctrl turns snapping off, or on. */
static double snap_step(const RangeOverlay *self, bool control)
{
    SlipSnap snap = slip_editor_state(self->stage.editor)->options.snap;
    if ((snap == SLIP_SNAP_PIXELS) != control)
        return 1.0 / slip_document_map(document_of(self))->tile_width;
    return snap == SLIP_SNAP_HALF_TILES ? 0.5 : 1;
}

static void drag(void *data, const SlipPointer *pointer)
{
    RangeOverlay *self = data;
    if (!self->drag)
        return;
    SlipDocument *document = document_of(self);
    double tile = slip_document_map(document)->tile_width;
    double travel = pointer->at.x / tile - self->grab;
    double reach = pointer->control ? 0 : MAGNET_REACH / pointer->zoom / tile;
    double x = slip_edge_drag_snap(self->drag, self->start + travel,
                                   snap_step(self, pointer->control), reach);

    slip_document_rewind(document);
    if (fabs(travel * tile * pointer->zoom) >= 2)
        slip_edit_move_edge(document, self->drag, x);
    slip_document_publish(document);
}

static void release(void *data, bool kept)
{
    RangeOverlay *self = data;
    if (!self->drag)
        return;
    g_clear_pointer(&self->drag, slip_edge_drag_free);
    if (kept)
        slip_document_commit(document_of(self));
    else
        slip_document_roll_back(document_of(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->stage.canvas));
}

static void overlay_free(void *data)
{
    slip_edge_drag_free(((RangeOverlay *)data)->drag);
    g_free(data);
}

void slip_add_range_overlay(const SlipBoatStage *stage)
{
    static const SlipOverlayKind kind = {paint, grip_at, press, drag, release};
    RangeOverlay *self = g_new0(RangeOverlay, 1);
    self->stage = *stage;
    g_object_set_data_full(G_OBJECT(stage->canvas), "slip-range-overlay", self, overlay_free);
    slip_canvas_add_overlay(stage->canvas, &kind, self);
}
