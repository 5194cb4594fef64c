/* The size of an image file from its first bytes, so that nothing too large is ever decoded. */
#pragma once

#include "base/error.h"

/* Knows PNG, JPEG, GIF, BMP and WebP. Refuses any other file, and a side past the limit. `path`
 * names the file in messages. */
bool slip_image_measure(GBytes *bytes, const char *path, int *width, int *height, GError **error);
