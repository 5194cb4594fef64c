/* Saving, closing and undoing, with the questions that stop work from being lost or overwritten. */
#pragma once

#include "ui/window/level_page.h"

/* False when the level is not saved yet: the designer has been told why, or is being asked. The
 * second saves all of `pages` (SlipLevelPage) that it can, and asks about the first that it cannot.
 */
bool slip_save(SlipLevelPage *page);
bool slip_save_all(const GPtrArray *pages);

void slip_save_as(SlipLevelPage *page);

/* The answers about the level's troubled file, and what their buttons say. There may be no second.
 */
void slip_keep_mine(SlipLevelPage *page);
void slip_take_theirs(SlipLevelPage *page);
void slip_trouble_labels(SlipLevelPage *page, const char **keep, const char **take);

/* For SLIP_CHANGE_STOPPED. */
void slip_ask_about_obstacle(SlipLevelPage *page);

typedef void (*SlipClosingAnswer)(bool may_close, void *data);

/* Asks about any work that would go with `pages`, and saves it if that is the answer. With none, it
 * answers at once. */
void slip_confirm_closing(const GPtrArray *pages, SlipClosingAnswer answer, void *data);
