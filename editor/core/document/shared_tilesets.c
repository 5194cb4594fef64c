/* Keeps every map and template on the store's one copy of each tileset. A tileset never changes, so
 * an edit or an undo gives the store another, and those that use it follow. */
#include "core/document/document_private.h"
#include "core/document/level_files.h"

/* The store's copy of a tileset's file. This one becomes that, if it is the first. */
static SlipTileset *shared_tileset(SlipDocument *document, SlipTileset *tileset)
{
    if (!tileset || !tileset->path)
        return tileset;

    SlipOpenFile *file = slip_document_hold(document, tileset->path, SLIP_FILE_SHARED);
    if (!slip_contents_tileset(file->contents)) {
        GBytes *bytes = file->contents ? slip_contents_bytes(file->contents) : NULL;
        slip_open_file_set_contents(file, slip_contents_of_tileset(tileset, bytes));
    }
    return slip_contents_tileset(file->contents);
}

void slip_document_share_tilesets(SlipDocument *document)
{
    const GArray *links = document->map->tilesets;

    for (guint i = 0; i < links->len; i++) {
        SlipTilesetLink *link = &g_array_index(links, SlipTilesetLink, i);
        g_autoptr(SlipTileset) own = link->tileset;
        link->tileset = own ? slip_tileset_ref(shared_tileset(document, own)) : NULL;
    }
}

/* `renewed` leads from each template that was out of date to the one in its place. */
static void share_template(SlipDocument *document, SlipObject *object, GHashTable *renewed)
{
    SlipTemplate *old = object ? object->template : NULL;
    SlipTileset *tileset = old ? shared_tileset(document, old->link.tileset) : NULL;
    if (!old || tileset == old->link.tileset)
        return;

    SlipTemplate *template = g_hash_table_lookup(renewed, old);
    if (!template) {
        template = slip_template_new();
        *template =
            (SlipTemplate){g_strdup(old->path), old->format, slip_object_copy(old->object),
                           slip_tileset_link_copy(&old->link), slip_extras_ref(old->extras)};
        slip_tileset_unref(template->link.tileset);
        template->link.tileset = slip_tileset_ref(tileset);
        g_hash_table_insert(renewed, slip_template_ref(old), template);
    }
    object->template = slip_template_ref(template);
    slip_template_unref(old);
}

void slip_document_share_templates(SlipDocument *document, const SlipChange *change)
{
    g_autoptr(GHashTable) renewed = g_hash_table_new_full(
        NULL, NULL, (GDestroyNotify)slip_template_unref, (GDestroyNotify)slip_template_unref);

    for (guint i = 0; i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        share_template(document, (SlipObject *)slip_document_object(document, id, NULL), renewed);
    }
    if (!(change->kinds & (SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS)))
        return;
    for (SlipLayer *layer = document->map->root; (layer = slip_layer_next(layer));) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++)
            share_template(document, layer->objects->pdata[i], renewed);
    }
}
