/* What the files that resolve entity types share. Private to this folder. */
#pragma once

#include "base/text.h"
#include "game/entity_types.h"

#define SLIP_BUILTIN_TYPES_PATH SLIP_BUILTIN_FOLDER "/entities.json"

/* Lays one file over the types so far. */
typedef struct {
    SlipEntityTypes *types;
    const SlipEntityFile *file;
    SlipFiles *files;
    SlipBehaviourSchemas behaviours;
    SlipProblems *problems;
    GHashTable *entries;  /* of the file, by name */
    GHashTable *progress; /* SlipTypeEntry → EntryProgress */
} SlipResolver;

SlipEntityType *slip_entity_type_new(const char *name);
void slip_entity_type_free(void *data);
void slip_entity_type_clear_behaviour(SlipEntityType *type);

/* The frames are parsed afterwards, from their text. */
void slip_entity_type_start_from(SlipEntityType *type, const SlipEntityType *base);

void slip_resolver_declare_behaviour(SlipResolver *resolver,
                                     const SlipDeclaredBehaviour *behaviour);
void slip_declared_schema_free(void *data);
void slip_resolver_apply_behaviour(SlipResolver *resolver, SlipEntityType *type,
                                   const SlipTypeEntry *entry);

/* Takes what its `entry` sets. */
void slip_resolver_apply_entry(SlipResolver *resolver, SlipEntityType *type);

/* The first `inherited` of them were there before its entry was applied. */
void slip_resolver_resolve_states(SlipResolver *resolver, SlipEntityType *type, guint inherited);

void slip_problem_offer_spelling(SlipProblem *problem, const SlipNearest *nearest);
