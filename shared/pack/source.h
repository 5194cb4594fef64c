/* What a PATH that a user gives stands for: a level, a project folder, a slipway.json or a pack. */
#pragma once

#include "base/problems.h"
#include "game/project.h"

typedef struct {
    SlipFiles *files;
    SlipProject *project;
    char *level_path; /* when PATH is a level, which its project need not list; else NULL */
    bool is_pack;
} SlipSource;

SlipSource *slip_source_open(const char *path, GError **error);

/* The same through `files`, for a level or a slipway.json. Takes a reference. */
SlipSource *slip_source_open_in(SlipFiles *files, const char *path, GError **error);
void slip_source_free(SlipSource *source);

/* The path of the project's level `number`, counting from 1. Number 0 stands for the level that
 * PATH names, or else the first. */
char *slip_source_level_path(const SlipSource *source, int number, GError **error);

/* The same, but number 0 stands for all of a project's levels. Those that do not exist go into
 * `problems`. */
GPtrArray *slip_source_level_paths(const SlipSource *source, int number, SlipProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipSource, slip_source_free)
