/* Slipway's own files: what they mean, and that a save keeps it. */
#include "suites.h"

#include "pack/source.h"
#include "resave.h"
#include "sim/sim.h"
#include "sketch.h"
#include "support/comma.h"

#define SAMPLES "tests/game/samples/version-1"

static const char *const sample_names[] = {"slipway.json", "entities.json", "pools.json",
                                           "wave.json", "layouts.xml"};

static char *read_sample(const char *name)
{
    g_autofree char *folder = slip_test_source_path(SAMPLES);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return slip_test_read(path);
}

static char *must_resave(const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    char *saved = resave_text(name, text, &error);
    g_assert_no_error(error);
    return saved;
}

static void assert_sample_types(const SlipDesign *design)
{
    const SlipEntityType *crab = slip_entity_types_find(design->types, "crab");
    g_assert_cmpfloat(crab->stats.width, ==, 0.75);
    g_assert_cmpint(crab->stats.hit_points, ==, 2);
    g_assert_cmpstr(crab->behaviour->name, ==, "walker");
    g_assert_true(g_str_has_suffix(crab->sprite.image, "/tiles.png"));
    g_assert_cmpuint(crab->animations[SLIP_POSE_WALK].frame_count, ==, 3);
    g_assert_false(crab->animations[SLIP_POSE_WALK].loop);
    g_assert_cmpstr(crab->sounds[SLIP_EVENT_HIT], ==, "");
    g_assert_cmpfloat(g_array_index(crab->drops, SlipDrop, 0).chance, ==, 0.5);
    g_assert_cmpint(slip_entity_types_find(design->types, "coin")->stats.score, ==, 25);

    const SlipEntityType *buoy = slip_entity_types_find(design->types, "buoy");
    g_autofree char *rise = slip_field_get(&buoy->behaviour->fields[0], buoy->behaviour_fields);
    g_autofree char *lit = slip_field_get(&buoy->behaviour->fields[1], buoy->behaviour_fields);
    g_assert_cmpstr(rise, ==, "0.5");
    g_assert_cmpstr(lit, ==, "true");

    SlipPoolRule pool = slip_design_pool(design, SLIP_POOL_OWNER_BOATS, crab);
    g_assert_cmpint(pool.size, ==, 10);
    g_assert_cmpint(pool.overflow, ==, SLIP_OVERFLOW_SKIP);
}

static void assert_sample_level(const SlipDesign *design)
{
    g_assert_cmpuint(design->problems->len, ==, 0);
    g_assert_cmpstr(design->project->title, ==, "Sample");
    g_assert_cmpstr(design->project->release, ==, "1.0");
    assert_sample_types(design);

    const SlipLayout *crabs = slip_layouts_find(slip_design_find(design, 4)->layouts, "Crabs");
    const SlipRider *rider = crabs->riders->pdata[1];
    g_assert_cmpfloat(rider->x, ==, 3.5);
    g_assert_cmpfloat(rider->y, ==, -1.5);
    g_assert_cmpstr(slip_properties_find(rider->settings, "speed")->value, ==, "4");

    const SlipWaveFile *wave = slip_design_find(design, 7)->wave;
    g_assert_null(slip_wave_file_cell(wave, 0, 1)->type);
    g_assert_cmpstr(slip_wave_file_cell(wave, 1, 2)->type, ==, "scout");
    g_assert_cmpfloat(wave->spacing.y, ==, 2.5);
    g_assert_cmpint(wave->motion.kind, ==, SLIP_MOTION_MARCH);
    g_assert_cmpfloat(wave->motion.speed_up, ==, 1.5);
    g_assert_cmpint(wave->fire.max_shots, ==, 2);
    g_assert_cmpfloat(g_array_index(wave->dive.path, SlipPoint, 1).x, ==, -4);
}

static void assert_opens_as_sample(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(path, &error);
    g_assert_no_error(error);
    g_autofree char *level = slip_source_level_path(source, 1, &error);
    g_assert_no_error(error);
    g_autoptr(SlipDesign) design =
        slip_design_load(source->files, source->project, level, slip_behaviour_schemas(), &error);
    g_assert_no_error(error);
    assert_sample_level(design);
}

static void test_files_of_version_1_still_load(void)
{
    g_autofree char *path = slip_test_source_path(SAMPLES);
    assert_opens_as_sample(path);
}

static void test_a_pack_of_version_1_still_loads(void)
{
    g_autofree char *path = slip_test_source_path(SAMPLES ".slippack");
    assert_opens_as_sample(path);
}

static void test_a_replay_of_version_1_still_loads(void)
{
    g_autofree char *path = slip_test_source_path(SAMPLES ".slipreplay");
    g_autoptr(SlipReplay) replay = slip_replay_load(path, NULL);
    g_assert_cmpuint(slip_replay_length(replay), ==, 45);
    g_assert_cmpuint(slip_replay_input(replay, 20), ==, SLIP_INPUT_RIGHT | SLIP_INPUT_JUMP);
    g_assert_cmpuint(slip_replay_options(replay)->seed, ==, 7);
}

