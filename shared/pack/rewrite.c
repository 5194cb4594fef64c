/* Rewrites the references in a file to suit the names that a pack gives. */
#include "pack/packer.h"

#include "game/file_fields.h"
#include "tiled/references.h"

#include <string.h>

#define PRETEND_FOLDER "/:pack/"

/* References */

/* Whether a reference, left as it is, would tell of its author's folders, or could name a file of
 * whoever unpacks the pack. A drive letter looks like a URL's scheme. */
static bool leads_outside(const SlipRewriter *rewriter, const char *reference)
{
    const char *scheme = g_uri_peek_scheme(reference);
    if (scheme && (strlen(scheme) == 1 || g_str_equal(scheme, "file")))
        return true;

    g_autofree char *holder =
        g_strconcat(PRETEND_FOLDER, slip_packer_name_of(rewriter->packer, rewriter->holder), NULL);
    g_autofree char *folder = g_path_get_dirname(holder);
    g_autofree char *portable = g_strdelimit(g_strdup(reference), "\\", '/');
    g_autofree char *path = g_canonicalize_filename(portable, folder);
    g_autofree char *as_folder = g_strconcat(path, "/", NULL);
    return !g_str_has_prefix(as_folder, PRETEND_FOLDER);
}

static char *packed_reference(const SlipRewriter *rewriter, const char *reference)
{
    SlipPacker *packer = rewriter->packer;
    g_autofree char *path = slip_files_resolve(packer->files, rewriter->holder, reference);
    /* The design has vouched for the files that Slipway needs: a missing one is another game's. */
    if (!slip_files_exists(packer->files, path))
        return g_strdup(leads_outside(rewriter, reference) ? "" : reference);

    const char *name = slip_packer_admit(packer, rewriter->holder, path);
    if (!name)
        return g_strdup("");
    g_autofree char *from = g_strconcat("/", slip_packer_name_of(packer, rewriter->holder), NULL);
    g_autofree char *to = g_strconcat("/", name, NULL);
    return slip_path_reference(from, to);
}

static void rewrite_reference(char **reference, void *data)
{
    SlipRewriter *rewriter = data;
    char *packed = packed_reference(rewriter, *reference);
    rewriter->changed |= !g_str_equal(packed, *reference);
    g_free(*reference);
    *reference = packed;
}

/* Tiled notes in a file where it was last exported to. */
static void rewrite_origin(SlipRewriter *rewriter, SlipOrigin *origin)
{
    if (!origin->export_target || !leads_outside(rewriter, origin->export_target))
        return;
    g_clear_pointer(&origin->export_target, g_free);
    g_clear_pointer(&origin->export_format, g_free);
    rewriter->changed = true;
}

typedef struct {
    SlipRewriter *rewriter;
    const char *holder_name;
} Settings;

static void rewrite_setting(char **value, void *data)
{
    const Settings *settings = data;
    SlipPacker *packer = settings->rewriter->packer;
    const char *holder = settings->rewriter->holder;
    g_autofree char *reference = *value;
    g_autofree char *path = slip_files_resolve(packer->files, holder, reference);
    bool is_used = slip_used_files_find(packer->used, path) > SLIP_USE_NAMED &&
                   slip_files_exists(packer->files, path);
    const char *name = is_used ? slip_packer_admit(packer, holder, path) : NULL;
    g_autofree char *from = g_strconcat("/", settings->holder_name, NULL);
    g_autofree char *to = g_strconcat("/", name, NULL);
    *value = name ? slip_path_reference(from, to) : g_strdup("");
}

static void visit_settings(SlipProperties *settings, SlipReferenceVisitor visit, void *data)
{
    for (guint i = 0; i < slip_properties_count(settings); i++)
        slip_property_visit_references(settings->pdata[i], visit, data);
}

void slip_rewrite_settings(SlipRewriter *rewriter, SlipProperties *settings,
                           const char *holder_name)
{
    slip_properties_mark_file_fields(settings);
    visit_settings(settings, rewrite_setting, &(Settings){rewriter, holder_name});
}

void slip_rewrite_sounds_of_actions(SlipRewriter *rewriter, const GPtrArray *entries)
{
    for (guint i = 0; entries && i < entries->len; i++) {
        const SlipTypeEntry *entry = entries->pdata[i];
        visit_settings(entry->settings, rewrite_setting, &(Settings){rewriter, SLIP_PACK_TYPES});
        slip_rewrite_sounds_of_actions(rewriter, entry->states);
    }
}

