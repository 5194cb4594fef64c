#include "core/edit/layers.h"
#include "core/edit/copies.h"

#include "base/limit.h"
#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"
#include "core/edit/trade.h"
#include "map/image_size.h"

static SlipLayer *find(SlipDocument *document, guint32 id)
{
    const SlipMap *map = slip_document_map(document);
    SlipLayer *layer = id == 0 ? map->root : slip_map_find_layer(map, id);
    g_assert(layer);
    return layer;
}

static void trade_settings(SlipTrade *trade, SlipDocument *document)
{
    SlipLayer *layer = find(document, trade->id), *settings = trade->value;

    SLIP_TRADE(SlipLayer, *layer, *settings);
    SLIP_TRADE(SlipLayer *, layer->parent, settings->parent);
    SLIP_TRADE(SlipTileGrid *, layer->tiles, settings->tiles);
    SLIP_TRADE(GPtrArray *, layer->objects, settings->objects);
    SLIP_TRADE(GPtrArray *, layer->children, settings->children);
}

static void trade_presence(SlipTrade *trade, SlipDocument *document)
{
    SlipLayer *group = find(document, trade->layer_id);

    if (trade->value) {
        slip_document_index_layer(document, trade->value, true);
        slip_layer_insert(group, trade->index, g_steal_pointer(&trade->value));
    } else {
        trade->value = slip_layer_detach(group->children->pdata[trade->index]);
        slip_document_index_layer(document, trade->value, false);
    }
}

static void trade_place(SlipTrade *trade, SlipDocument *document)
{
    SlipLayer *layer = find(document, trade->id);
    SlipTrade left = {layer->id, layer->parent->id, slip_layer_index(layer), NULL};
    SlipLayer *group = find(document, trade->layer_id);

    slip_layer_insert(group, trade->index, slip_layer_detach(layer));
    *trade = left;
}

static const SlipTradeKind place_trade = {trade_place, SLIP_CHANGED_LAYERS, NULL, false};

/* Inserts `layer`, or with NULL removes the one at `index`. */
static void swap_presence(SlipDocument *document, const SlipLayer *group, guint index,
                          SlipLayer *layer)
{
    static const SlipTradeKind kind = {trade_presence, SLIP_CHANGED_LAYERS,
                                       (GDestroyNotify)slip_layer_free, false};
    slip_edit_trade(document, &kind, (SlipTrade){0, group->id, index, layer});
}

SlipLayer *slip_map_add_layer(SlipMap *map, SlipLayerKind kind, const char *name)
{
    SlipLayer *layer = slip_layer_new(kind, name);
    layer->id = map->next_layer_id++;
    slip_layer_insert(map->root, -1, layer);
    return layer;
}

SlipLayer *slip_layer_copy_settings(const SlipLayer *layer)
{
    g_autoptr(SlipLayer) empty = slip_layer_new(layer->kind, "");
    SlipLayer hollow = *layer;

    hollow.tiles = empty->tiles;
    hollow.objects = empty->objects;
    hollow.children = empty->children;
    return slip_layer_copy(&hollow);
}

void slip_edit_replace_layer_settings(SlipDocument *document, SlipLayer *settings)
{
    static const SlipTradeKind kind = {trade_settings, SLIP_CHANGED_LAYERS,
                                       (GDestroyNotify)slip_layer_free, true};
    slip_edit_trade(document, &kind, (SlipTrade){.id = settings->id, .value = settings});
}

static bool is_name_taken(const SlipMap *map, const char *name)
{
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (slip_name_equal(layer->name, name))
            return true;
    }
    return false;
}

/* Chunks name the layers that they cut, so new layers get names of their own. */
static char *free_name(const SlipMap *map, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; is_name_taken(map, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

/* So that a new layer of a compressed map is compressed too. */
static SlipEncoding usual_encoding(const SlipMap *map)
{
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind == SLIP_LAYER_TILES)
            return layer->encoding;
    }
    return SLIP_ENCODING_CSV;
}

static guint32 insert_above(SlipDocument *document, SlipLayer *layer, guint32 neighbour)
{
    const SlipLayer *below = slip_document_layer(document, neighbour);
    const SlipLayer *root = slip_document_map(document)->root;

    if (below)
        swap_presence(document, below->parent, slip_layer_index(below) + 1, layer);
    else
        swap_presence(document, root, root->children->len, layer);
    return layer->id;
}

