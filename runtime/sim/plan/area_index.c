#include "sim/plan/area_index.h"

#include "portable/array.h"

#define LEAF_SIZE 8
#define MOST_LEVELS 32

typedef struct {
    SlipEdges area;
    uint32_t number;
} Entry;

/* The tree is implicit. Node 1 covers all the entries, and node n's two halves are 2n and 2n + 1.
 */
struct SlipAreaIndex {
    SLIP_ARRAY(Entry) entries;
    SlipEdges *bounds; /* of each node */
};

typedef struct {
    uint32_t node, first, count;
} Branch;

typedef struct {
    SlipEdges wanted;
    const SlipEdges *except;
    SlipAreaVisit visit;
    void *data;
} Search;

typedef struct {
    uint32_t *numbers;
    uint32_t count;
} Found;

static Branch lower_half(Branch branch)
{
    return (Branch){2 * branch.node, branch.first, branch.count / 2};
}

static Branch upper_half(Branch branch)
{
    uint32_t lower = branch.count / 2;
    return (Branch){2 * branch.node + 1, branch.first + lower, branch.count - lower};
}

SlipAreaIndex *slip_area_index_new(void)
{
    return slip_allocate(1, sizeof(SlipAreaIndex));
}

void slip_area_index_add(SlipAreaIndex *index, SlipEdges area)
{
    Entry entry = {area, index->entries.count};
    SLIP_ARRAY_ADD(index->entries, entry);
}

void slip_area_index_free(SlipAreaIndex *index)
{
    if (!index)
        return;
    free(index->entries.items);
    free(index->bounds);
    free(index);
}

/* qsort() leaves equal entries in an order that differs between platforms, so none are equal. */
static int compare(double first, double second, const Entry *a, const Entry *b)
{
    if (first != second)
        return first < second ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static int compare_lefts(const void *a, const void *b)
{
    return compare(((const Entry *)a)->area.left, ((const Entry *)b)->area.left, a, b);
}

static int compare_tops(const void *a, const void *b)
{
    return compare(((const Entry *)a)->area.top, ((const Entry *)b)->area.top, a, b);
}

static void build(SlipAreaIndex *index, Branch branch)
{
    Entry *entries = index->entries.items + branch.first;
    SlipEdges bounds = entries[0].area;
    for (uint32_t i = 1; i < branch.count; i++)
        bounds = slip_edges_join(bounds, entries[i].area);
    index->bounds[branch.node] = bounds;
    if (branch.count <= LEAF_SIZE)
        return;

    bool is_wide = bounds.right - bounds.left > bounds.bottom - bounds.top;
    qsort(entries, branch.count, sizeof *entries, is_wide ? compare_lefts : compare_tops);
    build(index, lower_half(branch));
    build(index, upper_half(branch));
}

void slip_area_index_finish(SlipAreaIndex *index)
{
    uint32_t count = index->entries.count;
    if (count == 0)
        return;
    index->bounds = slip_allocate(4 * (count / LEAF_SIZE + 1), sizeof(SlipEdges));
    build(index, (Branch){1, 0, count});
}

static inline bool may_hold_any(const SlipEdges *bounds, const Search *search)
{
    return slip_edges_touch(*bounds, search->wanted) &&
           !(search->except && slip_edges_contain(*search->except, *bounds));
}

/* It is inlined, so that the search stays in registers and `visit` is a known function. */
__attribute__((always_inline)) static inline void search_tree(const SlipAreaIndex *index,
                                                              Search search)
{
    Branch waiting[MOST_LEVELS];
    uint32_t waiting_count = 0;
    if (index->entries.count == 0)
        return;
    for (Branch branch = {1, 0, index->entries.count};; branch = waiting[--waiting_count]) {
        bool is_wanted;
        while ((is_wanted = may_hold_any(&index->bounds[branch.node], &search)) &&
               branch.count > LEAF_SIZE) {
            waiting[waiting_count++] = upper_half(branch);
            branch = lower_half(branch);
        }
        const Entry *entry = index->entries.items + branch.first;
        for (const Entry *end = is_wanted ? entry + branch.count : entry; entry < end; entry++) {
            if (slip_edges_touch(entry->area, search.wanted) &&
                !(search.except && slip_edges_touch(entry->area, *search.except)))
                search.visit(entry->number, search.data);
        }
        if (waiting_count == 0)
            return;
    }
}

/* Shell's sort, because a tick may not allocate and qsort() does. */
static void sort_numbers(uint32_t *numbers, uint32_t count)
{
    for (uint32_t gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        for (uint32_t i = gap; i < count; i++) {
            uint32_t number = numbers[i];
            uint32_t place = i;
            for (; place >= gap && numbers[place - gap] > number; place -= gap)
                numbers[place] = numbers[place - gap];
            numbers[place] = number;
        }
    }
}

static void note(uint32_t number, void *data)
{
    Found *found = data;
    found->numbers[found->count++] = number;
}

uint32_t slip_area_index_find(const SlipAreaIndex *index, SlipEdges wanted, const SlipEdges *except,
                              uint32_t *found)
{
    Found list = {found, 0};
    search_tree(index, (Search){wanted, except, note, &list});
    sort_numbers(found, list.count);
    return list.count;
}

void slip_area_index_visit(const SlipAreaIndex *index, SlipEdges wanted, SlipAreaVisit visit,
                           void *data)
{
    search_tree(index, (Search){wanted, NULL, visit, data});
}
