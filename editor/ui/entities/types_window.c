#include "ui/entities/types_window.h"

#include "core/edit/objects.h"
#include "core/edit/side_files.h"
#include "game/keywords.h"
#include "ui/dialogs/dialog.h"
#include "ui/entities/parts.h"
#include "ui/entities/type_actions.h"
#include "ui/widgets/widgets.h"

#define LIST_WIDTH 180
#define PAGES_WIDTH 330

/* The key under which the editor's window keeps the panel of an open Entity Types window. */
#define OPEN_PANEL "slip-types-panel"

G_DECLARE_FINAL_TYPE(SlipTypesPanel, slip_types_panel, SLIP, TYPES_PANEL, SlipPanel)

struct _SlipTypesPanel {
    SlipPanel parent_instance;
    SlipTypeWork work;
    guint index; /* of the type in the set, to show its neighbour when it goes */
    GtkWidget *title, *origin, *reset_button;
    GtkWidget *list, *actions, *box_editor, *preview, *animations, *behaviour, *drops;
    GtkWidget *listen_buttons[SLIP_EVENT_KIND_COUNT];
};

G_DEFINE_FINAL_TYPE(SlipTypesPanel, slip_types_panel, SLIP_TYPE_PANEL)

static char *describe_origin(const SlipEntityType *type, const SlipTypeEntry *entry)
{
    if (type->built_in)
        return g_strdup(entry ? _("Built in, and changed in this project")
                              : _("Built in. A change applies to this project alone."));
    if (entry && *entry->base)
        return g_strdup_printf(_("Based on “%s”"), entry->base);
    return g_strdup(_("A type of this project"));
}

static const SlipEntityType *settle_on_type(SlipTypesPanel *self)
{
    SlipTypeWork *work = &self->work;
    const SlipEntityType *type = slip_type_work_type(work);
    if (!type) {
        const GPtrArray *types = slip_context_types(slip_panel_context(self))->types;
        type = types->pdata[MIN(self->index, types->len - 1)];
        g_free(work->name);
        work->name = g_strdup(type->name);
        work->is_another = true;
    }
    self->index = type->index;
    return type;
}

static void show_type(SlipTypesPanel *self, const SlipEntityType *type)
{
    const SlipTypeEntry *entry = slip_entity_file_find(self->work.file, type->name);
    g_autofree char *origin = describe_origin(type, entry);
    gtk_label_set_text(GTK_LABEL(self->title), type->name);
    gtk_label_set_text(GTK_LABEL(self->origin), origin);
    gtk_widget_set_visible(self->reset_button, type->built_in && entry);
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        gtk_widget_set_sensitive(self->listen_buttons[kind], *type->sounds[kind] != '\0');

    slip_type_list_show(self->list);
    slip_type_actions_show(self->actions);
    slip_type_preview_show(self->preview);
    slip_animation_form_show(self->animations);
    slip_behaviour_form_show(self->behaviour);
    slip_drops_form_show(self->drops);
    slip_setting_rows_show(&self->work, GTK_WIDGET(self));
    slip_sprite_box_editor_show(self->box_editor, &self->work);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(panel);
    SlipTypeWork *work = &self->work;
    if (slip_panel_document(self) != work->document)
        return;

    g_autoptr(GError) error = NULL;
    SlipEntityFile *file = slip_document_load_entity_file(slip_panel_document(self), &error);
    if (!file) {
        slip_panel_show_empty(self, _("The Entity Types Cannot Be Read"), error->message);
        return;
    }

    const SlipEntityType *type = settle_on_type(self);
    slip_entity_file_free(work->file);
    slip_properties_free(work->settings);
    work->file = file;
    work->settings = slip_type_settings(type, file->path);
    slip_type_work_report(work, NULL);
    show_type(self, type);
    work->is_another = false;
}

/* Building */

static GtkWidget *box_of(GtkOrientation orientation, int spacing, GtkWidget *const *children)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    for (; *children; children++)
        gtk_box_append(GTK_BOX(box), *children);
    return box;
}

#define COLUMN(spacing, ...)                                                                       \
    box_of(GTK_ORIENTATION_VERTICAL, (spacing), (GtkWidget *[]){__VA_ARGS__, NULL})
#define LINE(spacing, ...)                                                                         \
    box_of(GTK_ORIENTATION_HORIZONTAL, (spacing), (GtkWidget *[]){__VA_ARGS__, NULL})

