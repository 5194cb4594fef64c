/* The cost of a tick, in processor time of the one thread that steps the world. */
#include "bench/measure.h"
#include "sim/scene.h"

#include <chipmunk/chipmunk.h>
#include <math.h>
#include <time.h>

#define TICKS 61
#define GROWTH_ROUNDS 7
#define TICK_MILLISECONDS (1000.0 / SLIP_TICKS_PER_SECOND)
#define BOX_SIDE 0.5
#define TILES_PER_BOX 4
#define TOP_SPEED 3.0

static double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double median_step(void (*step)(void *data), void *data)
{
    double times[TICKS];
    for (int i = 0; i < TICKS; i++) {
        double start = processor_milliseconds();
        step(data);
        times[i] = processor_milliseconds() - start;
    }
    return slip_median(times, TICKS);
}

static void step_world(void *world)
{
    slip_world_step(world, 0);
}

/* Boxes */

typedef struct {
    SlipPoint center, velocity;
} Box;

typedef struct {
    int count, side;
    Box *boxes; /* in no order of place, which is the worst for the cache */
    long pairs;
} Crowd;

static void scatter(Crowd *crowd)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < crowd->count; i++) {
        Box *box = &crowd->boxes[i];
        box->center.x = g_rand_int_range(random, 0, 64 * crowd->side) / 64.0;
        box->center.y = g_rand_int_range(random, 0, 64 * crowd->side) / 64.0;
        box->velocity.x = g_rand_double_range(random, -TOP_SPEED, TOP_SPEED);
        box->velocity.y = g_rand_double_range(random, -TOP_SPEED, TOP_SPEED);
    }
}

static void count_pair(SlipWorld *world, SlipHandle first, SlipHandle second, void *data)
{
    ((Crowd *)data)->pairs++;
}

static double time_slipway(Crowd *crowd)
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

    g_autoptr(SlipWorld) world = game_world(game, &(SlipWorldOptions){.pin_view = true});
    for (int i = 0; i < crowd->count; i++)
        slip_entity_set_velocity(world, slip_world_entity(world, i).handle,
                                 crowd->boxes[i].velocity);
    double milliseconds = median_step(step_world, world);
    g_assert_cmpuint(slip_world_entity_count(world), ==, crowd->count);
    return milliseconds;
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
        const Box *box = &crowd->boxes[i];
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

static void race_chipmunk(const char *name, int count, double most)
{
    g_autofree Box *boxes = g_new(Box, count);
    Crowd ours = {count, (int)sqrt(TILES_PER_BOX * count), boxes, 0};
    scatter(&ours);
    Crowd theirs = ours;
    double slipway = time_slipway(&ours);
    double chipmunk = time_chipmunk(&theirs);

    /* Both did the same work. They differ on boxes that only just touch. */
    g_assert_cmpfloat_with_epsilon((double)ours.pairs / (double)theirs.pairs, 1, 0.001);
    slip_report_heading(name);
    slip_report("Overlapping pairs a tick", (double)ours.pairs / TICKS, "");
    slip_report("Chipmunk's step", chipmunk, "ms");
    slip_report("A whole tick", slipway, "ms");
    slip_report_at_most("As a share of Chipmunk's", slipway / chipmunk, most, "");
}

static double time_boxes(int count)
{
    g_autofree Box *boxes = g_new(Box, count);
    Crowd crowd = {count, (int)sqrt(TILES_PER_BOX * count), boxes, 0};
    scatter(&crowd);
    return time_slipway(&crowd);
}

/* The two sizes take turns, because the speed of a shared machine drifts within seconds. */
static void report_growth(double (*time_tick)(int count))
{
    double ratios[GROWTH_ROUNDS];
    for (int i = 0; i < GROWTH_ROUNDS; i++)
        ratios[i] = time_tick(100000) / time_tick(10000);
    slip_report_at_most("Against 10,000", slip_median(ratios, GROWTH_ROUNDS), 13, "times");
}

static void measure_boxes(void)
{
    race_chipmunk("10,000 moving boxes", 10000, 0.25);
    race_chipmunk("100,000 moving boxes", 100000, 0.1);
    report_growth(time_boxes);
}

/* Drills */

#define LEDGE_PITCH 12 /* tiles: a wall, ten tiles to walk on, and a gap */
#define STOREY 3
#define DRILLS_PER_LEDGE 5

