/* Compiles expressions, and the variables that they name. */
#include "sim/level/compile.h"

uint32_t slip_compile_variable(SlipCompiler *compiler, const char *name)
{
    SlipLevel *level = compiler->level;
    g_autofree char *folded = g_utf8_casefold(name, -1);
    void *found = NULL;
    if (g_hash_table_lookup_extended(compiler->variables, folded, NULL, &found))
        return GPOINTER_TO_UINT(found);

    const SlipVariable *declared = slip_variables_find(compiler->design->project->variables, name);
    SlipVariablePlan plan = {
        .name = slip_compile_name(compiler, declared ? declared->name : name),
        .name_hash = slip_name_hash(folded),
        .start = declared ? declared->start : 0,
        .is_kept = declared && declared->keep,
    };
    g_hash_table_insert(compiler->variables, g_steal_pointer(&folded),
                        GUINT_TO_POINTER(level->variables.count));
    SLIP_ARRAY_ADD(level->variables, plan);
    return level->variables.count - 1;
}

void slip_compile_project_variables(SlipCompiler *compiler)
{
    const SlipVariables *variables = compiler->design->project->variables;
    for (guint i = 0; i < variables->len; i++)
        slip_compile_variable(compiler, g_array_index(variables, SlipVariable, i).name);
}

/* Adds the instructions that combine the value in hand with `part`. */
static void emit(SlipCompiler *compiler, SlipOperator operation, const SlipExpression *part)
{
    SlipInstruction instruction = {operation, SLIP_OPERAND_IN_HAND, 0, 0};
    if (part->left) {
        emit(compiler, SLIP_OPERATION_LOAD, part->left);
        emit(compiler, part->kind, part->right ? part->right : &(SlipExpression){0});
        if (operation == SLIP_OPERATION_LOAD)
            return;
    } else {
        instruction.operand = (SlipOperand)part->kind;
        instruction.number = part->number;
        instruction.index = part->kind == SLIP_OPERATOR_VARIABLE
                                ? slip_compile_variable(compiler, part->variable)
                            : part->kind == SLIP_OPERATOR_READING ? part->reading
                                                                  : 0;
    }
    SLIP_ARRAY_ADD(compiler->level->instructions, instruction);
}

SlipExpressionId slip_compile_expression_tree(SlipCompiler *compiler, const SlipExpression *tree)
{
    if (!tree)
        return SLIP_NO_EXPRESSION;
    SlipLevel *level = compiler->level;
    g_autofree char *text = slip_expression_print(tree);
    SlipExpressionId known = GPOINTER_TO_UINT(g_hash_table_lookup(compiler->expressions, text));
    if (known != SLIP_NO_EXPRESSION)
        return known;

    uint32_t first = level->instructions.count;
    emit(compiler, SLIP_OPERATION_LOAD, tree);
    SlipExpressionPlan plan = {.text = slip_compile_text(compiler, text),
                               .instructions = SLIP_SPAN_SINCE(level->instructions, first)};
    SLIP_ARRAY_ADD(level->expressions, plan);
    g_hash_table_insert(compiler->expressions, g_steal_pointer(&text),
                        GUINT_TO_POINTER(level->expressions.count));
    return level->expressions.count;
}

SlipExpressionId slip_compile_expression(SlipCompiler *compiler, const char *text)
{
    g_autoptr(SlipScript) script =
        text && *text ? slip_script_parse(SLIP_SCRIPT_EXPRESSION, text, NULL) : NULL;
    return slip_compile_expression_tree(compiler, script ? script->expression : NULL);
}

void slip_hash_expression(SlipHash *hash, const SlipLevel *level, SlipExpressionId expression)
{
    if (expression == SLIP_NO_EXPRESSION)
        return;
    SlipSpan span = level->expressions.items[expression - 1].instructions;
    slip_hash_integer(hash, span.count);
    for (uint32_t i = 0; i < span.count; i++) {
        const SlipInstruction *step = &level->instructions.items[span.first + i];
        slip_hash_integer(hash, step->operation);
        slip_hash_integer(hash, step->operand);
        slip_hash_number(hash, step->number);
        if (step->operand == SLIP_OPERAND_VARIABLE)
            slip_hash_variable(hash, level, step->index);
        else
            slip_hash_integer(hash, step->index);
    }
}

void slip_hash_variable(SlipHash *hash, const SlipLevel *level, uint32_t variable)
{
    slip_hash_integer(hash, level->variables.items[variable].name_hash);
    slip_hash_number(hash, level->variables.items[variable].start);
}
