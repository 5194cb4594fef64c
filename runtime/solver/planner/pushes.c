/* A* search over where the crate is and which way it was pushed last. */
#include "solver/planner/pushes.h"

#include "solver/guide/heap.h"
#include "solver/planner/subgoal.h"

/* In tiles. */
#define COST_PUSH 3.0F
#define COST_TURN 4.0F

/* The most positions that one search goes on from, and the most cells of one walk round a crate. */
#define MOST_POSITIONS 2000
#define LONGEST_WALK 400

typedef struct {
    guint crate, player;
    SlipWay way;
    float cost;
    int before; /* the position that it came from, or SLIP_NONE before the first push */
} Position;

typedef struct {
    const SlipGuide *reach;
    const SlipGround *ground;
    guint start;
    const SlipEdges *area; /* NULL to go everywhere */
    GArray *positions;     /* Position */
    SlipHeap *open;
    guint8 *marks; /* for each cell: a bit for each way that is settled there, and WALKED */
    guint64 *work;
} Search;

#define WALKED (1U << SLIP_WAY_NONE)

/* With the crate taken out of its first cell. */
static bool is_free(const Search *search, guint cell)
{
    return cell != SLIP_NO_CELL &&
           (cell == search->start || !(search->reach->chart.cells[cell] & SLIP_GROUND_FILLED));
}

static bool bears(const Search *search, guint cell)
{
    guint below = slip_ground_step(search->ground, cell, SLIP_WAY_DOWN);
    return below != search->start && search->reach->chart.cells[cell] & SLIP_GROUND_FOOTING;
}

/* SLIP_NO_CELL if it is stopped, or falls out of the level. */
static guint push_once(const Search *search, guint crate, SlipWay way)
{
    guint cell = slip_ground_step(search->ground, crate, way);
    while (search->reach->chart.pilot.falls && is_free(search, cell) && !bears(search, cell))
        cell = slip_ground_step(search->ground, cell, SLIP_WAY_DOWN);
    return is_free(search, cell) ? cell : SLIP_NO_CELL;
}

static bool can_stand(const Search *search, guint cell)
{
    return is_free(search, cell) && !(search->reach->chart.cells[cell] & SLIP_GROUND_TRAP) &&
           (!search->reach->chart.pilot.falls || bears(search, cell));
}

static guint behind(const Search *search, guint crate, SlipWay way)
{
    return slip_ground_step(search->ground, crate, slip_way_back(way));
}

static bool can_push(const Search *search, guint crate, SlipWay way)
{
    return (!search->reach->chart.pilot.falls || slip_way_x(way) != 0) &&
           can_stand(search, behind(search, crate, way)) &&
           push_once(search, crate, way) != SLIP_NO_CELL;
}

/* Seen from above: the steps to where each push starts from. Those that are not asked for are not
 * 0, and those that it does not get to stay 0. */
static void walk_round(Search *search, const Position *position, float steps[SLIP_WAY_COUNT])
{
    struct {
        guint cell;
        float steps;
    } queue[LONGEST_WALK + SLIP_WAY_COUNT] = {{position->player, 0}};
    int wanted = 0;
    for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++)
        wanted += steps[way] == 0;

    int count = 1;
    search->marks[position->player] |= WALKED;
    for (int i = 0; i < count && count < LONGEST_WALK && wanted > 0; i++) {
        for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++) {
            guint cell = slip_ground_step(search->ground, queue[i].cell, way);
            if (cell == position->crate && steps[way] == 0) {
                steps[way] = queue[i].steps;
                wanted--;
            } else if (cell != position->crate && can_stand(search, cell) &&
                       !(search->marks[cell] & WALKED)) {
                search->marks[cell] |= WALKED;
                queue[count].cell = cell;
                queue[count++].steps = queue[i].steps + 1;
            }
        }
    }
    for (int i = 0; i < count; i++)
        search->marks[queue[i].cell] &= ~WALKED;
    *search->work += count / 2;
}

static SlipEdges box_of(const SlipGround *ground, guint crate)
{
    return slip_edges_around(slip_ground_center(ground, crate), (SlipPoint){0.4, 0.5});
}

float slip_push_least_cost(const SlipChart *chart, guint crate, SlipEdges area)
{
    SlipEdges box = box_of(chart->ground, crate);
    double across = MAX(area.left - box.right, box.left - area.right);
    double down = chart->pilot.falls ? 0 : MAX(area.top - box.bottom, box.top - area.bottom);
    return COST_PUSH * (float)(MAX(across, 0) + MAX(down, 0));
}

