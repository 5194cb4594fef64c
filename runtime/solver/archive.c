/* Niches wait in queues that take turns. In each, a niche's place is the logarithm of how
 * often it was tried, plus handicaps: so a handicap of 1 halves its share of the effort. The
 * queues differ in how much they trust the guide, and the curious one does not at all. It is the
 * one that gets the search out of dead ends, and off to triggers that lie the other way.
 *
 * Some turns go to a group, and then to a niche within it. So a situation that the planner thinks
 * little of is still searched, and one with many niches does not crowd out the others. */
#include "solver/archive.h"

#include "solver/guide/heap.h"

/* A niche keeps its least late moment, its latest, and a changing handful of others. The latest
 * is how the search waits: a boat that is not here yet may be a minute from now. */
enum {
    SEAT_BEST,
    SEAT_LATEST,
    SEAT_FIRST_OTHER,
    SEAT_COUNT = 6
};

/* How many ticks later than its best a niche's other moments may be. It grows with each try, and
 * with each pick since a cost was last beaten, so runs dawdle only when nothing else has worked. */
#define PATIENCE 90
#define PATIENCE_PER_TRY 12
#define PATIENCE_PER_IDLE_PICK 2

typedef struct {
    float per_tile, per_wound, airborne, per_way_opened;
} Handicaps;

enum {
    QUEUE_EAGER,
    QUEUE_WARY,
    QUEUE_CURIOUS,
    QUEUE_RECKLESS,
    QUEUE_COUNT
};

static const Handicaps HANDICAPS[QUEUE_COUNT] = {
    [QUEUE_EAGER] = {1 / 2.5F, 8, 3, -3},
    [QUEUE_WARY] = {1 / 12.0F, 4, 4, -3},
    [QUEUE_CURIOUS] = {0, 2, 4, -2},
    [QUEUE_RECKLESS] = {1 / 2.5F, 0.5F, 3, -3},
};

/* A group that has got no nearer for this many picks gives half its eager turns to the reckless
 * queue. A death may be the way back, and it puts back crates and crumbled floors. */
#define IDLE_PICKS_BEFORE_RECKLESS 100

typedef struct {
    guint8 queue;
    bool is_in_group;
} Turn;

static const Turn TURNS[] = {
    {QUEUE_EAGER, false}, {QUEUE_CURIOUS, true}, {QUEUE_EAGER, false}, {QUEUE_WARY, false},
    {QUEUE_EAGER, false}, {QUEUE_CURIOUS, true}, {QUEUE_EAGER, true},  {QUEUE_WARY, false},
};

typedef struct {
    SlipHeap *queues[QUEUE_COUNT]; /* NULL for those that no turn takes from it */
    float handicap, lowest_cost;
    guint idle_picks; /* since that was found */
} Group;

typedef struct {
    SlipEvaluation
        evaluation; /* of its best moment, but with the cost that it was first found at */
    guint tries, group;
    guint8 spent; /* a bit for each seat that has been tried */
    uint32_t ticks[SEAT_COUNT];
    SlipMoment *seats[SEAT_COUNT];
} Niche;

struct SlipArchive {
    SlipMoments *moments;
    GPtrArray *niches;  /* Niche */
    GHashTable *by_key; /* the same, found by the key that each starts with */
    Group all;
    GArray *groups;        /* Group */
    SlipHeap *group_queue; /* of those that have a niche */
    guint turn, wound_limit;
    float lowest_cost;
    uint64_t idle_picks; /* since that was found */
    SlipRandom random;
};

G_STATIC_ASSERT(offsetof(Niche, evaluation.niche) == 0);

/* With its entries in the lists, the table and the queues, all of which grow by doubling. */
#define NICHE_SIZE (sizeof(Niche) + 128)
#define GROUP_SIZE (sizeof(Group) + 256)

static guint hash_key(const void *key)
{
    return (guint)(*(const uint64_t *)key);
}

static Group group_new(bool is_all, float handicap)
{
    Group group = {.handicap = handicap, .lowest_cost = G_MAXFLOAT};
    for (size_t i = 0; i < G_N_ELEMENTS(TURNS); i++) {
        if (TURNS[i].is_in_group != is_all && !group.queues[TURNS[i].queue])
            group.queues[TURNS[i].queue] = slip_heap_new();
    }
    group.queues[QUEUE_RECKLESS] = is_all ? NULL : slip_heap_new();
    return group;
}

