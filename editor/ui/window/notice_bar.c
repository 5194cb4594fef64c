#include "ui/window/notice_bar.h"

#include <stdbool.h>

struct _SlipNoticeBar {
    GtkBox parent_instance;
    GtkLabel *text;
    GtkButton *keep, *drop;
};

G_DEFINE_FINAL_TYPE(SlipNoticeBar, slip_notice_bar, GTK_TYPE_BOX)

static guint keep_signal, drop_signal;

static void on_clicked(SlipNoticeBar *self, GtkButton *button)
{
    gtk_widget_set_visible(GTK_WIDGET(self), false);
    g_signal_emit(self, button == self->keep ? keep_signal : drop_signal, 0);
}

void slip_notice_bar_ask(SlipNoticeBar *self, const char *text, const char *keep_label,
                         const char *drop_label)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->text, valid);
    gtk_button_set_label(self->keep, keep_label);
    gtk_button_set_label(self->drop, drop_label);
    gtk_widget_set_visible(GTK_WIDGET(self), true);
}

static void slip_notice_bar_class_init(SlipNoticeBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/slipway/Slipway/window/notice_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SlipNoticeBar, text);
    gtk_widget_class_bind_template_child(widget_class, SlipNoticeBar, keep);
    gtk_widget_class_bind_template_child(widget_class, SlipNoticeBar, drop);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);

    keep_signal = g_signal_new("keep", SLIP_TYPE_NOTICE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
    drop_signal = g_signal_new("drop", SLIP_TYPE_NOTICE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void slip_notice_bar_init(SlipNoticeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

SlipNoticeBar *slip_notice_bar_new(void)
{
    return g_object_new(SLIP_TYPE_NOTICE_BAR, NULL);
}
