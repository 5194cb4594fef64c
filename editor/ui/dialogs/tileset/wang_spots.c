#include "ui/dialogs/tileset/wang_spots.h"

#include "ui/widgets/pixel_view.h"

#include <math.h>

bool slip_wang_uses_spot(SlipWangKind kind, int spot)
{
    bool is_corner = spot % 2 == 1;
    return kind == SLIP_WANG_MIXED || is_corner == (kind == SLIP_WANG_CORNER);
}

SlipRect slip_wang_spot_cell(int spot)
{
    static const int columns[SLIP_WANG_SPOTS] = {1, 2, 2, 2, 1, 0, 0, 0};
    static const int rows[SLIP_WANG_SPOTS] = {0, 0, 1, 2, 2, 2, 1, 0};
    return (SlipRect){columns[spot], rows[spot], 1, 1};
}

int slip_wang_spot_at(SlipWangKind kind, SlipPoint within)
{
    int nearest = -1;
    double least = kind == SLIP_WANG_MIXED ? hypot(within.x - 0.5, within.y - 0.5) : INFINITY;
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        SlipRect ninth = slip_wang_spot_cell(spot);
        double distance = hypot(within.x - (ninth.x + 0.5) / 3, within.y - (ninth.y + 0.5) / 3);
        if (slip_wang_uses_spot(kind, spot) && distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}

static void trace_edge(cairo_t *cairo, int spot, SlipBox tile)
{
    cairo_move_to(cairo, tile.x + tile.width / 2, tile.y + tile.height / 2);
    for (int side = -1; side <= 1; side += 2) {
        SlipRect corner = slip_wang_spot_cell((spot + side + SLIP_WANG_SPOTS) % SLIP_WANG_SPOTS);
        cairo_line_to(cairo, tile.x + corner.x * tile.width / 2,
                      tile.y + corner.y * tile.height / 2);
    }
    cairo_close_path(cairo);
}

static void trace_spot(cairo_t *cairo, SlipWangKind kind, int spot, SlipBox tile)
{
    if (kind == SLIP_WANG_EDGE) {
        trace_edge(cairo, spot, tile);
        return;
    }
    SlipRect cell = slip_wang_spot_cell(spot);
    double share = kind == SLIP_WANG_CORNER ? 1.0 / 2 : 1.0 / 3;
    cairo_rectangle(cairo, tile.x + cell.x * (1 - share) / 2 * tile.width,
                    tile.y + cell.y * (1 - share) / 2 * tile.height, share * tile.width,
                    share * tile.height);
}

void slip_wang_draw_tile(cairo_t *cairo, const SlipWangSet *set, guint32 tile_id, SlipBox box)
{
    SlipWangTile tile = slip_wang_find_tile(set, tile_id);
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        guint color = tile.colors[spot];
        if (color == 0 || color > set->colors->len || !slip_wang_uses_spot(set->kind, spot))
            continue;
        trace_spot(cairo, set->kind, spot, box);
        slip_set_color(cairo, ((SlipWangColor *)set->colors->pdata[color - 1])->color, 0.55);
        cairo_fill_preserve(cairo);
        cairo_set_source_rgba(cairo, 1, 1, 1, 0.5);
        cairo_set_line_width(cairo, 1);
        cairo_stroke(cairo);
    }
}

SlipWangTile slip_wang_find_tile(const SlipWangSet *set, guint32 tile_id)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        if (g_array_index(set->tiles, SlipWangTile, i).tile_id == tile_id)
            return g_array_index(set->tiles, SlipWangTile, i);
    }
    return (SlipWangTile){.tile_id = tile_id};
}
