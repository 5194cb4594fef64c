#include "ui/window/bars.h"

#include "sim/plan/modes.h"
#include "ui/controls/controls.h"
#include "ui/widgets/template.h"

#include <math.h>

struct _SlipStatusBar {
    GtkBox parent_instance;
    GtkLabel *hint, *position;
    GtkWidget *view_controls, *problems;
    AdwButtonContent *problems_content;
    GtkMenuButton *zoom;
    GSignalGroup *canvas, *session;
    SlipLevelPage *page; /* borrowed */
};

G_DEFINE_FINAL_TYPE(SlipStatusBar, slip_status_bar, GTK_TYPE_BOX)

/* GTK lays the window out again even for the same text. */
static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static char *describe_pointer(SlipLevelPage *page)
{
    SlipPoint at;
    if (!slip_canvas_pointer(page->canvas, &at))
        return g_strdup("");
    const SlipMap *map = slip_document_map(page->document);
    const SlipLayer *layer = slip_editor_layer(page->editor);
    SlipPoint offset = layer ? slip_layer_effect(layer).offset : (SlipPoint){0, 0};
    /* Translators: the column and row under the pointer. */
    return g_strdup_printf(_("%.0f, %.0f"), floor((at.x - offset.x) / map->tile_width),
                           floor((at.y - offset.y) / map->tile_height));
}

static void show_editing(SlipStatusBar *self)
{
    SlipCanvas *canvas = self->page->canvas;
    g_autofree char *position = describe_pointer(self->page);
    set_text(self->hint, slip_canvas_hint(canvas));
    set_text(self->position, position);

    double percent = 100 * slip_canvas_camera(canvas)->zoom;
    /* Translators: the zoom, as a percentage. */
    g_autofree char *zoom = g_strdup_printf(_("%.*f%%"), percent < 10, percent);
    if (g_strcmp0(gtk_menu_button_get_label(self->zoom), zoom) != 0)
        gtk_menu_button_set_label(self->zoom, zoom);
}

static const char *describe_run(const SlipPlayTest *test)
{
    const SlipWorld *world = slip_play_test_world(test);
    if (slip_play_test_state(test)->paused)
        return _("Paused. F9 goes on, F10 steps one tick, and a click inspects an entity.");
    if (slip_play_test_state(test)->watching)
        return _("Watching a run. Press a key of the game to take over.");
    if (slip_world_outcome(world) != SLIP_OUTCOME_PLAYING)
        return _("F5 plays again, Backspace rewinds. Escape goes back to editing.");
    const SlipModeTraits *mode = slip_mode_traits(slip_level_mode(slip_world_level(world)));
    if (mode->is_overhead)
        return _("Arrows or WASD walk, Space uses, X fires, C throws. Backspace rewinds.");
    if (!mode->has_gravity)
        return _("Arrows or WASD fly, X fires, C launches a missile. Backspace rewinds.");
    if (slip_level_has_dash(slip_world_level(world)))
        return _(
            "Arrows or WASD run, Space jumps, Z dashes, X fires, C throws. Backspace rewinds.");
    return _("Arrows or WASD run, Space jumps, X fires, C throws. Backspace rewinds.");
}

static void show_playing(SlipStatusBar *self, const SlipPlayTest *test)
{
    guint32 tick = slip_world_tick(slip_play_test_world(test));
    g_autofree char *time =
        slip_play_test_state(test)->paused ? g_strdup_printf(_("Tick %u"), tick) : g_strdup("");
    set_text(self->hint, describe_run(test));
    set_text(self->position, time);
}

static void refresh(SlipStatusBar *self)
{
    SlipPlaySession *session = self->page->session;
    SlipPlayTest *test = slip_play_session_test(session);
    bool has_canvas = !slip_play_session_fills(session);
    gtk_widget_set_visible(self->view_controls, has_canvas);
    gtk_widget_set_visible(self->problems, has_canvas);

    SlipPoint pointer;
    if (test && !(has_canvas && slip_canvas_pointer(self->page->canvas, &pointer)))
        show_playing(self, test);
    else
        show_editing(self);
}

void slip_status_bar_show(SlipStatusBar *self, SlipLevelPage *page)
{
    self->page = page;
    g_signal_group_set_target(self->canvas, page ? page->canvas : NULL);
    g_signal_group_set_target(self->session, page ? page->session : NULL);
    if (page)
        refresh(self);
}

void slip_status_bar_set_problems(SlipStatusBar *self, const SlipProblems *problems)
{
    guint count = problems ? problems->len : 0;
    guint errors = problems ? slip_problems_count(problems, SLIP_SEVERITY_ERROR) : 0;
    g_autofree char *text =
        count ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u problem", "%u problems", count),
                                count)
              : g_strdup(_("No problems"));
    const char *icon = count ? "dialog-warning-symbolic" : "object-select-symbolic";
    const char *style = errors ? "error" : count ? "warning" : NULL;
    adw_button_content_set_label(self->problems_content, text);
    adw_button_content_set_icon_name(self->problems_content, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->problems_content), (const char *[]){style, NULL});
}

static void slip_status_bar_dispose(GObject *object)
{
    SlipStatusBar *self = SLIP_STATUS_BAR(object);
    g_clear_object(&self->canvas);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(slip_status_bar_parent_class)->dispose(object);
}

static void slip_status_bar_class_init(SlipStatusBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_status_bar_dispose;
    slip_template_set(class, "window/status_bar.ui");
    SLIP_BIND_CHILDREN(class, SlipStatusBar, hint, position, view_controls, problems,
                       problems_content, zoom);
}

static void slip_status_bar_init(SlipStatusBar *self)
{
    slip_template_init(self);
    slip_describe_command_buttons(GTK_WIDGET(self));
    slip_status_bar_set_problems(self, NULL);
    g_autoptr(GMenu) menu = slip_command_menu_new("zoom-in zoom-out | zoom-original zoom-fit");
    slip_menu_button_set_up(self->zoom, menu, _("Zoom"));

    self->canvas = g_signal_group_new(SLIP_TYPE_CANVAS);
    g_signal_group_connect_swapped(self->canvas, "status-changed", G_CALLBACK(refresh), self);
    self->session = g_signal_group_new(SLIP_TYPE_PLAY_SESSION);
    g_signal_group_connect_swapped(self->session, "advanced", G_CALLBACK(refresh), self);
}
