/* What a record of fields adds to a level's hash.
 *
 * Players' best times and proofs hold that hash, so a field that Slipway gains must not change it.
 * The fields of the first release always count. Any other counts, with its key, only where it
 * differs from its default, wherever it stands in its table. Files and objects never count: their
 * paths and ids say nothing of how a level plays. Conditions and actions count as they are
 * compiled, and not here. */
#pragma once

#include "schema/fields.h"
#include "sim/hash.h"

/* Keeps what slip_hash_record() works out about each schema, which must outlive it. */
GHashTable *slip_hash_recipes_new(void);

/* For a schema of Slipway's own. */
void slip_hash_record(SlipHash *hash, GHashTable *recipes, const SlipSchema *schema,
                      const void *record);

/* For one that a game declares, whose defaults are the game's to change: every field counts. */
void slip_hash_whole_record(SlipHash *hash, const SlipSchema *schema, const void *record);

/* In any letter case. */
void slip_hash_name(SlipHash *hash, const char *name);
