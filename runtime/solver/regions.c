#include "solver/regions.h"

#include "solver/guide/heap.h"

/* The planner's work is counted in cells. It may do this much at once, and this much more for each
 * simulated tick, which comes to about a third of the time. */
#define FIRST_WORK 3000000
#define WORK_PER_STEP 3
#define WORK_PER_PLAN 200

/* One situation has at most this many regions. Where none has a way, the cost is this much more. */
#define MOST_SIBLINGS 4
#define COST_CUT_OFF (2 * SLIP_SURCHARGE)
#define COST_NO_PLAN (30 * SLIP_SURCHARGE)

#define MOST_WAITING 6

/* In the archive, for a region with no new fact of logic, and for one with no new fact at all. */
#define HANDICAP_FAMILIAR 3
#define HANDICAP_KNOWN 6

typedef struct {
    SlipSighting sighting;
    SlipMoment *moment;
} Waiting;

typedef struct Region Region;
struct Region {
    SlipHash situation;
    Region *sibling;      /* the next one of the same situation */
    const Region *origin; /* that it was first come to from */
    GArray *waiting;      /* Waiting; NULL once it is planned */

    guint group;
    SlipPlan *plan;
    SlipGuide *guide; /* NULL when it has been dropped to save memory */
    float entry_cost;
};

struct SlipRegions {
    SlipRegionsSetup setup;
    GPtrArray *all;           /* Region, the oldest first */
    GPtrArray *by_group;      /* those that are planned */
    GHashTable *by_situation; /* the first of each, found by the key that it starts with */
    GHashTable *facts;        /* that the planned ones have between them */

    /* They are planned for in two orders by turns: the nearest to a win, and the oldest. */
    SlipHeap *nearest;
    guint oldest;

    SlipLegFinder finder;
    SlipWorld *world;
    GByteArray *inputs;
    size_t guide_bytes, other_bytes;
};

G_STATIC_ASSERT(offsetof(Region, situation) == 0);

/* With its entries in the lists and tables. */
#define REGION_SIZE (sizeof(Region) + 128)
#define WAITING_SIZE (2 * sizeof(Waiting))

static Region *add_region(SlipRegions *regions, SlipHash situation, const Region *origin)
{
    Region *region = g_new(Region, 1);
    *region = (Region){situation, .origin = origin,
                       .waiting = g_array_new(FALSE, FALSE, sizeof(Waiting))};
    g_ptr_array_add(regions->all, region);
    regions->other_bytes += REGION_SIZE;

    Region *last = g_hash_table_lookup(regions->by_situation, &situation);
    while (last && last->sibling)
        last = last->sibling;
    if (last)
        last->sibling = region;
    else
        g_hash_table_add(regions->by_situation, region);
    return region;
}

static void add_waiting(SlipRegions *regions, Region *region, const SlipSighting *sighting,
                        SlipMoment *moment)
{
    Waiting waiting = {*sighting, slip_moment_ref(moment)};
    g_array_append_val(region->waiting, waiting);
    regions->other_bytes += WAITING_SIZE;
}

static void drop_guides(SlipRegions *regions)
{
    for (guint i = 0; i < regions->by_group->len; i++)
        g_clear_pointer(&((Region *)regions->by_group->pdata[i])->guide, slip_guide_unref);
    regions->guide_bytes = 0;
}

/* It is good until the next call. */
static SlipGuide *guide_of(SlipRegions *regions, Region *region)
{
    if (region->guide || !region->plan)
        return region->guide;
    if (regions->guide_bytes > regions->setup.guide_bytes / 4 * 3)
        drop_guides(regions);
    region->guide = slip_plan_guide(region->plan);
    regions->guide_bytes += slip_guide_size(region->guide);
    regions->finder.work += region->guide->work;
    return region->guide;
}

static float cost_in(SlipRegions *regions, Region *region, SlipPoint place)
{
    const SlipGuide *guide = guide_of(regions, region);
    return guide ? slip_guide_cost(guide, place) : 0;
}

static bool plans_fight(const SlipPlan *plan, uint32_t subject)
{
    for (guint i = 0; i < plan->legs->len; i++) {
        SlipSubgoal subgoal = slip_plan_leg(plan, i)->subgoal;
        if (subgoal.subject == subject && slip_subgoal_fights(subgoal))
            return true;
    }
    return false;
}

