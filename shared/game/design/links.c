#include "game/design/links.h"

#include "base/text.h"
#include "game/next_level.h"

static SlipPlace place_of(const SlipDesign *design, const SlipPlaced *placed, const char *key)
{
    return slip_object_place(design->map, placed->object, key);
}

G_GNUC_PRINTF(4, 5)
static void report(SlipDesign *design, const SlipPlaced *placed, const char *key,
                   const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    slip_problems_add(design->problems, SLIP_SEVERITY_ERROR, place_of(design, placed, key), "%s",
                      message);
}

/* References to objects */

/* How a message calls the object of a link: by its name, unless it has none or is gone. */
static char *describe_link(const SlipDesign *design, guint32 id)
{
    const SlipObject *object = slip_map_find_object(design->map, id, NULL);
    /* Translators: these two follow "There is no wave". */
    return object && *object->name ? g_strdup_printf(_("called “%s”"), object->name)
                                   : g_strdup_printf(_("with id %u"), id);
}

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
        g_autofree char *which = describe_link(design, id);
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
    g_autofree char *which = describe_link(design, id);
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
        g_autofree char *which = describe_link(design, id);
        slip_problems_add(design->problems, severity, place_of(design, placed, key),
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

/* A name in the map is mended in its object, and not in the text of the file. */
static void mend_in_object(SlipProblem *problem, const SlipPlaced *placed, const char *key)
{
    g_autoptr(SlipFix) respelling = g_steal_pointer(&problem->fix);
    if (respelling)
        slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_SET_PROPERTY,
                                                   .id = placed->object->id,
                                                   .key = key,
                                                   .text = respelling->text});
}

static const SlipEntityType *require_object_type(SlipDesign *design, const SlipPlaced *placed,
                                                 const char *key, const char *name)
{
    SlipProblems *problems = design->problems;
    guint known = problems->len;
    const SlipEntityType *type =
        slip_entity_types_require(design->types, name, place_of(design, placed, key), problems);
    if (problems->len > known)
        mend_in_object(problems->pdata[known], placed, key);
    return type;
}

/* In a map, a wrong name is a warning, and the entity starts as its type does. */
static void require_start_state(SlipDesign *design, const SlipEntitySetup *setup,
                                const SlipPlaced *placed, SlipPlace place)
{
    const char *name = setup->stats.start_state;
    if (*name == '\0' || setup->type->states->len == 0 ||
        g_str_equal(name, setup->type->stats.start_state))
        return;
    SlipProblem *problem = slip_entity_type_require_state(
        setup->type, name, placed ? place_of(design, placed, "startState") : place,
        design->problems);
    if (problem && placed) {
        problem->severity = SLIP_SEVERITY_WARNING;
        mend_in_object(problem, placed, "startState");
    }
}

/* The setup is that of `placed`, or when that is NULL of a rider at `place`. */
static void require_setup_types(SlipDesign *design, SlipEntitySetup *setup,
                                const SlipPlaced *placed, SlipPlace place)
{
    for (size_t i = 0; setup->is_overridden && i < slip_entity_type_field_count(setup->type); i++) {
        void *record;
        const SlipField *field = slip_entity_setup_field(setup, i, &record);
        if (field->kind != SLIP_FIELD_ENTITY_TYPE)
            continue;
        g_autofree char *name = slip_field_get(field, record);
        if (*name != '\0' && placed)
            require_object_type(design, placed, field->key, name);
        else if (*name != '\0')
            slip_entity_types_require(design->types, name, place, design->problems);
    }
    if (setup->is_overridden && !setup->type->owner)
        require_start_state(design, setup, placed, place);
    for (guint i = 0; setup->is_overridden && i < setup->type->states->len; i++)
        require_setup_types(design, &setup->states[i], placed, place);
}

static void link_trigger(SlipDesign *design, SlipPlaced *trigger)
{
    link_trigger_target(design, trigger);

    /* Another game's map may mean something else by it. */
    guint known = design->problems->len;
    if (*trigger->fields.trigger.by != '\0')
        require_object_type(design, trigger, "By", trigger->fields.trigger.by);
    if (design->problems->len > known)
        ((SlipProblem *)design->problems->pdata[known])->severity = SLIP_SEVERITY_WARNING;
}

