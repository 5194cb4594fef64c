/* A dialog that asks the designer something, in plain text. */
#pragma once

#include <adwaita.h>

/* A question about to be shown over the window of `widget`. Its responses so far are "cancel". */
AdwMessageDialog *slip_question_new(void *widget, const char *heading, const char *body);
void slip_question_add(AdwMessageDialog *question, const char *response, const char *label,
                       AdwResponseAppearance appearance);
