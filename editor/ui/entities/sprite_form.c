#include "ui/entities/types_panel.h"

#include "game/keywords.h"
#include "sdl/painter.h"
#include "sdl/sprites.h"

#define FRAME_SIDE 48
#define MOST_FRAMES 256 /* those past these can still be typed */
#define BLANK_STEPS 16  /* across a sprite that has no picture */

/* An animation that does not loop is started again this often. */
#define REPLAY_MICROSECONDS (3 * G_USEC_PER_SEC)

typedef struct {
    SlipTypesPanel *panel;
    int index;
} Frame;

static SlipPictures *pictures_of(SlipTypesPanel *self)
{
    return slip_context_pictures(slip_panel_context(self));
}

static SlipPose pose_of(SlipTypesPanel *self)
{
    return slip_choice_find(slip_pose_choices, gtk_stack_get_visible_child_name(self->poses));
}

SlipFrameGrid slip_types_panel_frames(SlipTypesPanel *self)
{
    const SlipEntityType *type = slip_types_panel_type(self);
    const SlipImage *sheet = type ? slip_sprite_sheet(pictures_of(self), type) : NULL;
    if (!sheet)
        return (SlipFrameGrid){0};

    int width = type->sprite.frame_width > 0 ? type->sprite.frame_width : sheet->width;
    int height = type->sprite.frame_height > 0 ? type->sprite.frame_height : sheet->height;
    int columns = sheet->width / width;
    return (SlipFrameGrid){sheet, width, height, columns, columns * (sheet->height / height)};
}

/* Drawing */

static void paint_piece(SlipTypesPanel *self, SlipPiece piece, bool stretch, SlipPixels target)
{
    if (!piece.image)
        return;
    SlipPainter painter = {
        .pictures = pictures_of(self), .target = target, .zoom = 1, .smooth = true};
    SlipBox all = {0, 0, target.width, target.height};
    piece.box = stretch ? all : slip_area_fit(all, piece.part.width, piece.part.height);
    slip_painter_draw(&painter, &piece);
}

static void paint_sprite(SlipPixels target, void *self)
{
    const SlipEntityType *type = slip_types_panel_type(self);
    if (type)
        paint_piece(self, slip_sprite_frame(pictures_of(self), type, SLIP_POSE_IDLE, 0), true,
                    target);
}

static void paint_frame(SlipPixels target, void *data)
{
    const Frame *frame = data;
    SlipFrameGrid grid = slip_types_panel_frames(frame->panel);
    if (frame->index >= grid.count)
        return;
    SlipRect part = {frame->index % grid.columns * grid.width,
                     frame->index / grid.columns * grid.height, grid.width, grid.height};
    paint_piece(frame->panel, (SlipPiece){.image = grid.sheet, .part = part, .tint = SLIP_NO_TINT},
                false, target);
}

/* While there are frames to play, each drawing asks for the next. */
static void paint_reel(SlipPixels target, void *data)
{
    SlipTypesPanel *self = data;
    const SlipEntityType *type = slip_types_panel_type(self);
    if (!type)
        return;
    bool plays = adw_get_enable_animations(data) && slip_types_panel_frames(self).count > 1;
    gint64 time = plays ? g_get_monotonic_time() : 0;
    if (!type->animations[pose_of(self)].loop)
        time %= REPLAY_MICROSECONDS;
    double seconds = (double)time / G_USEC_PER_SEC;
    paint_piece(self, slip_sprite_frame(pictures_of(self), type, pose_of(self), seconds), false,
                target);
    if (plays)
        slip_draw_again(self->reel);
}

static void draw_reel(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *self)
{
    slip_pixels_draw(GTK_WIDGET(area), cairo, (SlipBox){0, 0, width, height}, paint_reel, self);
}

/* The box, in tiles from the sprite's top-left corner */

