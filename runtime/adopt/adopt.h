/* Makes another game's maps playable, by guessing what its own names mean.
 *
 * An adoption finds the maps in a folder, lists the game's *terms* (its layers, classes, names,
 * properties and tilesets), and gives each a role where there is evidence for one. A person may
 * then choose other roles. What comes out is a slipway.json: no map is ever changed.
 *
 * An adoption owns all that it points to, and belongs to one thread at a time. */
#pragma once

#include "adopt/words.h"
#include "game/design.h"
#include "game/meaning.h"

#include <gio/gio.h>
#include <slipway/level.h>

/* What a term is to Slipway, in the order of a menu. */
typedef enum {
    SLIP_ROLE_UNSET,
    SLIP_ROLE_SOLID,
    SLIP_ROLE_ONE_WAY,
    SLIP_ROLE_SLOPE_UP,
    SLIP_ROLE_SLOPE_DOWN,
    SLIP_ROLE_HAZARD,
    SLIP_ROLE_LADDER,
    SLIP_ROLE_WATER,
    SLIP_ROLE_SCENERY,
    SLIP_ROLE_START,
    SLIP_ROLE_CHECKPOINT,
    SLIP_ROLE_GOAL,
    SLIP_ROLE_COIN,
    SLIP_ROLE_HEALTH,
    SLIP_ROLE_WALKER,
    SLIP_ROLE_FLYER,
    SLIP_ROLE_NOTHING, /* objects of a class that is only called like one of Slipway's */
    SLIP_ROLE_IGNORED, /* a property that is only called like one of Slipway's */
    SLIP_ROLE_COUNT,
} SlipRole;

typedef struct {
    const char *name;      /* in JSON */
    const char *label;     /* N_() */
    const char *collision; /* that its alias sets, or NULL */
    const char *is;        /* what its alias makes of objects, or NULL */
} SlipRoleInfo;

extern const SlipRoleInfo slip_roles[SLIP_ROLE_COUNT];

/* From the general to the particular, which is the order of their aliases. */
typedef enum {
    SLIP_TERM_LAYER,
    SLIP_TERM_TILESET,
    SLIP_TERM_SHAPES, /* the tiles of one tileset that have collision shapes */
    SLIP_TERM_TILE,
    SLIP_TERM_PROPERTY,
    SLIP_TERM_NAME,
    SLIP_TERM_CLASS,
    SLIP_TERM_KIND_COUNT,
} SlipTermKind;

typedef enum {
    SLIP_TERM_GUESSED,
    SLIP_TERM_KEPT, /* slipway.json has an alias for it. One that fits no role leaves it unset */
    SLIP_TERM_CHOSEN,
} SlipTermOrigin;

typedef struct {
    SlipTermKind kind;
    char *name;       /* as the game spells it: "Ground", "collides = true" */
    SlipAlias *alias; /* with only its tests */
    guint tile_count, object_count, level_count;

    SlipItem sample;    /* a tile or object that it stands for; for a map's property, the map */
    SlipBox sample_box; /* where that is in its map, in tiles */

    SlipRole role;
    SlipTermOrigin origin;
    char *reason;    /* for its role, or for having none; may be NULL */
    bool is_covered; /* it has no role, but other terms give one to all that it stands for */

    /* Private. */
    SlipSense sense;
    bool is_narrowed;       /* to one level, or to tiles */
    bool is_refuted;        /* by a trial */
    const SlipAlias *kept;  /* the project's own alias with the same tests, or NULL */
    SlipProperties *tuning; /* fields that its alias sets on what it is; may be NULL */
    GPtrArray *things;
} SlipTerm;

typedef enum {
    SLIP_START_NONE,   /* there is nowhere to stand */
    SLIP_START_OWN,    /* at an object of the map */
    SLIP_START_KEPT,   /* where slipway.json already says */
    SLIP_START_PLACED, /* at a place that was found for it */
} SlipStartKind;

typedef struct {
    char *path;
    SlipMap *map;
    bool is_listed; /* by slipway.json already */
    char *error;    /* the first thing that keeps it from loading, such as a missing tileset */

    SlipStartKind start_kind;
    SlipPoint start;    /* tiles */
    char *start_reason; /* why it was placed; otherwise NULL */

    /* Private. */
    bool is_asked_for, has_faulty_files;
    bool is_native; /* it was made for Slipway, and needs no guesses */
    GPtrArray *things;
    SlipDesign *design;
    SlipLevel *compiled;
    GError *compile_error;
} SlipAdoptedLevel;

/* A map that is no level. */
typedef struct {
    char *path, *reason;
} SlipLeftOut;

typedef struct {
    GPtrArray *levels;   /* SlipAdoptedLevel, in the order of play */
    GPtrArray *left_out; /* SlipLeftOut */
    GPtrArray *terms;    /* SlipTerm, by kind and then as they were met */

    /* A reason is NULL where nothing was guessed, because slipway.json or the maps have a say. */
    SlipMode mode;
    SlipPoint view; /* its size in tiles */
    char *mode_reason, *view_reason;

    /* What slipway.json will say. */
    SlipProject *project;

    /* Private. */
    SlipFiles *files;
    SlipProject *kept;
    cJSON *kept_json;
    SlipEntityTypes *types;
    GCancellable *cancellable; /* while a call that takes one lasts */
} SlipAdoption;

/* Surveys the maps on disk under `folder`, reading them through `files`, and guesses. This plays
 * every level, so an interface calls it from a job. `level`, unless NULL, is the path of a map to
 * take whatever it looks like. Fails when there is no map, or slipway.json cannot be read. */
SlipAdoption *slip_adoption_new(SlipFiles *files, const char *folder, const char *level,
                                GCancellable *cancellable, GError **error);
void slip_adoption_free(SlipAdoption *adoption);

/* Whether a menu should offer this role for the term. */
bool slip_term_can_be(const SlipTerm *term, SlipRole role);

/* Gives a term another role, and brings the aliases of `project` up to date. It is quick. */
void slip_adoption_choose(SlipAdoption *adoption, SlipTerm *term, SlipRole role);

/* After choices: plays every level again, to find where the player starts. */
void slip_adoption_find_starts(SlipAdoption *adoption, GCancellable *cancellable);

const char *slip_adoption_mode_name(const SlipAdoption *adoption); /* as files spell it */

/* Whether `project` lists it. A level with nowhere to stand is only kept, and never added. */
bool slip_adopted_level_is_played(const SlipAdoptedLevel *level);

/* The contents of slipway.json, whose path is the project's. NULL when it needs no change. */
GBytes *slip_adoption_write(const SlipAdoption *adoption);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipAdoption, slip_adoption_free)
