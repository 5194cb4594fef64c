#include "core/sentences/options.h"

#include "base/text.h"
#include "core/sentences/wording.h"

#include <string.h>

typedef struct {
    SlipMenuPlace place;
    const char *typed; /* without the spaces round it */
    GArray *options;
    bool is_listed; /* an option is just what was typed */
} Menu;

static void clear_option(void *data)
{
    SlipOption *option = data;
    g_free(option->label);
    g_free(option->text);
}

static bool matches(const Menu *menu, const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *typed = g_utf8_casefold(menu->typed, -1);
    return strstr(folded, typed) != NULL;
}

/* Takes `text`. */
static void offer_text(Menu *menu, guint position, const char *label, const char *help, char *text)
{
    const SlipSentences *sentences = menu->place.sentences;
    g_autoptr(SlipScript) script =
        slip_script_parse(slip_sentences_script_kind(sentences->kind), text, NULL);
    if (!script && !slip_sentences_first_fault(sentences)) {
        g_free(text);
        return;
    }
    SlipOption option = {g_strdup(label), help, text};
    g_array_insert_val(menu->options, MIN(position, menu->options->len), option);
}

static void offer_range(Menu *menu, const char *label, SlipTextRange range, const char *source)
{
    offer_text(menu, G_MAXUINT, label, NULL,
               slip_sentences_replace(menu->place.sentences, range, source));
}

/* The text with `source` in the phrase's place, or as a new sentence. */
static char *text_with(const Menu *menu, const char *source)
{
    const SlipMenuPlace *place = &menu->place;
    if (!place->phrase)
        return slip_sentences_append(place->sentences, source);

    SlipTextRange range = place->phrase->range;
    if (range.start < range.end)
        return slip_sentences_replace(place->sentences, range, source);
    g_autofree char *joined =
        g_strdup_printf(" %s %s", slip_verbs[place->sentence->verb].joint, source);
    return slip_sentences_replace(place->sentences, range, joined);
}

/* Only if the search finds it, by its label or by `name`. */
static void offer_match(Menu *menu, const char *label, const char *name, const char *help,
                        const char *source)
{
    bool is_exact = slip_name_equal(name, menu->typed) || slip_name_equal(label, menu->typed);
    menu->is_listed |= is_exact;
    if (is_exact ||
        (menu->options->len < SLIP_MOST_OPTIONS && (matches(menu, label) || matches(menu, name))))
        offer_text(menu, is_exact ? 0 : G_MAXUINT, label, help, text_with(menu, source));
}

/* Variables and values */

static void offer_variables(Menu *menu)
{
    const GPtrArray *variables = menu->place.names->by_kind[SLIP_ARGUMENT_VARIABLE];
    for (guint i = 0; i < variables->len; i++)
        offer_match(menu, variables->pdata[i], variables->pdata[i], NULL, variables->pdata[i]);
}

/* “red key” makes red_key. */
static void offer_new_variable(Menu *menu)
{
    g_autofree char *name = g_strdelimit(g_strdup(menu->typed), " ", '_');
    if (menu->is_listed || !slip_is_variable_name(name))
        return;
    const GPtrArray *known = menu->place.names->by_kind[SLIP_ARGUMENT_VARIABLE];
    bool is_known = g_ptr_array_find_with_equal_func((GPtrArray *)known, name, g_str_equal, NULL);
    g_autofree char *label = g_strdup_printf(_("New Variable “%s”"), name);
    offer_text(menu, G_MAXUINT, is_known ? name : label, NULL, text_with(menu, name));
}

static void offer_readings(Menu *menu)
{
    bool starts_clause =
        !menu->place.phrase && menu->place.sentences->kind == SLIP_SENTENCES_CONDITION;
    for (SlipReading reading = 0; reading < SLIP_READING_COUNT; reading++) {
        const SlipReadingInfo *info = &slip_readings[reading];
        g_autofree char *source = g_strconcat(info->name, starts_clause ? " > 0" : "", NULL);
        if (menu->place.names->has_self || !slip_reading_is_own(reading))
            offer_match(menu, _(info->label), info->name, info->name, source);
    }
}

