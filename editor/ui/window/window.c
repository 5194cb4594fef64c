#include "ui/window/window.h"

#include "core/document/store.h"
#include "pack/pack.h"
#include "ui/dialogs/dialogs.h"
#include "ui/waves/wave_overlay.h"
#include "ui/widgets/question.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"
#include "ui/window/bars.h"
#include "ui/window/saving.h"
#include "ui/window/start_page.h"

struct _SlipWindow {
    AdwApplicationWindow parent_instance;
    SlipContext *context;
    SlipTabs *tabs;

    SlipHeaderBar *header_bar;
    AdwToastOverlay *toasts;
    AdwToast *toast;   /* the one on show, or NULL */
    AdwToast *message; /* the one that it stands for */
    GtkStack *stack;
    GtkWidget *start_page, *workspace;
    bool is_asking_to_close;
};

G_DEFINE_FINAL_TYPE(SlipWindow, slip_window, ADW_TYPE_APPLICATION_WINDOW)

static guint changed_signal;

static void emit_changed(SlipWindow *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_toast_dismissed(SlipWindow *self)
{
    self->toast = NULL;
}

static void on_toast_clicked(SlipWindow *self)
{
    g_autoptr(AdwToast) message = g_object_ref(self->message);
    g_signal_emit_by_name(message, "button-clicked");
}

/* Toasts do not queue: by the time that one had waited its turn, it would be old news. Nor does one
 * replace another, since libadwaita 1.2 frees a dismissed toast that is still sliding in. The one
 * on show changes its words. */
static void on_toast(SlipWindow *self, AdwToast *message)
{
    g_set_object(&self->message, message);
    if (self->toast) {
        g_object_ref(self->toast);
    } else {
        self->toast = adw_toast_new("");
        slip_follow(self, self->toast, "dismissed", on_toast_dismissed);
        slip_follow(self, self->toast, "button-clicked", on_toast_clicked);
    }
    g_object_set(self->toast, "title", adw_toast_get_title(message), "button-label",
                 adw_toast_get_button_label(message), "action-name",
                 adw_toast_get_action_name(message), "timeout", adw_toast_get_timeout(message),
                 NULL);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static void on_failed(SlipWindow *self, const char *heading, const GError *error)
{
    AdwMessageDialog *dialog = slip_question_new(self, heading, error->message);
    adw_message_dialog_set_response_label(dialog, "cancel", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_open(SlipWindow *self, const char *path)
{
    if (slip_path_has_extension(path, SLIP_PACK_EXTENSION))
        slip_unpack_dialog_present(GTK_WINDOW(self), self->context, path);
    else
        slip_tabs_open(self->tabs, path);
}

static void on_get_pool_survey(SlipWindow *self, void **survey)
{
    *survey = slip_window_page(self)->pools;
}

static void on_reveal(SlipWindow *self, guint32 object_id)
{
    SlipEditor *editor = slip_window_editor(self);
    slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_select_objects(editor, &object_id, 1);

    SlipBox area;
    if (slip_wave_find_area(slip_editor_document(editor), object_id, &area))
        slip_canvas_reveal_area(slip_window_canvas(self), area);
    else
        slip_canvas_reveal_object(slip_window_canvas(self), object_id);
}

static void on_tabs_changed(SlipWindow *self)
{
    /* Its Undo button would now undo something else. */
    if (self->toast && g_strcmp0(adw_toast_get_action_name(self->toast), "win.undo") == 0)
        adw_toast_set_button_label(self->toast, NULL);

    SlipLevelPage *page = slip_window_page(self);
    gtk_stack_set_visible_child(self->stack, page ? self->workspace : self->start_page);
    slip_header_bar_show(self->header_bar, page);
    emit_changed(self);
}

static void on_state_changed(SlipWindow *self, guint kinds)
{
    if (kinds != SLIP_STATE_OVERLAY)
        emit_changed(self);
}

SlipLiveLevel *slip_window_live_level(SlipWindow *self)
{
    SlipPlaySession *session = slip_window_session(self);
    return session ? slip_play_session_live_level(session) : NULL;
}

void slip_window_finish_editing(SlipWindow *self)
{
    if (slip_window_page(self))
        slip_level_page_finish_editing(slip_window_page(self));
}

static bool is_tileset_source(const char *path)
{
    g_autofree char *type = g_content_type_guess(path, NULL, 0, NULL);
    return g_str_has_prefix(type, "image/") || slip_path_has_extension(path, ".tsx") ||
           slip_path_has_extension(path, ".tsj");
}

void slip_window_take_file(SlipWindow *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (!path)
        slip_context_notify(self->context, _("Only files on this computer can be opened"));
    else if (!is_tileset_source(path))
        slip_context_open(self->context, path);
    else if (slip_window_page(self))
        slip_add_tileset_dialog_present_file(GTK_WINDOW(self), self->context, path);
    else
        slip_context_notify(self->context, _("Open a level first, then add this as a tileset"));
}

static gboolean on_drop(SlipWindow *self, const GValue *value)
{
    for (GSList *file = g_value_get_boxed(value); file; file = file->next)
        slip_window_take_file(self, file->data);
    return true;
}

static void on_closing_answered(bool may_close, void *data)
{
    SlipWindow *self = data;
    self->is_asking_to_close = false;
    if (may_close)
        gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean slip_window_close_request(GtkWindow *window)
{
    SlipWindow *self = SLIP_WINDOW(window);
    if (!self->is_asking_to_close) {
        self->is_asking_to_close = true;
        slip_window_finish_editing(self);
        g_autoptr(GPtrArray) pages = slip_tabs_list(self->tabs);
        slip_confirm_closing(pages, on_closing_answered, self);
    }
    return GDK_EVENT_STOP;
}

/* Whatever the designer did elsewhere, no monitor tells of a folder that was renamed. */
static void on_activity_changed(SlipWindow *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self)))
        slip_store_check_disk(slip_context_store(self->context));
}

/* Levels close here and not on disposal, which waits for whoever still holds the window. */
static void slip_window_unrealize(GtkWidget *widget)
{
    SlipWindow *self = SLIP_WINDOW(widget);
    slip_tabs_drop_all(self->tabs);
    slip_store_flush_drafts(slip_context_store(self->context));
    slip_store_leave_drafts(slip_context_store(self->context));
    GTK_WIDGET_CLASS(slip_window_parent_class)->unrealize(widget);
}

static void slip_window_finalize(GObject *object)
{
    SlipWindow *self = SLIP_WINDOW(object);
    g_clear_object(&self->message);
    g_object_unref(self->tabs);
    g_object_unref(self->context);
    G_OBJECT_CLASS(slip_window_parent_class)->finalize(object);
}

static void slip_window_class_init(SlipWindowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_window_finalize;
    GTK_WIDGET_CLASS(class)->unrealize = slip_window_unrealize;
    GTK_WINDOW_CLASS(class)->close_request = slip_window_close_request;
    changed_signal = slip_signal_new(class, "changed", G_TYPE_NONE);
    g_type_ensure(SLIP_TYPE_HEADER_BAR);
    slip_template_set(class, "window/window.ui");
    SLIP_BIND_CHILDREN(class, SlipWindow, header_bar, toasts, stack);
    SLIP_BIND_CALLBACKS(class, on_activity_changed);
}

static void slip_window_init(SlipWindow *self)
{
    slip_template_init(self);
    slip_add_controller(self, gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY), "drop",
                        G_CALLBACK(on_drop), self);
}

SlipWindow *slip_window_new(GtkApplication *application, SlipSettings *settings)
{
    SlipWindow *self = g_object_new(SLIP_TYPE_WINDOW, "application", application, NULL);
    self->context = slip_context_new(settings);
    self->tabs = slip_tabs_new(self->context);
    slip_settings_bind(settings, "window-width", self, "default-width");
    slip_settings_bind(settings, "window-height", self, "default-height");
    slip_settings_bind(settings, "maximized", self, "maximized");
    self->start_page = slip_start_page_new(self->context);
    self->workspace = slip_workspace_new(self->context, self->tabs);
    gtk_stack_add_child(self->stack, self->start_page);
    gtk_stack_add_child(self->stack, self->workspace);

    slip_follow(self, settings, "notify", emit_changed);
    slip_follow(self, self->workspace, "panel-chosen", emit_changed);
    slip_follow(self, self->context, "toast", on_toast);
    slip_follow(self, self->context, "failed", on_failed);
    slip_follow(self, self->context, "open", on_open);
    slip_follow(self, self->context, "reveal", on_reveal);
    slip_follow(self, self->context, "get-pool-survey", on_get_pool_survey);
    slip_follow(self, self->context, "state-changed", on_state_changed);
    slip_follow(self, self->tabs, "changed", on_tabs_changed);
    on_tabs_changed(self);
    return self;
}

SlipContext *slip_window_context(SlipWindow *self)
{
    return self->context;
}

SlipSettings *slip_window_settings(SlipWindow *self)
{
    return slip_context_settings(self->context);
}

SlipTabs *slip_window_tabs(SlipWindow *self)
{
    return self->tabs;
}

SlipWorkspace *slip_window_workspace(SlipWindow *self)
{
    return SLIP_WORKSPACE(self->workspace);
}

SlipLevelPage *slip_window_page(SlipWindow *self)
{
    return slip_tabs_current(self->tabs);
}

SlipEditor *slip_window_editor(SlipWindow *self)
{
    SlipLevelPage *page = slip_window_page(self);
    return page ? page->editor : NULL;
}

SlipCanvas *slip_window_canvas(SlipWindow *self)
{
    SlipLevelPage *page = slip_window_page(self);
    return page ? page->canvas : NULL;
}

SlipPlaySession *slip_window_session(SlipWindow *self)
{
    SlipLevelPage *page = slip_window_page(self);
    return page ? page->session : NULL;
}
