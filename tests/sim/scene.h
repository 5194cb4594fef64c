/* Small levels written in a line or two, and ways to look at their worlds. */
#pragma once

#include "sim/sim.h"
#include "support/support.h"
#include "wander.h"

#include <slipway/variables.h>

/* Registers test_RULE(mode) twice. `mode` is for a scene's `settings`. */
#define ADD_TEST_IN_BOTH_MODES(area, rule)                                                         \
    (g_test_add_data_func(area "/" #rule "/platformer", "Mode=platformer", test_##rule),           \
     g_test_add_data_func(area "/" #rule "/shooter", "Mode=shooter", test_##rule))

/* Once more, for showcase() with every surface in it. */
#define ADD_TEST_WITH_SURFACES(area, rule)                                                         \
    g_test_add_data_func(area "/" #rule "/surfaces", "Mode=platformer surfaces", test_##rule)

/* The same for a showcase, with its conditions and actions. */
#define ADD_TEST_WITH_LOGIC(area, rule)                                                            \
    (g_test_add_data_func(area "/" #rule "/platformer-logic", "Mode=platformer logic",             \
                          test_##rule),                                                            \
     g_test_add_data_func(area "/" #rule "/shooter-logic", "Mode=shooter logic", test_##rule))

#define assert_near(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 1e-6)

/* All places are in tiles. Entries are separated by semicolons. */
typedef struct {
    int width, height;    /* 200 by 30 unless given */
    const char *settings; /* of the map: "Mode=shooter ScrollX=2" */

    /* "# 0,20 40x2; / 10,19": a glyph, a cell, and a size unless it is one cell.
     *     #  solid          =  one-way      ^  hazard, in a layer of its own
     *     /  slope up       \  slope down   f  slope up, flipped left to right
     *     c  slope up, upside down          o  no collision, in the solid layer
     *     h  a rectangle on the lower half  v  the same, upside down
     *     B  solid, with a picture of 2 × 3 cells     d  the same, on its side
     * A number in place of a glyph is a gid. */
    const char *tiles;

    /* "PlayerStart 5,18; Goal 30,0 2x20; Spawner 9,9 Entity=coin". Ids count from 1. A path is
     * "Path 4,4 polyline=0,0/5,0", or a polygon. "coin@Key" has the name Key. A value in square
     * brackets may hold spaces and semicolons, and has ' in place of ": "OnUse=[say 'Hi'; win]". */
    const char *objects;

    /* TMX, in pixels. Tilesets start at gid 100, and the ids of layers and objects at 100. */
    const char *tilesets, *layers;

    /* The text of files, with ' in place of ". The first two are the project's. */
    const char *entities, *pools;
    const char *layouts; /* layouts.xml */
    const char *wave;    /* wave.json */
    const char *other;   /* other.json */

    SlipWorldOptions options;
} Scene;

#define PINNED_AT(x, y) .options = {.pin_view = true, .view = {(x), (y)}}

/* A floor whose top is at y = 20, and a player's start that stands on it. */
#define FLOOR "# 0,20 200x2; "
#define PLAYER_AT(x) "PlayerStart " #x ",19.375; "

/* For `layers`: objects that have this Collision, and a property on its own. */
#define COLLISION(kind) "<properties><property name='Collision' value='" kind "'/></properties>"
#define SHAPES(kind, objects) "<objectgroup id='100'>" COLLISION(kind) objects "</objectgroup>"

SlipGame *scene_game(Scene scene);
SlipLevel *scene_level(Scene scene);
SlipWorld *scene_world(Scene scene);
SlipWorld *game_world(const SlipGame *game, const SlipWorldOptions *options);

/* A level of the checkout. */
SlipLevel *open_level(const char *relative_path, size_t index);

void run_ticks(SlipWorld *world, int ticks, SlipInput input);
void run_until(SlipWorld *world, double seconds);

/* Steps until an event of this kind and type, which must come within `ticks`. */
SlipEvent run_to_event(SlipWorld *world, int ticks, SlipInput input, SlipEventKind kind,
                       const char *type);

/* How many such events the latest tick had, or the next `ticks` have. */
int count_events(const SlipWorld *world, SlipEventKind kind, const char *type);
int run_counting(SlipWorld *world, int ticks, SlipInput input, SlipEventKind kind,
                 const char *type);

/* The ticks of such events, as "0 60 120": those of the latest tick and of the next `ticks`. */
void assert_event_ticks(SlipWorld *world, int ticks, SlipEventKind kind, const char *type,
                        const char *expected);

int count_of(const SlipWorld *world, const char *type);

/* These must exist. Entities count from the oldest. */
SlipEntity nth_of(const SlipWorld *world, const char *type, int index);
SlipEntity only(const SlipWorld *world, const char *type);
SlipEntity player_of(const SlipWorld *world);
SlipEntity entity_of(const SlipWorld *world, SlipHandle handle);
SlipPoolInfo pool_of(const SlipWorld *world, const char *type, const char *owner);

SlipPoint center_of(SlipEntity entity);
double feet_of(SlipEntity entity);
bool is_in_view(const SlipWorld *world, SlipEntity entity);
void assert_clear_of_walls(const SlipWorld *world, SlipEntity entity);

#define assert_variable(world, name, expected)                                                     \
    g_assert_cmpfloat(slip_world_variable(world, name), ==, expected)

/* These push a command, which the next tick runs. */
void command(SlipWorld *world, SlipAction action, SlipEntity target, double x, double y);
void command_spawn(SlipWorld *world, const char *type, double x, double y);
void destroy_all(SlipWorld *world, SlipCategory category);

void add_ability_tests(void);
void add_action_tests(void);
void add_baking_tests(void);
void add_bank_tests(void);
void add_boat_tests(void);
void add_break_tests(void);
void add_carry_over_tests(void);
void add_chunk_tests(void);
void add_combat_tests(void);
void add_command_tests(void);
void add_condition_tests(void);
void add_crate_tests(void);
void add_door_tests(void);
void add_enemy_tests(void);
void add_entity_state_tests(void);
void add_event_tests(void);
void add_expression_tests(void);
void add_fast_body_tests(void);
void add_hud_and_sound_tests(void);
void add_item_tests(void);
void add_journey_tests(void);
void add_ladder_tests(void);
void add_level_stride_tests(void);
void add_level_tests(void);
void add_own_name_tests(void);
void add_place_tests(void);
void add_platformer_tests(void);
void add_pool_tests(void);
void add_progress_tests(void);
void add_random_terrain_tests(void);
void add_replay_tests(void);
void add_search_tests(void);
void add_shape_tests(void);
void add_shield_tests(void);
void add_shooter_tests(void);
void add_sign_tests(void);
void add_slope_tests(void);
void add_snapshot_tests(void);
void add_spawner_tests(void);
void add_state_change_tests(void);
void add_state_tests(void);
void add_surface_tests(void);
void add_top_down_tests(void);
void add_wave_tests(void);
