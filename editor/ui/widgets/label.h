/* Labels of plain text, aligned left. All but paragraphs and hints take one line, and may end in an
 * ellipsis.
 *
 * GtkLabel cannot be derived from, so a .ui file gets the same looks from SlipLabel, which holds
 * one. It has the properties "text" and "look": line (the default), title, heading, caption,
 * paragraph or hint. */
#pragma once

#include <adwaita.h>

#define SLIP_TYPE_LABEL (slip_label_get_type())
G_DECLARE_FINAL_TYPE(SlipLabel, slip_label, SLIP, LABEL, AdwBin)

const char *slip_label_text(SlipLabel *self);
void slip_label_set_text(SlipLabel *self, const char *text);

/* These return a GtkLabel. A hint is a dim paragraph that says how something is used. */
GtkWidget *slip_label_new_with_look(const char *look, const char *text);
GtkWidget *slip_label_new(const char *text);
GtkWidget *slip_heading_new(const char *text);
GtkWidget *slip_caption_new(const char *text);
GtkWidget *slip_wrapping_label_new(const char *text);
GtkWidget *slip_hint_new(const char *text);

/* Changes a wrapping label, and returns it. */
GtkWidget *slip_label_limit_lines(GtkWidget *label, int lines);
