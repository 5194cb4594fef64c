#include "core/sentences/completion.h"

#include <string.h>

#define MOST_WORDS 100

typedef struct {
    SlipScriptKind kind;
    const SlipScriptNames *names;
    const char *text; /* from the start of the sentence to the cursor */
    size_t word;      /* where the word starts in that */
    GPtrArray *words;
} Completer;

/* Whether `text` could be the start of a script, and if it is no whole one, what must follow. */
static bool can_go_on(SlipScriptKind kind, const char *text, SlipArgumentKind *expected)
{
    g_auto(SlipScriptError) error = {0};
    g_autoptr(SlipScript) script = slip_script_parse(kind, text, &error);
    bool is_sound = script || text[error.range.start] == '\0';
    *expected = is_sound ? error.expected : SLIP_ARGUMENT_NONE;
    return is_sound;
}

static SlipArgumentKind expected_at(const Completer *completer, size_t place)
{
    g_autofree char *before = g_strndup(completer->text, place);
    SlipArgumentKind expected;
    can_go_on(completer->kind, before, &expected);
    return expected;
}

static bool starts_with(const char *name, const char *typed)
{
    return g_ascii_strncasecmp(name, typed, strlen(typed)) == 0;
}

/* It is found by the start of `name`, or of a file's own name. */
static void offer(Completer *completer, const char *name, const char *spelling)
{
    const char *typed = completer->text + completer->word;
    const char *bare = typed + (*typed == '"' || *typed == '\'');
    const char *slash = strrchr(name, '/');
    if ((starts_with(name, bare) || (slash && starts_with(slash + 1, bare))) &&
        strcmp(spelling, typed) != 0 && completer->words->len < MOST_WORDS)
        g_ptr_array_add(completer->words, g_strdup(spelling));
}

static void offer_names(Completer *completer, SlipArgumentKind kind)
{
    const GPtrArray *names = completer->names->by_kind[kind];
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *spelling = slip_argument_print(kind, names->pdata[i]);
        offer(completer, names->pdata[i], spelling);
    }
}

/* `closing` follows each. */
static void offer_values(Completer *completer, const char *closing)
{
    const GPtrArray *variables = completer->names->by_kind[SLIP_ARGUMENT_VARIABLE];
    for (guint i = 0; i < variables->len + SLIP_READING_COUNT; i++) {
        bool is_variable = i < variables->len;
        SlipReading reading = i - variables->len;
        const char *name = is_variable ? variables->pdata[i] : slip_readings[reading].name;
        g_autofree char *spelling = g_strconcat(name, closing, NULL);
        if (is_variable || completer->names->has_self || !slip_reading_is_own(reading))
            offer(completer, name, spelling);
    }
}

/* Only if the parser takes it there. */
static void offer_keyword(Completer *completer, const char *keyword)
{
    g_autofree char *trial =
        g_strdup_printf("%.*s%s", (int)completer->word, completer->text, keyword);
    SlipArgumentKind expected;
    if (can_go_on(completer->kind, trial, &expected) &&
        !g_ptr_array_find_with_equal_func(completer->words, keyword, g_str_equal, NULL))
        offer(completer, keyword, keyword);
}

static bool is_name_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '.' || (byte & 0x80);
}

/* A name in quotes may hold spaces, and one without them any sign. Its kind, or else none. */
static SlipArgumentKind find_name(Completer *completer)
{
    const char *text = completer->text;
    g_auto(SlipScriptError) error = {0};
    slip_script_free(slip_script_parse(completer->kind, text, &error));
    size_t start = strlen(text);
    if (error.message && (text[error.range.start] == '"' || text[error.range.start] == '\''))
        start = error.range.start;
    else
        while (start > 0 && !g_ascii_isspace(text[start - 1]))
            start--;

    SlipArgumentKind kind = expected_at(completer, start);
    if (kind > SLIP_ARGUMENT_MESSAGE)
        completer->word = start;
    return kind >= SLIP_ARGUMENT_MESSAGE ? kind : SLIP_ARGUMENT_NONE;
}

static void offer_words(Completer *completer)
{
    bool is_first = strspn(completer->text, " \t\r\n") >= completer->word;
    SlipArgumentKind expected = expected_at(completer, completer->word);
    if (is_first && completer->kind == SLIP_SCRIPT_ACTIONS) {
        offer_names(completer, SLIP_ARGUMENT_VARIABLE);
        for (SlipVerb verb = 0; verb < SLIP_VERB_COUNT; verb++) {
            if (!slip_verb_is_sign(verb))
                offer(completer, slip_verbs[verb].word, slip_verbs[verb].word);
        }
    } else if (expected == SLIP_ARGUMENT_VARIABLE) {
        offer_names(completer, expected);
    } else if (is_first || expected == SLIP_ARGUMENT_EXPRESSION) {
        offer_values(completer, "");
        offer_keyword(completer, slip_operators[SLIP_OPERATOR_NOT].word);
        offer_keyword(completer, "true");
        offer_keyword(completer, "false");
    } else {
        offer_keyword(completer, slip_operators[SLIP_OPERATOR_AND].word);
        offer_keyword(completer, slip_operators[SLIP_OPERATOR_OR].word);
        for (SlipVerb verb = 0; verb < SLIP_VERB_COUNT; verb++) {
            if (slip_verbs[verb].joint)
                offer_keyword(completer, slip_verbs[verb].joint);
        }
    }
}

/* Where the action that the text ends in starts, so that a fault before it does not matter. */
static size_t find_last_action(const char *text)
{
    g_autoptr(SlipSentences) actions = slip_sentences_new(SLIP_SENTENCES_ACTIONS, text);
    if (actions->list->len == 0)
        return strlen(text);
    SlipTextRange last = slip_sentence_at(actions, actions->list->len - 1)->range;
    return strpbrk(text + last.end, ";\r\n") ? strlen(text) : last.start;
}

SlipCompletion slip_complete(SlipSentencesKind kind, const char *text, size_t cursor,
                             const SlipScriptNames *names)
{
    g_autofree char *typed = g_strndup(text, cursor);
    size_t start = kind == SLIP_SENTENCES_ACTIONS ? find_last_action(typed) : 0;
    Completer completer = {slip_sentences_script_kind(kind), names, typed + start, cursor - start,
                           g_ptr_array_new_with_free_func(g_free)};
    while (completer.word > 0 && is_name_byte(completer.text[completer.word - 1]))
        completer.word--;

    SlipArgumentKind named = find_name(&completer);
    if (named == SLIP_ARGUMENT_NONE)
        offer_words(&completer);
    else if (named != SLIP_ARGUMENT_MESSAGE)
        offer_names(&completer, named);
    else if (completer.word > 0 && completer.text[completer.word - 1] == '{')
        offer_values(&completer, text[cursor] == '}' ? "" : "}");

    /* A name's spelling brings its own closing quote. */
    char opening = completer.text[completer.word];
    bool has_closing = (opening == '"' || opening == '\'') && text[cursor] == opening;
    return (SlipCompletion){{start + completer.word, cursor + has_closing}, completer.words};
}

void slip_completion_clear(SlipCompletion *completion)
{
    g_clear_pointer(&completion->words, g_ptr_array_unref);
}
