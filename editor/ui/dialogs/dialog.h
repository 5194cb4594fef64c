/* The frame of every dialog: a modal window with a header bar, which Escape closes.
 *
 * A dialog also closes when another level becomes current, so the level that it was opened for
 * is the one that it acts on.
 *
 * One that asks and then acts derives from SLIP_TYPE_DIALOG and sets `accept`: resize_dialog.c.
 * An editor whose changes apply at once is a plain dialog around a panel, with no accept label:
 * map_properties_dialog.c. The CSS class "dialog-page" pads the content. */
#pragma once

#include "ui/context.h"

#define SLIP_TYPE_DIALOG (slip_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(SlipDialog, slip_dialog, SLIP, DIALOG, AdwWindow)

struct _SlipDialogClass {
    AdwWindowClass parent_class;

    /* Does what the dialog is for. False keeps it open, and shows `error` if that is set. */
    bool (*accept)(SlipDialog *dialog, GError **error);
};

/* Returns a dialog of this type or a derived one. With an `accept_label` it has that button and
 * Cancel. Without one its edits apply at once, and it has a close button and the keys to undo them.
 */
void *slip_dialog_new(GType type, GtkWindow *parent, SlipContext *context, const char *title,
                      const char *accept_label);

SlipContext *slip_dialog_context(void *dialog);
AdwHeaderBar *slip_dialog_header(void *dialog);

void slip_dialog_present(void *dialog, GtkWidget *content);
