#include "ui/canvas/symbols.h"

#include "base/text.h"
#include "core/boats/boats.h"
#include "core/document/level_files.h"
#include "core/edit/names.h"
#include "core/tools/geometry.h"
#include "sdl/sprites.h"
#include "sim/plan/modes.h"
#include "ui/canvas/frame.h"

#define LONGEST_DETAIL 24 /* letters after the name in a tag */

struct SlipSymbols {
    SlipDocument *document;
    GPtrArray *all;    /* SlipSymbol, owned; NULL where an object has gone */
    GArray *bounds;    /* SlipBox of each, side by side so that culling reads little memory */
    GHashTable *slots; /* object id → its index in both, plus 1 */
    bool all_stale;
    const SlipEntityType *hero; /* what a PlayerStart shows */
};

static const SlipColor tiled_object_color = SLIP_RGB(0xa0a0a4);
static const SlipColor entity_color = SLIP_RGB(0x3d3846);

static void symbol_free(void *data)
{
    SlipSymbol *symbol = data;
    if (!symbol)
        return;
    g_free(symbol->label);
    g_free(symbol->short_label);
    g_free(symbol);
}

SlipBox slip_sprite_in_map(const SlipMap *map, const SlipEntityType *type, SlipPoint center,
                           bool left)
{
    type = slip_entity_type_at_start(type);
    SlipBox box =
        slip_sprite_box(type, (SlipPoint){type->stats.width, type->stats.height}, 1, left);
    return (SlipBox){center.x + box.x * map->tile_width, center.y + box.y * map->tile_height,
                     box.width * map->tile_width, box.height * map->tile_height};
}

static bool faces_left(const SlipMap *map, const SlipObject *object, const SlipEntityType *type)
{
    const SlipField *field = type->behaviour ? slip_schema_find(type->behaviour, "left") : NULL;
    if (!field)
        return false;
    bool left = false;
    const SlipProperty *property = slip_object_value(map, object, field->key).property;
    g_autofree char *usual = slip_field_get(field, type->behaviour_fields);
    slip_parse_bool(property ? property->value : usual, &left);
    return left;
}

/* The start of a text that may be long, on one line. */
static char *shorten(const char *text)
{
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_DETAIL));
    return g_strdelimit(g_strconcat(start, text[strlen(start)] ? "…" : "", NULL), "\r\n", ' ');
}

/* Returns the text that says most about the object, borrowed from `fields`, or "". */
static const char *describe_fields(SlipSymbols *symbols, SlipSymbol *symbol,
                                   const SlipClassFields *fields)
{
    SlipClassId id = symbol->class_id;
    if (slip_class_has(id, SLIP_TRAIT_STARTS_PLAYER))
        symbol->sprite = symbols->hero;
    if (slip_class_has(id, SLIP_TRAIT_SHOWS_TEXT))
        return fields->sign.text;
    if (slip_class_has(id, SLIP_TRAIT_SENDS_BOATS)) {
        symbol->left = fields->boat_spawner.speed < 0;
        symbol->moving = fields->boat_spawner.speed != 0;
    }
    if (slip_class_has(id, SLIP_TRAIT_CUTS_TILES))
        return fields->chunk.tag;
    if (slip_class_has(id, SLIP_TRAIT_PICKS_LAYOUT)) {
        symbol->color =
            slip_layout_color(slip_document_boats(symbols->document), fields->range.layout);
        return fields->range.layout;
    }
    if (slip_class_has(id, SLIP_TRAIT_SPAWNS)) {
        symbol->sprite = slip_entity_types_find(slip_document_entity_types(symbols->document),
                                                fields->spawner.entity);
        return fields->spawner.entity;
    }
    return "";
}

static void describe_class(SlipSymbols *symbols, SlipSymbol *symbol, const SlipClass *class,
                           const SlipObject *object)
{
    SlipClassFields fields;
    slip_object_read(&class->schema, &fields, slip_document_map(symbols->document), object, NULL,
                     NULL);
    symbol->class_id = class->id;
    symbol->color = class->color;
    g_autofree char *detail = shorten(describe_fields(symbols, symbol, &fields));
    const char *title = *object->name ? object->name : _(class->schema.label);
    if (!*detail)
        symbol->label = g_strdup(title);
    else if (slip_class_has(class->id, SLIP_TRAIT_PICKS_LAYOUT) || slip_name_equal(title, detail))
        symbol->label = g_strdup(detail);
    else
        symbol->label = g_strdup_printf("%s · %s", title, detail);
    symbol->short_label =
        g_strdup(slip_class_has(class->id, SLIP_TRAIT_SHOWS_TEXT) ? title : symbol->label);
    slip_record_clear(&class->schema, &fields);
}

static void describe_other(SlipSymbols *symbols, SlipSymbol *symbol, const SlipLayer *layer,
                           const SlipObject *object)
{
    const char *class_name = slip_object_class_name(slip_document_map(symbols->document), object);
    symbol->sprite =
        slip_entity_types_find(slip_document_entity_types(symbols->document), class_name);
    symbol->label = *object->name ? g_strdup(object->name) : NULL;
    symbol->short_label = g_strdup(symbol->label);
    if (symbol->sprite) {
        symbol->class_id = SLIP_CLASS_ENTITY;
        symbol->color = entity_color;
    } else {
        symbol->class_id = SLIP_CLASS_FOREIGN;
        symbol->color = layer->color.is_set ? layer->color : tiled_object_color;
    }
}

