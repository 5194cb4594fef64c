/* _(), N_() and C_() for Slipway's own text domain, whichever program the code runs in. */
#pragma once

#include <glib/gi18n-lib.h>
