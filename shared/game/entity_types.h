/* Entity types, resolved: the built-in ones with a project's entities.json laid over them.
 *
 * The set owns its types and never changes. Files in it are paths. */
#pragma once

#include "base/problems.h"
#include "game/entity_file.h"
#include "map/map.h"
#include "portable/reaction.h"

/* The field tables of the built-in behaviours, ending with NULL. They belong to the runtime. */
typedef const SlipSchema *const *SlipBehaviourSchemas;

typedef struct {
    double width, height; /* of its box */
    int hit_points, damage, score;
    double lifetime;                      /* 0 is for ever */
    char *ammunition;                     /* an entity type, or "" */
    char *reactions[SLIP_REACTION_COUNT]; /* actions, with their sounds as they are written */
    /* A single entity cannot override the rest. */
    SlipCategory category;
    int pool_size;
    char *companion; /* an entity type, or "" */
} SlipEntityStats;

typedef struct {
    char *image;                   /* "" for none */
    int frame_width, frame_height; /* pixels; 0 is the whole image */
    double width, height;          /* as drawn; 0 is the size of the box */
    double offset_x, offset_y;     /* from the centre of the box */
} SlipSprite;

typedef struct {
    char *frames_text; /* "0, 1, 2" */
    double rate;       /* frames a second */
    bool loop;
    int *frames;        /* the same, parsed: places in the sheet, row by row */
    size_t frame_count; /* 0 when the type has no such animation */
} SlipAnimation;

typedef struct SlipEntityType {
    char *name;
    guint index;   /* in the set */
    bool built_in; /* Slipway has a type of this name */
    SlipEntityStats stats;
    SlipSprite sprite;
    SlipAnimation animations[SLIP_POSE_COUNT];
    char *sounds[SLIP_EVENT_KIND_COUNT]; /* "" for none */
    GArray *drops;                       /* SlipDrop */
    const SlipSchema *behaviour;         /* NULL for none; built in, or one of `declared` */
    void *behaviour_fields;              /* its record */
    SlipPlace place;                     /* of its last entry */
    const SlipTypeEntry *entry;          /* that entry, in the set's `sources` */
} SlipEntityType;

typedef struct {
    GPtrArray *types;    /* SlipEntityType: the built-in ones first, then in file order */
    GPtrArray *declared; /* SlipSchema of each behaviour that entities.json declares */
    GPtrArray *sources;  /* SlipEntityFile, which places and declared schemas borrow from */
    GHashTable *by_name; /* private */
    bool lacks_file;     /* entities.json could not be read, so unknown names are no news */
} SlipEntityTypes;

extern const SlipSchema slip_stats_schema;          /* SlipEntityStats */
extern const SlipSchema slip_instance_stats_schema; /* the part that one entity can override */
extern const SlipSchema slip_sprite_schema;         /* SlipSprite */
extern const SlipSchema slip_animation_schema;      /* SlipAnimation */
extern const SlipField slip_behaviour_kind_field;   /* "kind", for slip_type_entry_set() */

/* The field that names the sound of one kind of event, in a type's `sounds`. */
SlipField slip_sound_field(SlipEventKind kind);

/* `file` may be NULL, and is copied. A file that is `complete`, as a pack's is, stands alone
 * without the built-in types. What is wrong goes into `problems`, and the rest still resolves. */
SlipEntityTypes *slip_entity_types_new(SlipFiles *files, const SlipEntityFile *file, bool complete,
                                       SlipBehaviourSchemas behaviours, SlipProblems *problems);
void slip_entity_types_free(SlipEntityTypes *types);

/* By name in any letter case, or NULL. */
const SlipEntityType *slip_entity_types_find(const SlipEntityTypes *types, const char *name);

/* The same, but an unknown name goes into `problems` with the nearest known one. */
const SlipEntityType *slip_entity_types_require(const SlipEntityTypes *types, const char *name,
                                                SlipPlace place, SlipProblems *problems);

/* Calls `visit` with each field of a type, under its name in SlipTypeEntry's settings. The first
 * covers all but the behaviour and the drops. */
typedef void (*SlipTypeFieldVisitor)(const char *name, const SlipField *field, void *record,
                                     void *data);
void slip_entity_type_visit(SlipEntityType *type, SlipTypeFieldVisitor visit, void *data);
void slip_entity_type_visit_behaviour(SlipEntityType *type, SlipTypeFieldVisitor visit, void *data);

/* A new record like `fields`, which may be NULL. */
void *slip_behaviour_fields_copy(const SlipSchema *behaviour, const void *fields);

/* Gives a file's reference, for the caller to free. */
typedef char *(*SlipReferenceMaker)(const char *path, void *data);

/* A complete file that spells out every field of every type. */
SlipEntityFile *slip_entity_types_flatten(const SlipEntityTypes *types,
                                          SlipReferenceMaker make_reference, void *data);

/* A type's fields as one object, spawner or rider sets them. */
typedef struct {
    const SlipEntityType *type; /* borrowed; NULL when unknown, and then the rest is zero */
    SlipEntityStats stats;
    void *behaviour_fields; /* a record of type->behaviour, or NULL */
    bool is_overridden;     /* false when all is as the type has it */

    /* The files that its reactions are written in, and their sounds are relative to. Borrowed. */
    const char *reaction_files[SLIP_REACTION_COUNT];
} SlipEntitySetup;

void slip_entity_setup_init(SlipEntitySetup *setup, const SlipEntityType *type);
void slip_entity_setup_clear(SlipEntitySetup *setup);

/* The fields that one entity can set: its stats, and then its behaviour's. `record` receives the
 * one that holds the field. */
size_t slip_entity_type_field_count(const SlipEntityType *type);
const SlipField *slip_entity_setup_field(SlipEntitySetup *setup, size_t index, void **record);

/* Takes the fields that an object's properties set, but for those that `except` (or NULL) has. */
void slip_entity_setup_apply_object(SlipEntitySetup *setup, const SlipMap *map,
                                    const SlipObject *object, const SlipSchema *except,
                                    SlipProblems *problems);

/* Takes the fields that a rider sets. `path` is the file that they are written in. */
void slip_entity_setup_apply(SlipEntitySetup *setup, const SlipProperties *settings,
                             const char *path, SlipProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipEntityTypes, slip_entity_types_free)