/* A part is left unnamed, since its whole speaks for it. A plain object is known by its When. */
static void finish_label(SlipSymbols *symbols, SlipSymbol *symbol, SlipItem item)
{
    const SlipProperty *when = slip_item_value(item, slip_presence_schema.fields[0].key).property;
    g_autofree char *title = g_steal_pointer(&symbol->label);
    if (slip_document_whole_of(symbols->document, item.object->id) != item.object->id) {
        g_clear_pointer(&symbol->short_label, g_free);
        return;
    }

    symbol->is_conditional = when && *when->value;
    if (symbol->is_conditional && symbol->class_id == SLIP_CLASS_FOREIGN) {
        g_autofree char *condition = shorten(when->value);
        /* Translators: an object's name, and the condition under which it is in the level. */
        symbol->label = title ? g_strdup_printf(_("%s · when %s"), title, condition)
                              : g_strdup_printf(_("When %s"), condition);
    } else {
        symbol->label = g_steal_pointer(&title);
    }
}

static SlipSymbol *symbol_new(SlipSymbols *symbols, const SlipLayer *layer,
                              const SlipObject *object)
{
    SlipLayerEffect effect = slip_layer_effect(layer);
    if (!effect.visible || !object->visible)
        return NULL;

    SlipSymbol *symbol = g_new0(SlipSymbol, 1);
    symbol->object_id = object->id;
    symbol->bounds = slip_object_bounds(symbols->document, layer, object);
    symbol->center = slip_box_center(symbol->bounds);
    symbol->origin = (SlipPoint){object->x + effect.offset.x, object->y + effect.offset.y};
    symbol->opacity = effect.opacity * object->opacity;

    const SlipMap *map = slip_document_map(symbols->document);
    const SlipClass *class = slip_object_class(map, object);
    if (class)
        describe_class(symbols, symbol, class, object);
    else
        describe_other(symbols, symbol, layer, object);
    finish_label(symbols, symbol, slip_object_item(map, layer, object));

    /* The map view has drawn a tile object already. */
    if (slip_map_object_tile(map, object).link)
        symbol->sprite = NULL;
    if (symbol->sprite) {
        symbol->left = faces_left(map, object, symbol->sprite);
        symbol->bounds = slip_box_union(
            symbol->bounds, slip_sprite_in_map(map, symbol->sprite, symbol->center, symbol->left));
    }
    return symbol;
}

/* `symbol` may be NULL. */
static void put(SlipSymbols *symbols, guint32 object_id, SlipSymbol *symbol)
{
    guint slot = GPOINTER_TO_UINT(g_hash_table_lookup(symbols->slots, GUINT_TO_POINTER(object_id)));
    if (!slot) {
        g_ptr_array_add(symbols->all, NULL);
        slot = symbols->all->len;
        g_array_set_size(symbols->bounds, slot);
        g_hash_table_insert(symbols->slots, GUINT_TO_POINTER(object_id), GUINT_TO_POINTER(slot));
    }
    symbol_free(symbols->all->pdata[slot - 1]);
    symbols->all->pdata[slot - 1] = symbol;
    if (symbol)
        g_array_index(symbols->bounds, SlipBox, slot - 1) = symbol->bounds;
}

static void catch_up(SlipSymbols *symbols)
{
    if (!symbols->all_stale)
        return;
    symbols->all_stale = false;
    g_ptr_array_set_size(symbols->all, 0);
    g_array_set_size(symbols->bounds, 0);
    g_hash_table_remove_all(symbols->slots);

    const SlipMap *map = slip_document_map(symbols->document);
    SlipLevelSettings settings;
    slip_level_settings_read(&settings, map, NULL, NULL);
    symbols->hero = slip_entity_types_find(slip_document_entity_types(symbols->document),
                                           slip_mode_traits(settings.mode)->player_type);
    slip_record_clear(&slip_level_schema, &settings);

    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            put(symbols, object->id, symbol_new(symbols, layer, object));
        }
    }
}

SlipSymbols *slip_symbols_new(SlipDocument *document)
{
    SlipSymbols *symbols = g_new(SlipSymbols, 1);
    *symbols = (SlipSymbols){
        .document = document,
        .all = g_ptr_array_new_with_free_func(symbol_free),
        .bounds = g_array_new(false, true, sizeof(SlipBox)),
        .slots = g_hash_table_new(NULL, NULL),
        .all_stale = true,
    };
    return symbols;
}

void slip_symbols_free(SlipSymbols *symbols)
{
    g_ptr_array_unref(symbols->all);
    g_array_unref(symbols->bounds);
    g_hash_table_unref(symbols->slots);
    g_free(symbols);
}

void slip_symbols_note_change(SlipSymbols *symbols, const SlipChange *change)
{
    if (change->kinds &
        (SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS | SLIP_CHANGED_MAP | SLIP_CHANGED_FILES))
        symbols->all_stale = true;
    for (guint i = 0; !symbols->all_stale && i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        const SlipLayer *layer;
        const SlipObject *object = slip_document_object(symbols->document, id, &layer);
        put(symbols, id, object ? symbol_new(symbols, layer, object) : NULL);
    }
}

GPtrArray *slip_symbols_within(SlipSymbols *symbols, SlipBox area)
{
    catch_up(symbols);
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < symbols->bounds->len; i++)
        if (slip_box_overlaps(g_array_index(symbols->bounds, SlipBox, i), area) &&
            symbols->all->pdata[i])
            g_ptr_array_add(found, symbols->all->pdata[i]);
    return found;
}

const SlipSymbol *slip_symbols_find(SlipSymbols *symbols, guint32 object_id)
{
    catch_up(symbols);
    guint slot = GPOINTER_TO_UINT(g_hash_table_lookup(symbols->slots, GUINT_TO_POINTER(object_id)));
    return slot ? symbols->all->pdata[slot - 1] : NULL;
}
