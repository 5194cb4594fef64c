#include "core/sentences/wording.h"

#include "base/files.h"
#include "base/text.h"

GStrv slip_wording_split(const char *wording)
{
    g_auto(GStrv) pieces = g_regex_split_simple("(%[1-9])", wording, 0, 0);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    for (char **piece = pieces; *piece; piece++) {
        if (*g_strstrip(*piece))
            g_strv_builder_add(parts, *piece);
    }
    return g_strv_builder_end(parts);
}

int slip_wording_slot(const char *part)
{
    return part[0] == '%' && g_ascii_isdigit(part[1]) ? part[1] - '1' : -1;
}

const char *slip_clause_wording(void)
{
    /* Translators: only the order of the menus in “keys · is more than · 0”. */
    return C_("condition", "%1 %2 %3");
}

const char *slip_operator_say(SlipOperator kind)
{
    static const char *const words[SLIP_OPERATOR_COUNT] = {
        [SLIP_OPERATOR_OR] = NC_("script", "or"),
        [SLIP_OPERATOR_AND] = NC_("script", "and"),
        /* Translators: these follow a variable: “open is on”, “keys is more than 0”. */
        [SLIP_TEST_ON] = NC_("script", "is on"),
        [SLIP_TEST_OFF] = NC_("script", "is off"),
        [SLIP_OPERATOR_EQUAL] = NC_("script", "is"),
        [SLIP_OPERATOR_UNEQUAL] = NC_("script", "is not"),
        [SLIP_OPERATOR_LESS] = NC_("script", "is less than"),
        [SLIP_OPERATOR_AT_MOST] = NC_("script", "is at most"),
        [SLIP_OPERATOR_MORE] = NC_("script", "is more than"),
        [SLIP_OPERATOR_AT_LEAST] = NC_("script", "is at least"),
        /* Translators: these stand between two numbers. */
        [SLIP_OPERATOR_ADD] = NC_("script", "plus"),
        [SLIP_OPERATOR_SUBTRACT] = NC_("script", "minus"),
        [SLIP_OPERATOR_MULTIPLY] = NC_("script", "times"),
        [SLIP_OPERATOR_DIVIDE] = NC_("script", "divided by"),
        [SLIP_OPERATOR_REMAINDER] = NC_("script", "modulo"),
    };
    return g_dpgettext2(GETTEXT_PACKAGE, "script", words[kind]);
}

char *slip_argument_say(SlipArgumentKind kind, const char *name)
{
    if (!name)
        /* Translators: as in “Spawn scout at this object”. */
        return g_strdup(_("this object"));
    if (kind == SLIP_ARGUMENT_MESSAGE)
        /* Translators: only the quotes round a line that the game says. */
        return g_strdelimit(g_strdup_printf(C_("message", "“%s”"), name), "\r\n", ' ');
    if (kind == SLIP_ARGUMENT_SOUND && *name)
        return g_str_has_prefix(name, SLIP_BUILTIN_FOLDER "/") ? slip_path_stem(name)
                                                               : g_path_get_basename(name);
    if (kind == SLIP_ARGUMENT_OBJECT && slip_name_equal(name, SLIP_PLAYER_WORD))
        return g_strdup(_("the player"));
    return g_strdup(*name ? name : "…");
}

char *slip_verb_say(SlipVerb verb)
{
    g_auto(GStrv) parts = slip_wording_split(_(slip_verbs[verb].sentence));
    for (char **part = parts; *part; part++) {
        if (slip_wording_slot(*part) >= 0) {
            g_free(*part);
            *part = g_strdup("…");
        }
    }
    return g_strjoinv(" ", parts);
}

char *slip_sentence_say(const SlipSentence *sentence)
{
    GString *said = g_string_new(NULL);
    for (guint i = 0; i < sentence->phrases->len; i++)
        g_string_append_printf(said, "%s%s", i > 0 ? " " : "", slip_phrase_at(sentence, i)->label);
    return g_string_free(said, FALSE);
}

char *slip_sentences_say(const SlipSentences *sentences)
{
    const char *between = sentences->kind == SLIP_SENTENCES_ACTIONS ? "\n" : " ";
    GString *said = g_string_new(NULL);
    for (guint i = 0; i < sentences->list->len; i++) {
        g_autofree char *sentence = slip_sentence_say(slip_sentence_at(sentences, i));
        g_string_append_printf(said, "%s%s", i > 0 ? between : "", sentence);
    }
    return g_string_free(said, FALSE);
}
