#include "ui/boats/rider_palette.h"

#include "ui/context/subject_pictures.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/keyed_children.h"

#define PICTURE_SIDE 22

static void on_clicked(GtkWidget *button, GtkWidget *deck)
{
    slip_choice_add_rider(slip_choice_of(button), slip_child_key(button), NULL);
    gtk_widget_grab_focus(deck);
}

static void on_drag_update(void *deck, const SlipDrag *drag)
{
    GtkWidget *button = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag->gesture));
    graphene_point_t at = GRAPHENE_POINT_INIT(drag->point.x, drag->point.y);

    /* Once it has left the button, it is no click. */
    if (!gtk_widget_contains(button, at.x, at.y))
        gtk_gesture_set_state(drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    if (gtk_widget_compute_point(button, deck, &at, &at))
        slip_deck_view_offer(deck, slip_child_key(button), (SlipPoint){at.x, at.y},
                             drag->modifiers & GDK_CONTROL_MASK);
}

static void on_drag_end(void *deck, const SlipDrag *drag)
{
    slip_deck_view_drop(deck);
}

static GtkWidget *build_button(SlipDeckView *deck, SlipContext *context, const char *type)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "child",
                                     slip_entity_picture_new(context, type, PICTURE_SIDE), NULL);
    /* Translators: puts an entity of a type on a boat. */
    g_autofree char *name = g_strdup_printf(_("Add Rider “%s”"), type);
    slip_widget_set_label_and_tooltip(button, name);
    gtk_widget_set_cursor_from_name(button, "grab");
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), deck, 0);

    static const SlipDragHandlers drag = {.update = on_drag_update, .end = on_drag_end};
    gtk_event_controller_set_propagation_phase(
        GTK_EVENT_CONTROLLER(slip_drag_attach(button, &drag, deck)), GTK_PHASE_CAPTURE);
    return button;
}

static bool can_ride(const SlipEntityType *type)
{
    SlipCategory category = type->stats.category;
    return category == SLIP_CATEGORY_ENEMY || category == SLIP_CATEGORY_HAZARD ||
           category == SLIP_CATEGORY_PICKUP;
}

void slip_rider_palette_show(GtkBox *palette, SlipDeckView *deck, SlipContext *context)
{
    const GPtrArray *types = slip_context_types(context)->types;
    SlipKeyedChildren buttons = {.box = palette};
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        if (!can_ride(type))
            continue;
        if (!slip_children_keep(&buttons, type->name))
            slip_children_add(&buttons, type->name, build_button(deck, context, type->name));
        gtk_widget_queue_draw(gtk_button_get_child(buttons.last));
    }
    slip_children_finish(&buttons);
}
