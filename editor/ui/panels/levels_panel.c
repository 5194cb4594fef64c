#include "ui/panels/panels.h"

#include "core/document/level_files.h"
#include "core/project_levels.h"
#include "core/redirect.h"
#include "game/project.h"
#include "ui/context/panel.h"
#include "ui/context/proof_watcher.h"
#include "ui/widgets/list.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/row_gestures.h"

G_DECLARE_FINAL_TYPE(SlipLevelsPanel, slip_levels_panel, SLIP, LEVELS_PANEL, SlipPanel)

struct _SlipLevelsPanel {
    SlipPanel parent_instance;
    char *project;         /* the slipway.json that is listed, or NULL */
    GFileMonitor *monitor; /* of it */
    GPtrArray *levels;     /* their paths */
    char *wanted;          /* the level to select at the next refresh, or NULL */
    SlipProofWatcher *proofs;
    SlipList *list;

    /* What the Undo button of the last removal's toast puts back. */
    char *removed_from, *removed;
    guint removed_index;
};

G_DEFINE_FINAL_TYPE(SlipLevelsPanel, slip_levels_panel, SLIP_TYPE_PANEL)

static const char *selected_level(SlipLevelsPanel *self)
{
    return slip_list_key(self->list, slip_list_selected(self->list));
}

static GtkWidget *selected_row(SlipLevelsPanel *self)
{
    return slip_list_row(self->list, slip_list_selected(self->list));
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
        slip_follow(self, self->monitor, "changed", slip_panel_queue_refresh);
}

static void list_level(SlipLevelsPanel *self, guint index, bool exists)
{
    const char *path = self->levels->pdata[index];
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *name = slip_path_stem(path);
    g_autofree char *shown_path = g_filename_display_name(path);
    g_autofree char *missing = g_strdup_printf(_("%s is missing"), shown_path);
    SlipListEntry entry = {
        .key = path,
        .text = name,
        .tooltip = exists ? shown_path : missing,
        .css_class = exists ? NULL : "error",
        .start = gtk_label_new(number),
        .end = gtk_image_new(),
    };
    gtk_widget_set_css_classes(entry.start,
                               (const char *[]){"caption", "dim-label", "row-icon", NULL});
    slip_proof_mark_show(entry.end, exists ? slip_proof_watcher_find(self->proofs, path) : NULL);
    slip_list_add(self->list, entry);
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
        list_level(self, i, slip_files_exists(disk, self->levels->pdata[i]));
    }
    slip_panel_set_empty(self, slip_list_finish(self->list) == 0);
    slip_proof_watcher_watch(self->proofs, self->levels);

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "levels.add", project && project->path);
    if (!project)
        slip_panel_show_empty(self, _("Unreadable Project"), error->message);
    else if (!project->path)
        slip_panel_show_empty(self, _("No Project"),
                              _("This level stands alone. A project lists several in order."));
}

static void enable_actions(SlipLevelsPanel *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int index = slip_list_selected(self->list);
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
    list_levels(self);

    int index = wanted          ? slip_list_find(self->list, wanted)
                : news.switched ? -1
                                : slip_list_selected(self->list);
    const char *open = slip_document_path(slip_panel_document(self));
    slip_list_select(self->list, index >= 0 ? index : slip_list_find(self->list, open));
    enable_actions(self);
}

