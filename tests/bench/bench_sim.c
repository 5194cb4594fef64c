/* The cost of a tick, in processor time of the one thread that steps the world. */
#include "bench/bare_grid.h"
#include "bench/measure.h"
#include "bench/sim_levels.h"
#include "bench/step_timing.h"
#include "sim/scene.h"

#include <chipmunk/chipmunk.h>
#include <math.h>

#define TICKS_PER_TURN 9
#define GROWTH_ROUNDS 7
#define TICK_MILLISECONDS (1000.0 / SLIP_TICKS_PER_SECOND)
#define BOX_SIDE 0.5
#define TILES_PER_BOX 4
#define TOP_SPEED 3.0

static void step_world(void *world)
{
    slip_world_step(world, 0);
}

/* Boxes */

typedef struct {
    int count, side;
    MovingBox *boxes; /* in no order of place, which is the worst for the cache */
    long pairs;
} Crowd;

/* The caller frees its boxes. */
static Crowd scatter(int count)
{
    Crowd crowd = {count, (int)sqrt(TILES_PER_BOX * count), g_new(MovingBox, count), 0};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < count; i++) {
        MovingBox *box = &crowd.boxes[i];
        box->center.x = g_rand_int_range(random, 0, 64 * crowd.side) / 64.0;
        box->center.y = g_rand_int_range(random, 0, 64 * crowd.side) / 64.0;
        box->velocity.x = g_rand_double_range(random, -TOP_SPEED, TOP_SPEED);
        box->velocity.y = g_rand_double_range(random, -TOP_SPEED, TOP_SPEED);
    }
    return crowd;
}

typedef struct {
    BareGrid *grid;
    long pairs;
} GridRun;

static void step_grid(void *data)
{
    GridRun *run = data;
    run->pairs += bare_grid_step(run->grid);
}

typedef struct {
    double tick, grid; /* milliseconds */
    long pairs;        /* that the grid counted */
} Race;

/* The world and a bare grid of `count` boxes take turns, because the speed of a shared machine
 * drifts. A turn is long enough for most of its ticks to find the cache as their own left it. */
static Race race_grid(SlipWorld *world, int count)
{
    Crowd crowd = scatter(count);
    g_autoptr(BareGrid) grid = bare_grid_new(crowd.boxes, count, BOX_SIDE, crowd.side);
    g_free(crowd.boxes);

    GridRun run = {.grid = grid};
    double ticks[TIMED_STEPS], grid_ticks[TIMED_STEPS];
    for (int first = 0; first < TIMED_STEPS; first += TICKS_PER_TURN) {
        time_steps(step_world, world, ticks + first, TICKS_PER_TURN);
        time_steps(step_grid, &run, grid_ticks + first, TICKS_PER_TURN);
    }
    return (Race){slip_median(ticks, TIMED_STEPS), slip_median(grid_ticks, TIMED_STEPS), run.pairs};
}

static void report_race(Race race, double most)
{
    slip_report("A bare grid of as many boxes", race.grid, "ms");
    slip_report_at_most("The tick against the grid", race.tick / race.grid, most, "times");
}

static void count_pair(SlipWorld *world, SlipHandle first, SlipHandle second, void *data)
{
    ((Crowd *)data)->pairs++;
}

/* It counts its pairs in `crowd`. */
static SlipWorld *make_boxes(Crowd *crowd)
{
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int i = 0; i < crowd->count; i++)
        g_string_append_printf(objects, "box %f,%f;", crowd->boxes[i].center.x,
                               crowd->boxes[i].center.y);
    g_autofree char *view = g_strdup_printf("ViewWidth=%d ViewHeight=%d", crowd->side, crowd->side);
    g_autofree char *types = g_strdup_printf(
        "{'types': {'box': {'category': 'enemy', 'width': %g, 'height': %g, 'poolSize': %d}}}",
        BOX_SIDE, BOX_SIDE, crowd->count);
    g_autoptr(SlipGame) game =
        scene_game((Scene){.settings = view, .objects = objects->str, .entities = types});
    slip_game_set_response(game, SLIP_CATEGORY_ENEMY, SLIP_CATEGORY_ENEMY, count_pair, crowd);

    SlipWorld *world = game_world(game, &(SlipWorldOptions){.pin_view = true});
    for (int i = 0; i < crowd->count; i++)
        slip_entity_set_velocity(world, slip_world_entity(world, i).handle,
                                 crowd->boxes[i].velocity);
    return world;
}

static cpBool count_contact(cpArbiter *arbiter, cpSpace *space, void *data)
{
    ((Crowd *)data)->pairs++;
    return cpTrue;
}

static void step_space(void *space)
{
    cpSpaceStep(space, 1.0 / SLIP_TICKS_PER_SECOND);
}

static void free_shape(void *shape)
{
    cpBody *body = cpShapeGetBody(shape);
    cpShapeFree(shape);
    cpBodyFree(body);
}

static double time_chipmunk(Crowd *crowd)
{
    g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func(free_shape);
    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, sqrt(TILES_PER_BOX), 2 * crowd->count);
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(space);
    handler->preSolveFunc = count_contact;
    handler->userData = crowd;

    for (int i = 0; i < crowd->count; i++) {
        const MovingBox *box = &crowd->boxes[i];
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(box->center.x, box->center.y));
        cpBodySetVelocity(body, cpv(box->velocity.x, box->velocity.y));
        cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew(body, BOX_SIDE, BOX_SIDE, 0));
        cpShapeSetSensor(shape, cpTrue);
        g_ptr_array_add(shapes, shape);
    }
    double milliseconds = median_step(step_space, space);
    cpSpaceFree(space);
    return milliseconds;
}

