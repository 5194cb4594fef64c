/* What a command is, and the buttons and menus that run one. ui/commands declares each once.
 *
 * A command's entry makes its GAction ("win." and its name), its keys, its menu items, buttons and
 * tooltips, and its lines in the command palette and the shortcuts window. */
#pragma once

#include "ui/context/context.h"

typedef struct _SlipWindow SlipWindow;

/* When a command is available. */
typedef enum {
    SLIP_NEEDS_EDITING, /* a level whose canvas is shown, as do the next four */
    SLIP_NEEDS_SELECTION,
    SLIP_NEEDS_OBJECTS,
    SLIP_NEEDS_UNDO,
    SLIP_NEEDS_REDO,
    SLIP_NEEDS_LEVEL,
    SLIP_NEEDS_PLAYING,
    SLIP_NEEDS_RUN, /* one that is playing, or the last */
    SLIP_NEEDS_NOTHING,
} SlipNeed;

typedef struct {
    const char *name;
    const char *label; /* N_() */
    const char *keys;  /* accelerators between spaces; the first is the one that is shown */
    const char *icon;
    SlipNeed needs;

    /* What it does is one of these five. */
    void (*run)(SlipWindow *window, int argument);
    void (*edit)(SlipEditor *editor);
    void (*dialog)(GtkWindow *parent, SlipContext *context);
    const char *setting; /* a boolean one to toggle */
    const char *panel;   /* to show or hide */

    int argument;
    bool (*is_on)(SlipWindow *window, int argument); /* of a command that shows a state */
    char *(*describe)(SlipWindow *window);           /* a label for this moment, or NULL */
    int slots;        /* it takes a number below this, and has as many keys from its own on */
    bool field_keys;  /* a text field has its own use for its keys */
    bool canvas_keys; /* its keys mean something else in the panels */
} SlipUiCommand;

typedef struct {
    const char *title; /* N_() */
    const SlipUiCommand *commands;
    size_t count;
    bool only_looks; /* its commands may run in the middle of a stroke */
} SlipCommandGroup;

/* For the application, before it makes a window. `all` ends with NULL, and lasts for ever. */
void slip_commands_register(const SlipCommandGroup *const *all);

/* The command must exist. */
const SlipUiCommand *slip_command_find(const char *name);
const SlipCommandGroup *slip_command_group_of(const char *name);

/* Its first key as a user reads it, such as "Ctrl+S", or NULL. */
char *slip_command_key_label(const SlipUiCommand *command);

/* Gives every button under `root` that runs a command its tooltip and accessible name, and its
 * icon unless it has content already. */
void slip_describe_command_buttons(GtkWidget *root);

/* `names` are commands between spaces, with "|" between sections. */
GMenu *slip_command_menu_new(const char *names);

/* Gives such a menu's items the names that they have just now in the window of `widget`. */
void slip_command_menu_rename(GMenuModel *menu, GtkWidget *widget);

void slip_menu_button_set_up(GtkMenuButton *button, GMenu *menu, const char *name);
