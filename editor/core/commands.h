/* What menus and keys do to the current selection, be it tiles or objects.
 *
 * Each is one undo step. One that cannot act says why through the editor's notice. */
#pragma once

#include "core/editor.h"

#define SLIP_CLIPBOARD_MIME_TYPE "application/x-slipway-clipboard"

typedef enum {
    SLIP_RESTACK_RAISE,
    SLIP_RESTACK_LOWER,
    SLIP_RESTACK_TOP,
    SLIP_RESTACK_BOTTOM,
} SlipRestack;

bool slip_editor_has_selection(const SlipEditor *editor);

/* Every object with an object tool in hand, and otherwise every cell. */
void slip_editor_select_all(SlipEditor *editor);
void slip_editor_select_none(SlipEditor *editor);

/* The object above the last selected one, or else the lowest. */
void slip_editor_select_next(SlipEditor *editor);

void slip_editor_delete(SlipEditor *editor);
void slip_editor_duplicate(SlipEditor *editor);

/* Arrow keys: tiles go by a cell; objects by a pixel, or by a tile when `far`. */
void slip_editor_nudge(SlipEditor *editor, int right, int down, bool far);

/* Turns the selected objects with the object tool in hand, and otherwise the stamp. */
void slip_editor_turn(SlipEditor *editor, SlipTurn turn);

void slip_editor_restack(SlipEditor *editor, SlipRestack how);
void slip_editor_move_to_layer(SlipEditor *editor, guint32 layer_id);

/* Makes the selected tiles the hull of a ChunkBoat, and selects it. */
void slip_editor_cut_chunk(SlipEditor *editor);

/* Wires the first selected object that has a plug to each of the others. */
void slip_editor_connect(SlipEditor *editor);

/* Removes every wire that starts or ends at a selected object. */
void slip_editor_disconnect(SlipEditor *editor);

/* Keeps the selection as a kit of the project. It is written at once, and is no undo step. */
bool slip_editor_save_kit(SlipEditor *editor, const char *name, GError **error);

/* A small Tiled map that any level can paste, or NULL when nothing is selected. */
GBytes *slip_editor_copy(SlipEditor *editor);
GBytes *slip_editor_cut(SlipEditor *editor);

/* Tiles become the brush's stamp, as in Tiled. Objects land under the pointer, or beside where
 * they were if it is off the canvas. Tilesets that this level lacks are added to it. */
bool slip_editor_paste(SlipEditor *editor, GBytes *clipboard, GError **error);
