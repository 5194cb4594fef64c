/* The designer's own copy of the example game, which is installed where they cannot write. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SLIP_EXAMPLE_LEVEL "levels/harbour.tmx" /* the one with boats */

/* `original` is the installed game's folder. */
bool slip_example_game_exists(const char *original);

/* The copy's folder. It is made the first time, and never overwritten. */
char *slip_example_game_copy(const char *original, GError **error);
