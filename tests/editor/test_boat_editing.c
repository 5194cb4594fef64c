/* Riders, layouts, range edges and pace, on a copy of tests/cases/boats. */
#include "studio.h"

#include "core/boats/layout_edits.h"
#include "core/boats/pace.h"
#include "core/boats/ranges.h"
#include "core/boats/riders.h"
#include "sim/sim.h"

enum {
    HULL = 1,
    SPAWNER,
    EMPTY_RANGE,
    DRILLS_RANGE,
    START,
};

static Studio *open_case(void)
{
    return studio_copy("tests/cases/boats", "level.tmx");
}

static const SlipBoats *boats_of(const Studio *studio)
{
    return slip_document_boats(studio->document);
}

static const SlipPlaced *placed_of(const Studio *studio, guint32 id)
{
    return slip_design_find(boats_of(studio)->design, id);
}

static const SlipBoatPlan *plan_of(const Studio *studio, const char *layout)
{
    return slip_boat_spawner_plan(placed_of(studio, SPAWNER), layout);
}

static void test_boats_follow_their_own_objects_and_no_others(void)
{
    g_autoptr(Studio) studio = open_case();
    const SlipBoats *before = boats_of(studio);
    paint(studio, 40, 10, "111");
    select_object(studio, START);
    set_row(studio, "x", "32");
    g_assert_true(boats_of(studio) == before);

    select_object(studio, SPAWNER);
    set_row(studio, "field:Spacing", "20");
    g_assert_cmpfloat(placed_of(studio, SPAWNER)->fields.boat_spawner.spacing, ==, 20);
    slip_editor_select_objects(studio->editor, (guint32[]){SPAWNER, EMPTY_RANGE, DRILLS_RANGE}, 3);
    slip_editor_delete(studio->editor);
    g_assert_null(boats_of(studio));
    slip_document_undo(studio->document);
    g_assert_nonnull(plan_of(studio, "Drills"));
}

static void test_riders_settle_by_their_behaviour(void)
{
    static const struct {
        const char *type;
        SlipPoint dropped, landed;
    } cases[] = {
        {"drill", {2.1, -9}, {2, -3.5}},      /* falls */
        {"drill", {8.4, -1}, {8.5, -4.5}},    /* rises out of the hull */
        {"drill", {5.9, -3.5}, {6, -4.5}},    /* astride a step, it takes the higher side */
        {"drill", {-3.1, -2.2}, {-3, -2}},    /* has no deck to land on */
        {"coin", {2.1, -3.85}, {2, -3.5}},    /* is near enough */
        {"coin", {2.1, -6.1}, {2, -6}},       /* hangs */
        {"spinner", {2.1, -3.85}, {2, -4.0}}, /* is placed by its hub */
    };
    g_autoptr(Studio) studio = open_case();
    const SlipDesign *design = boats_of(studio)->design;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SlipEntitySetup rider;
        slip_entity_setup_init(&rider, slip_entity_types_find(design->types, cases[i].type));
        SlipPoint at = slip_rider_settle(design, placed_of(studio, HULL), &rider, cases[i].dropped);
        slip_entity_setup_clear(&rider);
        g_assert_cmpfloat(at.x, ==, cases[i].landed.x);
        g_assert_cmpfloat(at.y, ==, cases[i].landed.y);
    }
}

static void test_a_rider_that_changes_type_keeps_only_fields_that_it_has(void)
{
    g_autoptr(Studio) studio = open_case();
    SlipRiderAddress second = {SPAWNER, "Drills", 1};
    g_assert_true(slip_edit_set_rider_field(studio->document, second, "speed", "5", NULL));
    g_assert_true(slip_edit_set_rider_field(studio->document, second, "type", "Spinner", NULL));
    g_autofree char *work = work_of(studio);
    slip_assert_contains(work, "<Entity type=\"spinner\" x=\"9\" y=\"-4.5\" left=\"false\"/>");
}

static void test_renaming_leaves_a_shared_file_to_the_other_level(void)
{
    g_autoptr(Studio) studio = open_case();
    g_autofree char *level = studio_read(studio, "level.tmx");
    g_autofree char *layouts = studio_read(studio, "layouts.xml");
    studio_write(studio, "other.tmx", level);
    studio_write(studio, "slipway.json", "{\"levels\": [\"level.tmx\", \"other.tmx\"]}");

    g_assert_true(slip_edit_rename_layout(studio->document, "drills", "Guards", NULL));
    g_assert_cmpuint(steps_of(studio), ==, 1);
    g_assert_cmpstr(property_of(studio, DRILLS_RANGE, "Layout"), ==, "Guards");
    g_assert_cmpuint(plan_of(studio, "Guards")->layout->riders->len, ==, 2);
    save(studio);
    g_autofree char *after = studio_read(studio, "layouts.xml");
    g_assert_cmpstr(after, ==, layouts);
}

