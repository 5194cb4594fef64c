#include "ui/inspector/property_actions.h"

#include "ui/context/panel.h"
#include "ui/widgets/prompt.h"

static const SlipChoice types[] = {
    [SLIP_PROPERTY_STRING] = {"string", N_("Text")},
    [SLIP_PROPERTY_INT] = {"int", N_("Whole Number")},
    [SLIP_PROPERTY_FLOAT] = {"float", N_("Number")},
    [SLIP_PROPERTY_BOOL] = {"bool", N_("Yes or No")},
    [SLIP_PROPERTY_COLOR] = {"color", N_("Colour")},
    [SLIP_PROPERTY_FILE] = {"file", N_("File")},
    [SLIP_PROPERTY_OBJECT] = {"object", N_("Object")},
    [SLIP_PROPERTY_CLASS] = {"class", N_("Group of Members")},
    {NULL, NULL},
};

static SlipInspectorForm *form_of(void *panel)
{
    return SLIP_INSPECTOR_FORM(gtk_widget_get_template_child(panel, G_OBJECT_TYPE(panel), "form"));
}

static SlipSubject subject_of(void *panel)
{
    return slip_inspector_form_subject(form_of(panel));
}

static bool accept_new(void *panel, SlipAnswer answer, GError **error)
{
    SlipEditor *editor = slip_panel_editor(panel);
    slip_inspector_form_await(form_of(panel), answer.name);
    if (answer.subject)
        return slip_inspector_add_member(editor, subject_of(panel), answer.subject, answer.name,
                                         answer.kind, error);
    return slip_inspector_add_property(editor, subject_of(panel), answer.name, answer.kind, error);
}

/* With a row's id, it adds a member to that row. */
static void add(GtkWidget *panel, const char *action, GVariant *parameter)
{
    const char *id = parameter ? g_variant_get_string(parameter, NULL) : NULL;
    GtkWidget *anchor = id ? slip_inspector_form_widget(form_of(panel), id) : slip_panel_bar(panel);
    SlipPrompt prompt = {
        .title = id ? _("Add Member") : _("Add Property"),
        .accept_label = _("_Add"),
        .subject = id,
        .kinds = types,
        .accept = accept_new,
    };
    if (anchor)
        slip_prompt_present(panel, anchor, &prompt);
}

/* The parameter is a row's id and a type. */
static void choose_type(GtkWidget *panel, const char *action, GVariant *parameter)
{
    SlipEditor *editor = slip_panel_editor(panel);
    const char *id;
    guint type;
    g_autoptr(GError) error = NULL;
    g_variant_get(parameter, "(&su)", &id, &type);
    if (g_str_equal(action, "property.add-item"))
        slip_inspector_add_member(editor, subject_of(panel), id, "", type, &error);
    else
        slip_inspector_retype_property(editor, subject_of(panel), id, type, &error);
    if (error)
        slip_context_notify(slip_panel_context(panel), slip_error_reason(error));
}

static bool accept_name(void *panel, SlipAnswer answer, GError **error)
{
    return slip_inspector_rename_property(slip_panel_editor(panel), subject_of(panel),
                                          answer.subject, answer.name, error);
}

static void rename_property(GtkWidget *panel, const char *action, GVariant *parameter)
{
    const char *id = g_variant_get_string(parameter, NULL);
    const SlipRow *row = slip_inspector_form_find(form_of(panel), id);
    if (!row)
        return;
    SlipPrompt prompt = {
        .title = _("Rename Property"),
        .accept_label = _("_Rename"),
        .name = row->label,
        .subject = id,
        .accept = accept_name,
    };
    slip_prompt_present(panel, slip_inspector_form_widget(form_of(panel), id), &prompt);
}

static void remove_property(GtkWidget *panel, const char *action, GVariant *parameter)
{
    slip_inspector_reset(slip_panel_editor(panel), subject_of(panel),
                         g_variant_get_string(parameter, NULL));
}

void slip_property_actions_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "property.add", NULL, add);
    gtk_widget_class_install_action(class, "property.add-member", "s", add);
    gtk_widget_class_install_action(class, "property.add-item", "(su)", choose_type);
    gtk_widget_class_install_action(class, "property.retype", "(su)", choose_type);
    gtk_widget_class_install_action(class, "property.rename", "s", rename_property);
    gtk_widget_class_install_action(class, "property.remove", "s", remove_property);
}

static void append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

/* A submenu of every type but `except`. */
static void append_types(GMenu *menu, const char *label, const char *action, const char *row_id,
                         int except)
{
    g_autoptr(GMenu) submenu = g_menu_new();
    for (int type = 0; types[type].keyword; type++) {
        if (type != except)
            append(submenu, _(types[type].label), action, g_variant_new("(su)", row_id, type));
    }
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

/* A menu costs far more to build than its row, so it waits until it is wanted. */
static void create_menu(GtkMenuButton *button, void *row_id)
{
    GtkWidget *panel = gtk_widget_get_ancestor(GTK_WIDGET(button), SLIP_TYPE_PANEL);
    const SlipRow *row = slip_inspector_form_find(form_of(panel), row_id);
    g_autoptr(GMenu) menu = g_menu_new();
    if (row->property_type == SLIP_PROPERTY_CLASS)
        append(menu, _("_Add Member…"), "property.add-member", g_variant_new_string(row->id));
    if (row->property_type == SLIP_PROPERTY_LIST)
        append_types(menu, _("_Add Item"), "property.add-item", row->id, -1);
    append_types(menu, _("Change _Type"), "property.retype", row->id, row->property_type);
    append(menu, _("Re_name…"), "property.rename", g_variant_new_string(row->id));
    append(menu, _("_Remove"), "property.remove", g_variant_new_string(row->id));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *slip_property_menu_button_new(const SlipRow *row)
{
    g_autofree char *name = g_strdup_printf(_("Menu of %s"), row->label);
    GtkWidget *button = slip_menu_button_new("view-more-symbolic", name, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu, g_strdup(row->id),
                                          g_free);
    return button;
}
