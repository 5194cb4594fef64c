#include "ui/widgets/sheet_layout.h"

#include <math.h>

#define COLLECTION_CELL 64

/* The bounds of a cell's longer side when the zoom is chosen for the user. */
#define SMALLEST_FITTED_CELL 16
#define LARGEST_FITTED_CELL 64

static const double zooms[] = {0.0625, 0.125, 0.25, 0.5, 0.75, 1, 2, 3, 4, 6, 8};

static bool is_collection(const SlipTileset *tileset)
{
    return !slip_image_is_set(&tileset->image);
}

static int count_tiles(const SlipTileset *tileset)
{
    return is_collection(tileset) ? (int)tileset->tiles->len : tileset->tile_count;
}

static int span(int count, int cell)
{
    gint64 pixels = (gint64)count * (cell + SLIP_SHEET_GAP) - SLIP_SHEET_GAP;
    return CLAMP(pixels + 2 * SLIP_SHEET_PADDING, 0, G_MAXINT / 4);
}

static double fitting_zoom(const SlipTileset *tileset, int width)
{
    int side = MAX(tileset->tile_width, tileset->tile_height);
    for (size_t i = G_N_ELEMENTS(zooms) - 1; i > 0; i--) {
        bool fits = span(tileset->columns, tileset->tile_width * zooms[i]) <= width;
        if (side * zooms[i - 1] < SMALLEST_FITTED_CELL ||
            (fits && side * zooms[i] <= LARGEST_FITTED_CELL))
            return zooms[i];
    }
    return zooms[0];
}

SlipSheetLayout slip_sheet_layout(const SlipTileset *tileset, double zoom, int width)
{
    SlipSheetLayout layout = {.zoom = zoom};
    if (is_collection(tileset)) {
        layout.zoom = zoom > 0 ? zoom : 1;
        layout.cell_width = layout.cell_height = COLLECTION_CELL * layout.zoom;
        layout.columns = (width - 2 * SLIP_SHEET_PADDING) / (layout.cell_width + SLIP_SHEET_GAP);
    } else {
        layout.zoom = zoom > 0 ? zoom : fitting_zoom(tileset, width);
        layout.cell_width = MAX(lround(tileset->tile_width * layout.zoom), 2);
        layout.cell_height = MAX(lround(tileset->tile_height * layout.zoom), 2);
        layout.columns = tileset->columns;
    }
    layout.columns = MAX(layout.columns, 1);
    layout.rows = MAX((count_tiles(tileset) - 1) / layout.columns + 1, 1);
    layout.width = span(layout.columns, layout.cell_width);
    layout.height = span(layout.rows, layout.cell_height);
    layout.left = SLIP_SHEET_PADDING + MAX((width - layout.width) / 2, 0);
    return layout;
}

double slip_sheet_step_zoom(double zoom, bool in)
{
    size_t last = G_N_ELEMENTS(zooms) - 1;
    size_t at = 0;
    while (at < last && zooms[at] < zoom)
        at++;
    if (in)
        return zooms[MIN(at + 1, last)];
    return zooms[at > 0 ? at - 1 : 0];
}

SlipBox slip_sheet_cell_box(const SlipSheetLayout *layout, int column, int row)
{
    return (SlipBox){layout->left - layout->scroll.x +
                         (double)column * (layout->cell_width + SLIP_SHEET_GAP),
                     SLIP_SHEET_PADDING - layout->scroll.y +
                         (double)row * (layout->cell_height + SLIP_SHEET_GAP),
                     layout->cell_width, layout->cell_height};
}

SlipRect slip_sheet_cell_near(const SlipSheetLayout *layout, double x, double y)
{
    double column = (x + layout->scroll.x - layout->left) / (layout->cell_width + SLIP_SHEET_GAP);
    double row =
        (y + layout->scroll.y - SLIP_SHEET_PADDING) / (layout->cell_height + SLIP_SHEET_GAP);
    return (SlipRect){CLAMP(column, 0, layout->columns - 1), CLAMP(row, 0, layout->rows - 1), 1, 1};
}

bool slip_sheet_tile_at(const SlipSheetLayout *layout, const SlipTileset *tileset, int column,
                        int row, guint32 *id)
{
    gint64 place = (gint64)row * layout->columns + column;
    if (column < 0 || column >= layout->columns || row < 0 || place >= count_tiles(tileset))
        return false;
    *id = is_collection(tileset) ? ((SlipTile *)tileset->tiles->pdata[place])->id : place;
    return true;
}

bool slip_sheet_find_tile(const SlipSheetLayout *layout, const SlipTileset *tileset, guint32 id,
                          SlipRect *cell)
{
    guint place = id;
    if (is_collection(tileset) &&
        !g_ptr_array_find(tileset->tiles, slip_tileset_find_tile(tileset, id), &place))
        return false;
    *cell = (SlipRect){place % layout->columns, place / layout->columns, 1, 1};
    return place < (guint)count_tiles(tileset);
}
