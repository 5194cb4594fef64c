#include "sdl/game_window.h"

#include "base/error.h"
#include "base/i18n.h"

#include <SDL.h>

/* Pixels are kept all the same size, at the price of a border, if that fills this much. */
#define LEAST_FILL 0.85

/* Pixels on their way to the screen. */
typedef struct {
    SDL_Texture *texture;
    int width, height;
    SDL_Rect place; /* in the window's device pixels */
} Sheet;

struct SlipGameWindow {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Sheet frame, overlay;
};

/* With no display SDL falls back on a driver that shows nothing, and the game would run unseen. */
static bool start_video(void)
{
    /* Or SDL would take over SIGINT and SIGTERM from a program that has its own main loop. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_blind = g_str_equal(driver, "offscreen") || g_str_equal(driver, "dummy");
    if (is_blind && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetError("%s", _("There is no display."));
        return false;
    }
    return true;
}

/* The largest whole enlargement that leaves room for the desktop's own bars. */
static int starting_scale(int width, int height)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return 1;
    return MAX(MIN((desktop.w - 1) / width, (desktop.h - 1) / height), 1);
}

static SlipGameWindow *fail_to_open(GError **error)
{
    slip_fail(error, SLIP_ERROR_FILE, SLIP_NOWHERE, _("Cannot open a window: %s"), SDL_GetError());
    return NULL;
}

SlipGameWindow *slip_game_window_new(const SlipGameWindowOptions *options, GError **error)
{
    if (!start_video())
        return fail_to_open(error);

    int scale = starting_scale(options->width, options->height);
    g_autoptr(SlipGameWindow) window = g_new0(SlipGameWindow, 1);
    window->window = SDL_CreateWindow("Slipway", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      options->width * scale, options->height * scale,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, options->skips_vsync ? "0" : "1");
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, 0);
    if (!window->renderer)
        return fail_to_open(error);

    slip_game_window_set_fullscreen(window, options->fullscreen);
    /* Or an input method would take held letter keys for typing. */
    SDL_StopTextInput();
    return g_steal_pointer(&window);
}

void slip_game_window_free(SlipGameWindow *window)
{
    if (!window)
        return;
    g_clear_pointer(&window->renderer, SDL_DestroyRenderer);
    g_clear_pointer(&window->window, SDL_DestroyWindow);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    g_free(window);
}

void slip_game_window_set_title(SlipGameWindow *window, const char *title)
{
    if (!g_str_equal(title, SDL_GetWindowTitle(window->window)))
        SDL_SetWindowTitle(window->window, title);
}

void slip_game_window_set_fullscreen(SlipGameWindow *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static SDL_Rect fit(SlipPixels pixels, int width, int height)
{
    double scale = MIN((double)width / pixels.width, (double)height / pixels.height);
    int whole = (int)scale;
    if (whole >= LEAST_FILL * scale)
        scale = whole;
    SDL_Rect place = {.w = (int)(pixels.width * scale), .h = (int)(pixels.height * scale)};
    place.x = (width - place.w) / 2;
    place.y = (height - place.h) / 2;
    return place;
}

/* A `format` with alpha is blended over what is already there. */
static void show_sheet(SlipGameWindow *window, Sheet *sheet, SlipPixels pixels, Uint32 format)
{
    if (pixels.width != sheet->width || pixels.height != sheet->height) {
        g_clear_pointer(&sheet->texture, SDL_DestroyTexture);
        sheet->texture = SDL_CreateTexture(window->renderer, format, SDL_TEXTUREACCESS_STREAMING,
                                           pixels.width, pixels.height);
        sheet->width = pixels.width;
        sheet->height = pixels.height;
        if (SDL_ISPIXELFORMAT_ALPHA(format))
            SDL_SetTextureBlendMode(sheet->texture, SDL_BLENDMODE_BLEND);
    }
    SDL_UpdateTexture(sheet->texture, NULL, pixels.data, pixels.stride);

    int width, height;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    sheet->place = fit(pixels, width, height);
    bool shrinks = sheet->place.w < pixels.width;
    SDL_SetTextureScaleMode(sheet->texture, shrinks ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopy(window->renderer, sheet->texture, NULL, &sheet->place);
}

void slip_game_window_show(SlipGameWindow *window, SlipPixels frame, const SlipPixels *overlay)
{
    SDL_RenderClear(window->renderer);
    show_sheet(window, &window->frame, frame, SDL_PIXELFORMAT_XRGB8888);
    if (overlay)
        show_sheet(window, &window->overlay, *overlay, SDL_PIXELFORMAT_ARGB8888);
    SDL_RenderPresent(window->renderer);
}

SlipPoint slip_game_window_to_overlay(const SlipGameWindow *window, int x, int y)
{
    const Sheet *overlay = &window->overlay;
    int width, device_width;
    SDL_GetWindowSize(window->window, &width, NULL);
    SDL_GetRendererOutputSize(window->renderer, &device_width, NULL);
    double density = (double)device_width / MAX(width, 1);
    double shrink = (double)overlay->width / MAX(overlay->place.w, 1);
    return (SlipPoint){(x * density - overlay->place.x) * shrink,
                       (y * density - overlay->place.y) * shrink};
}
