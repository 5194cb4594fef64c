#include "ui/wires/wire_overlay.h"

#include "core/tools/geometry.h"
#include "ui/canvas/marks.h"
#include "ui/wires/wire_menu.h"

#include <math.h>

/* Widget pixels. */
#define LEAST_BOW 26.0 /* how far a wire's middle is from the straight line */
#define MOST_BOW 70.0
#define BOW_STEP 22.0  /* between wires that join the same two objects */
#define CLEARANCE 4.0  /* round the objects at its ends */
#define LOOSE_END 90.0 /* from its object, for a wire to a layer, which has no place */
#define HEAD 7.0
#define TAG_RIM_RADIUS 6.0
#define MOST_TAG_WIDTH 260
#define FAR_OUTSIDE 4000.0 /* beyond the widget, where cairo's coordinates are still safe */

#define MOST_TAGS 24
#define TAG_TRIES 19 /* places along a wire */

static const SlipColor kind_colors[] = {
    [SLIP_WIRE_ACTION] = SLIP_RGB(0xdc8add),
    [SLIP_WIRE_LINK] = SLIP_RGB(0x8ff0a4),
};

typedef struct {
    SlipBox box; /* widget pixels */
    guint wire;
} Tag;

typedef struct {
    SlipCanvas *canvas;
    SlipEditor *editor;
    SlipContext *context;
    GtkWidget *page;
    GArray *wires, *tags; /* as they were last painted */
    SlipPoint pointer;    /* in the map, while a tag is pressed */
} Overlay;

/* A parabola, in widget pixels, of which the part from `start` to `end` is drawn. */
typedef struct {
    SlipPoint from, control, to;
    double start, end;
} Curve;

static SlipColor color_of(const SlipWire *wire)
{
    return wire->kind == SLIP_WIRE_VARIABLE ? slip_wire_color : kind_colors[wire->kind];
}

static SlipPoint point_at(const Curve *curve, double share)
{
    return slip_mix(slip_mix(curve->from, curve->control, share),
                    slip_mix(curve->control, curve->to, share), share);
}

/* Where the curve leaves a box that holds one of its ends, on the way to its middle. */
static double find_exit(const Curve *curve, SlipBox box, double inside)
{
    double outside = 0.5;
    if (slip_box_contains(box, point_at(curve, outside)))
        return inside;

    for (int i = 0; i < 16; i++) {
        double share = (inside + outside) / 2;
        *(slip_box_contains(box, point_at(curve, share)) ? &inside : &outside) = share;
    }
    return outside;
}

/* A path is met at its first point, since its middle may be nowhere near it. */
static SlipBox box_of(const SlipCanvasFrame *frame, SlipDocument *document, guint32 id)
{
    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(document, id, &layer);
    SlipBox box = slip_object_bounds(document, layer, object);

    if (object->points && object->points->len > 0) {
        SlipPoint first = slip_object_path_point(layer, object, 0);
        box = (SlipBox){first.x, first.y, 0, 0};
    }
    box = slip_camera_box_to_widget(frame->camera, box);
    return slip_box_grown(box, box.width + box.height == 0 ? 2.5 * CLEARANCE : CLEARANCE);
}

static SlipPoint keep_near(const SlipCamera *camera, SlipPoint point)
{
    return (SlipPoint){CLAMP(point.x, -FAR_OUTSIDE, camera->width + FAR_OUTSIDE),
                       CLAMP(point.y, -FAR_OUTSIDE, camera->height + FAR_OUTSIDE)};
}

