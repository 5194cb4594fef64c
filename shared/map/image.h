/* A picture that a map or tileset uses. The model never holds pixels. */
#pragma once

#include "map/extras.h"

#include <stdbool.h>

typedef struct {
    bool is_set;
    guint8 red, green, blue, alpha;
} SlipColor;

#define SLIP_COLOR_TEXT_SIZE sizeof "#aarrggbb"

/* Tiled's "#AARRGGBB" or "#RRGGBB", with or without the "#", or "#RGB". Empty text is unset. */
bool slip_color_parse(const char *text, SlipColor *color);
const char *slip_color_format(char buffer[SLIP_COLOR_TEXT_SIZE], SlipColor color);

typedef struct {
    char *source;      /* the reference as written; NULL when embedded or absent */
    char *path;        /* where that leads, even if nothing is there */
    GBytes *embedded;  /* an image file held inside the map, or NULL */
    char *format;      /* its extension, such as "png" */
    int width, height; /* pixels; 0 when neither the map nor the image file says */
    SlipColor transparent;
    int line;
    SlipExtras *extras;
} SlipImage;

bool slip_image_is_set(const SlipImage *image);
SlipImage slip_image_copy(const SlipImage *image);
void slip_image_clear(SlipImage *image);
