/* Signs, text objects, and the font that they are drawn in. */
#include "scene.h"

#include "sim/draw/glyphs.h"
#include "sim/maths.h"

#define SIGN_AT_START(text) .tiles = FLOOR, .objects = PLAYER_AT(5) "Sign 4,17 3x3 Text=" text

static bool measure(int asset, int *width, int *height, void *data)
{
    *width = *height = 256;
    return true;
}

/* What the fills of one colour cover. */
typedef struct {
    SlipRgba color;
    SlipEdges edges;
    double area;
} Ink;

static void note_ink(const SlipDrawItem *item, void *data)
{
    Ink *ink = data;
    if (!item->is_fill || memcmp(&item->tint, &ink->color, sizeof ink->color) != 0)
        return;
    SlipEdges edges = slip_edges_of(item->box);
    ink->edges = ink->area > 0 ? slip_edges_join(ink->edges, edges) : edges;
    ink->area += item->box.width * item->box.height;
}

static Ink panel_of(const SlipWorld *world)
{
    Ink ink = {.color = {0x0c, 0x0e, 0x18, 225}};
    slip_world_draw_hud(
        world, &(SlipHudRequest){640, 360, .measure = measure, .draw = note_ink, .data = &ink});
    return ink;
}

static Ink red_ink_of(const SlipWorld *world)
{
    Ink ink = {.color = {255, 0, 0, 255}};
    slip_world_draw(world, &(SlipDrawRequest){
                               SLIP_DRAW_STYLE_PLAY, {0, 0, 640, 360}, 1, measure, note_ink, &ink});
    return ink;
}

/* Of a red text object whose box is 200 by 100, at 100, 100. */
static Ink label_ink(const char *of_object, const char *of_text, const char *text)
{
    g_autofree char *layers = g_strdup_printf(
        "<objectgroup id='100'><object id='100' x='100' y='100' width='200' height='100' %s>"
        "<text color='#ff0000' %s>%s</text></object></objectgroup>",
        of_object, of_text, text);
    g_autoptr(SlipWorld) world = scene_world((Scene){.layers = layers, PINNED_AT(0, 0)});
    return red_ink_of(world);
}

static void assert_sign(const SlipWorld *world, const char *expected)
{
    char text[64];
    g_assert_cmpuint(slip_world_sign(world, text, sizeof text), ==, strlen(expected));
    g_assert_cmpstr(text, ==, expected);
}

static void test_a_sign_shows_only_while_the_player_is_in_it(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){SIGN_AT_START("100%s{!}")});
    assert_sign(world, "100%s{!}");
    g_assert_cmpfloat(panel_of(world).area, >, 0);
    run_ticks(world, 60, SLIP_INPUT_RIGHT);
    assert_sign(world, "");
    g_assert_cmpfloat(panel_of(world).area, ==, 0);
}

static void test_a_sign_shows_values_and_heeds_its_condition(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){SIGN_AT_START("[{keys} keys, {lives} lives] When=[keys != 1]")});
    assert_sign(world, "0 keys, 3 lives");
    slip_world_set_variable(world, "keys", 2.5);
    assert_sign(world, "2.5 keys, 3 lives");
    slip_world_set_variable(world, "keys", 1);
    run_ticks(world, 1, 0);
    assert_sign(world, "");
}

static void test_what_is_said_shows_below_a_sign(void)
{
    g_autoptr(SlipWorld) silent = scene_world((Scene){SIGN_AT_START("Hello")});
    g_autoptr(SlipWorld) world =
        scene_world((Scene){SIGN_AT_START("Hello"), .settings = "OnStart=[say \"Hello\"]"});
    g_assert_cmpfloat(panel_of(world).area, ==, 2 * panel_of(silent).area);
    run_ticks(world, 600, 0);
    g_assert_cmpfloat(panel_of(world).area, ==, panel_of(silent).area);
}

static void test_a_text_object_heeds_its_condition(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        PINNED_AT(0, 0),
        .layers = "<objectgroup id='100'><object id='100' x='9' y='9'><properties><property "
                  "name='When' value='lit'/></properties><text color='#ff0000'>Hello</text>"
                  "</object></objectgroup>"});
    g_assert_cmpfloat(red_ink_of(world).area, ==, 0);
    slip_world_set_variable(world, "lit", 1);
    run_ticks(world, 1, 0);
    g_assert_cmpfloat(red_ink_of(world).area, >, 0);
}

static void test_the_nearest_of_two_signs_shows(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){SIGN_AT_START("near; Sign 0,0 40x20 Text=far")});
    assert_sign(world, "near");
}

static void test_a_long_sign_stays_on_the_screen_and_off_the_player(void)
{
    g_autofree char *word = g_strnfill(600, 'w');
    g_autofree char *objects = g_strconcat("PlayerStart 5,2; Sign 4,1 3x3 Text=", word, NULL);
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = objects});
    SlipEdges panel = panel_of(world).edges;
    g_assert_true(panel.left > 0 && panel.right < 640 && panel.top > 180 && panel.bottom < 360);
}

static void test_signs_leave_the_hash_of_a_level_alone(void)
{
    g_autoptr(SlipLevel) plain = scene_level((Scene){.tiles = FLOOR, .objects = PLAYER_AT(5)});
    g_autoptr(SlipLevel) signed_ = scene_level((Scene){SIGN_AT_START("Hello; Sign 9,9")});
    g_assert_cmphex(slip_level_hash(plain), ==, slip_level_hash(signed_));
}

