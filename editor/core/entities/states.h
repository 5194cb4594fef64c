/* Undoable edits to the states of an entity type. One that is refused changes nothing.
 * settings.h changes a state's keys. */
#pragma once

#include "core/entities/settings.h"

bool slip_edit_add_state(SlipDocument *document, const char *type, const char *name,
                         GError **error);

/* Rules, start states and `state` actions follow, in the types and in this level. One undo step
 * cannot reach into another level, so this is refused while another names the state. It is also
 * refused for a state that the type inherits. */
bool slip_edit_rename_state(SlipDocument *document, SlipFormName state, const char *name,
                            GError **error);

/* Takes along the rules that lead to it. Refused for a state that the type inherits, and while an
 * action elsewhere or a placed entity names it. */
bool slip_edit_delete_state(SlipDocument *document, SlipFormName state, GError **error);

bool slip_edit_start_in_state(SlipDocument *document, SlipFormName state, GError **error);

/* `rules` is of SlipStateRule, and is copied. NULL goes back to those that the state inherits. */
bool slip_edit_set_rules(SlipDocument *document, SlipFormName state, const GArray *rules,
                         GError **error);

/* Adds a last rule that leads to `target` after a while, for the designer to change. */
bool slip_edit_add_rule(SlipDocument *document, SlipFormName state, const char *target,
                        GError **error);

/* A copy of a state's rules, which is never NULL. */
GArray *slip_state_rules(const SlipEntityType *state);
