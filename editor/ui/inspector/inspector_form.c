#include "ui/inspector/inspector_form.h"

#include "core/edit/names.h"
#include "core/sentences/level_names.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/keyed_children.h"
#include "ui/widgets/widgets.h"

G_DEFINE_FINAL_TYPE(SlipInspectorForm, slip_inspector_form, GTK_TYPE_BOX)

const SlipChoice slip_property_types[] = {
    [SLIP_PROPERTY_STRING] = {"string", N_("Text")},
    [SLIP_PROPERTY_INT] = {"int", N_("Whole Number")},
    [SLIP_PROPERTY_FLOAT] = {"float", N_("Number")},
    [SLIP_PROPERTY_BOOL] = {"bool", N_("Yes or No")},
    [SLIP_PROPERTY_COLOR] = {"color", N_("Colour")},
    [SLIP_PROPERTY_FILE] = {"file", N_("File")},
    [SLIP_PROPERTY_OBJECT] = {"object", N_("Object")},
    [SLIP_PROPERTY_CLASS] = {"class", N_("Group of Members")},
    {NULL, NULL},
};

/* NULL for a heading. */
static const char *id_of(void *row)
{
    return g_object_get_data(row, "row-id");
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
    SlipInspectorForm *self = data;
    const SlipRow *source = slip_inspector_form_find(self, id_of(row));
    return source ? slip_inspector_list_names(slip_context_editor(self->context), self->subject,
                                              source)
                  : NULL;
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
    return object ? slip_object_title(slip_document_map(document), object) : NULL;
}

static void pick_object(SlipFieldRow *row, void *data)
{
    SlipInspectorForm *self = data;
    slip_editor_pick_reference(slip_context_editor(self->context), id_of(row));
}

static SlipScriptNames *script_names(SlipFieldRow *row, void *data)
{
    SlipInspectorForm *self = data;
    return slip_document_script_names(slip_context_document(self->context), holder(row, data),
                                      self->inspection->self_type);
}

/* Only the selected objects can have a reference picked for them. */
static const SlipFieldOwner object_owner = {apply,           list_names,  holder,
                                            describe_object, pick_object, script_names};
static const SlipFieldOwner other_owner = {apply,           list_names, holder,
                                           describe_object, NULL,       script_names};

static void append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

/* A submenu of every type but `except`. */
static void append_types(GMenu *menu, const char *label, const char *action, const char *row_id,
                         int except)
{
    g_autoptr(GMenu) submenu = g_menu_new();
    for (int type = 0; slip_property_types[type].keyword; type++) {
        if (type != except)
            append(submenu, _(slip_property_types[type].label), action,
                   g_variant_new("(su)", row_id, type));
    }
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

/* A menu costs far more to build than its row, so it waits until it is wanted. */
static void create_menu(GtkMenuButton *button, void *row_id)
{
    GtkWidget *form = gtk_widget_get_ancestor(GTK_WIDGET(button), SLIP_TYPE_INSPECTOR_FORM);
    const SlipRow *row = slip_inspector_form_find(SLIP_INSPECTOR_FORM(form), row_id);
    g_autoptr(GMenu) menu = g_menu_new();
    if (row->property_type == SLIP_PROPERTY_CLASS)
        append(menu, _("_Add Member…"), "property.add-member", g_variant_new_string(row->id));
    if (row->property_type == SLIP_PROPERTY_LIST)
        append_types(menu, _("_Add Item"), "property.add-item", row->id, -1);
    append_types(menu, _("Change _Type"), "property.retype", row->id, row->property_type);
    append(menu, _("Re_name…"), "property.rename", g_variant_new_string(row->id));
    append(menu, _("_Remove"), "property.remove", g_variant_new_string(row->id));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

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
    SlipFieldStyle style = SLIP_FIELD_STYLE_TRANSLATED | SLIP_FIELD_STYLE_UNCHECKED |
                           (source->is_color ? SLIP_FIELD_STYLE_COLOR : 0) |
                           (source->choices ? SLIP_FIELD_STYLE_SUGGESTED : 0);

    SlipFieldRow *row = slip_field_row_new(
        &field, style, self->subject == SLIP_SUBJECT_OBJECTS ? &object_owner : &other_owner, self);
    g_object_set_data_full(G_OBJECT(row), "row-id", g_strdup(source->id), g_free);
    slip_field_row_set_read_only(row, source->read_only);
    slip_field_row_set_placeholder(row, source->placeholder);
    slip_field_row_set_depth(row, source->depth);
    if (source->is_custom) {
        g_autofree char *name = g_strdup_printf(_("Menu of %s"), source->label);
        GtkWidget *button = slip_menu_button_new("view-more-symbolic", name, NULL);
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu,
                                              g_strdup(source->id), g_free);
        slip_field_row_set_suffix(row, button);
    }
    return GTK_WIDGET(row);
}

/* It says all about how the row's widget is built. */
static char *key_of(SlipInspectorForm *self, const SlipRow *row)
{
    return g_strdup_printf("%d %d %d %d %d %d %d %g %g %s\n%s\n%s", self->subject, row->kind,
                           row->is_color, row->is_custom, row->read_only, row->choices != NULL,
                           row->unit, row->min, row->max, row->id, row->label, row->help);
}

