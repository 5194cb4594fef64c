#include "ui/canvas/minimap.h"

#include "base/i18n.h"
#include "sdl/thumbnails.h"
#include "ui/canvas/frame.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define HEIGHT 84
#define REDRAW_DELAY 300 /* milliseconds of quiet, so that a stroke does not pay for it */

struct _SlipMinimap {
    GtkWidget parent_instance;
    SlipContext *context;
    GSignalGroup *canvas;
    cairo_surface_t *picture; /* NULL when out of date */
    SlipBox bounds;           /* of the map in the picture, in its pixels */
    guint redraw_timeout;
};

G_DEFINE_FINAL_TYPE(SlipMinimap, slip_minimap, GTK_TYPE_WIDGET)

/* Where the picture goes in the widget. */
static SlipBox picture_box(SlipMinimap *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    double zoom = fmin(width / self->bounds.width, height / self->bounds.height);
    double across = fmax(round(self->bounds.width * zoom), 1);
    double down = fmax(round(self->bounds.height * zoom), 1);
    return (SlipBox){floor((width - across) / 2), floor((height - down) / 2), across, down};
}

static void forget_picture(void *data)
{
    SlipMinimap *self = data;
    g_clear_handle_id(&self->redraw_timeout, g_source_remove);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_document_changed(SlipMinimap *self, const SlipChange *change)
{
    if (!(change->kinds & ~SLIP_CHANGED_STATUS))
        return;
    g_clear_handle_id(&self->redraw_timeout, g_source_remove);
    self->redraw_timeout = g_timeout_add_once(REDRAW_DELAY, forget_picture, self);
}

static void paint_map(SlipPixels target, void *context)
{
    slip_thumbnail_map(slip_context_pictures(context), slip_context_map(context), target);
}

static void paint_view_frame(SlipMinimap *self, cairo_t *cr, SlipBox box, SlipBox visible)
{
    double zoom = box.width / self->bounds.width;
    double left = (visible.x - self->bounds.x) * zoom;
    double top = (visible.y - self->bounds.y) * zoom;
    double right = ceil(CLAMP(left + visible.width * zoom, 2, box.width));
    double bottom = ceil(CLAMP(top + visible.height * zoom, 2, box.height));
    left = floor(CLAMP(left, 0, right - 2));
    top = floor(CLAMP(top, 0, bottom - 2));

    SlipBox view = {box.x + left, box.y + top, right - left, bottom - top};
    slip_set_color(cr, slip_white, 0.9);
    slip_outline_box(cr, view);
    slip_set_color(cr, slip_selection_color, 1);
    slip_outline_box(cr, slip_box_grown(view, 1));
}

static void slip_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SlipMinimap *self = SLIP_MINIMAP(widget);
    g_autoptr(SlipCanvas) canvas = g_signal_group_dup_target(self->canvas);
    const SlipMap *map = slip_context_map(self->context);
    if (!canvas || !map)
        return;
    if (!self->picture)
        self->bounds = slip_map_pixel_bounds(map);
    SlipBox box = picture_box(self);
    if (!self->picture)
        self->picture = slip_pixels_paint(widget, box.width, box.height, paint_map, self->context);

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(box.x - 1, box.y - 1, box.width + 2, box.height + 2));
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.2);
    slip_fill_box(cr, box);
    cairo_set_source_surface(cr, self->picture, box.x, box.y);
    slip_fill_box(cr, box);
    paint_view_frame(self, cr, box, slip_camera_visible(slip_canvas_camera(canvas)));
    cairo_destroy(cr);
}

static void slip_minimap_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    forget_picture(widget);
}

static void pan_to_pointer(void *data, const SlipDrag *drag)
{
    SlipMinimap *self = data;
    g_autoptr(SlipCanvas) canvas = g_signal_group_dup_target(self->canvas);
    if (!canvas || !self->picture)
        return;
    SlipBox box = picture_box(self);
    double across = CLAMP((drag->point.x - box.x) / box.width, 0, 1);
    double down = CLAMP((drag->point.y - box.y) / box.height, 0, 1);
    slip_canvas_center_on(canvas, (SlipPoint){self->bounds.x + across * self->bounds.width,
                                              self->bounds.y + down * self->bounds.height});
}

void slip_minimap_set_canvas(SlipMinimap *self, SlipCanvas *canvas)
{
    g_signal_group_set_target(self->canvas, canvas);
    forget_picture(self);
}

static void slip_minimap_dispose(GObject *object)
{
    SlipMinimap *self = SLIP_MINIMAP(object);
    g_clear_handle_id(&self->redraw_timeout, g_source_remove);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    g_clear_object(&self->canvas);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(slip_minimap_parent_class)->dispose(object);
}

static void slip_minimap_class_init(SlipMinimapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = slip_minimap_dispose;
    widget_class->snapshot = slip_minimap_snapshot;
    widget_class->size_allocate = slip_minimap_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "minimap");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void slip_minimap_init(SlipMinimap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_size_request(widget, -1, HEIGHT);
    slip_widget_set_label(widget, _("Minimap"));
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_picture), NULL);

    self->canvas = g_signal_group_new(SLIP_TYPE_CANVAS);
    g_signal_group_connect_swapped(self->canvas, "view-changed", G_CALLBACK(gtk_widget_queue_draw),
                                   self);

    static const SlipDragHandlers drag = {.begin = pan_to_pointer, .update = pan_to_pointer};
    slip_drag_attach(widget, &drag, self);
}

SlipMinimap *slip_minimap_new(SlipContext *context)
{
    SlipMinimap *self = g_object_new(SLIP_TYPE_MINIMAP, NULL);
    self->context = g_object_ref(context);
    g_signal_connect_object(context, "document-changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
