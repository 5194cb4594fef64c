#include "core/document/other_levels.h"

#include "base/i18n.h"
#include "core/document/document_private.h"

typedef struct {
    SlipSwap swap;
    char *path;
    SlipLevelRenamer rename;
    char *from, *to;
    SlipRevision left; /* the level's revision after the step that it made there */
    guint position;    /* and its place in that history */
} RenameSwap;

bool slip_document_is_kept(const SlipDocument *document)
{
    return document->keeper != NULL;
}

GPtrArray *slip_document_list_kept(const SlipDocument *document)
{
    const GPtrArray *documents = document->store->documents;
    GPtrArray *kept = g_ptr_array_new();

    for (guint i = 0; i < documents->len; i++) {
        if (((const SlipDocument *)documents->pdata[i])->keeper == document)
            g_ptr_array_add(kept, documents->pdata[i]);
    }
    return kept;
}

static SlipDocument *find_or_keep(SlipDocument *document, const char *path, GError **error)
{
    SlipDocument *level = slip_store_find(document->store, path);
    if (level)
        return level;

    level = slip_document_add(document->store, path, error);
    if (level)
        level->keeper = document;
    return level;
}

/* A level whose last step is still the swap's undoes it, and so may be as saved again. */
static void rename_in(RenameSwap *self, SlipDocument *level, const char *origin)
{
    SlipRevision before = level->file->revision;
    bool is_last_step = before == self->left && level->history.position == self->position;

    self->left = SLIP_REVISION_NONE;
    if (is_last_step && slip_document_undo(level))
        return;

    self->rename(level, origin, self->from, self->to);
    if (level->file->revision != before)
        self->left = level->file->revision;
    self->position = level->history.position;
}

static void apply_rename(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    RenameSwap *self = (RenameSwap *)swap;
    g_autoptr(GError) error = NULL;
    SlipDocument *level = find_or_keep(document, self->path, &error);

    if (level)
        rename_in(self, level, document->file->path);
    else
        slip_store_tell(document->store, SLIP_NEWS_FAILURE, error->message);
    SLIP_TRADE(char *, self->from, self->to);
}

static void clear_rename(SlipSwap *swap)
{
    RenameSwap *self = (RenameSwap *)swap;
    g_free(self->path);
    g_free(self->from);
    g_free(self->to);
}

bool slip_edit_rename_in_other_level(SlipDocument *document, const char *path,
                                     SlipLevelRenamer rename, const char *from, const char *to,
                                     GError **error)
{
    static const SlipSwapKind kind = {apply_rename, clear_rename, NULL};

    /* Closing its keeper would drop that work unseen. */
    if (!slip_store_find(document->store, path) &&
        g_ptr_array_find_with_equal_func(document->other_drafts, path, g_str_equal, NULL)) {
        g_autofree char *name = g_filename_display_basename(path);
        return slip_fail(error, SLIP_ERROR_FILE, SLIP_NOWHERE,
                         _("“%s” has unsaved work to recover. Open that level first."), name);
    }
    if (!find_or_keep(document, path, error))
        return false;

    RenameSwap swap = {{.kind = &kind}, g_strdup(path), rename, g_strdup(from), .to = g_strdup(to)};
    slip_document_swap(document, g_memdup2(&swap, sizeof swap));
    return true;
}
