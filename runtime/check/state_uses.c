#include "check/state_uses.h"

#include "base/text.h"
#include "sim/plan/modes.h"

static const char *object_of(const SlipScript *script, const SlipMention *mention)
{
    return g_array_index(script->statements, SlipStatement, mention->statement).arguments[1].text;
}

bool slip_state_action_is_own(const SlipScript *script, const SlipMention *mention)
{
    return object_of(script, mention) == NULL;
}

/* A built-in type gives way to the mode's. */
static const SlipEntityType *player_type(const SlipDesign *design)
{
    const SlipEntityType *placed =
        design->player_object ? design->player_object->entity.type : NULL;
    if (placed && !placed->built_in)
        return placed;
    return slip_entity_types_find(design->types,
                                  slip_mode_traits(design->settings.mode)->player_type);
}

const SlipEntityType *slip_state_action_type(const SlipDesign *design, const SlipScriptUse *use,
                                             const SlipScript *script, const SlipMention *mention)
{
    const char *name = object_of(script, mention);
    if (!name)
        return use->type;
    if (slip_name_equal(name, SLIP_PLAYER_WORD))
        return player_type(design);
    const SlipObject *object = slip_design_find_named(design, name).object;
    const SlipPlaced *placed = object ? slip_design_find(design, object->id) : NULL;
    if (placed && slip_class_has(placed->class_id, SLIP_TRAIT_STARTS_PLAYER))
        return player_type(design);
    return placed ? placed->entity.type : NULL;
}

char *slip_state_fact(const SlipEntityType *type, const char *state)
{
    return g_strconcat("enters\n", type->name, "\n", state, NULL);
}

static void note(GHashTable *facts, const SlipEntityType *type, const char *name)
{
    const char *state = type ? slip_entity_type_in_state(type, name)->state : NULL;
    if (state)
        g_hash_table_add(facts, slip_state_fact(type, state));
}

typedef struct {
    GHashTable *facts;
    const SlipDesign *design;
} Notes;

static void note_script(const SlipScriptUse *use, void *data)
{
    const Notes *notes = data;
    g_autoptr(SlipScript) script =
        use->kind == SLIP_SCRIPT_ACTIONS ? slip_script_use_parse(use) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_STATE &&
            !(use->state && slip_state_action_is_own(script, mention)))
            note(notes->facts, slip_state_action_type(notes->design, use, script, mention),
                 mention->name);
    }
}

static void note_riders(GHashTable *facts, const SlipBoatPlan *plan)
{
    for (guint i = 0; i < plan->layout->riders->len; i++)
        note(facts, plan->riders[i].type, plan->riders[i].stats.start_state);
}

void slip_note_state_facts(GHashTable *facts, const SlipDesign *design)
{
    if (design->types->forms->len == design->types->types->len)
        return;
    slip_design_visit_scripts(design, note_script, &(Notes){facts, design});
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        note(facts, placed->entity.type, placed->entity.stats.start_state);
        for (guint j = 0; placed->plans && j < placed->plans->len; j++)
            note_riders(facts, &g_array_index(placed->plans, SlipBoatPlan, j));
    }
}
