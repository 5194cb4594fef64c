#include "sdl/thumbnails.h"

#include "game/classes.h"
#include "scene/tile_look.h"
#include "sdl/painter.h"
#include "sdl/pixels.h"
#include "sdl/sprites.h"
#include "sim/sim.h"

#include <math.h>

/* A painter that shows `area` centred in `target`, as large as fits. */
static SlipPainter painter_showing(SlipPictures *pictures, SlipBox area, SlipPixels target)
{
    double zoom = fmin(target.width / area.width, target.height / area.height);
    return (SlipPainter){
        .pictures = pictures,
        .target = target,
        .zoom = zoom,
        .corner = {floor((area.x + area.width / 2) * zoom - target.width / 2.0 + 0.5),
                   floor((area.y + area.height / 2) * zoom - target.height / 2.0 + 0.5)},
        .smooth = true,
    };
}

static void show_piece(SlipPictures *pictures, SlipPiece piece, double width, double height,
                       SlipPixels target)
{
    SlipPainter painter = {.pictures = pictures, .target = target, .zoom = 1, .smooth = true};
    piece.box = slip_area_fit((SlipBox){0, 0, target.width, target.height}, width, height);
    slip_painter_draw(&painter, &piece);
}

void slip_thumbnail_tile(SlipPictures *pictures, const SlipTileset *tileset, guint32 id,
                         SlipGid flips, double time, SlipPixels target)
{
    SlipTileLook look = slip_tile_look(tileset, id, time);
    SlipBox box = {0, 0, MAX(look.part.width, 1), MAX(look.part.height, 1)};
    SlipPiece piece = slip_tile_piece(tileset, &look, flips, box);
    show_piece(pictures, piece, piece.box.width, piece.box.height, target);
}

void slip_thumbnail_image(SlipPictures *pictures, const SlipImage *image, SlipPixels target)
{
    SlipPicture *picture = slip_pictures_get(pictures, image, NULL);
    SlipPixels pixels =
        slip_picture_pixels(picture ? picture : slip_pictures_placeholder(pictures));
    SlipPiece piece = {.image = image, .tint = SLIP_NO_TINT};
    show_piece(pictures, piece, pixels.width, pixels.height, target);
}

void slip_thumbnail_stamp(SlipPictures *pictures, const SlipMap *map, const SlipGid *gids,
                          int columns, int rows, SlipPixels target)
{
    if (columns == 1 && rows == 1 && gids[0] != 0) {
        /* Alone, a tile is shown whole even if it is larger than its cell. */
        SlipTileRef tile = slip_map_tile(map, gids[0]);
        slip_thumbnail_tile(pictures, tile.tileset, tile.id, tile.flips, 0, target);
        return;
    }
    if (columns < 1 || rows < 1 || target.width < 1 || target.height < 1)
        return;

    g_autoptr(SlipScene) scene = slip_scene_new(map, NULL, NULL);
    SlipBox area = {0, 0, (double)columns * map->tile_width, (double)rows * map->tile_height};
    SlipPainter painter = painter_showing(pictures, area, target);
    SlipShot shot = slip_painter_shot(&painter, 0);
    slip_scene_draw_stamp(scene, (SlipRect){0, 0, columns, rows}, gids,
                          (SlipPlacement){.tint = SLIP_NO_TINT}, &shot);
}

void slip_thumbnail_entity(SlipPictures *pictures, const SlipEntityType *type, bool left,
                           SlipPixels target)
{
    type = slip_entity_type_at_start(type);
    SlipPiece piece = slip_sprite_frame(pictures, type, SLIP_POSE_IDLE, 0);
    SlipBox box =
        slip_sprite_box(type, (SlipPoint){type->stats.width, type->stats.height}, 1, left);
    piece.flips = left ? SLIP_GID_FLIP_X : 0;
    show_piece(pictures, piece, box.width, box.height, target);
}

void slip_thumbnail_map(SlipPictures *pictures, const SlipMap *map, SlipPixels target)
{
    SlipRect cells = slip_map_bounds(map);
    if (cells.width < 1 || cells.height < 1 || target.width < 1 || target.height < 1)
        return;

    SlipBox area = {(double)cells.x * map->tile_width, (double)cells.y * map->tile_height,
                    (double)cells.width * map->tile_width, (double)cells.height * map->tile_height};
    SlipPainter painter = painter_showing(pictures, area, target);
    slip_painter_clip(&painter, area);
    slip_painter_fill(&painter, area, map->background);
    SlipShot shot = slip_painter_shot(&painter, 0);
    g_autoptr(SlipScene) scene = slip_scene_new(map, NULL, NULL);
    slip_scene_draw(scene, &shot);
}

