/* Exports the current level's project as a pack, with the unsaved work of every tab.
 *
 * The title, author, version and licence are kept in the project for the next time. The order
 * of the levels is for this pack only. */
#pragma once

#include "ui/context/context.h"

void slip_export_dialog_present(GtkWindow *parent, SlipContext *context);
