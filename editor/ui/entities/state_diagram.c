#include "ui/entities/state_diagram.h"

#include "base/text.h"
#include "ui/entities/state_arrows.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define MARGIN 12
#define BOX_CHARACTERS 14
#define LABEL_CHARACTERS 19

/* It shrinks this far to fit, and then scrolls. */
#define LEAST_SCALE 0.8

struct _SlipStateDiagram {
    GtkWidget parent_instance;
    SlipStateGraph *graph;
    GPtrArray *boxes, *labels; /* its children, like the graph's boxes and arrows */
    int selected;              /* a state, or SLIP_NONE */
    char *lit;
    SlipPoint origin; /* of the graph, in the widget */
    double scale;

    /* The arrow that is being dragged, in the graph's pixels. */
    int from, to; /* or SLIP_NONE */
    bool is_dragging;
    SlipPoint pointer;
};

G_DEFINE_FINAL_TYPE(SlipStateDiagram, slip_state_diagram, GTK_TYPE_WIDGET)

/* A box's widget name is its state's, and its two labels are that and what it changes. */
static const char *name_at(const SlipStateDiagram *self, int state)
{
    return state == SLIP_NONE ? NULL : gtk_widget_get_name(self->boxes->pdata[state]);
}

/* Layout */

static void measure_child(GtkWidget *child, SlipBox *box)
{
    GtkRequisition size;
    gtk_widget_get_preferred_size(child, NULL, &size);
    *box = (SlipBox){0, 0, size.width, size.height};
}

static void lay_out(SlipStateDiagram *self)
{
    for (guint i = 0; i < self->boxes->len; i++)
        measure_child(self->boxes->pdata[i], slip_graph_box(self->graph, i));
    for (guint i = 0; i < self->labels->len; i++)
        measure_child(self->labels->pdata[i], &slip_graph_arrow(self->graph, i)->label_box);
    slip_state_graph_lay_out(self->graph);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    SlipStateDiagram *self = SLIP_STATE_DIAGRAM(widget);
    if (!self->graph)
        return;
    lay_out(self);
    double size =
        orientation == GTK_ORIENTATION_HORIZONTAL ? self->graph->size.x : self->graph->size.y;
    *minimum = (int)ceil(size * LEAST_SCALE) + 2 * MARGIN;
    *natural = (int)ceil(size) + 2 * MARGIN;
}

static void place_child(const SlipStateDiagram *self, GtkWidget *child, SlipBox box)
{
    graphene_point_t corner = {(float)(self->origin.x + box.x * self->scale),
                               (float)(self->origin.y + box.y * self->scale)};
    gtk_widget_allocate(child, (int)box.width, (int)box.height, -1,
                        gsk_transform_scale(gsk_transform_translate(NULL, &corner),
                                            (float)self->scale, (float)self->scale));
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SlipStateDiagram *self = SLIP_STATE_DIAGRAM(widget);
    if (!self->graph || self->boxes->len == 0)
        return;
    SlipPoint size = self->graph->size;
    self->scale =
        CLAMP(MIN((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y), LEAST_SCALE, 1);
    self->origin = (SlipPoint){round((width - size.x * self->scale) / 2),
                               round((height - size.y * self->scale) / 2)};
    for (guint i = 0; i < self->boxes->len; i++)
        place_child(self, self->boxes->pdata[i], *slip_graph_box(self->graph, i));
    for (guint i = 0; i < self->labels->len; i++)
        place_child(self, self->labels->pdata[i], slip_graph_arrow(self->graph, i)->label_box);
}

/* Drawing */

/* The selected state's are in the accent colour. No line runs through a label. */
static void draw_arrows(const SlipStateDiagram *self, cairo_t *cairo)
{
    const SlipStateGraph *graph = self->graph;
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &ink);
    ink.alpha *= 0.55F;
    gdk_cairo_set_source_rgba(cairo, &ink);
    slip_draw_start_mark(cairo, *slip_graph_box(graph, graph->start));

    cairo_save(cairo);
    cairo_rectangle(cairo, -MARGIN, -MARGIN, graph->size.x + 2 * MARGIN,
                    graph->size.y + 2 * MARGIN);
    for (guint i = 0; i < graph->arrows->len; i++) {
        SlipBox box = slip_graph_arrow(graph, i)->label_box;
        cairo_rectangle(cairo, box.x + box.width, box.y, -box.width, box.height);
    }
    cairo_clip(cairo);
    for (guint i = 0; i < graph->arrows->len; i++) {
        if ((int)slip_graph_arrow(graph, i)->from == self->selected)
            cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
        else
            gdk_cairo_set_source_rgba(cairo, &ink);
        slip_draw_state_arrow(cairo, slip_graph_arrow(graph, i));
    }
    cairo_restore(cairo);
}

