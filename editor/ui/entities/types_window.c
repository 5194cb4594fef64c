#include "ui/entities/types_window.h"

#include "core/edit/objects.h"
#include "ui/dialogs/dialog.h"
#include "ui/entities/types_panel.h"

/* The key under which the editor's window keeps the panel of an open Entity Types window. */
#define OPEN_PANEL "slip-types-panel"

/* The type of the selected entity or of what the selected spawner spawns, or NULL. */
static const SlipEntityType *selected_type(SlipContext *context)
{
    const GArray *ids = slip_editor_state(slip_context_editor(context))->objects;
    if (ids->len == 0)
        return NULL;

    const SlipMap *map = slip_context_map(context);
    const SlipObject *object =
        slip_document_object(slip_context_document(context), g_array_index(ids, guint32, 0), NULL);
    bool is_spawner = slip_object_has(map, object, SLIP_TRAIT_SPAWNS);
    return slip_entity_types_find(slip_context_types(context),
                                  is_spawner ? slip_object_text(map, object, "Entity")
                                             : slip_object_class_name(map, object));
}

/* The first of the project's own, or else the first enemy. */
static const char *first_type(const SlipEntityTypes *types)
{
    for (guint i = 0; i < types->types->len; i++) {
        const SlipEntityType *type = types->types->pdata[i];
        if (!type->built_in)
            return type->name;
    }
    return "drill";
}

static void on_closed(GObject *parent)
{
    g_object_set_data(parent, OPEN_PANEL, NULL);
}

static gboolean save(GtkWidget *window, GVariant *arguments, void *parent)
{
    slip_field_row_confirm_focused(GTK_WINDOW(window));
    return gtk_widget_activate_action(parent, "win.save", NULL);
}

static GtkWindow *window_new(GtkWindow *parent, SlipContext *context)
{
    GtkWindow *window = slip_dialog_new(SLIP_TYPE_DIALOG, parent, context, _("Entity Types"), NULL);
    gtk_window_set_modal(window, false);
    gtk_window_set_default_size(window, 1238, 670);
    slip_dialog_offer_undo(window);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_s, GDK_CONTROL_MASK),
                         gtk_callback_action_new(save, parent, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(on_closed), parent, G_CONNECT_SWAPPED);
    return window;
}

GtkWindow *slip_types_window_present(GtkWindow *parent, SlipContext *context)
{
    const SlipEntityType *selected = selected_type(context);
    void *panel = g_object_get_data(G_OBJECT(parent), OPEN_PANEL);
    if (panel) {
        if (selected)
            slip_types_panel_choose(panel, selected->name);
        gtk_window_present(GTK_WINDOW(gtk_widget_get_root(panel)));
        return NULL;
    }

    GtkWindow *window = window_new(parent, context);
    panel = slip_panel_new(slip_types_panel_get_type(), context);
    slip_types_panel_choose(panel,
                            selected ? selected->name : first_type(slip_context_types(context)));
    g_object_set_data(G_OBJECT(parent), OPEN_PANEL, panel);
    slip_dialog_present(window, panel);
    return window;
}

void slip_types_window_choose(GtkWindow *parent, const char *type)
{
    void *panel = g_object_get_data(G_OBJECT(parent), OPEN_PANEL);
    if (panel)
        slip_types_panel_choose(panel, type);
}
