/* A document's boats as the game will resolve them, kept in step with every edit.
 *
 * Unlike a compiled level it is there at once, in mid-drag, and while the level has errors. */
#pragma once

#include "core/document/document.h"
#include "game/design.h"
#include "scene/scene.h"

typedef struct SlipBoats {
    /* Only its boat spawners, ranges, chunks and triggers are kept current. */
    SlipDesign *design;
    SlipScene *scene; /* draws the hulls */
} SlipBoats;

/* NULL when the level has neither a boat spawner nor a range. It is borrowed until the next edit,
 * and not to be asked for between an edit and its being published. */
const SlipBoats *slip_document_boats(SlipDocument *document);

/* The boat spawner with this id, or NULL. `boats` may be NULL. */
const SlipPlaced *slip_boats_spawner(const SlipBoats *boats, guint32 id);

/* What a boat carries when it is made at `x`. NULL when the spawner has no layouts. */
const SlipBoatPlan *slip_boat_plan_at(const SlipPlaced *spawner, double x);

/* The first spawner that heeds a range and has its layout, or NULL. */
const SlipPlaced *slip_range_spawner(const SlipBoats *boats, const SlipPlaced *range);

/* A layout has one colour everywhere, and one that does not exist is grey. `boats` may be NULL. */
SlipColor slip_layout_color(const SlipBoats *boats, const char *name);

bool slip_placed_is_shown(const SlipPlaced *placed);
bool slip_placed_is_editable(const SlipPlaced *placed);