static void link_spawner(SlipDesign *design, SlipPlaced *spawner)
{
    const char *name = spawner->fields.spawner.entity;
    if (*name == '\0')
        return;

    slip_entity_setup_init(&spawner->entity, require_object_type(design, spawner, "Entity", name));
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

/* False also for a field that is empty, which is only a flaw of design. */
static bool names_file(SlipDesign *design, const SlipPlaced *placed, const char *key,
                       const char *path)
{
    return *path != '\0' && slip_require_file(design->files, path, key,
                                              place_of(design, placed, key), design->problems);
}

static void link_wave(SlipDesign *design, SlipPlaced *wave)
{
    link_target(design, wave, "After", wave->fields.wave.after, SLIP_TRAIT_FORMS_WAVE);

    const char *path = wave->fields.wave.file;
    if (!names_file(design, wave, "File", path))
        return;
    if (!g_hash_table_contains(design->waves_by_path, path))
        g_hash_table_insert(design->waves_by_path, g_strdup(path), load_wave(design, path));
    wave->wave = g_hash_table_lookup(design->waves_by_path, path);
}

/* Boats */

static void clear_plan(void *data)
{
    SlipBoatPlan *plan = data;
    for (guint i = 0; i < plan->layout->riders->len; i++)
        slip_entity_setup_clear(&plan->riders[i]);
    g_free(plan->riders);
}

/* The chunks that have a tag, in the order of the map. */
static GPtrArray *list_hulls(const SlipDesign *design)
{
    GPtrArray *hulls = g_ptr_array_new();
    for (guint i = 0; i < design->chunks->len; i++) {
        SlipPlaced *chunk = design->chunks->pdata[i];
        if (*chunk->fields.chunk.tag != '\0')
            g_ptr_array_add(hulls, chunk);
    }
    return hulls;
}

static const SlipPlaced *find_hull(const GPtrArray *hulls, const char *tag)
{
    for (guint i = 0; i < hulls->len; i++) {
        const SlipPlaced *hull = hulls->pdata[i];
        if (slip_name_equal(hull->fields.chunk.tag, tag))
            return hull;
    }
    return NULL;
}

static void use_plan(SlipDesign *design, const SlipPlaced *spawner, SlipBoatPlan *plan,
                     const GPtrArray *hulls)
{
    plan->is_used = true;
    if (plan->hull)
        return;

    const SlipLayout *layout = plan->layout;
    SlipNearest nearest = {.wanted = layout->tag};
    for (guint i = 0; i < hulls->len; i++)
        slip_nearest_offer(&nearest, ((const SlipPlaced *)hulls->pdata[i])->fields.chunk.tag);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem = slip_problems_add(
        design->problems, SLIP_SEVERITY_ERROR, (SlipPlace){spawner->layouts->path, layout->line},
        _("Layout “%s” has the tag “%s”, but no chunk in the level has that “Tag”.%s"),
        layout->name, layout->tag, hint);
    slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_SET_TAG,
                                               .path = spawner->layouts->path,
                                               .key = layout->name,
                                               .text = nearest.best});
}

static SlipBoatPlan plan_boat(SlipDesign *design, const char *path, const SlipLayout *layout,
                              const GPtrArray *hulls)
{
    SlipBoatPlan plan = {
        .layout = layout,
        .hull = find_hull(hulls, layout->tag),
        .riders = g_new(SlipEntitySetup, layout->riders->len),
    };
    for (guint i = 0; i < layout->riders->len; i++) {
        const SlipRider *rider = layout->riders->pdata[i];
        SlipPlace place = {path, rider->line};
        SlipEntitySetup *setup = &plan.riders[i];
        slip_entity_setup_init(
            setup, slip_entity_types_require(design->types, rider->type, place, design->problems));
        slip_entity_setup_apply(setup, rider->settings, path, design->problems);
        require_setup_types(design, setup, NULL, place);
    }
    return plan;
}

static const SlipLayouts *load_layouts(SlipDesign *design, const char *path)
{
    if (!g_hash_table_contains(design->layouts_by_path, path)) {
        g_autoptr(GError) error = NULL;
        g_hash_table_insert(design->layouts_by_path, g_strdup(path),
                            slip_layouts_load(design->files, path, &error));
        if (error)
            slip_problems_add_error(design->problems, error);
    }
    return g_hash_table_lookup(design->layouts_by_path, path);
}

const SlipBoatPlan *slip_boat_spawner_plan(const SlipPlaced *spawner, const char *layout)
{
    return layout ? g_hash_table_lookup(spawner->plans_by_name, layout) : NULL;
}

