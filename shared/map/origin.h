/* What a map's or tileset's file says about itself, kept so that a save changes no more than it
 * must. All zeros describe a new file. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *version;       /* of the format, such as "1.10" */
    char *tiled_version; /* of the Tiled that last wrote it */
    char *export_target; /* the reference and format of Tiled's "Export" command */
    char *export_format;
    bool crlf;
} SlipOrigin;

SlipOrigin slip_origin_copy(const SlipOrigin *origin);
void slip_origin_clear(SlipOrigin *origin);
