/* The variables and states of a level that are worth showing, and what they are at one moment.
 *
 * Those are the variables that the level or a type that can appear in it mentions, the state of
 * each placed entity, and for each type that of its oldest entity that was not placed. */
#pragma once

#include "sim/replay.h"
#include "sim/sim.h"

typedef struct {
    const char *label;      /* interned: a variable's name, or an object's or its type's */
    SlipRunOverride target; /* says only what it is, in texts borrowed from the level */
    int type;               /* of an entity. SLIP_NONE for a variable */
    uint32_t index;         /* private */

    double value;
    const char *state; /* NULL for a variable, and while there is no such entity */
    bool has_changed;  /* between the last two readings */
} SlipWatched;

typedef struct {
    SlipLevel *level;
    GArray *items;                        /* SlipWatched: the variables first, by name */
    const char **of_placement, **of_type; /* private */
} SlipWatch;

SlipWatch *slip_watch_new(SlipLevel *level);
void slip_watch_free(SlipWatch *watch);

/* `world` is one of the watch's level. */
void slip_watch_read(SlipWatch *watch, const SlipWorld *world);

static inline const SlipWatched *slip_watched_at(const SlipWatch *watch, guint index)
{
    return &g_array_index(watch->items, SlipWatched, index);
}

static inline bool slip_watch_has_states(const SlipWatch *watch)
{
    return watch->of_type != NULL;
}

/* A state, or else a number in few digits, for the caller to free. `state` may be NULL or "". */
char *slip_watched_say(const char *state, double value);

/* The last that `script` has for the item, no later than `step`; or NULL. */
const SlipRunOverride *slip_watched_override(const SlipWatched *item, const SlipReplay *script,
                                             uint32_t step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipWatch, slip_watch_free)
