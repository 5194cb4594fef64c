#include "ui/canvas/world_painter.h"

void slip_world_painter_clear(SlipWorldPainter *self)
{
    g_clear_pointer(&self->stage, slip_stage_free);
    g_clear_pointer(&self->level, slip_level_unref);
}

void slip_world_painter_paint(SlipWorldPainter *self, const SlipCanvasFrame *frame,
                              const SlipWorld *world, SlipPictures *pictures)
{
    if (self->level != slip_world_level(world)) {
        slip_world_painter_clear(self);
        self->level = slip_level_ref(slip_world_level(world));
        self->stage = slip_stage_new(self->level, pictures);
    }
    SlipPainter painter = slip_frame_begin_painter(frame, pictures);
    slip_stage_paint_motion(self->stage, world, &painter);
    slip_frame_end_painter(frame);
}
