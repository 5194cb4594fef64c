#include "ui/dialogs/tileset/box_editor.h"

#include "map/rect.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define SIDE 208
#define HANDLE_RADIUS 4

struct _SlipBoxEditor {
    GtkDrawingArea parent_instance;
    const SlipTilesetWork *work;
    guint current;

    /* A drag, in the tile's pixels. */
    bool dragging, moving;
    SlipPoint fixed; /* the corner that stays, or where the box was grabbed */
    SlipBox dragged;
};

G_DEFINE_FINAL_TYPE(SlipBoxEditor, slip_box_editor, GTK_TYPE_DRAWING_AREA)

/* How the tile lies in the widget. */
typedef struct {
    SlipPoint size, origin;
    double scale;
} Frame;

GArray *slip_tile_boxes(const SlipTile *tile)
{
    GArray *boxes = g_array_new(false, false, sizeof(SlipBox));
    for (guint i = 0; tile && tile->shapes && i < tile->shapes->objects->len; i++) {
        const SlipObject *shape = tile->shapes->objects->pdata[i];
        SlipBox box = {shape->x, shape->y, shape->width, shape->height};
        if (shape->shape == SLIP_SHAPE_RECTANGLE)
            g_array_append_val(boxes, box);
    }
    return boxes;
}

SlipPoint slip_tile_picture_size(const SlipTileset *tileset, guint32 id)
{
    SlipRect part = {0};
    if (slip_tileset_picture(tileset, id, &part) && part.width > 0 && part.height > 0)
        return (SlipPoint){part.width, part.height};
    return (SlipPoint){MAX(tileset->tile_width, 1), MAX(tileset->tile_height, 1)};
}

static GArray *boxes_of(SlipBoxEditor *self)
{
    return slip_tile_boxes(slip_work_tile(self->work, slip_work_first_id(self->work)));
}

static Frame frame_of(SlipBoxEditor *self)
{
    Frame frame = {.size = slip_tile_picture_size(slip_work_tileset(self->work),
                                                  slip_work_first_id(self->work))};
    frame.scale = (SIDE - 4.0 * HANDLE_RADIUS) / MAX(frame.size.x, frame.size.y);
    if (frame.scale > 1)
        frame.scale = floor(frame.scale);
    frame.origin = (SlipPoint){floor((SIDE - frame.size.x * frame.scale) / 2),
                               floor((SIDE - frame.size.y * frame.scale) / 2)};
    return frame;
}

static SlipPoint to_tile(Frame frame, double x, double y)
{
    return (SlipPoint){(x - frame.origin.x) / frame.scale, (y - frame.origin.y) / frame.scale};
}

static SlipPoint snap(Frame frame, SlipPoint point)
{
    return (SlipPoint){CLAMP(round(point.x), 0, frame.size.x),
                       CLAMP(round(point.y), 0, frame.size.y)};
}

/* Corners 0 and 3 are opposite, and so are 1 and 2. */
static SlipPoint corner_of(SlipBox box, int corner)
{
    return (SlipPoint){box.x + (corner & 1 ? box.width : 0), box.y + (corner & 2 ? box.height : 0)};
}

static void paint_tile(SlipPixels target, void *data)
{
    const SlipTilesetWork *work = data;
    slip_thumbnail_tile(slip_context_pictures(work->context), slip_work_tileset(work),
                        slip_work_first_id(work), 0, 0, target);
}

static void draw_box(cairo_t *cairo, Frame frame, SlipBox in_tile, bool current)
{
    SlipBox box = {round(in_tile.x * frame.scale), round(in_tile.y * frame.scale),
                   round(in_tile.width * frame.scale), round(in_tile.height * frame.scale)};
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, current ? 0.4 : 0.25);
    cairo_fill_preserve(cairo);
    for (int corner = 0; current && corner < 4; corner++) {
        SlipPoint at = corner_of(box, corner);
        cairo_rectangle(cairo, at.x - HANDLE_RADIUS + 1, at.y - HANDLE_RADIUS + 1,
                        2 * HANDLE_RADIUS - 2, 2 * HANDLE_RADIUS - 2);
    }
    slip_draw_selection(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SlipBoxEditor *self = SLIP_BOX_EDITOR(area);
    Frame frame = frame_of(self);
    SlipBox whole = {0, 0, ceil(frame.size.x * frame.scale), ceil(frame.size.y * frame.scale)};
    cairo_translate(cairo, frame.origin.x, frame.origin.y);
    slip_draw_checkerboard(cairo, whole);
    slip_pixels_draw(GTK_WIDGET(area), cairo, whole, paint_tile, (void *)self->work);

    g_autoptr(GArray) boxes = boxes_of(self);
    for (guint i = 0; i < boxes->len; i++) {
        if (i != self->current)
            draw_box(cairo, frame, g_array_index(boxes, SlipBox, i), false);
    }
    if (self->dragging)
        draw_box(cairo, frame, self->dragged, true);
    else if (self->current < boxes->len)
        draw_box(cairo, frame, g_array_index(boxes, SlipBox, self->current), true);
}

