#include "base/text.h"
#include "schema/fields.h"
#include "support/support.h"

#include <math.h>

typedef struct {
    bool active;
    int copies;
    double speed;
    int rig;
    guint32 target;
    char *tag;
} Boat;

static const SlipChoice rigs[] = {{"sloop", "Sloop"}, {"ketch", "Ketch"}, {NULL, NULL}};

static const SlipField boat_fields[] = {
    {.key = "Active", .kind = SLIP_FIELD_BOOL, .offset = offsetof(Boat, active), .preset = "true"},
    {.key = "Copies", .kind = SLIP_FIELD_INTEGER, .offset = offsetof(Boat, copies), .max = 9},
    {.key = "Speed", .kind = SLIP_FIELD_NUMBER, .offset = offsetof(Boat, speed), .preset = "-1.5"},
    {.key = "Rig", .kind = SLIP_FIELD_CHOICE, .offset = offsetof(Boat, rig), .choices = rigs},
    {.key = "Target", .kind = SLIP_FIELD_OBJECT, .offset = offsetof(Boat, target)},
    {.key = "Tag", .kind = SLIP_FIELD_TAG, .offset = offsetof(Boat, tag), .preset = "Boat"},
};

static const SlipSchema boat_schema = {.name = "Boat", SLIP_SCHEMA_OF(Boat, boat_fields)};

static void test_a_record_starts_with_its_defaults_and_copies_apart(void)
{
    Boat boat;
    slip_record_init(&boat_schema, &boat);
    g_assert_true(boat.active);
    g_assert_cmpint(boat.copies, ==, 0);
    g_assert_cmpfloat(boat.speed, ==, -1.5);

    Boat copy;
    slip_record_copy(&boat_schema, &copy, &boat);
    const SlipField *tag = slip_schema_find(&boat_schema, "TAG");
    g_assert_true(slip_field_set(tag, &boat, "Barge", SLIP_NOWHERE, NULL));
    g_assert_false(slip_field_is_preset(tag, &boat));
    g_assert_cmpstr(copy.tag, ==, "Boat");
    g_assert_true(slip_field_is_preset(tag, &copy));
    slip_record_clear(&boat_schema, &boat);
    slip_record_clear(&boat_schema, &copy);
}

static void test_loose_spellings_mean_the_clean_value(void)
{
    static const char *const cases[][3] = {
        {"Active", " FALSE\r\n", "false"},
        {"Active", "1", "true"},
        {"Copies", "3.0", "3"},
        {"Speed", " +2.50 ", "2.5"},
        {"Speed", "1e-1", "0.1"},
        {"Speed", NULL, "-1.5"},
        {"Rig", " Ketch", "ketch"},
        {"Target", "", "0"},
        {"Tag", " a<b ", " a<b "},
        {"Target", "4000000000", "4000000000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const SlipField *field = slip_schema_find(&boat_schema, cases[i][0]);
        g_autofree char *clean = slip_field_normalize(field, cases[i][1], SLIP_NOWHERE, NULL);
        g_assert_cmpstr(clean, ==, cases[i][2]);
    }
}

static void test_a_wrong_value_is_explained_and_changes_nothing(void)
{
    static const char *const cases[][3] = {
        {"Speed", "1,5", "Did you mean “1.5”?"},  {"Speed", "NaN", "must be a number"},
        {"Speed", "1e999", "must be a number"},   {"Speed", "0x10", "must be a number"},
        {"Speed", "", "must be a number"},        {"Copies", "2.5", "must be a whole number"},
        {"Copies", "10", "must be from 0 to 9"},  {"Target", "-1", "must be from 0 to"},
        {"Rig", "kech", "Did you mean “ketch”?"}, {"Active", "maybe", "must be true or false"},
    };
    Boat boat;
    slip_record_init(&boat_schema, &boat);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const SlipField *field = slip_schema_find(&boat_schema, cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_false(slip_field_set(field, &boat, cases[i][1], (SlipPlace){"a.tmx", 7}, &error));
        g_assert_true(g_str_has_prefix(error->message, "a.tmx:7: "));
        g_assert_cmpint(slip_error_place(error).line, ==, 7);
        slip_assert_contains(slip_error_reason(error), cases[i][0]);
        slip_assert_contains(slip_error_reason(error), cases[i][2]);
        g_assert_true(slip_field_is_preset(field, &boat));
    }
    slip_record_clear(&boat_schema, &boat);
}

static void test_every_number_reads_back_exactly(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        double number =
            ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -60, 60));
        char text[SLIP_NUMBER_TEXT_SIZE];
        double read = 0;
        g_assert_true(slip_parse_number(slip_format_number(text, number), &read));
        g_assert_cmpfloat(read, ==, number);
    }
}

static void test_names_match_in_any_letter_case(void)
{
    g_assert_true(slip_name_equal("ChunkBoat", "chunkBOAT"));
    g_assert_true(slip_name_equal("Ölfass", "ölfass"));
    g_assert_false(slip_name_equal("Chunk", "ChunkBoat"));
    g_assert_false(slip_name_equal("ChunkBoat", "Chunk"));
    g_assert_false(slip_name_equal("", NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/fields", a_record_starts_with_its_defaults_and_copies_apart);
    SLIP_ADD_TEST("/fields", loose_spellings_mean_the_clean_value);
    SLIP_ADD_TEST("/fields", a_wrong_value_is_explained_and_changes_nothing);
    SLIP_ADD_TEST("/text", every_number_reads_back_exactly);
    SLIP_ADD_TEST("/text", names_match_in_any_letter_case);
    return g_test_run();
}
