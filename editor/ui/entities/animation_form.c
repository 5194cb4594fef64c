#include "game/keywords.h"
#include "scene/piece.h"
#include "sdl/painter.h"
#include "sdl/sprites.h"
#include "ui/entities/parts.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/widgets.h"

#define FRAME_SIDE 48
#define REEL_SIDE 96

/* Frames past these can still be typed. */
#define MOST_FRAMES 256

typedef struct {
    SlipTypeWork *work;
    GtkStack *poses;
    GtkFlowBox *frames;
    GtkWidget *reel; /* plays the animation */
    GtkWidget *hint;
    int frame_count;
    SlipRect shown; /* the part of the sheet that the reel has */
    double seconds; /* into the animation */
} Form;

typedef struct {
    Form *form;
    int index;
} Frame;

static SlipPose pose_of(const Form *form)
{
    return slip_choice_find(slip_pose_choices, gtk_stack_get_visible_child_name(form->poses));
}

static void paint_part(const Form *form, SlipRect part, SlipPixels target)
{
    SlipPainter painter = {.pictures = slip_type_work_pictures(form->work),
                           .target = target,
                           .zoom = 1,
                           .smooth = true};
    SlipPiece piece = {
        .image = slip_type_work_frames(form->work).sheet, .part = part, .tint = SLIP_NO_TINT};
    if (!piece.image || slip_rect_is_empty(part))
        return;
    piece.box =
        slip_area_fit((SlipBox){0, 0, target.width, target.height}, part.width, part.height);
    slip_painter_draw(&painter, &piece);
}

static void paint_frame(SlipPixels target, void *data)
{
    const Frame *frame = data;
    SlipFrameGrid grid = slip_type_work_frames(frame->form->work);
    if (frame->index < grid.count)
        paint_part(frame->form,
                   (SlipRect){frame->index % grid.columns * grid.width,
                              frame->index / grid.columns * grid.height, grid.width, grid.height},
                   target);
}

static SlipRect part_on_reel(const Form *form)
{
    const SlipEntityType *type = slip_type_work_type(form->work);
    SlipPictures *pictures = slip_type_work_pictures(form->work);
    return type ? slip_sprite_frame(pictures, type, pose_of(form), form->seconds).part
                : (SlipRect){0};
}

static void paint_reel(SlipPixels target, void *data)
{
    Form *form = data;
    form->shown = part_on_reel(form);
    paint_part(form, form->shown, target);
}

static gboolean on_tick(GtkWidget *reel, GdkFrameClock *clock, void *data)
{
    /* One that does not loop is started again this often. */
    static const gint64 period = 3 * G_USEC_PER_SEC;
    Form *form = data;
    const SlipEntityType *type = slip_type_work_type(form->work);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    bool loops = type && type->animations[pose_of(form)].loop;
    form->seconds = (double)(loops ? now : now % period) / G_USEC_PER_SEC;

    SlipRect part = part_on_reel(form);
    if (part.x != form->shown.x || part.y != form->shown.y)
        gtk_widget_queue_draw(reel);
    return G_SOURCE_CONTINUE;
}

static void on_frame_activated(Form *form, GtkFlowBoxChild *child)
{
    SlipTypeWork *work = form->work;
    g_autoptr(GError) error = NULL;
    if (slip_type_work_type(work))
        slip_edit_toggle_type_frame(work->document, work->name, pose_of(form),
                                    gtk_flow_box_child_get_index(child), &error);
    slip_type_work_report(work, error);
}

static void add_frame(Form *form, int index)
{
    g_autofree char *number = g_strdup_printf("%d", index);
    g_autofree char *name = g_strdup_printf(_("Frame %d"), index);
    GtkWidget *label = gtk_label_new(number);
    gtk_widget_add_css_class(label, "caption");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box),
                   slip_pixel_view_new(FRAME_SIDE, FRAME_SIDE, paint_frame,
                                       g_memdup2(&(Frame){form, index}, sizeof(Frame)), g_free));
    gtk_box_append(GTK_BOX(box), label);

    GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    slip_widget_set_label_and_tooltip(child, name);
    gtk_flow_box_append(form->frames, child);
}

static void show_frames(Form *form)
{
    const SlipEntityType *type = slip_type_work_type(form->work);
    if (!type)
        return;

    int count = MIN(slip_type_work_frames(form->work).count, MOST_FRAMES);
    while (form->frame_count < count)
        add_frame(form, form->frame_count++);
    while (form->frame_count > count)
        gtk_flow_box_remove(form->frames, GTK_WIDGET(gtk_flow_box_get_child_at_index(
                                              form->frames, --form->frame_count)));

    for (int i = 0; i < count; i++) {
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(form->frames, i);
        bool is_used = slip_animation_has_frame(&type->animations[pose_of(form)], i);
        slip_widget_set_class(GTK_WIDGET(child), "current", is_used);
        gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_SELECTED, is_used,
                                    -1);
        gtk_widget_queue_draw(gtk_widget_get_first_child(gtk_flow_box_child_get_child(child)));
    }
    gtk_label_set_text(GTK_LABEL(form->hint),
                       count > 0 ? _("Click frames to add them in order, or to take them out.")
                                 : _("Choose an image on the Sprite page to get frames."));
    gtk_widget_queue_draw(form->reel);
}

void slip_animation_form_show(GtkWidget *form)
{
    show_frames(slip_part_state(form));
}

static GtkWidget *build_poses(Form *form)
{
    form->poses = g_object_new(GTK_TYPE_STACK, "hexpand", true, NULL);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        g_autofree char *section = slip_pose_section(pose);
        GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        slip_setting_rows_append(form->work, rows, section, &slip_animation_schema);
        gtk_stack_add_titled(form->poses, rows, slip_pose_choices[pose].keyword,
                             _(slip_pose_choices[pose].label));
    }
    g_signal_connect_object(form->poses, "notify::visible-child",
                            G_CALLBACK(slip_panel_queue_refresh), form->work->panel,
                            G_CONNECT_SWAPPED);

    form->reel = slip_pixel_view_new(REEL_SIDE, REEL_SIDE, paint_reel, form, NULL);
    gtk_widget_add_css_class(form->reel, "type-stage");
    if (adw_get_enable_animations(GTK_WIDGET(form->work->panel)))
        gtk_widget_add_tick_callback(form->reel, on_tick, form, NULL);

    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), form->reel);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(form->poses));
    return line;
}

GtkWidget *slip_animation_form_new(SlipTypeWork *work)
{
    Form *form = g_new0(Form, 1);
    form->work = work;
    GtkWidget *poses = build_poses(form);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", form->poses, NULL);
    gtk_widget_add_css_class(switcher, "panel-switcher");

    form->hint = slip_caption_new("");
    form->frames =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                     "max-children-per-line", MOST_FRAMES, "column-spacing", 4, "row-spacing", 4,
                     "valign", GTK_ALIGN_START, "homogeneous", true, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(form->frames), "cards");
    slip_widget_set_label(GTK_WIDGET(form->frames), _("Frames of the Sheet"));
    g_signal_connect_swapped(form->frames, "child-activated", G_CALLBACK(on_frame_activated), form);
    GtkWidget *scroller = slip_scroller_new(GTK_WIDGET(form->frames));
    gtk_widget_set_vexpand(scroller, true);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(box, "type-animations");
    gtk_box_append(GTK_BOX(box), switcher);
    gtk_box_append(GTK_BOX(box), poses);
    gtk_box_append(GTK_BOX(box), form->hint);
    gtk_box_append(GTK_BOX(box), scroller);
    slip_part_keep(box, form, g_free);
    return box;
}
