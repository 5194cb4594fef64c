#include "sdl/sprites.h"
#include "ui/canvas/painters.h"
#include "ui/canvas/shapes.h"

#include <math.h>

/* Widget pixels. */
#define REACH 48.0 /* of a badge or arrow, beyond an object's bounds */
#define BAND_HEIGHT 18.0
#define HEADING_LENGTH 26.0
#define SMALLEST_SPRITE 5.0
#define SMALLEST_NAMED_TILE 6.0     /* when tiles are smaller, only the game's classes are named */
#define SMALLEST_DETAILED_TILE 16.0 /* and under this, long tags would bury the level */
#define DOT_SIDE 2
#define LARGEST_DOT 24.0

#define FAINT_OPACITY 0.4

/* With more objects than this in view, the small ones become dots and none is named. */
#define CROWD 500

void slip_sprites_paint(SlipPictures *sprites, const SlipCanvasFrame *frame,
                        const SlipEntityType *type, bool left, SlipBox box, double opacity)
{
    SlipPiece piece =
        slip_sprite_frame(sprites, slip_entity_type_at_start(type), SLIP_POSE_IDLE, 0);
    piece.box = box;
    piece.flips = left ? SLIP_GID_FLIP_X : 0;
    piece.tint = slip_tint_faded(piece.tint, opacity);
    SlipPainter painter = slip_frame_begin_painter(frame, sprites);
    slip_painter_draw(&painter, &piece);
    slip_frame_end_painter(frame);
}

static void paint_dot(const SlipCanvasFrame *frame, const SlipSymbol *symbol)
{
    static const SlipColor entity_dot = SLIP_RGB(0xf6d32d);
    SlipColor color = symbol->class_id == SLIP_CLASS_ENTITY ? entity_dot : symbol->color;
    guint32 pixel = 0xff000000U | color.red << 16 | color.green << 8 | color.blue;

    SlipPixels pixels = frame->pixels;
    SlipPoint center = slip_camera_to_widget(frame->camera, symbol->center);
    int side = DOT_SIDE * frame->camera->scale;
    int left = (int)(center.x * frame->camera->scale) - side / 2;
    int top = (int)(center.y * frame->camera->scale) - side / 2;
    for (int y = MAX(top, 0); y < MIN(top + side, pixels.height); y++)
        for (int x = MAX(left, 0); x < MIN(left + side, pixels.width); x++)
            pixels.data[y * (pixels.stride / sizeof pixel) + x] = pixel;
}

static bool is_point(const SlipObject *object)
{
    return !object->points && !object->text &&
           (object->shape == SLIP_SHAPE_POINT || (object->width == 0 && object->height == 0));
}

SlipBox slip_range_band(const SlipCamera *camera, SlipBox bounds)
{
    SlipBox box = slip_frame_crop(&(SlipCanvasFrame){.camera = camera},
                                  slip_camera_box_to_widget(camera, bounds));
    double bottom = fmin(box.y + box.height, camera->height);
    double height = CLAMP(bottom - box.y, 0, BAND_HEIGHT);
    return (SlipBox){box.x, bottom - height, box.width, height};
}

static void paint_heading(cairo_t *cr, const SlipSymbol *symbol, SlipPoint center)
{
    double sign = symbol->left ? -1 : 1;
    SlipPoint tip = {center.x + sign * (SLIP_BADGE_RADIUS + HEADING_LENGTH), center.y};
    slip_paint_arrow(cr, center, tip, symbol->color, symbol->opacity);
}

/* Returns false when the sprite would be too small to recognise. */
static bool paint_sprite(const SlipCanvasFrame *frame, const SlipObjectKit *kit,
                         const SlipSymbol *symbol)
{
    SlipBox box = slip_sprite_in_map(slip_document_map(kit->document), symbol->sprite,
                                     symbol->center, symbol->left);
    double size = fmax(box.width, box.height) * frame->camera->zoom;
    bool is_entity = symbol->class_id == SLIP_CLASS_ENTITY;
    if (size < (is_entity ? SMALLEST_SPRITE : 2 * SLIP_BADGE_RADIUS))
        return false;

    if (!is_entity) {
        SlipPoint center = slip_camera_to_widget(frame->camera, symbol->center);
        cairo_arc(frame->cr, center.x, center.y, 0.6 * size, 0, 2 * G_PI);
        slip_set_color(frame->cr, symbol->color, 0.3 * symbol->opacity);
        cairo_fill_preserve(frame->cr);
        slip_stroke_with_rim(frame->cr, symbol->color, 1.5, symbol->opacity);
    }
    slip_sprites_paint(kit->sprites, frame, symbol->sprite, symbol->left, box,
                       symbol->opacity * (kit->in_motion && is_entity ? FAINT_OPACITY : 1));
    return true;
}

