/* Kits: groups of objects or tiles that work as soon as they are dropped in a level.
 *
 * Each is a small Tiled map, in the project's "kits" folder or built in. docs/formats.md has the
 * format. The simulation's SlipKit is another thing: a compiled entity type. */
#pragma once

#include "core/document/document.h"

#define SLIP_KIT_ART_FOLDER "art"
#define SLIP_KIT_VERSION 1
#define SLIP_KIT_VERSION_PROPERTY "KitVersion"
#define SLIP_KIT_NAME_PROPERTY "Name"
#define SLIP_KIT_ICON_PROPERTY "Icon"

typedef struct {
    char *path;
    char *name, *help; /* translated */
    bool is_built_in;
    SlipMap *map;  /* fitted to the level's tiles; NULL when the kit is damaged */
    char *problem; /* and then what is wrong with it */
    SlipBox icon;  /* the part of the map that stands for it, in pixels */
} SlipKitFile;

/* Of SlipKitFile: the ready-made ones, and then the project's. They last until the listeners have
 * heard of SLIP_CHANGED_FILES or SLIP_CHANGED_MAP. */
const GPtrArray *slip_document_kits(SlipDocument *document);
const SlipKitFile *slip_document_find_kit(SlipDocument *document, const char *path); /* or NULL */

/* The path that a file of this name has among the project's kits. */
char *slip_document_kit_path(SlipDocument *document, const char *name);

/* Stretches a kit's objects, so that each covers as many of the level's tiles as of its own. */
void slip_kit_fit(SlipMap *kit, const SlipMap *level);

/* Gives the project the pictures and sounds of the ready-made kits, where it has none of its own.
 */
void slip_document_supply_kit_art(SlipDocument *document);

/* Both act on disk at once. Deleting returns what the file held, with which to write it again. */
bool slip_kit_write(SlipDocument *document, const char *path, GBytes *bytes, GError **error);
GBytes *slip_kit_delete(SlipDocument *document, const char *path, GError **error);
