#include <slipway/error.h>

#include <glib.h>

const char *slip_error_message(const SlipError *error)
{
    return error->message;
}

void slip_error_free(SlipError *error)
{
    g_clear_error(&error);
}
