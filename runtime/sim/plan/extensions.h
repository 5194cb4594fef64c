/* What a game has registered: see <slipway/extend.h>. A game has one set, and each level a copy. */
#pragma once

#include <glib.h>
#include <slipway/extend.h>

typedef struct {
    bool is_set;  /* it replaces the built-in response */
    bool swapped; /* the callback wants the column's entity first */
    SlipResponseFunc respond;
    void *data;
} SlipCustomResponse;

typedef struct {
    SlipActionFunc act;
    void *data;
} SlipCustomAction;

typedef struct {
    GArray *behaviours; /* SlipCustomBehaviour, with interned names */
    GArray *actions;    /* SlipCustomAction */
    SlipCustomResponse responses[SLIP_CATEGORY_COUNT][SLIP_CATEGORY_COUNT];
} SlipExtensions;

/* Starts as a copy of `original`, or empty when that is NULL. */
void slip_extensions_init(SlipExtensions *extensions, const SlipExtensions *original);
void slip_extensions_clear(SlipExtensions *extensions);

/* By name in any letter case, or NULL. */
const SlipCustomBehaviour *slip_extensions_behaviour(const SlipExtensions *extensions,
                                                     const char *name);
