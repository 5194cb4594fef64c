/* Turns trees back into text, and changes names within a text. */
#include "base/text.h"
#include "script/script.h"

/* In brackets if it binds less tightly than `precedence`. */
static void print_expression(GString *out, const SlipExpression *expression, int precedence)
{
    const SlipOperatorInfo *info = &slip_operators[expression->kind];
    bool needs_brackets = info->precedence < precedence;
    char number[SLIP_NUMBER_TEXT_SIZE];
    g_string_append(out, needs_brackets ? "(" : "");
    if (expression->right) {
        /* Comparisons in a row would be read as a chain. */
        print_expression(out, expression->left,
                         info->precedence + slip_operator_compares(expression->kind));
        g_string_append_printf(out, " %s ", info->word);
        print_expression(out, expression->right, info->precedence + 1);
    } else if (expression->left) {
        g_string_append(out, info->word);
        g_string_append(out, expression->kind == SLIP_OPERATOR_NOT ? " " : "");
        print_expression(out, expression->left, info->precedence);
    } else if (expression->kind == SLIP_OPERATOR_VARIABLE) {
        g_string_append(out, expression->variable);
    } else if (expression->kind == SLIP_OPERATOR_READING) {
        g_string_append(out, slip_readings[expression->reading].name);
    } else if (expression->is_boolean) {
        g_string_append(out, expression->number != 0 ? "true" : "false");
    } else {
        g_string_append(out, slip_format_number(number, expression->number));
    }
    g_string_append(out, needs_brackets ? ")" : "");
}

char *slip_expression_print(const SlipExpression *expression)
{
    GString *out = g_string_new(NULL);
    print_expression(out, expression, 0);
    return g_string_free(out, FALSE);
}

static bool is_plain_name(const char *name)
{
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !strchr(at == name ? "_" : "_-.", *at))
            return false;
    }
    return *name != '\0';
}

char *slip_argument_print(SlipArgumentKind kind, const char *text)
{
    if (kind == SLIP_ARGUMENT_VARIABLE ||
        (kind != SLIP_ARGUMENT_MESSAGE && kind != SLIP_ARGUMENT_SOUND && is_plain_name(text)))
        return g_strdup(text);
    GString *out = g_string_new(text);
    g_string_replace(out, "\\", "\\\\", 0);
    g_string_replace(out, "\"", "\\\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(out, '"'), '"'), FALSE);
}

static void print_argument(GString *out, const SlipStatement *statement, int index)
{
    const SlipVerbInfo *verb = &slip_verbs[statement->verb];
    const SlipArgument *argument = &statement->arguments[index];
    if (argument->expression) {
        bool is_in_row = verb->arguments[0] == verb->arguments[1];
        print_expression(out, argument->expression,
                         is_in_row ? slip_operators[SLIP_OPERATOR_NEGATE].precedence : 0);
    } else {
        g_autofree char *text = slip_argument_print(verb->arguments[index], argument->text);
        g_string_append(out, text);
    }
}

char *slip_statement_print(const SlipStatement *statement)
{
    const SlipVerbInfo *verb = &slip_verbs[statement->verb];
    bool is_sign = slip_verb_is_sign(statement->verb);
    const char *joint = is_sign ? verb->word : verb->joint;
    GString *out = g_string_new(is_sign ? "" : verb->word);
    for (int i = 0; i < SLIP_MAX_ARGUMENTS; i++) {
        if (!statement->arguments[i].text && !statement->arguments[i].expression)
            break;
        if (i > 0 && joint)
            g_string_append_printf(out, " %s", joint);
        g_string_append(out, out->len > 0 ? " " : "");
        print_argument(out, statement, i);
    }
    return g_string_free(out, FALSE);
}

char *slip_script_rewrite(SlipScriptKind kind, const char *text, SlipRenamer rename, void *data)
{
    g_autoptr(SlipScript) script = slip_script_parse(kind, text, NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    size_t done = 0;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        const char *name = rename(script, mention, data);
        if (!name || g_str_equal(name, mention->name))
            continue;
        g_autofree char *spelling = slip_argument_print(mention->kind, name);
        g_string_append_len(out, text + done, (gssize)(mention->range.start - done));
        g_string_append(out, spelling);
        done = mention->range.end;
    }
    return done > 0 ? g_strconcat(out->str, text + done, NULL) : NULL;
}

typedef struct {
    SlipArgumentKind kind;
    const char *from, *to;
} Renaming;

static const char *rename_one(const SlipScript *script, const SlipMention *mention, void *data)
{
    const Renaming *renaming = data;
    bool is_it = mention->kind == renaming->kind && slip_name_equal(mention->name, renaming->from);
    return is_it ? renaming->to : NULL;
}

char *slip_script_rename(SlipScriptKind kind, const char *text, SlipArgumentKind named,
                         const char *from, const char *to)
{
    return slip_script_rewrite(kind, text, rename_one, &(Renaming){named, from, to});
}
