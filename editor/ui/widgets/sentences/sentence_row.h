/* One sentence in a list: a button for each phrase that has a menu, and buttons that move and
 * remove it. They activate the "sentences." actions of the dialog. */
#pragma once

#include "core/sentences/sentences.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_SENTENCE_ROW (slip_sentence_row_get_type())
G_DECLARE_FINAL_TYPE(SlipSentenceRow, slip_sentence_row, SLIP, SENTENCE_ROW, GtkListBoxRow)

void slip_sentence_row_show(SlipSentenceRow *self, const SlipSentences *sentences, guint index);

/* The widget of a phrase. */
GtkWidget *slip_sentence_row_phrase(SlipSentenceRow *self, guint index);
