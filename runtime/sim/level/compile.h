/* Compiles a design into a level: the stages of slip_level_compile(), in their order, and what
 * they share. */
#pragma once

#include "game/design.h"
#include "sim/level/route.h"
#include "sim/level/source.h"
#include "sim/level/terrain_builder.h"
#include "sim/plan/level.h"
#include "sim/sim.h"

/* slip_level_new() with a game's extensions, which it copies. They may be NULL. */
SlipLevel *slip_level_compile(SlipDesign *design, const SlipExtensions *extensions, GError **error);

/* The record that a kit was made from. Both are NULL for a kit with no behaviour. */
typedef struct {
    const SlipSchema *behaviour;
    const void *fields;
} SlipKitRecord;

/* The level's chunks and fleets are numbered like the design's own lists of them. */
typedef struct {
    const SlipDesign *design;
    SlipLevel *level;
    GHashTable *texts, *names; /* a string → its SlipTextId */
    GHashTable *gates;         /* SlipPlaced → its gate */
    GArray *records;           /* SlipKitRecord, for each kit */
    GPtrArray *layers;         /* SlipLayer, for each of the level's */
    GArray *layer_bounds;      /* SlipRect, likewise */
    GArray *shapes;            /* SlipObjectShape: the objects that collide */
    GPtrArray *waves;          /* SlipPlaced, for each of the level's */
    GArray *plain_setups;      /* SlipEntitySetup, for each type */
    SlipEntitySetup player;    /* owned */
    GHashTable *variables;     /* a name in folded case → its index */
    GHashTable *expressions;   /* as one prints → its id */
    GHashTable *conditions;    /* its expression, parent and owner → its id */
} SlipCompiler;

void slip_compile_types(SlipCompiler *compiler);
void slip_compile_states(SlipCompiler *compiler);
void slip_compile_zones(SlipCompiler *compiler);
void slip_compile_signs(SlipCompiler *compiler);
void slip_compile_entries(SlipCompiler *compiler);
void slip_compile_player(SlipCompiler *compiler);
void slip_compile_placements(SlipCompiler *compiler);
void slip_compile_spawners(SlipCompiler *compiler);
void slip_compile_layers(SlipCompiler *compiler);
void slip_compile_chunks(SlipCompiler *compiler);
void slip_compile_terrain(SlipCompiler *compiler);
bool slip_compile_fleets(SlipCompiler *compiler, GError **error);
bool slip_compile_waves(SlipCompiler *compiler, GError **error);
void slip_compile_looks(SlipCompiler *compiler);
void slip_compile_hashes(SlipCompiler *compiler);
void slip_compile_project_variables(SlipCompiler *compiler);

/* Each adds to a table of the level, and says where. */
SlipTextId slip_compile_text(SlipCompiler *compiler, const char *text);
SlipTextId slip_compile_name(SlipCompiler *compiler, const char *name);
SlipSpan slip_compile_route(SlipCompiler *compiler, const SlipRoute *route); /* which may be NULL */
SlipTypePlan slip_compile_form(SlipCompiler *compiler, const SlipEntityType *type); /* or state */
uint32_t slip_compile_kit(SlipCompiler *compiler, const SlipEntitySetup *setup);
uint32_t slip_compile_rider_kit(SlipCompiler *compiler, const SlipEntitySetup *setup,
                                const SlipRider *rider);
uint32_t slip_compile_chunk_kit(SlipCompiler *compiler, int chunk, SlipBox box, const char *name);
uint32_t slip_compile_pool(SlipCompiler *compiler, int type, SlipPoolOwner owner,
                           guint32 object_id);

uint32_t slip_compile_variable(SlipCompiler *compiler, const char *name);

/* SLIP_NO_EXPRESSION for NULL, and for a text that is blank or cannot be read. */
SlipExpressionId slip_compile_expression(SlipCompiler *compiler, const char *text);
SlipExpressionId slip_compile_expression_tree(SlipCompiler *compiler, const SlipExpression *tree);

/* For the level's hash: what they mean, starts included, and not how they are spelt or numbered.
 * SLIP_NO_EXPRESSION adds nothing. */
void slip_hash_expression(SlipHash *hash, const SlipLevel *level, SlipExpressionId expression);
void slip_hash_state(SlipHash *hash, const SlipLevel *level, const SlipStatePlan *state);
void slip_hash_variable(SlipHash *hash, const SlipLevel *level, uint32_t variable);

/* conditions.c: the `When` of an object or layer, and of all the layers around it. */
SlipConditionId slip_compile_presence(SlipCompiler *compiler, SlipItem item);
SlipConditionId slip_compile_placed_presence(SlipCompiler *compiler, const SlipPlaced *placed);
SlipConditionFinder slip_presence_finder(SlipCompiler *compiler);
void slip_hash_condition(SlipHash *hash, const SlipLevel *level, SlipConditionId condition);

/* The gate of an object. The second is for one that has a clock, which runs only while it is in the
 * level and `run_when`, which may be NULL, holds. It makes none where none is needed. */
uint32_t slip_compile_gate(SlipCompiler *compiler, const SlipPlaced *placed);
uint32_t slip_compile_clock(SlipCompiler *compiler, const SlipPlaced *placed, const char *run_when);

/* actions.c. `holder` is the file that the text is in, and `type` that of the entity whose event it
 * is, or SLIP_NONE. An action that names what is not there is left out. SLIP_NO_SCRIPT if that
 * leaves none, or the text is NULL or cannot be read. */
SlipScriptId slip_compile_actions(SlipCompiler *compiler, const char *text, const char *holder,
                                  int type);
SlipScriptId slip_compile_event(SlipCompiler *compiler, SlipItem item, const char *key);

/* A text with {values} in it: an index into the level's messages, for slip_message_fill(). */
uint32_t slip_compile_message(SlipCompiler *compiler, const char *text);

/* In tiles. */
SlipPoint slip_object_center(const SlipDesign *design, const SlipLayer *layer,
                             const SlipObject *object);

/* logic_hash.c. Neither adds anything where there is no script or condition. The words of a
 * message and the files of sounds do not count. */
void slip_hash_event(SlipHash *hash, const SlipLevel *level, const char *event, uint32_t index,
                     SlipScriptId script);
void slip_hash_logic(SlipHash *hash, const SlipLevel *level);

/* The index of the entity type with this name, or SLIP_NONE. */
int slip_compiled_type(const SlipCompiler *compiler, const char *name);
uint32_t slip_compiled_gate(const SlipCompiler *compiler, const SlipPlaced *target);

/* In any letter case. */
SlipHash slip_name_hash(const char *name);

static inline SlipPlanOrigin slip_plan_origin(const SlipPlaced *placed)
{
    return (SlipPlanOrigin){placed->object->id, placed->point};
}

/* The items that were added to a table since its count was `first`. */
#define SLIP_SPAN_SINCE(table, first) ((SlipSpan){(first), (table).count - (first)})
