/* A type's states are edited, laid out and previewed. */
#include "studio.h"

#include "core/document/level_files.h"
#include "core/entities/state_graph.h"
#include "core/entities/states.h"
#include "core/entities/type_list.h"
#include "core/entities/type_run.h"

#define MAP(objects)                                                                               \
    "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"           \
    "<objectgroup id='1'>" objects "</objectgroup></map>"
#define OBJECT(id, name, class, key, value)                                                        \
    "<object id='" #id "' name='" name "' type='" class "'><properties><property name='" key       \
                                                        "' value='" value                          \
                                                        "'/></properties></object>"

#define CRAB                                                                                       \
    "'crab': {'base': 'scout', 'hitPoints': 4, 'startState': 'calm', 'states': {"                  \
    "'calm': {'behaviour': {'speed': 9}, 'next': [{'when': 'self.hitPoints <= 2', 'state': "       \
    "'angry'}]},"                                                                                  \
    "'angry': {'damage': 2}}}"
#define KING "'king': {'base': 'crab', 'startState': 'angry', 'states': {'angry': {'damage': 3}}}"

/* The level all.tmx, in a project that also lists other.tmx. Free `first` after it. */
static Studio *open_with(const Studio *first, const char *types, const char *map, const char *other)
{
    g_autofree char *entities = g_strdelimit(g_strdup_printf("{'types': {%s}}", types), "'", '"');
    studio_write(first, "slipway.json",
                 "{\"levels\": [\"all.tmx\", \"other.tmx\"], \"entities\": \"e.json\"}");
    studio_write(first, "e.json", entities);
    studio_write(first, "other.tmx", other ? other : MAP(""));
    return studio_open(first, "all.tmx", map ? map : MAP(""));
}

static const SlipEntityType *form_of(const Studio *studio, const char *type, const char *state)
{
    const SlipEntityType *form = slip_entity_type_in_state(
        slip_entity_types_find(slip_document_entity_types(studio->document), type), state);
    g_assert_cmpstr(form->state, ==, state);
    return form;
}

static void test_a_built_in_type_gains_states_and_loses_them_again(void)
{
    g_autoptr(Studio) studio = studio_new();
    SlipDocument *document = studio->document;
    const SlipFormName big = {"player", "big"};
    g_assert_true(slip_edit_add_state(document, "player", "small", NULL));
    g_assert_true(slip_edit_add_state(document, "player", "big", NULL));
    g_assert_false(slip_edit_add_state(document, "player", "BIG", NULL));
    g_assert_true(slip_edit_set_type_setting(document, big, "height", "2", NULL));
    g_assert_false(slip_edit_set_type_setting(document, big, "hitPoints", "2", NULL));
    g_assert_true(slip_edit_add_rule(document, (SlipFormName){"player", "small"}, "big", NULL));
    g_assert_true(slip_edit_start_in_state(document, big, NULL));
    g_assert_cmpuint(steps_of(studio), ==, 5);
    g_assert_cmpfloat(slip_entity_type_at_start(form_of(studio, "player", NULL))->stats.height, ==,
                      2);
    g_assert_cmpfloat(form_of(studio, "player", "small")->stats.height, <, 2);

    g_assert_true(slip_edit_delete_state(document, big, NULL));
    g_assert_cmpuint(form_of(studio, "player", "small")->next->len, ==, 0);
    g_assert_cmpstr(form_of(studio, "player", NULL)->stats.start_state, ==, "");
    slip_document_undo(document);
    g_assert_cmpuint(form_of(studio, "player", "small")->next->len, ==, 1);
}

static void test_an_heir_keeps_only_what_it_changes_of_a_state(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = open_with(first, CRAB ", 'king': {'base': 'crab'}", NULL, NULL);
    SlipDocument *document = studio->document;
    const SlipFormName calm = {"king", "calm"};
    g_autoptr(GArray) none = slip_state_rules_new();
    g_assert_true(slip_edit_set_rules(document, calm, none, NULL));
    g_assert_cmpuint(form_of(studio, "king", "calm")->next->len, ==, 0);
    g_assert_cmpuint(form_of(studio, "crab", "calm")->next->len, ==, 1);
    g_assert_true(slip_edit_set_rules(document, calm, NULL, NULL));
    g_assert_null(form_of(studio, "king", NULL)->entry->states);

    g_autoptr(GError) error = NULL;
    g_assert_false(slip_edit_delete_state(document, calm, &error));
    slip_assert_contains(error->message, "comes from “crab”");

    const SlipFormName built_in = {"iron-crab", "calm"};
    g_assert_true(slip_edit_set_rules(document, built_in, none, NULL));
    g_assert_cmpuint(form_of(studio, "iron-crab", "calm")->next->len, ==, 0);
    g_assert_false(slip_edit_rename_state(document, built_in, "mild", NULL));
    g_assert_false(slip_edit_delete_state(document, built_in, NULL));
}

