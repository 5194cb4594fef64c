/* Gathers the files that a project's levels use.
 *
 * A file keeps its place within the project. One from elsewhere gets a name under "outside/" or
 * "builtin/", and the maps, tilesets and templates that refer to it are rewritten to suit. All
 * else goes in byte for byte. A reference to a file that is left out is emptied. */
#include "pack/pack.h"

#include "base/limit.h"
#include "game/file_fields.h"
#include "game/next_level.h"
#include "tiled/references.h"

#include <string.h>

#define TYPES_NAME "entities.json"
#define PRETEND_FOLDER "/:pack/"

typedef struct {
    SlipFiles *files;
    const SlipPackScreen *screen; /* or NULL */
    const SlipProject *project;
    SlipBehaviourSchemas behaviours;
    SlipUsedFiles *used;
    char *folder;         /* of the project, ending with a slash */
    GHashTable *names;    /* path → its name in the pack */
    GHashTable *taken;    /* names, in one letter case so that they unpack on any system */
    GPtrArray *queue;     /* paths, borrowed from `names`, in the order that they were met */
    GHashTable *contents; /* name → GBytes */
    guint64 size;
    GError *refusal; /* of the first file that must stay out but cannot be done without */
} Packer;

/* Rewrites the references of one file. */
typedef struct {
    Packer *packer;
    const char *holder;
    bool changed;
} Rewriter;

