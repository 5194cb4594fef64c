/* Makes keys work on any keyboard layout. `code` is a key's hardware code, as GDK reports it. */
#pragma once

#include <gtk/gtk.h>

/* The letter or digit that a US keyboard has in this position, in lower case; or 0. */
guint slip_key_at_position(guint code);

/* The key that shortcuts know a press by. It is the key itself, except that the number row gives
 * digits without Shift, as it does not on AZERTY, and that a letter of another script than Latin
 * goes by its position. */
guint slip_key_for_shortcuts(guint key, guint code, GdkModifierType modifiers);

/* Makes every shortcut in `window`, and in each window that opens later, answer to
 * slip_key_for_shortcuts(). Call it once the window has its own shortcuts. */
void slip_keyboard_install(GtkWindow *window);
