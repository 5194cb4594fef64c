/* Gives the current map a new size, around an anchor. */
#pragma once

#include "ui/context/context.h"

void slip_resize_dialog_present(GtkWindow *parent, SlipContext *context);
