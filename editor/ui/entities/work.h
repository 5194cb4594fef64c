/* What the parts of the Entity Types window share: the type that it shows, and rows for its
 * settings. A part only edits the document, and is shown again when that has changed. */
#pragma once

#include "core/entities/settings.h"
#include "ui/context/panel.h"
#include "ui/widgets/fields/field_row.h"

typedef struct {
    SlipPanel *panel;       /* owns the work, and every part */
    SlipDocument *document; /* that the window was opened for */
    char *name;             /* of the type */

    /* As of the last refresh. */
    SlipEntityFile *file;
    SlipProperties *settings;
    bool is_another; /* it showed another type before */
} SlipTypeWork;

/* NULL for the moment between an undo that takes the type away and the next refresh. */
const SlipEntityType *slip_type_work_type(const SlipTypeWork *work);
SlipPictures *slip_type_work_pictures(const SlipTypeWork *work);

/* Shows another type from the next refresh on. */
void slip_type_work_choose(SlipTypeWork *work, const char *name);

/* Shows why an edit was refused, under the form. NULL takes that away. */
void slip_type_work_report(const SlipTypeWork *work, const GError *error);

/* A list_names() for any row that names a type. */
GStrv slip_type_work_list_names(SlipFieldRow *row, void *work);

/* Opens the undo step of a row's apply(). The second closes it, joining steps of an arrow key. */
bool slip_type_work_begin(const SlipTypeWork *work, GError **error);
void slip_type_work_commit(const SlipTypeWork *work, SlipFieldRow *row);

GtkWidget *slip_setting_row_new(SlipTypeWork *work, const char *section, const SlipField *field);
void slip_setting_rows_append(SlipTypeWork *work, GtkWidget *box, const char *section,
                              const SlipSchema *schema);

/* Brings every setting row inside a widget up to date. */
void slip_setting_rows_show(const SlipTypeWork *work, GtkWidget *widget);

/* How the type's sheet is cut into frames. All zero when it has no sheet that can be read. */
typedef struct {
    const SlipImage *sheet;
    int width, height; /* of a frame, in pixels */
    int columns, count;
} SlipFrameGrid;

SlipFrameGrid slip_type_work_frames(const SlipTypeWork *work);

void slip_box_empty(GtkWidget *box);
