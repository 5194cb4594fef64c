#include "core/entities/type_run.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/layers.h"
#include "core/edit/objects.h"
#include "core/edit/side_files.h"
#include "game/design.h"
#include "game/keywords.h"
#include "sim/level/type_traits.h"
#include "sim/plan/modes.h"
#include "sim/sim.h"

#include <math.h>
#include <slipway/extend.h>
#include <slipway/states.h>

#define LEVEL_PATH "/run.tmx"
#define WAVE_FILE "run-wave.json"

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

/* What the designer did to the entity, after a tick. */
typedef struct {
    uint32_t tick;
    int state; /* among its type's; SLIP_NONE for a hit */
} Deed;

typedef struct {
    double scale;
    const char *state;
} Moment;

struct SlipTypeRun {
    SlipCategory category;
    int type;
    bool has_states;
    SlipWorld *world;
    SlipSnapshot *start;
    GArray *deeds;   /* Deed, in their order */
    GArray *moments; /* Moment, one for each tick */
};

/* The level */

/* Where its centre starts, in tiles. */
static SlipPoint place_of(const SlipEntityType *type, int columns, int rows)
{
    double on_floor = rows - 1 - type->stats.height / 2;
    switch (type->stats.category) {
    case SLIP_CATEGORY_PICKUP:
    case SLIP_CATEGORY_OBSTACLE:
        return (SlipPoint){columns * 0.35, on_floor};
    case SLIP_CATEGORY_ENEMY:
    case SLIP_CATEGORY_HAZARD:
        return (SlipPoint){columns * 0.7, slip_type_behaviour(type)->walks ? on_floor : rows * 0.4};
    default:
        return (SlipPoint){columns * 0.5, rows * 0.45};
    }
}

static void add_floor(SlipMap *map)
{
    SlipTilesetLink link = {.first_gid = 1, .tileset = slip_tileset_new("floor")};
    link.tileset->tile_width = link.tileset->tile_height = SLIP_TYPE_RUN_TILE;
    slip_tileset_ensure_tile(link.tileset, 0);
    g_array_append_val(map->tilesets, link);

    SlipLayer *layer = slip_map_add_layer(map, SLIP_LAYER_TILES, "");
    slip_properties_set(&layer->properties, "Collision", SLIP_PROPERTY_STRING, "solid");
    for (int x = 0; x < map->width; x++)
        slip_tile_grid_set(layer->tiles, x, map->height - 1, link.first_gid);
}

static SlipObject *add_point(SlipLayer *layer, guint32 id, const char *class_name, SlipPoint place)
{
    SlipBox box = {trunc(place.x * SLIP_TYPE_RUN_TILE), trunc(place.y * SLIP_TYPE_RUN_TILE), 0, 0};
    SlipObject *object = slip_object_new_of_class(class_name, SLIP_SHAPE_POINT, box);
    object->id = id;
    g_ptr_array_add(layer->objects, object);
    return object;
}

/* With no goal, the end of the wave would win the level and stop the run. So one is out of reach.
 */
static void add_wave(const SlipMap *map, SlipLayer *layer, SlipPoint place)
{
    const SlipClass *wave = slip_class_with(SLIP_TRAIT_FORMS_WAVE);
    slip_object_set_field(add_point(layer, SUBJECT_ID, wave->schema.name, place), wave->id, "File",
                          WAVE_FILE);

    SlipObject *goal = slip_object_new_of_class(
        slip_class_with(SLIP_TRAIT_WINS)->schema.name, SLIP_SHAPE_RECTANGLE,
        slip_map_pixels(map, (SlipBox){map->width - 1, 0, 1, 1}));
    goal->id = SUBJECT_ID + 1;
    g_ptr_array_add(layer->objects, goal);
}

/* One that follows a path gets a short one. */
static void add_subject(SlipLayer *layer, const SlipEntityType *type, SlipPoint place)
{
    SlipObject *subject = add_point(layer, SUBJECT_ID, type->name, place);
    const SlipField *field = slip_entity_type_path_field(type);
    if (!field)
        return;

    static const SlipPoint points[] = {
        {0, 0}, {-2 * SLIP_TYPE_RUN_TILE, SLIP_TYPE_RUN_TILE}, {-4 * SLIP_TYPE_RUN_TILE, 0}};
    SlipObject *path =
        slip_object_new_of_class("", SLIP_SHAPE_POLYLINE, (SlipBox){subject->x, subject->y, 0, 0});
    path->id = SUBJECT_ID + 1;
    g_array_append_vals(path->points, points, G_N_ELEMENTS(points));
    g_ptr_array_add(layer->objects, path);
    g_autofree char *id = g_strdup_printf("%u", path->id);
    slip_properties_set(&subject->properties, field->key, SLIP_PROPERTY_OBJECT, id);
}

