/* Starts a project on disk. Its folder is made if need be, and no file is ever overwritten. */
#pragma once

#include "game/project.h"

#include <slipway/types.h>

/* A playable one, from a built-in template. A NULL `title` stands for the folder's name. */
bool slip_project_create(const char *folder, SlipMode mode, const char *title, GError **error);

/* `contents` maps the names of its other files, within the folder, to their GBytes. */
bool slip_project_save_new(const char *folder, const SlipProject *project, GHashTable *contents,
                           GError **error);