guint32 slip_edit_add_layer(SlipDocument *document, SlipLayerKind kind, const char *name,
                            guint32 neighbour)
{
    static const char *const stems[] = {
        [SLIP_LAYER_TILES] = N_("Tiles"),
        [SLIP_LAYER_OBJECTS] = N_("Objects"),
        [SLIP_LAYER_IMAGE] = N_("Image"),
        [SLIP_LAYER_GROUP] = N_("Group"),
    };
    g_autofree char *chosen =
        name ? g_strdup(name) : free_name(slip_document_map(document), _(stems[kind]));
    SlipLayer *layer = slip_layer_new(kind, chosen);

    slip_document_begin(document, _("Add Layer"));
    layer->id = slip_edit_take_layer_id(document);
    layer->encoding = usual_encoding(slip_document_map(document));
    guint32 id = insert_above(document, layer, neighbour);
    slip_document_commit(document);
    return id;
}

static void renumber(SlipDocument *document, SlipLayer *layer, GPtrArray *objects)
{
    layer->id = slip_edit_take_layer_id(document);
    layer->shared_id = 0;
    if (layer->kind == SLIP_LAYER_OBJECTS)
        g_ptr_array_extend(objects, layer->objects, NULL, NULL);
    for (guint i = 0; layer->kind == SLIP_LAYER_GROUP && i < layer->children->len; i++)
        renumber(document, layer->children->pdata[i], objects);
}

guint32 slip_edit_duplicate_layer(SlipDocument *document, guint32 id)
{
    SlipLayer *copy = slip_layer_copy(find(document, id));
    g_autofree char *stem = copy->name;
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    g_autoptr(SlipScope) original = slip_scope_of_layer(id);
    g_auto(GStrv) shared = slip_document_shared_variables(document, original);

    slip_document_begin(document, _("Duplicate Layer"));
    copy->name = free_name(slip_document_map(document), stem);
    renumber(document, copy, objects);
    slip_edit_renumber_objects(document, objects, true);
    guint32 copy_id = insert_above(document, copy, id);
    g_autoptr(SlipScope) added = slip_scope_of_layer(copy_id);
    slip_edit_separate_copy(document, added, shared);
    slip_document_commit(document);
    return copy_id;
}

void slip_edit_remove_layer(SlipDocument *document, guint32 id)
{
    const SlipLayer *layer = find(document, id);

    slip_document_begin(document, _("Remove Layer"));
    swap_presence(document, layer->parent, slip_layer_index(layer), NULL);
    slip_document_commit(document);
}

static int height_of(const SlipLayer *layer)
{
    int below = 0;
    for (guint i = 0; layer->kind == SLIP_LAYER_GROUP && i < layer->children->len; i++) {
        int height = height_of(layer->children->pdata[i]);
        below = MAX(below, height);
    }
    return below + 1;
}

/* A file nests two levels for each group, and must stay well within what can be read back. */
static bool fits_inside(const SlipLayer *layer, const SlipLayer *group)
{
    int depth = height_of(layer);
    for (const SlipLayer *around = group; around; around = around->parent, depth++) {
        if (around == layer)
            return false;
    }
    return group->kind == SLIP_LAYER_GROUP &&
           (group == layer->parent || depth <= SLIP_LIMIT_NESTING / 3);
}

bool slip_edit_move_layer(SlipDocument *document, guint32 id, guint32 group_id, guint index)
{
    const SlipLayer *layer = find(document, id);
    const SlipLayer *group = find(document, group_id);
    if (!fits_inside(layer, group))
        return false;

    index = MIN(index, group->children->len - (group == layer->parent ? 1 : 0));
    if (group == layer->parent && index == slip_layer_index(layer))
        return true;

    slip_document_begin(document, _("Move Layer"));
    slip_edit_trade(document, &place_trade, (SlipTrade){id, group_id, index, NULL});
    slip_document_commit(document);
    return true;
}

bool slip_edit_step_layer(SlipDocument *document, guint32 id, bool up)
{
    const SlipLayer *group = find(document, id)->parent;
    guint index = slip_layer_index(find(document, id));

    if (index == (up ? group->children->len - 1 : 0)) {
        return group->parent && slip_edit_move_layer(document, id, group->parent->id,
                                                     slip_layer_index(group) + (up ? 1 : 0));
    }

    guint next_index = up ? index + 1 : index - 1;
    const SlipLayer *next = group->children->pdata[next_index];
    return slip_edit_move_layer(document, id, next->id, up ? 0 : G_MAXUINT) ||
           slip_edit_move_layer(document, id, group->id, next_index);
}

guint32 slip_edit_group_layer(SlipDocument *document, guint32 id)
{
    slip_document_begin(document, _("Group Layer"));
    guint32 group_id = slip_edit_add_layer(document, SLIP_LAYER_GROUP, NULL, id);
    slip_edit_move_layer(document, id, group_id, 0);
    slip_document_commit(document);
    return group_id;
}

