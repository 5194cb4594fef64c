/* The rows of an inspection, under their headings.
 *
 * A row that is in two inspections in a row keeps its widget, and with it the focus, the cursor
 * and whatever is being typed. A custom property's menu activates the "property." actions of
 * the inspector panel. */
#pragma once

#include "core/inspector.h"
#include "ui/context/context.h"

#define SLIP_TYPE_INSPECTOR_FORM (slip_inspector_form_get_type())
G_DECLARE_FINAL_TYPE(SlipInspectorForm, slip_inspector_form, SLIP, INSPECTOR_FORM, GtkBox)

struct _SlipInspectorForm {
    GtkBox parent_instance;
    SlipContext *context; /* borrowed; its owner sets it */
    SlipSubject subject;  /* of the last inspection */
    SlipInspection *inspection;
    char *awaited; /* a custom property to focus if the next inspection brings it, or NULL */
};

/* By SlipPropertyType: those that a custom property can be given. */
extern const SlipChoice slip_property_types[];

/* Inspects the subject afresh. With `other_things`, text that is still being typed was meant for
 * something else, and is dropped. The result is the form's until the next call. */
const SlipInspection *slip_inspector_form_show(SlipInspectorForm *self, SlipSubject subject,
                                               bool other_things);

/* A row of the last inspection, and its widget. NULL when there is none with this id. */
const SlipRow *slip_inspector_form_find(SlipInspectorForm *self, const char *row_id);
GtkWidget *slip_inspector_form_widget(SlipInspectorForm *self, const char *row_id);
