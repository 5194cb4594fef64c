/* Asks for a file or folder with the desktop's own chooser. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkFileChooserAction action;
    const char *title;
    const char *accept_label;    /* NULL for "Open" or "Save" */
    const char *folder;          /* where it starts; may be NULL */
    const char *name;            /* suggested for a new file; may be NULL */
    const char *filter_name;     /* NULL to show every file */
    const char *const *suffixes; /* without dots, ending with NULL */
} SlipFileRequest;

typedef void (*SlipFileChosen)(const char *path, void *owner);

/* `owner` is a widget in the window that asks. `chosen` is not called when the user cancels, nor
 * after `owner` has gone. A name to save under gets the first suffix if it has none of them. */
void slip_choose_file(void *owner, const SlipFileRequest *request, SlipFileChosen chosen);
