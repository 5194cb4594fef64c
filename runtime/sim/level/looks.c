/* Compiles how a level looks and sounds: its layers, tiles, tile objects and sprites. */
#include "game/formulas.h"
#include "scene/parts.h"
#include "sim/level/art.h"
#include "sim/level/compile.h"
#include "sim/level/labels.h"
#include "sim/level/sprite_layout.h"

#define RECENT_GIDS 1024

/* The gids that a level's cells hold. Most cells repeat a recent one, and never reach the set. */
typedef struct {
    GHashTable *set;
    SlipGid recent[RECENT_GIDS];
} GidSet;

static void note_gid(GidSet *gids, SlipGid gid)
{
    gid &= ~SLIP_GID_FLAGS;
    if (gid == 0 || gids->recent[gid % RECENT_GIDS] == gid)
        return;
    gids->recent[gid % RECENT_GIDS] = gid;
    g_hash_table_add(gids->set, GUINT_TO_POINTER(gid));
}

static int compare_gids(const void *a, const void *b)
{
    return (GPOINTER_TO_UINT(a) > GPOINTER_TO_UINT(b)) -
           (GPOINTER_TO_UINT(a) < GPOINTER_TO_UINT(b));
}

static void compile_gids(SlipCompiler *compiler, SlipArt *art)
{
    SlipLevel *level = compiler->level;
    g_autoptr(GHashTable) set = g_hash_table_new(NULL, NULL);
    GidSet gids = {.set = set};
    for (guint i = 0; i < level->layers.count; i++) {
        const SlipCells *tiles = &level->layers.items[i].tiles;
        for (guint block = 0; block < tiles->count; block++) {
            for (size_t cell = 0; cell < G_N_ELEMENTS(tiles->items->cells); cell++)
                note_gid(&gids, tiles->items[block].cells[cell]);
        }
    }
    for (guint i = 0; i < level->chunk_tiles.count; i++)
        note_gid(&gids, level->chunk_tiles.items[i].gid);

    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(set), compare_gids);
    for (const GList *item = sorted; item; item = item->next) {
        SlipGid gid = GPOINTER_TO_UINT(item->data);
        SlipTileRef tile = slip_map_tile(compiler->design->map, gid);
        SlipGidPlan plan = {gid, slip_art_tile(art, tile.tileset, tile.id)};
        SLIP_ARRAY_ADD(level->gids, plan);
    }
}

static SlipPropPlan plan_prop(SlipArt *art, const SlipProp *prop)
{
    return (SlipPropPlan){
        .tile = slip_art_tile(art, prop->tileset, prop->id),
        .flips = prop->flips,
        .source = SLIP_NONE,
        .box = prop->box,
        .pivot = prop->anchor,
        .rotation = prop->rotation,
        .opacity = prop->opacity,
        .bounds = prop->bounds,
    };
}

/* An entity placed as a tile object is drawn with the entities, wherever it has gone. */
static bool is_scenery(const SlipObject *object, void *data)
{
    const SlipDesign *design = data;
    const SlipPlaced *placed = slip_design_find(design, object->id);
    return !placed || (placed->class_id != SLIP_CLASS_ENTITY && placed != design->player_object);
}

/* An object's id → the source that it is. */
static GHashTable *list_object_sources(const SlipTerrain *terrain)
{
    GHashTable *sources = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < terrain->sources.count; i++) {
        if (terrain->sources.items[i].is_object)
            g_hash_table_insert(sources, GUINT_TO_POINTER(terrain->sources.items[i].id),
                                GUINT_TO_POINTER(i));
    }
    return sources;
}

static SlipSpan compile_props(SlipCompiler *compiler, SlipArt *art, const SlipLayer *layer)
{
    const SlipDesign *design = compiler->design;
    SlipLevel *level = compiler->level;
    uint32_t first = level->props.count;
    g_autoptr(GArray) props = slip_layer_props(design->map, layer, is_scenery, (void *)design);
    g_autoptr(GHashTable) sources = list_object_sources(level->terrain);
    for (guint i = 0; i < props->len; i++) {
        const SlipProp *drawn = &g_array_index(props, SlipProp, i);
        SlipPropPlan prop = plan_prop(art, drawn);
        void *id = GUINT_TO_POINTER(drawn->object_id), *source;
        if (g_hash_table_lookup_extended(sources, id, NULL, &source))
            prop.source = GPOINTER_TO_INT(source);
        prop.when = slip_compile_presence(
            compiler, slip_object_item(design->map, layer, layer->objects->pdata[drawn->index]));
        SLIP_ARRAY_ADD(level->props, prop);
    }
    return SLIP_SPAN_SINCE(level->props, first);
}

static SlipSpan compile_labels(SlipCompiler *compiler, const SlipLayer *layer)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->labels.count;
    for (guint i = 0; i < layer->objects->len; i++) {
        SlipLabelPlan label;
        g_autofree char *text = slip_label_of(layer->objects->pdata[i], &label);
        if (!text)
            continue;
        label.text = slip_compile_text(compiler, text);
        label.when = slip_compile_presence(
            compiler, slip_object_item(compiler->design->map, layer, layer->objects->pdata[i]));
        SLIP_ARRAY_ADD(level->labels, label);
    }
    return SLIP_SPAN_SINCE(level->labels, first);
}

/* Such an entity keeps its tile's look, as the editor shows it, unless the tile is only a frame of
 * its type's own sheet. */
