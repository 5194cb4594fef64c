/* The field tables of what Tiled itself keeps about an object, a layer, a tile and a map. */
#pragma once

#include "core/inspector/subjects.h"

typedef enum {
    SLIP_ATTRIBUTE_PLAIN,
    SLIP_ATTRIBUTE_FIXED, /* shown, but changed elsewhere */
    SLIP_ATTRIBUTE_COLOR, /* a SlipColor */
    SLIP_ATTRIBUTE_IMAGE, /* a SlipImage */
    SLIP_ATTRIBUTE_CLASS, /* an object's, which has several homes */
} SlipAttributeStyle;

typedef struct {
    SlipField field;
    SlipTrait trait; /* of the subjects that have it. That of text is an offset in the SlipText */
    SlipAttributeStyle style;
    SlipOverride override;
} SlipAttributeField;

/* Ends with one that has no trait. */
extern const SlipAttributeField slip_attributes[];

char *slip_attribute_get(const SlipAttributeField *attribute, const SlipThing *thing);

/* The template's value or else the preset, or NULL when it has neither. */
char *slip_attribute_default(const SlipAttributeField *attribute, const SlipThing *thing);

/* `text` is clean, and a file in it is relative to the map. NULL resets it. */
bool slip_attribute_set(const SlipAttributeField *attribute, SlipThing *thing, const char *text,
                        GError **error);
