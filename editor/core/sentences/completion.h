/* What the word that is being typed in a script could become. It asks the parser what may stand
 * there, and so knows no grammar of its own. */
#pragma once

#include "core/sentences/names.h"
#include "core/sentences/sentences.h"

typedef struct {
    SlipTextRange range; /* what is typed of the word */
    GPtrArray *words;    /* char *, spelt as the script needs them. None is just what is typed */
} SlipCompletion;

/* `cursor` is a byte of `text`. */
SlipCompletion slip_complete(SlipSentencesKind kind, const char *text, size_t cursor,
                             const SlipScriptNames *names);
void slip_completion_clear(SlipCompletion *completion);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlipCompletion, slip_completion_clear)
