#include "ui/widgets/label.h"

#include <stdbool.h>

static const struct {
    const char *name;
    bool wraps;
    const char *css_classes[3];
} looks[] = {
    {"line", .wraps = false},
    {"title", .css_classes = {"heading"}},
    {"heading", .css_classes = {"caption-heading", "section"}},
    {"caption", .css_classes = {"caption", "dim-label"}},
    {"paragraph", .wraps = true},
    {"hint", .wraps = true, .css_classes = {"caption", "dim-label"}},
};

GtkWidget *slip_label_new_with_look(const char *look, const char *text)
{
    size_t i = 0;
    while (!g_str_equal(looks[i].name, look))
        if (++i == G_N_ELEMENTS(looks))
            g_error("There is no look named %s", look);

    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes",
                                    looks[i].css_classes, NULL);
    /* A paragraph takes the width that it is given, and never widens its window. */
    if (looks[i].wraps)
        g_object_set(label, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                     NULL);
    else
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", true, NULL);
    return label;
}

GtkWidget *slip_label_new(const char *text)
{
    return slip_label_new_with_look("line", text);
}

GtkWidget *slip_heading_new(const char *text)
{
    return slip_label_new_with_look("heading", text);
}

GtkWidget *slip_caption_new(const char *text)
{
    return slip_label_new_with_look("caption", text);
}

GtkWidget *slip_wrapping_label_new(const char *text)
{
    return slip_label_new_with_look("paragraph", text);
}

GtkWidget *slip_hint_new(const char *text)
{
    return slip_label_new_with_look("hint", text);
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
        adw_bin_set_child(ADW_BIN(self), slip_label_new_with_look(g_value_get_string(value), ""));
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
