#include "ui/widgets/label.h"

#include <stdbool.h>

GtkWidget *slip_label_new(const char *text)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_single_line_mode(GTK_LABEL(label), true);
    return label;
}

GtkWidget *slip_title_new(const char *text)
{
    GtkWidget *label = slip_label_new(text);
    gtk_widget_add_css_class(label, "heading");
    return label;
}

GtkWidget *slip_heading_new(const char *text)
{
    GtkWidget *label = slip_label_new(text);
    gtk_widget_add_css_class(label, "caption-heading");
    gtk_widget_add_css_class(label, "section");
    return label;
}

GtkWidget *slip_caption_new(const char *text)
{
    GtkWidget *label = slip_label_new(text);
    gtk_widget_add_css_class(label, "caption");
    gtk_widget_add_css_class(label, "dim-label");
    return label;
}

GtkWidget *slip_wrapping_label_new(const char *text)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_wrap(GTK_LABEL(label), true);
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
    /* A paragraph takes the width that it is given, and never widens its window. */
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    return label;
}

GtkWidget *slip_hint_new(const char *text)
{
    GtkWidget *label = slip_wrapping_label_new(text);
    gtk_widget_add_css_class(label, "caption");
    gtk_widget_add_css_class(label, "dim-label");
    return label;
}

/* Pango counts the lines of each paragraph apart, so the text is kept to one paragraph. */
GtkWidget *slip_label_limit_lines(GtkWidget *label, int lines)
{
    gtk_label_set_single_line_mode(GTK_LABEL(label), true);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_lines(GTK_LABEL(label), lines);
    return label;
}

struct _SlipLabel {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(SlipLabel, slip_label, ADW_TYPE_BIN)

enum {
    PROPERTY_LOOK = 1,
    PROPERTY_TEXT,
};

static GtkWidget *label_with_look(const char *look)
{
    static const struct {
        const char *name;
        GtkWidget *(*make)(const char *text);
    } looks[] = {
        {"line", slip_label_new},      {"title", slip_title_new},
        {"heading", slip_heading_new}, {"paragraph", slip_wrapping_label_new},
        {"caption", slip_caption_new}, {"hint", slip_hint_new},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++)
        if (g_str_equal(looks[i].name, look))
            return looks[i].make("");
    g_error("There is no look named %s", look);
}

const char *slip_label_text(SlipLabel *self)
{
    return gtk_label_get_text(GTK_LABEL(adw_bin_get_child(ADW_BIN(self))));
}

void slip_label_set_text(SlipLabel *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(adw_bin_get_child(ADW_BIN(self))), text);
}

static void set_property(GObject *self, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROPERTY_LOOK)
        adw_bin_set_child(ADW_BIN(self), label_with_look(g_value_get_string(value)));
    else
        slip_label_set_text(SLIP_LABEL(self), g_value_get_string(value));
}

static void slip_label_class_init(SlipLabelClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = set_property;
    g_object_class_install_property(
        object, PROPERTY_LOOK,
        g_param_spec_string("look", NULL, NULL, "line", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
    g_object_class_install_property(object, PROPERTY_TEXT,
                                    g_param_spec_string("text", NULL, NULL, "", G_PARAM_WRITABLE));
}

static void slip_label_init(SlipLabel *self)
{
}
