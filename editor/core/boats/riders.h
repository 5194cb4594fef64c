/* Where riders go on a hull, and undoable edits to them.
 *
 * Places are in tiles from the boat's bottom-left corner. Each edit is one undo step, and does
 * nothing when its layout or rider is gone. */
#pragma once

#include "core/boats/boats.h"
#include "sim/level/deck.h"

/* Where a rider that is let go at `place` lands: on half tiles, and on the deck if that is near.
 * A walker lands on the deck from any height. */
SlipPoint slip_rider_settle(const SlipDesign *design, const SlipPlaced *hull,
                            const SlipEntitySetup *rider, SlipPoint place);

/* A place on deck that no rider of the plan has taken, or else one above the hull. */
SlipPoint slip_rider_find_room(const SlipDesign *design, const SlipBoatPlan *plan,
                               const SlipEntitySetup *rider);

typedef struct {
    guint32 spawner_id;
    const char *layout;
    guint index;
} SlipRiderAddress;

/* Both put the new rider last. The first has no use for the index. */
void slip_edit_add_rider(SlipDocument *document, SlipRiderAddress address, const char *type,
                         SlipPoint place);
void slip_edit_copy_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place);

void slip_edit_move_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place);
void slip_edit_flip_rider(SlipDocument *document, SlipRiderAddress address);
void slip_edit_remove_rider(SlipDocument *document, SlipRiderAddress address);

/* `key` is of slip_rider_schema or of the rider's type, and `text` is valid for it. NULL goes back
 * to the type's value. A rider that changes type loses the fields that the new one lacks. Fails for
 * an unknown type. */
bool slip_edit_set_rider_field(SlipDocument *document, SlipRiderAddress address, const char *key,
                               const char *text, GError **error);
