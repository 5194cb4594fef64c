/* Reading and printing conditions and actions. tests/sim/test_expressions.c has their values. */
#include "base/limit.h"
#include "schema/fields.h"
#include "support/support.h"

static char *reprint(SlipScriptKind kind, const char *text)
{
    g_auto(SlipScriptError) error = {0};
    g_autoptr(SlipScript) script = slip_script_parse(kind, text, &error);
    if (!script)
        return g_strdup_printf("%d:%d %s", error.line, error.column, error.message);
    if (script->expression)
        return slip_expression_print(script->expression);

    GString *out = g_string_new(NULL);
    for (guint i = 0; i < script->statements->len; i++) {
        g_autofree char *line =
            slip_statement_print(&g_array_index(script->statements, SlipStatement, i));
        g_string_append_printf(out, "%s%s", i > 0 ? "; " : "", line);
    }
    return g_string_free(out, FALSE);
}

static void assert_prints(SlipScriptKind kind, const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *printed = reprint(kind, cases[i][0]);
        g_assert_cmpstr(printed, ==, cases[i][1]);
    }
}

static void test_expressions_have_pythons_precedence(void)
{
    static const char *const cases[][2] = {
        {"  ", ""},
        {"1+2*3", "1 + 2 * 3"},
        {"(1+2)*3", "(1 + 2) * 3"},
        {"(a-b)-(c-d)", "a - b - (c - d)"},
        {"(not (a == b)) or (c and d)", "not a == b or c and d"},
        {"(not a) == b", "(not a) == b"},
        {"(-a)*b % -(c*d)", "-a * b % -(c * d)"},
        {"1 < x <= 5 != y", "1 < x and x <= 5 and 5 != y"},
        {"(1 < x) < 5", "(1 < x) < 5"},
        {"NOT Keys AND True", "not Keys and true"},
        {"PLAYER.HITPOINTS>+.5e+1\r\nor\u00a0Schlüssel", "player.hitPoints > 5 or Schlüssel"},
    };
    assert_prints(SLIP_SCRIPT_EXPRESSION, cases, G_N_ELEMENTS(cases));
}

static void test_actions_are_read_as_people_type_them(void)
{
    static const char *const cases[][2] = {
        {";keys-=1;;open=-1\r\n\r\nTOGGLE lamp;", "keys -= 1; open = -1; toggle lamp"},
        {"x = (1 +\n2)\nwin", "x = 1 + 2; win"},
        {"state = 2; win += 1; state angry", "state = 2; win += 1; state angry"},
        {"say 'a; \"b\"'", "say \"a; \\\"b\\\"\""},
        {"say “It’s {keys}”; say „Tür“", "say \"It’s {keys}\"; say \"Tür\""},
        {"sound sounds/a.wav", "sound \"sounds/a.wav\""},
        {"spawn scout AT \"Top hatch\"; spawn at", "spawn scout at \"Top hatch\"; spawn at"},
        {"warp cave-2;state big of player", "warp cave-2; state big of player"},
        {"scroll 0 -2; scroll a - 1 2; scroll -1, b*2",
         "scroll 0 -2; scroll (a - 1) 2; scroll -1 (b * 2)"},
    };
    assert_prints(SLIP_SCRIPT_ACTIONS, cases, G_N_ELEMENTS(cases));
}

static void test_an_error_says_where_and_what_was_expected(void)
{
    static const char *const conditions[][2] = {
        {"keys >", "1:7 Expected a number, a variable or “(”, but nothing follows."},
        {"é = 1",
         "1:3 Expected an operator, such as “and” or “>”, but found “=”. Did you mean “==”?"},
        {"(a && b)", "1:4 Expected an operator or “)”, but found “&&”. Did you mean “and”?"},
        {"a == not b", "1:6 Expected a number, a variable or “(”, but found “not”."},
        {"2keys", "1:1 Expected a number, a variable or “(”, but found “2keys”."},
        {"self.hitPoint",
         "1:1 “self.hitPoint” is no value that Slipway knows. Did you mean “self.hitPoints”?"},
    };
    static const char *const actions[][2] = {
        {"win\n  time = 3", "2:3 “time” can be read, but not set."},
        {"say hello", "1:5 Expected a text in quotes, but found “hello”."},
        {"say \"hello", "1:5 Expected a closing quote for this one."},
        {"warp Top hatch", "1:10 Expected “;” or a new line, but found “hatch”."},
        {"spawn a b", "1:9 Expected “at”, “;” or a new line, but found “b”."},
        {"spawn a at; win", "1:11 Expected an object’s name, but nothing follows."},
        {"scroll 1", "1:9 Expected a number, a variable or “(”, but nothing follows."},
    };
    assert_prints(SLIP_SCRIPT_EXPRESSION, conditions, G_N_ELEMENTS(conditions));
    assert_prints(SLIP_SCRIPT_ACTIONS, actions, G_N_ELEMENTS(actions));

    g_autofree char *slip = reprint(SLIP_SCRIPT_ACTIONS, "spwan scout");
    g_assert_true(g_str_has_suffix(slip, "but found “spwan”. Did you mean “spawn”?"));
}

