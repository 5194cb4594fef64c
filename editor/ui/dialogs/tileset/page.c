#include "ui/dialogs/tileset/page.h"

#include "ui/context/subject_pictures.h"

const SlipTileset *slip_picked_tileset(const SlipPickedTiles *picked)
{
    return slip_context_tileset(picked->context, picked->tileset);
}

const SlipTile *slip_picked_tile(const SlipPickedTiles *picked, guint32 id)
{
    return slip_tileset_find_tile(slip_picked_tileset(picked), id);
}

void slip_picked_show_title(const SlipPickedTiles *picked, SlipLabel *label)
{
    guint count = picked->ids->len;
    g_autofree char *title =
        count == 1
            ? g_strdup_printf(_("Tile %u"), picked->first)
            : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u Tile", "%u Tiles", count), count);
    slip_label_set_text(label, title);
}
