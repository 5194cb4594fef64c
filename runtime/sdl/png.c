#include "sdl/png.h"

#include "sdl/pixels.h"

#include <png.h>

/* On a large map, compression is the largest cost of `render` even at zlib's fastest. */
#define COMPRESSION_LEVEL 1

static void append(png_struct *png, png_byte *data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), data, length);
}

/* libpng aborts on a size that it cannot write, which callers rule out. */
GBytes *slip_pixels_encode_png(SlipPixels picture)
{
    GByteArray *file = g_byte_array_new();
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    /* Rows of tiles repeat exactly, so filtering them only costs time. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_IHDR(png, info, picture.width, picture.height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_write_info(png, info);

    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    else
        png_set_swap_alpha(png);
    for (int y = 0; y < picture.height; y++)
        png_write_row(png, (png_byte *)slip_pixels_row(picture, y));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}
