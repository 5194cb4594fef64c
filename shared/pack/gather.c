/* Gathers the files that a project's levels use.
 *
 * A file keeps its place within the project. One from elsewhere gets a name under "outside/" or
 * "builtin/", and the maps, tilesets and templates that refer to it are rewritten to suit. All
 * else goes in byte for byte. */
#include "pack/pack.h"

#include "base/limit.h"
#include "game/design.h"
#include "game/file_fields.h"
#include "tiled/tiled.h"

#include <string.h>

#define TYPES_NAME "entities.json"
#define PRETEND_FOLDER "/:pack/"

typedef struct {
    SlipFiles *files;
    char *folder;         /* of the project, ending with a slash */
    GHashTable *names;    /* path → its name in the pack */
    GHashTable *taken;    /* names, in one letter case so that they unpack on any system */
    GHashTable *contents; /* name → GBytes */
    GPtrArray *used;      /* paths, borrowed from `names`, in the order that they were met */
    guint64 size;
} Packer;

/* Rewrites the references of one file. */
typedef struct {
    Packer *packer;
    const char *holder;
    bool changed;
} Rewriter;

static void clear_packer(Packer *packer)
{
    g_free(packer->folder);
    g_ptr_array_unref(packer->used);
    g_hash_table_unref(packer->names);
    g_hash_table_unref(packer->taken);
    g_hash_table_unref(packer->contents);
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

/* Unpacked, a hidden file such as .git/config or a second slipway.json would be more than data. */
static char *wanted_name(const Packer *packer, const char *path)
{
    g_autofree char *name = plain_name(packer, path);
    g_autoptr(GRegex) special =
        g_regex_new("(^|/)(\\.|slipway\\.json$)", G_REGEX_CASELESS, 0, NULL);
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

/* Gives a file its name in the pack, which also marks it as used. */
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
    g_ptr_array_add(packer->used, key);
    return name;
}

/* For files at the top of the pack, whose references are plain names. */
static char *make_top_reference(const char *path, void *packer)
{
    return g_strdup(name_of(packer, path));
}

/* Contents */

static bool add_bytes(Packer *packer, const char *name, GBytes *bytes, GError **error)
{
    g_hash_table_insert(packer->contents, g_strdup(name), g_bytes_ref(bytes));
    packer->size += g_bytes_get_size(bytes);
    if (packer->size > SLIP_LIMIT_PACK_BYTES)
        return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){packer->folder, 0},
                         _("The files of this project add up to more than the limit of %d MiB a "
                           "pack."),
                         (int)(SLIP_LIMIT_PACK_BYTES / SLIP_MEBIBYTE));
    return true;
}

static bool has_contents(Packer *packer, const char *path)
{
    return g_hash_table_contains(packer->contents, name_of(packer, path));
}

/* Takes `rewritten`. When that is NULL, the file goes in as it is. */
static bool add_file(Packer *packer, const char *path, GBytes *rewritten, GError **error)
{
    g_autoptr(GBytes) bytes = rewritten ? rewritten : slip_files_read(packer->files, path, error);
    return bytes && add_bytes(packer, name_of(packer, path), bytes, error);
}

/* Tiled's files */

static bool leads_outside(const char *holder_name, const char *reference)
{
    g_autofree char *holder = g_strconcat(PRETEND_FOLDER, holder_name, NULL);
    g_autofree char *folder = g_path_get_dirname(holder);
    g_autofree char *portable = g_strdelimit(g_strdup(reference), "\\", '/');
    g_autofree char *path = g_canonicalize_filename(portable, folder);
    return !g_str_has_prefix(path, PRETEND_FOLDER);
}

static void rewrite_reference(char **reference, void *data)
{
    Rewriter *rewriter = data;
    Packer *packer = rewriter->packer;
    g_autofree char *path = slip_files_resolve(packer->files, rewriter->holder, *reference);
    const char *holder_name = name_of(packer, rewriter->holder);
    /* The design has vouched for the files that Slipway needs, so a missing one is another game's.
     * Its reference stays, unless it could name a file of whoever unpacks the pack. */
    bool exists = slip_files_exists(packer->files, path);
    if (**reference == '\0' || (!exists && !leads_outside(holder_name, *reference)))
        return;

    g_autofree char *name = exists ? g_strdup(name_of(packer, path)) : wanted_name(packer, path);
    g_autofree char *from = g_strconcat("/", holder_name, NULL);
    g_autofree char *to = g_strconcat("/", name, NULL);
    char *packed = slip_path_reference(from, to);
    rewriter->changed |= !g_str_equal(packed, *reference);
    g_free(*reference);
    *reference = packed;
}

/* A tile or a template does not know the class of the objects that will use it. */
static void mark_object_files(SlipProperties *properties)
{
    for (size_t i = 0; properties && i < SLIP_CLASS_COUNT; i++)
        slip_mark_file_fields(properties, &slip_classes[i].schema);
}

static bool add_tileset(Packer *packer, const SlipTilesetLink *link, GError **error)
{
    SlipTileset *tileset = link->tileset;
    if (!tileset)
        return true;
    for (guint i = 0; i < tileset->tiles->len; i++)
        mark_object_files(((SlipTile *)tileset->tiles->pdata[i])->properties);
    if (!tileset->path || has_contents(packer, tileset->path))
        return true;

    Rewriter rewriter = {.packer = packer, .holder = tileset->path};
    slip_tileset_visit_references(tileset, rewrite_reference, &rewriter);
    GBytes *rewritten =
        rewriter.changed ? slip_tileset_write(tileset, tileset->path, tileset->format) : NULL;
    return add_file(packer, tileset->path, rewritten, error);
}

