#include "ui/window/workspace.h"

#include "ui/canvas/minimap.h"
#include "ui/controls/controls.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/levels_panel.h"
#include "ui/widgets/widgets.h"
#include "ui/window/panel_list.h"
#include "ui/window/status_bar.h"
#include "ui/window/tool_bar.h"

struct _SlipWorkspace {
    AdwBin parent_instance;
    SlipSettings *settings;
    SlipTabs *tabs;

    GtkWidget *left_split, *right_split, *left_panels, *right_panels, *levels_split;
    GtkWidget *editing_bars, *drawer;
    GtkBox *levels_box, *layers_box, *minimap_box;
    GtkStack *palettes, *details, *drawer_pages;
    AdwTabBar *tab_bar;
    GtkScrolledWindow *tool_bar_holder;
    GtkPaned *drawer_split;
    SlipStatusBar *status_bar;
    SlipMinimap *minimap;
    GtkWidget *problems;
    SlipLevelPage *page; /* borrowed */
    SlipPoint pressed_at;
};

G_DEFINE_FINAL_TYPE(SlipWorkspace, slip_workspace, ADW_TYPE_BIN)

static guint panel_chosen_signal;

static GtkStack *stack_of(SlipWorkspace *self, SlipDock dock)
{
    GtkStack *stacks[] = {
        [SLIP_DOCK_PALETTES] = self->palettes,
        [SLIP_DOCK_DETAILS] = self->details,
        [SLIP_DOCK_DRAWER] = self->drawer_pages,
    };
    return stacks[dock];
}

static const char *setting_of(SlipDock dock)
{
    return dock == SLIP_DOCK_DRAWER ? "drawer" : "right-panels";
}

static void show_panel(SlipWorkspace *self, const char *name)
{
    SlipDock dock = slip_panel_list_find(name)->dock;
    gtk_stack_set_visible_child_name(stack_of(self, dock), name);
    slip_settings_set(self->settings, setting_of(dock), true);
}

bool slip_workspace_shows_panel(SlipWorkspace *self, const char *name)
{
    SlipDock dock = slip_panel_list_find(name)->dock;
    return slip_settings_get(self->settings, setting_of(dock)) &&
           g_strcmp0(gtk_stack_get_visible_child_name(stack_of(self, dock)), name) == 0;
}

void slip_workspace_toggle_panel(SlipWorkspace *self, const char *name)
{
    if (slip_workspace_shows_panel(self, name))
        slip_settings_set(self->settings, setting_of(slip_panel_list_find(name)->dock), false);
    else
        show_panel(self, name);
}

static void on_panel_chosen(SlipWorkspace *self)
{
    g_signal_emit(self, panel_chosen_signal, 0);
}

/* A play-test in place of the canvas has the whole window. */
static void show_panels(SlipWorkspace *self)
{
    bool editing = !self->page || !slip_play_session_fills(slip_level_page_session(self->page));
    gtk_widget_set_visible(self->editing_bars, editing);
    gtk_widget_set_visible(self->left_panels,
                           editing && slip_settings_get(self->settings, "left-panels"));
    gtk_widget_set_visible(self->right_panels,
                           editing && slip_settings_get(self->settings, "right-panels"));
    gtk_widget_set_visible(self->drawer, editing && slip_settings_get(self->settings, "drawer"));
    gtk_widget_set_visible(GTK_WIDGET(self->minimap_box),
                           slip_settings_get(self->settings, "minimap"));
}

static void on_tabs_changed(SlipWorkspace *self)
{
    SlipLevelPage *page = slip_tabs_current(self->tabs);
    if (page != self->page)
        slip_minimap_set_canvas(self->minimap, page ? slip_level_page_canvas(page) : NULL);
    self->page = page;
    slip_status_bar_show(self->status_bar, page);
    show_panels(self);
}

