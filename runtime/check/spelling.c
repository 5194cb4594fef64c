/* Classes and properties that are a slip of the finger away from ours. Any other unknown name
 * belongs to someone else's game. */
#include "check/checks.h"

#include "base/text.h"

#include <string.h>

/* Short words are too often one letter from each other. */
#define SHORTEST_TELLING_NAME 5
#define LONG_NAME 8
#define SHORTEST_SWAPPED_NAME 4

/* Whether two letters next to each other have changed places, and that is all. */
static bool is_swap(const char *typed, const char *name)
{
    size_t at = 0;
    while (name[at] && g_ascii_tolower(typed[at]) == g_ascii_tolower(name[at]))
        at++;
    return strlen(name) >= SHORTEST_SWAPPED_NAME && strlen(typed) == strlen(name) && name[at] &&
           g_ascii_tolower(typed[at]) == g_ascii_tolower(name[at + 1]) &&
           g_ascii_tolower(typed[at + 1]) == g_ascii_tolower(name[at]) &&
           g_ascii_strcasecmp(typed + at + 2, name + at + 2) == 0;
}

bool slip_check_is_slip(const SlipNearest *nearest)
{
    if (!nearest->best || nearest->distance == 0)
        return false;
    if (is_swap(nearest->wanted, nearest->best))
        return true;
    size_t length = strlen(nearest->best);
    return length >= SHORTEST_TELLING_NAME && nearest->distance <= (length >= LONG_NAME ? 2 : 1);
}

/* Whether an alias shows that the game means something of its own by this property. */
static bool is_spoken_for(const SlipProject *project, const char *name)
{
    for (guint i = 0; i < project->aliases->len; i++) {
        const SlipAlias *alias = project->aliases->pdata[i];
        if (*alias->property && slip_name_matches(alias->property, name))
            return true;
        for (guint n = 0; n < alias->ignore->len; n++) {
            if (slip_name_matches(alias->ignore->pdata[n], name))
                return true;
        }
    }
    return false;
}

/* The key that a property is a slip away from, or NULL. `schemas` ends with NULL. */
static const char *meant_key(const SlipCheck *check, const SlipProperties *properties,
                             const SlipProperty *property, const SlipSchema *const *schemas)
{
    SlipNearest nearest = {.wanted = property->name};
    for (const SlipSchema *const *schema = schemas; *schema; schema++) {
        for (size_t i = 0; i < (*schema)->field_count; i++)
            slip_nearest_offer(&nearest, (*schema)->fields[i].key);
    }
    bool is_meant = slip_check_is_slip(&nearest) &&
                    !slip_properties_find(properties, nearest.best) &&
                    !is_spoken_for(check->design->project, property->name);
    return is_meant ? nearest.best : NULL;
}

/* NULL if the same slip is listed already. */
static SlipProblem *warn_of_slip(SlipCheck *check, const char *file, const SlipProperty *property,
                                 const SlipPlaced *placed, const char *key)
{
    return slip_check_warn_once(check, (SlipPlace){file, property->line}, placed,
                                _("Slipway ignores the property “%s”. Did you mean “%s”?"),
                                property->name, key);
}

/* The properties are those of `placed`, or else of a layer. */
static void check_properties(SlipCheck *check, const SlipProperties *properties,
                             const SlipSchema *const *schemas, const SlipPlaced *placed,
                             guint32 layer_id)
{
    for (guint p = 0; p < slip_properties_count(properties); p++) {
        const SlipProperty *property = properties->pdata[p];
        const char *key = meant_key(check, properties, property, schemas);
        SlipProblem *problem =
            key ? warn_of_slip(check, check->design->map->path, property, placed, key) : NULL;
        if (!problem)
            continue;
        slip_problem_offer_name(
            problem, (SlipFix){
                         .kind = placed ? SLIP_FIX_RENAME_PROPERTY : SLIP_FIX_RENAME_LAYER_PROPERTY,
                         .id = placed ? placed->object->id : layer_id,
                         .key = property->name,
                         .text = key,
                     });
    }
}

