/* Puts one of Slipway's own programs in the user's language. */
#pragma once

/* Takes the locale from the environment. Call it first in main(). A program that runs from a build
 * folder uses the translations that were built with it, and any other uses the installed ones. */
void slip_language_init(void);
