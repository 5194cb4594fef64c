/* The JSON files that slipway-play keeps in the user's folders. */
#pragma once

#include "game/format.h"

/* A file that does not exist yet is no error, and leaves `json` NULL. */
bool player_user_file_load(const char *path, int newest, SlipJson **json, GError **error);

/* Makes the folders on the way. */
bool player_user_file_save(const char *path, const cJSON *root, GError **error);
