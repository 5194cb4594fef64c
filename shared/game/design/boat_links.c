#include "game/design/boat_links.h"

#include "base/text.h"
#include "game/design/references.h"

static void clear_plan(void *data)
{
    SlipBoatPlan *plan = data;
    for (guint i = 0; i < plan->layout->riders->len; i++)
        slip_entity_setup_clear(&plan->riders[i]);
    g_free(plan->riders);
}

GPtrArray *slip_link_list_hulls(const SlipDesign *design)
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
        slip_link_require_setup_types(design, setup, NULL, place);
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
    SlipProblem *problem = slip_problems_add(
        design->problems, SLIP_SEVERITY_ERROR, slip_link_place(design, range, "Layout"),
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
    g_autofree char *which = slip_link_describe(design, id);
    if (spawner->water.width <= 0)
        slip_problems_add(design->problems, SLIP_SEVERITY_WARNING,
                          slip_link_place(design, spawner, "Water"),
                          _("There is no rectangle %s, so the boats sail everywhere. Pick "
                            "another “Water”."),
                          which);
}

void slip_link_boat_spawner(SlipDesign *design, SlipPlaced *spawner, const GPtrArray *hulls)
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

    if (slip_link_names_file(design, spawner, "Layouts", fields->layouts))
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
