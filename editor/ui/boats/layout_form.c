#include "ui/boats/layout_form.h"

#include "base/text.h"
#include "core/boats/layout_edits.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/widgets.h"

struct _SlipLayoutForm {
    GtkBox parent_instance;
    SlipLayoutChoice *choice;
    GtkWidget *title, *layout_part, *usage;
    GtkBox *layout_rows, *rider_rows;
    char *rider_keys; /* of the rows that are there for a rider */
    char *subject;    /* tells what the rows show from what they showed before */
};

G_DEFINE_FINAL_TYPE(SlipLayoutForm, slip_layout_form, GTK_TYPE_BOX)

static SlipDocument *document_of(SlipLayoutForm *self)
{
    return slip_panel_document(self->choice->panel);
}

static bool apply_to_layout(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipLayoutForm *self = data;
    SlipLayoutChoice *choice = self->choice;
    if (!slip_choice_plan(choice))
        return true;
    if (slip_field_row_field(row)->kind == SLIP_FIELD_TAG)
        return slip_edit_set_layout_hull(document_of(self), choice->spawner_id, choice->layout,
                                         text, error);
    if (!slip_edit_rename_layout(document_of(self), choice->layout, text, error))
        return false;
    slip_choose_layout(choice, text);
    return true;
}

static bool apply_to_rider(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipLayoutForm *self = data;
    if (!slip_choice_rider(self->choice))
        return true;
    const char *key = slip_field_row_field(row)->key;
    g_autofree char *step = g_strconcat(self->subject, key, NULL);

    slip_document_begin(document_of(self), _("Edit Rider"));
    bool accepted = slip_edit_set_rider_field(document_of(self), slip_choice_address(self->choice),
                                              key, text, error);
    slip_document_commit_merging(document_of(self), slip_field_row_is_stepping(row) ? step : NULL);
    return accepted;
}

static GStrv list_names(SlipFieldRow *row, void *data)
{
    const SlipDesign *design = slip_choice_boats(((SlipLayoutForm *)data)->choice)->design;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    bool wants_tags = slip_field_row_field(row)->kind == SLIP_FIELD_TAG;
    const GPtrArray *things = wants_tags ? design->chunks : design->types->types;

    for (guint i = 0; i < things->len; i++) {
        char *name = wants_tags ? ((const SlipPlaced *)things->pdata[i])->fields.chunk.tag
                                : ((const SlipEntityType *)things->pdata[i])->name;
        if (*name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, name);
    }
    g_ptr_array_add(names, NULL);
    return g_strdupv((GStrv)names->pdata);
}

static const SlipFieldOwner layout_owner = {.apply = apply_to_layout, .list_names = list_names};
static const SlipFieldOwner rider_owner = {.apply = apply_to_rider, .list_names = list_names};

/* A schema and the record that holds its values. */
typedef struct {
    const SlipSchema *schema; /* NULL for a part that this rider lacks */
    const void *record;
} Part;

#define RIDER_PART_COUNT 3

static void add_rows(SlipLayoutForm *self, GtkBox *box, const SlipSchema *schema,
                     const SlipFieldOwner *owner)
{
    for (size_t i = 0; schema && i < schema->field_count; i++)
        gtk_box_append(box, GTK_WIDGET(slip_field_row_new(&schema->fields[i],
                                                          SLIP_FIELD_STYLE_PLAIN, owner, self)));
}

/* Returns the row after the part's. */
static GtkWidget *show_rows(GtkWidget *row, Part part, const SlipProperties *settings, bool anew)
{
    for (size_t i = 0; part.schema && i < part.schema->field_count; i++) {
        const SlipField *field = &part.schema->fields[i];
        g_autofree char *text = slip_field_get(field, part.record);
        bool can_reset = slip_properties_find(settings, field->key) != NULL;
        slip_field_row_show(SLIP_FIELD_ROW(row),
                            (SlipFieldValue){.text = text, .can_reset = can_reset});
        if (anew)
            slip_field_row_revert(SLIP_FIELD_ROW(row));
        row = gtk_widget_get_next_sibling(row);
    }
    return row;
}

static char *describe_rows(const Part parts[RIDER_PART_COUNT])
{
    GString *keys = g_string_new(NULL);
    for (const Part *part = parts; part < parts + RIDER_PART_COUNT; part++) {
        for (size_t i = 0; part->schema && i < part->schema->field_count; i++) {
            const SlipField *field = &part->schema->fields[i];
            g_string_append_printf(keys, "%s.%s:%d:%g:%g ", part->schema->name, field->key,
                                   field->kind, field->min, field->max);
        }
    }
    return g_string_free(keys, false);
}