static double time_drills(int count)
{
    int ledges = count / DRILLS_PER_LEDGE;
    int columns = (int)sqrt(ledges * STOREY / (double)LEDGE_PITCH);
    int width = columns * LEDGE_PITCH;
    int height = (ledges / columns + 2) * STOREY;

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) tiles = g_string_new("# 0,2 4x1;");
    g_autoptr(GString) objects = g_string_new("PlayerStart 2,1;");
    for (int i = 0; i < ledges; i++) {
        int x = i % columns * LEDGE_PITCH;
        int y = (i / columns + 2) * STOREY - 1;
        g_string_append_printf(tiles, "# %d,%d 11x1; # %d,%d;", x, y, x, y - 1);
        for (int j = 0; j < DRILLS_PER_LEDGE; j++)
            g_string_append_printf(objects, "drill %f,%d.5;",
                                   x + g_rand_double_range(random, 1.5, 10.5), y - 1);
    }
    g_autofree char *view = g_strdup_printf("ViewWidth=%d ViewHeight=%d", width, height);
    g_autofree char *pools = g_strdup_printf("{'pools': {'drill': {'size': %d}}}", count);
    g_autoptr(SlipWorld) world =
        scene_world((Scene){width, height, view, tiles->str, objects->str, .pools = pools});

    run_ticks(world, 5, 0);
    double milliseconds = median_step(step_world, world);
    g_assert_cmpint(count_of(world, "drill"), ==, count);
    g_assert_true(nth_of(world, "drill", count - 1).velocity.x != 0);
    return milliseconds;
}

static void measure_drills(void)
{
    double few = time_drills(10000);
    double many = time_drills(100000);
    slip_report_heading("Walking drills in view, with a player");
    slip_report("A tick of 10,000", few, "ms");
    slip_report_at_most("A tick of 100,000", many, TICK_MILLISECONDS, "ms");
    report_growth(time_drills);
}

/* Levels */

#define MINUTE (60 * SLIP_TICKS_PER_SECOND)

static void play_a_minute(void *level)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    for (uint32_t tick = 0; tick < MINUTE; tick++)
        slip_world_step(world, wandering_input(1, tick));
}

static size_t largest_state(SlipLevel *level)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    size_t largest = 0;
    for (uint32_t tick = 0; tick < MINUTE; tick++) {
        slip_world_step(world, wandering_input(1, tick));
        slip_snapshot_update(snapshot, world);
        largest = MAX(largest, slip_snapshot_size(snapshot));
    }
    return largest;
}

static void measure_examples(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    slip_report_heading("A minute of each example level, with random input and no window");
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = open_level("data/example", i);
        g_autofree char *speed = g_strconcat(slip_game_level_name(game, i), ": speed", NULL);
        g_autofree char *state = g_strconcat(slip_game_level_name(game, i), ": state", NULL);
        slip_report_at_least(speed, 60e3 / median_step(play_a_minute, level), 1000, "× real time");
        slip_report_at_most(state, (double)largest_state(level) / 1024, 256, "KiB");
    }
}

/* The same first screen, in a level with `screens` more that each have one of everything. */
static double time_first_screen(int screens)
{
    g_autoptr(GString) tiles = g_string_new("# 0,20 40x1; # 39,0 1x20;");
    g_autoptr(GString) objects = g_string_new(PLAYER_AT(5));
    for (int i = 0; i <= screens; i++) {
        int x = 20 + 60 * i;
        g_string_append_printf(tiles, "# %d,9 4x1;", x);
        g_string_append_printf(objects,
                               "Chunk %d,9 4x1; drill %d,8.5; Checkpoint %d,19; Wave %d,2 "
                               "File=wave.json; Spawner %d,5 Entity=coin Lifetime=3;",
                               x, x + 1, x, x, x);
    }
    g_autofree char *pools = g_strdup_printf("{'pools': {'coin': {'size': %d}}}", 8 + 10 * screens);
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .width = 60 * (screens + 1),
        .tiles = tiles->str,
        .objects = objects->str,
        .pools = pools,
        .wave = "{'cells': [['scout', 'brute']], 'motion': {'kind': 'sway'}, 'fire': {}}",
    });
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    double start = processor_milliseconds();
    for (uint32_t tick = 0; tick < 10 * MINUTE; tick++)
        slip_world_step(world, wandering_input(1, tick));
    return (processor_milliseconds() - start) * 1e3 / (10 * MINUTE);
}

static void measure_level_size(void)
{
    slip_report_heading("The same battlefield in a small and a large level");
    slip_report("A tick with 1 screen", time_first_screen(0), "µs");
    slip_report("A tick with 1,000 screens", time_first_screen(999), "µs");
}

/* With names, measures only those parts, which suits a profiler. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(void);
    } parts[] = {
        {"boxes", measure_boxes},
        {"drills", measure_drills},
        {"examples", measure_examples},
        {"size", measure_level_size},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (argc == 1 || g_strv_contains((const char *const *)argv, parts[i].name))
            parts[i].measure();
    }
    return 0;
}
