#include "ui/widgets/widgets.h"

static gboolean remove_popover(void *popover)
{
    if (gtk_widget_get_parent(popover))
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* A menu closes before it activates its item, and needs its parent to find the action. */
static void on_popover_closed(GtkWidget *popover, GtkWidget *previous_focus)
{
    if (previous_focus && gtk_widget_get_mapped(previous_focus))
        gtk_widget_grab_focus(previous_focus);
    g_idle_add_full(G_PRIORITY_DEFAULT, remove_popover, g_object_ref(popover), g_object_unref);
}

static void release_focus(void *focus, GClosure *closure)
{
    g_clear_object(&focus);
}

void slip_pop_up(void *parent, GtkWidget *popover, GtkWidget *anchor)
{
    graphene_rect_t bounds;
    if (anchor && gtk_widget_get_mapped(anchor) &&
        gtk_widget_compute_bounds(anchor, parent, &bounds)) {
        /* An anchor that is scrolled out of sight still gets a popover beside it. */
        int height = gtk_widget_get_height(parent);
        int top = CLAMP(bounds.origin.y, 0, MAX(height - bounds.size.height, 0));
        /* One that has yet to be laid out has no size, and GDK finds no monitor for that. */
        GdkRectangle area = {bounds.origin.x, top, MAX(bounds.size.width, 1),
                             MAX(bounds.size.height, 1)};
        gtk_popover_set_pointing_to(GTK_POPOVER(popover), &area);
    }

    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(parent));
    g_signal_connect_data(popover, "closed", G_CALLBACK(on_popover_closed),
                          focus ? g_object_ref(focus) : NULL, release_focus, 0);
    gtk_widget_set_parent(popover, parent);
    g_signal_connect_object(parent, "destroy", G_CALLBACK(remove_popover), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
}