static cairo_t *begin_drawing(const SlipStateDiagram *self, GtkSnapshot *snapshot)
{
    GtkWidget *widget = GTK_WIDGET(self);
    graphene_rect_t all = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                             (float)gtk_widget_get_height(widget));
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &all);
    cairo_translate(cairo, self->origin.x, self->origin.y);
    cairo_scale(cairo, self->scale, self->scale);
    return cairo;
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const SlipStateDiagram *self = SLIP_STATE_DIAGRAM(widget);
    if (self->boxes->len == 0)
        return;
    cairo_t *cairo = begin_drawing(self, snapshot);
    draw_arrows(self, cairo);
    cairo_destroy(cairo);
    GTK_WIDGET_CLASS(slip_state_diagram_parent_class)->snapshot(widget, snapshot);
    if (!self->is_dragging)
        return;

    SlipBox from = *slip_graph_box(self->graph, self->from);
    SlipPoint tail = {CLAMP(self->pointer.x, from.x, from.x + from.width),
                      CLAMP(self->pointer.y, from.y, from.y + from.height)};
    cairo = begin_drawing(self, snapshot);
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    slip_draw_loose_arrow(cairo, tail, self->pointer);
    cairo_destroy(cairo);
}

/* The pointer */

/* The index among `children` of the one at a place in the widget, or SLIP_NONE. */
static int find_child(SlipStateDiagram *self, GPtrArray *children, SlipPoint place)
{
    GtkWidget *child = gtk_widget_pick(GTK_WIDGET(self), place.x, place.y, GTK_PICK_DEFAULT);
    while (child && gtk_widget_get_parent(child) != GTK_WIDGET(self))
        child = gtk_widget_get_parent(child);
    guint index;
    return g_ptr_array_find(children, child, &index) ? (int)index : SLIP_NONE;
}

static void aim_at(SlipStateDiagram *self, int state)
{
    self->to = state;
    for (guint i = 0; i < self->boxes->len; i++)
        slip_widget_set_class(self->boxes->pdata[i], "target", (int)i == state);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void let_go(void *data, const SlipDrag *drag)
{
    SlipStateDiagram *self = data;
    self->from = SLIP_NONE;
    self->is_dragging = false;
    aim_at(self, SLIP_NONE);
}

static void on_drag_begin(void *data, const SlipDrag *drag)
{
    SlipStateDiagram *self = data;
    self->from = find_child(self, self->boxes, drag->start);
    if (self->from != SLIP_NONE)
        return;
    int arrow = find_child(self, self->labels, drag->start);
    g_signal_emit_by_name(
        self, "chosen",
        arrow == SLIP_NONE ? NULL : name_at(self, (int)slip_graph_arrow(self->graph, arrow)->from));
}

/* Until the pointer leaves its box, it may yet be a click. */
static void on_drag_update(void *data, const SlipDrag *drag)
{
    SlipStateDiagram *self = data;
    int under = find_child(self, self->boxes, drag->point);
    if (self->from == SLIP_NONE || (under == self->from && !self->is_dragging))
        return;
    gtk_gesture_set_state(drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->is_dragging = true;
    self->pointer = (SlipPoint){(drag->point.x - self->origin.x) / self->scale,
                                (drag->point.y - self->origin.y) / self->scale};
    aim_at(self, under == self->from ? SLIP_NONE : under);
}

static void on_drag_end(void *data, const SlipDrag *drag)
{
    SlipStateDiagram *self = data;
    const char *ends[] = {name_at(self, self->from), name_at(self, self->to)};
    let_go(self, drag);
    if (ends[1])
        g_signal_emit_by_name(self, "joined", ends);
}

static void on_box_clicked(SlipStateDiagram *self, GtkWidget *box)
{
    g_signal_emit_by_name(self, "chosen", gtk_widget_get_name(box));
}

/* Showing */

static GtkWidget *box_new(SlipStateDiagram *self)
{
    GtkWidget *column = g_object_new(SLIP_TYPE_COLUMN, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *lines[] = {slip_label_new(""), slip_caption_new("")};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_object_set(lines[i], "xalign", 0.5, "max-width-chars", BOX_CHARACTERS, NULL);
        gtk_box_append(GTK_BOX(column), lines[i]);
    }
    GtkWidget *box = g_object_new(GTK_TYPE_BUTTON, "child", column, NULL);
    g_signal_connect_swapped(box, "clicked", G_CALLBACK(on_box_clicked), self);
    return box;
}

static GtkWidget *label_new(SlipStateDiagram *self)
{
    GtkWidget *label = slip_label_limit_lines(slip_wrapping_label_new(""), 2);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars",
                 LABEL_CHARACTERS, NULL);
    gtk_widget_add_css_class(label, "caption");
    return label;
}

/* Those that stay keep the focus. */
static void keep_children(SlipStateDiagram *self, GPtrArray *children, guint count,
                          GtkWidget *(*make)(SlipStateDiagram *self))
{
    g_ptr_array_set_size(children, (int)MIN(children->len, count));
    while (children->len < count) {
        GtkWidget *child = make(self);
        gtk_widget_set_parent(child, GTK_WIDGET(self));
        g_ptr_array_add(children, child);
    }
}

static void show_box(GtkWidget *box, const SlipEntityType *state, bool is_selected)
{
    GtkWidget *name = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(box)));
    GtkWidget *changes = gtk_widget_get_next_sibling(name);
    g_autofree char *summary = slip_state_summary(state);
    gtk_label_set_text(GTK_LABEL(name), state->state);
    gtk_label_set_text(GTK_LABEL(changes), summary);
    gtk_widget_set_visible(changes, *summary != '\0');
    gtk_widget_set_name(box, state->state);
    gtk_widget_set_tooltip_text(box, *summary ? summary : NULL);
    slip_widget_set_label(box, state->state);
    slip_widget_set_class(box, "selected", is_selected);
}

