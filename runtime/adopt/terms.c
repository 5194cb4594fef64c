/* The roles of terms, and the aliases that stand for them. */
#include "adopt/stages.h"

#include "base/text.h"

#define COLLISION_KEY (slip_collision_schema.fields[0].key)
#define PLAYER_TYPE "player"

const SlipRoleInfo slip_roles[SLIP_ROLE_COUNT] = {
    [SLIP_ROLE_UNSET] = {.name = "unset", .label = N_("Not set")},
    [SLIP_ROLE_SOLID] = {"solid", N_("Solid"), .collision = "solid"},
    [SLIP_ROLE_ONE_WAY] = {"one-way", N_("One-way platform"), .collision = "one-way"},
    [SLIP_ROLE_SLOPE_UP] = {"slope-up", N_("Slope up"), .collision = "slope-up"},
    [SLIP_ROLE_SLOPE_DOWN] = {"slope-down", N_("Slope down"), .collision = "slope-down"},
    [SLIP_ROLE_HAZARD] = {"hazard", N_("Hazard"), .collision = "hazard"},
    [SLIP_ROLE_LADDER] = {"ladder", N_("Ladder"), .collision = "ladder"},
    [SLIP_ROLE_WATER] = {"water", N_("Water"), .collision = "water"},
    [SLIP_ROLE_SCENERY] = {"scenery", N_("Scenery"), .collision = "none"},
    [SLIP_ROLE_START] = {"start", N_("Player start"), .is = "PlayerStart"},
    [SLIP_ROLE_CHECKPOINT] = {"checkpoint", N_("Checkpoint"), .is = "Checkpoint"},
    [SLIP_ROLE_GOAL] = {"goal", N_("Goal"), .is = "Goal"},
    [SLIP_ROLE_COIN] = {"coin", N_("Coin"), .is = "coin"},
    [SLIP_ROLE_HEALTH] = {"health", N_("Health"), .is = "health"},
    [SLIP_ROLE_WALKER] = {"walker", N_("Walking enemy"), .is = "drill"},
    [SLIP_ROLE_FLYER] = {"flyer", N_("Flying enemy"), .is = "scout"},
    [SLIP_ROLE_NOTHING] = {"nothing", N_("Nothing"), .is = SLIP_ALIAS_IS_NONE},
    [SLIP_ROLE_IGNORED] = {.name = "ignored", .label = N_("Ignored")},
};

bool slip_term_can_be(const SlipTerm *term, SlipRole role)
{
    if (role == SLIP_ROLE_IGNORED)
        return term->kind == SLIP_TERM_PROPERTY;
    if (role == SLIP_ROLE_NOTHING)
        return term->object_count > 0;
    return role == SLIP_ROLE_UNSET || term->things->len > 0;
}

bool slip_term_is_open(const SlipTerm *term)
{
    if (term->role != SLIP_ROLE_UNSET || term->origin != SLIP_TERM_GUESSED || term->is_refuted)
        return false;
    SLIP_FOR_EACH (SlipThing, thing, term->things) {
        if (thing->role == SLIP_ROLE_UNSET)
            return true;
    }
    return false;
}

void slip_term_guess(SlipTerm *term, SlipRole role, const char *reason_format, ...)
{
    va_list arguments;
    va_start(arguments, reason_format);
    g_free(term->reason);
    term->reason = g_strdup_vprintf(reason_format, arguments);
    va_end(arguments);

    term->role = role;
    SLIP_FOR_EACH (SlipThing, thing, term->things) {
        if (thing->role == SLIP_ROLE_UNSET && role != SLIP_ROLE_IGNORED &&
            (thing->item.object || role != SLIP_ROLE_NOTHING)) {
            thing->role = role;
            thing->decided_by = term;
        }
    }
}

void slip_term_withdraw(SlipTerm *term, const char *reason)
{
    g_free(term->reason);
    term->reason = g_strdup(reason);
    term->role = SLIP_ROLE_UNSET;
    g_clear_pointer(&term->tuning, slip_properties_free);
    SLIP_FOR_EACH (SlipThing, thing, term->things) {
        if (thing->decided_by == term) {
            thing->role = SLIP_ROLE_UNSET;
            thing->decided_by = NULL;
        }
    }
}

