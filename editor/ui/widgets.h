/* Small things that several of the window's widgets need. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

void slip_set_accessible_name(void *widget, const char *name);

/* Whether keys sent to `widget`, which may be NULL, would be typed as text. */
bool slip_is_text_field(GtkWidget *widget);

/* A question about to be shown over the window of `widget`. Its responses so far are "cancel". */
AdwMessageDialog *slip_question_new(void *widget, const char *heading, const char *body);
void slip_question_add(AdwMessageDialog *question, const char *response, const char *label,
                       AdwResponseAppearance appearance);