static void clear_packer(Packer *packer)
{
    slip_used_files_free(packer->used);
    g_free(packer->folder);
    g_ptr_array_unref(packer->queue);
    g_hash_table_unref(packer->names);
    g_hash_table_unref(packer->taken);
    g_hash_table_unref(packer->contents);
    g_clear_error(&packer->refusal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Packer, clear_packer)

/* Names */

static char *plain_name(const Packer *packer, const char *path)
{
    if (g_str_has_prefix(path, SLIP_BUILTIN_FOLDER "/"))
        return g_strconcat("builtin", path + strlen(SLIP_BUILTIN_FOLDER), NULL);
    if (g_str_has_prefix(path, packer->folder))
        return g_utf8_make_valid(path + strlen(packer->folder), -1);

    g_autofree char *base_name = g_filename_display_basename(path);
    return g_strconcat("outside/", base_name, NULL);
}

/* Unpacked, a hidden file such as .git/config or a second slipway.json would be more than data,
 * and a reference into a folder called "file:" would be a URL. */
static char *wanted_name(const Packer *packer, const char *path)
{
    g_autofree char *name = plain_name(packer, path);
    g_autoptr(GRegex) special =
        g_regex_new("(^|/)(\\.|file:/|slipway\\.json$)", G_REGEX_CASELESS, 0, NULL);
    return g_regex_replace(special, name, -1, 0, "\\1_\\2", 0, NULL);
}

static char *thumbnail_name(guint level)
{
    return g_strdup_printf("thumbnails/%u.png", level + 1);
}

static bool take_name(Packer *packer, const char *name)
{
    return g_hash_table_add(packer->taken, g_utf8_casefold(name, -1));
}

/* Gives a file its name in the pack, which also queues it. */
static const char *name_of(Packer *packer, const char *path)
{
    char *name = g_hash_table_lookup(packer->names, path);
    if (name)
        return name;

    g_autofree char *wanted = wanted_name(packer, path);
    name = g_strdup(wanted);
    for (int number = 2; !take_name(packer, name); number++) {
        g_free(name);
        name = g_strdup_printf("%d/%s", number, wanted);
    }

    char *key = g_strdup(path);
    g_hash_table_insert(packer->names, key, name);
    g_ptr_array_add(packer->queue, key);
    return name;
}

/* The name of a file that `holder` refers to, or NULL when the file must stay out. */
static const char *admit(Packer *packer, const char *holder, const char *path)
{
    g_autofree char *reason =
        packer->screen && !g_hash_table_contains(packer->names, path)
            ? slip_pack_screen_file(packer->screen, packer->used, packer->folder, path)
            : NULL;
    if (!reason)
        return name_of(packer, path);

    SlipPlace place = {holder, 0};
    g_autofree char *reference = slip_path_reference(packer->folder, path);
    g_autofree char *shown = g_filename_display_name(reference);
    if (slip_used_files_find(packer->used, path) < SLIP_USE_PICTURE)
        slip_problems_add(packer->screen->problems, SLIP_SEVERITY_WARNING, place,
                          _("“%s” was left out of the pack. %s"), shown, reason);
    else if (!packer->refusal)
        slip_fail(&packer->refusal, SLIP_ERROR_VALUE, place,
                  _("The game needs “%s”, which cannot go into a pack. %s"), shown, reason);
    return NULL;
}

/* References */

/* For the files at the top of the pack, whose references are plain names. */
static char *make_top_reference(const char *path, void *data)
{
    const Rewriter *rewriter = data;
    const char *name = admit(rewriter->packer, rewriter->holder, path);
    return g_strdup(name ? name : "");
}

/* Whether a reference, left as it is, would tell of its author's folders, or could name a file of
 * whoever unpacks the pack. A drive letter looks like a URL's scheme. */
static bool leads_outside(const Rewriter *rewriter, const char *reference)
{
    const char *scheme = g_uri_peek_scheme(reference);
    if (scheme && (strlen(scheme) == 1 || g_str_equal(scheme, "file")))
        return true;

    g_autofree char *holder =
        g_strconcat(PRETEND_FOLDER, name_of(rewriter->packer, rewriter->holder), NULL);
    g_autofree char *folder = g_path_get_dirname(holder);
    g_autofree char *portable = g_strdelimit(g_strdup(reference), "\\", '/');
    g_autofree char *path = g_canonicalize_filename(portable, folder);
    g_autofree char *as_folder = g_strconcat(path, "/", NULL);
    return !g_str_has_prefix(as_folder, PRETEND_FOLDER);
}

static char *packed_reference(const Rewriter *rewriter, const char *reference)
{
    Packer *packer = rewriter->packer;
    g_autofree char *path = slip_files_resolve(packer->files, rewriter->holder, reference);
    /* The design has vouched for the files that Slipway needs: a missing one is another game's. */
    if (!slip_files_exists(packer->files, path))
        return g_strdup(leads_outside(rewriter, reference) ? "" : reference);

    const char *name = admit(packer, rewriter->holder, path);
    if (!name)
        return g_strdup("");
    g_autofree char *from = g_strconcat("/", name_of(packer, rewriter->holder), NULL);
    g_autofree char *to = g_strconcat("/", name, NULL);
    return slip_path_reference(from, to);
}

static void rewrite_reference(char **reference, void *data)
{
    Rewriter *rewriter = data;
    char *packed = packed_reference(rewriter, *reference);
    rewriter->changed |= !g_str_equal(packed, *reference);
    g_free(*reference);
    *reference = packed;
}

/* Tiled notes in a file where it was last exported to. */
static void rewrite_origin(Rewriter *rewriter, SlipOrigin *origin)
{
    if (!origin->export_target || !leads_outside(rewriter, origin->export_target))
        return;
    g_clear_pointer(&origin->export_target, g_free);
    g_clear_pointer(&origin->export_format, g_free);
    rewriter->changed = true;
}

typedef struct {
    Rewriter *rewriter;
    const char *holder_name;
} Settings;

static void rewrite_setting(char **value, void *data)
{
    const Settings *settings = data;
    Packer *packer = settings->rewriter->packer;
    const char *holder = settings->rewriter->holder;
    g_autofree char *reference = *value;
    g_autofree char *path = slip_files_resolve(packer->files, holder, reference);
    bool is_used = slip_used_files_find(packer->used, path) > SLIP_USE_NAMED &&
                   slip_files_exists(packer->files, path);
    const char *name = is_used ? admit(packer, holder, path) : NULL;
    g_autofree char *from = g_strconcat("/", settings->holder_name, NULL);
    g_autofree char *to = g_strconcat("/", name, NULL);
    *value = name ? slip_path_reference(from, to) : g_strdup("");
}

static void visit_settings(SlipProperties *settings, SlipReferenceVisitor visit, void *data)
{
    for (guint i = 0; i < slip_properties_count(settings); i++)
        slip_property_visit_references(settings->pdata[i], visit, data);
}

/* For aliases, level defaults and class defaults, which may speak of much that no level has. Only a
 * file that the game uses goes in for their sake. */
static void rewrite_settings(Rewriter *rewriter, SlipProperties *settings, const char *holder_name)
{
    slip_properties_mark_file_fields(settings);
    visit_settings(settings, rewrite_setting, &(Settings){rewriter, holder_name});
}

/* The other files of a flattened type are rewritten already, and are no file properties. */
static void rewrite_sounds_of_actions(Rewriter *rewriter, const GPtrArray *entries)
{
    for (guint i = 0; entries && i < entries->len; i++) {
        const SlipTypeEntry *entry = entries->pdata[i];
        visit_settings(entry->settings, rewrite_setting, &(Settings){rewriter, TYPES_NAME});
        rewrite_sounds_of_actions(rewriter, entry->states);
    }
}

/* Contents */

/* The rest of a Tiled project, such as its commands, is its author's own business. */
static GBytes *pack_classes(Rewriter *rewriter, GError **error)
{
    g_autoptr(SlipClassDefaults) defaults = slip_class_defaults_new();
    if (!slip_class_defaults_read(defaults, rewriter->packer->files, rewriter->holder, error))
        return NULL;

    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(defaults), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        SlipClassDefault *class = g_hash_table_lookup(defaults, name->data);
        rewrite_settings(rewriter, class->members, name_of(rewriter->packer, rewriter->holder));
    }
    return slip_class_defaults_write(defaults);
}

