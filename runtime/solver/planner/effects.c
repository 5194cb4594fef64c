/* What the planner expects actions to do to a situation. */
#include "solver/planner/subgoal.h"

/* Scripts set each other off through states. They are followed this deep. */
#define DEEPEST 4

static void run_script(SlipSituation *situation, SlipScriptId script, uint32_t self, int depth);

static void enter_state(SlipSituation *situation, uint32_t subject, int kit, int depth)
{
    if (kit == SLIP_NONE)
        return;
    const SlipLevel *level = situation->model->level;
    situation->facts[subject].kit = kit;
    run_script(situation, slip_kit_on_enter(level, slip_kit(level, kit)), subject, depth + 1);
}

static void spawn(SlipSituation *situation, int type, SlipPoint place)
{
    int subject = type == SLIP_NONE ? SLIP_NONE : situation->model->of_type[type];
    if (subject == SLIP_NONE)
        return;
    SlipFacts *facts = &situation->facts[subject];
    for (int older = 1; slip_subject(situation->model, subject)->is_crate && facts->count > 0;
         older++) {
        if (older == SLIP_CRATES_PER_SOURCE)
            return;
        facts++;
    }
    if (facts->count == 0)
        *facts = (SlipFacts){place, slip_subject(situation->model, subject)->kit, .count = 0};
    facts->count += facts->count < G_MAXUINT8;
}

/* The subject that an action's object is, if it is one. */
static int find_target(const SlipModel *model, int argument, uint32_t self)
{
    if (argument == SLIP_NONE)
        return (int)self;
    const SlipTargetPlan *target = &model->level->targets.items[argument];
    if (target->is_player)
        return SLIP_PLAYER_SUBJECT;
    return target->placement == SLIP_NONE ? SLIP_NONE : model->of_placement[target->placement];
}

static SlipPoint find_place(const SlipSituation *situation, int argument, uint32_t self)
{
    int subject = find_target(situation->model, argument, self);
    return subject == SLIP_NONE ? situation->model->level->targets.items[argument].origin.point
                                : situation->facts[subject].place;
}

static void assign(SlipSituation *situation, const SlipActionPlan *action)
{
    double *variable = &situation->variables[action->arguments[0]];
    if (action->verb == SLIP_VERB_TOGGLE) {
        *variable = *variable == 0;
        return;
    }
    double value = slip_situation_evaluate(situation, (SlipExpressionId)action->arguments[1]);
    if (action->verb != SLIP_VERB_SET)
        value = *variable + (action->verb == SLIP_VERB_ADD ? value : -value);
    *variable = CLAMP(value, -G_MAXDOUBLE, G_MAXDOUBLE);
}

static void change_state(SlipSituation *situation, const SlipActionPlan *action, uint32_t self,
                         int depth)
{
    const SlipLevel *level = situation->model->level;
    int subject = find_target(situation->model, action->arguments[1], self);
    if (subject == SLIP_NONE || situation->facts[subject].kit == SLIP_NONE)
        return;
    const SlipKit *kit = slip_kit(level, situation->facts[subject].kit);
    enter_state(situation, subject,
                slip_kit_find_state(level, kit, slip_level_text(level, action->arguments[0])),
                depth);
}

static void set_scroll(SlipSituation *situation, const SlipActionPlan *action)
{
    bool halts = slip_situation_evaluate(situation, (SlipExpressionId)action->arguments[0]) == 0 &&
                 slip_situation_evaluate(situation, (SlipExpressionId)action->arguments[1]) == 0;
    if (halts && !situation->is_halted)
        situation->view = slip_edges_around(situation->facts[SLIP_PLAYER_SUBJECT].place,
                                            situation->model->level->view_size);
    situation->is_halted = halts && situation->model->level->traits->scrolls;
}

static void end(SlipSituation *situation, SlipOutcome outcome)
{
    if (situation->outcome == SLIP_OUTCOME_PLAYING)
        situation->outcome = outcome;
}

