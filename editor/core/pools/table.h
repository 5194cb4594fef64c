/* The pools of one level: how each is set, what the level needs of it, and how full it was seen.
 *
 * The pools that several boat spawners have of one type share a line, as they share a size. */
#pragma once

#include "core/pools/evidence.h"
#include "core/pools/peaks.h"
#include "game/pools.h"

/* Names a pool in any version of its level. */
typedef struct {
    SlipPoolOwner owner;
    const char *type; /* interned; NULL for the copies of a hull */
    guint32 hull_id;
} SlipPoolKey;

typedef enum {
    SLIP_PEAK_OF_SWEEP,
    SLIP_PEAK_OF_PLAY,   /* play-tests, and a proof that a person made */
    SLIP_PEAK_OF_SEARCH, /* all that a search tried, and the routes that it found */
    SLIP_PEAK_SOURCE_COUNT,
} SlipPeakSource;

typedef struct {
    SlipPoolKey key;
    const char *name; /* interned: its type, or a hull's tag */
    int size;
    SlipOverflow overflow;
    size_t slot_bytes; /* the state that one more of its size takes */

    double need; /* as the checks work it out; it may be INFINITY */
    SlipPoolPeak peaks[SLIP_PEAK_SOURCE_COUNT];

    /* The least size that covers the need and every peak, as they would be if no pool held anything
     * back. 0 when nothing was seen to use it, or no size is enough. */
    int enough;
} SlipPoolLine;

typedef struct {
    GArray *lines; /* SlipPoolLine: the boats' pools, and then the level's */
    bool has_peaks[SLIP_PEAK_SOURCE_COUNT];
    bool sweep_is_whole;
    bool search_is_outdated; /* the level plays differently from the one that was searched */
    uint64_t level_hash;     /* of the level that was measured */

    SlipPoolEvidence *evidence; /* private: overflows borrow its runs */
} SlipPoolTable;

/* Sweeps the level, and plays its proof and the runs of `evidence`, which it takes. Any thread may
 * call it. After a cancellation the table is only fit to be freed. */
SlipPoolTable *slip_pool_table_measure(SlipLevel *level, SlipPoolEvidence *evidence,
                                       GCancellable *cancellable);
void slip_pool_table_free(SlipPoolTable *table);

/* Takes the sizes and rules of an edited level at once, and leaves the measurements as they are. */
void slip_pool_table_follow(SlipPoolTable *table, const SlipLevel *level);

SlipPoolLine *slip_pool_table_find(const SlipPoolTable *table, SlipPoolKey key); /* or NULL */
SlipPoolKey slip_pool_key_of(const SlipLevel *level, const SlipPoolInfo *pool);

/* Whether the level needs it, or anything was seen to ask for it. */
bool slip_pool_line_is_used(const SlipPoolLine *line);

/* Whether it ran dry in what this source saw, and still would at its size. */
bool slip_pool_line_overflows(const SlipPoolLine *line, SlipPeakSource source);

/* The peak whose first overflow is most worth a visit, or NULL when none has a place. */
const SlipPoolPeak *slip_pool_line_overflow(const SlipPoolLine *line);

/* What Fit Sizes gives it. A pool that skips or recycles changes the game when it runs dry, and a
 * run that nobody tried may ask for more, so such a pool is never made smaller. */
int slip_pool_line_fitted_size(const SlipPoolLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPoolTable, slip_pool_table_free)
