#include "map/image.h"

#include <string.h>

bool slip_color_parse(const char *text, SlipColor *color)
{
    if (*text == '\0') {
        *color = (SlipColor){0};
        return true;
    }

    const char *digits = *text == '#' ? text + 1 : text;
    size_t length = strlen(digits);
    guint64 value = 0;
    bool is_short = length == 3 && *text == '#';
    if ((length != 6 && length != 8 && !is_short) ||
        !g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &value, NULL))
        return false;
    if (is_short)
        value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    *color = (SlipColor){
        .is_set = true,
        .alpha = length == 8 ? (guint8)(value >> 24) : 0xff,
        .red = (guint8)(value >> 16),
        .green = (guint8)(value >> 8),
        .blue = (guint8)value,
    };
    return true;
}

const char *slip_color_format(char buffer[SLIP_COLOR_TEXT_SIZE], SlipColor color)
{
    if (!color.is_set)
        buffer[0] = '\0';
    else if (color.alpha == 0xff)
        g_snprintf(buffer, SLIP_COLOR_TEXT_SIZE, "#%02x%02x%02x", color.red, color.green,
                   color.blue);
    else
        g_snprintf(buffer, SLIP_COLOR_TEXT_SIZE, "#%02x%02x%02x%02x", color.alpha, color.red,
                   color.green, color.blue);
    return buffer;
}

bool slip_image_is_set(const SlipImage *image)
{
    return image->source || image->embedded;
}

SlipImage slip_image_copy(const SlipImage *image)
{
    SlipImage copy = *image;
    copy.source = g_strdup(image->source);
    copy.path = g_strdup(image->path);
    copy.embedded = image->embedded ? g_bytes_ref(image->embedded) : NULL;
    copy.format = g_strdup(image->format);
    copy.extras = slip_extras_ref(image->extras);
    return copy;
}

void slip_image_clear(SlipImage *image)
{
    g_free(image->source);
    g_free(image->path);
    g_bytes_unref(image->embedded);
    g_free(image->format);
    slip_extras_unref(image->extras);
    *image = (SlipImage){0};
}
