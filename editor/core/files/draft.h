/* A recovery draft: the unsaved contents of one file, kept away from the designer's own files.
 *
 * Each running editor has a folder of drafts, which it keeps locked, so the drafts in a folder that
 * is not locked are those of an editor that has stopped. docs/formats.md has the format. */
#pragma once

#include "core/files/open_file.h"

typedef struct {
    char *path;       /* of the file */
    char *checksum;   /* of what the disk held when the work on it began */
    char *level;      /* the path of a level that shows the work */
    char *project;    /* that level's project folder, or its own folder if it has no project */
    char *project_id; /* see slip_folder_id() */
    SlipContents *contents; /* NULL in a draft of which only the header has been read */
    char *location;         /* of the draft itself, once it has been read */
} SlipDraft;

/* The copy shares the contents. */
SlipDraft *slip_draft_copy(const SlipDraft *draft);
void slip_draft_free(SlipDraft *draft);

/* Any thread may write one. Reading takes only the header, and loading adds the contents. */
bool slip_draft_write(const SlipDraft *draft, const char *folder, GError **error);
SlipDraft *slip_draft_read(const char *location, GError **error);
bool slip_draft_load(SlipDraft *draft, GError **error);

/* Where the editors' folders are, and where one of them keeps the draft of a file. */
char *slip_drafts_root(void);
char *slip_draft_location(const char *folder, const char *path);

/* Makes and locks a folder of drafts. Returns the descriptor that holds the lock, or -1 when
 * someone else has it. Releasing closes that, and removes the folder if no draft is left. */
int slip_drafts_lock(const char *folder);
void slip_drafts_release(const char *folder, int lock);

/* What tells a folder from all others even after it is renamed. "" when there is no such folder. */
char *slip_folder_id(const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipDraft, slip_draft_free)
