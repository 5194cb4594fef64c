#include "core/boats/riders.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/side_files.h"
#include "game/formulas.h"

/* A spawner's layouts, loaded to be changed and stored. */
typedef struct {
    SlipDocument *document;
    guint32 spawner_id;
    SlipLayouts *layouts;
    SlipLayout *layout; /* NULL when there is none of that name */
    SlipRider *rider;   /* likewise */
} Draft;

static void draft_clear(Draft *draft)
{
    g_clear_pointer(&draft->layouts, slip_layouts_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

static Draft open_draft(SlipDocument *document, SlipRiderAddress address)
{
    Draft draft = {.document = document, .spawner_id = address.spawner_id};
    if (slip_document_object(document, address.spawner_id, NULL))
        draft.layouts = slip_document_load_layouts(document, address.spawner_id, NULL);
    if (draft.layouts)
        draft.layout = slip_layouts_find(draft.layouts, address.layout);
    if (draft.layout && address.index < draft.layout->riders->len)
        draft.rider = draft.layout->riders->pdata[address.index];
    return draft;
}

static void store(const Draft *draft, const char *label)
{
    slip_document_begin(draft->document, label);
    slip_edit_store_layouts(draft->document, draft->spawner_id, draft->layouts);
    slip_document_commit(draft->document);
}

void slip_edit_add_rider(SlipDocument *document, SlipRiderAddress address, const char *type,
                         SlipPoint place)
{
    g_auto(Draft) draft = open_draft(document, address);
    if (!draft.layout)
        return;
    slip_layout_add_rider(draft.layout, type, place.x, place.y);
    store(&draft, _("Add Rider"));
}

void slip_edit_copy_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place)
{
    g_auto(Draft) draft = open_draft(document, address);
    if (!draft.rider)
        return;
    SlipRider *copy = slip_layout_add_rider(draft.layout, draft.rider->type, place.x, place.y);
    copy->settings = slip_properties_copy(draft.rider->settings);
    store(&draft, _("Duplicate Rider"));
}

void slip_edit_move_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place)
{
    g_auto(Draft) draft = open_draft(document, address);
    if (!draft.rider || (draft.rider->x == place.x && draft.rider->y == place.y))
        return;
    draft.rider->x = place.x;
    draft.rider->y = place.y;
    store(&draft, _("Move Rider"));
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
    g_auto(Draft) draft = open_draft(document, address);
    if (!draft.rider)
        return;
    const SlipEntityType *type =
        slip_entity_types_find(slip_document_entity_types(document), draft.rider->type);
    bool left = !faces_left(type, draft.rider->settings);
    const char *text = left ? "true" : "false";
    set_setting(draft.rider, "left", left == faces_left(type, NULL) ? NULL : text);
    store(&draft, _("Flip Rider"));
}

void slip_edit_remove_rider(SlipDocument *document, SlipRiderAddress address)
{
    g_auto(Draft) draft = open_draft(document, address);
    if (!draft.rider)
        return;
    g_ptr_array_remove_index(draft.layout->riders, address.index);
    store(&draft, _("Delete Rider"));
}

static bool has_field(const SlipEntityType *type, const char *key)
{
    return slip_name_equal(key, "left") || slip_schema_find(&slip_instance_stats_schema, key) ||
           (type->behaviour && slip_schema_find(type->behaviour, key));
}

static bool change_type(const Draft *draft, const char *name, GError **error)
{
    const SlipEntityType *type =
        slip_entity_types_find(slip_document_entity_types(draft->document), name);
    if (!type)
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE,
                         _("There is no entity type “%s”. Choose one from the list."), name);

    SlipRider *rider = draft->rider;
    g_free(rider->type);
    rider->type = g_strdup(type->name);
    for (guint i = slip_properties_count(rider->settings); i-- > 0;) {
        if (!has_field(type, ((const SlipProperty *)rider->settings->pdata[i])->name))
            g_ptr_array_remove_index(rider->settings, i);
    }
    return true;
}

bool slip_edit_set_rider_field(SlipDocument *document, SlipRiderAddress address, const char *key,
                               const char *text, GError **error)
{
    g_auto(Draft) draft = open_draft(document, address);
    if (!draft.rider)
        return true;

    const SlipField *own = slip_schema_find(&slip_rider_schema, key);
    bool accepted = true;
    if (!own)
        set_setting(draft.rider, key, text);
    else if (own->kind == SLIP_FIELD_ENTITY_TYPE)
        accepted = change_type(&draft, text ? text : "", error);
    else
        accepted = slip_field_set(own, draft.rider, text, SLIP_NOWHERE, error);
    if (accepted)
        store(&draft, _("Edit Rider"));
    return accepted;
}