static SlipMap *make_map(const SlipEntityType *type, bool is_in_wave)
{
    double size = fmax(type->stats.width, type->stats.height);
    for (guint i = 0; i < type->states->len; i++) {
        const SlipEntityType *state = type->states->pdata[i];
        size = fmax(size, fmax(state->stats.width, state->stats.height));
        size = fmax(size, state->sprite.height);
    }
    type = slip_entity_type_at_start(type);
    int multiple = (int)fmin(ceil(size / ROOMY_SIZE), LARGEST_MULTIPLE);
    int columns = COLUMNS * multiple;
    int rows = ROWS * multiple;
    SlipMode mode = slip_mode_for(!slip_type_behaviour(type)->flies,
                                  slip_type_behaviour(type)->walks_eight_ways);

    SlipMap *map = slip_map_new(LEVEL_PATH, columns, rows, SLIP_TYPE_RUN_TILE, SLIP_TYPE_RUN_TILE);
    char text[SLIP_NUMBER_TEXT_SIZE];
    slip_properties_set(&map->properties, "Mode", SLIP_PROPERTY_STRING,
                        slip_mode_choices[mode].keyword);
    slip_properties_set(&map->properties, "ViewWidth", SLIP_PROPERTY_FLOAT,
                        slip_format_number(text, columns));
    slip_properties_set(&map->properties, "ViewHeight", SLIP_PROPERTY_FLOAT,
                        slip_format_number(text, rows));
    add_floor(map);

    SlipLayer *objects = slip_map_add_layer(map, SLIP_LAYER_OBJECTS, "");
    add_point(objects, 1, slip_class_with(SLIP_TRAIT_STARTS_PLAYER)->schema.name,
              (SlipPoint){columns * 0.15, rows - 1.625});
    if (is_in_wave)
        add_wave(map, objects, place_of(type, columns, rows));
    else if (!g_str_equal(type->name, slip_mode_traits(mode)->player_type))
        add_subject(objects, type, place_of(type, columns, rows));
    return map;
}

static SlipFiles *files_with_wave(SlipDocument *document, const SlipEntityType *type,
                                  const SlipWaveFile *like)
{
    g_autoptr(SlipWaveFile) wave = slip_wave_file_new("/" WAVE_FILE, 1, 1);
    slip_wave_file_set_cell(wave, 0, 0, type->name);
    wave->fires = like->fires;
    wave->fire = like->fire;
    return slip_document_files_with(document, wave->path, slip_wave_file_write(wave));
}

static SlipLevel *load_level(SlipDocument *document, const SlipEntityType *type,
                             const SlipWaveFile *wave, GError **error)
{
    g_autoptr(SlipFiles) files =
        wave ? files_with_wave(document, type, wave) : slip_document_files(document);

    /* A pool that is set to be empty would hide the type. */
    g_autoptr(SlipProject) project = slip_document_project(document);
    *project->pools = '\0';
    return slip_level_new(slip_design_new_take(files, project, make_map(type, wave != NULL),
                                               slip_behaviour_schemas(), NULL),
                          error);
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

bool slip_type_run_subject(const SlipTypeRun *run, SlipEntity *subject)
{
    for (size_t i = 0; i < slip_world_entity_count(run->world); i++) {
        *subject = slip_world_entity(run->world, i);
        if (subject->type_index == run->type)
            return true;
    }
    return false;
}

static void do_deed(SlipTypeRun *run, Deed deed)
{
    SlipEntity subject;
    if (!slip_type_run_subject(run, &subject))
        return;
    if (deed.state == SLIP_NONE)
        slip_entity_damage(run->world, subject.handle, 1);
    else
        slip_entity_set_state(
            run->world, subject.handle,
            slip_level_state_name(slip_world_level(run->world), run->type, deed.state));
}

static void do_due_deeds(SlipTypeRun *run)
{
    for (guint i = 0; i < run->deeds->len; i++) {
        if (g_array_index(run->deeds, Deed, i).tick == slip_world_tick(run->world))
            do_deed(run, g_array_index(run->deeds, Deed, i));
    }
}

/* Once its middle has left the view, it comes in at the other side. */
static void keep_on_stage(SlipTypeRun *run)
{
    SlipEntity subject;
    if (!slip_type_run_subject(run, &subject))
        return;
    SlipBox view = slip_world_view(run->world);
    SlipPoint center = slip_box_center(subject.box);
    SlipPoint laps = {floor((center.x - view.x) / view.width),
                      floor((center.y - view.y) / view.height)};
    if (laps.x != 0 || laps.y != 0)
        slip_entity_set_center(
            run->world, subject.handle,
            (SlipPoint){center.x - laps.x * view.width, center.y - laps.y * view.height});
}

static void step(SlipTypeRun *run)
{
    SlipWorld *world = run->world;
    uint32_t tick = slip_world_tick(world);
    SlipInput input = 0;
    SlipEntity subject;
    if (run->category == SLIP_CATEGORY_PLAYER)
        input = show_off(tick);
    else if (run->category == SLIP_CATEGORY_PICKUP || run->category == SLIP_CATEGORY_OBSTACLE)
        input = fetch(world);
    else if (run->category == SLIP_CATEGORY_ENEMY && tick == FINALE && !run->has_states &&
             find_subject(world, &subject))
        slip_world_push(world, &(SlipCommand){.action = SLIP_ACTION_DESTROY,
                                              .categories = SLIP_ALL_CATEGORIES,
                                              .only = subject.handle});
    slip_world_step(world, input);
    if (run->has_states)
        keep_on_stage(run);
    do_due_deeds(run);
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
        if ((is_on_show && is_early) || (run->has_states && entity.type_index == run->type) ||
            is_thrown || entity.destroyed)
            return true;
    }
    return scale_in(world) != 1 || (is_early && slip_world_status(world).item != SLIP_NONE);
}

