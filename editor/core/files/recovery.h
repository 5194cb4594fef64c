/* Finds the drafts that editors left behind when they stopped. */
#pragma once

#include "core/files/draft.h"

typedef struct {
    GPtrArray *drafts; /* SlipDraft, with no contents yet, the newest first */
    GError *error;     /* about the first that could not be read, or NULL */

    /* Private. */
    GHashTable *locks; /* folder → descriptor */
} SlipRecovery;

/* The drafts of the project in the folder `project`, whose levels are at the paths in `levels`. If
 * that folder has been renamed since, their paths follow it. No other editor finds them while the
 * recovery lasts, and they stay where they are unless they are adopted. */
SlipRecovery *slip_recovery_new(const char *project, const GPtrArray *levels);
void slip_recovery_free(SlipRecovery *recovery);

/* Renames a draft that cannot be read, so that it is reported once and kept for whoever can. */
void slip_draft_set_aside(const char *location);

/* `path` with the folder `from` at its start replaced by `to`. NULL when it is not in `from`. */
char *slip_path_move(const char *path, const char *from, const char *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRecovery, slip_recovery_free)
