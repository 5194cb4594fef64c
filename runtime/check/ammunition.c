/* Ammunition that is never fired, or that hurts the side that fires it. */
#include "check/survey.h"

#include "base/text.h"
#include "sim/level/type_traits.h"

static bool is_on_players_side(SlipCategory category)
{
    return category == SLIP_CATEGORY_PLAYER || category == SLIP_CATEGORY_PLAYER_SHOT;
}

static void check_side(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                       const SlipEntityType *type, const char *name)
{
    SlipCategory own = type->stats.category;
    const SlipEntityType *shot = slip_entity_types_find(check->design->types, name);
    SlipCategory fired = shot->stats.category;
    bool is_shot = fired == SLIP_CATEGORY_PLAYER_SHOT || fired == SLIP_CATEGORY_ENEMY_SHOT;
    bool takes_sides = own == SLIP_CATEGORY_PLAYER || own == SLIP_CATEGORY_ENEMY;
    if (is_shot && takes_sides && is_on_players_side(own) != is_on_players_side(fired))
        slip_check_warn(check, place, placed,
                        _("“%s” fires “%s”, which hurts its own side. Pick other “ammunition”, or "
                          "change the “category” of that."),
                        type->name, shot->name);
}

static void warn_of_unfired(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                            const SlipEntityType *type)
{
    slip_check_warn(check, place, placed,
                    slip_type_behaviour(type)->fires
                        ? _("“%s” has “ammunition”, but never fires. Set its “fireInterval” above "
                            "0, or put it in a wave that fires.")
                        : _("“%s” has “ammunition”, but never fires. Give it a behaviour that "
                            "fires, or put it in a wave that does."),
                    type->name);
}

/* Only where one entity has been given other ammunition than its type's. */
static void check_setup(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                        const SlipEntitySetup *setup)
{
    const char *name = setup->stats.ammunition;
    if (*name == '\0' || slip_name_equal(name, setup->type->stats.ammunition))
        return;
    if (slip_setup_fires(setup))
        check_side(check, place, placed, setup->type, name);
    else
        warn_of_unfired(check, place, placed, setup->type);
}

static void check_riders(SlipCheck *check, const SlipPlaced *spawner)
{
    for (guint p = 0; p < spawner->plans->len; p++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
        for (guint r = 0; plan->is_used && r < plan->layout->riders->len; r++) {
            const SlipRider *rider = plan->layout->riders->pdata[r];
            check_setup(check, (SlipPlace){spawner->layouts->path, rider->line}, spawner,
                        &plan->riders[r]);
        }
    }
}

/* The built-in flyers carry ammunition for waves, and hold their fire alone. A pack spells out what
 * they inherit, so there nothing tells what its author chose. */
static bool was_armed_by_author(const SlipDesign *design, const SlipEntityType *type)
{
    if (design->project->rules_version > 0 ||
        !slip_properties_find(type->entry->settings, "ammunition"))
        return false;
    const SlipTypeEntry *built_in =
        slip_entity_file_find(design->types->sources->pdata[0], type->name);
    const SlipProperty *usual =
        built_in ? slip_properties_find(built_in->settings, "ammunition") : NULL;
    return !usual || !slip_name_equal(usual->value, type->stats.ammunition);
}

static void check_type(SlipCheck *check, SlipSurvey *survey, const SlipEntityType *type)
{
    SlipPlace place = slip_check_type_place(check, type, "ammunition");
    bool should_fire =
        !slip_type_behaviour(type)->fires || was_armed_by_author(check->design, type);
    bool is_player = (int)type->index == check->level->player_type; /* it has a check of its own */
    if (should_fire && !is_player && !slip_survey_fires(survey, type))
        warn_of_unfired(check, place, NULL, type);
    else
        check_side(check, place, NULL, type, type->stats.ammunition);
}

void slip_check_ammunition(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        if (placed->entity.is_overridden)
            check_setup(check, slip_check_place(check, placed, "ammunition"), placed,
                        &placed->entity);
        if (placed->plans)
            check_riders(check, placed);
    }

    g_autoptr(SlipSurvey) survey = slip_survey_new(check);
    for (guint i = 0; i < design->types->types->len; i++) {
        const SlipEntityType *type = design->types->types->pdata[i];
        if (check->uses_type[i] && *type->stats.ammunition != '\0')
            check_type(check, survey, type);
    }
    for (guint i = design->types->types->len; i < design->types->forms->len; i++) {
        const SlipEntityType *state = design->types->forms->pdata[i];
        if (check->uses_type[state->index] && slip_state_sets(state, "", "ammunition") &&
            *state->stats.ammunition != '\0')
            check_side(check, slip_check_type_place(check, state, "ammunition"), NULL, state,
                       state->stats.ammunition);
    }
}
