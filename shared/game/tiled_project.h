/* A .tiled-project that gives Tiled our classes and their fields, made from the field tables. */
#pragma once

#include "game/entity_types.h"
#include "game/project.h"

#define SLIP_TILED_PROJECT_FILE_NAME "slipway.tiled-project"

/* Writes it beside the project's slipway.json, with a class for each of its entity types. In a file
 * that is already there it updates our members, makes the ids unique, and keeps all else. */
bool slip_tiled_project_save(const SlipProject *project, SlipFiles *files,
                             SlipBehaviourSchemas behaviours, GError **error);
