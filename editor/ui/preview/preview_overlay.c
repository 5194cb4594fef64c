#include "ui/preview/preview_overlay.h"

#include "game/design.h"
#include "sim/maths.h"
#include "ui/canvas/tile_units.h"
#include "ui/canvas/world_painter.h"

#include <math.h>

/* Widget pixels. */
#define TAG_HEIGHT 20.0
#define TAG_PADDING 8.0

#define OUTSIDE_VEIL 0.22
#define SOURCE_VEIL 0.4

struct SlipPreviewOverlay {
    SlipCanvas *canvas;
    SlipLiveLevel *live;
    SlipMotionPreview *preview;
    SlipPictures *pictures;

    SlipWorldPainter painter;
    SlipBox tag; /* widget pixels; empty while it is not shown */

    SlipPreviewState before_drag;
    SlipPoint grabbed_at; /* map pixels */
    SlipPoint grabbed_pin;
};

SlipBox slip_world_box_in_map(const SlipWorld *world, SlipBox box)
{
    return slip_tile_box_to_map(slip_level_design(slip_world_level(world))->map, box);
}

static SlipBox in_widget(const SlipCanvasFrame *frame, const SlipWorld *world, SlipBox box)
{
    return slip_frame_crop(
        frame, slip_camera_box_to_widget(frame->camera, slip_world_box_in_map(world, box)));
}

/* The tiles that chunks are cut from stay on the canvas, to be edited, but recede. */
static void veil_chunk_sources(const SlipCanvasFrame *frame, const SlipWorld *world)
{
    const SlipLevel *level = slip_world_level(world);
    cairo_set_source_rgba(frame->cr, 0.5, 0.5, 0.55, SOURCE_VEIL);
    for (int i = 0; i < slip_level_chunk_count(level); i++)
        slip_fill_box(frame->cr, in_widget(frame, world, slip_level_chunk(level, i)->source));
}

static void paint_frames(const SlipCanvasFrame *frame, SlipBox view, SlipBox battlefield)
{
    cairo_t *cr = frame->cr;
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cr, view.x, view.y, view.width, view.height);
    slip_set_color(cr, slip_black, OUTSIDE_VEIL);
    slip_fill_box(cr, battlefield);

    cairo_rectangle(cr, view.x, view.y, view.width, view.height);
    slip_stroke_with_rim(cr, slip_white, 2, 1);
    cairo_set_dash(cr, (const double[]){6, 4}, 2, 0);
    slip_set_color(cr, slip_white, 0.8);
    slip_outline_box(cr, battlefield);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* On the view's top edge, and in reach for as long as any of the view is on the canvas. */
static SlipBox paint_tag(const SlipPreviewOverlay *overlay, const SlipCanvasFrame *frame,
                         SlipBox view)
{
    const char *text =
        slip_motion_preview_trail(overlay->preview) ? _("The Run’s View") : _("The Player’s View");
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(overlay->canvas), text);
    g_autoptr(PangoAttrList) style =
        pango_attr_list_from_string("0 -1 scale 0.8, 0 -1 weight bold");
    pango_layout_set_attributes(layout, style);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);

    SlipBox tag = {fmax(view.x - 1, 0), fmax(view.y - TAG_HEIGHT, 0), width + 2 * TAG_PADDING,
                   TAG_HEIGHT};
    slip_set_color(frame->cr, slip_white, 1);
    slip_fill_box(frame->cr, tag);
    slip_set_color(frame->cr, slip_black, 0.85);
    cairo_move_to(frame->cr, tag.x + TAG_PADDING, tag.y + floor((TAG_HEIGHT - height) / 2));
    pango_cairo_show_layout(frame->cr, layout);
    cairo_new_path(frame->cr);
    return tag;
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    SlipPreviewOverlay *overlay = data;
    const SlipWorld *world = slip_motion_preview_world(overlay->preview);
    overlay->tag = (SlipBox){0};
    if (!world) {
        slip_world_painter_clear(&overlay->painter);
        return;
    }

    SlipBox view = in_widget(frame, world, slip_world_view(world));
    veil_chunk_sources(frame, world);
    slip_world_painter_paint(&overlay->painter, frame, world, overlay->pictures);
    paint_frames(frame, view, in_widget(frame, world, slip_world_battlefield(world)));
    if (slip_box_overlaps(view, (SlipBox){0, 0, frame->camera->width, frame->camera->height}))
        overlay->tag = paint_tag(overlay, frame, view);
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    static const SlipGrip grip = {"move", N_("Drag to move the view that the preview runs in.")};
    SlipPreviewOverlay *overlay = data;
    SlipPoint at = slip_camera_to_widget(slip_canvas_camera(overlay->canvas), pointer->at);
    return slip_box_contains(overlay->tag, at) && slip_motion_preview_world(overlay->preview)
               ? &grip
               : NULL;
}

static void press(void *data, const SlipPointer *pointer)
{
    SlipPreviewOverlay *overlay = data;
    SlipBox view = slip_world_view(slip_motion_preview_world(overlay->preview));
    overlay->before_drag = *slip_live_level_preview(overlay->live);
    overlay->grabbed_at = pointer->at;
    overlay->grabbed_pin = slip_motion_preview_trail(overlay->preview)
                               ? (SlipPoint){view.x, view.y}
                               : slip_motion_preview_pin(overlay->preview);
}

/* In half tiles, so that `slipway-cli render --view` can be given the same place. */
static void drag(void *data, const SlipPointer *pointer)
{
    SlipPreviewOverlay *overlay = data;
    const SlipMap *map = slip_level_design(slip_live_level_get(overlay->live))->map;
    SlipPoint pin =
        slip_add(overlay->grabbed_pin,
                 slip_map_to_tiles(map, slip_subtract(pointer->at, overlay->grabbed_at)));

    SlipPreviewState state = *slip_live_level_preview(overlay->live);
    state.follows_trail = false;
    state.has_view = true;
    state.view = (SlipPoint){round(pin.x * 2) / 2, round(pin.y * 2) / 2};
    slip_live_level_set_preview(overlay->live, state);
}

static void release(void *data, bool kept)
{
    SlipPreviewOverlay *overlay = data;
    if (!kept)
        slip_live_level_set_preview(overlay->live, overlay->before_drag);
}

SlipPreviewOverlay *slip_preview_overlay_new(SlipCanvas *canvas, SlipLiveLevel *live,
                                             SlipMotionPreview *preview, SlipPictures *pictures)
{
    static const SlipOverlayKind kind = {paint, grip_at, press, drag, release};
    SlipPreviewOverlay *overlay = g_new(SlipPreviewOverlay, 1);
    *overlay = (SlipPreviewOverlay){
        .canvas = canvas, .live = live, .preview = preview, .pictures = pictures};
    slip_canvas_add_overlay(canvas, &kind, overlay);
    return overlay;
}

void slip_preview_overlay_free(SlipPreviewOverlay *overlay)
{
    slip_canvas_remove_overlay(overlay->canvas, overlay);
    slip_world_painter_clear(&overlay->painter);
    g_free(overlay);
}
