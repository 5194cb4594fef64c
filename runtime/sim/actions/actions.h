/* The actions. Each is a line of SLIP_VERBS in portable/script.h, which gives its grammar, and a
 * function in a file of its name. The compiler, the level's hash, baking and the editor's menus all
 * go by that line. */
#pragma once

#include "sim/world/events.h"
#include "sim/world/tick.h"
#include "sim/world/variables.h"

#define SLIP_DECLARE_ACTION(ID, name, ...) void slip_action_##name(const SlipActionCall *call);
SLIP_VERBS(SLIP_DECLARE_ACTION)

/* Gives each of the level's actions its function. */
void slip_actions_bind(SlipLevel *level);

/* Of an argument that is an expression. The second rounds it to hit points. */
double slip_call_value(const SlipActionCall *call, int argument);
int slip_call_amount(const SlipActionCall *call, int argument);

/* Of an argument that is an object: NULL if it is left out. */
const SlipTargetPlan *slip_call_target(const SlipActionCall *call, int argument);

/* Where that is now, or if it is left out the call's own place. False for a player who is not in
 * the level. */
bool slip_call_place(const SlipActionCall *call, int argument, SlipPoint *place);