static void show_box(SlipTypesPanel *self, const SlipEntityType *type, SlipFrameGrid grid)
{
    SlipPoint size = {type->stats.width, type->stats.height};
    SlipBox drawn = slip_sprite_box(type, size, 1, false);
    SlipPoint pixel = {drawn.width / (grid.sheet ? grid.width : BLANK_STEPS),
                       drawn.height / (grid.sheet ? grid.height : BLANK_STEPS)};
    SlipBox box = {-size.x / 2 - drawn.x, -size.y / 2 - drawn.y, size.x, size.y};
    slip_box_editor_show(self->box_editor, (SlipPoint){drawn.width, drawn.height}, pixel, box);
}

static void on_box_edited(SlipTypesPanel *self, const SlipBox *box)
{
    g_autoptr(GError) error = NULL;
    if (slip_types_panel_has(self, slip_types_panel_form(self), &error))
        slip_edit_set_type_box(slip_panel_document(self), slip_types_panel_form(self), *box,
                               &error);
    slip_types_panel_report(self, error);
}

/* Frames */

static void on_frame_activated(SlipTypesPanel *self, GtkFlowBoxChild *child)
{
    g_autoptr(GError) error = NULL;
    if (slip_types_panel_has(self, slip_types_panel_form(self), &error))
        slip_edit_toggle_type_frame(slip_panel_document(self), slip_types_panel_form(self),
                                    pose_of(self), gtk_flow_box_child_get_index(child), &error);
    slip_types_panel_report(self, error);
}

static GtkWidget *create_frame(void *item, void *self)
{
    const char *number = gtk_string_object_get_string(item);
    Frame frame = {self, g_ascii_strtoll(number, NULL, 10)};
    GtkWidget *label = gtk_label_new(number);
    gtk_widget_add_css_class(label, "caption");
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, slip_pixel_view_new(FRAME_SIDE, FRAME_SIDE, paint_frame,
                                            g_memdup2(&frame, sizeof frame), g_free));
    gtk_box_append(box, label);

    GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    g_autofree char *name = g_strdup_printf(_("Frame %d"), frame.index);
    slip_widget_set_label_and_tooltip(child, name);
    return child;
}

void slip_sprite_form_show(SlipTypesPanel *self, const SlipEntityType *type)
{
    SlipFrameGrid grid = slip_types_panel_frames(self);
    show_box(self, type, grid);

    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < MIN(grid.count, MOST_FRAMES); i++)
        g_ptr_array_add(numbers, g_strdup_printf("%d", i));
    slip_string_list_update(self->frame_numbers, numbers);

    for (guint i = 0; i < numbers->len; i++) {
        void *child = gtk_flow_box_get_child_at_index(self->frames, i);
        bool is_used = slip_animation_has_frame(&type->animations[pose_of(self)], i);
        slip_widget_set_class(child, "current", is_used);
        gtk_accessible_update_state(child, GTK_ACCESSIBLE_STATE_SELECTED, is_used, -1);
    }
    slip_widget_redraw_all(GTK_WIDGET(self->frames));
    slip_label_set_text(self->frames_hint,
                        grid.count > 0
                            ? _("Click frames to add them in order, or to take them out.")
                            : _("Choose an image on the Sprite page to get frames."));
    gtk_widget_queue_draw(self->reel);
}

void slip_sprite_form_init(SlipTypesPanel *self)
{
    g_autoptr(GtkStringList) numbers = self->frame_numbers = gtk_string_list_new(NULL);
    gtk_flow_box_bind_model(self->frames, G_LIST_MODEL(numbers), create_frame, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->reel), draw_reel, self, NULL);
    slip_box_editor_set_subject(self->box_editor, paint_sprite, self);
    g_signal_connect_swapped(self->box_editor, "edited", G_CALLBACK(on_box_edited), self);
    g_signal_connect_swapped(self->frames, "child-activated", G_CALLBACK(on_frame_activated), self);
    g_signal_connect_swapped(self->poses, "notify::visible-child",
                             G_CALLBACK(slip_panel_queue_refresh), self);
}
