/* Makes a project of a level pack, and opens it. */
#pragma once

#include "ui/context/context.h"

/* A pack that cannot be read is reported at once. */
void slip_unpack_dialog_present(GtkWindow *parent, SlipContext *context, const char *pack);