static void run_script(SlipSituation *situation, SlipScriptId script, uint32_t self, int depth)
{
    const SlipLevel *level = situation->model->level;
    SlipSpan actions = slip_script_actions(level, script);
    for (uint32_t i = 0; depth < DEEPEST && i < actions.count; i++) {
        const SlipActionPlan *action = &level->actions.items[actions.first + i];
        if (slip_verb_sets_variable(action->verb))
            assign(situation, action);
        else if (action->verb == SLIP_VERB_SPAWN)
            spawn(situation, action->arguments[0],
                  find_place(situation, action->arguments[1], self));
        else if (action->verb == SLIP_VERB_STATE)
            change_state(situation, action, self, depth);
        else if (action->verb == SLIP_VERB_WARP)
            situation->facts[SLIP_PLAYER_SUBJECT].place =
                find_place(situation, action->arguments[0], self);
        else if (action->verb == SLIP_VERB_SCROLL)
            set_scroll(situation, action);
        else if (action->verb == SLIP_VERB_WIN || action->verb == SLIP_VERB_LOSE)
            end(situation, action->verb == SLIP_VERB_WIN ? SLIP_OUTCOME_WON : SLIP_OUTCOME_LOST);
    }
}

static void fire(SlipSituation *situation, uint32_t zone, SlipTriggerEvent event)
{
    const SlipTriggerPlan *trigger = slip_subject(situation->model, zone)->trigger;
    if (!trigger || trigger->scripts[event] == SLIP_NO_SCRIPT ||
        situation->facts[zone].spent & 1U << event)
        return;
    situation->facts[zone].spent |= trigger->once << event;
    run_script(situation, trigger->scripts[event], zone, 0);
}

static void enter_zone(SlipSituation *situation, uint32_t subject)
{
    const SlipModel *model = situation->model;
    const SlipZonePlan *zone = slip_zone_plan(model->level, slip_subject(model, subject)->index);
    situation->gates[zone->gate] = true;
    if (slip_model_is_goal(model, zone))
        end(situation, SLIP_OUTCOME_WON);
    fire(situation, subject, SLIP_TRIGGER_ENTER);
}

/* Chance is taken to be kind. */
static void destroy(SlipSituation *situation, uint32_t subject, const SlipKit *kit)
{
    const SlipLevel *level = situation->model->level;
    SlipPoint place = situation->facts[subject].place;
    SlipSpan drops = slip_kit_form(level, kit)->drops;
    situation->readings[SLIP_READING_SCORE] += kit->score;
    run_script(situation, kit->reactions[SLIP_REACTION_DESTROY], subject, 0);
    spawn(situation, kit->companion, place);
    for (uint32_t i = drops.first; i < drops.first + drops.count; i++) {
        if (level->drops.items[i].chance > 0)
            spawn(situation, level->drops.items[i].type, place);
    }
}

static void clear_wave(SlipSituation *situation, uint32_t subject)
{
    const SlipModel *model = situation->model;
    const SlipLevel *level = model->level;
    const SlipWavePlan *wave = slip_wave_plan(level, slip_subject(model, subject)->index);
    for (uint32_t i = wave->members.first; i < wave->members.first + wave->members.count; i++)
        destroy(situation, subject, slip_kit(level, slip_member_plan(level, i)->kit));
    run_script(situation, wave->on_clear, subject, 0);

    situation->facts[subject].count = 0;
    bool wins = slip_level_is_won_by_waves(level);
    for (uint32_t i = 0; wins && i < level->waves.count; i++)
        wins = situation->facts[model->of_wave[i]].count == 0;
    if (wins)
        end(situation, SLIP_OUTCOME_WON);
}

static void apply_to_entity(SlipSituation *situation, SlipSubgoal subgoal)
{
    SlipFacts *facts = &situation->facts[subgoal.subject];
    int state = slip_subgoal_find_state(situation, subgoal, false);
    if (state == SLIP_NONE)
        state = slip_subgoal_find_state(situation, subgoal, true);
    const SlipKit *kit = slip_kit(situation->model->level, state);
    if (state != facts->kit)
        enter_state(situation, subgoal.subject, state, 0);
    if (subgoal.kind == SLIP_SUBGOAL_PROVOKE)
        return;

    bool ends = subgoal.kind != SLIP_SUBGOAL_HIT || kit->hit_points <= 1;
    facts->count -= ends && facts->count < G_MAXUINT16;
    if (subgoal.kind == SLIP_SUBGOAL_COLLECT) {
        situation->readings[SLIP_READING_SCORE] += kit->score;
        run_script(situation, kit->reactions[SLIP_REACTION_COLLECT], subgoal.subject, 0);
        return;
    }
    run_script(situation, kit->reactions[SLIP_REACTION_HIT], subgoal.subject, 0);
    if (ends)
        destroy(situation, subgoal.subject, kit);
}

