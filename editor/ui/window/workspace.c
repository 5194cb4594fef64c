#include "ui/window/workspace.h"

#include "game/classes.h"
#include "ui/boats/layouts_panel.h"
#include "ui/boats/pace_panel.h"
#include "ui/canvas/minimap.h"
#include "ui/controls/controls.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/panels/panels.h"
#include "ui/pools/pools_panel.h"
#include "ui/variables/variables_panel.h"
#include "ui/waves/waves_panel.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"
#include "ui/window/bars.h"

typedef enum {
    DOCK_PALETTES, /* top right */
    DOCK_DETAILS,  /* bottom right */
    DOCK_DRAWER,   /* under the canvas, and as wide */
} Dock;

/* A panel that shares its dock with others, each behind a tab of its own. */
typedef struct {
    const char *name;  /* for slip_context_show_panel(), and a command's `panel` */
    const char *title; /* N_() */
    Dock dock;
    GtkWidget *(*make)(SlipContext *context);

    /* Of a page in the drawer: the SlipClassTrait of each kind of object that it edits. A double
     * click on such an object opens it, and selecting one turns to it from another such page. */
    guint traits;
} Panel;

#define BOAT_TRAITS (SLIP_TRAIT_SENDS_BOATS | SLIP_TRAIT_PICKS_LAYOUT | SLIP_TRAIT_IS_HULL)

static const Panel panels[] = {
    {"tiles", N_("Tiles"), DOCK_PALETTES, slip_tileset_panel_new, 0},
    {"terrain", N_("Terrain"), DOCK_PALETTES, slip_terrain_panel_new, 0},
    {"objects", N_("Objects"), DOCK_PALETTES, slip_palette_panel_new, 0},
    {"properties", N_("Properties"), DOCK_DETAILS, slip_inspector_panel_new, 0},
    {"history", N_("History"), DOCK_DETAILS, slip_history_panel_new, 0},
    {"boats", N_("Boats"), DOCK_DRAWER, slip_layouts_panel_new, BOAT_TRAITS},
    {"pace", N_("Pace"), DOCK_DRAWER, slip_pace_panel_new, BOAT_TRAITS},
    {"waves", N_("Waves"), DOCK_DRAWER, slip_waves_panel_new, SLIP_TRAIT_FORMS_WAVE},
    {"pools", N_("Pools"), DOCK_DRAWER, slip_pools_panel_new, 0},
    {"variables", N_("Variables"), DOCK_DRAWER, slip_variables_panel_new, 0},
    {"problems", N_("Problems"), DOCK_DRAWER, slip_problems_panel_new, 0},
};

struct _SlipWorkspace {
    AdwBin parent_instance;
    SlipSettings *settings; /* borrowed, as is the page */
    SlipLevelPage *page;
    SlipPoint pressed_at;

    GtkPaned *left_split, *right_split, *levels_split, *drawer_split;
    GtkWidget *left_panels, *right_panels, *editing_bars, *drawer;
    GtkBox *levels_box, *layers_box, *minimap_box;
    GtkStack *palettes, *details, *drawer_pages;
    AdwTabBar *tab_bar;
    SlipToolBar *tool_bar;
    SlipStatusBar *status_bar;
    SlipMinimap *minimap;
};

G_DEFINE_FINAL_TYPE(SlipWorkspace, slip_workspace, ADW_TYPE_BIN)

static const Panel *find_panel(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(panels); i++)
        if (g_str_equal(panels[i].name, name))
            return &panels[i];
    g_error("There is no panel named %s", name);
}

static GtkStack *stack_of(SlipWorkspace *self, const char *name)
{
    Dock dock = find_panel(name)->dock;
    return dock == DOCK_PALETTES  ? self->palettes
           : dock == DOCK_DETAILS ? self->details
                                  : self->drawer_pages;
}

static const char *setting_of(const char *name)
{
    return find_panel(name)->dock == DOCK_DRAWER ? "drawer" : "right-panels";
}

