#include "ui/boats/deck_private.h"

#include "sim/maths.h"
#include "ui/context/subject_pictures.h"
#include "ui/widgets/drawing_area.h"

#include <math.h>

/* Widget pixels. */
#define PICTURE_SIDE 22
#define REACH 4.0
#define LEAST_DRAG 3.0

/* Tiles. */
#define NUDGE 0.5
#define FINE_STEP (1.0 / 16)

G_DEFINE_FINAL_TYPE(SlipDeckView, slip_deck_view, GTK_TYPE_DRAWING_AREA)

static SlipDocument *document_of(SlipDeckView *self)
{
    return slip_panel_document(self->choice->panel);
}

static SlipPoint to_boat(SlipDeckView *self, SlipPoint in_widget)
{
    SlipDeckFit fit = slip_deck_view_fit(self);
    return (SlipPoint){(in_widget.x - fit.corner.x) / fit.tile.x,
                       (in_widget.y - fit.corner.y) / fit.tile.y};
}

/* One that circles can be taken by its hub too. */
static int rider_at(SlipDeckView *self, SlipPoint in_widget)
{
    const SlipBoatPlan *plan = slip_choice_plan(self->choice);
    if (!plan)
        return SLIP_NO_RIDER;
    SlipPoint at = to_boat(self, in_widget);
    double reach = REACH / slip_deck_view_fit(self).tile.x;

    for (int i = (int)plan->layout->riders->len; i-- > 0;) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        const SlipEntitySetup *setup = &plan->riders[i];
        SlipPoint place = {rider->x, rider->y};
        SlipBox start = slip_rider_box(setup, slip_rider_start(setup, place));
        if (slip_box_contains(slip_box_grown(slip_rider_box(setup, place), reach), at) ||
            slip_box_contains(slip_box_grown(start, reach), at))
            return i;
    }
    return SLIP_NO_RIDER;
}

static void carry(SlipDeckView *self, const SlipEntitySetup *setup, SlipPoint at,
                  const SlipDrag *drag)
{
    bool freely = drag->modifiers & GDK_CONTROL_MASK;
    const SlipDesign *design = slip_choice_boats(self->choice)->design;
    self->carried.is_shown = true;
    self->carried.place =
        freely
            ? (SlipPoint){round(at.x / FINE_STEP) * FINE_STEP, round(at.y / FINE_STEP) * FINE_STEP}
            : slip_rider_settle(design, slip_choice_plan(self->choice)->hull, setup, at);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void let_go(SlipDeckView *self)
{
    self->carried = (SlipCarriedRider){0};
    self->holds_rider = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drop(void *data, const SlipDrag *drag)
{
    SlipDeckView *self = data;
    const SlipCarriedRider *carried = &self->carried;
    if (carried->is_shown && carried->new_type)
        slip_choice_add_rider(self->choice, carried->new_type, &carried->place);
    else if (carried->is_shown && slip_choice_rider(self->choice))
        slip_edit_move_rider(document_of(self), slip_choice_address(self->choice), carried->place);
    if (carried->is_shown)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    let_go(self);
}

static void on_drag_begin(void *data, const SlipDrag *drag)
{
    SlipDeckView *self = data;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    slip_choose_rider(self->choice, rider_at(self, drag->start));
    const SlipRider *rider = slip_choice_rider(self->choice);
    self->holds_rider = rider != NULL;
    if (rider)
        self->grip = slip_subtract(to_boat(self, drag->start), (SlipPoint){rider->x, rider->y});
}

static void on_drag_update(void *data, const SlipDrag *drag)
{
    SlipDeckView *self = data;
    if (!self->holds_rider || !slip_choice_rider(self->choice) ||
        (!self->carried.is_shown && hypot(drag->offset.x, drag->offset.y) < LEAST_DRAG))
        return;

    /* It stays in sight, however far the pointer goes. */
    SlipPoint pointer = {CLAMP(drag->point.x, 0, gtk_widget_get_width(GTK_WIDGET(self))),
                         CLAMP(drag->point.y, 0, gtk_widget_get_height(GTK_WIDGET(self)))};
    carry(self, &slip_choice_plan(self->choice)->riders[self->choice->rider],
          slip_subtract(to_boat(self, pointer), self->grip), drag);
}

static void on_clicked(SlipDeckView *self, int clicks)
{
    if (clicks == 2 && !self->carried.is_shown && slip_choice_rider(self->choice))
        gtk_widget_activate_action(GTK_WIDGET(self), "rider.flip", NULL);
}

static void hover(void *data, SlipPoint at)
{
    SlipDeckView *self = data;
    int index = rider_at(self, at);
    if (self->holds_rider || index == self->hovered)
        return;
    self->hovered = index;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), index == SLIP_NO_RIDER ? NULL : "grab");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void nudge(SlipDeckView *self, const SlipRider *rider, double right, double down)
{
    SlipRiderAddress address = slip_choice_address(self->choice);
    g_autofree char *key = g_strdup_printf("nudge rider %u of %s", address.index, address.layout);
    slip_document_begin(document_of(self), _("Move Rider"));
    slip_edit_move_rider(document_of(self), address,
                         (SlipPoint){rider->x + right, rider->y + down});
    slip_document_commit_merging(document_of(self), key);
}

static void choose_neighbour(SlipDeckView *self, int step)
{
    const SlipBoatPlan *plan = slip_choice_plan(self->choice);
    int count = plan ? (int)plan->layout->riders->len : 0;
    int from = self->choice->rider == SLIP_NO_RIDER && step < 0 ? 0 : self->choice->rider;
    if (count > 0)
        slip_choose_rider(self->choice, (from + step + count) % count);
}

static gboolean on_key(SlipDeckView *self, guint key, guint code, GdkModifierType modifiers)
{
    const SlipRider *rider = slip_choice_rider(self->choice);
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    double step = modifiers & GDK_CONTROL_MASK ? FINE_STEP : NUDGE;

    if (key == GDK_KEY_Escape && self->holds_rider)
        let_go(self);
    else if (key == GDK_KEY_Escape && rider)
        slip_choose_rider(self->choice, SLIP_NO_RIDER);
    else if (self->holds_rider)
        return GDK_EVENT_STOP; /* the chosen rider must stay the one in the hand */
    else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
        choose_neighbour(self, key == GDK_KEY_Page_Down ? 1 : -1);
    else if (rider && (right || down))
        nudge(self, rider, right * step, down * step);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* These keys would otherwise reach the level, or the list of layouts. */
static gboolean run_on_rider(GtkWidget *widget, GVariant *action, void *data)
{
    if (slip_choice_rider(SLIP_DECK_VIEW(widget)->choice))
        gtk_widget_activate_action(widget, g_variant_get_string(action, NULL), NULL);
    return GDK_EVENT_STOP;
}

static void slip_deck_view_class_init(SlipDeckViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_add_binding(widget, GDK_KEY_x, 0, run_on_rider, "s", "rider.flip");
    gtk_widget_class_add_binding(widget, GDK_KEY_Delete, 0, run_on_rider, "s", "rider.delete");
    gtk_widget_class_add_binding(widget, GDK_KEY_BackSpace, 0, run_on_rider, "s", "rider.delete");
    gtk_widget_class_add_binding(widget, GDK_KEY_d, GDK_CONTROL_MASK, run_on_rider, "s",
                                 "rider.duplicate");
}

static void slip_deck_view_init(SlipDeckView *self)
{
    static const SlipDragHandlers drag = {
        .begin = on_drag_begin, .update = on_drag_update, .end = drop};
    static const SlipAreaHandlers handlers = {N_("Deck"), slip_deck_view_draw, G_CALLBACK(on_key),
                                              hover, &drag};
    self->hovered = SLIP_NO_RIDER;
    slip_drawing_area_set_up(self, &handlers);
    slip_add_controller(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_clicked), self);
    gtk_widget_add_css_class(GTK_WIDGET(self), "deck-view");
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        _("Page Up and Page Down choose a rider. The arrow keys move it, and X flips it."), -1);
}

