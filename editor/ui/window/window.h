/* The editor's window. It puts the parts together and shows their messages; they do the work.
 *
 *     "changed"  ()  something did that decides whether a command is available, or switched on */
#pragma once

#include "ui/window/workspace.h"

#define SLIP_TYPE_WINDOW (slip_window_get_type())
G_DECLARE_FINAL_TYPE(SlipWindow, slip_window, SLIP, WINDOW, AdwApplicationWindow)

SlipWindow *slip_window_new(GtkApplication *application, SlipSettings *settings);

SlipContext *slip_window_context(SlipWindow *self);
SlipSettings *slip_window_settings(SlipWindow *self);
SlipTabs *slip_window_tabs(SlipWindow *self);
SlipWorkspace *slip_window_workspace(SlipWindow *self);

/* Those of the current tab, or NULL. */
SlipLevelPage *slip_window_page(SlipWindow *self);
SlipEditor *slip_window_editor(SlipWindow *self);
SlipCanvas *slip_window_canvas(SlipWindow *self);
SlipPlaySession *slip_window_session(SlipWindow *self);
SlipLiveLevel *slip_window_live_level(SlipWindow *self);

/* slip_level_page_finish_editing(), if a level is open. */
void slip_window_finish_editing(SlipWindow *self);

/* Opens a level or project, or adds an image or tileset to the current level. */
void slip_window_take_file(SlipWindow *self, GFile *file);
