/* The ways in which something keeps a player from winning. */
#pragma once

typedef enum {
    SLIP_BLOCKER_DOOR,    /* it is in the way while its condition holds */
    SLIP_BLOCKER_SHUT,    /* an entity in the way, until the condition holds, if it has one */
    SLIP_BLOCKER_ABSENT,  /* it is needed, and is there only while its condition holds */
    SLIP_BLOCKER_STOPPED, /* it is needed, and runs only while its condition holds */
    SLIP_BLOCKER_ABILITY, /* the player needs `ability`, which has that expression */
    SLIP_BLOCKER_STATE,   /* the player needs to be in it, and the condition leads there, if it has
                             one */
    SLIP_BLOCKER_INVULNERABLE, /* a foe, until the condition holds, if it has one */
    SLIP_BLOCKER_FOE,          /* it is still to be beaten */
    SLIP_BLOCKER_PLATE,        /* no crate is on it */
    SLIP_BLOCKER_UNDONE,       /* it is still to be collected, entered or used */
} SlipBlockerKind;
