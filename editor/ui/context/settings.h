/* Preferences and the state of the window, kept in slipway/settings.ini in the user's config
 * folder.
 *
 * Each setting is a boolean or integer property, so widgets and actions bind to it. They are
 * listed in settings.c. */
#pragma once

#include <glib-object.h>
#include <stdbool.h>

#define SLIP_TYPE_SETTINGS (slip_settings_get_type())
G_DECLARE_FINAL_TYPE(SlipSettings, slip_settings, SLIP, SETTINGS, GObject)

typedef enum {
    SLIP_STYLE_SYSTEM,
    SLIP_STYLE_LIGHT,
    SLIP_STYLE_DARK,
} SlipStyle;

typedef enum {
    SLIP_PLAY_FILLING,
    SLIP_PLAY_BESIDE,
    SLIP_PLAY_OWN_WINDOW,
} SlipPlayPlace;

/* What is missing from the file, or makes no sense, keeps its default. */
SlipSettings *slip_settings_load(void);

/* Changes are saved shortly after they are made. This saves them now. */
void slip_settings_flush(SlipSettings *self);

int slip_settings_get(SlipSettings *self, const char *key);
void slip_settings_set(SlipSettings *self, const char *key, int value);

/* Keeps a property of `object` and a setting equal, starting from the setting. For a window's
 * "maximized", that starts once the window is on screen. */
void slip_settings_bind(SlipSettings *self, const char *key, void *object, const char *property);

/* Paths of levels, the latest first. The caller frees the list. */
GStrv slip_settings_recent(SlipSettings *self);
void slip_settings_add_recent(SlipSettings *self, const char *path);
