/* The command that saves the selection as a kit. */
#include "core/commands.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/document/saving.h"
#include "core/kits/kit_file.h"
#include "core/tools/clip.h"
#include "core/tools/geometry.h"
#include "tiled/tiled.h"

#include <math.h>

#define LONGEST_STEM 40 /* letters of a file's name */
#define LARGEST_ICON 6  /* tiles */

static bool require_free_name(SlipDocument *document, const char *name, GError **error)
{
    const GPtrArray *kits = slip_document_kits(document);

    for (guint i = 0; i < kits->len; i++) {
        const SlipKitFile *kit = kits->pdata[i];
        if (slip_name_equal(kit->name, name))
            return slip_refuse(error, _("There is already a kit “%s”."), kit->name);
    }
    return true;
}

/* "Two doors!" is kept in two-doors.tmx. */
static char *choose_path(SlipDocument *document, const char *name)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_auto(GStrv) words = g_str_tokenize_and_fold(name, NULL, NULL);
    g_autofree char *joined = g_strjoinv("-", words);
    g_autofree char *stem =
        g_utf8_substring(joined, 0, MIN(g_utf8_strlen(joined, -1), LONGEST_STEM));
    g_autofree char *neighbour = slip_document_kit_path(document, "kit");

    return slip_files_free_path(files, neighbour, *stem ? stem : "kit", ".tmx");
}

/* Makes the map the whole cells that its objects cover. */
static void crop(SlipDocument *document, SlipMap *clip, const GPtrArray *objects)
{
    const SlipLayer *root = slip_document_map(document)->root;
    SlipBox box = slip_object_bounds(document, root, objects->pdata[0]);
    for (guint i = 1; i < objects->len; i++)
        box = slip_box_union(box, slip_object_bounds(document, root, objects->pdata[i]));

    double left = floor(box.x / clip->tile_width), top = floor(box.y / clip->tile_height);
    clip->width = (int)CLAMP(ceil((box.x + box.width) / clip->tile_width) - left, 1, G_MAXINT16);
    clip->height = (int)CLAMP(ceil((box.y + box.height) / clip->tile_height) - top, 1, G_MAXINT16);
    for (guint i = 0; i < objects->len; i++)
        slip_object_shift(objects->pdata[i],
                          (SlipPoint){-left * clip->tile_width, -top * clip->tile_height});
}

/* All of a large kit would be specks in the panel, so its last entity or picture stands for it. */
static void choose_icon(SlipDocument *document, SlipMap *clip, const GPtrArray *objects)
{
    const SlipObject *chosen = NULL;
    for (guint i = 0; i < objects->len; i++) {
        const SlipObject *object = objects->pdata[i];
        if (slip_object_entity_type(document, object) ||
            (object->gid != 0 && !(chosen && slip_object_entity_type(document, chosen))))
            chosen = object;
    }
    if (!chosen || MAX(clip->width, clip->height) <= LARGEST_ICON)
        return;

    SlipBox box = slip_object_bounds(document, slip_document_map(document)->root, chosen);
    SlipPoint middle = slip_box_center(box);
    double side = 1 + ceil(fmax(box.width / clip->tile_width, box.height / clip->tile_height));
    char x[SLIP_NUMBER_TEXT_SIZE], y[SLIP_NUMBER_TEXT_SIZE];
    g_autofree char *icon = g_strdup_printf(
        "%s, %s, %.0f, %.0f", slip_format_number(x, middle.x / clip->tile_width - side / 2),
        slip_format_number(y, middle.y / clip->tile_height - side / 2), side, side);
    slip_properties_set(&clip->properties, SLIP_KIT_ICON_PROPERTY, SLIP_PROPERTY_STRING, icon);
}

bool slip_editor_save_kit(SlipEditor *editor, const char *name, GError **error)
{
    SlipDocument *document = editor->document;
    g_autofree char *path = choose_path(document, name);
    g_autoptr(SlipMap) clip = slip_editor_clip(editor);
    if (!clip)
        return slip_refuse(error, _("Select the objects or tiles of the kit first."));
    if (!require_free_name(document, name, error))
        return false;

    const GPtrArray *objects = slip_layer_next(clip->root)->objects;
    if (objects) {
        crop(document, clip, objects);
        choose_icon(document, clip, objects);
    }
    slip_properties_set(&clip->properties, SLIP_KIT_VERSION_PROPERTY, SLIP_PROPERTY_INT,
                        G_STRINGIFY(SLIP_KIT_VERSION));
    slip_properties_set(&clip->properties, SLIP_KIT_NAME_PROPERTY, SLIP_PROPERTY_STRING, name);

    /* The kit must not depend on whether the level is ever saved. */
    g_autoptr(GBytes) bytes = slip_map_write(clip, path, SLIP_FORMAT_XML);
    return slip_document_save_new_files(document, error) &&
           slip_kit_write(document, path, bytes, error);
}
