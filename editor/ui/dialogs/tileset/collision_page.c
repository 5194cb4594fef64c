/* What the picked tiles do to whatever touches them, and the rectangles that are a tile's shape. */
#include "ui/dialogs/tileset/page.h"

#include "base/limit.h"
#include "game/classes.h"
#include "game/keywords.h"
#include "ui/widgets/box_editor.h"

#define FOLLOW_LAYER "layer"

#define BOX_FIELD(member, least, name)                                                             \
    {                                                                                              \
        (name), SLIP_FIELD_NUMBER, offsetof(SlipBox, member),                                      \
            .min = (least), .max = SLIP_LIMIT_IMAGE_SIDE, .unit = SLIP_UNIT_PIXELS,                \
            .label = (name)                                                                        \
    }

static const SlipField box_fields[] = {
    BOX_FIELD(x, -SLIP_LIMIT_IMAGE_SIDE, N_("Left")),
    BOX_FIELD(y, -SLIP_LIMIT_IMAGE_SIDE, N_("Top")),
    BOX_FIELD(width, 1, N_("Width")),
    BOX_FIELD(height, 1, N_("Height")),
};

G_DECLARE_FINAL_TYPE(SlipCollisionPage, slip_collision_page, SLIP, COLLISION_PAGE, SlipPanel)

struct _SlipCollisionPage {
    SlipPanel parent_instance;
    const SlipPickedTiles *picked;
    SlipLabel *title;
    GtkWidget *shape, *box_rows;
    SlipFieldRow *kind_row;
    SlipBoxEditor *editor;
};

G_DEFINE_FINAL_TYPE(SlipCollisionPage, slip_collision_page, SLIP_TYPE_PANEL)

/* A copy of a tile's collision rectangles, as SlipBox. */
static GArray *boxes_of(SlipCollisionPage *self, guint32 id)
{
    const SlipTile *tile = slip_picked_tile(self->picked, id);
    GArray *boxes = g_array_new(false, false, sizeof(SlipBox));
    for (guint i = 0; tile && tile->shapes && i < tile->shapes->objects->len; i++) {
        const SlipObject *shape = tile->shapes->objects->pdata[i];
        SlipBox box = {shape->x, shape->y, shape->width, shape->height};
        if (shape->shape == SLIP_SHAPE_RECTANGLE)
            g_array_append_val(boxes, box);
    }
    return boxes;
}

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
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        break;
    }
}

static void trace_boxes(cairo_t *cairo, const GArray *boxes, SlipPoint size, SlipBox cell)
{
    double scale = MIN(cell.width / size.x, cell.height / size.y);
    double left = cell.x + (cell.width - size.x * scale) / 2;
    double top = cell.y + (cell.height - size.y * scale) / 2;
    for (guint i = 0; i < boxes->len; i++) {
        SlipBox box = g_array_index(boxes, SlipBox, i);
        cairo_rectangle(cairo, left + box.x * scale, top + box.y * scale, box.width * scale,
                        box.height * scale);
    }
}

static void decorate(void *data, cairo_t *cairo, guint32 tile_id, SlipBox cell)
{
    SlipCollisionPage *self = data;
    g_autoptr(GArray) boxes = boxes_of(self, tile_id);
    int collision = own_collision(self, tile_id);
    if (collision < 0 && boxes->len == 0)
        return;

    SlipBox inner = {cell.x + 0.5, cell.y + 0.5, cell.width - 1, cell.height - 1};
    if (boxes->len > 0 && collision != SLIP_COLLISION_NONE)
        trace_boxes(cairo, boxes, picture_size(self, tile_id), inner);
    else
        trace_collision(cairo, collision, inner);

    GdkRGBA color = collision == SLIP_COLLISION_HAZARD ? (GdkRGBA){0.93F, 0.2F, 0.23F, 1}
                    : collision == SLIP_COLLISION_NONE ? (GdkRGBA){0.5F, 0.5F, 0.5F, 1}
                                                       : (GdkRGBA){0.15F, 0.76F, 0.49F, 1};
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, 0.4);
    cairo_fill_preserve(cairo);
    gdk_cairo_set_source_rgba(cairo, &color);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void store_boxes(SlipCollisionPage *self, const GArray *boxes)
{
    slip_edit_set_tile_boxes(slip_panel_document(self), self->picked->tileset, self->picked->first,
                             (const SlipBox *)boxes->data, boxes->len);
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

static void show_boxes(SlipCollisionPage *self)
{
    g_autoptr(GArray) boxes = boxes_of(self, self->picked->first);
    guint current = MIN(slip_box_editor_current(self->editor), MAX(boxes->len, 1) - 1);
    bool single = self->picked->ids->len == 1;
    SlipPoint size = picture_size(self, self->picked->first);
    slip_box_editor_show(self->editor, size, (SlipPoint){1, 1}, (const SlipBox *)boxes->data,
                         boxes->len);
    slip_box_editor_set_current(self->editor, current);
    gtk_widget_set_visible(self->shape, single);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "boxes.add", single);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "boxes.remove", single && boxes->len > 0);

    gtk_widget_set_visible(self->box_rows, boxes->len > 0);
    for (GtkWidget *row = gtk_widget_get_first_child(self->box_rows); row && boxes->len > 0;
         row = gtk_widget_get_next_sibling(row)) {
        g_autofree char *text = slip_field_get(slip_field_row_field(SLIP_FIELD_ROW(row)),
                                               &g_array_index(boxes, SlipBox, current));
        slip_field_row_show(SLIP_FIELD_ROW(row), (SlipFieldValue){.text = text});
    }
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipCollisionPage *self = SLIP_COLLISION_PAGE(panel);
    slip_picked_show_title(self->picked, self->title);
    slip_tile_sheet_set_mode(self->picked->sheet, (SlipSheetMode){.decorate = decorate}, self);
    if (news.document)
        slip_box_editor_let_go(self->editor);
    show_kind(self);
    show_boxes(self);
}

