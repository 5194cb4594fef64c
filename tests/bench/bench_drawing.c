/* What the editor's canvas and the play-test spend on a frame, before the toolkit shows it. */
#include "big_map.h"
#include "measure.h"
#include "sdl/game_window.h"
#include "sdl/map_view.h"
#include "sdl/pixels.h"
#include "sim/sim.h"
#include "support/support.h"
#include "tiled/tiled.h"

#include <SDL.h>

#define SPRITE_COUNT 1000
#define WIDTH 1280
#define HEIGHT 720
#define FRAMES 60 /* in a round */
#define ROUNDS 7
#define PAN_STEP 12 /* pixels a frame */

typedef struct {
    SlipMap *map;
    SlipMapView *view;
    SlipViewport viewport;
    SlipPixels target;
} Canvas;

static void paint(Canvas *canvas)
{
    SlipMapViewOptions options = {.backdrop = {true, 60, 60, 60, 255},
                                  .surround = {true, 30, 30, 30, 255}};
    slip_map_view_paint(canvas->view, canvas->viewport, &options, canvas->target);
}

/* There and back, which stays inside the small map. */
static void pan(void *data)
{
    Canvas *canvas = data;
    for (int frame = 0; frame < FRAMES; frame++) {
        int step = frame < FRAMES / 2 ? PAN_STEP : -PAN_STEP;
        canvas->viewport.x += step;
        canvas->viewport.y += step / 3;
        paint(canvas);
    }
}

static void brush(void *data)
{
    Canvas *canvas = data;
    SlipLayer *layer = slip_layer_next(canvas->map->root);
    for (int frame = 0; frame < FRAMES; frame++) {
        SlipRect cell = {frame, canvas->viewport.y / 16 + 10, 1, 1};
        slip_tile_grid_set(layer->tiles, cell.x, cell.y, 9);
        slip_map_view_invalidate_cells(canvas->view, layer, cell);
        paint(canvas);
    }
}

static void repaint(void *data)
{
    Canvas *canvas = data;
    slip_map_view_reset(canvas->view, canvas->map);
    paint(canvas);
}

typedef struct {
    double pan, brush, repaint; /* milliseconds a frame */
} Costs;

/* Looks at the middle of the map's height, where sky and ground meet. */
static Costs measure_canvas(const char *path, double zoom)
{
    g_autoptr(SlipFiles) files = slip_files_new_disk();
    g_autoptr(SlipPictures) pictures = slip_pictures_new(files);
    g_autoptr(SlipMap) map = slip_map_load(files, path, NULL, NULL);
    g_autoptr(SlipMapView) view = slip_map_view_new(pictures, map);
    SlipViewport viewport = {zoom, 0, (int)(map->height * map->tile_height * zoom - HEIGHT) / 2};
    Canvas canvas = {map, view, viewport, slip_pixels_new(WIDTH, HEIGHT)};

    Costs costs = {.repaint = slip_measure_median(repaint, &canvas, ROUNDS)};
    costs.pan = slip_measure_median(pan, &canvas, ROUNDS) / FRAMES;
    costs.brush = slip_measure_median(brush, &canvas, ROUNDS) / FRAMES;
    g_free(canvas.target.data);
    return costs;
}

static void report_canvas(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    g_autofree char *small_path = slip_write_sample_map(folder, "small.tmx", 128, 64, 100);
    g_autofree char *big_path = slip_write_big_map(folder, 1);
    Costs small = measure_canvas(small_path, 1);
    Costs big = measure_canvas(big_path, 1);

    slip_report_heading("Painting 1280 × 720 of a map");
    slip_report("Panning, 128 × 64", small.pan, "ms");
    slip_report_at_most("Panning, 4096 × 256", big.pan, 1.5 * small.pan, "ms");
    slip_report("After one cell changes, 128 × 64", small.brush, "ms");
    slip_report_at_most("After one cell changes, 4096 × 256", big.brush, 1.5 * small.brush, "ms");
    slip_report_at_most("From scratch, 4096 × 256", big.repaint, 16, "ms");

    for (int shrink = 4; shrink <= 64; shrink *= 2) {
        Costs far = measure_canvas(big_path, 1.0 / shrink);
        g_autofree char *panning = g_strdup_printf("Panning at 1/%d", shrink);
        g_autofree char *zooming = g_strdup_printf("From scratch at 1/%d", shrink);
        slip_report_at_most(panning, far.pan, 1000.0 / 30, "ms");
        slip_report(zooming, far.repaint, "ms");
    }
}