static void show_panel(SlipWorkspace *self, const char *name)
{
    gtk_stack_set_visible_child_name(stack_of(self, name), name);
    slip_settings_set(self->settings, setting_of(name), true);
}

bool slip_workspace_shows_panel(SlipWorkspace *self, const char *name)
{
    return slip_settings_get(self->settings, setting_of(name)) &&
           g_strcmp0(gtk_stack_get_visible_child_name(stack_of(self, name)), name) == 0;
}

void slip_workspace_toggle_panel(SlipWorkspace *self, const char *name)
{
    if (slip_workspace_shows_panel(self, name))
        slip_settings_set(self->settings, setting_of(name), false);
    else
        show_panel(self, name);
}

static void on_panel_chosen(SlipWorkspace *self)
{
    g_signal_emit_by_name(self, "panel-chosen");
}

/* A play-test in place of the canvas has the whole window, and Make It Playable has the right side.
 */
static void show_panels(SlipWorkspace *self)
{
    bool editing = !self->page || !slip_play_session_fills(self->page->session);
    bool adopting = self->page && self->page->adopt_pane &&
                    gtk_widget_get_visible(GTK_WIDGET(self->page->adopt_pane));
    gtk_widget_set_visible(self->editing_bars, editing);
    gtk_widget_set_visible(self->left_panels,
                           editing && slip_settings_get(self->settings, "left-panels"));
    gtk_widget_set_visible(self->right_panels,
                           editing && !adopting &&
                               slip_settings_get(self->settings, "right-panels"));
    gtk_widget_set_visible(self->drawer, editing && slip_settings_get(self->settings, "drawer"));
    gtk_widget_set_visible(GTK_WIDGET(self->minimap_box),
                           slip_settings_get(self->settings, "minimap"));
}

static void on_tabs_changed(SlipWorkspace *self, SlipTabs *tabs)
{
    SlipLevelPage *page = slip_tabs_current(tabs);
    if (page != self->page)
        slip_minimap_set_canvas(self->minimap, page ? page->canvas : NULL);
    self->page = page;
    if (page)
        slip_tool_bar_show(self->tool_bar, slip_editor_state(page->editor)->tool);
    slip_status_bar_show(self->status_bar, page);
    show_panels(self);
}

/* The EDITS() of the one selected object, or 0. */
static SlipClassId selected_class(SlipWorkspace *self)
{
    GArray *ids = self->page ? slip_editor_state(self->page->editor)->objects : NULL;
    if (!ids || ids->len != 1)
        return 0;
    SlipDocument *document = self->page->document;
    const SlipMap *map = slip_document_map(document);
    const SlipObject *object = slip_document_object(document, g_array_index(ids, guint32, 0), NULL);
    const SlipClass *class = object ? slip_object_class(map, object) : NULL;
    return class ? class->id : SLIP_CLASS_ENTITY;
}

static const Panel *drawer_page(SlipWorkspace *self)
{
    return find_panel(gtk_stack_get_visible_child_name(self->drawer_pages));
}

/* The page that edits the selected object, or NULL. */
static const char *page_for_selection(SlipWorkspace *self)
{
    SlipClassId class = selected_class(self);
    if (slip_class_has(class, drawer_page(self)->traits))
        return drawer_page(self)->name;
    for (size_t i = 0; i < G_N_ELEMENTS(panels); i++)
        if (slip_class_has(class, panels[i].traits))
            return panels[i].name;
    return NULL;
}

/* Pages that edit no class list places, and selecting one of those must not close the list. */
static void follow_selection(SlipWorkspace *self)
{
    const char *name = page_for_selection(self);
    if (name && drawer_page(self)->traits)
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
    SlipToolKind tool = slip_editor_state(self->page->editor)->tool;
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
    if (kinds & SLIP_STATE_TOOL)
        slip_tool_bar_show(self->tool_bar, state->tool);
    if ((kinds & SLIP_STATE_TOOL) && palettes[state->tool])
        gtk_stack_set_visible_child_name(self->palettes, palettes[state->tool]);
    /* A pick starts from a button in the inspector, and Escape must be able to end it. */
    if ((kinds & SLIP_STATE_TOOL) && state->tool == SLIP_TOOL_PICK_REFERENCE)
        slip_level_page_focus(self->page);
    if (kinds & SLIP_STATE_OBJECTS)
        follow_selection(self);
}

