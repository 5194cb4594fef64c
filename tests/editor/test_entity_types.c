/* Entity types are made, changed, renamed and previewed without breaking what uses them. */
#include "studio.h"

#include "core/document/level_files.h"
#include "core/entities/settings.h"
#include "core/entities/type_list.h"
#include "core/entities/type_run.h"
#include "core/entities/type_wave.h"

#include <slipway/entity.h>

static const SlipEntityType *type_of(const Studio *studio, const char *name)
{
    return slip_entity_types_find(slip_document_entity_types(studio->document), name);
}

static void add(Studio *studio, const char *name, const char *base)
{
    g_autoptr(GError) error = NULL;
    slip_edit_add_type(studio->document, name, base, &error);
    g_assert_no_error(error);
}

static void set(Studio *studio, const char *type, const char *setting, const char *text)
{
    g_autoptr(GError) error = NULL;
    slip_edit_set_type_setting(studio->document, (SlipFormName){.type = type}, setting, text,
                               &error);
    g_assert_no_error(error);
}

/* Renames a type, or with a NULL name deletes it. Returns why not, or "". */
static char *rename_type(Studio *studio, const char *type, const char *name)
{
    g_autoptr(GError) error = NULL;
    if (name)
        slip_edit_rename_type(studio->document, type, name, &error);
    else
        slip_edit_delete_type(studio->document, type, &error);
    return g_strdup(error ? error->message : "");
}

#define assert_renaming(studio, type, name, refusal)                                               \
    do {                                                                                           \
        g_autofree char *said = rename_type((studio), (type), (name));                             \
        g_assert_cmpstr(said, ==, (refusal));                                                      \
    } while (false)

static void test_a_change_that_would_break_a_type_is_refused(void)
{
    static const char *const cases[][3] = {
        {"ammunition", "bulet", "Did you mean “bullet”?"},
        {"sounds.hit", "gone.wav", "“gone.wav” does not exist"},
        {"animations.walk.frames", "one, two", "whole numbers"},
        {"behaviour.kind", "flyr", "no behaviour “flyr”"},
        {"hitPoints", "0", "hitPoints"},
    };
    g_autoptr(Studio) studio = studio_new();
    add(studio, "crab", "drill");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(slip_edit_set_type_setting(studio->document, (SlipFormName){.type = "crab"},
                                                  cases[i][0], cases[i][1], &error));
        slip_assert_contains(error->message, cases[i][2]);
    }
    g_assert_false(slip_edit_add_type(studio->document, "CRAB", "", NULL));
    g_assert_false(slip_edit_add_type(studio->document, "Goal", "", NULL));
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

static void test_a_built_in_type_keeps_only_what_was_changed(void)
{
    g_autoptr(Studio) studio = studio_new();
    set(studio, "drill", "behaviour.speed", "9");
    set(studio, "drill", "behaviour.kind", "orbit");
    save(studio);
    g_autofree char *changed = studio_read(studio, "entities.json");
    slip_assert_contains(changed, "orbit");
    g_assert_null(strstr(changed, "speed"));
    g_assert_null(strstr(changed, "sprite"));

    set(studio, "drill", "behaviour.kind", NULL);
    save(studio);
    g_autofree char *reset = studio_read(studio, "entities.json");
    g_assert_null(strstr(reset, "drill"));
}

static void test_a_new_sheet_is_cut_into_frames(void)
{
    g_autoptr(Studio) studio = studio_new();
    add(studio, "crab", "drill");
    g_assert_true(slip_edit_set_type_sheet(studio->document, (SlipFormName){.type = "crab"},
                                           SLIP_BUILTIN_FOLDER "/sprites/coin.png", 96, 16, NULL));
    const SlipEntityType *crab = type_of(studio, "crab");
    g_assert_cmpint(crab->sprite.frame_width, ==, 16);
    g_assert_cmpfloat(crab->sprite.height, ==, 1);
    g_assert_cmpfloat(crab->sprite.offset_y, ==, 0);
    g_assert_cmpstr(crab->animations[SLIP_POSE_DESTROY].frames_text, ==, "5");
}

static void test_a_box_leaves_a_sprite_its_size(void)
{
    g_autoptr(Studio) studio = studio_new();
    add(studio, "blob", "");
    g_assert_true(slip_edit_set_type_box(studio->document, (SlipFormName){.type = "blob"},
                                         (SlipBox){0, 0.5, 0.5, 0.5}, NULL));
    const SlipEntityType *blob = type_of(studio, "blob");
    g_assert_cmpfloat(blob->stats.width, ==, 0.5);
    g_assert_cmpfloat(blob->sprite.width, ==, 1);
    g_assert_cmpfloat(blob->sprite.offset_x, ==, 0.25);
    g_assert_cmpfloat(blob->sprite.offset_y, ==, -0.25);
}

