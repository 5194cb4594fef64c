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

static void add_type(GPtrArray *types, const SlipEntityType *type)
{
    if (type && !g_ptr_array_find(types, type, NULL))
        g_ptr_array_add(types, (void *)type);
}

static void add_types_of(GPtrArray *types, const SlipDesign *design, const SlipPlaced *placed)
{
    add_type(types, slip_class_has(placed->class_id, SLIP_TRAIT_STARTS_PLAYER)
                        ? player_type(design)
                        : placed->entity.type);
    for (int i = 0; placed->wave && i < placed->wave->rows * placed->wave->columns; i++)
        add_type(types, slip_entity_types_find(design->types, placed->wave->cells[i].type));
    for (guint i = 0; placed->plans && i < placed->plans->len; i++) {
        const SlipBoatPlan *plan = &g_array_index(placed->plans, SlipBoatPlan, i);
        for (guint j = 0; j < plan->layout->riders->len; j++)
            add_type(types, plan->riders[j].type);
    }
}

GPtrArray *slip_state_action_types(const SlipDesign *design, const SlipScriptUse *use,
                                   const SlipScript *script, const SlipMention *mention)
{
    GPtrArray *types = g_ptr_array_new();
    const char *name = object_of(script, mention);
    if (!name || slip_name_equal(name, SLIP_PLAYER_WORD)) {
        add_type(types, name ? player_type(design) : use->type);
        return types;
    }
    const SlipObject *object = slip_design_find_named(design, name).object;
    const SlipPlaced *placed = object ? slip_design_find(design, object->id) : NULL;
    if (placed)
        add_types_of(types, design, placed);
    return types;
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
        if (mention->kind != SLIP_ARGUMENT_STATE ||
            (use->state && slip_state_action_is_own(script, mention)))
            continue;
        g_autoptr(GPtrArray) types = slip_state_action_types(notes->design, use, script, mention);
        for (guint j = 0; j < types->len; j++)
            note(notes->facts, types->pdata[j], mention->name);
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
