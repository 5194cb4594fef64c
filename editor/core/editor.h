/* How one level is being edited: the current layer, tool, stamp and selections.
 *
 * None of it is saved or undone. The editor keeps it valid as the document changes. Read the
 * state through slip_editor_state(), and listen to know when to read it again. */
#pragma once

#include "core/document/document.h"
#include "core/stamp.h"

#define SLIP_SAVED_STAMPS 9

typedef struct SlipEditor SlipEditor;

typedef enum {
    SLIP_TOOL_BRUSH,
    SLIP_TOOL_ERASER,
    SLIP_TOOL_FILL,
    SLIP_TOOL_SHAPE,
    SLIP_TOOL_TERRAIN,
    SLIP_TOOL_SELECT_RECTANGLE,
    SLIP_TOOL_WAND,
    SLIP_TOOL_SELECT_SAME,
    SLIP_TOOL_SELECT_OBJECTS,
    SLIP_TOOL_PLACE,
    SLIP_TOOL_PICK_REFERENCE, /* entered by slip_editor_pick_reference() */
    SLIP_TOOL_COUNT,
} SlipToolKind;

/* What the shape tool draws. */
typedef enum {
    SLIP_FIGURE_RECTANGLE,
    SLIP_FIGURE_FILLED_RECTANGLE,
    SLIP_FIGURE_ELLIPSE,
    SLIP_FIGURE_FILLED_ELLIPSE,
    SLIP_FIGURE_LINE,
} SlipFigure;

/* Where objects land. Holding Ctrl during a drag turns snapping off, or on. */
typedef enum {
    SLIP_SNAP_PIXELS,
    SLIP_SNAP_HALF_TILES,
    SLIP_SNAP_TILES,
} SlipSnap;

typedef struct {
    bool random; /* paint one tile at a time, drawn by lot from the stamp */
    SlipFigure figure;
    SlipSnap snap;
    bool right_click_erases; /* instead of picking a stamp */
} SlipToolOptions;

/* Indexes into the map's tilesets and that tileset's Wang sets. */
typedef struct {
    guint tileset, wang_set;
    guint color; /* counted from 1; 0 when no terrain is chosen */
} SlipTerrainChoice;

typedef struct {
    guint32 layer_id; /* 0 only in a map with no layers */
    SlipToolKind tool;
    SlipToolOptions options;
    SlipStamp *stamp; /* NULL only in a map with no tiles to paint with */
    SlipTerrainChoice terrain;
    char *placeable;         /* the id of a SlipPlaceable (core/palette.h), or "" */
    SlipTileGrid *selection; /* non-zero in the selected cells; NULL when there are none */
    GArray *objects;         /* guint32 ids of the selected objects */
} SlipEditorState;

typedef enum {
    SLIP_STATE_LAYER = 1 << 0,
    SLIP_STATE_TOOL = 1 << 1,
    SLIP_STATE_OPTIONS = 1 << 2,
    SLIP_STATE_STAMP = 1 << 3,
    SLIP_STATE_TERRAIN = 1 << 4,
    SLIP_STATE_PLACEABLE = 1 << 5,
    SLIP_STATE_SELECTION = 1 << 6,
    SLIP_STATE_OBJECTS = 1 << 7,
    SLIP_STATE_OVERLAY = 1 << 8, /* slip_editor_overlay() would give something else */
    SLIP_STATE_NOTICE = 1 << 9,  /* show slip_editor_notice() in a toast */
} SlipStateKind;

typedef void (*SlipStateListener)(guint kinds, void *data);

/* Borrows the document, which must outlive it. Starts with the brush, on a tile layer, with a
 * tile ready to paint. */
SlipEditor *slip_editor_new(SlipDocument *document);
void slip_editor_free(SlipEditor *editor);

SlipDocument *slip_editor_document(const SlipEditor *editor);
const SlipEditorState *slip_editor_state(const SlipEditor *editor);
const SlipLayer *slip_editor_layer(const SlipEditor *editor); /* or NULL */

/* The last thing that the designer should be told, such as why a tool did nothing. */
const char *slip_editor_notice(const SlipEditor *editor);

void slip_editor_listen(SlipEditor *editor, SlipStateListener listener, void *data);
void slip_editor_unlisten(SlipEditor *editor, SlipStateListener listener, void *data);

void slip_editor_set_layer(SlipEditor *editor, guint32 layer_id);
void slip_editor_set_options(SlipEditor *editor, SlipToolOptions options);

/* Going from an object tool to a tile tool also goes back to the last tile layer. */
void slip_editor_set_tool(SlipEditor *editor, SlipToolKind tool);

/* Each of these three also switches to a tool that uses it. The editor takes `stamp`. */
void slip_editor_set_stamp(SlipEditor *editor, SlipStamp *stamp);
void slip_editor_set_terrain(SlipEditor *editor, SlipTerrainChoice terrain);
void slip_editor_set_placeable(SlipEditor *editor, const char *id);

/* Slots count from 0. Recalling an empty one gives a notice. */
void slip_editor_save_stamp(SlipEditor *editor, guint slot);
void slip_editor_recall_stamp(SlipEditor *editor, guint slot);

/* The editor takes `selection`, which may be NULL. Selecting tiles deselects objects, and the
 * other way round. */
void slip_editor_select_tiles(SlipEditor *editor, SlipTileGrid *selection);
void slip_editor_select_objects(SlipEditor *editor, const guint32 *ids, size_t count);
bool slip_editor_is_selected(const SlipEditor *editor, guint32 object_id);

/* The next click on an object sets this inspector row (core/inspector.h) of the selected objects.
 * Then, or after Escape, the tool before comes back. */
void slip_editor_pick_reference(SlipEditor *editor, const char *row_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipEditor, slip_editor_free)
