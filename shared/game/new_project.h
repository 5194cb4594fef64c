/* Starts a playable project on disk, from one of the built-in templates. */
#pragma once

#include "base/error.h"

#include <slipway/types.h>

/* `folder` is made if need be, and no file in it is ever overwritten. A NULL `title` stands for
 * the folder's name. */
bool slip_project_create(const char *folder, SlipMode mode, const char *title, GError **error);
