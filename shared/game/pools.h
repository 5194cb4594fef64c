/* A pools file: how many of each entity type are made in advance, and what an empty pool does. */
#pragma once

#include "base/files.h"
#include "schema/fields.h"

#include <slipway/types.h>

#define SLIP_POOL_SIZE_UNSET (-1)

typedef enum {
    SLIP_POOL_OWNER_LEVEL,
    SLIP_POOL_OWNER_BOATS, /* each boat spawner has pools of these sizes */
    SLIP_POOL_OWNER_COUNT,
} SlipPoolOwner;

typedef struct {
    char *type;
    int size; /* SLIP_POOL_SIZE_UNSET leaves it to the entity type */
    SlipOverflow overflow;
    int line;
} SlipPoolEntry;

typedef struct {
    char *path;
    GPtrArray *entries[SLIP_POOL_OWNER_COUNT]; /* SlipPoolEntry, owned */
} SlipPoolsFile;

extern const SlipSchema slip_pool_schema; /* SlipPoolEntry */

/* The key under which a file lists an owner's pools: "pools" or "boats". */
const char *slip_pool_section(SlipPoolOwner owner);

SlipPoolsFile *slip_pools_file_new(const char *path);
SlipPoolsFile *slip_pools_file_load(SlipFiles *files, const char *path, GError **error);
SlipPoolsFile *slip_pools_file_copy(const SlipPoolsFile *pools);
GBytes *slip_pools_file_write(const SlipPoolsFile *pools);
void slip_pools_file_free(SlipPoolsFile *pools);

/* NULL when the type is not listed, or `pools` is NULL. */
SlipPoolEntry *slip_pools_file_find(const SlipPoolsFile *pools, SlipPoolOwner owner,
                                    const char *type);
SlipPoolEntry *slip_pools_file_ensure(SlipPoolsFile *pools, SlipPoolOwner owner, const char *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPoolsFile, slip_pools_file_free)
