#include "game/design/links.h"

#include "base/text.h"
#include "game/design/boat_links.h"
#include "game/design/references.h"
#include "game/next_level.h"

G_GNUC_PRINTF(4, 5)
static void report(SlipDesign *design, const SlipPlaced *placed, const char *key,
                   const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    slip_problems_add(design->problems, SLIP_SEVERITY_ERROR, slip_link_place(design, placed, key),
                      "%s", message);
}

/* References to objects */

static void link_trigger_target(SlipDesign *design, SlipPlaced *trigger)
{
    guint32 id = trigger->fields.trigger.target;
    if (id == 0)
        return;

    SlipPlaced *target = (SlipPlaced *)slip_design_find(design, id);
    if (target && slip_class_has(target->class_id, SLIP_TRAIT_AWAITS_TRIGGER)) {
        trigger->target = target;
        target->is_triggered = true;
    } else {
        g_autofree char *which = slip_link_describe(design, id);
        report(design, trigger, "Target",
               _("There is no spawner, wave or chunk %s. Pick another “Target”."), which);
    }
}

static void link_target(SlipDesign *design, SlipPlaced *placed, const char *key, guint32 id,
                        SlipClassTrait trait)
{
    if (id == 0)
        return;

    const SlipPlaced *target = slip_design_find(design, id);
    if (target && slip_class_has(target->class_id, trait)) {
        placed->target = target;
        return;
    }
    g_autofree char *which = slip_link_describe(design, id);
    /* Translators: the class and the key stay in English. */
    report(design, placed, key, _("There is no %s %s. Pick another “%s”."),
           slip_class_with(trait)->schema.name, which, key);
}

static void link_path(SlipDesign *design, SlipPlaced *placed, const char *key, guint32 id,
                      SlipSeverity severity)
{
    if (id == 0)
        return;

    SlipLayer *layer;
    const SlipObject *path = slip_map_find_object(design->map, id, &layer);
    if (!path || !path->points || path->points->len == 0) {
        g_autofree char *which = slip_link_describe(design, id);
        slip_problems_add(design->problems, severity, slip_link_place(design, placed, key),
                          _("There is no polyline or polygon %s. Pick another “%s”."), which, key);
        return;
    }
    placed->path = slip_object_tile_points(design->map, layer, path);
    placed->path_loops = path->shape == SLIP_SHAPE_POLYGON;
}

static void link_entity_path(SlipDesign *design, SlipPlaced *placed)
{
    const SlipField *field = slip_entity_type_path_field(placed->entity.type);
    if (field)
        link_path(design, placed, field->key, slip_entity_setup_path(&placed->entity),
                  SLIP_SEVERITY_WARNING);
}

static void require_layer(SlipDesign *design, const SlipPlaced *chunk, const char *name)
{
    SlipNearest nearest = {.wanted = name};
    SLIP_FOR_EACH_LAYER (layer, design->map) {
        if (layer->kind != SLIP_LAYER_TILES && layer->kind != SLIP_LAYER_GROUP)
            continue;
        if (slip_name_equal(layer->name, name))
            return;
        slip_nearest_offer(&nearest, layer->name);
    }
    g_autofree char *hint = slip_nearest_hint(&nearest);
    report(design, chunk, "Layers", _("“Layers” names “%s”, but there is no such tile layer.%s"),
           name, hint);
}

static void link_chunk(SlipDesign *design, SlipPlaced *chunk)
{
    g_auto(GStrv) names = slip_chunk_layer_names(&chunk->fields.chunk);
    for (size_t i = 0; names[i]; i++)
        require_layer(design, chunk, names[i]);
    link_path(design, chunk, "Path", chunk->fields.chunk.path, SLIP_SEVERITY_ERROR);
}

/* References to entity types */

