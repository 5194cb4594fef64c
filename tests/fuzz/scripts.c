#include "scripts.h"

#include "base/error.h"

/* What Slipway itself wrote can be refused only for its size. */
static bool is_within_limits(SlipScriptKind kind, const char *written)
{
    g_auto(SlipScriptError) fault = {0};
    g_autoptr(SlipScript) script = slip_script_parse(kind, written, &fault);
    g_assert_true(script || strstr(fault.message, "the limit of"));
    return script != NULL;
}

static const char *rename_all(const SlipScript *script, const SlipMention *mention, void *data)
{
    return mention->kind == SLIP_ARGUMENT_VARIABLE ? "renamed" : "a \"new\" name";
}

static char *print_script(const SlipScript *script)
{
    if (script->expression)
        return slip_expression_print(script->expression);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < script->statements->len; i++) {
        g_autofree char *line =
            slip_statement_print(&g_array_index(script->statements, SlipStatement, i));
        g_string_append_printf(out, "%s\n", line);
    }
    return g_string_free(out, FALSE);
}

GBytes *slip_fuzz_reprint_script(SlipScriptKind kind, GBytes *input, GError **error)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(input, &size);
    g_autofree char *text = g_strndup(size > 0 ? bytes : "", size);
    g_auto(SlipScriptError) fault = {0};
    g_autoptr(SlipScript) script = slip_script_parse(kind, text, &fault);
    if (!script) {
        g_assert_true(fault.range.start <= fault.range.end && fault.range.end <= strlen(text));
        slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, "%s", fault.message);
        return NULL;
    }

    g_autofree char *renamed = slip_script_rewrite(kind, text, rename_all, NULL);
    g_autofree char *printed = print_script(script);
    if ((renamed && !is_within_limits(kind, renamed)) || !is_within_limits(kind, printed))
        return NULL;
    return g_bytes_new(printed, strlen(printed));
}
