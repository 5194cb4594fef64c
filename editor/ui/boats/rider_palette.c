#include "ui/boats/rider_palette.h"

#include "ui/context/subject_pictures.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/widgets.h"

#define PICTURE_SIDE 22
#define TYPE_KEY "slip-rider-type"
#define LISTED_KEY "slip-listed-types"

static const char *type_of(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), TYPE_KEY);
}

static void on_clicked(GtkWidget *button, GtkWidget *deck)
{
    slip_choice_add_rider(slip_choice_of(button), type_of(button), NULL);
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
        slip_deck_view_offer(deck, type_of(button), (SlipPoint){at.x, at.y},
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
    g_object_set_data_full(G_OBJECT(button), TYPE_KEY, g_strdup(type), g_free);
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

static GStrv list_types(SlipContext *context)
{
    const GPtrArray *types = slip_context_types(context)->types;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        if (can_ride(type))
            g_strv_builder_add(names, type->name);
    }
    return g_strv_builder_end(names);
}

void slip_rider_palette_show(GtkWidget *palette, SlipDeckView *deck, SlipContext *context)
{
    GtkViewport *viewport =
        GTK_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(palette)));
    GtkWidget *box = gtk_viewport_get_child(viewport);
    const char *const *listed = g_object_get_data(G_OBJECT(palette), LISTED_KEY);
    g_auto(GStrv) types = list_types(context);

    if (listed && g_strv_equal(listed, (const char *const *)types)) {
        for (GtkWidget *button = gtk_widget_get_first_child(box); button;
             button = gtk_widget_get_next_sibling(button))
            gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(button)));
        return;
    }
    for (GtkWidget *button; (button = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), button);
    for (char **type = types; *type; type++)
        gtk_box_append(GTK_BOX(box), build_button(deck, context, *type));
    g_object_set_data_full(G_OBJECT(palette), LISTED_KEY, g_steal_pointer(&types),
                           (GDestroyNotify)g_strfreev);
}

GtkWidget *slip_rider_palette_new(void)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", true, "child",
                                       gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), NULL);
    GtkWidget *palette = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hexpand", true,
                                      "focusable", false, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                                      "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_widget_add_css_class(palette, "rider-palette");
    slip_widget_set_label(palette, _("Riders"));
    return palette;
}
