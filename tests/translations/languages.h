/* Starts programs in another language than the test's own. */
#pragma once

#include "support/support.h"

/* The codes in po/LINGUAS. */
GStrv slip_test_languages(void);

/* Programs that start from now on run under de_DE, which has a decimal comma. They speak
 * `language`, or that of the locale if it is "". */
void slip_test_enter_germany(const char *language);

/* Programs that start from now on speak English again. */
void slip_test_leave_germany(void);
