/* What is done with a run: its trail, replay files, and the level's proof. */
#include "publish/proof.h"
#include "ui/commands/commands.h"
#include "ui/widgets/file_chooser.h"

static const char *const replay_suffixes[] = {"slipreplay", NULL};

static const SlipReplay *run_in(SlipWindow *window)
{
    return slip_window_page(window) ? slip_play_session_run(slip_window_session(window)) : NULL;
}

static void watch_run(SlipWindow *window, int argument)
{
    slip_play_session_watch(slip_window_session(window), run_in(window));
}

static void clear_trail(SlipWindow *window, int argument)
{
    slip_live_level_set_run(slip_window_live_level(window), NULL);
}

static void keep_proof(SlipWindow *window, int argument)
{
    slip_play_session_keep_proof(slip_window_session(window), run_in(window));
}

static void find_route(SlipWindow *window, int argument)
{
    slip_route_bar_search(slip_window_page(window)->route_bar);
}

static void watch_proof(SlipWindow *window, int argument)
{
    SlipContext *context = slip_window_context(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipLevel) level = slip_live_level_load(slip_window_live_level(window), &error);
    g_autoptr(SlipReplay) proof = level ? slip_proof_load(level, &error) : NULL;
    if (proof)
        slip_play_session_watch(slip_window_session(window), proof);
    else if (error)
        slip_context_report(context, _("Could Not Open the Run"), error);
    else
        slip_context_notify(context, _("This level has no proof yet. Win it in the play-test."));
}

static void save_run_to(const char *path, void *window)
{
    if (!run_in(window))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipLevel) level = slip_live_level_load(slip_window_live_level(window), &error);
    g_autoptr(SlipReplay) replay = level ? slip_script_record(run_in(window), level) : NULL;
    if (!replay || !slip_replay_save(replay, path, &error))
        slip_context_report(slip_window_context(window), _("Could Not Save the Run"), error);
}

static void open_run_from(const char *path, void *window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipReplay) replay = slip_replay_load(path, &error);
    if (!replay)
        slip_context_report(slip_window_context(window), _("Could Not Open the Run"), error);
    else if (slip_window_page(window))
        slip_play_session_watch(slip_window_session(window), replay);
}

static void choose_replay(SlipWindow *window, int action)
{
    SlipPlayTest *test = slip_play_session_test(slip_window_session(window));
    if (test) {
        slip_play_test_set_paused(test, true);
        slip_play_session_update(slip_window_session(window));
    }

    bool saves = action == GTK_FILE_CHOOSER_ACTION_SAVE;
    g_autofree char *folder =
        g_path_get_dirname(slip_document_path(slip_context_document(slip_window_context(window))));
    SlipFileRequest request = {
        .action = action,
        .title = saves ? _("Save the Run") : _("Open a Run"),
        .folder = folder,
        .name = saves ? "run.slipreplay" : NULL,
        .filter_name = _("Replays"),
        .suffixes = replay_suffixes,
    };
    slip_choose_file(window, &request, saves ? save_run_to : open_run_from);
}

static const SlipUiCommand commands[] = {
    {"trail", N_("Trail of the Last Run"), .setting = "trail"},
    {"clear-trail", N_("Clear the Trail"), .needs = SLIP_NEEDS_RUN, .run = clear_trail},
    {"jump-reach", N_("Jump Reach"), "j", "slip-jump-symbolic", .setting = "jump-reach"},
    {"watch-run", N_("Watch the Last Run"), "<Shift>F5", .needs = SLIP_NEEDS_RUN, .run = watch_run},
    {"save-run", N_("Save the Run…"), .needs = SLIP_NEEDS_RUN, .run = choose_replay,
     .argument = GTK_FILE_CHOOSER_ACTION_SAVE},
    {"open-run", N_("Open a Run…"), .needs = SLIP_NEEDS_LEVEL, .run = choose_replay,
     .argument = GTK_FILE_CHOOSER_ACTION_OPEN},
    {"find-route", N_("Find a Route"), "F7", "slip-route-symbolic", .run = find_route},
    {"keep-proof", N_("Keep the Run as the Proof"), .needs = SLIP_NEEDS_RUN, .run = keep_proof},
    {"watch-proof", N_("Watch the Proof"), .needs = SLIP_NEEDS_LEVEL, .run = watch_proof},
};

const SlipCommandGroup slip_run_commands = {N_("Runs"), SLIP_COMMANDS(commands)};
