#include "ui/wires/wire_menu.h"

#include "core/edit/names.h"
#include "core/wires/rename.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/widgets.h"

#define MENU_KEY "slip-wire-menu"

/* The parent holds that of its last menu. */
typedef struct {
    GtkWidget *parent;
    GdkRectangle place;
    SlipContext *context;
    SlipWire wire;
} Menu;

static void menu_free(void *data)
{
    g_free(((Menu *)data)->wire.label);
    g_free(data);
}

static bool accept_name(void *parent, SlipAnswer answer, GError **error)
{
    const Menu *menu = g_object_get_data(parent, MENU_KEY);
    return slip_edit_rename_variable(slip_context_document(menu->context), answer.subject,
                                     answer.name, error);
}

static void on_rename(GSimpleAction *action, GVariant *parameter, void *data)
{
    const Menu *menu = data;
    SlipPrompt prompt = {_("Rename Variable"), _("_Rename"),          menu->wire.label,
                         menu->wire.label,     .accept = accept_name, .place = &menu->place};
    slip_prompt_present(menu->parent, NULL, &prompt);
}

static void on_remove(GSimpleAction *action, GVariant *parameter, void *data)
{
    const Menu *menu = data;
    g_autoptr(GError) error = NULL;
    if (!slip_edit_disconnect(slip_context_document(menu->context), &menu->wire, &error))
        slip_context_notify(menu->context, error->message);
}

static void on_reveal(GSimpleAction *action, GVariant *id, void *data)
{
    slip_context_reveal_object(((const Menu *)data)->context, g_variant_get_uint32(id));
}

static void append_end(GMenu *section, SlipDocument *document, guint32 id)
{
    g_autofree char *title =
        slip_object_title(slip_document_map(document), slip_document_object(document, id, NULL));
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, _("Go to “%s”"), title);
    g_string_replace(label, "_", "__", 0); /* or it would be a mnemonic */

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "wire.reveal", "u", id);
    g_menu_append_item(section, item);
}

void slip_wire_menu_present(GtkWidget *parent, GdkRectangle place, SlipContext *context,
                            const SlipWire *wire)
{
    static const GActionEntry entries[] = {
        {"rename", .activate = on_rename},
        {"remove", .activate = on_remove},
        {"reveal", .activate = on_reveal, .parameter_type = "u"},
    };
    Menu *menu = g_new(Menu, 1);
    *menu = (Menu){parent, place, context, *wire};
    menu->wire.label = g_strdup(wire->label);
    g_object_set_data_full(G_OBJECT(parent), MENU_KEY, menu, menu_free);

    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), menu);
    gtk_widget_insert_action_group(parent, "wire", G_ACTION_GROUP(actions));

    g_autoptr(GMenu) model = g_menu_new();
    g_autoptr(GMenu) ends = g_menu_new();
    if (wire->kind == SLIP_WIRE_VARIABLE)
        g_menu_append(model, _("Rename Variable…"), "wire.rename");
    g_menu_append(model, _("Remove Wire"), "wire.remove");
    append_end(ends, slip_context_document(context), wire->from);
    if (wire->to)
        append_end(ends, slip_context_document(context), wire->to);
    g_menu_append_section(model, NULL, G_MENU_MODEL(ends));

    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(model));
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &place);
    slip_pop_up(parent, popover, NULL);
}
