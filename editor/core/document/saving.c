#include "core/document/saving.h"

#include "base/i18n.h"
#include "core/document/document_private.h"
#include "tiled/tiled.h"

G_DEFINE_QUARK(slip_save_error, slip_save_error)

static bool has_edited(const SlipDocument *document, const SlipOpenFile *file)
{
    return g_ptr_array_find(file->editors, document, NULL);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp((*(SlipOpenFile *const *)a)->path, (*(SlipOpenFile *const *)b)->path);
}

GPtrArray *slip_document_unsaved_files(SlipDocument *document)
{
    GPtrArray *files = g_ptr_array_new();
    g_autoptr(GList) shared = g_hash_table_get_values(document->store->files);

    for (const GList *item = shared; item; item = item->next) {
        SlipOpenFile *file = item->data;
        if (slip_open_file_is_unsaved(file) && (file->contents || !slip_open_file_is_new(file)) &&
            ((has_edited(document, file) && !slip_open_file_is_new(file)) ||
             slip_document_uses(document, file)))
            g_ptr_array_add(files, file);
    }
    g_ptr_array_sort(files, compare_paths);
    if (slip_open_file_is_unsaved(document->file))
        g_ptr_array_add(files, document->file);
    return files;
}

/* With those of the levels that it keeps. */
static GPtrArray *list_all_unsaved(SlipDocument *document)
{
    g_autoptr(GPtrArray) kept = slip_document_list_kept(document);
    GPtrArray *files = slip_document_unsaved_files(document);

    for (guint i = 0; i < kept->len; i++) {
        SlipOpenFile *file = ((SlipDocument *)kept->pdata[i])->file;
        if (slip_open_file_is_edited(file))
            g_ptr_array_add(files, file);
    }
    return files;
}

bool slip_document_is_modified(SlipDocument *document)
{
    if (slip_open_file_is_unsaved(document->file))
        return true;
    g_autoptr(GPtrArray) files = list_all_unsaved(document);
    return files->len > 0;
}

static bool is_among(const SlipDocument *document, SlipDocument *const *documents, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (documents[i] == document || documents[i] == document->keeper)
            return true;
    }
    return false;
}

/* Work that only the closing levels did goes with them, unless it is a new file that another needs.
 * A copy that nobody edited goes with its last user. */
static bool stays_open(SlipOpenFile *file, SlipDocument *const *closing, size_t count)
{
    const GPtrArray *documents = closing[0]->store->documents;
    bool users_keep_it = file->editors->len == 0 || slip_open_file_is_new(file);

    for (guint i = 0; file->role != SLIP_FILE_LEVEL && i < documents->len; i++) {
        SlipDocument *other = documents->pdata[i];
        if (is_among(other, closing, count))
            continue;
        if (users_keep_it ? slip_document_uses(other, file) : has_edited(other, file))
            return true;
    }
    return false;
}

GPtrArray *slip_documents_work_at_stake(SlipDocument *const *documents, size_t count)
{
    GPtrArray *at_stake = g_ptr_array_new();

    for (size_t i = 0; i < count; i++) {
        g_autoptr(GPtrArray) files = list_all_unsaved(documents[i]);
        for (guint j = 0; j < files->len; j++) {
            SlipOpenFile *file = files->pdata[j];
            if (!stays_open(file, documents, count) && !g_ptr_array_find(at_stake, file, NULL))
                g_ptr_array_add(at_stake, file);
        }
    }
    return at_stake;
}

typedef enum {
    TROUBLE_NONE,
    TROUBLE_RECOVERED,
    TROUBLE_GONE,
    TROUBLE_UNREADABLE, /* a shared file with no edits, which a save leaves as it is */
    TROUBLE_CONFLICT,   /* this and the next stop a save */
    TROUBLE_FOLDER_GONE,
} Trouble;

static Trouble trouble_of(const SlipOpenFile *file)
{
    if (file->disk_state == SLIP_DISK_AS_READ)
        return file->is_recovered ? TROUBLE_RECOVERED : TROUBLE_NONE;
    if (file->disk_state != SLIP_DISK_GONE)
        return file->role == SLIP_FILE_LEVEL || slip_open_file_is_edited(file) ? TROUBLE_CONFLICT
                                                                               : TROUBLE_UNREADABLE;
    g_autofree char *folder = slip_open_file_missing_folder(file);
    return folder ? TROUBLE_FOLDER_GONE : TROUBLE_GONE;
}

SlipOpenFile *slip_document_troubled_file(SlipDocument *document)
{
    g_autoptr(GPtrArray) files = slip_document_unsaved_files(document);
    SlipOpenFile *worst = NULL;
    Trouble least = TROUBLE_RECOVERED;

    for (guint i = 0; i < files->len; i++) {
        Trouble trouble = trouble_of(files->pdata[i]);
        if (trouble >= least) {
            worst = files->pdata[i];
            least = trouble;
        }
    }
    return worst;
}

