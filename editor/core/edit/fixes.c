#include "core/edit/fixes.h"

#include "base/json.h"
#include "core/document/level_files.h"
#include "core/edit/layers.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"
#include "core/edit/side_files.h"
#include "core/edit/trade.h"

#include <string.h>

/* Each function here that returns a bool says whether the fix still fits. */

static bool change_property(SlipProperties *properties, const SlipFix *fix)
{
    SlipProperty *property = slip_properties_find(properties, fix->key);
    if (property)
        slip_replace_text(fix->kind == SLIP_FIX_SET_LAYER_PROPERTY ? &property->value
                                                                   : &property->name,
                          fix->text);
    return property != NULL;
}

/* Objects */

static void set_property(const SlipMap *map, SlipObject *object, const SlipFix *fix)
{
    const SlipClass *class = slip_object_class(map, object);
    const SlipField *field = class ? slip_schema_find(&class->schema, fix->key) : NULL;
    slip_properties_set(&object->properties, fix->key,
                        field ? slip_field_property_type(field) : SLIP_PROPERTY_STRING, fix->text);
}

static void adjust_box(const SlipMap *map, SlipObject *object, SlipBox tiles)
{
    object->x += tiles.x * map->tile_width;
    object->y += tiles.y * map->tile_height;
    object->width += tiles.width * map->tile_width;
    object->height += tiles.height * map->tile_height;
}

static bool change_object(SlipDocument *document, const SlipFix *fix)
{
    const SlipMap *map = slip_document_map(document);
    const SlipObject *original = slip_document_object(document, fix->id, NULL);
    if (!original)
        return false;

    g_autoptr(SlipObject) object = slip_object_copy(original);
    if (fix->kind == SLIP_FIX_SET_PROPERTY)
        set_property(map, object, fix);
    else if (fix->kind == SLIP_FIX_SET_CLASS)
        slip_object_set_class(object, fix->text);
    else if (fix->kind == SLIP_FIX_ADJUST_BOX)
        adjust_box(map, object, fix->box);
    else if (!change_property(object->properties, fix))
        return false;
    slip_edit_replace_object(document, g_steal_pointer(&object));
    return true;
}

static bool renumber_object(SlipDocument *document, guint32 id)
{
    const SlipLayer *layer;
    const SlipObject *original = slip_document_object(document, id, &layer);
    guint index;
    if (!original || !g_ptr_array_find(layer->objects, original, &index))
        return false;

    SlipObject *object = slip_object_copy(original);
    object->id = object->shared_id = 0;
    g_autoptr(GArray) ids = g_array_append_val(g_array_new(false, false, sizeof id), id);
    slip_edit_remove_objects(document, ids);
    slip_edit_reorder_object(document, slip_edit_add_object(document, layer->id, object), layer->id,
                             (int)index);
    return true;
}

static guint32 top_object_layer(SlipDocument *document)
{
    guint32 id = 0;
    for (SlipLayer *layer = slip_document_map(document)->root; layer;
         layer = slip_layer_next(layer)) {
        if (layer->kind == SLIP_LAYER_OBJECTS)
            id = layer->id;
    }
    return id != 0 ? id : slip_edit_add_layer(document, SLIP_LAYER_OBJECTS, NULL, 0);
}

static bool add_object(SlipDocument *document, const SlipFix *fix)
{
    guint32 layer_id = top_object_layer(document);
    SlipPoint offset = slip_layer_effect(slip_document_layer(document, layer_id)).offset;
    SlipObject *object = slip_object_new_of_class(fix->text, slip_class_find(fix->text)->shape,
                                                  (SlipBox){-offset.x, -offset.y, 0, 0});
    adjust_box(slip_document_map(document), object, fix->box);
    slip_edit_add_object(document, layer_id, object);
    return true;
}

/* Layers and the map */

static bool change_layer(SlipDocument *document, const SlipFix *fix)
{
    const SlipLayer *layer = slip_document_layer(document, fix->id);
    if (!layer)
        return false;

    g_autoptr(SlipLayer) settings = slip_layer_copy_settings(layer);
    if (fix->kind == SLIP_FIX_MAKE_SOLID)
        slip_properties_set(&settings->properties, "Collision", SLIP_PROPERTY_STRING, "solid");
    else if (!change_property(settings->properties, fix))
        return false;
    slip_edit_replace_layer_settings(document, g_steal_pointer(&settings));
    return true;
}

typedef struct {
    guint32 id, shared_id;
} LayerIds;

static void trade_layer_ids(SlipTrade *trade, SlipDocument *document)
{
    SlipLayer *layer = slip_map_find_layer(slip_swap_map(document), trade->id);
    LayerIds *other = trade->value;

    SLIP_TRADE(guint32, layer->id, other->id);
    SLIP_TRADE(guint32, layer->shared_id, other->shared_id);
    trade->id = layer->id;
}

static bool renumber_layer(SlipDocument *document, guint32 stand_in)
{
    static const SlipTradeKind kind = {trade_layer_ids, SLIP_CHANGED_LAYERS, g_free, false};
    if (stand_in < SLIP_FIRST_STAND_IN_ID || !slip_document_layer(document, stand_in))
        return false;

    LayerIds ids = {slip_edit_take_layer_id(document), 0};
    slip_edit_trade(document, &kind, (SlipTrade){stand_in, .value = g_memdup2(&ids, sizeof ids)});
    return true;
}

