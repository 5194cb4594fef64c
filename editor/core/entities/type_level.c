#include "core/entities/type_level.h"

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

#define LEVEL_PATH "/run.tmx"
#define WAVE_FILE "run-wave.json"

/* In tiles. For a type that is larger than ROOMY_SIZE, the level is a multiple of this. */
#define COLUMNS 13
#define ROWS 7
#define ROOMY_SIZE 3
#define LARGEST_MULTIPLE 16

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
    slip_object_set_field(add_point(layer, SLIP_SUBJECT_ID, wave->schema.name, place), wave->id,
                          "File", WAVE_FILE);

    SlipObject *goal = slip_object_new_of_class(
        slip_class_with(SLIP_TRAIT_WINS)->schema.name, SLIP_SHAPE_RECTANGLE,
        slip_map_pixels(map, (SlipBox){map->width - 1, 0, 1, 1}));
    goal->id = SLIP_SUBJECT_ID + 1;
    g_ptr_array_add(layer->objects, goal);
}

/* One that follows a path gets a short one. */
static void add_subject(SlipLayer *layer, const SlipEntityType *type, SlipPoint place)
{
    SlipObject *subject = add_point(layer, SLIP_SUBJECT_ID, type->name, place);
    const SlipField *field = slip_entity_type_path_field(type);
    if (!field)
        return;

    static const SlipPoint points[] = {
        {0, 0}, {-2 * SLIP_TYPE_RUN_TILE, SLIP_TYPE_RUN_TILE}, {-4 * SLIP_TYPE_RUN_TILE, 0}};
    SlipObject *path =
        slip_object_new_of_class("", SLIP_SHAPE_POLYLINE, (SlipBox){subject->x, subject->y, 0, 0});
    path->id = SLIP_SUBJECT_ID + 1;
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

SlipLevel *slip_type_level_new(SlipDocument *document, const SlipEntityType *type,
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
