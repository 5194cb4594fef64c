#include "core/edit/map_settings.h"

#include "core/document/swap.h"

typedef struct {
    SlipSwap swap;
    SlipMap *settings;
} SettingsSwap;

typedef struct {
    SlipSwap swap;
    guint32 next_layer_id, next_object_id;
} IdSwap;

/* Trades the members that are not settings. */
static void trade_contents(SlipMap *a, SlipMap *b)
{
    SLIP_TRADE(char *, a->path, b->path);
    SLIP_TRADE(GArray *, a->tilesets, b->tilesets);
    SLIP_TRADE(SlipLayer *, a->root, b->root);
}

SlipMap *slip_map_copy_settings(const SlipMap *map)
{
    SlipMap *copy =
        slip_map_new(map->path, map->width, map->height, map->tile_width, map->tile_height);
    SlipMap settings = *map;

    settings.origin = slip_origin_copy(&map->origin);
    settings.class_name = g_strdup(map->class_name);
    settings.properties = slip_properties_copy(map->properties);
    settings.extras = slip_extras_ref(map->extras);
    trade_contents(&settings, copy);
    g_free(copy->class_name);
    *copy = settings;
    return copy;
}

static void apply_settings(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    SlipMap *map = slip_swap_map(document);
    SlipMap *settings = ((SettingsSwap *)swap)->settings;

    SLIP_TRADE(SlipMap, *map, *settings);
    trade_contents(map, settings);
    change->kinds |= SLIP_CHANGED_MAP;
}

static void clear_settings(SlipSwap *swap)
{
    slip_map_free(((SettingsSwap *)swap)->settings);
}

static void apply_ids(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    IdSwap *self = (IdSwap *)swap;
    SlipMap *map = slip_swap_map(document);

    SLIP_TRADE(guint32, map->next_layer_id, self->next_layer_id);
    SLIP_TRADE(guint32, map->next_object_id, self->next_object_id);
}

/* There is one map, so a later swap of either kind is always of the same part. */
static bool absorb_always(SlipSwap *swap, SlipSwap *later)
{
    return true;
}

static const SlipSwapKind settings_swap = {apply_settings, clear_settings, absorb_always};
static const SlipSwapKind id_swap = {apply_ids, NULL, absorb_always};

void slip_edit_replace_map_settings(SlipDocument *document, SlipMap *settings)
{
    SettingsSwap *swap = g_new(SettingsSwap, 1);
    *swap = (SettingsSwap){{.kind = &settings_swap}, settings};
    slip_document_swap(document, &swap->swap);
}

static void advance_ids(SlipDocument *document, guint32 layers, guint32 objects)
{
    const SlipMap *map = slip_document_map(document);
    IdSwap *swap = g_new(IdSwap, 1);

    *swap =
        (IdSwap){{.kind = &id_swap}, map->next_layer_id + layers, map->next_object_id + objects};
    slip_document_swap(document, &swap->swap);
}

guint32 slip_edit_take_layer_id(SlipDocument *document)
{
    advance_ids(document, 1, 0);
    return slip_document_map(document)->next_layer_id - 1;
}

guint32 slip_edit_take_object_id(SlipDocument *document)
{
    advance_ids(document, 0, 1);
    return slip_document_map(document)->next_object_id - 1;
}
