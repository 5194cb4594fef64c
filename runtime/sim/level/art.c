#include "sim/level/art.h"

#include "scene/tile_look.h"
#include "sim/level/source.h"

/* Each table gives an index plus one. */
struct SlipArt {
    SlipLevel *level;
    GHashTable *files;    /* by path and colour key */
    GHashTable *images;   /* by SlipImage */
    GHashTable *tilesets; /* SlipTileset → a table by id */
};

SlipArt *slip_art_new(SlipLevel *level)
{
    SlipArt *art = g_new(SlipArt, 1);
    art->level = level;
    art->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    art->images = g_hash_table_new(NULL, NULL);
    art->tilesets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    return art;
}

void slip_art_free(SlipArt *art)
{
    g_hash_table_unref(art->files);
    g_hash_table_unref(art->images);
    g_hash_table_unref(art->tilesets);
    g_free(art);
}

SlipRgba slip_rgba_of(SlipColor color)
{
    return color.is_set ? (SlipRgba){color.red, color.green, color.blue, color.alpha}
                        : (SlipRgba){0};
}

static int look_up(GHashTable *table, const void *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(table, key)) - 1;
}

static int remember(GHashTable *table, const void *key, int index)
{
    g_hash_table_insert(table, (void *)key, GINT_TO_POINTER(index + 1));
    return index;
}

static int add_asset(SlipArt *art, SlipAsset asset, GBytes *embedded)
{
    g_ptr_array_add(slip_level_source(art->level)->embedded, embedded);
    SLIP_ARRAY_ADD(art->level->assets, asset);
    return (int)art->level->assets.count - 1;
}

static int ensure_file(SlipArt *art, SlipAsset asset)
{
    SlipRgba key = asset.color_key;
    g_autofree char *name = g_strdup_printf("%d %d %d %d %d %s", asset.is_image, key.red, key.green,
                                            key.blue, key.alpha, asset.path);
    int index = look_up(art->files, name);
    return index != SLIP_NONE
               ? index
               : remember(art->files, g_steal_pointer(&name), add_asset(art, asset, NULL));
}

int slip_art_file(SlipArt *art, const char *path, bool is_image)
{
    return path && *path ? ensure_file(art, (SlipAsset){.path = path, .is_image = is_image})
                         : SLIP_NONE;
}

int slip_art_image(SlipArt *art, const SlipImage *image)
{
    if (!image || !(image->embedded || image->path))
        return SLIP_NONE;
    int index = look_up(art->images, image);
    if (index != SLIP_NONE)
        return index;

    SlipAsset asset = {.path = image->embedded ? "" : image->path,
                       .is_image = true,
                       .color_key = slip_rgba_of(image->transparent)};
    asset.color_key.alpha = image->transparent.is_set ? 255 : 0;
    if (image->embedded)
        asset.bytes = g_bytes_get_data(image->embedded, &asset.size);
    return remember(art->images, image,
                    image->embedded ? add_asset(art, asset, image->embedded)
                                    : ensure_file(art, asset));
}

static void add_frame(SlipArt *art, const SlipImage *image, SlipRect part, uint64_t end)
{
    SlipTileFramePlan frame = {.asset = slip_art_image(art, image), .end = end};
    if (image)
        frame.part = (SlipBox){part.x, part.y, part.width, part.height};
    SLIP_ARRAY_ADD(art->level->tile_frames, frame);
}

static void add_frames(SlipArt *art, const SlipTileset *tileset, guint32 id)
{
    SlipTileLook first = slip_tile_look(tileset, id, 0);
    if (isinf(first.until)) {
        add_frame(art, first.image, first.part, 0);
        return;
    }
    const GArray *frames = slip_tileset_find_tile(tileset, id)->frames;
    uint64_t end = 0;
    for (guint i = 0; i < frames->len; i++) {
        const SlipFrame *frame = &g_array_index(frames, SlipFrame, i);
        if (frame->duration <= 0)
            continue;
        SlipRect part = {0};
        const SlipImage *image = slip_tileset_picture(tileset, frame->tile_id, &part);
        end += frame->duration;
        add_frame(art, image, part, end);
    }
}

uint32_t slip_art_tile(SlipArt *art, const SlipTileset *tileset, guint32 id)
{
    GHashTable *tiles = g_hash_table_lookup(art->tilesets, tileset);
    if (!tiles) {
        tiles = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(art->tilesets, (void *)tileset, tiles);
    }
    int index = look_up(tiles, GUINT_TO_POINTER(id));
    if (index != SLIP_NONE)
        return (uint32_t)index;

    SlipLevel *level = art->level;
    uint32_t first = level->tile_frames.count;
    add_frames(art, tileset, id);
    SlipTilePlan tile = {{first, level->tile_frames.count - first}, slip_tileset_fit(tileset)};
    SLIP_ARRAY_ADD(level->tiles, tile);
    return (uint32_t)remember(tiles, GUINT_TO_POINTER(id), (int)level->tiles.count - 1);
}
