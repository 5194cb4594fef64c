#include "tiled/references.h"

#include "script/script.h"

#include <string.h>

/* A drive letter looks like a URL's scheme, and needs no change either. Tiled 1.3 writes "." for
 * no file at all. */
static bool is_relative(const char *reference)
{
    return *reference && strcmp(reference, ".") != 0 && !strchr("/\\:", *reference) &&
           !g_uri_peek_scheme(reference);
}

char *slip_reference_move(const char *reference, const char *from, const char *to)
{
    if (!to || strcmp(from, to) == 0 || !is_relative(reference))
        return NULL;

    g_autofree char *old_holder = g_canonicalize_filename(from, NULL);
    g_autofree char *new_holder = g_canonicalize_filename(to, NULL);
    g_autofree char *old_folder = g_path_get_dirname(old_holder);
    g_autofree char *new_folder = g_path_get_dirname(new_holder);
    if (strcmp(old_folder, new_folder) == 0)
        return NULL;

    g_autofree char *portable = g_strdelimit(g_strdup(reference), "\\", '/');
    g_autofree char *target = g_canonicalize_filename(portable, old_folder);
    return slip_path_reference(new_holder, target);
}

typedef struct {
    SlipReferenceVisitor visit;
    void *data;
} Visit;

static void visit_one(const Visit *visit, char **reference)
{
    if (*reference && **reference)
        visit->visit(reference, visit->data);
}

typedef struct {
    const Visit *visit;
    char *sound; /* the latest, which the rewriting borrows */
} SoundVisit;

static const char *visit_sound(const SlipScript *script, const SlipMention *mention, void *data)
{
    SoundVisit *sounds = data;
    if (mention->kind != SLIP_ARGUMENT_SOUND)
        return NULL;
    g_free(sounds->sound);
    sounds->sound = g_strdup(mention->name);
    visit_one(sounds->visit, &sounds->sound);
    return sounds->sound;
}

void slip_property_visit_references(SlipProperty *property, SlipReferenceVisitor visit, void *data)
{
    SoundVisit sounds = {&(Visit){visit, data}, NULL};
    if (property->type == SLIP_PROPERTY_FILE)
        visit_one(sounds.visit, &property->value);
    if (property->type != SLIP_PROPERTY_STRING || g_ascii_strncasecmp(property->name, "on", 2) != 0)
        return;

    char *actions = slip_script_rewrite(SLIP_SCRIPT_ACTIONS, property->value, visit_sound, &sounds);
    g_free(sounds.sound);
    if (actions) {
        g_free(property->value);
        property->value = actions;
    }
}

static void visit_properties(const Visit *visit, SlipProperties *properties)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        SlipProperty *property = properties->pdata[i];

        slip_property_visit_references(property, visit->visit, visit->data);
        visit_properties(visit, property->members);
    }
}

static void visit_object(const Visit *visit, SlipObject *object)
{
    visit_one(visit, &object->template_source);
    visit_properties(visit, object->properties);
}

static void visit_layer(const Visit *visit, SlipLayer *layer)
{
    visit_one(visit, &layer->image.source);
    visit_properties(visit, layer->properties);
    for (guint i = 0; layer->objects && i < layer->objects->len; i++)
        visit_object(visit, layer->objects->pdata[i]);
    for (guint i = 0; layer->children && i < layer->children->len; i++)
        visit_layer(visit, layer->children->pdata[i]);
}

static void visit_tileset(const Visit *visit, SlipTileset *tileset)
{
    visit_one(visit, &tileset->image.source);
    visit_properties(visit, tileset->properties);
    for (guint i = 0; i < tileset->tiles->len; i++) {
        SlipTile *tile = tileset->tiles->pdata[i];

        visit_one(visit, &tile->image.source);
        visit_properties(visit, tile->properties);
        if (tile->shapes)
            visit_layer(visit, tile->shapes);
    }
    for (guint i = 0; i < tileset->wang_sets->len; i++) {
        SlipWangSet *set = tileset->wang_sets->pdata[i];

        visit_properties(visit, set->properties);
        for (guint j = 0; j < set->colors->len; j++)
            visit_properties(visit, ((SlipWangColor *)set->colors->pdata[j])->properties);
    }
}

static void visit_link(const Visit *visit, SlipTilesetLink *link)
{
    if (link->source)
        visit_one(visit, &link->source);
    else if (link->tileset)
        visit_tileset(visit, link->tileset);
}

void slip_map_visit_references(SlipMap *map, SlipReferenceVisitor visit, void *data)
{
    const Visit all = {visit, data};

    visit_properties(&all, map->properties);
    for (guint i = 0; i < map->tilesets->len; i++)
        visit_link(&all, &g_array_index(map->tilesets, SlipTilesetLink, i));
    visit_layer(&all, map->root);
}

void slip_tileset_visit_references(SlipTileset *tileset, SlipReferenceVisitor visit, void *data)
{
    visit_tileset(&(Visit){visit, data}, tileset);
}

void slip_template_visit_references(SlipTemplate *template, SlipReferenceVisitor visit, void *data)
{
    const Visit all = {visit, data};

    visit_link(&all, &template->link);
    visit_object(&all, template->object);
}

typedef struct {
    const char *from, *to;
} Move;

static void move_reference(char **reference, void *data)
{
    const Move *move = data;
    char *moved = slip_reference_move(*reference, move->from, move->to);

    if (moved) {
        g_free(*reference);
        *reference = moved;
    }
}

char *slip_property_move(const SlipProperty *property, const char *from, const char *to)
{
    if (!to || g_strcmp0(from, to) == 0 || !property->value)
        return NULL;
    SlipProperty moved = *property;
    moved.value = g_strdup(property->value);
    slip_property_visit_references(&moved, move_reference, &(Move){from, to});
    if (g_str_equal(moved.value, property->value))
        g_clear_pointer(&moved.value, g_free);
    return moved.value;
}

void slip_map_move(SlipMap *map, SlipFiles *files, const char *path)
{
    char *new_path = slip_files_resolve(files, NULL, path);

    if (map->path && strcmp(map->path, new_path) != 0) {
        g_autofree char *old_path = slip_files_resolve(files, NULL, map->path);
        Move move = {old_path, new_path};

        slip_map_visit_references(map, move_reference, &move);
        visit_one(&(Visit){move_reference, &move}, &map->origin.export_target);
        map->origin.crlf = false;
    }
    g_free(map->path);
    map->path = new_path;
}
