#include "ui/panels/layers_panel.h"

#include "core/document/level_files.h"
#include "core/edit/layers.h"
#include "ui/dialogs/picture_files.h"
#include "ui/panels/layer_row.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/row_gestures.h"
#include "ui/widgets/widgets.h"

#include <math.h>

G_DECLARE_FINAL_TYPE(SlipLayersPanel, slip_layers_panel, SLIP, LAYERS_PANEL, SlipPanel)

struct _SlipLayersPanel {
    SlipPanel parent_instance;
    GHashTable *collapsed; /* ids of groups */
    GtkListBox *list;
    GtkWidget *opacity, *percent;
};

G_DEFINE_FINAL_TYPE(SlipLayersPanel, slip_layers_panel, SLIP_TYPE_PANEL)

static guint32 current_id(void *self)
{
    return slip_editor_state(slip_panel_editor(self))->layer_id;
}

static const SlipLayer *layer_at(SlipLayersPanel *self, guint index)
{
    SlipLayerRow *row = SLIP_LAYER_ROW(gtk_list_box_get_row_at_index(self->list, index));
    return slip_document_layer(slip_panel_document(self), slip_layer_row_id(row));
}

static bool is_open(SlipLayersPanel *self, const SlipLayer *layer)
{
    return layer->kind == SLIP_LAYER_GROUP &&
           !g_hash_table_contains(self->collapsed, GUINT_TO_POINTER(layer->id));
}

/* Fills the rows from `*count` on, and notes which of them shows the current layer. */
static void show_group(SlipLayersPanel *self, const SlipLayer *group, int depth, guint *count,
                       int *current)
{
    for (guint i = group->children->len; i-- > 0;) {
        const SlipLayer *layer = group->children->pdata[i];
        if (!gtk_list_box_get_row_at_index(self->list, *count))
            gtk_list_box_append(self->list, slip_layer_row_new());
        slip_layer_row_show(SLIP_LAYER_ROW(gtk_list_box_get_row_at_index(self->list, *count)),
                            layer, depth, is_open(self, layer));
        if (layer->id == current_id(self))
            *current = *count;
        (*count)++;
        if (is_open(self, layer))
            show_group(self, layer, depth + 1, count, current);
    }
}

static void show_current(SlipLayersPanel *self, const SlipLayer *layer)
{
    static const char *const actions[] = {"layers.rename", "layers.duplicate", "layers.group",
                                          "layers.raise",  "layers.lower",     "layers.remove"};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i], layer != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "layers.ungroup",
                                  layer && layer->kind == SLIP_LAYER_GROUP);
    if (!layer)
        return;

    int percent = lround(layer->opacity * 100);
    /* Translators: a percentage. */
    g_autofree char *text = g_strdup_printf(_("%d%%"), percent);
    gtk_range_set_value(GTK_RANGE(self->opacity), percent);
    gtk_label_set_text(GTK_LABEL(self->percent), text);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipLayersPanel *self = SLIP_LAYERS_PANEL(panel);
    const SlipLayer *layer = slip_editor_layer(slip_panel_editor(self));
    if (news.switched)
        g_hash_table_remove_all(self->collapsed);
    for (const SlipLayer *group = layer ? layer->parent : NULL; group; group = group->parent)
        g_hash_table_remove(self->collapsed, GUINT_TO_POINTER(group->id));

    guint count = 0;
    int current = -1;
    show_group(self, slip_panel_map(self)->root, 0, &count, &current);
    slip_list_box_truncate(self->list, count);
    slip_list_box_choose(self->list, current);
    show_current(self, layer);
    if (count == 0)
        slip_panel_show_empty(self, _("No Layers"), _("Press + to add a tile layer to paint on."));
}

static void on_row_selected(SlipLayersPanel *self, GtkListBoxRow *row)
{
    if (row && !slip_panel_is_refreshing(self))
        slip_editor_set_layer(slip_panel_editor(self), slip_layer_row_id(SLIP_LAYER_ROW(row)));
}

static void on_row_activated(GtkWidget *self)
{
    gtk_widget_activate_action(self, "layers.rename", NULL);
}

static void on_opacity_changed(SlipLayersPanel *self)
{
    if (!slip_panel_is_refreshing(self))
        slip_edit_set_layer_opacity(slip_panel_document(self), current_id(self),
                                    round(gtk_range_get_value(GTK_RANGE(self->opacity))) / 100);
}

static bool takes_rows(void *self, guint target)
{
    const SlipLayer *layer = layer_at(self, target);
    return layer && layer->kind == SLIP_LAYER_GROUP;
}

