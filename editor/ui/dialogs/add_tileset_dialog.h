/* Adds a tileset to the current map: a Tiled tileset as it is, or an image cut into tiles. */
#pragma once

#include "ui/context/context.h"

/* Asks for the file first. */
void slip_add_tileset_dialog_present(GtkWindow *parent, SlipContext *context);

/* For a file that is already known, such as one dropped on the window. */
void slip_add_tileset_dialog_present_file(GtkWindow *parent, SlipContext *context,
                                          const char *path);
