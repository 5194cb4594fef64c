/* The window in which a condition, a value or a list of actions is edited: as sentences with menus,
 * and under them as text. Closing it in any way but Discard Changes hands the text over, once. */
#pragma once

#include "core/sentences/names.h"
#include "core/sentences/sentences.h"

#include <gtk/gtk.h>

typedef struct {
    const char *title, *help; /* the second may be NULL */
    SlipSentencesKind kind;
    const char *text;
    SlipScriptNames *names; /* the dialog takes them */

    /* Called only for a text that has changed. A refusal keeps the dialog open with the text. */
    bool (*accept)(void *owner, const char *text, GError **error);
} SlipSentenceRequest;

/* `owner` is a widget in the window that asks, and is kept until the dialog goes. */
void slip_sentence_dialog_present(void *owner, const SlipSentenceRequest *request);
