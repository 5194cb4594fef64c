#include "core/edit/map_size.h"

#include "base/limit.h"
#include "core/edit/layers.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"
#include "core/edit/tiles.h"

static void shift_layer(SlipDocument *document, const SlipLayer *layer, SlipCell shift,
                        SlipRect area)
{
    const SlipMap *map = slip_document_map(document);
    SlipPoint pixels = {(double)shift.x * map->tile_width, (double)shift.y * map->tile_height};

    if (layer->kind == SLIP_LAYER_TILES) {
        g_autoptr(SlipRegion) tiles = slip_region_of_grid(layer->tiles);
        SlipTileBatch *batch = slip_tile_batch_new(document, layer->id);
        slip_tile_batch_shift(batch, tiles, shift, area, false);
        slip_tile_batch_finish(batch);
    } else if (layer->kind == SLIP_LAYER_OBJECTS) {
        for (guint i = 0; i < layer->objects->len; i++)
            slip_edit_shift_object(document, layer->objects->pdata[i], pixels);
    } else if (layer->kind == SLIP_LAYER_IMAGE) {
        SlipLayer *settings = slip_layer_copy_settings(layer);
        slip_layer_shift(settings, pixels);
        slip_edit_replace_layer_settings(document, settings);
    }
}

bool slip_edit_resize_map(SlipDocument *document, int width, int height, int shift_x, int shift_y,
                          GError **error)
{
    const SlipMap *map = slip_document_map(document);
    int tile_layers = 0;

    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer))
        tile_layers += layer->kind == SLIP_LAYER_TILES;
    if (width < 1 || height < 1)
        return slip_refuse(error, _("A map must be at least one tile wide and high."));
    if ((double)width * height * MAX(tile_layers, 1) > SLIP_LIMIT_MAP_CELLS)
        return slip_fail(error, SLIP_ERROR_LIMIT, SLIP_NOWHERE,
                         _("A map can have at most %d million cells over all its tile layers."),
                         SLIP_LIMIT_MAP_CELLS / 1000000);
    if (width == map->width && height == map->height && shift_x == 0 && shift_y == 0)
        return true;

    SlipMap *settings = slip_map_copy_settings(map);
    settings->width = width;
    settings->height = height;

    slip_document_begin(document, _("Resize Map"));
    slip_edit_replace_map_settings(document, settings);
    SlipRect area = map->infinite ? SLIP_RECT_BOUNDLESS : (SlipRect){0, 0, width, height};
    SLIP_FOR_EACH_LAYER (layer, map)
        shift_layer(document, layer, (SlipCell){shift_x, shift_y}, area);
    slip_document_commit(document);
    return true;
}
