#include <SDL.h>
#include <glib.h>
#include <slipway/sdl.h>

/* A stick or trigger counts as pressed past this much of its travel. */
#define AXIS_THRESHOLD (SDL_JOYSTICK_AXIS_MAX * 2 / 5)

static const struct {
    const char *name;
    SlipInput input;
} keys[] = {
    {"Left", SLIP_INPUT_LEFT}, {"A", SLIP_INPUT_LEFT}, {"Right", SLIP_INPUT_RIGHT},
    {"D", SLIP_INPUT_RIGHT},   {"Up", SLIP_INPUT_UP},  {"W", SLIP_INPUT_UP},
    {"Down", SLIP_INPUT_DOWN}, {"S", SLIP_INPUT_DOWN}, {"Space", SLIP_INPUT_JUMP},
    {"X", SLIP_INPUT_FIRE},    {"C", SLIP_INPUT_ITEM}, {"Z", SLIP_INPUT_DASH},
};

static const SlipInput buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SLIP_INPUT_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SLIP_INPUT_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = SLIP_INPUT_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SLIP_INPUT_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = SLIP_INPUT_JUMP,
    [SDL_CONTROLLER_BUTTON_X] = SLIP_INPUT_FIRE,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = SLIP_INPUT_FIRE,
    [SDL_CONTROLLER_BUTTON_B] = SLIP_INPUT_ITEM,
    [SDL_CONTROLLER_BUTTON_Y] = SLIP_INPUT_ITEM,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = SLIP_INPUT_ITEM,
};

static const struct {
    SlipInput negative, positive;
} axes[SDL_CONTROLLER_AXIS_MAX] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {SLIP_INPUT_LEFT, SLIP_INPUT_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {SLIP_INPUT_UP, SLIP_INPUT_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {0, SLIP_INPUT_FIRE},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {0, SLIP_INPUT_ITEM},
};

struct SlipControls {
    bool key_is_down[G_N_ELEMENTS(keys)];
    SlipInput tapped; /* pressed since the last read, and maybe let go again */
    unsigned requests;
    bool has_dash;
    GPtrArray *pads; /* SDL_GameController; NULL where SDL cannot look for any */
};

/* Holds every pad that is plugged in now, and no other. SDL counts how often each is open. */
static void find_pads(SlipControls *controls)
{
    GPtrArray *pads = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad = SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : NULL;
        if (pad)
            g_ptr_array_add(pads, pad);
    }
    if (controls->pads)
        g_ptr_array_unref(controls->pads);
    controls->pads = pads;
}

SlipControls *slip_controls_new(void)
{
    SlipControls *controls = g_new0(SlipControls, 1);
    /* Or SDL would take over SIGINT and SIGTERM from a program that has its own main loop. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0)
        find_pads(controls);
    return controls;
}

void slip_controls_free(SlipControls *controls)
{
    if (!controls)
        return;
    if (controls->pads) {
        g_ptr_array_unref(controls->pads);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    g_free(controls);
}

bool slip_controls_set_key(SlipControls *controls, const char *name, bool down)
{
    for (size_t i = 0; name && i < G_N_ELEMENTS(keys); i++) {
        if (g_ascii_strcasecmp(name, keys[i].name) != 0)
            continue;
        if (down && !controls->key_is_down[i])
            controls->tapped |= keys[i].input;
        controls->key_is_down[i] = down;
        return true;
    }
    return false;
}

void slip_controls_release_keys(SlipControls *controls)
{
    memset(controls->key_is_down, 0, sizeof controls->key_is_down);
    controls->tapped = 0;
}

void slip_controls_set_level(SlipControls *controls, const SlipLevel *level)
{
    controls->has_dash = slip_level_has_dash(level);
}

static SlipInput input_of_button(const SlipControls *controls, int button)
{
    bool dashes = controls->has_dash && button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER;
    return dashes ? SLIP_INPUT_DASH : buttons[button];
}

static void press_button(SlipControls *controls, Uint8 button)
{
    if (button == SDL_CONTROLLER_BUTTON_START)
        controls->requests |= SLIP_REQUEST_PAUSE;
    else if (button == SDL_CONTROLLER_BUTTON_BACK)
        controls->requests |= SLIP_REQUEST_RESTART;
    else if (button < SDL_CONTROLLER_BUTTON_MAX)
        controls->tapped |= input_of_button(controls, button);
}

void slip_controls_handle_event(SlipControls *controls, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* A scancode is a position, so W A S D keep their shape on any layout. */
        slip_controls_set_key(controls, SDL_GetScancodeName(event->key.keysym.scancode),
                              event->type == SDL_KEYDOWN);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press_button(controls, event->cbutton.button);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        if (controls->pads)
            find_pads(controls);
        break;
    default:
        break;
    }
}

void slip_controls_poll(SlipControls *controls)
{
    SDL_Event event;
    while (controls->pads && SDL_PollEvent(&event))
        slip_controls_handle_event(controls, &event);
}

static SlipInput read_pad(const SlipControls *controls, SDL_GameController *pad)
{
    SlipInput input = 0;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        if (SDL_GameControllerGetButton(pad, button))
            input |= input_of_button(controls, button);
    }
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        int travel = SDL_GameControllerGetAxis(pad, axis);
        if (abs(travel) > AXIS_THRESHOLD)
            input |= travel < 0 ? axes[axis].negative : axes[axis].positive;
    }
    return input;
}

SlipInput slip_controls_read(SlipControls *controls)
{
    SlipInput input = controls->tapped;
    controls->tapped = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (controls->key_is_down[i])
            input |= keys[i].input;
    }
    for (guint i = 0; controls->pads && i < controls->pads->len; i++)
        input |= read_pad(controls, g_ptr_array_index(controls->pads, i));
    return input;
}

unsigned slip_controls_take_requests(SlipControls *controls)
{
    unsigned requests = controls->requests;
    controls->requests = 0;
    return requests;
}
