/* Finds widgets by what a user sees of them. */

#include "gui/harness/gui.h"

typedef bool (*Matcher)(GtkWidget *widget, const void *wanted);

static bool has_text(GtkWidget *widget, const void *text)
{
    return g_strcmp0(gtk_widget_get_name(widget), text) == 0 ||
           g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), text) == 0 ||
           g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0 ||
           (GTK_IS_LABEL(widget) && g_strcmp0(gtk_label_get_text(GTK_LABEL(widget)), text) == 0);
}

static bool has_type(GtkWidget *widget, const void *type)
{
    return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

/* A tooltip repeats the text of its widget, and comes and goes by the clock. */
static bool is_tooltip(GtkWidget *widget)
{
    return g_str_equal(gtk_widget_get_css_name(widget), "tooltip");
}

static GtkWidget *find_under(GtkWidget *widget, Matcher matches, const void *wanted)
{
    if (!gtk_widget_get_mapped(widget) || is_tooltip(widget))
        return NULL;
    if (matches(widget, wanted))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *found = find_under(child, matches, wanted);
        if (found)
            return found;
    }
    return NULL;
}

static GtkWidget *find(GtkWidget *root, Matcher matches, const void *wanted)
{
    if (root)
        return find_under(root, matches, wanted);
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkWidget *found = find_under(window, matches, wanted);
        if (found)
            return found;
    }
    return NULL;
}

GtkWidget *slip_gui_find(GtkWidget *root, const char *text)
{
    return find(root, has_text, text);
}

GtkWidget *slip_gui_find_type(GtkWidget *root, GType type)
{
    return find(root, has_type, &type);
}
