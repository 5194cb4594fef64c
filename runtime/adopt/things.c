/* Lists the tiles and objects of a level. */
#include "adopt/trial.h"

#include "base/text.h"
#include "sim/plan/modes.h"

static SlipSense sense_of_layer(const SlipLayer *layer)
{
    SlipPoint parallax = slip_layer_effect(layer).parallax;
    SlipSense sense = parallax.x == 1 && parallax.y == 1 ? SLIP_SENSE_NONE : SLIP_SENSE_BACKDROP;
    for (; sense == SLIP_SENSE_NONE && layer->parent; layer = layer->parent)
        sense = slip_name_sense(layer->name);
    return sense;
}

static SlipThing *new_thing(SlipAdoptedLevel *level, SlipItem item, SlipBox box, SlipSense sense)
{
    SlipThing *thing = g_new(SlipThing, 1);
    *thing = (SlipThing){level, item, box, .count = 1, .layer_sense = sense};
    g_ptr_array_add(level->things, thing);
    return thing;
}

static void list_things(SlipAdoptedLevel *level, const SlipLayer *layer)
{
    const SlipMap *map = level->map;
    SlipSense sense = sense_of_layer(layer);
    for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
        const SlipObject *object = layer->objects->pdata[i];
        if (object->shape != SLIP_SHAPE_TEXT)
            new_thing(level, slip_object_item(map, layer, object),
                      slip_object_tile_box(map, layer, object), sense);
    }
    if (layer->kind != SLIP_LAYER_TILES)
        return;

    g_autoptr(GHashTable) by_gid = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(layer->tiles);
    SLIP_FOR_EACH (SlipTileBlock, block, blocks) {
        for (int cell = 0; cell < SLIP_BLOCK_SIDE * SLIP_BLOCK_SIDE; cell++) {
            SlipGid gid = block->cells[cell] & ~SLIP_GID_FLAGS;
            SlipThing *thing = gid ? g_hash_table_lookup(by_gid, GUINT_TO_POINTER(gid)) : NULL;
            int x = block->x * SLIP_BLOCK_SIDE + cell % SLIP_BLOCK_SIDE;
            int y = block->y * SLIP_BLOCK_SIDE + cell / SLIP_BLOCK_SIDE;
            if (thing)
                thing->count++;
            else if (gid)
                g_hash_table_insert(by_gid, GUINT_TO_POINTER(gid),
                                    new_thing(level, slip_tile_item(map, layer, gid),
                                              (SlipBox){x, y, 1, 1}, sense));
        }
    }
}

/* The role that its map or slipway.json gives it already. */
static SlipRole present_role(SlipItem item)
{
    const SlipAlias *alias;
    slip_item_class(item, &alias);
    if (alias)
        return slip_alias_role(alias) == SLIP_ROLE_UNSET ? SLIP_ROLE_NOTHING
                                                         : slip_alias_role(alias);
    SlipItemValue value;
    slip_item_collision(item, &value);
    for (SlipRole role = 0; value.property && role < SLIP_ROLE_COUNT; role++) {
        if (slip_name_equal(slip_roles[role].collision, value.property->value))
            return role;
    }
    return SLIP_ROLE_UNSET;
}

/* A level with a start and a Collision or Mode of its own was made for Slipway. */
static bool is_native(const SlipAdoption *adoption, SlipAdoptedLevel *level)
{
    const SlipDesign *design = slip_trial_design(adoption, level);
    const SlipPlaced *start = slip_trial_start(adoption, level);
    if (!start)
        return false;

    /* Other games have a “player” too, and their ground collides once it has an alias. */
    const char *class_name = slip_map_object_class(level->map, start->object);
    bool is_player_start = slip_class_find(class_name) != NULL;
    if (!is_player_start && !slip_entity_types_find(design->types, class_name))
        return false;
    if (!slip_mode_traits(design->settings.mode)->has_gravity &&
        slip_properties_find(level->map->properties, "Mode"))
        return true;
    SLIP_FOR_EACH (SlipThing, thing, level->things) {
        SlipItemValue value;
        if (slip_collision_bears_weight(slip_item_collision(thing->item, &value)) &&
            (is_player_start || value.source != SLIP_FROM_ALIAS))
            return true;
    }
    return false;
}

void slip_adoption_list_things(SlipAdoption *adoption)
{
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels) {
        SLIP_FOR_EACH_LAYER (layer, level->map)
            list_things(level, layer);
        SLIP_FOR_EACH (SlipThing, thing, level->things)
            thing->role = present_role(slip_trial_item(adoption, thing));
        level->is_native = is_native(adoption, level);
    }
}