static int compile_entity_prop(SlipCompiler *compiler, SlipArt *art, const SlipObject *object,
                               const SlipEntityType *type)
{
    const SlipMap *map = compiler->design->map;
    SlipPiece piece;
    SlipProp prop;
    if (!slip_object_piece(map, object, 0, &piece) || !piece.image ||
        g_strcmp0(piece.image->path, type->sprite.image) == 0)
        return SLIP_NONE;
    slip_object_prop(map, object, &prop);
    SlipPropPlan plan = plan_prop(art, &prop);
    SLIP_ARRAY_ADD(compiler->level->entity_props, plan);
    return (int)compiler->level->entity_props.count - 1;
}

static void compile_entity_props(SlipCompiler *compiler, SlipArt *art)
{
    const SlipDesign *design = compiler->design;
    const GPtrArray *entities = design->by_class[SLIP_CLASS_ENTITY];
    SlipLevel *level = compiler->level;
    for (guint i = 0; i < entities->len; i++) {
        const SlipPlaced *placed = entities->pdata[i];
        level->placements.items[i].prop =
            compile_entity_prop(compiler, art, placed->object, placed->entity.type);
    }

    if (design->player_object && level->player_type != SLIP_NONE)
        level->player.prop = compile_entity_prop(compiler, art, design->player_object->object,
                                                 design->types->types->pdata[level->player_type]);
}

/* `tile_layer` is its index among the level's layers, if it is one of tiles. */
static void compile_backdrop(SlipCompiler *compiler, SlipArt *art, const SlipLayer *layer,
                             int tile_layer)
{
    SlipLayerEffect effect = slip_layer_effect(layer);
    SlipBackdropPlan plan = {
        .offset = effect.offset,
        .parallax = effect.parallax,
        .tint = slip_rgba_of(slip_tint_faded(effect.tint, effect.opacity)),
        .blend =
            slip_blend_find(layer->blend_mode) ? slip_compile_text(compiler, layer->blend_mode) : 0,
        .layer = SLIP_NONE,
        .asset = SLIP_NONE,
    };
    if (!effect.visible || plan.tint.alpha == 0)
        return;

    plan.when = slip_compile_presence(compiler, slip_layer_item(compiler->design->map, layer));
    if (layer->kind == SLIP_LAYER_TILES) {
        plan.kind = SLIP_BACKDROP_TILES;
        plan.layer = tile_layer;
    } else if (layer->kind == SLIP_LAYER_OBJECTS) {
        plan.kind = SLIP_BACKDROP_PROPS;
        plan.props = compile_props(compiler, art, layer);
        plan.labels = compile_labels(compiler, layer);
    } else if (layer->kind == SLIP_LAYER_IMAGE && slip_image_is_set(&layer->image)) {
        plan.kind = SLIP_BACKDROP_IMAGE;
        plan.asset = slip_art_image(art, &layer->image);
        plan.size = slip_layer_image_size(compiler->design->map, layer);
        plan.repeats_x = layer->repeat_x;
        plan.repeats_y = layer->repeat_y;
    } else {
        return;
    }
    SLIP_ARRAY_ADD(compiler->level->backdrops, plan);
}

static void compile_backdrops(SlipCompiler *compiler, SlipArt *art)
{
    SlipLevel *level = compiler->level;
    const SlipLayer *play_layer = slip_design_play_layer(compiler->design);
    int tile_layer = 0;
    for (const SlipLayer *layer = compiler->design->map->root; (layer = slip_layer_next(layer));) {
        compile_backdrop(compiler, art, layer, tile_layer);
        tile_layer += layer->kind == SLIP_LAYER_TILES;
        if (layer == play_layer || !play_layer)
            level->scenery.behind_entities = level->backdrops.count;
    }
}

static void compile_sprite(SlipLevel *level, SlipArt *art, const SlipEntityType *type)
{
    SlipSpritePlan sprite = {.sheet = slip_art_file(art, type->sprite.image, true),
                             .layout = slip_type_sprite_layout(type)};
    for (int pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        const SlipAnimation *animation = &type->animations[pose];
        uint32_t first = level->sprite_frames.count;
        for (size_t i = 0; i < animation->frame_count; i++)
            SLIP_ARRAY_ADD(level->sprite_frames, animation->frames[i]);
        sprite.animations[pose] = (SlipAnimationPlan){SLIP_SPAN_SINCE(level->sprite_frames, first),
                                                      animation->rate, animation->loop};
    }
    for (int kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        sprite.sounds[kind] = slip_art_file(art, type->sounds[kind], false);
    SLIP_ARRAY_ADD(level->sprites, sprite);
}

void slip_compile_looks(SlipCompiler *compiler)
{
    const SlipDesign *design = compiler->design;
    SlipLevel *level = compiler->level;
    g_autoptr(SlipArt) art = slip_art_new(level);
    level->scenery = (SlipSceneryPlan){
        .grid = slip_map_grid_layout(design->map),
        .parallax_origin = design->map->parallax_origin,
        .background = slip_rgba_of(design->map->background),
        .music = slip_art_file(art, design->settings.music, false),
    };
    compile_gids(compiler, art);
    compile_backdrops(compiler, art);
    compile_entity_props(compiler, art);
    for (guint i = 0; i < design->types->forms->len; i++)
        compile_sprite(level, art, design->types->forms->pdata[i]);
    for (guint i = 0; i < level->sounds.count; i++)
        level->sounds.items[i] =
            slip_art_file(art, slip_level_source(level)->sounds->pdata[i], false);
    level->scenery.hud_icons = slip_art_file(art, SLIP_BUILTIN_FOLDER "/sprites/hud.png", true);
}
