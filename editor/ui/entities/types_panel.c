#include "ui/entities/types_panel.h"

#include "core/edit/side_files.h"
#include "core/entities/type_list.h"
#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/prompt.h"

#define PICTURE_SIDE 24

G_DEFINE_FINAL_TYPE(SlipTypesPanel, slip_types_panel, SLIP_TYPE_PANEL)

static const SlipEntityType *find_type(SlipTypesPanel *self, const char *name)
{
    const SlipEntityTypes *types = slip_context_types(slip_panel_context(self));
    return types && name ? slip_entity_types_find(types, name) : NULL;
}

const SlipEntityType *slip_types_panel_type(SlipTypesPanel *self)
{
    const SlipEntityType *type = find_type(self, self->name);
    return type ? slip_entity_type_in_state(type, self->state) : NULL;
}

/* A row that a refresh takes away hands in what was typed in it, which is no longer wanted. */
bool slip_types_panel_can_edit(SlipTypesPanel *self, const char *name, GError **error)
{
    return (!slip_panel_is_refreshing(self) && find_type(self, name)) ||
           slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, _("This entity type is gone."));
}

bool slip_types_panel_has(SlipTypesPanel *self, SlipFormName form, GError **error)
{
    return slip_types_panel_can_edit(self, form.type, error) &&
           (!form.state ||
            slip_entity_type_state_index(find_type(self, form.type), form.state) >= 0 ||
            slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, _("This state is gone.")));
}

void slip_types_panel_choose(SlipTypesPanel *self, const char *name)
{
    g_free(self->chosen);
    self->chosen = g_strdup(name);
    g_clear_pointer(&self->chosen_state, g_free);
    slip_panel_queue_refresh(self);
}

void slip_types_panel_report(SlipTypesPanel *self, const GError *error)
{
    slip_dialog_show_error(gtk_widget_get_root(GTK_WIDGET(self)), error);
}

static void on_selected(SlipTypesPanel *self, guint index)
{
    slip_types_panel_choose(self, slip_list_key(self->list, index));
}

static void set_header(GtkListBoxRow *row, GtkListBoxRow *before, void *self)
{
    bool starts_built_in =
        gtk_list_box_row_get_index(row) == (int)SLIP_TYPES_PANEL(self)->own_count;
    GtkWidget *header = NULL;
    if (starts_built_in || !before) {
        header = slip_heading_new(starts_built_in ? _("Built In") : _("This Project"));
        gtk_widget_set_margin_start(header, 12);
    }
    gtk_list_box_row_set_header(row, header);
}

/* Returns how many it listed. */
static guint list_types(SlipTypesPanel *self, const SlipEntityFile *file, bool built_in)
{
    SlipContext *context = slip_panel_context(self);
    const GPtrArray *types = slip_context_types(context)->types;
    guint count = 0;
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        if (type->built_in != built_in)
            continue;

        SlipListEntry entry = {.text = type->name,
                               .start = slip_entity_picture_new(context, type->name, PICTURE_SIDE)};
        g_object_set(entry.start, "margin-start", 4, "margin-end", 6, NULL);
        if (built_in && slip_entity_file_find(file, type->name)) {
            entry.end = gtk_image_new_from_icon_name("document-edit-symbolic");
            gtk_widget_add_css_class(entry.end, "row-badge");
            slip_widget_set_label_and_tooltip(entry.end, _("Changed in This Project"));
        }
        slip_list_add(self->list, entry);
        count++;
    }
    return count;
}

/* Selects the type that was chosen, or the one shown so far, or else what has taken its place.
 * Returns it, or its selected state. */
static const SlipEntityType *show_list(SlipTypesPanel *self, const SlipEntityFile *file)
{
    int place = MAX(slip_list_selected(self->list), 0);
    self->own_count = list_types(self, file, false);
    list_types(self, file, true);
    int count = slip_list_finish(self->list);
    gtk_list_box_invalidate_headers(slip_list_box(self->list));

    g_autofree char *chosen = g_steal_pointer(&self->chosen);
    g_autofree char *chosen_state = g_steal_pointer(&self->chosen_state);
    const SlipEntityType *type = find_type(self, chosen ? chosen : self->name);
    const char *state = chosen ? chosen_state : self->state;
    const SlipEntityType *form = type ? slip_entity_type_in_state(type, state) : NULL;
    if (!type)
        form = type = find_type(self, slip_list_key(self->list, MIN(place, count - 1)));
    slip_list_select(self->list, slip_list_find(self->list, type->name));
    return form;
}

