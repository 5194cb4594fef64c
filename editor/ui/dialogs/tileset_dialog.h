/* Edits the collision, animation and terrain of the tiles of the stamp's tileset. */
#pragma once

#include "ui/context.h"

void slip_tileset_dialog_present(GtkWindow *parent, SlipContext *context);
