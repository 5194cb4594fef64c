#include "ui/panels/panels.h"

#include "ui/context/panel.h"
#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/card_grid.h"

G_DECLARE_FINAL_TYPE(SlipTerrainPanel, slip_terrain_panel, SLIP, TERRAIN_PANEL, SlipPanel)

struct _SlipTerrainPanel {
    SlipPanel parent_instance;
    GHashTable *terrains; /* a card's id → SlipTerrainChoice */
    SlipCardGrid *cards;
};

G_DEFINE_FINAL_TYPE(SlipTerrainPanel, slip_terrain_panel, SLIP_TYPE_PANEL)

static char *id_of(SlipTerrainChoice terrain)
{
    return g_strdup_printf("%u %u %u", terrain.tileset, terrain.wang_set, terrain.color);
}

/* The colour's own icon, or else the tile that has most of it. -1 when no tile has any. */
static int typical_tile(const SlipWangSet *set, guint color)
{
    int best = ((SlipWangColor *)set->colors->pdata[color - 1])->tile_id;
    int most = best >= 0 ? SLIP_WANG_SPOTS : 0;
    for (guint i = 0; i < set->tiles->len; i++) {
        const SlipWangTile *tile = &g_array_index(set->tiles, SlipWangTile, i);
        int count = 0;
        for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++)
            count += tile->colors[spot] == color;
        if (count > most) {
            most = count;
            best = tile->tile_id;
        }
    }
    return best;
}

static void add_card(SlipTerrainPanel *self, const SlipWangSet *set, SlipTerrainChoice terrain)
{
    const SlipWangColor *color = set->colors->pdata[terrain.color - 1];
    int tile_id = typical_tile(set, terrain.color);
    GtkWidget *picture;
    if (tile_id >= 0) {
        picture = slip_tile_picture_new(slip_panel_context(self), terrain.tileset, tile_id,
                                        SLIP_CARD_PICTURE_SIDE);
    } else {
        picture = slip_swatch_new();
        slip_swatch_set_color(picture, color->color);
        gtk_widget_set_size_request(picture, -1, SLIP_CARD_PICTURE_SIDE);
    }

    char *id = id_of(terrain);
    const char *help = tile_id >= 0 ? "" : _("No tile is marked with this terrain yet.");
    g_hash_table_insert(self->terrains, id, g_memdup2(&terrain, sizeof terrain));
    slip_card_grid_add(self->cards,
                       (SlipCard){id, *color->name ? color->name : _("Unnamed"), help, picture});
}

/* A set of one terrain needs no heading of its own, so those share their tileset's. */
static void list_sets(SlipTerrainPanel *self, guint index, bool single)
{
    const SlipTileset *tileset = slip_context_tileset(slip_panel_context(self), index);
    bool has_heading = false;
    for (guint i = 0; tileset && i < tileset->wang_sets->len; i++) {
        const SlipWangSet *set = tileset->wang_sets->pdata[i];
        if (set->colors->len == 0 || (set->colors->len == 1) != single)
            continue;
        if (!single || !has_heading)
            slip_card_grid_add_group(self->cards,
                                     !single && *set->name ? set->name : tileset->name);
        has_heading = true;
        for (guint color = 1; color <= set->colors->len; color++)
            add_card(self, set, (SlipTerrainChoice){index, i, color});
    }
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipTerrainPanel *self = SLIP_TERRAIN_PANEL(panel);
    const SlipEditorState *state = slip_editor_state(slip_panel_editor(self));
    bool has_tilesets = slip_panel_map(self)->tilesets->len > 0;
    if (news.document) {
        slip_card_grid_clear(self->cards);
        g_hash_table_remove_all(self->terrains);
        for (guint index = 0; index < slip_panel_map(self)->tilesets->len; index++) {
            list_sets(self, index, true);
            list_sets(self, index, false);
        }
    }

    g_autofree char *current = state->tool == SLIP_TOOL_TERRAIN ? id_of(state->terrain) : NULL;
    slip_card_grid_mark(self->cards, current);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "terrain.edit", has_tilesets);
    if (g_hash_table_size(self->terrains) > 0)
        return;
    slip_panel_show_empty(self, _("No Terrains"),
                          has_tilesets ? _("Mark which corners and edges of your tiles are which "
                                           "terrain, and the terrain brush will pick the tiles.")
                                       : _("Add a tileset first."));
}

static void on_chosen(SlipTerrainPanel *self, const char *id)
{
    const SlipTerrainChoice *terrain = g_hash_table_lookup(self->terrains, id);
    slip_editor_set_terrain(slip_panel_editor(self), *terrain);
}

static void edit(GtkWidget *self, const char *action, GVariant *parameter)
{
    slip_tileset_dialog_present_terrain(GTK_WINDOW(gtk_widget_get_root(self)),
                                        slip_panel_context(self));
}

static void slip_terrain_panel_finalize(GObject *object)
{
    g_hash_table_unref(SLIP_TERRAIN_PANEL(object)->terrains);
    G_OBJECT_CLASS(slip_terrain_panel_parent_class)->finalize(object);
}

static void slip_terrain_panel_class_init(SlipTerrainPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_terrain_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests = (SlipPanelNews){
        .document = SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES,
        .state = SLIP_STATE_TERRAIN | SLIP_STATE_TOOL,
    };
    slip_template_set(class, "panels/terrain_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipTerrainPanel, cards);
    SLIP_BIND_CALLBACKS(class, on_chosen);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "terrain.edit", NULL, edit);
}

static void slip_terrain_panel_init(SlipTerrainPanel *self)
{
    self->terrains = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    slip_template_init(self);
}

GtkWidget *slip_terrain_panel_new(SlipContext *context)
{
    return slip_panel_new(slip_terrain_panel_get_type(), context);
}
