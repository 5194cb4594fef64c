#include "player/progress.h"

#include "game/next_level.h"
#include "player/bookmarks.h"
#include "player/user_file.h"

#define NAME_DIGITS 16

/* Version 2 adds "entered", "resume" and "leftByNext". A file with none of them is version 1. */
#define VERSION 2

typedef struct {
    char *level; /* its path in the project */
    char *hash;  /* of the level that `best` was set on */
    PlayerBest best;
    bool left_by_next; /* no win of it has led to the next in the list */
} Win;

struct PlayerProgress {
    SlipGame *game;
    char *path;
    PlayerBookmarks bookmarks;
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
    {.key = "leftByNext", .kind = SLIP_FIELD_BOOL, .offset = offsetof(Win, left_by_next)},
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

PlayerProgress *player_progress_new(SlipGame *game)
{
    PlayerProgress *progress = g_new0(PlayerProgress, 1);
    g_autofree char *name = file_name(game);
    progress->game = game;
    progress->path = g_build_filename(g_get_user_data_dir(), "slipway", "progress", name, NULL);
    progress->wins = g_array_new(false, false, sizeof(Win));
    g_array_set_clear_func(progress->wins, clear_win);
    player_bookmarks_init(&progress->bookmarks);
    return progress;
}

void player_progress_free(PlayerProgress *progress)
{
    if (!progress)
        return;
    g_array_unref(progress->wins);
    player_bookmarks_clear(&progress->bookmarks);
    g_free(progress->path);
    g_free(progress);
}

const char *player_progress_path(const PlayerProgress *progress)
{
    return progress->path;
}

static char *level_key(const PlayerProgress *progress, size_t level)
{
    g_autofree char *reference = slip_level_reference(slip_game_project(progress->game),
                                                      slip_game_level_path(progress->game, level));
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
        return;
    }

    bool left_by_next = known->left_by_next && win->left_by_next;
    if (g_str_equal(known->hash, win->hash)) {
        known->best.ticks = MIN(known->best.ticks, win->best.ticks);
        known->best.score = MAX(known->best.score, win->best.score);
    } else if (replaces) {
        clear_win(known);
        slip_record_copy(&win_schema, known, win);
    }
    known->left_by_next = left_by_next;
}

/* One level that was opened by its own path is played apart from its game, and only adds wins. */
static bool is_whole_game(const PlayerProgress *progress)
{
    const SlipProject *project = slip_game_project(progress->game);
    return slip_game_listed_count(progress->game) == project->levels->len &&
           slip_project_find_level(project, slip_game_files(progress->game),
                                   slip_game_level_path(progress->game, 0)) == 0;
}

static void add_found_levels(PlayerProgress *progress)
{
    SlipFiles *files = slip_game_files(progress->game);
    const GPtrArray *entered = progress->bookmarks.entered;
    for (guint i = 0; i < entered->len; i++) {
        const PlayerBookmark *bookmark = entered->pdata[i];
        g_autofree char *path =
            slip_level_from_reference(slip_game_project(progress->game), files, bookmark->level);
        if (bookmark->is_unlisted && slip_files_exists(files, path) && is_whole_game(progress))
            slip_game_ensure_level(progress->game, path);
    }
}

bool player_progress_load(PlayerProgress *progress, GError **error)
{
    g_autoptr(SlipJson) json = NULL;
    if (!player_user_file_load(progress->path, VERSION, &json, error))
        return false;
    if (!json)
        return true;

    const cJSON *root = slip_json_root(json);
    const cJSON *list = slip_member(root, "won");
    if (!slip_expect_keys(json, root, NULL,
                          SLIP_KEYS("version", "game", "won", "entered", "resume"), error) ||
        !slip_expect_list(json, list, error))
        return false;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        g_auto(Win) win = {0};
        slip_record_init(&win_schema, &win);
        if (!slip_read_record(json, item, &win_schema, NULL, &win, error))
            return false;
        merge(progress, &win, false);
    }
    if (!player_bookmarks_read(&progress->bookmarks, json, error))
        return false;
    add_found_levels(progress);
    return true;
}

