/* What the menus of a sentence offer. Each option holds the whole text as it would be, so choosing
 * one is only taking that. None makes a text that could be read unreadable. */
#pragma once

#include "core/sentences/names.h"
#include "core/sentences/sentences.h"

/* A search finds the rest. */
#define SLIP_MOST_OPTIONS 100

typedef struct {
    char *label;      /* translated; plain text */
    const char *help; /* translated, or NULL */
    char *text;
} SlipOption;

typedef struct {
    const SlipSentences *sentences;
    const SlipScriptNames *names;
    const SlipSentence *sentence; /* NULL for the menu that adds one */
    const SlipPhrase *phrase;
} SlipMenuPlace;

/* What a menu asks for. */
typedef struct {
    const char *title;  /* translated */
    const char *prompt; /* translated: what can be typed into it. NULL when nothing can */
    char *typed;        /* what that starts as, for the caller to free */
    bool takes_file;
} SlipMenuQuestion;

SlipMenuQuestion slip_menu_question(const SlipMenuPlace *place);

/* Of SlipOption: those that match what is typed into the menu, the likeliest first, and one that
 * takes it as a number, a new variable, a name or a message. */
GArray *slip_menu_options(const SlipMenuPlace *place, const char *typed);
