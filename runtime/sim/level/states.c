/* Compiles what each state is for every entity of its type. kits.c makes its kits. */
#include "sim/level/compile.h"

static SlipSpan compile_rules(SlipCompiler *compiler, const SlipEntityType *state)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->rules.count;
    for (guint i = 0; state->next && i < state->next->len; i++) {
        const SlipStateRule *rule = &g_array_index(state->next, SlipStateRule, i);
        SlipRulePlan plan = {slip_compile_expression(compiler, rule->when),
                             (uint32_t)slip_entity_type_state_index(state->owner, rule->state)};
        SLIP_ARRAY_ADD(level->rules, plan);
    }
    return SLIP_SPAN_SINCE(level->rules, first);
}

void slip_compile_states(SlipCompiler *compiler)
{
    const SlipEntityTypes *types = compiler->design->types;
    for (guint i = types->types->len; i < types->forms->len; i++) {
        const SlipEntityType *state = types->forms->pdata[i];
        SlipStatePlan plan = {
            .name_hash = slip_name_hash(state->state),
            .gives_shield = slip_state_sets(state, "", "shield"),
            .gives_lifetime = slip_state_sets(state, "", "lifetime"),
            .gives_facing = slip_state_sets(state, "behaviour", "left"),
        };
        plan.form = slip_compile_form(compiler, state);
        plan.on_enter = slip_compile_actions(compiler, state->on_enter, state->place.file,
                                             (int)state->owner->index);
        plan.rules = compile_rules(compiler, state);
        SLIP_ARRAY_ADD(compiler->level->states, plan);
    }
}

void slip_hash_state(SlipHash *hash, const SlipLevel *level, const SlipStatePlan *state)
{
    slip_hash_integer(hash, state->name_hash);
    slip_hash_integer(hash, state->gives_shield);
    slip_hash_integer(hash, state->gives_lifetime);
    slip_hash_integer(hash, state->gives_facing);
    slip_hash_event(hash, level, "enter", 0, state->on_enter);
    slip_hash_integer(hash, state->rules.count);
    for (uint32_t i = 0; i < state->rules.count; i++) {
        const SlipRulePlan *rule = &level->rules.items[state->rules.first + i];
        slip_hash_expression(hash, level, rule->when);
        slip_hash_integer(hash, rule->state);
    }
}
