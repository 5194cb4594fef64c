/* Where a state is named: in the types that have it, and in the actions and entities of levels. */
#pragma once

#include "core/entities/settings.h"

/* Gives a state that is its type's own another name, or with a NULL `name` deletes it, as one undo
 * step. states.h says when that is refused. */
bool slip_edit_replace_state_name(SlipDocument *document, SlipFormName state, const char *name,
                                  const char *label, GError **error);