char *slip_describe_trouble(const SlipOpenFile *file)
{
    g_autofree char *folder = slip_open_file_missing_folder(file);
    g_autofree char *name = g_filename_display_basename(folder ? folder : file->path);

    if (folder)
        return g_strdup_printf(_("The folder “%s” has been moved or deleted."), name);
    switch (file->disk_state) {
    case SLIP_DISK_GONE:
        return g_strdup_printf(_("“%s” has been moved or deleted. This is the last copy of it."),
                               name);
    case SLIP_DISK_BROKEN:
        return g_strdup_printf(_("“%s” changed on disk, but cannot be read. %s"), name,
                               file->complaint);
    case SLIP_DISK_CHANGED:
        return g_strdup_printf(_("“%s” changed on disk, and has unsaved changes here too."), name);
    default:
        return g_strdup(_("Unsaved work from the last time this level was open is back."));
    }
}

/* The files that an answer about the troubled one stands for. */
static GPtrArray *list_answered(SlipDocument *document)
{
    const SlipOpenFile *troubled = slip_document_troubled_file(document);
    Trouble trouble = troubled ? trouble_of(troubled) : TROUBLE_NONE;
    bool is_for_all = trouble == TROUBLE_RECOVERED || trouble == TROUBLE_FOLDER_GONE;
    GPtrArray *files = slip_document_unsaved_files(document);

    for (guint i = files->len; i > 0; i--) {
        const SlipOpenFile *file = files->pdata[i - 1];
        /* What another level recovered is for that level to answer. */
        bool is_others =
            trouble == TROUBLE_RECOVERED && file != document->file && !has_edited(document, file);
        if (file != troubled && (!is_for_all || is_others || trouble_of(file) != trouble))
            g_ptr_array_remove_index(files, i - 1);
    }
    return files;
}

static void announce_status(SlipStore *store)
{
    g_clear_pointer(&store->frozen, slip_files_unref);
    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *document = store->documents->pdata[i];
        document->pending.kinds |= SLIP_CHANGED_STATUS;
        /* Undo must be able to stop at what was saved. */
        g_clear_pointer(&document->history.merge_key, g_free);
    }
    slip_store_publish(store);
}

void slip_document_keep_mine(SlipDocument *document)
{
    g_autoptr(GPtrArray) files = list_answered(document);

    for (guint i = 0; i < files->len; i++) {
        SlipOpenFile *file = files->pdata[i];
        if (file->disk_state == SLIP_DISK_AS_READ)
            file->is_recovered = false;
        else
            slip_open_file_keep_mine(file);
    }
    announce_status(document->store);
}

bool slip_document_take_theirs(SlipDocument *document, GError **error)
{
    g_autoptr(GPtrArray) files = list_answered(document);
    bool taken = true;

    /* The level's own first: if that cannot be read, it still needs the rest. */
    for (guint i = files->len; taken && i > 0; i--)
        taken = slip_store_revert(document->store, files->pdata[i - 1], error);
    announce_status(document->store);
    return taken;
}

/* Compares what a save would write with the disk, whatever the time stamps say. */
static void look_at_disk(SlipDocument *document)
{
    g_autoptr(GPtrArray) files = slip_document_unsaved_files(document);

    for (guint i = 0; i < files->len; i++)
        slip_open_file_distrust(files->pdata[i]);
    slip_store_check_disk(document->store);
}

/* New contents go before the map, so that it never names a file that could not be written. */
static bool write_shared_files(const GPtrArray *files, GError **error)
{
    for (guint i = 0; i < files->len; i++) {
        SlipOpenFile *file = files->pdata[i];
        if (file->role != SLIP_FILE_LEVEL && file->contents &&
            trouble_of(file) < TROUBLE_UNREADABLE && !slip_open_file_save(file, error))
            return false;
    }
    return true;
}

/* A file whose making was undone goes from the disk too, unless another level has come to use it.
 */
static bool delete_undone_files(SlipDocument *document, const GPtrArray *files, GError **error)
{
    for (guint i = 0; i < files->len; i++) {
        SlipOpenFile *file = files->pdata[i];
        if (file->role == SLIP_FILE_LEVEL || file->contents)
            continue;
        if (slip_other_level_names(document, file)
                ? !slip_store_revert(document->store, file, error)
                : !slip_open_file_save(file, error))
            return false;
    }
    return true;
}

