#include "solver/solution.h"

#include "sim/replay.h"
#include "sim/world/tick.h"

static uint32_t count_shared_steps(const SlipReplay *a, const SlipReplay *b)
{
    uint32_t length = MIN(slip_replay_length(a), slip_replay_length(b));
    uint32_t count = 0;
    while (count < length && slip_replay_input(a, count) == slip_replay_input(b, count))
        count++;
    return count;
}

void slip_solution_record(SlipSolution *solution, const SlipGuide *guide, const SlipWorld *start,
                          const GByteArray *inputs, const SlipReplay *mended)
{
    g_autoptr(SlipWorld) world =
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
    if (!player)
        return;
    solution->farthest = player->center;
    solution->has_obstacle =
        !solution->won && slip_guide_find_obstacle(guide, player->center, &solution->beyond);
}

void slip_solution_free(SlipSolution *solution)
{
    if (!solution)
        return;
    slip_replay_free(solution->replay);
    slip_tile_grid_free(solution->reached);
    slip_tile_grid_free(solution->deaths);
    g_array_unref(solution->missed);
    g_array_unref(solution->pools);
    slip_level_unref(solution->level);
    g_free(solution);
}
