#include "ui/dialogs/export/pack_levels.h"

#include "core/document/level_files.h"
#include "ui/context/proof_watcher.h"
#include "ui/widgets/list.h"
#include "ui/widgets/row_gestures.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#define TICKS_GROUP "Ticked"

typedef struct {
    char *reference, *path;
    bool ticked;
    GtkWidget *mark; /* in its row */
} Level;

struct _SlipPackLevels {
    GtkBox parent_instance;
    SlipContext *context;
    SlipProofWatcher *proofs;
    GPtrArray *levels; /* Level */
    SlipList *list;
    SlipLabel *note;
};

G_DEFINE_FINAL_TYPE(SlipPackLevels, slip_pack_levels, GTK_TYPE_BOX)

/* Ticks are kept with the user's state, so as not to change what others export from the project. */
static char *ticks_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "slipway", "export.ini", NULL);
}

static GKeyFile *load_ticks(void)
{
    g_autofree char *path = ticks_path();
    GKeyFile *ticks = g_key_file_new();
    g_key_file_load_from_file(ticks, path, G_KEY_FILE_NONE, NULL);
    return ticks;
}

static void remember_tick(const Level *level)
{
    g_autoptr(GKeyFile) ticks = load_ticks();
    g_autofree char *key = g_uri_escape_string(level->path, "/", false);
    g_autofree char *path = ticks_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_key_file_set_boolean(ticks, TICKS_GROUP, key, level->ticked);
    g_mkdir_with_parents(folder, 0700);
    /* Under a read-only home, a tick lasts until the dialog closes. */
    g_key_file_save_to_file(ticks, path, NULL);
}

static void show_proofs(void *data)
{
    SlipPackLevels *self = data;
    guint ticked = 0, judged = 0, unproven = 0;
    for (guint i = 0; i < self->levels->len; i++) {
        const Level *level = self->levels->pdata[i];
        const SlipProof *proof = slip_proof_watcher_find(self->proofs, level->path);
        slip_proof_mark_show(level->mark, proof);
        if (!level->ticked)
            continue;
        ticked++;
        judged += proof != NULL;
        unproven += proof && proof->state != SLIP_PROOF_PROVEN;
    }

    g_autofree char *warning = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u level is not proven. Win it in a play-test to prove it.",
                    "%u levels are not proven. Win them in a play-test to prove them.", unproven),
        unproven);
    const char *text = unproven > 0 ? warning : _("Every level is proven to be winnable.");
    if (judged < ticked)
        text = _("Replaying the proofs…");
    slip_label_set_text(self->note, ticked > 0 ? text : _("Tick at least one level."));
    slip_widget_set_class(GTK_WIDGET(self->note), "warning", unproven > 0 || ticked == 0);
}

static void on_toggled(GtkCheckButton *check, Level *level)
{
    level->ticked = gtk_check_button_get_active(check);
    remember_tick(level);

    GtkWidget *self = gtk_widget_get_ancestor(GTK_WIDGET(check), SLIP_TYPE_PACK_LEVELS);
    show_proofs(self);
    g_signal_emit_by_name(self, "changed");
}

static void list_levels(SlipPackLevels *self)
{
    for (guint i = 0; i < self->levels->len; i++) {
        Level *level = self->levels->pdata[i];
        g_autofree char *name = slip_path_stem(level->path);
        g_autofree char *include = g_strdup_printf(_("Include %s"), name);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", level->ticked, NULL);
        slip_widget_set_label_and_tooltip(check, include);
        g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), level);
        level->mark = gtk_image_new();
        slip_list_add(
            self->list,
            (SlipListEntry){.key = level->path, .text = name, .start = check, .end = level->mark});
    }
    slip_list_finish(self->list);
    show_proofs(self);
}

static void move(SlipPackLevels *self, guint from, guint to)
{
    if (from >= self->levels->len || to >= self->levels->len)
        return;
    slip_list_select(self->list, from);
    g_ptr_array_insert(self->levels, to, g_ptr_array_steal_index(self->levels, from));
    list_levels(self);
}

static void drop(void *self, guint dragged, guint target, SlipDropSpot spot)
{
    move(self, dragged, slip_drop_index(dragged, target, spot));
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipPackLevels *self = SLIP_PACK_LEVELS(widget);
    int index = slip_list_selected(self->list);
    move(self, index, g_str_equal(action, "pack.later") ? index + 1 : index - 1);
}

static void add_level(SlipPackLevels *self, GKeyFile *ticks, const char *reference,
                      const char *path, bool ticked)
{
    g_autofree char *key = g_uri_escape_string(path, "/", false);
    if (g_key_file_has_key(ticks, TICKS_GROUP, key, NULL))
        ticked = g_key_file_get_boolean(ticks, TICKS_GROUP, key, NULL);
    Level level = {.reference = g_strdup(reference), .path = g_strdup(path), .ticked = ticked};
    g_ptr_array_add(self->levels, g_memdup2(&level, sizeof level));
}

void slip_pack_levels_fill(SlipPackLevels *self, SlipContext *context, const SlipProject *project)
{
    self->context = g_object_ref(context);
    self->proofs = slip_proof_watcher_new(context, show_proofs, self);

    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(GKeyFile) ticks = load_ticks();
    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, disk, i);
        add_level(self, ticks, project->levels->pdata[i], path, true);
    }
    const char *current = slip_document_path(slip_context_document(context));
    if (slip_project_find_level(project, disk, current) < 0) {
        g_autofree char *reference = slip_path_reference(project->path, current);
        add_level(self, ticks, reference, current, false);
    }

    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < self->levels->len; i++)
        g_ptr_array_add(paths, ((Level *)self->levels->pdata[i])->path);
    slip_proof_watcher_watch(self->proofs, paths);
    list_levels(self);
    slip_list_select(self->list, 0);
    g_signal_emit_by_name(self, "changed");
}

GPtrArray *slip_pack_levels_chosen(SlipPackLevels *self)
{
    GPtrArray *references = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < self->levels->len; i++) {
        const Level *level = self->levels->pdata[i];
        if (level->ticked)
            g_ptr_array_add(references, g_strdup(level->reference));
    }
    return references;
}

static void free_level(void *data)
{
    Level *level = data;
    g_free(level->reference);
    g_free(level->path);
    g_free(level);
}

/* A verdict that came after this would find no list to show itself in. */
static void slip_pack_levels_dispose(GObject *object)
{
    SlipPackLevels *self = SLIP_PACK_LEVELS(object);
    g_clear_pointer(&self->proofs, slip_proof_watcher_free);
    g_clear_object(&self->context);
    g_clear_pointer(&self->levels, g_ptr_array_unref);
    G_OBJECT_CLASS(slip_pack_levels_parent_class)->dispose(object);
}

static void slip_pack_levels_class_init(SlipPackLevelsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_pack_levels_dispose;
    slip_signal_new(class, "changed", G_TYPE_NONE);
    slip_template_set(class, "dialogs/export/pack_levels.ui");
    SLIP_BIND_CHILDREN(class, SlipPackLevels, list, note);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "pack.earlier", NULL, step);
    gtk_widget_class_install_action(widget, "pack.later", NULL, step);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "pack.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "pack.later", NULL);
}

static void slip_pack_levels_init(SlipPackLevels *self)
{
    static const SlipRowGestures gestures = {.drop = drop};
    slip_template_init(self);
    self->levels = g_ptr_array_new_with_free_func(free_level);
    slip_row_gestures_attach(self, slip_list_box(self->list), &gestures);
}
