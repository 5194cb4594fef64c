#include "ui/play/reach_overlay.h"

#include "core/play/reach.h"
#include "game/design.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

/* The jumps are tried again each time that the pointer has moved this far, in tiles. */
#define POINTER_STEP 0.25

struct SlipReachOverlay {
    SlipCanvas *canvas;
    SlipSettings *settings;
    SlipLiveLevel *live;
    bool is_on;
    SlipPoint from; /* tiles */
    GArray *jumps;  /* NULL when there is nothing to show */
};

/* A standing jump is named at its top, and a running one where its distance is measured. */
static void paint_jump(const SlipCanvasFrame *frame, const SlipObjectKit *kit, const SlipJump *jump)
{
    static const SlipColor color = SLIP_RGB(0x8ff0a4);
    const SlipMap *map = slip_document_map(kit->document);
    const SlipPoint *path = &g_array_index(jump->path, SlipPoint, 0);
    SlipPoint named = path[0];
    cairo_new_path(frame->cr);
    for (guint i = 0; i < jump->path->len; i++) {
        SlipPoint at = slip_camera_to_widget(frame->camera, slip_tiles_to_map(map, path[i]));
        cairo_line_to(frame->cr, at.x, at.y);
        if (path[i].y <= (jump->kind == SLIP_JUMP_STANDING ? named.y : path[0].y))
            named = path[i];
    }
    cairo_set_dash(frame->cr, (const double[]){5, 5}, jump->kind == SLIP_JUMP_LATE ? 2 : 0, 0);
    slip_stroke_with_rim(frame->cr, color, 2, 1);
    cairo_set_dash(frame->cr, NULL, 0, 0);

    if (kit->labels) {
        SlipPoint at = slip_camera_to_widget(frame->camera, slip_tiles_to_map(map, named));
        g_autofree char *text = g_strdup_printf(
            _("%.1f tiles"), jump->kind == SLIP_JUMP_STANDING ? jump->height : jump->distance);
        slip_labels_paint(kit->labels, frame, text, color, (SlipBox){at.x, at.y, 0, 0},
                          SLIP_LABEL_ABOVE);
    }
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    const SlipReachOverlay *overlay = data;
    for (guint i = 0; overlay->jumps && i < overlay->jumps->len; i++)
        paint_jump(frame, kit, &g_array_index(overlay->jumps, SlipJump, i));
}

/* False when there is no level, or the pointer is not over it. */
static bool find_pointer(const SlipReachOverlay *overlay, SlipPoint *in_tiles)
{
    SlipLevel *level = slip_live_level_get(overlay->live);
    SlipPoint at;
    if (!overlay->is_on || !level || !slip_canvas_pointer(overlay->canvas, &at))
        return false;
    const SlipMap *map = slip_level_design(level)->map;
    *in_tiles = (SlipPoint){round(at.x / map->tile_width / POINTER_STEP) * POINTER_STEP,
                            round(at.y / map->tile_height / POINTER_STEP) * POINTER_STEP};
    return slip_box_contains(slip_level_bounds(level), *in_tiles);
}

static void try_jumps(SlipReachOverlay *overlay)
{
    bool had_jumps = overlay->jumps;
    g_clear_pointer(&overlay->jumps, g_array_unref);
    if (find_pointer(overlay, &overlay->from))
        overlay->jumps = slip_reach_find(slip_live_level_get(overlay->live), overlay->from,
                                         slip_live_level_moment(overlay->live));
    if (had_jumps || overlay->jumps)
        gtk_widget_queue_draw(GTK_WIDGET(overlay->canvas));
}

static void on_pointer_moved(SlipReachOverlay *overlay)
{
    SlipPoint at;
    if (!overlay->jumps || !find_pointer(overlay, &at) || at.x != overlay->from.x ||
        at.y != overlay->from.y)
        try_jumps(overlay);
}

static void on_live_change(guint changes, void *overlay)
{
    if (changes & (SLIP_LIVE_LEVEL | SLIP_LIVE_MOMENT))
        try_jumps(overlay);
}

static void follow_setting(SlipReachOverlay *overlay)
{
    if (overlay->is_on)
        slip_live_level_release(overlay->live);
    overlay->is_on = slip_settings_get(overlay->settings, "jump-reach");
    if (overlay->is_on)
        slip_live_level_hold(overlay->live);
    try_jumps(overlay);
}

SlipReachOverlay *slip_reach_overlay_new(SlipCanvas *canvas, SlipPlaySession *session)
{
    static const SlipOverlayKind kind = {.paint = paint};
    SlipReachOverlay *overlay = g_new0(SlipReachOverlay, 1);
    overlay->canvas = canvas;
    overlay->settings = slip_play_session_settings(session);
    overlay->live = slip_play_session_live_level(session);

    slip_canvas_add_overlay(canvas, &kind, overlay);
    slip_live_level_listen(overlay->live, on_live_change, overlay);
    g_signal_connect_swapped(canvas, "status-changed", G_CALLBACK(on_pointer_moved), overlay);
    g_signal_connect_swapped(overlay->settings, "notify::jump-reach", G_CALLBACK(follow_setting),
                             overlay);
    follow_setting(overlay);
    return overlay;
}

void slip_reach_overlay_free(SlipReachOverlay *overlay)
{
    g_signal_handlers_disconnect_by_data(overlay->settings, overlay);
    g_signal_handlers_disconnect_by_data(overlay->canvas, overlay);
    slip_live_level_unlisten(overlay->live, on_live_change, overlay);
    slip_canvas_remove_overlay(overlay->canvas, overlay);
    if (overlay->is_on)
        slip_live_level_release(overlay->live);
    g_clear_pointer(&overlay->jumps, g_array_unref);
    g_free(overlay);
}
