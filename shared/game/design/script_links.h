/* Reports the conditions that cannot be read, and the types and sounds that actions name in vain.
 * What an action says of objects and states is for runtime/check, which knows the types in use. */
#pragma once

#include "game/design.h"

/* In a map each is a warning. In entities.json or a layouts file it is an error. */
void slip_design_link_scripts(SlipDesign *design);
void slip_types_link_scripts(const SlipEntityTypes *types, SlipFiles *files,
                             SlipProblems *problems);
