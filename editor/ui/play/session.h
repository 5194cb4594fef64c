/* The play-testing of one open level: the test that is running, if any, and the trail of the last.
 *
 * It runs the test's clock and brings each edit into it. Widgets follow it through two signals:
 *
 *     "changed"   ()  a test began, ended, paused or moved, or the message, the trail or the
 *                     preview's mode changed
 *     "advanced"  ()  there is something new to draw */
#pragma once

#include "core/play/live_level.h"
#include "core/play/play_test.h"
#include "ui/context/context.h"
#include "ui/context/settings.h"

#define SLIP_TYPE_PLAY_SESSION (slip_play_session_get_type())
G_DECLARE_FINAL_TYPE(SlipPlaySession, slip_play_session, SLIP, PLAY_SESSION, GObject)

/* Borrows the document, and the widget whose frames pace the game, until it is disposed. */
SlipPlaySession *slip_play_session_new(SlipContext *context, SlipSettings *settings,
                                       SlipDocument *document, GtkWidget *page);

SlipContext *slip_play_session_context(SlipPlaySession *self);
SlipSettings *slip_play_session_settings(SlipPlaySession *self);
SlipDocument *slip_play_session_document(SlipPlaySession *self);
SlipLiveLevel *slip_play_session_live_level(SlipPlaySession *self);

/* NULL while none is running. After changing it, call slip_play_session_update(). */
SlipPlayTest *slip_play_session_test(SlipPlaySession *self);
void slip_play_session_update(SlipPlaySession *self);

/* Plays the level as it is now. `start` is in tiles: the player starts there at the moment that the
 * edit view shows, with what was set by hand. NULL is the level's own start. */
void slip_play_session_play(SlipPlaySession *self, const SlipPoint *start);

/* From the PlayerStart of this name. "" is the first. */
void slip_play_session_play_from_entry(SlipPlaySession *self, const char *entry);

/* Shows a run, which the designer can take over at any moment. It is copied. */
void slip_play_session_watch(SlipPlaySession *self, const SlipReplay *replay);

/* Ends the test, and leaves its trail. */
void slip_play_session_stop(SlipPlaySession *self);

/* The inputs of the running test, or else of the last, or NULL. */
const SlipReplay *slip_play_session_run(SlipPlaySession *self);

/* Stores a run as the proof of the level as it is now, and tells the designer how that went. */
bool slip_play_session_keep_proof(SlipPlaySession *self, const SlipReplay *run);

/* Where the game is shown. It follows the "play-place" setting, but can leave it for one test. */
SlipPlayPlace slip_play_session_place(SlipPlaySession *self);
void slip_play_session_set_place(SlipPlaySession *self, SlipPlayPlace place);

/* Whether a test has taken the place of the canvas. */
bool slip_play_session_fills(SlipPlaySession *self);

/* Why the test cannot go on, or what is amiss with the run being watched; or NULL. */
const char *slip_play_session_message(SlipPlaySession *self);

/* A key of the game or the rewind key, named as SDL and GDK name it. False for any other. */
bool slip_play_session_set_key(SlipPlaySession *self, const char *name, bool down);
void slip_play_session_release_keys(SlipPlaySession *self);

/* The entity whose state is shown. */
void slip_play_session_inspect(SlipPlaySession *self, SlipHandle entity);
bool slip_play_session_inspected(SlipPlaySession *self, SlipEntity *entity);
