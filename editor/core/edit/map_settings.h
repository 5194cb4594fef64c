/* Undoable edits to what a map says about itself. They need an open transaction. */
#pragma once

#include "core/document/document.h"

/* A map with the same settings and properties, but no layers or tilesets. */
SlipMap *slip_map_copy_settings(const SlipMap *map);

/* Takes such a copy, changed. */
void slip_edit_replace_map_settings(SlipDocument *document, SlipMap *settings);

/* Each uses up the map's next id. */
guint32 slip_edit_take_layer_id(SlipDocument *document);
guint32 slip_edit_take_object_id(SlipDocument *document);
