/* A start or a checkpoint at which the player is hurt or lost without touching a key. */
#include "check/places.h"

/* One that circles its place does not touch what is at the hub. */
static bool sweeps_over(const SlipKit *kit, SlipPoint place, SlipEdges box)
{
    SlipEdges near = {box.left - kit->half.x - place.x, box.top - kit->half.y - place.y,
                      box.right + kit->half.x - place.x, box.bottom + kit->half.y - place.y};
    if (kit->roam == 0)
        return near.left < 0 && near.right > 0 && near.top < 0 && near.bottom > 0;
    SlipPoint nearest = {CLAMP(0, near.left, near.right), CLAMP(0, near.top, near.bottom)};
    SlipPoint farthest = {MAX(-near.left, near.right), MAX(-near.top, near.bottom)};
    return slip_length(nearest) < kit->roam && slip_length(farthest) > kit->roam;
}

static const SlipKit *find_harm(const SlipLevel *level, SlipEdges box)
{
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *placement = slip_placement_plan(level, i);
        const SlipKit *kit = slip_kit(level, placement->kit);
        if (slip_kit_harms_on_touch(kit) && placement->when == SLIP_ALWAYS &&
            sweeps_over(kit, placement->origin.point, box))
            return kit;
    }
    return NULL;
}

/* `start` is NULL for the one that slipway.json gives. */
static void check_place(SlipCheck *check, const SlipPlaced *start, bool is_first_life)
{
    const SlipLevel *level = check->level;
    const char *name = start ? slip_classes[start->class_id].schema.name : "start";
    SlipPlace place = start ? slip_check_place(check, start, NULL) : slip_check_listed_start(check);
    SlipEdges box =
        slip_edges_around(start ? start->point : level->start.point, check->player->half);
    if (slip_check_is_set_aside(check, start))
        return;

    SlipFall fall = check->player_falls && check->has_ground
                        ? slip_check_fall(check, box, is_first_life)
                        : (SlipFall){.lands = true};
    /* Later lives begin with a moment's safety, in which to get away from an entity. */
    const SlipKit *harm = is_first_life ? find_harm(level, box) : NULL;

    /* Translators: in these, the first %s is a class, which stays in English. */
    if (slip_terrain_always_overlaps(level->terrain, box, slip_collision_is_hazard))
        slip_check_warn_once(check, place, start,
                             _("This %s is in a hazard. Move it to safe ground."), name);
    else if (fall.meets_hazard)
        slip_check_warn_once(
            check, place, start,
            _("From this %s the player falls into a hazard. Move it over safe ground."), name);
    else if (!fall.lands)
        slip_check_warn_once(check, place, start,
                             _("From this %s the player falls out of the level. Move it over solid "
                               "ground."),
                             name);
    else if (harm)
        slip_check_warn_once(
            check, place, start,
            _("This %s is within reach of a “%s”, which hurts the player at once. Move "
              "one of them."),
            name, harm->name);
}

void slip_check_start_hazards(SlipCheck *check)
{
    if (!check->player)
        return;
    if (check->level->has_start)
        check_place(check, check->design->start_object, true);

    const GPtrArray *objects = check->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (slip_class_zone(placed->class_id).restarts)
            check_place(check, placed, false);
        else if (slip_class_has(placed->class_id, SLIP_TRAIT_STARTS_PLAYER) &&
                 *placed->object->name != '\0' && check->design->start_object &&
                 placed != check->design->start_object)
            check_place(check, placed, true);
    }
}