void slip_thumbnail_place(SlipPictures *pictures, const SlipMap *map, SlipBox box,
                          SlipPixels target)
{
    static const SlipColor outline = {true, 0x35, 0x84, 0xe4, 0xff};
    static const double most_tiles = 12;

    box = slip_box_grown(box, box.width + box.height == 0 ? 0.5 : 0);
    double reach = fmin(fmax(box.width, box.height) + 2, most_tiles) * map->tile_width / 2;
    SlipBox marked = {box.x * map->tile_width, box.y * map->tile_height,
                      box.width * map->tile_width, box.height * map->tile_height};
    /* Of a large box it shows the corner. */
    SlipPoint middle = {marked.x + fmin(marked.width / 2, reach - map->tile_width),
                        marked.y + fmin(marked.height / 2, reach - map->tile_width)};
    SlipBox area = slip_box_grown((SlipBox){middle.x, middle.y, 0, 0}, reach);

    SlipPainter painter = painter_showing(pictures, area, target);
    slip_painter_fill(&painter, area, map->background);
    SlipShot shot = slip_painter_shot(&painter, 0);
    g_autoptr(SlipScene) scene = slip_scene_new(map, NULL, NULL);
    slip_scene_draw(scene, &shot);

    double line = 2 * reach / 20;
    SlipBox frame = slip_box_grown(marked, line / 2);
    const SlipBox sides[] = {
        {frame.x, frame.y, frame.width, line},
        {frame.x, frame.y, line, frame.height},
        {frame.x, frame.y + frame.height - line, frame.width, line},
        {frame.x + frame.width - line, frame.y, line, frame.height},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        slip_painter_fill(&painter, sides[i], outline);
}

static bool has_pictures(const SlipMap *map, const SlipEntityTypes *types)
{
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            if (slip_entity_types_find(types,
                                       slip_object_class_name(map, layer->objects->pdata[i])))
                return true;
        }
    }
    return map->tilesets->len > 0;
}

/* An object that shows no tile. */
static void draw_bare_object(SlipPainter *painter, SlipItem item, const SlipEntityTypes *types,
                             bool shows_zones, double opacity)
{
    static const SlipColor grey = {true, 0xa0, 0xa0, 0xa4, 0xff};
    const char *name = slip_item_class(item, NULL);
    const SlipClass *class = slip_class_find_beside(types, name);
    const SlipEntityType *type = class ? NULL : slip_entity_types_find(types, name);
    SlipBox box = slip_object_tile_box(item.map, item.layer, item.object);
    bool is_point = box.width + box.height == 0;

    if (type) {
        SlipPoint middle = slip_box_center(box);
        box = slip_sprite_box(type, (SlipPoint){type->stats.width, type->stats.height}, 1, false);
        box.x += middle.x;
        box.y += middle.y;
    } else if (is_point) {
        box = slip_box_grown(box, 0.5);
    }
    box = (SlipBox){box.x * item.map->tile_width, box.y * item.map->tile_height,
                    box.width * item.map->tile_width, box.height * item.map->tile_height};

    if (type) {
        SlipPiece piece = slip_sprite_frame(painter->pictures, type, SLIP_POSE_IDLE, 0);
        piece.box = box;
        piece.tint = slip_tint_faded(piece.tint, opacity);
        slip_painter_draw(painter, &piece);
    } else if (shows_zones || !class) {
        SlipColor color = class ? class->color : grey;
        slip_painter_fill(painter, box, slip_tint_faded(color, opacity * 0.8));
    }
}

void slip_painter_draw_kit(SlipPainter *painter, const SlipMap *map, const SlipEntityTypes *types,
                           double opacity)
{
    g_autoptr(SlipScene) scene = slip_scene_new(map, NULL, NULL);
    SlipShot shot = slip_painter_shot(painter, 0);
    bool shows_zones = !has_pictures(map, types);

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            SlipItem item = slip_object_item(map, layer, layer->objects->pdata[i]);
            if (!item.tile.link)
                draw_bare_object(painter, item, types, shows_zones, opacity);
        }
        SlipPlacement placement;
        if (slip_scene_place(scene, layer, &shot, &placement)) {
            placement.tint = slip_tint_faded(placement.tint, opacity);
            slip_scene_draw_layer(scene, layer, placement, &shot);
        }
    }
}

void slip_thumbnail_kit(SlipPictures *pictures, const SlipMap *map, const SlipEntityTypes *types,
                        SlipBox area, SlipPixels target)
{
    SlipPainter painter = painter_showing(pictures, area, target);
    slip_painter_clip(&painter, area);
    slip_painter_draw_kit(&painter, map, types, 1);
}

void slip_thumbnail_level(SlipLevel *level, SlipPixels target)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    SlipRenderer *renderer = slip_renderer_new(world);
    slip_renderer_set_hud(renderer, false);
    SlipPixels frame = slip_renderer_draw(renderer, world);
    for (int y = 0; y < frame.height; y++) {
        guint32 *row = slip_pixels_row(frame, y);
        for (int x = 0; x < frame.width; x++)
            row[x] |= 0xff000000;
    }

    SlipBox part =
        slip_area_fit((SlipBox){0, 0, frame.width, frame.height}, target.width, target.height);
    SlipRect cut = {(int)part.x, (int)part.y, (int)ceil(part.width), (int)ceil(part.height)};
    slip_pixels_shrink(slip_pixels_crop(frame, cut), target);
    slip_renderer_free(renderer);
}
