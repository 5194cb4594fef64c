#include "core/tools/wang.h"

#include "core/tools/cells.h"

#include <string.h>

/* The cost of a tile is counted in changes of terrain, times two. */
#define COST_TURNED 1
#define COST_STEP 2
#define COST_UNREACHABLE 1000
#define COST_DEAD_END 100000
#define COST_BROKEN_PROMISE 1000000

/* A set that cannot close a border would otherwise repaint the whole map in trying. */
#define MOST_RINGS 8

static const SlipCell directions[SLIP_WANG_SPOTS] = {
    {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1},
};

typedef struct {
    SlipGid gid;
    guint8 colors[SLIP_WANG_SPOTS];
    double odds;
    int cost;
} Choice;

static const Choice no_terrain = {.odds = 1};

struct SlipWangFitter {
    const SlipEditor *editor;
    const SlipTileGrid *tiles;
    const SlipWangSet *set;
    GArray *choices;    /* Choice */
    GHashTable *by_gid; /* without flips → the set's SlipWangTile */
    guint color_count;  /* with 0 */
    int *costs;         /* of getting from one colour to another, row by row */
};

static bool uses_spot(const SlipWangFitter *fitter, int index)
{
    return fitter->set->kind != (index % 2 == 0 ? SLIP_WANG_CORNER : SLIP_WANG_EDGE);
}

static void turn_colors(const SlipWangFitter *fitter, const SlipWangTile *tile, SlipGid flips,
                        guint8 colors[SLIP_WANG_SPOTS])
{
    for (int i = 0; i < SLIP_WANG_SPOTS; i++) {
        int to = flips & SLIP_GID_FLIP_DIAGONAL ? 6 - i : i;
        to = flips & SLIP_GID_FLIP_X ? -to : to;
        to = flips & SLIP_GID_FLIP_Y ? 4 - to : to;
        bool counts = uses_spot(fitter, i) && tile->colors[i] < fitter->color_count;
        colors[(to + 2 * SLIP_WANG_SPOTS) % SLIP_WANG_SPOTS] = counts ? tile->colors[i] : 0;
    }
}

static bool allows(SlipTransformations allowed, SlipGid flips)
{
    bool x = flips & SLIP_GID_FLIP_X;
    bool y = flips & SLIP_GID_FLIP_Y;
    bool diagonal = flips & SLIP_GID_FLIP_DIAGONAL;

    if (allowed.rotate)
        return allowed.flip_x || allowed.flip_y || (x + y + diagonal) % 2 == 0;
    return !diagonal && (!x || allowed.flip_x) && (!y || allowed.flip_y);
}

static void add_choices(SlipWangFitter *fitter, const SlipTilesetLink *link, SlipWangTile *tile)
{
    SlipTransformations allowed = link->tileset->transformations;
    const SlipTile *entry = slip_tileset_find_tile(link->tileset, tile->tile_id);
    SlipGid gid = link->first_gid + tile->tile_id;

    g_hash_table_insert(fitter->by_gid, GUINT_TO_POINTER(gid), tile);
    for (guint turn = 0; turn < 8; turn++) {
        SlipGid flips = turn * SLIP_GID_FLIP_DIAGONAL;
        Choice choice = {.gid = gid | flips, .odds = entry ? entry->probability : 1};
        if (!allows(allowed, flips))
            continue;

        /* A tile with no terrain on any side would stand in the way of erasing. */
        turn_colors(fitter, tile, flips, choice.colors);
        if (memcmp(choice.colors, no_terrain.colors, SLIP_WANG_SPOTS) == 0)
            continue;

        for (int i = 0; i < SLIP_WANG_SPOTS; i++) {
            if (choice.colors[i] != 0)
                choice.odds *= ((SlipWangColor *)fitter->set->colors->pdata[choice.colors[i] - 1])
                                   ->probability;
        }
        choice.odds = MAX(choice.odds, SLIP_LEAST_ODDS);
        choice.cost = flips && allowed.prefer_untransformed ? COST_TURNED : 0;
        g_array_append_val(fitter->choices, choice);
    }
}

