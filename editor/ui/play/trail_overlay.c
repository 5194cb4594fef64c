#include "ui/play/trail_overlay.h"

#include "ui/canvas/tile_units.h"
#include "ui/play/mishaps.h"

#include <math.h>

#define GHOST_INTERVAL (SLIP_TICKS_PER_SECOND / 2)
#define GHOST_OPACITY 0.55

/* Ghosts that would stand closer than this many tiles, or pixels, are left out. */
#define GHOST_SPACING 1.5
#define GHOST_PIXELS 14

/* The line leaves out steps of fewer pixels than this. */
#define SHORTEST_STEP 2

static const SlipColor trail_color = SLIP_RGB(0xf9f06b);

typedef struct {
    const SlipCanvasFrame *frame;
    const SlipObjectKit *kit;
    const SlipMap *map;
    const SlipEntityType *player; /* or NULL */
    const SlipTrail *trail;
} Picture;

static const SlipTrailPoint *point_at(const Picture *picture, guint index)
{
    return &g_array_index(picture->trail->points, SlipTrailPoint, index);
}

/* Whoever falls out of the level is shown at its lower edge. */
static SlipPoint in_map(const Picture *picture, double x, double y)
{
    SlipPoint at = slip_tiles_to_map(picture->map, (SlipPoint){x, y});
    return (SlipPoint){at.x, MIN(at.y, picture->kit->bounds.y + picture->kit->bounds.height)};
}

static SlipPoint in_widget(const Picture *picture, double x, double y)
{
    return slip_camera_to_widget(picture->frame->camera, in_map(picture, x, y));
}

static bool is_near_view(const Picture *picture, SlipPoint in_widget)
{
    const SlipCamera *camera = picture->frame->camera;
    double margin = 2 * picture->map->tile_height * camera->zoom + SLIP_MISHAP_RADIUS;
    return slip_box_contains(slip_box_grown((SlipBox){0, 0, camera->width, camera->height}, margin),
                             in_widget);
}

static bool is_same_place(const SlipTrailPoint *a, const SlipTrailPoint *b)
{
    return a->x == b->x && a->y == b->y && a->stretch == b->stretch;
}

