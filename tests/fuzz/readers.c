/* Inputs are read among a few files in memory, so that no path in them reaches the disk. */

#include "readers.h"

#include "baked.h"
#include "check/check.h"
#include "game/design.h"
#include "game/entity_file.h"
#include "pack/pack.h"
#include "pack/zip_writer.h"
#include "scripts.h"
#include "sim/sim.h"
#include "support/support.h"
#include "tiled/tiled.h"

#include <glib/gstdio.h>

#define INPUT_PATH "/game/levels/input"
#define PLAYED_CASE "tests/cases/boats/slipway.json"

/* A few bytes can declare a map that is within the limits and yet takes seconds to write. */
#define MOST_CELLS_TO_WRITE 100000
#define TICKS_TO_PLAY 20

static const struct {
    const char *path, *original;
} neighbours[] = {
    {"/game/art/tiles.png", "tests/cases/boats/tiles.png"},
    {"/game/levels/tiles.png", "tests/cases/boats/tiles.png"},
    {"/game/levels/layouts.xml", "tests/cases/boats/layouts.xml"},
    {"/game/levels/wave.json", "tests/cases/wave/wave.json"},
    {"/game/levels/pools.json", "tests/cases/boats/pools.json"},
    {"/game/levels/old.tsx", "tests/fuzz/seeds/old.tsx"},
    {"/game/levels/crate.tx", "tests/fuzz/seeds/crate.tx"},
    {"/game/entities.json", "tests/fuzz/seeds/entities.json"},
    /* Where the paths in busy.tmx lead. */
    {"/cases/boats/tiles.png", "tests/cases/boats/tiles.png"},
    {"/cases/boats/layouts.xml", "tests/cases/boats/layouts.xml"},
    {"/cases/wave/wave.json", "tests/cases/wave/wave.json"},
};

static GBytes *read_source(const char *relative)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autofree char *path = slip_test_source_path(relative);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = slip_files_read(disk, path, &error);

    g_assert_no_error(error);
    return bytes;
}

static SlipFiles *files_around(GBytes *input)
{
    static SlipFiles *below;

    if (!below) {
        g_autoptr(GHashTable) fixed = slip_files_contents_new();

        for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++)
            g_hash_table_insert(fixed, g_strdup(neighbours[i].path),
                                read_source(neighbours[i].original));
        below = slip_files_new_overlay(fixed, NULL);
    }

    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_hash_table_insert(contents, g_strdup(INPUT_PATH), g_bytes_ref(input));
    return slip_files_new_overlay(contents, below);
}

static GBytes *resave(const SlipFuzzReader *reader, GBytes *input, GError **error)
{
    g_autoptr(SlipFiles) files = files_around(input);

    return reader->resave(files, error);
}

bool slip_fuzz_feed(const SlipFuzzReader *reader, GBytes *input, GError **refusal)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) first = resave(reader, input, &error);

    if (error) {
        g_assert_true(*slip_error_reason(error) && g_utf8_validate(error->message, -1, NULL));
        g_propagate_error(refusal, g_steal_pointer(&error));
        return false;
    }
    if (!first)
        return true;

    g_autoptr(GBytes) second = resave(reader, first, &error);
    g_assert_no_error(error);
    if (second) {
        g_autofree char *first_text = slip_test_text(first), *second_text = slip_test_text(second);
        g_assert_cmpstr(second_text, ==, first_text);
    }
    return true;
}

static bool is_small(const SlipMap *map)
{
    SlipRect all = {0, 0, map->width, map->height};

    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer))
        all = slip_rect_union(all, layer->area);
    all = slip_rect_union(all, slip_map_bounds(map));
    return (gint64)MAX(all.width, map->width) * MAX(all.height, 1) <= MOST_CELLS_TO_WRITE &&
           map->height <= MOST_CELLS_TO_WRITE;
}

static void check_conversion(const SlipMap *map)
{
    SlipFormat other = map->format == SLIP_FORMAT_XML ? SLIP_FORMAT_JSON : SLIP_FORMAT_XML;
    g_autoptr(GBytes) converted = slip_map_write(map, INPUT_PATH, other);
    g_autoptr(SlipFiles) files = files_around(converted);
    g_autoptr(GError) error = NULL;

    g_autoptr(SlipMap) again = slip_map_load(files, INPUT_PATH, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->root->children->len, ==, map->root->children->len);
}