/* The list runs from the top down, and a group's indexes from the bottom up. */
static void drop(void *self, guint dragged_index, guint target_index, SlipDropSpot spot)
{
    const SlipLayer *dragged = layer_at(self, dragged_index);
    const SlipLayer *target = layer_at(self, target_index);
    if (!dragged || !target)
        return;

    bool inside = spot == SLIP_DROP_INSIDE ||
                  (spot == SLIP_DROP_BELOW && is_open(self, target) && target->children->len > 0);
    const SlipLayer *group = inside ? target : target->parent;
    guint index =
        inside ? group->children->len : slip_layer_index(target) + (spot == SLIP_DROP_ABOVE);
    if (dragged->parent == group && slip_layer_index(dragged) < index)
        index--;

    guint32 id = dragged->id;
    if (slip_edit_move_layer(slip_panel_document(self), id, group->id, index))
        slip_editor_set_layer(slip_panel_editor(self), id);
}

static void add_image_layer(const char *path, void *self)
{
    SlipDocument *document = slip_panel_document(self);
    g_autofree char *name = slip_path_stem(path);
    g_autoptr(GError) error = NULL;

    slip_document_begin(document, _("Add Image Layer"));
    guint32 id = slip_edit_add_layer(document, SLIP_LAYER_IMAGE, name, current_id(self));
    if (!slip_edit_set_layer_image(document, id, path, &error)) {
        slip_document_roll_back(document);
        slip_context_report(slip_panel_context(self), _("Could Not Add the Image"), error);
        return;
    }
    slip_document_commit(document);
    slip_editor_set_layer(slip_panel_editor(self), id);
}

static void add(GtkWidget *self, const char *action, GVariant *parameter)
{
    SlipLayerKind kind = g_variant_get_uint32(parameter);
    if (kind == SLIP_LAYER_IMAGE) {
        slip_choose_picture(self, slip_panel_context(self), add_image_layer);
        return;
    }
    guint32 id = slip_edit_add_layer(slip_panel_document(self), kind, NULL, current_id(self));
    slip_editor_set_layer(slip_panel_editor(self), id);
}

static bool accept_name(void *self, SlipAnswer answer, GError **error)
{
    slip_edit_rename_layer(slip_panel_document(self), current_id(self), answer.name);
    return true;
}

static void rename_layer(GtkWidget *self, const char *action, GVariant *parameter)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(SLIP_LAYERS_PANEL(self)->list);
    SlipPrompt prompt = {
        .title = _("Rename Layer"),
        .accept_label = _("_Rename"),
        .name = slip_editor_layer(slip_panel_editor(self))->name,
        .accept = accept_name,
    };
    slip_prompt_present(self, row ? GTK_WIDGET(row) : self, &prompt);
}

static void duplicate(GtkWidget *self, const char *action, GVariant *parameter)
{
    slip_editor_set_layer(slip_panel_editor(self),
                          slip_edit_duplicate_layer(slip_panel_document(self), current_id(self)));
}

static void group(GtkWidget *self, const char *action, GVariant *parameter)
{
    slip_editor_set_layer(slip_panel_editor(self),
                          slip_edit_group_layer(slip_panel_document(self), current_id(self)));
}

static void ungroup(GtkWidget *self, const char *action, GVariant *parameter)
{
    slip_edit_ungroup_layer(slip_panel_document(self), current_id(self));
}

static void step(GtkWidget *self, const char *action, GVariant *parameter)
{
    slip_edit_step_layer(slip_panel_document(self), current_id(self),
                         g_str_equal(action, "layers.raise"));
}

static void remove_layer(GtkWidget *self, const char *action, GVariant *parameter)
{
    g_autofree char *notice =
        g_strdup_printf(_("Removed “%s”"), slip_editor_layer(slip_panel_editor(self))->name);
    slip_edit_remove_layer(slip_panel_document(self), current_id(self));
    slip_context_notify_undoable(slip_panel_context(self), notice);
}

static const SlipLayer *named_layer(void *self, GVariant *id)
{
    return slip_document_layer(slip_panel_document(self), g_variant_get_uint32(id));
}

static void toggle_visible(GtkWidget *self, const char *action, GVariant *id)
{
    const SlipLayer *layer = named_layer(self, id);
    if (layer)
        slip_edit_show_layer(slip_panel_document(self), layer->id, !layer->visible);
}

static void toggle_locked(GtkWidget *self, const char *action, GVariant *id)
{
    const SlipLayer *layer = named_layer(self, id);
    if (layer)
        slip_edit_lock_layer(slip_panel_document(self), layer->id, !layer->locked);
}

/* The current layer is always in sight, so a group that closes over it takes its place. */
static void toggle_open(GtkWidget *widget, const char *action, GVariant *id)
{
    SlipLayersPanel *self = SLIP_LAYERS_PANEL(widget);
    guint32 group_id = g_variant_get_uint32(id);
    if (!g_hash_table_remove(self->collapsed, GUINT_TO_POINTER(group_id)))
        g_hash_table_add(self->collapsed, GUINT_TO_POINTER(group_id));

    const SlipLayer *layer = slip_editor_layer(slip_panel_editor(self));
    while (layer && layer->id != group_id)
        layer = layer->parent;
    if (layer)
        slip_editor_set_layer(slip_panel_editor(self), group_id);
    slip_panel_queue_refresh(self);
}

