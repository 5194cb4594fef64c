/* Pointing an image of the map at a file that the designer chose. */
#pragma once

#include "core/document/document.h"

/* Sets its file and size. On failure the image is unchanged. */
bool slip_image_choose(SlipImage *image, SlipDocument *document, const char *path, GError **error);
