#include "core/waves/roster.h"

#include "core/edit/objects.h"

struct SlipRoster {
    SlipDocument *document;
    SlipClassId class_id;
    GHashTable *members; /* a set of ids; NULL when it must be made again */
    GArray *ids;
};

static bool belongs(const SlipRoster *roster, guint32 id)
{
    const SlipObject *object = slip_document_object(roster->document, id, NULL);
    return object && slip_object_class(slip_document_map(roster->document), object) ==
                         &slip_classes[roster->class_id];
}

static void on_document_changed(const SlipChange *change, void *data)
{
    SlipRoster *roster = data;
    bool is_stale = change->kinds & (SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS);
    for (guint i = 0; roster->members && !is_stale && i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        bool is_listed = g_hash_table_contains(roster->members, GUINT_TO_POINTER(id));
        is_stale = is_listed != belongs(roster, id);
    }
    if (is_stale)
        g_clear_pointer(&roster->members, g_hash_table_unref);
}

SlipRoster *slip_roster_new(SlipDocument *document, SlipClassId class_id)
{
    SlipRoster *roster = g_new0(SlipRoster, 1);
    roster->document = document;
    roster->class_id = class_id;
    roster->ids = g_array_new(false, false, sizeof(guint32));
    slip_document_listen(document, on_document_changed, roster);
    return roster;
}

void slip_roster_free(SlipRoster *roster)
{
    slip_document_unlisten(roster->document, on_document_changed, roster);
    g_clear_pointer(&roster->members, g_hash_table_unref);
    g_array_unref(roster->ids);
    g_free(roster);
}

const GArray *slip_roster_ids(SlipRoster *roster)
{
    if (roster->members)
        return roster->ids;

    g_autoptr(GPtrArray) objects =
        slip_map_objects_of_class(slip_document_map(roster->document), roster->class_id);
    roster->members = g_hash_table_new(NULL, NULL);
    g_array_set_size(roster->ids, 0);
    for (guint i = 0; i < objects->len; i++) {
        const SlipObject *object = objects->pdata[i];
        g_hash_table_add(roster->members, GUINT_TO_POINTER(object->id));
        g_array_append_val(roster->ids, object->id);
    }
    return roster->ids;
}
