#include "ui/play/session.h"

#include "core/play/journey.h"
#include "publish/proof.h"
#include "sim/replay.h"
#include "ui/play/own_window.h"
#include "ui/widgets/widgets.h"

/* A game in its own window cannot rely on GTK's frames: they stop when the editor is hidden. */
#define OWN_WINDOW_INTERVAL 4 /* milliseconds */

#define OFFER_SECONDS 10

struct _SlipPlaySession {
    GObject parent_instance;
    SlipContext *context;
    SlipSettings *settings;
    SlipDocument *document;
    GtkWidget *page;
    SlipLiveLevel *live;

    SlipPlayTest *test;
    SlipPlayPlace place;
    SlipOwnWindow *own_window;
    guint frame_callback, timer;
    SlipHandle inspected;
    char *remark;    /* on the replay being watched */
    char *complaint; /* of the edit that made the level unplayable */
    bool was_paused, had_won;
};

G_DEFINE_FINAL_TYPE(SlipPlaySession, slip_play_session, G_TYPE_OBJECT)

static guint changed_signal, advanced_signal;

const SlipReplay *slip_play_session_run(SlipPlaySession *self)
{
    return self->test ? slip_recording_script(slip_play_test_recording(self->test))
                      : slip_live_level_run(self->live);
}

static void leave_trail(SlipPlaySession *self)
{
    if (slip_replay_length(slip_play_session_run(self)) > 0)
        slip_live_level_set_run(self->live, slip_play_session_run(self));
}

bool slip_play_session_keep_proof(SlipPlaySession *self, const SlipReplay *run)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipLevel) level = slip_live_level_load(self->live, &error);
    g_autoptr(SlipReplay) replay = level ? slip_script_record(run, level) : NULL;
    g_autoptr(SlipChain) chain = slip_document_chain(self->document);
    if (!replay || !slip_proof_store_in(chain, level, replay, replay->found_by_search, &error)) {
        slip_context_report(self->context, _("Could Not Keep the Proof"), error);
        return false;
    }
    slip_context_notify(self->context, _("The run is kept as the level’s proof"));
    return true;
}

/* After an edit in mid-run, the same inputs may not win from the start. */
static void offer_proof(SlipPlaySession *self)
{
    const SlipReplay *script = slip_play_session_run(self);
    SlipLevel *level = slip_world_level(slip_play_test_world(self->test));
    g_autoptr(SlipChain) chain = slip_document_chain(self->document);
    g_auto(SlipProof) proof = slip_proof_judge(chain, level, script);
    if (proof.state != SLIP_PROOF_PROVEN)
        return;

    AdwToast *toast = adw_toast_new(_("This run proves that the level can be won"));
    adw_toast_set_button_label(toast, _("_Keep as Proof"));
    adw_toast_set_action_name(toast, "win.keep-proof");
    adw_toast_set_timeout(toast, OFFER_SECONDS);
    slip_context_show_toast(self->context, toast);
}

void slip_play_session_update(SlipPlaySession *self)
{
    if (self->complaint)
        slip_play_test_set_paused(self->test, true);

    const SlipPlayState *state = slip_play_test_state(self->test);
    bool has_won = slip_world_outcome(slip_play_test_world(self->test)) == SLIP_OUTCOME_WON;
    if (has_won && !self->had_won && !state->watching && !state->paused)
        offer_proof(self);
    self->had_won = has_won;

    if (state->paused != self->was_paused) {
        self->was_paused = state->paused;
        if (state->paused)
            leave_trail(self);
        g_signal_emit(self, changed_signal, 0);
    }
    g_signal_emit(self, advanced_signal, 0);
}

static gboolean on_frame(GtkWidget *page, GdkFrameClock *clock, void *data)
{
    SlipPlaySession *self = data;
    slip_controls_poll(slip_play_test_controls(self->test));
    if (slip_play_test_advance(self->test, gdk_frame_clock_get_frame_time(clock)))
        slip_play_session_update(self);
    return G_SOURCE_CONTINUE;
}

static gboolean on_timer(void *data)
{
    SlipPlaySession *self = data;
    const char *command = slip_own_window_read_events(self->own_window);
    if (slip_play_test_advance(self->test, g_get_monotonic_time()))
        slip_play_session_update(self);
    if (command)
        gtk_widget_activate_action(self->page, command, NULL);
    return G_SOURCE_CONTINUE;
}

