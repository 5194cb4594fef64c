/* Drags with the pointer, told as places in the widget. */
#pragma once

#include <slipway/types.h>

#include <gtk/gtk.h>

typedef struct {
    GtkGesture *gesture;
    SlipPoint start, point; /* in the widget's pixels */
    SlipPoint offset;       /* from `start` to `point` */
    guint button;
    GdkModifierType modifiers;
} SlipDrag;

typedef void (*SlipDragFunc)(void *data, const SlipDrag *drag);

/* Any of the functions may be NULL. `end` follows every `begin`, also after `cancel`. */
typedef struct {
    SlipDragFunc begin, update, cancel, end;
    bool any_button; /* else the primary only */
} SlipDragHandlers;

/* `handlers` must last for ever, and `data` as long as the widget, which owns the gesture. */
GtkGesture *slip_drag_attach(void *widget, const SlipDragHandlers *handlers, void *data);
