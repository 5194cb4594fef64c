/* The last step in loading a design. Private to this folder. */
#pragma once

#include "game/design.h"

/* Follows each reference that a placed object makes, and reports those that lead nowhere. */
void slip_design_link(SlipDesign *design);
