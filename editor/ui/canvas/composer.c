#include "ui/canvas/composer.h"

#include "ui/canvas/painters.h"

#include <math.h>
#include <string.h>

/* Widget pixels. Name tags would bury a level that is narrower. */
#define NARROWEST_LABELLED_LEVEL 160

struct SlipComposer {
    SlipEditor *editor;
    SlipMapView *view;
    SlipObjectKit kit; /* owned */
    GArray *overlays;
    cairo_surface_t *picture;
    bool picture_is_bare; /* it holds the level, and nothing over that */

    /* The level without the tool's marks, and what it was painted for. */
    cairo_surface_t *level;
    bool level_is_stale;
    SlipCamera camera;
    SlipCanvasLook look;
    guint32 layer_id;
    double next_change;
};

static const struct {
    SlipColor backdrop, surround;
} themes[] = {
    [false] = {SLIP_RGB(0xf6f5f4), SLIP_RGB(0xd5d6da)},
    [true] = {SLIP_RGB(0x2e3036), SLIP_RGB(0x17181b)},
};

SlipComposer *slip_composer_new(SlipEditor *editor, SlipPictures *pictures, const char *font)
{
    SlipDocument *document = slip_editor_document(editor);
    SlipComposer *composer = g_new0(SlipComposer, 1);
    composer->editor = editor;
    composer->view = slip_map_view_new(pictures, slip_document_map(document));
    composer->kit = (SlipObjectKit){
        .document = document,
        .bounds = slip_map_pixel_bounds(slip_document_map(document)),
        .view = composer->view,
        .symbols = slip_symbols_new(document),
        .sprites = slip_pictures_ref(pictures),
        .labels = slip_labels_new(font),
    };
    composer->overlays = g_array_new(false, false, sizeof(SlipCanvasOverlay));
    composer->next_change = INFINITY;
    return composer;
}

void slip_composer_free(SlipComposer *composer)
{
    cairo_surface_destroy(composer->picture);
    cairo_surface_destroy(composer->level);
    slip_labels_free(composer->kit.labels);
    slip_pictures_unref(composer->kit.sprites);
    slip_symbols_free(composer->kit.symbols);
    slip_map_view_free(composer->view);
    g_array_unref(composer->overlays);
    g_free(composer);
}

GArray *slip_composer_overlays(SlipComposer *composer)
{
    return composer->overlays;
}

SlipBox slip_composer_bounds(const SlipComposer *composer)
{
    return composer->kit.bounds;
}

void slip_composer_note_change(SlipComposer *composer, const SlipChange *change)
{
    SlipDocument *document = composer->kit.document;
    slip_symbols_note_change(composer->kit.symbols, change);
    if (change->kinds & ~SLIP_CHANGED_STATUS)
        composer->level_is_stale = true;
    /* Measuring an infinite map reads all its blocks, so it waits for the end of a stroke. */
    if (change->kinds & (SLIP_CHANGED_MAP | SLIP_CHANGED_STATUS))
        composer->kit.bounds = slip_map_pixel_bounds(slip_document_map(document));

    if (change->kinds &
        (SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS | SLIP_CHANGED_MAP | SLIP_CHANGED_IMAGES)) {
        slip_map_view_reset(composer->view, slip_document_map(document));
        return;
    }
    for (guint i = 0; (change->kinds & SLIP_CHANGED_TILES) && i < change->tiles->len; i++) {
        const SlipTileChange *tiles = &g_array_index(change->tiles, SlipTileChange, i);
        slip_map_view_invalidate_cells(
            composer->view, slip_document_layer(document, tiles->layer_id), tiles->cells);
    }
    if (change->kinds & SLIP_CHANGED_OBJECTS)
        slip_map_view_invalidate_objects(composer->view);
}

static SlipCanvasFrame begin_frame(const SlipCamera *camera, cairo_surface_t *surface)
{
    return (SlipCanvasFrame){
        .camera = camera,
        .visible = slip_camera_visible(camera),
        .cr = cairo_create(surface),
        .pixels = slip_surface_pixels(surface),
    };
}

static bool same_size(const SlipCamera *a, const SlipCamera *b)
{
    return a->width == b->width && a->height == b->height && a->scale == b->scale;
}

