#include "base/error.h"

typedef struct {
    char *file;
    int line;
    char *reason;
} SlipErrorPrivate;

static void slip_error_private_init(SlipErrorPrivate *details)
{
    *details = (SlipErrorPrivate){0};
}

static void slip_error_private_copy(const SlipErrorPrivate *details, SlipErrorPrivate *copy)
{
    *copy = (SlipErrorPrivate){g_strdup(details->file), details->line, g_strdup(details->reason)};
}

static void slip_error_private_clear(SlipErrorPrivate *details)
{
    g_free(details->file);
    g_free(details->reason);
}

G_DEFINE_EXTENDED_ERROR(SlipError, slip_error)

static GError *error_at(SlipErrorCode code, SlipPlace place, const char *reason)
{
    if (!place.file)
        return g_error_new_literal(SLIP_ERROR, code, reason);
    g_autofree char *file = g_filename_display_name(place.file);
    if (place.line > 0)
        return g_error_new(SLIP_ERROR, code, "%s:%d: %s", file, place.line, reason);
    return g_error_new(SLIP_ERROR, code, "%s: %s", file, reason);
}

bool slip_fail(GError **error, SlipErrorCode code, SlipPlace place, const char *format, ...)
{
    if (!error)
        return false;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *formatted = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    /* A reason may quote a file name or a damaged file, and GTK shows only valid UTF-8. */
    char *reason = g_utf8_make_valid(formatted, -1);
    GError *failure = error_at(code, place, reason);
    *slip_error_get_private(failure) = (SlipErrorPrivate){g_strdup(place.file), place.line, reason};
    g_propagate_error(error, failure);
    return false;
}

SlipPlace slip_error_place(const GError *error)
{
    if (error->domain != SLIP_ERROR)
        return SLIP_NOWHERE;
    const SlipErrorPrivate *details = slip_error_get_private(error);
    return (SlipPlace){details->file, details->line};
}

const char *slip_error_reason(const GError *error)
{
    const char *reason = error->domain == SLIP_ERROR ? slip_error_get_private(error)->reason : NULL;
    return reason ? reason : error->message;
}
