/* The steps that end a level in a fight. None has a Goal. */
#include "steps.h"

#define GUNNER "'base': 'drill', 'width': 2, 'height': 2, 'ammunition': 'scout-shot', "

/* Returns where a boss of two tiles stands in it. */
static SlipBox add_arena(Draft *draft)
{
    int width = between(draft, 20, 30);
    SlipBox place = standing(draft, width - 6, 0, 1);
    add_floor(draft, 2);
    fill(draft, '#', draft->x, draft->y - 1, 1, 1);
    fill(draft, '=', draft->x + 4, draft->y - 3, 3, 1);
    fill(draft, '=', draft->x + width / 2, draft->y - 5, 4, 1);
    add_floor(draft, width - 2);
    fill(draft, '#', draft->x - 1, draft->y - 6, 1, 6);
    return place;
}

static void add_boss(Draft *draft)
{
    int hit_points = between(draft, 20, 60);
    add_member(draft, draft->types,
               "'boss': {" GUNNER "'hitPoints': %d, 'onDestroy': 'win', 'states': {"
               "'calm': {'next': [{'when': 'self.hitPoints <= %d', 'state': 'angry'}]},"
               "'angry': {'behaviour': {'speed': 6, 'fireInterval': 0.6}, "
               "'onEnter': 'spawn drill'}}}",
               hit_points, hit_points / 2);
    add_thing(draft, add_arena(draft), "boss");
}

static void add_shielded_boss(Draft *draft)
{
    add_member(draft, draft->types,
               "'boss': {" GUNNER "'hitPoints': %d, 'onDestroy': 'win', 'states': {"
               "'hidden': {'invulnerable': true, 'behaviour': {'speed': 5, 'fireInterval': 1},"
               "'next': [{'when': 'self.time > %d', 'state': 'open'}]},"
               "'open': {'shield': %d, 'behaviour': {'speed': 1},"
               "'next': [{'when': 'self.time > 2.5', 'state': 'hidden'}]}}}",
               between(draft, 12, 30), between(draft, 3, 8), between(draft, 2, 6));
    add_thing(draft, add_arena(draft), "boss");
}

/* It hovers out of the line of fire from the floor. */
static void add_flying_boss(Draft *draft)
{
    add_member(draft, draft->types,
               "'boss': {'base': 'warden', 'width': 3, 'height': 2, 'hitPoints': %d, "
               "'onDestroy': 'win', 'behaviour': {'fireInterval': 0.8}}",
               between(draft, 15, 40));
    SlipBox place = add_arena(draft);
    place.y -= between(draft, 3, 7);
    add_thing(draft, place, "boss");
}

static void add_summoned_boss(Draft *draft)
{
    add_member(draft, draft->types,
               "'boss': {" GUNNER "'hitPoints': %d, 'onDestroy': 'spawn crown'},"
               "'crown': {'base': 'coin', 'onCollect': 'win'}",
               between(draft, 15, 30));
    add_doorway(draft);
    add_thing(draft, standing(draft, 0, 1, 3), "- Gate|Collision: solid|When: fighting");
    add_thing(draft, standing(draft, 5, 1, 12),
              "Trigger|Once: true|OnEnter: fighting = 1; spawn boss at Lair");
    add_thing(draft, add_arena(draft), "- Lair");
}

static void add_armoured_boss(Draft *draft)
{
    add_member(draft, draft->types,
               "'boss': {" GUNNER "'hitPoints': %d, 'onDestroy': 'win', 'states': {"
               "'armoured': {'invulnerable': true, 'next': [{'when': 'cut', 'state': 'bare'}]},"
               "'bare': {}}}",
               between(draft, 10, 30));
    add_thing(draft, add_arena(draft), "boss");
}

static void add_power_switch(Draft *draft)
{
    add_thing(draft, standing(draft, 1, 1, 2), "Trigger|OnUse: cut = 1");
    add_floor(draft, 3);
}

const Step BOSS_STEPS[] = {
    {"boss", add_boss, .is_last = true},
    {"shielded-boss", add_shielded_boss, .is_last = true},
    {"flying-boss", add_flying_boss, .is_last = true},
    {"summoned-boss", add_summoned_boss, .is_last = true},
    {"armoured-boss", add_armoured_boss, add_power_switch, .is_last = true},
    {0},
};
