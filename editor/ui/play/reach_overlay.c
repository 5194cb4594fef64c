#include "ui/play/reach_overlay.h"

#include "core/play/reach.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

/* The jumps are tried again each time that the pointer has moved this far, in tiles. */
#define POINTER_STEP 0.25

typedef struct {
    SlipCanvas *canvas;
    SlipSettings *settings;
    SlipLiveLevel *live;
    bool is_on;
    SlipPoint from; /* tiles */
    GArray *jumps;  /* NULL when there is nothing to show */
} Overlay;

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
    const Overlay *self = data;
    for (guint i = 0; self->jumps && i < self->jumps->len; i++)
        paint_jump(frame, kit, &g_array_index(self->jumps, SlipJump, i));
}

/* False when there is no level, or the pointer is not over it. */
static bool find_pointer(const Overlay *self, SlipPoint *in_tiles)
{
    SlipLevel *level = slip_live_level_get(self->live);
    SlipPoint at;
    if (!self->is_on || !level || !slip_canvas_pointer(self->canvas, &at))
        return false;
    const SlipMap *map = slip_level_design(level)->map;
    *in_tiles = (SlipPoint){round(at.x / map->tile_width / POINTER_STEP) * POINTER_STEP,
                            round(at.y / map->tile_height / POINTER_STEP) * POINTER_STEP};
    return slip_box_contains(slip_level_bounds(level), *in_tiles);
}

static void try_jumps(Overlay *self)
{
    bool had_jumps = self->jumps;
    g_clear_pointer(&self->jumps, g_array_unref);
    if (find_pointer(self, &self->from))
        self->jumps = slip_reach_find(slip_live_level_get(self->live), self->from,
                                      slip_live_level_moment(self->live));
    if (had_jumps || self->jumps)
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_pointer_moved(Overlay *self)
{
    SlipPoint at;
    if (!self->jumps || !find_pointer(self, &at) || at.x != self->from.x || at.y != self->from.y)
        try_jumps(self);
}

static void on_live_change(guint changes, void *self)
{
    if (changes & (SLIP_LIVE_LEVEL | SLIP_LIVE_MOMENT))
        try_jumps(self);
}

static void follow_setting(Overlay *self)
{
    if (self->is_on)
        slip_live_level_release(self->live);
    self->is_on = slip_settings_get(self->settings, "jump-reach");
    if (self->is_on)
        slip_live_level_hold(self->live);
    try_jumps(self);
}

static void on_canvas_gone(void *data, GObject *canvas)
{
    Overlay *self = data;
    g_signal_handlers_disconnect_by_data(self->settings, self);
    slip_live_level_unlisten(self->live, on_live_change, self);
    if (self->is_on)
        slip_live_level_release(self->live);
    g_clear_pointer(&self->jumps, g_array_unref);
    g_free(self);
}

void slip_reach_overlay_attach(SlipCanvas *canvas, SlipPlaySession *session)
{
    static const SlipOverlayKind kind = {.paint = paint};
    Overlay *self = g_new0(Overlay, 1);
    self->canvas = canvas;
    self->settings = slip_play_session_settings(session);
    self->live = slip_play_session_live_level(session);

    slip_canvas_add_overlay(canvas, &kind, self);
    slip_live_level_listen(self->live, on_live_change, self);
    g_signal_connect_swapped(canvas, "status-changed", G_CALLBACK(on_pointer_moved), self);
    g_signal_connect_swapped(self->settings, "notify::jump-reach", G_CALLBACK(follow_setting),
                             self);
    follow_setting(self);
    g_object_weak_ref(G_OBJECT(canvas), on_canvas_gone, self);
}
