#include "ui/dialogs/add_tileset_dialog.h"

#include "base/limit.h"
#include "core/document/level_files.h"
#include "core/edit/tilesets.h"
#include "tiled/tiled.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/picture_files.h"
#include "ui/widgets/fields/record_form.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define PREVIEW_SIDE 320
#define SMALLEST_OUTLINED_TILE 4 /* in the preview's pixels */

typedef struct {
    char *name, *transparent;
    int tile_width, tile_height, margin, spacing;
} Cut;

G_DECLARE_FINAL_TYPE(SlipAddTilesetDialog, slip_add_tileset_dialog, SLIP, ADD_TILESET_DIALOG,
                     SlipDialog)

struct _SlipAddTilesetDialog {
    SlipDialog parent_instance;
    Cut cut;
    SlipTileset *tileset; /* as it would be, for the preview */
    SlipRecordForm *form;
    GtkWidget *preview, *summary;
};

G_DEFINE_FINAL_TYPE(SlipAddTilesetDialog, slip_add_tileset_dialog, SLIP_TYPE_DIALOG)

#define PIXELS(least) .min = (least), .max = SLIP_LIMIT_IMAGE_SIDE, .unit = SLIP_UNIT_PIXELS

static const SlipField cut_fields[] = {
    {"Name", SLIP_FIELD_TEXT, offsetof(Cut, name), .label = N_("Name"),
     .help = N_("What the tileset is called in the editor.")},
    {"TileWidth", SLIP_FIELD_INTEGER, offsetof(Cut, tile_width), "1", PIXELS(1),
     .label = N_("Tile width"), .help = N_("The width of one tile in the image.")},
    {"TileHeight", SLIP_FIELD_INTEGER, offsetof(Cut, tile_height), "1", PIXELS(1),
     .label = N_("Tile height"), .help = N_("The height of one tile in the image.")},
    {"Margin", SLIP_FIELD_INTEGER, offsetof(Cut, margin), PIXELS(0), .label = N_("Margin"),
     .help = N_("The space above and to the left of the first tile.")},
    {"Spacing", SLIP_FIELD_INTEGER, offsetof(Cut, spacing), PIXELS(0), .label = N_("Spacing"),
     .help = N_("The space between one tile and the next.")},
    {"Transparent", SLIP_FIELD_TEXT, offsetof(Cut, transparent), .label = N_("Clear colour"),
     .help = N_("A colour of the image that is to be see-through.")},
};

static const SlipSchema cut_schema = {"cut", SLIP_SCHEMA_OF(Cut, cut_fields)};

static void on_cut_changed(SlipAddTilesetDialog *self)
{
    SlipTileset *tileset = self->tileset;
    tileset->tile_width = self->cut.tile_width;
    tileset->tile_height = self->cut.tile_height;
    tileset->margin = self->cut.margin;
    tileset->spacing = self->cut.spacing;
    slip_color_parse(self->cut.transparent, &tileset->image.transparent);
    slip_tileset_count_tiles(tileset);

    g_autofree char *summary =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d tile from %d × %d pixels",
                                    "%d tiles from %d × %d pixels", tileset->tile_count),
                        tileset->tile_count, tileset->image.width, tileset->image.height);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_widget_queue_draw(self->preview);
}

