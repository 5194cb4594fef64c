/* Best-first search over situations, by width. The cheapest comes first, but one that brings no new
 * fact waits until all those that do have had their turn. So ten coins take ten legs to look at,
 * and not a thousand. */
#include "solver/guide/heap.h"
#include "solver/planner/plan.h"

/* How long a situation waits that brings no new fact of logic, and one that brings none at all. */
#define WAIT_IF_FAMILIAR 300.0F
#define WAIT_IF_KNOWN 3000.0F

/* What follows a situation from which some subject is first within reach is this much more urgent,
 * so that the search goes on into the next room before it has tried all there is in the last. */
#define WORTH_OF_A_DISCOVERY 400.0F

/* It gives up after this many situations, or this much work and some more for each cell. */
#define MOST_NODES 1000
#define MOST_WORK 1000000
#define MOST_WORK_PER_CELL 8
#define TIMES_LESS_IF_HURRIED 25

/* A new chart counts as a new fact only this often: they multiply with the doors. */
#define MOST_NEW_CHARTS 24

typedef struct {
    int before;               /* a node, or SLIP_NONE at the start */
    SlipLeg leg;              /* from there */
    float cost;               /* from the start */
    guint discoveries;        /* on the way here */
    SlipSituation *situation; /* once it has been gone on from */
    float wait;
} Node;

typedef struct {
    SlipLegFinder *finder;
    GArray *nodes; /* Node */
    SlipHeap *open;
    GHashTable *first_facts, *facts, *visited; /* sets of hashes */
    guint chart_count;

    /* Of the situation in hand. */
    float wait;
    guint changes;
} Search;

/* Only 32 bits, so that the result does not depend on the size of a pointer. */
static bool add_hash(GHashTable *set, SlipHash hash)
{
    return g_hash_table_add(set, GUINT_TO_POINTER((guint32)hash));
}

static void note_first_fact(SlipHash fact, bool is_logic, void *data)
{
    Search *search = data;
    add_hash(search->first_facts, fact);
}

static void note(Search *search, SlipHash fact, float wait)
{
    if (add_hash(search->facts, fact))
        search->wait = MIN(search->wait, wait);
}

static void note_fact(SlipHash fact, bool is_logic, void *data)
{
    Search *search = data;
    if (g_hash_table_contains(search->first_facts, GUINT_TO_POINTER((guint32)fact)))
        return;
    search->changes++;
    note(search, fact, is_logic ? 0 : WAIT_IF_FAMILIAR);
}

static SlipHash pair(SlipHash first, uint64_t second)
{
    slip_hash_integer(&first, second);
    return first;
}

/* The number of changes is a fact too, so that doing one thing after another never waits for long.
 */
static void note_facts(Search *search, const SlipSituation *situation, const SlipLeg *leg)
{
    SlipHash chart = slip_situation_chart_key(situation);
    SlipPoint place = situation->facts[SLIP_PLAYER_SUBJECT].place;
    bool has_warped = slip_ground_cell_at(&situation->model->ground, place) != leg->end;
    search->wait = WAIT_IF_KNOWN;
    search->changes = 0;
    slip_situation_visit(situation, note_fact, search);
    note(search, pair(G_MAXUINT32, search->changes), WAIT_IF_FAMILIAR);
    note(search, pair(1, leg->subgoal.subject), WAIT_IF_FAMILIAR);
    if (has_warped)
        note(search, pair(pair(chart, search->changes), leg->subgoal.subject), 0);
    if (search->chart_count < MOST_NEW_CHARTS && add_hash(search->facts, chart)) {
        search->chart_count++;
        search->wait = MIN(search->wait, WAIT_IF_FAMILIAR);
    }
    search->finder->work += situation->model->subjects.count / 2;
}

static Node *node_at(const Search *search, int index)
{
    return &g_array_index(search->nodes, Node, index);
}

static float rank_of(const Node *node)
{
    return node->cost - WORTH_OF_A_DISCOVERY * (float)node->discoveries + node->wait;
}

static bool discovers(Search *search, const GArray *legs)
{
    bool is_new = false;
    for (guint i = 0; i < legs->len; i++) {
        const SlipLeg *leg = &g_array_index(legs, SlipLeg, i);
        uint32_t subject =
            leg->subgoal.kind == SLIP_SUBGOAL_PRESS ? leg->subgoal.detail : leg->subgoal.subject;
        is_new |=
            leg->approach + leg->cost < SLIP_SURCHARGE && add_hash(search->facts, pair(2, subject));
    }
    return is_new;
}

