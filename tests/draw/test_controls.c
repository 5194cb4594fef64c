#include "fixture.h"
#include "suites.h"

#include <SDL.h>
#include <signal.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipControls, slip_controls_free)

static void test_a_direction_is_held_until_both_its_keys_are_up(void)
{
    g_autoptr(SlipControls) controls = slip_controls_new();
    g_assert_true(slip_controls_set_key(controls, "Left", true));
    g_assert_true(slip_controls_set_key(controls, "a", true));
    g_assert_false(slip_controls_set_key(controls, "F5", true));
    g_assert_cmphex(slip_controls_read(controls), ==, SLIP_INPUT_LEFT);
    slip_controls_set_key(controls, "Left", false);
    g_assert_cmphex(slip_controls_read(controls), ==, SLIP_INPUT_LEFT);
    slip_controls_set_key(controls, "A", false);
    g_assert_cmphex(slip_controls_read(controls), ==, 0);
}

static void test_a_tap_between_two_ticks_counts_once(void)
{
    g_autoptr(SlipControls) controls = slip_controls_new();
    slip_controls_set_key(controls, "space", true);
    slip_controls_set_key(controls, "space", false);
    g_assert_cmphex(slip_controls_read(controls), ==, SLIP_INPUT_JUMP);
    g_assert_cmphex(slip_controls_read(controls), ==, 0);
}

static void test_losing_the_focus_lets_go_of_the_keys(void)
{
    g_autoptr(SlipControls) controls = slip_controls_new();
    slip_controls_set_key(controls, "x", true);
    slip_controls_release_keys(controls);
    g_assert_cmphex(slip_controls_read(controls), ==, 0);
}

static void test_a_key_goes_by_its_position_and_not_its_letter(void)
{
    static const struct {
        SDL_Keysym key;
        SlipInput input;
    } cases[] = {
        {{.scancode = SDL_SCANCODE_D, .sym = U'в'}, SLIP_INPUT_RIGHT},
        {{.scancode = SDL_SCANCODE_A, .sym = SDLK_q}, SLIP_INPUT_LEFT},
        {{.scancode = SDL_SCANCODE_W, .sym = SDLK_z}, SLIP_INPUT_UP},
        {{.scancode = SDL_SCANCODE_Z, .sym = SDLK_w}, SLIP_INPUT_DASH},
        {{.scancode = SDL_SCANCODE_Q, .sym = SDLK_a}, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SlipControls) controls = slip_controls_new();
        SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = cases[i].key}};
        slip_controls_handle_event(controls, &event);
        g_assert_cmphex(slip_controls_read(controls), ==, cases[i].input);
    }
}

static void test_the_left_shoulder_dashes_only_in_a_game_that_has_a_dash(void)
{
    static const struct {
        const char *dash;
        SlipInput input;
    } cases[] = {{"0", SLIP_INPUT_ITEM}, {"boots * 4", SLIP_INPUT_DASH}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SlipScratch) scratch = slip_scratch_new();
        g_autofree char *map = g_strdup_printf(
            "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
            "<objectgroup id='1'><object id='1' type='player'><properties><property name='dash' "
            "value='%s'/></properties></object></objectgroup></map>",
            cases[i].dash);
        g_autofree char *path = slip_scratch_write(scratch, "level.tmx", map);
        g_autoptr(SlipGame) game = slip_game_open(path, NULL);
        g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);

        g_autoptr(SlipControls) controls = slip_controls_new();
        slip_controls_set_level(controls, level);
        SDL_Event event = {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                       .button = SDL_CONTROLLER_BUTTON_LEFTSHOULDER}};
        slip_controls_handle_event(controls, &event);
        g_assert_cmphex(slip_controls_read(controls), ==, cases[i].input);
    }
}

static SlipInput poll_and_read(SlipControls *controls)
{
    slip_controls_poll(controls);
    return slip_controls_read(controls);
}

static void test_a_pad_works_from_when_it_is_plugged_in_until_it_is_pulled_out(void)
{
    g_autoptr(SlipControls) controls = slip_controls_new();
    for (int plugging = 0; plugging < 2; plugging++) {
        g_assert_cmphex(poll_and_read(controls), ==, 0);
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick *pad = SDL_JoystickOpen(index);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 3000);
        g_assert_cmphex(poll_and_read(controls), ==, 0);

        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
        g_assert_cmphex(poll_and_read(controls), ==, SLIP_INPUT_JUMP | SLIP_INPUT_LEFT);
        g_assert_cmphex(slip_controls_take_requests(controls), ==, SLIP_REQUEST_PAUSE);
        g_assert_cmphex(slip_controls_take_requests(controls), ==, 0);

        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(index);
    }
    g_assert_cmphex(poll_and_read(controls), ==, 0);
}

static void test_the_programs_signals_are_left_alone(void)
{
    G_GNUC_UNUSED g_autoptr(SlipControls) controls = slip_controls_new();
    struct sigaction action;
    sigaction(SIGTERM, NULL, &action);
    g_assert_true(action.sa_handler == SIG_DFL);
}

static void test_a_second_has_sixty_ticks_at_any_frame_rate(void)
{
    const int rates[] = {15, 30, 60, 75, 144, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        SlipPacer pacer = {0};
        int ticks = 0;
        for (gint64 frame = 0; frame <= 100 * rates[i]; frame++)
            ticks += slip_pacer_advance(&pacer, 777 + frame * G_USEC_PER_SEC / rates[i]);
        g_assert_cmpint(ticks, ==, 6000);
    }
}

static void test_a_jittery_display_still_gets_one_tick_a_frame(void)
{
    SlipPacer pacer = {0};
    slip_pacer_advance(&pacer, 0);
    for (gint64 frame = 1; frame < 600; frame++) {
        gint64 jitter = frame % 2 ? -2000 : 2000;
        g_assert_cmpint(slip_pacer_advance(&pacer, frame * G_USEC_PER_SEC / 60 + jitter), ==, 1);
    }
}

static void test_a_stall_is_not_made_up_for(void)
{
    SlipPacer pacer = {0};
    slip_pacer_advance(&pacer, 0);
    g_assert_cmpint(slip_pacer_advance(&pacer, 10 * G_USEC_PER_SEC), ==, 8);
    g_assert_cmpint(slip_pacer_advance(&pacer, 10 * G_USEC_PER_SEC + 1), ==, 0);
}

void add_control_tests(void)
{
    SLIP_ADD_TEST("/controls", a_direction_is_held_until_both_its_keys_are_up);
    SLIP_ADD_TEST("/controls", a_tap_between_two_ticks_counts_once);
    SLIP_ADD_TEST("/controls", losing_the_focus_lets_go_of_the_keys);
    SLIP_ADD_TEST("/controls", a_key_goes_by_its_position_and_not_its_letter);
    SLIP_ADD_TEST("/controls", the_left_shoulder_dashes_only_in_a_game_that_has_a_dash);
    SLIP_ADD_TEST("/controls", a_pad_works_from_when_it_is_plugged_in_until_it_is_pulled_out);
    SLIP_ADD_TEST("/controls", the_programs_signals_are_left_alone);
    SLIP_ADD_TEST("/pacer", a_second_has_sixty_ticks_at_any_frame_rate);
    SLIP_ADD_TEST("/pacer", a_jittery_display_still_gets_one_tick_a_frame);
    SLIP_ADD_TEST("/pacer", a_stall_is_not_made_up_for);
}
