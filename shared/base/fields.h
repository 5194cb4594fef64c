/* Field tables: the one declaration of everything that a designer can set.
 *
 * A schema describes a C struct, its *record*. Readers, writers, range checks, the inspector and
 * the reference are loops over schemas, and they pass values to each other as text, spelt as in a
 * file. A record owns its strings. */
#pragma once

#include "base/error.h"
#include "base/i18n.h"

#include <stddef.h>

typedef enum {
    SLIP_FIELD_BOOL,    /* bool */
    SLIP_FIELD_INTEGER, /* int */
    SLIP_FIELD_NUMBER,  /* double */
    SLIP_FIELD_CHOICE,  /* an enum: the index into `choices` */
    SLIP_FIELD_OBJECT,  /* guint32: a map object's id, or 0 */
    /* The rest are char *, never NULL. They differ in what the text names. */
    SLIP_FIELD_TEXT,
    SLIP_FIELD_FILE,
    SLIP_FIELD_ENTITY_TYPE,
    SLIP_FIELD_LAYOUT,
    SLIP_FIELD_TAG,
} SlipFieldKind;

typedef enum {
    SLIP_UNIT_NONE,
    SLIP_UNIT_TILES,
    SLIP_UNIT_PIXELS,
    SLIP_UNIT_SECONDS,
    SLIP_UNIT_PER_SECOND,
    SLIP_UNIT_TILES_PER_SECOND,
    SLIP_UNIT_TILES_PER_SECOND_SQUARED,
    SLIP_UNIT_DEGREES_PER_SECOND,
} SlipUnit;

typedef struct {
    const char *keyword;
    const char *label; /* N_() */
} SlipChoice;

typedef struct {
    const char *key;
    SlipFieldKind kind;
    size_t offset;             /* in the record */
    const char *preset;        /* the default, as text; NULL means zero, false or empty */
    double min, max;           /* of a number or integer; both 0 means any */
    SlipUnit unit;             /* shown beside the value */
    const SlipChoice *choices; /* ends with a NULL keyword */
    const char *label, *help;  /* N_() */
} SlipField;

typedef struct {
    const char *name;
    const char *label, *help; /* N_() */
    const SlipField *fields;
    size_t field_count;
    size_t record_size;
} SlipSchema;

/* Ends a SlipSchema initialiser. */
#define SLIP_SCHEMA_OF(Record, table)                                                              \
    .fields = (table), .field_count = G_N_ELEMENTS(table), .record_size = sizeof(Record)

/* The field with this key in any letter case, or NULL. */
const SlipField *slip_schema_find(const SlipSchema *schema, const char *key);

/* The translated symbol of a unit, such as "tiles/s". */
const char *slip_unit_label(SlipUnit unit);

/* Whether the field is a char *. */
bool slip_field_holds_text(const SlipField *field);

/* Stores `text` in the record. On failure the record is unchanged, and the error names the field
 * and what it accepts. */
bool slip_field_set(const SlipField *field, void *record, const char *text, SlipPlace place,
                    GError **error);
char *slip_field_get(const SlipField *field, const void *record);

/* Checks `text` and returns its clean spelling: "TRUE" gives "true", and "3.0" gives "3". NULL
 * text stands for the default. */
char *slip_field_normalize(const SlipField *field, const char *text, SlipPlace place,
                           GError **error);
bool slip_field_is_preset(const SlipField *field, const void *record);

/* These touch only the members that the schema lists, so a record may have more. */
void slip_record_init(const SlipSchema *schema, void *record);
void slip_record_copy(const SlipSchema *schema, void *uninitialised, const void *record);
void slip_record_clear(const SlipSchema *schema, void *record);
