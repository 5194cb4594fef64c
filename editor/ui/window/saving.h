/* Saving, with the questions that stop work from being lost or overwritten. */
#pragma once

#include "ui/window/level_page.h"

/* False when the level is not saved yet: the designer has been told why, or is being asked. */
bool slip_save(SlipLevelPage *page);

void slip_save_as(SlipLevelPage *page);

typedef void (*SlipClosingAnswer)(bool may_close, void *data);

/* Asks about any unsaved work in `pages` (SlipLevelPage), and saves it if that is the answer. With
 * none, it answers at once. */
void slip_confirm_closing(GPtrArray *pages, SlipClosingAnswer answer, void *data);
