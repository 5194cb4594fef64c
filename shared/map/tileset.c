#include "map/tileset.h"

static void tile_free(void *data)
{
    SlipTile *tile = data;
    g_free(tile->class_name);
    slip_properties_free(tile->properties);
    slip_image_clear(&tile->image);
    g_clear_pointer(&tile->shapes, slip_layer_free);
    g_clear_pointer(&tile->frames, g_array_unref);
    slip_extras_unref(tile->extras);
    g_free(tile);
}

static SlipTile *tile_copy(const SlipTile *tile)
{
    SlipTile *copy = g_memdup2(tile, sizeof *tile);
    copy->class_name = g_strdup(tile->class_name);
    copy->properties = slip_properties_copy(tile->properties);
    copy->image = slip_image_copy(&tile->image);
    copy->shapes = tile->shapes ? slip_layer_copy(tile->shapes) : NULL;
    copy->frames = tile->frames ? g_array_copy(tile->frames) : NULL;
    copy->extras = slip_extras_ref(tile->extras);
    return copy;
}

static void wang_color_free(void *data)
{
    SlipWangColor *color = data;
    g_free(color->name);
    g_free(color->class_name);
    slip_properties_free(color->properties);
    slip_extras_unref(color->extras);
    g_free(color);
}

static SlipWangColor *wang_color_copy(const SlipWangColor *color)
{
    SlipWangColor *copy = g_memdup2(color, sizeof *color);
    copy->name = g_strdup(color->name);
    copy->class_name = g_strdup(color->class_name);
    copy->properties = slip_properties_copy(color->properties);
    copy->extras = slip_extras_ref(color->extras);
    return copy;
}

static void wang_set_free(void *data)
{
    SlipWangSet *set = data;
    g_free(set->name);
    g_free(set->class_name);
    g_ptr_array_unref(set->colors);
    g_array_unref(set->tiles);
    slip_properties_free(set->properties);
    slip_extras_unref(set->extras);
    g_free(set);
}

static SlipWangSet *wang_set_copy(const SlipWangSet *set)
{
    SlipWangSet *copy = g_memdup2(set, sizeof *set);
    copy->name = g_strdup(set->name);
    copy->class_name = g_strdup(set->class_name);
    copy->colors = g_ptr_array_new_with_free_func(wang_color_free);
    for (guint i = 0; i < set->colors->len; i++)
        g_ptr_array_add(copy->colors, wang_color_copy(g_ptr_array_index(set->colors, i)));
    copy->tiles = g_array_copy(set->tiles);
    copy->properties = slip_properties_copy(set->properties);
    copy->extras = slip_extras_ref(set->extras);
    return copy;
}

static void start_lists(SlipTileset *tileset)
{
    tileset->tiles = g_ptr_array_new_with_free_func(tile_free);
    tileset->tiles_by_id = g_hash_table_new(NULL, NULL);
    tileset->wang_sets = g_ptr_array_new_with_free_func(wang_set_free);
}

static void add_tile(SlipTileset *tileset, SlipTile *tile)
{
    g_ptr_array_add(tileset->tiles, tile);
    g_hash_table_insert(tileset->tiles_by_id, GUINT_TO_POINTER(tile->id), tile);
}

SlipTileset *slip_tileset_new(const char *name)
{
    SlipTileset *tileset = g_atomic_rc_box_new0(SlipTileset);
    tileset->name = g_strdup(name);
    tileset->class_name = g_strdup("");
    start_lists(tileset);
    return tileset;
}

SlipTileset *slip_tileset_copy(const SlipTileset *tileset)
{
    SlipTileset *copy = g_atomic_rc_box_new(SlipTileset);
    *copy = *tileset;
    copy->path = g_strdup(tileset->path);
    copy->origin = slip_origin_copy(&tileset->origin);
    copy->name = g_strdup(tileset->name);
    copy->class_name = g_strdup(tileset->class_name);
    copy->image = slip_image_copy(&tileset->image);
    copy->properties = slip_properties_copy(tileset->properties);
    copy->extras = slip_extras_ref(tileset->extras);
    start_lists(copy);
    for (guint i = 0; i < tileset->tiles->len; i++)
        add_tile(copy, tile_copy(g_ptr_array_index(tileset->tiles, i)));
    for (guint i = 0; i < tileset->wang_sets->len; i++)
        g_ptr_array_add(copy->wang_sets, wang_set_copy(g_ptr_array_index(tileset->wang_sets, i)));
    return copy;
}

SlipTileset *slip_tileset_ref(SlipTileset *tileset)
{
    return g_atomic_rc_box_acquire(tileset);
}

static void tileset_clear(void *data)
{
    SlipTileset *tileset = data;
    g_free(tileset->path);
    slip_origin_clear(&tileset->origin);
    g_free(tileset->name);
    g_free(tileset->class_name);
    slip_image_clear(&tileset->image);
    g_ptr_array_unref(tileset->tiles);
    g_hash_table_unref(tileset->tiles_by_id);
    g_ptr_array_unref(tileset->wang_sets);
    slip_properties_free(tileset->properties);
    slip_extras_unref(tileset->extras);
}

