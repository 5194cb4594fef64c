#include "sim/level/surface_effects.h"

#include "sim/plan/modes.h"

bool slip_map_is_seen_from_above(const SlipMap *map)
{
    const SlipField *field = slip_schema_find(&slip_level_schema, "Mode");
    SlipItemValue value = slip_item_value(slip_map_item(map), field->key);
    SlipLevelSettings settings;
    return value.property && slip_field_apply(field, &settings, value.property, NULL, NULL, NULL) &&
           slip_mode_traits(settings.mode)->is_overhead;
}

static bool is_floor(SlipCollision collision)
{
    return slip_collision_bears_weight(collision) || collision == SLIP_COLLISION_LADDER;
}

static bool can_break(SlipCollision collision, SlipBreaks cause)
{
    if (cause == SLIP_BREAKS_BUMP)
        return slip_collision_is_wall(collision);
    return is_floor(collision) || (cause == SLIP_BREAKS_SHOT && collision == SLIP_COLLISION_HAZARD);
}

bool slip_surface_heeds(const SlipMap *map, const SlipSurface *surface, const SlipField *field)
{
    switch (field->offset) {
    case offsetof(SlipSurface, friction):
    case offsetof(SlipSurface, conveyor):
        return is_floor(surface->collision) || slip_map_is_seen_from_above(map);
    case offsetof(SlipSurface, bounce):
        return is_floor(surface->collision);
    case offsetof(SlipSurface, damage):
        return surface->collision == SLIP_COLLISION_HAZARD;
    case offsetof(SlipSurface, breaks):
        return can_break(surface->collision, SLIP_BREAKS_SHOT);
    case offsetof(SlipSurface, break_delay):
        return surface->breaks == SLIP_BREAKS_STAND;
    case offsetof(SlipSurface, regrow):
        return surface->breaks != SLIP_BREAKS_NEVER;
    default:
        return true;
    }
}

SlipSurface slip_surface_in_effect(const SlipMap *map, SlipSurface surface)
{
    if (!can_break(surface.collision, surface.breaks))
        surface.breaks = SLIP_BREAKS_NEVER;
    for (size_t i = 0; i < slip_collision_schema.field_count; i++) {
        const SlipField *field = &slip_collision_schema.fields[i];
        if (slip_surfaces_equal(&surface, &SLIP_PLAIN_SURFACE))
            break;
        if (!slip_surface_heeds(map, &surface, field))
            slip_field_set(field, &surface, field->preset ? field->preset : "0", SLIP_NOWHERE,
                           NULL);
    }
    return surface;
}
