#include "ui/window/level_page.h"

#include "core/adopt/foreign_map.h"
#include "core/document/saving.h"
#include "ui/boats/overlays.h"
#include "ui/preview/time_slider.h"
#include "ui/waves/spawner_overlay.h"
#include "ui/waves/wave_overlay.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"
#include "ui/window/saving.h"
#include "ui/wires/wire_overlay.h"

G_DEFINE_FINAL_TYPE(SlipLevelPage, slip_level_page, GTK_TYPE_BOX)

static guint changed_signal;

static void show_trouble(SlipLevelPage *self)
{
    const SlipOpenFile *file = slip_document_troubled_file(self->document);
    gtk_widget_set_visible(self->notice, file != NULL);
    if (!file)
        return;

    const char *keep = NULL;
    const char *drop = NULL;
    g_autofree char *text = slip_describe_trouble(file);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    slip_trouble_labels(self, &keep, &drop);
    gtk_label_set_text(GTK_LABEL(self->notice_text), valid);
    gtk_button_set_label(GTK_BUTTON(self->keep), keep);
    g_object_set(self->drop, "label", drop ? drop : "", "visible", drop != NULL, NULL);
}

static void show_offer(SlipLevelPage *self)
{
    gtk_widget_set_visible(
        self->offer, self->is_offering && !gtk_widget_get_visible(GTK_WIDGET(self->adopt_pane)) &&
                         slip_map_wants_adopting(slip_document_map(self->document)));
}

static void take_offer(SlipLevelPage *self)
{
    slip_adopt_pane_open(self->adopt_pane);
}

static void decline_offer(SlipLevelPage *self)
{
    self->is_offering = false;
    show_offer(self);
}

static void on_adopt_pane_toggled(SlipLevelPage *self)
{
    show_offer(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_document_changed(const SlipChange *change, void *data)
{
    SlipLevelPage *self = data;
    if (change->kinds & SLIP_CHANGED_STATUS) {
        show_trouble(self);
        g_signal_emit(self, changed_signal, 0);
    }
    if (change->kinds & (SLIP_CHANGED_CONTENTS & ~(SLIP_CHANGED_TILES | SLIP_CHANGED_OBJECTS)))
        show_offer(self);
    if (change->kinds & SLIP_CHANGE_STOPPED)
        slip_ask_about_obstacle(self);
}

static void apply_settings(SlipLevelPage *self)
{
    SlipSettings *settings = slip_context_settings(self->context);
    SlipToolOptions options = slip_editor_state(self->editor)->options;
    options.snap = slip_settings_get(settings, "snap");
    options.right_click_erases = slip_settings_get(settings, "right-click-erases");
    slip_editor_set_options(self->editor, options);
}

static void on_session_changed(SlipLevelPage *self)
{
    g_signal_emit(self, changed_signal, 0);
}

void slip_level_page_focus(SlipLevelPage *self)
{
    slip_play_pane_focus(self->pane);
}

void slip_level_page_finish_editing(SlipLevelPage *self)
{
    slip_canvas_finish_gesture(self->canvas);
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self)); /* none while its tab is dragged */
    if (window)
        slip_field_row_confirm_focused(GTK_WINDOW(window));
}

char *slip_level_page_name(SlipLevelPage *self)
{
    return g_filename_display_basename(slip_document_path(self->document));
}

char *slip_level_page_title(SlipLevelPage *self)
{
    g_autofree char *name = slip_level_page_name(self);
    return g_strconcat(slip_document_is_modified(self->document) ? "• " : "", name, NULL);
}

static void dispose_part(GtkWidget *part)
{
    g_autoptr(GObject) held = g_object_ref(G_OBJECT(part));
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(part)), part);
    g_object_run_dispose(held);
}

void slip_level_page_close(SlipLevelPage *self)
{
    if (!self->document)
        return;
    g_signal_handlers_disconnect_by_data(slip_context_settings(self->context), self);
    slip_document_unlisten(self->document, on_document_changed, self);
    g_signal_handlers_disconnect_by_data(self->adopt_pane, self);
    slip_play_pane_close(self->pane);
    if (slip_context_editor(self->context) == self->editor)
        slip_context_switch(self->context, NULL);
    g_autoptr(GtkWidget) adopt_pane = g_object_ref(GTK_WIDGET(g_steal_pointer(&self->adopt_pane)));
    gtk_box_remove(self->row, adopt_pane);
    g_object_run_dispose(G_OBJECT(adopt_pane));
    g_object_run_dispose(G_OBJECT(self->pools));
    g_clear_object(&self->pools);

    dispose_part(GTK_WIDGET(self->route_bar));
    for (GtkWidget *part; (part = gtk_widget_get_last_child(GTK_WIDGET(self->editing)));)
        dispose_part(part);
    self->canvas = NULL;
    g_object_run_dispose(G_OBJECT(self->session));
    g_clear_object(&self->session);

    g_clear_pointer(&self->editor, slip_editor_free);
    g_clear_pointer(&self->document, slip_document_free);
    g_clear_object(&self->context);
}

