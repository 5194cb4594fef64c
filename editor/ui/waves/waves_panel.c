#include "ui/waves/waves_panel.h"

#include "base/i18n.h"
#include "core/edit/objects.h"
#include "core/waves/edits.h"
#include "ui/context/panel.h"
#include "ui/waves/brush_bar.h"
#include "ui/waves/form.h"
#include "ui/waves/preview_view.h"
#include "ui/widgets/widgets.h"

#define CHOOSER_WIDTH 124
#define FORM_WIDTH 232

#define SLIP_TYPE_WAVES_PANEL (slip_waves_panel_get_type())
G_DECLARE_FINAL_TYPE(SlipWavesPanel, slip_waves_panel, SLIP, WAVES_PANEL, SlipPanel)

struct _SlipWavesPanel {
    SlipPanel parent_instance;
    SlipWaveBuffer *buffer;
    guint32 shown_id;
    GArray *ids; /* guint32: the waves in the chooser */

    GtkBox *content;
    GtkDropDown *chooser;
    GtkWidget *sharing, *sharing_label;
    GtkWidget *pause_button;
    SlipWavePreview *preview;
};

G_DEFINE_FINAL_TYPE(SlipWavesPanel, slip_waves_panel, SLIP_TYPE_PANEL)

static void list_waves(SlipWavesPanel *self)
{
    g_autoptr(GPtrArray) waves = slip_map_objects_of_class(slip_panel_map(self), SLIP_CLASS_WAVE);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_array_set_size(self->ids, 0);
    for (guint i = 0; i < waves->len; i++) {
        const SlipObject *wave = waves->pdata[i];
        g_array_append_val(self->ids, wave->id);
        g_ptr_array_add(labels, *wave->name ? g_utf8_make_valid(wave->name, -1)
                                            : g_strdup_printf(_("Wave %u"), i + 1));
    }
    slip_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(self->chooser)), labels);
}

/* The index of the wave that is selected, or else was last shown, or else 0. */
static guint choose_wave(SlipWavesPanel *self)
{
    guint chosen = 0;
    bool is_selected = false;
    for (guint i = 0; i < self->ids->len; i++) {
        guint32 id = g_array_index(self->ids, guint32, i);
        bool selected = slip_editor_is_selected(slip_panel_editor(self), id);
        if (selected > is_selected || (selected == is_selected && id == self->shown_id)) {
            chosen = i;
            is_selected = selected;
        }
    }
    return chosen;
}

static void show_sharing(SlipWavesPanel *self)
{
    guint users =
        slip_document_count_wave_users(slip_panel_document(self), self->buffer->wave->path);
    g_autofree char *text = g_strdup_printf(
        ngettext("%u wave uses this file.", "%u waves use this file.", users), users);
    gtk_label_set_text(GTK_LABEL(self->sharing_label), text);
    gtk_widget_set_visible(self->sharing, users > 1);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipWavesPanel *self = SLIP_WAVES_PANEL(panel);
    if (news.document)
        slip_wave_preview_forget_backdrop(self->preview);
    if (news.switched)
        self->shown_id = self->buffer->object_id = 0;
    if (news.document & ~SLIP_CHANGED_TILES)
        list_waves(self);
    if (self->ids->len == 0) {
        slip_panel_show_empty(self, _("No Waves"),
                              _("A wave is a formation of enemies that moves, fires and dives."));
        slip_panel_offer(self, _("Add Wave"), "waves.add");
        return;
    }

    guint index = choose_wave(self);
    guint32 id = g_array_index(self->ids, guint32, index);
    gtk_drop_down_set_selected(self->chooser, index);
    if (id != self->shown_id)
        slip_wave_preview_restart(self->preview);
    self->shown_id = id;
    if (id == self->buffer->object_id && !(news.document & ~SLIP_CHANGED_TILES))
        return;

    g_autoptr(GError) error = NULL;
    if (slip_wave_buffer_load(self->buffer, id, &error)) {
        show_sharing(self);
    } else {
        slip_panel_show_empty(self, _("This Wave’s File Cannot Be Read"), error->message);
        slip_panel_offer(self, _("Start a New File"), "waves.start-file");
    }
}

static void on_chosen(SlipWavesPanel *self)
{
    guint index = gtk_drop_down_get_selected(self->chooser);
    if (!slip_panel_is_refreshing(self) && index < self->ids->len)
        slip_context_reveal_object(slip_panel_context(self),
                                   g_array_index(self->ids, guint32, index));
}

static void add_wave(GtkWidget *panel, const char *action, GVariant *parameter)
{
    SlipEditor *editor = slip_panel_editor(panel);
    slip_editor_add_wave(editor);
    slip_context_reveal_object(slip_panel_context(panel),
                               g_array_index(slip_editor_state(editor)->objects, guint32, 0));
}

static void start_file(GtkWidget *panel, const char *action, GVariant *parameter)
{
    slip_edit_give_wave_file(slip_panel_document(panel), SLIP_WAVES_PANEL(panel)->shown_id, NULL);
}

static void copy_file(GtkWidget *panel, const char *action, GVariant *parameter)
{
    SlipWavesPanel *self = SLIP_WAVES_PANEL(panel);
    slip_edit_give_wave_file(slip_panel_document(panel), self->shown_id, self->buffer->wave);
}

