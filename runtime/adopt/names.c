/* Guesses that rest on a term's name. */
#include "adopt/trial.h"

#define MOST_GOALS_IN_LEVEL 8
#define MOST_PAINTED_COINS_IN_LEVEL 400
#define MOST_PAINTED_OTHERS_IN_LEVEL 32

static const struct {
    SlipRole role;
    const char *reason;
} guesses[SLIP_SENSE_COUNT] = {
    [SLIP_SENSE_ONE_WAY] = {SLIP_ROLE_ONE_WAY, N_("It is a common name for one-way platforms.")},
    [SLIP_SENSE_CHECKPOINT] = {SLIP_ROLE_CHECKPOINT, N_("It is a common name for checkpoints.")},
    [SLIP_SENSE_HAZARD] = {SLIP_ROLE_HAZARD, N_("It is a common name for what hurts.")},
    [SLIP_SENSE_FLYER] = {SLIP_ROLE_FLYER, N_("It is the name of something that flies.")},
    [SLIP_SENSE_ENEMY] = {SLIP_ROLE_WALKER, N_("It is a common name for enemies.")},
    [SLIP_SENSE_LADDER] = {SLIP_ROLE_LADDER, N_("It is a common name for what is climbed.")},
    [SLIP_SENSE_WATER] = {SLIP_ROLE_WATER, N_("It is a common name for water.")},
    [SLIP_SENSE_SLOPE] = {SLIP_ROLE_SOLID, N_("It is a common name for slopes.")},
    [SLIP_SENSE_PLATFORM] = {SLIP_ROLE_SOLID, N_("It is a common name for platforms.")},
    [SLIP_SENSE_COLLISION] = {SLIP_ROLE_SOLID, N_("It says that it collides.")},
    [SLIP_SENSE_BLOCK] = {SLIP_ROLE_SOLID, N_("It is a common name for walls and blocks.")},
    [SLIP_SENSE_HEALTH] = {SLIP_ROLE_HEALTH, N_("It is a common name for what heals.")},
    [SLIP_SENSE_COIN] = {SLIP_ROLE_COIN, N_("It is a common name for what is collected.")},
    [SLIP_SENSE_GOAL] = {SLIP_ROLE_GOAL, N_("It is a common name for the end of a level.")},
    [SLIP_SENSE_GROUND] = {SLIP_ROLE_SOLID, N_("It is a common name for the ground.")},
};

static bool is_among_walls(const SlipThing *thing)
{
    return thing->layer_sense == SLIP_SENSE_COLLISION;
}

static bool is_line(const SlipThing *thing)
{
    return thing->item.object && thing->item.object->shape == SLIP_SHAPE_POLYLINE;
}

static bool has_no_extent(const SlipThing *thing)
{
    return thing->box.width == 0 && thing->box.height == 0;
}

static bool is_picture(const SlipTerm *term)
{
    return term->kind == SLIP_TERM_TILE || term->kind == SLIP_TERM_TILESET;
}

static bool is_particular(const SlipTerm *term)
{
    return term->kind >= SLIP_TERM_PROPERTY;
}

/* A layer of pictures that is called "Ground" or "Walls" may only show what collides elsewhere, so
 * slip_guess_ground() weighs those. */
static bool may_be_solid(const SlipTerm *term)
{
    if (term->kind == SLIP_TERM_TILE || slip_term_share(term, has_no_extent) > 0.5)
        return false;
    if (term->sense == SLIP_SENSE_COLLISION && term->kind != SLIP_TERM_LAYER)
        return true;
    if (slip_term_share(term, slip_thing_is_off_stage) > 0.5)
        return false;
    return is_particular(term) || term->sense == SLIP_SENSE_COLLISION ||
           (term->sense != SLIP_SENSE_PLATFORM && slip_term_share(term, slip_thing_is_drawn) < 0.5);
}

/* A tileset that is called "lava" may be all of a volcano. */
static bool is_much_of_its_levels(const SlipTerm *term)
{
    double count = 0;
    g_autoptr(GPtrArray) levels = slip_term_levels(term);
    SLIP_FOR_EACH (SlipAdoptedLevel, level, levels) {
        SLIP_FOR_EACH (SlipThing, thing, level->things)
            count += slip_thing_is_off_stage(thing) ? 0 : thing->count;
    }
    return term->tile_count > 0.3 * count;
}