static int *cost_between(const SlipWangFitter *fitter, guint from, guint to)
{
    return &fitter->costs[from * fitter->color_count + to];
}

/* Colours that share a tile are one step apart. Floyd and Warshall find the longer ways. */
static void measure_costs(SlipWangFitter *fitter)
{
    guint count = fitter->color_count;

    fitter->costs = g_new(int, (size_t)count *count);
    for (guint i = 0; i < count * count; i++)
        fitter->costs[i] = COST_UNREACHABLE;
    for (guint i = 0; i < fitter->choices->len; i++) {
        const guint8 *colors = g_array_index(fitter->choices, Choice, i).colors;
        for (int a = 0; a < SLIP_WANG_SPOTS; a++) {
            for (int b = 0; b < SLIP_WANG_SPOTS; b++) {
                if (uses_spot(fitter, a) && uses_spot(fitter, b))
                    *cost_between(fitter, colors[a], colors[b]) =
                        colors[a] == colors[b] ? 0 : COST_STEP;
            }
        }
    }
    for (guint via = 0; via < count; via++) {
        for (guint i = 0; i < count * count; i++) {
            int way = *cost_between(fitter, i / count, via) + *cost_between(fitter, via, i % count);
            fitter->costs[i] = MIN(fitter->costs[i], way);
        }
    }
}

SlipWangFitter *slip_wang_fitter_new(const SlipEditor *editor)
{
    SlipTerrainChoice terrain = editor->state.terrain;
    if (terrain.color == 0)
        return NULL;

    const SlipTilesetLink *link =
        &g_array_index(slip_editor_map(editor)->tilesets, SlipTilesetLink, terrain.tileset);
    const SlipWangSet *set = link->tileset->wang_sets->pdata[terrain.wang_set];
    SlipWangFitter *fitter = g_new(SlipWangFitter, 1);
    *fitter = (SlipWangFitter){
        .editor = editor,
        .tiles = slip_editor_layer(editor)->tiles,
        .set = set,
        .choices = g_array_new(FALSE, FALSE, sizeof(Choice)),
        .by_gid = g_hash_table_new(NULL, NULL),
        .color_count = MIN(set->colors->len, G_MAXUINT8) + 1,
    };

    g_array_append_vals(fitter->choices, &no_terrain, 1);
    for (guint i = 0; i < set->tiles->len; i++)
        add_choices(fitter, link, &g_array_index(set->tiles, SlipWangTile, i));
    measure_costs(fitter);
    return fitter;
}

void slip_wang_fitter_free(SlipWangFitter *fitter)
{
    g_array_unref(fitter->choices);
    g_hash_table_unref(fitter->by_gid);
    g_free(fitter->costs);
    g_free(fitter);
}

SlipWangKind slip_wang_fitter_kind(const SlipWangFitter *fitter)
{
    return fitter->set->kind;
}

/* False, with no colours, for a cell that is empty or holds a tile from outside the set. */
static bool read_cell(const SlipWangFitter *fitter, SlipCell cell, guint8 colors[SLIP_WANG_SPOTS])
{
    SlipGid gid = slip_tile_grid_get(fitter->tiles, cell.x, cell.y);
    const SlipWangTile *tile =
        g_hash_table_lookup(fitter->by_gid, GUINT_TO_POINTER(gid & ~SLIP_GID_FLAGS));

    memset(colors, 0, SLIP_WANG_SPOTS);
    if (tile)
        turn_colors(fitter, tile, gid, colors);
    return tile != NULL;
}

static SlipCell spot_of(SlipCell cell, int index)
{
    return (SlipCell){2 * cell.x + 1 + directions[index].x, 2 * cell.y + 1 + directions[index].y};
}