static GBytes *resave_map(SlipFiles *files, GError **error)
{
    g_autoptr(SlipMap) map = slip_map_load(files, INPUT_PATH, NULL, error);

    if (!map || !is_small(map))
        return NULL;
    check_conversion(map);
    return slip_map_write(map, INPUT_PATH, map->format);
}

static GBytes *resave_tileset(SlipFiles *files, GError **error)
{
    g_autoptr(SlipTileset) tileset = slip_tileset_load(files, INPUT_PATH, NULL, error);

    return tileset ? slip_tileset_write(tileset, INPUT_PATH, tileset->format) : NULL;
}

static GBytes *resave_template(SlipFiles *files, GError **error)
{
    g_autoptr(SlipTemplate) template = slip_template_load(files, INPUT_PATH, NULL, error);

    return template ? slip_template_write(template, INPUT_PATH, template->format) : NULL;
}

static GBytes *resave_layouts(SlipFiles *files, GError **error)
{
    g_autoptr(SlipLayouts) layouts = slip_layouts_load(files, INPUT_PATH, error);

    return layouts ? slip_layouts_write(layouts) : NULL;
}

static GBytes *resave_wave(SlipFiles *files, GError **error)
{
    g_autoptr(SlipWaveFile) wave = slip_wave_file_load(files, INPUT_PATH, error);

    return wave ? slip_wave_file_write(wave) : NULL;
}

static GBytes *resave_pools(SlipFiles *files, GError **error)
{
    g_autoptr(SlipPoolsFile) pools = slip_pools_file_load(files, INPUT_PATH, error);

    return pools ? slip_pools_file_write(pools) : NULL;
}

static GBytes *resave_entities(SlipFiles *files, GError **error)
{
    g_autoptr(SlipEntityFile) file = slip_entity_file_load(files, INPUT_PATH, error);
    g_autoptr(SlipProject) project = slip_project_new("/game/slipway.json");
    g_autoptr(SlipProblems) problems = slip_problems_new();

    if (!file)
        return NULL;
    g_free(project->entities);
    project->entities = g_strdup(INPUT_PATH);
    slip_entity_types_free(
        slip_project_load_types(project, files, slip_behaviour_schemas(), problems));
    return slip_entity_file_write(file);
}

static GBytes *resave_project(SlipFiles *files, GError **error)
{
    g_autoptr(SlipProject) project = slip_project_load(files, INPUT_PATH, error);

    return project ? slip_project_write(project) : NULL;
}

static GBytes *resave_replay(SlipFiles *files, GError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, INPUT_PATH, NULL);
    g_autoptr(SlipReplay) replay = slip_replay_parse(bytes, INPUT_PATH, error);

    return replay ? slip_replay_print(replay) : NULL;
}

static GBytes *resave_condition(SlipFiles *files, GError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, INPUT_PATH, NULL);

    return slip_fuzz_reprint_script(SLIP_SCRIPT_EXPRESSION, bytes, error);
}

static GBytes *resave_actions(SlipFiles *files, GError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, INPUT_PATH, NULL);

    return slip_fuzz_reprint_script(SLIP_SCRIPT_ACTIONS, bytes, error);
}

/* A map as a level: its objects are read and checked, and a sound one is played for a moment. */
static GBytes *play_level(SlipFiles *files, GError **error)
{
    g_autoptr(SlipProject) project = slip_project_new("/game/slipway.json");
    g_free(project->entities);
    project->entities = g_strdup("entities.json");
    g_autoptr(SlipDesign) design =
        slip_design_load(files, project, INPUT_PATH, slip_behaviour_schemas(), error);

    if (!design || !is_small(design->map))
        return NULL;

    g_autoptr(SlipLevel) level = slip_level_new(slip_design_ref(design), error);
    g_ptr_array_unref(slip_check_design(design, level, NULL));
    g_autoptr(SlipWorld) world = level ? slip_world_new(level, NULL) : NULL;
    for (int tick = 0; world && tick < TICKS_TO_PLAY; tick++)
        slip_world_step(world, SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE);
    return NULL;
}

static GBytes *play_baked(SlipFiles *files, GError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, INPUT_PATH, NULL);

    slip_fuzz_play_baked(bytes, error);
    return NULL;
}

