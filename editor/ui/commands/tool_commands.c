/* Choosing a tool, and how it works. */
#include "ui/commands/commands.h"

static void take_tool(SlipWindow *window, int tool)
{
    slip_editor_set_tool(slip_window_editor(window), tool);
}

static bool holds_tool(SlipWindow *window, int tool)
{
    return slip_editor_state(slip_window_editor(window))->tool == (SlipToolKind)tool;
}

static void choose_figure(SlipWindow *window, int figure)
{
    SlipEditor *editor = slip_window_editor(window);
    SlipToolOptions options = slip_editor_state(editor)->options;
    options.figure = figure;
    slip_editor_set_options(editor, options);
    slip_editor_set_tool(editor, SLIP_TOOL_SHAPE);
}

static bool draws_figure(SlipWindow *window, int figure)
{
    return slip_editor_state(slip_window_editor(window))->options.figure == (SlipFigure)figure;
}

static void choose_snap(SlipWindow *window, int snap)
{
    slip_settings_set(slip_window_settings(window), "snap", snap);
}

static bool snaps_to(SlipWindow *window, int snap)
{
    return slip_settings_get(slip_window_settings(window), "snap") == snap;
}

#define TOOL(which) .run = take_tool, .is_on = holds_tool, .argument = (which)
#define FIGURE(which) .run = choose_figure, .is_on = draws_figure, .argument = (which)
#define SNAP(which) .run = choose_snap, .is_on = snaps_to, .argument = (which)

static const SlipUiCommand commands[] = {
    {"brush", N_("Brush"), "b", "slip-brush-symbolic", TOOL(SLIP_TOOL_BRUSH)},
    {"eraser", N_("Eraser"), "e", "slip-eraser-symbolic", TOOL(SLIP_TOOL_ERASER)},
    {"fill", N_("Fill"), "f", "slip-fill-symbolic", TOOL(SLIP_TOOL_FILL)},
    {"shape", N_("Shape"), "p", "slip-shape-symbolic", TOOL(SLIP_TOOL_SHAPE)},
    {"terrain", N_("Terrain Brush"), "t", "slip-terrain-symbolic", TOOL(SLIP_TOOL_TERRAIN)},
    {"select-rectangle", N_("Rectangle Select"), "r", "slip-select-rectangle-symbolic",
     TOOL(SLIP_TOOL_SELECT_RECTANGLE)},
    {"wand", N_("Wand"), "w", "slip-wand-symbolic", TOOL(SLIP_TOOL_WAND)},
    {"select-same", N_("Select the Same Tile"), "<Shift>w", "slip-select-same-symbolic",
     TOOL(SLIP_TOOL_SELECT_SAME)},
    {"select-objects", N_("Select Objects"), "s", "slip-pointer-symbolic",
     TOOL(SLIP_TOOL_SELECT_OBJECTS)},
    {"place", N_("Place Objects"), "o", "slip-place-symbolic", TOOL(SLIP_TOOL_PLACE)},
    {"rectangle", N_("Rectangle"), FIGURE(SLIP_FIGURE_RECTANGLE)},
    {"filled-rectangle", N_("Filled Rectangle"), FIGURE(SLIP_FIGURE_FILLED_RECTANGLE)},
    {"ellipse", N_("Ellipse"), FIGURE(SLIP_FIGURE_ELLIPSE)},
    {"filled-ellipse", N_("Filled Ellipse"), FIGURE(SLIP_FIGURE_FILLED_ELLIPSE)},
    {"line", N_("Line"), "l", FIGURE(SLIP_FIGURE_LINE)},
    {"snap-to-tiles", N_("Snap to Tiles"), SNAP(SLIP_SNAP_TILES)},
    {"snap-to-half-tiles", N_("Snap to Half Tiles"), SNAP(SLIP_SNAP_HALF_TILES)},
    {"snap-to-pixels", N_("Snap to Pixels"), SNAP(SLIP_SNAP_PIXELS)},
};

const SlipCommandGroup slip_tool_commands = {N_("Tools"), SLIP_COMMANDS(commands)};