static void add(Search *search, Position position)
{
    if (search->marks[position.crate] & 1U << position.way)
        return;
    float least = search->area
                      ? slip_push_least_cost(&search->reach->chart, position.crate, *search->area)
                      : 0;
    slip_heap_push(search->open, position.cost + least, search->positions->len);
    g_array_append_val(search->positions, position);
}

static void go_on(Search *search, int index)
{
    Position position = g_array_index(search->positions, Position, index);
    bool falls = search->reach->chart.pilot.falls;
    float steps[SLIP_WAY_COUNT] = {0};
    bool is_open[SLIP_WAY_COUNT] = {0};
    for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++) {
        is_open[way] = (way == position.way || position.before != SLIP_NONE) &&
                       can_push(search, position.crate, way);
        steps[way] = falls || !is_open[way] || way == position.way ? COST_TURN : 0;
    }
    if (!falls)
        walk_round(search, &position, steps);

    for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++) {
        if (!is_open[way] || steps[way] == 0)
            continue;
        bool is_in_place = position.player == behind(search, position.crate, way);
        float cost = position.cost + COST_PUSH + (is_in_place ? 0 : COST_TURN + steps[way]);
        add(search,
            (Position){push_once(search, position.crate, way), position.crate, way, cost, index});
    }
}

/* The guide would shove the crate aside to get behind it. */
static bool is_reached_round_crate(const Search *search, guint cell)
{
    if (search->reach->costs[cell] == SLIP_UNREACHED)
        return false;
    while (search->reach->ways[cell] && cell != search->start)
        cell = slip_guide_next(search->reach, cell);
    return cell != search->start;
}

/* Returns the position that is in the area, or SLIP_NONE. */
static int run(Search *search, GArray *cells)
{
    for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++) {
        guint stand = behind(search, search->start, way);
        if (can_push(search, search->start, way) && is_reached_round_crate(search, stand))
            add(search,
                (Position){search->start, stand, way, search->reach->costs[stand], SLIP_NONE});
    }
    for (int count = 0; search->open->len > 0 && count < MOST_POSITIONS;) {
        int index = (int)slip_heap_pop(search->open).index;
        const Position *position = &g_array_index(search->positions, Position, index);
        guint8 *marks = &search->marks[position->crate];
        if (*marks & 1U << position->way)
            continue;
        if (position->before != SLIP_NONE) {
            if (search->area &&
                slip_plate_holds(*search->area, box_of(search->ground, position->crate)))
                return index;
            if (cells && *marks == 0)
                g_array_append_val(cells, position->crate);
            *marks |= 1U << position->way;
        }
        go_on(search, index);
        *search->work += 2;
        count++;
    }
    return SLIP_NONE;
}

static Search search_new(const SlipGuide *reach, guint crate, guint64 *work)
{
    const SlipGround *ground = reach->chart.ground;
    return (Search){
        .reach = reach,
        .ground = ground,
        .start = crate,
        .positions = g_array_new(FALSE, FALSE, sizeof(Position)),
        .open = slip_heap_new(),
        .marks = g_new0(guint8, slip_ground_count(ground)),
        .work = work,
    };
}

static void search_clear(Search *search)
{
    g_array_unref(search->positions);
    g_array_unref(search->open);
    g_free(search->marks);
}

static SlipPush trace(const Position *positions, int last)
{
    const Position *position = &positions[last];
    SlipPush push = {.turn = position->crate, .crate = position->crate, .player = position->player};
    for (; position->before != SLIP_NONE; position = &positions[position->before]) {
        if (positions[position->before].way != position->way)
            push.turn = positions[position->before].crate;
    }
    push.approach = position->cost;
    push.cost = positions[last].cost - position->cost;
    push.stand = position->player;
    push.way = position->way;
    return push;
}

bool slip_push_find(const SlipGuide *reach, guint crate, SlipEdges area, SlipPush *push,
                    guint64 *work)
{
    Search search = search_new(reach, crate, work);
    search.area = &area;
    int last = run(&search, NULL);
    if (last != SLIP_NONE)
        *push = trace((const void *)search.positions->data, last);
    search_clear(&search);
    return last != SLIP_NONE;
}

void slip_push_list_places(const SlipGuide *reach, guint crate, GArray *cells, guint64 *work)
{
    Search search = search_new(reach, crate, work);
    run(&search, cells);
    search_clear(&search);
}
