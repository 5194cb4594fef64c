#include "publish/media.h"

#include "map/image_size.h"
#include "map/media_file.h"
#include "sdl/audio.h"
#include "sdl/pictures.h"
#include "sdl/sound_file.h"

#include <SDL.h>
#include <slipway/draw.h>

/* Opening the mixer takes longer than decoding most sounds, so it stays open for the next. */
typedef struct {
    SlipFileUse use; /* of the file in hand */
    bool holds_mixer;
} Decoder;

static void clear_decoder(Decoder *decoder)
{
    if (decoder->holds_mixer)
        slip_audio_release_mixer();
    decoder->holds_mixer = false;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Decoder, clear_decoder)

static bool is_sound(SlipFileUse use)
{
    return use == SLIP_USE_SOUND || use == SLIP_USE_MUSIC;
}

static bool picture_decodes(SlipFiles *files, GBytes *bytes, GError **error)
{
    g_autoptr(SlipPictures) pictures = slip_pictures_new(files);
    return slip_pictures_get(pictures, &(SlipImage){.embedded = bytes}, error) != NULL;
}

static bool decodes(Decoder *decoder, SlipFiles *files, GBytes *bytes, GError **error)
{
    /* The mixer's module player would take some text for a tune in ABC notation. */
    const char *reason = slip_media_explain_stand_in(bytes);
    if (!reason && slip_media_is_cut_short(bytes))
        reason = _("The file is cut short. Save or copy it again.");
    if (reason)
        return slip_fail(error, SLIP_ERROR_SYNTAX, SLIP_NOWHERE, "%s", reason);

    /* A game that starts meanwhile waits for the mixer. */
    if (!is_sound(decoder->use)) {
        clear_decoder(decoder);
        return picture_decodes(files, bytes, error);
    }
    decoder->holds_mixer = decoder->holds_mixer || slip_audio_hold_mixer(error);
    return decoder->holds_mixer && slip_sound_decodes(bytes, decoder->use == SLIP_USE_MUSIC, error);
}

/* The checksums of all that this process has decoded, so that the tabs of an editor and its
 * exports do not each decode the same music. */
G_LOCK_DEFINE_STATIC(decoded);
static GHashTable *decoded;

static bool was_decoded(const char *checksum)
{
    G_LOCK(decoded);
    bool is_known = decoded && g_hash_table_contains(decoded, checksum);
    G_UNLOCK(decoded);
    return is_known;
}

static void note_decoded(const char *checksum)
{
    G_LOCK(decoded);
    if (!decoded)
        decoded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(decoded, g_strdup(checksum));
    G_UNLOCK(decoded);
}

/* Why the bytes cannot be used, or NULL. */
static char *find_fault(Decoder *decoder, SlipFiles *files, GBytes *bytes)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    g_autofree char *checksum = g_strdup_printf("%d %s", decoder->use, digest);
    g_autoptr(GError) error = NULL;
    if (!was_decoded(checksum) && !decodes(decoder, files, bytes, &error))
        return g_strdup(slip_error_reason(error));
    note_decoded(checksum);
    return NULL;
}

static void *find_fault_of_file(SlipFiles *files, const char *path, void *decoder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = slip_files_read(files, path, &error);
    return bytes ? find_fault(decoder, files, bytes) : g_strdup(slip_error_reason(error));
}

bool slip_media_decodes(SlipFiles *files, const char *path, SlipFileUse use, GError **error)
{
    g_auto(Decoder) decoder = {.use = use};
    g_autofree char *fault = find_fault_of_file(files, path, &decoder);
    return !fault || slip_fail(error, SLIP_ERROR_SYNTAX, (SlipPlace){path, 0}, "%s", fault);
}

/* The report */

/* One for each use, since a file may do for one and not for another. */
static const SlipCacheKind VERDICTS[] = {
    [SLIP_USE_SOUND] = {find_fault_of_file, g_free},
    [SLIP_USE_MUSIC] = {find_fault_of_file, g_free},
    [SLIP_USE_SPRITE] = {find_fault_of_file, g_free},
    [SLIP_USE_PICTURE] = {find_fault_of_file, g_free},
};

