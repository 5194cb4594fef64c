/* The menus of values, and of the links, tests and operators between them. */
#include "core/sentences/menu_builder.h"

#include "core/sentences/wording.h"

/* Variables and values */

static void offer_variables(SlipMenuBuilder *menu)
{
    const GPtrArray *variables = menu->place.names->by_kind[SLIP_ARGUMENT_VARIABLE];
    for (guint i = 0; i < variables->len; i++)
        slip_menu_offer_match(menu, variables->pdata[i], variables->pdata[i], NULL,
                              variables->pdata[i]);
}

/* “red key” makes red_key. */
void slip_menu_offer_new_variable(SlipMenuBuilder *menu)
{
    g_autofree char *name = g_strdelimit(g_strdup(menu->typed), " ", '_');
    if (menu->is_listed || !slip_is_variable_name(name))
        return;
    const GPtrArray *known = menu->place.names->by_kind[SLIP_ARGUMENT_VARIABLE];
    bool is_known = g_ptr_array_find_with_equal_func((GPtrArray *)known, name, g_str_equal, NULL);
    g_autofree char *label = g_strdup_printf(_("New Variable “%s”"), name);
    slip_menu_offer_text(menu, G_MAXUINT, is_known ? name : label, NULL,
                         slip_menu_text_with(menu, name));
}

static void offer_readings(SlipMenuBuilder *menu)
{
    bool starts_clause =
        !menu->place.phrase && menu->place.sentences->kind == SLIP_SENTENCES_CONDITION;
    for (SlipReading reading = 0; reading < SLIP_READING_COUNT; reading++) {
        const SlipReadingInfo *info = &slip_readings[reading];
        g_autofree char *source = g_strconcat(info->name, starts_clause ? " > 0" : "", NULL);
        if (menu->place.names->has_self || !slip_reading_is_own(reading))
            slip_menu_offer_match(menu, _(info->label), info->name, info->name, source);
    }
}

/* A number, which may have a decimal comma, or any other expression that is more than a name. */
static void offer_typed_value(SlipMenuBuilder *menu)
{
    g_autofree char *typed = g_strdelimit(g_strdup(menu->typed), ",", '.');
    g_autoptr(SlipScript) script = slip_script_parse(SLIP_SCRIPT_EXPRESSION, typed, NULL);
    const SlipExpression *value = script ? script->expression : NULL;
    if (!value || value->kind == SLIP_OPERATOR_VARIABLE || value->kind == SLIP_OPERATOR_READING)
        return;

    menu->is_listed = true;
    bool is_loose = value->right || value->kind == SLIP_OPERATOR_NOT;
    bool is_alone = !menu->place.phrase ? value->kind != SLIP_OPERATOR_OR
                                        : menu->place.sentence->phrases->len == 1;
    g_autofree char *printed = slip_expression_print(value);
    g_autofree char *source =
        is_loose && !is_alone ? g_strdup_printf("(%s)", printed) : g_strdup(typed);
    slip_menu_offer_text(menu, 0, menu->typed, NULL, slip_menu_text_with(menu, source));
}

static void offer_growth(SlipMenuBuilder *menu)
{
    SlipTextRange end = {menu->place.phrase->range.end, menu->place.phrase->range.end};
    for (SlipOperator kind = SLIP_OPERATOR_ADD; kind < SLIP_OPERATOR_COUNT; kind++) {
        g_autofree char *label =
            g_strdup_printf("%s %s …", menu->place.phrase->label, slip_operator_say(kind));
        g_autofree char *source = g_strdup_printf(" %s 1", slip_operators[kind].word);
        slip_menu_offer_range(menu, label, end, source);
    }
}

void slip_menu_offer_values(SlipMenuBuilder *menu)
{
    offer_variables(menu);
    offer_readings(menu);
    offer_typed_value(menu);
    slip_menu_offer_new_variable(menu);
    if (!*menu->typed && menu->place.phrase && menu->place.phrase->can_grow)
        offer_growth(menu);
}

/* Links, tests and operators */

void slip_menu_offer_operators(SlipMenuBuilder *menu, SlipOperator first, SlipOperator last)
{
    for (SlipOperator kind = first; kind <= last; kind++)
        slip_menu_offer_range(menu, slip_operator_say(kind), menu->place.phrase->range,
                              slip_operators[kind].word);
}

void slip_menu_offer_arithmetic(SlipMenuBuilder *menu)
{
    const SlipPhrase *phrase = menu->place.phrase;
    slip_menu_offer_operators(menu, SLIP_OPERATOR_ADD, SLIP_OPERATOR_REMAINDER);
    g_autofree char *label = g_strdup_printf(_("Remove “%s %s”"), phrase->label, phrase[1].label);
    slip_menu_offer_range(menu, label, (SlipTextRange){phrase[-1].range.end, phrase[1].range.end},
                          "");
}

void slip_menu_offer_tests(SlipMenuBuilder *menu)
{
    const SlipSentence *clause = menu->place.sentence;
    g_autofree char *tested = slip_sentences_cut(menu->place.sentences, clause->tested);
    g_autofree char *negated = g_strconcat("not ", tested, NULL);
    slip_menu_offer_range(menu, slip_operator_say(SLIP_TEST_ON), clause->range, tested);
    slip_menu_offer_range(menu, slip_operator_say(SLIP_TEST_OFF), clause->range, negated);
    if (clause->compared.end > 0) {
        slip_menu_offer_operators(menu, SLIP_OPERATOR_EQUAL, SLIP_OPERATOR_AT_LEAST);
        return;
    }
    for (SlipOperator kind = SLIP_OPERATOR_EQUAL; kind <= SLIP_OPERATOR_AT_LEAST; kind++) {
        g_autofree char *source = g_strdup_printf("%s %s 0", tested, slip_operators[kind].word);
        slip_menu_offer_range(menu, slip_operator_say(kind), clause->range, source);
    }
}
