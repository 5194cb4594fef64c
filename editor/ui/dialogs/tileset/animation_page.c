/* The frames of the first picked tile, with a preview that plays them. */
#include "ui/dialogs/tileset/page.h"

#include "base/text.h"
#include "core/edit/tilesets.h"
#include "ui/context/subject_pictures.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/list.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/row_gestures.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define PREVIEW_SIDE 96
#define FRAME_SIDE 24
#define USUAL_MILLISECONDS 150

G_DECLARE_FINAL_TYPE(SlipAnimationPage, slip_animation_page, SLIP, ANIMATION_PAGE, SlipPanel)

struct _SlipAnimationPage {
    SlipPanel parent_instance;
    const SlipTilesetWork *work;
    guint current;  /* the selected frame */
    guint playback; /* the preview's tick callback, or 0 */
    GtkWidget *title, *preview, *hint, *from_picked, *adding;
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
    const SlipTile *tile = slip_work_tile(self->work, slip_work_first_id(self->work));
    return tile && tile->frames ? g_array_copy(tile->frames)
                                : g_array_new(false, false, sizeof(SlipFrame));
}

static void store_frames(SlipAnimationPage *self, const GArray *frames)
{
    slip_edit_set_tile_frames(slip_panel_document(self), self->work->tileset,
                              slip_work_first_id(self->work), (const SlipFrame *)frames->data,
                              frames->len);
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
    const SlipTile *tile = slip_work_tile(SLIP_ANIMATION_PAGE(data)->work, tile_id);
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
    if (stroke.phase != SLIP_STROKE_BEGIN || !stroke.on_tile || stroke.erasing)
        return;
    g_autoptr(GArray) frames = frames_of(self);
    self->current = frames->len;
    append_frame(frames, stroke.tile_id);
    store_frames(self, frames);
}

static void paint_preview(SlipPixels target, void *data)
{
    const SlipTilesetWork *work = SLIP_ANIMATION_PAGE(data)->work;
    slip_thumbnail_tile(slip_context_pictures(work->context), slip_work_tileset(work),
                        slip_work_first_id(work), 0,
                        (double)g_get_monotonic_time() / G_USEC_PER_SEC, target);
}

static gboolean on_tick(GtkWidget *preview, GdkFrameClock *clock, void *data)
{
    if (gtk_widget_get_mapped(preview)) {
        gtk_widget_queue_draw(preview);
        return G_SOURCE_CONTINUE;
    }
    SLIP_ANIMATION_PAGE(data)->playback = 0;
    return G_SOURCE_REMOVE;
}

static void play(SlipAnimationPage *self, bool playing)
{
    gtk_widget_queue_draw(self->preview);
    if (self->playback)
        gtk_widget_remove_tick_callback(self->preview, self->playback);
    self->playback = playing ? gtk_widget_add_tick_callback(self->preview, on_tick, self, NULL) : 0;
}

static void show_frame(SlipAnimationPage *self, SlipFrame frame)
{
    g_autofree char *name = g_strdup_printf(_("Tile %u"), frame.tile_id);
    g_autofree char *duration =
        g_strdup_printf("%g %s", frame.duration / 1000.0, slip_unit_label(SLIP_UNIT_SECONDS));
    GtkWidget *picture =
        slip_tile_picture_new(self->work->context, self->work->tileset, frame.tile_id, FRAME_SIDE);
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
    g_autofree char *title = slip_work_title(self->work);
    bool adding = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->adding));
    bool several = self->work->tile_ids->len > 1;
    bool has_frames = frames->len > 0;

    slip_tile_sheet_set_mode(self->work->sheet,
                             (SlipSheetMode){decorate, adding ? add_clicked_tile : NULL}, self);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->hint), hint_for(adding, several, has_frames));
    gtk_widget_set_visible(self->from_picked, several);
    play(self, frames->len > 1);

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

static void animate_picked(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipAnimationPage *self = SLIP_ANIMATION_PAGE(widget);
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(SlipFrame));
    for (guint i = 0; i < self->work->tile_ids->len; i++)
        append_frame(frames, g_array_index(self->work->tile_ids, guint32, i));
    store_frames(self, frames);
}

