/* A condition, a value or a list of actions, as sentences made of phrases to choose from menus.
 *
 * The text is the only truth. Each phrase knows the stretch of it that it stands for, and each
 * change gives a new text that differs in that stretch alone. What no menu can say, and what cannot
 * be read, is one phrase that shows it as typed. */
#pragma once

#include "script/script.h"

/* A longer sum would not fit a line, and is shown as typed. */
#define SLIP_MOST_TERMS 3

typedef enum {
    SLIP_SENTENCES_CONDITION, /* a sentence for each clause */
    SLIP_SENTENCES_VALUE,     /* one sentence. A text that tests something is read as a condition */
    SLIP_SENTENCES_ACTIONS,   /* a sentence for each action */
} SlipSentencesKind;

typedef enum {
    SLIP_PHRASE_TYPED,
    SLIP_PHRASE_WORDS,    /* the rest of an action's sentence, which has no menu */
    SLIP_PHRASE_VERB,     /* "Spawn" */
    SLIP_PHRASE_ARGUMENT, /* a variable to set, a message, a sound, a type, a state or an object */
    SLIP_PHRASE_LINK,     /* "and" */
    SLIP_PHRASE_TEST,     /* "is more than" */
    SLIP_PHRASE_TERM,     /* a number, a variable, a reading, or something in brackets */
    SLIP_PHRASE_OPERATOR, /* "plus" */
} SlipPhraseKind;

typedef struct {
    SlipPhraseKind kind;
    char *label; /* translated; plain text */
    SlipTextRange range;

    int argument;        /* of an argument: which of its action's. Left out, it has no range */
    SlipOperator choice; /* of a link, operator or test. See SLIP_TEST_ON */
    bool can_grow;       /* of a term: it is the last of a sum that has room for another */
} SlipPhrase;

/* The two tests that compare with nothing. */
#define SLIP_TEST_ON SLIP_OPERATOR_VARIABLE
#define SLIP_TEST_OFF SLIP_OPERATOR_NOT

typedef struct {
    GArray *phrases;     /* SlipPhrase, in the order that the user's language says them */
    SlipTextRange range; /* without the link before it */
    char *problem;       /* why it cannot be read, or NULL */
    SlipTextRange fault; /* where that is */

    SlipTextRange tested, compared; /* of a clause: the two sides of its test */
    SlipVerb verb;                  /* of an action */
} SlipSentence;

typedef struct {
    SlipSentencesKind kind;
    char *text;
    GArray *list; /* SlipSentence. Empty for a blank text */
} SlipSentences;

/* Any text that is UTF-8 gives sentences. */
SlipSentences *slip_sentences_new(SlipSentencesKind kind, const char *text);
void slip_sentences_free(SlipSentences *sentences);

static inline const SlipSentence *slip_sentence_at(const SlipSentences *sentences, guint index)
{
    return &g_array_index(sentences->list, SlipSentence, index);
}

static inline const SlipPhrase *slip_phrase_at(const SlipSentence *sentence, guint index)
{
    return &g_array_index(sentence->phrases, SlipPhrase, index);
}

static inline SlipScriptKind slip_sentences_script_kind(SlipSentencesKind kind)
{
    return kind == SLIP_SENTENCES_ACTIONS ? SLIP_SCRIPT_ACTIONS : SLIP_SCRIPT_EXPRESSION;
}

/* The first that cannot be read, or NULL. */
const SlipSentence *slip_sentences_first_fault(const SlipSentences *sentences);

/* A stretch of the text, for the caller to free. */
char *slip_sentences_cut(const SlipSentences *sentences, SlipTextRange range);

/* edits.c: each gives the new text. */

/* It adds a space where two words would run together. */
char *slip_sentences_replace(const SlipSentences *sentences, SlipTextRange range,
                             const char *replacement);

/* A clause is joined on with "and". */
char *slip_sentences_append(const SlipSentences *sentences, const char *sentence);
char *slip_sentences_remove(const SlipSentences *sentences, guint index);

/* What stands between the sentences stays where it is. */
char *slip_sentences_move(const SlipSentences *sentences, guint from, guint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipSentences, slip_sentences_free)
