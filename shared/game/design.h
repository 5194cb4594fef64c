/* One level with everything that it refers to, loaded and resolved: what the simulation starts
 * from and what the checks look at.
 *
 * A design never changes, and owns all that it points to except a borrowed map. Whatever is wrong
 * short of an unreadable map goes into `problems`, and leaves a NULL or a default in its place. */
#pragma once

#include "base/file_cache.h"
#include "game/classes.h"
#include "game/entity_types.h"
#include "game/layouts.h"
#include "game/pools.h"
#include "game/project.h"
#include "game/vocabulary.h"
#include "game/waves.h"

typedef struct SlipPlaced SlipPlaced;

/* A layout as a boat spawner builds it. */
typedef struct {
    const SlipLayout *layout;
    const SlipPlaced *hull;  /* the first chunk with its tag, or NULL */
    SlipEntitySetup *riders; /* one for each of layout->riders */
    bool is_used;            /* a range names it, or it is the first and there are no ranges */
} SlipBoatPlan;

/* An object that the game knows. A reference that is unset or wrong is NULL. */
struct SlipPlaced {
    SlipClassId class_id;
    const SlipObject *object;
    const SlipLayer *layer;
    SlipBox box;     /* tiles; a point's has no size */
    SlipPoint point; /* the centre of the box */
    SlipClassFields fields;

    SlipEntitySetup entity;   /* an entity, or a player: itself. A Spawner: what it spawns */
    const SlipPlaced *target; /* a Trigger's Target, a Wave's After, a range's Spawner */
    bool is_triggered;        /* some Trigger targets it */

    GArray *path; /* of a chunk, or of an entity that follows one: SlipPoint, in tiles, or NULL */
    bool path_loops; /* it is a polygon */

    const SlipWaveFile *wave; /* Wave */

    char *next_level; /* Goal: the path of the level that its Next names */

    /* BoatSpawner */
    const SlipLayouts *layouts;
    GArray *plans;     /* SlipBoatPlan, in the order of the file; never NULL */
    GPtrArray *ranges; /* SlipPlaced: the ranges that apply to it, in the order of the map */
    double boat_width; /* its Width, or else the widest tagged chunk's */
    SlipBox water;     /* its Water, in tiles; it has no width without one */
    GHashTable *plans_by_name; /* private */
};

typedef struct {
    int size;
    SlipOverflow overflow;
    SlipPlace place; /* of its entry; nowhere when no file lists it */
} SlipPoolRule;

typedef struct SlipDesign {
    SlipFiles *files;
    SlipProject *project;
    const SlipMap *map;
    SlipLevelSettings settings;
    SlipBehaviourSchemas behaviours;
    SlipEntityTypes *types;
    SlipPoolsFile *project_pools, *level_pools; /* either may be NULL */
    GPtrArray *placed;                          /* SlipPlaced, in the order of the map */
    GPtrArray *by_class[SLIP_CLASS_ENTITY + 1]; /* the same, sorted by class */
    GPtrArray *chunks;                          /* the Chunks and ChunkBoats together */
    SlipProblems *problems;
    bool has_conditions; /* some object or layer has a When */

    /* Where the player begins: at the map's first PlayerStart, else where the project's "starts"
     * says, else at the first object that only plays as a PlayerStart. */
    bool has_start;
    SlipPoint start;
    const SlipPlaced *start_object; /* NULL when the project says */

    /* The start that stands for the player itself, and gives it its fields and its look: one of a
     * player's type, or else one that an alias makes. NULL when there is none. */
    const SlipPlaced *player_object;

    /* Private. */
    SlipVocabulary vocabulary;
    SlipMap map_view;    /* what `map` points to: the given map's members, with this vocabulary */
    SlipLayer *own_root; /* of `map_view`, if tiles have become objects */
    SlipMap *owned_map;
    SlipCached *types_owner;
    SlipPoolRule *pool_rules; /* by owner, and then by type */
    GHashTable *placed_by_id, *layers_by_object, *layouts_by_path, *waves_by_path;
    GHashTable *objects_by_name;
    GArray *scripts; /* SlipScriptUse: the map's and the riders' */
} SlipDesign;

/* Reads the level at `path`. The project is copied. Fails only when the map cannot be read. */
SlipDesign *slip_design_load(SlipFiles *files, const SlipProject *project, const char *path,
                             SlipBehaviourSchemas behaviours, GError **error);

/* Designs that are made with one cache, and the same behaviours, share their entity types for as
 * long as the files of those stay the same. Resolving them is most of a design's cost. */
SlipDesign *slip_design_load_cached(SlipFiles *files, const SlipProject *project, const char *path,
                                    SlipBehaviourSchemas behaviours, SlipFileCache *cache,
                                    GError **error);

/* The same around a map in memory, which must not change or go while the design is in use.
 * Freeing the design does not touch the map. */
SlipDesign *slip_design_new(SlipFiles *files, const SlipProject *project, const SlipMap *map,
                            SlipBehaviourSchemas behaviours);

/* The same, but it takes the map, and also lists the faults that slip_map_find_faults() does.
 * `cache` may be NULL. */
SlipDesign *slip_design_new_take(SlipFiles *files, const SlipProject *project, SlipMap *map,
                                 SlipBehaviourSchemas behaviours, SlipFileCache *cache);

/* A design may have several owners, on any threads. It goes when the last one frees it. */
SlipDesign *slip_design_ref(SlipDesign *design);
void slip_design_free(SlipDesign *design);

/* What loading this map would report if it were saved: tilesets, templates and images that cannot
 * be read, repeated ids, and values that are not of their property's type. */
void slip_map_find_faults(const SlipMap *map, SlipFiles *files, SlipProblems *problems);

/* Only the entity types of a project. */
SlipEntityTypes *slip_project_load_types(const SlipProject *project, SlipFiles *files,
                                         SlipBehaviourSchemas behaviours, SlipProblems *problems);

/* Whether the file exists. If not, `problems` learns of it, at the place of `key` that names it. */
bool slip_require_file(SlipFiles *files, const char *path, const char *key, SlipPlace place,
                       SlipProblems *problems);

const SlipPlaced *slip_design_find(const SlipDesign *design, guint32 object_id); /* or NULL */

/* What an action means by an object's name: any object of the map, with or without a class. */
typedef struct {
    guint count;              /* of those that have the name, in any letter case */
    const SlipObject *object; /* the first of them, or NULL */
    const SlipLayer *layer;
} SlipNamedObject;

SlipNamedObject slip_design_find_named(const SlipDesign *design, const char *name);

/* Of SlipPlaced, borrowed: the objects whose class has a trait. */
GPtrArray *slip_design_list(const SlipDesign *design, SlipClassTrait trait);

/* A spawner's plan for the layout of this name, or NULL. */
const SlipBoatPlan *slip_boat_spawner_plan(const SlipPlaced *spawner, const char *layout);

/* A pool as the level's file lists it, else the project's; else as large as the pool of a type
 * whose companion it is, else its type's default size. */
SlipPoolRule slip_design_pool(const SlipDesign *design, SlipPoolOwner owner,
                              const SlipEntityType *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipDesign, slip_design_free)
