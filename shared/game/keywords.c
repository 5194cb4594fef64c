#include "game/keywords.h"

#include "base/text.h"

const SlipChoice slip_mode_choices[] = {
    [SLIP_MODE_PLATFORMER] = {"platformer", N_("Platformer")},
    [SLIP_MODE_SHOOTER] = {"shooter", N_("Shooter")},
    [SLIP_MODE_TOP_DOWN] = {"top-down", N_("Top-down")},
    {NULL, NULL},
};

const SlipChoice slip_collision_choices[] = {
    [SLIP_COLLISION_NONE] = {"none", N_("None")},
    [SLIP_COLLISION_SOLID] = {"solid", N_("Solid")},
    [SLIP_COLLISION_ONE_WAY] = {"one-way", N_("One-way")},
    [SLIP_COLLISION_HAZARD] = {"hazard", N_("Hazard")},
    [SLIP_COLLISION_SLOPE_UP] = {"slope-up", N_("Slope up")},
    [SLIP_COLLISION_SLOPE_DOWN] = {"slope-down", N_("Slope down")},
    [SLIP_COLLISION_LADDER] = {"ladder", N_("Ladder")},
    [SLIP_COLLISION_WATER] = {"water", N_("Water")},
    {NULL, NULL},
};

const SlipChoice slip_breaks_choices[] = {
    [SLIP_BREAKS_NEVER] = {"never", N_("Never")},
    [SLIP_BREAKS_STAND] = {"stand", N_("When stood on")},
    [SLIP_BREAKS_BUMP] = {"bump", N_("When bumped")},
    [SLIP_BREAKS_SHOT] = {"shot", N_("When shot")},
    {NULL, NULL},
};

const SlipChoice slip_category_choices[] = {
    {"scenery", N_("Scenery")},
    {"player", N_("Player")},
    {"enemy", N_("Enemy")},
    {"player-shot", N_("Player’s shot")},
    {"enemy-shot", N_("Enemy’s shot")},
    {"hazard", N_("Hazard")},
    {"pickup", N_("Pickup")},
    {"blast", N_("Blast")},
    {"obstacle", N_("Obstacle")},
    {NULL, NULL},
};

/* Chunks are cut out of the map, so no entity type can be one. */
const int slip_category_values[] = {
    SLIP_CATEGORY_SCENERY,     SLIP_CATEGORY_PLAYER,     SLIP_CATEGORY_ENEMY,
    SLIP_CATEGORY_PLAYER_SHOT, SLIP_CATEGORY_ENEMY_SHOT, SLIP_CATEGORY_HAZARD,
    SLIP_CATEGORY_PICKUP,      SLIP_CATEGORY_BLAST,      SLIP_CATEGORY_OBSTACLE,
};

G_STATIC_ASSERT(G_N_ELEMENTS(slip_category_values) + 1 == G_N_ELEMENTS(slip_category_choices));

const SlipChoice *slip_category_choice(SlipCategory category)
{
    SlipField field = {.choices = slip_category_choices, .values = slip_category_values};
    return slip_field_choice(&field, (int)category);
}

const SlipChoice slip_pose_choices[] = {
    [SLIP_POSE_IDLE] = {"idle", N_("Idle")},
    [SLIP_POSE_WALK] = {"walk", N_("Walk")},
    [SLIP_POSE_JUMP] = {"jump", N_("Jump")},
    [SLIP_POSE_FALL] = {"fall", N_("Fall")},
    [SLIP_POSE_HURT] = {"hurt", N_("Hurt")},
    [SLIP_POSE_DESTROY] = {"destroy", N_("Destroy")},
    [SLIP_POSE_CLIMB] = {"climb", N_("Climb")},
    [SLIP_POSE_SWIM] = {"swim", N_("Swim")},
    [SLIP_POSE_IDLE_UP] = {"idle-up", N_("Idle up")},
    [SLIP_POSE_WALK_UP] = {"walk-up", N_("Walk up")},
    [SLIP_POSE_IDLE_DOWN] = {"idle-down", N_("Idle down")},
    [SLIP_POSE_WALK_DOWN] = {"walk-down", N_("Walk down")},
    [SLIP_POSE_COUNT] = {NULL, NULL},
};

const SlipChoice slip_overflow_choices[] = {
    [SLIP_OVERFLOW_GROW] = {"grow", N_("Grow")},
    [SLIP_OVERFLOW_SKIP] = {"skip", N_("Skip")},
    [SLIP_OVERFLOW_RECYCLE] = {"recycle", N_("Recycle")},
    {NULL, NULL},
};

const SlipChoice slip_event_choices[] = {
    [SLIP_EVENT_SPAWN] = {"spawn", N_("Spawn")},
    [SLIP_EVENT_DESPAWN] = {"despawn", N_("Despawn")},
    [SLIP_EVENT_OVERFLOW] = {"overflow", N_("Overflow")},
    [SLIP_EVENT_FIRE] = {"fire", N_("Fire")},
    [SLIP_EVENT_HIT] = {"hit", N_("Hit")},
    [SLIP_EVENT_DESTROY] = {"destroy", N_("Destroy")},
    [SLIP_EVENT_JUMP] = {"jump", N_("Jump")},
    [SLIP_EVENT_LAND] = {"land", N_("Land")},
    [SLIP_EVENT_COLLECT] = {"collect", N_("Collect")},
    [SLIP_EVENT_CHECKPOINT] = {"checkpoint", N_("Checkpoint")},
    [SLIP_EVENT_WIN] = {"win", N_("Win")},
    [SLIP_EVENT_LOSE] = {"lose", N_("Lose")},
    [SLIP_EVENT_KIND_COUNT] = {NULL, NULL},
};

int slip_choice_find(const SlipChoice *choices, const char *keyword)
{
    for (int i = 0; choices[i].keyword; i++) {
        if (slip_name_equal(choices[i].keyword, keyword))
            return i;
    }
    return -1;
}
