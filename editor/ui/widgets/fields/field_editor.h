/* What a field row and the editors inside it know of each other. */
#pragma once

#include "ui/widgets/fields/field_row.h"

typedef struct {
    void (*build)(SlipFieldRow *row); /* sets `frame` and `control` */
    void (*show)(SlipFieldRow *row);
    char *(*normalize)(const char *text, GError **error); /* NULL leaves it to the field */
} SlipFieldEditor;

struct _SlipFieldRow {
    GtkBox parent_instance;

    SlipField field;       /* translated */
    GStringChunk *strings; /* of `field` */
    GArray *choices;       /* SlipChoice, of `field` */
    const SlipFieldOwner *owner;
    void *data;

    char *text; /* what the owner last said; NULL until then */
    char *problem;
    const char *placeholder; /* or NULL */
    bool mixed;
    bool showing; /* the editor is being set, so its signals are not the user's doing */
    bool stepping;
    bool typed; /* the entry holds text that has not been entered */

    const SlipFieldEditor *editor;
    GtkWidget *line, *label, *reset_button, *note_label, *error_label;
    GtkWidget *frame;   /* all of the editor */
    GtkWidget *control; /* the part of the editor that takes the focus */
    GtkWidget *detail;  /* another part, for editors that have two */
};

extern const SlipFieldEditor slip_check_editor, slip_choice_editor, slip_color_editor;
extern const SlipFieldEditor slip_entry_editor, slip_file_editor, slip_name_editor;
extern const SlipFieldEditor slip_object_editor;
extern const SlipFieldEditor slip_script_editor, slip_unchecked_script_editor,
    slip_expression_editor;

/* The entry editor, which others extend. Its frame is a box that looks like an entry. */
void slip_entry_editor_build(SlipFieldRow *row);
void slip_entry_editor_show(SlipFieldRow *row);
