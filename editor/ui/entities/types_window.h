/* The window in which a project's entity types are made and changed. Its edits apply at once, and
 * the level stays usable beside it, so a type can be tuned while it is played against. */
#pragma once

#include "ui/window/window.h"

/* Opens it, or brings it forward, at the type of the selected object if that has one. */
void slip_types_window_present(SlipWindow *parent);
