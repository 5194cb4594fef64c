/* Moves the values of a level to or from a baked block, and checks the range of each.
 *
 * One function for each plan serves both ways, so the writer and the reader cannot disagree. Values
 * are little-endian, of fixed sizes and unpadded, so a block fits any machine. After a failure
 * nothing more is moved, and what was not read is zero. */
#pragma once

#include "sim/plan/level.h"

/* Places in tiles lie within this of the origin, and whatever else is bounded only to be finite
 * lies within the second. */
#define SLIP_BAKED_PLACE_LIMIT (10 * SLIP_FARTHEST)
#define SLIP_BAKED_NUMBER_LIMIT 1e18

typedef SLIP_ARRAY(uint8_t) SlipBytes;

#define SLIP_TABLE_COUNTER(type, name) uint32_t name;

typedef struct {
    SlipLevel *level; /* a writer leaves it as it is */
    bool failed;

    SlipBytes *output; /* NULL for a reader */
    const uint8_t *input;
    size_t left;

    /* How many items of each table the spans so far have taken. */
    struct {
        SLIP_LEVEL_TABLES(SLIP_TABLE_COUNTER)
    } taken;
} SlipTransfer;

static inline void slip_transfer_require(SlipTransfer *transfer, bool condition)
{
    transfer->failed = transfer->failed || !condition;
}

void slip_transfer_bytes(SlipTransfer *transfer, void *bytes, size_t size);
void slip_transfer_wide(SlipTransfer *transfer, uint64_t *value);
void slip_transfer_word(SlipTransfer *transfer, uint32_t *value);
void slip_transfer_bool(SlipTransfer *transfer, bool *value);

/* An index, a count or a member of an enum. */
void slip_transfer_below(SlipTransfer *transfer, uint32_t *value, uint64_t limit);

/* Both ends are included. */
void slip_transfer_integer(SlipTransfer *transfer, int *value, int64_t min, int64_t max);
void slip_transfer_number(SlipTransfer *transfer, double *value, double min, double max);

/* An index below `count`, or SLIP_NONE. */
void slip_transfer_optional(SlipTransfer *transfer, int *value, uint32_t count);

/* No coordinate or size is farther than `limit` from 0, and edges are in order. */
void slip_transfer_point(SlipTransfer *transfer, SlipPoint *point, double limit);
void slip_transfer_box(SlipTransfer *transfer, SlipBox *box, double limit);
void slip_transfer_edges(SlipTransfer *transfer, SlipEdges *edges, double limit);

void slip_transfer_text(SlipTransfer *transfer, SlipTextId *text);
void slip_transfer_name(SlipTransfer *transfer, SlipTextId *name);
void slip_transfer_expression_id(SlipTransfer *transfer, SlipExpressionId *expression);
void slip_transfer_condition(SlipTransfer *transfer, SlipConditionId *condition);
void slip_transfer_script(SlipTransfer *transfer, SlipScriptId *script);

/* The spans of a table follow one another, so only their counts are moved. */
void slip_transfer_span(SlipTransfer *transfer, SlipSpan *span, uint32_t *taken, uint32_t count);
#define SLIP_TRANSFER_SPAN(transfer, span, table)                                                  \
    slip_transfer_span(transfer, span, &(transfer)->taken.table, (transfer)->level->table.count)

/* Moves the count of an array. A reader then gives it that many items, all zero. */
void *slip_transfer_count(SlipTransfer *transfer, uint32_t *count, size_t size);
#define SLIP_TRANSFER_COUNT(transfer, array)                                                       \
    do {                                                                                           \
        void *fresh = slip_transfer_count(transfer, &(array).count, sizeof *(array).items);        \
        if (!(transfer)->output)                                                                   \
            (array).items = fresh;                                                                 \
    } while (false)

/* Calls `function` with the transfer and each item of an array. */
#define SLIP_TRANSFER_EACH(transfer, array, function)                                              \
    for (uint32_t item = 0; item < (array).count && !(transfer)->failed; item++)                   \
    function(transfer, &(array).items[item])

/* The parts of a level. The counts of its tables come first. */
void slip_transfer_cells(SlipTransfer *transfer, SlipCells *cells, uint64_t limit);
void slip_transfer_terrain(SlipTransfer *transfer, SlipTerrain **terrain);
void slip_transfer_expressions(SlipTransfer *transfer);
void slip_transfer_logic(SlipTransfer *transfer);
void slip_transfer_plans(SlipTransfer *transfer);
void slip_transfer_looks(SlipTransfer *transfer);

/* A reader's asset borrows from the input. A writer's must be its own copy. */
void slip_transfer_asset(SlipTransfer *transfer, SlipAsset *asset);

/* soundness.c: whether plans whose values are each in range also agree with one another. */
bool slip_plans_agree(const SlipLevel *level);
