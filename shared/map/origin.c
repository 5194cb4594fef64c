#include "map/origin.h"

SlipOrigin slip_origin_copy(const SlipOrigin *origin)
{
    return (SlipOrigin){
        .version = g_strdup(origin->version),
        .tiled_version = g_strdup(origin->tiled_version),
        .export_target = g_strdup(origin->export_target),
        .export_format = g_strdup(origin->export_format),
        .crlf = origin->crlf,
    };
}

void slip_origin_clear(SlipOrigin *origin)
{
    g_free(origin->version);
    g_free(origin->tiled_version);
    g_free(origin->export_target);
    g_free(origin->export_format);
    *origin = (SlipOrigin){0};
}
