/* What every panel has in common: it follows a context, and shows either its content or a message
 * that says what to do next, above a bar of buttons.
 *
 * Changes are gathered and handed over at most once a frame, and only while the panel is on screen
 * and a level is open. A panel that names no interest in tiles costs a brush stroke nothing.
 *
 * To make one, derive from SLIP_TYPE_PANEL with a template (widgets/template.h). Its plain <child>
 * is the content, children of the types "bar" and "bar-end" go in the bar, and the properties
 * "empty-title" and "empty-advice" are the message. In class_init, set `interests` and `refresh`,
 * and install the panel's actions. An action only edits the document, and refresh() only reads it,
 * so undo needs no code of the panel's own. panels/history_panel is the shortest example, and
 * panels/layers_panel has a list, menus and a bar. A panel also serves as the content of a dialog.
 */
#pragma once

#include "ui/context/context.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#define SLIP_TYPE_PANEL (slip_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(SlipPanel, slip_panel, SLIP, PANEL, GtkWidget)

/* What has happened since a panel last looked. After a switch, every kind is set. */
typedef struct {
    guint document; /* SlipChangeKind */
    guint state;    /* SlipStateKind */
    bool switched;
} SlipPanelNews;

struct _SlipPanelClass {
    GtkWidgetClass parent_class;
    SlipPanelNews interests;
    void (*refresh)(SlipPanel *panel, SlipPanelNews news);
};

/* Returns a panel of a derived type. */
void *slip_panel_new(GType type, SlipContext *context);

/* These take any derived panel. The last three are never NULL while it can be used. */
SlipContext *slip_panel_context(void *panel);
SlipEditor *slip_panel_editor(void *panel);
SlipDocument *slip_panel_document(void *panel);
const SlipMap *slip_panel_map(void *panel);

/* True during refresh(), when a widget's signals are not the user's doing. */
bool slip_panel_is_refreshing(void *panel);

/* Asks for a refresh, for a reason of the panel's own. */
void slip_panel_queue_refresh(void *panel);

void slip_panel_add_to_bar(void *panel, GtkWidget *widget);
GtkWidget *slip_panel_bar(void *panel);

/* During refresh(): show the template's message or another in place of the content, and a button
 * under it. */
void slip_panel_set_empty(void *panel, bool empty);
void slip_panel_show_empty(void *panel, const char *title, const char *advice);
void slip_panel_offer(void *panel, const char *label, const char *action);