/* The SLIP_EDITS() of the one selected object, or 0. */
static guint selected_class(SlipWorkspace *self)
{
    GArray *ids =
        self->page ? slip_editor_state(slip_level_page_editor(self->page))->objects : NULL;
    if (!ids || ids->len != 1)
        return 0;
    SlipDocument *document = slip_level_page_document(self->page);
    const SlipMap *map = slip_document_map(document);
    const SlipObject *object = slip_document_object(document, g_array_index(ids, guint32, 0), NULL);
    const SlipClass *class = object ? slip_object_class(map, object) : NULL;
    if (class)
        return SLIP_EDITS(class->id);
    const SlipEntityTypes *types = slip_context_types(slip_level_page_context(self->page));
    bool is_entity = object && slip_entity_types_find(types, slip_map_object_class(map, object));
    return is_entity ? SLIP_EDITS(SLIP_CLASS_ENTITY) : 0;
}

static const SlipPanelEntry *drawer_page(SlipWorkspace *self)
{
    return slip_panel_list_find(gtk_stack_get_visible_child_name(self->drawer_pages));
}

/* The page that edits the selected object, or NULL. */
static const char *page_for_selection(SlipWorkspace *self)
{
    guint class = selected_class(self);
    if (drawer_page(self)->classes & class)
        return drawer_page(self)->name;
    for (const SlipPanelEntry *entry = slip_panel_list; entry->name; entry++)
        if (entry->classes & class)
            return entry->name;
    return NULL;
}

/* Pages that edit no class list places, and selecting one of those must not close the list. */
static void follow_selection(SlipWorkspace *self)
{
    const char *name = page_for_selection(self);
    if (name && drawer_page(self)->classes)
        gtk_stack_set_visible_child_name(self->drawer_pages, name);
}

static void on_level_pressed(SlipWorkspace *self, int clicks, double x, double y)
{
    self->pressed_at = (SlipPoint){x, y};
}

/* A drag that starts straight after a click is no double click, and neither is quick painting. */
static void on_level_clicked(SlipWorkspace *self, int clicks, double x, double y, GtkGesture *click)
{
    GtkWidget *view = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
    if (clicks != 2 || !SLIP_IS_CANVAS(gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT)))
        return;
    if (gtk_drag_check_threshold(view, self->pressed_at.x, self->pressed_at.y, x, y))
        return;
    SlipToolKind tool = slip_editor_state(slip_level_page_editor(self->page))->tool;
    const char *name = page_for_selection(self);
    if (name && (tool == SLIP_TOOL_SELECT_OBJECTS || tool == SLIP_TOOL_PLACE))
        show_panel(self, name);
}

/* Brings forward the palette that feeds the tool. */
static void on_state_changed(SlipWorkspace *self, guint kinds, SlipContext *context)
{
    static const char *const palettes[SLIP_TOOL_COUNT] = {
        [SLIP_TOOL_BRUSH] = "tiles",     [SLIP_TOOL_FILL] = "tiles",    [SLIP_TOOL_SHAPE] = "tiles",
        [SLIP_TOOL_TERRAIN] = "terrain", [SLIP_TOOL_PLACE] = "objects",
    };
    const SlipEditorState *state = slip_editor_state(slip_context_editor(context));
    if ((kinds & SLIP_STATE_TOOL) && palettes[state->tool])
        gtk_stack_set_visible_child_name(self->palettes, palettes[state->tool]);
    /* A pick starts from a button in the inspector, and Escape must be able to end it. */
    if ((kinds & SLIP_STATE_TOOL) && state->tool == SLIP_TOOL_PICK_REFERENCE)
        slip_level_page_focus(self->page);
    if (kinds & SLIP_STATE_OBJECTS)
        follow_selection(self);
}

static void on_problems_counted(SlipWorkspace *self)
{
    guint errors, warnings;
    g_object_get(self->problems, "errors", &errors, "warnings", &warnings, NULL);
    slip_status_bar_set_problems(self->status_bar, errors, warnings);
}

static void slip_workspace_finalize(GObject *object)
{
    SlipWorkspace *self = SLIP_WORKSPACE(object);
    g_object_unref(self->tabs);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(slip_workspace_parent_class)->finalize(object);
}