/* Packs are opened only from the disk. */
static GBytes *open_pack(SlipFiles *files, GError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, INPUT_PATH, NULL);
    g_autoptr(SlipProject) project = NULL;
    g_autofree char *path = NULL;

    g_close(g_file_open_tmp("slipway-fuzz-XXXXXX" SLIP_PACK_EXTENSION, &path, NULL), NULL);
    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));

    g_autoptr(SlipFiles) pack = slip_pack_open(path, &project, error);
    g_remove(path);
    if (pack && project->levels->len > 0) {
        g_autofree char *level = slip_files_resolve(pack, project->path, project->levels->pdata[0]);
        g_bytes_unref(slip_files_read(pack, level, error));
    }
    return NULL;
}

/* A real pack is nearly all sounds, where a mutation would teach nothing. */
static GBytes *make_pack(void)
{
    static const char manifest[] = "{\"version\": 1, \"rulesVersion\": " G_STRINGIFY(
        SLIP_RULES_VERSION) ", \"levels\": [\"levels/a.tmx\"]}";
    g_autoptr(GHashTable) contents = slip_files_contents_new();

    g_hash_table_insert(contents, g_strdup(SLIP_PACK_MANIFEST),
                        g_bytes_new_static(manifest, strlen(manifest)));
    g_hash_table_insert(contents, g_strdup("levels/a.tmx"),
                        read_source("tests/fuzz/seeds/infinite.tmx"));
    return slip_zip_write(contents, NULL);
}

static GBytes *make_replay(void)
{
    const int ticks = 200;
    g_autofree char *path = slip_test_source_path(PLAYED_CASE);
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.seed = 7});
    g_autoptr(SlipReplay) replay = slip_replay_new(world);

    for (int tick = 0; tick < ticks; tick++)
        slip_replay_record(replay, world, tick / 20 * 13 & SLIP_INPUT_ALL);
    return slip_replay_print(replay);
}

#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})

const SlipFuzzReader slip_fuzz_readers[] = {
    {"tmx", resave_map,
     .seed_files = FILES("tests/tiled/samples/everything.tmx", "tests/tiled/samples/unknown.tmx",
                         "tests/fuzz/seeds/infinite.tmx")},
    {"tmj", resave_map,
     .seed_files = FILES("tests/tiled/samples/everything.tmj", "tests/fuzz/seeds/old.json")},
    {"tileset", resave_tileset,
     .seed_files = FILES("tests/fuzz/seeds/old.tsx", "tests/fuzz/seeds/tiles.tsj")},
    {"template", resave_template,
     .seed_files = FILES("tests/fuzz/seeds/crate.tx", "tests/fuzz/seeds/sign.tj")},
    {"layouts", resave_layouts,
     .seed_files = FILES("tests/cases/boats/layouts.xml", "data/example/layouts/harbour.xml")},
    {"wave", resave_wave,
     .seed_files = FILES("tests/cases/wave/wave.json", "data/example/waves/divers.json")},
    {"pools", resave_pools,
     .seed_files = FILES("tests/cases/boats/pools.json", "data/example/pools.json")},
    {"entities", resave_entities,
     .seed_files = FILES("data/example/entities.json", "tests/fuzz/seeds/entities.json")},
    {"project", resave_project,
     .seed_files = FILES("data/example/slipway.json", "tests/fuzz/seeds/slipway.json")},
    {"condition", resave_condition, .seed_files = FILES("tests/fuzz/seeds/condition.txt")},
    {"actions", resave_actions, .seed_files = FILES("tests/fuzz/seeds/actions.txt")},
    {"level", play_level,
     .seed_files = FILES("tests/cases/boats/level.tmx", "tests/cases/pool/level.tmx",
                         "tests/cases/wave/level.tmx", "tests/fuzz/seeds/busy.tmx")},
    {"pack", open_pack, .make_seed = make_pack},
    {"replay", resave_replay, .make_seed = make_replay},
    {"baked", play_baked, .make_seed = slip_fuzz_make_baked},
    {0},
};

GPtrArray *slip_fuzz_seeds(const SlipFuzzReader *reader)
{
    GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    for (const char *const *file = reader->seed_files; file && *file; file++)
        g_ptr_array_add(seeds, read_source(*file));
    if (reader->make_seed)
        g_ptr_array_add(seeds, reader->make_seed());
    return seeds;
}
