/* Prints tile data straight into the file, so that it is never held as text twice. */
#pragma once

#include "map/map.h"
#include "tiled/writer.h"

/* Makes `area` of the layer the data of `holder`. The layer is borrowed until the writer is closed.
 */
void slip_put_cells(SlipWriter *writer, SlipNode *holder, const SlipMap *map,
                    const SlipLayer *layer, SlipRect area);
