/* The states of entity types. An entity's present one is SlipEntity's `state`.
 *
 * Names match in any letter case, and are borrowed from the level. */
#pragma once

#include <slipway/entity.h>

SLIP_BEGIN_DECLS

/* `type` is an entity's `type_index`. A type or an index that is out of range gives 0, or NULL. */
SLIP_API int slip_level_state_count(const SlipLevel *level, int type);
SLIP_API const char *slip_level_state_name(const SlipLevel *level, int type, int index);

/* Does at once what the action `state` does. The state's `onEnter` runs, and the entity takes its
 * new size, before the next tick is over. False for an entity that is gone or destroyed, or has no
 * such state. A replay holds only buttons, so it does not repeat this. */
SLIP_API bool slip_entity_set_state(SlipWorld *world, SlipHandle entity, const char *state);

/* The asset that is heard for an event, in the state that its entity was in, or SLIP_NONE. */
SLIP_API int slip_level_event_sound(const SlipLevel *level, const SlipEvent *event);

SLIP_END_DECLS
