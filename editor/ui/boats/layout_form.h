/* The fields of the chosen rider or, with none, of the chosen layout. */
#pragma once

#include "ui/boats/choice.h"

#define SLIP_TYPE_LAYOUT_FORM (slip_layout_form_get_type())
G_DECLARE_FINAL_TYPE(SlipLayoutForm, slip_layout_form, SLIP, LAYOUT_FORM, GtkBox)

/* Borrows the choice. */
SlipLayoutForm *slip_layout_form_new(SlipLayoutChoice *choice);

/* The chosen layout must exist. */
void slip_layout_form_refresh(SlipLayoutForm *self);
