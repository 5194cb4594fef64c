#include "ui/entities/work.h"

#include "core/document/level_files.h"
#include "sdl/sprites.h"
#include "ui/dialogs/dialog.h"

/* The key under which a row keeps the name of its setting. */
#define SETTING "slip-setting"

const SlipEntityType *slip_type_work_type(const SlipTypeWork *work)
{
    SlipContext *context = slip_panel_context(work->panel);
    if (slip_context_document(context) != work->document)
        return NULL;
    return slip_entity_types_find(slip_context_types(context), work->name);
}

SlipPictures *slip_type_work_pictures(const SlipTypeWork *work)
{
    return slip_context_pictures(slip_panel_context(work->panel));
}

void slip_type_work_choose(SlipTypeWork *work, const char *name)
{
    char *copy = g_strdup(name);
    g_free(work->name);
    work->name = copy;
    work->is_another = true;
    slip_panel_queue_refresh(work->panel);
}

void slip_type_work_report(const SlipTypeWork *work, const GError *error)
{
    slip_dialog_show_error(gtk_widget_get_root(GTK_WIDGET(work->panel)), error);
}

GStrv slip_type_work_list_names(SlipFieldRow *row, void *work)
{
    const GPtrArray *types = slip_document_entity_types(((SlipTypeWork *)work)->document)->types;
    GStrv names = g_new0(char *, types->len + 1);
    for (guint i = 0; i < types->len; i++)
        names[i] = g_strdup(((const SlipEntityType *)types->pdata[i])->name);
    return names;
}

bool slip_type_work_begin(const SlipTypeWork *work, GError **error)
{
    if (work->is_another || !slip_type_work_type(work))
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, _("This entity type is gone."));
    slip_document_begin(work->document, _("Change Entity Type"));
    return true;
}

void slip_type_work_commit(const SlipTypeWork *work, SlipFieldRow *row)
{
    g_autofree char *key = g_strdup_printf("%s %p", work->name, (void *)row);
    if (slip_field_row_is_stepping(row))
        slip_document_commit_merging(work->document, key);
    else
        slip_document_commit(work->document);
}

SlipFrameGrid slip_type_work_frames(const SlipTypeWork *work)
{
    const SlipEntityType *type = slip_type_work_type(work);
    const SlipImage *sheet = type ? slip_sprite_sheet(slip_type_work_pictures(work), type) : NULL;
    if (!sheet)
        return (SlipFrameGrid){0};

    int width = type->sprite.frame_width > 0 ? type->sprite.frame_width : sheet->width;
    int height = type->sprite.frame_height > 0 ? type->sprite.frame_height : sheet->height;
    int columns = sheet->width / width;
    return (SlipFrameGrid){sheet, width, height, columns, columns * (sheet->height / height)};
}

void slip_box_empty(GtkWidget *box)
{
    GtkWidget *child;
    while ((child = gtk_widget_get_first_child(box)))
        gtk_box_remove(GTK_BOX(box), child);
}

/* Setting rows */

static bool set_sheet(SlipTypeWork *work, const char *reference, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(work->document);
    g_autofree char *path = slip_files_resolve(files, work->file->path, reference);
    SlipPictures *pictures = slip_type_work_pictures(work);
    int width, height;
    slip_pictures_forget(pictures, path);
    return slip_pictures_measure(pictures, path, &width, &height, error) &&
           slip_edit_set_type_sheet(work->document, work->name, reference, width, height, error);
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipTypeWork *work = data;
    if (!slip_type_work_begin(work, error))
        return false;

    const char *setting = g_object_get_data(G_OBJECT(row), SETTING);
    bool applied =
        g_str_equal(setting, SLIP_SETTING_SHEET) && text && *text
            ? set_sheet(work, text, error)
            : slip_edit_set_type_setting(work->document, work->name, setting, text, error);
    slip_type_work_commit(work, row);
    return applied;
}

static const char *holder(SlipFieldRow *row, void *work)
{
    return ((SlipTypeWork *)work)->file->path;
}

GtkWidget *slip_setting_row_new(SlipTypeWork *work, const char *section, const SlipField *field)
{
    static const SlipFieldOwner owner = {
        .apply = apply, .list_names = slip_type_work_list_names, .holder = holder};
    SlipFieldRow *row = slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN, &owner, work);
    char *setting = slip_setting_name(section, field->key);
    g_object_set_data_full(G_OBJECT(row), SETTING, setting, g_free);
    gtk_widget_set_name(GTK_WIDGET(row), setting);
    return GTK_WIDGET(row);
}

void slip_setting_rows_append(SlipTypeWork *work, GtkWidget *box, const char *section,
                              const SlipSchema *schema)
{
    for (size_t i = 0; i < schema->field_count; i++)
        gtk_box_append(GTK_BOX(box), slip_setting_row_new(work, section, &schema->fields[i]));
}

static const char *find_problem(const SlipTypeWork *work, const SlipProperty *setting)
{
    if (!g_str_has_prefix(setting->name, "animations.") ||
        !g_str_has_suffix(setting->name, ".frames"))
        return NULL;

    SlipFrameGrid grid = slip_type_work_frames(work);
    g_autoptr(GArray) frames = slip_parse_frames(setting->value);
    for (guint i = 0; grid.sheet && frames && i < frames->len; i++) {
        if (g_array_index(frames, int, i) >= grid.count)
            return _("The sheet does not have all of these frames.");
    }
    return NULL;
}

static void show_row(const SlipTypeWork *work, SlipFieldRow *row, const char *name)
{
    const SlipProperty *setting = slip_properties_find(work->settings, name);
    const SlipTypeEntry *entry = slip_entity_file_find(work->file, work->name);
    SlipFieldValue value = {
        .text = setting->value,
        .can_reset = entry && slip_properties_find(entry->settings, name),
        .problem = find_problem(work, setting),
    };
    slip_field_row_show(row, value);
    if (work->is_another)
        slip_field_row_revert(row);
}

void slip_setting_rows_show(const SlipTypeWork *work, GtkWidget *widget)
{
    const char *name = g_object_get_data(G_OBJECT(widget), SETTING);
    if (name) {
        show_row(work, SLIP_FIELD_ROW(widget), name);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        slip_setting_rows_show(work, child);
}