/* Wires bow upward, and those that join the same two objects bow further than each other. */
static Curve lay_wire(const Overlay *self, const SlipCanvasFrame *frame, guint index)
{
    SlipDocument *document = slip_editor_document(self->editor);
    const SlipWire *wire = &g_array_index(self->wires, SlipWire, index);
    SlipBox from = box_of(frame, document, wire->from);
    SlipBox to = wire->to ? box_of(frame, document, wire->to)
                          : (SlipBox){from.x + from.width + LOOSE_END, from.y - LOOSE_END, 0, 0};
    Curve curve = {.from = keep_near(frame->camera, slip_box_center(from)),
                   .to = keep_near(frame->camera, slip_box_center(to))};
    SlipPoint along = slip_subtract(curve.to, curve.from);
    double length = slip_length(along);
    double bow = CLAMP(length / 6, LEAST_BOW, MOST_BOW);

    for (guint i = 0; i < index; i++) {
        const SlipWire *other = &g_array_index(self->wires, SlipWire, i);
        if (MIN(other->from, other->to) == MIN(wire->from, wire->to) &&
            MAX(other->from, other->to) == MAX(wire->from, wire->to))
            bow += BOW_STEP;
    }
    if (along.x < 0 || (along.x == 0 && along.y < 0))
        bow = -bow;

    SlipPoint across =
        length > 0 ? (SlipPoint){along.y / length, -along.x / length} : (SlipPoint){0, -1};
    curve.control = slip_add(slip_mix(curve.from, curve.to, 0.5),
                             (SlipPoint){2 * bow * across.x, 2 * bow * across.y});
    curve.start = find_exit(&curve, from, 0);
    curve.end = find_exit(&curve, to, 1);
    return curve;
}

static void paint_wire(cairo_t *cr, const Curve *curve, SlipColor color)
{
    static const int steps = 40;
    SlipPoint start = point_at(curve, curve->start), tip = point_at(curve, curve->end);
    SlipPoint heading = slip_subtract(tip, point_at(curve, curve->end - 0.01));

    for (int i = 0; i <= steps; i++) {
        SlipPoint point = point_at(curve, curve->start + (curve->end - curve->start) * i / steps);
        cairo_line_to(cr, point.x, point.y);
    }
    slip_stroke_wire(cr, color);

    cairo_arc(cr, start.x, start.y, 2, 0, 2 * G_PI);
    cairo_save(cr);
    cairo_translate(cr, tip.x, tip.y);
    cairo_rotate(cr, atan2(heading.y, heading.x));
    cairo_move_to(cr, 1, 0);
    cairo_line_to(cr, -HEAD, -HEAD / 2);
    cairo_line_to(cr, -HEAD, HEAD / 2);
    cairo_close_path(cr);
    cairo_restore(cr);
    slip_set_color(cr, color, 1);
    cairo_fill_preserve(cr);
    slip_stroke_wire(cr, color);
}

static bool is_free(const Overlay *self, const SlipCamera *camera, SlipBox box)
{
    for (guint i = 0; i < self->tags->len; i++) {
        if (slip_box_overlaps(slip_box_grown(box, 2), g_array_index(self->tags, Tag, i).box))
            return false;
    }
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= camera->width &&
           box.y + box.height <= camera->height;
}

/* In the middle of the wire, or as near to that as it is in view and clear of the other wires'.
 * With `names`, it keeps clear of the objects' too. */
static bool place_tag(const Overlay *self, const SlipCamera *camera, const SlipLabels *names,
                      const Curve *curve, SlipBox *box)
{
    for (int i = 0; i < TAG_TRIES; i++) {
        int step = i % 2 ? (i + 1) / 2 : -i / 2;
        double share = 0.5 + (double)step / TAG_TRIES;
        SlipPoint middle = point_at(curve, curve->start + (curve->end - curve->start) * share);
        box->x = round(middle.x - box->width / 2);
        box->y = round(middle.y - box->height / 2);
        if (is_free(self, camera, *box) && !(names && slip_labels_overlap(names, *box)))
            return true;
    }
    return false;
}

