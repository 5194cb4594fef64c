/* The baked form of plan/logic.h. */
#include "game/bounds.h"
#include "sim/bake/transfer.h"

void slip_transfer_condition(SlipTransfer *transfer, SlipConditionId *condition)
{
    slip_transfer_below(transfer, condition, (uint64_t)transfer->level->conditions.count + 1);
}

void slip_transfer_script(SlipTransfer *transfer, SlipScriptId *script)
{
    slip_transfer_below(transfer, script, (uint64_t)transfer->level->scripts.count + 1);
}

static void transfer_condition_plan(SlipTransfer *transfer, SlipConditionPlan *condition)
{
    slip_transfer_expression_id(transfer, &condition->expression);
    slip_transfer_below(transfer, &condition->parent,
                        (uint64_t)(condition - transfer->level->conditions.items) + 1);
    slip_transfer_bool(transfer, &condition->is_own);
    slip_transfer_point(transfer, &condition->place, SLIP_FARTHEST);
    slip_transfer_integer(transfer, &condition->hit_points, 0, SLIP_MAX_COUNT);
}

static void transfer_target(SlipTransfer *transfer, SlipTargetPlan *target)
{
    slip_transfer_word(transfer, &target->origin.id);
    slip_transfer_point(transfer, &target->origin.point, SLIP_FARTHEST);
    slip_transfer_bool(transfer, &target->is_player);
    slip_transfer_optional(transfer, &target->placement, transfer->level->placements.count);
    slip_transfer_wide(transfer, &target->hash);
}

static void transfer_phrase(SlipTransfer *transfer, SlipPhrasePlan *phrase)
{
    slip_transfer_text(transfer, &phrase->text);
    slip_transfer_expression_id(transfer, &phrase->value);
}

static void transfer_message(SlipTransfer *transfer, SlipSpan *message)
{
    SLIP_TRANSFER_SPAN(transfer, message, phrases);
}

static void transfer_sound(SlipTransfer *transfer, int *asset)
{
    slip_transfer_optional(transfer, asset, transfer->level->assets.count);
}

static void transfer_argument(SlipTransfer *transfer, SlipArgumentKind kind, bool is_optional,
                              int *argument)
{
    const SlipLevel *level = transfer->level;
    const int64_t counts[] = {
        [SLIP_ARGUMENT_VARIABLE] = level->variables.count,
        [SLIP_ARGUMENT_EXPRESSION] = (int64_t)level->expressions.count + 1,
        [SLIP_ARGUMENT_MESSAGE] = level->messages.count,
        [SLIP_ARGUMENT_SOUND] = level->sounds.count,
        [SLIP_ARGUMENT_TYPE] = level->types.count,
        [SLIP_ARGUMENT_STATE] = level->texts.count,
        [SLIP_ARGUMENT_OBJECT] = level->targets.count,
    };
    bool may_lack = is_optional || kind == SLIP_ARGUMENT_NONE;
    slip_transfer_integer(transfer, argument, may_lack ? SLIP_NONE : 0, counts[kind] - 1);
}

#define VERB_JOINT(ID, name, word, first, joint, ...) joint,

static void transfer_action(SlipTransfer *transfer, SlipActionPlan *action)
{
    static const char *const joints[] = {SLIP_VERBS(VERB_JOINT)};
    slip_transfer_below(transfer, &action->verb, SLIP_VERB_COUNT);
    for (int i = 0; i < SLIP_MAX_ARGUMENTS; i++)
        transfer_argument(transfer, slip_argument_kind(action->verb, i),
                          i > 0 && joints[action->verb], &action->arguments[i]);
}

static void transfer_script_plan(SlipTransfer *transfer, SlipScriptPlan *script)
{
    SLIP_TRANSFER_SPAN(transfer, &script->actions, actions);
    slip_transfer_optional(transfer, &script->type, transfer->level->types.count);
}

static void transfer_trigger(SlipTransfer *transfer, SlipTriggerPlan *trigger)
{
    slip_transfer_below(transfer, &trigger->zone, transfer->level->zones.count);
    for (SlipTriggerEvent event = 0; event < SLIP_TRIGGER_EVENT_COUNT; event++)
        slip_transfer_script(transfer, &trigger->scripts[event]);
    slip_transfer_optional(transfer, &trigger->by, transfer->level->types.count);
    slip_transfer_bool(transfer, &trigger->once);
}

void slip_transfer_logic(SlipTransfer *transfer)
{
    SlipLevel *level = transfer->level;
    slip_transfer_script(transfer, &level->on_start);
    slip_transfer_bool(transfer, &level->has_win_action);
    SLIP_TRANSFER_EACH(transfer, level->conditions, transfer_condition_plan);
    SLIP_TRANSFER_EACH(transfer, level->targets, transfer_target);
    SLIP_TRANSFER_EACH(transfer, level->phrases, transfer_phrase);
    SLIP_TRANSFER_EACH(transfer, level->messages, transfer_message);
    SLIP_TRANSFER_EACH(transfer, level->sounds, transfer_sound);
    SLIP_TRANSFER_EACH(transfer, level->actions, transfer_action);
    SLIP_TRANSFER_EACH(transfer, level->scripts, transfer_script_plan);
    SLIP_TRANSFER_EACH(transfer, level->triggers, transfer_trigger);
}