/* A layer that is called "Water" may be the sea behind all the rest. */
static bool may_be_entered(const SlipTerm *term)
{
    return slip_term_share(term, has_no_extent) <= 0.5 && slip_term_share(term, is_line) <= 0.5 &&
           (is_particular(term) || (slip_term_share(term, slip_thing_is_off_stage) <= 0.5 &&
                                    !is_much_of_its_levels(term)));
}

/* Whether each painted tile may be an entity. Markers and pictures have such names too:
 * "EnemyTurn", "grass_end.png", or an "exit" that is a whole castle. */
static bool may_be_painted(const SlipTerm *term, SlipRole role)
{
    guint most = role == SLIP_ROLE_COIN   ? MOST_PAINTED_COINS_IN_LEVEL
                 : role == SLIP_ROLE_GOAL ? MOST_GOALS_IN_LEVEL
                                          : MOST_PAINTED_OTHERS_IN_LEVEL;
    if (is_picture(term) || term->tile_count > most * term->level_count ||
        slip_term_share(term, slip_thing_is_off_stage) > 0.5)
        return false;
    return term->kind == SLIP_TERM_PROPERTY || slip_name_plain_sense(term->name) == term->sense;
}

static void guess_from_name(SlipTerm *term)
{
    SlipRole role = guesses[term->sense].role;
    if (role == SLIP_ROLE_UNSET || (role == SLIP_ROLE_SOLID && !may_be_solid(term)) ||
        ((role == SLIP_ROLE_LADDER || role == SLIP_ROLE_WATER) && !may_be_entered(term)) ||
        (is_picture(term) && slip_term_share(term, slip_thing_is_off_stage) > 0.5) ||
        (is_picture(term) && role != SLIP_ROLE_SOLID && is_much_of_its_levels(term)))
        return;

    if (!slip_term_can_be(term, role) ||
        (slip_roles[role].is && term->object_count == 0 && !may_be_painted(term, role)))
        slip_term_withdraw(term,
                           _("It sounds like an entity, but its tiles may only be a picture."));
    else if (slip_roles[role].is && !is_particular(term) && slip_term_share(term, is_line) > 0.2)
        slip_term_withdraw(term, _("It holds lines as well, which may be paths."));
    else if (role == SLIP_ROLE_GOAL && term->object_count > MOST_GOALS_IN_LEVEL * term->level_count)
        slip_term_withdraw(term, _("It occurs too often to be the goal."));
    else if (term->sense == SLIP_SENSE_PLATFORM && slip_term_share(term, is_among_walls) > 0.5)
        slip_term_guess(term, SLIP_ROLE_ONE_WAY, _("It sets platforms apart from the walls."));
    else if (term->sense == SLIP_SENSE_PLATFORM && slip_term_is_thin(term))
        slip_term_guess(term, SLIP_ROLE_ONE_WAY, _("It is called a platform, and is thin."));
    else if (role == SLIP_ROLE_HAZARD && slip_term_share(term, has_no_extent) > 0.5)
        slip_term_withdraw(term, _("It sounds like a hazard, but its objects are only points."));
    else
        slip_term_guess(term, role, "%s", _(guesses[term->sense].reason));
}

/* As in the order of aliases, a tile that "collides" in a layer of spikes is a spike. */
static bool is_general_solid(const SlipTerm *term)
{
    return term->kind == SLIP_TERM_SHAPES ||
           (term->kind < SLIP_TERM_NAME && term->sense != SLIP_SENSE_PLATFORM &&
            guesses[term->sense].role == SLIP_ROLE_SOLID);
}

static void guess_kind(SlipAdoption *adoption, SlipTermKind kind, bool general_solids)
{
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        if (term->kind != kind || is_general_solid(term) != general_solids ||
            !slip_term_is_open(term))
            continue;
        if (kind == SLIP_TERM_SHAPES)
            slip_term_guess(term, SLIP_ROLE_SOLID, _("These tiles have collision shapes."));
        else
            guess_from_name(term);
    }
}

void slip_guess_from_names(SlipAdoption *adoption)
{
    for (int kind = SLIP_TERM_KIND_COUNT; kind-- > 0;)
        guess_kind(adoption, kind, false);
    for (int kind = SLIP_TERM_KIND_COUNT; kind-- > 0;)
        guess_kind(adoption, kind, true);
}

SlipRole slip_sense_role(SlipSense sense)
{
    return guesses[sense].role;
}