static bool grab_corner(SlipBoxEditor *self, SlipBox box, SlipPoint at, double reach)
{
    for (int corner = 0; corner < 4; corner++) {
        SlipPoint point = corner_of(box, corner);
        if (hypot(point.x - at.x, point.y - at.y) <= reach) {
            self->fixed = corner_of(box, 3 - corner);
            self->dragged = box;
            return true;
        }
    }
    return false;
}

static void on_drag_begin(SlipBoxEditor *self, double x, double y)
{
    Frame frame = frame_of(self);
    SlipPoint at = to_tile(frame, x, y);
    g_autoptr(GArray) boxes = boxes_of(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->dragging = true;
    self->moving = false;
    if (self->current < boxes->len &&
        grab_corner(self, g_array_index(boxes, SlipBox, self->current), at,
                    2 * HANDLE_RADIUS / frame.scale))
        return;

    self->current = boxes->len;
    self->fixed = snap(frame, at);
    self->dragged = (SlipBox){self->fixed.x, self->fixed.y, 0, 0};
    for (guint i = 0; i < boxes->len; i++) {
        SlipBox box = g_array_index(boxes, SlipBox, i);
        if (slip_box_contains(box, at)) {
            self->current = i;
            self->moving = true;
            self->fixed = (SlipPoint){at.x - box.x, at.y - box.y};
            self->dragged = box;
        }
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_update(SlipBoxEditor *self, double right, double down, GtkGestureDrag *drag)
{
    Frame frame = frame_of(self);
    SlipPoint start;
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    SlipPoint at = to_tile(frame, start.x + right, start.y + down);
    SlipBox *box = &self->dragged;
    if (self->moving) {
        box->x = fmax(fmin(round(at.x - self->fixed.x), frame.size.x - box->width), 0);
        box->y = fmax(fmin(round(at.y - self->fixed.y), frame.size.y - box->height), 0);
    } else {
        at = snap(frame, at);
        *box = (SlipBox){fmin(at.x, self->fixed.x), fmin(at.y, self->fixed.y),
                         fabs(at.x - self->fixed.x), fabs(at.y - self->fixed.y)};
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(SlipBoxEditor *self)
{
    self->dragging = false;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && self->dragged.width > 0 &&
        self->dragged.height > 0)
        g_signal_emit_by_name(self, "edited", &self->dragged);
    g_signal_emit_by_name(self, "chosen");
}

static gboolean on_key_pressed(SlipBoxEditor *self, guint key)
{
    g_autoptr(GArray) boxes = boxes_of(self);
    if (key != GDK_KEY_space || boxes->len == 0)
        return GDK_EVENT_PROPAGATE;
    self->current = (self->current + 1) % boxes->len;
    g_signal_emit_by_name(self, "chosen");
    return GDK_EVENT_STOP;
}

guint slip_box_editor_current(SlipBoxEditor *self)
{
    return self->current;
}

void slip_box_editor_set_current(SlipBoxEditor *self, guint index)
{
    if (!self->dragging)
        self->current = index;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

SlipBoxEditor *slip_box_editor_new(const SlipTilesetWork *work)
{
    SlipBoxEditor *self =
        g_object_new(SLIP_TYPE_BOX_EDITOR, "content-width", SIDE, "content-height", SIDE, "halign",
                     GTK_ALIGN_CENTER, "focusable", true, NULL);
    self->work = work;
    return self;
}

static void slip_box_editor_class_init(SlipBoxEditorClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "boxeditor");
    g_signal_new("chosen", SLIP_TYPE_BOX_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("edited", SLIP_TYPE_BOX_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void slip_box_editor_init(SlipBoxEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_cursor_from_name(widget, "crosshair");
    slip_widget_set_label(widget, _("Collision Rectangles"));

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);
}
