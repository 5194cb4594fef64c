/* What goes into a pack. */
#include "suites.h"

#include "game/scripts.h"
#include "pack/pack.h"
#include "pack/source.h"
#include "pack/zip_writer.h"
#include "sim/sim.h"
#include "sketch.h"
#include "tiled/tiled.h"

#include <unistd.h>
#include <zip.h>

#define MAP(contents)                                                                              \
    "<map orientation='orthogonal' width='40' height='23' tilewidth='16' "                         \
    "tileheight='16'>" contents "</map>"

static GBytes *build_pack(const char *path, GError **error)
{
    g_autoptr(SlipSource) source = slip_source_open(path, error);
    g_assert_nonnull(source);
    g_autoptr(SlipPackContents) contents =
        slip_pack_gather(source->files, source->project, slip_behaviour_schemas(), NULL, error);
    return contents ? slip_zip_write(contents->files, error) : NULL;
}

static char *save_pack(const SlipScratch *folder, const char *project)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = build_pack(project, &error);
    g_assert_no_error(error);
    char *path = g_build_filename(folder, "game.slippack", NULL);
    g_assert_true(slip_file_save(path, bytes, NULL));
    return path;
}

static char *copy_sample(const SlipScratch *scratch, const char *name)
{
    g_autofree char *sample = slip_test_source_path("tests/game/samples/version-1");
    return slip_scratch_copy(scratch, name, sample);
}

/* Between spaces, and without the built-in art. */
static char *list_own_entries(const char *path)
{
    zip_t *zip = zip_open(path, ZIP_RDONLY | ZIP_CHECKCONS, NULL);
    GString *list = g_string_new(NULL);
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
        const char *name = zip_get_name(zip, i, 0);
        if (!g_str_has_prefix(name, "builtin/"))
            g_string_append_printf(list, list->len > 0 ? " %s" : "%s", name);
    }
    zip_discard(zip);
    return g_string_free(list, false);
}

static SlipDesign *load_first_level(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(path, &error);
    g_assert_no_error(error);
    g_autofree char *level = slip_source_level_path(source, 1, NULL);
    SlipDesign *design =
        slip_design_load(source->files, source->project, level, slip_behaviour_schemas(), &error);
    g_assert_no_error(error);

    g_autofree char *problems = list_problems(design->problems);
    g_assert_cmpstr(problems, ==, "");
    return design;
}

static void test_a_pack_holds_exactly_the_files_in_use(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *project = copy_sample(scratch, "project");
    g_free(slip_scratch_write(project, "notes.txt", "Not for players"));
    g_autofree char *pack = save_pack(scratch, project);

    g_autofree char *entries = list_own_entries(pack);
    g_assert_cmpstr(entries, ==,
                    "entities.json layouts.xml level.tmx manifest.json pools.json tiles.png "
                    "wave.json");
}

static void test_the_same_project_gives_the_same_bytes_anywhere(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *here = copy_sample(scratch, "here");
    g_autofree char *there = copy_sample(scratch, "some where/else");

    g_autoptr(GBytes) first = build_pack(here, NULL);
    g_autoptr(GBytes) second = build_pack(there, NULL);
    g_assert_true(g_bytes_equal(first, second));

    /* A time of the day would be the first thing to differ, and is in the first header. */
    static const guint8 start_of_1980[] = {0, 0, 0x21, 0};
    g_assert_cmpmem((const guint8 *)g_bytes_get_data(first, NULL) + 10, 4, start_of_1980, 4);
}

static void test_a_pack_of_a_pack_is_the_same_pack(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *project = copy_sample(scratch, "project");
    g_autofree char *pack = save_pack(scratch, project);

    g_autoptr(GBytes) first = build_pack(project, NULL);
    g_autoptr(GBytes) second = build_pack(pack, NULL);
    g_assert_true(g_bytes_equal(first, second));
}

static void test_a_pack_carries_the_rules_and_the_built_in_types(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *project = copy_sample(scratch, "project");
    g_autofree char *pack = save_pack(scratch, project);
    g_autoptr(SlipDesign) design = load_first_level(pack);
    const SlipEntityType *scout = slip_entity_types_find(design->types, "scout");

    g_assert_cmpint(design->project->rules_version, ==, SLIP_RULES_VERSION);
    g_assert_cmpuint(design->types->sources->len, ==, 1);
    g_assert_true(g_str_has_prefix(scout->sprite.image, pack));
    g_assert_true(g_str_has_prefix(scout->sounds[SLIP_EVENT_DESTROY], pack));
}

