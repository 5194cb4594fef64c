#include "map/image_size.h"

#include "base/i18n.h"
#include "base/limit.h"

#include <string.h>

typedef struct {
    const guint8 *data;
    size_t length;
} File;

/* 0 × 0 when the file does not say. */
typedef struct {
    gint64 width, height;
} Size;

static bool holds(File file, size_t offset, const char *text)
{
    return offset + strlen(text) <= file.length &&
           memcmp(file.data + offset, text, strlen(text)) == 0;
}

/* Both read 0 past the end of the file. */
static guint32 big_endian(File file, size_t offset, size_t count)
{
    guint32 value = 0;
    for (size_t i = 0; offset + count <= file.length && i < count; i++)
        value = value << 8 | file.data[offset + i];
    return value;
}

static guint32 little_endian(File file, size_t offset, size_t count)
{
    return GUINT32_SWAP_LE_BE(big_endian(file, offset, count)) >> (32 - 8 * count);
}

static Size jpeg_size(File file)
{
    size_t at = 2;
    while (big_endian(file, at, 1) == 0xff) {
        guint32 marker = big_endian(file, at + 1, 1);
        /* The frame headers are 0xc0 to 0xcf, but for three that mean something else. */
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (Size){big_endian(file, at + 7, 2), big_endian(file, at + 5, 2)};
        at += marker == 0xff ? 1 : 2 + big_endian(file, at + 2, 2);
    }
    return (Size){0};
}

static Size bmp_size(File file)
{
    const guint32 oldest_header_length = 12;
    if (little_endian(file, 14, 4) == oldest_header_length)
        return (Size){little_endian(file, 18, 2), little_endian(file, 20, 2)};
    /* A negative height means that the rows run downward. */
    gint64 height = (gint32)little_endian(file, 22, 4);
    return (Size){little_endian(file, 18, 4), ABS(height)};
}

static Size webp_size(File file)
{
    const guint32 side = 0x3fff;
    if (holds(file, 12, "VP8X"))
        return (Size){little_endian(file, 24, 3) + 1, little_endian(file, 27, 3) + 1};
    if (holds(file, 12, "VP8L")) {
        guint32 bits = little_endian(file, 21, 4);
        return (Size){(bits & side) + 1, (bits >> 14 & side) + 1};
    }
    return (Size){little_endian(file, 26, 2) & side, little_endian(file, 28, 2) & side};
}

static Size size_of(File file)
{
    if (holds(file, 0, "\x89PNG") && holds(file, 12, "IHDR"))
        return (Size){big_endian(file, 16, 4), big_endian(file, 20, 4)};
    if (holds(file, 0, "\xff\xd8"))
        return jpeg_size(file);
    if (holds(file, 0, "GIF8"))
        return (Size){little_endian(file, 6, 2), little_endian(file, 8, 2)};
    if (holds(file, 0, "BM"))
        return bmp_size(file);
    if (holds(file, 0, "RIFF") && holds(file, 8, "WEBP"))
        return webp_size(file);
    return (Size){0};
}

bool slip_image_measure(GBytes *bytes, const char *path, int *width, int *height, GError **error)
{
    Size size = size_of((File){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)});
    SlipPlace place = {path, 0};
    if (size.width == 0 || size.height == 0)
        return slip_fail(error, SLIP_ERROR_SYNTAX, place,
                         _("This is not a PNG, JPEG, GIF, BMP or WebP image. Save it as a PNG."));
    if (size.width > SLIP_LIMIT_IMAGE_SIDE || size.height > SLIP_LIMIT_IMAGE_SIDE)
        return slip_fail(error, SLIP_ERROR_LIMIT, place,
                         _("The image is %u × %u pixels, and the limit is %d pixels a side."),
                         (guint)size.width, (guint)size.height, SLIP_LIMIT_IMAGE_SIDE);
    *width = (int)size.width;
    *height = (int)size.height;
    return true;
}
