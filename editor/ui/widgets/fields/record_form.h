/* A dialog's form: one row for each field of a schema, editing a record in place.
 *
 * It suits values that nothing else changes and that take effect when the dialog is accepted. What
 * can be undone while it shows needs the rows of field_row.h. */
#pragma once

#include "ui/widgets/fields/field_row.h"

#define SLIP_TYPE_RECORD_FORM (slip_record_form_get_type())
G_DECLARE_FINAL_TYPE(SlipRecordForm, slip_record_form, SLIP, RECORD_FORM, GtkBox)

/* Borrows the record, and emits "changed" after each edit of it. Text fields whose key is
 * `color_key`, which may be NULL, hold a colour. */
SlipRecordForm *slip_record_form_new(const SlipSchema *schema, void *record, const char *color_key);

/* Enters what is still being typed. False, with the focus there, when a row refuses its text. */
bool slip_record_form_confirm(SlipRecordForm *self);
