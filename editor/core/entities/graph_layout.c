/* Lays out a state graph in columns. The even ones hold states, and the odd ones labels. */
#include "core/entities/state_graph.h"

#include <math.h>

#define COLUMN_GAP 24
#define ROW_GAP 10
#define PORT_SPACING 10
#define PORT_MARGIN 4 /* arrows keep this far from a box's corners */
#define LOOP_WIDTH 28
#define SWEEPS 9

/* States that no arrow touches are spread over at least this many ranks. */
#define LEAST_RANKS 4

/* An arrow that leads back has no say in where things go, so the way forward stays straight. */
#define BACKWARD_WEIGHT 1e-4

/* A state, a label, or the place where an arrow crosses a column. */
typedef struct {
    SlipPoint size;
    double above; /* more room over it, for its arrows to itself */
    guint column;
    double y;            /* of its middle */
    double wanted, pull; /* where its links would have it, and how strongly */
} Item;

typedef struct {
    guint left, right; /* items */
    double weight;
} Link;

typedef struct {
    GArray *items; /* guint, from the top */
    GArray *links; /* Link, to the next column */
    double x, width;
} Column;

typedef struct {
    SlipStateGraph *graph;
    GArray *items;   /* Item: the states first, and then each arrow's, from the left */
    GArray *columns; /* Column */
} Layout;

static Item *item_at(const Layout *layout, guint index)
{
    return &g_array_index(layout->items, Item, index);
}

static Column *column_at(const Layout *layout, guint index)
{
    return &g_array_index(layout->columns, Column, index);
}

static Item *item_in(const Layout *layout, const Column *column, guint place)
{
    return item_at(layout, g_array_index(column->items, guint, place));
}

static void clear_column(void *data)
{
    Column *column = data;
    g_array_unref(column->items);
    g_array_unref(column->links);
}

static Column *ensure_column(Layout *layout, guint index)
{
    while (layout->columns->len <= index) {
        Column column = {.items = g_array_new(false, false, sizeof(guint)),
                         .links = g_array_new(false, false, sizeof(Link))};
        g_array_append_val(layout->columns, column);
    }
    return column_at(layout, index);
}

static void put_in_column(Layout *layout, guint item)
{
    Column *column = ensure_column(layout, item_at(layout, item)->column);
    column->width = MAX(column->width, item_at(layout, item)->size.x);
    g_array_append_val(column->items, item);
}

/* Columns */

/* Inserts at `place` the states that one leads to, each before all that it leads on to. */
static void search(const SlipStateGraph *graph, guint state, bool *is_seen, GArray *order,
                   guint place)
{
    if (is_seen[state])
        return;
    is_seen[state] = true;
    for (guint i = 0; i < graph->arrows->len; i++) {
        if (slip_graph_arrow(graph, i)->from == state)
            search(graph, slip_graph_arrow(graph, i)->to, is_seen, order, place);
    }
    g_array_insert_val(order, place, state);
}

/* Each state goes right of all that come before it and share an arrow with it. Returns whether it
 * shares any. */
static bool rank(Layout *layout, guint state, const bool *is_ranked)
{
    Item *item = item_at(layout, state);
    bool is_linked = false;
    for (guint i = 0; i < layout->graph->arrows->len; i++) {
        const SlipStateArrow *arrow = slip_graph_arrow(layout->graph, i);
        guint other = arrow->from == state ? arrow->to : arrow->from;
        if (other == state || (arrow->from != state && arrow->to != state))
            continue;
        is_linked = true;
        if (is_ranked[other])
            item->column = MAX(item->column, item_at(layout, other)->column + 2);
    }
    return is_linked;
}

static void rank_states(Layout *layout)
{
    const SlipStateGraph *graph = layout->graph;
    guint count = graph->boxes->len;
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(guint));
    g_autofree bool *is_seen = g_new0(bool, count);
    search(graph, graph->start, is_seen, order, 0);
    for (guint i = 0; i < count; i++)
        search(graph, i, is_seen, order, order->len);

    g_autofree bool *is_ranked = g_new0(bool, count);
    for (guint i = 0; i < count; i++) {
        guint state = g_array_index(order, guint, i);
        is_ranked[state] = rank(layout, state, is_ranked) || state == graph->start;
    }
    for (guint i = 0; i < count; i++) {
        if (is_ranked[i])
            put_in_column(layout, i);
    }
    for (guint i = 0; i < count; i++) {
        Item *item = item_at(layout, i);
        for (guint at = 0; !is_ranked[i] && at < MAX(layout->columns->len, 2 * LEAST_RANKS);
             at += 2) {
            guint load = ensure_column(layout, at)->items->len;
            if (load < column_at(layout, item->column)->items->len)
                item->column = at;
        }
        if (!is_ranked[i])
            put_in_column(layout, i);
    }
}

/* The column of an arrow's label: the odd one nearest its middle. */
static guint label_column(guint left, guint right)
{
    return ((left + right) / 2 - 1) | 1;
}

