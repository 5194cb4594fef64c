/* Carries what the editor copies through the desktop's clipboard. */
#pragma once

#include "ui/window/window.h"

/* Does nothing with NULL. */
void slip_clipboard_offer(SlipWindow *window, GBytes *clipping);

/* Pastes into the current level, once the clipboard's owner has answered. */
void slip_clipboard_paste(SlipWindow *window);