static void test_a_save_keeps_the_meaning_and_a_second_changes_nothing(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *samples = slip_test_source_path(SAMPLES);
    g_autofree char *project = slip_scratch_copy(scratch, "project", samples);

    for (size_t i = 0; i < G_N_ELEMENTS(sample_names); i++) {
        g_autofree char *original = read_sample(sample_names[i]);
        g_autofree char *once = must_resave(sample_names[i], original);
        g_autofree char *twice = must_resave(sample_names[i], once);
        g_assert_cmpstr(twice, ==, once);
        g_free(slip_scratch_write(project, sample_names[i], once));
    }
    assert_opens_as_sample(project);
}

static void test_a_bom_and_windows_line_ends_change_nothing(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sample_names); i++) {
        g_autofree char *clean = read_sample(sample_names[i]);
        g_autoptr(GString) windows = g_string_new(clean);
        g_string_replace(windows, "\n", "\r\n", 0);
        g_string_prepend(windows, "\xef\xbb\xbf");

        g_autofree char *expected = must_resave(sample_names[i], clean);
        g_autofree char *saved = must_resave(sample_names[i], windows->str);
        g_assert_cmpstr(saved, ==, expected);
    }
}

static void test_a_locale_with_a_decimal_comma_changes_nothing(void)
{
    g_autofree char *path = slip_test_source_path(SAMPLES);
    for (size_t i = 0; i < G_N_ELEMENTS(sample_names); i++) {
        g_autofree char *text = read_sample(sample_names[i]);
        g_autofree char *expected = must_resave(sample_names[i], text);
        if (!slip_test_use_decimal_comma())
            return;
        g_autofree char *saved = must_resave(sample_names[i], text);
        assert_opens_as_sample(path);
        setlocale(LC_NUMERIC, "C");
        g_assert_cmpstr(saved, ==, expected);
    }
}

static void test_layouts_read_in_the_encoding_that_they_declare(void)
{
    static const char *const encodings[] = {"UTF-16", "ISO-8859-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *text = g_strdup_printf(
            "<?xml version='1.0' encoding='%s'?><BoatLayouts>" LAYOUT("Fähre", "") "</BoatLayouts>",
            encodings[i]);
        gsize size;
        char *encoded = g_convert(text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(encoded, size);
        g_autofree char *saved = resave("layouts.xml", bytes, NULL);
        slip_assert_contains(saved, "name=\"Fähre\"");
    }
}