static void test_another_games_sign_collides_as_its_layer_says(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .layers = SHAPES("solid", "<object id='100' type='sign' width='16' height='16'/>"
                                  "<object id='101' type='sign' x='32' width='16' height='16'>"
                                  "<properties><property name='Text' value='Hello'/></properties>"
                                  "</object>")});
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){0.5, 0.5}), ==,
                    SLIP_COLLISION_SOLID);
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){2.5, 0.5}), ==, SLIP_COLLISION_NONE);
}

static void test_a_projects_own_sign_wins(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        SIGN_AT_START("Hello"), .entities = "{'types': {'sign': {'category': 'scenery'}}}"});
    g_assert_cmpint(count_of(world, "sign"), ==, 1);
    assert_sign(world, "");
}

static void test_a_text_object_is_aligned_in_its_box(void)
{
    SlipEdges start = label_ink("", "pixelsize='20'", "HH").edges;
    g_assert_true(start.left == 100 && start.right == 122);
    g_assert_true(start.top == 106 && start.bottom == 120);
    SlipEdges end = label_ink("", "pixelsize='20' halign='right' valign='bottom'", "HH").edges;
    g_assert_true(end.right == 300 && end.bottom == 196);
    SlipEdges middle = label_ink("", "pixelsize='20' halign='center' valign='center'", "HH").edges;
    g_assert_true(middle.left == 189 && middle.top == 144);
    SlipEdges turned = label_ink("rotation='90'", "pixelsize='20'", "HH").edges;
    assert_near(turned.right, 94);
    assert_near(turned.bottom, 122);
    g_assert_cmpfloat(label_ink("visible='0'", "", "HH").area, ==, 0);
}

static void test_a_text_object_wraps_only_if_it_says_so(void)
{
    const char *text = "Mind the gap between the boat and the quay, and mind the gulls too";
    SlipEdges wrapped = label_ink("", "pixelsize='10' wrap='1'", text).edges;
    g_assert_true(wrapped.right < 300 && wrapped.bottom == 124);
    g_assert_cmpfloat(label_ink("", "pixelsize='10' wrap='1' halign='justify'", text).edges.right,
                      ==, 300);
    SlipEdges straight = label_ink("", "pixelsize='10'", text).edges;
    g_assert_true(straight.right > 300 && straight.bottom == 112);
}

static void test_a_text_object_shrinks_only_when_it_is_far_too_large(void)
{
    SlipEdges tight = label_ink("", "pixelsize='16'", "HHHHHHHHHHHHHHHHHH").edges;
    g_assert_cmpfloat(tight.bottom - tight.top, ==, 14);
    SlipEdges long_ = label_ink("", "pixelsize='16'", "HHHHHHHHHHHHHHHHHHHH").edges;
    g_assert_cmpfloat(long_.bottom - long_.top, ==, 7);
}

static void assert_lines(const char *text, int room, const char *expected)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (SlipTextLine line; slip_glyphs_take_line(&text, room, &line);)
        g_string_append_printf(lines, "%.*s|", (int)(line.end - line.start), line.start);
    g_assert_cmpstr(lines->str, ==, expected);
}

static void test_lines_break_between_words_and_where_they_were_typed(void)
{
    assert_lines("aa bb  aa", 24, "aa bb|aa|");
    assert_lines("aa \r\n\n  bb\n", 99, "aa||  bb|");
    assert_lines("aaaaa", 9, "aa|aa|a|");
    assert_lines("e\u0301e\u0301", 0, "e\u0301|e\u0301|");
}

static void test_the_font_has_what_designers_type(void)
{
    g_autofree char *typed = g_utf8_normalize(
        "Zwölf Boxkämpfer, süß; Œuvre à Noël « déjà » ¿Señor? Zażółć gęślą, Příliš žluťoučký kůň, "
        "Işığı, Țară, Þórður, Ærø, Tiếng Việt ở “it’s” – 5 € … ←↑→↓ ♥ "
        "Съешь же ещё этих мягких французских булок, да выпей чаю, їґє "
        "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία",
        -1, G_NORMALIZE_NFD);
    g_autofree char *capitals = g_utf8_strup(typed, -1);
    g_autofree char *both = g_strconcat(typed, capitals, NULL);
    for (const char *at = both; *at; at = g_utf8_next_char(at)) {
        if (!slip_glyphs_have(g_utf8_get_char(at)))
            g_test_fail_printf("the font lacks U+%04X", g_utf8_get_char(at));
    }
    for (uint32_t character = ' '; character <= '~'; character++)
        g_assert_true(slip_glyphs_have(character));
}

void add_sign_tests(void)
{
    SLIP_ADD_TEST("/signs", a_sign_shows_only_while_the_player_is_in_it);
    SLIP_ADD_TEST("/signs", a_sign_shows_values_and_heeds_its_condition);
    SLIP_ADD_TEST("/signs", what_is_said_shows_below_a_sign);
    SLIP_ADD_TEST("/signs", a_text_object_heeds_its_condition);
    SLIP_ADD_TEST("/signs", the_nearest_of_two_signs_shows);
    SLIP_ADD_TEST("/signs", a_long_sign_stays_on_the_screen_and_off_the_player);
    SLIP_ADD_TEST("/signs", signs_leave_the_hash_of_a_level_alone);
    SLIP_ADD_TEST("/signs", another_games_sign_collides_as_its_layer_says);
    SLIP_ADD_TEST("/signs", a_projects_own_sign_wins);
    SLIP_ADD_TEST("/signs", a_text_object_is_aligned_in_its_box);
    SLIP_ADD_TEST("/signs", a_text_object_wraps_only_if_it_says_so);
    SLIP_ADD_TEST("/signs", a_text_object_shrinks_only_when_it_is_far_too_large);
    SLIP_ADD_TEST("/signs", lines_break_between_words_and_where_they_were_typed);
    SLIP_ADD_TEST("/signs", the_font_has_what_designers_type);
}