/* SLIP_NONE if no crate of the level sets it off. */
static int count_crates_on(const SlipSituation *situation, uint32_t plate)
{
    const SlipModel *model = situation->model;
    int count = SLIP_NONE;
    for (uint32_t i = 0; i < model->subjects.count; i++) {
        const SlipSubject *crate = slip_subject(model, i);
        if (!crate->is_crate || slip_kit(model->level, crate->kit)->type_index !=
                                    slip_subject(model, plate)->trigger->by)
            continue;
        count = MAX(count, 0) + (slip_situation_has_crate(situation, i) &&
                                 slip_plate_holds(slip_subject_area(situation, plate),
                                                  slip_subject_area(situation, i)));
    }
    return count;
}

static void update_plates(SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    for (uint32_t i = 0; i < model->zones_end; i++) {
        const SlipSubject *plate = slip_subject(model, i);
        int count = plate->trigger && plate->trigger->by != SLIP_NONE
                        ? count_crates_on(situation, i)
                        : SLIP_NONE;
        if (count == SLIP_NONE)
            continue;
        bool is_there = slip_requirement_outlook(situation, plate->needs) & SLIP_MAY_HOLD;
        bool was_held = situation->facts[i].is_held;
        situation->facts[i].is_held = is_there && count > 0;
        if (is_there && count > 0 && !was_held)
            enter_zone(situation, i);
        else if (is_there && count == 0 && was_held)
            fire(situation, i, SLIP_TRIGGER_EXIT);
    }
}

/* The player is always on the battlefield, so its rules run at once. */
static void follow_players_rules(SlipSituation *situation)
{
    const SlipLevel *level = situation->model->level;
    for (int depth = 0; depth < DEEPEST; depth++) {
        const SlipKit *kit = slip_kit(level, situation->facts[SLIP_PLAYER_SUBJECT].kit);
        SlipSpan rules = slip_kit_rules(level, kit);
        uint32_t i = rules.first;
        while (i < rules.first + rules.count &&
               slip_expression_outlook(situation, level->rules.items[i].when, kit->hit_points) !=
                   SLIP_MAY_HOLD)
            i++;
        if (i == rules.first + rules.count)
            return;
        enter_state(situation, SLIP_PLAYER_SUBJECT,
                    (int)(kit->states.first + level->rules.items[i].state), depth);
    }
}

void slip_subgoal_apply(SlipSituation *situation, SlipSubgoal subgoal)
{
    const SlipModel *model = situation->model;
    const SlipSubject *subject = slip_subject(model, subgoal.subject);
    SlipFacts *facts = &situation->facts[subgoal.subject];
    if (subgoal.kind == SLIP_SUBGOAL_ENTER || subgoal.kind == SLIP_SUBGOAL_AWAIT) {
        enter_zone(situation, subgoal.subject);
        facts->is_held = slip_subject_script(model, subject, SLIP_TRIGGER_EXIT) != SLIP_NO_SCRIPT;
    } else if (subgoal.kind == SLIP_SUBGOAL_LEAVE) {
        facts->is_held = false;
        fire(situation, subgoal.subject, SLIP_TRIGGER_EXIT);
    } else if (subgoal.kind == SLIP_SUBGOAL_USE) {
        fire(situation, subgoal.subject, SLIP_TRIGGER_USE);
    } else if (subject->kind == SLIP_SUBJECT_WAVE) {
        clear_wave(situation, subgoal.subject);
    } else if (!slip_subgoal_pushes(subgoal)) {
        apply_to_entity(situation, subgoal);
    }
    update_plates(situation);
    follow_players_rules(situation);
}
