/* The steps in which something that is done in one place opens the way in another. */
#include "steps.h"

static void add_door_when(Draft *draft, const char *condition)
{
    add_doorway(draft);
    add_thing(draft, standing(draft, 0, 1, 3), "- Door $|Collision: solid|When: %s", condition);
    add_floor(draft, 1);
}

static void add_door(Draft *draft)
{
    add_door_when(draft, "not open_$");
}

static void add_locked_door(Draft *draft)
{
    add_thing(draft, standing(draft, 0, 1, 3),
              "Trigger Lock $|When: keys_$ > 0|OnEnter: keys_$ -= 1; open_$ = 1|Once: true");
    add_floor(draft, 1);
    add_door(draft);
}

/* On the floor, or up on some planks. */
static SlipBox add_perch(Draft *draft)
{
    int planks = between(draft, 0, 2);
    for (int i = 1; i <= planks; i++)
        fill(draft, '=', draft->x + 2 * i, draft->y - 3 * i, 3, 1);
    SlipBox place = {draft->x + 2 * planks + 1.5, draft->y - 3 * planks - 0.5, 0, 0};
    add_floor(draft, 8);
    return place;
}

static void add_pickup(Draft *draft, const char *actions)
{
    add_thing(draft, add_perch(draft), "coin|OnCollect: %s", actions);
}

static void add_key(Draft *draft)
{
    add_pickup(draft, "keys_$ += 1");
}

static void add_opener(Draft *draft)
{
    add_pickup(draft, "open_$ = 1");
}

static void add_lever(Draft *draft)
{
    SlipBox place = add_perch(draft);
    add_thing(draft, (SlipBox){place.x - 0.5, place.y - 0.5, 1, 1},
              "Trigger Lever $|OnUse: toggle open_$");
}

/* One door is open while the other is shut, and there is a lever before each. */
static void add_airlock(Draft *draft)
{
    add_lever(draft);
    add_door(draft);
    add_floor(draft, between(draft, 2, 10));
    add_lever(draft);
    add_floor(draft, 2);
    add_door_when(draft, "open_$");
}

static void add_timed_door(Draft *draft)
{
    int length = between(draft, 16, 40);
    add_thing(draft, standing(draft, 1, 1, 2), "Trigger|OnUse: until_$ = time + %d",
              (length + 12) / 8 + 1);
    add_floor(draft, length / 2);
    draft->x += 3;
    add_floor(draft, length / 2);
    add_door_when(draft, "time >= until_$");
}

#define GEMS 8

static void add_gems(Draft *draft)
{
    for (int i = 0; i < GEMS; i += 2) {
        add_thing(draft, standing(draft, between(draft, 0, 7), 0, between(draft, 1, 4)),
                  "coin|OnCollect: gems_$ += 1");
        add_pickup(draft, "gems_$ += 1");
    }
}

static void add_gem_door(Draft *draft)
{
    add_door_when(draft, "gems_$ < " G_STRINGIFY(GEMS));
}

static void add_lift(Draft *draft)
{
    int rise = between(draft, 7, 14);
    int x = (int)map_x(draft, draft->x + 1, 2);
    int path = place(draft, "Path %d,%d polyline=0,0/0,%d", x, draft->y, -rise);
    fill(draft, '=', draft->x + 1, draft->y, 2, 1);
    add_thing(draft, (SlipBox){draft->x + 1, draft->y, 2, 1},
              "Chunk Lift $|Path: %d|Speed: %d|Pause: 1|RunWhen: open_$", path,
              between(draft, 2, 4));
    draft->x += 4;
    add_cliff(draft, rise);
}

static void add_drawbridge(Draft *draft)
{
    int span = between(draft, 14, 24);
    add_thing(draft, (SlipBox){draft->x, draft->y, span, 1},
              "- Bridge $|Collision: solid|When: open_$");
    draft->x += span;
}

