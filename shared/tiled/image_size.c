#include "tiled/image_size.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const guint8 *bytes;
    size_t size;
} File;

typedef struct {
    gint64 width, height;
} Size;

static bool has_mark(File file, size_t offset, const char *mark)
{
    return offset + strlen(mark) <= file.size &&
           memcmp(file.bytes + offset, mark, strlen(mark)) == 0;
}

/* Both read 0 past the end. */
static guint32 big_endian(File file, size_t offset, size_t length)
{
    guint32 number = 0;

    for (size_t i = 0; i < length && offset + length <= file.size; i++)
        number = number << 8 | file.bytes[offset + i];
    return number;
}

static guint32 little_endian(File file, size_t offset, size_t length)
{
    return GUINT32_SWAP_LE_BE(big_endian(file, offset, length)) >> (32 - 8 * length);
}

static Size jpeg_size(File file)
{
    size_t offset = 2;

    while (big_endian(file, offset, 1) == 0xff) {
        guint32 marker = big_endian(file, offset + 1, 1);
        bool is_table = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;

        if ((marker & 0xf0) == 0xc0 && !is_table)
            return (Size){big_endian(file, offset + 7, 2), big_endian(file, offset + 5, 2)};
        offset += marker == 0xff ? 1 : 2 + big_endian(file, offset + 2, 2);
    }
    return (Size){0};
}

static Size bmp_size(File file)
{
    const guint32 oldest_header_size = 12;

    if (little_endian(file, 14, 4) == oldest_header_size)
        return (Size){little_endian(file, 18, 2), little_endian(file, 20, 2)};
    /* A negative height means that the rows run downwards. */
    return (Size){little_endian(file, 18, 4), llabs((gint32)little_endian(file, 22, 4))};
}

static Size webp_size(File file)
{
    const guint32 fourteen_bits = 0x3fff;

    if (has_mark(file, 12, "VP8X"))
        return (Size){little_endian(file, 24, 3) + 1, little_endian(file, 27, 3) + 1};
    if (has_mark(file, 12, "VP8L")) {
        guint32 both = little_endian(file, 21, 4);
        return (Size){(both & fourteen_bits) + 1, (both >> 14 & fourteen_bits) + 1};
    }
    return (Size){little_endian(file, 26, 2) & fourteen_bits,
                  little_endian(file, 28, 2) & fourteen_bits};
}

static Size size_of(File file)
{
    if (has_mark(file, 0, "\x89PNG") && has_mark(file, 12, "IHDR"))
        return (Size){big_endian(file, 16, 4), big_endian(file, 20, 4)};
    if (has_mark(file, 0, "\xff\xd8"))
        return jpeg_size(file);
    if (has_mark(file, 0, "GIF8"))
        return (Size){little_endian(file, 6, 2), little_endian(file, 8, 2)};
    if (has_mark(file, 0, "BM"))
        return bmp_size(file);
    if (has_mark(file, 0, "RIFF") && has_mark(file, 8, "WEBPVP8"))
        return webp_size(file);
    return (Size){0};
}

bool slip_image_file_size(GBytes *file, int *width, int *height)
{
    Size size = size_of((File){g_bytes_get_data(file, NULL), g_bytes_get_size(file)});

    if (size.width == 0 || size.height == 0)
        return false;
    *width = (int)MIN(size.width, G_MAXINT);
    *height = (int)MIN(size.height, G_MAXINT);
    return true;
}
