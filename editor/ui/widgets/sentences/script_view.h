/* A script as text. It completes the word that is being typed, and underlines what cannot be read.
 *
 *     "changed"  ()  by typing, by undo, or by slip_script_view_replace() */
#pragma once

#include "core/sentences/completion.h"

#include <adwaita.h>

#define SLIP_TYPE_SCRIPT_VIEW (slip_script_view_get_type())
G_DECLARE_FINAL_TYPE(SlipScriptView, slip_script_view, SLIP, SCRIPT_VIEW, AdwBin)

/* Borrows `names`. */
void slip_script_view_open(SlipScriptView *self, SlipSentencesKind kind, const char *text,
                           const SlipScriptNames *names);

/* The caller frees it. */
char *slip_script_view_text(SlipScriptView *self);

/* Each is one step of the view's own history. */
void slip_script_view_replace(SlipScriptView *self, const char *text);
void slip_script_view_undo(SlipScriptView *self);
void slip_script_view_redo(SlipScriptView *self);

/* `sentences` are those of its present text. */
void slip_script_view_mark_faults(SlipScriptView *self, const SlipSentences *sentences);

/* Takes the focus too. */
void slip_script_view_select(SlipScriptView *self, SlipTextRange range);
