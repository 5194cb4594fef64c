/* A baked level: a header, the level's tables, and then its assets.
 *
 *     "SLIPBAKE", Slipway's version in 16 bytes, SLIP_RULES_VERSION in 4, the block's size in 8,
 *     and in 8 more the checksum of all that follows
 *
 * The header never changes, so that any version can tell another's block. The rest is a build
 * product: it changes with the plans, and only the version that wrote it reads it. */
#pragma once

#include "sim/bake/transfer.h"

#define SLIP_BAKED_HEADER_SIZE 44

/* `assets` stands for the level's own, with their bytes and the paths to show. The caller frees the
 * block's items. It is empty if the level is past what a block can hold. */
SlipBytes slip_level_bake(const SlipLevel *level, const SlipAsset *assets);

/* Writes a header that suits the rest of a block, which is at least as large as one. */
void slip_baked_seal(uint8_t *block, size_t size);