static void even_out(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipAnimationPage *self = SLIP_ANIMATION_PAGE(widget);
    g_autoptr(GArray) frames = frames_of(self);
    for (guint i = 0; i < frames->len && self->current < frames->len; i++)
        g_array_index(frames, SlipFrame, i).duration =
            g_array_index(frames, SlipFrame, self->current).duration;
    store_frames(self, frames);
}

static void remove_frame(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipAnimationPage *self = SLIP_ANIMATION_PAGE(widget);
    g_autoptr(GArray) frames = frames_of(self);
    if (self->current < frames->len)
        store_frames(self, g_array_remove_index(frames, self->current));
}

static void clear(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(SlipFrame));
    store_frames(SLIP_ANIMATION_PAGE(widget), none);
}

static GMenu *build_menu(void)
{
    GMenu *menu = g_menu_new();
    g_menu_append(menu, _("Move _Earlier"), "frames.earlier");
    g_menu_append(menu, _("Move _Later"), "frames.later");
    g_menu_append(menu, _("Give Every Frame This _Duration"), "frames.even");
    g_menu_append(menu, _("Remove _All Frames"), "frames.clear");
    return menu;
}

static GtkWidget *build_form(SlipAnimationPage *self)
{
    static const SlipFieldOwner owner = {.apply = apply_duration};
    self->title = slip_title_new("");
    self->hint = slip_hint_new("");
    self->preview = slip_pixel_view_new(PREVIEW_SIDE, PREVIEW_SIDE, paint_preview, self, NULL);
    g_object_set(self->preview, "margin-top", 8, "margin-bottom", 8, NULL);
    self->from_picked =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Animate with These Tiles"), "action-name",
                     "frames.from-picked", "halign", GTK_ALIGN_CENTER, "margin-bottom", 8, NULL);
    self->duration = slip_field_row_new(&duration_field, SLIP_FIELD_STYLE_PLAIN, &owner, self);

    GtkWidget *form = slip_form_new();
    gtk_box_append(GTK_BOX(form), self->title);
    gtk_box_append(GTK_BOX(form), self->hint);
    gtk_box_append(GTK_BOX(form), self->preview);
    gtk_box_append(GTK_BOX(form), self->from_picked);
    gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->duration));
    return form;
}

static void slip_animation_page_class_init(SlipAnimationPageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "frames.from-picked", NULL, animate_picked);
    gtk_widget_class_install_action(widget, "frames.earlier", NULL, step);
    gtk_widget_class_install_action(widget, "frames.later", NULL, step);
    gtk_widget_class_install_action(widget, "frames.even", NULL, even_out);
    gtk_widget_class_install_action(widget, "frames.remove", NULL, remove_frame);
    gtk_widget_class_install_action(widget, "frames.clear", NULL, clear);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "frames.remove", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "frames.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "frames.later", NULL);
}

static void slip_animation_page_init(SlipAnimationPage *self)
{
    static const SlipRowGestures gestures = {.drop = drop};
    g_autoptr(GMenu) menu = build_menu();
    self->list = g_object_new(SLIP_TYPE_LIST, "label", _("Frames"), "menu", menu, "remove-action",
                              "frames.remove", NULL);
    g_signal_connect_swapped(self->list, "selected", G_CALLBACK(on_selected), self);
    slip_row_gestures_attach(self, slip_list_box(self->list), &gestures);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), build_form(self));
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->list));
    slip_panel_set_content(self, content);

    self->adding = gtk_toggle_button_new_with_label(_("Add Frames"));
    gtk_widget_set_tooltip_text(self->adding, _("Add Each Tile That You Click"));
    g_signal_connect_swapped(self->adding, "toggled", G_CALLBACK(slip_panel_queue_refresh), self);
    slip_panel_add_to_bar(self, self->adding);
    slip_panel_add_bar_space(self);
    slip_panel_add_to_bar(
        self, slip_action_button_new("user-trash-symbolic", _("Remove Frame"), "frames.remove"));
    slip_panel_add_to_bar(self, slip_menu_button_new("view-more-symbolic", _("Frame Menu"), menu));
}

GtkWidget *slip_animation_page_new(const SlipTilesetWork *work)
{
    SlipAnimationPage *self = slip_panel_new(slip_animation_page_get_type(), work->context);
    self->work = work;
    return GTK_WIDGET(self);
}
