#include "core/entities/state_graph.h"

#include "check/state_uses.h"
#include "core/sentences/wording.h"

static void clear_arrow(void *data)
{
    SlipStateArrow *arrow = data;
    g_free(arrow->label);
    g_free(arrow->sentence);
    g_array_unref(arrow->points);
}

/* Takes the arrow's texts. A name that is no state's has been reported, and gives no arrow. */
static void add_arrow(SlipStateGraph *graph, const SlipEntityType *from, const char *to,
                      SlipStateArrow arrow)
{
    int target = slip_entity_type_state_index(from->owner, to);
    arrow.from = (guint)slip_entity_type_state_index(from->owner, from->state);
    arrow.to = (guint)target;
    arrow.points = g_array_new(false, false, sizeof(SlipPoint));
    if (target >= 0)
        g_array_append_val(graph->arrows, arrow);
    else
        clear_arrow(&arrow);
}

/* Where there are several, they are numbered in the order in which they are asked. */
static void add_rules(SlipStateGraph *graph, const SlipEntityType *state)
{
    for (guint i = 0; state->next && i < state->next->len; i++) {
        const SlipStateRule *rule = &g_array_index(state->next, SlipStateRule, i);
        const char *when = *rule->when ? rule->when : _("at once");
        g_autoptr(SlipSentences) sentences =
            slip_sentences_new(SLIP_SENTENCES_CONDITION, rule->when);
        SlipStateArrow arrow = {
            .label = state->next->len > 1 ? g_strdup_printf("%u. %s", i + 1, when) : g_strdup(when),
            .sentence = slip_sentences_say(sentences),
        };
        add_arrow(graph, state, rule->state, arrow);
    }
}

typedef struct {
    SlipStateGraph *graph;
    const SlipEntityType *state;
} Actions;

static void add_actions(const char *name, const SlipField *field, void *record, void *data)
{
    const Actions *actions = data;
    g_autofree char *text =
        field->kind == SLIP_FIELD_ACTIONS ? slip_field_get(field, record) : NULL;
    g_autoptr(SlipScript) script = text ? slip_script_parse(SLIP_SCRIPT_ACTIONS, text, NULL) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_STATE && slip_state_action_is_own(script, mention))
            add_arrow(actions->graph, actions->state, mention->name,
                      (SlipStateArrow){.label = g_strdup(_(field->label)),
                                       .sentence = g_strdup(_(field->help)),
                                       .is_action = true});
    }
}

SlipStateGraph *slip_state_graph_new(const SlipEntityType *type)
{
    SlipStateGraph *graph = g_new0(SlipStateGraph, 1);
    graph->boxes = g_array_set_size(g_array_new(false, true, sizeof(SlipBox)), type->states->len);
    graph->arrows = g_array_new(false, false, sizeof(SlipStateArrow));
    g_array_set_clear_func(graph->arrows, clear_arrow);
    graph->start = MAX(slip_entity_type_state_index(type, type->stats.start_state), 0);
    for (guint i = 0; i < type->states->len; i++) {
        add_rules(graph, type->states->pdata[i]);
        slip_entity_type_visit(type->states->pdata[i], add_actions,
                               &(Actions){graph, type->states->pdata[i]});
    }
    return graph;
}

void slip_state_graph_free(SlipStateGraph *graph)
{
    if (!graph)
        return;
    g_array_unref(graph->boxes);
    g_array_unref(graph->arrows);
    g_free(graph);
}

typedef struct {
    const SlipEntityType *state;
    GPtrArray *labels;
} Summary;

static void add_label(Summary *summary, const char *label)
{
    if (!g_ptr_array_find_with_equal_func(summary->labels, label, g_str_equal, NULL))
        g_ptr_array_add(summary->labels, (void *)label);
}

static void summarize(const char *name, const SlipField *field, void *record, void *data)
{
    Summary *summary = data;
    if (!slip_state_sets(summary->state, "", name))
        return;
    if (g_str_has_prefix(name, "sprite.") || g_str_has_prefix(name, "animations."))
        add_label(summary, _(slip_sprite_schema.label));
    else if (g_str_has_prefix(name, "sounds."))
        add_label(summary, _("Sounds"));
    else
        add_label(summary, _(field->label));
}

char *slip_state_summary(const SlipEntityType *state)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    Summary summary = {state, labels};
    if (slip_state_sets(state, "behaviour", slip_behaviour_kind_field.key))
        add_label(&summary, _(slip_behaviour_kind_field.label));
    slip_entity_type_visit_behaviour((SlipEntityType *)state, summarize, &summary);
    slip_entity_type_visit((SlipEntityType *)state, summarize, &summary);
    if (state->entry->drops)
        add_label(&summary, _("Drops"));
    g_ptr_array_add(labels, NULL);
    return g_strjoinv(", ", (char **)labels->pdata);
}
