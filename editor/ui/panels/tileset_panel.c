#include "ui/panels/panels.h"

#include "base/i18n.h"
#include "core/edit/tilesets.h"
#include "ui/context/panel.h"
#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/tile_sheet.h"

G_DECLARE_FINAL_TYPE(SlipTilesetPanel, slip_tileset_panel, SLIP, TILESET_PANEL, SlipPanel)

struct _SlipTilesetPanel {
    SlipPanel parent_instance;
    guint shown, count; /* of the map's tilesets */
    GtkWidget *chooser;
    GtkStringList *names;
    SlipTileSheet *sheet;
};

G_DEFINE_FINAL_TYPE(SlipTilesetPanel, slip_tileset_panel, SLIP_TYPE_PANEL)

static const SlipTilesetLink *link_at(const SlipMap *map, guint index)
{
    return &g_array_index(map->tilesets, SlipTilesetLink, index);
}

static const char *name_of(const SlipTilesetLink *link)
{
    if (link->tileset && *link->tileset->name)
        return link->tileset->name;
    return link->source ? link->source : _("Unnamed tileset");
}

/* Goes to the tileset of the stamp's first tile, unless the one shown has a tile in it. */
static void follow_stamp(SlipTilesetPanel *self, const SlipMap *map, const SlipStamp *stamp)
{
    guint first = G_MAXUINT;
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        const SlipTilesetLink *link = slip_map_tile(map, stamp->cells[i]).link;
        if (!link)
            continue;
        guint index = link - link_at(map, 0);
        if (index == self->shown)
            return;
        if (first == G_MAXUINT)
            first = index;
    }
    if (first != G_MAXUINT)
        self->shown = first;
}

static void show_names(SlipTilesetPanel *self, const SlipMap *map)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < map->tilesets->len; i++)
        g_ptr_array_add(names, (char *)name_of(link_at(map, i)));
    slip_string_list_update(self->names, names);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->chooser), self->shown);
    gtk_widget_set_sensitive(self->chooser, names->len > 0);
}

static void explain_absence(SlipTilesetPanel *self, const SlipTilesetLink *link)
{
    if (!link) {
        slip_panel_show_empty(self, _("No Tilesets"),
                              _("Add an image or a Tiled tileset to have tiles to paint with."));
        slip_panel_offer(self, _("Add Tileset…"), "win.add-tileset");
    } else if (!link->tileset) {
        g_autofree char *advice = g_strdup_printf(
            _("“%s” cannot be read. Its tiles are kept, and show again once the file is back."),
            name_of(link));
        slip_panel_show_empty(self, _("Missing Tileset"), advice);
    }
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipTilesetPanel *self = SLIP_TILESET_PANEL(panel);
    const SlipMap *map = slip_panel_map(self);
    const SlipStamp *stamp = slip_editor_state(slip_panel_editor(self))->stamp;

    bool added = !news.switched && map->tilesets->len > self->count;
    self->count = map->tilesets->len;
    if (added || self->shown >= self->count)
        self->shown = self->count > 0 ? self->count - 1 : 0;
    if (!added && (news.state & SLIP_STATE_STAMP))
        follow_stamp(self, map, stamp);

    const SlipTilesetLink *link = self->count > 0 ? link_at(map, self->shown) : NULL;
    show_names(self, map);
    explain_absence(self, link);
    slip_tile_sheet_show(self->sheet, self->shown);
    slip_tile_sheet_select(self->sheet, stamp);

    bool has_tiles = link && link->tileset;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tileset.edit", has_tiles);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tileset.zoom-in", has_tiles);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tileset.zoom-out", has_tiles);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tileset.zoom-to-fit", has_tiles);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tileset.remove", link != NULL);
}

static void on_tileset_chosen(SlipTilesetPanel *self)
{
    if (slip_panel_is_refreshing(self))
        return;
    self->shown = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser));
    slip_panel_queue_refresh(self);
}

static void on_picked(SlipTilesetPanel *self, const SlipStamp *stamp)
{
    slip_editor_set_stamp(slip_panel_editor(self), slip_stamp_copy(stamp));
}

static void edit_tileset(GtkWidget *widget, const char *action, GVariant *parameter)
{
    slip_tileset_dialog_present_for(GTK_WINDOW(gtk_widget_get_root(widget)),
                                    slip_panel_context(widget), SLIP_TILESET_PANEL(widget)->shown);
}

static void on_activated(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "tileset.edit", NULL);
}

static void remove_tileset(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTilesetPanel *self = SLIP_TILESET_PANEL(widget);
    g_autofree char *notice = g_strdup_printf(_("Removed “%s” and its tiles"),
                                              name_of(link_at(slip_panel_map(self), self->shown)));
    slip_edit_remove_tileset(slip_panel_document(self), self->shown);
    slip_context_notify_undoable(slip_panel_context(self), notice);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTileSheet *sheet = SLIP_TILESET_PANEL(widget)->sheet;
    if (g_str_equal(action, "tileset.zoom-to-fit"))
        slip_tile_sheet_zoom_to_fit(sheet);
    else
        slip_tile_sheet_zoom(sheet, g_str_equal(action, "tileset.zoom-in"));
}

static const SlipWidgetAction actions[] = {
    {"tileset.edit", NULL, edit_tileset}, {"tileset.remove", NULL, remove_tileset},
    {"tileset.zoom-in", NULL, zoom},      {"tileset.zoom-out", NULL, zoom},
    {"tileset.zoom-to-fit", NULL, zoom},  {0},
};

static void slip_tileset_panel_class_init(SlipTilesetPanelClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests = (SlipPanelNews){
        .document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES,
        .state = SLIP_STATE_STAMP,
    };
    slip_template_set(class, "panels/tileset_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipTilesetPanel, sheet);
    SLIP_BIND_CALLBACKS(class, on_picked, on_activated);

    slip_install_actions(class, actions);
}

static void slip_tileset_panel_init(SlipTilesetPanel *self)
{
    self->names = gtk_string_list_new(NULL);
    self->chooser = slip_drop_down_new(self->names, _("Tileset"));
    gtk_widget_set_tooltip_text(self->chooser, _("Tileset"));
    gtk_widget_set_hexpand(self->chooser, true);
    g_signal_connect_swapped(self->chooser, "notify::selected", G_CALLBACK(on_tileset_chosen),
                             self);
    slip_panel_add_to_bar(self, self->chooser);
    slip_template_init(self);
}

GtkWidget *slip_tileset_panel_new(SlipContext *context)
{
    SlipTilesetPanel *self = slip_panel_new(slip_tileset_panel_get_type(), context);
    slip_tile_sheet_set_source(self->sheet, slip_context_tile_source, context);
    return GTK_WIDGET(self);
}
