/* How scripts are said in the user's language. All of it is plain text, which the caller frees
 * unless it is const.
 *
 * A *wording* is a translated sentence with %1, %2 and %3 for its slots, in any order. */
#pragma once

#include "core/sentences/sentences.h"

/* Its slots, and the words between them without their spaces. */
GStrv slip_wording_split(const char *wording);

/* Which slot such a part is, from 0, or -1 for words. */
int slip_wording_slot(const char *part);

/* What is tested, the test, and what it is compared with. */
const char *slip_clause_wording(void);

/* Of a link, a test or an operator. */
const char *slip_operator_say(SlipOperator kind);

/* A NULL name is an argument that is left out. */
char *slip_argument_say(SlipArgumentKind kind, const char *name);

/* With an ellipsis for each argument. */
char *slip_verb_say(SlipVerb verb);

/* The second puts each action on a line. */
char *slip_sentence_say(const SlipSentence *sentence);
char *slip_sentences_say(const SlipSentences *sentences);
