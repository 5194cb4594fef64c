#include "core/waves/class_index.h"

#include "core/edit/objects.h"

struct SlipClassIndex {
    SlipDocument *document;
    SlipClassId class_id;
    GHashTable *members; /* a set of ids; NULL when it must be made again */
    GArray *ids;
};

static bool belongs(const SlipClassIndex *index, guint32 id)
{
    const SlipObject *object = slip_document_object(index->document, id, NULL);
    return object && slip_object_class(slip_document_map(index->document), object) ==
                         &slip_classes[index->class_id];
}

static void on_document_changed(const SlipChange *change, void *data)
{
    SlipClassIndex *index = data;
    bool is_stale = change->kinds & (SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS);
    for (guint i = 0; index->members && !is_stale && i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        bool is_listed = g_hash_table_contains(index->members, GUINT_TO_POINTER(id));
        is_stale = is_listed != belongs(index, id);
    }
    if (is_stale)
        g_clear_pointer(&index->members, g_hash_table_unref);
}

SlipClassIndex *slip_class_index_new(SlipDocument *document, SlipClassId class_id)
{
    SlipClassIndex *index = g_new0(SlipClassIndex, 1);
    index->document = document;
    index->class_id = class_id;
    index->ids = g_array_new(false, false, sizeof(guint32));
    slip_document_listen(document, on_document_changed, index);
    return index;
}

void slip_class_index_free(SlipClassIndex *index)
{
    slip_document_unlisten(index->document, on_document_changed, index);
    g_clear_pointer(&index->members, g_hash_table_unref);
    g_array_unref(index->ids);
    g_free(index);
}

const GArray *slip_class_index_ids(SlipClassIndex *index)
{
    if (index->members)
        return index->ids;

    g_autoptr(GPtrArray) objects =
        slip_map_objects_of_class(slip_document_map(index->document), index->class_id);
    index->members = g_hash_table_new(NULL, NULL);
    g_array_set_size(index->ids, 0);
    for (guint i = 0; i < objects->len; i++) {
        const SlipObject *object = objects->pdata[i];
        g_hash_table_add(index->members, GUINT_TO_POINTER(object->id));
        g_array_append_val(index->ids, object->id);
    }
    return index->ids;
}
