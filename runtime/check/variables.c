/* A variable that is read and never set, or whose name is a slip away from another's. */
#include "check/survey.h"

#include "base/text.h"

/* The search for the nearest name is slow, and nobody reads this far down a list of problems. */
#define MOST_WARNINGS 200

#define SHORTEST_NAME 3 /* that one wrong letter leaves recognisable */

/* Where a variable is first read, or first set. */
typedef struct {
    SlipScriptUse use;
    char *key; /* which `use` borrows */
} Site;

typedef struct {
    char *name;
    Site *read, *set; /* either may be NULL */
    bool is_read_by_map;
    bool is_reported; /* as what another was meant to be */
} Variable;

typedef struct {
    SlipCheck *check;
    GPtrArray *variables; /* in the order that they were met */
    GHashTable *by_name;
} Tally;

static void free_site(Site *site)
{
    if (site)
        g_free(site->key);
    g_free(site);
}

static void free_variable(void *data)
{
    Variable *variable = data;
    free_site(variable->read);
    free_site(variable->set);
    g_free(variable->name);
    g_free(variable);
}

static void note_mention(Tally *tally, const SlipScriptUse *use, const SlipMention *mention)
{
    Variable *variable = g_hash_table_lookup(tally->by_name, mention->name);
    if (!variable) {
        variable = g_memdup2(&(Variable){.name = g_strdup(mention->name)}, sizeof *variable);
        g_ptr_array_add(tally->variables, variable);
        g_hash_table_insert(tally->by_name, variable->name, variable);
    }
    variable->is_read_by_map |= !mention->is_set && use->owner != SLIP_OWNER_TYPE;

    Site **site = mention->is_set ? &variable->set : &variable->read;
    if (!*site) {
        *site = g_memdup2(&(Site){*use, g_strdup(use->key)}, sizeof **site);
        (*site)->use.key = (*site)->key;
    }
}

static void note_script(const SlipScriptUse *use, void *data)
{
    Tally *tally = data;
    g_autoptr(SlipScript) script =
        slip_check_runs_script(tally->check, use) ? slip_script_use_parse(use) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_VARIABLE)
            note_mention(tally, use, mention);
    }
}

/* `door1` is no slip for `door2`. */
static bool differ_in_number(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    size_t stem = strcspn(a, digits);
    return stem == strcspn(b, digits) && g_ascii_strncasecmp(a, b, stem) == 0;
}

/* The variable that a name was meant to be: one that is set, or else one that is read. Or NULL. */
static const char *find_meant(const Tally *tally, const char *name, bool is_set)
{
    const SlipVariables *declared = tally->check->design->project->variables;
    SlipNearest nearest = {.wanted = name};
    for (guint i = 0; i < tally->variables->len; i++) {
        const Variable *other = tally->variables->pdata[i];
        if ((is_set ? other->set : other->read) && !differ_in_number(name, other->name))
            slip_nearest_offer(&nearest, other->name);
    }
    for (guint i = 0; i < declared->len; i++) {
        const char *other = g_array_index(declared, SlipVariable, i).name;
        if (!differ_in_number(name, other))
            slip_nearest_offer(&nearest, other);
    }
    bool is_near = nearest.best && nearest.distance == 1 && strlen(nearest.best) >= SHORTEST_NAME;
    return is_near || slip_check_is_slip(&nearest) ? nearest.best : NULL;
}

static void offer_name(SlipProblem *problem, const Site *site, const char *wrong, const char *right)
{
    SlipMention mention = {.kind = SLIP_ARGUMENT_VARIABLE, .name = wrong};
    slip_script_offer_name(problem, &site->use, &mention, right);
}

static void check_unset(const Tally *tally, SlipSurvey *survey, const Variable *variable)
{
    SlipCheck *check = tally->check;
    const char *name = variable->name;
    const SlipScriptUse *use = &variable->read->use;

    /* To list one that is not kept is to say that its start is meant, or that a game's code sets
     * it. A type may well read what only some levels set. */
    const SlipVariable *declared = slip_variables_find(check->design->project->variables, name);
    if (declared && (declared->start != 0 || !declared->keep))
        return;
    bool is_set_elsewhere = slip_survey_sets_variable(survey, name);
    if (is_set_elsewhere && (declared || !variable->is_read_by_map))
        return;

    const char *meant = find_meant(tally, name, true);
    Variable *other = meant ? g_hash_table_lookup(tally->by_name, meant) : NULL;
    if (other)
        other->is_reported = true;
    if (meant)
        offer_name(slip_check_warn_of_script(
                       check, use,
                       _("The variable “%s” is read, but never set. Did you mean “%s”?"), name,
                       meant),
                   variable->read, name, meant);
    else if (is_set_elsewhere)
        slip_check_warn_of_script(check, use,
                                  _("The variable “%s” is read, but never set in this level. Set "
                                    "it here, or “keep” it under “variables” in slipway.json."),
                                  name);
    else
        slip_check_warn_of_script(check, use,
                                  _("The variable “%s” is read, but never set. Set it with an "
                                    "action, or give it a “start” under “variables” in "
                                    "slipway.json."),
                                  name);
}

/* That alone is no flaw, since a game or a later edit may read it. */
static void check_unread(const Tally *tally, const Variable *variable)
{
    const char *name = variable->name;
    bool is_declared = slip_variables_find(tally->check->design->project->variables, name);
    const char *meant =
        is_declared || variable->is_reported ? NULL : find_meant(tally, name, false);
    if (meant)
        offer_name(slip_check_warn_of_script(
                       tally->check, &variable->set->use,
                       _("The variable “%s” is set, but never read. Did you mean “%s”?"), name,
                       meant),
                   variable->set, name, meant);
}

void slip_check_variables(SlipCheck *check)
{
    g_autoptr(GPtrArray) variables = g_ptr_array_new_with_free_func(free_variable);
    g_autoptr(GHashTable) by_name = slip_name_table_new();
    g_autoptr(SlipSurvey) survey = slip_survey_new(check);
    Tally tally = {check, variables, by_name};
    slip_design_visit_scripts(check->design, note_script, &tally);

    guint most = check->problems->len + MOST_WARNINGS;
    for (guint i = 0; i < variables->len && check->problems->len < most; i++) {
        const Variable *variable = variables->pdata[i];
        if (!variable->set)
            check_unset(&tally, survey, variable);
    }
    for (guint i = 0; i < variables->len && check->problems->len < most; i++) {
        const Variable *variable = variables->pdata[i];
        if (!variable->read)
            check_unread(&tally, variable);
    }
}
