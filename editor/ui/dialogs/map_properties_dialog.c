#include "ui/dialogs/dialogs.h"

#include "ui/dialogs/dialog.h"
#include "ui/inspector/inspector_panel.h"

void slip_map_properties_dialog_present(GtkWindow *parent, SlipContext *context)
{
    GtkWindow *dialog =
        slip_dialog_new(SLIP_TYPE_DIALOG, parent, context, _("Map Properties"), NULL);
    gtk_window_set_default_size(dialog, 460, 620);
    slip_dialog_present(dialog, slip_inspector_panel_new_for_map(context));
}
