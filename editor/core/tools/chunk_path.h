/* Gives a path that has just been drawn to the chunk that it is meant for. */
#pragma once

#include "core/editor_private.h"

/* That is the chunk that it touches nearest to its start, or the selected one if it touches none.
 * A chunk that has a path keeps it. Needs an open transaction. */
void slip_editor_attach_path(SlipEditor *editor, guint32 path_id);