static void test_letter_case_spaces_and_the_spelling_of_numbers_change_nothing(void)
{
    static const char *const rows[][3] = {
        {"pools.json", "{'pools': {'coin': {'size': 3, 'overflow': 'skip'}}}",
         "{'Version': '1.0', 'POOLS': {'coin ': {'Size': '3.0', 'overflow': 'Skip'}}, 'boats': "
         "null}"},
        {"wave.json",
         "{'cells': [['scout', null], ['scout', 'scout']], 'spacing': [3, 2], "
         "'motion': {'kind': 'sway', 'period': 5}}",
         "{'Cells': [[' scout '], ['scout', 'scout']], 'Spacing': ['3', 2.0], "
         "'MOTION': {'Period': ' 5e0 ', 'Kind': 'SWAY'}, 'fire': null}"},
        {"entities.json",
         "{'types': {'a': {'hitPoints': 2, 'category': 'hazard', 'behaviour': {'kind': 'orbit'}, "
         "'animations': {'walk': {'frames': [0, 1], 'loop': true}}}}}",
         "{'Types': {' a': {'HitPoints': '2.0', 'category': 'Hazard', 'Behaviour': 'orbit', "
         "'animations': {'Walk': {'Frames': ['0', 1.0], 'Loop': 'TRUE'}}}}}"},
        {"slipway.json", "{'levels': ['a.tmx'], 'title': '1984'}",
         "{'$schema': 'project.schema.json', 'Levels': ['a.tmx'], 'Title': 1984}"},
        {"layouts.xml",
         "<BoatLayouts><Layout name='A' tag='B'><Entity type='drill' x='2' y='-3'/></Layout>"
         "</BoatLayouts>",
         "<boatlayouts VERSION='1'><LAYOUT Tag='B' Name='A'>"
         "<entity Type=' drill' X='+2.0' Y=' -3 '/></LAYOUT></boatlayouts>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *clean = with_double_quotes(rows[i][1]);
        g_autofree char *typed = with_double_quotes(rows[i][2]);
        g_autofree char *expected = must_resave(rows[i][0], clean);
        g_autofree char *saved = must_resave(rows[i][0], typed);
        g_assert_cmpstr(saved, ==, expected);
        g_assert_true(strstr(saved, "\"version\": 1") || strstr(saved, "Layouts version=\"1\""));
    }
}

static void test_names_with_markup_and_line_breaks_stay_text(void)
{
    const char *name = "<b> & \"c\"\n'd'\t船";
    g_autoptr(SlipLayouts) layouts = slip_layouts_new("/layouts.xml");
    slip_layout_add_rider(slip_layouts_add(layouts, name, name), name, 0, 0);
    g_autoptr(SlipWaveFile) wave = slip_wave_file_new("/wave.json", 1, 1);
    slip_wave_file_set_cell(wave, 0, 0, name);

    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_hash_table_insert(contents, g_strdup("/layouts.xml"), slip_layouts_write(layouts));
    g_hash_table_insert(contents, g_strdup("/wave.json"), slip_wave_file_write(wave));
    g_autoptr(SlipFiles) files = slip_files_new_overlay(contents, NULL);

    g_autoptr(SlipLayouts) read_layouts = slip_layouts_load(files, "/layouts.xml", NULL);
    g_autoptr(SlipWaveFile) read_wave = slip_wave_file_load(files, "/wave.json", NULL);
    g_assert_cmpstr(slip_layouts_find(read_layouts, name)->tag, ==, name);
    g_assert_cmpstr(slip_wave_file_cell(read_wave, 0, 0)->type, ==, name);
}

static void test_comments_in_layouts_outlive_an_edit(void)
{
    const char *text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<!-- Ferries -->\n"
                       "<BoatLayouts version=\"1\">\n"
                       "  <!-- Easy & <safe> -->\n"
                       "  <!---->\n"
                       "  <Layout name=\"A\" tag=\"Boat\">\n"
                       "    <!-- At the bow -->\n"
                       "    <Entity type=\"drill\" x=\"1\" y=\"-2\"/>\n"
                       "  </Layout>\n"
                       "  <Layout name=\"B\" tag=\"Boat\">\n"
                       "    <!-- <Entity type=\"coin\"/> -->\n"
                       "  </Layout>\n"
                       "  <!-- More to come -->\n"
                       "</BoatLayouts>\n";
    g_autoptr(SlipFiles) files = slip_test_files("/layouts.xml", text, NULL);
    g_autoptr(SlipLayouts) layouts = slip_layouts_load(files, "/layouts.xml", NULL);
    g_autoptr(SlipLayouts) copy = slip_layouts_copy(layouts);
    g_autoptr(GBytes) written = slip_layouts_write(copy);
    g_assert_cmpmem(g_bytes_get_data(written, NULL), g_bytes_get_size(written), text, strlen(text));
}

static void test_resizing_a_wave_keeps_its_top_left(void)
{
    g_autoptr(SlipWaveFile) wave = slip_wave_file_new("/wave.json", 2, 3);
    slip_wave_file_set_cell(wave, 1, 1, "scout");
    slip_wave_file_set_cell(wave, 1, 2, "brute");
    slip_wave_file_resize(wave, 3, 2);

    g_assert_cmpstr(slip_wave_file_cell(wave, 1, 1)->type, ==, "scout");
    g_assert_null(slip_wave_file_cell(wave, 2, 0)->type);
}

static void test_another_motion_keeps_the_fields_that_both_have(void)
{
    g_autoptr(SlipWaveFile) wave = slip_wave_file_new("/wave.json", 1, 1);
    slip_wave_file_set_motion(wave, SLIP_MOTION_SWAY);
    wave->motion.width = 7;
    slip_wave_file_set_motion(wave, SLIP_MOTION_MARCH);

    g_assert_cmpfloat(wave->motion.width, ==, 7);
    g_assert_cmpfloat(wave->motion.speed, >, 0);
}

void add_format_tests(void)
{
    SLIP_ADD_TEST("/formats", files_of_version_1_still_load);
    SLIP_ADD_TEST("/formats", a_pack_of_version_1_still_loads);
    SLIP_ADD_TEST("/formats", a_replay_of_version_1_still_loads);
    SLIP_ADD_TEST("/formats", a_locale_with_a_decimal_comma_changes_nothing);
    SLIP_ADD_TEST("/formats", a_save_keeps_the_meaning_and_a_second_changes_nothing);
    SLIP_ADD_TEST("/formats", a_bom_and_windows_line_ends_change_nothing);
    SLIP_ADD_TEST("/formats", layouts_read_in_the_encoding_that_they_declare);
    SLIP_ADD_TEST("/formats", letter_case_spaces_and_the_spelling_of_numbers_change_nothing);
    SLIP_ADD_TEST("/formats", names_with_markup_and_line_breaks_stay_text);
    SLIP_ADD_TEST("/formats", comments_in_layouts_outlive_an_edit);
    SLIP_ADD_TEST("/formats", resizing_a_wave_keeps_its_top_left);
    SLIP_ADD_TEST("/formats", another_motion_keeps_the_fields_that_both_have);
}
