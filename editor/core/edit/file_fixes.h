/* The quick fixes that change a file beside the map. Each returns the file's new contents, or NULL
 * when the fix no longer fits it. */
#pragma once

#include "base/files.h"
#include "base/fix.h"

GBytes *slip_fix_spelling(SlipFiles *files, const SlipFix *fix);
GBytes *slip_fix_layouts(SlipFiles *files, const SlipFix *fix);

/* Starts the file at `path` if there is none. */
GBytes *slip_fix_pools(SlipFiles *files, const SlipFix *fix, const char *path);
