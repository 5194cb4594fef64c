#include "core/document/save.h"

#include "core/document/document_private.h"
#include "core/document/fingerprints.h"
#include "core/document/unsaved.h"
#include "tiled/tiled.h"

G_DEFINE_QUARK(slip_document_error, slip_document_error)

bool slip_file_save_with_folder(const char *path, GBytes *bytes, GError **error)
{
    /* If this fails, so does the save, which says why. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    return slip_file_save(path, bytes, error);
}

static bool require_no_conflict(SlipDocument *document, const GPtrArray *files, GError **error)
{
    for (guint i = 0; i < files->len; i++) {
        const SlipUnsavedFile *file = files->pdata[i];
        if (slip_fingerprint_is_stale(document->fingerprints, file->path)) {
            g_autofree char *name = g_filename_display_basename(file->path);
            g_set_error(error, SLIP_DOCUMENT_ERROR, SLIP_DOCUMENT_ERROR_CONFLICT,
                        _("“%s” was changed outside this level, and saving would overwrite that."),
                        name);
            return false;
        }
    }
    return true;
}

static bool save_file(SlipDocument *document, const SlipUnsavedFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = slip_unsaved_file_write(file);
    if (!slip_file_save_with_folder(file->path, bytes, error))
        return false;

    g_hash_table_insert(document->fingerprints, g_strdup(file->path),
                        slip_fingerprint_of_bytes(bytes));
    if (file->map) {
        document->saved_edition = document->history.edition;
    } else if (file->tileset) {
        g_hash_table_insert(document->saved_tilesets, g_strdup(file->path),
                            slip_tileset_ref(file->tileset));
    } else {
        SlipSideFile *side = g_hash_table_lookup(document->side_files, file->path);
        g_bytes_unref(side->saved);
        side->saved = g_bytes_ref(bytes);
    }
    return true;
}

/* The map goes last, so that it never refers to a file that could not be written. */
static bool save_files(SlipDocument *document, GError **error)
{
    g_autoptr(GPtrArray) files = slip_unsaved_files(document);
    bool saved = require_no_conflict(document, files, error);

    for (guint i = 0; saved && i < files->len; i++)
        saved = save_file(document, files->pdata[i], error);

    /* Undo must be able to stop at what was saved. */
    g_clear_pointer(&document->history.merge_key, g_free);
    return saved;
}

bool slip_document_save(SlipDocument *document, GError **error)
{
    if (!slip_files_exists(document->disk, document->path))
        document->saved_edition = SLIP_EDITION_NONE;

    bool saved = save_files(document, error);
    slip_document_announce(document, SLIP_CHANGED_STATUS);
    return saved;
}

static void announce_new_path(SlipDocument *document)
{
    if (slip_map_suits_path(document->map, document->path)) {
        g_free(document->map->path);
        document->map->path = g_strdup(document->path);
    }
    slip_document_announce(document, SLIP_CHANGED_STATUS | SLIP_CHANGED_FILES);
}

bool slip_document_save_as(SlipDocument *document, const char *path, GError **error)
{
    g_autofree char *other_path = slip_files_resolve(document->disk, NULL, path);
    SlipFormat format = SLIP_FORMAT_XML;
    bool is_map = slip_path_has_extension(path, ".tmx") || slip_path_has_extension(path, ".tmj") ||
                  slip_path_has_extension(path, ".json");
    if (!is_map || !slip_format_for_path(other_path, &format))
        return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){other_path, 0},
                         _("The name of a level must end in .tmx, .tmj or .json."));

    /* The designer chose this file, so whatever it holds may go. */
    slip_fingerprint_renew(document->fingerprints, other_path);

    SlipEdition saved_edition = document->saved_edition;
    document->saved_edition = SLIP_EDITION_NONE;
    SLIP_TRADE(char *, document->path, other_path);
    SLIP_TRADE(SlipFormat, document->format, format);
    if (save_files(document, error)) {
        announce_new_path(document);
        return true;
    }

    document->saved_edition = saved_edition;
    document->format = format;
    SLIP_TRADE(char *, document->path, other_path);
    return false;
}

void slip_document_follow_rename(SlipDocument *document, const char *path)
{
    char *fingerprint = g_strdup(g_hash_table_lookup(document->fingerprints, document->path));

    g_hash_table_remove(document->fingerprints, document->path);
    g_hash_table_insert(document->fingerprints, g_strdup(path), fingerprint);
    g_free(document->path);
    document->path = g_strdup(path);
    announce_new_path(document);
}

void slip_document_announce_file(SlipDocument *document, const char *path)
{
    slip_fingerprint_renew(document->fingerprints, path);
    slip_document_announce(document, SLIP_CHANGED_FILES);
}

/* What the disk holds is no state that undo can reach, so the file counts as unsaved from now. */
static void disown_saved(SlipDocument *document, const char *path)
{
    SlipSideFile *side = g_hash_table_lookup(document->side_files, path);

    if (side)
        g_clear_pointer(&side->saved, g_bytes_unref);
    if (g_str_equal(path, document->path))
        document->saved_edition = SLIP_EDITION_NONE;
    g_hash_table_remove(document->saved_tilesets, path);
    slip_fingerprint_renew(document->fingerprints, path);
}

void slip_document_keep_mine(SlipDocument *document)
{
    g_autoptr(GPtrArray) files = slip_unsaved_files(document);

    for (guint i = 0; i < files->len; i++) {
        const SlipUnsavedFile *file = files->pdata[i];
        if (slip_fingerprint_is_stale(document->fingerprints, file->path))
            disown_saved(document, file->path);
    }
    if (slip_fingerprint_is_stale(document->fingerprints, document->path))
        disown_saved(document, document->path);
    slip_document_announce(document, SLIP_CHANGED_STATUS);
}
