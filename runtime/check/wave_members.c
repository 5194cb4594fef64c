/* A wave that has no members, that can never be cleared, or that has nobody to fire for it. */
#include "check/checks.h"

#include "sim/level/type_traits.h"

typedef struct {
    guint count, mortal_count, enemy_count, armed_count;
    const SlipEntityType *immortal; /* the first that nothing can take out of the wave */
} Members;

static Members count_members(const SlipCheck *check, const SlipWaveFile *wave)
{
    Members members = {0};
    for (int i = 0; i < wave->rows * wave->columns; i++) {
        const SlipEntityType *type =
            slip_entity_types_find(check->design->types, wave->cells[i].type);
        if (!type)
            continue;
        bool is_enemy = type->stats.category == SLIP_CATEGORY_ENEMY;
        bool is_mortal = is_enemy || type->stats.category == SLIP_CATEGORY_PICKUP;
        members.count++;
        members.mortal_count += is_mortal;
        members.enemy_count += is_enemy;
        members.armed_count += *type->stats.ammunition != '\0';
        if (!is_mortal && !members.immortal)
            members.immortal = type;
    }
    return members;
}

/* With a gun or by stomping. Missiles and bombs run out. */
static bool player_can_kill(const SlipCheck *check)
{
    const SlipLevel *level = check->level;
    const SlipKit *player = check->player;
    if (!player || !player->behaviour->is_piloted ||
        (player->behaviour->bounce && player->damage > 0))
        return true;
    const SlipKit *shot =
        player->ammunition == SLIP_NONE ? NULL : slip_kit(level, player->ammunition);
    return shot && shot->damage > 0 && shot->category != SLIP_CATEGORY_SCENERY &&
           shot->category != SLIP_CATEGORY_HAZARD;
}

static void check_wave(SlipCheck *check, const SlipPlaced *wave, bool must_be_cleared)
{
    SlipPlace place = slip_check_place(check, wave, "File");
    Members members = count_members(check, wave->wave);
    if (members.count == 0)
        slip_check_warn(check, place, wave,
                        _("This wave has no members. Put entity types in its “cells”."));
    else if (members.immortal && (must_be_cleared || members.mortal_count == 0))
        slip_check_warn(check, place, wave,
                        _("This wave can never be cleared, because nothing destroys a “%s”. Fill "
                          "its “cells” with types whose “category” is “enemy”."),
                        members.immortal->name);
    else if (wave->wave->fires && members.armed_count == 0)
        slip_check_warn(check, place, wave,
                        _("This wave is set to “fire”, but none of its members has "
                          "“ammunition”."));
}

void slip_check_wave_members(SlipCheck *check)
{
    const GPtrArray *waves = check->waves;
    g_autoptr(GHashTable) awaited = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < waves->len; i++)
        g_hash_table_add(awaited, (void *)((const SlipPlaced *)waves->pdata[i])->target);

    bool waves_win = !check->level->has_goal && !check->level->has_win_action;
    bool must_kill = false;
    for (guint i = 0; i < waves->len; i++) {
        const SlipPlaced *wave = waves->pdata[i];
        if (!wave->wave)
            continue;
        check_wave(check, wave,
                   waves_win || *wave->fields.wave.on_clear ||
                       g_hash_table_contains(awaited, wave));
        must_kill |= waves_win && count_members(check, wave->wave).enemy_count > 0;
    }

    if (!must_kill || player_can_kill(check))
        return;
    const SlipEntityType *type = check->design->types->types->pdata[check->player->type_index];
    slip_check_warn(check, slip_check_type_place(check, type, "ammunition"), NULL,
                    _("The waves must be cleared, but “%s” has no gun that hurts them. Give it "
                      "“ammunition” with some “damage”."),
                    type->name);
}
