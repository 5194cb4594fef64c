/* What edits work out for themselves: coordinates, new ids, and the size of a sprite. */
#include "studio.h"

#include "core/analysis/analysis.h"
#include "core/document/level_files.h"
#include "core/edit/fixes.h"
#include "core/edit/map_size.h"
#include "core/entities/settings.h"
#include "tiled/tiled.h"

#define MAP(contents)                                                                              \
    "<map orientation='orthogonal' width='40' height='24' tilewidth='16' tileheight='16' "         \
    "nextobjectid='9' nextlayerid='9'>" contents "</map>"

/* None of these numbers is exact in binary. Object 2's have more digits than an edit would give. */
static const char awkward_map[] =
    MAP("<objectgroup id='1' offsetx='0.3'>"
        "<object id='1' x='740.8' y='100.1' width='33.3' height='17.7'/>"
        "<object id='2' x='10.1' y='133.333333333333' width='66.6666666666667' height='9'/>"
        "<object id='3' x='200.7' y='200.1'><polyline points='0,0 50.123456789,0 80,80'/></object>"
        "</objectgroup><imagelayer id='2' offsetx='32.1' offsety='0.123456789'/>");

static char *saved_map(const Studio *studio)
{
    g_autoptr(GBytes) bytes = slip_map_write(map_of(studio), map_of(studio)->path, SLIP_FORMAT_XML);
    return slip_test_text(bytes);
}

#define assert_saves(studio, part)                                                                 \
    do {                                                                                           \
        g_autofree char *saved = saved_map(studio);                                                \
        slip_assert_contains(saved, part);                                                         \
        g_assert_false(g_regex_match_simple("0000000|9999999", saved, 0, 0));                      \
    } while (false)

static void test_moves_save_no_rounding_errors(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = studio_open(project, "levels/two.tmx", awkward_map);
    select_object(studio, 1);

    for (int i = 0; i < 40; i++)
        slip_editor_nudge(studio->editor, -1, 0, true);
    assert_saves(studio, "x=\"100.8\" y=\"100.1\"");

    slip_editor_turn(studio->editor, SLIP_TURN_CLOCKWISE);
    assert_saves(studio, "x=\"126.3\" y=\"92.3\"");
    slip_editor_turn(studio->editor, SLIP_TURN_ANTICLOCKWISE);
    assert_saves(studio, "x=\"100.8\" y=\"100.1\"");

    g_assert_true(slip_edit_resize_map(studio->document, 40, 24, -2, 0, NULL));
    assert_saves(studio, "x=\"68.8\"");
    assert_saves(studio, "offsetx=\"0.1\" offsety=\"0.123456789\"");
}

static void test_handles_and_pastes_save_no_rounding_errors(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = studio_open(project, "levels/two.tmx", awkward_map);

    select_object(studio, 3);
    drag(studio, 281.0 / TILE, 280.1 / TILE, 13, 13);
    assert_saves(studio, "points=\"0,0 50.123456789,0 7,7.9\"");

    select_object(studio, 1);
    drag(studio, 774.4 / TILE, 117.8 / TILE, 49, 9);
    assert_saves(studio, "x=\"740.8\" y=\"100.1\" width=\"42.9\" height=\"43.9\"");

    g_autoptr(GBytes) clip = slip_editor_copy(studio->editor);
    hover(studio, 7.6, 7.6);
    g_assert_true(slip_editor_paste(studio->editor, clip, NULL));
    assert_saves(studio, "x=\"100.8\" y=\"100.1\"");
}

static void test_values_that_an_edit_does_not_touch_stay_as_they_were_read(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = studio_open(project, "levels/two.tmx", awkward_map);
    select_object(studio, 2);

    slip_editor_nudge(studio->editor, 1, 0, false);
    slip_editor_turn(studio->editor, SLIP_TURN_FLIP_Y);
    assert_saves(studio, "x=\"11.1\" y=\"133.333333333333\" width=\"66.6666666666667\"");
    slip_editor_duplicate(studio->editor);
    assert_saves(studio, "x=\"27.1\" y=\"133.333333333333\" width=\"66.6666666666667\"");
}

static guint count_problems_once_saved(Studio *studio)
{
    save(studio);
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProblems) problems = slip_problems_new();
    slip_map_free(slip_map_load(disk, map_of(studio)->path, problems, NULL));
    return problems->len;
}

