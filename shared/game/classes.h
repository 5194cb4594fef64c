/* What Slipway reads out of a Tiled map: the map's settings, tile collision and object classes.
 *
 * Each is a field table and a record. Readers start from the defaults, and a value that is wrong
 * keeps its default and goes into `problems`, which may be NULL. File fields come out as paths,
 * resolved against the map, template or tileset that holds them. */
#pragma once

#include "base/files.h"
#include "base/problems.h"
#include "game/entity_types.h"
#include "game/meaning.h"
#include "portable/zone.h"
#include "schema/fields.h"

typedef struct {
    SlipMode mode;
    double scroll_x, scroll_y; /* tiles a second */
    double view_width, view_height, margin;
    char *pools, *music;
    char *on_start;
} SlipLevelSettings;

typedef struct {
    char *when;
} SlipPresenceSettings;

extern const SlipSchema slip_presence_schema;  /* SlipPresenceSettings, of any object or layer */
extern const SlipSchema slip_level_schema;     /* SlipLevelSettings */
extern const SlipSchema slip_collision_schema; /* SlipSurface. Its first field is Collision */

typedef enum {
    SLIP_CLASS_PLAYER_START,
    SLIP_CLASS_CHECKPOINT,
    SLIP_CLASS_GOAL,
    SLIP_CLASS_CAMERA_ZONE,
    SLIP_CLASS_TRIGGER,
    SLIP_CLASS_CHUNK_BOAT,
    SLIP_CLASS_CHUNK,
    SLIP_CLASS_BOAT_SPAWNER,
    SLIP_CLASS_BOAT_LAYOUT_RANGE,
    SLIP_CLASS_SPAWNER,
    SLIP_CLASS_WAVE,
    SLIP_CLASS_SIGN,
    SLIP_CLASS_COUNT,
    /* An object whose class names an entity type. It has no entry in slip_classes. */
    SLIP_CLASS_ENTITY = SLIP_CLASS_COUNT,
} SlipClassId;

typedef struct {
    char *next; /* see game/next_level.h */
    char *entry;
} SlipGoalFields;

typedef struct {
    guint32 target;
    char *on_enter, *on_exit, *on_use;
    char *by; /* an entity type, or "" for the player */
    bool once;
} SlipTriggerFields;

/* Of a Chunk or a ChunkBoat. A ChunkBoat's members from `path` on are 0 or NULL. */
typedef struct {
    char *tag;
    int duplicate;
    bool active, content;
    char *layers; /* names between commas; see slip_chunk_cuts_layer() */
    guint32 path;
    double speed, pause;
    char *run_when;
} SlipChunkFields;

typedef struct {
    double speed, spacing;
    double width; /* 0 stands for the widest tagged chunk's */
    char *layouts;
    guint32 water;
    char *run_when;
} SlipBoatSpawnerFields;

typedef struct {
    char *layout;
    guint32 spawner; /* 0 stands for every spawner */
} SlipRangeFields;

typedef struct {
    char *entity;
    double interval, delay;
    int count, max_alive; /* 0 is no limit */
    char *run_when;
} SlipSpawnerFields;

typedef struct {
    char *file;
    double delay;
    guint32 after;
    char *run_when, *on_clear;
} SlipWaveFields;

typedef struct {
    char *text;
} SlipSignFields;

/* Room for the record of any class. */
typedef union {
    SlipGoalFields goal;
    SlipTriggerFields trigger;
    SlipChunkFields chunk;
    SlipBoatSpawnerFields boat_spawner;
    SlipRangeFields range;
    SlipSpawnerFields spawner;
    SlipWaveFields wave;
    SlipSignFields sign;
} SlipClassFields;

/* What the objects of a class do. Code asks for these, and not for a class. */
typedef enum {
    SLIP_TRAIT_STARTS_PLAYER = 1 << 0,
    SLIP_TRAIT_SENDS_BOATS = 1 << 1,    /* its record is a SlipBoatSpawnerFields */
    SLIP_TRAIT_PICKS_LAYOUT = 1 << 2,   /* a SlipRangeFields */
    SLIP_TRAIT_SPAWNS = 1 << 3,         /* a SlipSpawnerFields */
    SLIP_TRAIT_FORMS_WAVE = 1 << 4,     /* a SlipWaveFields */
    SLIP_TRAIT_CUTS_TILES = 1 << 5,     /* a SlipChunkFields */
    SLIP_TRAIT_IS_HULL = 1 << 6,        /* what it cuts is meant for boats */
    SLIP_TRAIT_AWAITS_TRIGGER = 1 << 7, /* it may be a trigger's target */

    /* These follow from its `zone`. */
    SLIP_TRAIT_WINS = 1 << 8, /* a SlipGoalFields */
    SLIP_TRAIT_RESTARTS = 1 << 9,
    SLIP_TRAIT_OPENS_GATE = 1 << 10, /* a SlipTriggerFields */
    SLIP_TRAIT_CONFINES_VIEW = 1 << 11,

    SLIP_TRAIT_SHOWS_TEXT = 1 << 16, /* a SlipSignFields. It changes nothing in how a level plays */
    SLIP_TRAIT_YIELDS_NAME = 1 << 17, /* to a project's entity type, which may be older than it */
} SlipClassTrait;

