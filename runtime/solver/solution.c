#include "solver/solution.h"

#include "sim/level/source.h"
#include "sim/replay.h"
#include "sim/world/tick.h"
#include "solver/planner/blockers.h"

/* In tiles. */
#define WITHIN_REACH 4.0

/* For the guides of the last plan. */
#define PLANNING_BYTES ((size_t)16 << 20)

static uint32_t count_shared_steps(const SlipReplay *a, const SlipReplay *b)
{
    uint32_t length = MIN(slip_replay_length(a), slip_replay_length(b));
    uint32_t count = 0;
    while (count < length && slip_replay_input(a, count) == slip_replay_input(b, count))
        count++;
    return count;
}

SlipWorld *slip_solution_record(SlipSolution *solution, const SlipWorld *start,
                                const GByteArray *inputs, const SlipReplay *mended)
{
    SlipWorld *world =
        slip_world_new_at(solution->level, slip_world_options(start), slip_world_arrival(start));
    solution->replay = slip_replay_new(world);
    for (guint i = 0; i < inputs->len; i++)
        slip_replay_record(solution->replay, world, inputs->data[i]);
    solution->won = slip_world_outcome(world) == SLIP_OUTCOME_WON;
    solution->status = slip_world_status(world);
    solution->kept_steps = mended ? count_shared_steps(mended, solution->replay) : 0;

    /* A person's run that needed no mending is still theirs. */
    bool is_unchanged = mended && solution->kept_steps == inputs->len;
    solution->replay->found_by_search = !is_unchanged || mended->found_by_search;

    const SlipBody *player = slip_player_body(world);
    if (player)
        solution->farthest = player->center;
    return world;
}

static const char *name_in_map(const SlipLevel *level, SlipPartSource source)
{
    const SlipLevelSource *origin = slip_level_source(level);
    const SlipMap *map = origin ? origin->design->map : NULL;
    if (!map || source.id == 0)
        return NULL;
    if (!source.is_object)
        return slip_map_find_layer(map, source.id)->name;

    SlipLayer *layer = NULL;
    const SlipObject *object = slip_map_find_object(map, source.id, &layer);
    const char *names[] = {object->name, slip_map_object_class(map, object), layer->name};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i] && *names[i])
            return names[i];
    }
    return NULL;
}

static SlipInTheWay put_in_words(const SlipLevel *level, const SlipBlocker *blocker)
{
    SlipPartSource source = blocker->source;
    SlipInTheWay entry = {
        .kind = blocker->kind,
        .object_id = source.is_object ? source.id : 0,
        .layer_id = source.is_object ? 0 : source.id,
        .name = name_in_map(level, source),
        .place = blocker->place,
    };
    if (blocker->kind == SLIP_BLOCKER_ABILITY)
        entry.name = slip_ability_key(blocker->ability);
    else if (blocker->kind == SLIP_BLOCKER_STATE)
        entry.name = slip_kit(level, blocker->kit)->state_name;
    else if (!entry.name)
        entry.name = blocker->kit == SLIP_NONE ? "" : slip_kit(level, blocker->kit)->name;
    if (blocker->expression != SLIP_NO_EXPRESSION)
        entry.condition =
            slip_level_text(level, level->expressions.items[blocker->expression - 1].text);
    return entry;
}

void slip_solution_explain(SlipSolution *solution, const SlipModel *model, const SlipGuide *guide,
                           const SlipWorld *end)
{
    solution->has_obstacle =
        guide && slip_guide_find_obstacle(guide, solution->farthest, &solution->beyond);
    if (model->is_plain)
        return;

    SlipLegFinder finder;
    slip_leg_finder_init(&finder, model, PLANNING_BYTES);
    SlipSituation *situation = slip_situation_new(model);
    slip_situation_read(situation, end);

    /* A door that is open only while the player stands on its plate is in the way. */
    for (uint32_t i = 0; i < model->zones_end; i++) {
        if (situation->facts[i].is_held && slip_subject(model, i)->trigger->by == SLIP_NONE)
            slip_subgoal_apply(situation, (SlipSubgoal){SLIP_SUBGOAL_LEAVE, i, 0});
    }
    g_autoptr(SlipPlan) plan = slip_plan_new(&finder, situation, NULL);
    g_autoptr(GArray) blockers = slip_blockers_find(plan);
    for (guint i = 0; i < blockers->len; i++) {
        SlipInTheWay entry =
            put_in_words(solution->level, &g_array_index(blockers, SlipBlocker, i));
        g_array_append_val(solution->in_the_way, entry);

        /* The wall or gap is then explained. */
        if (entry.condition &&
            slip_length(slip_subtract(entry.place, solution->farthest)) < WITHIN_REACH)
            solution->has_obstacle = false;
    }
    slip_leg_finder_clear(&finder);
}

void slip_solution_free(SlipSolution *solution)
{
    if (!solution)
        return;
    slip_replay_free(solution->replay);
    slip_tile_grid_free(solution->reached);
    slip_tile_grid_free(solution->deaths);
    g_array_unref(solution->in_the_way);
    g_array_unref(solution->missed);
    g_array_unref(solution->pools);
    slip_level_unref(solution->level);
    g_free(solution);
}