static void place(SlipRegions *regions, const Region *region, float cost, SlipSighting sighting,
                  SlipMoment *moment)
{
    sighting.evaluation.cost += cost == SLIP_UNREACHED ? region->entry_cost + COST_CUT_OFF : cost;
    for (int i = 0; i < SLIP_MOST_HARMS && sighting.harms[i].worth > 0; i++) {
        if (plans_fight(region->plan, sighting.harms[i].subject))
            sighting.evaluation.cost -= sighting.harms[i].worth;
    }
    regions->setup.on_placed(&sighting, region->group, moment, regions->setup.data);
}

void slip_regions_offer(SlipRegions *regions, const SlipSighting *sighting, SlipMoment *moment,
                        guint origin, bool is_scripted)
{
    const SlipEvaluation *evaluation = &sighting->evaluation;
    Region *first = g_hash_table_lookup(regions->by_situation, &evaluation->situation);
    Region *region = first;
    int count = 0;
    for (; region && !region->waiting; region = region->sibling, count++) {
        float cost = cost_in(regions, region, evaluation->footing);
        if (cost != SLIP_UNREACHED) {
            place(regions, region, cost, *sighting, moment);
            return;
        }
    }

    if (count > 0 && (evaluation->is_airborne || count == MOST_SIBLINGS || !first->plan)) {
        place(regions, first, SLIP_UNREACHED, *sighting, moment);
    } else if (!region) {
        Region *from = regions->by_group->pdata[origin];
        slip_heap_push(regions->nearest, cost_in(regions, from, sighting->place),
                       regions->all->len);
        add_waiting(regions, add_region(regions, evaluation->situation, from), sighting, moment);
    } else if (region->waiting->len < MOST_WAITING || is_scripted) {
        add_waiting(regions, region, sighting, moment);
    }
}

/* Planning */

typedef struct {
    GHashTable *facts;
    float handicap;
} Novelty;

static void note_fact(SlipHash fact, bool is_logic, void *data)
{
    Novelty *novelty = data;
    if (g_hash_table_add(novelty->facts, GUINT_TO_POINTER((guint32)fact)))
        novelty->handicap = MIN(novelty->handicap, is_logic ? 0 : HANDICAP_FAMILIAR);
}

static SlipSituation *read_situation(SlipRegions *regions, const SlipMoment *moment)
{
    slip_world_restore(regions->world, slip_moment_approach(moment, regions->inputs));
    for (guint i = 0; i < regions->inputs->len; i++)
        slip_world_step(regions->world, regions->inputs->data[i]);
    regions->finder.work += WORK_PER_PLAN + 8 * regions->inputs->len;

    SlipSituation *situation = slip_situation_new(&regions->setup.heuristic->model);
    slip_situation_read(situation, regions->world);
    return situation;
}

static SlipGuide *guide_to_goals(const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < model->level->zones.count; i++) {
        if (slip_model_is_goal(model, slip_zone_plan(model->level, i)))
            slip_ground_list_cells(&model->ground, slip_zone_plan(model->level, i)->area, cells);
    }
    g_autoptr(GArray) destinations = g_array_new(FALSE, FALSE, sizeof(SlipDestination));
    for (guint i = 0; i < cells->len; i++) {
        SlipDestination destination = {g_array_index(cells, guint, i), 0};
        g_array_append_val(destinations, destination);
    }
    return slip_guide_new_lenient(slip_situation_chart(situation), destinations);
}

static void make_plan(SlipRegions *regions, Region *region, const Waiting *entry)
{
    const SlipHeuristic *heuristic = regions->setup.heuristic;
    g_autofree SlipSituation *situation = read_situation(regions, entry->moment);
    Novelty novelty = {regions->facts, HANDICAP_KNOWN};
    slip_situation_visit(situation, note_fact, &novelty);
    region->group = slip_archive_add_group(regions->setup.archive, novelty.handicap);
    g_ptr_array_add(regions->by_group, region);

    if (!heuristic->model.is_plain) {
        regions->finder.is_hurried = novelty.handicap > 0;
        region->plan = slip_plan_new(&regions->finder, g_steal_pointer(&situation),
                                     region->origin ? region->origin->plan : NULL);
        regions->other_bytes += slip_plan_size(region->plan);
    } else if (!heuristic->tour) {
        region->guide = guide_to_goals(situation);
        regions->guide_bytes += slip_guide_size(region->guide);
    }

    const SlipGuide *guide = guide_of(regions, region);
    if (guide) {
        guint cell = slip_chart_cell_for(&guide->chart, entry->sighting.place);
        region->entry_cost = MIN(guide->costs[slip_chart_land(&guide->chart, cell)], COST_NO_PLAN);
    }
}