/* A number, which may have a decimal comma, or any other expression that is more than a name. */
static void offer_typed_value(Menu *menu)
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
    offer_text(menu, 0, menu->typed, NULL, text_with(menu, source));
}

static void offer_growth(Menu *menu)
{
    SlipTextRange end = {menu->place.phrase->range.end, menu->place.phrase->range.end};
    for (SlipOperator kind = SLIP_OPERATOR_ADD; kind < SLIP_OPERATOR_COUNT; kind++) {
        g_autofree char *label =
            g_strdup_printf("%s %s …", menu->place.phrase->label, slip_operator_say(kind));
        g_autofree char *source = g_strdup_printf(" %s 1", slip_operators[kind].word);
        offer_range(menu, label, end, source);
    }
}

static void offer_values(Menu *menu)
{
    offer_variables(menu);
    offer_readings(menu);
    offer_typed_value(menu);
    offer_new_variable(menu);
    if (!*menu->typed && menu->place.phrase && menu->place.phrase->can_grow)
        offer_growth(menu);
}

/* Links, tests and operators */

static void offer_operators(Menu *menu, SlipOperator first, SlipOperator last)
{
    for (SlipOperator kind = first; kind <= last; kind++)
        offer_range(menu, slip_operator_say(kind), menu->place.phrase->range,
                    slip_operators[kind].word);
}

static void offer_arithmetic(Menu *menu)
{
    const SlipPhrase *phrase = menu->place.phrase;
    offer_operators(menu, SLIP_OPERATOR_ADD, SLIP_OPERATOR_REMAINDER);
    g_autofree char *label = g_strdup_printf(_("Remove “%s %s”"), phrase->label, phrase[1].label);
    offer_range(menu, label, (SlipTextRange){phrase[-1].range.end, phrase[1].range.end}, "");
}

static void offer_tests(Menu *menu)
{
    const SlipSentence *clause = menu->place.sentence;
    g_autofree char *tested = slip_sentences_cut(menu->place.sentences, clause->tested);
    g_autofree char *negated = g_strconcat("not ", tested, NULL);
    offer_range(menu, slip_operator_say(SLIP_TEST_ON), clause->range, tested);
    offer_range(menu, slip_operator_say(SLIP_TEST_OFF), clause->range, negated);
    if (clause->compared.end > 0) {
        offer_operators(menu, SLIP_OPERATOR_EQUAL, SLIP_OPERATOR_AT_LEAST);
        return;
    }
    for (SlipOperator kind = SLIP_OPERATOR_EQUAL; kind <= SLIP_OPERATOR_AT_LEAST; kind++) {
        g_autofree char *source = g_strdup_printf("%s %s 0", tested, slip_operators[kind].word);
        offer_range(menu, slip_operator_say(kind), clause->range, source);
    }
}

/* Actions */

static SlipScript *parse_action(const SlipMenuPlace *place)
{
    g_autofree char *text = slip_sentences_cut(place->sentences, place->sentence->range);
    return slip_script_parse(SLIP_SCRIPT_ACTIONS, text, NULL);
}

/* `action` may be NULL. */
static const SlipArgument *find_argument(const SlipScript *action, SlipArgumentKind kind)
{
    const SlipStatement *statement =
        action ? &g_array_index(action->statements, SlipStatement, 0) : NULL;
    for (int i = 0; statement && i < SLIP_MAX_ARGUMENTS; i++) {
        const SlipArgument *argument = &statement->arguments[i];
        if (slip_verbs[statement->verb].arguments[i] == kind &&
            (argument->text || argument->expression))
            return argument;
    }
    return NULL;
}

