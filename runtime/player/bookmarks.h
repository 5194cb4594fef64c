/* The part of a player's progress that says how each level was last entered, and where the game
 * goes on. Levels are known by their keys in the progress file. */
#pragma once

#include "base/json.h"
#include "sim/sim.h"

typedef struct {
    char *level;
    bool is_unlisted;     /* only a goal names the level */
    SlipArrival *arrival; /* or NULL */
} PlayerBookmark;

typedef struct {
    GPtrArray *entered;     /* PlayerBookmark, one a level */
    PlayerBookmark *resume; /* or NULL */
    bool has_moved;         /* `resume` is newer than any file's */
} PlayerBookmarks;

void player_bookmarks_init(PlayerBookmarks *bookmarks);
void player_bookmarks_clear(PlayerBookmarks *bookmarks);

const PlayerBookmark *player_bookmarks_find(const PlayerBookmarks *bookmarks, const char *level);

/* Both copy the bookmark, which for the second may be NULL. */
void player_bookmarks_enter(PlayerBookmarks *bookmarks, const PlayerBookmark *bookmark);
void player_bookmarks_resume_at(PlayerBookmarks *bookmarks, const PlayerBookmark *bookmark);

/* The members "entered" and "resume" of a file's root. Reading keeps what is already there. */
bool player_bookmarks_read(PlayerBookmarks *bookmarks, const SlipJson *json, GError **error);
void player_bookmarks_write(const PlayerBookmarks *bookmarks, cJSON *root);

/* Either may be NULL. */
bool player_arrivals_are_equal(const SlipArrival *a, const SlipArrival *b);
