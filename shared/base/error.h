/* Errors that say where bad input is: a GError whose message starts with "file:line: ". */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SLIP_ERROR (slip_error_quark())

typedef enum {
    SLIP_ERROR_FILE,        /* cannot be read or written */
    SLIP_ERROR_SYNTAX,      /* not well formed */
    SLIP_ERROR_VALUE,       /* well formed, but wrong */
    SLIP_ERROR_VERSION,     /* written by a later Slipway */
    SLIP_ERROR_LIMIT,       /* past a limit in limit.h */
    SLIP_ERROR_UNSUPPORTED, /* a kind of map that Slipway does not handle */
} SlipErrorCode;

/* A spot in a file. `file` is borrowed, and NULL for typed input. `line` is 0 when unknown. */
typedef struct {
    const char *file;
    int line;
} SlipPlace;

#define SLIP_NOWHERE ((SlipPlace){NULL, 0})

GQuark slip_error_quark(void);

/* Sets `error` and returns false, so that a reader can `return slip_fail(...)`. */
bool slip_fail(GError **error, SlipErrorCode code, SlipPlace place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The two halves of any error's message. Both are borrowed from it. */
SlipPlace slip_error_place(const GError *error);
const char *slip_error_reason(const GError *error);