/* The mark on the badge of a point. */
typedef enum {
    SLIP_EMBLEM_NONE,
    SLIP_EMBLEM_PLAY,
    SLIP_EMBLEM_FLAG,
    SLIP_EMBLEM_BOAT,
    SLIP_EMBLEM_SPARK,
    SLIP_EMBLEM_CHEVRON,
    SLIP_EMBLEM_COUNT,
} SlipEmblem;

typedef struct {
    SlipClassId id;
    SlipSchema schema; /* its name is the class as a map spells it */
    SlipShape shape;   /* of a new object: a point or a rectangle */
    SlipPoint size;    /* of a new rectangle, in tiles */
    SlipColor color;   /* in the editor, as are the next two */
    const char *icon;
    SlipEmblem emblem;
    SlipZoneTraits zone;
    unsigned traits;        /* of SlipClassTrait */
    const char *needed_key; /* of a field without which it does nothing, or NULL */
} SlipClass;

extern const SlipClass slip_classes[SLIP_CLASS_COUNT];

static inline SlipZoneTraits slip_class_zone(SlipClassId class_id)
{
    return class_id == SLIP_CLASS_ENTITY ? (SlipZoneTraits){0} : slip_classes[class_id].zone;
}

/* Whether it has any of `traits`. An entity has none. */
bool slip_class_has(SlipClassId class_id, unsigned traits);
bool slip_object_has(const SlipMap *map, const SlipObject *object, unsigned traits);

/* The class for a new object that is to have a trait: the first that has it. */
const SlipClass *slip_class_with(SlipClassTrait trait);

/* NULL for an entity type, or a class of someone else's game. The second knows which names a
 * project's `types` have taken, if they are not NULL, and the third heeds aliases too. */
const SlipClass *slip_class_find(const char *name);
const SlipClass *slip_class_find_beside(const SlipEntityTypes *types, const char *name);
const SlipClass *slip_object_class(const SlipMap *map, const SlipObject *object);

/* The type of Tiled property that holds a field. */
SlipPropertyType slip_field_property_type(const SlipField *field);

/* Both fill an uninitialised record, which the caller ends with slip_record_clear(). With NULL
 * `files`, file fields stay as they are written. */
void slip_level_settings_read(SlipLevelSettings *settings, const SlipMap *map, SlipFiles *files,
                              SlipProblems *problems);
void slip_object_read(const SlipSchema *schema, void *record, const SlipMap *map,
                      const SlipObject *object, SlipFiles *files, SlipProblems *problems);

/* Like slip_object_read(), over a record that already holds values. True when it set any. */
bool slip_object_apply(const SlipSchema *schema, void *record, const SlipMap *map,
                       const SlipObject *object, SlipFiles *files, SlipProblems *problems);

/* The same for one field: from any item, an object, or a property that is written in `holder`. */
bool slip_item_apply_field(const SlipField *field, void *record, SlipItem item, SlipFiles *files,
                           SlipProblems *problems);
bool slip_object_apply_field(const SlipField *field, void *record, const SlipMap *map,
                             const SlipObject *object, SlipFiles *files, SlipProblems *problems);
bool slip_field_apply(const SlipField *field, void *record, const SlipProperty *property,
                      const char *holder, SlipFiles *files, SlipProblems *problems);

/* Where a property is written, or else where its owner is. `key` may be NULL. */
SlipPlace slip_object_place(const SlipMap *map, const SlipObject *object, const char *key);
SlipPlace slip_map_place(const SlipMap *map, const char *key);

/* The Collision that is written on a tile, else `of_layer`. `tile` may be NULL. To learn how a
 * tile plays, ask slip_cell_collision() in meaning.h. */
SlipCollision slip_tile_collision(const SlipTile *tile, SlipCollision of_layer);

/* Lists each value of a surface that cannot be read, which readers pass over. */
void slip_report_wrong_collisions(const SlipMap *map, SlipProblems *problems);

/* Whether a chunk takes its tiles from this layer. Naming a group names all that it holds. */
bool slip_chunk_cuts_layer(const SlipChunkFields *chunk, const SlipMap *map,
                           const SlipLayer *layer);
GStrv slip_chunk_layer_names(const SlipChunkFields *chunk);

/* Geometry in tiles, with rotation and the offsets of `layer` and its groups applied. The box of
 * a point has no size. */
SlipBox slip_object_tile_box(const SlipMap *map, const SlipLayer *layer, const SlipObject *object);

/* The corners of a polyline or polygon, as SlipPoint. Empty for any other shape. */
GArray *slip_object_tile_points(const SlipMap *map, const SlipLayer *layer,
                                const SlipObject *object);

/* The cells that a chunk's box cuts: those whose centres it holds. */
SlipRect slip_box_cells(SlipBox box);
