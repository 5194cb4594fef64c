/* The player's options, which hold for every game: slipway/player.json among the user's settings.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PLAYER_LOUDEST 10

typedef struct {
    int music, effects; /* from 0 to PLAYER_LOUDEST */
    bool fullscreen;
} PlayerSettings;

/* What the file does not give, or gives wrongly, is left at its default. */
bool player_settings_load(PlayerSettings *settings, GError **error);

/* Refuses to replace a file that cannot be read, which may be a later version's. */
bool player_settings_save(const PlayerSettings *settings, GError **error);
