/* Dragging an edge or a corner resizes the box, dragging its inside moves it, and dragging
 * elsewhere draws it anew, all in whole pixels of the sprite. The arrow keys move it, or with
 * Shift resize it. */
#include "sdl/painter.h"
#include "sdl/sprites.h"
#include "ui/entities/parts.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define SIDE 224
#define MARGIN 12
#define REACH 6  /* of an edge, in the widget's pixels */
#define HANDLE 6 /* the side of one */

/* The steps across a sprite that has no picture. */
#define BLANK_STEPS 16

enum {
    LEFT = 1 << 0,
    RIGHT = 1 << 1,
    TOP = 1 << 2,
    BOTTOM = 1 << 3,
    INSIDE = LEFT | RIGHT | TOP | BOTTOM,
};

/* How the type lies in the widget. Boxes are in tiles, from the sprite's top-left corner. */
typedef struct {
    SlipPoint origin;
    double scale;    /* the widget's pixels for each tile */
    SlipPoint pixel; /* one of the sprite's, in tiles */
    SlipBox sprite, box;
} View;

typedef struct {
    SlipTypeWork *work;
    GtkWidget *area;
    bool dragging;
    guint edges; /* that follow the pointer */
    SlipBox grabbed, dragged;
} Editor;

static View view_of(const Editor *editor, const SlipEntityType *type)
{
    SlipPoint size = {type->stats.width, type->stats.height};
    SlipBox drawn = slip_sprite_box(type, size, 1, false);
    SlipFrameGrid grid = slip_type_work_frames(editor->work);
    View view = {
        .pixel = {drawn.width / (grid.sheet ? grid.width : BLANK_STEPS),
                  drawn.height / (grid.sheet ? grid.height : BLANK_STEPS)},
        .sprite = {0, 0, drawn.width, drawn.height},
        .box = {-size.x / 2 - drawn.x, -size.y / 2 - drawn.y, size.x, size.y},
    };

    SlipBox all = slip_box_union(view.sprite, view.box);
    view.scale = (SIDE - 2 * MARGIN) / fmax(all.width, all.height);
    if (view.scale * view.pixel.x > 1)
        view.scale = floor(view.scale * view.pixel.x) / view.pixel.x;
    SlipPoint centre = slip_box_center(all);
    view.origin = (SlipPoint){round(SIDE / 2.0 - centre.x * view.scale),
                              round(SIDE / 2.0 - centre.y * view.scale)};
    return view;
}

static SlipBox on_screen(const View *view, SlipBox box)
{
    return (SlipBox){round(view->origin.x + box.x * view->scale),
                     round(view->origin.y + box.y * view->scale), round(box.width * view->scale),
                     round(box.height * view->scale)};
}

static void paint_sprite(SlipPixels target, void *work)
{
    SlipPainter painter = {
        .pictures = slip_type_work_pictures(work), .target = target, .zoom = 1, .smooth = true};
    SlipPiece piece =
        slip_sprite_frame(painter.pictures, slip_type_work_type(work), SLIP_POSE_IDLE, 0);
    piece.box = (SlipBox){0, 0, target.width, target.height};
    slip_painter_draw(&painter, &piece);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Editor *editor = data;
    const SlipEntityType *type = slip_type_work_type(editor->work);
    if (!type)
        return;

    View view = view_of(editor, type);
    SlipBox sprite = on_screen(&view, view.sprite);
    slip_draw_checkerboard(cairo, sprite);
    slip_pixels_draw(editor->area, cairo, sprite, paint_sprite, editor->work);

    SlipBox box = on_screen(&view, editor->dragging ? editor->dragged : view.box);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, 0.08);
    cairo_fill_preserve(cairo);
    slip_draw_selection(cairo);
    for (int corner = 0; corner < 4; corner++)
        cairo_rectangle(cairo, box.x + (corner & 1 ? box.width : 0) - HANDLE / 2.0,
                        box.y + (corner & 2 ? box.height : 0) - HANDLE / 2.0, HANDLE, HANDLE);
    cairo_fill_preserve(cairo);
    slip_draw_selection(cairo);
}

/* None outside the box. */
static guint edges_at(const View *view, double x, double y)
{
    SlipBox box = on_screen(view, view->box);
    if (!slip_box_contains(slip_box_grown(box, REACH), (SlipPoint){x, y}))
        return 0;

    guint edges = 0;
    if (x > box.x + box.width - REACH)
        edges |= RIGHT;
    else if (x < box.x + REACH)
        edges |= LEFT;
    if (y > box.y + box.height - REACH)
        edges |= BOTTOM;
    else if (y < box.y + REACH)
        edges |= TOP;
    return edges ? edges : INSIDE;
}

