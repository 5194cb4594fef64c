/* The editor's one copy of a file, and how that copy stands to the disk.
 *
 * A change made outside is told from our own by a checksum. Time stamps only say when to look: a
 * checkout changes them and nothing else, and two quick saves can share one. */
#pragma once

#include "core/files/contents.h"
#include "map/rect.h"

#include <gio/gio.h>

/* Numbers the states of a file, so that undoing back to the saved one is known to be it. */
typedef guint64 SlipRevision;
#define SLIP_REVISION_NONE 0

SlipRevision slip_revision_new(void);

typedef enum {
    SLIP_DISK_AS_READ,
    SLIP_DISK_CHANGED, /* outside, and the editor's copy has been edited too */
    SLIP_DISK_BROKEN,  /* changed outside into what cannot be read */
    SLIP_DISK_GONE,    /* the editor's copy is the last */
} SlipDiskState;

typedef enum {
    SLIP_FILE_SHARED,  /* a tileset, a template, or a layouts, wave, pools or entities file */
    SLIP_FILE_LEVEL,   /* its document holds the model, and fills in `contents` when asked */
    SLIP_FILE_PROJECT, /* slipway.json, which changes on disk and is kept only in case it goes */
    SLIP_FILE_MEDIA,   /* an image or a sound, which is kept only if the editor made it */
} SlipFileRole;

typedef struct {
    char *path;
    SlipFileRole role;
    SlipContents *contents; /* NULL when there is no such file */
    SlipRevision revision, saved_revision;

    SlipDiskState disk_state;
    char *complaint;   /* why it is broken */
    char *checksum;    /* of what the disk is believed to hold; "" for no file */
    SlipRect picture;  /* the size of that, if it is an image */
    bool is_recovered; /* from a draft, and the designer has not yet said whether to keep it */

    char *author;       /* the path of the level that last changed it; NULL for another program */
    GPtrArray *editors; /* the documents whose unsaved work is in it */

    /* Private. */
    char *status; /* the inode, size and times that it had when it was last compared */
    GFileMonitor *monitor;
    void (*on_touched)(void *data);
    void *data;
} SlipOpenFile;

/* Reads the file, if there is one. `on_touched` says that it is time to call slip_open_file_poll().
 */
SlipOpenFile *slip_open_file_new(const char *path, SlipFileRole role, void (*on_touched)(void *),
                                 void *data);
SlipOpenFile *slip_open_file_new_nameless(void); /* for a level that is never on disk */
void slip_open_file_free(SlipOpenFile *file);

/* The first counts only the editor's changes. The second also counts a copy that the disk lost. */
bool slip_open_file_is_edited(const SlipOpenFile *file);
bool slip_open_file_is_unsaved(const SlipOpenFile *file);

/* Whether the editor made it, and it has never been written. */
bool slip_open_file_is_new(const SlipOpenFile *file);

/* Compares the disk with what is believed of it: as read, changed or gone. Of a changed file it
 * gives the bytes, or an error. False, and cheap, when nothing has happened since the last time. */
bool slip_open_file_poll(SlipOpenFile *file, SlipDiskState *state, GBytes **bytes, GError **error);

/* Has the next poll read the file, whatever its time stamps say. */
void slip_open_file_distrust(SlipOpenFile *file);

/* Notes that the disk holds `bytes`, or with NULL no file, and that this is the saved revision. */
void slip_open_file_agree(SlipOpenFile *file, GBytes *bytes);

/* Lets the next save overwrite what the disk holds now. */
void slip_open_file_keep_mine(SlipOpenFile *file);

/* Follows the file to a new path. */
void slip_open_file_move(SlipOpenFile *file, const char *path);

/* Takes `contents`, which may be NULL, and keeps the revision. */
void slip_open_file_set_contents(SlipOpenFile *file, SlipContents *contents);

/* Writes `contents`, making the folder if need be, or deletes the file when they are NULL. */
bool slip_open_file_save(SlipOpenFile *file, GError **error);

/* The outermost folder that the file was in and that is no longer there, or NULL. */
char *slip_open_file_missing_folder(const SlipOpenFile *file);

/* A file's bytes on disk, or NULL. */
GBytes *slip_read_disk(const char *path, GError **error);

char *slip_checksum_of_bytes(GBytes *bytes); /* "" for NULL */

/* Saves a file that may be the first in its folder. */
bool slip_file_save_with_folder(const char *path, GBytes *bytes, GError **error);
