/* The levels of a pack: a check box and the mark of its proof for each, in an order of its own.
 *
 *     "changed"  ()  a level was ticked or unticked */
#pragma once

#include "ui/context/context.h"

#define SLIP_TYPE_PACK_LEVELS (slip_pack_levels_get_type())
G_DECLARE_FINAL_TYPE(SlipPackLevels, slip_pack_levels, SLIP, PACK_LEVELS, GtkBox)

/* Shows a project's levels, ticked as the user last left them. If the project does not list the
 * current level, that comes last, at first unticked. Call it once. */
void slip_pack_levels_fill(SlipPackLevels *self, SlipContext *context, const SlipProject *project);

/* The ticked levels in order, as the project's references. The array owns them. */
GPtrArray *slip_pack_levels_chosen(SlipPackLevels *self);
