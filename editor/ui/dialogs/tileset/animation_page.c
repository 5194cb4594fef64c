/* The frames of the first picked tile, with a preview that plays them. */
#include "ui/dialogs/tileset/page.h"

#include "base/text.h"
#include "ui/context/subject_pictures.h"
#include "ui/widgets/list.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/row_gestures.h"

#include <math.h>

#define FRAME_SIDE 24
#define USUAL_MILLISECONDS 150

G_DECLARE_FINAL_TYPE(SlipAnimationPage, slip_animation_page, SLIP, ANIMATION_PAGE, SlipPanel)

struct _SlipAnimationPage {
    SlipPanel parent_instance;
    const SlipPickedTiles *picked;
    guint current; /* the selected frame */
    SlipLabel *title, *hint;
    GtkWidget *preview, *from_picked;
    GtkToggleButton *adding;
    SlipList *list;
    SlipFieldRow *duration;
};

G_DEFINE_FINAL_TYPE(SlipAnimationPage, slip_animation_page, SLIP_TYPE_PANEL)

static const SlipField duration_field = {
    "Duration",
    SLIP_FIELD_NUMBER,
    .min = 0.001,
    .max = 3600,
    .unit = SLIP_UNIT_SECONDS,
    .label = N_("Duration"),
    .help = N_("How long the selected frame shows."),
};

/* A copy, to change and store. */
static GArray *frames_of(SlipAnimationPage *self)
{
    const SlipTile *tile = slip_picked_tile(self->picked, self->picked->first);
    return tile && tile->frames ? g_array_copy(tile->frames)
                                : g_array_new(false, false, sizeof(SlipFrame));
}

static void store_frames(SlipAnimationPage *self, const GArray *frames)
{
    slip_edit_set_tile_frames(slip_panel_document(self), self->picked->tileset, self->picked->first,
                              (const SlipFrame *)frames->data, frames->len);
}

static void append_frame(GArray *frames, guint32 tile_id)
{
    int duration = frames->len > 0 ? g_array_index(frames, SlipFrame, frames->len - 1).duration
                                   : USUAL_MILLISECONDS;
    g_array_append_vals(frames, &(SlipFrame){tile_id, duration}, 1);
}

/* A small play symbol in the corner of each animated tile. */
static void decorate(void *data, cairo_t *cairo, guint32 tile_id, SlipBox box)
{
    const SlipTile *tile = slip_picked_tile(SLIP_ANIMATION_PAGE(data)->picked, tile_id);
    if (!tile || !tile->frames || tile->frames->len == 0)
        return;
    double side = MIN(box.width / 2, 14);
    cairo_move_to(cairo, box.x + box.width - side - 2, box.y + box.height - side - 2);
    cairo_rel_line_to(cairo, side, side / 2);
    cairo_rel_line_to(cairo, -side, side / 2);
    cairo_close_path(cairo);
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_set_line_width(cairo, 1.5);
    cairo_stroke(cairo);
}

static void add_clicked_tile(void *data, SlipSheetStroke stroke)
{
    SlipAnimationPage *self = data;
    if (!stroke.begins || !stroke.on_tile || stroke.erasing)
        return;
    g_autoptr(GArray) frames = frames_of(self);
    self->current = frames->len;
    append_frame(frames, stroke.tile_id);
    store_frames(self, frames);
}

static void paint_preview(SlipPixels target, void *data)
{
    const SlipPickedTiles *picked = SLIP_ANIMATION_PAGE(data)->picked;
    slip_thumbnail_tile(slip_context_pictures(picked->context), slip_picked_tileset(picked),
                        picked->first, 0, (double)g_get_monotonic_time() / G_USEC_PER_SEC, target);
}