static void test_every_repeated_id_can_be_given_a_new_one(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio =
        studio_open(project, "levels/two.tmx",
                    MAP("<objectgroup id='1'><object id='1' x='0' y='0'/></objectgroup>\n"
                        "<objectgroup id='1'>\n<object id='1' x='1' y='0'/></objectgroup>\n"
                        "<objectgroup id='1'>\n<object id='1' x='2' y='0'/></objectgroup>"));
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProblems) problems = slip_problems_new();
    slip_map_free(slip_map_load(disk, map_of(studio)->path, problems, NULL));
    g_assert_cmpuint(problems->len, ==, 4);

    for (guint i = 0; i < problems->len; i++) {
        const SlipProblem *problem = problems->pdata[i];
        g_assert_true(slip_edit_apply_fix(studio->document, problem->fix, NULL));
        g_assert_cmpuint(count_problems_once_saved(studio), ==, problems->len - i - 1);
    }
    for (guint i = 0; i < problems->len; i++)
        slip_document_undo(studio->document);
    g_assert_cmpuint(count_problems_once_saved(studio), ==, 4);
}

/* Borrowed until the level changes. */
static const SlipFix *first_new_id_on_offer(Studio *studio)
{
    const SlipProblems *problems = slip_analysis_problems(slip_document_analysis(studio->document));
    for (guint i = 0; i < problems->len; i++) {
        const SlipFix *fix = ((const SlipProblem *)problems->pdata[i])->fix;
        if (fix && fix->kind == SLIP_FIX_RENUMBER)
            return fix;
    }
    return NULL;
}

static void test_a_new_id_is_offered_until_nothing_repeats_one(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio =
        studio_open(project, "levels/two.tmx",
                    MAP("<objectgroup id='1'><object id='1'/>\n<object id='2'/>\n<object id='1'/>\n"
                        "<object id='2'/>\n<object id='1'/></objectgroup>\n<objectgroup id='1'/>"));
    for (int i = 0; i < 4; i++) {
        g_autoptr(SlipFix) fix = slip_fix_copy(first_new_id_on_offer(studio));
        g_assert_true(slip_edit_apply_fix(studio->document, fix, NULL));
    }
    g_assert_null(first_new_id_on_offer(studio));
    g_assert_cmpuint(count_problems_once_saved(studio), ==, 0);
}

static SlipSprite sprite_after(Studio *studio, const char *setting, const char *text)
{
    g_assert_true(slip_edit_set_type_setting(studio->document, (SlipFormName){.type = "drill"},
                                             setting, text, NULL));
    return slip_entity_types_find(slip_document_entity_types(studio->document), "drill")->sprite;
}

static void test_a_sprite_keeps_its_scale_and_its_footing_when_its_frames_change_size(void)
{
    g_autoptr(Studio) studio = studio_new();
    sprite_after(studio, "sprite.frameWidth", "16");
    sprite_after(studio, "sprite.frameHeight", "16");
    sprite_after(studio, "sprite.width", "2");
    sprite_after(studio, "sprite.height", "2");
    sprite_after(studio, "sprite.offsetY", "0");

    SlipSprite narrow = sprite_after(studio, "sprite.frameWidth", "12");
    g_assert_cmpfloat(narrow.width, ==, 1.5);
    g_assert_cmpfloat(narrow.height, ==, 2);

    SlipSprite low = sprite_after(studio, "sprite.frameHeight", "8");
    g_assert_cmpfloat(low.height, ==, 1);
    g_assert_cmpfloat(low.offset_y, ==, 0.5);

    SlipSprite inherited = sprite_after(studio, "sprite.frameWidth", NULL);
    g_assert_cmpfloat(inherited.width, ==, inherited.frame_width / 8.0);
    g_assert_cmpfloat(sprite_after(studio, "sprite.frameWidth", "0").width, >, inherited.width);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/coordinates", moves_save_no_rounding_errors);
    SLIP_ADD_TEST("/coordinates", handles_and_pastes_save_no_rounding_errors);
    SLIP_ADD_TEST("/coordinates", values_that_an_edit_does_not_touch_stay_as_they_were_read);
    SLIP_ADD_TEST("/ids", every_repeated_id_can_be_given_a_new_one);
    SLIP_ADD_TEST("/ids", a_new_id_is_offered_until_nothing_repeats_one);
    SLIP_ADD_TEST("/sprites", a_sprite_keeps_its_scale_and_its_footing_when_its_frames_change_size);
    return g_test_run();
}