static bool change_map_property(SlipDocument *document, const SlipFix *fix)
{
    g_autoptr(SlipMap) settings = slip_map_copy_settings(slip_document_map(document));
    if (!change_property(settings->properties, fix))
        return false;
    slip_edit_replace_map_settings(document, g_steal_pointer(&settings));
    return true;
}

/* Files */

static char *quote(const char *name, bool is_xml, char mark)
{
    if (is_xml) {
        g_autofree char *escaped = g_markup_escape_text(name, -1);
        return g_strdup_printf("%c%s%c", mark, escaped, mark);
    }
    g_autoptr(cJSON) string = cJSON_CreateString(name);
    return cJSON_PrintUnformatted(string);
}

static bool respell_line(char **line, const SlipFix *fix, bool is_xml)
{
    g_autoptr(GString) text = g_string_new(*line);
    guint count = 0;
    for (const char *mark = "\"'"; *mark; mark++) {
        g_autofree char *wrong = quote(fix->key, is_xml, *mark);
        g_autofree char *right = quote(fix->text, is_xml, *mark);
        count += g_string_replace(text, wrong, right, 0);
    }
    slip_replace_text(line, text->str);
    return count > 0;
}

/* Works on the text, since a name can stand in many places of four kinds of file. The line of an
 * XML element is that of its start, so the name may come on a later one. */
static bool respell(SlipDocument *document, SlipFiles *files, const SlipFix *fix)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, fix->path, NULL);
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (size == 0 || !g_utf8_validate_len(data, size, NULL))
        return false;

    g_autofree char *text = g_strndup(data, size);
    bool is_xml = text[strcspn(text, "<{")] == '<';
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        if (i + 1 >= fix->number && respell_line(&lines[i], fix, is_xml)) {
            char *mended = g_strjoinv("\n", lines);
            slip_edit_take_file(document, fix->path, g_bytes_new_take(mended, strlen(mended)));
            return true;
        }
    }
    return false;
}

static bool change_layout(SlipDocument *document, SlipFiles *files, const SlipFix *fix)
{
    g_autoptr(SlipLayouts) layouts = slip_layouts_load(files, fix->path, NULL);
    SlipLayout *layout = layouts ? slip_layouts_find(layouts, fix->key) : NULL;
    if (!layout)
        return false;

    if (fix->kind == SLIP_FIX_REMOVE_LAYOUT) {
        g_ptr_array_remove(layouts->layouts, layout);
    } else if (fix->kind == SLIP_FIX_SET_TAG) {
        slip_replace_text(&layout->tag, fix->text);
    } else if ((guint)fix->number < layout->riders->len) {
        SlipRider *rider = layout->riders->pdata[fix->number];
        rider->x = fix->box.x;
        rider->y = fix->box.y;
    } else {
        return false;
    }
    slip_edit_take_file(document, fix->path, slip_layouts_write(layouts));
    return true;
}

/* With no path, the level gets a new file of its own. */
static bool size_pool(SlipDocument *document, SlipFiles *files, const SlipFix *fix)
{
    g_autofree char *path =
        fix->path ? g_strdup(fix->path) : slip_document_free_path(document, "pools", ".json");
    g_autoptr(SlipPoolsFile) pools = slip_files_exists(files, path)
                                         ? slip_pools_file_load(files, path, NULL)
                                         : slip_pools_file_new(path);
    if (!pools)
        return false;

    slip_pools_file_ensure(pools, fix->id, fix->key)->size = fix->number;
    if (fix->path)
        slip_edit_take_file(document, path, slip_pools_file_write(pools));
    else
        slip_edit_store_pools(document, pools);
    return true;
}

static bool apply(SlipDocument *document, const SlipFix *fix)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    switch (fix->kind) {
    case SLIP_FIX_SET_PROPERTY:
    case SLIP_FIX_RENAME_PROPERTY:
    case SLIP_FIX_SET_CLASS:
    case SLIP_FIX_ADJUST_BOX:
        return change_object(document, fix);
    case SLIP_FIX_RENUMBER:
        return renumber_object(document, fix->id) || renumber_layer(document, fix->id);
    case SLIP_FIX_ADD_OBJECT:
        return add_object(document, fix);
    case SLIP_FIX_MAKE_SOLID:
    case SLIP_FIX_RENAME_LAYER_PROPERTY:
    case SLIP_FIX_SET_LAYER_PROPERTY:
        return fix->id != 0 ? change_layer(document, fix) : change_map_property(document, fix);
    case SLIP_FIX_RESPELL:
        return respell(document, files, fix);
    case SLIP_FIX_SET_TAG:
    case SLIP_FIX_MOVE_RIDER:
    case SLIP_FIX_REMOVE_LAYOUT:
        return change_layout(document, files, fix);
    case SLIP_FIX_SIZE_POOL:
        return size_pool(document, files, fix);
    }
    g_assert_not_reached();
}

bool slip_edit_apply_fix(SlipDocument *document, const SlipFix *fix, GError **error)
{
    slip_document_begin(document, fix->label);
    if (apply(document, fix)) {
        slip_document_commit(document);
        return true;
    }
    slip_document_roll_back(document);
    return slip_refuse(error, _("This fix no longer fits the level. Make the change by hand."));
}
