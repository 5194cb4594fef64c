#include "baked.h"

#include "sim/bake/block.h"
#include "sim/sim.h"
#include "support/support.h"

#include <slipway/core.h>

#define TICKS_TO_PLAY 40

/* A few bytes can ask for pools or rows that are within the limits and yet take seconds to fill. */
#define MOST_ENTITIES_TO_PLAY 20000

static bool measure(int asset, int *width, int *height, void *data)
{
    *width = *height = 64;
    return true;
}

static void draw(const SlipDrawItem *item, void *level)
{
    g_assert_true(item->asset == SLIP_NONE || slip_level_asset(level, item->asset));
}

static void play(SlipLevel *level)
{
    uint64_t entities = level->berth_count;
    for (uint32_t i = 0; i < level->pools.count; i++)
        entities += slip_pool_plan(level, i)->size;
    if (entities > MOST_ENTITIES_TO_PLAY)
        return;

    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    for (int tick = 0; tick < TICKS_TO_PLAY; tick++)
        slip_world_step(world, SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE |
                                   (tick % 8 ? 0 : SLIP_INPUT_ITEM | SLIP_INPUT_UP));
    SlipBox view = slip_world_view(world);
    SlipPoint tile = slip_level_tile_size(level);
    SlipBox area = {view.x * tile.x, view.y * tile.y, 320, 240};
    slip_world_draw(world, &(SlipDrawRequest){SLIP_DRAW_STYLE_PLAY, area, 1, measure, draw, level});
    slip_world_free(slip_world_carry_over(world, level));
}

bool slip_fuzz_play_baked(GBytes *input, GError **error)
{
    size_t size = 0;
    g_autofree uint8_t *block = g_bytes_unref_to_data(g_bytes_ref(input), &size);
    if (size >= SLIP_BAKED_HEADER_SIZE)
        slip_baked_seal(block, size);

    const char *reason = NULL;
    g_autoptr(SlipLevel) level = slip_level_load_baked(block, size, NULL, &reason);
    if (!level)
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, "%s", reason);

    SlipBytes again = slip_level_bake(level, level->assets.items);
    g_assert_cmpmem(again.items, again.count, block, size);
    free(again.items);
    play(level);
    return true;
}

GBytes *slip_fuzz_make_baked(void)
{
    g_autofree char *path = slip_test_source_path("tests/fuzz/seeds/busy.tmx");
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipGame) game = slip_game_open(path, &error);
    g_assert_no_error(error);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, &error);
    g_assert_no_error(error);
    SlipBytes block = slip_level_bake(level, level->assets.items);
    return g_bytes_new_with_free_func(block.items, block.count, free, block.items);
}
