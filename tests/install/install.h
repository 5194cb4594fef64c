/* One real "meson install", into a scratch folder, which the tests of this folder share. */
#pragma once

#include "support/support.h"

/* A path below the installed prefix. */
char *installed_path(const char *relative);

/* Runs a shell command that must succeed in silence on stderr, and returns what it printed. It
 * starts in an empty folder, and finds the installed programs, library and data by name. $PREFIX
 * is the installed prefix, and $SOURCE the checkout. */
char *run_installed(const char *format, ...) G_GNUC_PRINTF(1, 2);

void add_desktop_tests(void);
void add_library_tests(void);
void add_manual_tests(void);
void add_program_tests(void);
