/* A locale that writes 1,5 for 1.5. */
#pragma once

#include <locale.h>
#include <stdbool.h>

/* Sets LC_NUMERIC, which the caller sets back to "C". Where it cannot, it skips the test. */
bool slip_test_use_decimal_comma(void);
