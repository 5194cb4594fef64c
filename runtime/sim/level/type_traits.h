/* What the simulation would make of an entity type, for whoever has only the design. */
#pragma once

#include "game/entity_types.h"
#include "sim/behaviours/behaviour.h"

/* Never NULL. An unknown type, and a game's own behaviour, have no traits. */
static inline const SlipBehaviour *slip_schema_behaviour(const SlipSchema *schema)
{
    const SlipBehaviour *behaviour =
        schema && !schema->is_declared ? slip_behaviour_find(schema->name) : NULL;
    return behaviour ? behaviour : &slip_drifting_behaviour;
}

static inline const SlipBehaviour *slip_type_behaviour(const SlipEntityType *type)
{
    return slip_schema_behaviour(type ? type->behaviour : NULL);
}

/* Whether a game's own code moves it, and so may do anything. */
static inline bool slip_type_is_custom(const SlipEntityType *type)
{
    return type->behaviour && slip_type_behaviour(type) == &slip_drifting_behaviour;
}

/* Whether it may fire its ammunition outside a wave. `fields` is a record of its behaviour. */
static inline bool slip_type_fires(const SlipEntityType *type, const void *fields)
{
    const SlipBehaviour *behaviour = slip_type_behaviour(type);
    return behaviour->is_piloted || (behaviour->fires && behaviour->fires(fields)) ||
           slip_type_is_custom(type);
}

/* The same for one entity, in any of its states. */
static inline bool slip_setup_fires(const SlipEntitySetup *setup)
{
    bool fires = slip_type_fires(setup->type, setup->behaviour_fields);
    for (guint i = 0; i < setup->type->states->len; i++)
        fires |= slip_type_fires(setup->states[i].type, setup->states[i].behaviour_fields);
    return fires;
}