typedef struct {
    const SlipDesign *design;
    SlipFileCache *cache;
    SlipProblems *problems;
    Decoder decoder;
} Audit;

/* Loading tells of a file that is missing, and of a map's picture whose size it cannot read. */
static bool was_reported(const SlipDesign *design, const char *path, SlipFileUse use)
{
    if (slip_problems_count(design->problems, SLIP_SEVERITY_ERROR) == 0)
        return false;
    if (use != SLIP_USE_PICTURE)
        return !slip_files_exists(design->files, path);
    g_autoptr(GBytes) bytes = slip_files_read(design->files, path, NULL);
    int width, height;
    return !bytes || !slip_image_measure(bytes, path, &width, &height, NULL);
}

/* At the file itself, so that it is listed once however many levels use it. */
static void report(Audit *audit, const char *path, SlipFileUse use, const char *fault)
{
    g_autofree char *name = g_filename_display_basename(path);
    slip_problems_add(audit->problems, SLIP_SEVERITY_ERROR, (SlipPlace){path, 0},
                      /* Translators: in these four, a file's name and then whole sentences. */
                      use == SLIP_USE_SOUND    ? _("“%s” cannot be played as a sound. %s")
                      : use == SLIP_USE_MUSIC  ? _("“%s” cannot be played as “Music”. %s")
                      : use == SLIP_USE_SPRITE ? _("“%s” cannot be shown as a sprite. %s")
                                               : _("“%s” cannot be shown. %s"),
                      name, fault);
}

static void audit_file(Audit *audit, const char *path, SlipFileUse use)
{
    if (*path == '\0')
        return;
    SlipFiles *files = audit->design->files;
    audit->decoder.use = use;
    g_autoptr(SlipCached) verdict =
        slip_file_cache_get(audit->cache, files, &VERDICTS[use], path, &audit->decoder);
    const char *fault = slip_cached_value(verdict);
    if (fault && !was_reported(audit->design, path, use))
        report(audit, path, use, fault);
}

/* The pictures of tilesets and image layers, and the sounds of actions. Loading tells of a sound
 * that is missing. */
static void audit_map_files(Audit *audit)
{
    g_autoptr(SlipUsedFiles) used = slip_used_files_new(audit->design->files);
    slip_used_files_add_design(used, audit->design);
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(used->uses), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next) {
        SlipFileUse use = slip_used_files_find(used, path->data);
        if (use == SLIP_USE_PICTURE ||
            (use == SLIP_USE_SOUND && slip_files_exists(used->files, path->data)))
            audit_file(audit, path->data, use);
    }
}

static void audit_embedded_pictures(Audit *audit, const SlipLevel *level)
{
    audit->decoder.use = SLIP_USE_PICTURE;
    for (int i = 0; i < slip_level_asset_count(level); i++) {
        const SlipAsset *asset = slip_level_asset(level, i);
        if (!asset->bytes)
            continue;
        g_autoptr(GBytes) bytes = g_bytes_new_static(asset->bytes, asset->size);
        g_autofree char *fault = find_fault(&audit->decoder, audit->design->files, bytes);
        if (fault)
            slip_problems_add(audit->problems, SLIP_SEVERITY_ERROR,
                              slip_map_place(audit->design->map, NULL),
                              _("An image that is embedded in the map cannot be shown. %s"), fault);
    }
}

void slip_media_audit(const SlipDesign *design, const SlipLevel *level, SlipFileCache *cache,
                      SlipProblems *problems)
{
    Audit audit = {.design = design, .cache = cache, .problems = problems};
    const GPtrArray *types = design->types->forms;

    audit_map_files(&audit);
    if (level)
        audit_embedded_pictures(&audit, level);
    for (guint i = 0; i < types->len; i++)
        audit_file(&audit, ((const SlipEntityType *)types->pdata[i])->sprite.image,
                   SLIP_USE_SPRITE);

    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
            audit_file(&audit, type->sounds[kind], SLIP_USE_SOUND);
    }
    audit_file(&audit, design->settings.music, SLIP_USE_MUSIC);
    clear_decoder(&audit.decoder);

    /* SDL keeps some memory for each thread that calls it, and frees only that of its own. */
    SDL_TLSCleanup();
}
