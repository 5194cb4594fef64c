/* The swap that most edits of a map are: one value that trades places with the map's own. */
#pragma once

#include "core/document/swap.h"

typedef struct {
    guint32 id;       /* of the layer or object, if any */
    guint32 layer_id; /* with `index`, its other place */
    guint index;
    void *value; /* owned; NULL while the map has it */
} SlipTrade;

typedef struct {
    void (*apply)(SlipTrade *trade, SlipDocument *document);
    guint changes; /* SlipChangeKind */
    GDestroyNotify free;
    bool overwrites; /* so of several in a row with one id, undo needs only the first */
} SlipTradeKind;

/* Applies it, and hands it to the open transaction. */
void slip_edit_trade(SlipDocument *document, const SlipTradeKind *kind, SlipTrade trade);
