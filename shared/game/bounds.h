/* The ranges that the field tables share. They keep the simulation's arithmetic far from overflow,
 * and are well beyond what a level needs. */
#pragma once

#define SLIP_MAX_DISTANCE 100000.0 /* tiles */
#define SLIP_MAX_SIZE 1000.0       /* tiles: of a view or an entity */
#define SLIP_MIN_SIZE 0.01
#define SLIP_MAX_SPEED 1000.0 /* tiles a second */
#define SLIP_MAX_SECONDS 86400.0
#define SLIP_MIN_INTERVAL 0.01 /* seconds: rounds to one tick */
#define SLIP_MAX_COUNT 1000000

/* How many layouts, entity types, pools or attributes one list may name. */
#define SLIP_MAX_NAMES 4096
#define SLIP_MAX_ALIASES 1024
#define SLIP_MAX_PAINTED_OBJECTS 100000 /* tiles of one map that aliases make objects */
#define SLIP_MAX_DECLARED_FIELDS 64     /* of one behaviour */
#define SLIP_MAX_STATES 100             /* of one entity type */
#define SLIP_MAX_STATE_RULES 100        /* in one state's `next` */
#define SLIP_MAX_JSON_VALUES 2000000    /* in one of our own files */
