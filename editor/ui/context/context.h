/* What the widgets of one window share: the level in its current tab, and a way to reach the user.
 *
 * Panels follow the context and never see the window. Connect with slip_follow():
 *
 *     "switched"          ()                    another level is current, or none
 *     "document-changed"  (const SlipChange *)  the current level changed, perhaps in mid-gesture
 *     "state-changed"     (guint kinds)         its editing state did; see SlipStateKind
 *
 * The window answers the requests below through the signals "toast" (AdwToast *), "failed"
 * (const char *heading, const GError *), "open" (const char *path), "reveal" (guint id) and
 * "show-panel" (const char *name). */
#pragma once

#include "core/editor.h"
#include "game/entity_types.h"
#include "game/project.h"
#include "sdl/pictures.h"
#include "ui/context/settings.h"

#include <adwaita.h>

#define SLIP_TYPE_CONTEXT (slip_context_get_type())
G_DECLARE_FINAL_TYPE(SlipContext, slip_context, SLIP, CONTEXT, GObject)

/* Connects a signal for as long as `self` lives. `handler` gets `self` first and `source` last. */
#define slip_follow(self, source, signal, handler)                                                 \
    g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED)

SlipContext *slip_context_new(SlipSettings *settings);
SlipSettings *slip_context_settings(SlipContext *self);

/* All three are borrowed until "switched", and NULL when no level is open. */
SlipEditor *slip_context_editor(SlipContext *self);
SlipDocument *slip_context_document(SlipContext *self);
const SlipMap *slip_context_map(SlipContext *self);

/* The current level's project, or a stand-in when it has none. Borrowed until SLIP_CHANGED_FILES.
 */
const SlipProject *slip_context_project(SlipContext *self);

/* The slipway.json that the current level belongs to, or NULL. */
const char *slip_context_project_path(SlipContext *self);

/* The current level's entity types, borrowed until "switched" or SLIP_CHANGED_FILES. */
const SlipEntityTypes *slip_context_types(SlipContext *self);

SlipPictures *slip_context_pictures(SlipContext *self);

/* All the open levels, and the files that they share. */
SlipStore *slip_context_store(SlipContext *self);

/* The level at `path` if a tab has it open, or NULL. */
SlipDocument *slip_context_find_document(SlipContext *self, const char *path);

/* Toasts, in plain text. The second has an Undo button, and the third takes one that you made. */
void slip_context_notify(SlipContext *self, const char *text);
void slip_context_notify_undoable(SlipContext *self, const char *text);
void slip_context_show_toast(SlipContext *self, AdwToast *toast);

/* Shows an error in a dialog, under a heading such as "Could Not Add the Level". */
void slip_context_report(SlipContext *self, const char *heading, const GError *error);

/* Opens a level or a project folder in a tab, or goes to the tab that has it. */
void slip_context_open(SlipContext *self, const char *path);

/* Selects an object of the current level and brings it into view. */
void slip_context_reveal_object(SlipContext *self, guint32 object_id);

/* The current level's SlipPoolSurvey, borrowed. The window answers "get-pool-survey" with it. */
void *slip_context_pool_survey(SlipContext *self);

/* Brings forward one of the panels in window/workspace.c. */
void slip_context_show_panel(SlipContext *self, const char *name);

/* For the window, which owns the editors. */
void slip_context_switch(SlipContext *self, SlipEditor *editor);
