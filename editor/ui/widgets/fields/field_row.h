/* One line of a form: a field's label, an editor that suits its kind, and a reset button.
 *
 * A row holds no truth of its own. Its owner tells it what to show, and it hands the owner what
 * the user entered, checked against the field and spelt as in a file. For a field of
 * something in the document:
 *
 *     static const SlipFieldOwner owner = {.apply = apply};
 *     row = slip_field_row_new(&schema->fields[i], SLIP_FIELD_STYLE_PLAIN, &owner, self);
 *
 * apply() calls slip_field_set() on a copy and hands that to an undoable edit, and the panel's
 * refresh() calls slip_field_row_show_record(). Rows go in a SlipForm, and the CSS class
 * "roomy" on an ancestor gives them a dialog's spacing. */
#pragma once

#include "core/sentences/names.h"
#include "schema/fields.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_FIELD_ROW (slip_field_row_get_type())
G_DECLARE_FINAL_TYPE(SlipFieldRow, slip_field_row, SLIP, FIELD_ROW, GtkBox)

/* What a row asks of the form that holds it. Only `apply` is always needed. */
typedef struct {
    /* Stores `text`, or resets the field when it is NULL. A refusal is shown under the row. */
    bool (*apply)(SlipFieldRow *row, const char *text, void *data, GError **error);

    /* The names that an entity type, layout or tag field offers. */
    GStrv (*list_names)(SlipFieldRow *row, void *data);

    /* The path of the file that a file field is relative to. */
    const char *(*holder)(SlipFieldRow *row, void *data);

    /* What to call an object, or NULL when there is none with this id. With this, `apply` is given
     * what was typed for an object, which may be that name. */
    char *(*describe_object)(guint32 id, void *data);

    /* Lets the user click an object. The owner ends the pick with slip_field_row_enter(). */
    void (*pick_object)(SlipFieldRow *row, void *data);

    /* What the menus of a condition, an expression or actions offer, for the row to free. */
    SlipScriptNames *(*script_names)(SlipFieldRow *row, void *data);
} SlipFieldOwner;

typedef enum {
    SLIP_FIELD_STYLE_PLAIN = 0,
    SLIP_FIELD_STYLE_COLOR = 1 << 0,      /* its text is "#aarrggbb", or "" for none */
    SLIP_FIELD_STYLE_SUGGESTED = 1 << 1,  /* any text, with the owner's list_names() on offer */
    SLIP_FIELD_STYLE_TRANSLATED = 1 << 2, /* its labels and help are shown as they are */
    SLIP_FIELD_STYLE_UNCHECKED = 1 << 3,  /* its owner takes a script that cannot be read, too */
} SlipFieldStyle;

typedef struct {
    const char *text; /* spelt as in a file */
    bool mixed;       /* the things being edited disagree, and `text` means nothing */
    bool can_reset;
    const char *problem; /* what is wrong with the value, or NULL */
} SlipFieldValue;

/* Copies the field. One with no label shows its key. `owner` must outlive the row. */
SlipFieldRow *slip_field_row_new(const SlipField *field, SlipFieldStyle style,
                                 const SlipFieldOwner *owner, void *data);
const SlipField *slip_field_row_field(SlipFieldRow *row);

/* Cheap when nothing changed. It leaves alone text that the user is still typing. */
void slip_field_row_show(SlipFieldRow *row, SlipFieldValue value);

/* Shows the field of a record, which can be reset when it differs from the default. */
void slip_field_row_show_record(SlipFieldRow *row, const void *record);

/* Acts as if the user had entered `text`. False when it was refused. */
bool slip_field_row_enter(SlipFieldRow *row, const char *text);

/* Enters text that is typed but not yet confirmed. False when the row is left showing an error. */
bool slip_field_row_confirm(SlipFieldRow *row);

/* The same for whichever row has the window's focus. Call it before saving or playing. */
void slip_field_row_confirm_focused(GtkWindow *window);

/* Opens the dialog of a row that holds a condition, an expression or actions. */
void slip_field_row_edit_script(SlipFieldRow *row);

/* Puts `widget`, such as a menu button, in the place of the reset button. */
void slip_field_row_set_suffix(SlipFieldRow *row, GtkWidget *widget);

/* A quiet line under the row, such as where its value came from. NULL takes it away. */
void slip_field_row_set_note(SlipFieldRow *row, const char *note);

/* What an empty entry says. `text` must outlive the row, and be set before a value is shown. */
void slip_field_row_set_placeholder(SlipFieldRow *row, const char *text);

/* Indents the label of a member of something else. */
void slip_field_row_set_depth(SlipFieldRow *row, int depth);
void slip_field_row_set_read_only(SlipFieldRow *row, bool read_only);

/* For a row in a dialog: Enter also presses the dialog's default button. */
void slip_field_row_set_activates_default(SlipFieldRow *row);

/* During apply(): whether the value comes from an arrow key, so that it can join the last step. */
bool slip_field_row_is_stepping(SlipFieldRow *row);

/* Puts the owner's value back in the editor, dropping typed text and any error. */
void slip_field_row_revert(SlipFieldRow *row);

/* The same for whichever row has the window's focus, when what it was typed for has changed. */
void slip_field_row_revert_focused(GtkWindow *window);