static void test_all_that_names_a_type_follows_its_renaming(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "slipway.json",
                 "{\"levels\": [\"all.tmx\"], \"entities\": \"e.json\", \"pools\": \"p.json\"}");
    studio_write(first, "e.json",
                 "{\"types\": {\"crab\": {\"base\": \"drill\"}, \"king\": {\"base\": \"crab\", "
                 "\"companion\": \"crab\", \"drops\": [{\"type\": \"Crab\"}]}}}");
    studio_write(first, "p.json", "{\"pools\": {\"crab\": {\"size\": 5}}}");
    studio_write(first, "w.json", "{\"cells\": [[\"crab\", null]]}");
    studio_write(first, "l.xml",
                 "<BoatLayouts><Layout name='A' tag='B'><Entity type='crab' x='1' y='-2'/>"
                 "<Entity type='drill' x='2' y='-2' ammunition='crab'/></Layout></BoatLayouts>");
#define WITH(key, value) "><properties><property name='" key "' value='" value "'/></properties>"
    g_autoptr(Studio) studio = studio_open(
        first, "all.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='crab'/>"
        "<object id='2'" WITH(
            "Type",
            "crab") "</object>"
                    "<object id='3' type='Spawner'" WITH(
                        "Entity",
                        "crab") "</object>"
                                "<object id='4' type='scout'" WITH(
                                    "Ammunition",
                                    "crab") "</object>"
                                            "<object id='5' type='Wave'" WITH(
                                                "File",
                                                "w.json") "</object>"
                                                          "<object id='6' type='BoatSpawner'" WITH(
                                                              "Layouts",
                                                              "l.xml") "</object>"
                                                                       "</objectgroup></map>");

    assert_renaming(studio, "crab", "lobster", "");
    g_assert_cmpuint(steps_of(studio), ==, 1);
    save(studio);
    static const char *const files[] = {"all.tmx", "e.json", "p.json", "w.json", "l.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = studio_read(first, files[i]);
        slip_assert_contains(text, "lobster");
        g_assert_null(strstr(text, "rab"));
    }
    slip_document_undo(studio->document);
    g_autofree char *undone = work_of(studio);
    g_assert_null(strstr(undone, "lobster"));
}

static void test_actions_and_triggers_follow_it_too(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "slipway.json", "{\"levels\": [\"all.tmx\"], \"entities\": \"e.json\"}");
    studio_write(first, "e.json",
                 "{\"types\": {\"crab\": {}, \"egg\": {\"onDestroy\": \"crab = 1; spawn Crab\"}}}");
    g_autoptr(Studio) studio = studio_open(
        first, "all.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<properties><property name='OnStart' value='spawn crab'/></properties>"
        "<objectgroup id='1'><object id='1' type='Trigger'><properties>"
        "<property name='By' value='crab'/><property name='OnExit' value='spawn crab at player'/>"
        "</properties></object></objectgroup></map>");
    assert_renaming(studio, "crab", "lobster", "");
    save(studio);

    g_autofree char *map = studio_read(studio, "all.tmx");
    g_assert_null(strstr(map, "crab"));
    slip_assert_contains(map, "spawn lobster at player");
    g_assert_cmpstr(type_of(studio, "egg")->stats.reactions[SLIP_REACTION_DESTROY], ==,
                    "crab = 1; spawn lobster");
}

static void test_a_level_that_only_a_goal_leads_to_counts_as_a_user(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "slipway.json", "{\"levels\": [\"hub.tmx\"], \"entities\": \"e.json\"}");
    studio_write(first, "e.json", "{\"types\": {\"crab\": {}}}");
    studio_write(
        first, "secret.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='crab'/></objectgroup></map>");
    g_autoptr(Studio) studio = studio_open(
        first, "hub.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='Goal'><properties>"
        "<property name='Next' value='secret.tmx'/></properties></object></objectgroup></map>");
    assert_renaming(studio, "crab", NULL,
                    "“crab” cannot be deleted while the level “secret” uses it.");
}

static void test_a_type_in_use_is_not_taken_away(void)
{
    g_autoptr(Studio) studio = studio_copy("data/example", "levels/workshop.tmx");
    assert_renaming(
        studio, "admiral", "captain",
        "The level “night-crossing” also uses “admiral”. Duplicate the type under the new "
        "name instead.");
    assert_renaming(studio, "admiral", NULL,
                    "“admiral” cannot be deleted while the level “night-crossing” uses it.");

    add(studio, "clam", "drill");
    add(studio, "king", "clam");
    assert_renaming(studio, "clam", NULL,
                    "“clam” cannot be deleted while the type “king” uses it.");
    assert_renaming(studio, "king", NULL, "");
    place(studio, "clam", 5, 5);
    assert_renaming(studio, "clam", NULL,
                    "“clam” cannot be deleted while the level “workshop” uses it.");
}

static SlipTypeRun *start_run(const Studio *studio, const char *type)
{
    g_autoptr(GError) error = NULL;
    SlipTypeRun *preview = slip_type_run_new(studio->document, type_of(studio, type), NULL, &error);
    g_assert_no_error(error);
    return preview;
}

