#include "player/bookmarks.h"

#include "game/format.h"
#include "sim/replay/arrival_file.h"

static const SlipField bookmark_fields[] = {
    {.key = "level", .kind = SLIP_FIELD_TEXT, .offset = offsetof(PlayerBookmark, level)},
    {.key = "unlisted", .kind = SLIP_FIELD_BOOL, .offset = offsetof(PlayerBookmark, is_unlisted)},
};

static const SlipSchema bookmark_schema = {.name = "bookmark",
                                           SLIP_SCHEMA_OF(PlayerBookmark, bookmark_fields)};

static void free_bookmark(void *data)
{
    PlayerBookmark *bookmark = data;
    if (!bookmark)
        return;
    slip_arrival_free(bookmark->arrival);
    g_free(bookmark->level);
    g_free(bookmark);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayerBookmark, free_bookmark)

static PlayerBookmark *copy_bookmark(const PlayerBookmark *bookmark)
{
    PlayerBookmark copy = {g_strdup(bookmark->level), bookmark->is_unlisted,
                           slip_arrival_copy(bookmark->arrival)};
    return g_memdup2(&copy, sizeof copy);
}

void player_bookmarks_init(PlayerBookmarks *bookmarks)
{
    *bookmarks = (PlayerBookmarks){.entered = g_ptr_array_new_with_free_func(free_bookmark)};
}

void player_bookmarks_clear(PlayerBookmarks *bookmarks)
{
    g_ptr_array_unref(bookmarks->entered);
    free_bookmark(bookmarks->resume);
}

const PlayerBookmark *player_bookmarks_find(const PlayerBookmarks *bookmarks, const char *level)
{
    for (guint i = 0; i < bookmarks->entered->len; i++) {
        const PlayerBookmark *bookmark = bookmarks->entered->pdata[i];
        if (g_str_equal(bookmark->level, level))
            return bookmark;
    }
    return NULL;
}

void player_bookmarks_enter(PlayerBookmarks *bookmarks, const PlayerBookmark *bookmark)
{
    const PlayerBookmark *known = player_bookmarks_find(bookmarks, bookmark->level);
    guint place = bookmarks->entered->len;
    g_ptr_array_find(bookmarks->entered, known, &place);
    g_ptr_array_insert(bookmarks->entered, (int)place, copy_bookmark(bookmark));
    g_ptr_array_remove(bookmarks->entered, (void *)known);
}

void player_bookmarks_resume_at(PlayerBookmarks *bookmarks, const PlayerBookmark *bookmark)
{
    g_autoptr(PlayerBookmark) old G_GNUC_UNUSED = bookmarks->resume;
    bookmarks->resume = bookmark ? copy_bookmark(bookmark) : NULL;
    bookmarks->has_moved = true;
}

static PlayerBookmark *read_bookmark(const SlipJson *json, const cJSON *object, GError **error)
{
    g_autoptr(PlayerBookmark) bookmark = g_new0(PlayerBookmark, 1);
    slip_record_init(&bookmark_schema, bookmark);
    bool is_read = slip_read_record(json, object, &bookmark_schema, SLIP_KEYS("entry", "variables"),
                                    bookmark, error) &&
                   slip_arrival_read(json, object, &bookmark->arrival, error);
    return is_read ? g_steal_pointer(&bookmark) : NULL;
}

bool player_bookmarks_read(PlayerBookmarks *bookmarks, const SlipJson *json, GError **error)
{
    const cJSON *entered = slip_member(slip_json_root(json), "entered");
    const cJSON *resume = slip_member(slip_json_root(json), "resume");
    if (!slip_expect_list(json, entered, error))
        return false;

    const cJSON *item;
    cJSON_ArrayForEach (item, entered) {
        g_autoptr(PlayerBookmark) bookmark = read_bookmark(json, item, error);
        if (!bookmark)
            return false;
        if (!player_bookmarks_find(bookmarks, bookmark->level))
            player_bookmarks_enter(bookmarks, bookmark);
    }

    g_autoptr(PlayerBookmark) bookmark = resume ? read_bookmark(json, resume, error) : NULL;
    if (resume && !bookmark)
        return false;
    if (!bookmarks->has_moved) {
        free_bookmark(bookmarks->resume);
        bookmarks->resume = g_steal_pointer(&bookmark);
    }
    return true;
}

static cJSON *write_bookmark(const PlayerBookmark *bookmark)
{
    cJSON *object = cJSON_CreateObject();
    for (size_t i = 0; i < G_N_ELEMENTS(bookmark_fields); i++) {
        if (!slip_field_is_preset(&bookmark_fields[i], bookmark))
            slip_write_field(object, &bookmark_fields[i], bookmark);
    }
    slip_arrival_write(object, bookmark->arrival);
    return object;
}

void player_bookmarks_write(const PlayerBookmarks *bookmarks, cJSON *root)
{
    cJSON *list = bookmarks->entered->len > 0 ? cJSON_AddArrayToObject(root, "entered") : NULL;
    for (guint i = 0; i < bookmarks->entered->len; i++)
        cJSON_AddItemToArray(list, write_bookmark(bookmarks->entered->pdata[i]));
    if (bookmarks->resume)
        cJSON_AddItemToObject(root, "resume", write_bookmark(bookmarks->resume));
}

bool player_arrivals_are_equal(const SlipArrival *a, const SlipArrival *b)
{
    size_t count = slip_arrival_variable_count(a);
    bool are_equal = g_str_equal(slip_arrival_entry(a), slip_arrival_entry(b)) &&
                     slip_arrival_variable_count(b) == count;
    for (size_t i = 0; are_equal && i < count; i++)
        are_equal =
            g_str_equal(slip_arrival_variable_name(a, i), slip_arrival_variable_name(b, i)) &&
            slip_arrival_variable_value(a, i) == slip_arrival_variable_value(b, i);
    return are_equal;
}
