/* The bare level in which one entity type is shown: a floor, a player, and an entity of the type.
 */
#pragma once

#include "core/document/document.h"
#include "game/entity_types.h"
#include "game/waves.h"

#include <slipway/level.h>

#define SLIP_TYPE_RUN_TILE 16 /* pixels */

/* The id that the level's map gives to the entity on show, or to its wave. */
#define SLIP_SUBJECT_ID 2

/* `wave` may be NULL. Fails when the project's types have an error. */
SlipLevel *slip_type_level_new(SlipDocument *document, const SlipEntityType *type,
                               const SlipWaveFile *wave, GError **error);