static const GPtrArray *list_names(const SlipScriptNames *names, SlipArgumentKind kind,
                                   const SlipScript *action)
{
    const SlipArgument *object = find_argument(action, SLIP_ARGUMENT_OBJECT);
    return kind == SLIP_ARGUMENT_STATE
               ? slip_script_names_states(names, object ? object->text : NULL)
               : names->by_kind[kind];
}

/* What a new action starts with, until the designer chooses. */
static SlipArgument first_guess(const SlipScriptNames *names, SlipArgumentKind kind)
{
    static const SlipExpression one = {.kind = SLIP_OPERATOR_NUMBER, .number = 1};
    if (kind == SLIP_ARGUMENT_NONE || kind == SLIP_ARGUMENT_EXPRESSION)
        return (SlipArgument){.expression = kind == SLIP_ARGUMENT_NONE ? NULL : &one};
    const GPtrArray *known = list_names(names, kind, NULL);
    const char *stand_in = kind == SLIP_ARGUMENT_MESSAGE ? "" : "unnamed";
    return (SlipArgument){.text = known->len > 0 ? known->pdata[0] : stand_in};
}

/* Another verb keeps the arguments that it can use. */
static void offer_verbs(Menu *menu)
{
    const SlipSentence *sentence = menu->place.sentence;
    g_autoptr(SlipScript) old = sentence ? parse_action(&menu->place) : NULL;
    for (SlipVerb verb = 0; verb < SLIP_VERB_COUNT; verb++) {
        const SlipVerbInfo *info = &slip_verbs[verb];
        SlipStatement statement = {.verb = verb};
        for (int i = 0; i < SLIP_MAX_ARGUMENTS; i++) {
            const SlipArgument *kept = find_argument(old, info->arguments[i]);
            if (kept)
                statement.arguments[i] = *kept;
            else if (i == 0 || !info->joint)
                statement.arguments[i] = first_guess(menu->place.names, info->arguments[i]);
        }
        g_autofree char *label = slip_verb_say(verb);
        g_autofree char *source = sentence && sentence->verb == verb
                                      ? slip_sentences_cut(menu->place.sentences, sentence->range)
                                      : slip_statement_print(&statement);
        offer_match(menu, label, info->word, _(info->help), source);
    }
}

static SlipArgumentKind argument_kind(const SlipMenuPlace *place)
{
    return slip_verbs[place->sentence->verb].arguments[place->phrase->argument];
}

static void offer_argument(Menu *menu, guint position, const char *name)
{
    SlipArgumentKind kind = argument_kind(&menu->place);
    g_autofree char *label = slip_argument_say(kind, name);
    g_autofree char *source = slip_argument_print(kind, name);
    offer_text(menu, position, label, NULL, text_with(menu, source));
}

/* The line as it is typed, and then with each variable's value after it. */
static void offer_messages(Menu *menu, const char *typed)
{
    const GPtrArray *variables = menu->place.names->by_kind[SLIP_ARGUMENT_VARIABLE];
    offer_argument(menu, 0, typed);
    for (guint i = 0; i < MIN(variables->len, SLIP_MOST_OPTIONS); i++) {
        g_autofree char *line = g_strdup_printf("%s{%s}", typed, (char *)variables->pdata[i]);
        offer_argument(menu, G_MAXUINT, line);
    }
}

static void offer_names(Menu *menu)
{
    const SlipMenuPlace *place = &menu->place;
    SlipArgumentKind kind = argument_kind(place);
    g_autoptr(SlipScript) action = parse_action(place);
    g_autofree char *nothing = slip_argument_say(kind, NULL);
    if (place->phrase->argument > 0 && slip_verbs[place->sentence->verb].joint &&
        matches(menu, nothing)) {
        size_t first_end =
            g_array_index(action->statements, SlipStatement, 0).arguments[0].range.end;
        SlipTextRange range = {place->sentence->range.start + first_end,
                               place->sentence->range.end};
        offer_range(menu, nothing, range, "");
    }

    const GPtrArray *names = list_names(place->names, kind, action);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *label = slip_argument_say(kind, names->pdata[i]);
        g_autofree char *source = slip_argument_print(kind, names->pdata[i]);
        offer_match(menu, label, kind == SLIP_ARGUMENT_SOUND ? label : names->pdata[i], NULL,
                    source);
    }
    if (kind == SLIP_ARGUMENT_VARIABLE)
        offer_new_variable(menu);
    else if (*menu->typed && !menu->is_listed)
        offer_argument(menu, G_MAXUINT, menu->typed);
}

