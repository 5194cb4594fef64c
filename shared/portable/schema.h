/* The types of field tables, which the simulation's core declares too. schema/fields.h explains
 * them, and has the functions. */
#pragma once

#include "portable/array.h"

#include <stdbool.h>

/* Marks a text for translation, as GLib's does. */
#ifndef N_
#define N_(String) (String)
#endif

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
    /* These hold a script, which has to be one that can be read. */
    SLIP_FIELD_CONDITION, /* empty for none */
    SLIP_FIELD_ACTIONS,
    SLIP_FIELD_EXPRESSION, /* SlipExpressionField. With `max` 1, a plain value is true or false */
} SlipFieldKind;

/* A behaviour's number that may be an expression. */
typedef struct {
    char *text;
    uint32_t compiled; /* in a level's own records: for slip_evaluate() */
} SlipExpressionField;

typedef enum {
    SLIP_UNIT_NONE,
    SLIP_UNIT_TILES,
    SLIP_UNIT_PIXELS,
    SLIP_UNIT_SECONDS,
    SLIP_UNIT_PER_SECOND,
    SLIP_UNIT_TILES_PER_SECOND,
    SLIP_UNIT_TILES_PER_SECOND_SQUARED,
    SLIP_UNIT_DEGREES,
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
    const int *values;         /* of the choices, where those are not 0, 1, 2... */
    const char *label, *help;  /* N_() */

    /* Other games' maps may use its key for something else, so a wrong value in a map is only a
     * warning. That holds for every script too. */
    bool is_lenient;
} SlipField;

typedef struct {
    const char *name;
    const char *label, *help; /* N_() */
    const SlipField *fields;
    size_t field_count;
    size_t record_size;
    bool is_declared; /* a behaviour of a game's own, from its entities.json */
} SlipSchema;

/* Ends a SlipSchema initialiser. */
#define SLIP_SCHEMA_OF(Record, table)                                                              \
    .fields = (table), .field_count = SLIP_COUNT_OF(table), .record_size = sizeof(Record)
