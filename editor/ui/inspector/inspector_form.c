#include "ui/inspector/inspector_form.h"

#include "ui/inspector/property_actions.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/widgets.h"

struct _SlipInspectorForm {
    GtkBox parent_instance;
    SlipContext *context;
    SlipSubject subject;
    SlipInspection *inspection;
    char *awaited;       /* the name of a custom property to focus when its row is built, or NULL */
    GHashTable *widgets; /* a key that says all about how a widget was built → that widget */
};

G_DEFINE_FINAL_TYPE(SlipInspectorForm, slip_inspector_form, GTK_TYPE_BOX)

static const char *id_of(SlipFieldRow *row)
{
    return g_object_get_data(G_OBJECT(row), "row-id");
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipInspectorForm *self = data;
    SlipEditor *editor = slip_context_editor(self->context);
    if (!editor)
        return true;
    if (!text) {
        slip_inspector_reset(editor, self->subject, id_of(row));
        return true;
    }
    return slip_inspector_set(editor, self->subject, id_of(row), text,
                              slip_field_row_is_stepping(row), error);
}

static GStrv list_names(SlipFieldRow *row, void *data)
{
    const SlipRow *source = slip_inspector_form_find(data, id_of(row));
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; source && source->choices && i < source->choices->len; i++)
        g_strv_builder_add(names, g_array_index(source->choices, SlipRowChoice, i).value);
    return g_strv_builder_end(names);
}

static const char *holder(SlipFieldRow *row, void *data)
{
    SlipInspectorForm *self = data;
    return slip_document_path(slip_context_document(self->context));
}

static char *describe_object(guint32 id, void *data)
{
    SlipInspectorForm *self = data;
    SlipDocument *document = slip_context_document(self->context);
    const SlipObject *object = document ? slip_document_object(document, id, NULL) : NULL;
    if (!object)
        return NULL;
    if (*object->name)
        return g_strdup(object->name);
    const char *class_name = slip_map_object_class(slip_document_map(document), object);
    return g_strdup(*class_name ? class_name : _("Object"));
}

static void pick_object(SlipFieldRow *row, void *data)
{
    SlipInspectorForm *self = data;
    slip_editor_pick_reference(slip_context_editor(self->context), id_of(row));
}

/* Only the selected objects can have a reference picked for them. */
static const SlipFieldOwner object_owner = {apply, list_names, holder, describe_object,
                                            pick_object};
static const SlipFieldOwner other_owner = {apply, list_names, holder, describe_object, NULL};

static GtkWidget *build_row(SlipInspectorForm *self, const SlipRow *source)
{
    g_autoptr(GArray) choices = g_array_new(true, true, sizeof(SlipChoice));
    for (guint i = 0; source->kind == SLIP_FIELD_CHOICE && i < source->choices->len; i++) {
        const SlipRowChoice *choice = &g_array_index(source->choices, SlipRowChoice, i);
        g_array_append_vals(choices, &(SlipChoice){choice->value, choice->label}, 1);
    }
    SlipField field = {
        .key = source->label,
        .kind = source->kind,
        .min = source->min,
        .max = source->max,
        .unit = source->unit,
        .choices = (const SlipChoice *)choices->data,
        .help = source->help,
    };
    SlipFieldStyle style = SLIP_FIELD_STYLE_TRANSLATED |
                           (source->is_color ? SLIP_FIELD_STYLE_COLOR : 0) |
                           (source->choices ? SLIP_FIELD_STYLE_SUGGESTED : 0);

    SlipFieldRow *row = slip_field_row_new(
        &field, style, self->subject == SLIP_SUBJECT_OBJECTS ? &object_owner : &other_owner, self);
    g_object_set_data_full(G_OBJECT(row), "row-id", g_strdup(source->id), g_free);
    slip_field_row_set_read_only(row, source->read_only);
    slip_field_row_set_depth(row, source->depth);
    if (source->is_custom)
        slip_field_row_set_suffix(row, slip_property_menu_button_new(source));
    return GTK_WIDGET(row);
}

static char *key_of(SlipInspectorForm *self, const SlipRow *row)
{
    return g_strdup_printf("%d %d %d %d %d %d %d %g %g %s\n%s\n%s", self->subject, row->kind,
                           row->is_color, row->is_custom, row->read_only, row->choices != NULL,
                           row->unit, row->min, row->max, row->id, row->label, row->help);
}

/* The new set of widgets, as it is put in order. */
typedef struct {
    GHashTable *widgets;
    GtkWidget *last;
} Placement;