static void go_on(Search *search, int index)
{
    g_autoptr(GArray) legs = slip_legs_list(search->finder, node_at(search, index)->situation);
    guint discoveries = node_at(search, index)->discoveries + discovers(search, legs);
    for (guint i = 0; i < legs->len; i++) {
        Node node = {index, g_array_index(legs, SlipLeg, i), .discoveries = discoveries};
        node.cost = node_at(search, index)->cost + node.leg.approach + node.leg.cost;
        slip_heap_push(search->open, rank_of(&node), search->nodes->len);
        g_array_append_val(search->nodes, node);
    }
}

/* It goes back into the queue at its true cost. */
static void replace_guess(Search *search, int index)
{
    Node *node = node_at(search, index);
    const Node *before = node_at(search, node->before);
    if (!slip_leg_renew(search->finder, before->situation, &node->leg))
        return;
    node->cost = before->cost + node->leg.approach + node->leg.cost;
    slip_heap_push(search->open, rank_of(node), (guint)index);
}

/* Returns the node's situation if it is to be gone on from now. */
static SlipSituation *admit(Search *search, int index)
{
    Node *node = node_at(search, index);
    g_autofree SlipSituation *situation =
        slip_leg_follow(node_at(search, node->before)->situation, &node->leg);
    if (situation->outcome != SLIP_OUTCOME_PLAYING)
        return situation->outcome == SLIP_OUTCOME_WON ? g_steal_pointer(&situation) : NULL;

    note_facts(search, situation, &node->leg);
    if (search->wait > 0 && node->wait == 0) {
        node->wait = search->wait;
        if (!search->finder->pays_surcharges || node->wait < WAIT_IF_KNOWN)
            slip_heap_push(search->open, rank_of(node), (guint)index);
        return NULL;
    }
    bool is_unvisited =
        add_hash(search->visited, pair(slip_situation_key(situation), node->leg.subgoal.subject));
    return is_unvisited ? g_steal_pointer(&situation) : NULL;
}

/* Returns the node that wins, or else the one with the most changes. */
static int run(Search *search)
{
    SlipLegFinder *finder = search->finder;
    guint64 work =
        MOST_WORK + (guint64)MOST_WORK_PER_CELL * slip_ground_count(&finder->model->ground);
    guint64 most_work = finder->work + work / (finder->is_hurried ? TIMES_LESS_IF_HURRIED : 1);
    int best = 0;
    guint most_changes = 0;
    go_on(search, 0);
    for (int count = 0; search->open->len > 0;) {
        int index = (int)slip_heap_pop(search->open).index;
        if (node_at(search, index)->leg.is_guess) {
            if (finder->work < most_work)
                replace_guess(search, index);
            continue;
        }
        SlipSituation *situation = admit(search, index);
        node_at(search, index)->situation = situation;
        if (situation && situation->outcome == SLIP_OUTCOME_WON)
            return index;
        if (situation && search->changes > most_changes) {
            most_changes = search->changes;
            best = index;
        }
        if (situation && count++ < MOST_NODES && finder->work < most_work)
            go_on(search, index);
    }
    return best;
}

bool slip_legs_search(SlipLegFinder *finder, const SlipSituation *situation, GArray *legs)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) open = slip_heap_new();
    g_autoptr(GHashTable) first_facts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) facts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    Search search = {finder, nodes, open, first_facts, facts, visited, .chart_count = 0};
    Node start = {SLIP_NONE, .situation = slip_situation_copy(situation)};
    g_array_append_val(nodes, start);
    slip_situation_visit(situation, note_first_fact, &search);

    int last = run(&search);
    const Node *node = node_at(&search, last);
    bool wins = node->situation->outcome == SLIP_OUTCOME_WON;
    g_array_set_size(legs, 0);
    for (; node->before != SLIP_NONE; node = node_at(&search, node->before))
        g_array_prepend_val(legs, node->leg);
    for (guint i = 0; i < nodes->len; i++)
        g_free(node_at(&search, (int)i)->situation);
    return wins;
}
