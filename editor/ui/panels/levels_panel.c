#include "ui/panels/levels_panel.h"

#include "core/document/level_files.h"
#include "core/project_levels.h"
#include "game/project.h"
#include "ui/context/proof_watcher.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/row_gestures.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipLevelsPanel, slip_levels_panel, SLIP, LEVELS_PANEL, SlipPanel)

struct _SlipLevelsPanel {
    SlipPanel parent_instance;
    char *project;         /* the slipway.json that is listed, or NULL */
    GFileMonitor *monitor; /* of it */
    GPtrArray *levels;     /* their paths */
    char *wanted;          /* the level to select at the next refresh, or NULL */
    SlipProofWatcher *proofs;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SlipLevelsPanel, slip_levels_panel, SLIP_TYPE_PANEL)

/* What the Undo button of a toast needs to put a level back. */
typedef struct {
    SlipLevelsPanel *panel;
    char *project, *level;
    guint index;
} Removal;

static int selected_index(SlipLevelsPanel *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    return row ? gtk_list_box_row_get_index(row) : -1;
}

static const char *selected_level(SlipLevelsPanel *self)
{
    int index = selected_index(self);
    return index >= 0 ? self->levels->pdata[index] : NULL;
}

static void refresh_and_select(SlipLevelsPanel *self, const char *level)
{
    char *wanted = g_strdup(level);
    g_free(self->wanted);
    self->wanted = wanted;
    slip_panel_queue_refresh(self);
}

static void watch_project(SlipLevelsPanel *self, const char *project)
{
    if (g_strcmp0(project, self->project) == 0)
        return;
    g_free(self->project);
    self->project = g_strdup(project);
    g_clear_object(&self->monitor);
    if (!project)
        return;

    g_autoptr(GFile) file = g_file_new_for_path(project);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(slip_panel_queue_refresh),
                                self, G_CONNECT_SWAPPED);
}

static void add_row(SlipLevelsPanel *self, guint index)
{
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    GtkWidget *place = slip_caption_new(number);
    gtk_widget_add_css_class(place, "row-icon");
    gtk_label_set_xalign(GTK_LABEL(place), 0.5F);
    gtk_label_set_ellipsize(GTK_LABEL(place), PANGO_ELLIPSIZE_NONE);

    GtkWidget *name = slip_label_new("");
    gtk_widget_set_hexpand(name, true);

    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 2, "margin-end", 4, NULL);
    gtk_box_append(GTK_BOX(box), place);
    gtk_box_append(GTK_BOX(box), name);
    gtk_box_append(GTK_BOX(box), gtk_image_new());
    gtk_widget_set_focus_on_click(slip_list_box_add(self->list, box, ""), false);
}

static void show_level(SlipLevelsPanel *self, guint index, bool exists)
{
    const char *path = self->levels->pdata[index];
    if (!gtk_list_box_get_row_at_index(self->list, index))
        add_row(self, index);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    GtkWidget *mark = gtk_widget_get_last_child(gtk_list_box_row_get_child(row));
    GtkWidget *label = gtk_widget_get_prev_sibling(mark);
    slip_proof_mark_show(mark, exists ? slip_proof_watcher_find(self->proofs, path) : NULL);

    g_autofree char *name = slip_path_stem(path);
    g_autofree char *shown_path = g_filename_display_name(path);
    g_autofree char *missing = g_strdup_printf(_("%s is missing"), shown_path);
    gtk_label_set_text(GTK_LABEL(label), name);
    slip_widget_set_class(label, "error", !exists);
    slip_widget_set_label(GTK_WIDGET(row), name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), exists ? shown_path : missing);
}

static void list_levels(SlipLevelsPanel *self)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipProject) project =
        slip_project_load_for_level(disk, slip_document_path(slip_panel_document(self)), &error);
    if (project)
        watch_project(self, project->path);

    g_ptr_array_set_size(self->levels, 0);
    for (guint i = 0; project && project->path && i < project->levels->len; i++) {
        g_ptr_array_add(self->levels, slip_project_level_path(project, disk, i));
        show_level(self, i, slip_files_exists(disk, self->levels->pdata[i]));
    }
    slip_list_box_truncate(self->list, self->levels->len);
    slip_proof_watcher_watch(self->proofs, self->levels);

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "levels.add", project && project->path);
    if (!project)
        slip_panel_show_empty(self, _("Unreadable Project"), error->message);
    else if (!project->path)
        slip_panel_show_empty(self, _("No Project"),
                              _("This level stands alone. A project lists several in order."));
    else if (self->levels->len == 0)
        slip_panel_show_empty(self, _("No Levels"), _("Press + to add one."));
}

