#include "base/limit.h"
#include "script/parser.h"

static void add_text_part(GArray *parts, size_t start, size_t end)
{
    SlipMessagePart part = {{start, end}, false};
    if (end > start)
        g_array_append_val(parts, part);
}

GArray *slip_message_split(const char *message)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(SlipMessagePart));
    size_t done = 0;
    for (const char *brace = strchr(message, '{'); brace; brace = strchr(brace + 1, '{')) {
        const char *end = slip_skip_word(brace + 1);
        g_autofree char *name = g_strndup(brace + 1, end - brace - 1);
        if (*end != '}' ||
            (!slip_is_variable_name(name) && slip_reading_find(name) == SLIP_READING_COUNT))
            continue;
        add_text_part(parts, done, brace - message);
        SlipMessagePart part = {{brace + 1 - message, end - message}, true};
        g_array_append_val(parts, part);
        done = part.range.end + 1;
    }
    add_text_part(parts, done, strlen(message));
    return parts;
}

void slip_parse_message(SlipParser *parser, const char *message, size_t offset)
{
    g_autoptr(GArray) parts = slip_message_split(message);
    for (guint i = 0; i < parts->len; i++) {
        SlipMessagePart part = g_array_index(parts, SlipMessagePart, i);
        SlipTextRange range = {offset + part.range.start, offset + part.range.end};
        const char *name = part.is_value ? slip_parser_text(parser, range) : "";
        if (slip_is_variable_name(name))
            slip_parser_mention(parser, SLIP_ARGUMENT_VARIABLE, name, range, false);
    }
}

static void parse(SlipParser *parser)
{
    const char *text = parser->text;
    if (!g_utf8_validate(text, -1, NULL)) {
        slip_parser_fail(parser, _("This is not UTF-8 text."));
    } else if (parser->kind == SLIP_SCRIPT_MESSAGE) {
        slip_parse_message(parser, text, 0);
    } else if (strlen(text) > SLIP_LIMIT_SCRIPT_BYTES) {
        slip_parser_fail(parser, _("This is longer than the limit of %d bytes."),
                         SLIP_LIMIT_SCRIPT_BYTES);
    } else {
        slip_parser_next(parser);
        if (parser->kind == SLIP_SCRIPT_ACTIONS)
            slip_parse_actions(parser);
        else if (parser->token != SLIP_TOKEN_END)
            parser->script->expression = slip_parse_expression(parser);
        if (parser->token != SLIP_TOKEN_END)
            slip_parser_expect(parser, SLIP_ARGUMENT_NONE, _("an operator, such as “and” or “>”"));
    }
}

SlipScript *slip_script_parse(SlipScriptKind kind, const char *text, SlipScriptError *error)
{
    g_autoptr(SlipScript) script = g_new(SlipScript, 1);
    *script = (SlipScript){
        .statements = g_array_new(FALSE, FALSE, sizeof(SlipStatement)),
        .mentions = g_array_new(FALSE, FALSE, sizeof(SlipMention)),
        .parts = g_ptr_array_new_with_free_func(g_free),
    };
    SlipParser parser = {.kind = kind, .text = text, .script = script};
    parse(&parser);
    if (!parser.error.message)
        return g_steal_pointer(&script);
    if (error)
        *error = parser.error;
    else
        slip_script_error_clear(&parser.error);
    return NULL;
}

void slip_script_free(SlipScript *script)
{
    if (!script)
        return;
    g_array_unref(script->statements);
    g_array_unref(script->mentions);
    g_ptr_array_unref(script->parts);
    g_free(script);
}

void slip_script_error_clear(SlipScriptError *error)
{
    g_clear_pointer(&error->message, g_free);
}
