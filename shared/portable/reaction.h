/* What can happen to an entity that its type may answer with actions. */
#pragma once

typedef enum {
    SLIP_REACTION_HIT,
    SLIP_REACTION_DESTROY,
    SLIP_REACTION_COLLECT,
    SLIP_REACTION_COUNT,
} SlipReaction;