/* Finds the cell that has `spot` as its `index`th, if there can be one. */
static bool cell_with(SlipCell spot, int index, SlipCell *cell)
{
    int x = spot.x - 1 - directions[index].x;
    int y = spot.y - 1 - directions[index].y;

    *cell = (SlipCell){x / 2, y / 2};
    return x % 2 == 0 && y % 2 == 0;
}

guint slip_wang_fitter_color_at(const SlipWangFitter *fitter, SlipCell spot)
{
    guint8 colors[SLIP_WANG_SPOTS];
    SlipCell cell;

    for (int i = 0; i < SLIP_WANG_SPOTS; i++) {
        if (cell_with(spot, i, &cell) && read_cell(fitter, cell, colors))
            return colors[i];
    }
    return 0;
}

/* One call of slip_wang_fitter_fit(). Each cell gets its tile once, which settles its spots. */
typedef struct {
    const SlipWangFitter *fitter;
    guint color;
    SlipRect area;
    SlipTileGrid *settled; /* of each spot: its colour plus one, or 0 while it is open */
    SlipTileGrid *rings;   /* of each queued cell: how far from the painted spots, from 1 */
    GArray *queue;         /* SlipCell */
} Fit;

static int settled_color(const Fit *fit, SlipCell spot)
{
    return (int)slip_tile_grid_get(fit->settled, spot.x, spot.y) - 1;
}

static bool may_change(const Fit *fit, SlipCell cell)
{
    const SlipTileGrid *selection = fit->fitter->editor->state.selection;
    return slip_rect_contains(fit->area, cell.x, cell.y) &&
           (!selection || slip_tile_grid_get(selection, cell.x, cell.y));
}

/* Gives a spot its colour, and queues the cells around it that have another there. */
static void settle(Fit *fit, SlipCell spot, guint color, guint ring)
{
    /* A terrain with no edge towards nothing just stops at an empty cell. */
    bool can_end = *cost_between(fit->fitter, color, 0) < COST_UNREACHABLE;
    guint8 colors[SLIP_WANG_SPOTS];
    SlipCell cell;

    slip_tile_grid_set(fit->settled, spot.x, spot.y, color + 1);
    for (int i = 0; i < SLIP_WANG_SPOTS && ring <= MOST_RINGS; i++) {
        if (!cell_with(spot, i, &cell) || !uses_spot(fit->fitter, i) || !may_change(fit, cell) ||
            slip_tile_grid_get(fit->rings, cell.x, cell.y))
            continue;

        bool is_ours = read_cell(fit->fitter, cell, colors);
        bool is_empty = slip_tile_grid_get(fit->fitter->tiles, cell.x, cell.y) == 0;
        if (colors[i] != color && (ring == 1 || is_ours || (is_empty && can_end))) {
            slip_tile_grid_set(fit->rings, cell.x, cell.y, ring);
            g_array_append_val(fit->queue, cell);
        }
    }
}

static bool has_choice_for(const SlipWangFitter *fitter, const int wanted[SLIP_WANG_SPOTS])
{
    for (guint i = 0; i < fitter->choices->len; i++) {
        const guint8 *colors = g_array_index(fitter->choices, Choice, i).colors;
        int spot = 0;
        while (spot < SLIP_WANG_SPOTS && (wanted[spot] < 0 || wanted[spot] == colors[spot]))
            spot++;
        if (spot == SLIP_WANG_SPOTS)
            return true;
    }
    return false;
}

/* Whether this choice would leave a neighbour with no tile that fits. */
static bool is_dead_end(const Fit *fit, SlipCell cell, const Choice *choice)
{
    for (int side = 0; side < SLIP_WANG_SPOTS; side++) {
        SlipCell neighbour = {cell.x + directions[side].x, cell.y + directions[side].y};
        int wanted[SLIP_WANG_SPOTS];

        for (int i = 0; i < SLIP_WANG_SPOTS; i++) {
            SlipCell spot = spot_of(neighbour, i);
            wanted[i] = settled_color(fit, spot);
            for (int own = 0; own < SLIP_WANG_SPOTS; own++) {
                if (spot_of(cell, own).x == spot.x && spot_of(cell, own).y == spot.y)
                    wanted[i] = choice->colors[own];
            }
        }
        if (may_change(fit, neighbour) && !has_choice_for(fit->fitter, wanted))
            return true;
    }
    return false;
}