static bool level_is_current(const SlipComposer *composer, const SlipCamera *camera,
                             SlipCanvasLook look, double time)
{
    const SlipCamera *before = &composer->camera;
    return composer->level && !composer->level_is_stale && time < composer->next_change &&
           same_size(camera, before) && camera->zoom == before->zoom &&
           camera->center.x == before->center.x && camera->center.y == before->center.y &&
           memcmp(&look, &composer->look, sizeof look) == 0 &&
           composer->layer_id == slip_editor_state(composer->editor)->layer_id;
}

static void repaint_level(SlipComposer *composer, const SlipCamera *camera, SlipCanvasLook look,
                          double time)
{
    if (!composer->level || !same_size(camera, &composer->camera)) {
        cairo_surface_destroy(composer->level);
        cairo_surface_destroy(composer->picture);
        composer->level = slip_surface_new(camera->width, camera->height, camera->scale);
        composer->picture = slip_surface_new(camera->width, camera->height, camera->scale);
    }
    composer->level_is_stale = composer->picture_is_bare = false;
    composer->camera = *camera;
    composer->look = look;
    composer->layer_id = slip_editor_state(composer->editor)->layer_id;

    const SlipMap *map = slip_document_map(composer->kit.document);
    const SlipLayer *layer = slip_editor_layer(composer->editor);
    SlipCanvasFrame frame = begin_frame(&composer->camera, composer->level);

    SlipMapViewOptions options = {
        .time = look.animate ? time : 0,
        .current_layer = look.highlight_layer ? composer->layer_id : 0,
        .backdrop = themes[look.dark].backdrop,
        .surround = map->infinite ? themes[look.dark].backdrop : themes[look.dark].surround,
    };
    double next_change = slip_map_view_paint(composer->view, slip_camera_viewport(frame.camera),
                                             &options, frame.pixels);
    composer->next_change = look.animate ? next_change : INFINITY;
    cairo_surface_mark_dirty(composer->level);

    slip_paint_map_edge(&frame, map, options.surround);
    if (!look.in_motion)
        slip_paint_boat_rows(&frame, &composer->kit);
    if (look.grid)
        slip_paint_grid(&frame, map, layer ? slip_layer_effect(layer).offset : (SlipPoint){0, 0});
    if (look.collision)
        slip_paint_collision(&frame, map);

    SlipObjectKit kit = composer->kit;
    double level_width = map->width * (double)map->tile_width * frame.camera->zoom;
    bool has_room = map->infinite || level_width >= NARROWEST_LABELLED_LEVEL;
    kit.labels = look.labels && has_room ? kit.labels : NULL;
    kit.in_motion = look.in_motion;
    slip_labels_begin(composer->kit.labels, &frame);
    slip_paint_objects(&frame, &kit);
    slip_labels_keep(composer->kit.labels);
    cairo_destroy(frame.cr);
    cairo_surface_flush(composer->level);
}

void slip_composer_paint_level(SlipComposer *composer, const SlipCamera *camera,
                               SlipCanvasLook look, double time)
{
    if (!level_is_current(composer, camera, look, time))
        repaint_level(composer, camera, look, time);
    if (composer->picture_is_bare)
        return;

    SlipPixels level = slip_surface_pixels(composer->level);
    memcpy(slip_surface_pixels(composer->picture).data, level.data,
           (size_t)level.stride * level.height);
    cairo_surface_mark_dirty(composer->picture);
    composer->picture_is_bare = true;
}

cairo_surface_t *slip_composer_paint(SlipComposer *composer, const SlipCamera *camera,
                                     SlipCanvasLook look, double time)
{
    slip_composer_paint_level(composer, camera, look, time);
    cairo_surface_t *picture = cairo_surface_reference(composer->picture);
    SlipCanvasFrame frame = begin_frame(camera, picture);
    composer->picture_is_bare = false;

    /* Or an overlay's name tags would make way for those of the frame before. */
    slip_labels_begin(composer->kit.labels, &frame);
    for (guint i = 0; i < composer->overlays->len; i++) {
        SlipCanvasOverlay overlay = g_array_index(composer->overlays, SlipCanvasOverlay, i);
        cairo_save(frame.cr);
        overlay.kind->paint(overlay.data, &frame, &composer->kit);
        cairo_restore(frame.cr);
    }
    slip_paint_tool_marks(&frame, &composer->kit, composer->editor, composer->view);
    cairo_destroy(frame.cr);
    cairo_surface_flush(picture);
    return picture;
}

double slip_composer_next_change(const SlipComposer *composer)
{
    return composer->next_change;
}
