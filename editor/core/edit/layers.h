/* Undoable edits to the tree of layers. Their other settings are rows of core/inspector.h. */
#pragma once

#include "core/document/document.h"

/* Each returns the new layer's id. It goes just above `neighbour`, or on top when that is 0. A NULL
 * name picks a free one. */
guint32 slip_edit_add_layer(SlipDocument *document, SlipLayerKind kind, const char *name,
                            guint32 neighbour);
guint32 slip_edit_duplicate_layer(SlipDocument *document, guint32 id);
guint32 slip_edit_group_layer(SlipDocument *document, guint32 id); /* in a new group */

void slip_edit_ungroup_layer(SlipDocument *document, guint32 group_id);
void slip_edit_remove_layer(SlipDocument *document, guint32 id);

/* `index` counts from the bottom of the group (0 is the root), without the layer itself. False
 * when a group would go inside itself. */
bool slip_edit_move_layer(SlipDocument *document, guint32 id, guint32 group_id, guint index);

/* One place up or down the list, into and out of groups. False at the end of it. */
bool slip_edit_step_layer(SlipDocument *document, guint32 id, bool up);

void slip_edit_rename_layer(SlipDocument *document, guint32 id, const char *name);
void slip_edit_show_layer(SlipDocument *document, guint32 id, bool visible);
void slip_edit_lock_layer(SlipDocument *document, guint32 id, bool locked);

/* Calls in a row merge into one step, as from a slider. */
void slip_edit_set_layer_opacity(SlipDocument *document, guint32 id, double opacity);
bool slip_edit_set_layer_image(SlipDocument *document, guint32 id, const char *path,
                               GError **error);

/* For any other setting: change a copy that has no tiles, objects or children, and hand it back
 * inside a transaction. */
SlipLayer *slip_layer_copy_settings(const SlipLayer *layer);
void slip_edit_replace_layer_settings(SlipDocument *document, SlipLayer *settings);

/* For a layer or a map that is in no document. The new layer is the top one. */
void slip_layer_shift(SlipLayer *layer, SlipPoint pixels);
SlipLayer *slip_map_add_layer(SlipMap *map, SlipLayerKind kind, const char *name);

/* Sets its file and size. On failure the image is unchanged. */
bool slip_image_choose(SlipImage *image, SlipDocument *document, const char *path, GError **error);
