/* A row source is where one subject keeps the value of one row: in an attribute, in the property of
 * a field, or in a custom property or one of its members.
 *
 * A row's id is an attribute's key, "field:KEY" or "property:NAME". A member's has the way down to
 * it, as in "property.0.2:NAME". */
#pragma once

#include "core/inspector/attributes.h"

#define SLIP_FIELD_ROW_PREFIX "field:"
#define SLIP_PROPERTY_ROW_PREFIX "property"

typedef struct {
    SlipThing *thing;
    SlipField field; /* says what it accepts, whichever kind it is */
    bool is_color;
    const SlipAttributeField *attribute; /* of an attribute */
    const SlipFieldGroup *group;         /* of a field */
    const SlipProperty *property;        /* that holds the value now, or NULL */
    const char *holder;                  /* of that value */
    SlipItemValue value;                 /* where the outermost property is from */
    bool is_ignored;                     /* a field whose name the game uses for something else */
    const char *id, *name;               /* `name` is that of the outermost property */
    int depth;
} SlipRowSource;

/* False when the subject has no such row. The source borrows `id`. */
bool slip_row_source_find(SlipRowSource *source, SlipThing *thing, const char *id);

/* Files are relative to the document's path. `problem`, unless NULL, says what is wrong with it. */
char *slip_row_source_get(const SlipRowSource *source, char **problem);
bool slip_row_source_can_reset(const SlipRowSource *source);

/* Changing a source ends it. NULL text resets it. */
bool slip_row_source_set(const SlipRowSource *source, const char *text, GError **error);

/* The property of a custom row, made the subject's own, and unless NULL the list that holds it. */
SlipProperty *slip_row_source_own_property(const SlipRowSource *source, SlipProperties **siblings);

/* Changes the type, and keeps the value if that type can hold it. */
void slip_property_retype(SlipProperty *property, SlipPropertyType type);

/* Whether it is a surface that is not set, and would have no effect: Damage on what is no hazard.
 */
bool slip_row_source_is_idle(const SlipRowSource *source);
