/* A popover that asks for a name, and stays open with the reason when the name is refused. */
#pragma once

#include "schema/fields.h"

#include <gtk/gtk.h>

typedef struct {
    const char *name; /* without the white space around it; never empty */
    guint kind;       /* the index into the prompt's `kinds` */
    const char *subject;
} SlipAnswer;

typedef struct {
    const char *title, *accept_label;
    const char *name;        /* what the entry starts with; may be NULL */
    const char *subject;     /* copied, and handed back: what is being named; may be NULL */
    const SlipChoice *kinds; /* offered in a drop-down; may be NULL */
    bool (*accept)(void *owner, SlipAnswer answer, GError **error);
    const GdkRectangle *place; /* in the owner, to point at when there is no anchor; may be NULL */
    const char *entry_label;   /* for when it asks for something other than a name; may be NULL */
} SlipPrompt;

/* `owner` is a widget that holds `anchor`. Returns the popover. */
GtkWidget *slip_prompt_present(void *owner, GtkWidget *anchor, const SlipPrompt *request);