static void paint_tag(Overlay *self, const SlipCanvasFrame *frame, const SlipLabels *names,
                      const Curve *curve, guint index)
{
    const SlipWire *wire = &g_array_index(self->wires, SlipWire, index);
    const SlipLayer *layer =
        slip_document_layer(slip_editor_document(self->editor), wire->layer_id);
    /* Translators: a variable, and the layer that reads it. */
    g_autofree char *text = layer ? g_strdup_printf(_("%s → layer “%s”"), wire->label, layer->name)
                                  : g_strdup(wire->label);
    Tag tag = {.wire = index};
    g_autoptr(PangoLayout) layout = slip_tag_lay_out(
        gtk_widget_get_pango_context(GTK_WIDGET(self->canvas)), text, MOST_TAG_WIDTH, &tag.box);
    if (!place_tag(self, frame->camera, names, curve, &tag.box) &&
        !place_tag(self, frame->camera, NULL, curve, &tag.box))
        return;

    slip_trace_rounded_box(frame->cr, slip_box_grown(tag.box, 1), TAG_RIM_RADIUS);
    slip_set_color(frame->cr, slip_black, 0.75);
    cairo_fill(frame->cr);
    slip_tag_draw(frame->cr, layout, tag.box, color_of(wire));
    g_array_append_val(self->tags, tag);
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    Overlay *self = data;
    g_clear_pointer(&self->wires, g_array_unref);
    g_array_set_size(self->tags, 0);
    self->wires = slip_document_wires(kit->document, slip_editor_state(self->editor)->objects);

    g_autofree Curve *curves = g_new(Curve, self->wires->len);
    for (guint i = 0; i < self->wires->len; i++) {
        curves[i] = lay_wire(self, frame, i);
        paint_wire(frame->cr, &curves[i], color_of(&g_array_index(self->wires, SlipWire, i)));
    }
    for (guint i = 0; i < self->wires->len && self->tags->len < MOST_TAGS; i++)
        paint_tag(self, frame, kit->labels, &curves[i], i);
}

static const Tag *find_tag(const Overlay *self, SlipPoint in_map)
{
    SlipPoint at = slip_camera_to_widget(slip_canvas_camera(self->canvas), in_map);

    for (guint i = 0; i < self->tags->len; i++) {
        if (slip_box_contains(g_array_index(self->tags, Tag, i).box, at))
            return &g_array_index(self->tags, Tag, i);
    }
    return NULL;
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    static const SlipGrip grip = {"pointer", N_("Click to rename or remove this wire.")};
    const Overlay *self = data;
    bool selects = slip_editor_state(self->editor)->tool == SLIP_TOOL_SELECT_OBJECTS;
    return selects && find_tag(self, pointer->at) ? &grip : NULL;
}

static void follow(void *data, const SlipPointer *pointer)
{
    ((Overlay *)data)->pointer = pointer->at;
}

static void release(void *data, bool kept)
{
    Overlay *self = data;
    SlipDocument *document = slip_editor_document(self->editor);
    const Tag *tag = kept ? find_tag(self, self->pointer) : NULL;
    const SlipWire *wire = tag ? &g_array_index(self->wires, SlipWire, tag->wire) : NULL;

    /* An edit may have come since the last frame. */
    if (!wire || !slip_document_object(document, wire->from, NULL) ||
        (wire->to && !slip_document_object(document, wire->to, NULL)))
        return;

    SlipBox box = tag->box;
    gtk_widget_translate_coordinates(GTK_WIDGET(self->canvas), self->page, box.x, box.y, &box.x,
                                     &box.y);
    slip_wire_menu_present(self->page,
                           (GdkRectangle){(int)box.x, (int)box.y, (int)box.width, (int)box.height},
                           self->context, wire);
}

static void on_canvas_gone(void *data, GObject *canvas)
{
    Overlay *self = data;
    g_clear_pointer(&self->wires, g_array_unref);
    g_array_unref(self->tags);
    g_free(self);
}

void slip_wire_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipContext *context,
                              GtkWidget *page)
{
    static const SlipOverlayKind kind = {paint, grip_at, follow, follow, release};
    Overlay *self = g_new(Overlay, 1);
    *self =
        (Overlay){canvas, editor, context, page, .tags = g_array_new(FALSE, FALSE, sizeof(Tag))};
    slip_canvas_add_overlay(canvas, &kind, self);
    g_object_weak_ref(G_OBJECT(canvas), on_canvas_gone, self);
}
