/* The files that a game uses, and what it uses each one for.
 *
 * A file counts whether or not it exists or can be read. One that has several uses has the last of
 * them in SlipFileUse. */
#pragma once

#include "game/design.h"

typedef enum {
    SLIP_USE_NONE,
    SLIP_USE_NAMED, /* by a file property, say; Slipway has not read it */
    SLIP_USE_SOUND,
    SLIP_USE_MUSIC,
    SLIP_USE_SPRITE,

    /* No level loads without these. */
    SLIP_USE_PICTURE, /* of a tileset or an image layer */
    SLIP_USE_DATA,    /* waves or pools */
    SLIP_USE_LAYOUTS,
    SLIP_USE_CLASSES, /* a .tiled-project with the defaults of classes */
    SLIP_USE_TEMPLATE,
    SLIP_USE_TILESET,
    SLIP_USE_LEVEL,
} SlipFileUse;

typedef struct {
    SlipFiles *files;
    GHashTable *uses; /* path → SlipFileUse */
} SlipUsedFiles;

SlipUsedFiles *slip_used_files_new(SlipFiles *files);
void slip_used_files_free(SlipUsedFiles *used);

void slip_used_files_add(SlipUsedFiles *used, const char *path, SlipFileUse use);
SlipFileUse slip_used_files_find(const SlipUsedFiles *used, const char *path);

/* Each adds all that its argument refers to, directly or not, but not its own file. A design's
 * entity types are the project's, and but for the sounds of their actions are left to the last. */
void slip_used_files_add_design(SlipUsedFiles *used, const SlipDesign *design);
void slip_used_files_add_tileset(SlipUsedFiles *used, const SlipTileset *tileset);
void slip_used_files_add_template(SlipUsedFiles *used, const SlipTemplate *template);
void slip_used_files_add_types(SlipUsedFiles *used, const SlipEntityTypes *types);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipUsedFiles, slip_used_files_free)
