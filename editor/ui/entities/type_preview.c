#include "ui/entities/type_preview.h"

#include "base/text.h"
#include "core/entities/type_run.h"
#include "core/entities/type_wave.h"
#include "sdl/stage.h"
#include "ui/context/panel.h"
#include "ui/entities/run_drawing.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/pixel_view.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <math.h>
#include <slipway/entity.h>

struct _SlipTypePreview {
    GtkBox parent_instance;
    GtkWidget *screen, *chart, *play_button;
    GtkLabel *reading, *error_label;
    GtkToggleButton *in_wave;
    GtkWidget *state_buttons;
    GtkMenuButton *state_menu;
    char *name, *state;  /* of the type, and of the state that was asked for */
    const char *entered; /* as it was last told. It is borrowed from the run */
    SlipPictures *pictures;
    SlipTypeRun *run; /* NULL when the types have an error */
    SlipStage *stage;
    SlipAudio *audio; /* opened for the first sound */
    SlipPacer pacer;
    guint ticker; /* 0 while it is paused */
};

G_DEFINE_FINAL_TYPE(SlipTypePreview, slip_type_preview, GTK_TYPE_BOX)

static void end_run(SlipTypePreview *self)
{
    g_clear_pointer(&self->audio, slip_audio_free);
    g_clear_pointer(&self->stage, slip_stage_free);
    g_clear_pointer(&self->run, slip_type_run_free);
    g_clear_pointer(&self->name, g_free);
    g_clear_pointer(&self->state, g_free);
}

static uint32_t tick_of(const SlipTypePreview *self)
{
    return self->run ? slip_world_tick(slip_type_run_world(self->run)) : 0;
}

static bool has_states(const SlipTypePreview *self)
{
    return self->run && slip_type_run_state(self->run, 0);
}

static char *read_out(const SlipTypePreview *self)
{
    double seconds = (double)tick_of(self) / SLIP_TICKS_PER_SECOND;
    SlipEntity subject;
    if (has_states(self) && slip_type_run_subject(self->run, &subject))
        /* Translators: a moment of the preview, and the hit points left of the most. */
        return g_strdup_printf(_("%.1f s  %d/%d"), seconds, subject.hit_points,
                               subject.max_hit_points);
    /* Translators: a moment of the preview, and how many times its own size something is then. */
    return g_strdup_printf(_("%.1f s  ×%.2f"), seconds,
                           slip_type_run_scale(self->run, tick_of(self)));
}

static void seek(SlipTypePreview *self, uint32_t tick)
{
    gtk_widget_queue_draw(self->screen);
    gtk_widget_queue_draw(self->chart);
    if (!self->run)
        return;

    slip_type_run_seek(self->run, tick);
    g_autofree char *reading = read_out(self);
    gtk_label_set_text(self->reading, reading);
    if (slip_type_run_state(self->run, tick) != self->entered) {
        self->entered = slip_type_run_state(self->run, tick);
        g_signal_emit_by_name(self, "entered", self->entered);
    }
}

/* Drawing */

static void paint_entities(SlipPixels target, void *data)
{
    SlipTypePreview *self = data;
    const SlipWorld *world = slip_type_run_world(self->run);
    SlipPainter painter = {
        .pictures = self->pictures,
        .target = target,
        .zoom = target.width / (slip_world_view(world).width * SLIP_TYPE_RUN_TILE),
        .smooth = true,
    };
    slip_stage_paint_motion(self->stage, world, &painter);
}

static void draw_screen(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SlipTypePreview *self = data;
    if (!self->run)
        return;

    const SlipWorld *world = slip_type_run_world(self->run);
    double tile = width / slip_world_view(world).width;
    slip_draw_run_backdrop(cairo, width, height, tile);
    slip_pixels_draw(self->screen, cairo, (SlipBox){0, 0, width, height}, paint_entities, data);

    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        SlipBox box = entity.box;
        if (!entity.destroyed && (entity.scale != 1 || slip_name_equal(entity.type, self->name)))
            cairo_rectangle(cairo, round(box.x * tile) + 0.5, round(box.y * tile) + 0.5,
                            round(box.width * tile) - 1, round(box.height * tile) - 1);
    }
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const SlipTypePreview *self = data;
    if (self->run)
        slip_draw_run_chart(self->chart, cairo, self->run);
}

/* Time */

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    SlipTypePreview *self = data;
    int due = slip_pacer_advance(&self->pacer, gdk_frame_clock_get_frame_time(clock));
    if (!self->run || due == 0)
        return G_SOURCE_CONTINUE;
    if (tick_of(self) + due >= slip_type_run_length(self->run))
        slip_type_run_restart(self->run);
    seek(self, tick_of(self) + due);
    return G_SOURCE_CONTINUE;
}

