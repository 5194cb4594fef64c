#include "cli/cli.h"

#include "base/limit.h"
#include "cli/until_exit.h"
#include "game/design.h"
#include "sdl/pixels.h"
#include "sdl/png.h"
#include "sdl/stage.h"
#include "sim/draw/labels.h"
#include "sim/level/art.h"
#include "sim/level/labels.h"
#include "tiled/tiled.h"

#include <math.h>

#define MIN_SCALE 0.0001
#define MAX_SCALE 1000
#define MAX_SECONDS 1000000

/* As many as the largest image that can be read, and the longest side that libpng reads. */
#define MAX_PIXELS ((double)SLIP_LIMIT_IMAGE_SIDE * SLIP_LIMIT_IMAGE_SIDE)
#define MAX_SIDE 1000000

/* The options as they were typed. */
typedef struct {
    char *level, *scale, *time, *view;
    gboolean no_objects;
} Options;

typedef struct {
    const char *input, *output;
    int level;
    double scale;
    bool shows_objects;
    bool in_motion;
    double seconds;
    SlipWorldOptions world;
} Plan;

static void clear_options(Options *options)
{
    g_free(options->level);
    g_free(options->scale);
    g_free(options->time);
    g_free(options->view);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static GStrv read_options(const SlipCliCommand *command, char **arguments, Options *options)
{
    const GOptionEntry entries[] = {
        SLIP_CLI_LEVEL_OPTION(&options->level),
        {"scale", 0, 0, G_OPTION_ARG_STRING, &options->scale,
         N_("Enlarge or shrink the picture by this factor"), "F"},
        {"time", 0, 0, G_OPTION_ARG_STRING, &options->time,
         N_("Run the level for this many seconds, and show what is in motion then"), "S"},
        {"view", 0, 0, G_OPTION_ARG_STRING, &options->view,
         N_("Pin the top-left corner of the view, and leave the player out"), "X,Y"},
        {"no-objects", 0, 0, G_OPTION_ARG_NONE, &options->no_objects,
         N_("Draw the tile and image layers alone"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    return slip_cli_parse(command, entries, arguments);
}

static bool make_plan(const SlipCliCommand *command, const Options *options, GStrv operands,
                      Plan *plan)
{
    *plan = (Plan){
        .input = operands[0],
        .output = operands[1],
        .scale = 1,
        .shows_objects = !options->no_objects,
        .in_motion = options->time || options->view,
        .world = {.pin_view = options->view != NULL},
    };
    if (!slip_path_has_extension(plan->output, ".png")) {
        slip_cli_misuse(command, _("The picture is a PNG, so “%s” must end in “.png”."),
                        plan->output);
        return false;
    }
    if (plan->in_motion && options->no_objects) {
        slip_cli_misuse(command, _("“--no-objects” cannot go with “--time” or “--view”."));
        return false;
    }
    return slip_cli_parse_level(command, options->level, &plan->level) &&
           slip_cli_parse_number(command, "--scale", options->scale, MIN_SCALE, MAX_SCALE,
                                 &plan->scale) &&
           slip_cli_parse_number(command, "--time", options->time, 0, MAX_SECONDS,
                                 &plan->seconds) &&
           slip_cli_parse_view(command, options->view, &plan->world.view);
}

/* Gives the painter a clear target of the map's size, which save_picture() frees. */
static bool start_picture(const Plan *plan, const SlipMap *map, SlipPainter *painter,
                          GError **error)
{
    SlipBox frame = slip_scene_frame(map);
    double width = fmax(floor(frame.width * plan->scale), 1);
    double height = fmax(floor(frame.height * plan->scale), 1);
    if (width * height > MAX_PIXELS || fmax(width, height) > MAX_SIDE)
        return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){map->path, 0},
                         _("The picture would be %.0f × %.0f pixels, and the limit is %.0f in all "
                           "and %d a side. Use a smaller “--scale”."),
                         width, height, MAX_PIXELS, MAX_SIDE);

    painter->target = slip_pixels_new((int)width, (int)height);
    painter->zoom = plan->scale;
    painter->corner = (SlipPoint){round(frame.x * plan->scale), round(frame.y * plan->scale)};
    return true;
}

static bool save_picture(SlipPixels pixels, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = slip_pixels_to_png(pixels);
    return slip_file_save(path, bytes, error);
}

static bool reject_object(const SlipObject *object, void *data)
{
    return false;
}

static void fill(const SlipDrawItem *item, void *painter)
{
    SlipRgba tint = item->tint;
    slip_painter_fill(painter, item->box,
                      (SlipColor){true, tint.red, tint.green, tint.blue, tint.alpha});
}

/* A scene has no letters, so text objects are drawn as they are in play. */
static void draw_labels(SlipPainter *painter, const SlipLayer *layer, SlipPlacement placement)
{
    SlipDrawRequest request = {.area = slip_painter_shot(painter, 0).area,
                               .zoom = painter->zoom,
                               .draw = fill,
                               .data = painter};
    for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
        SlipLabelPlan label;
        g_autofree char *text = slip_label_of(layer->objects->pdata[i], &label);
        if (text)
            slip_draw_label(&request, &label, text, placement.shift, slip_rgba_of(placement.tint));
    }
}

static void draw_map(const Plan *plan, const SlipMap *map, SlipPainter *painter)
{
    g_autoptr(SlipScene) scene =
        slip_scene_new(map, plan->shows_objects ? NULL : reject_object, NULL);
    SlipShot shot = slip_painter_shot(painter, 0);
    SLIP_FOR_EACH_LAYER (layer, map) {
        SlipPlacement placement;
        if (!slip_scene_place(scene, layer, &shot, &placement))
            continue;
        slip_scene_draw_layer(scene, layer, placement, &shot);
        if (plan->shows_objects)
            draw_labels(painter, layer, placement);
    }
}

/* What is missing goes into `problems`, and is drawn as a placeholder. */
static bool render_map(const Plan *plan, SlipProblems *problems, GError **error)
{
    g_autoptr(GError) unread = NULL;
    g_autoptr(SlipSource) source = slip_source_open(plan->input, &unread);
    g_autofree char *path = source ? slip_source_level_path(source, plan->level, &unread) : NULL;
    SlipMap *map =
        path ? slip_cli_keep_until_exit(slip_map_load(source->files, path, problems, &unread))
             : NULL;
    SlipOutput output = {.path = plan->output, .input = plan->input, .map = map};
    if (!slip_output_check(output, slip_behaviour_schemas(), error))
        return false;
    if (!map) {
        g_propagate_error(error, g_steal_pointer(&unread));
        return false;
    }

    g_autoptr(SlipPictures) pictures = slip_pictures_new(source->files);
    SlipPainter painter = {.pictures = pictures};
    if (!start_picture(plan, map, &painter, error))
        return false;
    draw_map(plan, map, &painter);
    slip_pictures_report_damage(pictures, problems);
    return save_picture(painter.target, plan->output, error);
}

static bool render_run(const Plan *plan, SlipLevel *level, SlipProblems *problems, GError **error)
{
    const SlipDesign *design = slip_level_design(level);
    g_autoptr(SlipPictures) pictures = slip_pictures_new(design->files);
    SlipPainter painter = {.pictures = pictures};
    if (!start_picture(plan, design->map, &painter, error))
        return false;

    g_autoptr(SlipWorld) world = slip_world_new(level, &plan->world);
    for (long ticks = lround(plan->seconds * SLIP_TICKS_PER_SECOND); ticks > 0; ticks--)
        slip_world_step(world, 0);
    g_autoptr(SlipStage) stage = slip_stage_new(level, pictures);
    slip_stage_paint_overview(stage, world, &painter);
    slip_pictures_report_damage(pictures, problems);
    return save_picture(painter.target, plan->output, error);
}

static SlipExit run(const SlipCliCommand *command, char **arguments)
{
    g_auto(Options) options = {0};
    g_auto(GStrv) operands = read_options(command, arguments, &options);
    Plan plan;
    if (!operands || !make_plan(command, &options, operands, &plan))
        return SLIP_EXIT_USAGE;
    if (plan.in_motion &&
        !slip_cli_may_write((SlipOutput){.path = plan.output, .input = plan.input}))
        return SLIP_EXIT_PROBLEM;

    g_autoptr(SlipLevel) level =
        plan.in_motion ? slip_cli_open_level(plan.input, plan.level) : NULL;
    if (plan.in_motion && !level)
        return SLIP_EXIT_PROBLEM;

    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(GError) error = NULL;
    bool saved =
        level ? render_run(&plan, level, problems, &error) : render_map(&plan, problems, &error);
    slip_cli_print_problems(stderr, problems);
    if (!saved)
        return slip_cli_fail(error);
    return slip_problems_count(problems, SLIP_SEVERITY_ERROR) > 0 ? SLIP_EXIT_PROBLEM
                                                                  : SLIP_EXIT_SUCCESS;
}

const SlipCliCommand slip_render_command = {
    .name = "render",
    .operands = "LEVEL OUT.png",
    .summary = N_("Draw a whole level as a picture"),
    .run = run,
};
