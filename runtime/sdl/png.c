#include "sdl/png.h"

#include <png.h>

GBytes *slip_pixels_encode_png(SlipPixels picture)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = picture.width,
        .height = picture.height,
        .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
        /* Rows of tiles repeat exactly, so filtering them only costs time. */
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *file = g_malloc(size);
    if (!png_image_write_to_memory(&image, file, &size, false, picture.data, picture.stride, NULL))
        g_error("libpng refused %d × %d pixels: %s", picture.width, picture.height, image.message);
    return g_bytes_new_take(g_realloc(file, size), size);
}
