#include "sdl/stage.h"

#include "sdl/actors.h"
#include "sim/sim.h"

/* The tiles that one chunk took from one layer. */
typedef struct {
    guint32 layer_id;
    SlipTileGrid *tiles;
} Cutting;

struct SlipStage {
    const SlipLevel *level;
    const SlipDesign *design;
    SlipScene *scene;
    GHashTable *remains;         /* a layer's id → the SlipTileGrid that chunks left of it */
    GPtrArray *cuttings;         /* for each chunk, a GArray of Cutting */
    const SlipLayer *play_layer; /* entities go just above it; with NULL, above all */
    GArray *actors;              /* SlipActor: room for those of the frame being drawn */
};

/* An entity placed as a tile object is drawn with the entities, wherever it has gone. */
static bool is_scenery(const SlipObject *object, void *design)
{
    const SlipPlaced *placed = slip_design_find(design, object->id);
    return !placed || placed->class_id != SLIP_CLASS_ENTITY;
}

static void clear_cutting(void *cutting)
{
    slip_tile_grid_free(((Cutting *)cutting)->tiles);
}

static SlipTileGrid *remains_of(SlipStage *stage, guint32 layer_id)
{
    SlipTileGrid *remains = g_hash_table_lookup(stage->remains, GUINT_TO_POINTER(layer_id));
    if (!remains) {
        remains = slip_tile_grid_copy(slip_map_find_layer(stage->design->map, layer_id)->tiles);
        g_hash_table_insert(stage->remains, GUINT_TO_POINTER(layer_id), remains);
    }
    return remains;
}

static GArray *cut_chunk(SlipStage *stage, const SlipChunkTiles *chunk)
{
    GArray *cuttings = g_array_new(false, false, sizeof(Cutting));
    g_array_set_clear_func(cuttings, clear_cutting);
    Cutting cutting = {0};
    for (size_t i = 0; i < chunk->tile_count; i++) {
        const SlipChunkTile *tile = &chunk->tiles[i];
        if (!cutting.tiles || cutting.layer_id != tile->layer_id) {
            cutting = (Cutting){tile->layer_id, slip_tile_grid_new()};
            g_array_append_val(cuttings, cutting);
        }
        slip_tile_grid_set(cutting.tiles, tile->x, tile->y, tile->gid);
        slip_tile_grid_set(remains_of(stage, tile->layer_id), tile->x, tile->y, 0);
    }
    return cuttings;
}

/* The topmost layer that holds the game's objects or solid ground. What lies above it is
 * foreground. */
static const SlipLayer *find_play_layer(const SlipDesign *design)
{
    if (design->placed->len == 0)
        return NULL;

    const SlipPlaced *last = g_ptr_array_index(design->placed, design->placed->len - 1);
    const SlipLayer *play_layer = last->layer;
    for (const SlipLayer *layer = last->layer; (layer = slip_layer_next(layer));) {
        if (layer->kind == SLIP_LAYER_TILES && slip_layer_collision(layer) == SLIP_COLLISION_SOLID)
            play_layer = layer;
    }
    return play_layer;
}

static void load_picture(SlipPictures *pictures, const SlipImage *image)
{
    if (slip_image_is_set(image))
        slip_pictures_get(pictures, image, NULL);
}

static void load_pictures(const SlipDesign *design, SlipPictures *pictures)
{
    const SlipMap *map = design->map;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        if (!tileset)
            continue;
        load_picture(pictures, &tileset->image);
        for (guint j = 0; j < tileset->tiles->len; j++)
            load_picture(pictures, &((SlipTile *)g_ptr_array_index(tileset->tiles, j))->image);
    }
    for (const SlipLayer *layer = map->root; (layer = slip_layer_next(layer));)
        load_picture(pictures, &layer->image);
    for (guint i = 0; i < design->types->types->len; i++)
        slip_sprite_sheet(pictures, g_ptr_array_index(design->types->types, i));
}

/* Tile objects that come from templates have tilesets of their own. */
static void load_props(const SlipMap *map, SlipPictures *pictures)
{
    for (const SlipLayer *layer = map->root; (layer = slip_layer_next(layer));) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            SlipPiece piece;
            if (slip_object_piece(map, g_ptr_array_index(layer->objects, i), 0, &piece) &&
                piece.image)
                load_picture(pictures, piece.image);
        }
    }
}

SlipStage *slip_stage_new(const SlipLevel *level, SlipPictures *pictures)
{
    const SlipDesign *design = slip_level_design(level);
    SlipStage *stage = g_new0(SlipStage, 1);
    stage->level = level;
    stage->design = design;
    stage->scene = slip_scene_new(design->map, is_scenery, (void *)design);
    stage->remains = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)slip_tile_grid_free);
    stage->cuttings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    stage->play_layer = find_play_layer(design);
    stage->actors = g_array_new(false, false, sizeof(SlipActor));

    for (int i = 0; i < slip_level_chunk_count(level); i++)
        g_ptr_array_add(stage->cuttings, cut_chunk(stage, slip_level_chunk(level, i)));
    load_pictures(design, pictures);
    load_props(design->map, pictures);
    return stage;
}