static void stop_clock(SlipPlaySession *self)
{
    if (self->frame_callback)
        gtk_widget_remove_tick_callback(self->page, self->frame_callback);
    self->frame_callback = 0;
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void open_own_window(SlipPlaySession *self)
{
    g_autofree char *title = g_filename_display_basename(slip_document_path(self->document));
    self->own_window = slip_own_window_new(self, title);
}

void slip_play_session_set_place(SlipPlaySession *self, SlipPlayPlace place)
{
    self->place = place;
    stop_clock(self);
    if (!self->test || place != SLIP_PLAY_OWN_WINDOW)
        g_clear_pointer(&self->own_window, slip_own_window_free);
    else if (!self->own_window)
        open_own_window(self);

    if (self->own_window)
        self->timer =
            g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, OWN_WINDOW_INTERVAL, on_timer, self, NULL);
    else if (self->test)
        self->frame_callback = gtk_widget_add_tick_callback(self->page, on_frame, self, NULL);
    g_signal_emit(self, changed_signal, 0);
    if (self->test)
        slip_play_session_update(self);
}

static void go_to_usual_place(SlipPlaySession *self)
{
    slip_play_session_set_place(self, slip_settings_get(self->settings, "play-place"));
}

static void end_test(SlipPlaySession *self)
{
    if (!self->test)
        return;
    slip_live_level_release(self->live);
    g_clear_pointer(&self->test, slip_play_test_free);
    g_clear_pointer(&self->remark, g_free);
    g_clear_pointer(&self->complaint, g_free);
    self->inspected = (SlipHandle){0};
    self->was_paused = self->had_won = false;
}

void slip_play_session_stop(SlipPlaySession *self)
{
    if (!self->test)
        return;
    leave_trail(self);
    end_test(self);
    go_to_usual_place(self);
}

static SlipLevel *load_level(SlipPlaySession *self)
{
    g_autoptr(GError) error = NULL;
    SlipLevel *level = slip_live_level_load(self->live, &error);
    if (!level)
        slip_context_report(self->context, _("This Level Cannot Be Played Yet"), error);
    return level;
}

/* Takes `remark`. */
static void begin_test(SlipPlaySession *self, SlipLevel *level, const SlipReplay *script,
                       char *remark)
{
    end_test(self);
    self->test = slip_play_test_new(level, script);
    self->remark = remark;
    slip_live_level_hold(self->live);
    go_to_usual_place(self);
}

/* Either may be NULL. */
static void play_from(SlipPlaySession *self, const SlipPoint *start, const char *entry)
{
    g_autoptr(SlipLevel) level = load_level(self);
    if (!level)
        return;
    SlipWorldOptions options = {.invincible = slip_settings_get(self->settings, "invincible")};
    if (start) {
        options.has_start = true;
        options.start = *start;
        options.start_tick = slip_live_level_moment(self->live);
    }
    g_autoptr(SlipReplay) script = slip_script_new(&options);
    script->arrival = slip_document_arrival(self->document, level, entry);
    if (start)
        slip_replay_copy_overrides(script, slip_live_level_presets(self->live), 0, 0);
    begin_test(self, level, script, NULL);

    if (!slip_world_status(slip_play_test_world(self->test)).has_player)
        slip_context_notify(self->context,
                            _("There is no player. Place a Player Start, or play from the pointer "
                              "with F6."));
    else if (slip_level_warning_count(level) > 0)
        slip_context_notify(self->context, slip_level_warning(level, 0));
}

void slip_play_session_play(SlipPlaySession *self, const SlipPoint *start)
{
    play_from(self, start, NULL);
}

void slip_play_session_play_from_entry(SlipPlaySession *self, const char *entry)
{
    play_from(self, NULL, entry);
}

void slip_play_session_watch(SlipPlaySession *self, const SlipReplay *replay)
{
    g_autoptr(SlipLevel) level = load_level(self);
    if (!level)
        return;
    g_autoptr(SlipReplay) copy = slip_replay_copy(replay);
    SlipReplayReport report = slip_replay_verify(copy, level);
    begin_test(self, level, copy, slip_replay_explain(&report));
}

