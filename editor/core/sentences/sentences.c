/* Reads a text into sentences. */
#include "core/sentences/sentences.h"

#include "base/limit.h"
#include "core/sentences/wording.h"

#include <string.h>

typedef struct {
    SlipSentences *sentences;
    size_t offset; /* of what was parsed, in the whole text */
} Reader;

static SlipTextRange in_text(const Reader *reader, SlipTextRange range)
{
    return (SlipTextRange){reader->offset + range.start, reader->offset + range.end};
}

static SlipTextRange trim(const char *text, SlipTextRange range)
{
    while (range.start < range.end && g_ascii_isspace(text[range.start]))
        range.start++;
    while (range.end > range.start && g_ascii_isspace(text[range.end - 1]))
        range.end--;
    return range;
}

char *slip_sentences_cut(const SlipSentences *sentences, SlipTextRange range)
{
    return g_strndup(sentences->text + range.start, range.end - range.start);
}

static void clear_phrase(void *phrase)
{
    g_free(((SlipPhrase *)phrase)->label);
}

static void clear_sentence(void *data)
{
    SlipSentence *sentence = data;
    g_array_unref(sentence->phrases);
    g_free(sentence->problem);
}

static SlipSentence *last_sentence(const Reader *reader)
{
    GArray *list = reader->sentences->list;
    return &g_array_index(list, SlipSentence, list->len - 1);
}

static SlipSentence *begin_sentence(Reader *reader, SlipTextRange range)
{
    SlipSentence sentence = {g_array_new(FALSE, FALSE, sizeof(SlipPhrase)), in_text(reader, range),
                             .verb = SLIP_VERB_COUNT};
    g_array_set_clear_func(sentence.phrases, clear_phrase);
    g_array_append_val(reader->sentences->list, sentence);
    return last_sentence(reader);
}

/* Takes `label`. With none, the phrase is as typed. */
static SlipPhrase *add_phrase(Reader *reader, SlipPhraseKind kind, SlipTextRange range, char *label)
{
    GArray *phrases = last_sentence(reader)->phrases;
    SlipPhrase phrase = {kind, label, .range = in_text(reader, range)};
    if (!label)
        phrase.label =
            g_strdelimit(slip_sentences_cut(reader->sentences, phrase.range), "\r\n", ' ');
    g_array_append_val(phrases, phrase);
    return &g_array_index(phrases, SlipPhrase, phrases->len - 1);
}

/* Values */

static void add_operator(Reader *reader, SlipPhraseKind kind, const SlipExpression *joined)
{
    SlipTextRange between =
        trim(reader->sentences->text + reader->offset,
             (SlipTextRange){joined->left->range.end, joined->right->range.start});
    add_phrase(reader, kind, between, g_strdup(slip_operator_say(joined->kind)))->choice =
        joined->kind;
}

static bool has_brackets(const SlipExpression *joined)
{
    return joined->right->range.end < joined->range.end;
}

static bool is_sum(const SlipExpression *value)
{
    return value->kind >= SLIP_OPERATOR_ADD && !has_brackets(value);
}

static int count_terms(const SlipExpression *value)
{
    return is_sum(value) ? count_terms(value->left) + count_terms(value->right) : 1;
}

static SlipPhrase *add_terms(Reader *reader, const SlipExpression *value)
{
    if (is_sum(value)) {
        add_terms(reader, value->left);
        add_operator(reader, SLIP_PHRASE_OPERATOR, value);
        return add_terms(reader, value->right);
    }
    bool is_reading = value->kind == SLIP_OPERATOR_READING;
    return add_phrase(reader, SLIP_PHRASE_TERM, value->range,
                      is_reading ? g_strdup(_(slip_readings[value->reading].label)) : NULL);
}

/* Whether it is more than a sum. In brackets, anything is a term. */
static bool tests_something(const SlipExpression *value, const char *text)
{
    if (value->kind == SLIP_OPERATOR_NOT)
        return text[value->range.start] != '(';
    return value->right && value->kind < SLIP_OPERATOR_ADD && !has_brackets(value);
}

static void add_value(Reader *reader, const SlipExpression *value)
{
    int count = count_terms(value);
    if (count > SLIP_MOST_TERMS || tests_something(value, reader->sentences->text + reader->offset))
        add_phrase(reader, SLIP_PHRASE_TYPED, value->range, NULL);
    else
        add_terms(reader, value)->can_grow = count < SLIP_MOST_TERMS && !value->is_boolean;
}

/* Conditions */

static void add_test(Reader *reader, const SlipExpression *clause)
{
    if (slip_operator_compares(clause->kind)) {
        add_operator(reader, SLIP_PHRASE_TEST, clause);
        return;
    }
    SlipOperator test = clause->kind == SLIP_OPERATOR_NOT ? SLIP_TEST_OFF : SLIP_TEST_ON;
    add_phrase(reader, SLIP_PHRASE_TEST, clause->range, g_strdup(slip_operator_say(test)))->choice =
        test;
}

/* `a < b < c`, whose two comparisons share a part. */
static bool is_chain(const SlipExpression *clause)
{
    return clause->right && clause->right->range.start < clause->left->range.end;
}

static void add_clause(Reader *reader, const SlipExpression *clause)
{
    bool compares = slip_operator_compares(clause->kind);
    const SlipExpression *tested =
        compares || clause->kind == SLIP_OPERATOR_NOT ? clause->left : clause;
    if (tests_something(tested, reader->sentences->text)) {
        add_phrase(reader, SLIP_PHRASE_TYPED, clause->range, NULL);
        return;
    }
    if (clause->is_boolean) {
        add_value(reader, clause);
        return;
    }

    last_sentence(reader)->tested = tested->range;
    if (compares)
        last_sentence(reader)->compared = clause->right->range;
    g_auto(GStrv) parts = slip_wording_split(slip_clause_wording());
    for (char **part = parts; *part; part++) {
        int slot = slip_wording_slot(*part);
        if (slot == 0)
            add_value(reader, tested);
        else if (slot == 1)
            add_test(reader, clause);
        else if (slot == 2 && compares)
            add_value(reader, clause->right);
    }
}

