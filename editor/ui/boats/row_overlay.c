/* The handles that set the spacing and the speed of a boat spawner's row. */
#include "ui/boats/overlays.h"

#include "base/text.h"
#include "core/boats/picture.h"
#include "core/document/swap.h"
#include "core/edit/objects.h"
#include "game/formulas.h"
#include "ui/canvas/marks.h"

#include <math.h>

#define OVERLAY_KEY "slip-row-overlay"

/* Widget pixels. */
#define REACH 10.0
#define RULER_GAP 8.0       /* over the tallest boat */
#define TAG_GAP 17.0        /* from a line to the middle of its tag */
#define SPEED_SCALE 24.0    /* for each tile a second */
#define LONGEST_ARROW 240.0 /* a faster row's is no longer */
#define MARGIN 30.0         /* that handles keep from the canvas's sides */

static const SlipColor crowded_color = SLIP_RGB(0xe01b24);
static const SlipColor speed_color = SLIP_RGB(0x9141ac);

/* A handle drags the field that has its key. */
typedef struct {
    SlipGrip grip;
    const char *key, *label;
    double step, fine_step;
} Handle;

static const Handle spacing_handle = {
    {"ew-resize", N_("Drag to space the boats. Hold Ctrl for finer steps.")},
    "Spacing",
    N_("Change Boat Spacing"),
    0.5,
    0.05,
};

static const Handle speed_handle = {
    {"ew-resize", N_("Drag to set the boats’ speed and heading. Hold Ctrl for finer steps.")},
    "Speed",
    N_("Change Boat Speed"),
    0.25,
    0.05,
};

typedef struct {
    SlipBoatStage stage;

    /* The handle that was last under the pointer. */
    const Handle *handle;
    guint32 spawner_id;

    bool is_dragging;
    double anchor;      /* tiles: where the handles stay for as long as the drag lasts */
    double start_x;     /* map pixels */
    double start_value; /* of the field */
} RowOverlay;

static SlipDocument *document_of(const RowOverlay *self)
{
    return slip_editor_document(self->stage.editor);
}

/* Boats that wait for a trigger lie still in the edit view, which has no player. */
static double seconds_of(const RowOverlay *self, const SlipPlaced *spawner)
{
    uint32_t tick = spawner->is_triggered ? 0 : slip_live_level_moment(self->stage.live);
    return (double)tick / SLIP_TICKS_PER_SECOND;
}

/* The left side of the first boat that has room for the handles, or else of the first in view. */
static bool find_anchor(const RowOverlay *self, const SlipPlaced *spawner, double *anchor)
{
    const SlipCamera *camera = slip_canvas_camera(self->stage.canvas);
    const SlipMap *map = slip_document_map(document_of(self));
    SlipBox visible = slip_camera_visible(camera);
    double left = visible.x / map->tile_width;
    double right = (visible.x + visible.width) / map->tile_width;
    double inside = fmax(left + MARGIN / camera->zoom / map->tile_width,
                         fmin(slip_map_bounds(map).x, spawner->point.x));
    double seconds = seconds_of(self, spawner);

    SlipBoatNumbers roomy =
        slip_boats_between(spawner, inside + spawner->boat_width, right, seconds);
    SlipBoatNumbers seen = slip_boats_between(spawner, left, right, seconds);
    *anchor = slip_boat_x(spawner, roomy.first <= roomy.last ? roomy.first : seen.first, seconds);
    return seen.first <= seen.last;
}

static double tallest_boat(const SlipPlaced *spawner, double x)
{
    double height = 1;
    for (int i = 0; i < 2; i++) {
        const SlipBoatPlan *plan =
            slip_boat_plan_at(spawner, x + i * spawner->fields.boat_spawner.spacing);
        height = fmax(height, plan ? -slip_boat_bounds(plan).y : 0);
    }
    return height;
}

static bool has_handles(const RowOverlay *self, const SlipPlaced *spawner)
{
    SlipToolKind tool = slip_editor_state(self->stage.editor)->tool;
    bool is_selected = slip_editor_is_selected(self->stage.editor, spawner->object->id);
    return slip_placed_is_editable(spawner) &&
           (tool == SLIP_TOOL_SELECT_OBJECTS || (tool == SLIP_TOOL_PLACE && is_selected));
}

