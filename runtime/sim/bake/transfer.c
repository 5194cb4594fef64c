#include "sim/bake/transfer.h"

#include "sim/plan/names.h"

/* No item takes more than this many times the room in memory that it does in a block. It keeps a
 * false count from making a reader allocate much. */
#define MOST_EXPANSION 8

void slip_transfer_bytes(SlipTransfer *transfer, void *bytes, size_t size)
{
    SlipBytes *output = transfer->output;
    slip_transfer_require(transfer, size <= (output ? UINT32_MAX - output->count : transfer->left));
    if (transfer->failed || size == 0)
        return;
    if (output) {
        SLIP_ARRAY_RESERVE(*output, output->count + size);
        memcpy(output->items + output->count, bytes, size);
        output->count += size;
    } else {
        memcpy(bytes, transfer->input, size);
        transfer->input += size;
        transfer->left -= size;
    }
}

/* Returns what was read, or else `value`. */
static uint64_t transfer_bits(SlipTransfer *transfer, uint64_t value, size_t size)
{
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
    slip_transfer_bytes(transfer, bytes, size);
    value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

/* Whether a value that was just moved is to be stored. */
static bool accept(SlipTransfer *transfer, bool is_in_range)
{
    slip_transfer_require(transfer, is_in_range);
    return !transfer->output && !transfer->failed;
}

void slip_transfer_wide(SlipTransfer *transfer, uint64_t *value)
{
    uint64_t moved = transfer_bits(transfer, *value, sizeof *value);
    if (accept(transfer, true))
        *value = moved;
}

void slip_transfer_below(SlipTransfer *transfer, uint32_t *value, uint64_t limit)
{
    uint64_t moved = transfer_bits(transfer, *value, sizeof *value);
    if (accept(transfer, moved < limit))
        *value = (uint32_t)moved;
}

void slip_transfer_word(SlipTransfer *transfer, uint32_t *value)
{
    slip_transfer_below(transfer, value, UINT64_MAX);
}

void slip_transfer_bool(SlipTransfer *transfer, bool *value)
{
    uint64_t moved = transfer_bits(transfer, *value, 1);
    if (accept(transfer, moved <= 1))
        *value = moved;
}

void slip_transfer_integer(SlipTransfer *transfer, int *value, int64_t min, int64_t max)
{
    int32_t moved = (int32_t)transfer_bits(transfer, (uint32_t)*value, sizeof moved);
    if (accept(transfer, moved >= min && moved <= max))
        *value = moved;
}

void slip_transfer_number(SlipTransfer *transfer, double *value, double min, double max)
{
    uint64_t bits = 0;
    double moved = 0;
    memcpy(&bits, value, sizeof bits);
    bits = transfer_bits(transfer, bits, sizeof bits);
    memcpy(&moved, &bits, sizeof moved);
    if (accept(transfer, moved >= min && moved <= max))
        *value = moved;
}

void slip_transfer_optional(SlipTransfer *transfer, int *value, uint32_t count)
{
    slip_transfer_integer(transfer, value, SLIP_NONE, (int64_t)count - 1);
}

void slip_transfer_point(SlipTransfer *transfer, SlipPoint *point, double limit)
{
    slip_transfer_number(transfer, &point->x, -limit, limit);
    slip_transfer_number(transfer, &point->y, -limit, limit);
}

void slip_transfer_box(SlipTransfer *transfer, SlipBox *box, double limit)
{
    slip_transfer_number(transfer, &box->x, -limit, limit);
    slip_transfer_number(transfer, &box->y, -limit, limit);
    slip_transfer_number(transfer, &box->width, -limit, limit);
    slip_transfer_number(transfer, &box->height, -limit, limit);
}

void slip_transfer_edges(SlipTransfer *transfer, SlipEdges *edges, double limit)
{
    slip_transfer_number(transfer, &edges->left, -limit, limit);
    slip_transfer_number(transfer, &edges->top, -limit, limit);
    slip_transfer_number(transfer, &edges->right, edges->left, limit);
    slip_transfer_number(transfer, &edges->bottom, edges->top, limit);
}

void slip_transfer_text(SlipTransfer *transfer, SlipTextId *text)
{
    slip_transfer_below(transfer, text, transfer->level->texts.count);
}

void slip_transfer_span(SlipTransfer *transfer, SlipSpan *span, uint32_t *taken, uint32_t count)
{
    slip_transfer_below(transfer, &span->count, (uint64_t)(count - *taken) + 1);
    if (transfer->output)
        slip_transfer_require(transfer, span->count == 0 || span->first == *taken);
    else
        span->first = *taken;
    *taken += span->count;
}

void *slip_transfer_count(SlipTransfer *transfer, uint32_t *count, size_t size)
{
    uint64_t most = transfer->output ? INT32_MAX : MOST_EXPANSION * (uint64_t)transfer->left / size;
    slip_transfer_below(transfer, count, MIN(most, INT32_MAX) + 1);
    return transfer->output ? NULL : slip_allocate(*count, size);
}

/* All its spellings end within the texts. */
void slip_transfer_name(SlipTransfer *transfer, SlipTextId *name)
{
    const SlipLevel *level = transfer->level;
    slip_transfer_text(transfer, name);
    size_t place = *name;
    for (int i = 0; i < SLIP_SPELLING_COUNT && !transfer->failed; i++) {
        slip_transfer_require(transfer, place < level->texts.count);
        if (!transfer->failed)
            place += strlen(slip_level_text(level, place)) + 1;
    }
}
