/* A level as the planner sees it: its ground, and the *subjects* that a player can do something to
 * that matters. It never changes, and threads share it. */
#pragma once

#include "sim/world/world.h"
#include "solver/planner/relevance.h"

typedef enum {
    SLIP_SUBJECT_PLAYER,
    SLIP_SUBJECT_ZONE,
    SLIP_SUBJECT_PLACEMENT,
    SLIP_SUBJECT_SPAWNER, /* all that it makes */
    SLIP_SUBJECT_TYPE,    /* all of a type that are dropped, spawned by an action, or on boats */
    SLIP_SUBJECT_WAVE,
} SlipSubjectKind;

typedef struct {
    SlipSubjectKind kind;
    uint32_t index;        /* in the level's table of that kind */
    SlipPlanOrigin origin; /* all zero for a type */
    SlipRequirement needs;
    int kit;                        /* that it starts with, or SLIP_NONE */
    const SlipTriggerPlan *trigger; /* of a zone that has one */
    bool is_crate;
    bool is_fixture; /* it is part of the ground in some of its states */

    /* The crates of a spawner or a type are subjects one by one, in a row, the oldest first. */
    uint8_t ordinal;

    /* Of one that matters when it is beaten: its hit points, and what they are worth in tiles. */
    int hit_points;
    float toughness;
} SlipSubject;

#define SLIP_PLAYER_SUBJECT 0
#define SLIP_CRATES_PER_SOURCE 4

typedef struct {
    const SlipLevel *level;
    const GArray *shunned;
    SlipGround ground;
    SlipRelevance relevance;
    SLIP_ARRAY(SlipSubject) subjects; /* the player, then the zones, then the rest */
    uint32_t zones_end;
    SLIP_ARRAY(SlipConditionId) conditions; /* that matter */
    SlipPilotTraits *pilots;                /* for each of the player's kits, with no abilities */

    /* For each of the level's placements, spawners, types and waves: its subject, or SLIP_NONE. */
    int *of_placement, *of_spawner, *of_type, *of_wave;

    /* Nothing matters but getting to a Goal, or clearing the waves. There is then one situation. */
    bool is_plain;
} SlipModel;

/* It borrows `shunned`, which is as SlipSolveOptions has it. */
void slip_model_init(SlipModel *model, const SlipLevel *level, const GArray *shunned);
void slip_model_clear(SlipModel *model);

/* Whether getting there counts as a win. */
bool slip_model_is_goal(const SlipModel *model, const SlipZonePlan *zone);

static inline const SlipSubject *slip_subject(const SlipModel *model, uint32_t subject)
{
    return &model->subjects.items[subject];
}

/* SLIP_NONE for a body that does not matter. */
int slip_subject_of(const SlipModel *model, const SlipWorld *world, const SlipBody *body);

/* The subject's living body that is nearest to a point, or NULL. */
const SlipBody *slip_subject_find_body(const SlipModel *model, const SlipWorld *world,
                                       uint32_t subject, SlipPoint near);

/* SLIP_NO_SCRIPT unless the subject is a trigger, and what it then runs matters. */
SlipScriptId slip_subject_script(const SlipModel *model, const SlipSubject *subject,
                                 SlipTriggerEvent event);
