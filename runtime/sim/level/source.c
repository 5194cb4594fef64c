#include "sim/level/source.h"

#include "sim/plan/level.h"
#include "sim/sim.h"

const SlipLevelSource *slip_level_source(const SlipLevel *level)
{
    return level->source;
}

const SlipDesign *slip_level_design(const SlipLevel *level)
{
    return slip_level_source(level)->design;
}

size_t slip_level_warning_count(const SlipLevel *level)
{
    return slip_level_source(level)->warnings->len;
}

const char *slip_level_warning(const SlipLevel *level, size_t index)
{
    g_return_val_if_fail(index < slip_level_warning_count(level), NULL);
    return slip_level_source(level)->warnings->pdata[index];
}

bool slip_level_tile_picture(const SlipLevel *level, uint32_t gid, SlipPicturePart *part)
{
    SlipTileRef tile = slip_map_tile(slip_level_design(level)->map, gid);
    SlipRect rect = {0};
    const SlipImage *image =
        tile.tileset ? slip_tileset_picture(tile.tileset, tile.id, &rect) : NULL;
    if (!image || !image->path)
        return false;
    *part = (SlipPicturePart){image->path, rect.x, rect.y, rect.width, rect.height};
    return true;
}

void *slip_level_read_file(const SlipLevel *level, const char *path, size_t *size,
                           SlipError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(slip_level_design(level)->files, path, error);
    if (!bytes)
        return NULL;

    /* Even an empty file gives a pointer. */
    const void *data = g_bytes_get_data(bytes, size);
    return *size > 0 ? g_memdup2(data, *size) : g_malloc0(1);
}