/* A level whose every reference leaves the project in another way. */
static void write_scattered_project(const SlipScratch *scratch)
{
    g_autofree char *picture = slip_test_source_path("tests/cases/boats/tiles.png");
    g_autofree char *absolute = slip_scratch_copy(scratch, "far/tiles.png", picture);
    g_free(slip_scratch_copy(scratch, "art/tiles.png", picture));
    g_free(slip_scratch_write(scratch, "art/tiles.tsx",
                              "<tileset name='t' tilewidth='16' tileheight='16'>"
                              "<image source='tiles.png'/></tileset>"));
    g_free(slip_scratch_write(scratch, "waves/first.json", "{\"cells\": [[\"scout\"]]}"));
    g_free(slip_scratch_write(scratch, "far/entities.json", "{\"cells\": [[\"brute\"]]}"));
    g_free(slip_scratch_write(
        scratch, "game/wave.tx",
        "<template>" OBJECT(0, "Wave", "", PROPERTY("File", "../waves/first.json")) "</template>"));
    g_free(slip_scratch_write(scratch, "game/manifest.json", "{}"));
    g_free(slip_scratch_write(scratch, "game/slipway.json",
                              "{\"levels\": [\"levels/港 1.tmx\"], \"pools\": \"manifest.json\"}"));

    g_autofree char *link = g_build_filename(scratch, "game", "linked", NULL);
    g_assert_cmpint(symlink("../far", link), ==, 0);
    g_autofree char *map =
        g_strdup_printf(MAP("<tileset firstgid='1' source='../../art/tiles.tsx'/>"
                            "<imagelayer><image source='%s'/></imagelayer><objectgroup>"
                            "<object id='1' template='../wave.tx' x='0' y='0'/>"
                            "<object id='2' type='Wave' x='0' y='0'><properties>"
                            "<property name='File' value='../linked/entities.json'/>"
                            "<property name='Script' type='file' value='gone.lua'/>"
                            "</properties></object></objectgroup>"),
                        absolute);
    g_free(slip_scratch_write(scratch, "game/levels/港 1.tmx", map));
}

static void test_files_outside_the_project_come_along(void)
{
    g_autoptr(SlipScratch) destination = slip_scratch_new();
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *project = g_build_filename(scratch, "game", NULL);
    write_scattered_project(scratch);
    g_autofree char *pack = save_pack(destination, project);
    g_clear_pointer(&scratch, slip_scratch_free);

    g_autofree char *entries = list_own_entries(pack);
    g_assert_cmpstr(entries, ==,
                    "2/manifest.json 2/outside/tiles.png entities.json levels/港 1.tmx "
                    "manifest.json outside/entities.json outside/first.json outside/tiles.png "
                    "outside/tiles.tsx wave.tx");

    g_autoptr(SlipDesign) design = load_first_level(pack);
    g_assert_cmpstr(slip_design_find(design, 1)->wave->cells[0].type, ==, "scout");
    g_assert_cmpstr(slip_design_find(design, 2)->wave->cells[0].type, ==, "brute");
}

#define RINGS(key, file)                                                                           \
    "<properties>" PROPERTY(key, "n += 1; sound &quot;" file "&quot;") "</properties>"

static void assert_rings(const SlipScriptUse *use, void *design)
{
    if (use->kind != SLIP_SCRIPT_ACTIONS)
        return;
    g_autoptr(SlipScript) script = slip_script_use_parse(use);
    const char *sound = g_array_index(script->statements, SlipStatement, 1).arguments[0].text;
    SlipFiles *files = ((SlipDesign *)design)->files;
    g_autofree char *path = slip_files_resolve(files, use->place.file, sound);
    g_autoptr(GBytes) bytes = slip_files_read(files, path, NULL);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), use->key,
                    strlen(use->key));
}