static char *describe_origin(const SlipEntityType *type, const SlipTypeEntry *entry)
{
    if (type->built_in)
        return g_strdup(entry ? _("Built in, and changed in this project")
                              : _("Built in. A change applies to this project alone."));
    if (entry && *entry->base)
        return g_strdup_printf(_("Based on “%s”"), entry->base);
    return g_strdup(_("A type of this project"));
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(panel);
    SlipDocument *document = slip_panel_document(self);
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, &error);
    if (!file) {
        slip_panel_show_empty(self, _("The Entity Types Cannot Be Read"), error->message);
        return;
    }

    const SlipEntityType *type = show_list(self, file);
    g_autoptr(SlipProperties) settings = slip_type_settings(type, file->path);
    const SlipTypeEntry *entry = slip_entity_file_find(file, type->name);
    bool is_another_type = news.switched || g_strcmp0(type->name, self->name) != 0;
    SlipShownType shown = {type, settings,
                           entry && type->state ? slip_type_entries_find(entry->states, type->state)
                                                : entry,
                           is_another_type || g_strcmp0(type->state, self->state) != 0};
    if (is_another_type)
        gtk_stack_set_visible_child_name(
            self->work, type->state || type->states->len > 0 ? "states" : "animations");
    if (shown.is_another)
        slip_box_editor_let_go(self->box_editor);
    g_free(self->name);
    g_free(self->state);
    g_free(self->file_path);
    self->name = g_strdup(type->name);
    self->state = g_strdup(type->state);
    self->file_path = g_strdup(file->path);

    g_autofree char *origin = describe_origin(type, entry);
    gtk_label_set_text(self->title, type->name);
    slip_label_set_text(self->origin, origin);
    gtk_widget_set_visible(self->reset_button, type->built_in && entry);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "types.rename", !type->built_in);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "types.delete", !type->built_in);
    slip_types_panel_report(self, NULL);
    slip_type_preview_show(self->preview, slip_panel_context(self), type);
    slip_sprite_form_show(self, type);
    slip_type_fields_show(self, shown);
    slip_state_form_show(self, shown);
    slip_rule_rows_show(self, shown);
}

/* What a new type can start as. Each keyword is the built-in type that it is based on. */
static const SlipChoice starts[] = {
    {"drill", N_("Walking enemy")},
    {"scout", N_("Flying enemy")},
    {"chaser", N_("Chasing enemy")},
    {"hopper", N_("Hopping enemy")},
    {"follower", N_("Enemy on a path")},
    {"spinner", N_("Hazard")},
    {"crate", N_("Crate")},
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
    return slip_types_panel_can_edit(self, answer.subject, error) &&
           choose_if(self, answer.name,
                     slip_edit_rename_type(document, answer.subject, answer.name, error));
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
    g_autoptr(GError) error = NULL;
    if (slip_types_panel_can_edit(self, self->name, &error))
        slip_edit_delete_type(slip_panel_document(self), self->name, &error);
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

static void slip_types_panel_finalize(GObject *object)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(object);
    g_free(self->name);
    g_free(self->file_path);
    g_free(self->state);
    g_free(self->chosen);
    g_free(self->chosen_state);
    G_OBJECT_CLASS(slip_types_panel_parent_class)->finalize(object);
}

static const SlipWidgetAction actions[] = {
    {"types.add", NULL, add_type},
    {"types.duplicate", NULL, duplicate_type},
    {"types.rename", NULL, rename_type},
    {"types.delete", NULL, delete_type},
    {"types.reset", NULL, reset_type},
    {"types.place", NULL, place_type},
    {0},
};

static void slip_types_panel_class_init(SlipTypesPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_types_panel_finalize;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_FILES | SLIP_CHANGED_IMAGES;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    slip_install_actions(class, actions);
    slip_type_fields_install(widget);
    slip_state_form_install(widget);
    slip_rule_rows_install(widget);

    g_type_ensure(SLIP_TYPE_STATE_DIAGRAM);
    g_type_ensure(SLIP_TYPE_TYPE_PREVIEW);
    slip_template_set(class, "entities/types_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipTypesPanel, list, bar, title, origin, reset_button, preview);
    SLIP_BIND_CHILDREN(class, SlipTypesPanel, box_editor, reel, poses, frames_hint, frames);
    SLIP_BIND_CHILDREN(class, SlipTypesPanel, stats, reset_drops, drops, behaviour_kind,
                       behaviour_help, behaviour, sprite, sounds);
    SLIP_BIND_CHILDREN(class, SlipTypesPanel, work, diagram, states_hint, no_states, state_buttons);
    SLIP_BIND_CHILDREN(class, SlipTypesPanel, state_heading, state_title, state_changes, state_rows,
                       on_enter, reset_rules, rules);
    SLIP_BIND_CALLBACKS(class, on_selected);
}

static void slip_types_panel_init(SlipTypesPanel *self)
{
    slip_template_init(self);
    gtk_list_box_set_header_func(slip_list_box(self->list), set_header, self, NULL);
    slip_sprite_form_init(self);
    slip_type_fields_init(self);
    slip_state_form_init(self);
}
