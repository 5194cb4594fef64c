/* The rows of an inspection, under their headings.
 *
 * A row that is in two inspections in a row keeps its widget, and with it the focus, the cursor
 * and whatever is being typed. A custom property's menu activates the "property." actions of
 * ui/inspector/property_actions.h. */
#pragma once

#include "core/inspector.h"
#include "ui/context/context.h"

#define SLIP_TYPE_INSPECTOR_FORM (slip_inspector_form_get_type())
G_DECLARE_FINAL_TYPE(SlipInspectorForm, slip_inspector_form, SLIP, INSPECTOR_FORM, GtkBox)

/* Borrows the context. */
void slip_inspector_form_set_context(SlipInspectorForm *self, SlipContext *context);

/* Inspects the subject afresh. With `other_things`, text that is still being typed was meant for
 * something else, and is dropped. The result is the form's until the next call. */
const SlipInspection *slip_inspector_form_show(SlipInspectorForm *self, SlipSubject subject,
                                               bool other_things);

/* Gives the focus to the row of this custom property, if the next inspection brings it. */
void slip_inspector_form_await(SlipInspectorForm *self, const char *name);

SlipSubject slip_inspector_form_subject(SlipInspectorForm *self);

/* A row of the last inspection, and its widget. NULL when there is none with this id. */
const SlipRow *slip_inspector_form_find(SlipInspectorForm *self, const char *row_id);
GtkWidget *slip_inspector_form_widget(SlipInspectorForm *self, const char *row_id);
