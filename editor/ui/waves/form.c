#include "ui/waves/form.h"

#include "base/i18n.h"
#include "core/waves/edits.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/widgets.h"

#define SLIP_TYPE_WAVE_FORM (slip_wave_form_get_type())
G_DECLARE_FINAL_TYPE(SlipWaveForm, slip_wave_form, SLIP, WAVE_FORM, GtkBox)

/* A row, and the record in a SlipWaveFile that its field belongs to. */
typedef struct {
    SlipFieldRow *row;
    const SlipSchema *schema; /* NULL for a field of the file itself */
    size_t offset;
} Line;

struct _SlipWaveForm {
    GtkBox parent_instance;
    SlipWaveBuffer *buffer;
    GtkStack *pages;
    GArray *lines; /* Line */
    GtkWidget *motion_hint, *fire_hint;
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

static const Line *find_line(SlipWaveForm *self, const SlipFieldRow *row)
{
    const Line *line = &g_array_index(self->lines, Line, 0);
    while (line->row != row)
        line++;
    return line;
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipWaveForm *self = data;
    SlipWaveFile *wave = self->buffer->wave;
    const Line *line = find_line(self, row);
    const SlipField *field = slip_field_row_field(row);
    const char *preset = field->preset ? field->preset : "0";

    /* The size and the kind of motion are tried on a stand-in, since more must change with them. */
    SlipWaveFile wanted = *wave;
    char *record = (char *)(line->schema ? wave : &wanted) + line->offset;
    if (!slip_field_set(field, record, text ? text : preset, SLIP_NOWHERE, error))
        return false;

    slip_wave_file_resize(wave, wanted.rows, wanted.columns);
    if (wanted.motion.kind != wave->motion.kind)
        slip_wave_file_set_motion(wave, wanted.motion.kind);
    wave->fires = wanted.fires;
    wave->dives = wanted.dives;
    if (wave->dives)
        slip_wave_file_ensure_dive_path(wave);

    g_autofree char *key = g_strdup_printf("%zu %s", line->offset, field->key);
    slip_wave_buffer_commit(self->buffer, _("Edit Wave"),
                            slip_field_row_is_stepping(row) ? key : NULL);
    return true;
}

static bool is_in_use(const Line *line, const SlipWaveFile *wave)
{
    if (line->schema == &slip_wave_fire_schema)
        return wave->fires;
    if (line->schema == &slip_wave_dive_schema)
        return wave->dives;
    return true;
}

static void show_line(const Line *line, const SlipWaveFile *wave)
{
    const char *record = (const char *)wave + line->offset;
    if (line->schema) {
        slip_field_row_show_record(line->row, record);
    } else {
        g_autofree char *text = slip_field_get(slip_field_row_field(line->row), record);
        slip_field_row_show(line->row, (SlipFieldValue){.text = text});
    }

    bool is_of_motion = line->schema && line->offset == offsetof(SlipWaveFile, motion);
    gtk_widget_set_visible(GTK_WIDGET(line->row),
                           !is_of_motion ||
                               line->schema == &slip_motion_schemas[wave->motion.kind]);
    gtk_widget_set_sensitive(GTK_WIDGET(line->row), is_in_use(line, wave));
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

static void on_buffer_changed(SlipWaveForm *self)
{
    const SlipWaveFile *wave = self->buffer->wave;
    for (guint i = 0; i < self->lines->len; i++)
        show_line(&g_array_index(self->lines, Line, i), wave);

    bool is_unarmed = wave->fires && !has_gunner(wave, slip_context_types(self->buffer->context));
    gtk_label_set_text(GTK_LABEL(self->motion_hint),
                       _(slip_motion_schemas[wave->motion.kind].help));
    gtk_label_set_text(GTK_LABEL(self->fire_hint),
                       is_unarmed ? _("None of these enemies has ammunition, so none will fire.")
                                  : _("Each enemy fires its own ammunition."));
    slip_widget_set_class(self->fire_hint, "warning", is_unarmed);
}

static GtkBox *add_page(SlipWaveForm *self, const char *title)
{
    GtkWidget *form = slip_form_new();
    gtk_stack_add_titled(self->pages, slip_scroller_new(form), NULL, title);
    return GTK_BOX(form);
}

static void add_line(SlipWaveForm *self, GtkBox *page, const SlipField *field,
                     const SlipSchema *schema, size_t offset)
{
    static const SlipFieldOwner owner = {.apply = apply};
    Line line = {slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN, &owner, self), schema, offset};
    g_array_append_val(self->lines, line);
    gtk_box_append(page, GTK_WIDGET(line.row));
}

static void add_record(SlipWaveForm *self, GtkBox *page, const SlipSchema *schema, size_t offset)
{
    for (size_t i = 0; i < schema->field_count; i++)
        add_line(self, page, &schema->fields[i], schema, offset);
}

static GtkWidget *add_hint(GtkBox *page, const char *text)
{
    GtkWidget *hint = slip_hint_new(text);
    gtk_widget_set_margin_top(hint, 4);
    gtk_widget_add_css_class(hint, "caption");
    gtk_box_append(page, hint);
    return hint;
}

static void add_pages(SlipWaveForm *self)
{
    GtkBox *page = add_page(self, _("Grid"));
    add_line(self, page, &rows_field, NULL, 0);
    add_line(self, page, &columns_field, NULL, 0);
    gtk_box_append(page, slip_heading_new(_(slip_wave_spacing_schema.label)));
    add_record(self, page, &slip_wave_spacing_schema, offsetof(SlipWaveFile, spacing));

    page = add_page(self, _(slip_motion_kind_field.label));
    add_line(self, page, &slip_motion_kind_field, NULL, offsetof(SlipWaveFile, motion));
    for (SlipMotionKind kind = 0; kind < SLIP_MOTION_COUNT; kind++)
        add_record(self, page, &slip_motion_schemas[kind], offsetof(SlipWaveFile, motion));
    self->motion_hint = add_hint(page, "");

    page = add_page(self, _(slip_wave_fire_schema.label));
    add_line(self, page, &fires_field, NULL, 0);
    add_record(self, page, &slip_wave_fire_schema, offsetof(SlipWaveFile, fire));
    self->fire_hint = add_hint(page, "");

    page = add_page(self, _(slip_wave_dive_schema.label));
    add_line(self, page, &dives_field, NULL, 0);
    add_record(self, page, &slip_wave_dive_schema, offsetof(SlipWaveFile, dive));
    add_hint(page, _("Drag the points of the path, in the preview or on the canvas. In play it is "
                     "mirrored toward the player."));
}

static void slip_wave_form_finalize(GObject *object)
{
    SlipWaveForm *self = SLIP_WAVE_FORM(object);
    g_array_unref(self->lines);
    g_object_unref(self->buffer);
    G_OBJECT_CLASS(slip_wave_form_parent_class)->finalize(object);
}

static void slip_wave_form_class_init(SlipWaveFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_wave_form_finalize;
}

static void slip_wave_form_init(SlipWaveForm *self)
{
    self->lines = g_array_new(false, false, sizeof(Line));
    self->pages = g_object_new(GTK_TYPE_STACK, "vexpand", true, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "wave-form");
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->pages, NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->pages));
    add_pages(self);
}

GtkWidget *slip_wave_form_new(SlipWaveBuffer *buffer)
{
    SlipWaveForm *self = g_object_new(SLIP_TYPE_WAVE_FORM, "hexpand", false, NULL);
    self->buffer = g_object_ref(buffer);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(on_buffer_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