static void play_sound(GtkWidget *widget, const char *action, GVariant *kind)
{
    guint32 index = g_variant_get_uint32(kind);
    if (index < SLIP_EVENT_KIND_COUNT)
        slip_type_preview_sound(SLIP_TYPES_PANEL(widget)->preview, index);
}

static GtkWidget *build_sounds(SlipTypesPanel *self)
{
    GtkWidget *form = slip_form_new();
    gtk_widget_add_css_class(form, "type-sounds");
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++) {
        SlipField field = slip_sound_field(kind);
        GtkWidget *row = slip_setting_row_new(&self->work, "sounds", &field);
        gtk_widget_set_hexpand(row, true);

        g_autofree char *name = g_strdup_printf(_("Listen to “%s”"), _(field.label));
        GtkWidget *button = slip_icon_button_new("audio-volume-high-symbolic", name);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", (guint32)kind);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "sounds.listen");
        gtk_widget_set_valign(button, GTK_ALIGN_START);
        /* Its action decides whether the button itself is sensitive. */
        self->listen_buttons[kind] = LINE(0, button);
        gtk_widget_add_css_class(self->listen_buttons[kind], "type-buttons");
        gtk_box_append(GTK_BOX(form), LINE(4, self->listen_buttons[kind], row));
    }
    return form;
}

static GtkWidget *build_pages(SlipTypesPanel *self)
{
    SlipTypeWork *work = &self->work;
    GtkWidget *general = slip_form_new();
    slip_setting_rows_append(work, general, "", &slip_stats_schema);
    self->drops = slip_drops_form_new(work);
    gtk_box_append(GTK_BOX(general), self->drops);
    self->behaviour = slip_behaviour_form_new(work);
    GtkWidget *sprite = slip_form_new();
    slip_setting_rows_append(work, sprite, slip_sprite_schema.name, &slip_sprite_schema);

    GtkStack *pages = g_object_new(GTK_TYPE_STACK, "vexpand", true, NULL);
    gtk_stack_add_titled(pages, slip_scroller_new(general), "general", _("General"));
    gtk_stack_add_titled(pages, slip_scroller_new(self->behaviour), "behaviour", _("Behaviour"));
    gtk_stack_add_titled(pages, slip_scroller_new(sprite), "sprite", _("Sprite"));
    gtk_stack_add_titled(pages, slip_scroller_new(build_sounds(self)), "sounds", _("Sounds"));

    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL);
    gtk_widget_add_css_class(switcher, "panel-switcher");
    GtkWidget *side = COLUMN(0, switcher, GTK_WIDGET(pages));
    g_object_set(side, "width-request", PAGES_WIDTH, "hexpand", false, NULL);
    return side;
}

static GtkWidget *build_heading(SlipTypesPanel *self)
{
    self->title = slip_label_new("");
    gtk_widget_add_css_class(self->title, "title-3");
    self->origin = slip_caption_new("");
    GtkWidget *names = COLUMN(0, self->title, self->origin);
    gtk_widget_set_hexpand(names, true);

    self->reset_button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Reset to Built-In"), "action-name", "types.reset",
                     "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *place = g_object_new(GTK_TYPE_BUTTON, "label", _("Place in Level"), "action-name",
                                    "types.place", "valign", GTK_ALIGN_CENTER, NULL);
    return LINE(6, names, self->reset_button, place);
}

static GtkWidget *build_middle(SlipTypesPanel *self)
{
    self->box_editor = slip_sprite_box_editor_new(&self->work);
    GtkWidget *hint = slip_hint_new(_("Drag the box over the part that touches things."));
    gtk_widget_add_css_class(hint, "caption");
    GtkWidget *box = COLUMN(6, self->box_editor, hint);
    gtk_widget_set_hexpand(box, false);
    self->preview = slip_type_preview_new(&self->work);
    self->animations = slip_animation_form_new(&self->work);

    GtkWidget *middle =
        COLUMN(10, build_heading(self), LINE(12, box, self->preview), self->animations);
    gtk_widget_add_css_class(middle, "padded");
    gtk_widget_add_css_class(middle, "view");
    gtk_widget_set_hexpand(middle, true);
    return middle;
}