static SlipPhraseKind kind_at(const SlipMenuPlace *place)
{
    if (place->phrase)
        return place->phrase->kind;
    return place->sentences->kind == SLIP_SENTENCES_ACTIONS ? SLIP_PHRASE_VERB : SLIP_PHRASE_TERM;
}

GArray *slip_menu_options(const SlipMenuPlace *place, const char *typed)
{
    g_autofree char *stripped = g_strstrip(g_strdup(typed));
    Menu menu = {*place, stripped, g_array_new(FALSE, FALSE, sizeof(SlipOption)), false};
    g_array_set_clear_func(menu.options, clear_option);
    switch (kind_at(place)) {
    case SLIP_PHRASE_VERB:
        offer_verbs(&menu);
        break;
    case SLIP_PHRASE_ARGUMENT:
        if (argument_kind(place) == SLIP_ARGUMENT_MESSAGE)
            offer_messages(&menu, typed);
        else
            offer_names(&menu);
        break;
    case SLIP_PHRASE_LINK:
        offer_operators(&menu, SLIP_OPERATOR_OR, SLIP_OPERATOR_AND);
        break;
    case SLIP_PHRASE_TEST:
        offer_tests(&menu);
        break;
    case SLIP_PHRASE_TERM:
        offer_values(&menu);
        break;
    case SLIP_PHRASE_OPERATOR:
        offer_arithmetic(&menu);
        break;
    case SLIP_PHRASE_TYPED:
    case SLIP_PHRASE_WORDS:
        break;
    }
    return menu.options;
}

SlipMenuQuestion slip_menu_question(const SlipMenuPlace *place)
{
    static const char *const of_phrases[][2] = {
        [SLIP_PHRASE_TYPED] = {N_("As Typed")},
        [SLIP_PHRASE_VERB] = {N_("Action"), N_("Search the actions")},
        [SLIP_PHRASE_LINK] = {N_("Link")},
        [SLIP_PHRASE_TEST] = {N_("Test")},
        [SLIP_PHRASE_TERM] = {N_("Value"), N_("A number, or a variable’s name")},
        [SLIP_PHRASE_OPERATOR] = {N_("Operator")},
    };
    static const char *const of_arguments[][2] = {
        [SLIP_ARGUMENT_VARIABLE] = {N_("Variable"), N_("Search, or name a new variable")},
        [SLIP_ARGUMENT_MESSAGE] = {N_("Message"), N_("What to say")},
        [SLIP_ARGUMENT_SOUND] = {N_("Sound"), N_("Search the sounds")},
        [SLIP_ARGUMENT_TYPE] = {N_("Entity Type"), N_("Search the entity types")},
        [SLIP_ARGUMENT_STATE] = {N_("State"), N_("Search the states")},
        [SLIP_ARGUMENT_OBJECT] = {N_("Object"), N_("Search the objects that have a name")},
    };
    SlipArgumentKind kind =
        kind_at(place) == SLIP_PHRASE_ARGUMENT ? argument_kind(place) : SLIP_ARGUMENT_NONE;
    const char *const *words = kind ? of_arguments[kind] : of_phrases[kind_at(place)];
    g_autoptr(SlipScript) action = kind == SLIP_ARGUMENT_MESSAGE ? parse_action(place) : NULL;
    return (SlipMenuQuestion){_(words[0]), words[1] ? _(words[1]) : NULL,
                              g_strdup(action ? find_argument(action, kind)->text : ""),
                              kind == SLIP_ARGUMENT_SOUND};
}
