/* The whole editor on the test's screen, with a project of its own to work on.
 *
 * Places on the map are in tiles, so (2.5, 3.5) is the middle of a cell. They must be in view. */
#pragma once

#include "gui/harness/gui.h"
#include "ui/app/application.h"

/* The yard is a level of 40 × 20 cells. Its layers are Back, Ground and Things. Ground has a floor
 * of solid tiles in row 18, and Things has a PlayerStart that stands on it in column 3. */
#define SLIP_YARD_FLOOR_ROW 18
#define SLIP_YARD_FLOOR_TILE 10

typedef struct {
    SlipScratch *folder;
    char *project; /* a folder inside it, or NULL */
    SlipApplication *application;
    SlipWindow *window;
} SlipDesk;

/* Each starts with the settings and drafts of a new user. The first shows the start page. The
 * second opens a copy of the example game, and the third the yard in a new project. */
SlipDesk *slip_desk_new(void);
SlipDesk *slip_desk_new_example(void);
SlipDesk *slip_desk_new_yard(void);
void slip_desk_free(SlipDesk *desk);

/* Closes the editor without saving, and starts it again on the start page. */
void slip_desk_restart(SlipDesk *desk);

/* As if it were given on the command line. */
void slip_desk_open(SlipDesk *desk, const char *path);

/* Of the current tab. */
SlipEditor *slip_desk_editor(SlipDesk *desk);
SlipDocument *slip_desk_document(SlipDesk *desk);
const SlipEditorState *slip_desk_state(SlipDesk *desk);
GtkWidget *slip_desk_canvas(SlipDesk *desk);
const SlipWorld *slip_desk_world(SlipDesk *desk); /* NULL unless it is playing */

/* The layer must exist. */
const SlipLayer *slip_desk_layer(SlipDesk *desk, const char *name);
SlipGid slip_desk_tile(SlipDesk *desk, const char *layer, int column, int row);

/* The objects of a class in file order, counted from 0; NULL past the last. */
const SlipObject *slip_desk_object(SlipDesk *desk, const char *class_name, guint index);

SlipPoint slip_desk_on_canvas(SlipDesk *desk, double x, double y);
guint32 slip_desk_pixel(SlipDesk *desk, double x, double y);
void slip_desk_move(SlipDesk *desk, double x, double y);
void slip_desk_click(SlipDesk *desk, double x, double y);
void slip_desk_drag(SlipDesk *desk, SlipPoint from, SlipPoint to, SlipGuiButton button);

/* Takes the best match for `search` from the palette of objects. */
void slip_desk_take_object(SlipDesk *desk, const char *search);

/* Types into the inspector's field of this label, scrolling to it first. */
void slip_desk_set_field(SlipDesk *desk, const char *label, const char *text);

/* Runs a command through the command palette. */
void slip_desk_run_command(SlipDesk *desk, const char *search);

/* Waits for a window other than the editor's, and gives it the keyboard. The second waits for the
 * last of them to go, and gives the keyboard back. */
GtkWidget *slip_desk_await_dialog(SlipDesk *desk);
void slip_desk_await_window(SlipDesk *desk);

/* Clicks a button of a dialog, which must close it. */
void slip_desk_answer(SlipDesk *desk, const char *button);

/* Enters a path into a file chooser, and accepts it. */
void slip_desk_choose_file(SlipDesk *desk, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipDesk, slip_desk_free)