static bool add_template(Packer *packer, SlipTemplate *template, GError **error)
{
    if (!template || has_contents(packer, template->path))
        return true;
    if (!add_tileset(packer, &template->link, error))
        return false;

    Rewriter rewriter = {.packer = packer, .holder = template->path};
    mark_object_files(template->object->properties);
    slip_template_visit_references(template, rewrite_reference, &rewriter);
    GBytes *rewritten =
        rewriter.changed ? slip_template_write(template, template->path, template->format) : NULL;
    return add_file(packer, template->path, rewritten, error);
}

static bool add_map(Packer *packer, SlipMap *map, GError **error)
{
    for (guint i = 0; i < map->tilesets->len; i++) {
        if (!add_tileset(packer, &g_array_index(map->tilesets, SlipTilesetLink, i), error))
            return false;
    }
    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer)) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            SlipObject *object = layer->objects->pdata[i];
            if (!add_template(packer, object->template, error))
                return false;
        }
    }

    Rewriter rewriter = {.packer = packer, .holder = map->path};
    slip_map_mark_file_fields(map);
    slip_map_visit_references(map, rewrite_reference, &rewriter);
    GBytes *rewritten = rewriter.changed ? slip_map_write(map, map->path, map->format) : NULL;
    return add_file(packer, map->path, rewritten, error);
}

/* The project */

static bool add_level(Packer *packer, const SlipProject *project, const char *path,
                      SlipBehaviourSchemas behaviours, GError **error)
{
    if (has_contents(packer, path))
        return true;
    g_autoptr(SlipDesign) design =
        slip_design_load(packer->files, project, path, behaviours, error);
    return design && slip_problems_require_no_errors(design->problems, error) &&
           add_map(packer, design->owned_map, error);
}

static bool add_types(Packer *packer, const SlipProject *project, SlipBehaviourSchemas behaviours,
                      GError **error)
{
    /* Each level has reported these problems already. */
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipEntityTypes) types =
        slip_project_load_types(project, packer->files, behaviours, problems);
    g_autoptr(SlipEntityFile) file = slip_entity_types_flatten(types, make_top_reference, packer);
    g_autoptr(GBytes) bytes = slip_entity_file_write(file);
    return add_bytes(packer, TYPES_NAME, bytes, error);
}

static SlipProject *make_manifest(Packer *packer, const SlipProject *project)
{
    SlipProject *manifest = slip_project_copy(project);
    manifest->rules_version = SLIP_RULES_VERSION;
    g_free(manifest->entities);
    manifest->entities = g_strdup(TYPES_NAME);
    if (*project->pools != '\0') {
        g_autofree char *path = slip_files_resolve(packer->files, project->path, project->pools);
        g_free(manifest->pools);
        manifest->pools = make_top_reference(path, packer);
    }

    g_ptr_array_set_size(manifest->levels, 0);
    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, packer->files, i);
        g_ptr_array_add(manifest->levels, make_top_reference(path, packer));
    }
    return manifest;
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
                                   SlipBehaviourSchemas behaviours, GError **error)
{
    if (project->levels->len == 0) {
        slip_fail(error, SLIP_ERROR_VALUE, slip_project_place(project, "levels"),
                  _("The project has no levels. Add a map to “levels”."));
        return NULL;
    }

    g_auto(Packer) packer = {
        .files = files,
        .folder = project_folder(project),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .contents = slip_files_contents_new(),
        .used = g_ptr_array_new(),
    };
    reserve_names(&packer, project->levels->len);

    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, files, i);
        if (!add_level(&packer, project, path, behaviours, error))
            return NULL;
    }
    g_autoptr(SlipProject) manifest = make_manifest(&packer, project);
    g_autoptr(GBytes) manifest_bytes = slip_project_write(manifest);
    if (!add_types(&packer, project, behaviours, error) ||
        !add_bytes(&packer, SLIP_PACK_MANIFEST, manifest_bytes, error))
        return NULL;

    for (guint i = 0; i < packer.used->len; i++) {
        const char *path = packer.used->pdata[i];
        if (!has_contents(&packer, path) && !add_file(&packer, path, NULL, error))
            return NULL;
    }

    SlipPackContents *contents = g_new(SlipPackContents, 1);
    *contents = (SlipPackContents){g_hash_table_ref(packer.contents), g_steal_pointer(&manifest)};
    return contents;
}

void slip_pack_contents_free(SlipPackContents *contents)
{
    g_hash_table_unref(contents->files);
    slip_project_free(contents->manifest);
    g_free(contents);
}

void slip_pack_add_proof(SlipPackContents *contents, guint level, GBytes *replay)
{
    g_hash_table_insert(contents->files, slip_proof_path(contents->manifest->levels->pdata[level]),
                        replay);
}

void slip_pack_add_thumbnail(SlipPackContents *contents, guint level, GBytes *png)
{
    g_hash_table_insert(contents->files, thumbnail_name(level), png);
}
