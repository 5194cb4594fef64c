/* The frame of every dialog: a modal window with a header bar, which Escape closes.
 *
 * A dialog also closes when another level becomes current, so the level that it was opened for
 * is the one that it acts on. One that is made modeless stays, and follows the current level.
 *
 * One that asks and then acts derives from SLIP_TYPE_DIALOG and sets `accept`: resize_dialog.c. The
 * plain <child> of its template is the content, and one of type "title" goes in the header bar.
 * An editor whose changes apply at once is a plain dialog around a panel, with no accept label:
 * map_properties_dialog.c. */
#pragma once

#include "schema/fields.h"
#include "ui/context/context.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#define SLIP_TYPE_DIALOG (slip_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(SlipDialog, slip_dialog, SLIP, DIALOG, AdwWindow)

struct _SlipDialogClass {
    AdwWindowClass parent_class;

    /* Does what the dialog is for. False keeps it open, and shows `error` if that is set. */
    bool (*accept)(SlipDialog *dialog, GError **error);

    /* Called after each edit in its form. May be NULL. */
    void (*form_changed)(SlipDialog *dialog);
};

/* Returns a dialog of this type or a derived one. With an `accept_label` it has that button and
 * Cancel. Without one its edits apply at once, and it has a close button and the keys to undo them.
 */
void *slip_dialog_new(GType type, GtkWindow *parent, SlipContext *context, const char *title,
                      const char *accept_label);

SlipContext *slip_dialog_context(void *dialog);
SlipDocument *slip_dialog_document(void *dialog);

/* Puts Undo and Redo buttons in the header bar. */
void slip_dialog_offer_undo(void *dialog);

/* `content` is NULL when the dialog's template has it. */
void slip_dialog_present(void *dialog, GtkWidget *content);

/* Fills `box` with a row for each field of a record, which they borrow and edit in place. The
 * dialog is not accepted while one refuses its text. The field named `color_key`, if any, is a
 * colour. */
void slip_dialog_set_form(void *dialog, GtkWidget *box, const SlipSchema *schema, void *record,
                          const char *color_key);

/* Under the content. NULL takes it away. */
void slip_dialog_show_error(void *dialog, const GError *error);

/* For an accept() that takes long, and returns false after calling this. `work` runs in another
 * thread, with the accept button off. Closing the dialog cancels it, and skips `done`. */
void slip_dialog_work(void *dialog, void (*work)(void *dialog, GCancellable *cancellable),
                      void (*done)(void *dialog));

/* Leaves a single Close button, for a dialog that now shows its result. */
void slip_dialog_conclude(void *dialog);