/* `link` is the "and" or "or" that comes before it, or NULL. */
static void add_clauses(Reader *reader, const SlipExpression *condition, const SlipExpression *link)
{
    bool is_link = condition->kind == SLIP_OPERATOR_AND || condition->kind == SLIP_OPERATOR_OR;
    if (is_link && !has_brackets(condition) && !is_chain(condition)) {
        add_clauses(reader, condition->left, link);
        add_clauses(reader, condition->right, condition);
        return;
    }
    begin_sentence(reader, condition->range);
    if (link)
        add_operator(reader, SLIP_PHRASE_LINK, link);
    add_clause(reader, condition);
}

/* Takes the error's message. */
static void add_fault(Reader *reader, SlipTextRange range, SlipScriptError *error)
{
    range = trim(reader->sentences->text + reader->offset, range);
    SlipSentence *sentence = begin_sentence(reader, range);
    sentence->problem = g_steal_pointer(&error->message);
    sentence->fault = in_text(reader, error->range);
    add_phrase(reader, SLIP_PHRASE_TYPED, range, NULL);
}

static void read_expression(Reader *reader)
{
    SlipSentences *sentences = reader->sentences;
    g_auto(SlipScriptError) error = {0};
    g_autoptr(SlipScript) script =
        slip_script_parse(SLIP_SCRIPT_EXPRESSION, sentences->text, &error);
    if (!script)
        add_fault(reader, (SlipTextRange){0, strlen(sentences->text)}, &error);
    if (!script || !script->expression)
        return;

    if (tests_something(script->expression, sentences->text))
        sentences->kind = SLIP_SENTENCES_CONDITION;
    if (sentences->kind == SLIP_SENTENCES_CONDITION) {
        add_clauses(reader, script->expression, NULL);
    } else {
        begin_sentence(reader, script->expression->range);
        add_value(reader, script->expression);
    }
}

/* Actions */

static void add_argument(Reader *reader, const SlipStatement *statement, int index)
{
    const SlipArgument *argument = &statement->arguments[index];
    if (argument->expression) {
        add_value(reader, argument->expression);
        return;
    }
    SlipTextRange end = {statement->range.end, statement->range.end};
    char *label = slip_argument_say(slip_verbs[statement->verb].arguments[index], argument->text);
    add_phrase(reader, SLIP_PHRASE_ARGUMENT, argument->text ? argument->range : end, label)
        ->argument = index;
}

static void add_action(Reader *reader, const SlipStatement *statement)
{
    begin_sentence(reader, statement->range)->verb = statement->verb;
    g_auto(GStrv) parts = slip_wording_split(_(slip_verbs[statement->verb].sentence));
    SlipPhraseKind words = SLIP_PHRASE_VERB;
    for (char **part = parts; *part; part++) {
        int slot = slip_wording_slot(*part);
        if (slot < 0) {
            add_phrase(reader, words, statement->range, g_strdup(*part));
            words = SLIP_PHRASE_WORDS;
        } else if (slot < SLIP_MAX_ARGUMENTS) {
            add_argument(reader, statement, slot);
        }
    }
}

static bool add_actions(Reader *reader, size_t length, SlipScriptError *error)
{
    g_autofree char *text = g_strndup(reader->sentences->text + reader->offset, length);
    g_autoptr(SlipScript) script = slip_script_parse(SLIP_SCRIPT_ACTIONS, text, error);
    for (guint i = 0; script && i < script->statements->len; i++)
        add_action(reader, &g_array_index(script->statements, SlipStatement, i));
    return script != NULL;
}

/* An action that cannot be read leaves those before and after it as sentences. */
static void read_actions(Reader *reader)
{
    static const char breaks[] = ";\r\n";
    for (;;) {
        const char *rest = reader->sentences->text + reader->offset;
        size_t length = strlen(rest);
        g_auto(SlipScriptError) error = {0};
        if (add_actions(reader, length, &error))
            return;

        SlipTextRange broken = {error.range.start,
                                error.range.start + strcspn(rest + error.range.start, breaks)};
        while (broken.start > 0 &&
               !(strchr(breaks, rest[broken.start - 1]) && add_actions(reader, broken.start, NULL)))
            broken.start--;
        if (length > SLIP_LIMIT_SCRIPT_BYTES || broken.end == 0)
            broken.end = length;
        add_fault(reader, broken, &error);
        reader->offset += broken.end;
    }
}

SlipSentences *slip_sentences_new(SlipSentencesKind kind, const char *text)
{
    SlipSentences *sentences = g_new(SlipSentences, 1);
    *sentences =
        (SlipSentences){kind, g_strdup(text), g_array_new(FALSE, FALSE, sizeof(SlipSentence))};
    g_array_set_clear_func(sentences->list, clear_sentence);
    if (kind == SLIP_SENTENCES_ACTIONS)
        read_actions(&(Reader){sentences, 0});
    else
        read_expression(&(Reader){sentences, 0});
    return sentences;
}

void slip_sentences_free(SlipSentences *sentences)
{
    g_array_unref(sentences->list);
    g_free(sentences->text);
    g_free(sentences);
}

const SlipSentence *slip_sentences_first_fault(const SlipSentences *sentences)
{
    for (guint i = 0; i < sentences->list->len; i++) {
        if (slip_sentence_at(sentences, i)->problem)
            return slip_sentence_at(sentences, i);
    }
    return NULL;
}