typedef struct {
    SlipWorld *world;
    SlipRenderer *renderer;
    SlipGameWindow *window; /* or NULL */
} Game;

static void play(void *data)
{
    Game *game = data;
    for (int frame = 0; frame < FRAMES; frame++) {
        slip_world_step(game->world, SLIP_INPUT_FIRE);
        SlipPixels pixels = slip_renderer_draw(game->renderer, game->world);
        if (game->window)
            slip_game_window_show(game->window, pixels, NULL);
    }
}

static void report_play(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) example = slip_game_open(path, NULL);
    slip_report_heading("A tick and a frame of the example game");
    for (size_t i = 0; i < slip_game_level_count(example); i++) {
        g_autoptr(SlipLevel) level = slip_game_load_level(example, i, NULL);
        g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
        Game game = {world, slip_renderer_new(world), NULL};
        slip_report(slip_game_level_name(example, i),
                    slip_measure_median(play, &game, ROUNDS) / FRAMES, "ms");
        slip_renderer_free(game.renderer);
    }
}

/* Two full layers of 32-pixel tiles, the upper with holes. Its frame is 1280 × 720 by itself, and
 * every sprite has to be enlarged. */
static char *write_large_tile_map(const SlipScratch *folder)
{
    g_autofree char *art = slip_test_source_path("data/example/art/harbour.png");
    g_free(slip_scratch_copy(folder, "art.png", art));
    g_autoptr(GString) text = g_string_new(
        "<map width='40' height='23' tilewidth='32' tileheight='32'><tileset firstgid='1' "
        "tilewidth='32' tileheight='32'><image source='art.png'/></tileset>");
    for (int layer = 0; layer < 2; layer++) {
        g_string_append(text, "<layer><data encoding='csv'>");
        for (int i = 0; i < 40 * 23; i++)
            g_string_append_printf(text, "%s%d", i > 0 ? "," : "", 1 + (i * 7 + layer * 11) % 32);
        g_string_append(text, "</data></layer>");
    }
    g_string_append(text, "</map>");
    return slip_scratch_write(folder, "large.tmx", text->str);
}

/* Animated sprites that stay in view. */
static void crowd(SlipWorld *world)
{
    const char *types[] = {"coin", "scout", "brute", "warden"};
    SlipBox view = slip_world_view(world);
    for (int i = 0; i < SPRITE_COUNT; i++) {
        int row = i / 40;
        SlipCommand spawn = {
            .action = SLIP_ACTION_SPAWN,
            .type = slip_level_find_type(slip_world_level(world), types[i % G_N_ELEMENTS(types)]),
            .vector = {view.x + 1 + i % 40 * 0.95, view.y + 1 + row * 0.8},
        };
        slip_world_push(world, &spawn);
        slip_world_step(world, 0);
    }
}

static void report_crowd(const char *label, const char *path, SlipGameWindow *window)
{
    g_autoptr(SlipGame) source = slip_game_open(path, NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(source, 0, NULL);
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.pin_view = true});
    crowd(world);
    Game game = {world, slip_renderer_new(world), window};
    double cost = slip_measure_median(play, &game, ROUNDS) / FRAMES;
    g_assert_cmpuint(slip_world_entity_count(world), >=, SPRITE_COUNT);
    slip_report_at_most(label, cost, 1000.0 / 60, "ms");
    slip_renderer_free(game.renderer);
}

/* SDL's dummy driver does all but hand the window's pixels to a display server. */
static void report_crowds(void)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SlipGameWindowOptions options = {.width = WIDTH, .height = HEIGHT, .skips_vsync = true};
    g_autoptr(SlipGameWindow) window = slip_game_window_new(&options, NULL);
    g_assert_nonnull(window);

    g_autoptr(SlipScratch) folder = slip_scratch_new();
    g_autofree char *harbour = slip_test_source_path("data/example/levels/harbour.tmx");
    g_autofree char *large = write_large_tile_map(folder);
    slip_report_heading(
        "A tick and a frame with 1,000 sprites in a 1280 × 720 window, with no GPU");
    report_crowd("The harbour, enlarged twice", harbour, window);
    report_crowd("Two full layers of 32-pixel tiles", large, window);
}

int main(void)
{
    report_canvas();
    report_play();
    report_crowds();
    return 0;
}