static void slip_workspace_class_init(SlipWorkspaceClass *class)
{
    slip_signal_new(class, "panel-chosen", G_TYPE_NONE);
    g_type_ensure(SLIP_TYPE_TOOL_BAR);
    g_type_ensure(SLIP_TYPE_STATUS_BAR);
    slip_template_set(class, "window/workspace.ui");
    SLIP_BIND_CHILDREN(class, SlipWorkspace, left_split, right_split, levels_split, drawer_split);
    SLIP_BIND_CHILDREN(class, SlipWorkspace, left_panels, right_panels, editing_bars, drawer);
    SLIP_BIND_CHILDREN(class, SlipWorkspace, levels_box, layers_box, minimap_box, palettes, details,
                       drawer_pages);
    SLIP_BIND_CHILDREN(class, SlipWorkspace, tab_bar, tool_bar, status_bar);
}

static void slip_workspace_init(SlipWorkspace *self)
{
    slip_template_init(self);
    slip_describe_command_buttons(self->drawer);
    /* A GtkPaned measures from its start. Turned round, its position is the sidebar's width. */
    bool left_to_right = gtk_widget_get_default_direction() == GTK_TEXT_DIR_LTR;
    gtk_widget_set_direction(GTK_WIDGET(self->right_split),
                             left_to_right ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
}

static void add_panels(SlipWorkspace *self, SlipContext *context)
{
    gtk_box_append(self->levels_box, slip_levels_panel_new(context));
    gtk_box_append(self->layers_box, slip_layers_panel_new(context));
    self->minimap = slip_minimap_new(context);
    gtk_box_append(self->minimap_box, GTK_WIDGET(self->minimap));
    for (size_t i = 0; i < G_N_ELEMENTS(panels); i++)
        gtk_stack_add_titled(stack_of(self, panels[i].name), panels[i].make(context),
                             panels[i].name, _(panels[i].title));
    slip_follow(self->status_bar, gtk_stack_get_child_by_name(self->drawer_pages, "problems"),
                "checked", slip_status_bar_set_problems);
}

GtkWidget *slip_workspace_new(SlipContext *context, SlipTabs *tabs)
{
    SlipWorkspace *self = g_object_new(SLIP_TYPE_WORKSPACE, NULL);
    SlipSettings *settings = slip_context_settings(context);
    self->settings = settings;
    add_panels(self, context);

    AdwTabView *view = slip_tabs_view(tabs);
    adw_tab_bar_set_view(self->tab_bar, view);
    gtk_paned_set_start_child(self->drawer_split, GTK_WIDGET(view));
    slip_paned_release_hidden_handle(self->drawer_split);
    slip_paned_release_hidden_handle(self->left_split);
    slip_paned_release_hidden_handle(self->right_split);
    GtkGesture *click = gtk_gesture_click_new();
    slip_follow(self, click, "pressed", on_level_pressed);
    slip_follow(self, click, "released", on_level_clicked);
    gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(click));

    slip_settings_bind(settings, "left-width", self->left_split, "position");
    slip_settings_bind(settings, "right-width", self->right_split, "position");
    slip_settings_bind(settings, "levels-height", self->levels_split, "position");
    slip_settings_bind(settings, "palette-height", self->right_panels, "position");

    slip_follow(self, self->palettes, "notify::visible-child", on_panel_chosen);
    slip_follow(self, self->details, "notify::visible-child", on_panel_chosen);
    slip_follow(self, self->drawer_pages, "notify::visible-child", on_panel_chosen);
    slip_follow(self, settings, "notify", show_panels);
    slip_follow(self, tabs, "changed", on_tabs_changed);
    slip_follow(self, context, "state-changed", on_state_changed);
    slip_follow(self, context, "show-panel", show_panel);
    show_panels(self);
    return GTK_WIDGET(self);
}
