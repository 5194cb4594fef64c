/* The window of preferences. Each takes effect as it is changed. */
#pragma once

#include "ui/context/settings.h"

#include <adwaita.h>

#define SLIP_TYPE_PREFERENCES (slip_preferences_get_type())
G_DECLARE_FINAL_TYPE(SlipPreferences, slip_preferences, SLIP, PREFERENCES, AdwPreferencesWindow)

void slip_preferences_present(GtkWindow *parent, SlipSettings *settings);