static void go_to_start(SlipTypeRun *run)
{
    slip_world_restore(run->world, run->start);
    do_due_deeds(run);
}

/* Plays it through, for its length and its chart, and comes back to `tick`. */
static void measure(SlipTypeRun *run, uint32_t tick)
{
    go_to_start(run);
    g_array_set_size(run->moments, 0);
    for (int quiet = 0; quiet < CURTAIN && run->moments->len <= tick + LONGEST; step(run)) {
        SlipEntity subject;
        Moment moment = {scale_in(run->world),
                         slip_type_run_subject(run, &subject) ? subject.state : NULL};
        g_array_append_val(run->moments, moment);
        quiet = is_busy(run) ? 0 : quiet + 1;
    }
    slip_type_run_seek(run, tick);
}

SlipTypeRun *slip_type_run_new(SlipDocument *document, const SlipEntityType *type,
                               const SlipWaveFile *wave, GError **error)
{
    const SlipEntityType *form = type;
    type = form->owner ? form->owner : form;
    g_autoptr(SlipLevel) level = load_level(document, type, wave, error);
    if (!level)
        return NULL;

    SlipTypeRun *run = g_new0(SlipTypeRun, 1);
    run->category = slip_entity_type_at_start(form)->stats.category;
    run->type = slip_level_find_type(level, type->name);
    run->has_states = type->states->len > 0;

    /* A player with states has to feel the designer's hits. */
    bool is_safe = !run->has_states || run->category != SLIP_CATEGORY_PLAYER;
    run->world = slip_world_new(level, &(SlipWorldOptions){.invincible = is_safe});
    if (form->state && form != slip_entity_type_at_start(type))
        do_deed(run, (Deed){0, slip_entity_type_state_index(type, form->state)});
    run->start = slip_snapshot_new(run->world);
    run->deeds = g_array_new(false, false, sizeof(Deed));
    run->moments = g_array_new(false, false, sizeof(Moment));
    measure(run, 0);
    return run;
}

void slip_type_run_free(SlipTypeRun *run)
{
    if (!run)
        return;
    slip_snapshot_free(run->start);
    slip_world_free(run->world);
    g_array_unref(run->deeds);
    g_array_unref(run->moments);
    g_free(run);
}

uint32_t slip_type_run_length(const SlipTypeRun *run)
{
    return run->moments->len - 1;
}

static Moment moment_at(const SlipTypeRun *run, uint32_t tick)
{
    return g_array_index(run->moments, Moment, MIN(tick, slip_type_run_length(run)));
}

double slip_type_run_scale(const SlipTypeRun *run, uint32_t tick)
{
    return moment_at(run, tick).scale;
}

const char *slip_type_run_state(const SlipTypeRun *run, uint32_t tick)
{
    return moment_at(run, tick).state;
}

static void add_deed(SlipTypeRun *run, int state)
{
    Deed deed = {slip_world_tick(run->world), state};
    while (run->deeds->len > 0 &&
           g_array_index(run->deeds, Deed, run->deeds->len - 1).tick > deed.tick)
        g_array_set_size(run->deeds, run->deeds->len - 1);
    g_array_append_val(run->deeds, deed);
    measure(run, deed.tick);
}

void slip_type_run_hit(SlipTypeRun *run)
{
    add_deed(run, SLIP_NONE);
}

void slip_type_run_enter(SlipTypeRun *run, const char *state)
{
    const SlipLevel *level = slip_world_level(run->world);
    for (int i = 0; i < slip_level_state_count(level, run->type); i++) {
        if (slip_name_equal(slip_level_state_name(level, run->type, i), state))
            add_deed(run, i);
    }
}

void slip_type_run_restart(SlipTypeRun *run)
{
    if (run->deeds->len == 0) {
        go_to_start(run);
        return;
    }
    g_array_set_size(run->deeds, 0);
    measure(run, 0);
}

void slip_type_run_seek(SlipTypeRun *run, uint32_t tick)
{
    if (tick < slip_world_tick(run->world))
        go_to_start(run);
    while (slip_world_tick(run->world) < MIN(tick, slip_type_run_length(run)))
        step(run);
}

const SlipWorld *slip_type_run_world(const SlipTypeRun *run)
{
    return run->world;
}
