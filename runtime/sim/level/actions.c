/* Compiles lists of actions, with what they name turned into indexes. */
#include "sim/level/compile.h"

SlipPoint slip_object_center(const SlipDesign *design, const SlipLayer *layer,
                             const SlipObject *object)
{
    SlipPoint center = slip_box_center(slip_object_tile_box(design->map, layer, object));
    return slip_is_within_reach(center) ? center : (SlipPoint){0, 0};
}

/* Arguments. Each gives SLIP_NONE for a name that leads nowhere. */

static int compile_target(SlipCompiler *compiler, const char *name)
{
    const SlipDesign *design = compiler->design;
    SlipTargetPlan target = {.is_player = g_ascii_strcasecmp(name, SLIP_PLAYER_WORD) == 0,
                             .placement = SLIP_NONE};
    SlipNamedObject named = slip_design_find_named(design, name);
    if (!target.is_player && named.count != 1)
        return SLIP_NONE;

    if (!target.is_player) {
        const SlipPlaced *placed = slip_design_find(design, named.object->id);
        guint index = 0;
        target.origin = (SlipPlanOrigin){named.object->id,
                                         slip_object_center(design, named.layer, named.object)};
        if (placed && g_ptr_array_find(design->by_class[SLIP_CLASS_ENTITY], placed, &index))
            target.placement = (int)index;
        slip_hash_integer(&target.hash, placed && g_ptr_array_find(design->placed, placed, &index)
                                            ? index + 1
                                            : 0);
        slip_hash_point(&target.hash, target.origin.point);
    }
    SLIP_ARRAY_ADD(compiler->level->targets, target);
    return (int)compiler->level->targets.count - 1;
}

uint32_t slip_compile_message(SlipCompiler *compiler, const char *text)
{
    SlipLevel *level = compiler->level;
    g_autoptr(GArray) parts = slip_message_split(text);
    uint32_t first = level->phrases.count;
    SlipPhrasePlan phrase = {0};
    for (guint i = 0; i < parts->len; i++) {
        SlipMessagePart part = g_array_index(parts, SlipMessagePart, i);
        g_autofree char *stretch =
            g_strndup(text + part.range.start, part.range.end - part.range.start);
        if (part.is_value) {
            phrase.value = slip_compile_expression(compiler, stretch);
            SLIP_ARRAY_ADD(level->phrases, phrase);
            phrase = (SlipPhrasePlan){0};
        } else {
            /* The font draws an accent as a mark of its own. */
            g_autofree char *decomposed = g_utf8_normalize(stretch, -1, G_NORMALIZE_NFD);
            phrase.text = slip_compile_text(compiler, decomposed);
        }
    }
    /* Even when it is empty, so that the number of phrases follows from the values alone. */
    SLIP_ARRAY_ADD(level->phrases, phrase);
    SLIP_ARRAY_ADD(level->messages, SLIP_SPAN_SINCE(level->phrases, first));
    return level->messages.count - 1;
}

/* slip_compile_looks() finds its asset. One that is missing is silent, and so plays the same. */
static int compile_sound(SlipCompiler *compiler, const char *reference, const char *holder)
{
    SlipFiles *files = compiler->design->files;
    char *path = *reference ? slip_files_resolve(files, holder, reference) : NULL;
    if (path && !slip_files_exists(files, path))
        g_clear_pointer(&path, g_free);
    g_ptr_array_add(slip_level_source(compiler->level)->sounds, path);
    SLIP_ARRAY_ADD(compiler->level->sounds, SLIP_NONE);
    return (int)compiler->level->sounds.count - 1;
}

static int compile_argument(SlipCompiler *compiler, SlipArgumentKind kind,
                            const SlipArgument *argument, const char *holder)
{
    switch (kind) {
    case SLIP_ARGUMENT_VARIABLE:
        return (int)slip_compile_variable(compiler, argument->text);
    case SLIP_ARGUMENT_EXPRESSION:
        return (int)slip_compile_expression_tree(compiler, argument->expression);
    case SLIP_ARGUMENT_MESSAGE:
        return (int)slip_compile_message(compiler, argument->text);
    case SLIP_ARGUMENT_SOUND:
        return compile_sound(compiler, argument->text, holder);
    case SLIP_ARGUMENT_TYPE:
        return slip_compiled_type(compiler, argument->text);
    case SLIP_ARGUMENT_STATE:
        return (int)slip_compile_name(compiler, argument->text);
    case SLIP_ARGUMENT_OBJECT:
        return compile_target(compiler, argument->text);
    case SLIP_ARGUMENT_NONE:
        break;
    }
    return SLIP_NONE;
}

static void compile_action(SlipCompiler *compiler, const SlipStatement *statement,
                           const char *holder)
{
    SlipActionPlan action = {.verb = statement->verb};
    for (int i = 0; i < SLIP_MAX_ARGUMENTS; i++) {
        const SlipArgument *argument = &statement->arguments[i];
        bool is_given = argument->text || argument->expression;
        action.arguments[i] =
            is_given
                ? compile_argument(compiler, slip_argument_kind(action.verb, i), argument, holder)
                : SLIP_NONE;
        if (is_given && action.arguments[i] == SLIP_NONE)
            return;
    }
    SLIP_ARRAY_ADD(compiler->level->actions, action);
}

SlipScriptId slip_compile_actions(SlipCompiler *compiler, const char *text, const char *holder,
                                  int type)
{
    SlipLevel *level = compiler->level;
    g_autoptr(SlipScript) script =
        text && *text ? slip_script_parse(SLIP_SCRIPT_ACTIONS, text, NULL) : NULL;
    uint32_t first = level->actions.count;
    for (guint i = 0; script && i < script->statements->len; i++)
        compile_action(compiler, &g_array_index(script->statements, SlipStatement, i), holder);
    if (level->actions.count == first)
        return SLIP_NO_SCRIPT;

    SlipScriptPlan plan = {SLIP_SPAN_SINCE(level->actions, first), type};
    SLIP_ARRAY_ADD(level->scripts, plan);
    return level->scripts.count;
}

SlipScriptId slip_compile_event(SlipCompiler *compiler, SlipItem item, const char *key)
{
    SlipItemValue value = slip_item_value(item, key);
    return value.property
               ? slip_compile_actions(compiler, value.property->value, value.file, SLIP_NONE)
               : SLIP_NO_SCRIPT;
}
