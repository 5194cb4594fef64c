/* The fuzz target of conditions and actions. */
#pragma once

#include "script/script.h"

/* Reads a script, renames all that it names, and prints it. NULL with no error when that takes it
 * past a limit. */
GBytes *slip_fuzz_reprint_script(SlipScriptKind kind, GBytes *input, GError **error);
