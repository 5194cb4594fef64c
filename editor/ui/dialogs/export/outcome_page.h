/* What came of an export: whether there is a pack, and the errors and warnings on the way. */
#pragma once

#include "base/problems.h"

#include <gtk/gtk.h>

/* `level_count` is 0 when nothing was written. */
GtkWidget *slip_export_outcome_new(const char *pack, guint level_count, SlipProblems *problems);
