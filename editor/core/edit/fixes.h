/* Applies the quick fixes that the checks offer. */
#pragma once

#include "core/document/document.h"

/* One undo step, named by the fix's label. It fails, and changes nothing, when the level has
 * changed so that the fix no longer fits. */
bool slip_edit_apply_fix(SlipDocument *document, const SlipFix *fix, GError **error);
