#include "ui/context/context.h"

#include "core/document/level_files.h"
#include "core/document/store.h"
#include "ui/widgets/widgets.h"

struct _SlipContext {
    GObject parent_instance;
    SlipSettings *settings;
    SlipStore *store;
    SlipEditor *editor;
    SlipPictures *pictures;
};

G_DEFINE_FINAL_TYPE(SlipContext, slip_context, G_TYPE_OBJECT)

static void on_document_changed(const SlipChange *change, void *data)
{
    SlipContext *self = data;
    if (change->kinds & SLIP_CHANGED_IMAGES)
        slip_pictures_forget(self->pictures, NULL);
    g_signal_emit_by_name(self, "document-changed", change);
}

static void on_news(SlipNewsKind kind, const char *message, void *self)
{
    if (kind == SLIP_NEWS_RELOADED)
        slip_context_notify(self, message);
    else
        slip_context_report(self, _("Trouble with Recovery Drafts"),
                            &(GError){.message = (char *)message});
}

static void on_state_changed(guint kinds, void *data)
{
    SlipContext *self = data;
    if (kinds & SLIP_STATE_NOTICE)
        slip_context_notify(self, slip_editor_notice(self->editor));
    g_signal_emit_by_name(self, "state-changed", kinds);
}

void slip_context_switch(SlipContext *self, SlipEditor *editor)
{
    if (self->editor == editor)
        return;
    if (self->editor) {
        slip_document_unlisten(slip_context_document(self), on_document_changed, self);
        slip_editor_unlisten(self->editor, on_state_changed, self);
    }
    /* With no level open, nothing watches the images. */
    if (!editor)
        slip_pictures_forget(self->pictures, NULL);
    self->editor = editor;
    if (editor) {
        slip_document_listen(slip_context_document(self), on_document_changed, self);
        slip_editor_listen(editor, on_state_changed, self);
    }
    g_signal_emit_by_name(self, "switched");
}

SlipEditor *slip_context_editor(SlipContext *self)
{
    return self->editor;
}

SlipDocument *slip_context_document(SlipContext *self)
{
    return self->editor ? slip_editor_document(self->editor) : NULL;
}

const SlipMap *slip_context_map(SlipContext *self)
{
    return self->editor ? slip_document_map(slip_context_document(self)) : NULL;
}

static void *load_project(SlipDocument *document)
{
    return slip_document_project(document);
}

const SlipProject *slip_context_project(SlipContext *self)
{
    static const SlipDerivedKind kind = {load_project, SLIP_CHANGED_FILES, NULL,
                                         (GDestroyNotify)slip_project_free};
    return self->editor ? slip_document_derive(slip_context_document(self), &kind) : NULL;
}

const char *slip_context_project_path(SlipContext *self)
{
    return self->editor ? slip_context_project(self)->path : NULL;
}

const SlipEntityTypes *slip_context_types(SlipContext *self)
{
    return self->editor ? slip_document_entity_types(slip_context_document(self)) : NULL;
}

SlipPictures *slip_context_pictures(SlipContext *self)
{
    return self->pictures;
}

SlipStore *slip_context_store(SlipContext *self)
{
    return self->store;
}

SlipDocument *slip_context_find_document(SlipContext *self, const char *path)
{
    return slip_store_find(self->store, path);
}

static AdwToast *plain_toast(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    return adw_toast_new(markup);
}

void slip_context_notify(SlipContext *self, const char *text)
{
    slip_context_show_toast(self, plain_toast(text));
}

void slip_context_notify_undoable(SlipContext *self, const char *text)
{
    AdwToast *toast = plain_toast(text);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
    slip_context_show_toast(self, toast);
}

void slip_context_show_toast(SlipContext *self, AdwToast *toast)
{
    g_signal_emit_by_name(self, "toast", toast);
    g_object_unref(toast);
}

void slip_context_report(SlipContext *self, const char *heading, const GError *error)
{
    g_signal_emit_by_name(self, "failed", heading, error);
}

void slip_context_open(SlipContext *self, const char *path)
{
    g_signal_emit_by_name(self, "open", path);
}

void slip_context_reveal_object(SlipContext *self, guint32 object_id)
{
    g_signal_emit_by_name(self, "reveal", object_id);
}

void *slip_context_pool_survey(SlipContext *self)
{
    void *survey = NULL;
    g_signal_emit_by_name(self, "get-pool-survey", &survey);
    return survey;
}

void slip_context_show_panel(SlipContext *self, const char *name)
{
    g_signal_emit_by_name(self, "show-panel", name);
}

static void slip_context_finalize(GObject *object)
{
    SlipContext *self = SLIP_CONTEXT(object);
    g_object_unref(self->settings);
    slip_store_free(self->store);
    slip_pictures_unref(self->pictures);
    G_OBJECT_CLASS(slip_context_parent_class)->finalize(object);
}

static void slip_context_class_init(SlipContextClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_context_finalize;
    slip_signal_new(class, "switched", G_TYPE_NONE);
    slip_signal_new(class, "document-changed", G_TYPE_POINTER);
    slip_signal_new(class, "state-changed", G_TYPE_UINT);
    slip_signal_new(class, "toast", ADW_TYPE_TOAST);
    g_signal_new("failed", SLIP_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_STRING, G_TYPE_POINTER);
    slip_signal_new(class, "open", G_TYPE_STRING);
    slip_signal_new(class, "reveal", G_TYPE_UINT);
    slip_signal_new(class, "show-panel", G_TYPE_STRING);
    slip_signal_new(class, "get-pool-survey", G_TYPE_POINTER);
}

static void slip_context_init(SlipContext *self)
{
    self->store = slip_store_new(on_news, self);
    g_autoptr(SlipFiles) files = slip_store_live_files(self->store);
    self->pictures = slip_pictures_new(files);
}

SlipContext *slip_context_new(SlipSettings *settings)
{
    SlipContext *self = g_object_new(SLIP_TYPE_CONTEXT, NULL);
    self->settings = g_object_ref(settings);
    return self;
}

SlipSettings *slip_context_settings(SlipContext *self)
{
    return self->settings;
}
