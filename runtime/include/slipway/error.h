/* Why something could not be read or written.
 *
 * A function that can fail takes `SlipError **error` last, and returns NULL or false when it does.
 * It then stores an error that the caller frees. Pass NULL to do without one. */
#pragma once

#include <slipway/types.h>

SLIP_BEGIN_DECLS

/* A program that uses GLib may treat it as the GError that it is. */
typedef struct _GError SlipError;

/* "file:line: what is wrong and how to mend it", in the user's language. Borrowed. */
SLIP_FULL_API const char *slip_error_message(const SlipError *error);
SLIP_FULL_API void slip_error_free(SlipError *error);

SLIP_END_DECLS
