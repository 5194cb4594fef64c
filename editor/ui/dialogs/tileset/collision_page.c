/* What the picked tiles do to whatever touches them, and the shapes that one tile does it with. */
#include "ui/dialogs/tileset/page.h"

#include "game/classes.h"
#include "game/keywords.h"
#include "ui/canvas/shapes.h"
#include "ui/canvas/surface_marks.h"
#include "ui/dialogs/tileset/shape_view.h"

#define FOLLOW_LAYER "layer"

G_DECLARE_FINAL_TYPE(SlipCollisionPage, slip_collision_page, SLIP, COLLISION_PAGE, SlipPanel)

struct _SlipCollisionPage {
    SlipPanel parent_instance;
    const SlipPickedTiles *picked;
    SlipLabel *title;
    AdwBin *kind;
    SlipFieldRow *kind_row;
    SlipShapeView *shapes;
    GtkWidget *advice;
};

G_DEFINE_FINAL_TYPE(SlipCollisionPage, slip_collision_page, SLIP_TYPE_PANEL)

static SlipPoint picture_size(SlipCollisionPage *self, guint32 id)
{
    const SlipTileset *tileset = slip_picked_tileset(self->picked);
    SlipRect part = {0};
    if (slip_tileset_picture(tileset, id, &part) && part.width > 0 && part.height > 0)
        return (SlipPoint){part.width, part.height};
    return (SlipPoint){MAX(tileset->tile_width, 1), MAX(tileset->tile_height, 1)};
}

/* A tile's own Collision, or -1 when it follows its layer. */
static int own_collision(SlipCollisionPage *self, guint32 id)
{
    const SlipTile *tile = slip_picked_tile(self->picked, id);
    SlipCollision collision = slip_tile_collision(tile, SLIP_COLLISION_NONE);
    return collision == slip_tile_collision(tile, SLIP_COLLISION_SOLID) ? (int)collision : -1;
}

static void trace_collision(cairo_t *cairo, SlipCollision collision, SlipBox box)
{
    double right = box.x + box.width, bottom = box.y + box.height;
    switch (collision) {
    case SLIP_COLLISION_NONE:
        cairo_move_to(cairo, box.x + box.width / 4, box.y + box.height / 4);
        cairo_rel_line_to(cairo, box.width / 2, box.height / 2);
        cairo_rel_move_to(cairo, -box.width / 2, 0);
        cairo_rel_line_to(cairo, box.width / 2, -box.height / 2);
        break;
    case SLIP_COLLISION_ONE_WAY:
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height / 5);
        break;
    case SLIP_COLLISION_SLOPE_UP:
    case SLIP_COLLISION_SLOPE_DOWN:
        cairo_move_to(cairo, collision == SLIP_COLLISION_SLOPE_UP ? right : box.x, box.y);
        cairo_line_to(cairo, right, bottom);
        cairo_line_to(cairo, box.x, bottom);
        cairo_close_path(cairo);
        break;
    case SLIP_COLLISION_SOLID:
    case SLIP_COLLISION_HAZARD:
    case SLIP_COLLISION_LADDER:
    case SLIP_COLLISION_WATER:
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        break;
    }
}

static void paint_path(cairo_t *cairo, int collision, bool is_filled)
{
    SlipColor color =
        slip_collision_color(collision < 0 ? SLIP_COLLISION_SOLID : (SlipCollision)collision);
    slip_set_color(cairo, color, is_filled ? 0.4 : 0);
    cairo_fill_preserve(cairo);
    slip_set_color(cairo, color, 1);
    cairo_set_line_width(cairo, is_filled ? 1 : 2);
    cairo_stroke(cairo);
}

static void paint_shapes(cairo_t *cairo, const GPtrArray *shapes, int collision, SlipPoint size,
                         SlipBox cell)
{
    double scale = MAX(MIN(cell.width / size.x, cell.height / size.y), G_MINFLOAT);
    double left = cell.x + (cell.width - size.x * scale) / 2;
    double top = cell.y + (cell.height - size.y * scale) / 2;
    for (guint i = 0; i < shapes->len; i++) {
        const SlipObject *shape = shapes->pdata[i];
        cairo_save(cairo);
        cairo_translate(cairo, left + shape->x * scale, top + shape->y * scale);
        cairo_scale(cairo, scale, scale);
        cairo_rotate(cairo, shape->rotation * G_PI / 180);
        slip_trace_shape(cairo, shape);
        cairo_restore(cairo);
        paint_path(cairo, collision, shape->shape != SLIP_SHAPE_POLYLINE);
    }
}

