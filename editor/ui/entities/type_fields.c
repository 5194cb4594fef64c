/* A row's widget name is that of its setting, such as "sprite.image" or "drops.0.chance". */
#include "ui/entities/types_panel.h"

#include "core/document/level_files.h"
#include "core/sentences/level_names.h"
#include "game/keywords.h"
#include "sim/level/type_traits.h"
#include "sim/sim.h"

/* What a new drop starts as. */
#define USUAL_DROP "coin"

#define DROP_PREFIX "drops."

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
            slip_edit_set_type_drops(slip_panel_document(self), slip_types_panel_form(self), drops,
                                     error));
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
           slip_edit_set_type_sheet(document, slip_types_panel_form(self), reference, width, height,
                                    error);
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipTypesPanel *self = data;
    if (!slip_types_panel_has(self, slip_types_panel_form(self), error))
        return false;

    SlipDocument *document = slip_panel_document(self);
    const char *setting = gtk_widget_get_name(GTK_WIDGET(row));
    g_autofree char *key =
        g_strdup_printf("%s %s %s", self->name, self->state ? self->state : "", setting);
    bool applied;
    slip_document_begin(document, _("Change Entity Type"));
    if (g_str_has_prefix(setting, DROP_PREFIX))
        applied = set_drop_field(self, row, text, error);
    else if (g_str_has_prefix(setting, SLIP_RULE_PREFIX))
        applied = slip_rule_row_apply(self, row, text, error);
    else if (g_str_equal(setting, SLIP_SETTING_SHEET) && text && *text)
        applied = set_sheet(self, text, error);
    else
        applied =
            slip_edit_set_type_setting(document, slip_types_panel_form(self), setting, text, error);
    slip_document_commit_merging(document, slip_field_row_is_stepping(row) ? key : NULL);
    return applied;
}

static void edit_drops(GtkWidget *widget, const char *action, GVariant *index)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    g_autoptr(GError) error = NULL;
    if (slip_types_panel_has(self, slip_types_panel_form(self), &error)) {
        g_autoptr(GArray) drops = slip_drops_copy(slip_types_panel_type(self)->drops);
        if (g_str_equal(action, "drops.add"))
            g_array_append_vals(drops, &(SlipDrop){.type = g_strdup(USUAL_DROP), .chance = 1}, 1);
        else if (g_str_equal(action, "drops.reset"))
            g_clear_pointer(&drops, g_array_unref);
        else if (g_variant_get_uint32(index) < drops->len)
            g_array_remove_index(drops, g_variant_get_uint32(index));
        /* The button that asked may be about to go. */
        gtk_widget_grab_focus(gtk_widget_get_next_sibling(self->reset_drops));
        slip_edit_set_type_drops(slip_panel_document(self), slip_types_panel_form(self), drops,
                                 &error);
    }
    slip_types_panel_report(self, error);
}

/* Showing */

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

static SlipScriptNames *script_names(SlipFieldRow *row, void *self)
{
    return slip_document_script_names(slip_panel_document(self), holder(row, self),
                                      SLIP_TYPES_PANEL(self)->name);
}

SlipFieldRow *slip_type_fields_row(SlipTypesPanel *self, SlipKeyedChildren *rows,
                                   const char *section, const SlipField *field,
                                   SlipFieldStyle style, const char *variant)
{
    static const SlipFieldOwner owner = {apply, list_names, .holder = holder,
                                         .script_names = script_names};
    g_autofree char *name = slip_setting_name(section, field->key);
    g_autoptr(GString) key = g_string_new(variant);
    g_string_append_printf(key, " %s %d %g %g", name, field->kind, field->min, field->max);
    for (const SlipChoice *choice = field->choices; choice && choice->keyword; choice++)
        g_string_append_printf(key, " %s", choice->keyword);

    void *row = slip_children_keep(rows, key->str);
    if (row)
        return row;
    row = slip_field_row_new(field, style, &owner, self);
    gtk_widget_set_name(row, name);
    slip_children_add(rows, key->str, row);
    if (field == slip_drop_schema.fields) {
        GtkWidget *button = slip_icon_button_new("list-remove-symbolic", _("Remove Drop"));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", drop_index(row));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "drops.remove");
        slip_field_row_set_suffix(row, button);
        gtk_widget_set_margin_top(row, drop_index(row) > 0 ? 8 : 0);
    }
    return row;
}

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

/* The diagram says which state is the first. */
static bool has_row(const SlipEntityType *type, const char *section, const SlipField *field)
{
    if (*section != '\0')
        return true;
    return type->state ? slip_state_can_set(field->key)
                       : !g_str_equal(field->key, SLIP_SETTING_START_STATE);
}

static void show_settings(SlipTypesPanel *self, SlipShownType shown, void *box, const char *section,
                          const SlipSchema *schema)
{
    SlipKeyedChildren rows = {.box = box};
    for (size_t i = 0; i < schema->field_count; i++) {
        if (!has_row(shown.type, section, &schema->fields[i]))
            continue;
        void *row = slip_type_fields_row(self, &rows, section, &schema->fields[i],
                                         SLIP_FIELD_STYLE_PLAIN, schema->name);
        const SlipProperty *setting =
            slip_properties_find(shown.settings, gtk_widget_get_name(row));
        bool is_own = shown.entry && slip_properties_find(shown.entry->settings, setting->name);
        slip_field_row_show(row, (SlipFieldValue){.text = setting->value,
                                                  .can_reset = is_own,
                                                  .problem = find_problem(self, setting)});
        if (shown.is_another)
            slip_field_row_revert(row);
    }
    slip_children_finish(&rows);
}