double slip_term_share(const SlipTerm *term, bool (*passes)(const SlipThing *thing))
{
    double count = 0;
    SLIP_FOR_EACH (SlipThing, thing, term->things)
        count += passes(thing) ? thing->count : 0;
    return count / MAX(term->tile_count + term->object_count, 1);
}

bool slip_thing_is_drawn(const SlipThing *thing)
{
    return thing->item.tile.link != NULL;
}

bool slip_thing_is_off_stage(const SlipThing *thing)
{
    return thing->layer_sense == SLIP_SENSE_BACKDROP || thing->layer_sense == SLIP_SENSE_MARKER;
}

bool slip_thing_is_bare_shape(const SlipThing *thing)
{
    SlipItem item = thing->item;
    return item.object && !item.tile.link && thing->box.width > 0 && !*item.object->name &&
           !*slip_item_written_class(item);
}

bool slip_thing_bears_weight(const SlipThing *thing)
{
    return thing->role == SLIP_ROLE_SOLID || thing->role == SLIP_ROLE_ONE_WAY;
}

GPtrArray *slip_term_levels(const SlipTerm *term)
{
    GPtrArray *levels = g_ptr_array_new();
    SLIP_FOR_EACH (SlipThing, thing, term->things) {
        if (levels->len == 0 || levels->pdata[levels->len - 1] != thing->level)
            g_ptr_array_add(levels, thing->level);
    }
    return levels;
}

static void ignore(SlipAlias *alias, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(alias->ignore, name, (GEqualFunc)g_str_equal, NULL))
        g_ptr_array_add(alias->ignore, g_strdup(name));
}

/* Another game's "speed" or "width" is in its own units. */
static void ignore_entity_fields(SlipAlias *alias, const SlipTerm *term, const SlipEntityType *type)
{
    SlipEntitySetup setup;
    slip_entity_setup_init(&setup, type);
    for (size_t i = 0; i < slip_entity_type_field_count(type); i++) {
        void *record;
        const char *key = slip_entity_setup_field(&setup, i, &record)->key;
        SLIP_FOR_EACH (SlipThing, thing, term->things) {
            SlipItem item = thing->item;
            if (item.object && slip_map_object_property(item.map, item.object, key, NULL))
                ignore(alias, key);
        }
    }
    slip_entity_setup_clear(&setup);
}

SlipAlias *slip_term_make_alias(const SlipTerm *term, const SlipEntityTypes *types)
{
    const SlipRoleInfo *role = &slip_roles[term->role];
    if (term->role == SLIP_ROLE_UNSET)
        return NULL;

    SlipAlias *alias = slip_alias_copy(term->alias);
    alias->set = slip_properties_copy(term->tuning);
    if (role->collision)
        slip_properties_set(&alias->set, COLLISION_KEY, SLIP_PROPERTY_STRING, role->collision);
    if (term->role == SLIP_ROLE_IGNORED || slip_name_equal(alias->property, COLLISION_KEY))
        ignore(alias, alias->property);

    /* A wall of the class "Chunk" is no chunk. */
    const char *is = role->is;
    if (!is && *alias->class_name &&
        (slip_class_find(alias->class_name) || slip_entity_types_find(types, alias->class_name)))
        is = SLIP_ALIAS_IS_NONE;
    /* A PlayerStart has no fields to set. */
    if (term->role == SLIP_ROLE_START && term->tuning)
        is = PLAYER_TYPE;
    if (is) {
        g_free(alias->is);
        alias->is = g_strdup(is);
    }

    const SlipEntityType *type = is ? slip_entity_types_find(types, is) : NULL;
    if (type)
        ignore_entity_fields(alias, term, type);
    return alias;
}

SlipRole slip_alias_role(const SlipAlias *alias)
{
    const SlipProperty *collision = slip_properties_find(alias->set, COLLISION_KEY);
    if (slip_name_equal(alias->is, PLAYER_TYPE))
        return SLIP_ROLE_START;
    for (SlipRole role = 0; role < SLIP_ROLE_COUNT; role++) {
        if ((collision && slip_name_equal(slip_roles[role].collision, collision->value)) ||
            slip_name_equal(slip_roles[role].is, alias->is))
            return role;
    }
    return !*alias->is && !alias->set ? SLIP_ROLE_IGNORED : SLIP_ROLE_UNSET;
}
