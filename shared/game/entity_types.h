/* Entity types, resolved: the built-in ones with a project's entities.json laid over them.
 *
 * Each of a type's states is a SlipEntityType too: the type, with that state's changes.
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
    int shield;
    bool invulnerable, health_bar;
    char *start_state; /* "" for the first */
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

    const struct SlipEntityType *base; /* that it starts from, or NULL */
    GPtrArray *states;                 /* SlipEntityType, in file order. A state has none */
    GPtrArray *state_entries;          /* private: its base's, with its own laid over them */
    guint form;                        /* its index in the set's `forms` */

    /* Of a state, whose `name` and `index` are its type's, and whose `entry` says all that it
     * changes, with what it inherits. */
    const struct SlipEntityType *owner; /* its type; NULL unless it is a state */
    const char *state;                  /* its name, or NULL */
    bool is_inherited;  /* a base or a built-in type has it, so a project can only change it */
    char *on_enter;     /* actions, or "" */
    const GArray *next; /* SlipStateRule, or NULL */
} SlipEntityType;

typedef struct {
    GPtrArray *types;    /* SlipEntityType: the first release's, the file's, the later ones */
    GPtrArray *forms;    /* all that an entity can be: the same, and then the states of each */
    GPtrArray *declared; /* SlipSchema of each behaviour that entities.json declares */
    GPtrArray *sources;  /* SlipEntityFile, which places and declared schemas borrow from */
    GHashTable *by_name; /* private */
    bool lacks_file;     /* entities.json could not be read, so unknown names are no news */
} SlipEntityTypes;

extern const SlipSchema slip_stats_schema;          /* SlipEntityStats */
extern const SlipSchema slip_instance_stats_schema; /* the part that one entity can override */
extern const SlipSchema slip_sprite_schema;         /* SlipSprite */
extern const SlipSchema slip_animation_schema;      /* SlipAnimation */
extern const SlipSchema slip_state_schema;          /* SlipEntityType: what only a state has */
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

/* states.c */

/* The place among a type's states of the one with this name, in any letter case, or -1. */
int slip_entity_type_state_index(const SlipEntityType *type, const char *name);

/* That state, or the type itself if `name` is NULL or names none. */
const SlipEntityType *slip_entity_type_in_state(const SlipEntityType *type, const char *name);

/* The state that a type starts in, or the type itself if it has none. */
const SlipEntityType *slip_entity_type_at_start(const SlipEntityType *type);

/* The state of that name in the farthest of its type's bases that has one, or else itself. */
const SlipEntityType *slip_state_origin(const SlipEntityType *state);

/* Tells of a name that is none of the type's states, with the nearest. NULL if it is one. */
SlipProblem *slip_entity_type_require_state(const SlipEntityType *type, const char *name,
                                            SlipPlace place, SlipProblems *problems);

/* Whether a state may have this key of a type, and whether one changes this setting. */
bool slip_state_can_set(const char *key);
bool slip_state_sets(const SlipEntityType *state, const char *section, const char *key);

/* Lays one type's states over those of its base, key by key. Either list may be NULL. */
void slip_state_entries_merge(GPtrArray **entries, const GPtrArray *changes);

/* Whether it is a built-in type that the first release did not have. An entry of its name replaces
 * it, unless that is also the entry's `base`. */
bool slip_entity_type_came_later(const SlipEntityType *type);

/* Whether it plays by anything that the first release did not have. */
bool slip_entity_type_needs_later_rules(const SlipEntityType *type);

/* Whether its behaviour is a game's own, and has this field. `type` may be NULL. */
bool slip_entity_type_declares(const SlipEntityType *type, const char *key);

/* The field that names the path which it follows in some state, or NULL. `type` may be NULL. */
const SlipField *slip_entity_type_path_field(const SlipEntityType *type);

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
typedef struct SlipEntitySetup {
    const SlipEntityType *type; /* borrowed; NULL when unknown, and then the rest is zero */
    SlipEntityStats stats;
    void *behaviour_fields; /* a record of type->behaviour, or NULL */
    bool is_overridden;     /* false when all is as the type has it */

    /* The files that its reactions are written in, and their sounds are relative to. Borrowed. */
    const char *reaction_files[SLIP_REACTION_COUNT];

    /* One for each of the type's states, in which the state's changes win over the entity's. */
    struct SlipEntitySetup *states;
} SlipEntitySetup;

void slip_entity_setup_init(SlipEntitySetup *setup, const SlipEntityType *type);
void slip_entity_setup_clear(SlipEntitySetup *setup);

/* Gives it a size of its own, unless that is its type's. */
void slip_entity_setup_resize(SlipEntitySetup *setup, double width, double height);

/* Its setup in the state that it starts in, or itself if its type has no states. */
const SlipEntitySetup *slip_entity_setup_at_start(const SlipEntitySetup *setup);

/* The fields that one entity can set: its stats, and then its behaviour's. `record` receives the
 * one that holds the field. */
size_t slip_entity_type_field_count(const SlipEntityType *type);
const SlipField *slip_entity_setup_field(SlipEntitySetup *setup, size_t index, void **record);

/* The id of the object that it follows in some state, or 0. */
guint32 slip_entity_setup_path(const SlipEntitySetup *setup);

/* Takes the fields that an object's properties set, but for those that `except` (or NULL) has. */
void slip_entity_setup_apply_object(SlipEntitySetup *setup, const SlipMap *map,
                                    const SlipObject *object, const SlipSchema *except,
                                    SlipProblems *problems);

/* Takes the fields that a rider sets. `path` is the file that they are written in. */
void slip_entity_setup_apply(SlipEntitySetup *setup, const SlipProperties *settings,
                             const char *path, SlipProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipEntityTypes, slip_entity_types_free)
