#include "ui/canvas/sprites.h"

#include "sdl/sprites.h"

SlipBox slip_sprite_in_map(const SlipMap *map, const SlipEntityType *type, SlipPoint center,
                           bool left)
{
    SlipBox box =
        slip_sprite_box(type, (SlipPoint){type->stats.width, type->stats.height}, 1, left);
    return (SlipBox){center.x + box.x * map->tile_width, center.y + box.y * map->tile_height,
                     box.width * map->tile_width, box.height * map->tile_height};
}

void slip_sprites_paint(SlipSprites *sprites, const SlipCanvasFrame *frame,
                        const SlipEntityType *type, bool left, SlipBox box, double opacity)
{
    SlipPiece piece = slip_sprite_frame(sprites, type, SLIP_POSE_IDLE, 0);
    piece.box = box;
    piece.flips = left ? SLIP_GID_FLIP_X : 0;
    piece.tint = slip_tint_faded(piece.tint, opacity);
    SlipPainter painter = slip_frame_begin_painter(frame, sprites);
    slip_painter_draw(&painter, &piece);
    slip_frame_end_painter(frame);
}