static void toggle_playing(GtkWidget *panel, const char *action, GVariant *parameter)
{
    SlipWavesPanel *self = SLIP_WAVES_PANEL(panel);
    bool playing = !slip_wave_preview_is_playing(self->preview);
    slip_wave_preview_set_playing(self->preview, playing);
    gtk_button_set_icon_name(GTK_BUTTON(self->pause_button), playing
                                                                 ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
    slip_widget_set_label_and_tooltip(self->pause_button,
                                      playing ? _("Pause the Preview") : _("Play the Preview"));
}

static void restart(GtkWidget *panel, const char *action, GVariant *parameter)
{
    slip_wave_preview_restart(SLIP_WAVES_PANEL(panel)->preview);
}

static GtkWidget *build_top_bar(SlipWavesPanel *self, SlipWaveGrid *grid)
{
    GtkWidget *chooser = slip_drop_down_new(gtk_string_list_new(NULL), _("Wave"));
    self->chooser = GTK_DROP_DOWN(chooser);
    gtk_widget_set_size_request(chooser, CHOOSER_WIDTH, -1);
    gtk_widget_set_hexpand(chooser, false);
    g_signal_connect_swapped(chooser, "notify::selected", G_CALLBACK(on_chosen), self);

    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "wave-bar");
    gtk_box_append(bar, chooser);
    gtk_box_append(bar, slip_action_button_new("list-add-symbolic", _("Add Wave"), "waves.add"));
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(bar, slip_brush_bar_new(self->buffer, grid));
    return GTK_WIDGET(bar);
}

static GtkWidget *build_grid_side(SlipWavesPanel *self, SlipWaveGrid *grid)
{
    self->sharing_label = slip_caption_new("");
    gtk_widget_set_hexpand(self->sharing_label, true);
    self->sharing = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class(self->sharing, "wave-sharing");
    gtk_box_append(GTK_BOX(self->sharing), self->sharing_label);
    gtk_box_append(GTK_BOX(self->sharing),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Edit a Copy"), "tooltip-text",
                                _("Give this wave a file of its own"), "action-name",
                                "waves.copy-file", NULL));

    GtkWidget *side = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(side), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "focusable",
                                               false, "vexpand", true, NULL));
    gtk_box_append(GTK_BOX(side), self->sharing);
    return side;
}

static GtkWidget *build_preview_side(SlipWavesPanel *self)
{
    self->preview = slip_wave_preview_new(self->buffer);
    self->pause_button = slip_action_button_new("media-playback-pause-symbolic",
                                                _("Pause the Preview"), "waves.toggle-playing");
    GtkWidget *buttons =
        g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(buttons, "wave-transport");
    gtk_box_append(GTK_BOX(buttons),
                   slip_action_button_new("media-skip-backward-symbolic", _("Restart the Preview"),
                                          "waves.restart"));
    gtk_box_append(GTK_BOX(buttons), self->pause_button);

    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->preview, "margin-end", 8,
                                      "margin-bottom", 8, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), buttons);
    return overlay;
}

static void build(SlipWavesPanel *self)
{
    SlipWaveGrid *grid = slip_wave_grid_new(self->buffer);
    GtkBox *pictures = g_object_new(GTK_TYPE_BOX, "homogeneous", true, "vexpand", true, NULL);
    gtk_box_append(pictures, build_grid_side(self, grid));
    gtk_box_append(pictures, build_preview_side(self));

    GtkWidget *left =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", true, NULL);
    gtk_box_append(GTK_BOX(left), build_top_bar(self, grid));
    gtk_box_append(GTK_BOX(left), GTK_WIDGET(pictures));

    GtkWidget *form = slip_wave_form_new(self->buffer);
    gtk_widget_set_size_request(form, FORM_WIDTH, -1);
    gtk_box_append(self->content, left);
    gtk_box_append(self->content, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(self->content, form);
}

static void slip_waves_panel_finalize(GObject *object)
{
    SlipWavesPanel *self = SLIP_WAVES_PANEL(object);
    g_array_unref(self->ids);
    g_object_unref(self->buffer);
    G_OBJECT_CLASS(slip_waves_panel_parent_class)->finalize(object);
}

static void slip_waves_panel_class_init(SlipWavesPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = slip_waves_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests = (SlipPanelNews){
        .document = SLIP_CHANGED_EVERYTHING & ~SLIP_CHANGED_STATUS,
        .state = SLIP_STATE_OBJECTS,
    };
    gtk_widget_class_install_action(widget_class, "waves.add", NULL, add_wave);
    gtk_widget_class_install_action(widget_class, "waves.start-file", NULL, start_file);
    gtk_widget_class_install_action(widget_class, "waves.copy-file", NULL, copy_file);
    gtk_widget_class_install_action(widget_class, "waves.toggle-playing", NULL, toggle_playing);
    gtk_widget_class_install_action(widget_class, "waves.restart", NULL, restart);
}

static void slip_waves_panel_init(SlipWavesPanel *self)
{
    self->ids = g_array_new(false, false, sizeof(guint32));
    self->content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(GTK_WIDGET(self), "design-page");
    slip_panel_set_content(self, GTK_WIDGET(self->content));
}

GtkWidget *slip_waves_panel_new(SlipContext *context)
{
    SlipWavesPanel *self = slip_panel_new(SLIP_TYPE_WAVES_PANEL, context);
    self->buffer = slip_wave_buffer_new(context);
    build(self);
    return GTK_WIDGET(self);
}
