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
    {"zoom-in", N_("Zoom In"), "<Control>plus <Control>equal <Control>KP_Add plus equal KP_Add",
     .run = zoom_by, .argument = 1},
    {"zoom-out", N_("Zoom Out"), "<Control>minus <Control>KP_Subtract minus KP_Subtract",
     .run = zoom_by, .argument = -1},
    {"zoom-original", N_("Actual Size"), "<Control>0", .run = zoom_to_original},
    {"zoom-fit", N_("Zoom to Fit"), "<Control>slash", "zoom-fit-best-symbolic", .run = zoom_to_fit},
    {"grid", N_("Grid"), "<Control>g", "slip-grid-symbolic", .setting = "grid"},
    {"collision", N_("Collision"), "<Control><Shift>g", "slip-collision-symbolic",
     .setting = "collision"},
    {"labels", N_("Object Names"), .setting = "labels"},
    {"highlight-layer", N_("Highlight the Current Layer"), "h", .setting = "highlight-layer"},
    {"animate-tiles", N_("Animate Tiles"), .setting = "animate-tiles"},
    {"minimap", N_("Minimap"), "m", .setting = "minimap"},
    {"left-panels", N_("Levels and Layers"), .icon = "sidebar-show-symbolic",
     .setting = "left-panels"},
    {"right-panels", N_("Palettes and Properties"), .icon = "sidebar-show-right-symbolic",
     .setting = "right-panels"},
    {"drawer", N_("Bottom Panel"), .icon = "go-down-symbolic", .setting = "drawer"},
    {"panels", N_("Side Panels"), "Tab", .run = toggle_panels, .is_on = shows_panels,
     .canvas_keys = true},
};

const SlipCommandGroup slip_view_commands = {N_("View"), SLIP_COMMANDS(commands),
                                             .only_looks = true};