/* What a cell should have at each spot, and whether it must. */
typedef struct {
    guint8 colors[SLIP_WANG_SPOTS];
    bool is_settled[SLIP_WANG_SPOTS];
} Wish;

static Wish wish_of(const Fit *fit, SlipCell cell)
{
    Wish wish;
    bool is_ours = read_cell(fit->fitter, cell, wish.colors);

    for (int i = 0; i < SLIP_WANG_SPOTS; i++) {
        int settled = settled_color(fit, spot_of(cell, i));
        wish.is_settled[i] = settled >= 0;
        if (settled >= 0)
            wish.colors[i] = settled;
        else if (!is_ours)
            wish.colors[i] = slip_wang_fitter_color_at(fit->fitter, spot_of(cell, i));
    }
    return wish;
}

static int cost_of(const Fit *fit, const Wish *wish, const Choice *choice)
{
    int total = choice->cost;

    for (int i = 0; i < SLIP_WANG_SPOTS; i++) {
        int cost = *cost_between(fit->fitter, wish->colors[i], choice->colors[i]);
        if (choice->colors[i] == wish->colors[i])
            continue;
        if (wish->is_settled[i])
            total += COST_BROKEN_PROMISE;
        else if (cost < COST_UNREACHABLE)
            total += cost;
        else
            total += cost + *cost_between(fit->fitter, fit->color, choice->colors[i]);
    }
    return total;
}

/* The cheapest, and of equals one by lot. */
static const Choice *choose(const Fit *fit, SlipCell cell)
{
    const GArray *choices = fit->fitter->choices;
    Wish wish = wish_of(fit, cell);
    g_autofree int *costs = g_new(int, choices->len);
    int least = G_MAXINT;
    double odds = 0;

    for (guint i = 0; i < choices->len; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        costs[i] = cost_of(fit, &wish, choice);
        if (costs[i] <= least && costs[i] < COST_BROKEN_PROMISE && is_dead_end(fit, cell, choice))
            costs[i] += COST_DEAD_END;
        if (costs[i] < least) {
            least = costs[i];
            odds = 0;
        }
        odds += costs[i] == least ? choice->odds : 0;
    }

    double lot = slip_editor_lot(fit->fitter->editor, cell) * odds;
    const Choice *chosen = &g_array_index(choices, Choice, 0);
    for (guint i = 0; i < choices->len && lot >= 0; i++) {
        if (costs[i] == least) {
            chosen = &g_array_index(choices, Choice, i);
            lot -= chosen->odds;
        }
    }
    return chosen;
}

GArray *slip_wang_fitter_fit(const SlipWangFitter *fitter, const GArray *spots, guint color)
{
    g_autoptr(SlipTileGrid) settled = slip_tile_grid_new();
    g_autoptr(SlipTileGrid) rings = slip_tile_grid_new();
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(SlipCell));
    Fit fit = {fitter, color, slip_editor_paintable(fitter->editor), settled, rings, queue};
    GArray *fitted = g_array_new(FALSE, FALSE, sizeof(SlipFittedTile));

    for (guint i = 0; i < spots->len; i++)
        settle(&fit, g_array_index(spots, SlipCell, i), color, 1);
    for (guint i = 0; i < queue->len; i++) {
        SlipCell cell = g_array_index(queue, SlipCell, i);
        const Choice *choice = choose(&fit, cell);
        SlipFittedTile tile = {cell, choice->gid};

        g_array_append_val(fitted, tile);
        for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
            if (settled_color(&fit, spot_of(cell, spot)) < 0)
                settle(&fit, spot_of(cell, spot), choice->colors[spot],
                       slip_tile_grid_get(rings, cell.x, cell.y) + 1);
        }
    }
    return fitted;
}
