/* Widgets whose layout is a .ui file beside their source, listed in the folder's meson.build.
 *
 *     class_init:  slip_template_set(class, "panels/layers_panel.ui");
 *                  SLIP_BIND_CHILDREN(class, SlipLayersPanel, list, opacity);
 *                  SLIP_BIND_CALLBACKS(class, on_selected, on_opacity_changed);
 *     init:        slip_template_init(self);
 *
 * Derive from something that owns its children (SlipPanel, GtkBox, AdwBin, GtkListBoxRow), and no
 * dispose function is needed. A layout can name SlipBoxEditor, SlipCardGrid, SlipColumn, SlipForm,
 * SlipIconButton, SlipLabel, SlipList and SlipTileSheet. Other types need a g_type_ensure(). */
#pragma once

#include <gtk/gtk.h>

/* `path` is relative to editor/ui. */
void slip_template_set(void *class, const char *path);

/* Builds the layout. Its icon buttons, entries and sliders are named by their tooltips for screen
 * readers, and its scrolled windows follow the focus without taking it. */
void slip_template_init(void *self);

typedef struct {
    const char *name, *parameter_type;
    GtkWidgetActionActivateFunc activate;
} SlipWidgetAction;

/* Gives a class the actions that its layout names. `actions` ends with an empty one. */
void slip_install_actions(void *class, const SlipWidgetAction *actions);

/* Each takes up to eight names, and can be used again for more. */
#define SLIP_BIND_CHILDREN(class, Type, ...) SLIP_EACH(SLIP_BIND_CHILD, class, Type, __VA_ARGS__)
#define SLIP_BIND_CALLBACKS(class, ...) SLIP_EACH(SLIP_BIND_CALLBACK, class, void, __VA_ARGS__)

#define SLIP_BIND_CHILD(class, Type, name)                                                         \
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), Type, name)
#define SLIP_BIND_CALLBACK(class, Type, name)                                                      \
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), name)

#define SLIP_EACH(f, c, t, ...)                                                                    \
    SLIP_EACH_OF(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(f, c, t, __VA_ARGS__)
#define SLIP_EACH_OF(a, b, c, d, e, f, g, h, count, ...) SLIP_EACH_##count
#define SLIP_EACH_1(f, c, t, name) f(c, t, name)
#define SLIP_EACH_2(f, c, t, name, ...) f(c, t, name), SLIP_EACH_1(f, c, t, __VA_ARGS__)
#define SLIP_EACH_3(f, c, t, name, ...) f(c, t, name), SLIP_EACH_2(f, c, t, __VA_ARGS__)
#define SLIP_EACH_4(f, c, t, name, ...) f(c, t, name), SLIP_EACH_3(f, c, t, __VA_ARGS__)
#define SLIP_EACH_5(f, c, t, name, ...) f(c, t, name), SLIP_EACH_4(f, c, t, __VA_ARGS__)
#define SLIP_EACH_6(f, c, t, name, ...) f(c, t, name), SLIP_EACH_5(f, c, t, __VA_ARGS__)
#define SLIP_EACH_7(f, c, t, name, ...) f(c, t, name), SLIP_EACH_6(f, c, t, __VA_ARGS__)
#define SLIP_EACH_8(f, c, t, name, ...) f(c, t, name), SLIP_EACH_7(f, c, t, __VA_ARGS__)