/* Takes `key`. Moving a widget that is already in its place would cost a layout. */
static void place(SlipInspectorForm *self, Placement *placement, char *key, GtkWidget *widget)
{
    if (!gtk_widget_get_parent(widget))
        gtk_box_insert_child_after(GTK_BOX(self), widget, placement->last);
    else if (gtk_widget_get_prev_sibling(widget) != placement->last)
        gtk_box_reorder_child_after(GTK_BOX(self), widget, placement->last);
    g_hash_table_remove(self->widgets, key);
    g_hash_table_insert(placement->widgets, key, widget);
    placement->last = widget;
}

static void place_heading(SlipInspectorForm *self, Placement *placement, const char *section)
{
    GtkWidget *heading = g_hash_table_lookup(self->widgets, section);
    if (*section && !g_hash_table_contains(placement->widgets, section))
        place(self, placement, g_strdup(section), heading ? heading : slip_heading_new(section));
}

static void place_row(SlipInspectorForm *self, Placement *placement, const SlipRow *source,
                      bool other_things)
{
    g_autofree char *key = key_of(self, source);
    if (g_hash_table_contains(placement->widgets, key))
        return;
    GtkWidget *widget = g_hash_table_lookup(self->widgets, key);
    bool is_new = widget == NULL;
    if (is_new)
        widget = build_row(self, source);
    place(self, placement, g_steal_pointer(&key), widget);

    SlipFieldValue value = {source->value, source->mixed, source->can_reset, source->problem};
    slip_field_row_show(SLIP_FIELD_ROW(widget), value);
    if (other_things)
        slip_field_row_revert(SLIP_FIELD_ROW(widget));
    if (is_new && source->is_custom && g_strcmp0(source->label, self->awaited) == 0) {
        gtk_widget_grab_focus(widget);
        slip_widget_scroll_to(widget);
    }
}

static void remove_widget(void *key, void *widget, void *self)
{
    if (SLIP_IS_FIELD_ROW(widget))
        slip_field_row_revert(widget);
    gtk_box_remove(self, widget);
}

static GHashTable *widgets_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

const SlipInspection *slip_inspector_form_show(SlipInspectorForm *self, SlipSubject subject,
                                               bool other_things)
{
    self->subject = subject;
    g_clear_pointer(&self->inspection, slip_inspection_free);
    self->inspection = slip_inspect(slip_context_editor(self->context), subject);

    Placement placement = {widgets_new(), NULL};
    for (guint i = 0; i < self->inspection->rows->len; i++) {
        const SlipRow *row = self->inspection->rows->pdata[i];
        place_heading(self, &placement, row->section);
        place_row(self, &placement, row, other_things);
    }
    g_hash_table_foreach(self->widgets, remove_widget, self);
    g_hash_table_unref(self->widgets);
    self->widgets = placement.widgets;
    g_clear_pointer(&self->awaited, g_free);
    return self->inspection;
}

void slip_inspector_form_await(SlipInspectorForm *self, const char *name)
{
    g_free(self->awaited);
    self->awaited = g_strdup(name);
}

SlipSubject slip_inspector_form_subject(SlipInspectorForm *self)
{
    return self->subject;
}

const SlipRow *slip_inspector_form_find(SlipInspectorForm *self, const char *row_id)
{
    return self->inspection ? slip_inspection_find(self->inspection, row_id) : NULL;
}

GtkWidget *slip_inspector_form_widget(SlipInspectorForm *self, const char *row_id)
{
    const SlipRow *row = slip_inspector_form_find(self, row_id);
    g_autofree char *key = row ? key_of(self, row) : NULL;
    return key ? g_hash_table_lookup(self->widgets, key) : NULL;
}

void slip_inspector_form_set_context(SlipInspectorForm *self, SlipContext *context)
{
    self->context = context;
}

static void slip_inspector_form_finalize(GObject *object)
{
    SlipInspectorForm *self = SLIP_INSPECTOR_FORM(object);
    g_clear_pointer(&self->inspection, slip_inspection_free);
    g_hash_table_unref(self->widgets);
    g_free(self->awaited);
    G_OBJECT_CLASS(slip_inspector_form_parent_class)->finalize(object);
}

static void slip_inspector_form_class_init(SlipInspectorFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_inspector_form_finalize;
}

static void slip_inspector_form_init(SlipInspectorForm *self)
{
    self->widgets = widgets_new();
}
