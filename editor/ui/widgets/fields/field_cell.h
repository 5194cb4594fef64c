/* A field row for a table, whose column gives the label. It has no reset button. */
#pragma once

#include "ui/widgets/fields/field_row.h"

/* A refusal is shown at the end of `errors`, since a cell is too narrow for it. */
SlipFieldRow *slip_field_cell_new(const SlipField *field, const SlipFieldOwner *owner, void *data,
                                  GtkBox *errors);
