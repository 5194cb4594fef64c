/* What the picked tiles do besides colliding: their friction, their bounce, what breaks them. */
#include "ui/dialogs/tileset/page.h"

#include "sim/level/surface_effects.h"
#include "ui/canvas/surface_marks.h"

G_DECLARE_FINAL_TYPE(SlipSurfacePage, slip_surface_page, SLIP, SURFACE_PAGE, SlipPanel)

struct _SlipSurfacePage {
    SlipPanel parent_instance;
    const SlipPickedTiles *picked;
    SlipLabel *title;
    GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(SlipSurfacePage, slip_surface_page, SLIP_TYPE_PANEL)

static const SlipProperty *own_value(SlipSurfacePage *self, guint32 id, const SlipField *field)
{
    const SlipTile *tile = slip_picked_tile(self->picked, id);
    return tile ? slip_properties_find(tile->properties, field->key) : NULL;
}

static void decorate(void *data, cairo_t *cairo, guint32 tile_id, SlipBox cell)
{
    SlipSurface surface = SLIP_PLAIN_SURFACE;
    for (size_t i = 0; i < slip_collision_schema.field_count; i++) {
        const SlipField *field = &slip_collision_schema.fields[i];
        const SlipProperty *value = own_value(data, tile_id, field);
        if (value)
            slip_field_apply(field, &surface, value, NULL, NULL, NULL);
    }
    slip_paint_surface_marks(cairo, &surface, cell);
}

static void show_row(SlipSurfacePage *self, SlipFieldRow *row)
{
    const SlipField *field = slip_field_row_field(row);
    const SlipProperty *first = own_value(self, self->picked->first, field);
    bool mixed = false;
    for (guint i = 1; i < self->picked->ids->len; i++) {
        const SlipProperty *other =
            own_value(self, g_array_index(self->picked->ids, guint32, i), field);
        mixed |= g_strcmp0(first ? first->value : NULL, other ? other->value : NULL) != 0;
    }

    g_autoptr(GError) error = NULL;
    const char *written = first && *first->value ? first->value : NULL;
    g_autofree char *clean = slip_field_normalize(field, written, SLIP_NOWHERE, &error);
    slip_field_row_show(row, (SlipFieldValue){clean ? clean : written, mixed, mixed || first,
                                              error && !mixed ? slip_error_reason(error) : NULL});
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipSurfacePage *self = SLIP_SURFACE_PAGE(panel);
    slip_picked_show_title(self->picked, self->title);
    slip_tile_sheet_set_mode(self->picked->sheet, (SlipSheetMode){.decorate = decorate}, self);
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row;
         row = gtk_widget_get_next_sibling(row))
        show_row(self, SLIP_FIELD_ROW(row));
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipSurfacePage *self = data;
    const GArray *ids = self->picked->ids;
    slip_edit_set_tile_surface(slip_panel_document(self), self->picked->tileset,
                               (const guint32 *)ids->data, ids->len, slip_field_row_field(row)->key,
                               text);
    return true;
}

static void slip_surface_page_class_init(SlipSurfacePageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES;

    slip_template_set(class, "dialogs/tileset/surface_page.ui");
    SLIP_BIND_CHILDREN(class, SlipSurfacePage, title, rows);
}

/* Collision, the first field, has a page of its own. */
static void slip_surface_page_init(SlipSurfacePage *self)
{
    static const SlipFieldOwner owner = {.apply = apply};
    slip_template_init(self);
    for (size_t i = 1; i < slip_collision_schema.field_count; i++) {
        SlipFieldRow *row = slip_field_row_new(&slip_collision_schema.fields[i],
                                               SLIP_FIELD_STYLE_PLAIN, &owner, self);
        gtk_box_append(GTK_BOX(self->rows), GTK_WIDGET(row));
    }
}

GtkWidget *slip_surface_page_new(const SlipPickedTiles *picked)
{
    SlipSurfacePage *self = slip_panel_new(slip_surface_page_get_type(), picked->context);
    self->picked = picked;
    return GTK_WIDGET(self);
}