static void decorate(void *data, cairo_t *cairo, guint32 tile_id, SlipBox cell)
{
    SlipCollisionPage *self = data;
    const SlipTile *tile = slip_picked_tile(self->picked, tile_id);
    const GPtrArray *shapes = tile && tile->shapes ? tile->shapes->objects : NULL;
    int collision = own_collision(self, tile_id);
    SlipBox inner = slip_box_grown(cell, -0.5);

    if (shapes && shapes->len > 0 && collision != SLIP_COLLISION_NONE) {
        cairo_save(cairo);
        cairo_rectangle(cairo, cell.x, cell.y, cell.width, cell.height);
        cairo_clip(cairo);
        paint_shapes(cairo, shapes, collision, picture_size(self, tile_id), inner);
        cairo_restore(cairo);
    } else if (collision >= 0) {
        trace_collision(cairo, collision, inner);
        paint_path(cairo, collision, true);
    }
}

static void show_kind(SlipCollisionPage *self)
{
    const GArray *ids = self->picked->ids;
    int first = own_collision(self, self->picked->first);
    bool mixed = false;
    for (guint i = 1; i < ids->len; i++)
        mixed |= own_collision(self, g_array_index(ids, guint32, i)) != first;
    const char *text = first < 0 ? FOLLOW_LAYER : slip_collision_choices[first].keyword;
    slip_field_row_show(self->kind_row, (SlipFieldValue){text, mixed, mixed || first >= 0, NULL});
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipCollisionPage *self = SLIP_COLLISION_PAGE(panel);
    slip_picked_show_title(self->picked, self->title);
    slip_tile_sheet_set_mode(self->picked->sheet, (SlipSheetMode){.decorate = decorate}, self);
    show_kind(self);

    bool is_single = self->picked->ids->len == 1;
    gtk_widget_set_visible(GTK_WIDGET(self->shapes), is_single);
    gtk_widget_set_visible(self->advice, !is_single);
    slip_shape_view_show(self->shapes, self->picked);
}

static bool apply_kind(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipCollisionPage *self = data;
    const GArray *ids = self->picked->ids;
    slip_edit_set_tile_surface(slip_panel_document(self), self->picked->tileset,
                               (const guint32 *)ids->data, ids->len, slip_field_row_field(row)->key,
                               g_strcmp0(text, FOLLOW_LAYER) == 0 ? NULL : text);
    return true;
}

static SlipFieldRow *build_kind_row(SlipCollisionPage *self)
{
    static const SlipFieldOwner owner = {.apply = apply_kind};
    g_autoptr(GArray) choices = g_array_new(true, true, sizeof(SlipChoice));
    g_array_append_vals(choices, &(SlipChoice){FOLLOW_LAYER, N_("Same as its layer")}, 1);
    for (const SlipChoice *choice = slip_collision_choices; choice->keyword; choice++)
        g_array_append_vals(choices, choice, 1);

    SlipField field = slip_collision_schema.fields[0];
    field.choices = (const SlipChoice *)choices->data;
    field.preset = FOLLOW_LAYER;
    return slip_field_row_new(&field, SLIP_FIELD_STYLE_PLAIN, &owner, self);
}

static void slip_collision_page_class_init(SlipCollisionPageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES;

    g_type_ensure(SLIP_TYPE_SHAPE_VIEW);
    slip_template_set(class, "dialogs/tileset/collision_page.ui");
    SLIP_BIND_CHILDREN(class, SlipCollisionPage, title, kind, shapes, advice);
}

static void slip_collision_page_init(SlipCollisionPage *self)
{
    slip_template_init(self);
    self->kind_row = build_kind_row(self);
    adw_bin_set_child(self->kind, GTK_WIDGET(self->kind_row));
}

GtkWidget *slip_collision_page_new(const SlipPickedTiles *picked)
{
    SlipCollisionPage *self = slip_panel_new(slip_collision_page_get_type(), picked->context);
    self->picked = picked;
    return GTK_WIDGET(self);
}