/* Opening a level gives its canvas the focus, but the next key is still meant for the row. */
static void on_activated(SlipLevelsPanel *self, guint index)
{
    g_autofree char *level = g_strdup(self->levels->pdata[index]);
    slip_context_open(slip_panel_context(self), level);
    GtkWidget *row = selected_row(self);
    if (row)
        gtk_widget_grab_focus(row);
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

static bool may_change(SlipLevelsPanel *self, GError **error)
{
    return !slip_panel_editor(self) ||
           slip_document_may_write_project(slip_panel_document(self), error);
}

static bool accept_new(void *panel, SlipAnswer answer, GError **error)
{
    SlipLevelsPanel *self = panel;
    const char *model = slip_document_path(slip_panel_document(self));
    return may_change(self, error) &&
           open_new_level(self, slip_project_add_level(self->project, answer.name, model, error));
}

static bool accept_copy(void *panel, SlipAnswer answer, GError **error)
{
    SlipLevelsPanel *self = panel;
    SlipContext *context = slip_panel_context(self);
    SlipDocument *open = slip_context_find_document(context, answer.subject);
    bool has_unsaved_work = open && slip_document_is_modified(open);
    if (!may_change(self, error) ||
        !open_new_level(
            self, slip_project_duplicate_level(self->project, answer.subject, answer.name, error)))
        return false;
    if (has_unsaved_work)
        slip_context_notify(context, _("The copy is of the level as it was last saved"));
    return true;
}

static void redirect_goals(SlipContext *context, const SlipRedirect *redirect, const char *level)
{
    guint count = slip_redirect_count(redirect);
    g_autoptr(GError) error = NULL;
    if (!slip_redirect_apply(redirect, level, &error)) {
        slip_context_report(context, _("A Goal Still Leads to the Old Name"), error);
    } else if (count > 0) {
        g_autofree char *message =
            g_strdup_printf(ngettext("%u goal now leads to the new name",
                                     "%u goals now lead to the new name", count),
                            count);
        slip_context_notify(context, message);
    }
}

static bool accept_name(void *panel, SlipAnswer answer, GError **error)
{
    SlipLevelsPanel *self = panel;
    SlipContext *context = slip_panel_context(self);
    if (!may_change(self, error))
        return false;

    SlipDocument *open = slip_context_find_document(context, answer.subject);
    g_autoptr(SlipRedirect) redirect =
        slip_redirect_new(slip_context_document(context), answer.subject);
    g_autofree char *level =
        slip_project_rename_level(self->project, answer.subject, answer.name, open, error);
    if (!level)
        return false;
    redirect_goals(context, redirect, level);
    refresh_and_select(self, level);
    return true;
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
    slip_prompt_present(self, selected_row(self), &prompt);
}

static void rename_level(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    g_autofree char *name = slip_path_stem(selected_level(self));
    SlipPrompt prompt = {_("Rename Level"), _("_Rename"), name, selected_level(self),
                         .accept = accept_name};
    slip_prompt_present(self, selected_row(self), &prompt);
}

static void move(SlipLevelsPanel *self, const char *project, const char *level, guint index)
{
    g_autoptr(GError) error = NULL;
    if (may_change(self, &error) && slip_project_move_level(project, level, index, &error))
        refresh_and_select(self, level);
    else
        slip_context_report(slip_panel_context(self), _("Could Not Change the Project"), error);
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    int index = slip_list_selected(self->list) + (g_str_equal(action, "levels.later") ? 1 : -1);
    move(self, self->project, selected_level(self), index);
}

static void drop(void *panel, guint dragged, guint target, SlipDropSpot spot)
{
    SlipLevelsPanel *self = panel;
    move(self, self->project, self->levels->pdata[dragged], slip_drop_index(dragged, target, spot));
}

static void undo_removal(SlipLevelsPanel *self)
{
    move(self, self->removed_from, self->removed, self->removed_index);
}

static void remove_level(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(widget);
    g_autoptr(GError) error = NULL;
    if (!may_change(self, &error) ||
        !slip_project_remove_level(self->project, selected_level(self), &error)) {
        slip_context_report(slip_panel_context(self), _("Could Not Change the Project"), error);
        return;
    }

    g_free(self->removed_from);
    g_free(self->removed);
    self->removed_from = g_strdup(self->project);
    self->removed = g_strdup(selected_level(self));
    self->removed_index = slip_list_selected(self->list);
    g_autofree char *name = slip_path_stem(self->removed);
    g_autofree char *title =
        g_markup_printf_escaped(_("Removed “%s” from the project. Its file is kept."), name);
    AdwToast *toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("_Undo"));
    slip_follow(self, toast, "button-clicked", undo_removal);
    slip_context_show_toast(slip_panel_context(self), toast);
    slip_panel_queue_refresh(self);
}

static void slip_levels_panel_finalize(GObject *object)
{
    SlipLevelsPanel *self = SLIP_LEVELS_PANEL(object);
    watch_project(self, NULL);
    slip_proof_watcher_free(self->proofs);
    g_ptr_array_unref(self->levels);
    g_free(self->wanted);
    g_free(self->removed_from);
    g_free(self->removed);
    G_OBJECT_CLASS(slip_levels_panel_parent_class)->finalize(object);
}

static const SlipWidgetAction actions[] = {
    {"levels.add", NULL, add},
    {"levels.duplicate", NULL, duplicate},
    {"levels.rename", NULL, rename_level},
    {"levels.earlier", NULL, step},
    {"levels.later", NULL, step},
    {"levels.remove", NULL, remove_level},
    {0},
};

static void slip_levels_panel_class_init(SlipLevelsPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_levels_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_FILES;
    slip_template_set(class, "panels/levels_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipLevelsPanel, list);
    SLIP_BIND_CALLBACKS(class, enable_actions, on_activated);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    slip_install_actions(class, actions);

    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "levels.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "levels.later", NULL);
}

static void slip_levels_panel_init(SlipLevelsPanel *self)
{
    static const SlipRowGestures gestures = {.drop = drop};
    self->levels = g_ptr_array_new_with_free_func(g_free);
    slip_template_init(self);
    slip_row_gestures_attach(self, slip_list_box(self->list), &gestures);
}

GtkWidget *slip_levels_panel_new(SlipContext *context)
{
    SlipLevelsPanel *self = slip_panel_new(slip_levels_panel_get_type(), context);
    self->proofs = slip_proof_watcher_new(context, slip_panel_queue_refresh, self);
    return GTK_WIDGET(self);
}
