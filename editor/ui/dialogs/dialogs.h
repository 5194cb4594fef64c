/* The dialogs. Each is a SlipDialog (dialog.h) in a file of this folder. */
#pragma once

#include "ui/context/context.h"

/* Both make a project and open it: from a template, or from a level pack. */
void slip_new_project_dialog_present(GtkWindow *parent, SlipContext *context);
void slip_unpack_dialog_present(GtkWindow *parent, SlipContext *context, const char *pack);

/* Exports the current level's project as a pack, with the unsaved work of every tab. */
void slip_export_dialog_present(GtkWindow *parent, SlipContext *context);

void slip_map_properties_dialog_present(GtkWindow *parent, SlipContext *context);
void slip_resize_dialog_present(GtkWindow *parent, SlipContext *context);

/* Adds a Tiled tileset as it is, or an image cut into tiles. The first asks for the file. */
void slip_add_tileset_dialog_present(GtkWindow *parent, SlipContext *context);
void slip_add_tileset_dialog_present_file(GtkWindow *parent, SlipContext *context,
                                          const char *path);

/* Edits the collision, animation and terrain of tiles: in the stamp's tileset, in one by its index,
 * or on the terrain page in the current terrain's. */
void slip_tileset_dialog_present(GtkWindow *parent, SlipContext *context);
void slip_tileset_dialog_present_for(GtkWindow *parent, SlipContext *context, guint tileset);
void slip_tileset_dialog_present_terrain(GtkWindow *parent, SlipContext *context);