void slip_layer_shift(SlipLayer *layer, SlipPoint pixels)
{
    layer->offset.x = slip_round_coordinate(layer->offset.x + pixels.x, layer->offset.x);
    layer->offset.y = slip_round_coordinate(layer->offset.y + pixels.y, layer->offset.y);
}

/* What a child got from its group becomes its own, so that the level looks and plays the same. */
static void inherit(SlipDocument *document, const SlipLayer *child, const SlipLayer *group)
{
    SlipLayer *settings = slip_layer_copy_settings(child);
    const SlipProperty *collision = slip_properties_find(group->properties, "Collision");

    settings->visible &= group->visible;
    settings->locked |= group->locked;
    settings->opacity *= group->opacity;
    slip_layer_shift(settings, group->offset);
    settings->parallax.x *= group->parallax.x;
    settings->parallax.y *= group->parallax.y;
    if (!settings->tint.is_set)
        settings->tint = group->tint;
    if (collision && !slip_properties_find(settings->properties, collision->name))
        slip_properties_append(&settings->properties, slip_property_copy(collision));
    slip_edit_replace_layer_settings(document, settings);
}

void slip_edit_ungroup_layer(SlipDocument *document, guint32 group_id)
{
    const SlipLayer *group = find(document, group_id);
    if (group->kind != SLIP_LAYER_GROUP)
        return;

    slip_document_begin(document, _("Ungroup Layers"));
    for (guint left = group->children->len; left > 0; left--) {
        const SlipLayer *child = group->children->pdata[left - 1];
        inherit(document, child, group);
        slip_edit_trade(
            document, &place_trade,
            (SlipTrade){child->id, group->parent->id, slip_layer_index(group) + 1, NULL});
    }
    slip_edit_remove_layer(document, group_id);
    slip_document_commit(document);
}

static void commit_settings(SlipDocument *document, const char *label, SlipLayer *settings,
                            const char *merge_key)
{
    slip_document_begin(document, label);
    slip_edit_replace_layer_settings(document, settings);
    slip_document_commit_merging(document, merge_key);
}

void slip_edit_rename_layer(SlipDocument *document, guint32 id, const char *name)
{
    if (g_str_equal(find(document, id)->name, name))
        return;

    SlipLayer *settings = slip_layer_copy_settings(find(document, id));
    slip_replace_text(&settings->name, name);
    commit_settings(document, _("Rename Layer"), settings, NULL);
}

void slip_edit_show_layer(SlipDocument *document, guint32 id, bool visible)
{
    if (find(document, id)->visible == visible)
        return;

    SlipLayer *settings = slip_layer_copy_settings(find(document, id));
    settings->visible = visible;
    commit_settings(document, visible ? _("Show Layer") : _("Hide Layer"), settings, NULL);
}

void slip_edit_lock_layer(SlipDocument *document, guint32 id, bool locked)
{
    if (find(document, id)->locked == locked)
        return;

    SlipLayer *settings = slip_layer_copy_settings(find(document, id));
    settings->locked = locked;
    commit_settings(document, locked ? _("Lock Layer") : _("Unlock Layer"), settings, NULL);
}

void slip_edit_set_layer_opacity(SlipDocument *document, guint32 id, double opacity)
{
    if (find(document, id)->opacity == opacity)
        return;

    SlipLayer *settings = slip_layer_copy_settings(find(document, id));
    g_autofree char *merge_key = g_strdup_printf("opacity of %u", id);
    settings->opacity = CLAMP(opacity, 0, 1);
    commit_settings(document, _("Set Layer Opacity"), settings, merge_key);
}

bool slip_image_choose(SlipImage *image, SlipDocument *document, const char *path, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *resolved = slip_files_resolve(files, NULL, path);
    g_autoptr(GBytes) bytes = slip_files_read(files, resolved, error);
    SlipImage chosen = {.transparent = image->transparent};
    if (!bytes || !slip_image_measure(bytes, resolved, &chosen.width, &chosen.height, error))
        return false;

    chosen.source = slip_document_reference(document, resolved);
    chosen.path = g_steal_pointer(&resolved);
    slip_image_clear(image);
    *image = chosen;
    return true;
}

bool slip_edit_set_layer_image(SlipDocument *document, guint32 id, const char *path, GError **error)
{
    g_autoptr(SlipLayer) settings = slip_layer_copy_settings(find(document, id));
    if (!slip_image_choose(&settings->image, document, path, error))
        return false;

    commit_settings(document, _("Set Layer Image"), g_steal_pointer(&settings), NULL);
    return true;
}
