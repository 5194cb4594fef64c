#include "ui/dialogs/dialogs.h"

#include "base/limit.h"
#include "core/edit/map_size.h"
#include "map/rect.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/pixel_view.h"

#include <math.h>

#define ANCHORS_A_SIDE 3

/* Bottom left: the ground is at the bottom, and a level grows rightwards. */
#define USUAL_ANCHOR 6

typedef struct {
    int width, height;
} Size;

G_DECLARE_FINAL_TYPE(SlipResizeDialog, slip_resize_dialog, SLIP, RESIZE_DIALOG, SlipDialog)

struct _SlipResizeDialog {
    SlipDialog parent_instance;
    Size size;
    GtkWidget *form, *preview;
    GtkGrid *anchor_grid;
    GtkToggleButton *anchors[ANCHORS_A_SIDE * ANCHORS_A_SIDE];
};

G_DEFINE_FINAL_TYPE(SlipResizeDialog, slip_resize_dialog, SLIP_TYPE_DIALOG)

static const SlipField size_fields[] = {
    {"Width", SLIP_FIELD_INTEGER, offsetof(Size, width), .min = 1, .max = SLIP_LIMIT_MAP_CELLS,
     .unit = SLIP_UNIT_TILES, .label = N_("Width"), .help = N_("The map’s new width.")},
    {"Height", SLIP_FIELD_INTEGER, offsetof(Size, height), .min = 1, .max = SLIP_LIMIT_MAP_CELLS,
     .unit = SLIP_UNIT_TILES, .label = N_("Height"), .help = N_("The map’s new height.")},
};

static const SlipSchema size_schema = {"size", SLIP_SCHEMA_OF(Size, size_fields)};

static const char *const anchor_names[] = {
    N_("Top Left"), N_("Top"),         N_("Top Right"), N_("Left"),         N_("Centre"),
    N_("Right"),    N_("Bottom Left"), N_("Bottom"),    N_("Bottom Right"),
};

static const SlipMap *map_of(SlipResizeDialog *self)
{
    return slip_context_map(slip_dialog_context(self));
}

/* Where the map as it is would lie in the new one, in cells. */
static SlipRect old_cells(SlipResizeDialog *self)
{
    const SlipMap *map = map_of(self);
    int anchor = 0;
    while (!gtk_toggle_button_get_active(self->anchors[anchor]))
        anchor++;
    return (SlipRect){(self->size.width - map->width) * (anchor % ANCHORS_A_SIDE) / 2,
                      (self->size.height - map->height) * (anchor / ANCHORS_A_SIDE) / 2, map->width,
                      map->height};
}

static void paint_map(SlipPixels target, void *self)
{
    slip_thumbnail_map(slip_context_pictures(slip_dialog_context(self)), map_of(self), target);
}

/* The map inside its new outline. What would be cut off is faint. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SlipResizeDialog *self = data;
    const SlipMap *map = map_of(self);
    SlipRect cells = old_cells(self);
    SlipRect all = slip_rect_union(cells, (SlipRect){0, 0, self->size.width, self->size.height});
    double scale = fmin((width - 8.0) / all.width / map->tile_width,
                        (height - 8.0) / all.height / map->tile_height);
    SlipPoint cell = {scale * map->tile_width, scale * map->tile_height};
    SlipBox outline = {round((width - all.width * cell.x) / 2 - all.x * cell.x),
                       round((height - all.height * cell.y) / 2 - all.y * cell.y),
                       round(self->size.width * cell.x), round(self->size.height * cell.y)};
    slip_draw_checkerboard(cairo, outline);

    cairo_surface_t *picture = slip_pixels_paint(GTK_WIDGET(area), ceil(cells.width * cell.x),
                                                 ceil(cells.height * cell.y), paint_map, self);
    cairo_set_source_surface(cairo, picture, outline.x + round(cells.x * cell.x),
                             outline.y + round(cells.y * cell.y));
    cairo_paint_with_alpha(cairo, 0.3);
    cairo_rectangle(cairo, outline.x, outline.y, outline.width, outline.height);
    cairo_fill_preserve(cairo);
    slip_draw_selection(cairo);
    cairo_surface_destroy(picture);
}

static void redraw(SlipDialog *dialog)
{
    gtk_widget_queue_draw(SLIP_RESIZE_DIALOG(dialog)->preview);
}

static bool resize(SlipDialog *dialog, GError **error)
{
    SlipResizeDialog *self = SLIP_RESIZE_DIALOG(dialog);
    SlipRect cells = old_cells(self);
    return slip_edit_resize_map(slip_dialog_document(self), self->size.width, self->size.height,
                                cells.x, cells.y, error);
}

static void slip_resize_dialog_class_init(SlipResizeDialogClass *class)
{
    SLIP_DIALOG_CLASS(class)->accept = resize;
    SLIP_DIALOG_CLASS(class)->form_changed = redraw;
    slip_template_set(class, "dialogs/resize_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipResizeDialog, form, preview, anchor_grid);
}

static void slip_resize_dialog_init(SlipResizeDialog *self)
{
    slip_template_init(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(self->anchors); i++) {
        void *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "group", self->anchors[0], "active",
                                    i == USUAL_ANCHOR, NULL);
        slip_widget_set_label_and_tooltip(button, _(anchor_names[i]));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(redraw), self);
        gtk_grid_attach(self->anchor_grid, button, i % ANCHORS_A_SIDE, i / ANCHORS_A_SIDE, 1, 1);
        self->anchors[i] = button;
    }
}

void slip_resize_dialog_present(GtkWindow *parent, SlipContext *context)
{
    const SlipMap *map = slip_context_map(context);
    if (map->infinite) {
        slip_context_notify(context, _("This map is infinite: it grows as you paint."));
        return;
    }

    SlipResizeDialog *self = slip_dialog_new(slip_resize_dialog_get_type(), parent, context,
                                             _("Resize Map"), _("_Resize"));
    self->size = (Size){map->width, map->height};
    slip_dialog_set_form(self, self->form, &size_schema, &self->size, NULL);
    slip_dialog_present(self, NULL);
}
