#include "base/text.h"
#include "game/keywords.h"
#include "game/next_level.h"
#include "pack/source.h"
#include "sim/level/compile.h"

struct SlipGame {
    SlipSource *source;
    GPtrArray *level_paths;
    GPtrArray *level_names;
    size_t listed_count;
    SlipExtensions *extensions;
};

static void add_level(SlipGame *game, char *path)
{
    char *name = g_filename_display_basename(path);
    char *extension = strrchr(name, '.');
    if (extension && extension != name)
        *extension = '\0';
    g_ptr_array_add(game->level_paths, path);
    g_ptr_array_add(game->level_names, name);
}

static SlipGame *game_new(SlipSource *source)
{
    if (!source)
        return NULL;

    SlipGame *game = g_new0(SlipGame, 1);
    game->source = source;
    game->level_paths = g_ptr_array_new_with_free_func(g_free);
    game->level_names = g_ptr_array_new_with_free_func(g_free);
    game->extensions = slip_extensions_new();

    game->listed_count = source->level_path ? 1 : source->project->levels->len;
    for (guint i = 0; i < game->listed_count; i++)
        add_level(game, source->level_path
                            ? g_strdup(source->level_path)
                            : slip_project_level_path(source->project, source->files, i));
    return game;
}

SlipGame *slip_game_open(const char *path, SlipError **error)
{
    return game_new(slip_source_open(path, error));
}

SlipGame *slip_game_open_files(SlipFiles *files, const char *path, GError **error)
{
    return game_new(slip_source_open_in(files, path, error));
}

void slip_game_free(SlipGame *game)
{
    if (!game)
        return;
    slip_extensions_free(game->extensions);
    g_ptr_array_unref(game->level_names);
    g_ptr_array_unref(game->level_paths);
    slip_source_free(game->source);
    g_free(game);
}

const char *slip_game_title(const SlipGame *game)
{
    const char *title = game->source->project->title;
    return *title || game->level_names->len == 0 ? title : game->level_names->pdata[0];
}

size_t slip_game_level_count(const SlipGame *game)
{
    return game->level_paths->len;
}

const char *slip_game_level_name(const SlipGame *game, size_t index)
{
    g_return_val_if_fail(index < game->level_names->len, NULL);
    return game->level_names->pdata[index];
}

const char *slip_game_level_path(const SlipGame *game, size_t index)
{
    g_return_val_if_fail(index < game->level_paths->len, NULL);
    return game->level_paths->pdata[index];
}

size_t slip_game_listed_count(const SlipGame *game)
{
    return game->listed_count;
}

size_t slip_game_ensure_level(SlipGame *game, const char *path)
{
    guint index = game->level_paths->len;
    if (!g_ptr_array_find_with_equal_func(game->level_paths, path, g_str_equal, &index))
        add_level(game, g_strdup(path));
    return index;
}

int slip_game_next_level(SlipGame *game, size_t index, const SlipWorld *won)
{
    const char *next = slip_world_next(won);
    if (*next == '\0')
        return index + 1 < game->listed_count ? (int)index + 1 : SLIP_NONE;
    g_autofree char *path =
        slip_level_from_reference(game->source->project, game->source->files, next);
    return (int)slip_game_ensure_level(game, path);
}

const SlipProject *slip_game_project(const SlipGame *game)
{
    return game->source->project;
}

SlipFiles *slip_game_files(const SlipGame *game)
{
    return game->source->files;
}

SlipLevel *slip_game_load_level(const SlipGame *game, size_t index, SlipError **error)
{
    const SlipSource *source = game->source;
    guint count = game->level_paths->len;
    if (index >= count) {
        slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){source->project->path, 0},
                  g_dngettext(GETTEXT_PACKAGE, "There is no level %lu: the game has %u level.",
                              "There is no level %lu: the game has %u levels.", count),
                  (unsigned long)index + 1, count);
        return NULL;
    }
    SlipDesign *design =
        slip_design_load(source->files, source->project, game->level_paths->pdata[index],
                         slip_behaviour_schemas(), error);
    return design ? slip_level_compile(design, game->extensions, error) : NULL;
}

bool slip_game_add_behaviour(SlipGame *game, const SlipCustomBehaviour *behaviour)
{
    /* The core knows the case of ASCII letters only. */
    for (uint32_t i = 0; i < game->extensions->behaviours.count; i++) {
        if (slip_name_equal(game->extensions->behaviours.items[i].name, behaviour->name))
            return false;
    }
    return slip_extensions_add_behaviour(game->extensions, behaviour);
}

void slip_game_set_response(SlipGame *game, SlipCategory first, SlipCategory second,
                            SlipResponseFunc respond, void *data)
{
    slip_extensions_set_response(game->extensions, first, second, respond, data);
}

int slip_game_add_action(SlipGame *game, SlipActionFunc act, void *data)
{
    return slip_extensions_add_action(game->extensions, act, data);
}

const char *slip_event_kind_name(SlipEventKind kind)
{
    g_return_val_if_fail(kind < SLIP_EVENT_KIND_COUNT, NULL);
    return slip_event_choices[kind].keyword;
}