/* When a drop comes or goes, an index may mean another, so none of the rows is kept. */
static void show_drops(SlipTypesPanel *self, SlipShownType shown)
{
    const GArray *drops = shown.type->drops;
    g_autofree char *variant =
        g_strdup_printf("%s\n%s\n%u", self->name, self->state ? self->state : "", drops->len);
    SlipKeyedChildren rows = {.box = self->drops};
    for (guint i = 0; i < drops->len; i++) {
        g_autofree char *section = g_strdup_printf(DROP_PREFIX "%u", i);
        for (size_t j = 0; j < slip_drop_schema.field_count; j++)
            slip_field_row_show_record(slip_type_fields_row(self, &rows, section,
                                                            &slip_drop_schema.fields[j],
                                                            SLIP_FIELD_STYLE_PLAIN, variant),
                                       &g_array_index(drops, SlipDrop, i));
    }
    slip_children_finish(&rows);
    gtk_widget_set_visible(self->reset_drops, shown.entry && shown.entry->drops);
}

static void offer(GArray *choices, const SlipSchema *behaviour)
{
    g_array_append_vals(choices, &(SlipChoice){behaviour->name, behaviour->label}, 1);
}

static void show_behaviour(SlipTypesPanel *self, SlipShownType shown)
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
    show_settings(self, shown, self->behaviour_kind, "behaviour",
                  &(SlipSchema){.fields = &kind, .field_count = 1});

    const SlipSchema *behaviour = shown.type->behaviour ? shown.type->behaviour : &none;
    slip_label_set_text(self->behaviour_help, _(behaviour->help));
    show_settings(self, shown, self->behaviour, "behaviour", behaviour);
}

/* There are too many to offer all, so one that only some behaviours take is for those. */
static bool offers_pose(const SlipEntityType *type, SlipPose pose)
{
    const SlipBehaviour *behaviour = slip_type_behaviour(type);
    if (type->animations[pose].frame_count > 0)
        return true;
    if (pose == SLIP_POSE_JUMP || pose == SLIP_POSE_FALL)
        return !behaviour->walks_eight_ways;
    if (pose <= SLIP_POSE_DESTROY)
        return true;
    bool is_overhead = pose >= SLIP_POSE_IDLE_UP && pose <= SLIP_POSE_WALK_DOWN;
    return is_overhead ? behaviour->walks_eight_ways : behaviour->is_piloted && !behaviour->flies;
}

void slip_type_fields_show(SlipTypesPanel *self, SlipShownType shown)
{
    if (shown.type->state)
        show_settings(self, shown, self->on_enter, "", &slip_state_schema);
    show_settings(self, shown, self->stats, "", &slip_stats_schema);
    show_drops(self, shown);
    show_behaviour(self, shown);
    show_settings(self, shown, self->sprite, slip_sprite_schema.name, &slip_sprite_schema);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        g_autofree char *section = slip_pose_section(pose);
        GtkWidget *box = gtk_stack_get_child_by_name(self->poses, slip_pose_choices[pose].keyword);
        show_settings(self, shown, box, section, &slip_animation_schema);
        gtk_stack_page_set_visible(gtk_stack_get_page(self->poses, box),
                                   offers_pose(shown.type, pose));
    }
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++) {
        SlipField field = slip_sound_field(kind);
        show_settings(self, shown, gtk_grid_get_child_at(self->sounds, 1, kind), "sounds",
                      &(SlipSchema){.fields = &field, .field_count = 1});
        gtk_widget_set_sensitive(gtk_grid_get_child_at(self->sounds, 0, kind),
                                 *shown.type->sounds[kind] != '\0');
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
    for (const SlipChoice *pose = slip_pose_choices; pose->keyword; pose++)
        gtk_stack_add_titled(self->poses, g_object_new(SLIP_TYPE_COLUMN, "hexpand", true, NULL),
                             pose->keyword, _(pose->label));

    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++) {
        g_autofree char *name =
            g_strdup_printf(_("Listen to “%s”"), _(slip_sound_field(kind).label));
        GtkWidget *button = slip_icon_button_new("audio-volume-high-symbolic", name);
        gtk_widget_set_valign(button, GTK_ALIGN_START);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_listen_clicked), self);
        gtk_grid_attach(self->sounds, button, 0, kind, 1, 1);
        gtk_grid_attach(self->sounds, g_object_new(SLIP_TYPE_COLUMN, "hexpand", true, NULL), 1,
                        kind, 1, 1);
    }
}

void slip_type_fields_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "drops.add", NULL, edit_drops);
    gtk_widget_class_install_action(class, "drops.reset", NULL, edit_drops);
    gtk_widget_class_install_action(class, "drops.remove", "u", edit_drops);
}
