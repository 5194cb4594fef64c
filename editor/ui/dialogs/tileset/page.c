#include "ui/dialogs/tileset/page.h"

#include "ui/context/subject_pictures.h"

const SlipTileset *slip_work_tileset(const SlipTilesetWork *work)
{
    return slip_context_tileset(work->context, work->tileset);
}

guint32 slip_work_first_id(const SlipTilesetWork *work)
{
    return g_array_index(work->tile_ids, guint32, 0);
}

const SlipTile *slip_work_tile(const SlipTilesetWork *work, guint32 id)
{
    return slip_tileset_find_tile(slip_work_tileset(work), id);
}

char *slip_work_title(const SlipTilesetWork *work)
{
    guint count = work->tile_ids->len;
    if (count == 1)
        return g_strdup_printf(_("Tile %u"), slip_work_first_id(work));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u Tile", "%u Tiles", count), count);
}
