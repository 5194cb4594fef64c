#include "player/progress.h"

#include "player/user_file.h"

#define NAME_DIGITS 16

typedef struct {
    char *level; /* its path in the project */
    char *hash;  /* of the level that `best` was set on */
    PlayerBest best;
} Win;

struct PlayerProgress {
    const SlipGame *game;
    char *path;
    GArray *wins; /* Win; also of levels that the game no longer has */
};

static const SlipField win_fields[] = {
    {.key = "level", .kind = SLIP_FIELD_TEXT, .offset = offsetof(Win, level)},
    {.key = "levelHash", .kind = SLIP_FIELD_TEXT, .offset = offsetof(Win, hash)},
    {.key = "bestTicks",
     .kind = SLIP_FIELD_INTEGER,
     .offset = offsetof(Win, best.ticks),
     .max = G_MAXINT},
    {.key = "bestScore", .kind = SLIP_FIELD_INTEGER, .offset = offsetof(Win, best.score)},
};

static const SlipSchema win_schema = {.name = "win", SLIP_SCHEMA_OF(Win, win_fields)};

static void clear_win(void *win)
{
    slip_record_clear(&win_schema, win);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Win, clear_win)

/* A digest, because a title is any text and must not choose where the file goes. */
static char *file_name(const SlipGame *game)
{
    const SlipProject *project = slip_game_project(game);
    g_autofree char *identity =
        *project->title ? g_strjoin("\n", project->title, project->author, NULL)
                        : g_strdup(project->path ? project->path : slip_game_level_path(game, 0));
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
    return g_strdup_printf("%.*s.json", NAME_DIGITS, digest);
}

PlayerProgress *player_progress_new(const SlipGame *game)
{
    PlayerProgress *progress = g_new0(PlayerProgress, 1);
    g_autofree char *name = file_name(game);
    progress->game = game;
    progress->path = g_build_filename(g_get_user_data_dir(), "slipway", "progress", name, NULL);
    progress->wins = g_array_new(false, false, sizeof(Win));
    g_array_set_clear_func(progress->wins, clear_win);
    return progress;
}

void player_progress_free(PlayerProgress *progress)
{
    if (!progress)
        return;
    g_array_unref(progress->wins);
    g_free(progress->path);
    g_free(progress);
}

const char *player_progress_path(const PlayerProgress *progress)
{
    return progress->path;
}

static char *level_key(const PlayerProgress *progress, size_t level)
{
    const char *project = slip_game_project(progress->game)->path;
    const char *path = slip_game_level_path(progress->game, level);
    g_autofree char *reference = slip_path_reference(project ? project : path, path);
    return g_utf8_make_valid(reference, -1);
}

static char *spell_hash(uint64_t hash)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)hash);
}

static Win *find_win(const PlayerProgress *progress, const char *key)
{
    for (guint i = 0; i < progress->wins->len; i++) {
        Win *win = &g_array_index(progress->wins, Win, i);
        if (g_str_equal(win->level, key))
            return win;
    }
    return NULL;
}

/* Where the two were set on different versions of the level, `replaces` says whether `win` stays.
 */
static void merge(PlayerProgress *progress, const Win *win, bool replaces)
{
    Win *known = find_win(progress, win->level);
    if (!known) {
        Win copy;
        slip_record_copy(&win_schema, &copy, win);
        g_array_append_val(progress->wins, copy);
    } else if (g_str_equal(known->hash, win->hash)) {
        known->best.ticks = MIN(known->best.ticks, win->best.ticks);
        known->best.score = MAX(known->best.score, win->best.score);
    } else if (replaces) {
        clear_win(known);
        slip_record_copy(&win_schema, known, win);
    }
}

bool player_progress_load(PlayerProgress *progress, GError **error)
{
    g_autoptr(SlipJson) json = NULL;
    if (!player_user_file_load(progress->path, &json, error))
        return false;
    if (!json)
        return true;

    const cJSON *root = slip_json_root(json);
    const cJSON *list = slip_member(root, "won");
    if (!slip_expect_keys(json, root, NULL, SLIP_KEYS("version", "game", "won"), error) ||
        !slip_expect_list(json, list, error))
        return false;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        g_auto(Win) win = {0};
        slip_record_init(&win_schema, &win);
        if (!slip_read_record(json, item, &win_schema, NULL, &win, error))
            return false;
        merge(progress, &win, false);
    }
    return true;
}

bool player_progress_save(PlayerProgress *progress, GError **error)
{
    if (!player_progress_load(progress, error))
        return false;

    g_autoptr(cJSON) root = slip_format_new_json();
    cJSON_AddStringToObject(root, "game", slip_game_title(progress->game));
    cJSON *list = cJSON_AddArrayToObject(root, "won");
    for (guint i = 0; i < progress->wins->len; i++) {
        cJSON *item = cJSON_CreateObject();
        slip_write_record(item, &win_schema, &g_array_index(progress->wins, Win, i));
        cJSON_AddItemToArray(list, item);
    }
    return player_user_file_save(progress->path, root, error);
}

bool player_progress_is_won(const PlayerProgress *progress, size_t level)
{
    g_autofree char *key = level_key(progress, level);
    return find_win(progress, key) != NULL;
}

bool player_progress_is_open(const PlayerProgress *progress, size_t level)
{
    return level == 0 || player_progress_is_won(progress, level) ||
           player_progress_is_won(progress, level - 1);
}

bool player_progress_best(const PlayerProgress *progress, size_t level, uint64_t hash,
                          PlayerBest *best)
{
    g_autofree char *key = level_key(progress, level);
    g_autofree char *spelling = spell_hash(hash);
    const Win *win = find_win(progress, key);
    if (!win || !g_str_equal(win->hash, spelling))
        return false;
    *best = win->best;
    return true;
}

void player_progress_add_win(PlayerProgress *progress, size_t level, uint64_t hash, PlayerBest run)
{
    g_auto(Win) win = {level_key(progress, level), spell_hash(hash), run};
    merge(progress, &win, true);
}
