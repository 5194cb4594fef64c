/* A type's states as boxes, with an arrow for each rule and for each `state` action of its own.
 *
 * Signals, each with borrowed names:
 *     chosen (const char *state)      a box or an arrow's label was clicked; NULL for the ground
 *     joined (const char *const[2])   an arrow was dragged from one state to another */
#pragma once

#include "game/entity_types.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_STATE_DIAGRAM (slip_state_diagram_get_type())
G_DECLARE_FINAL_TYPE(SlipStateDiagram, slip_state_diagram, SLIP, STATE_DIAGRAM, GtkWidget)

/* `form` is the type, or the state of it that is selected. Nothing of it is kept. */
void slip_state_diagram_show(SlipStateDiagram *self, const SlipEntityType *form);

/* Lights the state that an entity is in. It may be NULL. */
void slip_state_diagram_light(SlipStateDiagram *self, const char *state);
