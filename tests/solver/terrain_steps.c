/* The steps that are passed on the spot: by climbing, swimming, bouncing, breaking or pushing. */
#include "steps.h"

static void add_ladder(Draft *draft)
{
    int rise = between(draft, 6, 16);
    add_floor(draft, 4);
    add_surface(draft, SURFACE_LADDER, draft->x - between(draft, 1, 3), draft->y - rise, 1, rise);
    add_cliff(draft, rise);
}

/* They hang over a pit, and each is a leap from the last. */
static void add_hanging_ladders(Draft *draft)
{
    for (int count = between(draft, 2, 4); count > 0; count--) {
        draft->x += between(draft, 3, 4);
        draft->y -= between(draft, 0, 3);
        add_surface(draft, SURFACE_LADDER, draft->x++, draft->y - 4, 1, 7);
    }
    draft->x += 3;
}

/* Down through the floor, between spikes. */
static void add_hatch(Draft *draft)
{
    int depth = between(draft, 6, 12);
    int x = draft->x;
    add_floor(draft, 8);
    fill(draft, '#', x + 7, 0, 1, draft->y);
    add_surface(draft, SURFACE_LADDER, x + between(draft, 2, 4), draft->y, 1, depth);
    fill(draft, '#', x, draft->y, 1, depth);
    draft->y += depth;
    draft->x = x;
    add_floor(draft, 10);
}

/* Under a wall that dips into it. */
static void add_pool(Draft *draft)
{
    int width = between(draft, 10, 22);
    int depth = between(draft, 7, 12);
    fill(draft, '#', draft->x, draft->y, width + 2, depth + 1);
    add_surface(draft, SURFACE_WATER, draft->x + 1, draft->y, width, depth);
    fill(draft, '#', draft->x + between(draft, 4, width - 5), 0, 2, draft->y + depth - 3);
    draft->x += width + 2;
}

static void add_water_column(Draft *draft)
{
    int rise = between(draft, 8, 16);
    add_floor(draft, 5);
    add_surface(draft, SURFACE_WATER, draft->x - 4, draft->y - rise, 4, rise);
    fill(draft, '#', draft->x - 2, draft->y - rise / 2, 2, 1);
    add_cliff(draft, rise);
}

static void add_spring(Draft *draft)
{
    int rise = between(draft, 6, 13);
    add_floor(draft, 7);
    add_thing(draft, standing(draft, -between(draft, 2, 5), 1, 0.5),
              "-|Collision: solid|Bounce: %d", rise + between(draft, 1, 2));
    add_cliff(draft, rise);
}

static void add_springs_over_a_pit(Draft *draft)
{
    draft->x += 3;
    for (int count = between(draft, 2, 4); count > 0; count--) {
        add_thing(draft, (SlipBox){draft->x, draft->y + 1, 2, 1}, "-|Collision: solid|Bounce: 7");
        draft->x += count > 1 ? between(draft, 7, 9) : 5;
    }
}

static void add_ice(Draft *draft)
{
    for (int count = between(draft, 3, 5); count > 0; count--) {
        int width = between(draft, 2, 4);
        draft->x += between(draft, 2, 4);
        add_surface(draft, SURFACE_ICE, draft->x, draft->y, width, 2);
        draft->x += width;
    }
    draft->x += 3;
}

static void add_belts(Draft *draft)
{
    for (int count = between(draft, 2, 3); count > 0; count--) {
        int width = between(draft, 5, 9);
        add_surface(draft, between(draft, SURFACE_BELT_LEFT, SURFACE_BELT_RIGHT), draft->x,
                    draft->y, width, 1);
        draft->x += width + 2;
    }
}

static void add_crumbling_bridge(Draft *draft)
{
    for (int count = between(draft, 3, 5); count > 0; count--) {
        int width = between(draft, 1, 5);
        add_surface(draft, SURFACE_CRUMBLING, draft->x, draft->y, width, 1);
        draft->x += width + between(draft, 0, 3);
    }
}

/* A dead end, with bricks in its roof. */
static void add_bricks(Draft *draft)
{
    int x = draft->x;
    add_floor(draft, 9);
    fill(draft, '#', x, 0, 1, draft->y - 5);
    fill(draft, '#', x, draft->y - 6, 9, 1);
    add_surface(draft, SURFACE_BUMPED, x + between(draft, 3, 5), draft->y - 6, 2, 1);
    fill(draft, '=', x + 3, draft->y - 3, 5, 1);
    add_cliff(draft, 6);
}

static void add_weak_wall(Draft *draft)
{
    int width = between(draft, 1, 5);
    add_floor(draft, 3);
    fill(draft, '#', draft->x, 0, width, draft->y - 3);
    add_surface(draft, SURFACE_SHOT, draft->x, draft->y - 3, width, 3);
    add_floor(draft, width);
}

static void add_crate_step(Draft *draft)
{
    add_floor(draft, 3);
    add_thing(draft, on_floor(draft, 0.5), "crate");
    add_floor(draft, between(draft, 10, 24));
    add_cliff(draft, 4);
}

/* It has to be pushed off its shelf away from the cliff, and then back. */
static void add_shelved_crate(Draft *draft)
{
    add_floor(draft, 8);
    fill(draft, '#', draft->x, draft->y - 3, 6, 1);
    fill(draft, '#', draft->x + 5, draft->y - 4, 1, 1);
    add_thing(draft, (SlipBox){draft->x + 2.5, draft->y - 3.5, 0, 0}, "crate");
    add_floor(draft, between(draft, 17, 24));
    add_cliff(draft, 4);
}

static void add_warp_pair(Draft *draft)
{
    const char *event = between(draft, 0, 1) ? "OnUse" : "OnEnter";
    add_thing(draft, standing(draft, 2, 0, 0.75), "- near_$");
    add_thing(draft, standing(draft, 5, 1, 2), "Trigger|%s: warp far_$", event);
    add_floor(draft, 8);
    fill(draft, '#', draft->x - 1, 0, 1, draft->y);
    draft->x += between(draft, 2, 12);
    draft->y -= between(draft, -6, 10);
    add_thing(draft, standing(draft, 1, 1, 2), "Trigger|%s: warp near_$", event);
    add_thing(draft, standing(draft, 5, 0, 0.75), "- far_$");
    add_floor(draft, 6);
}

static void add_traps(Draft *draft)
{
    for (int count = between(draft, 2, 4); count > 0; count--) {
        add_thing(draft, standing(draft, 2, between(draft, 1, 3), 1), "Trigger|OnEnter: lose");
        add_floor(draft, 8);
    }
}

const Step TERRAIN_STEPS[] = {
    {"ladder", .add_barrier = add_ladder},
    {"hanging-ladders", .add_barrier = add_hanging_ladders},
    {"hatch", .add_barrier = add_hatch},
    {"pool", .add_barrier = add_pool},
    {"water-column", .add_barrier = add_water_column},
    {"spring", .add_barrier = add_spring},
    {"springs-over-a-pit", .add_barrier = add_springs_over_a_pit},
    {"ice", .add_barrier = add_ice},
    {"belts", .add_barrier = add_belts},
    {"crumbling-bridge", .add_barrier = add_crumbling_bridge},
    {"bricks", .add_barrier = add_bricks},
    {"weak-wall", .add_barrier = add_weak_wall},
    {"crate-step", .add_barrier = add_crate_step},
    {"shelved-crate", .add_barrier = add_shelved_crate},
    {"warp-pair", .add_barrier = add_warp_pair},
    {"traps", .add_barrier = add_traps},
    {0},
};
