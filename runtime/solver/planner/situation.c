#include "solver/planner/situation.h"

#include "sim/world/events.h"
#include "sim/world/states.h"

/* Stands for the entities of a spawner that has no limit. */
#define ENDLESS G_MAXUINT16

/* A type's entities are told apart up to this many, and a pickup's place by squares of this side.
 */
#define MOST_OF_A_TYPE 8
#define DROP_SQUARE 3.0

size_t slip_situation_size(const SlipModel *model)
{
    return sizeof(SlipSituation) + model->subjects.count * sizeof(SlipFacts) +
           model->level->variables.count * sizeof(double) + model->level->gates.count + 1;
}

static SlipSituation *lay_out(SlipSituation *situation, const SlipModel *model)
{
    situation->model = model;
    situation->variables = (double *)(situation->facts + model->subjects.count);
    situation->gates = (bool *)(situation->variables + model->level->variables.count);
    return situation;
}

SlipSituation *slip_situation_new(const SlipModel *model)
{
    return lay_out(g_malloc0(slip_situation_size(model)), model);
}

SlipSituation *slip_situation_copy(const SlipSituation *situation)
{
    return lay_out(g_memdup2(situation, slip_situation_size(situation->model)), situation->model);
}

static void read_trigger(SlipFacts *facts, const SlipModel *model, const SlipWorld *world,
                         const SlipSubject *subject)
{
    uint8_t state = world->triggers[subject->trigger - model->level->triggers.items];
    facts->spent = state & ((1U << SLIP_TRIGGER_EVENT_COUNT) - 1);
    facts->is_held = state & SLIP_TRIGGER_OCCUPIED &&
                     (subject->trigger->by != SLIP_NONE ||
                      slip_subject_script(model, subject, SLIP_TRIGGER_EXIT) != SLIP_NO_SCRIPT);
}

static uint16_t left_in_spawner(const SlipWorld *world, uint32_t index)
{
    uint32_t count = slip_spawner_plan(world->level, index)->count;
    const SlipSpawner *spawner = &world->spawners[index];
    return count == 0 ? ENDLESS
                      : MIN(count - MIN(spawner->spawned, count) + spawner->alive, ENDLESS);
}

/* As if none of its entities were on the battlefield. */
static SlipFacts read_subject(const SlipModel *model, const SlipWorld *world,
                              const SlipSubject *subject)
{
    SlipFacts facts = {subject->origin.point, subject->kit, .count = 1};
    if (subject->trigger) {
        read_trigger(&facts, model, world, subject);
    } else if (subject->kind == SLIP_SUBJECT_PLACEMENT) {
        facts.count = world->placements[subject->index] != SLIP_PLACEMENT_GONE;
        facts.kit = slip_kit_in_family(world->level, slip_placement_kit(world, subject->index));
    } else if (subject->kind == SLIP_SUBJECT_SPAWNER && subject->ordinal == 0) {
        facts.count = left_in_spawner(world, subject->index);
    } else if (subject->kind == SLIP_SUBJECT_TYPE || subject->kind == SLIP_SUBJECT_SPAWNER) {
        facts.count = 0;
    } else if (subject->kind == SLIP_SUBJECT_WAVE) {
        const SlipWave *wave = &world->waves[subject->index];
        facts.count = wave->phase != SLIP_WAVE_CLEARED;
        facts.place = wave->phase == SLIP_WAVE_RUNNING ? wave->point : facts.place;
    }
    return facts;
}

static void read_body(SlipSituation *situation, const SlipWorld *world, const SlipBody *body)
{
    int subject = slip_subject_of(situation->model, world, body);
    if (subject == SLIP_NONE || body->maker == SLIP_MAKER_MEMBER)
        return;
    SlipFacts *facts = &situation->facts[subject];
    if (slip_subject(situation->model, subject)->kind == SLIP_SUBJECT_TYPE) {
        facts->count += facts->count < MOST_OF_A_TYPE;
        if (facts->count > 1)
            return;
    }
    facts->count = MAX(facts->count, 1);
    facts->place = body->center;
    facts->kit = slip_kit_in_family(world->level, body->kit);
    if (subject == SLIP_PLAYER_SUBJECT)
        situation->readings[SLIP_READING_PLAYER_HIT_POINTS] = body->hit_points;
}

