/* Adding, renaming, retyping and removing custom properties: the "property." actions of a panel
 * that holds an inspector form, and the menu that offers them. */
#pragma once

#include "ui/panels/inspector_form.h"

void slip_property_actions_install(GtkWidgetClass *class);

/* Tells the actions which form they act on. */
void slip_property_actions_attach(void *panel, SlipInspectorForm *form);

GtkWidget *slip_property_menu_button_new(const SlipRow *row);
