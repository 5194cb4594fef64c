#include "base/text.h"
#include "script/parser.h"

const char *slip_skip_word(const char *text)
{
    for (;; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (!g_unichar_isalnum(letter) && !g_unichar_ismark(letter) && letter != '_' &&
            letter != '.')
            return text;
    }
}

/* A number may have a sign within it, as 1e-3 does. */
static const char *skip_word_or_number(const char *start)
{
    const char *end = slip_skip_word(start);
    bool is_number = g_ascii_isdigit(*start) || *start == '.';
    if (is_number && g_ascii_tolower(end[-1]) == 'e' && (*end == '-' || *end == '+'))
        return slip_skip_word(end + 1);
    return end;
}

static bool is_break(const SlipParser *parser, char letter)
{
    return parser->kind == SLIP_SCRIPT_ACTIONS &&
           (letter == ';' || (parser->brackets == 0 && (letter == '\n' || letter == '\r')));
}

void slip_parser_seek(SlipParser *parser, size_t offset)
{
    const char *start = parser->text + offset;
    while (g_unichar_isspace(g_utf8_get_char(start)) && !is_break(parser, *start))
        start = g_utf8_next_char(start);

    const char *end = skip_word_or_number(start);
    if (*start == '\0' || parser->error.message) {
        parser->token = SLIP_TOKEN_END;
    } else if (end > start) {
        parser->token = SLIP_TOKEN_WORD;
    } else {
        bool is_pair = (start[1] == '=' && strchr("=!<>+-", *start)) ||
                       (start[1] == *start && strchr("&|", *start));
        end = is_pair ? start + 2 : g_utf8_next_char(start);
        parser->token = is_break(parser, *start) ? SLIP_TOKEN_BREAK : SLIP_TOKEN_SIGN;
    }
    parser->taken = offset;
    parser->range = (SlipTextRange){start - parser->text, end - parser->text};
}

void slip_parser_next(SlipParser *parser)
{
    slip_parser_seek(parser, parser->range.end);
}

bool slip_parser_sees(const SlipParser *parser, const char *token)
{
    size_t length = parser->range.end - parser->range.start;
    return parser->token != SLIP_TOKEN_END && strlen(token) == length &&
           g_ascii_strncasecmp(parser->text + parser->range.start, token, length) == 0;
}

bool slip_parser_accept(SlipParser *parser, const char *token)
{
    bool is_there = slip_parser_sees(parser, token);
    if (is_there)
        slip_parser_next(parser);
    return is_there;
}

void *slip_parser_own(SlipParser *parser, void *part)
{
    g_ptr_array_add(parser->script->parts, part);
    return part;
}

const char *slip_parser_text(SlipParser *parser, SlipTextRange range)
{
    return slip_parser_own(parser, g_strndup(parser->text + range.start, range.end - range.start));
}

void slip_parser_mention(SlipParser *parser, SlipArgumentKind kind, const char *name,
                         SlipTextRange range, bool is_set)
{
    int statement = parser->kind == SLIP_SCRIPT_ACTIONS ? (int)parser->script->statements->len : -1;
    SlipMention mention = {kind, name, is_set, statement, range};
    g_array_append_val(parser->script->mentions, mention);
}

void slip_parser_fail(SlipParser *parser, const char *format, ...)
{
    SlipScriptError *error = &parser->error;
    parser->token = SLIP_TOKEN_END;
    if (error->message)
        return;

    va_list arguments;
    va_start(arguments, format);
    *error = (SlipScriptError){parser->range, 1, 1, g_strdup_vprintf(format, arguments), 0};
    va_end(arguments);
    for (const char *at = parser->text; at < parser->text + error->range.start;
         at = g_utf8_next_char(at)) {
        error->line += *at == '\n';
        error->column = *at == '\n' ? 1 : error->column + 1;
    }
}

/* What people write who know another language. */
static char *hint_at_token(const SlipParser *parser)
{
    static const char *const pairs[][2] = {{"&&", "and"}, {"&", "and"}, {"||", "or"}, {"|", "or"},
                                           {"!", "not"},  {"=", "=="},  {"≠", "!="},  {"≤", "<="},
                                           {"≥", ">="},   {"×", "*"},   {"−", "-"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (slip_parser_sees(parser, pairs[i][0]))
            return slip_nearest_hint(&(SlipNearest){.best = pairs[i][1]});
    }
    return g_strdup("");
}

void slip_parser_expect(SlipParser *parser, SlipArgumentKind kind, const char *wanted)
{
    if (parser->error.message)
        return;
    g_autofree char *hint = hint_at_token(parser);
    if (parser->token == SLIP_TOKEN_END || parser->token == SLIP_TOKEN_BREAK)
        slip_parser_fail(parser, _("Expected %s, but nothing follows."), wanted);
    else
        slip_parser_fail(parser, _("Expected %s, but found “%s”.%s"), wanted,
                         slip_parser_text(parser, parser->range), hint);
    parser->error.expected = kind;
}
