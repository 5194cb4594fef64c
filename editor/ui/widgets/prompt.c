#include "ui/widgets/prompt.h"

#include "base/i18n.h"
#include "ui/widgets/widgets.h"

typedef struct {
    void *owner;
    char *subject;
    bool (*accept)(void *owner, SlipAnswer answer, GError **error);
    GtkWidget *popover, *entry, *kinds, *error_label, *button;
} Prompt;

static void prompt_free(void *data)
{
    Prompt *prompt = data;
    g_free(prompt->subject);
    g_free(prompt);
}

static char *typed_name(Prompt *prompt)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(prompt->entry))));
}

static void on_changed(Prompt *prompt)
{
    g_autofree char *name = typed_name(prompt);
    gtk_widget_set_sensitive(prompt->button, *name != '\0');
    gtk_widget_set_visible(prompt->error_label, false);
    gtk_widget_remove_css_class(prompt->entry, "error");
}

static void on_accepted(Prompt *prompt)
{
    g_autofree char *name = typed_name(prompt);
    if (!*name)
        return;

    guint kind = prompt->kinds ? gtk_drop_down_get_selected(GTK_DROP_DOWN(prompt->kinds)) : 0;
    g_autoptr(GError) error = NULL;
    if (prompt->accept(prompt->owner, (SlipAnswer){name, kind, prompt->subject}, &error)) {
        gtk_popover_popdown(GTK_POPOVER(prompt->popover));
        return;
    }
    gtk_label_set_text(GTK_LABEL(prompt->error_label), slip_error_reason(error));
    gtk_widget_set_visible(prompt->error_label, true);

    /* GTK 4.8 measures a popover's text as if it could also fill the shadow, and so cuts it off. */
    int height;
    gtk_widget_set_size_request(prompt->error_label, -1, -1);
    gtk_widget_measure(prompt->error_label, GTK_ORIENTATION_VERTICAL,
                       gtk_widget_get_allocated_width(prompt->entry), &height, NULL, NULL, NULL);
    gtk_widget_set_size_request(prompt->error_label, -1, height);
    gtk_widget_add_css_class(prompt->entry, "error");
}

static GtkWidget *build_kinds(const SlipChoice *kinds)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const SlipChoice *kind = kinds; kind->keyword; kind++)
        gtk_string_list_append(labels, _(kind->label));
    return slip_drop_down_new(labels, _("Type"));
}

void slip_prompt_present(void *owner, GtkWidget *anchor, const SlipPrompt *request)
{
    Prompt *prompt = g_new0(Prompt, 1);
    prompt->owner = owner;
    prompt->subject = g_strdup(request->subject);
    prompt->accept = request->accept;

    GtkWidget *title = slip_title_new(request->title);
    prompt->entry = g_object_new(GTK_TYPE_ENTRY, "text", request->name ? request->name : "",
                                 "placeholder-text", _("Name"), "width-chars", 22, NULL);
    slip_widget_set_label(prompt->entry, _("Name"));
    prompt->kinds = request->kinds ? build_kinds(request->kinds) : NULL;
    prompt->error_label = slip_wrapping_label_new("");
    gtk_widget_add_css_class(prompt->error_label, "error");
    prompt->button = gtk_button_new_with_mnemonic(request->accept_label);
    gtk_widget_add_css_class(prompt->button, "suggested-action");
    gtk_widget_set_halign(prompt->button, GTK_ALIGN_END);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_widget_add_css_class(GTK_WIDGET(box), "prompt");
    gtk_box_append(box, title);
    gtk_box_append(box, prompt->entry);
    if (prompt->kinds)
        gtk_box_append(box, prompt->kinds);
    gtk_box_append(box, prompt->error_label);
    gtk_box_append(box, prompt->button);

    on_changed(prompt);
    g_signal_connect_swapped(prompt->entry, "changed", G_CALLBACK(on_changed), prompt);
    g_signal_connect_swapped(prompt->entry, "activate", G_CALLBACK(on_accepted), prompt);
    g_signal_connect_swapped(prompt->button, "clicked", G_CALLBACK(on_accepted), prompt);

    prompt->popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    g_object_set_data_full(G_OBJECT(prompt->popover), "prompt", prompt, prompt_free);
    slip_pop_up(owner, prompt->popover, anchor);
    gtk_widget_grab_focus(prompt->entry);
}
