/* One problem in a list box: its icon, its message, where it is, and perhaps a button. */
#pragma once

#include "base/problems.h"

#include <gtk/gtk.h>

/* One mistake in a template can give a problem for each of 10,000 objects. */
#define SLIP_MOST_PROBLEM_ROWS 100

#define SLIP_TYPE_PROBLEM_ROW (slip_problem_row_get_type())
G_DECLARE_FINAL_TYPE(SlipProblemRow, slip_problem_row, SLIP, PROBLEM_ROW, GtkListBoxRow)

/* Shows a problem in the list's row at `index`, and adds that row if the list ends there. */
SlipProblemRow *slip_problem_row_show(GtkListBox *list, guint index, const SlipProblem *problem,
                                      const char *place);

/* A button that activates `action` with the row's index. A NULL `label` hides it. */
void slip_problem_row_offer(SlipProblemRow *self, const char *label, const char *action);

/* The name of the problem's file, with the line if it has one, or "". */
char *slip_problem_describe_file(const SlipProblem *problem);
