/* The bar over an entity that shows its hit points, and the pips of its shield.
 * It is laid out in units of a sixteenth of a tile. */
#include "sim/draw/drawing.h"

#define UNITS_PER_TILE 16
#define LEAST_WIDTH 20
#define MOST_WIDTH 96
#define THIN_HEIGHT 2
#define THICK_HEIGHT 4 /* of one that is at least THICK_WIDTH wide */
#define THICK_WIDTH 40
#define GAP 3 /* over the entity */
#define SHIELD_HEIGHT 2
#define LEAST_NOTCH_SPACING 4

/* Below the HUD's plates, where the entity is near the top of the view. */
#define HEADROOM 30

typedef struct {
    SlipRgba body, shine;
} Paint;

static const Paint green = {{0x4c, 0xc2, 0x62, 255}, {0xa4, 0xf0, 0x9a, 255}};
static const Paint gold = {{0xf0, 0xb4, 0x38, 255}, {0xff, 0xe8, 0x96, 255}};
static const Paint coral = {{0xe8, 0x4c, 0x48, 255}, {0xff, 0xa4, 0x90, 255}};
static const Paint steel = {{0x8c, 0x96, 0xaa, 255}, {0xd2, 0xda, 0xe6, 255}};
static const Paint ice = {{0x48, 0xac, 0xf0, 255}, {0xbe, 0xec, 0xff, 255}};
static const SlipRgba ink = {0x0c, 0x0e, 0x18, 230};
static const SlipRgba trough = {0x38, 0x3c, 0x52, 255};

typedef struct {
    const SlipDrawing *drawing;
    SlipPoint corner; /* in the map's pixels */
    double unit;
    double opacity;
} Bar;

static void fill(const Bar *bar, SlipBox box, SlipRgba color)
{
    SlipDrawItem item = {
        .is_fill = true,
        .asset = SLIP_NONE,
        .box = {bar->corner.x + box.x * bar->unit, bar->corner.y + box.y * bar->unit,
                box.width * bar->unit, box.height * bar->unit},
        .tint = slip_rgba_faded(color, bar->opacity),
    };
    if (box.width > 0)
        slip_drawing_add(bar->drawing, &item);
}

/* A dark rim with rounded corners. */
static void draw_rim(const Bar *bar, SlipBox box)
{
    fill(bar, (SlipBox){box.x, box.y - 1, box.width, box.height + 2}, ink);
    fill(bar, (SlipBox){box.x - 1, box.y, 1, box.height}, ink);
    fill(bar, (SlipBox){box.x + box.width, box.y, 1, box.height}, ink);
}

static void draw_painted(const Bar *bar, SlipBox box, Paint paint)
{
    fill(bar, box, paint.body);
    fill(bar, (SlipBox){box.x, box.y, box.width, 1}, paint.shine);
}

static Paint paint_of(const SlipEntity *entity, double share)
{
    if (entity->invulnerable)
        return steel;
    if (share > 0.5)
        return green;
    return share > 0.25 ? gold : coral;
}

static void draw_hit_points(const Bar *bar, const SlipEntity *entity, double width, double height)
{
    int most = entity->max_hit_points;
    double share = (double)entity->hit_points / most;
    SlipBox filled = {0, 0, MAX(floor(width * share), 1), height};
    draw_rim(bar, (SlipBox){0, 0, width, height});
    fill(bar, (SlipBox){0, 0, width, height}, trough);
    draw_painted(bar, filled, paint_of(entity, share));
    if (entity->flash > 0)
        fill(bar, filled, slip_rgba_faded(SLIP_WHITE, 0.8 * entity->flash));
    for (int i = 1; i < most && width / most >= LEAST_NOTCH_SPACING; i++)
        fill(bar, (SlipBox){floor(width * i / most), 0, 1, height}, slip_rgba_faded(ink, 0.5));
}

/* As many pips as there is room for. */
static void draw_shield(const Bar *bar, int hits, double width)
{
    int count = MIN(hits, (int)(width + 1) / 2);
    double pitch = MIN(floor((width + 1) / count), 6);
    SlipBox pip = {0, -1 - SHIELD_HEIGHT, pitch - 1, SHIELD_HEIGHT};
    draw_rim(bar, (SlipBox){0, pip.y, count * pitch - 1, SHIELD_HEIGHT});
    for (int i = 0; i < count; i++) {
        pip.x = i * pitch;
        draw_painted(bar, pip, ice);
    }
}

/* Of its box or of its picture, whichever is higher. */
static double top_of(const SlipLevel *level, const SlipActor *actor)
{
    const SlipEntity *entity = &actor->entity;
    SlipBox picture =
        slip_sprite_place(&slip_entity_sprite(level, entity)->layout,
                          (SlipPoint){entity->box.width, entity->box.height}, entity->scale, false);
    return MIN(actor->box.y,
               slip_box_middle(actor->box).y + picture.y * level->scenery.grid.cell.y);
}

static void draw_bar(const SlipDrawing *drawing, const SlipActor *actor)
{
    const SlipDrawRequest *request = drawing->request;
    double zoom = request->zoom;
    double unit =
        MAX(slip_nearest(drawing->level->scenery.grid.cell.x * zoom / UNITS_PER_TILE), 1) / zoom;
    double width = CLAMP(floor(actor->box.width / unit), LEAST_WIDTH, MOST_WIDTH);
    double height = width >= THICK_WIDTH ? THICK_HEIGHT : THIN_HEIGHT;
    SlipPoint corner = {slip_box_middle(actor->box).x - width * unit / 2,
                        top_of(drawing->level, actor) - (height + GAP) * unit};
    if (request->style == SLIP_DRAW_STYLE_PLAY)
        corner.y = MAX(corner.y, MIN(request->area.y + HEADROOM * unit,
                                     actor->box.y + actor->box.height + GAP * unit));

    Bar bar = {drawing,
               {slip_nearest(corner.x * zoom) / zoom, slip_nearest(corner.y * zoom) / zoom},
               unit,
               actor->entity.opacity};
    if (actor->entity.shield > 0)
        draw_shield(&bar, actor->entity.shield, width);
    draw_hit_points(&bar, &actor->entity, width, height);
}

void slip_draw_health_bars(const SlipDrawing *drawing)
{
    for (uint32_t i = 0; i < drawing->actors.count; i++) {
        const SlipActor *actor = &drawing->actors.items[i];
        if (actor->entity.has_health_bar && !actor->entity.destroyed &&
            slip_boxes_overlap(actor->box, drawing->request->area))
            draw_bar(drawing, actor);
    }
}
