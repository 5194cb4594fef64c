/* Compiles `When` and `RunWhen`. */
#include "sim/level/compile.h"

static bool reads_self(const SlipExpression *tree)
{
    return tree && ((tree->kind == SLIP_OPERATOR_READING && slip_reading_is_own(tree->reading)) ||
                    reads_self(tree->left) || reads_self(tree->right));
}

static void stand_in_for(const SlipDesign *design, SlipItem item, SlipConditionPlan *plan)
{
    const SlipPlaced *placed = slip_design_find(design, item.object->id);
    plan->is_own = true;
    plan->place = slip_object_center(design, item.layer, item.object);
    plan->hit_points =
        placed && placed->class_id == SLIP_CLASS_ENTITY ? placed->entity.stats.hit_points : 0;
}

/* Equal conditions are one, so a hundred tiles of one door cost no more than the first. */
static SlipConditionId compile_condition(SlipCompiler *compiler, const char *text,
                                         SlipConditionId parent, SlipItem item)
{
    g_autoptr(SlipScript) script =
        text && *text ? slip_script_parse(SLIP_SCRIPT_EXPRESSION, text, NULL) : NULL;
    if (!script || !script->expression)
        return parent;

    SlipLevel *level = compiler->level;
    SlipConditionPlan plan = {
        .expression = slip_compile_expression_tree(compiler, script->expression), .parent = parent};
    if (item.object && reads_self(script->expression))
        stand_in_for(compiler->design, item, &plan);

    g_autofree char *key =
        g_strdup_printf("%u %u %u", plan.expression, parent, plan.is_own ? item.object->id : 0);
    SlipConditionId known = GPOINTER_TO_UINT(g_hash_table_lookup(compiler->conditions, key));
    if (known != SLIP_ALWAYS)
        return known;
    SLIP_ARRAY_ADD(level->conditions, plan);
    g_hash_table_insert(compiler->conditions, g_steal_pointer(&key),
                        GUINT_TO_POINTER(level->conditions.count));
    return level->conditions.count;
}

SlipConditionId slip_compile_presence(SlipCompiler *compiler, SlipItem item)
{
    if (!compiler->design->has_conditions || !item.layer || !item.layer->parent)
        return SLIP_ALWAYS;
    SlipItem around = slip_layer_item(item.map, item.object ? item.layer : item.layer->parent);
    const SlipProperty *when = slip_item_value(item, slip_presence_schema.fields->key).property;
    if (when && slip_item_declares(item, slip_presence_schema.fields->key))
        when = NULL;
    return compile_condition(compiler, when ? when->value : NULL,
                             slip_compile_presence(compiler, around), item);
}

static uint32_t find_presence(SlipItem item, void *compiler)
{
    return slip_compile_presence(compiler, item);
}

SlipConditionFinder slip_presence_finder(SlipCompiler *compiler)
{
    return (SlipConditionFinder){find_presence, compiler};
}

static SlipItem item_of(const SlipCompiler *compiler, const SlipPlaced *placed)
{
    return slip_object_item(compiler->design->map, placed->layer, placed->object);
}

SlipConditionId slip_compile_placed_presence(SlipCompiler *compiler, const SlipPlaced *placed)
{
    return slip_compile_presence(compiler, item_of(compiler, placed));
}

uint32_t slip_compile_gate(SlipCompiler *compiler, const SlipPlaced *placed)
{
    SlipLevel *level = compiler->level;
    if (!g_hash_table_contains(compiler->gates, placed)) {
        SlipGatePlan gate = {slip_plan_origin(placed), placed->is_triggered, SLIP_ALWAYS};
        SLIP_ARRAY_ADD(level->gates, gate);
        g_hash_table_insert(compiler->gates, (void *)placed, GUINT_TO_POINTER(level->gates.count));
    }
    return slip_compiled_gate(compiler, placed);
}

uint32_t slip_compile_clock(SlipCompiler *compiler, const SlipPlaced *placed, const char *run_when)
{
    SlipConditionId runs =
        compile_condition(compiler, run_when, slip_compile_placed_presence(compiler, placed),
                          item_of(compiler, placed));
    if (runs == SLIP_ALWAYS)
        return slip_compiled_gate(compiler, placed);
    uint32_t gate = slip_compile_gate(compiler, placed);
    compiler->level->gates.items[gate - 1].runs = runs;
    return gate;
}

uint32_t slip_compiled_gate(const SlipCompiler *compiler, const SlipPlaced *target)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(compiler->gates, target));
}

void slip_hash_condition(SlipHash *hash, const SlipLevel *level, SlipConditionId condition)
{
    for (; condition != SLIP_ALWAYS; condition = slip_condition_plan(level, condition)->parent)
        slip_hash_expression(hash, level, slip_condition_plan(level, condition)->expression);
}
