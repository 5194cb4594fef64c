/* A state that nothing leads to. */
#include "check/survey.h"

#include "check/state_uses.h"
#include "game/bounds.h"
#include "sim/level/type_traits.h"

typedef struct {
    const SlipEntityType *type;
    bool is_reached[SLIP_MAX_STATES];
} Search;

static void reach(Search *search, const char *name);

typedef struct {
    Search *search;
    const char *state;
} Walk;

static void follow_actions(const SlipScriptUse *use, void *data)
{
    const Walk *walk = data;
    g_autoptr(SlipScript) script = use->state == walk->state ? slip_script_use_parse(use) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_STATE && slip_state_action_is_own(script, mention))
            reach(walk->search, mention->name);
    }
}

/* A rule with no condition keeps those after it from ever being asked. */
static void reach(Search *search, const char *name)
{
    int index = slip_entity_type_state_index(search->type, name);
    if (index < 0 || search->is_reached[index])
        return;
    search->is_reached[index] = true;

    const SlipEntityType *state = search->type->states->pdata[index];
    slip_state_visit_scripts(state, follow_actions, &(Walk){search, state->state});
    for (guint i = 0; state->next && i < state->next->len; i++) {
        const SlipStateRule *rule = &g_array_index(state->next, SlipStateRule, i);
        reach(search, rule->state);
        if (*rule->when == '\0')
            break;
    }
}

/* A game's own code may put it in any state. */
static Search search_type(SlipSurvey *survey, const SlipEntityType *type)
{
    Search search = {.type = type};
    bool is_custom = false;
    reach(&search, slip_entity_type_at_start(type)->state);
    for (guint i = 0; i < type->states->len; i++)
        is_custom |= slip_type_is_custom(type->states->pdata[i]);
    for (guint i = 0; i < type->states->len; i++) {
        const char *name = ((const SlipEntityType *)type->states->pdata[i])->state;
        g_autofree char *fact = slip_state_fact(type, name);
        if (!search.is_reached[i] && (is_custom || slip_survey_holds(survey, fact)))
            reach(&search, name);
    }
    return search;
}

void slip_check_unreached_states(SlipCheck *check)
{
    /* A pack spells out what each type inherits, so nothing there tells whose a state is. */
    const SlipEntityTypes *types = check->design->types;
    if (check->design->project->rules_version > 0)
        return;

    /* A state is in use if any type that inherits it reaches it. */
    g_autoptr(SlipSurvey) survey = slip_survey_new(check);
    g_autofree bool *is_used = g_new0(bool, types->forms->len);
    for (guint i = 0; i < types->types->len; i++) {
        const SlipEntityType *type = types->types->pdata[i];
        Search search = search_type(survey, type);
        for (guint j = 0; j < type->states->len; j++)
            is_used[slip_state_origin(type->states->pdata[j])->form] |= search.is_reached[j];
    }
    for (guint i = types->types->len; i < types->forms->len; i++) {
        const SlipEntityType *state = types->forms->pdata[i];
        if (!is_used[i] && !state->is_inherited)
            slip_check_warn(check, state->place, NULL,
                            _("“%s” never reaches its state “%s”. Lead there with a rule in the "
                              "“next” of another state, or with the action “state”."),
                            state->name, state->state);
    }
}
