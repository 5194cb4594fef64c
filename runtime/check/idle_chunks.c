/* A chunk that never appears, never moves though it is meant to, or bears nothing. */
#include "check/places.h"

#include "base/text.h"

/* The tags of the hulls that boat spawners send. */
static GHashTable *find_sent_tags(const SlipCheck *check)
{
    GHashTable *tags = slip_name_table_new();
    for (guint i = 0; i < check->boat_spawners->len; i++) {
        const GArray *plans = ((const SlipPlaced *)check->boat_spawners->pdata[i])->plans;
        for (guint p = 0; p < plans->len; p++) {
            const SlipBoatPlan *plan = &g_array_index(plans, SlipBoatPlan, p);
            if (plan->is_used)
                g_hash_table_add(tags, plan->layout->tag);
        }
    }
    return tags;
}

static bool sets(const SlipCheck *check, const SlipPlaced *chunk, const char *key)
{
    const SlipField *field = slip_schema_find(&slip_classes[chunk->class_id].schema, key);
    return field && !slip_field_is_preset(field, &chunk->fields);
}

static void check_motion(SlipCheck *check, const SlipPlaced *chunk, const SlipChunkPlan *plan)
{
    SlipPolyline route = slip_level_polyline(check->level, plan->route);
    if (route.count == 0 && (sets(check, chunk, "Speed") || sets(check, chunk, "Pause")) &&
        plan->speed > 0)
        slip_check_warn(check, slip_check_place(check, chunk, NULL), chunk,
                        _("This chunk has a “Speed” or a “Pause”, but stays put until its “Path” "
                          "is set."));
    else if (route.count > 0 && (plan->speed == 0 || slip_polyline_length(route) == 0))
        slip_check_warn(check, slip_check_place(check, chunk, "Speed"), chunk,
                        _("This chunk has a “Path”, but never moves. Raise its “Speed” above 0, "
                          "and give the path some length."));
}

static void check_presence(SlipCheck *check, const SlipPlaced *chunk, const SlipChunkPlan *plan)
{
    const SlipChunkFields *fields = &chunk->fields.chunk;
    SlipPolyline route = slip_level_polyline(check->level, plan->route);
    /* It is of no use that only its very edge shows. */
    SlipPoint half = {MAX(plan->source.width / 2 - 1, 0), MAX(plan->source.height / 2 - 1, 0)};
    SlipEdges area = slip_edges_of(plan->source);
    for (uint32_t i = 0; i < route.count; i++) {
        SlipEdges there = slip_edges_around(route.points[i].point, half);
        area = i == 0 ? there : slip_edges_join(area, there);
    }

    /* A hull may be drawn before its boats are set up. */
    if (!fields->active && *fields->tag != '\0')
        return;
    if (!fields->active || fields->duplicate == 0)
        slip_check_warn(check, slip_check_place(check, chunk, NULL), chunk,
                        _("This chunk’s tiles are cut out of the map, and never appear. Turn on "
                          "“Active”, and set “Duplicate” to at least 1."));
    else if (route.count > 0 && !slip_check_view_reaches(check, area))
        slip_check_warn(check, slip_check_place(check, chunk, "Path"), chunk,
                        _("This chunk’s path is where the view never comes. Move the path."));
    else
        check_motion(check, chunk, plan);
}

static void check_collision(SlipCheck *check, const SlipPlaced *chunk, const SlipChunkPlan *plan,
                            bool is_hull)
{
    /* A chunk that names its layers may be meant as scenery, such as a drifting cloud. */
    bool may_be_scenery = !is_hull && *chunk->fields.chunk.layers != '\0';
    const SlipTerrain *terrain = plan->terrain;
    if (may_be_scenery || !check->has_ground ||
        terrain->pieces.count + terrain->object_pieces.count > 0)
        return;
    slip_check_set_aside(check, chunk);
    slip_check_warn(check, slip_check_place(check, chunk, NULL), chunk,
                    is_hull ? _("This hull has no collision, so the player and the riders fall "
                                "through its boats. Set the “Collision” of its tiles or their "
                                "layer.")
                            : _("This chunk has no collision, so the player falls through it. Set "
                                "the “Collision” of its tiles or their layer. If it is scenery, "
                                "name its “Layers”."));
}

void slip_check_idle_chunks(SlipCheck *check)
{
    g_autoptr(GHashTable) sent = find_sent_tags(check);
    const GPtrArray *chunks = check->design->chunks;
    for (guint i = 0; i < chunks->len; i++) {
        const SlipPlaced *chunk = chunks->pdata[i];
        const SlipChunkPlan *plan = slip_chunk_plan(check->level, i);
        bool is_sent = g_hash_table_contains(sent, chunk->fields.chunk.tag);
        if (plan->tiles.count == 0)
            continue;
        if (check->player_falls)
            check_collision(check, chunk, plan,
                            is_sent || slip_pool_plan(check->level, plan->pool)->is_for_boats);
        if (!is_sent)
            check_presence(check, chunk, plan);
    }
}
