/* Asks where a new project goes: a name, and the folder in which a folder of that name is made.
 *
 * While the name is empty, the dialog around it cannot be accepted. */
#pragma once

#include <adwaita.h>

#define SLIP_TYPE_FOLDER_PICKER (slip_folder_picker_get_type())
G_DECLARE_FINAL_TYPE(SlipFolderPicker, slip_folder_picker, SLIP, FOLDER_PICKER, AdwPreferencesGroup)

/* Call it once, when the dialog is on screen. It takes the focus. */
void slip_folder_picker_ask(SlipFolderPicker *self, const char *label, const char *name,
                            const char *location);

/* The caller frees both. */
char *slip_folder_picker_name(SlipFolderPicker *self);
char *slip_folder_picker_folder(SlipFolderPicker *self);
