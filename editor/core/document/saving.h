/* Saving a level with the shared files that it uses, and the ways out when the disk is not as the
 * editor left it. */
#pragma once

#include "core/document/document.h"
#include "core/files/open_file.h"

#define SLIP_SAVE_ERROR (slip_save_error_quark())

/* Both are about slip_document_troubled_file(). */
typedef enum {
    SLIP_SAVE_ERROR_CONFLICT,    /* saving would overwrite a change made outside */
    SLIP_SAVE_ERROR_FOLDER_GONE, /* saving would make a folder again that was moved or deleted */
} SlipSaveError;

GQuark slip_save_error_quark(void);

/* Of SlipOpenFile, borrowed: what a save would write, with the level's own file last. That is each
 * unsaved file that it uses or has edited, but for a new one that it no longer uses. */
GPtrArray *slip_document_unsaved_files(SlipDocument *document);

/* The part of those whose unsaved work would go if these levels closed. A shared file stays while
 * a level that has also edited it is open. */
GPtrArray *slip_documents_work_at_stake(SlipDocument *const *documents, size_t count);

/* After a failure the document still holds all its work. */
bool slip_document_save(SlipDocument *document, GError **error);

/* Writes only the shared files that the level uses and that have never been written, so that
 * something else on disk can refer to them. */
bool slip_document_save_new_files(SlipDocument *document, GError **error);

/* The extension picks the format, and the history is kept. A shared file that cannot be saved
 * without asking stays unsaved, so this is a way out of any trouble with the level's own file. */
bool slip_document_save_as(SlipDocument *document, const char *path, GError **error);

/* The unsaved file that most needs the designer's word, or NULL. It has changed, broken or gone
 * outside, or else it came from a draft. The second gives a sentence about it, to be freed. */
SlipOpenFile *slip_document_troubled_file(SlipDocument *document);
char *slip_describe_trouble(const SlipOpenFile *file);

/* The two answers about that file: let the next save write it, or drop the editor's copy and read
 * the disk again, which for the level's own file forgets the history. Each stands for all the
 * level's files that were recovered, or that went with one folder. */
void slip_document_keep_mine(SlipDocument *document);
bool slip_document_take_theirs(SlipDocument *document, GError **error);

/* Follows the level's file after the editor renamed it. */
void slip_document_follow_rename(SlipDocument *document, const char *path);

/* Follows a folder that was moved outside, with every open file in it. Unsaved work is kept, but
 * the levels in it forget their history, which holds the old paths. */
bool slip_store_follow_folder(SlipStore *store, const char *from, const char *to, GError **error);
