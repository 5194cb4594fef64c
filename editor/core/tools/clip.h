/* A clip is a small map with a copy of the selection: what the clipboard holds, and a kit too. */
#pragma once

#include "core/editor_private.h"

/* One layer and the tilesets that it uses. NULL, with a notice if need be, when the selection holds
 * nothing. */
SlipMap *slip_editor_clip(SlipEditor *editor);

/* Reads one as if it lay at `path`. Its references then suit the level. */
SlipMap *slip_clip_read(SlipDocument *document, const char *path, GBytes *bytes, GError **error);

/* Both need an open transaction, and add the tilesets that the level lacks. */

SlipStamp *slip_clip_stamp(SlipDocument *document, const SlipMap *clip, const SlipLayer *layer,
                           GError **error);

/* Copies of its objects with ids of the level, for slip_editor_add_copies(). Their links to objects
 * outside the clip are kept, or else cleared. */
GPtrArray *slip_clip_objects(SlipDocument *document, const SlipMap *clip, bool keep_links);

/* Takes those, and adds them shifted, with names and variables of their own. Returns their ids. */
GArray *slip_editor_add_copies(SlipEditor *editor, const SlipMap *clip, GPtrArray *objects,
                               SlipPoint shift);