static GBytes *pack_map(Rewriter *rewriter, GError **error)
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
    const Packer *packer = rewriter->packer;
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

static GBytes *pack_tileset(Rewriter *rewriter, GError **error)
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

static GBytes *pack_template(Rewriter *rewriter, GError **error)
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

static GBytes *pack_layouts(Rewriter *rewriter, GError **error)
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

/* A file's bytes as the pack holds them. The files that it refers to join the queue. */
static GBytes *pack_file(Packer *packer, const char *path, GError **error)
{
    Rewriter rewriter = {.packer = packer, .holder = path};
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

/* Takes `bytes`. */
static bool add_bytes(Packer *packer, const char *name, GBytes *bytes, GError **error)
{
    g_hash_table_insert(packer->contents, g_strdup(name), bytes);
    packer->size += g_bytes_get_size(bytes);
    if (packer->size > SLIP_LIMIT_PACK_BYTES)
        return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){packer->folder, 0},
                         _("The files of this project add up to more than the limit of %d MiB a "
                           "pack."),
                         (int)(SLIP_LIMIT_PACK_BYTES / SLIP_MEBIBYTE));
    return true;
}

static bool add_queued_files(Packer *packer, GError **error)
{
    for (guint i = 0; i < packer->queue->len; i++) {
        const char *path = packer->queue->pdata[i];
        GBytes *bytes = pack_file(packer, path, error);
        if (!bytes || !add_bytes(packer, name_of(packer, path), bytes, error))
            return false;
    }
    if (!packer->refusal)
        return true;
    g_propagate_error(error, g_steal_pointer(&packer->refusal));
    return false;
}

/* The project */

/* All levels come before any file is packed: a tileset that they share may name a file that only
 * one of them plays. Those that goals name join `levels`. */
static bool find_uses(Packer *packer, GPtrArray *levels, GError **error)
{
    g_autoptr(SlipFileCache) cache = slip_file_cache_new();
    for (guint i = 0; i < levels->len; i++) {
        const char *path = levels->pdata[i];
        g_autoptr(SlipDesign) design = slip_design_load_cached(packer->files, packer->project, path,
                                                               packer->behaviours, cache, error);
        if (!design || !slip_problems_require_no_errors(design->problems, error))
            return false;
        slip_used_files_add(packer->used, path, SLIP_USE_LEVEL);
        slip_used_files_add_design(packer->used, design);
        slip_design_add_next_levels(design, levels);
    }
    return true;
}

static GBytes *pack_types(Packer *packer, const SlipProject *project,
                          SlipBehaviourSchemas behaviours)
{
    /* Each level has reported these problems already. */
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipEntityTypes) types =
        slip_project_load_types(project, packer->files, behaviours, problems);
    slip_used_files_add_types(packer->used, types);

    g_autofree char *path = slip_files_resolve(packer->files, project->path, project->entities);
    Rewriter rewriter = {.packer = packer, .holder = path};
    g_autoptr(SlipEntityFile) file =
        slip_entity_types_flatten(types, make_top_reference, &rewriter);
    rewrite_sounds_of_actions(&rewriter, file->types);
    return slip_entity_file_write(file);
}

