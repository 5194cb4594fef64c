/* Reads a list of actions, each by its line in SLIP_VERBS. */
#include "base/text.h"
#include "script/parser.h"

/* Word processors and phones turn straight quotes into curly ones, in each language's manner. */
static const char *closing_quotes(gunichar opening)
{
    if (opening == '"')
        return "\"";
    if (opening == '\'')
        return "'";
    return opening != 0 && g_utf8_strchr("“„”«", -1, opening) ? "”“»\"" : NULL;
}

/* A backslash is itself, but before a quote or another backslash. */
static const char *parse_quoted(SlipParser *parser, const char *closing)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *at = g_utf8_next_char(parser->text + parser->range.start);
    for (; *at && !g_utf8_strchr(closing, -1, g_utf8_get_char(at)); at = g_utf8_next_char(at)) {
        at += *at == '\\' && (at[1] == '\\' || at[1] == *closing);
        g_string_append_unichar(text, g_utf8_get_char(at));
    }
    if (!*at) {
        slip_parser_fail(parser, _("Expected a closing quote for this one."));
        return "";
    }
    parser->range.end = g_utf8_next_char(at) - parser->text;
    return slip_parser_own(parser, g_strdup(text->str));
}

/* A name with no quotes runs up to a space, so that it may hold any sign. */
static const char *parse_bare(SlipParser *parser)
{
    const char *end = parser->text + parser->range.start;
    while (*end && *end != ';' && !g_unichar_isspace(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    parser->range.end = end - parser->text;
    return slip_parser_text(parser, parser->range);
}

static const char *describe(SlipArgumentKind kind)
{
    static const char *const descriptions[] = {
        [SLIP_ARGUMENT_VARIABLE] = N_("a variable"),
        [SLIP_ARGUMENT_MESSAGE] = N_("a text in quotes"),
        [SLIP_ARGUMENT_SOUND] = N_("a sound’s file"),
        [SLIP_ARGUMENT_TYPE] = N_("an entity type"),
        [SLIP_ARGUMENT_STATE] = N_("a state"),
        [SLIP_ARGUMENT_OBJECT] = N_("an object’s name"),
    };
    return _(descriptions[kind]);
}

static bool is_at_break(const SlipParser *parser)
{
    return parser->token == SLIP_TOKEN_END || parser->token == SLIP_TOKEN_BREAK;
}

static const char *parse_variable(SlipParser *parser)
{
    const char *name = slip_parser_text(parser, parser->range);
    if (slip_reading_find(name) != SLIP_READING_COUNT)
        slip_parser_fail(parser, _("“%s” can be read, but not set."), name);
    return slip_is_variable_name(name) ? name : "";
}

static SlipArgument parse_name(SlipParser *parser, SlipArgumentKind kind)
{
    const char *closing = closing_quotes(g_utf8_get_char(parser->text + parser->range.start));
    const char *text = "";
    if (kind == SLIP_ARGUMENT_VARIABLE)
        text = parse_variable(parser);
    else if (closing)
        text = parse_quoted(parser, closing);
    else if (kind != SLIP_ARGUMENT_MESSAGE && !is_at_break(parser))
        text = parse_bare(parser);

    SlipArgument argument = {.text = text, .range = parser->range};
    if (kind == SLIP_ARGUMENT_MESSAGE && closing)
        slip_parse_message(parser, slip_parser_text(parser, argument.range), argument.range.start);
    else if (*text)
        slip_parser_mention(parser, kind, text, argument.range, kind == SLIP_ARGUMENT_VARIABLE);
    else if (kind != SLIP_ARGUMENT_SOUND || !closing) /* a pack empties one that it leaves out */
        slip_parser_expect(parser, kind, describe(kind));
    slip_parser_next(parser);
    return argument;
}

static SlipArgument parse_argument(SlipParser *parser, SlipArgumentKind kind)
{
    if (kind == SLIP_ARGUMENT_NONE)
        return (SlipArgument){0};
    if (kind != SLIP_ARGUMENT_EXPRESSION)
        return parse_name(parser, kind);
    const SlipExpression *expression = slip_parse_expression(parser);
    return (SlipArgument){NULL, expression, expression ? expression->range : parser->range};
}

/* The signs come first, so a variable may be called `state` or `win`. */
static SlipVerb find_verb(const SlipParser *parser)
{
    SlipParser ahead = *parser;
    slip_parser_next(&ahead);
    SlipVerb verb = 0;
    while (verb < SLIP_VERB_COUNT &&
           !slip_parser_sees(slip_verb_is_sign(verb) ? &ahead : parser, slip_verbs[verb].word))
        verb++;
    return verb;
}

static void refuse_action(SlipParser *parser)
{
    const char *word = slip_parser_text(parser, parser->range);
    SlipNearest nearest = {.wanted = word};
    g_autoptr(GString) words = g_string_new(NULL);
    for (SlipVerb verb = 0; verb < SLIP_VERB_COUNT; verb++) {
        if (slip_verb_is_sign(verb))
            continue;
        slip_nearest_offer(&nearest, slip_verbs[verb].word);
        g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "", slip_verbs[verb].word);
    }
    g_autofree char *hint = slip_nearest_hint(&nearest);
    slip_parser_fail(parser,
                     _("Expected a variable with “=”, “+=” or “-=”, or one of %s, but found "
                       "“%s”.%s"),
                     words->str, word, nearest.distance <= 2 ? hint : "");
}

static void parse_statement(SlipParser *parser)
{
    SlipStatement statement = {.verb = find_verb(parser), .range = parser->range};
    if (statement.verb == SLIP_VERB_COUNT) {
        refuse_action(parser);
        return;
    }
    const SlipVerbInfo *verb = &slip_verbs[statement.verb];
    bool is_sign = slip_verb_is_sign(statement.verb);
    if (!is_sign)
        slip_parser_next(parser);

    parser->in_row = verb->arguments[1] != SLIP_ARGUMENT_NONE;
    statement.arguments[0] = parse_argument(parser, verb->arguments[0]);
    if (parser->in_row && !verb->joint)
        slip_parser_accept(parser, is_sign ? verb->word : ",");
    parser->in_row = false;

    bool has_second = !verb->joint || slip_parser_accept(parser, verb->joint);
    if (has_second)
        statement.arguments[1] = parse_argument(parser, verb->arguments[1]);
    statement.range.end = parser->taken;
    g_array_append_val(parser->script->statements, statement);

    if (is_at_break(parser))
        return;
    g_autofree char *wanted = has_second
                                  ? g_strdup(_("“;” or a new line"))
                                  : g_strdup_printf(_("“%s”, “;” or a new line"), verb->joint);
    slip_parser_expect(parser, SLIP_ARGUMENT_NONE, wanted);
}

void slip_parse_actions(SlipParser *parser)
{
    while (parser->token != SLIP_TOKEN_END) {
        if (parser->token == SLIP_TOKEN_BREAK)
            slip_parser_next(parser);
        else
            parse_statement(parser);
    }
}
