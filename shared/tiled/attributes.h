/* Attribute tables: the one declaration of an element's plain values, which drives reading and
 * writing in both formats.
 *
 * Each row ties a name in the file to a member of a C struct, its *record*. A reader leaves alone
 * what the file does not give, and a writer leaves out what equals the preset. */
#pragma once

#include "tiled/writer.h"

typedef enum {
    SLIP_AS_TEXT,      /* char *; NULL is written as empty */
    SLIP_AS_REFERENCE, /* char *, a path relative to the file */
    SLIP_AS_INT,       /* int */
    SLIP_AS_ID,        /* guint32 */
    SLIP_AS_NUMBER,    /* double */
    SLIP_AS_FRACTION,  /* double, brought into the range from 0 to 1 */
    SLIP_AS_BOOL,      /* bool */
    SLIP_AS_COLOR,     /* SlipColor */
    SLIP_AS_COLOR_KEY, /* SlipColor, with no "#" in XML */
    SLIP_AS_KEYWORD,   /* an enum: the index into `keywords` */
} SlipAttributeKind;

typedef enum {
    SLIP_ALWAYS_IN_XML = 1 << 0, /* written even when it equals the preset, as Tiled does */
    SLIP_ALWAYS_IN_JSON = 1 << 1,
    SLIP_ALWAYS = SLIP_ALWAYS_IN_XML | SLIP_ALWAYS_IN_JSON,
    SLIP_ALWAYS_BUT_IN_TEMPLATES = 1 << 2,
    SLIP_REQUIRED = 1 << 3 | SLIP_ALWAYS,
    SLIP_WITH_NEXT = 1 << 4, /* written whenever that neighbour is */
    SLIP_WITH_PREVIOUS = 1 << 5,
} SlipAttributeUse;

typedef struct {
    const char *name; /* NULL ends a table */
    SlipAttributeKind kind;
    size_t offset;
    SlipAttributeUse use;
    const char *json_name;       /* where it differs */
    double preset;               /* of a number, boolean or keyword */
    const char *preset_text;     /* of text; NULL means empty */
    double min, max;             /* of an int or id; both 0 means any */
    const char *const *keywords; /* ends with NULL */
    guint override;              /* the SlipOverride that it stands for */
} SlipAttribute;

/* Starts a row. */
#define SLIP_ATTRIBUTE(Record, member, file_name, as)                                              \
    .name = (file_name), .kind = (as), .offset = offsetof(Record, member)

/* Returns the overrides of the attributes that were there. */
guint slip_read_attributes(SlipReader *reader, SlipNode *node, const SlipAttribute *table,
                           void *record);
void slip_write_attributes(SlipWriter *writer, SlipNode *node, const SlipAttribute *table,
                           const void *record);

/* For an instance of a template: writes what is in `overrides`, or differs from `inherited`. */
void slip_write_overrides(SlipWriter *writer, SlipNode *node, const SlipAttribute *table,
                          const void *record, const void *inherited, guint overrides);

/* The same for attributes that lie in a child record, which is left out when all are presets. */
void slip_read_part(SlipReader *reader, SlipNode *node, const char *name,
                    const SlipAttribute *table, void *record);
void slip_write_part(SlipWriter *writer, SlipNode *node, const char *name,
                     const SlipAttribute *table, const void *record);
bool slip_attributes_are_presets(const SlipAttribute *table, const void *record);

/* Single values, for what no table can say. On failure they return `min`, and 0. */
gint64 slip_read_integer(SlipReader *reader, const SlipNode *value, gint64 min, gint64 max);
double slip_read_number(SlipReader *reader, const SlipNode *value);
bool slip_read_bool(SlipReader *reader, const SlipNode *value);
int slip_read_keyword(SlipReader *reader, const SlipNode *value, const char *const *keywords);

/* The index of `text` among `keywords`, or -1; and the hint for one that is not there. */
int slip_find_keyword(const char *const *keywords, const char *text);
char *slip_keyword_hint(const char *const *keywords, const char *text);

/* Fails for want of `name`, and points at a misspelling of it if there is one. */
void slip_fail_for_want_of(SlipReader *reader, const SlipNode *node, const char *name);
