/* What the place tool can put in a level: object classes, kits, entity types and plain shapes. */
#pragma once

#include "core/document/document.h"

typedef enum {
    SLIP_PLACEABLE_CLASS,
    SLIP_PLACEABLE_ENTITY,   /* the id is the type's name, for its picture */
    SLIP_PLACEABLE_SHAPE,    /* no class: ground, a path, a rectangle, the stamp's tile... */
    SLIP_PLACEABLE_TEMPLATE, /* the id is the template's path */
    SLIP_PLACEABLE_KIT,      /* the id is the kit's path */
} SlipPlaceableKind;

typedef struct {
    SlipPlaceableKind kind;
    char *id;           /* for slip_editor_set_placeable(); of a class, its name */
    char *label, *help; /* translated */
    const char *group;  /* a translated heading; equal ones are adjacent */
    SlipShape shape;
} SlipPlaceable;

#define SLIP_PLACEABLE_TILE "shape:tile"

/* Of SlipPlaceable, which it owns. Ask again after SLIP_CHANGED_FILES. */
GPtrArray *slip_palette_list(SlipDocument *document);

/* A new object of that kind at (0, 0), with no id. `tile` is for SLIP_PLACEABLE_TILE. */
SlipObject *slip_placeable_instantiate(SlipDocument *document, const char *id, SlipGid tile,
                                       GError **error);

/* Whether every word of `query` starts a word of the id, label, group or help. */
bool slip_placeable_matches(const SlipPlaceable *placeable, const char *query);
