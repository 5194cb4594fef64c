/* The content of one tab. It owns an open level, and shows it on a canvas or in a play-test.
 *
 *     "changed"  ()  its name or modified state did, or its play session */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/context/context.h"
#include "ui/play/session.h"
#include "ui/pools/pool_survey.h"
#include "ui/route/route_bar.h"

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
SlipPlaySession *slip_level_page_session(SlipLevelPage *self);
SlipRouteBar *slip_level_page_route_bar(SlipLevelPage *self);
SlipPoolSurvey *slip_level_page_pools(SlipLevelPage *self);

/* The file's name, fit to be shown. The title also marks unsaved work. The caller frees both. */
char *slip_level_page_name(SlipLevelPage *self);
char *slip_level_page_title(SlipLevelPage *self);

/* Gives the keys to the canvas or the game. */
void slip_level_page_focus(SlipLevelPage *self);

/* Ends a drag and applies a half-typed field, so that what comes next sees the whole edit. */
void slip_level_page_finish_editing(SlipLevelPage *self);
