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

static const SlipUiCommand commands[] = {
    {.name = "brush",
     .label = N_("Brush"),
     .icon = "slip-brush-symbolic",
     .keys = "b",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_BRUSH,
     .is_on = holds_tool},
    {.name = "eraser",
     .label = N_("Eraser"),
     .icon = "slip-eraser-symbolic",
     .keys = "e",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_ERASER,
     .is_on = holds_tool},
    {.name = "fill",
     .label = N_("Fill"),
     .icon = "slip-fill-symbolic",
     .keys = "f",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_FILL,
     .is_on = holds_tool},
    {.name = "shape",
     .label = N_("Shape"),
     .icon = "slip-shape-symbolic",
     .keys = "p",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_SHAPE,
     .is_on = holds_tool},
    {.name = "terrain",
     .label = N_("Terrain Brush"),
     .icon = "slip-terrain-symbolic",
     .keys = "t",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_TERRAIN,
     .is_on = holds_tool},
    {.name = "select-rectangle",
     .label = N_("Rectangle Select"),
     .icon = "slip-select-rectangle-symbolic",
     .keys = "r",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_SELECT_RECTANGLE,
     .is_on = holds_tool},
    {.name = "wand",
     .label = N_("Wand"),
     .icon = "slip-wand-symbolic",
     .keys = "w",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_WAND,
     .is_on = holds_tool},
    {.name = "select-same",
     .label = N_("Select the Same Tile"),
     .icon = "slip-select-same-symbolic",
     .keys = "<Shift>w",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_SELECT_SAME,
     .is_on = holds_tool},
    {.name = "select-objects",
     .label = N_("Select Objects"),
     .icon = "slip-pointer-symbolic",
     .keys = "s",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_SELECT_OBJECTS,
     .is_on = holds_tool},
    {.name = "place",
     .label = N_("Place Objects"),
     .icon = "slip-place-symbolic",
     .keys = "o",
     .needs = SLIP_NEEDS_EDITING,
     .run = take_tool,
     .argument = SLIP_TOOL_PLACE,
     .is_on = holds_tool},
    {.name = "rectangle",
     .label = N_("Rectangle"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_figure,
     .argument = SLIP_FIGURE_RECTANGLE,
     .is_on = draws_figure},
    {.name = "filled-rectangle",
     .label = N_("Filled Rectangle"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_figure,
     .argument = SLIP_FIGURE_FILLED_RECTANGLE,
     .is_on = draws_figure},
    {.name = "ellipse",
     .label = N_("Ellipse"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_figure,
     .argument = SLIP_FIGURE_ELLIPSE,
     .is_on = draws_figure},
    {.name = "filled-ellipse",
     .label = N_("Filled Ellipse"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_figure,
     .argument = SLIP_FIGURE_FILLED_ELLIPSE,
     .is_on = draws_figure},
    {.name = "line",
     .label = N_("Line"),
     .keys = "l",
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_figure,
     .argument = SLIP_FIGURE_LINE,
     .is_on = draws_figure},
    {.name = "snap-to-tiles",
     .label = N_("Snap to Tiles"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_snap,
     .argument = SLIP_SNAP_TILES,
     .is_on = snaps_to},
    {.name = "snap-to-half-tiles",
     .label = N_("Snap to Half Tiles"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_snap,
     .argument = SLIP_SNAP_HALF_TILES,
     .is_on = snaps_to},
    {.name = "snap-to-pixels",
     .label = N_("Snap to Pixels"),
     .needs = SLIP_NEEDS_EDITING,
     .run = choose_snap,
     .argument = SLIP_SNAP_PIXELS,
     .is_on = snaps_to},
};

const SlipCommandGroup slip_tool_commands = {N_("Tools"), SLIP_COMMANDS(commands)};