static bool place_handles(const RowOverlay *self, const SlipPlaced *spawner,
                          SlipRowHandles *handles)
{
    bool is_held = self->is_dragging && self->spawner_id == spawner->object->id;
    double anchor = self->anchor;
    if (!has_handles(self, spawner) || (!is_held && !find_anchor(self, spawner, &anchor)))
        return false;

    const SlipCamera *camera = slip_canvas_camera(self->stage.canvas);
    const SlipMap *map = slip_document_map(document_of(self));
    const SlipBoatSpawnerFields *row = &spawner->fields.boat_spawner;
    SlipPoint tile = {map->tile_width * camera->zoom, map->tile_height * camera->zoom};
    SlipPoint corner = slip_camera_to_widget(
        camera, (SlipPoint){anchor * map->tile_width, spawner->point.y * map->tile_height});
    double top = corner.y - tallest_boat(spawner, anchor) * tile.y;
    if (corner.y < 0 || top > camera->height)
        return false;

    /* The arrow flies over the ruler, and both stay in view while any of the boats is. */
    double ruler = round(fmax(top - RULER_GAP, 4 * TAG_GAP));
    double arrow = CLAMP(row->speed * SPEED_SCALE, -LONGEST_ARROW, LONGEST_ARROW);
    double tail = corner.x + spawner->boat_width * tile.x / 2;
    if (!is_held)
        tail = fmin(fmax(tail, MARGIN - fmin(arrow, 0)), camera->width - MARGIN - fmax(arrow, 0));
    *handles = (SlipRowHandles){
        .spacing_from = {corner.x, ruler},
        .spacing = {corner.x + row->spacing * tile.x, ruler},
        .speed_from = {tail, ruler - 2.2 * TAG_GAP},
        .speed = {tail + arrow, ruler - 2.2 * TAG_GAP},
        .waterline = corner.y,
    };
    /* When the next boat is out of sight, the knob waits at the side. */
    handles->spacing.x = fmin(handles->spacing.x, camera->width - REACH);
    return true;
}

static void paint_readout(const RowOverlay *self, cairo_t *cr, double value, SlipUnit unit,
                          SlipColor color, SlipPoint from, SlipPoint to)
{
    g_autofree char *text = g_strdup_printf("%g %s", value, slip_unit_label(unit));
    slip_paint_tag(GTK_WIDGET(self->stage.canvas), cr, text, color,
                   (SlipPoint){(fmax(from.x, 0) + to.x) / 2, from.y - TAG_GAP + 1});
}

static void paint_handles(const RowOverlay *self, cairo_t *cr, const SlipPlaced *spawner,
                          const SlipRowHandles *at)
{
    const SlipBoatSpawnerFields *row = &spawner->fields.boat_spawner;
    SlipColor color = row->spacing < spawner->boat_width ? crowded_color : slip_selection_color;

    cairo_save(cr);
    cairo_set_dash(cr, (double[]){3, 3}, 2, 0);
    for (int i = 0; i < 2; i++) {
        double x = floor(i ? at->spacing.x : at->spacing_from.x) + 0.5;
        cairo_move_to(cr, x, at->spacing.y - 4);
        cairo_line_to(cr, x, at->waterline);
    }
    slip_stroke_with_rim(cr, slip_white, 1, 0.8);
    cairo_restore(cr);

    cairo_move_to(cr, at->spacing_from.x, at->spacing.y);
    cairo_line_to(cr, at->spacing.x, at->spacing.y);
    slip_stroke_on_white(cr, color, 1);
    slip_paint_knob(cr, at->spacing, color);
    paint_readout(self, cr, row->spacing, SLIP_UNIT_TILES, color, at->spacing_from, at->spacing);

    double barb = copysign(6, at->speed_from.x - at->speed.x);
    double tip = at->speed.x + copysign(SLIP_KNOB_RADIUS + 2, barb);
    if (fabs(at->speed.x - at->speed_from.x) > 2 * SLIP_KNOB_RADIUS) {
        cairo_move_to(cr, at->speed_from.x, at->speed.y);
        cairo_line_to(cr, tip, at->speed.y);
        cairo_move_to(cr, tip + barb, at->speed.y - 5);
        cairo_line_to(cr, tip, at->speed.y);
        cairo_line_to(cr, tip + barb, at->speed.y + 5);
        slip_stroke_on_white(cr, speed_color, 1);
    }
    slip_paint_knob(cr, at->speed, speed_color);
    paint_readout(self, cr, row->speed, SLIP_UNIT_TILES_PER_SECOND, speed_color, at->speed_from,
                  at->speed);
}

