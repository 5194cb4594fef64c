/* The unit of every edit: a value that trades places with a part of the document.
 *
 * Applying a swap a second time puts things back, so the same function does, undoes and redoes.
 * A kind of swap is a struct that starts with a SlipSwap. It names its part by id or by path. */
#pragma once

#include "core/document/document.h"

typedef struct SlipSwap SlipSwap;

typedef struct {
    /* Trades, and adds what it touched to `change`. */
    void (*apply)(SlipSwap *swap, SlipDocument *document, SlipChange *change);
    /* Frees the value that it holds. May be NULL. */
    void (*clear)(SlipSwap *swap);
    /* Takes over the work of the swap of its kind that follows it, if it can. May be NULL. */
    bool (*absorb)(SlipSwap *swap, SlipSwap *later);
} SlipSwapKind;

struct SlipSwap {
    const SlipSwapKind *kind;
    bool spares_map; /* it changes a shared file */
};

/* Applies a swap from g_new(), and hands it to the open transaction. */
void slip_document_swap(SlipDocument *document, SlipSwap *swap);

/* A gesture is a transaction that stays open while it is shown. With a NULL label it takes that of
 * the first transaction inside it. Rewinding takes back its swaps and leaves it open; publishing
 * tells the listeners what has changed so far. */
void slip_document_begin_gesture(SlipDocument *document, const char *label);
void slip_document_rewind(SlipDocument *document);
void slip_document_publish(SlipDocument *document);

/* For a swap's `apply` only. */
SlipMap *slip_swap_map(SlipDocument *document);

/* They also keep the index of objects up to date with these. */
void slip_document_index(SlipDocument *document, SlipLayer *layer, SlipObject *object);
void slip_document_unindex(SlipDocument *document, const SlipObject *object);
void slip_document_index_layer(SlipDocument *document, SlipLayer *layer, bool present);

/* Trades the values of two variables of one type. */
#define SLIP_TRADE(Type, a, b)                                                                     \
    do {                                                                                           \
        Type traded = (a);                                                                         \
        (a) = (b);                                                                                 \
        (b) = traded;                                                                              \
    } while (false)
