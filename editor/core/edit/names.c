#include "core/edit/names.h"

#include "base/text.h"
#include "core/edit/input.h"
#include "game/classes.h"

#include <math.h>

guint32 slip_document_whole_of(const SlipDocument *document, guint32 id)
{
    const SlipObject *object = slip_document_object(document, id, NULL);
    const SlipProperty *link =
        object ? slip_properties_find(object->properties, SLIP_PART_PROPERTY) : NULL;
    gint64 whole = 0;

    if (link && link->type == SLIP_PROPERTY_OBJECT)
        slip_parse_integer(link->value, &whole);
    return slip_document_object(document, (guint32)whole, NULL) ? (guint32)whole : id;
}

void slip_document_add_parts(const SlipDocument *document, GArray *ids)
{
    g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(given, GUINT_TO_POINTER(g_array_index(ids, guint32, i)));

    g_array_set_size(ids, 0);
    SLIP_FOR_EACH_LAYER (layer, slip_document_map(document)) {
        bool is_locked = slip_layer_effect(layer).locked;
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            guint32 whole =
                object->properties && !is_locked ? slip_document_whole_of(document, object->id) : 0;
            if (g_hash_table_contains(given, GUINT_TO_POINTER(object->id)) ||
                g_hash_table_contains(given, GUINT_TO_POINTER(whole)))
                g_array_append_val(ids, object->id);
        }
    }
}

static const char *kind_of(const SlipMap *map, const SlipObject *object)
{
    const SlipClass *class = slip_object_class(map, object);
    const char *class_name = slip_object_class_name(map, object);

    if (class)
        return _(class->schema.label);
    if (*class_name)
        return class_name;
    return object->points ? _("Path") : _("Object");
}

char *slip_object_title(const SlipMap *map, const SlipObject *object)
{
    if (*object->name)
        return g_strdup(object->name);

    /* Translators: an object that has no name: its kind, and its column and row. */
    return g_strdup_printf(_("%s at %.0f, %.0f"), kind_of(map, object),
                           floor(object->x / map->tile_width), floor(object->y / map->tile_height));
}

guint32 slip_map_find_titled(const SlipMap *map, const char *title, GError **error)
{
    guint32 found = 0;

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            g_autofree char *own = slip_object_title(map, object);
            if (!slip_name_equal(own, title))
                continue;
            if (found) {
                slip_refuse(error, _("Several objects are called “%s”. Pick one on the map."),
                            title);
                return 0;
            }
            found = object->id;
        }
    }
    if (!found)
        slip_refuse(error, _("No object is called “%s”."), title);
    return found;
}

guint slip_map_count_named(const SlipMap *map, const char *name, guint32 *id)
{
    guint count = 0;

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (!*object->name || !slip_name_equal(object->name, name))
                continue;
            count++;
            if (id)
                *id = object->id;
        }
    }
    return count;
}

const char *slip_take_free_name(GHashTable *taken, const char *name, char joint)
{
    /* A copy of "Door 2" is "Door 3". */
    const char *last = strrchr(name, joint);
    bool is_numbered = last && last > name && last[1] && !last[1 + strspn(last + 1, "0123456789")];
    int stem_length = (int)(is_numbered ? (size_t)(last - name) : strlen(name));
    char *free_name = g_strdup(name);

    for (int number = 2; g_hash_table_contains(taken, free_name); number++) {
        g_free(free_name);
        free_name = g_strdup_printf("%.*s%c%d", stem_length, name, joint, number);
    }
    g_hash_table_insert(taken, free_name, NULL);
    return free_name;
}
