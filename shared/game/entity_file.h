/* An entities.json as it is written: only what it changes. entity_types.h resolves it.
 *
 * This is the form that the editor changes, swaps for undo, and saves. */
#pragma once

#include "base/files.h"
#include "map/properties.h"
#include "schema/fields.h"

typedef struct {
    char *type;
    double chance; /* from 0 to 1 */
    int line;
} SlipDrop;

/* One of a state's `next`. */
typedef struct {
    char *when;          /* a condition; "" is always true */
    char *state;         /* that it leads to */
    int line, when_line; /* of those two */
} SlipStateRule;

/* What is written of a type, or of one of its states. */
typedef struct {
    char *name;
    char *base; /* the type that it starts from; "" for the built-in one of its name, if any */
    /* Values as text, under the keys of the file joined by dots: "hitPoints", "sprite.image",
     * "animations.walk.rate", "sounds.destroy", "behaviour.kind", "behaviour.speed". A list of
     * frames is "0, 1, 2". Files are references. Change them with slip_type_entry_set(). */
    SlipProperties *settings;
    GArray *drops;     /* SlipDrop, from slip_drops_new(); NULL leaves the base's as they are */
    GPtrArray *states; /* of a type: SlipTypeEntry, from slip_type_entries_new(), or NULL */
    GArray *next; /* of a state: SlipStateRule, from slip_state_rules_new(); NULL as for `drops` */
    int line;
} SlipTypeEntry;

/* One field of a behaviour that a game registers for itself. */
typedef struct {
    char *key;
    int kind;     /* an index into the choices of the schema's "kind" */
    char *preset; /* as text */
    double min, max;
    char *label, *help;
    int line;
} SlipDeclaredField;

typedef struct {
    char *name;
    GArray *fields; /* SlipDeclaredField */
    int line;
} SlipDeclaredBehaviour;

typedef struct {
    char *path;
    GPtrArray *types;      /* SlipTypeEntry, owned */
    GPtrArray *behaviours; /* SlipDeclaredBehaviour, owned */
} SlipEntityFile;

extern const SlipSchema slip_drop_schema;           /* SlipDrop */
extern const SlipSchema slip_state_rule_schema;     /* SlipStateRule */
extern const SlipSchema slip_declared_field_schema; /* SlipDeclaredField */

SlipEntityFile *slip_entity_file_new(const char *path);
SlipEntityFile *slip_entity_file_load(SlipFiles *files, const char *path, GError **error);
SlipEntityFile *slip_entity_file_copy(const SlipEntityFile *file);
GBytes *slip_entity_file_write(const SlipEntityFile *file);
void slip_entity_file_free(SlipEntityFile *file);

SlipTypeEntry *slip_entity_file_find(const SlipEntityFile *file, const char *name); /* or NULL */
SlipTypeEntry *slip_entity_file_add(SlipEntityFile *file, const char *name);        /* a new name */
SlipTypeEntry *slip_entity_file_ensure(SlipEntityFile *file, const char *name);

/* A list that owns its entries. The others take NULL for an empty one. */
GPtrArray *slip_type_entries_new(void);
GPtrArray *slip_type_entries_copy(const GPtrArray *entries);
SlipTypeEntry *slip_type_entries_find(const GPtrArray *entries, const char *name); /* or NULL */
SlipTypeEntry *slip_type_entries_add(GPtrArray **entries, const char *name);       /* a new name */

/* Sets the field of a section ("" for the type's own, "sprite", "animations.walk", "behaviour"...)
 * to `text`, which must be valid for it. NULL text goes back to what the base says. */
void slip_type_entry_set(SlipTypeEntry *entry, const char *section, const SlipField *field,
                         const char *text);

/* The name under which an entry's settings hold a key of a section. */
char *slip_setting_name(const char *section, const char *key);

/* The numbers in a list of frames, or NULL when the text is not such a list. */
GArray *slip_parse_frames(const char *text);

/* Belongs to the file, and has no fields yet. */
SlipDeclaredBehaviour *slip_entity_file_declare(SlipEntityFile *file, const char *name);
void slip_entity_file_copy_behaviours(SlipEntityFile *to, const SlipEntityFile *from);

GArray *slip_drops_new(void);
GArray *slip_drops_copy(const GArray *drops);
GArray *slip_state_rules_new(void);
GArray *slip_state_rules_copy(const GArray *rules);

/* A declared field as a row of a field table, at offset 0. It borrows the strings. */
SlipField slip_declared_field_describe(const SlipDeclaredField *declared);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipEntityFile, slip_entity_file_free)
