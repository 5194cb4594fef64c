/* What a canvas needs to drive the tools: plain pointer events in, plain things to draw out.
 *
 * Positions are in map pixels. A canvas knows nothing about any one tool. */
#pragma once

#include "core/editor.h"

typedef enum {
    SLIP_BUTTON_PRIMARY,
    SLIP_BUTTON_SECONDARY,
} SlipButton;

typedef struct {
    SlipPoint at;
    double zoom;       /* screen pixels to a map pixel, which sizes handles; 0 counts as 1 */
    SlipButton button; /* of a press */
    int clicks;        /* of a press: 2 for the second of a double click */
    bool shift, control, alt;
} SlipPointer;

/* Send motion whether or not a button is down, and again when a modifier key changes. */
void slip_editor_press(SlipEditor *editor, const SlipPointer *pointer);
void slip_editor_motion(SlipEditor *editor, const SlipPointer *pointer);
void slip_editor_release(SlipEditor *editor, const SlipPointer *pointer);
void slip_editor_leave(SlipEditor *editor);

/* Escape: rolls back the gesture in progress or, with none, deselects. False if it did nothing. */
bool slip_editor_cancel(SlipEditor *editor);

/* Enter: finishes the path that is being drawn. False if it did nothing. */
bool slip_editor_confirm(SlipEditor *editor);

/* Shift+Delete: removes the selected path's point under the pointer. False if there is none. */
bool slip_editor_remove_point(SlipEditor *editor);

typedef enum {
    SLIP_MARK_CELLS,     /* fill the box faintly: where the tool would act */
    SLIP_MARK_ERASE,     /* the same, in a warning colour */
    SLIP_MARK_SELECTION, /* fill the box: selected tiles */
    SLIP_MARK_BAND,      /* a rubber band, or an object about to be placed: fill and outline */
    SLIP_MARK_LINE,      /* from (x, y) to (x + width, y + height): outlines of what is selected */
    SLIP_MARK_HOVER,     /* a fainter line: the outline of what a click would select */
    SLIP_MARK_HANDLE,    /* a small square of fixed screen size, centred on (x, y) */
    SLIP_MARK_POINT,     /* a small disc, likewise: a point of a path, or the knob that turns */
    SLIP_MARK_PLUG,      /* a wire like a line, with the plug that drags it at its end */
} SlipMarkKind;

typedef struct {
    SlipMarkKind kind;
    SlipBox box;
} SlipMark;

/* A tile to draw half transparent, as if in the cell whose top-left corner is `at`. */
typedef struct {
    SlipPoint at;
    SlipGid gid;
} SlipGhostTile;

typedef struct {
    GArray *tiles;           /* SlipGhostTile; draw these first */
    const char *entity_type; /* to draw half transparent in `entity_box`, or NULL */
    SlipBox entity_box;
    const SlipMap *kit; /* to draw half transparent with its corner at `kit_corner`, or NULL */
    SlipPoint kit_corner;
    GArray *marks;      /* SlipMark, in drawing order */
    const char *cursor; /* a CSS cursor name */
    const char *hint;   /* a translated line for the status bar: what the buttons do now */
} SlipOverlay;

/* All that the tool and the selections show within `visible`. It is the editor's, and lasts until
 * the next call on the editor. */
const SlipOverlay *slip_editor_overlay(SlipEditor *editor, SlipBox visible);

/* The corners of an object's box on the map, clockwise, with its rotation and layer offsets. A
 * point that is an entity has its type's box. */
void slip_object_corners(SlipDocument *document, const SlipLayer *layer, const SlipObject *object,
                         SlipPoint corners[4]);

/* The object that a click here would select, or 0. */
guint32 slip_editor_object_at(SlipEditor *editor, SlipPoint at, double zoom);