static void slip_workspace_class_init(SlipWorkspaceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = slip_workspace_finalize;
    panel_chosen_signal = g_signal_new("panel-chosen", SLIP_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(SLIP_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/slipway/Slipway/window/workspace.ui");
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, left_split);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, right_split);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, left_panels);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, right_panels);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, levels_split);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, editing_bars);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, levels_box);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, layers_box);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, minimap_box);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, palettes);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, details);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, drawer);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, drawer_pages);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, tab_bar);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, tool_bar_holder);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, drawer_split);
    gtk_widget_class_bind_template_child(widget_class, SlipWorkspace, status_bar);
}

static void slip_workspace_init(SlipWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    slip_describe_command_buttons(self->drawer);
    /* A GtkPaned measures from its start. Turned round, its position is the sidebar's width. */
    bool left_to_right = gtk_widget_get_default_direction() == GTK_TEXT_DIR_LTR;
    gtk_widget_set_direction(self->right_split,
                             left_to_right ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
}

static void append_expanding(GtkBox *box, GtkWidget *panel)
{
    gtk_widget_set_vexpand(panel, true);
    gtk_box_append(box, panel);
}

static void add_panels(SlipWorkspace *self, SlipContext *context)
{
    append_expanding(self->levels_box, slip_levels_panel_new(context));
    append_expanding(self->layers_box, slip_layers_panel_new(context));
    self->minimap = slip_minimap_new(context);
    gtk_box_append(self->minimap_box, GTK_WIDGET(self->minimap));

    for (const SlipPanelEntry *entry = slip_panel_list; entry->name; entry++)
        gtk_stack_add_titled(stack_of(self, entry->dock), entry->make(context), entry->name,
                             _(entry->title));
    for (SlipDock dock = 0; dock < SLIP_DOCK_COUNT; dock++)
        g_signal_connect_object(stack_of(self, dock), "notify::visible-child",
                                G_CALLBACK(on_panel_chosen), self, G_CONNECT_SWAPPED);

    self->problems = gtk_stack_get_child_by_name(self->drawer_pages, "problems");
    g_signal_connect_object(self->problems, "notify::errors", G_CALLBACK(on_problems_counted), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->problems, "notify::warnings", G_CALLBACK(on_problems_counted),
                            self, G_CONNECT_SWAPPED);
}

GtkWidget *slip_workspace_new(SlipContext *context, SlipSettings *settings, SlipTabs *tabs)
{
    SlipWorkspace *self = g_object_new(SLIP_TYPE_WORKSPACE, NULL);
    self->settings = g_object_ref(settings);
    self->tabs = g_object_ref(tabs);
    add_panels(self, context);
    adw_tab_bar_set_view(self->tab_bar, slip_tabs_view(tabs));
    gtk_scrolled_window_set_child(self->tool_bar_holder, slip_tool_bar_new(context));
    gtk_paned_set_start_child(self->drawer_split, GTK_WIDGET(slip_tabs_view(tabs)));
    slip_paned_release_hidden_handle(self->drawer_split);
    slip_paned_release_hidden_handle(GTK_PANED(self->left_split));
    slip_paned_release_hidden_handle(GTK_PANED(self->right_split));
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_level_pressed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(click, "released", G_CALLBACK(on_level_clicked), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(slip_tabs_view(tabs)), GTK_EVENT_CONTROLLER(click));

    slip_settings_bind(settings, "left-width", self->left_split, "position");
    slip_settings_bind(settings, "right-width", self->right_split, "position");
    slip_settings_bind(settings, "levels-height", self->levels_split, "position");
    slip_settings_bind(settings, "palette-height", self->right_panels, "position");

    g_signal_connect_object(settings, "notify", G_CALLBACK(show_panels), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tabs, "changed", G_CALLBACK(on_tabs_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "state-changed", G_CALLBACK(on_state_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "show-panel", G_CALLBACK(show_panel), self, G_CONNECT_SWAPPED);
    show_panels(self);
    return GTK_WIDGET(self);
}
