#include "gui/harness/screen.h"

#include "gui/harness/desktop.h"
#include "gui/harness/gui.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

unsigned long slip_gui_window_id(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

/* Wayland does not say where a window is, so there it is taken to be maximized. */
static SlipGuiSpot corner_of(GdkSurface *surface)
{
    SlipGuiSpot corner = {0, 0};
    Display *display = slip_desktop_display();
    Window child;
    if (GDK_IS_X11_SURFACE(surface))
        XTranslateCoordinates(display, gdk_x11_surface_get_xid(surface), DefaultRootWindow(display),
                              0, 0, &corner.x, &corner.y, &child);
    return corner;
}

SlipGuiSpot slip_gui_locate(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t inside;
    g_assert_true(
        gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(x, y), &inside));
    double border_x = 0;
    double border_y = 0;
    gtk_native_get_surface_transform(native, &border_x, &border_y);

    int scale = gtk_widget_get_scale_factor(widget);
    SlipGuiSpot spot = corner_of(gtk_native_get_surface(native));
    spot.x += (int)floor((inside.x + border_x) * scale);
    spot.y += (int)floor((inside.y + border_y) * scale);
    return spot;
}

SlipGuiSpot slip_gui_on_screen(GtkWidget *widget, double x, double y)
{
    SlipGuiSpot spot = slip_gui_locate(widget, x, y);
    g_assert_cmpint(spot.x, ==, CLAMP(spot.x, 0, SLIP_GUI_SCREEN_WIDTH - 1));
    g_assert_cmpint(spot.y, ==, CLAMP(spot.y, 0, SLIP_GUI_SCREEN_HEIGHT - 1));
    return spot;
}

static XImage *capture(SlipGuiSpot corner, int width, int height)
{
    Display *display = slip_desktop_display();
    return XGetImage(display, DefaultRootWindow(display), corner.x, corner.y, width, height,
                     AllPlanes, ZPixmap);
}

guint32 slip_gui_screen_pixel(int x, int y)
{
    XImage *image = capture((SlipGuiSpot){x, y}, 1, 1);
    guint32 color = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return color;
}

guint32 slip_gui_pixel(GtkWidget *widget, double x, double y)
{
    SlipGuiSpot spot = slip_gui_on_screen(widget, x, y);
    return slip_gui_screen_pixel(spot.x, spot.y);
}

void slip_gui_screenshot(const char *name)
{
    g_autofree char *folder = slip_test_build_path("screenshots");
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0755));

    XImage *image = capture((SlipGuiSpot){0, 0}, SLIP_GUI_SCREEN_WIDTH, SLIP_GUI_SCREEN_HEIGHT);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->data, CAIRO_FORMAT_RGB24,
                                            image->width, image->height, image->bytes_per_line);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
    XDestroyImage(image);
}
