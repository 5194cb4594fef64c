#include "core/kits/kit_file.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/objects.h"
#include "core/files/open_file.h"
#include "tiled/tiled.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>

#define FOLDER "kits"
#define BUILT_IN_KITS SLIP_BUILTIN_FOLDER "/" FOLDER

static const char *text_of(const SlipMap *map, const char *key)
{
    const SlipProperty *property = map ? slip_properties_find(map->properties, key) : NULL;
    return property ? property->value : "";
}

static bool check_version(const SlipMap *map, GError **error)
{
    SlipPlace place = slip_map_place(map, SLIP_KIT_VERSION_PROPERTY);
    gint64 version = 0;

    if (!slip_parse_integer(text_of(map, SLIP_KIT_VERSION_PROPERTY), &version) || version < 1)
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("This map is no kit: it needs the property “%s”, with the value %d."),
                         SLIP_KIT_VERSION_PROPERTY, SLIP_KIT_VERSION);
    if (version > SLIP_KIT_VERSION)
        return slip_fail(error, SLIP_ERROR_VERSION, place,
                         _("This kit was made by a later version of Slipway."));
    return true;
}

static bool check_contents(const SlipMap *map, const SlipProblems *problems, GError **error)
{
    for (guint i = 0; i < problems->len; i++) {
        const SlipProblem *problem = problems->pdata[i];
        if (problem->severity == SLIP_SEVERITY_ERROR)
            return slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){problem->file, problem->line},
                             "%s", problem->message);
    }
    SLIP_FOR_EACH_LAYER (layer, map) {
        if ((layer->objects && layer->objects->len > 0) ||
            (layer->tiles && !slip_rect_is_empty(slip_tile_grid_bounds(layer->tiles))))
            return true;
    }
    return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){map->path, 0},
                     _("This kit holds no objects or tiles."));
}

static SlipMap *load_map(SlipFiles *files, const char *path, GError **error)
{
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipMap) map = slip_map_load(files, path, problems, error);
    bool is_sound = map && check_version(map, error) && check_contents(map, problems, error);
    return is_sound ? g_steal_pointer(&map) : NULL;
}

static void stretch(SlipObject *object, SlipPoint scale)
{
    slip_object_set_box(object, (SlipBox){object->x * scale.x, object->y * scale.y,
                                          object->width * scale.x, object->height * scale.y});
    for (guint i = 0; object->points && i < object->points->len; i++) {
        SlipPoint *point = &g_array_index(object->points, SlipPoint, i);
        *point = (SlipPoint){point->x * scale.x, point->y * scale.y};
    }
    if (object->text)
        object->text->pixel_size = MAX((int)(object->text->pixel_size * scale.y), 1);
    if (object->template_source)
        object->overrides |= object->points || object->text
                                 ? SLIP_OVERRIDE_SIZE | SLIP_OVERRIDE_SHAPE
                                 : SLIP_OVERRIDE_SIZE;
}

void slip_kit_fit(SlipMap *kit, const SlipMap *level)
{
    SlipPoint scale = {(double)level->tile_width / kit->tile_width,
                       (double)level->tile_height / kit->tile_height};
    if (scale.x == 1 && scale.y == 1)
        return;

    kit->tile_width = level->tile_width;
    kit->tile_height = level->tile_height;
    SLIP_FOR_EACH_LAYER (layer, kit) {
        layer->offset = (SlipPoint){layer->offset.x * scale.x, layer->offset.y * scale.y};
        for (guint i = 0; layer->objects && i < layer->objects->len; i++)
            stretch(layer->objects->pdata[i], scale);
    }
}

/* It is written as a box in tiles: "0, 2, 4, 4". */
static SlipBox find_icon(const SlipMap *map)
{
    g_auto(GStrv) parts = g_strsplit(text_of(map, SLIP_KIT_ICON_PROPERTY), ",", -1);
    SlipRect cells = slip_map_bounds(map);
    SlipBox box;
    bool is_given = g_strv_length(parts) == 4 && slip_parse_number(parts[0], &box.x) &&
                    slip_parse_number(parts[1], &box.y) &&
                    slip_parse_number(parts[2], &box.width) &&
                    slip_parse_number(parts[3], &box.height) && box.width >= 1 && box.height >= 1 &&
                    fabs(box.x) + fabs(box.y) + box.width + box.height < G_MAXINT16;

    return slip_map_pixels(
        map,
        is_given ? box : (SlipBox){cells.x, cells.y, MAX(cells.width, 1), MAX(cells.height, 1)});
}

static char *translate(const SlipKitFile *kit, const char *text)
{
    return g_strdup(kit->is_built_in && *text ? _(text) : text);
}