static void enable_actions(SlipLevelsPanel *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int index = selected_index(self);
    gtk_widget_action_set_enabled(widget, "levels.rename", index >= 0);
    gtk_widget_action_set_enabled(widget, "levels.duplicate", index >= 0);
    gtk_widget_action_set_enabled(widget, "levels.remove", index >= 0 && self->levels->len > 1);
    gtk_widget_action_set_enabled(widget, "levels.earlier", index > 0);
    gtk_widget_action_set_enabled(widget, "levels.later",
                                  index >= 0 && (guint)index + 1 < self->levels->len);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(panel);
    g_autofree char *wanted = g_steal_pointer(&self->wanted);
    if (!wanted && !news.switched)
        wanted = g_strdup(selected_level(self));
    list_levels(self);

    guint index;
    const char *open = slip_document_path(slip_panel_document(self));
    bool found =
        (wanted && g_ptr_array_find_with_equal_func(self->levels, wanted, g_str_equal, &index)) ||
        g_ptr_array_find_with_equal_func(self->levels, open, g_str_equal, &index);
    slip_list_box_choose(self->list, found ? (int)index : -1);
    enable_actions(self);
}

static void on_row_selected(SlipLevelsPanel *self)
{
    if (!slip_panel_is_refreshing(self))
        enable_actions(self);
}

static void on_row_activated(SlipLevelsPanel *self, GtkListBoxRow *row)
{
    g_autofree char *level = g_strdup(self->levels->pdata[gtk_list_box_row_get_index(row)]);
    slip_context_open(slip_panel_context(self), level);
}

/* Takes `level`, which is NULL when it could not be made. */
static bool open_new_level(SlipLevelsPanel *self, char *level)
{
    g_autofree char *path = level;
    if (!path)
        return false;
    refresh_and_select(self, path);
    slip_context_open(slip_panel_context(self), path);
    return true;
}

static bool accept_new(void *panel, SlipAnswer answer, GError **error)
{
    SlipLevelsPanel *self = panel;
    const char *model = slip_document_path(slip_panel_document(self));
    return open_new_level(self, slip_project_add_level(self->project, answer.name, model, error));
}

static bool accept_copy(void *panel, SlipAnswer answer, GError **error)
{
    SlipLevelsPanel *self = panel;
    SlipContext *context = slip_panel_context(self);
    SlipDocument *open = slip_context_find_document(context, answer.subject);
    bool has_unsaved_work = open && slip_document_is_modified(open);
    if (!open_new_level(
            self, slip_project_duplicate_level(self->project, answer.subject, answer.name, error)))
        return false;
    if (has_unsaved_work)
        slip_context_notify(context, _("The copy is of the level as it was last saved"));
    return true;
}

static bool accept_name(void *panel, SlipAnswer answer, GError **error)
{
    SlipLevelsPanel *self = panel;
    SlipDocument *open = slip_context_find_document(slip_panel_context(self), answer.subject);
    g_autofree char *level =
        slip_project_rename_level(self->project, answer.subject, answer.name, open, error);
    if (level)
        refresh_and_select(self, level);
    return level != NULL;
}

static void add(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree char *name =
        /* Translators: a name for a new level's file. */
        g_strdup_printf(_("level-%u"), SLIP_LEVELS_PANEL(widget)->levels->len + 1);
    SlipPrompt prompt = {_("Add Level"), _("_Add"), name, .accept = accept_new};
    slip_prompt_present(widget, slip_panel_bar(widget), &prompt);
}

static void duplicate(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    g_autofree char *original = slip_path_stem(selected_level(self));
    /* Translators: a name for the file of a level's copy. */
    g_autofree char *name = g_strdup_printf(_("%s-copy"), original);
    SlipPrompt prompt = {_("Duplicate Level"), _("_Duplicate"), name, selected_level(self),
                         .accept = accept_copy};
    slip_prompt_present(self, GTK_WIDGET(gtk_list_box_get_selected_row(self->list)), &prompt);
}

static void rename_level(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    g_autofree char *name = slip_path_stem(selected_level(self));
    SlipPrompt prompt = {_("Rename Level"), _("_Rename"), name, selected_level(self),
                         .accept = accept_name};
    slip_prompt_present(self, GTK_WIDGET(gtk_list_box_get_selected_row(self->list)), &prompt);
}

