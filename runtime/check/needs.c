#include "check/needs.h"

#include "base/text.h"
#include "game/bounds.h"
#include "game/scripts.h"
#include "sim/level/type_traits.h"

#include <math.h>

/* Something that keeps `count` entities alive while its point is in the battlefield. */
typedef struct {
    SlipPoint point;
    double count;
    const SlipPlaced *placed;
} Source;

/* The needs so far, by owner and then by the index of the type. */
typedef struct {
    const SlipDesign *design;
    SlipPoolNeed *needs[SLIP_POOL_OWNER_COUNT];
} Tally;

static void raise_need(Tally *tally, SlipPoolOwner owner, const SlipEntityType *type, double count,
                       const SlipPlaced *cause)
{
    SlipPoolNeed *need = &tally->needs[owner][type->index];
    if (count > need->count)
        *need = (SlipPoolNeed){owner, type, count, cause};
}

/* Returns the type's new count. */
static guint count_one(GHashTable *counts, const SlipEntityType *type)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, type)) + 1;
    g_hash_table_insert(counts, (void *)type, GUINT_TO_POINTER(count));
    return count;
}

static SlipPoint battlefield_size(const SlipDesign *design)
{
    const SlipLevelSettings *settings = &design->settings;
    return (SlipPoint){settings->view_width + 2 * settings->margin,
                       settings->view_height + 2 * settings->margin};
}

/* Boats */

double slip_boats_at_once(const SlipDesign *design, const SlipPlaced *spawner)
{
    const SlipBoatSpawnerFields *fields = &spawner->fields.boat_spawner;
    double stretch = battlefield_size(design).x + spawner->boat_width;

    if (spawner->water.width > 0) {
        stretch = MIN(stretch, spawner->water.width + spawner->boat_width);
    } else if (fields->speed >= 0 && !design->map->infinite) {
        /* Unless they sail left, no boat is ever left of the spawner. */
        double right = MAX(design->map->width, design->settings.view_width);
        stretch = CLAMP(right + design->settings.margin - spawner->point.x, 0, stretch);
    }
    return ceil(stretch / fields->spacing);
}

/* An active hull keeps one copy where it is drawn. */
static int kept_copies(const SlipPlaced *hull)
{
    return hull->fields.chunk.active ? 1 : 0;
}

static double spare_copies(const SlipPlaced *hull)
{
    return MAX(hull->fields.chunk.duplicate - kept_copies(hull), 0);
}

/* The copies that spawners can send of a hull and of the others with its tag. */
static double fleet_size(const SlipDesign *design, const SlipPlaced *hull)
{
    double spare = 0;
    for (guint i = 0; i < design->chunks->len; i++) {
        const SlipPlaced *other = design->chunks->pdata[i];
        if (slip_name_equal(other->fields.chunk.tag, hull->fields.chunk.tag))
            spare += spare_copies(other);
    }
    return spare;
}

static bool sends_hull(const SlipPlaced *spawner, const SlipPlaced *hull)
{
    for (guint i = 0; i < spawner->plans->len; i++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, i);
        if (plan->is_used && plan->hull == hull)
            return true;
    }
    return false;
}

double slip_hull_need(const SlipDesign *design, const SlipPlaced *hull)
{
    g_autoptr(GPtrArray) spawners = slip_design_list(design, SLIP_TRAIT_SENDS_BOATS);
    double need = 0;
    for (guint i = 0; i < spawners->len; i++) {
        if (sends_hull(spawners->pdata[i], hull))
            need += slip_boats_at_once(design, spawners->pdata[i]);
    }
    if (need > 0)
        need -= fleet_size(design, hull) - spare_copies(hull);
    return need > 0 ? need + kept_copies(hull) : 0;
}

/* While the view stands still, every boat is born in the same range. */
static void tally_riders(Tally *tally, const SlipPlaced *spawner)
{
    double boats = slip_boats_at_once(tally->design, spawner);
    for (guint p = 0; p < spawner->plans->len; p++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
        if (!plan->is_used || !plan->hull)
            continue;

        double afloat = MIN(boats, fleet_size(tally->design, plan->hull));
        g_autoptr(GHashTable) aboard = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < plan->layout->riders->len; i++) {
            const SlipEntityType *type = plan->riders[i].type;
            if (type)
                raise_need(tally, SLIP_POOL_OWNER_BOATS, type, afloat * count_one(aboard, type),
                           spawner);
        }
    }
}

