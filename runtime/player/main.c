/* slipway-play: a game in its own window. */
#include "base/i18n.h"
#include "base/language.h"
#include "player/loop.h"

#include <SDL.h>

#define EXIT_USAGE 2
#define IDLE_MILLISECONDS 2
#define NO_LEVEL G_MININT

typedef struct {
    char *path;
    int level; /* counted from 1, or NO_LEVEL */
    char *replay;
    gboolean fullscreen, version;
} Options;

static bool parse_options(Options *options, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &options->level,
         N_("Start at this level, counting from 1"), N_("N")},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay, N_("Watch a recorded run"),
         N_("FILE")},
        {"fullscreen", 0, 0, G_OPTION_ARG_NONE, &options->fullscreen, N_("Fill the screen"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("PATH"));
    g_option_context_set_summary(context, _("Plays a level, a project folder or a pack."));
    g_option_context_set_description(
        context, _("Arrows or WASD move, Space jumps, X fires, and C uses a missile or item.\n"
                   "P or Escape pauses, R restarts, F11 fills the screen, and Ctrl+Q quits.\n"
                   "A game controller works too.\n"));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;
    if (options->version)
        return true;

    if (argc != 2) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("Name one level, project folder or pack to play."));
        return false;
    }
    if (options->level != NO_LEVEL && options->level < 1) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                            _("--level counts from 1."));
        return false;
    }
    options->path = argv[1];
    return true;
}

/* The level that a replay was recorded on, or else the first. */
static size_t find_replay_level(const SlipGame *game, const SlipReplay *replay)
{
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = slip_game_load_level(game, i, NULL);
        if (level && slip_level_hash(level) == slip_replay_level_hash(replay))
            return i;
    }
    return 0;
}

/* With no title screen where the user has named the level, or a file that is one. */
static size_t choose_start(const Options *options, const SlipGame *game, const SlipReplay *replay)
{
    if (options->level != NO_LEVEL)
        return (size_t)options->level - 1;
    if (replay)
        return find_replay_level(game, replay);
    g_autofree char *named = slip_files_resolve(slip_game_files(game), NULL, options->path);
    return g_str_equal(named, slip_game_level_path(game, 0)) ? 0 : PLAYER_AT_TITLE;
}

static bool play(const Options *options, GError **error)
{
    g_autoptr(SlipGame) game = slip_game_open(options->path, error);
    if (!game)
        return false;
    size_t count = slip_game_level_count(game);
    if (count == 0)
        return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){options->path, 0},
                         _("The game has no levels."));
    if (options->level != NO_LEVEL && (size_t)options->level > count) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    ngettext("There is no level %d: the game has %zu level.",
                             "There is no level %d: the game has %zu levels.", count),
                    options->level, count);
        return false;
    }

    g_autoptr(SlipReplay) replay =
        options->replay ? slip_replay_load(options->replay, error) : NULL;
    if (options->replay && !replay)
        return false;
    g_autoptr(Player) player = player_new(game, choose_start(options, game, replay), replay, error);
    if (!player)
        return false;
    player->settings.fullscreen |= options->fullscreen;

    g_autoptr(PlayerLoop) loop = player_loop_new(player, error);
    while (loop && !player->has_quit) {
        if (!player_loop_turn(loop, g_get_monotonic_time()))
            SDL_Delay(IDLE_MILLISECONDS);
    }
    return loop != NULL;
}

int main(int argc, char **argv)
{
    slip_language_init();

    /* Before the library can turn them off: SDL's handlers make a signal a clean SDL_QUIT. */
    SDL_InitSubSystem(SDL_INIT_EVENTS);

    Options options = {.level = NO_LEVEL};
    g_autoptr(GError) error = NULL;
    if (parse_options(&options, argc, argv, &error)) {
        if (options.version)
            g_print("slipway-play %s\n", SLIP_VERSION);
        else
            play(&options, &error);
    }
    g_free(options.replay);
    SDL_Quit();

    if (!error)
        return EXIT_SUCCESS;
    g_printerr("%s\n", error->message);
    if (error->domain != G_OPTION_ERROR)
        return EXIT_FAILURE;
    g_printerr("%s\n", _("Try “slipway-play --help”."));
    return EXIT_USAGE;
}
