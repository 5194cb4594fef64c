/* A row's widget name is that of its setting, such as "sprite.image" or "drops.0.chance". */
#include "ui/entities/types_panel.h"

#include "core/document/level_files.h"
#include "game/keywords.h"
#include "sim/sim.h"

/* What a new drop starts as. */
#define USUAL_DROP "coin"

#define DROP_PREFIX "drops."

/* The key under which a box keeps describe_fields() of its rows. */
#define FIELDS "slip-fields"

/* Editing */

static guint drop_index(void *row)
{
    return g_ascii_strtoull(gtk_widget_get_name(row) + strlen(DROP_PREFIX), NULL, 10);
}

static bool set_drop_field(SlipTypesPanel *self, SlipFieldRow *row, const char *text,
                           GError **error)
{
    g_autoptr(GArray) drops = slip_drops_copy(slip_types_panel_type(self)->drops);
    guint index = drop_index(row);
    return index >= drops->len ||
           (slip_field_set(slip_field_row_field(row), &g_array_index(drops, SlipDrop, index), text,
                           SLIP_NOWHERE, error) &&
            slip_edit_set_type_drops(slip_panel_document(self), self->name, drops, error));
}

static bool set_sheet(SlipTypesPanel *self, const char *reference, GError **error)
{
    SlipDocument *document = slip_panel_document(self);
    SlipPictures *pictures = slip_context_pictures(slip_panel_context(self));
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *path = slip_files_resolve(files, self->file_path, reference);
    int width, height;
    slip_pictures_forget(pictures, path);
    return slip_pictures_measure(pictures, path, &width, &height, error) &&
           slip_edit_set_type_sheet(document, self->name, reference, width, height, error);
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipTypesPanel *self = data;
    if (!slip_types_panel_can_edit(self, self->name, error))
        return false;

    SlipDocument *document = slip_panel_document(self);
    const char *setting = gtk_widget_get_name(GTK_WIDGET(row));
    g_autofree char *key = g_strdup_printf("%s %s", self->name, setting);
    bool applied;
    slip_document_begin(document, _("Change Entity Type"));
    if (g_str_has_prefix(setting, DROP_PREFIX))
        applied = set_drop_field(self, row, text, error);
    else if (g_str_equal(setting, SLIP_SETTING_SHEET) && text && *text)
        applied = set_sheet(self, text, error);
    else
        applied = slip_edit_set_type_setting(document, self->name, setting, text, error);
    slip_document_commit_merging(document, slip_field_row_is_stepping(row) ? key : NULL);
    return applied;
}

static void edit_drops(GtkWidget *widget, const char *action, GVariant *index)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    g_autoptr(GError) error = NULL;
    if (slip_types_panel_can_edit(self, self->name, &error)) {
        g_autoptr(GArray) drops = slip_drops_copy(slip_types_panel_type(self)->drops);
        if (g_str_equal(action, "drops.add"))
            g_array_append_vals(drops, &(SlipDrop){.type = g_strdup(USUAL_DROP), .chance = 1}, 1);
        else if (g_str_equal(action, "drops.reset"))
            g_clear_pointer(&drops, g_array_unref);
        else if (g_variant_get_uint32(index) < drops->len)
            g_array_remove_index(drops, g_variant_get_uint32(index));
        /* The button that asked may be about to go. */
        gtk_widget_grab_focus(gtk_widget_get_next_sibling(self->reset_drops));
        slip_edit_set_type_drops(slip_panel_document(self), self->name, drops, &error);
    }
    slip_types_panel_report(self, error);
}

/* Making rows */

static GStrv list_names(SlipFieldRow *row, void *self)
{
    const GPtrArray *types = slip_context_types(slip_panel_context(self))->types;
    GStrv names = g_new0(char *, types->len + 1);
    for (guint i = 0; i < types->len; i++)
        names[i] = g_strdup(((const SlipEntityType *)types->pdata[i])->name);
    return names;
}

static const char *holder(SlipFieldRow *row, void *self)
{
    return SLIP_TYPES_PANEL(self)->file_path;
}

