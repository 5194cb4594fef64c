#include "ui/boats/choice.h"

#include "core/boats/layout_edits.h"
#include "core/sentences/level_names.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/keyed_children.h"

static bool apply_to_layout(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipLayoutChoice *choice = data;
    if (slip_panel_is_refreshing(choice->panel) || !slip_choice_plan(choice))
        return true;
    SlipDocument *document = slip_panel_document(choice->panel);
    if (slip_field_row_field(row)->kind == SLIP_FIELD_TAG)
        return slip_edit_set_layout_hull(document, choice->spawner_id, choice->layout, text, error);
    if (!slip_edit_rename_layout(document, choice->layout, text, error))
        return false;
    slip_choose_layout(choice, text);
    return true;
}

static bool apply_to_rider(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipLayoutChoice *choice = data;
    if (slip_panel_is_refreshing(choice->panel) || !slip_choice_rider(choice))
        return true;
    SlipDocument *document = slip_panel_document(choice->panel);
    const char *key = slip_field_row_field(row)->key;
    g_autofree char *step =
        g_strdup_printf("%u %d %s %s", choice->spawner_id, choice->rider, choice->layout, key);

    slip_document_begin(document, _("Edit Rider"));
    bool accepted =
        slip_edit_set_rider_field(document, slip_choice_address(choice), key, text, error);
    slip_document_commit_merging(document, slip_field_row_is_stepping(row) ? step : NULL);
    return accepted;
}

static GStrv list_names(SlipFieldRow *row, void *data)
{
    const SlipDesign *design = slip_choice_boats(data)->design;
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

static SlipScriptNames *script_names(SlipFieldRow *row, void *data)
{
    SlipLayoutChoice *choice = data;
    return slip_document_script_names(slip_panel_document(choice->panel),
                                      slip_choice_spawner(choice)->fields.boat_spawner.layouts,
                                      slip_choice_rider(choice)->type);
}

/* `schema` may be NULL. What was being typed for another choice is dropped. */
static void show_record(SlipKeyedChildren *rows, SlipLayoutChoice *choice, const SlipSchema *schema,
                        const void *record)
{
    static const SlipFieldOwner of_layout = {.apply = apply_to_layout, .list_names = list_names};
    static const SlipFieldOwner of_rider = {
        .apply = apply_to_rider, .list_names = list_names, .script_names = script_names};
    const SlipRider *rider = slip_choice_rider(choice);

    for (size_t i = 0; schema && i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        g_autofree char *key = g_strdup_printf("%s.%s:%d:%g:%g", schema->name, field->key,
                                               field->kind, field->min, field->max);
        if (!slip_children_keep(rows, key))
            slip_children_add(rows, key,
                              slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN,
                                                 rider ? &of_rider : &of_layout, choice));
        g_autofree char *text = slip_field_get(field, record);
        bool can_reset = rider && slip_properties_find(rider->settings, field->key);
        slip_field_row_show(rows->last, (SlipFieldValue){.text = text, .can_reset = can_reset});
        if (choice->is_new)
            slip_field_row_revert(rows->last);
    }
}

void slip_layout_form_show(GtkBox *box, SlipLayoutChoice *choice)
{
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    const SlipRider *rider = slip_choice_rider(choice);
    const SlipEntitySetup *setup = rider ? &plan->riders[choice->rider] : NULL;
    SlipKeyedChildren rows = {.box = box};
    if (rider)
        show_record(&rows, choice, &slip_rider_schema, rider);
    else
        show_record(&rows, choice, &slip_layout_schema, plan->layout);
    if (setup && setup->type) {
        show_record(&rows, choice, setup->type->behaviour, setup->behaviour_fields);
        show_record(&rows, choice, &slip_instance_stats_schema, &setup->stats);
    }
    slip_children_finish(&rows);
}
