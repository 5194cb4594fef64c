#include "core/entities/type_run.h"

#include "core/document/level_files.h"
#include "game/design.h"
#include "sim/sim.h"

#include <math.h>

#define LEVEL_PATH "/run.tmx"

/* In tiles. For a type that is larger than ROOMY_SIZE, the level is a multiple of this. */
#define COLUMNS 13
#define ROWS 7
#define ROOMY_SIZE 3
#define LARGEST_MULTIPLE 16

/* The script, in ticks. */
#define WALK_START 20
#define STRIDE 45
#define THROW_DELAY 30
#define FINALE 240
#define CURTAIN 45 /* after the last thing has happened */
#define LONGEST (SLIP_TYPE_RUN_MOST_SECONDS * SLIP_TICKS_PER_SECOND)

/* The id that the level's map gives to the entity on show. */
#define SUBJECT_ID 2

struct SlipTypeRun {
    SlipCategory category;
    SlipWorld *world;
    SlipSnapshot *start;
    GArray *scales; /* double, one for each tick */
};

/* The level */

static bool has_behaviour(const SlipEntityType *type, const char *name)
{
    return type->behaviour && g_str_equal(type->behaviour->name, name);
}

/* Where its centre starts, in tiles. */
static SlipPoint place_of(const SlipEntityType *type, int columns, int rows)
{
    double on_floor = rows - 1 - type->stats.height / 2;
    switch (type->stats.category) {
    case SLIP_CATEGORY_PICKUP:
        return (SlipPoint){columns * 0.35, on_floor};
    case SLIP_CATEGORY_ENEMY:
    case SLIP_CATEGORY_HAZARD:
        return (SlipPoint){columns * 0.7, has_behaviour(type, "walker") ? on_floor : rows * 0.4};
    default:
        return (SlipPoint){columns * 0.5, rows * 0.45};
    }
}

static void append_point(GString *map, int id, const char *class_name, SlipPoint place)
{
    g_autofree char *object = g_markup_printf_escaped(
        "<object id='%d' type='%s' x='%d' y='%d'><point/></object>", id, class_name,
        (int)(place.x * SLIP_TYPE_RUN_TILE), (int)(place.y * SLIP_TYPE_RUN_TILE));
    g_string_append(map, object);
}

static GBytes *write_map(const SlipEntityType *type)
{
    double size = fmax(type->stats.width, type->stats.height);
    int multiple = (int)fmin(ceil(size / ROOMY_SIZE), LARGEST_MULTIPLE);
    int columns = COLUMNS * multiple;
    int rows = ROWS * multiple;
    bool is_ship = has_behaviour(type, "ship");

    GString *map = g_string_new(NULL);
    g_string_append_printf(
        map,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
        "<properties><property name='Mode' value='%s'/><property name='ViewWidth' value='%d'/>"
        "<property name='ViewHeight' value='%d'/></properties>"
        "<tileset firstgid='1' name='floor' tilewidth='%d' tileheight='%d'><tile id='0'/></tileset>"
        "<layer id='1' width='%d' height='%d'><properties>"
        "<property name='Collision' value='solid'/></properties><data encoding='csv'>0",
        columns, rows, SLIP_TYPE_RUN_TILE, SLIP_TYPE_RUN_TILE, is_ship ? "shooter" : "platformer",
        columns, rows, SLIP_TYPE_RUN_TILE, SLIP_TYPE_RUN_TILE, columns, rows);
    for (int cell = 1; cell < columns * rows; cell++)
        g_string_append(map, cell / columns == rows - 1 ? ",1" : ",0");

    g_string_append(map, "</data></layer><objectgroup id='2'>");
    append_point(map, 1, "PlayerStart", (SlipPoint){columns * 0.15, rows - 1.625});
    if (!g_str_equal(type->name, is_ship ? "ship" : "player"))
        append_point(map, SUBJECT_ID, type->name, place_of(type, columns, rows));
    g_string_append(map, "</objectgroup></map>");
    return g_string_free_to_bytes(map);
}

static SlipLevel *load_level(SlipDocument *document, const SlipEntityType *type, GError **error)
{
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_hash_table_insert(contents, g_strdup(LEVEL_PATH), write_map(type));
    g_autoptr(SlipFiles) below = slip_document_files(document);
    g_autoptr(SlipFiles) files = slip_files_new_overlay(contents, below);

    /* A pool that is set to be empty would hide the type. */
    g_autoptr(SlipProject) project = slip_document_project(document);
    *project->pools = '\0';

    g_autoptr(SlipDesign) design =
        slip_design_load(files, project, LEVEL_PATH, slip_behaviour_schemas(), error);
    if (!design || !slip_problems_require_no_errors(design->problems, error))
        return NULL;
    return slip_level_new(g_steal_pointer(&design), error);
}

