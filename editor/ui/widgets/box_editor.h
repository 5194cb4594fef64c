/* A picture, enlarged, with boxes on it to edit in whole pixels of the picture.
 *
 * Dragging an edge or a corner of the current box resizes it, dragging the inside of any moves it,
 * and dragging elsewhere draws a new one. The arrow keys move the current box, or with Shift resize
 * it, and Space goes to the next. The owner stores an edit, and shows the boxes again.
 *
 *     "chosen"  ()                    another box may be current
 *     "edited"  (const SlipBox *box)  the current one was moved there, or drawn if it is new */
#pragma once

#include "ui/widgets/pixel_view.h"

#define SLIP_TYPE_BOX_EDITOR (slip_box_editor_get_type())
G_DECLARE_FINAL_TYPE(SlipBoxEditor, slip_box_editor, SLIP, BOX_EDITOR, GtkDrawingArea)

typedef enum {
    SLIP_BOXES_WITHIN,     /* any number, kept inside the picture */
    SLIP_ONE_BOX_ANYWHERE, /* a new one takes the place of the old */
} SlipBoxRule;

void slip_box_editor_set_subject(SlipBoxEditor *self, SlipBoxRule rule, SlipPaintFunc paint,
                                 void *data);

/* The size of the picture and of one of its pixels, and the boxes from its top-left corner, all in
 * one unit. The boxes are copied. */
void slip_box_editor_show(SlipBoxEditor *self, SlipPoint size, SlipPoint pixel,
                          const SlipBox *boxes, guint count);

/* An index into the boxes. One past the end is a box that is being drawn. */
guint slip_box_editor_current(SlipBoxEditor *self);
void slip_box_editor_set_current(SlipBoxEditor *self, guint index);

/* Drops the drag under way, for when the boxes have changed or gone. */
void slip_box_editor_let_go(SlipBoxEditor *self);