/* Waves */

/* A shot that misses flies down through the view. */
static double shots_at_once(const SlipDesign *design, const SlipWaveFile *wave,
                            const SlipEntityType *shot)
{
    const SlipBehaviour *behaviour = slip_type_behaviour(shot);
    double speed = behaviour->flight_speed ? behaviour->flight_speed(shot->behaviour_fields) : 0;
    double flight = speed > 0 ? design->settings.view_height / speed : INFINITY;
    if (shot->stats.lifetime > 0)
        flight = MIN(flight, shot->stats.lifetime);
    return MIN(wave->fire.max_shots, ceil(flight / MAX(wave->fire.interval, SLIP_MIN_INTERVAL)));
}

/* Of a member, in any of its states. */
static void tally_shots(Tally *tally, const SlipPlaced *placed, const SlipEntityType *type)
{
    const SlipEntityType *shot =
        slip_entity_types_find(tally->design->types, type->stats.ammunition);
    if (shot && type->states->len == 0)
        raise_need(tally, SLIP_POOL_OWNER_LEVEL, shot,
                   shots_at_once(tally->design, placed->wave, slip_entity_type_at_start(shot)),
                   placed);
    for (guint i = 0; i < type->states->len; i++)
        tally_shots(tally, placed, type->states->pdata[i]);
}

static void tally_wave(Tally *tally, const SlipPlaced *placed)
{
    const SlipEntityTypes *types = tally->design->types;
    const SlipWaveFile *wave = placed->wave;
    g_autoptr(GHashTable) members = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < wave->rows * wave->columns; i++) {
        const SlipEntityType *type = slip_entity_types_find(types, wave->cells[i].type);
        if (!type)
            continue;
        guint count = count_one(members, type);
        raise_need(tally, SLIP_POOL_OWNER_LEVEL, type, count, placed);

        if (wave->fires && count == 1)
            tally_shots(tally, placed, type);
    }
}

/* Placed entities and spawners */

static bool may_stop(const SlipDesign *design, const SlipPlaced *spawner)
{
    const char *key = slip_presence_schema.fields->key;
    bool has_condition = *spawner->fields.spawner.run_when != '\0';
    SlipItem item = slip_object_item(design->map, spawner->layer, spawner->object);
    while (design->has_conditions && !has_condition && item.layer->parent) {
        const SlipProperty *when = slip_item_value(item, key).property;
        has_condition = when && *when->value != '\0';
        item = slip_layer_item(design->map, item.object ? item.layer : item.layer->parent);
    }
    return has_condition;
}

static double spawned_at_once(const SlipDesign *design, const SlipPlaced *spawner)
{
    const SlipSpawnerFields *fields = &spawner->fields.spawner;
    const SlipEntitySetup *setup = slip_entity_setup_at_start(&spawner->entity);
    const SlipEntityStats *stats = &setup->stats;
    double most = MIN(fields->count > 0 ? fields->count : INFINITY,
                      fields->max_alive > 0 ? fields->max_alive : INFINITY);

    if (stats->lifetime > 0) {
        double lifetime = round(stats->lifetime * SLIP_TICKS_PER_SECOND);
        double interval = round(fields->interval * SLIP_TICKS_PER_SECOND);
        return MIN(most, ceil(lifetime / interval));
    }

    /* What moves may soon leave the battlefield, and a state may end anything. So only a limit that
     * is set says how many of those stay. */
    bool stays = stats->category == SLIP_CATEGORY_PICKUP || !setup->type->behaviour ||
                 slip_type_behaviour(setup->type)->is_pushed;
    if (stays && spawner->entity.type->states->len == 0 &&
        (isfinite(most) || !may_stop(design, spawner)))
        return most;
    return fields->max_alive > 0 ? most : 1;
}

static int compare_x(const void *a, const void *b)
{
    const Source *first = a;
    const Source *second = b;
    return (first->point.x > second->point.x) - (first->point.x < second->point.x);
}

static int compare_y(const void *a, const void *b)
{
    const Source *first = a;
    const Source *second = b;
    return (first->point.y > second->point.y) - (first->point.y < second->point.y);
}