static void on_motion(Editor *editor, double x, double y)
{
    static const char *const cursors[INSIDE + 1] = {
        [0] = "crosshair",           [LEFT] = "w-resize",           [RIGHT] = "e-resize",
        [TOP] = "n-resize",          [BOTTOM] = "s-resize",         [TOP | LEFT] = "nw-resize",
        [TOP | RIGHT] = "ne-resize", [BOTTOM | LEFT] = "sw-resize", [BOTTOM | RIGHT] = "se-resize",
        [INSIDE] = "move",
    };
    const SlipEntityType *type = slip_type_work_type(editor->work);
    if (type && !editor->dragging) {
        View view = view_of(editor, type);
        gtk_widget_set_cursor_from_name(editor->area, cursors[edges_at(&view, x, y)]);
    }
}

static double snap(double value, double step)
{
    return round(value / step) * step;
}

/* Moves the ends of one axis that are asked for. The length stays at least one step. */
static void move_ends(double *start, double *length, bool first, bool last, double by, double step)
{
    if (first && last) {
        *start += snap(by, step);
        return;
    }
    double from = first ? snap(*start + by, step) : *start;
    double to = last ? snap(*start + *length + by, step) : *start + *length;
    *start = fmin(from, to);
    *length = first || last ? fmax(fabs(to - from), step) : *length;
}

static SlipBox move_edges(SlipBox box, guint edges, SlipPoint by, SlipPoint step)
{
    move_ends(&box.x, &box.width, edges & LEFT, edges & RIGHT, by.x, step.x);
    move_ends(&box.y, &box.height, edges & TOP, edges & BOTTOM, by.y, step.y);
    return box;
}

static void store(Editor *editor, SlipBox box)
{
    g_autoptr(GError) error = NULL;
    slip_edit_set_type_box(editor->work->document, editor->work->name, box, &error);
    slip_type_work_report(editor->work, error);
}

static void on_drag_begin(Editor *editor, double x, double y)
{
    const SlipEntityType *type = slip_type_work_type(editor->work);
    if (!type)
        return;

    View view = view_of(editor, type);
    gtk_widget_grab_focus(editor->area);
    editor->dragging = true;
    editor->edges = edges_at(&view, x, y);
    editor->grabbed = editor->dragged = view.box;
    if (editor->edges == 0) {
        editor->edges = BOTTOM | RIGHT;
        editor->grabbed = (SlipBox){snap((x - view.origin.x) / view.scale, view.pixel.x),
                                    snap((y - view.origin.y) / view.scale, view.pixel.y), 0, 0};
    }
}

static void on_drag_update(Editor *editor, double right, double down)
{
    const SlipEntityType *type = slip_type_work_type(editor->work);
    if (!type || !editor->dragging)
        return;

    View view = view_of(editor, type);
    SlipPoint by = {right / view.scale, down / view.scale};
    /* A click that wobbles draws no new box. */
    bool is_click = editor->grabbed.width == 0 && hypot(right, down) < REACH;
    editor->dragged =
        is_click ? view.box : move_edges(editor->grabbed, editor->edges, by, view.pixel);
    gtk_widget_queue_draw(editor->area);
}

static void on_drag_end(Editor *editor)
{
    const SlipEntityType *type = slip_type_work_type(editor->work);
    if (type && editor->dragging && gtk_widget_get_mapped(editor->area)) {
        SlipBox before = view_of(editor, type).box;
        SlipBox after = editor->dragged;
        double change = fabs(after.x - before.x) + fabs(after.y - before.y) +
                        fabs(after.width - before.width) + fabs(after.height - before.height);
        if (change > 1e-3)
            store(editor, after);
    }
    editor->dragging = false;
    gtk_widget_queue_draw(editor->area);
}

static gboolean on_key_pressed(Editor *editor, guint key, guint code, GdkModifierType modifiers)
{
    if (editor->dragging) {
        editor->dragging = key != GDK_KEY_Escape;
        gtk_widget_queue_draw(editor->area);
        return GDK_EVENT_STOP;
    }

    const SlipEntityType *type = slip_type_work_type(editor->work);
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (!type || (right == 0 && down == 0))
        return GDK_EVENT_PROPAGATE;

    View view = view_of(editor, type);
    guint far_edge = right ? RIGHT : BOTTOM;
    SlipPoint by = {right * view.pixel.x, down * view.pixel.y};
    store(editor,
          move_edges(view.box, modifiers & GDK_SHIFT_MASK ? far_edge : INSIDE, by, view.pixel));
    return GDK_EVENT_STOP;
}

GtkWidget *slip_sprite_box_editor_new(SlipTypeWork *work)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIDE, "content-height",
                                   SIDE, "focusable", true, "name", "sprite-box", "valign",
                                   GTK_ALIGN_START, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(area, "type-stage");
    slip_widget_set_label(area, _("Box"));
    Editor *editor = g_new0(Editor, 1);
    *editor = (Editor){.work = work, .area = area};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, editor, g_free);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), editor);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), editor);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), editor);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), editor);
    gtk_widget_add_controller(area, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), editor);
    gtk_widget_add_controller(area, keys);
    return area;
}
