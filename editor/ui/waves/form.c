#include "ui/waves/form.h"

#include "base/i18n.h"
#include "core/waves/edits.h"
#include "ui/widgets/fields/field_row.h"

#define SCHEMA_KEY "slip-schema" /* of a row; none for a field that changes more than itself */

struct _SlipWaveForm {
    GtkBox parent_instance;
    SlipWaveBuffer *buffer;
    GtkWidget *spacing_heading, *motion_hint, *fire_hint, *dive_hint; /* one on each page */
};

G_DEFINE_FINAL_TYPE(SlipWaveForm, slip_wave_form, GTK_TYPE_BOX)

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

static void *record_of(SlipFieldRow *row, SlipWaveFile *wave)
{
    const SlipSchema *schema = g_object_get_data(G_OBJECT(row), SCHEMA_KEY);
    if (schema == &slip_wave_spacing_schema)
        return &wave->spacing;
    if (schema == &slip_wave_fire_schema)
        return &wave->fire;
    if (schema == &slip_wave_dive_schema)
        return &wave->dive;
    bool is_of_motion = schema || slip_field_row_field(row)->kind == SLIP_FIELD_CHOICE;
    return is_of_motion ? (void *)&wave->motion : wave;
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipWaveBuffer *buffer = SLIP_WAVE_FORM(data)->buffer;
    if (slip_panel_is_refreshing(buffer->panel) || !slip_wave_buffer_load(buffer, NULL))
        return true;
    SlipWaveFile *wave = buffer->wave;
    const SlipField *field = slip_field_row_field(row);
    const char *preset = field->preset ? field->preset : "0";

    /* The size and the kind of motion are tried on a stand-in, since more must change with them. */
    SlipWaveFile wanted = *wave;
    void *record = record_of(row, g_object_get_data(G_OBJECT(row), SCHEMA_KEY) ? wave : &wanted);
    if (!slip_field_set(field, record, text ? text : preset, SLIP_NOWHERE, error))
        return false;

    slip_wave_file_resize(wave, wanted.rows, wanted.columns);
    if (wanted.motion.kind != wave->motion.kind)
        slip_wave_file_set_motion(wave, wanted.motion.kind);
    wave->fires = wanted.fires;
    wave->dives = wanted.dives;
    if (wave->dives)
        slip_wave_file_ensure_dive_path(wave);

    g_autofree char *key = g_strdup_printf("%p", (void *)row);
    slip_wave_buffer_commit(buffer, _("Edit Wave"), slip_field_row_is_stepping(row) ? key : NULL);
    return true;
}

/* Shows the rows of the page that has `label`. Those of a record can be reset, and are greyed
 * unless it `is_in_use`. */
static void show_page(GtkWidget *label, SlipWaveFile *wave, bool is_in_use)
{
    for (GtkWidget *child = gtk_widget_get_first_child(gtk_widget_get_parent(label)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!SLIP_IS_FIELD_ROW(child))
            continue;
        SlipFieldRow *row = SLIP_FIELD_ROW(child);
        const SlipSchema *schema = g_object_get_data(G_OBJECT(row), SCHEMA_KEY);
        void *record = record_of(row, wave);
        if (schema) {
            gtk_widget_set_sensitive(child, is_in_use);
            gtk_widget_set_visible(child, record != &wave->motion ||
                                              schema == &slip_motion_schemas[wave->motion.kind]);
            slip_field_row_show_record(row, record);
        } else {
            g_autofree char *text = slip_field_get(slip_field_row_field(row), record);
            slip_field_row_show(row, (SlipFieldValue){.text = text});
        }
    }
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

void slip_wave_form_show(SlipWaveForm *self, SlipWaveBuffer *buffer)
{
    SlipWaveFile *wave = buffer->wave;
    self->buffer = buffer;
    show_page(self->spacing_heading, wave, true);
    show_page(self->motion_hint, wave, true);
    show_page(self->fire_hint, wave, wave->fires);
    show_page(self->dive_hint, wave, wave->dives);

    bool is_unarmed =
        wave->fires && !has_gunner(wave, slip_context_types(slip_panel_context(buffer->panel)));
    slip_label_set_text(SLIP_LABEL(self->motion_hint),
                        _(slip_motion_schemas[wave->motion.kind].help));
    slip_label_set_text(SLIP_LABEL(self->fire_hint),
                        is_unarmed ? _("None of these enemies has ammunition, so none will fire.")
                                   : _("Each enemy fires its own ammunition."));
    slip_widget_set_class(self->fire_hint, "warning", is_unarmed);
}

/* The row goes above `label`, but the spacing goes under its heading. */
static void add_row(SlipWaveForm *self, GtkWidget *label, const SlipField *field,
                    const SlipSchema *schema)
{
    static const SlipFieldOwner owner = {.apply = apply};
    void *row = slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN, &owner, self);
    g_object_set_data(row, SCHEMA_KEY, (void *)schema);
    gtk_widget_insert_before(row, gtk_widget_get_parent(label),
                             schema == &slip_wave_spacing_schema ? NULL : label);
}

static void add_record(SlipWaveForm *self, GtkWidget *label, const SlipSchema *schema)
{
    for (size_t i = 0; i < schema->field_count; i++)
        add_row(self, label, &schema->fields[i], schema);
}

static void slip_wave_form_class_init(SlipWaveFormClass *class)
{
    slip_template_set(class, "waves/form.ui");
    SLIP_BIND_CHILDREN(class, SlipWaveForm, spacing_heading, motion_hint, fire_hint, dive_hint);
}

static void slip_wave_form_init(SlipWaveForm *self)
{
    slip_template_init(self);
    add_row(self, self->spacing_heading, &rows_field, NULL);
    add_row(self, self->spacing_heading, &columns_field, NULL);
    add_record(self, self->spacing_heading, &slip_wave_spacing_schema);
    add_row(self, self->motion_hint, &slip_motion_kind_field, NULL);
    for (SlipMotionKind kind = 0; kind < SLIP_MOTION_COUNT; kind++)
        add_record(self, self->motion_hint, &slip_motion_schemas[kind]);
    add_row(self, self->fire_hint, &fires_field, NULL);
    add_record(self, self->fire_hint, &slip_wave_fire_schema);
    add_row(self, self->dive_hint, &dives_field, NULL);
    add_record(self, self->dive_hint, &slip_wave_dive_schema);
}