static void add_plate_and_door(Draft *draft)
{
    int distance = between(draft, 4, 16);
    bool is_backward = between(draft, 0, 1);
    add_thing(draft, on_floor(draft, 3.5 + distance * is_backward), "crate");
    add_thing(draft, standing(draft, 3 + distance * !is_backward, 1, 0.25),
              "Trigger Plate $|By: crate|OnEnter: open_$ = 1|OnExit: open_$ = 0");
    add_floor(draft, distance + between(draft, 8, 14));
    add_door(draft);
}

static void add_air_jump_cliff(Draft *draft)
{
    add_member(draft, draft->abilities, "'airJumps': 'open_$'");
    add_cliff(draft, between(draft, 5, 6));
}

static void add_dash_gap(Draft *draft)
{
    add_member(draft, draft->abilities, "'dash': '5 * open_$'");
    draft->x += between(draft, 9, 10);
}

static void add_chimney(Draft *draft)
{
    int rise = between(draft, 9, 16);
    add_member(draft, draft->abilities, "'wallJump': 'open_$'");
    fill(draft, '#', draft->x, 0, 1, draft->y - 3);
    add_floor(draft, between(draft, 4, 5));
    add_cliff(draft, rise);
}

static void add_giant_cliff(Draft *draft)
{
    add_member(draft, draft->player,
               "'states': {'plain': {}, 'springy': {'behaviour': {'jumpHeight': 8}}}");
    add_cliff(draft, between(draft, 6, 7));
}

static void add_power_up(Draft *draft)
{
    add_pickup(draft, "state springy of player");
}

/* It can only be shot, through a slit. */
static void add_target(Draft *draft)
{
    int height = between(draft, 1, 2);
    add_floor(draft, 4);
    fill(draft, '#', draft->x, draft->y - 3, 6, 5);
    fill(draft, 'o', draft->x, draft->y - height, 5, 1);
    add_thing(draft, standing(draft, 4.5, 0, height - 0.5),
              "scout|HitPoints: 99|OnHit: open_$ = 1");
    draft->x += 6;
}

static void add_key_bearer(Draft *draft)
{
    add_member(draft, draft->types, "'key_$': {'base': 'coin', 'onCollect': 'keys_$ += 1'}");
    add_member(draft, draft->types,
               "'jailer_$': {'base': 'drill', 'hitPoints': %d, 'drops': [{'type': 'key_$'}]}",
               between(draft, 3, 10));
    add_thing(draft, on_floor(draft, 6), "jailer_$");
    add_floor(draft, 12);
}

static void add_guards(Draft *draft)
{
    add_thing(draft, standing(draft, 6, 0, between(draft, 1, 3)),
              "Wave|File: wave.json|OnClear: open_$ = 1");
    add_floor(draft, 16);
}

static void add_shut_goal(Draft *draft)
{
    add_thing(draft, standing(draft, 0, 1, 2), "Goal Exit|When: open_$");
    add_floor(draft, 1);
}

static void add_bell(Draft *draft)
{
    add_thing(draft, standing(draft, 0, 1, 2), "Trigger Bell|When: keys_$ > 0|OnUse: win");
    add_floor(draft, 1);
}

const Step LOCK_STEPS[] = {
    {"key", add_locked_door, .add_key = add_key},
    {"lever", add_door, .add_key = add_lever},
    {"airlock", .add_barrier = add_airlock},
    {"timed-door", add_timed_door, .is_one_way = true},
    {"gems", add_gem_door, .add_key = add_gems},
    {"lift", add_lift, .add_key = add_lever},
    {"drawbridge", add_drawbridge, .add_key = add_lever},
    {"plate", .add_barrier = add_plate_and_door},
    {"air-jump", add_air_jump_cliff, .add_key = add_opener},
    {"dash", add_dash_gap, .add_key = add_opener},
    {"wall-jump", add_chimney, .add_key = add_opener},
    {"power-up", add_giant_cliff, .add_key = add_power_up},
    {"target", add_door, .add_key = add_target},
    {"key-bearer", add_locked_door, .add_key = add_key_bearer},
    {"guards", add_door, .add_key = add_guards},
    {"shut-goal", add_shut_goal, add_opener, .is_last = true},
    {"bell", add_bell, add_key, .is_last = true},
    {0},
};