static void add_items_of(Layout *layout, const SlipStateArrow *arrow)
{
    bool is_backward = item_at(layout, arrow->from)->column > item_at(layout, arrow->to)->column;
    guint last = is_backward ? arrow->to : arrow->from;
    guint end = is_backward ? arrow->from : arrow->to;
    guint left = item_at(layout, last)->column;
    guint right = item_at(layout, end)->column;
    double weight = is_backward ? BACKWARD_WEIGHT : 1;
    for (guint at = left + 1; at <= right; at++) {
        Link link = {last, at < right ? layout->items->len : end, weight};
        g_array_append_val(column_at(layout, at - 1)->links, link);
        last = link.right;
        if (at == right)
            break;
        Item item = {.column = at};
        if (at == label_column(left, right))
            item.size = (SlipPoint){arrow->label_box.width, arrow->label_box.height};
        g_array_append_val(layout->items, item);
        put_in_column(layout, last);
    }
}

static void add_arrows(Layout *layout)
{
    for (guint i = 0; i < layout->graph->arrows->len; i++) {
        const SlipStateArrow *arrow = slip_graph_arrow(layout->graph, i);
        if (arrow->from != arrow->to) {
            add_items_of(layout, arrow);
            continue;
        }
        Item *state = item_at(layout, arrow->from);
        Column *column = column_at(layout, state->column);
        state->above = MAX(state->above, SLIP_LOOP_HEIGHT) + arrow->label_box.height;
        column->width = MAX(column->width, arrow->label_box.width);
    }
}

/* Rows */

static int compare_wanted(const void *a, const void *b, void *layout)
{
    double first = item_at(layout, *(const guint *)a)->wanted;
    double second = item_at(layout, *(const guint *)b)->wanted;
    return (first > second + 0.5) - (first < second - 0.5);
}

/* Puts the items as near to where they want to be as they can go without touching: those that are
 * in each other's way move as one block, to their weighted mean. */
static void stack(const Layout *layout, const Column *column)
{
    guint count = column->items->len;
    g_autofree double *offsets = g_new0(double, count);
    g_autofree struct {
        guint first;
        double sum, weight;
    } *blocks = g_malloc_n(count, sizeof *blocks);

    guint last = 0;
    for (guint i = 0; i < count; i++, last++) {
        const Item *item = item_in(layout, column, i);
        if (i > 0)
            offsets[i] = offsets[i - 1] + item_in(layout, column, i - 1)->size.y / 2 + ROW_GAP +
                         item->above + item->size.y / 2;
        blocks[last].first = i;
        blocks[last].sum = (item->wanted - offsets[i]) * item->pull;
        blocks[last].weight = item->pull;
        for (; last > 0 && blocks[last - 1].sum / blocks[last - 1].weight >
                               blocks[last].sum / blocks[last].weight;
             last--) {
            blocks[last - 1].sum += blocks[last].sum;
            blocks[last - 1].weight += blocks[last].weight;
        }
    }
    for (guint i = count; i-- > 0;) {
        last -= i < blocks[last - 1].first;
        item_in(layout, column, i)->y = blocks[last - 1].sum / blocks[last - 1].weight + offsets[i];
    }
}

/* Each item wants to be level with those that it is linked to on one side. */
static void settle(Layout *layout, guint index, bool from_left)
{
    Column *column = column_at(layout, index);
    for (guint i = 0; i < column->items->len; i++) {
        Item *item = item_in(layout, column, i);
        item->pull = BACKWARD_WEIGHT / 100;
        item->wanted = item->y * item->pull;
    }
    const GArray *links = column_at(layout, from_left && index > 0 ? index - 1 : index)->links;
    for (guint i = 0; (index > 0 || !from_left) && i < links->len; i++) {
        Link link = g_array_index(links, Link, i);
        Item *item = item_at(layout, from_left ? link.right : link.left);
        item->wanted += item_at(layout, from_left ? link.left : link.right)->y * link.weight;
        item->pull += link.weight;
    }
    for (guint i = 0; i < column->items->len; i++) {
        Item *item = item_in(layout, column, i);
        item->wanted /= item->pull;
    }
    g_array_sort_with_data(column->items, compare_wanted, layout);
    stack(layout, column);
}

static void place_items(Layout *layout)
{
    guint count = layout->columns->len;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (guint i = 0; i < count; i++)
            settle(layout, sweep % 2 ? count - 1 - i : i, sweep % 2 == 0);
    }

    double top = G_MAXDOUBLE;
    for (guint i = 0; i < layout->items->len; i++) {
        const Item *item = item_at(layout, i);
        top = MIN(top, item->y - item->size.y / 2 - item->above);
    }
    SlipPoint *size = &layout->graph->size;
    for (guint i = 0; i < layout->items->len; i++) {
        Item *item = item_at(layout, i);
        item->y = ceil(item->y - top - 0.25);
        size->y = MAX(size->y, ceil(item->y + item->size.y / 2));
    }
    double x = SLIP_START_MARK_WIDTH;
    for (guint i = 0; i < count; i++) {
        Column *column = column_at(layout, i);
        column->x = x;
        if (column->items->len > 0) {
            size->x = x + column->width;
            x = size->x + COLUMN_GAP;
        }
    }
}

