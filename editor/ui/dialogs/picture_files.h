/* Choosing a picture for the current level. */
#pragma once

#include "ui/context/context.h"
#include "ui/widgets/file_chooser.h"

/* Both start in the level's folder. The second also offers Tiled's tilesets. */
void slip_choose_picture(GtkWidget *owner, SlipContext *context, SlipFileChosen chosen);
void slip_choose_picture_or_tileset(GtkWidget *owner, SlipContext *context, SlipFileChosen chosen);
