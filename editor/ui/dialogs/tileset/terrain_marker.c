#include "ui/dialogs/tileset/terrain_marker.h"

#include "core/edit/tilesets.h"
#include "ui/dialogs/tileset/wang_spots.h"
#include "ui/widgets/widgets.h"

struct _SlipTerrainMarker {
    GtkGrid parent_instance;
    const SlipTilesetWork *work;
    guint wang_set, color;
    SlipDocument *stroked; /* the document in which a stroke's transaction is open, or NULL */
    GtkWidget *buttons[SLIP_WANG_SPOTS];
};

G_DEFINE_FINAL_TYPE(SlipTerrainMarker, slip_terrain_marker, GTK_TYPE_GRID)

static const char *const spot_names[SLIP_WANG_SPOTS] = {
    N_("Top Edge"),    N_("Top Right Corner"),   N_("Right Edge"), N_("Bottom Right Corner"),
    N_("Bottom Edge"), N_("Bottom Left Corner"), N_("Left Edge"),  N_("Top Left Corner"),
};

static const SlipWangSet *set_of(SlipTerrainMarker *self)
{
    const GPtrArray *sets = slip_work_tileset(self->work)->wang_sets;
    return self->wang_set < sets->len ? sets->pdata[self->wang_set] : NULL;
}

static void mark(SlipTerrainMarker *self, guint32 tile_id, int spot, guint color)
{
    SlipWangTile tile = slip_wang_find_tile(set_of(self), tile_id);
    if (tile.colors[spot] == color)
        return;
    tile.colors[spot] = color;
    slip_edit_set_wang_tile(slip_context_document(self->work->context), self->work->tileset,
                            self->wang_set, tile);
}

static void decorate(void *data, cairo_t *cairo, guint32 tile_id, SlipBox box)
{
    const SlipWangSet *set = set_of(data);
    if (!set)
        return;
    SlipWangTile tile = slip_wang_find_tile(set, tile_id);
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        guint color = tile.colors[spot];
        if (color == 0 || color > set->colors->len || !slip_wang_uses_spot(set->kind, spot))
            continue;
        GdkRGBA rgba = slip_color_to_rgba(((SlipWangColor *)set->colors->pdata[color - 1])->color);
        slip_wang_trace_spot(cairo, set->kind, spot, box);
        cairo_set_source_rgba(cairo, rgba.red, rgba.green, rgba.blue, 0.55);
        cairo_fill_preserve(cairo);
        cairo_set_source_rgba(cairo, 1, 1, 1, 0.5);
        cairo_set_line_width(cairo, 1);
        cairo_stroke(cairo);
    }
}

static void end_stroke(SlipTerrainMarker *self)
{
    g_clear_pointer(&self->stroked, slip_document_commit);
}

static void paint(void *data, SlipSheetStroke stroke)
{
    SlipTerrainMarker *self = data;
    if (stroke.phase != SLIP_STROKE_MOVE)
        end_stroke(self);
    if (stroke.phase == SLIP_STROKE_BEGIN) {
        self->stroked = slip_context_document(self->work->context);
        slip_document_begin(self->stroked, _("Mark Terrain"));
    }
    if (!self->stroked || !stroke.on_tile)
        return;
    int spot = slip_wang_spot_at(set_of(self)->kind, stroke.within);
    if (spot >= 0)
        mark(self, stroke.tile_id, spot, stroke.erasing ? 0 : self->color);
}

static void on_button_clicked(SlipTerrainMarker *self, GtkWidget *button)
{
    SlipDocument *document = slip_context_document(self->work->context);
    const GArray *ids = self->work->tile_ids;
    guint color = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)) ? self->color : 0;
    int spot = 0;
    while (self->buttons[spot] != button)
        spot++;

    slip_document_begin(document, _("Mark Terrain"));
    for (guint i = 0; i < ids->len; i++)
        mark(self, g_array_index(ids, guint32, i), spot, color);
    slip_document_commit(document);
}

void slip_terrain_marker_show(SlipTerrainMarker *self, guint wang_set, guint color)
{
    self->wang_set = wang_set;
    self->color = color;
    slip_tile_sheet_set_mode(self->work->sheet, (SlipSheetMode){decorate, color ? paint : NULL},
                             self);
    if (color == 0)
        return;

    const SlipWangSet *set = set_of(self);
    SlipWangTile tile = slip_wang_find_tile(set, slip_work_first_id(self->work));
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        gtk_widget_set_sensitive(self->buttons[spot], slip_wang_uses_spot(set->kind, spot));
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[spot]),
                                     tile.colors[spot] == color);
    }
}

SlipTerrainMarker *slip_terrain_marker_new(const SlipTilesetWork *work)
{
    SlipTerrainMarker *self =
        g_object_new(SLIP_TYPE_TERRAIN_MARKER, "row-spacing", 3, "column-spacing", 3, "halign",
                     GTK_ALIGN_CENTER, "margin-top", 6, NULL);
    self->work = work;
    return self;
}

static void slip_terrain_marker_class_init(SlipTerrainMarkerClass *class)
{
}

static void slip_terrain_marker_init(SlipTerrainMarker *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "spot-grid");
    /* The dialog can close while the button is still down. */
    g_signal_connect(self, "unmap", G_CALLBACK(end_stroke), NULL);
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        SlipRect cell = slip_wang_spot_cell(spot);
        self->buttons[spot] = gtk_toggle_button_new();
        slip_widget_set_label_and_tooltip(self->buttons[spot], _(spot_names[spot]));
        g_signal_connect_data(self->buttons[spot], "clicked", G_CALLBACK(on_button_clicked), self,
                              NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        gtk_grid_attach(GTK_GRID(self), self->buttons[spot], cell.x, cell.y, 1, 1);
    }
}