/* The result */

static SlipBox box_of(const Layout *layout, const Item *item)
{
    const Column *column = column_at(layout, item->column);
    return (SlipBox){column->x + floor((column->width - item->size.x) / 2),
                     item->y - floor(item->size.y / 2), item->size.x, item->size.y};
}

/* Arrows fan out along the side of a box, in the order of where they go. One that is level with its
 * box has the middle. */
static SlipPoint port(const Layout *layout, guint state, guint neighbour)
{
    const Item *item = item_at(layout, state);
    const Item *other = item_at(layout, neighbour);
    bool is_right = other->column > item->column;
    double rise = other->y - item->y;
    int nearer = 0; /* of the arrows that go the same way, up or down, with this one */
    int all = 0;
    const GArray *links = column_at(layout, MIN(item->column, other->column))->links;
    for (guint i = 0; i < links->len; i++) {
        Link link = g_array_index(links, Link, i);
        double its_rise = item_at(layout, is_right ? link.right : link.left)->y - item->y;
        if ((is_right ? link.left : link.right) != state || its_rise * rise <= 0)
            continue;
        all++;
        nearer += fabs(its_rise) <= fabs(rise);
    }

    SlipBox box = box_of(layout, item);
    double step = MIN((box.height / 2 - PORT_MARGIN) / MAX(all, 1), PORT_SPACING);
    return (SlipPoint){is_right ? box.x + box.width : box.x,
                       item->y + round(copysign(MIN(nearer * step, fabs(rise)), rise))};
}

/* Its items start at `first`. Returns where the next arrow's do. */
static guint trace(const Layout *layout, SlipStateArrow *arrow, guint first)
{
    guint from = item_at(layout, arrow->from)->column;
    guint to = item_at(layout, arrow->to)->column;
    guint count = MAX(from, to) - MIN(from, to) - 1;
    guint last = first + count - 1;
    bool is_backward = from > to;

    SlipPoint tail = port(layout, arrow->from, is_backward ? last : first);
    g_array_append_val(arrow->points, tail);
    for (guint i = 0; i < count; i++) {
        const Item *item = item_at(layout, is_backward ? last - i : first + i);
        const Column *column = column_at(layout, item->column);
        SlipPoint ends[] = {{column->x + (is_backward ? column->width : 0), item->y},
                            {column->x + (is_backward ? 0 : column->width), item->y}};
        g_array_append_vals(arrow->points, ends, 2);
        if (item->column == label_column(MIN(from, to), MAX(from, to)))
            arrow->label_box = box_of(layout, item);
    }
    SlipPoint tip = port(layout, arrow->to, is_backward ? first : last);
    g_array_append_val(arrow->points, tip);
    return last + 1;
}

/* The labels of a state's loops fill the room above it, from the top. */
static void trace_loop(const Layout *layout, SlipStateArrow *arrow)
{
    Item *state = item_at(layout, arrow->from);
    SlipBox box = box_of(layout, state);
    double middle = box.x + box.width / 2;
    SlipPoint ends[] = {{middle - LOOP_WIDTH / 2.0, box.y}, {middle + LOOP_WIDTH / 2.0, box.y}};
    g_array_append_vals(arrow->points, ends, 2);
    const Column *column = column_at(layout, state->column);
    arrow->label_box.x = column->x + floor((column->width - arrow->label_box.width) / 2);
    arrow->label_box.y = box.y - state->above;
    state->above -= arrow->label_box.height;
}

void slip_state_graph_lay_out(SlipStateGraph *graph)
{
    graph->size = (SlipPoint){0, 0};
    if (graph->boxes->len == 0)
        return;

    g_autoptr(GArray) items = g_array_new(false, false, sizeof(Item));
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(Column));
    g_array_set_clear_func(columns, clear_column);
    Layout layout = {graph, items, columns};
    for (guint i = 0; i < graph->boxes->len; i++) {
        const SlipBox *box = slip_graph_box(graph, i);
        g_array_append_vals(items, &(Item){.size = {box->width, box->height}}, 1);
    }
    rank_states(&layout);
    add_arrows(&layout);
    place_items(&layout);

    guint first = graph->boxes->len;
    for (guint i = 0; i < graph->boxes->len; i++)
        *slip_graph_box(graph, i) = box_of(&layout, item_at(&layout, i));
    for (guint i = 0; i < graph->arrows->len; i++) {
        SlipStateArrow *arrow = slip_graph_arrow(graph, i);
        g_array_set_size(arrow->points, 0);
        if (arrow->from == arrow->to)
            trace_loop(&layout, arrow);
        else
            first = trace(&layout, arrow, first);
    }
}
