/* A frame: the level's layers from back to front, with the chunks and entities among them. */
#include "sim/draw/drawing.h"
#include "sim/draw/labels.h"

static SlipLayerStyle style_of(const SlipDrawing *drawing, const SlipBackdropPlan *backdrop)
{
    const char *blend = slip_level_text(drawing->level, backdrop->blend);
    SlipLayerStyle style = {backdrop->offset, backdrop->tint, *blend ? blend : NULL, 0};
    if (backdrop->kind == SLIP_BACKDROP_TILES)
        style.layer_id = drawing->level->layers.items[backdrop->layer].info.id;
    if (drawing->request->style == SLIP_DRAW_STYLE_PLAY) {
        SlipPoint centre = slip_box_middle(drawing->request->area);
        SlipPoint origin = drawing->level->scenery.parallax_origin;
        style.shift =
            slip_add(style.shift, slip_parallax_shift(backdrop->parallax, origin, centre));
    }
    return style;
}

static void draw_props(const SlipDrawing *drawing, SlipSpan props, SlipLayerStyle style)
{
    SlipBox area = drawing->request->area;
    area.x -= style.shift.x;
    area.y -= style.shift.y;
    for (uint32_t i = 0; i < props.count; i++) {
        const SlipPropPlan *prop = &drawing->level->props.items[props.first + i];
        if (!slip_boxes_overlap(prop->bounds, area) || !slip_holds(drawing->world, prop->when))
            continue;
        SlipDrawItem item = slip_prop_item(drawing->level, prop, drawing->time);
        item.box.x += style.shift.x;
        item.box.y += style.shift.y;
        item.pivot = slip_add(item.pivot, style.shift);
        item.tint = slip_rgba_faded(style.tint, prop->opacity);
        item.blend = style.blend;
        if (slip_restyle_part(drawing, (SlipHandle){0}, (SlipPart){.source = prop->source}, &item))
            slip_drawing_add(drawing, &item);
    }
}

static void draw_labels(const SlipDrawing *drawing, SlipSpan labels, SlipLayerStyle style)
{
    for (uint32_t i = 0; i < labels.count; i++) {
        const SlipLabelPlan *label = &drawing->level->labels.items[labels.first + i];
        if (slip_holds(drawing->world, label->when))
            slip_draw_label(drawing->request, label, slip_level_text(drawing->level, label->text),
                            style.shift, style.tint);
    }
}

static void draw_image(const SlipDrawing *drawing, const SlipBackdropPlan *backdrop,
                       SlipLayerStyle style)
{
    SlipBox area = drawing->request->area;
    SlipImageCopies across =
        slip_image_copies(backdrop->repeats_x, style.shift.x, backdrop->size.x, area.x, area.width);
    SlipImageCopies down = slip_image_copies(backdrop->repeats_y, style.shift.y, backdrop->size.y,
                                             area.y, area.height);

    SlipDrawItem item = {.asset = backdrop->asset, .tint = style.tint, .blend = style.blend};
    for (int row = 0; row < down.count; row++) {
        for (int column = 0; column < across.count; column++) {
            item.box = (SlipBox){across.start + column * across.size, down.start + row * down.size,
                                 across.size, down.size};
            if (slip_boxes_overlap(item.box, area))
                slip_drawing_add(drawing, &item);
        }
    }
}

/* A chunk is where the simulation says, so its layer's parallax no longer applies. */
static void draw_chunks(const SlipDrawing *drawing, const SlipBackdropPlan *backdrop,
                        SlipLayerStyle style)
{
    const SlipLevel *level = drawing->level;
    SlipPoint cell = level->scenery.grid.cell;
    for (uint32_t i = 0; i < drawing->actors.count; i++) {
        const SlipActor *actor = &drawing->actors.items[i];
        if (actor->entity.chunk == SLIP_NONE)
            continue;
        SlipBox source = slip_chunk_plan(level, actor->entity.chunk)->source;
        style.shift = (SlipPoint){backdrop->offset.x + actor->box.x - source.x * cell.x,
                                  backdrop->offset.y + actor->box.y - source.y * cell.y};
        style.tint = slip_rgba_faded(backdrop->tint, actor->entity.opacity);
        slip_draw_chunk_tiles(drawing, actor, style);
    }
}

static void draw_backdrop(const SlipDrawing *drawing, const SlipBackdropPlan *backdrop)
{
    SlipLayerStyle style = style_of(drawing, backdrop);
    bool shows_map = drawing->request->style != SLIP_DRAW_STYLE_MOTION;
    if (!slip_holds(drawing->world, backdrop->when))
        return;
    if (backdrop->kind == SLIP_BACKDROP_TILES) {
        if (shows_map)
            slip_draw_cells(drawing, &drawing->level->layers.items[backdrop->layer].tiles, style);
        draw_chunks(drawing, backdrop, style);
    } else if (shows_map && backdrop->kind == SLIP_BACKDROP_PROPS) {
        draw_props(drawing, backdrop->props, style);
        draw_labels(drawing, backdrop->labels, style);
    } else if (shows_map) {
        draw_image(drawing, backdrop, style);
    }
}

/* An overview has no HUD, so it shows captions where the view is. */
static void draw_captions_in_view(const SlipDrawing *drawing)
{
    const SlipDrawRequest *request = drawing->request;
    SlipBox view = slip_world_view(drawing->world);
    SlipPoint tile = slip_scale(drawing->level->scenery.grid.cell, request->zoom);
    SlipBox pixels = {slip_nearest(view.x * tile.x), slip_nearest(view.y * tile.y),
                      view.width * tile.x, view.height * tile.y};
    double zoom = request->zoom;
    SlipScreen screen = {
        {pixels.x / zoom, pixels.y / zoom, pixels.width / zoom, pixels.height / zoom},
        slip_hud_unit(pixels.width, pixels.height) / zoom,
        request->draw,
        request->data};
    slip_draw_captions(drawing->world, screen);
}

void slip_world_draw(const SlipWorld *world, const SlipDrawRequest *request)
{
    const SlipLevel *level = world->level;
    SlipDrawing drawing = {.world = world,
                           .level = level,
                           .request = request,
                           .time = slip_seconds(world->state->tick)};
    slip_gather_actors(&drawing);
    for (uint32_t i = 0; i < level->scenery.behind_entities; i++)
        draw_backdrop(&drawing, &level->backdrops.items[i]);
    slip_draw_actors(&drawing);
    for (uint32_t i = level->scenery.behind_entities; i < level->backdrops.count; i++)
        draw_backdrop(&drawing, &level->backdrops.items[i]);
    slip_draw_health_bars(&drawing);
    if (request->style != SLIP_DRAW_STYLE_MOTION)
        slip_draw_use_prompt(&drawing);
    if (request->style == SLIP_DRAW_STYLE_OVERVIEW)
        draw_captions_in_view(&drawing);
    free(drawing.actors.items);
}
