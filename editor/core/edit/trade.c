#include "core/edit/trade.h"

typedef struct {
    SlipSwap swap;
    const SlipTradeKind *kind;
    SlipTrade trade;
} TradeSwap;

static void apply(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    TradeSwap *self = (TradeSwap *)swap;

    self->kind->apply(&self->trade, document);
    change->kinds |= self->kind->changes;
    if (self->kind->changes & SLIP_CHANGED_OBJECTS)
        g_array_append_val(change->objects, self->trade.id);
}

static void clear(SlipSwap *swap)
{
    TradeSwap *self = (TradeSwap *)swap;
    if (self->trade.value)
        self->kind->free(self->trade.value);
}

static bool absorb(SlipSwap *swap, SlipSwap *later)
{
    const TradeSwap *self = (TradeSwap *)swap, *other = (TradeSwap *)later;
    return self->kind == other->kind && self->kind->overwrites && self->trade.id == other->trade.id;
}

void slip_edit_trade(SlipDocument *document, const SlipTradeKind *kind, SlipTrade trade)
{
    static const SlipSwapKind trade_swap = {apply, clear, absorb};
    TradeSwap swap = {{.kind = &trade_swap}, kind, trade};
    slip_document_swap(document, g_memdup2(&swap, sizeof swap));
}