/* Returns the first row. */
static void *add_rows(SlipTypesPanel *self, GtkBox *box, const char *section,
                      const SlipField *fields, size_t count)
{
    static const SlipFieldOwner owner = {apply, list_names, .holder = holder};
    void *first = NULL;
    for (size_t i = 0; i < count; i++) {
        void *row = slip_field_row_new(&fields[i], SLIP_FIELD_STYLE_PLAIN, &owner, self);
        g_autofree char *name = slip_setting_name(section, fields[i].key);
        gtk_widget_set_name(row, name);
        gtk_box_append(box, row);
        first = first ? first : row;
    }
    return first;
}

/* Takes `description`. Empties a box whose rows were made for another, and then returns true. */
static bool needs_rows(GtkBox *box, char *description)
{
    bool differs = g_strcmp0(g_object_get_data(G_OBJECT(box), FIELDS), description) != 0;
    g_object_set_data_full(G_OBJECT(box), FIELDS, description, g_free);
    GtkWidget *row;
    while (differs && (row = gtk_widget_get_first_child(GTK_WIDGET(box))))
        gtk_box_remove(box, row);
    return differs;
}

/* A row copies its field, and the file can declare a behaviour's fields anew. */
static char *describe_fields(const char *owner, const SlipField *fields, size_t count)
{
    GString *text = g_string_new(owner);
    for (size_t i = 0; i < count; i++) {
        const SlipField *field = &fields[i];
        g_string_append_printf(text, "\n%s %d %g %g", field->key, field->kind, field->min,
                               field->max);
        for (const SlipChoice *choice = field->choices; choice && choice->keyword; choice++)
            g_string_append_printf(text, " %s", choice->keyword);
    }
    return g_string_free(text, false);
}

static void offer(GArray *choices, const SlipSchema *behaviour)
{
    g_array_append_vals(choices, &(SlipChoice){behaviour->name, behaviour->label}, 1);
}

static void make_behaviour_rows(SlipTypesPanel *self, const SlipSchema *behaviour)
{
    static const SlipSchema none = {SLIP_NO_BEHAVIOUR, .label = N_("None"),
                                    .help = N_("Does nothing by itself")};
    const GPtrArray *declared = slip_context_types(slip_panel_context(self))->declared;
    g_autoptr(GArray) choices = g_array_new(true, true, sizeof(SlipChoice));
    offer(choices, &none);
    for (SlipBehaviourSchemas schema = slip_behaviour_schemas(); *schema; schema++)
        offer(choices, *schema);
    for (guint i = 0; i < declared->len; i++)
        offer(choices, declared->pdata[i]);

    SlipField kind = slip_behaviour_kind_field;
    kind.kind = SLIP_FIELD_CHOICE;
    kind.choices = (const SlipChoice *)choices->data;
    if (needs_rows(self->behaviour_kind, describe_fields("", &kind, 1)))
        add_rows(self, self->behaviour_kind, "behaviour", &kind, 1);

    SlipSchema schema = behaviour ? *behaviour : none;
    slip_label_set_text(self->behaviour_help, _(schema.help));
    if (needs_rows(self->behaviour,
                   describe_fields(schema.name, schema.fields, schema.field_count)))
        add_rows(self, self->behaviour, "behaviour", schema.fields, schema.field_count);
}

static void make_drop_rows(SlipTypesPanel *self, guint count)
{
    if (!needs_rows(self->drops, g_strdup_printf("%u", count)))
        return;
    for (guint i = 0; i < count; i++) {
        g_autofree char *section = g_strdup_printf(DROP_PREFIX "%u", i);
        void *first = add_rows(self, self->drops, section, slip_drop_schema.fields,
                               slip_drop_schema.field_count);
        GtkWidget *button = slip_icon_button_new("list-remove-symbolic", _("Remove Drop"));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "drops.remove");
        slip_field_row_set_suffix(first, button);
        gtk_widget_set_margin_top(first, i > 0 ? 8 : 0);
    }
}