void slip_tileset_unref(SlipTileset *tileset)
{
    g_atomic_rc_box_release_full(tileset, tileset_clear);
}

/* As in Tiled, the margin is taken off once: the far edge needs none. */
static int tiles_across(const SlipTileset *tileset, int image_side, int tile_side)
{
    gint64 step = (gint64)tile_side + tileset->spacing;
    gint64 room = (gint64)image_side - tileset->margin + tileset->spacing;
    return tile_side > 0 && step > 0 && room > 0 ? (int)(room / step) : 0;
}

void slip_tileset_count_tiles(SlipTileset *tileset)
{
    gint64 rows = tiles_across(tileset, tileset->image.height, tileset->tile_height);
    tileset->columns = tiles_across(tileset, tileset->image.width, tileset->tile_width);
    tileset->tile_count = (int)MIN(rows * tileset->columns, G_MAXINT);
}

guint32 slip_tileset_id_span(const SlipTileset *tileset)
{
    guint32 span = (guint32)MAX(tileset->tile_count, 0);
    for (guint i = 0; i < tileset->tiles->len; i++) {
        const SlipTile *tile = g_ptr_array_index(tileset->tiles, i);
        span = MAX(span, tile->id + 1);
    }
    return span;
}

SlipTile *slip_tileset_find_tile(const SlipTileset *tileset, guint32 id)
{
    return g_hash_table_lookup(tileset->tiles_by_id, GUINT_TO_POINTER(id));
}

SlipTile *slip_tileset_ensure_tile(SlipTileset *tileset, guint32 id)
{
    SlipTile *tile = slip_tileset_find_tile(tileset, id);
    if (!tile) {
        tile = g_new(SlipTile, 1);
        *tile = (SlipTile){.id = id, .class_name = g_strdup(""), .probability = 1};
        add_tile(tileset, tile);
    }
    return tile;
}

const SlipImage *slip_tileset_picture(const SlipTileset *tileset, guint32 id, SlipRect *part)
{
    if (!slip_image_is_set(&tileset->image)) {
        const SlipTile *tile = slip_tileset_find_tile(tileset, id);
        if (!tile || !slip_image_is_set(&tile->image))
            return NULL;
        bool whole = tile->part.width <= 0 || tile->part.height <= 0;
        *part = whole ? (SlipRect){0, 0, tile->image.width, tile->image.height} : tile->part;
        return &tile->image;
    }

    if (tileset->columns <= 0 || (gint64)id >= tileset->tile_count)
        return NULL;
    gint64 column = id % (guint32)tileset->columns;
    gint64 row = id / (guint32)tileset->columns;
    *part = (SlipRect){
        .x = (int)(tileset->margin + column * ((gint64)tileset->tile_width + tileset->spacing)),
        .y = (int)(tileset->margin + row * ((gint64)tileset->tile_height + tileset->spacing)),
        .width = tileset->tile_width,
        .height = tileset->tile_height,
    };
    return &tileset->image;
}

SlipWangSet *slip_tileset_add_wang_set(SlipTileset *tileset, const char *name, SlipWangKind kind)
{
    SlipWangSet *set = g_new(SlipWangSet, 1);
    *set = (SlipWangSet){
        .name = g_strdup(name),
        .class_name = g_strdup(""),
        .kind = kind,
        .tile_id = -1,
        .colors = g_ptr_array_new_with_free_func(wang_color_free),
        .tiles = g_array_new(FALSE, FALSE, sizeof(SlipWangTile)),
    };
    g_ptr_array_add(tileset->wang_sets, set);
    return set;
}

SlipWangColor *slip_wang_set_add_color(SlipWangSet *set, const char *name, SlipColor color)
{
    SlipWangColor *added = g_new(SlipWangColor, 1);
    *added = (SlipWangColor){
        .name = g_strdup(name),
        .class_name = g_strdup(""),
        .color = color,
        .tile_id = -1,
        .probability = 1,
    };
    g_ptr_array_add(set->colors, added);
    return added;
}

SlipTilesetLink slip_tileset_link_copy(const SlipTilesetLink *link)
{
    SlipTilesetLink copy = *link;
    copy.source = g_strdup(link->source);
    copy.tileset = link->tileset ? slip_tileset_ref(link->tileset) : NULL;
    copy.extras = slip_extras_ref(link->extras);
    return copy;
}

void slip_tileset_link_clear(SlipTilesetLink *link)
{
    g_free(link->source);
    g_clear_pointer(&link->tileset, slip_tileset_unref);
    slip_extras_unref(link->extras);
    *link = (SlipTilesetLink){0};
}

SlipTemplate *slip_template_new(void)
{
    return g_atomic_rc_box_new0(SlipTemplate);
}

SlipTemplate *slip_template_ref(SlipTemplate *template)
{
    return g_atomic_rc_box_acquire(template);
}

static void template_clear(void *data)
{
    SlipTemplate *template = data;
    g_free(template->path);
    g_clear_pointer(&template->object, slip_object_free);
    slip_tileset_link_clear(&template->link);
    slip_extras_unref(template->extras);
}

void slip_template_unref(SlipTemplate *template)
{
    g_atomic_rc_box_release_full(template, template_clear);
}
