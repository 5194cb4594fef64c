/* An entity type that cannot do the job that the level gives it. */
#include "check/checks.h"

#include "base/text.h"
#include "portable/first_release.h"
#include "sim/level/type_traits.h"

static void check_player(SlipCheck *check, const SlipEntityType *type)
{
    bool is_steered = slip_type_behaviour(type)->is_piloted || slip_type_is_custom(type);
    if (!is_steered && !slip_first_release_has_type(check->level->traits->player_type) &&
        !type->built_in && slip_name_equal(type->name, check->level->traits->player_type)) {
        slip_check_warn(
            check, type->place, NULL,
            _("The player is the project’s own “%s”, which takes nothing from the built-in "
              "one. To change that one instead, make its own name its “base”."),
            type->name);
        return;
    }
    if (!is_steered)
        slip_check_warn(check, slip_check_type_place(check, type, "behaviour.kind"), NULL,
                        _("The player is a “%s”, which has no behaviour that a person steers, so "
                          "the keys do nothing. Change the “kind” of its “behaviour”."),
                        type->name);
    if (type->stats.category != SLIP_CATEGORY_PLAYER)
        slip_check_warn(check, slip_check_type_place(check, type, "category"), NULL,
                        _("The player is a “%s”, so enemies and pickups pass it by until its "
                          "“category” is “player”."),
                        type->name);
}

static void check_pickup(SlipCheck *check, const SlipEntityType *type)
{
    if (slip_type_behaviour(type)->collect && type->stats.category != SLIP_CATEGORY_PICKUP)
        slip_check_warn(check, slip_check_type_place(check, type, "category"), NULL,
                        _("“%s” has the behaviour of a pickup, but cannot be collected until its "
                          "“category” is “pickup”."),
                        type->name);
}

static void check_crate(SlipCheck *check, const SlipEntityType *type)
{
    if (slip_type_behaviour(type)->is_pushed && type->stats.category != SLIP_CATEGORY_OBSTACLE)
        slip_check_warn(check, slip_check_type_place(check, type, "category"), NULL,
                        _("“%s” has the behaviour of a crate, but is not solid until its "
                          "“category” is “obstacle”."),
                        type->name);
}

void slip_check_type_roles(SlipCheck *check)
{
    const GPtrArray *types = check->design->types->types;
    if (check->player)
        check_player(check, slip_entity_type_in_state(types->pdata[check->player->type_index],
                                                      check->player->state_name));
    for (guint i = 0; i < types->len; i++) {
        /* One with states may well leave its role in some of them. */
        const SlipEntityType *type = types->pdata[i];
        if (!check->uses_type[i] || type->states->len > 0)
            continue;
        check_pickup(check, type);
        check_crate(check, type);
    }
}
