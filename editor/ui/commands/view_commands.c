/* What the window shows. None of it changes the level. */
#include "ui/commands/commands.h"

static void zoom_by(SlipWindow *window, int steps)
{
    slip_canvas_zoom_by(slip_window_canvas(window), steps);
}

static void zoom_to_original(SlipWindow *window, int argument)
{
    slip_canvas_zoom_to(slip_window_canvas(window), 1);
}

static void zoom_to_fit(SlipWindow *window, int argument)
{
    slip_canvas_fit(slip_window_canvas(window));
}

static bool shows_panels(SlipWindow *window, int argument)
{
    SlipSettings *settings = slip_window_settings(window);
    return slip_settings_get(settings, "left-panels") ||
           slip_settings_get(settings, "right-panels");
}

static void toggle_panels(SlipWindow *window, int argument)
{
    bool shown = !shows_panels(window, 0);
    slip_settings_set(slip_window_settings(window), "left-panels", shown);
    slip_settings_set(slip_window_settings(window), "right-panels", shown);
}

static const SlipUiCommand commands[] = {
    {.name = "zoom-in",
     .label = N_("Zoom In"),
     .keys = "<Control>plus <Control>equal <Control>KP_Add plus equal KP_Add",
     .needs = SLIP_NEEDS_EDITING,
     .run = zoom_by,
     .argument = 1},
    {.name = "zoom-out",
     .label = N_("Zoom Out"),
     .keys = "<Control>minus <Control>KP_Subtract minus KP_Subtract",
     .needs = SLIP_NEEDS_EDITING,
     .run = zoom_by,
     .argument = -1},
    {.name = "zoom-original",
     .label = N_("Actual Size"),
     .keys = "<Control>0",
     .needs = SLIP_NEEDS_EDITING,
     .run = zoom_to_original},
    {.name = "zoom-fit",
     .label = N_("Zoom to Fit"),
     .icon = "zoom-fit-best-symbolic",
     .keys = "<Control>slash",
     .needs = SLIP_NEEDS_EDITING,
     .run = zoom_to_fit},
    {.name = "grid",
     .label = N_("Grid"),
     .icon = "slip-grid-symbolic",
     .keys = "<Control>g",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "grid"},
    {.name = "collision",
     .label = N_("Collision"),
     .icon = "slip-collision-symbolic",
     .keys = "<Control><Shift>g",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "collision"},
    {.name = "labels",
     .label = N_("Object Names"),
     .needs = SLIP_NEEDS_EDITING,
     .setting = "labels"},
    {.name = "highlight-layer",
     .label = N_("Highlight the Current Layer"),
     .keys = "h",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "highlight-layer"},
    {.name = "animate-tiles",
     .label = N_("Animate Tiles"),
     .needs = SLIP_NEEDS_EDITING,
     .setting = "animate-tiles"},
    {.name = "minimap",
     .label = N_("Minimap"),
     .keys = "m",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "minimap"},
    {.name = "left-panels",
     .label = N_("Levels and Layers"),
     .icon = "sidebar-show-symbolic",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "left-panels"},
    {.name = "right-panels",
     .label = N_("Palettes and Properties"),
     .icon = "sidebar-show-right-symbolic",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "right-panels"},
    {.name = "drawer",
     .label = N_("Bottom Panel"),
     .icon = "go-down-symbolic",
     .needs = SLIP_NEEDS_EDITING,
     .setting = "drawer"},
    {.name = "panels",
     .label = N_("Side Panels"),
     .keys = "Tab",
     .needs = SLIP_NEEDS_EDITING,
     .run = toggle_panels,
     .is_on = shows_panels,
     .canvas_keys = true},
};

const SlipCommandGroup slip_view_commands = {N_("View"), SLIP_COMMANDS(commands),
                                             .only_looks = true};
