#include "game/used_files.h"

#include "game/scripts.h"
#include "tiled/tiled.h"

SlipUsedFiles *slip_used_files_new(SlipFiles *files)
{
    SlipUsedFiles *used = g_new(SlipUsedFiles, 1);
    used->files = slip_files_ref(files);
    used->uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return used;
}

void slip_used_files_free(SlipUsedFiles *used)
{
    slip_files_unref(used->files);
    g_hash_table_unref(used->uses);
    g_free(used);
}

SlipFileUse slip_used_files_find(const SlipUsedFiles *used, const char *path)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(used->uses, path));
}

/* Whether that was news. NULL and "" name no file. */
static bool note_use(SlipUsedFiles *used, const char *path, SlipFileUse use)
{
    if (!path || *path == '\0' || slip_used_files_find(used, path) >= use)
        return false;
    g_hash_table_insert(used->uses, g_strdup(path), GINT_TO_POINTER(use));
    return true;
}

void slip_used_files_add(SlipUsedFiles *used, const char *path, SlipFileUse use)
{
    note_use(used, path, use);
}

/* Tiled's files */

typedef struct {
    SlipUsedFiles *used;
    const char *path;
} Holder;

static void add_reference(char **reference, void *data)
{
    const Holder *holder = data;
    g_autofree char *path = slip_files_resolve(holder->used->files, holder->path, *reference);
    note_use(holder->used, path, SLIP_USE_NAMED);
}

static void add_layer(SlipUsedFiles *used, const SlipLayer *layer)
{
    note_use(used, layer->image.path, SLIP_USE_PICTURE);
    for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
        const SlipTemplate *template = ((const SlipObject *)layer->objects->pdata[i])->template;
        if (template && note_use(used, template->path, SLIP_USE_TEMPLATE))
            slip_used_files_add_template(used, template);
    }
}

void slip_used_files_add_tileset(SlipUsedFiles *used, const SlipTileset *tileset)
{
    /* The references of an embedded one are among its holder's. */
    if (tileset->path)
        slip_tileset_visit_references((SlipTileset *)tileset, add_reference,
                                      &(Holder){used, tileset->path});

    note_use(used, tileset->image.path, SLIP_USE_PICTURE);
    for (guint i = 0; i < tileset->tiles->len; i++) {
        const SlipTile *tile = tileset->tiles->pdata[i];
        note_use(used, tile->image.path, SLIP_USE_PICTURE);
        if (tile->shapes)
            add_layer(used, tile->shapes);
    }
}

static void add_link(SlipUsedFiles *used, const SlipTilesetLink *link)
{
    const SlipTileset *tileset = link->tileset;
    if (tileset && (!tileset->path || note_use(used, tileset->path, SLIP_USE_TILESET)))
        slip_used_files_add_tileset(used, tileset);
}

void slip_used_files_add_template(SlipUsedFiles *used, const SlipTemplate *template)
{
    slip_template_visit_references((SlipTemplate *)template, add_reference,
                                   &(Holder){used, template->path});
    add_link(used, &template->link);
}

static void add_map(SlipUsedFiles *used, const SlipMap *map)
{
    slip_map_visit_references((SlipMap *)map, add_reference, &(Holder){used, map->path});
    for (guint i = 0; i < map->tilesets->len; i++)
        add_link(used, &g_array_index(map->tilesets, SlipTilesetLink, i));
    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer))
        add_layer(used, layer);
}

/* Slipway's own */

static void add_field(SlipUsedFiles *used, const SlipField *field, const void *record,
                      SlipFileUse use)
{
    g_autofree char *path = field->kind == SLIP_FIELD_FILE ? slip_field_get(field, record) : NULL;
    note_use(used, path, use);
}

/* A path that is typed as a string is no reference to Tiled, and its file may not have loaded. */
static void add_record(SlipUsedFiles *used, const SlipSchema *schema, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++)
        add_field(used, &schema->fields[i], record, SLIP_USE_NAMED);
}

static void add_sounds(const SlipScriptUse *use, void *data)
{
    SlipUsedFiles *used = data;
    g_autoptr(SlipScript) script = slip_script_use_parse(use);
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        g_autofree char *path =
            mention->kind == SLIP_ARGUMENT_SOUND
                ? slip_files_resolve(used->files, use->place.file, mention->name)
                : NULL;
        note_use(used, path, SLIP_USE_SOUND);
    }
}

void slip_used_files_add_design(SlipUsedFiles *used, const SlipDesign *design)
{
    add_map(used, design->map);
    add_record(used, &slip_level_schema, &design->settings);
    note_use(used, design->settings.music, SLIP_USE_MUSIC);
    slip_design_visit_scripts(design, add_sounds, used);
    if (design->project_pools)
        note_use(used, design->project_pools->path, SLIP_USE_DATA);
    if (design->level_pools)
        note_use(used, design->level_pools->path, SLIP_USE_DATA);

    SlipClassDefaults *defaults = design->map->vocabulary->class_defaults;
    g_autoptr(GList) classes = defaults ? g_hash_table_get_values(defaults) : NULL;
    for (const GList *class = classes; class; class = class->next)
        note_use(used, ((const SlipClassDefault *)class->data)->path, SLIP_USE_CLASSES);

    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        if (placed->class_id != SLIP_CLASS_ENTITY)
            add_record(used, &slip_classes[placed->class_id].schema, &placed->fields);
        if (placed->wave)
            note_use(used, placed->wave->path, SLIP_USE_DATA);
        if (placed->layouts)
            note_use(used, placed->layouts->path, SLIP_USE_LAYOUTS);
        note_use(used, placed->next_level, SLIP_USE_LEVEL);
    }
}

void slip_used_files_add_types(SlipUsedFiles *used, const SlipEntityTypes *types)
{
    slip_types_visit_scripts(types, add_sounds, used);
    for (guint i = 0; i < types->forms->len; i++) {
        const SlipEntityType *type = types->forms->pdata[i];
        note_use(used, type->sprite.image, SLIP_USE_SPRITE);
        for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
            note_use(used, type->sounds[kind], SLIP_USE_SOUND);
        if (type->behaviour)
            add_record(used, type->behaviour, type->behaviour_fields);
    }
}