static void check_placed(SlipCheck *check, const SlipPlaced *placed)
{
    const SlipSchema *schemas[5] = {&slip_presence_schema};
    size_t count = 1;
    if (placed->class_id < SLIP_CLASS_COUNT)
        schemas[count++] = &slip_classes[placed->class_id].schema;
    if (placed->entity.type) {
        schemas[count++] = &slip_instance_stats_schema;
        schemas[count] = placed->entity.type->behaviour;
    }
    check_properties(check, placed->object->properties, schemas, placed, 0);
}

static void check_shape(SlipCheck *check, const SlipLayer *layer, const SlipObject *object)
{
    if (slip_properties_count(object->properties) > 0 &&
        !slip_design_find(check->design, object->id) &&
        slip_object_collision(check->design->map, layer, object) != SLIP_COLLISION_NONE)
        check_properties(
            check, object->properties,
            (const SlipSchema *[]){&slip_collision_schema, &slip_presence_schema, NULL},
            &(SlipPlaced){.object = object, .layer = layer}, 0);
}

static void check_surface(SlipCheck *check, const char *file, const SlipProperties *properties)
{
    for (guint p = 0; p < slip_properties_count(properties); p++) {
        const SlipProperty *property = properties->pdata[p];
        const char *key = meant_key(check, properties, property,
                                    (const SlipSchema *[]){&slip_collision_schema, NULL});
        if (key)
            warn_of_slip(check, file, property, NULL, key);
    }
}

static void check_tileset(SlipCheck *check, const SlipTileset *tileset)
{
    const char *file = tileset->path ? tileset->path : check->design->map->path;
    for (guint i = 0; i < tileset->tiles->len; i++)
        check_surface(check, file, ((const SlipTile *)tileset->tiles->pdata[i])->properties);
}

static bool places_class(const SlipDesign *design, const char *name)
{
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        if (slip_name_equal(slip_object_class_name(design->map, placed->object), name))
            return true;
    }
    return false;
}

static void check_class(SlipCheck *check, const SlipObject *object, const char *name)
{
    const GPtrArray *types = check->design->types->types;
    if (*name == '\0' || slip_entity_types_find(check->design->types, name))
        return;
    SlipNearest nearest = {.wanted = name};
    for (guint i = 0; i < types->len; i++)
        slip_nearest_offer(&nearest, ((const SlipEntityType *)types->pdata[i])->name);
    for (size_t i = 0; i < SLIP_CLASS_COUNT; i++)
        slip_nearest_offer(&nearest, slip_classes[i].schema.name);
    if (!slip_check_is_slip(&nearest) &&
        !(nearest.distance == 1 && places_class(check->design, nearest.best)))
        return;

    SlipProblem *problem = slip_problems_add(
        check->problems, SLIP_SEVERITY_WARNING, (SlipPlace){check->design->map->path, object->line},
        _("Slipway ignores objects of the class “%s”. Did you mean “%s”?"), name, nearest.best);
    problem->object_id = object->id;
    slip_problem_offer_name(
        problem, (SlipFix){.kind = SLIP_FIX_SET_CLASS, .id = object->id, .text = nearest.best});
}

void slip_check_spelling(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    const SlipMap *map = design->map;
    check_properties(check, map->properties, (const SlipSchema *[]){&slip_level_schema, NULL}, NULL,
                     0);
    for (guint i = 0; i < design->placed->len; i++)
        check_placed(check, design->placed->pdata[i]);
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        if (tileset)
            check_tileset(check, tileset);
    }

    g_autoptr(GHashTable) classes = g_hash_table_new(g_str_hash, g_str_equal);
    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer)) {
        check_properties(
            check, layer->properties,
            (const SlipSchema *[]){&slip_collision_schema, &slip_presence_schema, NULL}, NULL,
            layer->id);
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const char *name = slip_object_class_name(map, layer->objects->pdata[i]);
            if (g_hash_table_add(classes, (void *)name))
                check_class(check, layer->objects->pdata[i], name);
            check_shape(check, layer, layer->objects->pdata[i]);
        }
    }
}
