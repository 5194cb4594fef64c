/* The names that the first release had. These lists are closed.
 *
 * What is on them always counts in a level's hash, and no project can take it for something of its
 * own. Any name that Slipway has gained since may already be in use, so it gives way, and it counts
 * only in a level that uses it. Names here are spelt exactly as in Slipway's own tables. */
#pragma once

#include <stdbool.h>

/* The keys of a class, a behaviour or another table of fields, between spaces and in the order in
 * which they are hashed. NULL for a table that came later. */
const char *slip_first_release_keys(const char *schema);

bool slip_first_release_has_field(const char *schema, const char *key);

/* Of the built-in entity types. */
bool slip_first_release_has_type(const char *name);