static void test_all_that_names_a_state_follows_its_renaming(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "l.xml",
                 "<BoatLayouts><Layout name='A' tag='B'><Entity type='king' x='1' y='-2' "
                 "startState='angry' onHit='state angry'/></Layout></BoatLayouts>");
    g_autoptr(Studio) studio = open_with(
        first,
        CRAB "," KING
             ", 'bell': {'onHit': 'state angry of claw; state angry', 'states': {'angry': {}}}",
        MAP(OBJECT(1, "claw", "crab", "startState", "Angry")
                OBJECT(2, "", "king", "OnHit", "state angry")
                    OBJECT(3, "", "Trigger", "OnEnter", "state angry of claw")
                        OBJECT(4, "", "BoatSpawner", "Layouts", "l.xml")),
        NULL);

    g_autoptr(GError) error = NULL;
    slip_edit_rename_state(studio->document, (SlipFormName){"crab", "angry"}, "very cross", &error);
    g_assert_no_error(error);
    g_assert_cmpuint(steps_of(studio), ==, 1);
    g_assert_cmpint(slip_entity_type_at_start(form_of(studio, "king", NULL))->stats.damage, ==, 3);
    g_assert_cmpstr(g_array_index(form_of(studio, "crab", "calm")->next, SlipStateRule, 0).state,
                    ==, "very cross");
    g_assert_cmpstr(form_of(studio, "bell", "angry")->stats.reactions[SLIP_REACTION_HIT], ==,
                    "state \"very cross\" of claw; state angry");
    g_assert_cmpstr(property_of(studio, 1, "startState"), ==, "very cross");
    g_assert_cmpstr(property_of(studio, 2, "OnHit"), ==, "state \"very cross\"");
    g_assert_cmpstr(property_of(studio, 3, "OnEnter"), ==, "state \"very cross\" of claw");
    save(studio);
    g_autofree char *layouts = studio_read(first, "l.xml");
    g_assert_null(strstr(layouts, "angry"));

    slip_document_undo(studio->document);
    g_autofree char *undone = work_of(studio);
    g_assert_null(strstr(undone, "cross"));
}

static void assert_refused(Studio *studio, const char *state, const char *name, const char *reason)
{
    g_autoptr(GError) error = NULL;
    SlipFormName form = {"crab", state};
    g_assert_false(name ? slip_edit_rename_state(studio->document, form, name, &error)
                        : slip_edit_delete_state(studio->document, form, &error));
    slip_assert_contains(error->message, reason);
    g_assert_cmpuint(steps_of(studio), ==, 0);
}

static void test_what_would_leave_a_name_dangling_is_refused(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = open_with(
        first, CRAB ", 'king': {'base': 'crab', 'onHit': 'state calm', 'states': {'proud': {}}}",
        NULL, MAP(OBJECT(1, "", "crab", "startState", "angry")));
    assert_refused(studio, "angry", "cross", "The level “other”");
    assert_refused(studio, "angry", NULL, "The level “other”");
    assert_refused(studio, "calm", NULL, "An action of “king”");
    assert_refused(studio, "calm", "Angry", "“crab” already has");
    assert_refused(studio, "calm", "proud", "“king” already has");
}

static void test_states_go_along_when_types_are_duplicated_and_renamed(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = open_with(first,
                                         "'dart': {}, 'crab': {'states': {'a': {'ammunition': "
                                         "'dart', 'drops': [{'type': 'dart'}]}}}",
                                         NULL, NULL);
    g_assert_false(slip_edit_delete_type(studio->document, "dart", NULL));
    g_assert_true(slip_edit_rename_type(studio->document, "dart", "arrow", NULL));
    g_assert_true(slip_edit_duplicate_type(studio->document, "crab", "twin", NULL));
    g_assert_cmpstr(form_of(studio, "twin", "a")->stats.ammunition, ==, "arrow");
}

static bool overlap(SlipBox a, SlipBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void assert_tidy(const SlipStateGraph *graph)
{
    g_autoptr(GArray) all = g_array_copy(graph->boxes);
    for (guint i = 0; i < graph->arrows->len; i++)
        g_array_append_val(all, slip_graph_arrow(graph, i)->label_box);
    for (guint i = 0; i < all->len; i++) {
        SlipBox box = g_array_index(all, SlipBox, i);
        g_assert_true(box.x >= 0 && box.x + box.width <= graph->size.x);
        g_assert_true(box.y >= 0 && box.y + box.height <= graph->size.y);
        for (guint j = 0; j < i; j++)
            g_assert_false(overlap(box, g_array_index(all, SlipBox, j)));
    }

    /* A line runs through nothing but its own label. */
    for (guint i = 0; i < graph->arrows->len; i++) {
        const GArray *points = slip_graph_arrow(graph, i)->points;
        for (guint j = 1; j + 2 < points->len; j++) {
            SlipPoint a = g_array_index(points, SlipPoint, j);
            SlipPoint b = g_array_index(points, SlipPoint, j + 1);
            SlipBox span = {MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x), ABS(a.y - b.y)};
            for (guint k = 0; k < all->len; k++)
                g_assert_true(k == graph->boxes->len + i ||
                              !overlap(span, g_array_index(all, SlipBox, k)));
        }
    }
}