static void move(SlipLevelsPanel *self, const char *project, const char *level, guint index)
{
    g_autoptr(GError) error = NULL;
    if (slip_project_move_level(project, level, index, &error))
        refresh_and_select(self, level);
    else
        slip_context_report(slip_panel_context(self), _("Could Not Change the Project"), error);
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    int index = selected_index(self) + (g_str_equal(action, "levels.later") ? 1 : -1);
    move(self, self->project, selected_level(self), index);
}

static void drop(void *panel, guint dragged, guint target, SlipDropSpot spot)
{
    SlipLevelsPanel *self = panel;
    move(self, self->project, self->levels->pdata[dragged], slip_drop_index(dragged, target, spot));
}

static void undo_removal(AdwToast *toast, Removal *removal)
{
    move(removal->panel, removal->project, removal->level, removal->index);
}

static void removal_free(void *data, GClosure *closure)
{
    Removal *removal = data;
    g_free(removal->project);
    g_free(removal->level);
    g_free(removal);
}

static void remove_level(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    g_autoptr(GError) error = NULL;
    if (!slip_project_remove_level(self->project, selected_level(self), &error)) {
        slip_context_report(slip_panel_context(self), _("Could Not Change the Project"), error);
        return;
    }

    Removal *removal = g_new(Removal, 1);
    *removal = (Removal){self, g_strdup(self->project), g_strdup(selected_level(self)),
                         selected_index(self)};
    g_autofree char *name = slip_path_stem(removal->level);
    g_autofree char *title =
        g_markup_printf_escaped(_("Removed “%s” from the project. Its file is kept."), name);
    AdwToast *toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("_Undo"));
    g_signal_connect_data(toast, "button-clicked", G_CALLBACK(undo_removal), removal, removal_free,
                          0);
    slip_context_show_toast(slip_panel_context(self), toast);
    slip_panel_queue_refresh(self);
}

static GMenu *build_menu(void)
{
    GMenu *menu = g_menu_new();
    g_menu_append(menu, _("Re_name…"), "levels.rename");
    g_menu_append(menu, _("_Duplicate…"), "levels.duplicate");
    g_menu_append(menu, _("_Remove from Project"), "levels.remove");
    return menu;
}

static void slip_levels_panel_finalize(GObject *object)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(object);
    watch_project(self, NULL);
    slip_proof_watcher_free(self->proofs);
    g_ptr_array_unref(self->levels);
    g_free(self->wanted);
    G_OBJECT_CLASS(slip_levels_panel_parent_class)->finalize(object);
}

static void slip_levels_panel_class_init(SlipLevelsPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_levels_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_FILES;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "levels.add", NULL, add);
    gtk_widget_class_install_action(widget, "levels.duplicate", NULL, duplicate);
    gtk_widget_class_install_action(widget, "levels.rename", NULL, rename_level);
    gtk_widget_class_install_action(widget, "levels.earlier", NULL, step);
    gtk_widget_class_install_action(widget, "levels.later", NULL, step);
    gtk_widget_class_install_action(widget, "levels.remove", NULL, remove_level);

    gtk_widget_class_add_binding_action(widget, GDK_KEY_F2, 0, "levels.rename", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "levels.remove", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "levels.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "levels.later", NULL);
}

static void slip_levels_panel_init(SlipLevelsPanel *self)
{
    static const SlipRowGestures gestures = {.drop = drop, .build_menu = build_menu};
    self->levels = g_ptr_array_new_with_free_func(g_free);
    self->list = GTK_LIST_BOX(slip_list_box_new(_("Levels")));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    slip_row_gestures_attach(self, self->list, &gestures);
    slip_panel_set_content(self, slip_scroller_new(GTK_WIDGET(self->list)));

    g_autoptr(GMenu) menu = build_menu();
    slip_panel_add_to_bar(
        self, slip_action_button_new("list-add-symbolic", _("Add Level"), "levels.add"));
    slip_panel_add_bar_space(self);
    slip_panel_add_to_bar(
        self, slip_action_button_new("go-up-symbolic", _("Move Level Earlier"), "levels.earlier"));
    slip_panel_add_to_bar(
        self, slip_action_button_new("go-down-symbolic", _("Move Level Later"), "levels.later"));
    slip_panel_add_to_bar(self, slip_menu_button_new("view-more-symbolic", _("Level Menu"), menu));
}

GtkWidget *slip_levels_panel_new(SlipContext *context)
{
    SlipLevelsPanel *self = slip_panel_new(slip_levels_panel_get_type(), context);
    self->proofs = slip_proof_watcher_new(context, slip_panel_queue_refresh, self);
    return GTK_WIDGET(self);
}
