/* An action that does nothing: it names an object or a state that is not there, or needs an entity
 * or a mode that it does not have. */
#include "check/checks.h"

#include "check/state_uses.h"

/* The search for the nearest name is slow, and nobody reads this far down a list of problems. */
#define MOST_HINTS 200

static void warn_of_unknown_object(SlipCheck *check, const SlipScriptUse *use,
                                   const SlipMention *mention)
{
    SlipNearest nearest = {.wanted = mention->name};
    slip_nearest_offer(&nearest, SLIP_PLAYER_WORD);
    SLIP_FOR_EACH_LAYER (layer, check->design->map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const char *name = ((const SlipObject *)layer->objects->pdata[i])->name;
            if (*name && check->problems->len < MOST_HINTS)
                slip_nearest_offer(&nearest, name);
        }
    }
    if (nearest.distance > strlen(mention->name) / 2)
        nearest.best = NULL;

    /* A type's script is also other levels', where the name may be right. */
    g_autofree char *hint = slip_nearest_hint(&nearest);
    g_autofree char *level = g_filename_display_basename(check->design->map->path);
    SlipProblem *problem = slip_check_warn_of_script(
        check, use, _("No object in %s is named “%s”, so an action of “%s” does nothing.%s"), level,
        mention->name, use->key, hint);
    slip_script_offer_name(problem, use, mention, nearest.best);
}

/* Returns whether it leads to one thing. */
static bool check_object(SlipCheck *check, const SlipScriptUse *use, const SlipMention *mention)
{
    guint count = slip_name_equal(mention->name, SLIP_PLAYER_WORD)
                      ? 1
                      : slip_design_find_named(check->design, mention->name).count;
    if (count == 0)
        warn_of_unknown_object(check, use, mention);
    else if (count > 1)
        slip_check_warn_of_script(check, use,
                                  _("Several objects are named “%s”, so an action of “%s” does "
                                    "nothing. Give each a name of its own."),
                                  mention->name, use->key);
    return count == 1;
}

/* A wave or a row of boats has entities of several types, and one that has the state is enough. */
static void check_state(SlipCheck *check, const SlipScriptUse *use, const SlipScript *script,
                        const SlipMention *mention, const char *object)
{
    g_autoptr(GPtrArray) types = slip_state_action_types(check->design, use, script, mention);
    SlipNearest nearest = {.wanted = mention->name};
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        if (slip_entity_type_state_index(type, mention->name) >= 0)
            return;
        for (guint s = 0; s < type->states->len; s++)
            slip_nearest_offer(&nearest, ((const SlipEntityType *)type->states->pdata[s])->state);
    }

    g_autofree char *hint = slip_nearest_hint(&nearest);
    const char *owner = object ? object : use->type ? use->type->name : NULL;
    SlipProblem *problem =
        owner ? slip_check_warn_of_script(
                    check, use, _("“%s” has no state “%s”, so an action of “%s” does nothing.%s"),
                    owner, mention->name, use->key, hint)
              : slip_check_warn_of_script(check, use,
                                          _("“%s” belongs to no entity, so its “state” does "
                                            "nothing. Name the entity, with “of”."),
                                          use->key);
    slip_script_offer_name(problem, use, mention, nearest.best);
}

static void check_action(SlipCheck *check, const SlipScriptUse *use, const SlipScript *script,
                         int index)
{
    const SlipStatement *statement = &g_array_index(script->statements, SlipStatement, index);
    const SlipMention *state = NULL;
    bool has_its_object = true;
    for (guint i = 0; i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->statement == index && mention->kind == SLIP_ARGUMENT_OBJECT)
            has_its_object = check_object(check, use, mention);
        else if (mention->statement == index && mention->kind == SLIP_ARGUMENT_STATE)
            state = mention;
    }
    if (state && has_its_object)
        check_state(check, use, script, state, statement->arguments[1].text);

    /* A type may serve levels of several modes. */
    if (statement->verb == SLIP_VERB_SCROLL && !check->level->traits->scrolls &&
        use->owner != SLIP_OWNER_TYPE)
        slip_check_warn_of_script(check, use,
                                  _("“%s” does nothing in this “Mode”, where the view follows the "
                                    "player. Change the “Mode”, or remove the scroll."),
                                  slip_verbs[statement->verb].word);
}

static void check_script(const SlipScriptUse *use, void *data)
{
    SlipCheck *check = data;
    g_autoptr(SlipScript) script =
        use->kind == SLIP_SCRIPT_ACTIONS && slip_check_runs_script(check, use)
            ? slip_script_use_parse(use)
            : NULL;
    for (guint i = 0; script && i < script->statements->len; i++)
        check_action(check, use, script, (int)i);
}

void slip_check_idle_actions(SlipCheck *check)
{
    slip_design_visit_scripts(check->design, check_script, check);
}