static void paint_image(SlipPixels target, void *data)
{
    SlipAddTilesetDialog *self = data;
    slip_thumbnail_image(slip_context_pictures(slip_dialog_context(self)), &self->tileset->image,
                         target);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SlipAddTilesetDialog *self = data;
    const SlipTileset *tileset = self->tileset;
    double scale =
        fmin((double)width / tileset->image.width, (double)height / tileset->image.height);
    if (scale > 1)
        scale = floor(scale);
    SlipBox box = {0, 0, ceil(tileset->image.width * scale), ceil(tileset->image.height * scale)};
    cairo_translate(cairo, floor((width - box.width) / 2), floor((height - box.height) / 2));
    slip_draw_checkerboard(cairo, box);
    slip_pixels_draw(GTK_WIDGET(area), cairo, box, paint_image, self);
    if (MIN(tileset->tile_width, tileset->tile_height) * scale < SMALLEST_OUTLINED_TILE)
        return;

    SlipRect part;
    for (int id = 0; id < tileset->tile_count && slip_tileset_picture(tileset, id, &part); id++)
        cairo_rectangle(cairo, round(part.x * scale) + 0.5, round(part.y * scale) + 0.5,
                        round(part.width * scale), round(part.height * scale));
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, 0.9);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static bool add(SlipDialog *dialog, GError **error)
{
    SlipAddTilesetDialog *self = SLIP_ADD_TILESET_DIALOG(dialog);
    if (!slip_record_form_confirm(self->form))
        return false;
    SlipTilesetCut cut = {
        .name = *self->cut.name ? self->cut.name : NULL,
        .tile_width = self->cut.tile_width,
        .tile_height = self->cut.tile_height,
        .margin = self->cut.margin,
        .spacing = self->cut.spacing,
        .transparent = self->tileset->image.transparent,
    };
    return slip_edit_add_tileset_image(slip_context_document(slip_dialog_context(self)),
                                       self->tileset->image.path, cut, error);
}

static GtkWidget *build_page(SlipAddTilesetDialog *self)
{
    self->form = slip_record_form_new(&cut_schema, &self->cut, "Transparent");
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_cut_changed), self);
    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_SIDE,
                                 "content-height", PREVIEW_SIDE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    self->summary = slip_hint_new("");

    GtkWidget *settings = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_widget_set_size_request(settings, 320, -1);
    gtk_box_append(GTK_BOX(settings), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(settings), self->summary);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 24);
    gtk_widget_add_css_class(page, "dialog-page");
    gtk_box_append(GTK_BOX(page), self->preview);
    gtk_box_append(GTK_BOX(page), settings);
    return page;
}

static bool present_image(GtkWindow *parent, SlipContext *context, const char *path, GError **error)
{
    int width, height;
    if (!slip_pictures_measure(slip_context_pictures(context), path, &width, &height, error))
        return false;

    SlipAddTilesetDialog *self = slip_dialog_new(slip_add_tileset_dialog_get_type(), parent,
                                                 context, _("Add Tileset"), _("_Add"));
    self->tileset->image = (SlipImage){
        .source = g_strdup(path), .path = g_strdup(path), .width = width, .height = height};
    self->cut = (Cut){
        .name = slip_path_stem(path),
        .transparent = g_strdup(""),
        .tile_width = MIN(slip_context_map(context)->tile_width, width),
        .tile_height = MIN(slip_context_map(context)->tile_height, height),
    };
    GtkWidget *page = build_page(self);
    on_cut_changed(self);
    slip_dialog_present(self, page);
    return true;
}

void slip_add_tileset_dialog_present_file(GtkWindow *parent, SlipContext *context, const char *path)
{
    SlipFormat format;
    g_autoptr(GError) error = NULL;
    bool started = slip_format_for_path(path, &format)
                       ? slip_edit_add_tileset_file(slip_context_document(context), path, &error)
                       : present_image(parent, context, path, &error);
    if (!started)
        slip_context_report(context, _("Could Not Add the Tileset"), error);
}

static void on_file_chosen(const char *path, void *parent)
{
    SlipContext *context = g_object_get_data(parent, "tileset-context");
    if (slip_context_document(context))
        slip_add_tileset_dialog_present_file(parent, context, path);
}

void slip_add_tileset_dialog_present(GtkWindow *parent, SlipContext *context)
{
    g_object_set_data(G_OBJECT(parent), "tileset-context", context);
    slip_choose_picture_or_tileset(GTK_WIDGET(parent), context, on_file_chosen);
}

static void slip_add_tileset_dialog_finalize(GObject *object)
{
    SlipAddTilesetDialog *self = SLIP_ADD_TILESET_DIALOG(object);
    slip_record_clear(&cut_schema, &self->cut);
    slip_tileset_unref(self->tileset);
    G_OBJECT_CLASS(slip_add_tileset_dialog_parent_class)->finalize(object);
}

static void slip_add_tileset_dialog_class_init(SlipAddTilesetDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_add_tileset_dialog_finalize;
    SLIP_DIALOG_CLASS(class)->accept = add;
}

static void slip_add_tileset_dialog_init(SlipAddTilesetDialog *self)
{
    self->tileset = slip_tileset_new("");
}
