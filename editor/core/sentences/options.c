/* The menus of actions and their arguments, and which menu a phrase has. */
#include "core/sentences/menu_builder.h"

#include "core/sentences/wording.h"

static void clear_option(void *data)
{
    SlipOption *option = data;
    g_free(option->label);
    g_free(option->text);
}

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
static void offer_verbs(SlipMenuBuilder *menu)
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
        slip_menu_offer_match(menu, label, info->word, _(info->help), source);
    }
}

static SlipArgumentKind argument_kind(const SlipMenuPlace *place)
{
    return slip_verbs[place->sentence->verb].arguments[place->phrase->argument];
}

static void offer_argument(SlipMenuBuilder *menu, guint position, const char *name)
{
    SlipArgumentKind kind = argument_kind(&menu->place);
    g_autofree char *label = slip_argument_say(kind, name);
    g_autofree char *source = slip_argument_print(kind, name);
    slip_menu_offer_text(menu, position, label, NULL, slip_menu_text_with(menu, source));
}

/* The line as it is typed, and then with each variable's value after it. */
static void offer_messages(SlipMenuBuilder *menu, const char *typed)
{
    const GPtrArray *variables = menu->place.names->by_kind[SLIP_ARGUMENT_VARIABLE];
    offer_argument(menu, 0, typed);
    for (guint i = 0; i < MIN(variables->len, SLIP_MOST_OPTIONS); i++) {
        g_autofree char *line = g_strdup_printf("%s{%s}", typed, (char *)variables->pdata[i]);
        offer_argument(menu, G_MAXUINT, line);
    }
}

static void offer_names(SlipMenuBuilder *menu)
{
    const SlipMenuPlace *place = &menu->place;
    SlipArgumentKind kind = argument_kind(place);
    g_autoptr(SlipScript) action = parse_action(place);
    g_autofree char *nothing = slip_argument_say(kind, NULL);
    if (place->phrase->argument > 0 && slip_verbs[place->sentence->verb].joint &&
        slip_menu_matches(menu, nothing)) {
        size_t first_end =
            g_array_index(action->statements, SlipStatement, 0).arguments[0].range.end;
        SlipTextRange range = {place->sentence->range.start + first_end,
                               place->sentence->range.end};
        slip_menu_offer_range(menu, nothing, range, "");
    }

    const GPtrArray *names = list_names(place->names, kind, action);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *label = slip_argument_say(kind, names->pdata[i]);
        g_autofree char *source = slip_argument_print(kind, names->pdata[i]);
        bool is_sound = kind == SLIP_ARGUMENT_SOUND;
        /* Files in two folders may have one name. */
        const char *path =
            is_sound && !g_path_is_absolute(names->pdata[i]) ? names->pdata[i] : NULL;
        slip_menu_offer_match(menu, label, is_sound && !path ? label : names->pdata[i], path,
                              source);
    }
    if (kind == SLIP_ARGUMENT_VARIABLE)
        slip_menu_offer_new_variable(menu);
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
    SlipMenuBuilder menu = {*place, stripped, g_array_new(FALSE, FALSE, sizeof(SlipOption)), false};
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
        slip_menu_offer_operators(&menu, SLIP_OPERATOR_OR, SLIP_OPERATOR_AND);
        break;
    case SLIP_PHRASE_TEST:
        slip_menu_offer_tests(&menu);
        break;
    case SLIP_PHRASE_TERM:
        slip_menu_offer_values(&menu);
        break;
    case SLIP_PHRASE_OPERATOR:
        slip_menu_offer_arithmetic(&menu);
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