static void link_trigger(SlipDesign *design, SlipPlaced *trigger)
{
    link_trigger_target(design, trigger);

    /* Another game's map may mean something else by it. */
    guint known = design->problems->len;
    if (*trigger->fields.trigger.by != '\0')
        slip_link_require_type(design, trigger, "By", trigger->fields.trigger.by);
    if (design->problems->len > known)
        ((SlipProblem *)design->problems->pdata[known])->severity = SLIP_SEVERITY_WARNING;
}

static void link_spawner(SlipDesign *design, SlipPlaced *spawner)
{
    const char *name = spawner->fields.spawner.entity;
    if (*name == '\0')
        return;

    slip_entity_setup_init(&spawner->entity,
                           slip_link_require_type(design, spawner, "Entity", name));
    slip_entity_setup_apply_object(&spawner->entity, design->map, spawner->object,
                                   &slip_classes[spawner->class_id].schema, design->problems);
}

/* Goals */

static void link_goal(SlipDesign *design, SlipPlaced *goal)
{
    if (*goal->fields.goal.next == '\0')
        return;
    SlipItemValue next = slip_object_value(design->map, goal->object, "Next");
    goal->next_level =
        slip_next_resolve(design->project, design->files, next.file, next.property->value);
}

/* Waves */

static SlipWaveFile *load_wave(SlipDesign *design, const char *path)
{
    g_autoptr(GError) error = NULL;
    SlipWaveFile *wave = slip_wave_file_load(design->files, path, &error);
    if (!wave) {
        slip_problems_add_error(design->problems, error);
        return NULL;
    }

    for (int i = 0; i < wave->rows * wave->columns; i++) {
        const SlipWaveCell *cell = &wave->cells[i];
        if (cell->type)
            slip_entity_types_require(design->types, cell->type, (SlipPlace){path, cell->line},
                                      design->problems);
    }
    return wave;
}

static void link_wave(SlipDesign *design, SlipPlaced *wave)
{
    link_target(design, wave, "After", wave->fields.wave.after, SLIP_TRAIT_FORMS_WAVE);

    const char *path = wave->fields.wave.file;
    if (!slip_link_names_file(design, wave, "File", path))
        return;
    if (!g_hash_table_contains(design->waves_by_path, path))
        g_hash_table_insert(design->waves_by_path, g_strdup(path), load_wave(design, path));
    wave->wave = g_hash_table_lookup(design->waves_by_path, path);
}

static void link_placed(SlipDesign *design, SlipPlaced *placed, const GPtrArray *hulls)
{
    SlipClassId id = placed->class_id;
    if (slip_class_has(id, SLIP_TRAIT_OPENS_GATE))
        link_trigger(design, placed);
    else if (slip_class_has(id, SLIP_TRAIT_CUTS_TILES))
        link_chunk(design, placed);
    else if (slip_class_has(id, SLIP_TRAIT_SENDS_BOATS))
        slip_link_boat_spawner(design, placed, hulls);
    else if (slip_class_has(id, SLIP_TRAIT_PICKS_LAYOUT))
        link_target(design, placed, "Spawner", placed->fields.range.spawner,
                    SLIP_TRAIT_SENDS_BOATS);
    else if (slip_class_has(id, SLIP_TRAIT_SPAWNS))
        link_spawner(design, placed);
    else if (slip_class_has(id, SLIP_TRAIT_FORMS_WAVE))
        link_wave(design, placed);
    else if (slip_class_has(id, SLIP_TRAIT_WINS))
        link_goal(design, placed);
    link_entity_path(design, placed);
    slip_link_require_setup_types(design, &placed->entity, placed, SLIP_NOWHERE);
}

void slip_design_link(SlipDesign *design)
{
    g_autoptr(GPtrArray) hulls = slip_link_list_hulls(design);
    for (guint i = 0; i < design->placed->len; i++) {
        SlipPlaced *placed = design->placed->pdata[i];
        guint known = design->problems->len;
        link_placed(design, placed, hulls);

        for (guint p = known; p < design->problems->len; p++) {
            SlipProblem *problem = design->problems->pdata[p];
            if (problem->object_id == 0)
                problem->object_id = placed->object->id;
        }
    }
}
