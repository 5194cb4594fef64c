/* The type's box over its sprite. Lengths are in tiles, from the sprite's top-left corner. */
#include "sdl/painter.h"
#include "sdl/sprites.h"
#include "ui/entities/parts.h"
#include "ui/widgets/box_editor.h"

/* The steps across a sprite that has no picture. */
#define BLANK_STEPS 16

void slip_sprite_box_editor_show(GtkWidget *editor, const SlipTypeWork *work)
{
    const SlipEntityType *type = slip_type_work_type(work);
    SlipPoint size = {type->stats.width, type->stats.height};
    SlipBox drawn = slip_sprite_box(type, size, 1, false);
    SlipFrameGrid grid = slip_type_work_frames(work);
    SlipPoint pixel = {drawn.width / (grid.sheet ? grid.width : BLANK_STEPS),
                       drawn.height / (grid.sheet ? grid.height : BLANK_STEPS)};
    SlipBox box = {-size.x / 2 - drawn.x, -size.y / 2 - drawn.y, size.x, size.y};
    slip_box_editor_show(SLIP_BOX_EDITOR(editor), (SlipPoint){drawn.width, drawn.height}, pixel,
                         &box, 1);
}

static void paint_sprite(SlipPixels target, void *work)
{
    if (!slip_type_work_type(work))
        return;
    SlipPainter painter = {
        .pictures = slip_type_work_pictures(work), .target = target, .zoom = 1, .smooth = true};
    SlipPiece piece =
        slip_sprite_frame(painter.pictures, slip_type_work_type(work), SLIP_POSE_IDLE, 0);
    piece.box = (SlipBox){0, 0, target.width, target.height};
    slip_painter_draw(&painter, &piece);
}

static void store(SlipTypeWork *work, const SlipBox *box)
{
    g_autoptr(GError) error = NULL;
    slip_edit_set_type_box(work->document, work->name, *box, &error);
    slip_type_work_report(work, error);
}

GtkWidget *slip_sprite_box_editor_new(SlipTypeWork *work)
{
    GtkWidget *editor = g_object_new(SLIP_TYPE_BOX_EDITOR, "name", "sprite-box", "valign",
                                     GTK_ALIGN_START, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(editor, "type-stage");
    slip_widget_set_label(editor, _("Box"));
    slip_box_editor_set_subject(SLIP_BOX_EDITOR(editor), SLIP_ONE_BOX_ANYWHERE, paint_sprite, work);
    g_signal_connect_swapped(editor, "edited", G_CALLBACK(store), work);
    return editor;
}
