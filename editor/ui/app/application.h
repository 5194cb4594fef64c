/* The editor as a GApplication. It has one window, in which a second launch opens its files. */
#pragma once

#include "ui/window/window.h"

#define SLIP_TYPE_APPLICATION (slip_application_get_type())
G_DECLARE_FINAL_TYPE(SlipApplication, slip_application, SLIP, APPLICATION, AdwApplication)

SlipApplication *slip_application_new(GApplicationFlags flags);

/* Shows the window, and makes it first if there is none. */
SlipWindow *slip_application_present(SlipApplication *self);

/* Quits without asking, and leaves unsaved work in drafts for the next time. */
void slip_application_quit_now(SlipApplication *self);
