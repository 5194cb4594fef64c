/* The field table of surfaces, and the report on values that cannot be read. */
#include "game/classes.h"

#include "game/aliases/written.h"
#include "game/bounds.h"
#include "game/keywords.h"

static const SlipField collision_fields[] = {
    {
        .key = "Collision",
        .kind = SLIP_FIELD_CHOICE,
        .offset = offsetof(SlipSurface, collision),
        .preset = "none",
        .choices = slip_collision_choices,
        .label = N_("Collision"),
        .help = N_("What its tiles or shapes do to whatever touches them"),
    },
    {
        .key = "Friction",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSurface, friction),
        .preset = "1",
        .max = 100,
        .is_lenient = true,
        .label = N_("Friction"),
        .help = N_("Multiplies the acceleration of what stands on it. 0.1 is ice"),
    },
    {
        .key = "Conveyor",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSurface, conveyor),
        .min = -SLIP_MAX_SPEED,
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .is_lenient = true,
        .label = N_("Conveyor"),
        .help = N_("Carries what stands on it to the right, or to the left when negative"),
    },
    {
        .key = "Bounce",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSurface, bounce),
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .is_lenient = true,
        .label = N_("Bounce"),
        .help = N_("How high it throws what lands or steps on it"),
    },
    {
        .key = "Damage",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipSurface, damage),
        .preset = "1",
        .max = SLIP_MAX_COUNT,
        .is_lenient = true,
        .label = N_("Damage"),
        .help = N_("The hit points that a hazard takes"),
    },
    {
        .key = "Breaks",
        .kind = SLIP_FIELD_CHOICE,
        .offset = offsetof(SlipSurface, breaks),
        .preset = "never",
        .choices = slip_breaks_choices,
        .is_lenient = true,
        .label = N_("Breaks"),
        .help = N_("What breaks it: the player’s feet or head, or a player’s shot or a blast"),
    },
    {
        .key = "BreakDelay",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSurface, break_delay),
        .preset = "0.5",
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .is_lenient = true,
        .label = N_("Break delay"),
        .help = N_("How long it holds after the player stands on it"),
    },
    {
        .key = "Regrow",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSurface, regrow),
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .is_lenient = true,
        .label = N_("Regrow"),
        .help = N_("How long until a broken one is back, once nothing is in its place. 0 is never"),
    },
};

const SlipSchema slip_collision_schema = {
    .name = "Collision",
    .label = N_("Tile layer or tile"),
    .help = N_("What a tile or a shape does to whatever touches it. The nearest value wins: a "
               "tile’s or an object’s, then its layer’s, then its group’s"),
    SLIP_SCHEMA_OF(SlipSurface, collision_fields),
};

SlipCollision slip_tile_collision(const SlipTile *tile, SlipCollision of_layer)
{
    const SlipField *field = &collision_fields[0];
    const SlipProperty *property = tile ? slip_properties_find(tile->properties, field->key) : NULL;
    SlipSurface surface = {.collision = of_layer};
    if (property)
        slip_field_apply(field, &surface, property, NULL, NULL, NULL);
    return surface.collision;
}

/* What an alias or a tile hands down is judged there, and once. */
static void report_wrong_value(SlipItem item, const SlipField *field, SlipSeverity severity,
                               SlipProblems *problems)
{
    SlipItemValue value = slip_item_written_value(item, field->key);
    if (!value.property)
        value = slip_item_class_default(item, field->key);
    if (!value.property || value.source == SLIP_FROM_TILE)
        return;

    /* An entity's Damage, say, is a field of its own. */
    if (field != collision_fields && slip_item_is_actor(item) &&
        slip_item_collision(item, NULL) == SLIP_COLLISION_NONE)
        return;

    SlipSurface surface;
    guint known = problems->len;
    slip_field_apply(field, &surface, value.property, value.file, NULL, problems);
    if (problems->len == known)
        return;
    SlipProblem *problem = problems->pdata[known];
    bool only_warns = field->is_lenient || value.source == SLIP_FROM_CLASS;
    problem->severity = only_warns ? SLIP_SEVERITY_WARNING : severity;
    problem->object_id = item.object && item.layer ? item.object->id : 0;
}

static void report_wrong_values(SlipItem item, SlipSeverity severity, SlipProblems *problems)
{
    for (size_t i = 0; i < G_N_ELEMENTS(collision_fields); i++)
        report_wrong_value(item, &collision_fields[i], severity, problems);
}

static void report_wrong_tile(const SlipMap *map, SlipTileRef tile, SlipProblems *problems)
{
    report_wrong_values((SlipItem){.map = map, .tile = tile}, SLIP_SEVERITY_ERROR, problems);

    /* A shape's lines are those of its tileset's file. */
    SlipMap holder = *map;
    holder.path = tile.tileset->path ? tile.tileset->path : map->path;
    const GPtrArray *shapes = tile.tile->shapes ? tile.tile->shapes->objects : NULL;
    for (guint i = 0; shapes && i < shapes->len; i++)
        report_wrong_values((SlipItem){.map = &holder, .object = shapes->pdata[i]},
                            SLIP_SEVERITY_WARNING, problems);
}

/* Games often give their objects a "collision" of their own, which must not stop a run. */
void slip_report_wrong_collisions(const SlipMap *map, SlipProblems *problems)
{
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind != SLIP_LAYER_IMAGE)
            report_wrong_values(slip_layer_item(map, layer),
                                layer->objects ? SLIP_SEVERITY_WARNING : SLIP_SEVERITY_ERROR,
                                problems);
        for (guint i = 0; layer->objects && i < layer->objects->len; i++)
            report_wrong_values(slip_object_item(map, layer, layer->objects->pdata[i]),
                                SLIP_SEVERITY_WARNING, problems);
    }

    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(map->tilesets, SlipTilesetLink, i);
        for (guint t = 0; link->tileset && t < link->tileset->tiles->len; t++) {
            const SlipTile *tile = link->tileset->tiles->pdata[t];
            report_wrong_tile(map, (SlipTileRef){link, link->tileset, tile, tile->id, 0}, problems);
        }
    }
}
