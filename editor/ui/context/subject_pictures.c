#include "ui/context/subject_pictures.h"

#include "core/kits/kit_file.h"
#include "sim/sim.h"
#include "ui/widgets/pixel_view.h"

typedef struct {
    SlipContext *context;
    guint tileset;
    guint32 tile_id;
} Tile;

typedef struct {
    SlipContext *context;
    char *name; /* of an entity type, or the path of a kit */
} Named;

const SlipTileset *slip_context_tileset(SlipContext *context, guint index)
{
    const SlipMap *map = slip_context_map(context);
    if (!map || index >= map->tilesets->len)
        return NULL;
    return g_array_index(map->tilesets, SlipTilesetLink, index).tileset;
}

/* For when no level is open. */
static SlipEntityTypes *built_in_types_new(void)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProblems) none = slip_problems_new();
    return slip_entity_types_new(disk, NULL, false, slip_behaviour_schemas(), none);
}

static void paint_entity(SlipPixels target, void *data)
{
    const Named *entity = data;
    const SlipEntityTypes *types = slip_context_types(entity->context);
    g_autoptr(SlipEntityTypes) built_in = types ? NULL : built_in_types_new();
    const SlipEntityType *type = slip_entity_types_find(types ? types : built_in, entity->name);
    if (type)
        slip_thumbnail_entity(slip_context_pictures(entity->context), type, false, target);
}

static void named_free(void *data)
{
    g_free(((Named *)data)->name);
    g_free(data);
}

GtkWidget *slip_entity_picture_new(SlipContext *context, const char *type_name, int side)
{
    Named entity = {context, g_strdup(type_name)};
    return slip_pixel_view_new(side, side, paint_entity, g_memdup2(&entity, sizeof entity),
                               named_free);
}

static void paint_kit(SlipPixels target, void *data)
{
    const Named *named = data;
    SlipDocument *document = slip_context_document(named->context);
    const SlipKitFile *kit = document ? slip_document_find_kit(document, named->name) : NULL;
    if (kit && kit->map)
        slip_thumbnail_kit(slip_context_pictures(named->context), kit->map,
                           slip_context_types(named->context), kit->icon, target);
}

GtkWidget *slip_kit_picture_new(SlipContext *context, const char *path, int side)
{
    Named kit = {context, g_strdup(path)};
    return slip_pixel_view_new(side, side, paint_kit, g_memdup2(&kit, sizeof kit), named_free);
}

static void paint_tile(SlipPixels target, void *data)
{
    const Tile *tile = data;
    slip_thumbnail_tile(slip_context_pictures(tile->context),
                        slip_context_tileset(tile->context, tile->tileset), tile->tile_id, 0, 0,
                        target);
}

GtkWidget *slip_tile_picture_new(SlipContext *context, guint tileset, guint32 tile_id, int side)
{
    Tile tile = {context, tileset, tile_id};
    return slip_pixel_view_new(side, side, paint_tile, g_memdup2(&tile, sizeof tile), g_free);
}

static void paint_stamp(SlipPixels target, void *context)
{
    SlipEditor *editor = slip_context_editor(context);
    const SlipStamp *stamp = editor ? slip_editor_state(editor)->stamp : NULL;
    if (stamp)
        slip_thumbnail_stamp(slip_context_pictures(context), slip_context_map(context),
                             stamp->cells, 1, 1, target);
}

GtkWidget *slip_stamp_picture_new(SlipContext *context, int side)
{
    return slip_pixel_view_new(side, side, paint_stamp, context, NULL);
}

SlipTileSource slip_context_tile_source(void *context)
{
    return (SlipTileSource){slip_context_map(context), slip_context_pictures(context)};
}
