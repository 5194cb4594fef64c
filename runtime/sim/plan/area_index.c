#include "sim/plan/area_index.h"

#define LEAF_SIZE 8

/* The tree is implicit. Node 1 covers all of `order`, and node n's two halves are 2n and 2n + 1. */
struct SlipAreaIndex {
    GArray *areas; /* SlipEdges */
    guint *order;
    SlipEdges *bounds; /* of each node */
};

typedef struct {
    guint node, first, count;
} Branch;

typedef struct {
    SlipEdges wanted;
    const SlipEdges *except;
    guint *found;
    guint count;
} Search;

static Branch lower_half(Branch branch)
{
    return (Branch){2 * branch.node, branch.first, branch.count / 2};
}

static Branch upper_half(Branch branch)
{
    guint lower = branch.count / 2;
    return (Branch){2 * branch.node + 1, branch.first + lower, branch.count - lower};
}

SlipAreaIndex *slip_area_index_new(void)
{
    SlipAreaIndex *index = g_new0(SlipAreaIndex, 1);
    index->areas = g_array_new(FALSE, FALSE, sizeof(SlipEdges));
    return index;
}

void slip_area_index_add(SlipAreaIndex *index, SlipEdges area)
{
    g_array_append_val(index->areas, area);
}

void slip_area_index_free(SlipAreaIndex *index)
{
    if (!index)
        return;
    g_array_unref(index->areas);
    g_free(index->order);
    g_free(index->bounds);
    g_free(index);
}

SlipEdges slip_area_index_get(const SlipAreaIndex *index, guint number)
{
    return g_array_index(index->areas, SlipEdges, number);
}

static int compare_lefts(const void *a, const void *b, void *index)
{
    double first = slip_area_index_get(index, *(const guint *)a).left;
    double second = slip_area_index_get(index, *(const guint *)b).left;
    return (first > second) - (first < second);
}

static int compare_tops(const void *a, const void *b, void *index)
{
    double first = slip_area_index_get(index, *(const guint *)a).top;
    double second = slip_area_index_get(index, *(const guint *)b).top;
    return (first > second) - (first < second);
}

static void build(SlipAreaIndex *index, Branch branch)
{
    guint *numbers = index->order + branch.first;
    SlipEdges bounds = slip_area_index_get(index, numbers[0]);
    for (guint i = 1; i < branch.count; i++)
        bounds = slip_edges_join(bounds, slip_area_index_get(index, numbers[i]));
    index->bounds[branch.node] = bounds;
    if (branch.count <= LEAF_SIZE)
        return;

    bool is_wide = bounds.right - bounds.left > bounds.bottom - bounds.top;
    g_qsort_with_data(numbers, (int)branch.count, sizeof *numbers,
                      is_wide ? compare_lefts : compare_tops, index);
    build(index, lower_half(branch));
    build(index, upper_half(branch));
}

void slip_area_index_finish(SlipAreaIndex *index)
{
    guint count = index->areas->len;
    if (count == 0)
        return;
    index->order = g_new(guint, count);
    for (guint i = 0; i < count; i++)
        index->order[i] = i;
    index->bounds = g_new(SlipEdges, 4 * (count / LEAF_SIZE + 1));
    build(index, (Branch){1, 0, count});
}

static void search_branch(const SlipAreaIndex *index, Branch branch, Search *search)
{
    SlipEdges bounds = index->bounds[branch.node];
    if (!slip_edges_touch(bounds, search->wanted) ||
        (search->except && slip_edges_contain(*search->except, bounds)))
        return;

    if (branch.count > LEAF_SIZE) {
        search_branch(index, lower_half(branch), search);
        search_branch(index, upper_half(branch), search);
        return;
    }
    for (guint i = 0; i < branch.count; i++) {
        guint number = index->order[branch.first + i];
        SlipEdges area = slip_area_index_get(index, number);
        if (slip_edges_touch(area, search->wanted) &&
            !(search->except && slip_edges_touch(area, *search->except)))
            search->found[search->count++] = number;
    }
}

/* Shell's sort, because a tick may not allocate and qsort() does. */
static void sort_numbers(guint *numbers, guint count)
{
    for (guint gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        for (guint i = gap; i < count; i++) {
            guint number = numbers[i];
            guint place = i;
            for (; place >= gap && numbers[place - gap] > number; place -= gap)
                numbers[place] = numbers[place - gap];
            numbers[place] = number;
        }
    }
}

guint slip_area_index_find(const SlipAreaIndex *index, SlipEdges wanted, const SlipEdges *except,
                           guint *found)
{
    Search search = {wanted, except, found, 0};
    if (index->areas->len > 0)
        search_branch(index, (Branch){1, 0, index->areas->len}, &search);
    sort_numbers(found, search.count);
    return search.count;
}
