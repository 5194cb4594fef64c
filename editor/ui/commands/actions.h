/* Turns the commands into a window's GActions and keys. */
#pragma once

#include "ui/window/window.h"

void slip_actions_install(SlipWindow *window);