static void group_clear(void *data)
{
    Group *group = data;
    for (int i = 0; i < QUEUE_COUNT; i++)
        g_clear_pointer(&group->queues[i], g_array_unref);
}

SlipArchive *slip_archive_new(SlipMoments *moments, uint64_t seed)
{
    SlipArchive *archive = g_new0(SlipArchive, 1);
    archive->moments = moments;
    archive->niches = g_ptr_array_new_with_free_func(g_free);
    archive->by_key = g_hash_table_new(hash_key, g_int64_equal);
    archive->all = group_new(true, 0);
    archive->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    g_array_set_clear_func(archive->groups, group_clear);
    archive->group_queue = slip_heap_new();
    archive->wound_limit = G_MAXUINT;
    archive->lowest_cost = G_MAXFLOAT;
    archive->random = seed;
    return archive;
}

void slip_archive_free(SlipArchive *archive)
{
    for (guint i = 0; i < archive->niches->len; i++) {
        Niche *niche = archive->niches->pdata[i];
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            slip_moments_release(archive->moments, niche->seats[seat]);
    }
    group_clear(&archive->all);
    g_array_unref(archive->groups);
    g_array_unref(archive->group_queue);
    g_hash_table_unref(archive->by_key);
    g_ptr_array_unref(archive->niches);
    g_free(archive);
}

size_t slip_archive_size(const SlipArchive *archive)
{
    return archive->niches->len * NICHE_SIZE + archive->groups->len * GROUP_SIZE;
}

guint slip_archive_add_group(SlipArchive *archive, float handicap)
{
    Group group = group_new(false, handicap);
    g_array_append_val(archive->groups, group);
    return archive->groups->len - 1;
}

/* Straight between the powers of two. Unlike libm's, it is the same on every machine. */
static float rough_log2(guint number)
{
    guint whole = g_bit_storage(number) - 1;
    return (float)whole + (float)number / (float)(1U << whole) - 1;
}

static float rank_of(const Niche *niche, int queue)
{
    const Handicaps *handicaps = &HANDICAPS[queue];
    const SlipEvaluation *evaluation = &niche->evaluation;
    float tie_break = (float)(evaluation->niche >> 56) / 1024;
    return rough_log2(niche->tries + 1) + handicaps->per_tile * evaluation->cost +
           handicaps->per_wound * (float)evaluation->wounds +
           handicaps->airborne * (float)evaluation->is_airborne +
           handicaps->per_way_opened * (float)evaluation->ways_opened + tie_break;
}

/* The seat that a moment would take, or SEAT_COUNT. */
static int find_seat(const SlipArchive *archive, const Niche *niche,
                     const SlipEvaluation *evaluation)
{
    if (evaluation->lateness < niche->evaluation.lateness)
        return SEAT_BEST;
    uint64_t patience = PATIENCE + (uint64_t)PATIENCE_PER_TRY * niche->tries +
                        PATIENCE_PER_IDLE_PICK * archive->idle_picks;
    if (evaluation->lateness - niche->evaluation.lateness > patience)
        return SEAT_COUNT;
    if (evaluation->tick > niche->ticks[SEAT_LATEST])
        return SEAT_LATEST;

    /* Most are passed over, or the first few ticks of the next run would fill every seat. */
    guint others = SEAT_COUNT - SEAT_FIRST_OTHER;
    guint seat = SEAT_FIRST_OTHER + slip_scramble(evaluation->tick + niche->tries) % (3 * others);
    bool is_free = seat < SEAT_COUNT && (!niche->seats[seat] || niche->spent & (1U << seat));
    return is_free ? (int)seat : SEAT_COUNT;
}

bool slip_archive_wants(const SlipArchive *archive, const SlipEvaluation *evaluation)
{
    const Niche *niche = g_hash_table_lookup(archive->by_key, &evaluation->niche);
    return !niche || find_seat(archive, niche, evaluation) < SEAT_COUNT;
}

static float rank_of_group(const Group *group)
{
    return rough_log2(group->idle_picks + 1) + group->handicap;
}

static void enqueue(Group *group, const Niche *niche, guint index)
{
    for (int i = 0; i < QUEUE_COUNT; i++) {
        if (group->queues[i])
            slip_heap_push(group->queues[i], rank_of(niche, i), index);
    }
}

