/* What an edit does with the designer's input: it keeps it, or says why not. */
#pragma once

#include "base/error.h"
#include "base/i18n.h"

static inline void slip_replace_text(char **text, const char *with)
{
    G_GNUC_UNUSED g_autofree char *old = *text;
    *text = g_strdup(with);
}

/* Sets `error` and is false. */
#define slip_refuse(error, ...) slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, __VA_ARGS__)