static bool apply_kind(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipCollisionPage *self = data;
    const GArray *ids = self->picked->ids;
    slip_edit_set_tile_collision(slip_panel_document(self), self->picked->tileset,
                                 (const guint32 *)ids->data, ids->len,
                                 g_strcmp0(text, FOLLOW_LAYER) == 0 ? NULL : text);
    return true;
}

static bool apply_box_field(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipCollisionPage *self = data;
    g_autoptr(GArray) boxes = boxes_of(self, self->picked->first);
    guint current = slip_box_editor_current(self->editor);
    if (current >= boxes->len)
        return true;
    if (!slip_field_set(slip_field_row_field(row), &g_array_index(boxes, SlipBox, current), text,
                        SLIP_NOWHERE, error))
        return false;
    store_boxes(self, boxes);
    return true;
}

static void on_box_edited(SlipCollisionPage *self, const SlipBox *box)
{
    g_autoptr(GArray) boxes = boxes_of(self, self->picked->first);
    guint current = MIN(slip_box_editor_current(self->editor), boxes->len);
    g_array_set_size(boxes, MAX(boxes->len, current + 1));
    g_array_index(boxes, SlipBox, current) = *box;
    store_boxes(self, boxes);
}

static void add_box(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipCollisionPage *self = SLIP_COLLISION_PAGE(widget);
    SlipPoint size = picture_size(self, self->picked->first);
    int top = size.y / 2;
    g_autoptr(GArray) boxes = boxes_of(self, self->picked->first);
    slip_box_editor_set_current(self->editor, boxes->len);
    on_box_edited(self, &(SlipBox){0, top, size.x, size.y - top});
}

static void remove_box(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipCollisionPage *self = SLIP_COLLISION_PAGE(widget);
    g_autoptr(GArray) boxes = boxes_of(self, self->picked->first);
    guint current = slip_box_editor_current(self->editor);
    if (current < boxes->len)
        store_boxes(self, g_array_remove_index(boxes, current));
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

static void paint_tile(SlipPixels target, void *data)
{
    const SlipPickedTiles *picked = data;
    slip_thumbnail_tile(slip_context_pictures(picked->context), slip_picked_tileset(picked),
                        picked->first, 0, 0, target);
}

static void slip_collision_page_class_init(SlipCollisionPageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "boxes.add", NULL, add_box);
    gtk_widget_class_install_action(widget, "boxes.remove", NULL, remove_box);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "boxes.remove", NULL);

    slip_template_set(class, "dialogs/tileset/collision_page.ui");
    SLIP_BIND_CHILDREN(class, SlipCollisionPage, title, shape, box_rows, editor);
    SLIP_BIND_CALLBACKS(class, on_box_edited, slip_panel_queue_refresh);
}

static void slip_collision_page_init(SlipCollisionPage *self)
{
    static const SlipFieldOwner owner = {.apply = apply_box_field};
    slip_template_init(self);
    self->kind_row = build_kind_row(self);
    gtk_widget_insert_before(GTK_WIDGET(self->kind_row), gtk_widget_get_parent(self->shape),
                             self->shape);
    for (size_t i = 0; i < G_N_ELEMENTS(box_fields); i++) {
        void *row = slip_field_row_new(&box_fields[i], SLIP_FIELD_STYLE_PLAIN, &owner, self);
        gtk_box_append(GTK_BOX(self->box_rows), row);
    }
}

GtkWidget *slip_collision_page_new(const SlipPickedTiles *picked)
{
    SlipCollisionPage *self = slip_panel_new(slip_collision_page_get_type(), picked->context);
    self->picked = picked;
    slip_box_editor_set_subject(self->editor, SLIP_BOXES_WITHIN, paint_tile, (void *)picked);
    return GTK_WIDGET(self);
}
