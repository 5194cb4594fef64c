/* Names that match in any letter case, with no Unicode tables.
 *
 * A level keeps each name as three *spellings* in a row, each ending with a NUL: as it was written,
 * in lower case, and in upper case. */
#pragma once

#include <stdbool.h>

#define SLIP_SPELLING_COUNT 3

/* Whether each character of `name` is the one that some spelling has there. NULL matches nothing.
 */
bool slip_spellings_match(const char *spellings, const char *name);

/* For two names that have no spellings: only the case of ASCII letters is ignored. */
bool slip_ascii_names_match(const char *a, const char *b);