static void race_boxes(const char *name, int count, double most_of_chipmunk)
{
    Crowd ours = scatter(count);
    Crowd theirs = ours;
    g_autoptr(SlipWorld) world = make_boxes(&ours);
    Race race = race_grid(world, count);
    double chipmunk = time_chipmunk(&theirs);
    g_free(ours.boxes);

    /* All did the same work. They differ on boxes that only just touch. */
    g_assert_cmpuint(slip_world_entity_count(world), ==, count);
    g_assert_cmpfloat_with_epsilon((double)ours.pairs / (double)race.pairs, 1, 0.001);
    g_assert_cmpfloat_with_epsilon((double)ours.pairs / (double)theirs.pairs, 1, 0.001);
    slip_report_heading(name);
    slip_report("Overlapping pairs a tick", (double)ours.pairs / TIMED_STEPS, "");
    slip_report("A whole tick", race.tick, "ms");
    report_race(race, 2);
    slip_report("Chipmunk's step", chipmunk, "ms");
    slip_report_at_most("The tick as a share of Chipmunk's", race.tick / chipmunk, most_of_chipmunk,
                        "");
}

static double time_boxes(int count)
{
    Crowd crowd = scatter(count);
    g_autoptr(SlipWorld) world = make_boxes(&crowd);
    g_free(crowd.boxes);
    return median_step(step_world, world);
}

/* The two sizes take turns, because the speed of a shared machine drifts within seconds. */
static void report_growth(const char *name, double (*time_tick)(int count))
{
    double ratios[GROWTH_ROUNDS];
    for (int i = 0; i < GROWTH_ROUNDS; i++)
        ratios[i] = time_tick(100000) / time_tick(10000);
    slip_report_at_most(name, slip_median(ratios, GROWTH_ROUNDS), 13, "times");
}

static void measure_boxes(void)
{
    race_boxes("10,000 moving boxes", 10000, 0.25);
    race_boxes("100,000 moving boxes", 100000, 0.1);
}

/* Drills */

#define STOREY 3

/* Rows of floors, each with a wall at its left end. Lengths are in tiles. */
typedef struct {
    int length;   /* to walk on */
    int drills;   /* on each */
    bool is_shut; /* by a wall at the right end too, and a ceiling. Otherwise it ends at a gap */
} Floor;

static const Floor LEDGE = {.length = 10, .drills = 5};
static const Floor CORRIDOR = {.length = 800, .drills = 400, .is_shut = true};

static SlipWorld *make_drills(Floor floor, int count)
{
    int floors = count / floor.drills;
    int pitch = floor.length + 2;
    int columns = MAX((int)sqrt(floors * STOREY / (double)pitch), 1);
    int width = columns * pitch;
    int height = (floors / columns + 2) * STOREY;

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) tiles = g_string_new("# 0,2 4x1;");
    g_autoptr(GString) objects = g_string_new("PlayerStart 2,1;");
    for (int i = 0; i < floors; i++) {
        int x = i % columns * pitch;
        int y = (i / columns + 2) * STOREY - 1;
        g_string_append_printf(tiles, "# %d,%d %dx1; # %d,%d;", x, y, floor.length + 1, x, y - 1);
        if (floor.is_shut)
            g_string_append_printf(tiles, "# %d,%d 1x2; # %d,%d %dx1;", x + pitch - 1, y - 1, x,
                                   y - 2, pitch);
        for (int j = 0; j < floor.drills; j++)
            g_string_append_printf(objects, "drill %f,%d.5;",
                                   x + g_rand_double_range(random, 1.5, floor.length + 0.5), y - 1);
    }
    g_autofree char *view = g_strdup_printf("ViewWidth=%d ViewHeight=%d", width, height);
    g_autofree char *pools = g_strdup_printf("{'pools': {'drill': {'size': %d}}}", count);
    SlipWorld *world =
        scene_world((Scene){width, height, view, tiles->str, objects->str, .pools = pools});
    run_ticks(world, 5, 0);
    return world;
}

static void assert_walking(const SlipWorld *world, int count)
{
    g_assert_cmpint(count_of(world, "drill"), ==, count);
    g_assert_true(nth_of(world, "drill", count - 1).velocity.x != 0);
}

static double time_drills(int count)
{
    g_autoptr(SlipWorld) world = make_drills(LEDGE, count);
    double milliseconds = median_step(step_world, world);
    assert_walking(world, count);
    return milliseconds;
}

static void race_drills(const char *name, Floor floor, int count)
{
    g_autoptr(SlipWorld) world = make_drills(floor, count);
    Race race = race_grid(world, count);
    assert_walking(world, count);
    slip_report_heading(name);
    slip_report_at_most("A whole tick", race.tick, TICK_MILLISECONDS, "ms");
    report_race(race, 3);
}

static void measure_drills(void)
{
    race_drills("100,000 drills in view with a player, five to a ledge", LEDGE, 100000);
    race_drills("The same in 250 corridors of 400", CORRIDOR, 100000);
}

static void measure_growth(void)
{
    slip_report_heading("A tick of 100,000 against one of 10,000");
    report_growth("Moving boxes", time_boxes);
    report_growth("Drills on ledges", time_drills);
}

/* With names, measures only those parts, which suits a profiler. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(void);
    } parts[] = {
        {"boxes", measure_boxes},           {"drills", measure_drills},
        {"growth", measure_growth},         {"examples", measure_examples},
        {"replays", measure_replays},       {"size", measure_level_size},
        {"conditions", measure_conditions},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (argc == 1 || g_strv_contains((const char *const *)argv, parts[i].name))
            parts[i].measure();
    }
    return 0;
}
