/* The key that shows over a player who can use a trigger. */
#include "sim/draw/drawing.h"
#include "sim/draw/glyphs.h"

/* In the font's pixels, of which a tile holds about this many. */
#define DOTS_PER_TILE 14
#define PADDING 2
#define CLEARANCE 4
#define BOB_TICKS 30

static const char ARROW[] = "...#... ..###.. .#####. ####### ..###.. ..###.. ..###..";
#define ARROW_WIDTH 7
static const char JUMP[] = "JUMP";

static const SlipRgba cap = {0xf6, 0xf4, 0xec, 255};
static const SlipRgba ink = {0x0c, 0x0e, 0x18, 255};

/* With its corner pixels left out. */
static void fill_rounded(const SlipDrawing *drawing, SlipBox box, double dot, SlipRgba color)
{
    SlipDrawItem item = {.is_fill = true, .asset = SLIP_NONE, .tint = color};
    item.box = (SlipBox){box.x + dot, box.y, box.width - 2 * dot, box.height};
    slip_drawing_add(drawing, &item);
    item.box = (SlipBox){box.x, box.y + dot, box.width, box.height - 2 * dot};
    slip_drawing_add(drawing, &item);
}

static void draw_key(const SlipDrawing *drawing, SlipBox player, SlipInput button)
{
    const SlipDrawRequest *request = drawing->request;
    int dot = (int)CLAMP(drawing->level->scenery.grid.cell.y / DOTS_PER_TILE, 1, 1000);
    int width = (button == SLIP_INPUT_UP ? ARROW_WIDTH : slip_glyphs_width(JUMP)) + 2 * PADDING;
    int height = SLIP_FONT_HEIGHT + 2 * PADDING;
    int rise = height + CLEARANCE + (int)(drawing->world->state->tick / BOB_TICKS % 2);
    SlipBox key = {player.x + floor((player.width - width * dot) / 2), player.y - rise * dot,
                   width * dot, height * dot};
    fill_rounded(drawing, slip_box_with_margin(key, dot), dot, ink);
    fill_rounded(drawing, key, dot, cap);

    SlipGlyphPen pen = {
        {key.x + PADDING * dot, key.y + PADDING * dot}, dot, ink, request->draw, request->data};
    if (button == SLIP_INPUT_UP)
        slip_glyphs_draw_dots(pen, ARROW);
    else
        slip_glyphs_draw(pen, JUMP);
}

void slip_draw_use_prompt(const SlipDrawing *drawing)
{
    SlipInput button;
    if (!slip_world_can_use(drawing->world, &button))
        return;
    for (uint32_t i = 0; i < drawing->actors.count; i++) {
        const SlipActor *actor = &drawing->actors.items[i];
        if (actor->entity.handle.id == drawing->world->state->player.handle.id)
            draw_key(drawing, actor->box, button);
    }
}
