/* Takes out of a broad guess what does not belong in it, such as a ladder among the walls. */
#include "adopt/trial.h"

static bool is_never_ground(const SlipTerm *term)
{
    if (term->things->len == 0 || term->kind == SLIP_TERM_TILESET)
        return false;
    SlipSense sense = term->sense;
    if (term->kind == SLIP_TERM_LAYER && sense != SLIP_SENSE_COLLISION &&
        slip_term_share(term, slip_thing_is_off_stage) == 1)
        return true;
    return sense == SLIP_SENSE_MARKER || sense == SLIP_SENSE_LADDER || sense == SLIP_SENSE_WATER ||
           sense == SLIP_SENSE_PASSABLE || sense == SLIP_SENSE_DOOR ||
           (sense == SLIP_SENSE_BACKDROP && term->kind != SLIP_TERM_TILE) ||
           slip_sense_is_start(sense) || slip_roles[slip_sense_role(sense)].is;
}

/* What says of itself that it is solid is believed, unless its layer or a property denies it. */
static bool is_wall_by_guess(const SlipAdoption *adoption, const SlipTerm *term,
                             const SlipThing *thing)
{
    bool is_denial = term->kind == SLIP_TERM_LAYER ||
                     (term->kind == SLIP_TERM_PROPERTY && term->sense == SLIP_SENSE_PASSABLE);
    return thing->decided_by && thing->role == SLIP_ROLE_SOLID &&
           (is_denial || thing->decided_by->kind < SLIP_TERM_TILE) &&
           slip_collision_bears_weight(slip_trial_collision(adoption, thing));
}

/* Whether a guess makes some of it solid, while its levels have other ground. */
static bool is_solid_by_mistake(const SlipAdoption *adoption, const SlipTerm *term)
{
    guint own = 0, all = 0;
    SLIP_FOR_EACH (SlipThing, thing, term->things)
        own += is_wall_by_guess(adoption, term, thing);
    g_autoptr(GPtrArray) levels = slip_term_levels(term);
    SLIP_FOR_EACH (SlipAdoptedLevel, level, levels) {
        for (guint i = 0; own > 0 && all <= own && i < level->things->len; i++)
            all += slip_collision_bears_weight(
                slip_trial_collision(adoption, level->things->pdata[i]));
    }
    return own > 0 && all > own;
}

static bool is_actor_by_guess(const SlipThing *thing)
{
    return thing->decided_by && slip_roles[thing->role].is &&
           thing->decided_by->kind < SLIP_TERM_TILE;
}

static bool is_in_wall(const SlipThing *thing)
{
    const SlipLevel *compiled = thing->level->compiled;
    return compiled && slip_is_wall_at(compiled, slip_box_center(thing->box));
}

void slip_doubt_coins(SlipAdoption *adoption)
{
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        if (term->role != SLIP_ROLE_COIN || term->kept ||
            slip_entity_types_find(adoption->types, term->name))
            continue;
        SLIP_FOR_EACH (SlipThing, thing, term->things)
            slip_trial_level(adoption, thing->level);
        if (slip_term_share(term, is_in_wall) > 0.75)
            slip_term_withdraw(term, _("It sounds like a coin, but lies inside solid blocks."));
    }
}

void slip_guess_scenery(SlipAdoption *adoption)
{
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        if (term->role != SLIP_ROLE_UNSET || term->kept || !is_never_ground(term))
            continue;
        if (is_solid_by_mistake(adoption, term))
            slip_term_guess(term, SLIP_ROLE_SCENERY,
                            _("It lies among what is solid, but says that it is something else."));
        else if (term->sense == SLIP_SENSE_MARKER && term->kind >= SLIP_TERM_PROPERTY &&
                 slip_term_share(term, is_actor_by_guess) > 0.5)
            slip_term_guess(term, SLIP_ROLE_NOTHING,
                            _("It lies among entities, but by its name it only marks a place."));
    }
}