static void on_live_change(guint changes, void *data)
{
    SlipPlaySession *self = data;
    if (changes & (SLIP_LIVE_TRAIL | SLIP_LIVE_MODE))
        g_signal_emit(self, changed_signal, 0);
    if (!self->test || !(changes & SLIP_LIVE_LEVEL))
        return;
    const GError *error = slip_live_level_error(self->live);
    bool had_complaint = self->complaint;
    g_clear_pointer(&self->complaint, g_free);
    if (error)
        self->complaint =
            g_strdup_printf(_("Paused until the level can be played again. %s"), error->message);
    else
        slip_play_test_set_level(self->test, slip_live_level_get(self->live));

    if (error || had_complaint)
        g_signal_emit(self, changed_signal, 0);
    slip_play_session_update(self);
}

static void on_setting_changed(SlipPlaySession *self, GParamSpec *setting)
{
    if (g_str_equal(setting->name, "play-place"))
        go_to_usual_place(self);
    if (!self->test)
        return;
    if (g_str_equal(setting->name, "invincible"))
        slip_play_test_set_invincible(self->test, slip_settings_get(self->settings, "invincible"));
    slip_play_session_update(self);
}

bool slip_play_session_set_key(SlipPlaySession *self, const char *name, bool down)
{
    if (!self->test)
        return false;
    if (g_ascii_strcasecmp(name, "Backspace") != 0)
        return slip_controls_set_key(slip_play_test_controls(self->test), name, down);
    slip_play_test_set_rewinding(self->test, down);
    slip_play_session_update(self);
    return true;
}

void slip_play_session_release_keys(SlipPlaySession *self)
{
    if (!self->test)
        return;
    slip_controls_release_keys(slip_play_test_controls(self->test));
    slip_play_test_set_rewinding(self->test, false);
}

void slip_play_session_inspect(SlipPlaySession *self, SlipHandle entity)
{
    self->inspected = entity;
    slip_play_session_update(self);
}

bool slip_play_session_inspected(SlipPlaySession *self, SlipEntity *entity)
{
    return self->test && slip_play_test_state(self->test)->paused &&
           slip_world_find(slip_play_test_world(self->test), self->inspected, entity);
}

const char *slip_play_session_message(SlipPlaySession *self)
{
    return self->complaint ? self->complaint : self->remark;
}

SlipContext *slip_play_session_context(SlipPlaySession *self)
{
    return self->context;
}

SlipSettings *slip_play_session_settings(SlipPlaySession *self)
{
    return self->settings;
}

SlipDocument *slip_play_session_document(SlipPlaySession *self)
{
    return self->document;
}

SlipLiveLevel *slip_play_session_live_level(SlipPlaySession *self)
{
    return self->live;
}

SlipPlayTest *slip_play_session_test(SlipPlaySession *self)
{
    return self->test;
}

SlipPlayPlace slip_play_session_place(SlipPlaySession *self)
{
    return self->place;
}

bool slip_play_session_fills(SlipPlaySession *self)
{
    return self->test && self->place == SLIP_PLAY_FILLING;
}

static void slip_play_session_dispose(GObject *object)
{
    SlipPlaySession *self = SLIP_PLAY_SESSION(object);
    stop_clock(self);
    g_clear_pointer(&self->own_window, slip_own_window_free);
    end_test(self);
    g_clear_pointer(&self->live, slip_live_level_free);
    g_clear_object(&self->settings);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(slip_play_session_parent_class)->dispose(object);
}

static void slip_play_session_class_init(SlipPlaySessionClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_play_session_dispose;
    changed_signal = slip_signal_new(class, "changed", G_TYPE_NONE);
    advanced_signal = slip_signal_new(class, "advanced", G_TYPE_NONE);
}

static void slip_play_session_init(SlipPlaySession *self)
{
}

SlipPlaySession *slip_play_session_new(SlipContext *context, SlipSettings *settings,
                                       SlipDocument *document, GtkWidget *page)
{
    SlipPlaySession *self = g_object_new(SLIP_TYPE_PLAY_SESSION, NULL);
    self->context = g_object_ref(context);
    self->settings = g_object_ref(settings);
    self->document = document;
    self->page = page;
    self->place = slip_settings_get(settings, "play-place");
    self->live = slip_live_level_new(document);
    slip_live_level_listen(self->live, on_live_change, self);
    g_signal_connect_object(settings, "notify", G_CALLBACK(on_setting_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