/* The script. It depends on the world alone, so the run is the same each time. */

static bool find_subject(const SlipWorld *world, SlipEntity *subject)
{
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        *subject = slip_world_entity(world, i);
        if (subject->object_id == SUBJECT_ID)
            return true;
    }
    return false;
}

/* There and back, with a jump and a shot on the way. */
static SlipInput show_off(uint32_t tick)
{
    static const SlipInput routine[] = {0, SLIP_INPUT_RIGHT, SLIP_INPUT_JUMP | SLIP_INPUT_UP,
                                        SLIP_INPUT_FIRE | SLIP_INPUT_ITEM, SLIP_INPUT_LEFT};
    return tick / STRIDE < G_N_ELEMENTS(routine) ? routine[tick / STRIDE] : 0;
}

static SlipInput fetch(const SlipWorld *world)
{
    uint32_t tick = slip_world_tick(world);
    SlipEntity subject;
    if (find_subject(world, &subject))
        return tick >= WALK_START && tick < WALK_START + 2 * STRIDE ? SLIP_INPUT_RIGHT : 0;
    bool carries = slip_world_status(world).item != SLIP_NONE;
    return carries && tick % THROW_DELAY == 0 ? SLIP_INPUT_ITEM : 0;
}

static void step(SlipTypeRun *run)
{
    SlipWorld *world = run->world;
    uint32_t tick = slip_world_tick(world);
    SlipInput input = 0;
    SlipEntity subject;
    if (run->category == SLIP_CATEGORY_PLAYER)
        input = show_off(tick);
    else if (run->category == SLIP_CATEGORY_PICKUP)
        input = fetch(world);
    else if (run->category == SLIP_CATEGORY_ENEMY && tick == FINALE &&
             find_subject(world, &subject))
        slip_world_push(world, &(SlipCommand){.action = SLIP_ACTION_DESTROY,
                                              .categories = SLIP_ALL_CATEGORIES,
                                              .only = subject.handle});
    slip_world_step(world, input);
}

static double scale_in(const SlipWorld *world)
{
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        double scale = slip_world_entity(world, i).scale;
        if (fabs(scale - 1) > 1e-9)
            return scale;
    }
    return 1;
}

static bool is_busy(const SlipTypeRun *run)
{
    const SlipWorld *world = run->world;
    bool is_early = slip_world_tick(world) <= FINALE;
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        bool is_on_show = entity.object_id == SUBJECT_ID || entity.category == run->category;
        bool is_thrown =
            run->category == SLIP_CATEGORY_PICKUP && entity.category == SLIP_CATEGORY_PLAYER_SHOT;
        if ((is_on_show && is_early) || is_thrown || entity.destroyed)
            return true;
    }
    return scale_in(world) != 1 || (is_early && slip_world_status(world).item != SLIP_NONE);
}

SlipTypeRun *slip_type_run_new(SlipDocument *document, const SlipEntityType *type, GError **error)
{
    g_autoptr(SlipLevel) level = load_level(document, type, error);
    if (!level)
        return NULL;

    SlipTypeRun *run = g_new0(SlipTypeRun, 1);
    run->category = type->stats.category;
    run->world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    run->start = slip_snapshot_new(run->world);
    run->scales = g_array_new(false, false, sizeof(double));
    for (int quiet = 0; quiet < CURTAIN && run->scales->len <= LONGEST; step(run)) {
        double scale = scale_in(run->world);
        g_array_append_val(run->scales, scale);
        quiet = is_busy(run) ? 0 : quiet + 1;
    }
    slip_type_run_seek(run, 0);
    return run;
}

void slip_type_run_free(SlipTypeRun *run)
{
    if (!run)
        return;
    slip_snapshot_free(run->start);
    slip_world_free(run->world);
    g_array_unref(run->scales);
    g_free(run);
}

uint32_t slip_type_run_length(const SlipTypeRun *run)
{
    return run->scales->len - 1;
}

double slip_type_run_scale(const SlipTypeRun *run, uint32_t tick)
{
    return g_array_index(run->scales, double, MIN(tick, slip_type_run_length(run)));
}

void slip_type_run_seek(SlipTypeRun *run, uint32_t tick)
{
    if (tick < slip_world_tick(run->world))
        slip_world_restore(run->world, run->start);
    while (slip_world_tick(run->world) < MIN(tick, slip_type_run_length(run)))
        step(run);
}

const SlipWorld *slip_type_run_world(const SlipTypeRun *run)
{
    return run->world;
}