/* While the tile has frames to play, each drawing asks for the next. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *self)
{
    g_autoptr(GArray) frames = frames_of(self);
    slip_pixels_draw(GTK_WIDGET(area), cairo, (SlipBox){0, 0, width, height}, paint_preview, self);
    if (frames->len > 1)
        slip_draw_again(GTK_WIDGET(area));
}

static void show_frame(SlipAnimationPage *self, SlipFrame frame)
{
    g_autofree char *name = g_strdup_printf(_("Tile %u"), frame.tile_id);
    g_autofree char *duration =
        g_strdup_printf("%g %s", frame.duration / 1000.0, slip_unit_label(SLIP_UNIT_SECONDS));
    GtkWidget *picture = slip_tile_picture_new(self->picked->context, self->picked->tileset,
                                               frame.tile_id, FRAME_SIDE);
    g_object_set(picture, "margin-start", 4, "margin-end", 6, NULL);
    slip_list_add(
        self->list,
        (SlipListEntry){.text = name, .start = picture, .end = slip_caption_new(duration)});
}

static const char *hint_for(bool adding, bool several, bool has_frames)
{
    if (adding)
        return _("Click tiles in the order that they play. Press Add Frames again to finish.");
    if (several)
        return _("The first of these tiles can play all of them in turn.");
    return has_frames ? _("Drag a frame to change the order.")
                      : _("This tile stands still. Press Add Frames, or drag across a run of "
                          "tiles on the sheet.");
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipAnimationPage *self = SLIP_ANIMATION_PAGE(panel);
    g_autoptr(GArray) frames = frames_of(self);
    bool adding = gtk_toggle_button_get_active(self->adding);
    bool several = self->picked->ids->len > 1;
    bool has_frames = frames->len > 0;

    slip_tile_sheet_set_mode(self->picked->sheet,
                             (SlipSheetMode){decorate, adding ? add_clicked_tile : NULL}, self);
    slip_picked_show_title(self->picked, self->title);
    slip_label_set_text(self->hint, hint_for(adding, several, has_frames));
    gtk_widget_set_visible(self->from_picked, several);
    gtk_widget_queue_draw(self->preview);

    self->current = MIN(self->current, MAX(frames->len, 1) - 1);
    for (guint i = 0; i < frames->len; i++)
        show_frame(self, g_array_index(frames, SlipFrame, i));
    slip_list_finish(self->list);
    slip_list_select(self->list, has_frames ? (int)self->current : -1);

    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "frames.remove", has_frames);
    gtk_widget_action_set_enabled(widget, "frames.clear", has_frames);
    gtk_widget_action_set_enabled(widget, "frames.even", has_frames);
    gtk_widget_action_set_enabled(widget, "frames.earlier", self->current > 0);
    gtk_widget_action_set_enabled(widget, "frames.later", self->current + 1 < frames->len);
    gtk_widget_set_visible(GTK_WIDGET(self->duration), has_frames);
    if (!has_frames)
        return;
    char text[SLIP_NUMBER_TEXT_SIZE];
    slip_format_number(text, g_array_index(frames, SlipFrame, self->current).duration / 1000.0);
    slip_field_row_show(self->duration, (SlipFieldValue){.text = text});
}

static void on_selected(SlipAnimationPage *self, guint index)
{
    self->current = index;
    slip_panel_queue_refresh(self);
}

static bool apply_duration(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipAnimationPage *self = data;
    g_autoptr(GArray) frames = frames_of(self);
    double seconds;
    if (self->current < frames->len && slip_parse_number(text, &seconds))
        g_array_index(frames, SlipFrame, self->current).duration = lround(seconds * 1000);
    store_frames(self, frames);
    return true;
}

static void move_frame(SlipAnimationPage *self, guint from, guint to)
{
    g_autoptr(GArray) frames = frames_of(self);
    if (from >= frames->len || to >= frames->len)
        return;
    SlipFrame frame = g_array_index(frames, SlipFrame, from);
    g_array_insert_val(g_array_remove_index(frames, from), to, frame);
    self->current = to;
    store_frames(self, frames);
}

static void drop(void *self, guint dragged, guint target, SlipDropSpot spot)
{
    move_frame(self, dragged, slip_drop_index(dragged, target, spot));
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipAnimationPage *self = SLIP_ANIMATION_PAGE(widget);
    move_frame(self, self->current, self->current + (g_str_equal(action, "frames.later") ? 1 : -1));
}

static void edit_frames(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipAnimationPage *self = SLIP_ANIMATION_PAGE(widget);
    g_autoptr(GArray) frames = frames_of(self);
    if (g_str_equal(action, "frames.from-picked")) {
        g_array_set_size(frames, 0);
        for (guint i = 0; i < self->picked->ids->len; i++)
            append_frame(frames, g_array_index(self->picked->ids, guint32, i));
    } else if (self->current >= frames->len) {
        return;
    } else if (g_str_equal(action, "frames.even")) {
        for (guint i = 0; i < frames->len; i++)
            g_array_index(frames, SlipFrame, i).duration =
                g_array_index(frames, SlipFrame, self->current).duration;
    } else if (g_str_equal(action, "frames.remove")) {
        g_array_remove_index(frames, self->current);
    } else {
        g_array_set_size(frames, 0);
    }
    store_frames(self, frames);
}

static const SlipWidgetAction actions[] = {
    {"frames.from-picked", NULL, edit_frames},
    {"frames.earlier", NULL, step},
    {"frames.later", NULL, step},
    {"frames.even", NULL, edit_frames},
    {"frames.remove", NULL, edit_frames},
    {"frames.clear", NULL, edit_frames},
    {0},
};

static void slip_animation_page_class_init(SlipAnimationPageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    slip_install_actions(class, actions);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "frames.remove", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "frames.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "frames.later", NULL);

    slip_template_set(class, "dialogs/tileset/animation_page.ui");
    SLIP_BIND_CHILDREN(class, SlipAnimationPage, title, hint, preview, from_picked, adding, list);
    SLIP_BIND_CALLBACKS(class, on_selected, slip_panel_queue_refresh);
}

static void slip_animation_page_init(SlipAnimationPage *self)
{
    static const SlipRowGestures gestures = {.drop = drop};
    static const SlipFieldOwner owner = {.apply = apply_duration};
    slip_template_init(self);
    slip_row_gestures_attach(self, slip_list_box(self->list), &gestures);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    self->duration = slip_field_row_new(&duration_field, SLIP_FIELD_STYLE_PLAIN, &owner, self);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->preview)), GTK_WIDGET(self->duration));
}

GtkWidget *slip_animation_page_new(const SlipPickedTiles *picked)
{
    SlipAnimationPage *self = slip_panel_new(slip_animation_page_get_type(), picked->context);
    self->picked = picked;
    return GTK_WIDGET(self);
}
