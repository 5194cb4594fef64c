#include "ui/canvas/sprites.h"

#include "sdl/sprites.h"
#include "sdl/thumbnails.h"

#include <math.h>

#define MAX_SIDE 1024.0 /* device pixels; a larger sprite is enlarged as it is drawn */

struct SlipSprites {
    SlipPictures *pictures;
    GHashTable *facing[2]; /* right, then left: SlipEntityType → cairo_surface_t */
    double zoom;           /* that they were drawn for, in device pixels */
};

SlipSprites *slip_sprites_new(SlipPictures *pictures)
{
    SlipSprites *sprites = g_new0(SlipSprites, 1);
    sprites->pictures = slip_pictures_ref(pictures);
    for (size_t i = 0; i < G_N_ELEMENTS(sprites->facing); i++)
        sprites->facing[i] =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    return sprites;
}

void slip_sprites_free(SlipSprites *sprites)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sprites->facing); i++)
        g_hash_table_unref(sprites->facing[i]);
    slip_pictures_unref(sprites->pictures);
    g_free(sprites);
}

void slip_sprites_forget(SlipSprites *sprites)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sprites->facing); i++)
        g_hash_table_remove_all(sprites->facing[i]);
}

SlipBox slip_sprite_in_map(const SlipMap *map, const SlipEntityType *type, SlipPoint center,
                           bool left)
{
    SlipBox box =
        slip_sprite_box(type, (SlipPoint){type->stats.width, type->stats.height}, 1, left);
    return (SlipBox){center.x + box.x * map->tile_width, center.y + box.y * map->tile_height,
                     box.width * map->tile_width, box.height * map->tile_height};
}

static cairo_surface_t *find_picture(SlipSprites *sprites, const SlipEntityType *type, bool left,
                                     SlipBox box)
{
    cairo_surface_t *picture = g_hash_table_lookup(sprites->facing[left], type);
    if (picture)
        return picture;

    double zoom = fmin(sprites->zoom, MAX_SIDE / fmax(box.width, box.height));
    picture =
        slip_surface_new(fmax(round(box.width * zoom), 1), fmax(round(box.height * zoom), 1), 1);
    slip_thumbnail_entity(sprites->pictures, type, left, slip_surface_pixels(picture));
    cairo_surface_mark_dirty(picture);
    g_hash_table_insert(sprites->facing[left], (void *)type, picture);
    return picture;
}

void slip_sprites_paint(SlipSprites *sprites, const SlipCanvasFrame *frame,
                        const SlipEntityType *type, bool left, SlipBox box, double opacity)
{
    const SlipCamera *camera = frame->camera;
    double zoom = camera->zoom * camera->scale;
    if (sprites->zoom != zoom)
        slip_sprites_forget(sprites);
    sprites->zoom = zoom;

    double enlargement = fmax(fmax(box.width, box.height) * zoom / MAX_SIDE, 1);
    SlipPoint corner = slip_camera_to_widget(camera, (SlipPoint){box.x, box.y});
    cairo_t *cr = frame->cr;
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, enlargement / camera->scale, enlargement / camera->scale);
    cairo_set_source_surface(cr, find_picture(sprites, type, left, box), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}
