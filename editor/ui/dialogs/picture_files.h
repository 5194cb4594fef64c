/* Choosing a picture for the current level, and naming things after their files. */
#pragma once

#include "ui/context.h"
#include "ui/file_chooser.h"

/* Both start in the level's folder. The second also offers Tiled's tilesets. */
void slip_choose_picture(GtkWidget *owner, SlipContext *context, SlipFileChosen chosen);
void slip_choose_picture_or_tileset(GtkWidget *owner, SlipContext *context, SlipFileChosen chosen);

/* A file's name, without its folder and extension, in UTF-8. */
char *slip_file_stem(const char *path);