static void set_playing(SlipTypePreview *self, bool playing)
{
    if (self->ticker)
        gtk_widget_remove_tick_callback(self->screen, self->ticker);
    self->pacer = (SlipPacer){0};
    self->ticker = playing ? gtk_widget_add_tick_callback(self->screen, on_frame, self, NULL) : 0;
    gtk_button_set_icon_name(GTK_BUTTON(self->play_button), playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
    slip_widget_set_label_and_tooltip(self->play_button,
                                      playing ? _("Pause the Preview") : _("Play the Preview"));
}

static void on_play_clicked(SlipTypePreview *self)
{
    set_playing(self, !self->ticker);
}

static void on_wave_clicked(GtkWidget *self)
{
    slip_panel_queue_refresh(gtk_widget_get_ancestor(self, SLIP_TYPE_PANEL));
}

static void on_chart_dragged(void *data, const SlipDrag *drag)
{
    SlipTypePreview *self = data;
    if (!self->run)
        return;
    double share = CLAMP(drag->point.x / gtk_widget_get_width(self->chart), 0, 1);
    set_playing(self, false);
    seek(self, (uint32_t)round(share * slip_type_run_length(self->run)));
}

/* A state's name, or with none a hit. While it is paused, one tick shows what comes of it. */
static void act(GtkWidget *widget, const char *action, GVariant *state)
{
    SlipTypePreview *self = SLIP_TYPE_PREVIEW(widget);
    if (!self->run)
        return;
    if (state)
        slip_type_run_enter(self->run, g_variant_get_string(state, NULL));
    else
        slip_type_run_hit(self->run);
    seek(self, tick_of(self) + !self->ticker);
}

static void list_states(SlipTypePreview *self, const SlipEntityType *type)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < type->states->len; i++) {
        const char *name = ((const SlipEntityType *)type->states->pdata[i])->state;
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "preview.enter", "s", name);
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(self->state_menu, G_MENU_MODEL(menu));
    gtk_widget_set_visible(self->state_buttons, has_states(self));
    gtk_widget_set_tooltip_text(self->chart, has_states(self)
                                                 ? _("States over time. Drag to go to a moment.")
                                                 : _("Size over time. Drag to go to a moment."));
}

void slip_type_preview_show(SlipTypePreview *self, SlipContext *context, const SlipEntityType *type)
{
    /* While it is paused, a change shows at the same moment. */
    bool is_same = g_strcmp0(self->name, type->name) == 0;
    uint32_t tick =
        !self->ticker && is_same && g_strcmp0(self->state, type->state) == 0 ? tick_of(self) : 0;

    g_autoptr(SlipWaveFile) wave = slip_type_find_wave(slip_context_document(context), type->name);
    if (!is_same || !gtk_widget_get_visible(GTK_WIDGET(self->in_wave)))
        gtk_toggle_button_set_active(self->in_wave,
                                     !slip_type_is_placed(slip_context_map(context), type->name));
    gtk_widget_set_visible(GTK_WIDGET(self->in_wave), wave != NULL);
    const SlipWaveFile *shown = gtk_toggle_button_get_active(self->in_wave) ? wave : NULL;

    g_autoptr(GError) error = NULL;
    end_run(self);
    self->name = g_strdup(type->name);
    self->state = g_strdup(type->state);
    self->entered = NULL;
    g_signal_emit_by_name(self, "entered", NULL);
    self->pictures = slip_context_pictures(context);
    self->run = slip_type_run_new(slip_context_document(context), type, shown, &error);
    if (self->run)
        self->stage =
            slip_stage_new(slip_world_level(slip_type_run_world(self->run)), self->pictures);
    gtk_label_set_text(self->error_label, error ? slip_error_reason(error) : "");
    list_states(self, type->owner ? type->owner : type);
    seek(self, tick);
}

void slip_type_preview_play_sound(SlipTypePreview *self, SlipEventKind kind)
{
    if (!self->run)
        return;

    const SlipWorld *world = slip_type_run_world(self->run);
    if (!self->audio)
        self->audio = slip_audio_new(world);
    slip_audio_play_in_state(self->audio, slip_level_find_type(slip_world_level(world), self->name),
                             self->state, kind);
}

static void slip_type_preview_finalize(GObject *object)
{
    end_run(SLIP_TYPE_PREVIEW(object));
    G_OBJECT_CLASS(slip_type_preview_parent_class)->finalize(object);
}

static void slip_type_preview_class_init(SlipTypePreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_type_preview_finalize;
    slip_template_set(class, "entities/type_preview.ui");
    SLIP_BIND_CHILDREN(class, SlipTypePreview, screen, chart, play_button, reading, error_label,
                       in_wave);
    SLIP_BIND_CHILDREN(class, SlipTypePreview, state_buttons, state_menu);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "preview.hit", NULL, act);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "preview.enter", "s", act);
    slip_signal_new(class, "entered", G_TYPE_STRING);
    SLIP_BIND_CALLBACKS(class, on_play_clicked, on_wave_clicked);
}

static void slip_type_preview_init(SlipTypePreview *self)
{
    static const SlipDragHandlers drag = {.begin = on_chart_dragged, .update = on_chart_dragged};
    slip_template_init(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->screen), draw_screen, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw_chart, self, NULL);
    gtk_widget_add_css_class(gtk_widget_get_first_child(GTK_WIDGET(self->state_menu)), "osd");
    slip_drag_attach(self->chart, &drag, self);
    set_playing(self, adw_get_enable_animations(GTK_WIDGET(self)));
}
