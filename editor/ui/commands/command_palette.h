/* Finds a command by a few letters of its name, and runs it. */
#pragma once

#include "ui/window/window.h"

#define SLIP_TYPE_COMMAND_PALETTE (slip_command_palette_get_type())
G_DECLARE_FINAL_TYPE(SlipCommandPalette, slip_command_palette, SLIP, COMMAND_PALETTE, AdwBin)

void slip_command_palette_present(SlipWindow *window);
