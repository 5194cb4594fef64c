/* Every command of the editor, declared once.
 *
 * A command's entry makes its GAction ("win." and its name), its keys, its menu items, buttons and
 * tooltips, and its lines in the command palette and the shortcuts window. */
#pragma once

#include "ui/window/window.h"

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

#define SLIP_COMMANDS(table) .commands = (table), .count = G_N_ELEMENTS(table)

extern const SlipCommandGroup slip_file_commands, slip_edit_commands, slip_object_commands,
    slip_tool_commands, slip_stamp_commands, slip_view_commands, slip_play_commands,
    slip_run_commands, slip_preview_commands, slip_design_commands, slip_help_commands;

/* All of the above, ending with NULL. */
extern const SlipCommandGroup *const slip_command_groups[];

/* The command must exist. */
const SlipUiCommand *slip_command_find(const char *name);

/* Its first key as a user reads it, such as "Ctrl+S", or NULL. */
char *slip_command_key_label(const SlipUiCommand *command);
