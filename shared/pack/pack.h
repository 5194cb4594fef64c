/* Level packs: a plain zip with a manifest and every file that its levels use. */
#pragma once

#include "game/entity_types.h"
#include "game/project.h"

#define SLIP_PACK_EXTENSION ".slippack"
#define SLIP_PACK_MANIFEST "manifest.json"

/* The bytes of a project's pack, which are the same whenever the project is. Fails on the first
 * error in any level. */
GBytes *slip_pack_build(SlipFiles *files, const SlipProject *project,
                        SlipBehaviourSchemas behaviours, GError **error);

/* A pack's files, as if the pack at `path` were a folder, and the project that they make up. */
SlipFiles *slip_pack_open(const char *path, SlipProject **project, GError **error);