void slip_situation_read(SlipSituation *situation, const SlipWorld *world)
{
    const SlipModel *model = situation->model;
    situation->outcome = world->state->outcome;
    situation->line_of_fire = slip_line_of_fire(slip_scroll_heading(world));
    situation->is_halted = world->state->is_halted;
    situation->view = slip_view_edges(world);
    situation->readings[SLIP_READING_TIME] = slip_seconds(world->state->tick);
    situation->readings[SLIP_READING_SCORE] = world->state->score;
    situation->readings[SLIP_READING_LIVES] = world->state->lives;
    for (uint32_t i = 0; i < model->level->variables.count; i++)
        situation->variables[i] = world->variables[i];
    for (uint32_t gate = 0; gate <= model->level->gates.count; gate++)
        situation->gates[gate] = slip_gate_is_open(world, gate);
    for (uint32_t i = 0; i < model->subjects.count; i++)
        situation->facts[i] = read_subject(model, world, slip_subject(model, i));
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);)
        read_body(situation, world, pass.body);
    for (uint32_t i = 0; i < world->hidden.count; i++)
        read_body(situation, world, &world->hidden.items[i]);
}

typedef enum {
    FACT_VARIABLE,
    FACT_SCORE,
    FACT_CONDITION,
    FACT_GATE,
    FACT_HALT,
    FACT_STATE,
    FACT_STOCK,
    FACT_PLACE,
} FactKind;

typedef struct {
    SlipFactVisit visit;
    void *data;
} Visitor;

static inline void tell(Visitor visitor, FactKind kind, uint32_t index, double value)
{
    SlipHash fact = (uint64_t)index << 3 | kind;
    slip_hash_number(&fact, value);
    visitor.visit(fact, kind < FACT_STOCK, visitor.data);
}

static void tell_value(Visitor visitor, FactKind kind, uint32_t index, const SlipVariableUse *use,
                       double value)
{
    if (use->matters && !use->is_stamp)
        tell(visitor, kind, index, CLAMP(value, -use->bound, use->bound));
}

static void tell_subject(Visitor visitor, const SlipSituation *situation, uint32_t index)
{
    const SlipModel *model = situation->model;
    const SlipSubject *subject = slip_subject(model, index);
    const SlipFacts *facts = &situation->facts[index];
    tell(visitor, FACT_STOCK, index, facts->count << 8 | facts->spent << 1 | facts->is_held);
    if (facts->count == 0 || facts->kit == SLIP_NONE)
        return;

    const SlipKit *kit = slip_kit(model->level, facts->kit);
    if (slip_kit_has_states(kit))
        tell(visitor, FACT_STATE, index, facts->kit);
    if (subject->is_crate)
        tell(visitor, FACT_PLACE, index, slip_ground_cell_at(&model->ground, facts->place));
    else if (subject->kind == SLIP_SUBJECT_TYPE && kit->category == SLIP_CATEGORY_PICKUP)
        tell(visitor, FACT_PLACE, index,
             slip_floor(facts->place.x / DROP_SQUARE) +
                 model->ground.width * slip_floor(facts->place.y / DROP_SQUARE));
}

void slip_situation_visit(const SlipSituation *situation, SlipFactVisit visit, void *data)
{
    const SlipModel *model = situation->model;
    const SlipRelevance *relevance = &model->relevance;
    Visitor visitor = {visit, data};
    for (uint32_t i = 0; i < model->level->variables.count; i++)
        tell_value(visitor, FACT_VARIABLE, i, &relevance->variables[i], situation->variables[i]);
    tell_value(visitor, FACT_SCORE, 0, &relevance->score, situation->readings[SLIP_READING_SCORE]);
    tell(visitor, FACT_HALT, 0, situation->is_halted);
    for (uint32_t i = 0; i < model->conditions.count; i++)
        tell(visitor, FACT_CONDITION, i,
             slip_condition_outlook(situation, model->conditions.items[i]));
    for (uint32_t gate = 1; gate <= model->level->gates.count; gate++) {
        if (relevance->gates[gate])
            tell(visitor, FACT_GATE, gate, situation->gates[gate]);
    }
    for (uint32_t i = 0; i < model->subjects.count; i++)
        tell_subject(visitor, situation, i);
}

static void add_to_key(SlipHash fact, bool is_logic, void *key)
{
    slip_hash_integer(key, fact);
}

SlipHash slip_situation_key(const SlipSituation *situation)
{
    SlipHash key = 0;
    slip_situation_visit(situation, add_to_key, &key);
    return key;
}