static void test_the_sounds_of_actions_come_along_from_wherever_they_are_named(void)
{
    static const char *const files[][2] = {
        {"game/slipway.json", "{'levels': ['maps/a.tmx'], 'entities': 'data/types.json',"
                              " 'aliases': [{'class': 'Bell', 'is': 'Trigger', 'set': {'OnUse': 'n "
                              "+= 1; sound \\'../1.wav\\''}}]}"},
        {"game/data/types.json",
         "{'types': {'gong': {'onHit': 'n += 1; sound \\'2.wav\\'',"
         " 'states': {'a': {'onEnter': 'n += 1; sound \\'../../3.wav\\''}}}}}"},
        {"game/maps/a.tmx",
         MAP(RINGS(
             "OnStart",
             "../../4.wav") "<objectgroup><object id='1' type='Bell'/>"
                            "<object id='2' template='../../bell.tx'/>"
                            "<object id='3' type='ChunkBoat' width='16' "
                            "height='16'><properties>" PROPERTY(
                                "Tag",
                                "Boat") "</properties></object>"
                                        "<object id='4' type='BoatSpawner'><properties>" PROPERTY(
                                            "Layouts", "../data/boats.xml") "</properties></object>"
                                                                            "</objectgroup>")},
        {"bell.tx",
         "<template><object type='Trigger'>" RINGS("OnEnter", "5.wav") "</object></template>"},
        {"game/data/boats.xml",
         "<BoatLayouts>" LAYOUT("A", "<Entity type='drill' x='0' y='0' onDestroy='n += 1; sound "
                                     "&quot;../../6.wav&quot;'/>") "</BoatLayouts>"},
        {"1.wav", "OnUse"},
        {"game/data/2.wav", "onHit"},
        {"3.wav", "onEnter"},
        {"4.wav", "OnStart"},
        {"5.wav", "OnEnter"},
        {"6.wav", "onDestroy"},
    };
    g_autoptr(SlipScratch) destination = slip_scratch_new();
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = with_double_quotes(files[i][1]);
        g_free(slip_scratch_write(scratch, files[i][0], text));
    }
    g_autofree char *project = g_build_filename(scratch, "game", NULL);
    g_autofree char *pack = save_pack(destination, project);
    g_clear_pointer(&scratch, slip_scratch_free);

    g_autofree char *entries = list_own_entries(pack);
    g_assert_cmpstr(
        entries, ==,
        "data/2.wav data/boats.xml entities.json manifest.json maps/a.tmx outside/1.wav "
        "outside/3.wav outside/4.wav outside/5.wav outside/6.wav outside/bell.tx");
    g_autoptr(SlipDesign) design = load_first_level(pack);
    slip_design_visit_scripts(design, assert_rings, design);
}

static void test_the_sound_of_an_action_follows_a_map_that_moves(void)
{
    g_autoptr(SlipFiles) files =
        slip_test_files("/game/a.tmx", MAP(RINGS("OnStart", "bell.wav")), NULL);
    g_autoptr(SlipMap) map = slip_map_load(files, "/game/a.tmx", NULL, NULL);
    g_autoptr(GBytes) bytes = slip_map_write(map, "/game/maps/b.tmj", SLIP_FORMAT_JSON);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    slip_assert_contains(text, "n += 1; sound \\\"..");
    slip_map_move(map, files, "/b.tmx");
    g_assert_cmpstr(slip_properties_find(map->properties, "OnStart")->value, ==,
                    "n += 1; sound \"game/bell.wav\"");
}

static void test_an_error_in_a_level_stops_the_pack(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *project = copy_sample(scratch, "project");
    g_free(slip_scratch_write(project, "wave.json", "{\"cells\": [[\"scuot\"]]}"));

    g_autoptr(GError) error = NULL;
    g_assert_null(build_pack(project, &error));
    slip_assert_contains(error->message, "wave.json:1: ");
}

void add_pack_tests(void)
{
    SLIP_ADD_TEST("/pack", a_pack_holds_exactly_the_files_in_use);
    SLIP_ADD_TEST("/pack", the_same_project_gives_the_same_bytes_anywhere);
    SLIP_ADD_TEST("/pack", a_pack_of_a_pack_is_the_same_pack);
    SLIP_ADD_TEST("/pack", a_pack_carries_the_rules_and_the_built_in_types);
    SLIP_ADD_TEST("/pack", files_outside_the_project_come_along);
    SLIP_ADD_TEST("/pack", the_sounds_of_actions_come_along_from_wherever_they_are_named);
    SLIP_ADD_TEST("/pack", the_sound_of_an_action_follows_a_map_that_moves);
    SLIP_ADD_TEST("/pack", an_error_in_a_level_stops_the_pack);
}