/* Round an object that comes and goes. */
static void paint_dashes(const SlipCanvasFrame *frame, const SlipSymbol *symbol)
{
    static const double dashes[] = {4, 3};
    SlipBox box = slip_camera_box_to_widget(frame->camera, symbol->bounds);
    box = slip_frame_crop(
        frame, slip_box_grown(box, box.width + box.height > 0 ? 2 : SLIP_BADGE_RADIUS + 3));

    cairo_save(frame->cr);
    cairo_set_dash(frame->cr, dashes, G_N_ELEMENTS(dashes), 0);
    cairo_set_line_cap(frame->cr, CAIRO_LINE_CAP_BUTT);
    cairo_rectangle(frame->cr, round(box.x) + 0.5, round(box.y) + 0.5, round(box.width),
                    round(box.height));
    slip_stroke_with_rim(frame->cr, slip_wire_color, 1, symbol->opacity);
    cairo_restore(frame->cr);
}

static void paint_object(const SlipCanvasFrame *frame, const SlipObjectKit *kit,
                         const SlipSymbol *symbol)
{
    const SlipObject *object = slip_document_object(kit->document, symbol->object_id, NULL);
    if (object && symbol->is_conditional)
        paint_dashes(frame, symbol);
    if (!object || slip_map_object_tile(slip_document_map(kit->document), object).link)
        return;

    bool is_entity = symbol->class_id == SLIP_CLASS_ENTITY;
    if (!is_point(object) && !is_entity)
        slip_paint_shape(frame, symbol, object);

    SlipPoint center = slip_camera_to_widget(frame->camera, symbol->center);
    if (symbol->moving)
        paint_heading(frame->cr, symbol, center);
    if (symbol->sprite && paint_sprite(frame, kit, symbol))
        return;
    if (is_entity)
        paint_dot(frame, symbol);
    else if (is_point(object))
        slip_paint_badge(frame->cr, symbol, center);
}

static void paint_label(const SlipCanvasFrame *frame, const SlipObjectKit *kit,
                        const SlipSymbol *symbol, const char *label)
{
    SlipBox box = slip_camera_box_to_widget(frame->camera, symbol->bounds);
    SlipLabelPlace place = box.width > 4 * REACH ? SLIP_LABEL_CORNER : SLIP_LABEL_ABOVE;
    if (slip_class_has(symbol->class_id, SLIP_TRAIT_PICKS_LAYOUT)) {
        box = slip_range_band(frame->camera, symbol->bounds);
        place = SLIP_LABEL_INSIDE;
    } else if (box.height < 2 * SLIP_BADGE_RADIUS) {
        box = slip_box_grown(box, SLIP_BADGE_RADIUS + 1 - box.height / 2);
    }
    slip_labels_paint(kit->labels, frame, label, symbol->color, box, place);
}

/* The game's classes choose their places first. */
static void paint_labels(const SlipCanvasFrame *frame, const SlipObjectKit *kit, GPtrArray *shown)
{
    double tile_size = slip_document_map(kit->document)->tile_width * frame->camera->zoom;
    SlipClassId last = tile_size < SMALLEST_NAMED_TILE ? SLIP_CLASS_COUNT - 1 : SLIP_CLASS_FOREIGN;
    for (SlipClassId class_id = 0; class_id <= last; class_id++) {
        for (guint i = 0; i < shown->len; i++) {
            const SlipSymbol *symbol = shown->pdata[i];
            const char *label =
                tile_size < SMALLEST_DETAILED_TILE ? symbol->short_label : symbol->label;
            if (symbol->class_id == class_id && label)
                paint_label(frame, kit, symbol, label);
        }
    }
}

void slip_paint_objects(const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    double zoom = frame->camera->zoom;
    g_autoptr(GPtrArray) shown =
        slip_symbols_within(kit->symbols, slip_box_grown(frame->visible, REACH / zoom));
    bool crowded = shown->len > CROWD;

    /* The bands of ranges are nearly opaque, and spawners sit in them. */
    for (guint i = 0; i < shown->len; i++) {
        const SlipSymbol *symbol = shown->pdata[i];
        if (slip_class_has(symbol->class_id, SLIP_TRAIT_PICKS_LAYOUT)) {
            slip_set_color(frame->cr, symbol->color, 0.8 * symbol->opacity);
            slip_fill_box(frame->cr, slip_range_band(frame->camera, symbol->bounds));
        }
    }
    for (guint i = 0; i < shown->len; i++) {
        const SlipSymbol *symbol = shown->pdata[i];
        double size = fmax(symbol->bounds.width, symbol->bounds.height) * zoom;
        if (crowded && size < LARGEST_DOT && symbol->class_id != SLIP_CLASS_ENTITY)
            paint_dot(frame, symbol);
        else
            paint_object(frame, kit, symbol);
    }
    if (kit->labels && !crowded)
        paint_labels(frame, kit, shown);
}
