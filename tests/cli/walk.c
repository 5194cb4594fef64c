#include "walk.h"

#include "publish/proof.h"

#define LONGEST_RUN (3 * SLIP_TICKS_PER_SECOND)

static const char map[] =
    "<map orientation='orthogonal' width='16' height='4' tilewidth='16' tileheight='16'\n"
    "     infinite='0' backgroundcolor='#203040'>\n"
    "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'>\n"
    "<image source='../art/tiles.png'/></tileset>\n"
    "<layer name='Ground' width='16' height='4'>\n"
    "<properties><property name='Collision' value='solid'/></properties><data encoding='csv'>\n"
    "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\n"
    "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\n1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>\n"
    "<objectgroup><object id='1' type='PlayerStart' x='24' y='32'/>\n"
    "<object id='2' type='Goal' x='96' y='0' width='16' height='48'/></objectgroup></map>\n";

SlipScratch *walk_project(void)
{
    SlipScratch *scratch = slip_scratch_new();
    g_autofree char *tiles = slip_test_source_path("tests/cases/boats/tiles.png");
    g_free(slip_scratch_copy(scratch, "art/tiles.png", tiles));
    g_free(slip_scratch_write(scratch, "game/one.tmx", map));
    g_free(slip_scratch_write(scratch, "game/two.tmx", map));
    g_free(slip_scratch_write(scratch, "game/slipway.json",
                              "{\"title\": \"Walk\", \"levels\": [\"one.tmx\", \"two.tmx\"]}"));
    return scratch;
}

SlipLevel *walk_level(const SlipScratch *scratch, size_t index)
{
    g_autofree char *folder = g_build_filename(scratch, "game", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipGame) game = slip_game_open(folder, NULL);
    SlipLevel *level = slip_game_load_level(game, index, &error);
    g_assert_no_error(error);
    return level;
}

SlipReplay *walk_record(SlipLevel *level, const SlipWorldOptions *options, SlipInput input)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, options);
    SlipReplay *replay = slip_replay_new(world);
    for (int i = 0; i < LONGEST_RUN && slip_world_outcome(world) != SLIP_OUTCOME_WON; i++)
        slip_replay_record(replay, world, input);
    return replay;
}

void walk_prove(const SlipScratch *scratch, size_t index, bool found_by_search)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipLevel) level = walk_level(scratch, index);
    g_autoptr(SlipReplay) replay = walk_record(level, NULL, SLIP_INPUT_RIGHT);
    slip_proof_store(level, replay, found_by_search, &error);
    g_assert_no_error(error);
}

void walk_break_first(const SlipScratch *scratch)
{
    edit_file(scratch, "game/one.tmx", "x='96'", "x='224'");
}
