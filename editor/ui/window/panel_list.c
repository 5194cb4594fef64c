#include "ui/window/panel_list.h"

#include "ui/boats/layouts_panel.h"
#include "ui/boats/pace_panel.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/panels/history_panel.h"
#include "ui/panels/palette_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/terrain_panel.h"
#include "ui/panels/tileset_panel.h"
#include "ui/pools/pools_panel.h"
#include "ui/waves/waves_panel.h"

#define BOAT_CLASSES                                                                               \
    (SLIP_EDITS(SLIP_CLASS_BOAT_SPAWNER) | SLIP_EDITS(SLIP_CLASS_BOAT_LAYOUT_RANGE) |              \
     SLIP_EDITS(SLIP_CLASS_CHUNK_BOAT))

const SlipPanelEntry slip_panel_list[] = {
    {"tiles", N_("Tiles"), SLIP_DOCK_PALETTES, slip_tileset_panel_new, 0},
    {"terrain", N_("Terrain"), SLIP_DOCK_PALETTES, slip_terrain_panel_new, 0},
    {"objects", N_("Objects"), SLIP_DOCK_PALETTES, slip_palette_panel_new, 0},
    {"properties", N_("Properties"), SLIP_DOCK_DETAILS, slip_inspector_panel_new, 0},
    {"history", N_("History"), SLIP_DOCK_DETAILS, slip_history_panel_new, 0},
    {"boats", N_("Boats"), SLIP_DOCK_DRAWER, slip_layouts_panel_new, BOAT_CLASSES},
    {"pace", N_("Pace"), SLIP_DOCK_DRAWER, slip_pace_panel_new, BOAT_CLASSES},
    {"waves", N_("Waves"), SLIP_DOCK_DRAWER, slip_waves_panel_new, SLIP_EDITS(SLIP_CLASS_WAVE)},
    {"pools", N_("Pools"), SLIP_DOCK_DRAWER, slip_pools_panel_new, 0},
    {"problems", N_("Problems"), SLIP_DOCK_DRAWER, slip_problems_panel_new, 0},
    {0},
};

const SlipPanelEntry *slip_panel_list_find(const char *name)
{
    for (const SlipPanelEntry *entry = slip_panel_list; entry->name; entry++)
        if (g_str_equal(entry->name, name))
            return entry;
    g_error("There is no panel named %s", name);
}