static void test_a_field_names_the_file_line_and_column(void)
{
    const SlipField field = {.key = "OnEnter", .kind = SLIP_FIELD_ACTIONS};
    g_autoptr(GError) error = NULL;
    g_assert_null(slip_field_normalize(&field, "win\nhurt", (SlipPlace){"a.tmx", 7}, &error));
    g_assert_cmpstr(error->message, ==,
                    "a.tmx:7: “OnEnter” cannot be read on its line 2, at column 5. Expected a "
                    "number, a variable or “(”, but nothing follows.");
}

static char *nest(const char *before, const char *after, int depth)
{
    GString *text = g_string_new("x");
    for (int i = 0; i < depth; i++)
        g_string_append(g_string_prepend(text, before), after);
    return g_string_free(text, FALSE);
}

static void assert_limit(const char *before, const char *after, int most, const char *ending)
{
    g_autofree char *within = nest(before, after, most);
    g_autofree char *beyond = nest(before, after, most + 1);
    g_autoptr(SlipScript) script = slip_script_parse(SLIP_SCRIPT_EXPRESSION, within, NULL);
    g_autofree char *refusal = reprint(SLIP_SCRIPT_EXPRESSION, beyond);
    g_assert_nonnull(script);
    g_assert_true(g_str_has_suffix(refusal, ending));
}

static void test_limits_are_refused(void)
{
    assert_limit("(", ")", SLIP_LIMIT_SCRIPT_NESTING, "limit of 32 deep.");
    assert_limit("-", "", SLIP_LIMIT_SCRIPT_NESTING, "limit of 32 deep.");
    assert_limit("", " ", SLIP_LIMIT_SCRIPT_BYTES - 1, "limit of 4096 bytes.");
    /* The middle of a chain counts twice, so these double. */
    assert_limit("0<(", ")<1", 9, "limit of 4096 values and operators.");
}

static void test_renaming_changes_only_that_name(void)
{
    const char *text = "Keys+=1 ;say \"{keys} keys {a b}\"\nwarp keys; spawn x at \"keys\"";
    g_autofree char *variable =
        slip_script_rename(SLIP_SCRIPT_ACTIONS, text, SLIP_ARGUMENT_VARIABLE, "keys", "gold");
    g_autofree char *object =
        slip_script_rename(SLIP_SCRIPT_ACTIONS, text, SLIP_ARGUMENT_OBJECT, "keys", "A \"b\"");
    g_assert_cmpstr(variable, ==,
                    "gold+=1 ;say \"{gold} keys {a b}\"\nwarp keys; spawn x at \"keys\"");
    g_assert_true(g_str_has_suffix(object, "warp \"A \\\"b\\\"\"; spawn x at \"A \\\"b\\\"\""));
    g_assert_null(slip_script_rename(SLIP_SCRIPT_ACTIONS, text, SLIP_ARGUMENT_STATE, "keys", "b"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/script", expressions_have_pythons_precedence);
    SLIP_ADD_TEST("/script", actions_are_read_as_people_type_them);
    SLIP_ADD_TEST("/script", an_error_says_where_and_what_was_expected);
    SLIP_ADD_TEST("/script", a_field_names_the_file_line_and_column);
    SLIP_ADD_TEST("/script", limits_are_refused);
    SLIP_ADD_TEST("/script", renaming_changes_only_that_name);
    return g_test_run();
}