static SlipKitFile *load_kit(SlipDocument *document, SlipFiles *files, const char *path)
{
    g_autoptr(GError) error = NULL;
    SlipKitFile *kit = g_new(SlipKitFile, 1);
    *kit = (SlipKitFile){g_strdup(path), .is_built_in = g_str_has_prefix(path, BUILT_IN_KITS),
                         .map = load_map(files, path, &error)};

    const char *name = text_of(kit->map, SLIP_KIT_NAME_PROPERTY);
    kit->name = *name ? translate(kit, name) : slip_path_stem(path);
    kit->help = translate(kit, text_of(kit->map, "Help"));
    if (kit->map) {
        slip_kit_fit(kit->map, slip_document_map(document));
        kit->icon = find_icon(kit->map);
    } else {
        kit->problem = g_utf8_make_valid(error->message, -1);
    }
    return kit;
}

static void free_kit(void *data)
{
    SlipKitFile *kit = data;
    g_clear_pointer(&kit->map, slip_map_free);
    g_free(kit->path);
    g_free(kit->name);
    g_free(kit->help);
    g_free(kit->problem);
    g_free(kit);
}

char *slip_document_kit_path(SlipDocument *document, const char *name)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autofree char *reference = g_build_filename(FOLDER, name, NULL);
    return slip_files_resolve(files, project->path ? project->path : slip_document_path(document),
                              reference);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void *list_kits(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) built_in = slip_builtin_list(BUILT_IN_KITS);
    g_autofree char *folder = slip_document_kit_path(document, "");
    GPtrArray *kits = g_ptr_array_new_with_free_func(free_kit);

    for (char **name = built_in; *name; name++) {
        if (slip_path_has_extension(*name, ".tmx"))
            g_ptr_array_add(paths, g_build_filename(BUILT_IN_KITS, *name, NULL));
    }
    g_ptr_array_sort(paths, compare_paths);
    slip_files_list(files, folder, ".tmx", paths);
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(kits, load_kit(document, files, paths->pdata[i]));
    return kits;
}

/* The first kit is a ready-made one, so it has a map. */
static bool has_other_tile_size(const void *kits, const SlipDocument *document,
                                const SlipChange *change)
{
    const SlipMap *kit = ((const SlipKitFile *)((const GPtrArray *)kits)->pdata[0])->map;
    const SlipMap *level = slip_document_map(document);
    return kit->tile_width != level->tile_width || kit->tile_height != level->tile_height;
}

const GPtrArray *slip_document_kits(SlipDocument *document)
{
    static const SlipDerivedKind kind = {list_kits, SLIP_CHANGED_FILES, has_other_tile_size,
                                         (GDestroyNotify)g_ptr_array_unref};
    return slip_document_derive(document, &kind);
}

const SlipKitFile *slip_document_find_kit(SlipDocument *document, const char *path)
{
    const GPtrArray *kits =
        slip_path_has_extension(path, ".tmx") ? slip_document_kits(document) : NULL;

    for (guint i = 0; kits && i < kits->len; i++) {
        if (g_str_equal(((const SlipKitFile *)kits->pdata[i])->path, path))
            return kits->pdata[i];
    }
    return NULL;
}

void slip_document_supply_kit_art(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_auto(GStrv) names = slip_builtin_list(BUILT_IN_KITS "/" SLIP_KIT_ART_FOLDER);
    g_autofree char *folder = slip_document_kit_path(document, SLIP_KIT_ART_FOLDER);

    for (char **name = names; *name; name++) {
        g_autofree char *source = g_build_filename(BUILT_IN_KITS, SLIP_KIT_ART_FOLDER, *name, NULL);
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        g_autoptr(GBytes) bytes = slip_files_read(files, source, NULL);
        slip_document_supply_file(document, path, bytes);
    }
}

bool slip_kit_write(SlipDocument *document, const char *path, GBytes *bytes, GError **error)
{
    if (!slip_file_save_with_folder(path, bytes, error))
        return false;
    slip_document_notice_file(document, path);
    return true;
}

GBytes *slip_kit_delete(SlipDocument *document, const char *path, GError **error)
{
    g_autofree char *own = g_strdup(path);
    g_autoptr(GBytes) bytes = slip_read_disk(own, error);
    if (!bytes)
        return NULL;
    if (g_unlink(own) != 0) {
        slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){own, 0}, _("The file cannot be deleted: %s"),
                  g_strerror(errno));
        return NULL;
    }
    slip_document_notice_file(document, own);
    return g_steal_pointer(&bytes);
}
