#include "ui/waves/form.h"

#include "base/i18n.h"
#include "core/waves/edits.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/keyed_children.h"

static const SlipField rows_field = {
    .key = "rows",
    .kind = SLIP_FIELD_INTEGER,
    .offset = offsetof(SlipWaveFile, rows),
    .min = 1,
    .max = SLIP_WAVE_MAX_ROWS,
    .label = N_("Rows"),
    .help = N_("How many rows the grid has"),
};

static const SlipField columns_field = {
    .key = "columns",
    .kind = SLIP_FIELD_INTEGER,
    .offset = offsetof(SlipWaveFile, columns),
    .min = 1,
    .max = SLIP_WAVE_MAX_COLUMNS,
    .label = N_("Columns"),
    .help = N_("How many columns the grid has"),
};

static const SlipField fires_field = {
    .key = "fire",
    .kind = SLIP_FIELD_BOOL,
    .offset = offsetof(SlipWaveFile, fires),
    .label = N_("Fires"),
    .help = N_("A random member fires downward"),
};

static const SlipField dives_field = {
    .key = "dive",
    .kind = SLIP_FIELD_BOOL,
    .offset = offsetof(SlipWaveFile, dives),
    .label = N_("Dives"),
    .help = N_("A random member leaves the grid, flies a path and returns"),
};

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipWaveBuffer *buffer = data;
    if (slip_panel_is_refreshing(buffer->panel) || !slip_wave_buffer_load(buffer, NULL))
        return true;
    SlipWaveFile *wave = buffer->wave;
    const SlipField *field = slip_field_row_field(row);
    const char *preset = field->preset ? field->preset : "0";

    /* It is tried on a stand-in, since more must change with the size and the kind of motion. */
    SlipWaveFile wanted = *wave;
    if (!slip_field_set(field, &wanted, text ? text : preset, SLIP_NOWHERE, error))
        return false;
    if (wanted.rows != wave->rows || wanted.columns != wave->columns)
        slip_wave_file_resize(wave, wanted.rows, wanted.columns);
    else if (wanted.motion.kind != wave->motion.kind)
        slip_wave_file_set_motion(wave, wanted.motion.kind);
    else
        *wave = wanted;
    if (wave->dives)
        slip_wave_file_ensure_dive_path(wave);

    g_autofree char *key = g_strdup_printf("%p", (void *)row);
    slip_wave_buffer_commit(buffer, _("Edit Wave"), slip_field_row_is_stepping(row) ? key : NULL);
    return true;
}

/* The rows of one tab after another, as they are being listed. */
typedef struct {
    GtkStack *pages;
    SlipWaveBuffer *buffer;
    SlipKeyedChildren rows;
} Form;

static void begin_page(Form *form, const char *title)
{
    if (!gtk_stack_get_child_by_name(form->pages, title))
        gtk_stack_add_titled(form->pages, g_object_new(SLIP_TYPE_FORM, NULL), title, _(title));
    GtkWidget *page = gtk_stack_get_child_by_name(form->pages, title);
    form->rows = (SlipKeyedChildren){.box = slip_form_column(SLIP_FORM(page))};
}

/* `record` is the part of the wave that has the field. Only a field of a `schema` can be reset. */
static void show_field(Form *form, const SlipSchema *schema, SlipField field, const void *record)
{
    static const SlipFieldOwner owner = {.apply = apply};
    g_autofree char *key = g_strconcat(field.key, " ", schema ? schema->name : NULL, NULL);
    g_autofree char *text = slip_field_get(&field, record);
    bool can_reset = schema && !slip_field_is_preset(&field, record);
    field.offset += (const char *)record - (const char *)form->buffer->wave;
    if (!slip_children_keep(&form->rows, key))
        slip_children_add(&form->rows, key,
                          slip_field_row_new(&field, SLIP_FIELD_STYLE_PLAIN, &owner, form->buffer));
    slip_field_row_show(form->rows.last, (SlipFieldValue){.text = text, .can_reset = can_reset});
}

static void show_record(Form *form, const SlipSchema *schema, const void *record, bool is_in_use)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        show_field(form, schema, schema->fields[i], record);
        gtk_widget_set_sensitive(form->rows.last, is_in_use);
    }
}

static void end_with_hint(Form *form, const char *text)
{
    if (!slip_children_keep(&form->rows, text))
        slip_children_add(&form->rows, text, slip_hint_new(text));
    slip_children_finish(&form->rows);
}

static bool has_gunner(const SlipWaveFile *wave, const SlipEntityTypes *types)
{
    for (int i = 0; i < wave->rows * wave->columns; i++) {
        const char *name = wave->cells[i].type;
        const SlipEntityType *type = name ? slip_entity_types_find(types, name) : NULL;
        if (type && *type->stats.ammunition)
            return true;
    }
    return false;
}

void slip_wave_form_show(GtkStack *pages, SlipWaveBuffer *buffer)
{
    const SlipWaveFile *wave = buffer->wave;
    Form form = {.pages = pages, .buffer = buffer};

    begin_page(&form, N_("Grid"));
    show_field(&form, NULL, rows_field, wave);
    show_field(&form, NULL, columns_field, wave);
    if (!slip_children_keep(&form.rows, "heading"))
        slip_children_add(&form.rows, "heading", slip_heading_new(_("Spacing")));
    show_record(&form, &slip_wave_spacing_schema, &wave->spacing, true);

    const SlipSchema *motion = &slip_motion_schemas[wave->motion.kind];
    begin_page(&form, N_("Motion"));
    show_field(&form, NULL, slip_motion_kind_field, &wave->motion);
    show_record(&form, motion, &wave->motion, true);
    end_with_hint(&form, _(motion->help));

    bool is_unarmed =
        wave->fires && !has_gunner(wave, slip_context_types(slip_panel_context(buffer->panel)));
    begin_page(&form, N_("Fire"));
    show_field(&form, NULL, fires_field, wave);
    show_record(&form, &slip_wave_fire_schema, &wave->fire, wave->fires);
    end_with_hint(&form, is_unarmed ? _("None of these enemies has ammunition, so none will fire.")
                                    : _("Each enemy fires its own ammunition."));
    slip_widget_set_class(form.rows.last, "warning", is_unarmed);

    begin_page(&form, N_("Dive"));
    show_field(&form, NULL, dives_field, wave);
    show_record(&form, &slip_wave_dive_schema, &wave->dive, wave->dives);
    end_with_hint(&form, _("Drag the points of the path, in the preview or on the canvas. In play "
                           "it is mirrored toward the player."));
}