static SlipTypesPanel *panel_new(SlipContext *context)
{
    SlipTypesPanel *self = slip_panel_new(slip_types_panel_get_type(), context);
    self->work.panel = SLIP_PANEL(self);
    self->work.document = slip_context_document(context);
    self->list = slip_type_list_new(&self->work);
    self->actions = slip_type_actions_new(&self->work);
    GtkWidget *list = COLUMN(0, self->list, self->actions);
    g_object_set(list, "width-request", LIST_WIDTH, "hexpand", false, NULL);

    slip_panel_set_content(
        self, LINE(0, list, gtk_separator_new(GTK_ORIENTATION_VERTICAL), build_middle(self),
                   gtk_separator_new(GTK_ORIENTATION_VERTICAL), build_pages(self)));
    return self;
}

/* Opening */

/* The type of the selected entity or of what the selected spawner spawns, or NULL. */
static const SlipEntityType *selected_type(SlipContext *context)
{
    const GArray *ids = slip_editor_state(slip_context_editor(context))->objects;
    if (ids->len == 0)
        return NULL;

    const SlipMap *map = slip_context_map(context);
    const SlipObject *object =
        slip_document_object(slip_context_document(context), g_array_index(ids, guint32, 0), NULL);
    bool is_spawner = slip_object_class(map, object) == &slip_classes[SLIP_CLASS_SPAWNER];
    return slip_entity_types_find(slip_context_types(context),
                                  is_spawner ? slip_object_text(map, object, "Entity")
                                             : slip_map_object_class(map, object));
}

/* The first of the project's own, or else the first enemy. */
static const SlipEntityType *first_type(const SlipEntityTypes *types)
{
    for (guint i = 0; i < types->types->len; i++) {
        const SlipEntityType *type = types->types->pdata[i];
        if (!type->built_in)
            return type;
    }
    return slip_entity_types_find(types, "drill");
}

static void on_closed(SlipWindow *parent)
{
    g_object_set_data(G_OBJECT(parent), OPEN_PANEL, NULL);
}

/* A path that is half drawn on the map would take the form's edits into its own undo step. */
static void on_active_changed(GtkWindow *window, GParamSpec *property, SlipWindow *parent)
{
    if (gtk_window_is_active(window))
        slip_window_finish_editing(parent);
}

static gboolean save(GtkWidget *window, GVariant *arguments, void *parent)
{
    slip_field_row_confirm_focused(GTK_WINDOW(window));
    return gtk_widget_activate_action(parent, "win.save", NULL);
}

static GtkWindow *window_new(SlipWindow *parent)
{
    GtkWindow *window = slip_dialog_new(SLIP_TYPE_DIALOG, GTK_WINDOW(parent),
                                        slip_window_context(parent), _("Entity Types"), NULL);
    gtk_window_set_modal(window, false);
    gtk_window_set_default_size(window, 1190, 660);
    slip_dialog_offer_undo(window);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_s, GDK_CONTROL_MASK),
                         gtk_callback_action_new(save, parent, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);

    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_active_changed), parent, 0);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(on_closed), parent, G_CONNECT_SWAPPED);
    return window;
}

void slip_types_window_present(SlipWindow *parent)
{
    SlipContext *context = slip_window_context(parent);
    const SlipEntityType *selected = selected_type(context);
    SlipTypesPanel *self = g_object_get_data(G_OBJECT(parent), OPEN_PANEL);
    if (self) {
        if (selected)
            slip_type_work_choose(&self->work, selected->name);
        gtk_window_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
        return;
    }

    self = panel_new(context);
    const SlipEntityType *type = selected ? selected : first_type(slip_context_types(context));
    slip_type_work_choose(&self->work, type ? type->name : "");
    g_object_set_data(G_OBJECT(parent), OPEN_PANEL, self);
    slip_dialog_present(window_new(parent), GTK_WIDGET(self));
}

static void slip_types_panel_finalize(GObject *object)
{
    SlipTypeWork *work = &SLIP_TYPES_PANEL(object)->work;
    g_free(work->name);
    slip_entity_file_free(work->file);
    slip_properties_free(work->settings);
    G_OBJECT_CLASS(slip_types_panel_parent_class)->finalize(object);
}

static void slip_types_panel_class_init(SlipTypesPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_types_panel_finalize;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_FILES | SLIP_CHANGED_IMAGES;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "sounds.listen", "u", play_sound);
}

static void slip_types_panel_init(SlipTypesPanel *self)
{
}