/* Contents */

/* The rest of a Tiled project, such as its commands, is its author's own business. */
static GBytes *pack_classes(SlipRewriter *rewriter, GError **error)
{
    g_autoptr(SlipClassDefaults) defaults = slip_class_defaults_new();
    if (!slip_class_defaults_read(defaults, rewriter->packer->files, rewriter->holder, error))
        return NULL;

    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(defaults), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        SlipClassDefault *class = g_hash_table_lookup(defaults, name->data);
        slip_rewrite_settings(rewriter, class->members,
                              slip_packer_name_of(rewriter->packer, rewriter->holder));
    }
    return slip_class_defaults_write(defaults);
}

static GBytes *pack_map(SlipRewriter *rewriter, GError **error)
{
    SlipFiles *files = rewriter->packer->files;
    g_autoptr(SlipMap) map = slip_map_load(files, rewriter->holder, NULL, error);
    if (!map)
        return NULL;

    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(map->tilesets, SlipTilesetLink, i);
        if (!link->source)
            slip_tileset_mark_file_fields(link->tileset);
    }

    /* Only a design knows which objects an alias makes waves, say, whose files must go in. */
    const SlipPacker *packer = rewriter->packer;
    g_autoptr(SlipDesign) design =
        packer->project->aliases->len > 0
            ? slip_design_new(files, packer->project, map, packer->behaviours)
            : NULL;
    map->vocabulary = design ? design->map->vocabulary : NULL;
    slip_map_mark_file_fields(map);
    slip_map_visit_references(map, rewrite_reference, rewriter);
    rewrite_origin(rewriter, &map->origin);
    return rewriter->changed ? slip_map_write(map, map->path, map->format)
                             : slip_files_read(files, map->path, error);
}

static GBytes *pack_tileset(SlipRewriter *rewriter, GError **error)
{
    SlipFiles *files = rewriter->packer->files;
    g_autoptr(SlipTileset) tileset = slip_tileset_load(files, rewriter->holder, NULL, error);
    if (!tileset)
        return NULL;

    slip_tileset_mark_file_fields(tileset);
    slip_tileset_visit_references(tileset, rewrite_reference, rewriter);
    rewrite_origin(rewriter, &tileset->origin);
    return rewriter->changed ? slip_tileset_write(tileset, tileset->path, tileset->format)
                             : slip_files_read(files, tileset->path, error);
}

static GBytes *pack_template(SlipRewriter *rewriter, GError **error)
{
    SlipFiles *files = rewriter->packer->files;
    g_autoptr(SlipTemplate) template = slip_template_load(files, rewriter->holder, NULL, error);
    if (!template)
        return NULL;

    slip_template_mark_file_fields(template);
    slip_template_visit_references(template, rewrite_reference, rewriter);
    return rewriter->changed ? slip_template_write(template, template->path, template->format)
                             : slip_files_read(files, template->path, error);
}

static GBytes *pack_layouts(SlipRewriter *rewriter, GError **error)
{
    SlipFiles *files = rewriter->packer->files;
    g_autoptr(SlipLayouts) layouts = slip_layouts_load(files, rewriter->holder, error);
    if (!layouts)
        return NULL;

    for (guint i = 0; i < layouts->layouts->len; i++) {
        const GPtrArray *riders = ((const SlipLayout *)layouts->layouts->pdata[i])->riders;
        for (guint r = 0; r < riders->len; r++)
            visit_settings(((SlipRider *)riders->pdata[r])->settings, rewrite_reference, rewriter);
    }
    return rewriter->changed ? slip_layouts_write(layouts)
                             : slip_files_read(files, layouts->path, error);
}

GBytes *slip_packer_pack_file(SlipPacker *packer, const char *path, GError **error)
{
    SlipRewriter rewriter = {.packer = packer, .holder = path};
    switch (slip_used_files_find(packer->used, path)) {
    case SLIP_USE_LEVEL:
        return pack_map(&rewriter, error);
    case SLIP_USE_TILESET:
        return pack_tileset(&rewriter, error);
    case SLIP_USE_CLASSES:
        return pack_classes(&rewriter, error);
    case SLIP_USE_LAYOUTS:
        return pack_layouts(&rewriter, error);
    case SLIP_USE_TEMPLATE:
        return pack_template(&rewriter, error);
    default:
        return slip_files_read(packer->files, path, error);
    }
}