static SlipStateGraph *lay_out(const SlipEntityType *type)
{
    SlipStateGraph *graph = slip_state_graph_new(type);
    for (guint i = 0; i < graph->boxes->len; i++)
        *slip_graph_box(graph, i) = (SlipBox){0, 0, 80 + i % 3 * 15, 44};
    for (guint i = 0; i < graph->arrows->len; i++)
        slip_graph_arrow(graph, i)->label_box = (SlipBox){0, 0, 40 + i % 4 * 25, i % 2 ? 17 : 32};
    slip_state_graph_lay_out(graph);
    return graph;
}

static void test_nothing_in_a_diagram_overlaps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) types = g_string_new("'t': {}");
    const int type_count = 60;
    for (int type = 0; type < type_count; type++) {
        int count = 1 + type % 8;
        g_string_append_printf(types, ", 't%d': {'states': {", type);
        for (int state = 0; state < count; state++) {
            g_string_append_printf(types, "%s's%d': {'next': [", state ? "," : "", state);
            for (int left = g_rand_int_range(random, 0, 4); left > 0; left--)
                g_string_append_printf(types, "{'state': 's%d'}%s",
                                       g_rand_int_range(random, 0, count), left > 1 ? "," : "");
            g_string_append(types, "]}");
        }
        g_string_append(types, "}}");
    }
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = open_with(first, types->str, NULL, NULL);
    for (int type = 0; type < type_count; type++) {
        g_autofree char *name = g_strdup_printf("t%d", type);
        g_autoptr(SlipStateGraph) graph = lay_out(form_of(studio, name, NULL));
        assert_tidy(graph);
    }
}

static void test_a_round_of_states_lies_in_one_line_from_the_first(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio =
        open_with(first,
                  "'crab': {'startState': 'b', 'states': {'a': {'next': [{'state': 'b'}]},"
                  "'b': {'next': [{'state': 'c'}]}, 'c': {'onHit': 'state a'}}}",
                  NULL, NULL);
    g_autoptr(SlipStateGraph) graph = lay_out(form_of(studio, "crab", NULL));
    const SlipBox *boxes = slip_graph_box(graph, 0);
    g_assert_true(boxes[1].x < boxes[2].x && boxes[2].x < boxes[0].x);
    g_assert_true(boxes[0].y == boxes[1].y && boxes[1].y == boxes[2].y);
    g_assert_true(slip_graph_arrow(graph, 2)->is_action);
}

static void test_the_preview_takes_hits_and_keeps_them_when_it_is_wound_back(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = open_with(first, CRAB, NULL, NULL);
    g_autoptr(SlipTypeRun) run =
        slip_type_run_new(studio->document, form_of(studio, "crab", NULL), NULL, NULL);

    /* By now it has flown across the view several times. */
    slip_type_run_seek(run, 600);
    slip_type_run_hit(run);
    slip_type_run_hit(run);
    g_assert_cmpstr(slip_type_run_state(run, 600), ==, "calm");
    g_assert_cmpstr(slip_type_run_state(run, 601), ==, "angry");

    slip_type_run_seek(run, 0);
    slip_type_run_seek(run, 700);
    SlipEntity crab;
    g_assert_true(slip_type_run_subject(run, &crab) && crab.hit_points == 2);
    slip_type_run_seek(run, 100);
    slip_type_run_enter(run, "angry");
    slip_type_run_seek(run, 700);
    g_assert_true(slip_type_run_subject(run, &crab) && crab.hit_points == 4);
    g_assert_cmpstr(crab.state, ==, "angry");
    slip_type_run_restart(run);
    g_assert_cmpstr(slip_type_run_state(run, 700), ==, "calm");

    g_autoptr(SlipTypeRun) angry =
        slip_type_run_new(studio->document, form_of(studio, "crab", "angry"), NULL, NULL);
    g_assert_cmpstr(slip_type_run_state(angry, 0), ==, "angry");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/states", a_built_in_type_gains_states_and_loses_them_again);
    SLIP_ADD_TEST("/states", an_heir_keeps_only_what_it_changes_of_a_state);
    SLIP_ADD_TEST("/states", all_that_names_a_state_follows_its_renaming);
    SLIP_ADD_TEST("/states", what_would_leave_a_name_dangling_is_refused);
    SLIP_ADD_TEST("/states", states_go_along_when_types_are_duplicated_and_renamed);
    SLIP_ADD_TEST("/states", nothing_in_a_diagram_overlaps);
    SLIP_ADD_TEST("/states", a_round_of_states_lies_in_one_line_from_the_first);
    SLIP_ADD_TEST("/states", the_preview_takes_hits_and_keeps_them_when_it_is_wound_back);
    return g_test_run();
}
