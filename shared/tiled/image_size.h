/* The size of a picture, from its file's header, since the model must not depend on a decoder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Knows PNG, JPEG, GIF, BMP and WebP. Leaves both numbers alone when it returns false. */
bool slip_image_file_size(GBytes *file, int *width, int *height);