static void link_range_layout(SlipDesign *design, const SlipPlaced *spawner,
                              const SlipPlaced *range, const GPtrArray *hulls)
{
    const char *name = range->fields.range.layout;
    SlipBoatPlan *plan = (SlipBoatPlan *)slip_boat_spawner_plan(spawner, name);
    if (plan) {
        use_plan(design, spawner, plan, hulls);
        return;
    }

    SlipNearest nearest = {.wanted = name};
    for (guint i = 0; i < spawner->plans->len; i++)
        slip_nearest_offer(&nearest, g_array_index(spawner->plans, SlipBoatPlan, i).layout->name);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    g_autofree char *file = g_filename_display_basename(spawner->layouts->path);
    SlipProblem *problem =
        slip_problems_add(design->problems, SLIP_SEVERITY_ERROR, place_of(design, range, "Layout"),
                          _("There is no layout “%s” in %s.%s"), name, file, hint);
    problem->object_id = range->object->id;
    slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_SET_PROPERTY,
                                               .id = range->object->id,
                                               .key = "Layout",
                                               .text = nearest.best});
}

static void collect_ranges(const SlipDesign *design, SlipPlaced *spawner)
{
    g_autoptr(GPtrArray) ranges = slip_design_list(design, SLIP_TRAIT_PICKS_LAYOUT);
    spawner->ranges = g_ptr_array_new();
    for (guint i = 0; i < ranges->len; i++) {
        SlipPlaced *range = ranges->pdata[i];
        const SlipRangeFields *fields = &range->fields.range;
        bool applies = fields->spawner == 0 || fields->spawner == spawner->object->id;
        if (applies && *fields->layout != '\0')
            g_ptr_array_add(spawner->ranges, range);
    }
}

static void link_water(SlipDesign *design, SlipPlaced *spawner)
{
    guint32 id = spawner->fields.boat_spawner.water;
    if (id == 0)
        return;

    SlipLayer *layer;
    const SlipObject *water = slip_map_find_object(design->map, id, &layer);
    if (water)
        spawner->water = slip_object_tile_box(design->map, layer, water);
    g_autofree char *which = describe_link(design, id);
    if (spawner->water.width <= 0)
        slip_problems_add(design->problems, SLIP_SEVERITY_WARNING,
                          place_of(design, spawner, "Water"),
                          _("There is no rectangle %s, so the boats sail everywhere. Pick "
                            "another “Water”."),
                          which);
}

/* Levels may share a layouts file, so only the layouts that this one uses need their hulls. */
static void link_boat_spawner(SlipDesign *design, SlipPlaced *spawner, const GPtrArray *hulls)
{
    const SlipBoatSpawnerFields *fields = &spawner->fields.boat_spawner;
    spawner->plans = g_array_new(false, false, sizeof(SlipBoatPlan));
    g_array_set_clear_func(spawner->plans, clear_plan);
    spawner->plans_by_name = slip_name_table_new();
    collect_ranges(design, spawner);
    link_water(design, spawner);

    spawner->boat_width = fields->width;
    for (guint i = 0; fields->width == 0 && i < hulls->len; i++) {
        const SlipPlaced *hull = hulls->pdata[i];
        spawner->boat_width = MAX(spawner->boat_width, slip_box_cells(hull->box).width);
    }

    if (names_file(design, spawner, "Layouts", fields->layouts))
        spawner->layouts = load_layouts(design, fields->layouts);
    if (!spawner->layouts)
        return;

    const GPtrArray *layouts = spawner->layouts->layouts;
    for (guint i = 0; i < layouts->len; i++) {
        SlipBoatPlan plan = plan_boat(design, fields->layouts, layouts->pdata[i], hulls);
        g_array_append_val(spawner->plans, plan);
    }
    for (guint i = 0; i < layouts->len; i++) {
        SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, i);
        g_hash_table_insert(spawner->plans_by_name, plan->layout->name, plan);
    }
    for (guint i = 0; i < spawner->ranges->len; i++)
        link_range_layout(design, spawner, spawner->ranges->pdata[i], hulls);
    if (spawner->ranges->len == 0 && layouts->len > 0)
        use_plan(design, spawner, &g_array_index(spawner->plans, SlipBoatPlan, 0), hulls);
}

static void link_placed(SlipDesign *design, SlipPlaced *placed, const GPtrArray *hulls)
{
    SlipClassId id = placed->class_id;
    if (slip_class_has(id, SLIP_TRAIT_OPENS_GATE))
        link_trigger(design, placed);
    else if (slip_class_has(id, SLIP_TRAIT_CUTS_TILES))
        link_chunk(design, placed);
    else if (slip_class_has(id, SLIP_TRAIT_SENDS_BOATS))
        link_boat_spawner(design, placed, hulls);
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
    require_setup_types(design, &placed->entity, placed, SLIP_NOWHERE);
}

void slip_design_link(SlipDesign *design)
{
    g_autoptr(GPtrArray) hulls = list_hulls(design);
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
