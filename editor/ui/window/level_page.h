/* The content of one tab. It owns an open level, and shows it on a canvas or in a play-test.
 *
 *     "changed"  ()  its name or modified state did, or a play-test began, paused or ended */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/context.h"
#include "ui/play/play_view.h"

#define SLIP_TYPE_LEVEL_PAGE (slip_level_page_get_type())
G_DECLARE_FINAL_TYPE(SlipLevelPage, slip_level_page, SLIP, LEVEL_PAGE, GtkBox)

/* Opens the level, with any unsaved work that a draft holds. */
SlipLevelPage *slip_level_page_new(SlipContext *context, SlipSettings *settings, const char *path,
                                   GError **error);

/* Frees the level and deletes its draft, without waiting for GTK to let go of the widget. */
void slip_level_page_close(SlipLevelPage *self);

SlipContext *slip_level_page_context(SlipLevelPage *self);
SlipDocument *slip_level_page_document(SlipLevelPage *self);
SlipEditor *slip_level_page_editor(SlipLevelPage *self);
SlipCanvas *slip_level_page_canvas(SlipLevelPage *self);
SlipPlayView *slip_level_page_play_view(SlipLevelPage *self);

/* Puts a strip under the canvas. On closing it is disposed before the canvas and the level. */
void slip_level_page_add_bar(SlipLevelPage *self, GtkWidget *bar);

/* The file's name, fit to be shown. The title also marks unsaved work. The caller frees both. */
char *slip_level_page_name(SlipLevelPage *self);
char *slip_level_page_title(SlipLevelPage *self);

/* Gives the keys to the canvas or the game. */
void slip_level_page_focus(SlipLevelPage *self);

/* Ends a drag and applies a half-typed field, so that what comes next sees the whole edit. */
void slip_level_page_finish_editing(SlipLevelPage *self);

void slip_level_page_flush_draft(SlipLevelPage *self);

/* Plays the level as it is now. `start` is in map pixels, or NULL for the PlayerStart. */
void slip_level_page_play(SlipLevelPage *self, const SlipPoint *start);
void slip_level_page_stop(SlipLevelPage *self);

/* NULL while editing. */
SlipPlayTest *slip_level_page_play_test(SlipLevelPage *self);