void slip_stage_free(SlipStage *stage)
{
    if (!stage)
        return;
    slip_scene_free(stage->scene);
    g_hash_table_unref(stage->remains);
    g_ptr_array_unref(stage->cuttings);
    g_array_unref(stage->actors);
    g_free(stage);
}

/* Draws what a chunk took from a layer, wherever the chunk has got to. */
static void draw_chunk(SlipStage *stage, const SlipActor *actor, const SlipLayer *layer,
                       SlipPlacement placement, const SlipShot *shot)
{
    const SlipMap *map = stage->design->map;
    const GArray *cuttings = g_ptr_array_index(stage->cuttings, actor->entity.chunk);
    SlipBox source = slip_level_chunk(stage->level, actor->entity.chunk)->source;

    /* It is where the simulation says, so its layer's parallax no longer applies. */
    SlipPoint offset = slip_layer_effect(layer).offset;
    placement.shift = (SlipPoint){offset.x + actor->box.x - source.x * map->tile_width,
                                  offset.y + actor->box.y - source.y * map->tile_height};
    placement.tint = slip_tint_faded(placement.tint, actor->entity.opacity);

    SlipShot close_up = *shot;
    close_up.area = slip_box_grown(actor->box, MAX(map->tile_width, map->tile_height));
    for (guint i = 0; i < cuttings->len; i++) {
        const Cutting *cutting = &g_array_index(cuttings, Cutting, i);
        if (cutting->layer_id == layer->id)
            slip_scene_draw_tiles(stage->scene, cutting->tiles, placement, &close_up);
    }
}

static void draw_chunks(SlipStage *stage, const SlipLayer *layer, SlipPlacement placement,
                        const SlipShot *shot)
{
    for (guint i = 0; i < stage->actors->len; i++) {
        const SlipActor *actor = &g_array_index(stage->actors, SlipActor, i);
        if (actor->entity.chunk != SLIP_NONE)
            draw_chunk(stage, actor, layer, placement, shot);
    }
}

static void draw_layer(SlipStage *stage, const SlipLayer *layer, SlipShot *shot, bool with_map)
{
    SlipPlacement placement;
    if (!slip_scene_place(stage->scene, layer, shot, &placement))
        return;

    const SlipTileGrid *remains = g_hash_table_lookup(stage->remains, GUINT_TO_POINTER(layer->id));
    if (with_map && remains)
        slip_scene_draw_tiles(stage->scene, remains, placement, shot);
    else if (with_map)
        slip_scene_draw_layer(stage->scene, layer, placement, shot);
    if (remains)
        draw_chunks(stage, layer, placement, shot);
}

/* Draws the actors that were gathered. */
static void draw_layers(SlipStage *stage, SlipShot *shot, bool with_map, SlipPainter *painter)
{
    for (const SlipLayer *layer = stage->design->map->root; (layer = slip_layer_next(layer));) {
        draw_layer(stage, layer, shot, with_map);
        if (layer == stage->play_layer)
            slip_actors_paint(stage->actors, stage->design, painter);
    }
    if (!stage->play_layer)
        slip_actors_paint(stage->actors, stage->design, painter);
}

static SlipShot shot_of(const SlipWorld *world, SlipPainter *painter)
{
    return slip_painter_shot(painter, (double)slip_world_tick(world) / SLIP_TICKS_PER_SECOND);
}

void slip_stage_paint(SlipStage *stage, const SlipWorld *world, SlipPoint camera,
                      SlipPainter *painter)
{
    SlipShot shot = shot_of(world, painter);
    SlipPoint centre = slip_box_center(shot.area);
    shot.view_centre = &centre;
    slip_actors_gather(stage->actors, world, shot.area, camera, painter->zoom);
    draw_layers(stage, &shot, true, painter);
}

static void paint_for_designer(SlipStage *stage, const SlipWorld *world, bool with_map,
                               SlipPainter *painter)
{
    SlipShot shot = shot_of(world, painter);
    slip_actors_gather_with_ghosts(stage->actors, world, shot.area, painter->zoom);
    draw_layers(stage, &shot, with_map, painter);
}

void slip_stage_paint_overview(SlipStage *stage, const SlipWorld *world, SlipPainter *painter)
{
    paint_for_designer(stage, world, true, painter);
}

void slip_stage_paint_motion(SlipStage *stage, const SlipWorld *world, SlipPainter *painter)
{
    paint_for_designer(stage, world, false, painter);
}