static void place_row(SlipInspectorForm *self, SlipKeyedChildren *children, const SlipRow *source,
                      bool other_things)
{
    g_autofree char *key = key_of(self, source);
    GtkWidget *widget = slip_children_keep(children, key);
    bool is_new = widget == NULL;
    if (is_new) {
        widget = build_row(self, source);
        slip_children_add(children, key, widget);
    }

    /* The focus goes from an offer to the row that takes its place. */
    bool unfolds = !is_new && !source->is_folded && !gtk_widget_get_visible(widget);
    gtk_widget_set_visible(widget, !source->is_folded);
    if (unfolds && slip_widget_holds_focus(GTK_WIDGET(self)) && !other_things) {
        gtk_widget_grab_focus(widget);
        slip_widget_scroll_to(widget);
    }

    SlipFieldValue value = {source->value, source->mixed, source->can_reset, source->problem};
    slip_field_row_show(SLIP_FIELD_ROW(widget), value);
    slip_field_row_set_note(SLIP_FIELD_ROW(widget), source->origin);
    if (other_things)
        slip_field_row_revert(SLIP_FIELD_ROW(widget));
    if (is_new && source->is_custom && g_strcmp0(source->label, self->awaited) == 0) {
        gtk_widget_grab_focus(widget);
        slip_widget_scroll_to(widget);
    }
}

static void on_offer_clicked(SlipInspectorForm *self, GtkWidget *button)
{
    slip_field_row_edit_script(
        SLIP_FIELD_ROW(slip_inspector_form_widget(self, gtk_widget_get_name(button))));
}

static GtkWidget *offer_new(SlipInspectorForm *self, const SlipRow *row)
{
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                      "label", row->label, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", false, "halign",
                     GTK_ALIGN_START, "name", row->id, "tooltip-text", row->help, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_offer_clicked), self);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", false, NULL);
}

/* A small button for each condition and event that is not set, in place of a row for each. */
static void place_offers(SlipInspectorForm *self, SlipKeyedChildren *children)
{
    g_autoptr(GPtrArray) folded = g_ptr_array_new();
    g_autoptr(GString) key = g_string_new("offers");
    for (guint i = 0; i < self->inspection->rows->len; i++) {
        SlipRow *row = self->inspection->rows->pdata[i];
        if (row->is_folded && !row->read_only) {
            g_ptr_array_add(folded, row);
            g_string_append(key, row->id);
        }
    }
    if (folded->len == 0 || slip_children_keep(children, key->str))
        return;

    GtkWidget *offers = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(offers, "script-offers");
    for (guint i = 0; i < folded->len; i++)
        gtk_flow_box_append(GTK_FLOW_BOX(offers), offer_new(self, folded->pdata[i]));
    slip_children_add(children, key->str, offers);
}

const SlipInspection *slip_inspector_form_show(SlipInspectorForm *self, SlipSubject subject,
                                               bool other_things)
{
    self->subject = subject;
    g_clear_pointer(&self->inspection, slip_inspection_free);
    self->inspection = slip_inspect(slip_context_editor(self->context), subject);

    SlipKeyedChildren children = {.box = GTK_BOX(self)};
    const char *section = "";
    for (guint i = 0; i < self->inspection->rows->len; i++) {
        const SlipRow *row = self->inspection->rows->pdata[i];
        if (*row->section && !g_str_equal(row->section, section)) {
            if (!*section)
                place_offers(self, &children);
            section = row->section;
            if (!slip_children_keep(&children, section))
                slip_children_add(&children, section, slip_heading_new(section));
        }
        place_row(self, &children, row, other_things);
    }

    /* A row that goes would apply what was typed in it as it lost the focus. */
    for (GtkWidget *gone = gtk_widget_get_last_child(GTK_WIDGET(self)); gone != children.last;
         gone = gtk_widget_get_prev_sibling(gone))
        if (SLIP_IS_FIELD_ROW(gone))
            slip_field_row_revert(SLIP_FIELD_ROW(gone));
    slip_children_finish(&children);
    g_clear_pointer(&self->awaited, g_free);
    return self->inspection;
}

const SlipRow *slip_inspector_form_find(SlipInspectorForm *self, const char *row_id)
{
    return self->inspection ? slip_inspection_find(self->inspection, row_id) : NULL;
}

GtkWidget *slip_inspector_form_widget(SlipInspectorForm *self, const char *row_id)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self));
    while (child && g_strcmp0(id_of(child), row_id) != 0)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static void slip_inspector_form_finalize(GObject *object)
{
    SlipInspectorForm *self = SLIP_INSPECTOR_FORM(object);
    g_clear_pointer(&self->inspection, slip_inspection_free);
    g_free(self->awaited);
    G_OBJECT_CLASS(slip_inspector_form_parent_class)->finalize(object);
}

static void slip_inspector_form_class_init(SlipInspectorFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_inspector_form_finalize;
}

static void slip_inspector_form_init(SlipInspectorForm *self)
{
}
