/* Reading the entities of a world. To change one, see command.h and extend.h. */
#pragma once

#include <slipway/world.h>

SLIP_BEGIN_DECLS

/* Names an entity for as long as it lives. `id` is the generation: it counts the run's spawns
 * from 1, so a stale handle finds nothing when its slot is taken again. All zero is no entity. */
typedef struct SlipHandle {
    uint32_t index;
    uint32_t id;
} SlipHandle;

/* A copy of what there is to know of an entity. Its strings are borrowed from the level. */
typedef struct SlipEntity {
    SlipHandle handle;
    SlipHandle parent;  /* the boat that it rides on */
    const char *type;   /* an entity type, or "boat" or "chunk" */
    int type_index;     /* SLIP_NONE for a chunk or boat */
    int chunk;          /* for slip_level_chunk(), or SLIP_NONE */
    const char *layout; /* of a boat; otherwise NULL */
    uint32_t object_id; /* the map object that placed or spawned it, or 0 */
    int pool, slot;
    SlipCategory category;

    SlipBox box;        /* the collider, at its present scale */
    SlipPoint velocity; /* tiles a second; a rider's is relative to its boat */
    bool left;          /* which way it faces */
    bool grounded;
    bool destroyed; /* it no longer interacts, and stays only to explode */
    int hit_points;
    SlipInput buttons; /* that SLIP_ACTION_CONTROL gave it in the latest tick */
    uint32_t age;      /* ticks */

    SlipPose pose;
    uint32_t pose_age; /* ticks */
    double scale;      /* of the sprite, about the centre of the box */
    double flash;      /* 1 at a hit, and falling to 0 */
    double opacity;    /* below 1 while it fades in or out, or blinks after a hit */

    const char *state;  /* NULL unless its type has states */
    uint32_t state_age; /* ticks in that state, or else its age */
    int max_hit_points;
    int shield; /* the hits that it can still take before it loses hit points */
    bool invulnerable, has_health_bar;
} SlipEntity;

/* The live entities, oldest first, so that a parent comes before its children. */
SLIP_API size_t slip_world_entity_count(const SlipWorld *world);
SLIP_API SlipEntity slip_world_entity(const SlipWorld *world, size_t index);

/* False when the entity is gone. */
SLIP_API bool slip_world_find(const SlipWorld *world, SlipHandle handle, SlipEntity *entity);

/* All zero while there is no player. Each life has a new handle. */
SLIP_API SlipHandle slip_world_player(const SlipWorld *world);

SLIP_END_DECLS