static void test_a_refused_edit_of_layouts_changes_nothing(void)
{
    g_autoptr(Studio) studio = open_case();
    SlipDocument *document = studio->document;
    g_assert_false(slip_edit_rename_layout(document, "Drills", "EMPTY", NULL));
    g_assert_false(slip_edit_rename_layout(document, "Drills", "", NULL));
    g_assert_false(slip_edit_add_layout(document, SPAWNER, "drills", NULL, "Boat", NULL));
    g_assert_false(slip_edit_set_layout_hull(document, SPAWNER, "Drills", "Raft", NULL));
    g_assert_cmpuint(steps_of(studio), ==, 0);

    g_assert_true(slip_edit_delete_layout(document, SPAWNER, "Empty", NULL));
    g_assert_cmpstr(property_of(studio, EMPTY_RANGE, "Layout"), ==, "Drills");
    g_assert_false(slip_edit_delete_layout(document, SPAWNER, "Drills", NULL));
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

static void test_an_edge_snaps_to_others_and_crushes_no_range(void)
{
    g_autoptr(Studio) studio = open_case();
    SlipRangeEdge edge = {EMPTY_RANGE, true};
    g_autoptr(SlipEdgeDrag) joint = slip_edge_drag_new(boats_of(studio), edge, false);
    g_assert_cmpfloat(slip_edge_drag_snap(joint, 51.2, 1, 2), ==, 51);
    g_assert_cmpfloat(slip_edge_drag_snap(joint, -20, 1, 2), ==, 1);
    g_assert_cmpfloat(slip_edge_drag_snap(joint, 500, 1, 2), ==, 159);

    g_autoptr(SlipEdgeDrag) alone = slip_edge_drag_new(boats_of(studio), edge, true);
    g_assert_cmpfloat(slip_edge_drag_snap(alone, 51.2, 1, 2), ==, 50);
    g_assert_cmpfloat(slip_edge_drag_snap(alone, 158.4, 1, 2), ==, 160);
}

static void test_a_new_range_leaves_no_gap_or_overlap(void)
{
    g_autoptr(Studio) studio = open_case();
    guint32 id = slip_edit_add_range(studio->document, SPAWNER, "Empty");
    g_assert_cmpfloat(placed_of(studio, id)->box.x, ==, 105);
    g_assert_cmpfloat(slip_range_edge_x(placed_of(studio, id), true), ==, 160);
    g_assert_cmpfloat(slip_range_edge_x(placed_of(studio, DRILLS_RANGE), true), ==, 105);
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

static SlipPaceRun *run_at(const Studio *studio, double speed)
{
    g_autoptr(SlipFiles) files = slip_document_freeze(studio->document);
    g_autoptr(SlipGame) game =
        slip_game_open_files(files, slip_document_path(studio->document), NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    return slip_pace_run_new(level, speed, NULL);
}

/* From x = 22 the player closes on boat n, at 44 + 18 n, by their own speed and its 1.5. */
static void test_a_player_meets_each_boat_when_arithmetic_says(void)
{
    g_autoptr(Studio) studio = open_case();
    for (int speed = 2; speed <= 8; speed += 3) {
        g_autoptr(SlipPaceRun) run = run_at(studio, speed);
        SlipPaceSpot finish = slip_pace_run_finish(run);
        g_assert_cmpfloat_with_epsilon(finish.x, 156, 0.5);
        g_assert_cmpuint(run->sightings->len, >, 8);

        for (guint n = 0; n < run->sightings->len; n++) {
            const SlipSighting *boat = &g_array_index(run->sightings, SlipSighting, n);
            double seconds = (44 + 18.0 * n - 22) / (speed + 1.5);
            g_assert_cmpint(boat->number, ==, n);
            g_assert_cmpint(boat->is_met, ==, seconds < finish.seconds);
            g_assert_cmpstr(boat->layout, ==, boat->made.x < 50 ? "Empty" : "Drills");
            if (boat->is_met)
                g_assert_cmpfloat_with_epsilon(boat->met.seconds, seconds, 0.1);
        }
    }
}

static void test_boats_that_wait_for_a_trigger_start_when_the_player_passes(void)
{
    g_autoptr(Studio) studio = open_case();
    place(studio, "Trigger", 34, 5);
    set_row(studio, "field:Target", "2");
    g_autoptr(SlipPaceRun) run = run_at(studio, 2);
    const SlipSighting *first = &g_array_index(run->sightings, SlipSighting, 0);
    g_assert_true(first->is_met);
    g_assert_cmpfloat(first->met.x, >, 38); /* a row that never waited is met at 34.6 */
    g_assert_cmpfloat(first->met.x, <, 43); /* and one that never started at 44 */
}

void add_boat_editing_tests(void)
{
    SLIP_ADD_TEST("/boat-editing", boats_follow_their_own_objects_and_no_others);
    SLIP_ADD_TEST("/boat-editing", riders_settle_by_their_behaviour);
    SLIP_ADD_TEST("/boat-editing", a_rider_that_changes_type_keeps_only_fields_that_it_has);
    SLIP_ADD_TEST("/boat-editing", renaming_leaves_a_shared_file_to_the_other_level);
    SLIP_ADD_TEST("/boat-editing", a_refused_edit_of_layouts_changes_nothing);
    SLIP_ADD_TEST("/boat-editing", an_edge_snaps_to_others_and_crushes_no_range);
    SLIP_ADD_TEST("/boat-editing", a_new_range_leaves_no_gap_or_overlap);
    SLIP_ADD_TEST("/boat-editing", a_player_meets_each_boat_when_arithmetic_says);
    SLIP_ADD_TEST("/boat-editing", boats_that_wait_for_a_trigger_start_when_the_player_passes);
}