static bool write_level(SlipDocument *document, GError **error)
{
    if (!slip_open_file_is_unsaved(document->file))
        return true;
    slip_document_contents(document);
    bool saved = slip_open_file_save(document->file, error);
    slip_open_file_set_contents(document->file, NULL);
    return saved;
}

/* Trouble with one of them is for a tab of its own to ask about. */
static bool save_kept_levels(SlipDocument *document, GError **error)
{
    g_autoptr(GPtrArray) kept = slip_document_list_kept(document);

    for (guint i = 0; i < kept->len; i++) {
        SlipDocument *level = kept->pdata[i];
        g_autoptr(GError) cause = NULL;
        if (slip_open_file_is_edited(level->file) && !slip_document_save(level, &cause))
            return slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){level->file->path, 0},
                             _("A name was changed in this level too. Open it, and save it "
                               "there. %s"),
                             slip_error_reason(cause));
    }
    return true;
}

bool slip_document_save(SlipDocument *document, GError **error)
{
    look_at_disk(document);
    const SlipOpenFile *troubled = slip_document_troubled_file(document);
    if (troubled && trouble_of(troubled) >= TROUBLE_CONFLICT) {
        g_autofree char *message = slip_describe_trouble(troubled);
        g_set_error_literal(error, SLIP_SAVE_ERROR,
                            trouble_of(troubled) == TROUBLE_CONFLICT ? SLIP_SAVE_ERROR_CONFLICT
                                                                     : SLIP_SAVE_ERROR_FOLDER_GONE,
                            message);
        return false;
    }

    g_autoptr(GPtrArray) files = slip_document_unsaved_files(document);
    bool saved = write_shared_files(files, error) && write_level(document, error) &&
                 delete_undone_files(document, files, error) && save_kept_levels(document, error);
    announce_status(document->store);
    return saved;
}

bool slip_document_save_new_files(SlipDocument *document, GError **error)
{
    look_at_disk(document);
    g_autoptr(GPtrArray) files = slip_document_unsaved_files(document);

    for (guint i = files->len; i > 0; i--) {
        if (!slip_open_file_is_new(files->pdata[i - 1]))
            g_ptr_array_remove_index(files, i - 1);
    }
    bool saved = write_shared_files(files, error);
    announce_status(document->store);
    return saved;
}

static void announce_new_path(SlipDocument *document)
{
    if (slip_map_suits_path(document->map, document->file->path)) {
        g_free(document->map->path);
        document->map->path = g_strdup(document->file->path);
    }
    slip_open_file_set_contents(document->file, NULL);
    slip_document_find_project_folder(document);
    document->pending.kinds |= SLIP_CHANGED_FILES;
    announce_status(document->store);
}

static bool check_new_path(SlipDocument *document, const char *path, SlipFormat *format,
                           GError **error)
{
    const SlipDocument *open = slip_store_find(document->store, path);
    SlipPlace place = {path, 0};
    bool is_map = slip_path_has_extension(path, ".tmx") || slip_path_has_extension(path, ".tmj") ||
                  slip_path_has_extension(path, ".json");

    if (!is_map || !slip_format_for_path(path, format))
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("The name of a level must end in .tmx, .tmj or .json."));
    if (open && open != document)
        return slip_fail(
            error, SLIP_ERROR_FILE, place,
            _("This level is open in another tab. Close that tab, or choose another name."));
    if (g_hash_table_contains(document->store->files, path))
        return slip_fail(error, SLIP_ERROR_FILE, place,
                         _("An open level uses this file. Choose another name."));
    return true;
}

bool slip_document_save_as(SlipDocument *document, const char *path, GError **error)
{
    g_autofree char *resolved = slip_files_resolve(document->store->disk, NULL, path);
    SlipFormat format = SLIP_FORMAT_XML;
    if (!check_new_path(document, resolved, &format, error))
        return false;

    look_at_disk(document);
    g_autoptr(GPtrArray) files = slip_document_unsaved_files(document);
    bool has_home = trouble_of(document->file) != TROUBLE_FOLDER_GONE;

    /* The designer chose this file, so whatever it holds may go. */
    SlipOpenFile *file = slip_store_open_file(document->store, resolved, SLIP_FILE_LEVEL);
    file->revision = document->file->revision;
    slip_open_file_set_contents(file, slip_contents_of_map(document->map, resolved, format));
    bool saved =
        (!has_home || write_shared_files(files, error)) && slip_open_file_save(file, error);
    if (saved) {
        SLIP_TRADE(SlipOpenFile *, document->file, file);
        document->format = format;
    }
    slip_open_file_free(file);
    if (saved)
        announce_new_path(document);
    else
        announce_status(document->store);
    return saved;
}

void slip_document_follow_rename(SlipDocument *document, const char *path)
{
    slip_open_file_move(document->file, path);
    announce_new_path(document);
}