static int ticks_at_scale(const Studio *studio, const char *type, double scale)
{
    g_autoptr(SlipTypeRun) run = start_run(studio, type);
    int ticks = 0;
    for (uint32_t tick = 0; tick <= slip_type_run_length(run); tick++)
        ticks += G_APPROX_VALUE(slip_type_run_scale(run, tick), scale, 1e-9);
    g_assert_cmpfloat(slip_type_run_scale(run, slip_type_run_length(run)), ==, 1);
    return ticks;
}

static void test_a_preview_grows_holds_and_shrinks_as_the_fields_say(void)
{
    g_autoptr(Studio) studio = studio_new();
    set(studio, "mushroom", "behaviour.scale", "3");
    set(studio, "mushroom", "behaviour.holdTime", "2");
    g_assert_cmpint(ticks_at_scale(studio, "mushroom", 3), ==, 2 * 60 + 1);
    g_assert_cmpint(ticks_at_scale(studio, "storm-cloud", 0.5), ==, 8 * 60 + 1);
    g_assert_cmpint(ticks_at_scale(studio, "bomb", 5), ==, 12 + 1);
}

static void test_every_built_in_type_appears_in_its_preview(void)
{
    g_autoptr(Studio) studio = studio_new();
    const GPtrArray *types = slip_document_entity_types(studio->document)->types;
    for (guint i = 0; i < types->len; i++) {
        const char *name = ((const SlipEntityType *)types->pdata[i])->name;
        g_autoptr(SlipTypeRun) run = start_run(studio, name);
        const SlipWorld *world = slip_type_run_world(run);
        size_t count = slip_world_entity_count(world);
        g_assert_true(g_str_equal(slip_world_entity(world, 0).type, name) ||
                      g_str_equal(slip_world_entity(world, count - 1).type, name));
        /* One with states stays on show. */
        if (((const SlipEntityType *)types->pdata[i])->states->len == 0)
            /* One with states stays for the designer to try. */
            if (!slip_type_run_state(run, 0))
                g_assert_cmpuint(slip_type_run_length(run), <, 15 * 60);
    }
}

/* Of a scout, in the wave that is found for it or else alone. */
static int count_shots(const Studio *studio)
{
    g_autoptr(SlipWaveFile) wave = slip_type_find_wave(studio->document, "scout");
    g_autoptr(SlipTypeRun) run =
        slip_type_run_new(studio->document, type_of(studio, "scout"), wave, NULL);
    const SlipWorld *world = slip_type_run_world(run);
    int shots = 0;
    for (uint32_t tick = 0; tick <= slip_type_run_length(run); tick++) {
        slip_type_run_seek(run, tick);
        for (size_t i = 0; i < slip_world_entity_count(world); i++) {
            SlipEntity entity = slip_world_entity(world, i);
            shots += g_str_equal(entity.type, "scout-shot") && entity.age == 1;
        }
    }
    return shots;
}

static void test_a_member_of_a_wave_fires_in_its_preview_only_as_the_wave_does(void)
{
    g_autoptr(Studio) studio = studio_new();
    set(studio, "scout", "behaviour.fireInterval", "0.7");
    g_assert_cmpint(count_shots(studio), ==, 5);
    studio_write(studio, "waves/b.json", "{\"cells\": [[\"scout\"]]}");
    g_assert_cmpint(count_shots(studio), ==, 0);
    studio_write(studio, "waves/a.json",
                 "{\"cells\": [[\"scout\"]], \"fire\": {\"interval\": 1.5, \"maxShots\": 3}}");
    g_assert_cmpint(count_shots(studio), ==, 2);

    g_assert_false(slip_type_is_placed(map_of(studio), "scout"));
    place(studio, "scout", 5, 5);
    g_assert_true(slip_type_is_placed(map_of(studio), "scout"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/types", a_change_that_would_break_a_type_is_refused);
    SLIP_ADD_TEST("/types", a_built_in_type_keeps_only_what_was_changed);
    SLIP_ADD_TEST("/types", a_new_sheet_is_cut_into_frames);
    SLIP_ADD_TEST("/types", a_box_leaves_a_sprite_its_size);
    SLIP_ADD_TEST("/types", all_that_names_a_type_follows_its_renaming);
    SLIP_ADD_TEST("/types", actions_and_triggers_follow_it_too);
    SLIP_ADD_TEST("/types", a_level_that_only_a_goal_leads_to_counts_as_a_user);
    SLIP_ADD_TEST("/types", a_type_in_use_is_not_taken_away);
    SLIP_ADD_TEST("/types", a_preview_grows_holds_and_shrinks_as_the_fields_say);
    SLIP_ADD_TEST("/types", every_built_in_type_appears_in_its_preview);
    SLIP_ADD_TEST("/types", a_member_of_a_wave_fires_in_its_preview_only_as_the_wave_does);
    return g_test_run();
}
