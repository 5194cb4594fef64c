/* What a command of the editor is. ui/commands declares each once.
 *
 * A command's entry makes its GAction ("win." and its name), its keys, its menu items, buttons and
 * tooltips, and its lines in the command palette and the shortcuts window. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct _SlipWindow SlipWindow;

/* When a command is available. */
typedef enum {
    SLIP_NEEDS_NOTHING,
    SLIP_NEEDS_LEVEL,
    SLIP_NEEDS_PLAYING,
    SLIP_NEEDS_RUN, /* one that is playing, or the last */
    /* The rest also need the canvas to be shown. */
    SLIP_NEEDS_EDITING,
    SLIP_NEEDS_SELECTION,
    SLIP_NEEDS_OBJECTS,
    SLIP_NEEDS_UNDO,
    SLIP_NEEDS_REDO,
} SlipNeed;

typedef struct {
    const char *name;
    const char *label; /* N_() */
    const char *icon;
    const char *keys; /* accelerators between spaces; the first is the one that is shown */
    SlipNeed needs;

    void (*run)(SlipWindow *window, int argument);
    int argument;
    bool (*is_on)(SlipWindow *window, int argument); /* of a command that shows a state */
    char *(*describe)(SlipWindow *window);           /* a label for this moment, or NULL */

    const char *setting; /* in place of `run`: a boolean setting to toggle */
    const char *panel;   /* in place of `run`: a panel to show or hide */
    int slots;           /* it takes a number below this, and has as many keys from its own on */
    bool field_keys;     /* a text field has its own use for its keys */
    bool canvas_keys;    /* its keys mean something else in the panels */
} SlipUiCommand;

typedef struct {
    const char *title; /* N_() */
    const SlipUiCommand *commands;
    size_t count;
    bool only_looks; /* its commands may run in the middle of a stroke */
} SlipCommandGroup;

/* For the application, before it makes a window. `groups` end with NULL, and last for ever. */
void slip_commands_register(const SlipCommandGroup *const *groups);

/* The command must exist. */
const SlipUiCommand *slip_command_find(const char *name);
const SlipCommandGroup *slip_command_group_of(const char *name);

/* What it is called just now in the window that `widget` is in. The caller frees it. */
char *slip_command_label(const SlipUiCommand *command, GtkWidget *widget);

/* Its first key as a user reads it, such as "Ctrl+S", or NULL. */
char *slip_command_key_label(const SlipUiCommand *command);