void slip_state_diagram_show(SlipStateDiagram *self, const SlipEntityType *form)
{
    const SlipEntityType *type = form->owner ? form->owner : form;
    if (type->states->len != self->boxes->len)
        let_go(self, NULL);
    slip_state_graph_free(self->graph);
    self->graph = slip_state_graph_new(type);
    self->selected = slip_entity_type_state_index(type, form->state);

    keep_children(self, self->boxes, type->states->len, box_new);
    for (guint i = 0; i < self->boxes->len; i++)
        show_box(self->boxes->pdata[i], type->states->pdata[i], (int)i == self->selected);
    keep_children(self, self->labels, self->graph->arrows->len, label_new);
    for (guint i = 0; i < self->labels->len; i++) {
        const SlipStateArrow *arrow = slip_graph_arrow(self->graph, i);
        gtk_label_set_text(self->labels->pdata[i], arrow->label);
        gtk_widget_set_tooltip_text(self->labels->pdata[i], arrow->sentence);
        slip_widget_set_class(self->labels->pdata[i], "accent", (int)arrow->from == self->selected);
    }
    slip_state_diagram_light(self, self->lit);
    lay_out(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void slip_state_diagram_light(SlipStateDiagram *self, const char *state)
{
    g_autofree char *before G_GNUC_UNUSED = self->lit;
    self->lit = g_strdup(state);
    for (guint i = 0; i < self->boxes->len; i++)
        slip_widget_set_class(self->boxes->pdata[i], "lit",
                              slip_name_equal(name_at(self, (int)i), self->lit));
}

static void slip_state_diagram_dispose(GObject *object)
{
    SlipStateDiagram *self = SLIP_STATE_DIAGRAM(object);
    g_ptr_array_set_size(self->boxes, 0);
    g_ptr_array_set_size(self->labels, 0);
    G_OBJECT_CLASS(slip_state_diagram_parent_class)->dispose(object);
}

static void slip_state_diagram_finalize(GObject *object)
{
    SlipStateDiagram *self = SLIP_STATE_DIAGRAM(object);
    g_ptr_array_unref(self->boxes);
    g_ptr_array_unref(self->labels);
    slip_state_graph_free(self->graph);
    g_free(self->lit);
    G_OBJECT_CLASS(slip_state_diagram_parent_class)->finalize(object);
}

static void slip_state_diagram_class_init(SlipStateDiagramClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_state_diagram_dispose;
    G_OBJECT_CLASS(class)->finalize = slip_state_diagram_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    widget->snapshot = draw;
    gtk_widget_class_set_css_name(widget, "statediagram");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    slip_signal_new(class, "chosen", G_TYPE_STRING);
    slip_signal_new(class, "joined", G_TYPE_POINTER);
}

static void slip_state_diagram_init(SlipStateDiagram *self)
{
    static const SlipDragHandlers drag = {
        .begin = on_drag_begin, .update = on_drag_update, .cancel = let_go, .end = on_drag_end};
    self->boxes = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->labels = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->selected = self->from = self->to = SLIP_NONE;
    self->scale = 1;
    gtk_event_controller_set_propagation_phase(
        GTK_EVENT_CONTROLLER(slip_drag_attach(self, &drag, self)), GTK_PHASE_CAPTURE);
}