static void on_palette_clicked(GtkWidget *button, SlipDeckView *self)
{
    slip_choice_add_rider(self->choice, gtk_widget_get_name(button), NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* Shows a new rider under the pointer, while that is over the deck. */
static void on_palette_dragged(void *data, const SlipDrag *drag)
{
    SlipDeckView *self = data;
    GtkWidget *button = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag->gesture));
    graphene_point_t at = GRAPHENE_POINT_INIT(drag->point.x, drag->point.y);

    /* Once it has left the button, it is no click. */
    if (!gtk_widget_contains(button, at.x, at.y))
        gtk_gesture_set_state(drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    let_go(self);
    if (!slip_choice_plan(self->choice) || !gtk_widget_compute_point(button, data, &at, &at) ||
        !gtk_widget_contains(data, at.x, at.y))
        return;

    self->carried.new_type = g_intern_string(gtk_widget_get_name(button));
    SlipEntitySetup setup;
    slip_entity_setup_init(&setup,
                           slip_entity_types_find(slip_choice_boats(self->choice)->design->types,
                                                  self->carried.new_type));
    carry(self, &setup, to_boat(self, (SlipPoint){at.x, at.y}), drag);
    slip_entity_setup_clear(&setup);
}

/* It is named after its type. */
static GtkWidget *create_button(void *item, void *deck)
{
    const char *type = gtk_string_object_get_string(item);
    SlipContext *context = slip_panel_context(SLIP_DECK_VIEW(deck)->choice->panel);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", type, "has-frame", false, "child",
                                     slip_entity_picture_new(context, type, PICTURE_SIDE), NULL);
    /* Translators: puts an entity of a type on a boat. */
    g_autofree char *name = g_strdup_printf(_("Add Rider “%s”"), type);
    slip_widget_set_label_and_tooltip(button, name);
    gtk_widget_set_cursor_from_name(button, "grab");
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_palette_clicked), deck, 0);

    static const SlipDragHandlers drag = {.update = on_palette_dragged, .end = drop};
    gtk_event_controller_set_propagation_phase(
        GTK_EVENT_CONTROLLER(slip_drag_attach(button, &drag, deck)), GTK_PHASE_CAPTURE);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", false, "child", button, NULL);
}

static bool can_ride(const SlipEntityType *type)
{
    SlipCategory category = type->stats.category;
    return category == SLIP_CATEGORY_ENEMY || category == SLIP_CATEGORY_HAZARD ||
           category == SLIP_CATEGORY_PICKUP || category == SLIP_CATEGORY_OBSTACLE;
}

void slip_deck_view_follow(SlipDeckView *self, SlipLayoutChoice *choice, GtkFlowBox *palette)
{
    g_autoptr(GtkStringList) types = self->rider_types = gtk_string_list_new(NULL);
    gtk_flow_box_bind_model(palette, G_LIST_MODEL(types), create_button, self, NULL);
    self->choice = choice;
    slip_follow(self, slip_panel_context(choice->panel), "switched", let_go);
}

void slip_deck_view_show(SlipDeckView *self)
{
    const GPtrArray *types = slip_context_types(slip_panel_context(self->choice->panel))->types;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        if (can_ride(type))
            g_ptr_array_add(names, type->name);
    }
    slip_string_list_update(self->rider_types, names);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