static void plan_for(SlipRegions *regions, Region *region)
{
    g_autoptr(GArray) all = g_steal_pointer(&region->waiting);
    const Waiting *waiting = (const void *)all->data;
    make_plan(regions, region, waiting);

    /* The first stays here whatever its cost, or it would found one region after another. */
    place(regions, region, cost_in(regions, region, waiting->sighting.evaluation.footing),
          waiting->sighting, waiting->moment);
    for (guint i = 1; i < all->len; i++)
        slip_regions_offer(regions, &waiting[i].sighting, waiting[i].moment, region->group, true);
    for (guint i = 0; i < all->len; i++)
        slip_moments_release(regions->setup.moments, waiting[i].moment);
    regions->other_bytes -= all->len * WAITING_SIZE;
}

bool slip_regions_plan_next(SlipRegions *regions, uint64_t steps)
{
    if (regions->by_group->len == regions->all->len ||
        regions->finder.work > FIRST_WORK + WORK_PER_STEP * steps)
        return false;

    bool takes_oldest = regions->by_group->len % 4 == 0;
    Region *region = NULL;
    do {
        region =
            regions->all
                ->pdata[takes_oldest ? regions->oldest++ : slip_heap_pop(regions->nearest).index];
    } while (!region->waiting);
    plan_for(regions, region);
    return true;
}

SlipRegions *slip_regions_new(const SlipRegionsSetup *setup, const SlipWorld *start)
{
    SlipRegions *regions = g_new(SlipRegions, 1);
    *regions = (SlipRegions){
        .setup = *setup,
        .all = g_ptr_array_new_with_free_func(g_free),
        .by_group = g_ptr_array_new(),
        .by_situation = g_hash_table_new(g_int64_hash, g_int64_equal),
        .facts = g_hash_table_new(NULL, NULL),
        .nearest = slip_heap_new(),
        .world = slip_world_copy(start),
        .inputs = g_byte_array_new(),
    };
    slip_leg_finder_init(&regions->finder, &setup->heuristic->model, setup->guide_bytes / 4);

    g_autofree SlipSituation *situation = read_situation(regions, setup->moments->root);
    SlipSighting sighting = slip_sighting_of(setup->heuristic, start, situation, NULL);
    Region *region = add_region(regions, sighting.evaluation.situation, NULL);
    add_waiting(regions, region, &sighting, setup->moments->root);
    plan_for(regions, region);
    return regions;
}

void slip_regions_free(SlipRegions *regions)
{
    drop_guides(regions);
    for (guint i = 0; i < regions->all->len; i++) {
        Region *region = regions->all->pdata[i];
        for (guint j = 0; region->waiting && j < region->waiting->len; j++)
            slip_moments_release(regions->setup.moments,
                                 g_array_index(region->waiting, Waiting, j).moment);
        g_clear_pointer(&region->waiting, g_array_unref);
        g_clear_pointer(&region->plan, slip_plan_free);
    }
    g_hash_table_unref(regions->by_situation);
    g_hash_table_unref(regions->facts);
    g_ptr_array_unref(regions->by_group);
    g_ptr_array_unref(regions->all);
    g_array_unref(regions->nearest);
    slip_leg_finder_clear(&regions->finder);
    slip_world_free(regions->world);
    g_byte_array_unref(regions->inputs);
    g_free(regions);
}

size_t slip_regions_size(const SlipRegions *regions)
{
    return regions->guide_bytes + regions->finder.guide_bytes + regions->other_bytes;
}

SlipGuide *slip_regions_guide(SlipRegions *regions, guint group)
{
    SlipGuide *guide = guide_of(regions, regions->by_group->pdata[group]);
    return guide ? slip_guide_ref(guide) : NULL;
}

const SlipPlan *slip_regions_plan(const SlipRegions *regions, guint group)
{
    return ((const Region *)regions->by_group->pdata[group])->plan;
}