static const GPtrArray *spawners_of(const SlipBoats *boats)
{
    return boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    const RowOverlay *self = data;
    const SlipBoats *boats = slip_document_boats(kit->document);
    for (guint i = 0; boats && i < spawners_of(boats)->len; i++) {
        const SlipPlaced *spawner = spawners_of(boats)->pdata[i];
        SlipRowHandles handles;
        if (place_handles(self, spawner, &handles))
            paint_handles(self, frame->cr, spawner, &handles);
    }
}

static bool is_near(SlipPoint a, SlipPoint b)
{
    return hypot(a.x - b.x, a.y - b.y) <= REACH;
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    RowOverlay *self = data;
    const SlipBoats *boats = slip_document_boats(document_of(self));
    SlipPoint at = slip_camera_to_widget(slip_canvas_camera(self->stage.canvas), pointer->at);

    for (guint i = boats ? spawners_of(boats)->len : 0; i-- > 0;) {
        const SlipPlaced *spawner = spawners_of(boats)->pdata[i];
        SlipRowHandles handles;
        if (place_handles(self, spawner, &handles) &&
            (is_near(at, handles.speed) || is_near(at, handles.spacing))) {
            self->handle = is_near(at, handles.speed) ? &speed_handle : &spacing_handle;
            self->spawner_id = spawner->object->id;
            return &self->handle->grip;
        }
    }
    return NULL;
}

static const SlipField *field_of(const Handle *handle)
{
    return slip_schema_find(&slip_classes[SLIP_CLASS_BOAT_SPAWNER].schema, handle->key);
}

static void press(void *data, const SlipPointer *pointer)
{
    RowOverlay *self = data;
    const SlipPlaced *spawner =
        slip_boats_spawner(slip_document_boats(document_of(self)), self->spawner_id);
    find_anchor(self, spawner, &self->anchor);
    self->start_value = G_STRUCT_MEMBER(double, &spawner->fields, field_of(self->handle)->offset);
    self->start_x = pointer->at.x;
    self->is_dragging = true;
    slip_editor_select_objects(self->stage.editor, &self->spawner_id, 1);
    slip_document_begin_gesture(document_of(self), _(self->handle->label));
}

static void drag(void *data, const SlipPointer *pointer)
{
    RowOverlay *self = data;
    SlipDocument *document = document_of(self);
    const SlipField *field = field_of(self->handle);
    double travel = pointer->at.x - self->start_x;
    double change = self->handle == &speed_handle
                        ? travel * pointer->zoom / SPEED_SCALE
                        : travel / slip_document_map(document)->tile_width;

    /* Dividing by a whole number gives 0.15, where multiplying by 0.05 would not. */
    double parts = round(1 / (pointer->control ? self->handle->fine_step : self->handle->step));
    double value = round((self->start_value + change) * parts) / parts + 0.0;
    value = CLAMP(value, field->min, field->max);

    char text[SLIP_NUMBER_TEXT_SIZE];
    slip_document_rewind(document);
    if (fabs(travel * pointer->zoom) >= 2 && value != self->start_value)
        slip_edit_set_field(document, slip_document_object(document, self->spawner_id, NULL),
                            field->key, slip_format_number(text, value));
    slip_document_publish(document);
}

static void release(void *data, bool kept)
{
    RowOverlay *self = data;
    self->is_dragging = false;
    if (kept)
        slip_document_commit(document_of(self));
    else
        slip_document_roll_back(document_of(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->stage.canvas));
}

void slip_add_row_overlay(const SlipBoatStage *stage)
{
    static const SlipOverlayKind kind = {paint, grip_at, press, drag, release};
    RowOverlay *self = g_new0(RowOverlay, 1);
    self->stage = *stage;
    g_object_set_data_full(G_OBJECT(stage->canvas), OVERLAY_KEY, self, g_free);
    slip_canvas_add_overlay(stage->canvas, &kind, self);
}

bool slip_row_overlay_handles(SlipCanvas *canvas, guint32 spawner_id, SlipRowHandles *handles)
{
    const RowOverlay *self = g_object_get_data(G_OBJECT(canvas), OVERLAY_KEY);
    const SlipPlaced *spawner =
        slip_boats_spawner(slip_document_boats(document_of(self)), spawner_id);
    return spawner && place_handles(self, spawner, handles);
}
