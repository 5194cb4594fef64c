#include "ui/entities/types_panel.h"

#include "core/entities/type_list.h"
#include "ui/widgets/prompt.h"

/* What a new type can start as. Each keyword is the built-in type that it is based on. */
static const SlipChoice starts[] = {
    {"drill", N_("Walking enemy")},
    {"scout", N_("Flying enemy")},
    {"spinner", N_("Hazard")},
    {"scout-shot", N_("Enemy’s shot")},
    {"bullet", N_("Player’s shot")},
    {"coin", N_("Pickup")},
    {"mushroom", N_("Pickup that resizes the player")},
    {"bomb", N_("Bomb")},
    {"explosion", N_("Blast")},
    {"", N_("Blank")},
    {NULL, NULL},
};

static bool choose_if(SlipTypesPanel *self, const char *name, bool done)
{
    if (done)
        slip_types_panel_choose(self, name);
    return done;
}

static bool accept_new(void *self, SlipAnswer answer, GError **error)
{
    const char *base = starts[answer.kind].keyword;
    return choose_if(self, answer.name,
                     slip_edit_add_type(slip_panel_document(self), answer.name, base, error));
}

static bool accept_duplicate(void *self, SlipAnswer answer, GError **error)
{
    SlipDocument *document = slip_panel_document(self);
    return slip_types_panel_can_edit(self, answer.subject, error) &&
           choose_if(self, answer.name,
                     slip_edit_duplicate_type(document, answer.subject, answer.name, error));
}

static bool accept_rename(void *self, SlipAnswer answer, GError **error)
{
    SlipDocument *document = slip_panel_document(self);
    g_autoptr(SlipFiles) files = slip_document_freeze(document);
    return slip_types_panel_can_edit(self, answer.subject, error) &&
           choose_if(self, answer.name,
                     slip_edit_rename_type(document, files, answer.subject, answer.name, error));
}

static void add_type(GtkWidget *self, const char *action, GVariant *parameter)
{
    SlipPrompt prompt = {_("New Entity Type"), _("_Add"), .kinds = starts, .accept = accept_new};
    slip_prompt_present(self, SLIP_TYPES_PANEL(self)->bar, &prompt);
}

static void duplicate_type(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    const SlipEntityTypes *types = slip_context_types(slip_panel_context(self));
    g_autofree char *name = NULL;
    for (int number = 2; !name || slip_entity_types_find(types, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", self->name, number);
    }
    SlipPrompt prompt = {_("Duplicate Entity Type"), _("_Duplicate"), name, self->name,
                         .accept = accept_duplicate};
    slip_prompt_present(self, self->bar, &prompt);
}

static void rename_type(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    SlipPrompt prompt = {_("Rename Entity Type"), _("_Rename"), self->name, self->name,
                         .accept = accept_rename};
    slip_prompt_present(self, self->bar, &prompt);
}

static void delete_type(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    g_autoptr(SlipFiles) files = slip_document_freeze(slip_panel_document(self));
    g_autoptr(GError) error = NULL;
    if (slip_types_panel_can_edit(self, self->name, &error))
        slip_edit_delete_type(slip_panel_document(self), files, self->name, &error);
    slip_types_panel_report(self, error);
}

static void reset_type(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    g_autoptr(GError) error = NULL;
    slip_edit_reset_type(slip_panel_document(self), self->name, &error);
    slip_types_panel_report(self, error);
}

static void place_type(GtkWidget *self, const char *action, GVariant *parameter)
{
    slip_editor_set_placeable(slip_panel_editor(self), SLIP_TYPES_PANEL(self)->name);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(self)));
}

void slip_type_actions_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "types.add", NULL, add_type);
    gtk_widget_class_install_action(class, "types.duplicate", NULL, duplicate_type);
    gtk_widget_class_install_action(class, "types.rename", NULL, rename_type);
    gtk_widget_class_install_action(class, "types.delete", NULL, delete_type);
    gtk_widget_class_install_action(class, "types.reset", NULL, reset_type);
    gtk_widget_class_install_action(class, "types.place", NULL, place_type);
}
