/* Where the tiles of a tileset lie on a sheet: as in their image or, for a collection, in rows that
 * fill the width. Units are the widget's pixels, and boxes and points are from its corner. */
#pragma once

#include "map/tileset.h"

/* The gap between cells, and the space around all of them. */
#define SLIP_SHEET_GAP 1
#define SLIP_SHEET_PADDING 4

typedef struct {
    double zoom;
    int columns, rows;
    int cell_width, cell_height;
    int left;          /* of the first column, which centres a narrow sheet */
    int width, height; /* of the whole sheet */
    SlipPoint scroll;  /* the point of the sheet at the widget's top-left corner */
} SlipSheetLayout;

/* A `zoom` of 0 picks the largest that fits `width` and keeps pixels square. */
SlipSheetLayout slip_sheet_layout(const SlipTileset *tileset, double zoom, int width);

/* The next zoom in or out from `zoom`. */
double slip_sheet_step_zoom(double zoom, bool in);

SlipBox slip_sheet_cell_box(const SlipSheetLayout *layout, int column, int row);

/* The cell nearest to a point, as a rectangle of one cell. */
SlipRect slip_sheet_cell_near(const SlipSheetLayout *layout, double x, double y);

/* False for a cell that holds no tile. */
bool slip_sheet_tile_at(const SlipSheetLayout *layout, const SlipTileset *tileset, int column,
                        int row, guint32 *id);
bool slip_sheet_find_tile(const SlipSheetLayout *layout, const SlipTileset *tileset, guint32 id,
                          SlipRect *cell);
