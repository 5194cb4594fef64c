#include "core/boats/riders.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "game/formulas.h"

/* A spawner's layouts, loaded to be changed and stored. Each is NULL when it is gone. */
typedef struct {
    SlipLayouts *layouts;
    SlipLayout *layout;
    SlipRider *rider;
} RiderEdit;

static void edit_clear(RiderEdit *edit)
{
    g_clear_pointer(&edit->layouts, slip_layouts_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RiderEdit, edit_clear)

static RiderEdit load_for_edit(SlipDocument *document, SlipRiderAddress address)
{
    RiderEdit edit = {0};
    if (slip_document_object(document, address.spawner_id, NULL))
        edit.layouts = slip_document_load_layouts(document, address.spawner_id, NULL);
    if (edit.layouts)
        edit.layout = slip_layouts_find(edit.layouts, address.layout);
    if (edit.layout && address.index < edit.layout->riders->len)
        edit.rider = edit.layout->riders->pdata[address.index];
    return edit;
}

void slip_edit_add_rider(SlipDocument *document, SlipRiderAddress address, const char *type,
                         SlipPoint place)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.layout)
        return;
    slip_layout_add_rider(edit.layout, type, place.x, place.y);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Add Rider"));
}

void slip_edit_copy_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return;
    SlipRider *copy = slip_layout_add_rider(edit.layout, edit.rider->type, place.x, place.y);
    copy->settings = slip_properties_copy(edit.rider->settings);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Duplicate Rider"));
}

void slip_edit_move_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider || (edit.rider->x == place.x && edit.rider->y == place.y))
        return;
    edit.rider->x = place.x;
    edit.rider->y = place.y;
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Move Rider"));
}

static bool faces_left(const SlipEntityType *type, const SlipProperties *settings)
{
    SlipEntitySetup setup;
    slip_entity_setup_init(&setup, type);
    slip_entity_setup_apply(&setup, settings, "", NULL);
    bool left = slip_rider_faces_left(&setup, settings);
    slip_entity_setup_clear(&setup);
    return left;
}

static void set_setting(SlipRider *rider, const char *key, const char *text)
{
    if (text)
        slip_properties_set(&rider->settings, key, SLIP_PROPERTY_STRING, text);
    else
        slip_properties_remove(rider->settings, key);
}

void slip_edit_flip_rider(SlipDocument *document, SlipRiderAddress address)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return;
    const SlipEntityType *type =
        slip_entity_types_find(slip_document_entity_types(document), edit.rider->type);
    bool left = !faces_left(type, edit.rider->settings);
    const char *text = left ? "true" : "false";
    set_setting(edit.rider, "left", left == faces_left(type, NULL) ? NULL : text);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Flip Rider"));
}

void slip_edit_remove_rider(SlipDocument *document, SlipRiderAddress address)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return;
    g_ptr_array_remove_index(edit.layout->riders, address.index);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Delete Rider"));
}

static bool has_field(const SlipEntityType *type, const char *key)
{
    return slip_name_equal(key, "left") || slip_schema_find(&slip_instance_stats_schema, key) ||
           (type->behaviour && slip_schema_find(type->behaviour, key));
}

static bool change_type(SlipDocument *document, SlipRider *rider, const char *name, GError **error)
{
    const SlipEntityType *type = slip_entity_types_find(slip_document_entity_types(document), name);
    if (!type)
        return slip_refuse(error, _("There is no entity type “%s”. Choose one from the list."),
                           name);

    slip_replace_text(&rider->type, type->name);
    for (guint i = slip_properties_count(rider->settings); i-- > 0;) {
        if (!has_field(type, ((const SlipProperty *)rider->settings->pdata[i])->name))
            g_ptr_array_remove_index(rider->settings, i);
    }
    return true;
}

bool slip_edit_set_rider_field(SlipDocument *document, SlipRiderAddress address, const char *key,
                               const char *text, GError **error)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return true;

    const SlipField *own = slip_schema_find(&slip_rider_schema, key);
    bool accepted = true;
    if (!own)
        set_setting(edit.rider, key, text);
    else if (own->kind == SLIP_FIELD_ENTITY_TYPE)
        accepted = change_type(document, edit.rider, text ? text : "", error);
    else
        accepted = slip_field_set(own, edit.rider, text, SLIP_NOWHERE, error);
    if (accepted)
        slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Edit Rider"));
    return accepted;
}
