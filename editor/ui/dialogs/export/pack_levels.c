#include "ui/dialogs/export/pack_levels.h"

#include "core/document/level_files.h"
#include "ui/context/proof_watcher.h"
#include "ui/widgets/row_gestures.h"
#include "ui/widgets/widgets.h"

typedef struct {
    char *reference, *path;
    bool ticked;
} Level;

/* Rows stay in their places, and show whichever level is there. */
typedef struct {
    GtkWidget *check, *name, *mark;
} Row;

struct _SlipPackLevels {
    GtkBox parent_instance;
    SlipContext *context;
    SlipProofWatcher *proofs;
    GArray *levels; /* Level */
    GArray *rows;   /* Row */
    GtkListBox *list;
    GtkWidget *note;
    bool showing;
};

G_DEFINE_FINAL_TYPE(SlipPackLevels, slip_pack_levels, GTK_TYPE_BOX)

static Level *level_at(SlipPackLevels *self, guint index)
{
    return &g_array_index(self->levels, Level, index);
}

static void show_note(SlipPackLevels *self)
{
    guint ticked = 0, judged = 0, unproven = 0;
    for (guint i = 0; i < self->levels->len; i++) {
        const SlipProof *proof = slip_proof_watcher_find(self->proofs, level_at(self, i)->path);
        if (!level_at(self, i)->ticked)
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
    gtk_label_set_text(GTK_LABEL(self->note), ticked > 0 ? text : _("Tick at least one level."));
    slip_widget_set_class(self->note, "warning", unproven > 0 || ticked == 0);
}

static void show(void *data)
{
    SlipPackLevels *self = data;
    self->showing = true;
    for (guint i = 0; i < self->levels->len; i++) {
        const Level *level = level_at(self, i);
        const Row *row = &g_array_index(self->rows, Row, i);
        g_autofree char *name = slip_path_stem(level->path);
        g_autofree char *include = g_strdup_printf(_("Include %s"), name);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(row->check), level->ticked);
        slip_widget_set_label_and_tooltip(row->check, include);
        gtk_label_set_text(GTK_LABEL(row->name), name);
        slip_widget_set_class(row->name, "dim-label", !level->ticked);
        slip_widget_set_label(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, i)), name);
        slip_proof_mark_show(row->mark, slip_proof_watcher_find(self->proofs, level->path));
    }
    self->showing = false;
    show_note(self);
}

static void on_toggled(SlipPackLevels *self, GtkWidget *check)
{
    if (self->showing)
        return;
    GtkWidget *row = gtk_widget_get_ancestor(check, GTK_TYPE_LIST_BOX_ROW);
    level_at(self, gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)))->ticked =
        gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
    show(self);
    g_signal_emit_by_name(self, "changed");
}

static void move(SlipPackLevels *self, guint from, guint to)
{
    if (to >= self->levels->len)
        return;
    Level level = *level_at(self, from);
    *level_at(self, from) = (Level){0};
    g_array_insert_val(g_array_remove_index(self->levels, from), to, level);
    slip_list_box_choose(self->list, to);
    show(self);
}

static void drop(void *self, guint dragged, guint target, SlipDropSpot spot)
{
    move(self, dragged, slip_drop_index(dragged, target, spot));
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipPackLevels *self = SLIP_PACK_LEVELS(widget);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (!row)
        return;
    guint index = gtk_list_box_row_get_index(row);
    move(self, index, g_str_equal(action, "pack.later") ? index + 1 : index - 1);
}

static void add_level(SlipPackLevels *self, const char *reference, const char *path, bool ticked)
{
    Row row = {gtk_check_button_new(), slip_label_new(""), gtk_image_new()};
    g_object_set(row.name, "hexpand", true, "max-width-chars", 1, NULL);
    g_signal_connect_swapped(row.check, "toggled", G_CALLBACK(on_toggled), self);

    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-end", 6, NULL);
    gtk_box_append(GTK_BOX(box), row.check);
    gtk_box_append(GTK_BOX(box), row.name);
    gtk_box_append(GTK_BOX(box), row.mark);
    slip_list_box_add(self->list, box, "");
    g_array_append_val(self->rows, row);
    g_array_append_vals(self->levels, &(Level){g_strdup(reference), g_strdup(path), ticked}, 1);
}

SlipPackLevels *slip_pack_levels_new(SlipContext *context, const SlipProject *project)
{
    SlipPackLevels *self = g_object_new(SLIP_TYPE_PACK_LEVELS, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->context = g_object_ref(context);
    self->proofs = slip_proof_watcher_new(context, show, self);

    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, disk, i);
        add_level(self, project->levels->pdata[i], path, true);
    }
    const char *current = slip_document_path(slip_context_document(context));
    if (slip_project_find_level(project, disk, current) < 0) {
        g_autofree char *reference = slip_path_reference(project->path, current);
        add_level(self, reference, current, false);
    }

    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < self->levels->len; i++)
        g_ptr_array_add(paths, level_at(self, i)->path);
    slip_proof_watcher_watch(self->proofs, paths);
    slip_list_box_choose(self->list, 0);
    show(self);
    return self;
}

GPtrArray *slip_pack_levels_chosen(SlipPackLevels *self)
{
    GPtrArray *references = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < self->levels->len; i++) {
        if (level_at(self, i)->ticked)
            g_ptr_array_add(references, g_strdup(level_at(self, i)->reference));
    }
    return references;
}

static void level_clear(void *data)
{
    Level *level = data;
    g_free(level->reference);
    g_free(level->path);
}

static void slip_pack_levels_finalize(GObject *object)
{
    SlipPackLevels *self = SLIP_PACK_LEVELS(object);
    slip_proof_watcher_free(self->proofs);
    g_object_unref(self->context);
    g_array_unref(self->levels);
    g_array_unref(self->rows);
    G_OBJECT_CLASS(slip_pack_levels_parent_class)->finalize(object);
}

static void slip_pack_levels_class_init(SlipPackLevelsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_pack_levels_finalize;
    g_signal_new("changed", SLIP_TYPE_PACK_LEVELS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "pack.earlier", NULL, step);
    gtk_widget_class_install_action(widget, "pack.later", NULL, step);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "pack.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "pack.later", NULL);
}

static void slip_pack_levels_init(SlipPackLevels *self)
{
    static const SlipRowGestures gestures = {.drop = drop};
    self->levels = g_array_new(false, false, sizeof(Level));
    g_array_set_clear_func(self->levels, level_clear);
    self->rows = g_array_new(false, false, sizeof(Row));
    self->list = GTK_LIST_BOX(slip_list_box_new(_("Levels")));
    slip_row_gestures_attach(self, self->list, &gestures);
    self->note = slip_wrapping_label_new("");
    gtk_widget_add_css_class(self->note, "caption");

    GtkWidget *title = slip_title_new(_("Levels"));
    gtk_widget_set_hexpand(title, true);
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(heading), title);
    gtk_box_append(
        GTK_BOX(heading),
        slip_action_button_new("go-up-symbolic", _("Move Level Earlier"), "pack.earlier"));
    gtk_box_append(GTK_BOX(heading),
                   slip_action_button_new("go-down-symbolic", _("Move Level Later"), "pack.later"));

    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), slip_list_card_new(GTK_WIDGET(self->list)));
    gtk_box_append(GTK_BOX(self), self->note);
}
