/* The worked cases in tests/cases, whose answers follow from the rules by hand. */
#include "command.h"

#include "base/text.h"

static cJSON *run_case(const char *name, const char *flags)
{
    g_autofree char *cases = slip_test_source_path("tests/cases");
    g_autofree char *arguments = g_strdup_printf("run %s/level.tmx %s", name, flags);
    return cli_json(cases, arguments);
}

static void assert_center(const cJSON *entity, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(number_of(entity, "x") + number_of(entity, "w") / 2, x, 0.0005);
    g_assert_cmpfloat_with_epsilon(number_of(entity, "y") + number_of(entity, "h") / 2, y, 0.0005);
}

/* Boats */

static void assert_boats(const char *flags, const char *expected)
{
    g_autoptr(cJSON) state = run_case("boats", flags);
    g_autoptr(GPtrArray) boats = items_of_type(state, "entities", "boat");
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < boats->len; i++) {
        char x[SLIP_NUMBER_TEXT_SIZE];
        g_string_append_printf(list, "%s%s %s", i > 0 ? ", " : "",
                               slip_format_number(x, number_of(boats->pdata[i], "x")),
                               text_of(boats->pdata[i], "layout"));
        g_assert_cmpfloat(number_of(boats->pdata[i], "y"), ==, 23);
    }
    g_assert_cmpstr(list->str, ==, expected);
}

static void test_boats_in_range_are_there_at_tick_0(void)
{
    assert_boats("--view 30,7.5 --seconds 0", "44 Empty, 62 Drills");
}

static void test_riders_start_where_their_layout_puts_them(void)
{
    g_autoptr(cJSON) state = run_case("boats", "--view 30,7.5 --seconds 0");
    g_autoptr(GPtrArray) boats = items_of_type(state, "entities", "boat");
    g_autoptr(GPtrArray) drills = items_of_type(state, "entities", "drill");

    g_assert_cmpuint(drills->len, ==, 2);
    assert_center(drills->pdata[0], 64, 23.5);
    assert_center(drills->pdata[1], 71, 22.5);
    g_assert_true(cJSON_IsTrue(cJSON_GetObjectItem(drills->pdata[0], "left")));
    g_assert_true(cJSON_IsFalse(cJSON_GetObjectItem(drills->pdata[1], "left")));
    g_assert_cmpfloat(number_of(drills->pdata[0], "parent"), ==, number_of(boats->pdata[1], "id"));
}

static void test_a_boat_keeps_the_layout_that_it_was_born_with(void)
{
    assert_boats("--view 30,7.5 --seconds 10", "29 Empty, 47 Drills, 65 Drills");
}

static void test_a_boat_that_is_met_later_carries_something_else(void)
{
    assert_boats("--view 2,7.5 --seconds 20", "14 Empty, 32 Empty");
}

static void test_boats_do_not_drift_in_an_hour(void)
{
    assert_boats("--view 30,7.5 --seconds 3600", "26 Drills, 44 Drills, 62 Drills");
}

/* Waves */

static void test_a_wave_sways_out_and_back(void)
{
    static const struct {
        const char *seconds;
        double x, y;
    } moments[] = {
        {"0", 4, 3}, {"2.5", 14.877, 3.5}, {"5", 14, 4}, {"7.5", 3.123, 3.5}, {"10", 4, 3},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++) {
        g_autofree char *flags = g_strconcat("--view 0,0 --seconds ", moments[i].seconds, NULL);
        g_autoptr(cJSON) state = run_case("wave", flags);
        g_autoptr(GPtrArray) top_row = items_of_type(state, "entities", "warden");
        g_assert_cmpuint(top_row->len, ==, 8);
        assert_center(top_row->pdata[0], moments[i].x, moments[i].y);
    }
}

/* Pools */

static cJSON *run_pool(const char *lifetime, const char *overflow)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    edit_file(cases, "pool/level.tmx", "4.5", lifetime);
    edit_file(cases, "pool/pools.json", "grow", overflow);
    return cli_json(cases, "run pool/level.tmx --view 0,0 --seconds 9.25 --events");
}

static void assert_pool(const char *lifetime, const char *overflow, int peak, int overflows)
{
    g_autoptr(cJSON) state = run_pool(lifetime, overflow);
    g_autoptr(GPtrArray) pools = items_of_type(state, "pools", "coin");
    g_assert_cmpuint(pools->len, ==, 1);
    g_assert_cmpstr(text_of(pools->pdata[0], "owner"), ==, "level");
    g_assert_cmpfloat(number_of(pools->pdata[0], "peak"), ==, peak);
    g_assert_cmpfloat(number_of(pools->pdata[0], "overflows"), ==, overflows);
}

static void test_a_pool_that_is_large_enough_never_overflows(void)
{
    assert_pool("1.5", "grow", 2, 0);
    assert_pool("1.5", "skip", 2, 0);
    assert_pool("1.5", "recycle", 2, 0);
}

static void test_an_empty_pool_follows_its_rule(void)
{
    assert_pool("4.5", "grow", 5, 2);
    assert_pool("4.5", "skip", 3, 4);
    assert_pool("4.5", "recycle", 3, 7);
}

static void test_slots_are_taken_in_turn(void)
{
    g_autoptr(cJSON) state = run_pool("1.5", "grow");
    g_autoptr(GPtrArray) events = items_of_type(state, "events", "coin");
    g_autoptr(GString) slots = g_string_new(NULL);
    for (guint i = 0; i < events->len; i++) {
        if (g_str_equal(text_of(events->pdata[i], "kind"), "spawn"))
            g_string_append_printf(slots, "%d", (int)number_of(events->pdata[i], "slot"));
    }
    g_assert_cmpstr(slots->str, ==, "0120120120");
}

void add_case_tests(void)
{
    SLIP_ADD_TEST("/cases", boats_in_range_are_there_at_tick_0);
    SLIP_ADD_TEST("/cases", riders_start_where_their_layout_puts_them);
    SLIP_ADD_TEST("/cases", a_boat_keeps_the_layout_that_it_was_born_with);
    SLIP_ADD_TEST("/cases", a_boat_that_is_met_later_carries_something_else);
    SLIP_ADD_TEST("/cases", boats_do_not_drift_in_an_hour);
    SLIP_ADD_TEST("/cases", a_wave_sways_out_and_back);
    SLIP_ADD_TEST("/cases", a_pool_that_is_large_enough_never_overflows);
    SLIP_ADD_TEST("/cases", an_empty_pool_follows_its_rule);
    SLIP_ADD_TEST("/cases", slots_are_taken_in_turn);
}
