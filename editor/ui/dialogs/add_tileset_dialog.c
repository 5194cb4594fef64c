#include "ui/dialogs/dialogs.h"

#include "base/limit.h"
#include "core/document/level_files.h"
#include "core/edit/tilesets.h"
#include "tiled/tiled.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/picture_files.h"
#include "ui/widgets/pixel_view.h"

#include <math.h>

#define SMALLEST_OUTLINED_TILE 4 /* in the preview's pixels */

typedef struct {
    SlipTilesetCut cut;
    char *transparent; /* its colour, as text */
} Settings;

G_DECLARE_FINAL_TYPE(SlipAddTilesetDialog, slip_add_tileset_dialog, SLIP, ADD_TILESET_DIALOG,
                     SlipDialog)

struct _SlipAddTilesetDialog {
    SlipDialog parent_instance;
    Settings settings;
    SlipTileset *tileset; /* as it would be, for the preview */
    GtkWidget *form;
    GtkDrawingArea *preview;
    SlipLabel *summary;
};

G_DEFINE_FINAL_TYPE(SlipAddTilesetDialog, slip_add_tileset_dialog, SLIP_TYPE_DIALOG)

#define PIXELS(least) .min = (least), .max = SLIP_LIMIT_IMAGE_SIDE, .unit = SLIP_UNIT_PIXELS

static const SlipField cut_fields[] = {
    {"Name", SLIP_FIELD_TEXT, offsetof(Settings, cut.name), .label = N_("Name"),
     .help = N_("What the tileset is called in the editor.")},
    {"TileWidth", SLIP_FIELD_INTEGER, offsetof(Settings, cut.tile_width), "1", PIXELS(1),
     .label = N_("Tile width"), .help = N_("The width of one tile in the image.")},
    {"TileHeight", SLIP_FIELD_INTEGER, offsetof(Settings, cut.tile_height), "1", PIXELS(1),
     .label = N_("Tile height"), .help = N_("The height of one tile in the image.")},
    {"Margin", SLIP_FIELD_INTEGER, offsetof(Settings, cut.margin), PIXELS(0), .label = N_("Margin"),
     .help = N_("The space above and to the left of the first tile.")},
    {"Spacing", SLIP_FIELD_INTEGER, offsetof(Settings, cut.spacing), PIXELS(0),
     .label = N_("Spacing"), .help = N_("The space between one tile and the next.")},
    {"Transparent", SLIP_FIELD_TEXT, offsetof(Settings, transparent), .label = N_("Clear colour"),
     .help = N_("A colour of the image that is to be see-through.")},
};

static const SlipSchema cut_schema = {"cut", SLIP_SCHEMA_OF(Settings, cut_fields)};

static void on_cut_changed(SlipDialog *dialog)
{
    SlipAddTilesetDialog *self = SLIP_ADD_TILESET_DIALOG(dialog);
    SlipTileset *tileset = self->tileset;
    SlipTilesetCut *cut = &self->settings.cut;
    slip_color_parse(self->settings.transparent, &cut->transparent);
    tileset->tile_width = cut->tile_width;
    tileset->tile_height = cut->tile_height;
    tileset->margin = cut->margin;
    tileset->spacing = cut->spacing;
    tileset->image.transparent = cut->transparent;
    slip_tileset_count_tiles(tileset);

    g_autofree char *summary =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d tile from %d × %d pixels",
                                    "%d tiles from %d × %d pixels", tileset->tile_count),
                        tileset->tile_count, tileset->image.width, tileset->image.height);
    slip_label_set_text(self->summary, summary);
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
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
    return slip_edit_add_tileset_image(slip_dialog_document(self), self->tileset->image.path,
                                       self->settings.cut, error);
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
    self->settings.transparent = g_strdup("");
    self->settings.cut = (SlipTilesetCut){
        .name = slip_path_stem(path),
        .tile_width = MIN(slip_context_map(context)->tile_width, width),
        .tile_height = MIN(slip_context_map(context)->tile_height, height),
    };
    slip_dialog_set_form(self, self->form, &cut_schema, &self->settings, "Transparent");
    on_cut_changed(SLIP_DIALOG(self));
    slip_dialog_present(self, NULL);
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
    slip_record_clear(&cut_schema, &self->settings);
    slip_tileset_unref(self->tileset);
    G_OBJECT_CLASS(slip_add_tileset_dialog_parent_class)->finalize(object);
}

static void slip_add_tileset_dialog_class_init(SlipAddTilesetDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_add_tileset_dialog_finalize;
    SLIP_DIALOG_CLASS(class)->accept = add;
    SLIP_DIALOG_CLASS(class)->form_changed = on_cut_changed;
    slip_template_set(class, "dialogs/add_tileset_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipAddTilesetDialog, form, preview, summary);
}

static void slip_add_tileset_dialog_init(SlipAddTilesetDialog *self)
{
    self->tileset = slip_tileset_new("");
    slip_template_init(self);
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
}