static void show_rider(SlipLayoutForm *self, const SlipRider *rider, const SlipEntitySetup *setup,
                       bool anew)
{
    const Part parts[RIDER_PART_COUNT] = {
        {&slip_rider_schema, rider},
        {setup->type ? setup->type->behaviour : NULL, setup->behaviour_fields},
        {setup->type ? &slip_instance_stats_schema : NULL, &setup->stats},
    };
    g_autofree char *keys = describe_rows(parts);
    if (g_strcmp0(keys, self->rider_keys) != 0) {
        g_free(self->rider_keys);
        self->rider_keys = g_steal_pointer(&keys);
        for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->rider_rows)));)
            gtk_box_remove(self->rider_rows, row);
        for (int i = 0; i < RIDER_PART_COUNT; i++)
            add_rows(self, self->rider_rows, parts[i].schema, &rider_owner);
    }

    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rider_rows));
    for (int i = 0; i < RIDER_PART_COUNT; i++)
        row = show_rows(row, parts[i], rider->settings, anew);
}

static char *describe_usage(const SlipPlaced *spawner, const SlipBoatPlan *plan)
{
    guint count = 0;
    for (guint i = 0; i < spawner->ranges->len; i++) {
        const SlipPlaced *range = spawner->ranges->pdata[i];
        count += slip_name_equal(range->fields.range.layout, plan->layout->name);
    }
    if (count > 0)
        return g_strdup_printf(ngettext("%u range uses it.", "%u ranges use it.", count), count);
    return g_strdup(plan->is_used ? _("Every boat has it, as there are no ranges.")
                                  : _("No range uses it yet."));
}

void slip_layout_form_refresh(SlipLayoutForm *self)
{
    const SlipLayoutChoice *choice = self->choice;
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    const SlipRider *rider = slip_choice_rider(choice);
    char *subject = g_strdup_printf("%u %d %s ", choice->spawner_id, choice->rider, choice->layout);
    bool anew = g_strcmp0(subject, self->subject) != 0;
    g_free(self->subject);
    self->subject = subject;

    gtk_label_set_text(GTK_LABEL(self->title),
                       rider ? _(slip_rider_schema.label) : _(slip_layout_schema.label));
    gtk_widget_set_visible(GTK_WIDGET(self->rider_rows), rider != NULL);
    gtk_widget_set_visible(self->layout_part, rider == NULL);
    if (rider) {
        show_rider(self, rider, &plan->riders[choice->rider], anew);
        return;
    }
    show_rows(gtk_widget_get_first_child(GTK_WIDGET(self->layout_rows)),
              (Part){&slip_layout_schema, plan->layout}, NULL, anew);
    g_autofree char *usage = describe_usage(slip_choice_spawner(choice), plan);
    gtk_label_set_text(GTK_LABEL(self->usage), usage);
}

static void slip_layout_form_finalize(GObject *object)
{
    g_free(SLIP_LAYOUT_FORM(object)->rider_keys);
    g_free(SLIP_LAYOUT_FORM(object)->subject);
    G_OBJECT_CLASS(slip_layout_form_parent_class)->finalize(object);
}

static void slip_layout_form_class_init(SlipLayoutFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_layout_form_finalize;
}

static GtkWidget *build_layout_part(SlipLayoutForm *self)
{
    self->layout_rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    add_rows(self, self->layout_rows, &slip_layout_schema, &layout_owner);
    self->usage = slip_hint_new("");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Add Range"), "action-name",
                                     "layout.add-range", "halign", GTK_ALIGN_START, "tooltip-text",
                                     _("Give This Layout a Stretch of the Level"), NULL);

    GtkWidget *part = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(part), GTK_WIDGET(self->layout_rows));
    gtk_box_append(GTK_BOX(part), self->usage);
    gtk_box_append(GTK_BOX(part), button);
    return part;
}

static void slip_layout_form_init(SlipLayoutForm *self)
{
    self->title = slip_title_new("");
    self->layout_part = build_layout_part(self);
    self->rider_rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_widget_add_css_class(GTK_WIDGET(self), "form");
    gtk_box_append(GTK_BOX(self), self->title);
    gtk_box_append(GTK_BOX(self), self->layout_part);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rider_rows));
}

SlipLayoutForm *slip_layout_form_new(SlipLayoutChoice *choice)
{
    SlipLayoutForm *self = g_object_new(SLIP_TYPE_LAYOUT_FORM, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    self->choice = choice;
    return self;
}
