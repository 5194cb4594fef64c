/* A project's slipway.json: its title, its levels, and what all of them share. */
#pragma once

#include "base/files.h"
#include "game/aliases.h"
#include "game/starts.h"
#include "game/variables.h"
#include "schema/fields.h"

#define SLIP_PROJECT_FILE_NAME "slipway.json"

/* Version 2 adds "aliases", "levelDefaults", "starts" and "variables". A project with none of them
 * is written as version 1. */
#define SLIP_PROJECT_VERSION 2

typedef struct {
    char *path; /* of slipway.json; NULL for the stand-in project of a level that has none */
    char *title, *author, *release, *license;
    char *entities, *pools; /* references, or "" */
    GPtrArray *levels;      /* references, owned */
    SlipAliases *aliases;
    SlipStarts *starts;
    SlipVariables *variables;
    SlipProperties
        *level_defaults; /* of slip_level_schema, for maps that do not say; may be NULL */
    int rules_version;   /* that a pack was made under; 0 for a project that is no pack */
    GHashTable *lines;   /* private: see slip_project_place() */
} SlipProject;

extern const SlipSchema slip_project_schema; /* SlipProject */

SlipProject *slip_project_new(const char *path);
SlipProject *slip_project_load(SlipFiles *files, const char *path, GError **error);
SlipProject *slip_project_copy(const SlipProject *project);
GBytes *slip_project_write(const SlipProject *project);
void slip_project_free(SlipProject *project);

/* The path of a level's slipway.json: the nearest above it that lists it, or else the nearest of
 * all, or NULL. */
char *slip_project_find(SlipFiles *files, const char *level_path);

/* The paths of those above a level that list it, nearest first. Empty unless there are several. */
GPtrArray *slip_project_find_rivals(SlipFiles *files, const char *level_path);

/* That project, or else a stand-in with that one level. */
SlipProject *slip_project_load_for_level(SlipFiles *files, const char *level_path, GError **error);

/* Whether slipway.json may hold this key. */
bool slip_project_has_key(const char *key);

/* Where one of the project's keys is written. */
SlipPlace slip_project_place(const SlipProject *project, const char *key);

/* What "starts" says of the level at `path`, or NULL. */
const SlipStart *slip_project_find_start(const SlipProject *project, SlipFiles *files,
                                         const char *path);

/* The path of a level, counting from 0. */
char *slip_project_level_path(const SlipProject *project, SlipFiles *files, guint index);

/* The index of the level at `path`, or -1. */
int slip_project_find_level(const SlipProject *project, SlipFiles *files, const char *path);

/* Where a level's proof is kept: harbour.tmx has harbour.tmx.slipreplay beside it. */
char *slip_proof_path(const char *level_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipProject, slip_project_free)