bool player_progress_save(PlayerProgress *progress, GError **error)
{
    if (!player_progress_load(progress, error))
        return false;

    g_autoptr(cJSON) root = slip_format_new_json();
    cJSON_AddStringToObject(root, "game", slip_game_title(progress->game));
    cJSON *list = cJSON_AddArrayToObject(root, "won");
    bool is_plain = progress->bookmarks.entered->len == 0 && !progress->bookmarks.resume;
    for (guint i = 0; i < progress->wins->len; i++) {
        const Win *win = &g_array_index(progress->wins, Win, i);
        cJSON *item = cJSON_CreateObject();
        slip_write_record(item, &win_schema, win);
        if (!win->left_by_next)
            cJSON_DeleteItemFromObject(item, "leftByNext");
        is_plain &= !win->left_by_next;
        cJSON_AddItemToArray(list, item);
    }
    player_bookmarks_write(&progress->bookmarks, root);
    if (!is_plain)
        cJSON_ReplaceItemInObject(root, "version", slip_json_number(VERSION));
    return player_user_file_save(progress->path, root, error);
}

bool player_progress_is_won(const PlayerProgress *progress, size_t level)
{
    g_autofree char *key = level_key(progress, level);
    return find_win(progress, key) != NULL;
}

static const PlayerBookmark *find_entered(const PlayerProgress *progress, size_t level)
{
    g_autofree char *key = level_key(progress, level);
    return player_bookmarks_find(&progress->bookmarks, key);
}

bool player_progress_is_open(const PlayerProgress *progress, size_t level)
{
    if (level == 0 || player_progress_is_won(progress, level) || find_entered(progress, level))
        return true;
    g_autofree char *key = level_key(progress, level - 1);
    const Win *before = find_win(progress, key);
    return level >= slip_game_listed_count(progress->game) || (before && !before->left_by_next);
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

const SlipArrival *player_progress_arrival(const PlayerProgress *progress, size_t level)
{
    const PlayerBookmark *bookmark = is_whole_game(progress) ? find_entered(progress, level) : NULL;
    return bookmark ? bookmark->arrival : NULL;
}

static PlayerStop first_unwon(const PlayerProgress *progress)
{
    for (size_t i = 0; i < slip_game_listed_count(progress->game); i++) {
        if (!player_progress_is_won(progress, i) && player_progress_is_open(progress, i))
            return (PlayerStop){i, player_progress_arrival(progress, i)};
    }
    return (PlayerStop){0};
}

PlayerStop player_progress_resume(const PlayerProgress *progress)
{
    const PlayerBookmark *resume = is_whole_game(progress) ? progress->bookmarks.resume : NULL;
    for (size_t i = 0; resume && i < slip_game_level_count(progress->game); i++) {
        g_autofree char *key = level_key(progress, i);
        if (g_str_equal(key, resume->level))
            return (PlayerStop){i, resume->arrival};
    }
    return first_unwon(progress);
}

static bool are_one_stop(PlayerStop a, PlayerStop b)
{
    return a.level == b.level && player_arrivals_are_equal(a.arrival, b.arrival);
}

/* What follows from the wins alone is not written down. */
static void lead_to(PlayerProgress *progress, PlayerStop stop, bool by_next, bool moves_on)
{
    g_autofree char *key = level_key(progress, stop.level);
    PlayerBookmark bookmark = {key, stop.level >= slip_game_listed_count(progress->game),
                               (SlipArrival *)stop.arrival};
    bool is_news = by_next || !player_arrivals_are_equal(stop.arrival, NULL);
    if (find_entered(progress, stop.level) ? moves_on : is_news)
        player_bookmarks_enter(&progress->bookmarks, &bookmark);
    if (moves_on)
        player_bookmarks_resume_at(&progress->bookmarks,
                                   are_one_stop(stop, first_unwon(progress)) ? NULL : &bookmark);
}

void player_progress_add_win(PlayerProgress *progress, size_t level, const SlipWorld *won)
{
    PlayerStop resume = player_progress_resume(progress);
    bool is_on_way = !player_progress_is_won(progress, level) ||
                     are_one_stop(resume, (PlayerStop){level, slip_world_arrival(won)});
    bool by_next = *slip_world_next(won) != '\0';
    g_auto(Win) win = {level_key(progress, level),
                       spell_hash(slip_level_hash(slip_world_level(won))),
                       {(int)slip_world_tick(won), slip_world_status(won).score},
                       by_next};
    merge(progress, &win, true);
    if (!is_whole_game(progress))
        return;

    int next = slip_game_next_level(progress->game, level, won);
    if (next == SLIP_NONE) {
        if (is_on_way)
            player_bookmarks_resume_at(&progress->bookmarks, NULL);
        return;
    }
    g_autoptr(SlipArrival) departure = slip_world_departure(won);
    bool rejoins = (size_t)next == resume.level && !player_progress_is_won(progress, next);
    lead_to(progress, (PlayerStop){next, departure}, by_next, is_on_way || rejoins);
}
