/* How each object of a level is pictured, worked out once and not in every frame. */
#pragma once

#include "core/document/document.h"
#include "game/classes.h"
#include "game/entity_types.h"

/* Stands for an object of someone else's game, or of no class. */
#define SLIP_CLASS_FOREIGN ((SlipClassId)(SLIP_CLASS_ENTITY + 1))

typedef struct {
    guint32 object_id;
    SlipClassId class_id;
    SlipBox bounds;   /* map pixels, around the object and its sprite */
    SlipPoint origin; /* the object's x and y, with the offsets of its layers */
    SlipPoint center;
    SlipColor color;
    double opacity;
    char *label;                  /* or NULL */
    char *short_label;            /* with no sign's text or condition in it; or NULL */
    const SlipEntityType *sprite; /* what it is, or what it spawns; or NULL */
    bool left;                    /* the way that it faces, or sends its boats */
    bool moving;                  /* a boat spawner whose boats do not lie still */
    bool is_conditional;          /* it has a When, and is no part of another object */
} SlipSymbol;

typedef struct SlipSymbols SlipSymbols;

/* Borrows the document. */
SlipSymbols *slip_symbols_new(SlipDocument *document);
void slip_symbols_free(SlipSymbols *symbols);

void slip_symbols_note_change(SlipSymbols *symbols, const SlipChange *change);

/* The symbols that touch `area`, borrowed until the next change. Hidden objects have none. */
GPtrArray *slip_symbols_within(SlipSymbols *symbols, SlipBox area);
const SlipSymbol *slip_symbols_find(SlipSymbols *symbols, guint32 object_id);

/* Where an entity whose centre is at `center` is drawn. Both are in map pixels. */
SlipBox slip_sprite_in_map(const SlipMap *map, const SlipEntityType *type, SlipPoint center,
                           bool left);