static void paint_path(const Picture *picture)
{
    cairo_t *cr = picture->frame->cr;
    SlipPoint pen = {0};
    guint32 stretch = 0; /* of the line that is being drawn */
    for (guint i = 0; i < picture->trail->points->len; i++) {
        const SlipTrailPoint *point = point_at(picture, i);
        if (i > 0 && is_same_place(point, point - 1))
            continue;
        SlipPoint at = in_widget(picture, point->x, point->y);
        if (point->stretch == 0 || !is_near_view(picture, at)) {
            stretch = 0;
        } else if (point->stretch != stretch) {
            cairo_move_to(cr, at.x, at.y);
            stretch = point->stretch;
            pen = at;
        } else if (fabs(at.x - pen.x) + fabs(at.y - pen.y) >= SHORTEST_STEP) {
            cairo_line_to(cr, at.x, at.y);
            pen = at;
        }
    }
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    slip_stroke_with_rim(cr, trail_color, 1.5, 0.9);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Returns where it stands in the widget. */
static SlipBox paint_ghost(const Picture *picture, const SlipTrailPoint *point, double opacity)
{
    SlipBox box = slip_sprite_in_map(picture->map, picture->player,
                                     in_map(picture, point->x, point->y), point->left);
    slip_sprites_paint(picture->kit->sprites, picture->frame, picture->player, point->left, box,
                       opacity);
    return slip_camera_box_to_widget(picture->frame->camera, box);
}

static void paint_ghosts(const Picture *picture)
{
    double spacing = fmax(GHOST_SPACING,
                          GHOST_PIXELS / (picture->map->tile_width * picture->frame->camera->zoom));
    const SlipTrailPoint *last = point_at(picture, 0);
    for (guint i = 0; i < picture->trail->points->len; i += GHOST_INTERVAL) {
        const SlipTrailPoint *point = point_at(picture, i);
        if (point->stretch == 0 || hypotf(point->x - last->x, point->y - last->y) < spacing)
            continue;
        last = point;
        if (is_near_view(picture, in_widget(picture, point->x, point->y)))
            paint_ghost(picture, point, GHOST_OPACITY);
    }
}

static void paint_end(const Picture *picture)
{
    guint last = picture->trail->points->len - 1;
    const SlipTrailPoint *point = point_at(picture, last);
    if (point->stretch == 0 || !is_near_view(picture, in_widget(picture, point->x, point->y)))
        return;
    SlipBox box = paint_ghost(picture, point, 1);
    if (!picture->kit->labels)
        return;

    g_autofree char *moment =
        slip_format_moment(slip_recording_start(picture->trail->recording) + last);
    g_autofree char *text = picture->trail->outcome == SLIP_OUTCOME_WON
                                ? g_strdup_printf(_("Wins at %s"), moment)
                                : g_strdup_printf(_("Ends at %s"), moment);
    slip_labels_paint(picture->kit->labels, picture->frame, text, trail_color, box,
                      SLIP_LABEL_ABOVE);
}

static void paint_mishaps(const Picture *picture)
{
    const GArray *mishaps = slip_recording_mishaps(picture->trail->recording);
    for (guint i = 0; i < mishaps->len; i++) {
        const SlipMishap *mishap = &g_array_index(mishaps, SlipMishap, i);
        SlipPoint at = in_widget(picture, mishap->place.x, mishap->place.y);
        if (mishap->kind != SLIP_MISHAP_OVERFLOW && is_near_view(picture, at))
            slip_paint_mishap(picture->frame->cr, mishap->kind, at);
    }
}

/* While the game runs beside the canvas, this is where its player is. */
static void paint_running_player(const Picture *picture, const SlipWorld *world)
{
    SlipEntity player;
    if (!slip_world_find(world, slip_world_player(world), &player))
        return;
    SlipPoint center = slip_box_center(player.box);
    SlipPoint at = in_widget(picture, center.x, center.y);
    double radius = fmax(picture->map->tile_height * picture->frame->camera->zoom, 6);
    cairo_new_path(picture->frame->cr);
    cairo_arc(picture->frame->cr, at.x, at.y, radius, 0, 2 * G_PI);
    slip_stroke_with_rim(picture->frame->cr, trail_color, 2, 1);
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    SlipPlaySession *session = data;
    Picture picture = {frame, kit, slip_document_map(kit->document), NULL,
                       slip_live_level_trail(slip_play_session_live_level(session))};
    if (picture.trail && picture.trail->player_type &&
        slip_settings_get(slip_play_session_settings(session), "trail")) {
        picture.player = slip_entity_types_find(
            slip_context_types(slip_play_session_context(session)), picture.trail->player_type);
        paint_path(&picture);
        if (picture.player) {
            paint_ghosts(&picture);
            paint_end(&picture);
        }
        paint_mishaps(&picture);
    }

    SlipPlayTest *test = slip_play_session_test(session);
    if (test && slip_play_test_state(test)->paused)
        paint_running_player(&picture, slip_play_test_world(test));
}

/* A running game keeps its pace, and takes the edit when that is ready. */
static void await_trail(SlipPlaySession *session)
{
    SlipLiveLevel *live = slip_play_session_live_level(session);
    SlipPlayTest *test = slip_play_session_test(session);
    if (slip_live_level_run(live) && (!test || slip_play_test_state(test)->paused))
        slip_live_level_prepare_frame(live);
}

static void on_advanced(SlipPlaySession *session, GtkWidget *canvas)
{
    if (slip_play_test_state(slip_play_session_test(session))->paused)
        gtk_widget_queue_draw(canvas);
}

void slip_trail_overlay_attach(SlipCanvas *canvas, SlipPlaySession *session)
{
    static const SlipOverlayKind kind = {.paint = paint};
    slip_canvas_add_overlay(canvas, &kind, session);
    g_signal_connect(session, "advanced", G_CALLBACK(on_advanced), canvas);
    g_signal_connect_swapped(session, "changed", G_CALLBACK(gtk_widget_queue_draw), canvas);
    g_signal_connect_object(canvas, "level-changed", G_CALLBACK(await_trail), session,
                            G_CONNECT_SWAPPED);
}
