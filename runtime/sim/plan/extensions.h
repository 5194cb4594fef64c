/* What a game has registered: see <slipway/extend.h>. A game has one set, and each level a copy. */
#pragma once

#include "portable/array.h"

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

struct SlipExtensions {
    SLIP_ARRAY(SlipCustomBehaviour) behaviours; /* it owns their names */
    SLIP_ARRAY(SlipCustomAction) actions;
    SlipCustomResponse responses[SLIP_CATEGORY_COUNT][SLIP_CATEGORY_COUNT];
};

/* Empty when `original` is NULL. */
SlipExtensions *slip_extensions_copy(const SlipExtensions *original);

/* slip_extensions_add_behaviour(), with nothing checked. */
void slip_extensions_keep_behaviour(SlipExtensions *extensions, SlipCustomBehaviour behaviour);
