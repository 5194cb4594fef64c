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
    SlipViewport viewport = slip_camera_viewport(frame->camera);
    SlipPainter painter = {.pictures = pictures,
                           .target = frame->pixels,
                           .zoom = viewport.zoom,
                           .corner = {viewport.x, viewport.y},
                           .smooth = true};
    cairo_surface_flush(cairo_get_target(frame->cr));
    slip_stage_paint_motion(self->stage, world, &painter);
    cairo_surface_mark_dirty(cairo_get_target(frame->cr));
}
