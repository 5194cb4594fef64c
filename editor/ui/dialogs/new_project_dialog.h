/* Starts a project from a template, and opens its first level. */
#pragma once

#include "ui/context/context.h"

void slip_new_project_dialog_present(GtkWindow *parent, SlipContext *context);
