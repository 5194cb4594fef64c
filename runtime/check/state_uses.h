/* Which type's states a `state` action means. */
#pragma once

#include "game/scripts.h"

/* Of SlipEntityType: those that the action with this mention of a state acts on in a level. A wave
 * or a boat spawner can have several. */
GPtrArray *slip_state_action_types(const SlipDesign *design, const SlipScriptUse *use,
                                   const SlipScript *script, const SlipMention *mention);

/* Whether that action has no `of`. */
bool slip_state_action_is_own(const SlipScript *script, const SlipMention *mention);

/* Adds a fact, as in survey.h, for each state that an action leads to, unless the action is in
 * another state of the same entity. */
void slip_note_state_facts(GHashTable *facts, const SlipDesign *design);
char *slip_state_fact(const SlipEntityType *type, const char *state);
