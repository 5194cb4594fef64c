/* The objects, layer, tiles or map that the inspector is about, in one form.
 *
 * Each is a copy. An edit changes the copies, and only if all of them take it are they stored. */
#pragma once

#include "core/editor_private.h"
#include "core/inspector.h"
#include "game/entity_types.h"
#include "game/meaning.h"

/* What a subject is, which decides the attributes that it has. */
typedef enum {
    SLIP_TRAIT_OBJECT = 1 << 0,
    SLIP_TRAIT_SIZED = 1 << 1,
    SLIP_TRAIT_TURNS = 1 << 2,
    SLIP_TRAIT_TEXT = 1 << 3,
    SLIP_TRAIT_LAYER = 1 << 4,
    SLIP_TRAIT_TILE_LAYER = 1 << 5,
    SLIP_TRAIT_OBJECT_LAYER = 1 << 6,
    SLIP_TRAIT_IMAGE_LAYER = 1 << 7,
    SLIP_TRAIT_TILE = 1 << 8,
    SLIP_TRAIT_MAP = 1 << 9,
} SlipTrait;

/* Fields that are kept as properties. */
typedef struct {
    const SlipSchema *schema;
    const void *defaults; /* a record of the schema, or NULL for its presets */
    const char *section;  /* translated */
} SlipFieldGroup;

typedef struct {
    const SlipProperties *properties;
    const char *holder; /* the file that their references are relative to */
    SlipValueSource source;
} SlipInherited;

typedef struct {
    SlipDocument *document;
    guint traits;
    SlipItem item; /* the original, in the document */
    void *record;  /* SlipObject, SlipLayer, SlipTile or SlipMap */
    SlipProperties **properties;
    const char *holder;
    SlipInherited inherited[2]; /* from a template, and from a tile */
    SlipFieldGroup groups[4];
    guint group_count;
    const SlipEntityType *type; /* that it is or makes, or NULL */
    SlipEntityStats stats;      /* that an entity has by default, with borrowed strings */
    guint tileset;              /* of a tile: an index into the map's links */
    bool is_locked, is_changed;
} SlipThing;

typedef struct {
    SlipEditor *editor;
    SlipSubject subject;
    GPtrArray *things;    /* SlipThing */
    GHashTable *tilesets; /* an index into the map's links → the copy that holds those tiles */
} SlipSubjects;

SlipSubjects *slip_subjects_new(SlipEditor *editor, SlipSubject subject);
void slip_subjects_free(SlipSubjects *subjects);

/* Whether the changed ones may be stored together. */
bool slip_subjects_check(const SlipSubjects *subjects, GError **error);

/* Hands the changed ones to the open transaction. Only freeing may follow. */
void slip_subjects_store(SlipSubjects *subjects);

/* The field with this key in any letter case, or NULL. `group` may be NULL. */
const SlipField *slip_thing_field(const SlipThing *thing, const char *key,
                                  const SlipFieldGroup **group);

/* A property as it is written: its own, its template's or its tile's. */
SlipItemValue slip_thing_property(const SlipThing *thing, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipSubjects, slip_subjects_free)
