#include "ui/widgets/prompt.h"

#include "base/i18n.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipPromptPopover, slip_prompt_popover, SLIP, PROMPT_POPOVER, GtkPopover)

struct _SlipPromptPopover {
    GtkPopover parent_instance;
    bool (*accept)(void *owner, SlipAnswer answer, GError **error);
    SlipLabel *title;
    GtkWidget *box, *entry, *kinds, *reason, *button;
};

G_DEFINE_FINAL_TYPE(SlipPromptPopover, slip_prompt_popover, GTK_TYPE_POPOVER)

static char *typed_name(SlipPromptPopover *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
}

static void on_changed(SlipPromptPopover *self)
{
    g_autofree char *name = typed_name(self);
    gtk_widget_set_sensitive(self->button, *name != '\0');
    gtk_widget_set_visible(self->reason, false);
    gtk_widget_remove_css_class(self->entry, "error");
}

static void on_accepted(SlipPromptPopover *self)
{
    g_autofree char *name = typed_name(self);
    if (!*name)
        return;

    guint kind = self->kinds ? gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kinds)) : 0;
    SlipAnswer answer = {name, kind, g_object_get_data(G_OBJECT(self), "subject")};
    g_autoptr(GError) error = NULL;
    if (self->accept(gtk_widget_get_parent(GTK_WIDGET(self)), answer, &error)) {
        gtk_popover_popdown(GTK_POPOVER(self));
        return;
    }
    slip_label_set_text(SLIP_LABEL(self->reason), slip_error_reason(error));
    gtk_widget_set_visible(self->reason, true);

    /* GTK 4.8 measures a popover's text as if it could also fill the shadow, and so cuts it off. */
    int height;
    gtk_widget_set_size_request(self->reason, -1, -1);
    gtk_widget_measure(self->reason, GTK_ORIENTATION_VERTICAL,
                       gtk_widget_get_allocated_width(self->entry), &height, NULL, NULL, NULL);
    gtk_widget_set_size_request(self->reason, -1, height);
    gtk_widget_add_css_class(self->entry, "error");
}

static void slip_prompt_popover_class_init(SlipPromptPopoverClass *class)
{
    slip_template_set(class, "widgets/prompt.ui");
    SLIP_BIND_CHILDREN(class, SlipPromptPopover, box, title, entry, reason, button);
    SLIP_BIND_CALLBACKS(class, on_changed, on_accepted);
}

static void slip_prompt_popover_init(SlipPromptPopover *self)
{
    slip_template_init(self);
}

GtkWidget *slip_prompt_present(void *owner, GtkWidget *anchor, const SlipPrompt *request)
{
    SlipPromptPopover *self = g_object_new(slip_prompt_popover_get_type(), NULL);
    self->accept = request->accept;
    g_object_set_data_full(G_OBJECT(self), "subject", g_strdup(request->subject), g_free);
    slip_label_set_text(self->title, request->title);
    gtk_button_set_label(GTK_BUTTON(self->button), request->accept_label);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), request->name ? request->name : "");
    if (request->entry_label) {
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), request->entry_label);
        slip_widget_set_label(self->entry, request->entry_label);
    }
    if (request->kinds) {
        GtkStringList *labels = gtk_string_list_new(NULL);
        for (const SlipChoice *kind = request->kinds; kind->keyword; kind++)
            gtk_string_list_append(labels, _(kind->label));
        self->kinds = slip_drop_down_new(labels, _("Type"));
        gtk_box_insert_child_after(GTK_BOX(self->box), self->kinds, self->entry);
    }
    on_changed(self);
    if (request->place)
        gtk_popover_set_pointing_to(GTK_POPOVER(self), request->place);
    slip_pop_up(owner, GTK_WIDGET(self), anchor);
    gtk_widget_grab_focus(self->entry);
    return GTK_WIDGET(self);
}
