/* Which parts of the terrain are there now.
 *
 * A part is there while its condition holds, unless it has a *gap*: it broke, or it is due back and
 * something is in its place. The state lists only the gaps, so a layer of any size costs nothing.
 * Each copy of a chunk has gaps of its own. */
#pragma once

#include "sim/world/solids.h"

/* `chunk` is all zero for the level's own terrain. NULL if the part has none. */
const SlipGap *slip_gap_find(const SlipWorld *world, SlipHandle chunk, SlipPart part);

static inline bool slip_gap_is_open(const SlipGap *gap)
{
    return gap && gap->phase != SLIP_GAP_CRUMBLING && gap->phase != SLIP_GAP_CLOSED;
}

/* NULL once its boat has gone. */
const SlipSurface *slip_gap_surface(const SlipWorld *world, const SlipGap *gap);

/* Of a piece that counts from its terrain's origin. `chunk` is NULL for the level's own. */
bool slip_piece_is_there(const SlipWorld *world, const SlipBody *chunk,
                         const SlipTerrainPiece *piece);
bool slip_solid_is_there(const SlipWorld *world, const SlipSolid *solid);

/* False for any other body. */
bool slip_platform_is_away(const SlipWorld *world, const SlipBody *body);

/* Breaks the part that a solid belongs to: at once, or after its surface's delay. */
void slip_gaps_break(SlipWorld *world, const SlipSolid *solid);
void slip_gaps_crumble(SlipWorld *world, const SlipSolid *solid);

/* Puts one in the list, in place of any that its part has. */
void slip_gaps_put(SlipWorld *world, SlipGap gap);

/* After a death: what broke under the player's feet is due back. */
void slip_gaps_mend_floors(SlipWorld *world);

/* At the end of a tick, once the conditions are known. */
void slip_gaps_update(SlipWorld *world, bool have_conditions_turned);

/* Whether what is solid has to wait for it to go. */
bool slip_body_takes_room(const SlipWorld *world, const SlipBody *body);