static Niche *add_niche(SlipArchive *archive, guint group, const SlipEvaluation *evaluation)
{
    Group *own = &g_array_index(archive->groups, Group, group);
    bool is_nearer = !evaluation->is_airborne && evaluation->cost < own->lowest_cost;
    if (own->queues[QUEUE_CURIOUS]->len == 0 || (is_nearer && own->idle_picks > 0))
        slip_heap_push(archive->group_queue, own->handicap, group);
    if (is_nearer) {
        own->lowest_cost = evaluation->cost;
        own->idle_picks = 0;
    }

    Niche *niche = g_new0(Niche, 1);
    niche->evaluation = *evaluation;
    niche->ticks[SEAT_LATEST] = evaluation->tick;
    niche->group = group;
    enqueue(&archive->all, niche, archive->niches->len);
    enqueue(own, niche, archive->niches->len);
    if (!evaluation->is_airborne && evaluation->cost < archive->lowest_cost) {
        archive->lowest_cost = evaluation->cost;
        archive->idle_picks = 0;
    }
    g_ptr_array_add(archive->niches, niche);
    g_hash_table_add(archive->by_key, niche);
    return niche;
}

void slip_archive_offer(SlipArchive *archive, guint group, const SlipEvaluation *evaluation,
                        SlipMoment *moment)
{
    Niche *niche = g_hash_table_lookup(archive->by_key, &evaluation->niche);
    int seat = niche ? find_seat(archive, niche, evaluation) : SEAT_BEST;
    if (seat == SEAT_COUNT)
        return;
    if (!niche)
        niche = add_niche(archive, group, evaluation);

    SlipMoment *unseated = niche->seats[seat];
    niche->seats[seat] = slip_moment_ref(moment);
    slip_moments_release(archive->moments, unseated);
    niche->ticks[seat] = evaluation->tick;
    niche->spent &= ~(1U << seat);
    if (seat == SEAT_BEST)
        niche->evaluation.lateness = evaluation->lateness;
}

void slip_archive_limit_wounds(SlipArchive *archive, guint wounds)
{
    archive->wound_limit = wounds;
}

/* A niche's rank goes stale when another queue picks it, and is put right when it comes up. NULL
 * if all of them have too many wounds. */
static Niche *pick_niche(SlipArchive *archive, Group *group, int queue)
{
    SlipHeap *heap = group->queues[queue];
    while (heap->len > 0) {
        SlipHeapItem item = slip_heap_pop(heap);
        Niche *niche = archive->niches->pdata[item.index];
        if (queue != QUEUE_CURIOUS && niche->evaluation.wounds >= archive->wound_limit)
            continue;
        float rank = rank_of(niche, queue);
        slip_heap_push(heap, rank, item.index);
        if (rank == item.key)
            return niche;
    }
    return NULL;
}

/* One that has got nearer is in the queue again, and its older entries are dropped. */
static Group *pick_group(SlipArchive *archive)
{
    while (true) {
        SlipHeapItem item = slip_heap_pop(archive->group_queue);
        Group *group = &g_array_index(archive->groups, Group, item.index);
        if (item.key != rank_of_group(group))
            continue;
        group->idle_picks++;
        slip_heap_push(archive->group_queue, rank_of_group(group), item.index);
        return group;
    }
}

SlipPick slip_archive_pick(SlipArchive *archive, bool explores)
{
    Turn turn =
        explores ? (Turn){QUEUE_CURIOUS, true} : TURNS[archive->turn++ % G_N_ELEMENTS(TURNS)];
    if (archive->groups->len == 1 && archive->all.queues[turn.queue])
        turn.is_in_group = false;
    Group *group = turn.is_in_group ? pick_group(archive) : &archive->all;
    if (turn.queue == QUEUE_EAGER && group->idle_picks > IDLE_PICKS_BEFORE_RECKLESS &&
        slip_random_one_in(&archive->random, 2))
        turn.queue = QUEUE_RECKLESS;
    Niche *niche = pick_niche(archive, group, turn.queue);
    if (!niche)
        niche = pick_niche(archive, pick_group(archive), QUEUE_CURIOUS);
    archive->idle_picks++;

    int seat = slip_random_between(&archive->random, 0, SEAT_COUNT - 1);
    if (!(niche->spent & (1U << SEAT_BEST)) || !niche->seats[seat])
        seat = SEAT_BEST;
    niche->spent |= 1U << seat;
    return (SlipPick){niche->seats[seat], niche->evaluation, niche->tries++, niche->group};
}
