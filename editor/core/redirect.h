/* Keeps goals leading to a level while it is renamed: find them before, and redirect them after. */
#pragma once

#include "core/document/document.h"

typedef struct SlipRedirect SlipRedirect;

/* The goals whose Next names `level`, in all the levels of the project that `document` is in, with
 * their unsaved work. It borrows the document. */
SlipRedirect *slip_redirect_new(SlipDocument *document, const char *level);
void slip_redirect_free(SlipRedirect *redirect);

guint slip_redirect_count(const SlipRedirect *redirect);

/* Sets each one's Next to `renamed`. A level that is open gets an undo step, and is saved unless it
 * had unsaved work. Any other is rewritten. After a failure it does the rest, and gives the first
 * error. */
bool slip_redirect_apply(const SlipRedirect *redirect, const char *renamed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRedirect, slip_redirect_free)
