/* Edits that reach beyond one level, to the others of its project.
 *
 * A level that no tab shows is opened in the background, and *kept* by the one that edits it: it is
 * saved and closed with its keeper, until slip_document_open() hands it to a tab of its own. */
#pragma once

#include "core/document/document.h"

/* Whether only another level has it open. */
bool slip_document_is_kept(const SlipDocument *document);

/* Makes one undo step in `level`. `origin` is the path of the level that asks for it. */
typedef void (*SlipLevelRenamer)(SlipDocument *level, const char *origin, const char *from,
                                 const char *to);

/* Renames something in the level at `path`, as a part of `document`'s open transaction. Undoing
 * that renames it back there, whatever has been done in that level since. */
bool slip_edit_rename_in_other_level(SlipDocument *document, const char *path,
                                     SlipLevelRenamer rename, const char *from, const char *to,
                                     GError **error);
