/* The states of entity types: their fields, their names, and how a type inherits them. */
#include "game/entity_types.h"

#include "base/text.h"

static const SlipField state_fields[] = {
    {
        .key = "onEnter",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipEntityType, on_enter),
        .label = N_("On entering"),
        .help = N_("The actions that run on the way into this state"),
    },
};

const SlipSchema slip_state_schema = {
    .name = "state",
    .label = N_("State"),
    .help = N_("Changes any of its type’s keys but hitPoints and poolSize"),
    SLIP_SCHEMA_OF(SlipEntityType, state_fields),
};

static const SlipField rule_fields[] = {
    {
        .key = "when",
        .kind = SLIP_FIELD_CONDITION,
        .offset = offsetof(SlipStateRule, when),
        .label = N_("When"),
        .help = N_("The condition on which it moves on. With none, it does so at once"),
    },
    {
        .key = "state",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipStateRule, state),
        .label = N_("Go to"),
        .help = N_("The state that it moves on to"),
    },
};

const SlipSchema slip_state_rule_schema = {
    .name = "rule",
    .label = N_("Rule"),
    .help = N_("In each tick, the first of a state’s rules that is true moves it on"),
    SLIP_SCHEMA_OF(SlipStateRule, rule_fields),
};

bool slip_state_can_set(const char *key)
{
    static const char *const fixed[] = {"hitPoints", "poolSize", "startState", "base", "states"};
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++) {
        if (slip_name_equal(key, fixed[i]))
            return false;
    }
    return true;
}

bool slip_state_sets(const SlipEntityType *state, const char *section, const char *key)
{
    if (!state->owner)
        return false;
    g_autofree char *name = slip_setting_name(section, key);
    return slip_properties_find(state->entry->settings, name) != NULL;
}

int slip_entity_type_state_index(const SlipEntityType *type, const char *name)
{
    for (guint i = 0; i < type->states->len; i++) {
        if (slip_name_equal(((const SlipEntityType *)type->states->pdata[i])->state, name))
            return (int)i;
    }
    return -1;
}

const SlipEntityType *slip_entity_type_in_state(const SlipEntityType *type, const char *name)
{
    int index = slip_entity_type_state_index(type, name);
    return index < 0 ? type : type->states->pdata[index];
}

const SlipEntityType *slip_entity_type_at_start(const SlipEntityType *type)
{
    if (type->states->len == 0)
        return type;
    return type->states->pdata[MAX(slip_entity_type_state_index(type, type->stats.start_state), 0)];
}

const SlipEntityType *slip_state_origin(const SlipEntityType *state)
{
    const SlipEntityType *base = state->owner->base;
    const SlipEntityType *inherited = base ? slip_entity_type_in_state(base, state->state) : NULL;
    return inherited == base ? state : slip_state_origin(inherited);
}

SlipProblem *slip_entity_type_require_state(const SlipEntityType *type, const char *name,
                                            SlipPlace place, SlipProblems *problems)
{
    if (slip_entity_type_state_index(type, name) >= 0)
        return NULL;

    SlipNearest nearest = {.wanted = name};
    for (guint i = 0; i < type->states->len; i++)
        slip_nearest_offer(&nearest, ((const SlipEntityType *)type->states->pdata[i])->state);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem =
        slip_problems_add(problems, SLIP_SEVERITY_ERROR, place, _("“%s” has no state “%s”.%s"),
                          type->name, name, hint);
    slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_RESPELL,
                                               .path = problem->file,
                                               .number = problem->line,
                                               .key = name,
                                               .text = nearest.best});
    return problem;
}

/* As for a type, another kind of behaviour starts from its own defaults. */
static void forget_other_behaviour(SlipTypeEntry *entry, const SlipTypeEntry *change)
{
    const SlipProperty *old = slip_properties_find(entry->settings, "behaviour.kind");
    const SlipProperty *kind = slip_properties_find(change->settings, "behaviour.kind");
    if (!kind || (old && slip_name_equal(old->value, kind->value)))
        return;
    for (guint i = slip_properties_count(entry->settings); i-- > 0;) {
        if (g_str_has_prefix(((const SlipProperty *)entry->settings->pdata[i])->name, "behaviour."))
            g_ptr_array_remove_index(entry->settings, i);
    }
}

static void merge_entry(SlipTypeEntry *entry, const SlipTypeEntry *change)
{
    entry->line = change->line;
    forget_other_behaviour(entry, change);
    for (guint i = 0; i < slip_properties_count(change->settings); i++) {
        const SlipProperty *setting = change->settings->pdata[i];
        slip_properties_remove(entry->settings, setting->name);
        slip_properties_append(&entry->settings, slip_property_copy(setting));
    }
    if (change->drops) {
        g_clear_pointer(&entry->drops, g_array_unref);
        entry->drops = slip_drops_copy(change->drops);
    }
    if (change->next) {
        g_clear_pointer(&entry->next, g_array_unref);
        entry->next = slip_state_rules_copy(change->next);
    }
}

void slip_state_entries_merge(GPtrArray **entries, const GPtrArray *changes)
{
    for (guint i = 0; changes && i < changes->len; i++) {
        const SlipTypeEntry *change = changes->pdata[i];
        SlipTypeEntry *entry = slip_type_entries_find(*entries, change->name);
        merge_entry(entry ? entry : slip_type_entries_add(entries, change->name), change);
    }
}