/* Slides the battlefield down a strip of sources that is as wide as it. */
static void tally_strip(Tally *tally, const SlipEntityType *type, const Source *sources,
                        guint count)
{
    double height = battlefield_size(tally->design).y;
    g_autofree Source *strip = g_memdup2(sources, count * sizeof(Source));
    qsort(strip, count, sizeof(Source), compare_y);

    double inside = 0;
    guint top = 0;
    for (guint bottom = 0; bottom < count; bottom++) {
        inside += strip[bottom].count;
        for (; strip[bottom].point.y - strip[top].point.y >= height; top++)
            inside -= strip[top].count;
        raise_need(tally, SLIP_POOL_OWNER_LEVEL, type, inside, strip[bottom].placed);
    }
}

/* Slides the battlefield from left to right, a tile at a time. */
static void tally_sources(Tally *tally, const SlipEntityType *type, GArray *list)
{
    double width = battlefield_size(tally->design).x;
    g_array_sort(list, compare_x);
    const Source *sources = (const Source *)(void *)list->data;
    const SlipPoolNeed *need = &tally->needs[SLIP_POOL_OWNER_LEVEL][type->index];

    double inside = 0;
    guint end = 0;
    for (guint first = 0; first < list->len; first++) {
        for (; end < list->len && sources[end].point.x - sources[first].point.x < width; end++)
            inside += sources[end].count;

        bool is_new_column =
            first == 0 || floor(sources[first].point.x) > floor(sources[first - 1].point.x);
        if (is_new_column && inside > need->count)
            tally_strip(tally, type, sources + first, end - first);
        inside -= sources[first].count;
    }
}

static void tally_placed(Tally *tally)
{
    const SlipDesign *design = tally->design;
    const GPtrArray *types = design->types->types;
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < types->len; i++)
        g_ptr_array_add(lists, g_array_new(false, false, sizeof(Source)));

    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        const SlipEntityType *type = placed->entity.type;
        if (!type)
            continue;

        double count = slip_class_has(placed->class_id, SLIP_TRAIT_SPAWNS)
                           ? spawned_at_once(design, placed)
                           : 1;
        /* Crates are all there at once, wherever the battlefield is. */
        bool is_anywhere = slip_type_behaviour(type)->is_pushed;
        Source source = {is_anywhere ? (SlipPoint){0, 0} : placed->point, count, placed};
        raise_need(tally, SLIP_POOL_OWNER_LEVEL, type, count, placed);
        if (isfinite(count))
            g_array_append_val(lists->pdata[type->index], source);
    }
    for (guint i = 0; i < types->len; i++)
        tally_sources(tally, types->pdata[i], lists->pdata[i]);
}

/* Actions */

/* How often an event comes is for a run to measure. */
static void tally_actions(const SlipScriptUse *use, void *data)
{
    Tally *tally = data;
    const SlipPlaced *placed =
        use->object ? slip_design_find(tally->design, use->object->id) : NULL;
    g_autoptr(SlipScript) script =
        placed && use->kind == SLIP_SCRIPT_ACTIONS ? slip_script_use_parse(use) : NULL;
    g_autoptr(GHashTable) counts = script ? g_hash_table_new(NULL, NULL) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        const SlipEntityType *type =
            mention->kind == SLIP_ARGUMENT_TYPE
                ? slip_entity_types_find(tally->design->types, mention->name)
                : NULL;
        if (type)
            raise_need(tally, SLIP_POOL_OWNER_LEVEL, type, count_one(counts, type), placed);
    }
}

GArray *slip_pool_needs(const SlipDesign *design)
{
    guint type_count = design->types->types->len;
    Tally tally = {.design = design};
    for (SlipPoolOwner owner = 0; owner < SLIP_POOL_OWNER_COUNT; owner++)
        tally.needs[owner] = g_new0(SlipPoolNeed, type_count);

    tally_placed(&tally);
    slip_design_visit_scripts(design, tally_actions, &tally);
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        if (placed->wave)
            tally_wave(&tally, placed);
        if (placed->plans)
            tally_riders(&tally, placed);
    }

    GArray *needs = g_array_new(false, false, sizeof(SlipPoolNeed));
    for (SlipPoolOwner owner = 0; owner < SLIP_POOL_OWNER_COUNT; owner++) {
        for (guint i = 0; i < type_count; i++) {
            if (tally.needs[owner][i].count > 0)
                g_array_append_val(needs, tally.needs[owner][i]);
        }
        g_free(tally.needs[owner]);
    }
    return needs;
}
