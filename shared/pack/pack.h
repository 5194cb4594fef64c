/* Level packs: a plain zip with a manifest and every file that its levels use. */
#pragma once

#include "pack/screen.h"

#define SLIP_PACK_EXTENSION ".slippack"
#define SLIP_PACK_MANIFEST "manifest.json"

typedef struct {
    GHashTable *files;     /* name in the pack → GBytes; the manifest is among them */
    SlipProject *manifest; /* its references are such names */
    GHashTable *levels;    /* the path of each level, listed or named by a goal → its name */
} SlipPackContents;

/* What a project's levels use, with no reference that leads outside. It is the same whenever the
 * project is. Fails on the first error in any level, and when `screen` refuses a file that a level
 * cannot load without. Only what comes out of a pack, and so is public, needs no screen. */
SlipPackContents *slip_pack_gather(SlipFiles *files, const SlipProject *project,
                                   SlipBehaviourSchemas behaviours, const SlipPackScreen *screen,
                                   GError **error);
void slip_pack_contents_free(SlipPackContents *contents);

/* These take the bytes. A listed level counts from 0. */
void slip_pack_add_proof(SlipPackContents *contents, const char *level_path, GBytes *replay);
void slip_pack_add_thumbnail(SlipPackContents *contents, guint level, GBytes *png);

/* A pack's files, as if the pack at `path` were a folder, and the project that they make up. */
SlipFiles *slip_pack_open(const char *path, SlipProject **project, GError **error);

/* Makes a project of a pack's levels and their proofs, in a folder that is new or empty. A pack
 * that is refused leaves nothing behind. */
bool slip_pack_unpack(const char *path, const char *folder, SlipBehaviourSchemas behaviours,
                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPackContents, slip_pack_contents_free)
