/* Pictures as PNG files. */
#pragma once

#include <glib.h>
#include <slipway/sdl.h>

/* The same pixels always give the same bytes. They are not premultiplied. */
GBytes *slip_pixels_encode_png(SlipPixels picture);