static void slip_level_page_dispose(GObject *object)
{
    slip_level_page_close(SLIP_LEVEL_PAGE(object));
    G_OBJECT_CLASS(slip_level_page_parent_class)->dispose(object);
}

static void slip_level_page_class_init(SlipLevelPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_level_page_dispose;
    changed_signal = slip_signal_new(class, "changed", G_TYPE_NONE);
    slip_template_set(class, "window/level_page.ui");
    SLIP_BIND_CHILDREN(class, SlipLevelPage, notice, notice_text, keep, drop, offer, row);
    SLIP_BIND_CALLBACKS(class, slip_keep_mine, slip_take_theirs, take_offer, decline_offer);
}

static void slip_level_page_init(SlipLevelPage *self)
{
    slip_template_init(self);
}

SlipLevelPage *slip_level_page_new(SlipContext *context, const char *path, GError **error)
{
    SlipDocument *document = slip_document_open(slip_context_store(context), path, error);
    if (!document)
        return NULL;

    SlipLevelPage *self = g_object_new(SLIP_TYPE_LEVEL_PAGE, NULL);
    self->context = g_object_ref(context);
    self->document = document;
    show_trouble(self);
    self->editor = slip_editor_new(document);
    apply_settings(self);

    SlipSettings *settings = slip_context_settings(context);
    SlipPictures *pictures = slip_context_pictures(context);
    self->canvas = slip_canvas_new(self->editor, pictures, settings);
    self->session = slip_play_session_new(context, settings, document, GTK_WIDGET(self));
    self->editing = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_vexpand(GTK_WIDGET(self->canvas), true);
    gtk_box_append(self->editing, GTK_WIDGET(self->canvas));
    self->route_bar = slip_route_bar_new(self->session, document, self->canvas);
    gtk_box_append(self->editing, slip_time_slider_new(self->session, self->canvas));

    SlipLiveLevel *live = slip_play_session_live_level(self->session);
    SlipBoatStage stage = {self->canvas, self->editor, pictures, settings, live};
    slip_add_row_overlay(&stage);
    slip_add_range_overlay(&stage);
    slip_spawner_overlay_attach(self->canvas, self->editor, pictures, settings);
    slip_wave_overlay_attach(self->canvas, self->editor, live);
    slip_wire_overlay_attach(self->canvas, self->editor, context, GTK_WIDGET(self));
    self->pools = slip_pool_survey_new(live, slip_route_bar_finder(self->route_bar), self->canvas);
    self->pane = slip_play_pane_new(self->session, GTK_WIDGET(self->editing), self->canvas);
    self->adopt_pane = slip_adopt_pane_new(self->session, document, self->canvas);
    gtk_widget_set_hexpand(GTK_WIDGET(self->pane), true);

    /* Under the canvas and a game beside it. Under the canvas alone, it would add to their width.
     */
    GtkWidget *route_place = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(route_place), GTK_WIDGET(self->route_bar));
    g_object_bind_property(self->editing, "visible", route_place, "visible", G_BINDING_DEFAULT);
    gtk_box_append(GTK_BOX(self), route_place);
    gtk_box_append(self->row, GTK_WIDGET(self->pane));
    gtk_box_append(self->row, GTK_WIDGET(self->adopt_pane));
    self->is_offering = slip_map_wants_adopting(slip_document_map(document));
    gtk_widget_set_visible(self->offer, self->is_offering);

    slip_document_listen(document, on_document_changed, self);
    g_signal_connect_swapped(self->adopt_pane, "notify::visible", G_CALLBACK(on_adopt_pane_toggled),
                             self);
    g_signal_connect_swapped(self->session, "changed", G_CALLBACK(on_session_changed), self);
    g_signal_connect_swapped(settings, "notify::snap", G_CALLBACK(apply_settings), self);
    g_signal_connect_swapped(settings, "notify::right-click-erases", G_CALLBACK(apply_settings),
                             self);
    return self;
}