static void on_listen_clicked(SlipTypesPanel *self, GtkWidget *button)
{
    int kind;
    gtk_grid_query_child(self->sounds, button, NULL, &kind, NULL, NULL);
    slip_type_preview_play_sound(self->preview, kind);
}

void slip_type_fields_init(SlipTypesPanel *self)
{
    add_rows(self, self->stats, "", slip_stats_schema.fields, slip_stats_schema.field_count);
    add_rows(self, self->sprite, slip_sprite_schema.name, slip_sprite_schema.fields,
             slip_sprite_schema.field_count);

    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        g_autofree char *section = slip_pose_section(pose);
        void *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        add_rows(self, box, section, slip_animation_schema.fields,
                 slip_animation_schema.field_count);
        gtk_stack_add_titled(self->poses, box, slip_pose_choices[pose].keyword,
                             _(slip_pose_choices[pose].label));
    }

    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++) {
        SlipField field = slip_sound_field(kind);
        g_autofree char *name = g_strdup_printf(_("Listen to “%s”"), _(field.label));
        GtkWidget *button = slip_icon_button_new("audio-volume-high-symbolic", name);
        gtk_widget_set_valign(button, GTK_ALIGN_START);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_listen_clicked), self);
        void *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        gtk_widget_set_hexpand(add_rows(self, box, "sounds", &field, 1), true);
        gtk_grid_attach(self->sounds, button, 0, kind, 1, 1);
        gtk_grid_attach(self->sounds, box, 1, kind, 1, 1);
    }
}

/* Showing values */

static const char *find_problem(SlipTypesPanel *self, const SlipProperty *setting)
{
    if (!g_str_has_prefix(setting->name, "animations.") ||
        !g_str_has_suffix(setting->name, ".frames"))
        return NULL;

    SlipFrameGrid grid = slip_types_panel_frames(self);
    g_autoptr(GArray) frames = slip_parse_frames(setting->value);
    for (guint i = 0; grid.sheet && frames && i < frames->len; i++) {
        if (g_array_index(frames, int, i) >= grid.count)
            return _("The sheet does not have all of these frames.");
    }
    return NULL;
}

static void show_rows(SlipTypesPanel *self, SlipShownType shown, const SlipProperties *settings,
                      GtkWidget *widget)
{
    if (!SLIP_IS_FIELD_ROW(widget)) {
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            show_rows(self, shown, settings, child);
        return;
    }

    SlipFieldRow *row = SLIP_FIELD_ROW(widget);
    const char *name = gtk_widget_get_name(widget);
    if (g_str_has_prefix(name, DROP_PREFIX)) {
        slip_field_row_show_record(row,
                                   &g_array_index(shown.type->drops, SlipDrop, drop_index(row)));
    } else {
        const SlipProperty *setting = slip_properties_find(settings, name);
        bool is_own = shown.entry && slip_properties_find(shown.entry->settings, name);
        slip_field_row_show(row, (SlipFieldValue){.text = setting->value,
                                                  .can_reset = is_own,
                                                  .problem = find_problem(self, setting)});
    }
    if (shown.is_another)
        slip_field_row_revert(row);
}

void slip_type_fields_show(SlipTypesPanel *self, SlipShownType shown)
{
    make_behaviour_rows(self, shown.type->behaviour);
    make_drop_rows(self, shown.type->drops->len);
    g_autoptr(SlipProperties) settings = slip_type_settings(shown.type, self->file_path);
    show_rows(self, shown, settings, GTK_WIDGET(self));

    gtk_widget_set_visible(self->reset_drops, shown.entry && shown.entry->drops);
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        gtk_widget_set_sensitive(gtk_grid_get_child_at(self->sounds, 0, kind),
                                 *shown.type->sounds[kind] != '\0');
}

void slip_type_fields_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "drops.add", NULL, edit_drops);
    gtk_widget_class_install_action(class, "drops.reset", NULL, edit_drops);
    gtk_widget_class_install_action(class, "drops.remove", "u", edit_drops);
}