static SlipProject *make_manifest(Packer *packer, const SlipProject *project,
                                  const GPtrArray *levels)
{
    Rewriter rewriter = {.packer = packer, .holder = project->path};
    SlipProject *manifest = slip_project_copy(project);
    manifest->rules_version = SLIP_RULES_VERSION;
    g_free(manifest->entities);
    manifest->entities = g_strdup(TYPES_NAME);
    if (*project->pools != '\0') {
        g_autofree char *path = slip_files_resolve(packer->files, project->path, project->pools);
        g_free(manifest->pools);
        manifest->pools = make_top_reference(path, &rewriter);
    }

    g_ptr_array_set_size(manifest->levels, 0);
    g_array_set_size(manifest->starts, 0);
    for (guint i = 0; i < levels->len; i++) {
        const SlipStart *start = slip_project_find_start(project, packer->files, levels->pdata[i]);
        g_autofree char *name = make_top_reference(levels->pdata[i], &rewriter);
        if (start)
            slip_starts_add(manifest->starts, name, start->point);
        if (i < project->levels->len)
            g_ptr_array_add(manifest->levels, g_steal_pointer(&name));
    }

    rewrite_settings(&rewriter, manifest->level_defaults, SLIP_PACK_MANIFEST);
    for (guint i = 0; i < manifest->aliases->len; i++)
        rewrite_settings(&rewriter, ((SlipAlias *)manifest->aliases->pdata[i])->set,
                         SLIP_PACK_MANIFEST);
    return manifest;
}

/* No file refers to these. They are found by their place. */
static void queue_tiled_projects(Packer *packer)
{
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(packer->used->uses), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next) {
        if (slip_used_files_find(packer->used, path->data) == SLIP_USE_CLASSES)
            admit(packer, path->data, path->data);
    }
}

static char *project_folder(const SlipProject *project)
{
    g_autofree char *folder =
        g_path_get_dirname(project->path ? project->path : project->levels->pdata[0]);
    return g_build_filename(folder, "/", NULL);
}

static void reserve_names(Packer *packer, guint level_count)
{
    take_name(packer, SLIP_PACK_MANIFEST);
    take_name(packer, TYPES_NAME);
    for (guint i = 0; i < level_count; i++) {
        g_autofree char *name = thumbnail_name(i);
        take_name(packer, name);
    }
}

SlipPackContents *slip_pack_gather(SlipFiles *files, const SlipProject *project,
                                   SlipBehaviourSchemas behaviours, const SlipPackScreen *screen,
                                   GError **error)
{
    if (project->levels->len == 0) {
        slip_fail(error, SLIP_ERROR_VALUE, slip_project_place(project, "levels"),
                  _("The project has no levels. Add a map to “levels”."));
        return NULL;
    }

    g_auto(Packer) packer = {
        .files = files,
        .screen = screen,
        .project = project,
        .behaviours = behaviours,
        .used = slip_used_files_new(files),
        .folder = project_folder(project),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .contents = slip_files_contents_new(),
        .queue = g_ptr_array_new(),
    };
    reserve_names(&packer, project->levels->len);
    g_autoptr(GPtrArray) levels = slip_project_level_paths(project, files);
    if (!find_uses(&packer, levels, error))
        return NULL;

    g_autoptr(SlipProject) manifest = make_manifest(&packer, project, levels);
    queue_tiled_projects(&packer);
    if (!add_bytes(&packer, SLIP_PACK_MANIFEST, slip_project_write(manifest), error) ||
        !add_bytes(&packer, TYPES_NAME, pack_types(&packer, project, behaviours), error) ||
        !add_queued_files(&packer, error))
        return NULL;

    SlipPackContents *contents = g_new(SlipPackContents, 1);
    *contents = (SlipPackContents){g_hash_table_ref(packer.contents), g_steal_pointer(&manifest),
                                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (guint i = 0; i < levels->len; i++)
        g_hash_table_insert(contents->levels, g_strdup(levels->pdata[i]),
                            g_strdup(name_of(&packer, levels->pdata[i])));
    return contents;
}

void slip_pack_contents_free(SlipPackContents *contents)
{
    g_hash_table_unref(contents->files);
    slip_project_free(contents->manifest);
    g_hash_table_unref(contents->levels);
    g_free(contents);
}

void slip_pack_add_proof(SlipPackContents *contents, const char *level_path, GBytes *replay)
{
    g_hash_table_insert(contents->files,
                        slip_proof_path(g_hash_table_lookup(contents->levels, level_path)), replay);
}

void slip_pack_add_thumbnail(SlipPackContents *contents, guint level, GBytes *png)
{
    g_hash_table_insert(contents->files, thumbnail_name(level), png);
}