static GMenu *build_menu(void)
{
    GMenu *menu = g_menu_new();
    g_menu_append(menu, _("Re_name…"), "layers.rename");
    g_menu_append(menu, _("_Duplicate"), "layers.duplicate");
    g_menu_append(menu, _("_Group"), "layers.group");
    g_menu_append(menu, _("_Ungroup"), "layers.ungroup");
    g_menu_append(menu, _("_Remove"), "layers.remove");
    return menu;
}

static GtkWidget *build_add_button(void)
{
    static const char *const labels[] = {
        [SLIP_LAYER_TILES] = N_("_Tile Layer"),
        [SLIP_LAYER_OBJECTS] = N_("_Object Layer"),
        [SLIP_LAYER_IMAGE] = N_("_Image Layer…"),
        [SLIP_LAYER_GROUP] = N_("_Group"),
    };
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint kind = 0; kind < G_N_ELEMENTS(labels); kind++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(labels[kind]), NULL);
        g_menu_item_set_action_and_target(item, "layers.add", "u", kind);
        g_menu_append_item(menu, item);
    }
    return slip_menu_button_new("list-add-symbolic", _("Add Layer"), menu);
}

static GtkWidget *build_opacity(SlipLayersPanel *self)
{
    self->opacity = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);
    gtk_widget_set_hexpand(self->opacity, true);
    gtk_widget_set_focus_on_click(self->opacity, false);
    slip_widget_set_label_and_tooltip(self->opacity, _("Layer Opacity"));
    g_signal_connect_swapped(self->opacity, "value-changed", G_CALLBACK(on_opacity_changed), self);
    self->percent = slip_caption_new("");
    gtk_label_set_width_chars(GTK_LABEL(self->percent), 5);
    gtk_label_set_xalign(GTK_LABEL(self->percent), 1);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "slider-line");
    gtk_box_append(GTK_BOX(box), slip_caption_new(_("Opacity")));
    gtk_box_append(GTK_BOX(box), self->opacity);
    gtk_box_append(GTK_BOX(box), self->percent);
    return box;
}

static void slip_layers_panel_finalize(GObject *object)
{
    g_hash_table_unref(SLIP_LAYERS_PANEL(object)->collapsed);
    G_OBJECT_CLASS(slip_layers_panel_parent_class)->finalize(object);
}

static void slip_layers_panel_class_init(SlipLayersPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_layers_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests =
        (SlipPanelNews){.document = SLIP_CHANGED_LAYERS, .state = SLIP_STATE_LAYER};

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "layers.add", "u", add);
    gtk_widget_class_install_action(widget, "layers.rename", NULL, rename_layer);
    gtk_widget_class_install_action(widget, "layers.duplicate", NULL, duplicate);
    gtk_widget_class_install_action(widget, "layers.group", NULL, group);
    gtk_widget_class_install_action(widget, "layers.ungroup", NULL, ungroup);
    gtk_widget_class_install_action(widget, "layers.raise", NULL, step);
    gtk_widget_class_install_action(widget, "layers.lower", NULL, step);
    gtk_widget_class_install_action(widget, "layers.remove", NULL, remove_layer);
    gtk_widget_class_install_action(widget, "layers.toggle-visible", "u", toggle_visible);
    gtk_widget_class_install_action(widget, "layers.toggle-locked", "u", toggle_locked);
    gtk_widget_class_install_action(widget, "layers.toggle-open", "u", toggle_open);

    gtk_widget_class_add_binding_action(widget, GDK_KEY_F2, 0, "layers.rename", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "layers.remove", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "layers.raise", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "layers.lower", NULL);
}

static void slip_layers_panel_init(SlipLayersPanel *self)
{
    static const SlipRowGestures gestures = {drop, takes_rows, build_menu};
    self->collapsed = g_hash_table_new(NULL, NULL);
    self->list = GTK_LIST_BOX(slip_list_box_new(_("Layers")));
    gtk_list_box_set_activate_on_single_click(self->list, false);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    slip_row_gestures_attach(self, self->list, &gestures);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), slip_scroller_new(GTK_WIDGET(self->list)));
    gtk_box_append(GTK_BOX(content), build_opacity(self));
    slip_panel_set_content(self, content);

    g_autoptr(GMenu) menu = build_menu();
    slip_panel_add_to_bar(self, build_add_button());
    slip_panel_add_to_bar(
        self, slip_action_button_new("user-trash-symbolic", _("Remove Layer"), "layers.remove"));
    slip_panel_add_bar_space(self);
    slip_panel_add_to_bar(
        self, slip_action_button_new("go-up-symbolic", _("Raise Layer"), "layers.raise"));
    slip_panel_add_to_bar(
        self, slip_action_button_new("go-down-symbolic", _("Lower Layer"), "layers.lower"));
    slip_panel_add_to_bar(self, slip_menu_button_new("view-more-symbolic", _("Layer Menu"), menu));
}

GtkWidget *slip_layers_panel_new(SlipContext *context)
{
    return slip_panel_new(slip_layers_panel_get_type(), context);
}
