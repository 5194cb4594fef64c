/* Adding, renaming, retyping and removing custom properties: the "property." actions of a panel
 * whose template has an inspector form named "form", and the menu that offers them. */
#pragma once

#include "ui/inspector/inspector_form.h"

void slip_property_actions_install(GtkWidgetClass *class);

GtkWidget *slip_property_menu_button_new(const SlipRow *row);
