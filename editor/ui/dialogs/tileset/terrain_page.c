/* The tileset's terrain sets (Tiled's Wang sets), and the terrains of one of them. Tiles are marked
 * by painting on the sheet, or from the keyboard with a grid of buttons. */
#include "ui/dialogs/tileset/page.h"

#include "ui/dialogs/tileset/wang_spots.h"
#include "ui/widgets/list.h"
#include "ui/widgets/prompt.h"

G_DECLARE_FINAL_TYPE(SlipTerrainPage, slip_terrain_page, SLIP, TERRAIN_PAGE, SlipPanel)

struct _SlipTerrainPage {
    SlipPanel parent_instance;
    const SlipPickedTiles *picked;
    guint wang_set, color; /* the colour counts from 1, and is 0 in a set with none */
    gint64 stroke;         /* when the one under way began, or 0 */
    GtkStringList *set_names;
    GtkWidget *chooser, *spot_buttons[SLIP_WANG_SPOTS];
    SlipList *list;
    GtkBox *details;
    SlipFieldRow *name_row, *color_row;
    SlipLabel *title;
    GtkGrid *spots;
};

G_DEFINE_FINAL_TYPE(SlipTerrainPage, slip_terrain_page, SLIP_TYPE_PANEL)

static const SlipChoice set_kinds[] = {
    [SLIP_WANG_CORNER] = {"corner", N_("Corners: patches of ground")},
    [SLIP_WANG_EDGE] = {"edge", N_("Edges: roads and fences")},
    [SLIP_WANG_MIXED] = {"mixed", N_("Corners and edges")},
    {NULL, NULL},
};

static const char *const spot_names[SLIP_WANG_SPOTS] = {
    N_("Top Edge"),    N_("Top Right Corner"),   N_("Right Edge"), N_("Bottom Right Corner"),
    N_("Bottom Edge"), N_("Bottom Left Corner"), N_("Left Edge"),  N_("Top Left Corner"),
};

static const SlipColor new_colors[] = {
    {true, 0xe0, 0x1b, 0x24, 0xff}, {true, 0x2e, 0xc2, 0x7e, 0xff}, {true, 0x35, 0x84, 0xe4, 0xff},
    {true, 0xf6, 0xd3, 0x2d, 0xff}, {true, 0x91, 0x41, 0xac, 0xff}, {true, 0xff, 0x78, 0x00, 0xff},
};

static const SlipField name_field = {"Name", SLIP_FIELD_TEXT, .label = N_("Name"),
                                     .help = N_("What the terrain is called.")};
static const SlipField color_field = {"Colour", SLIP_FIELD_TEXT, .label = N_("Colour"),
                                      .help = N_("The colour that marks it on the sheet.")};

static const GPtrArray *sets_of(SlipTerrainPage *self)
{
    return slip_picked_tileset(self->picked)->wang_sets;
}

static const SlipWangSet *set_of(SlipTerrainPage *self)
{
    return self->wang_set < sets_of(self)->len ? sets_of(self)->pdata[self->wang_set] : NULL;
}

static const SlipWangColor *color_of(SlipTerrainPage *self)
{
    const SlipWangSet *set = set_of(self);
    bool exists = set && self->color > 0 && self->color <= set->colors->len;
    return exists ? set->colors->pdata[self->color - 1] : NULL;
}

/* Marking tiles */

static void mark(SlipTerrainPage *self, guint32 tile_id, int spot, bool erasing)
{
    SlipWangTile tile = slip_wang_find_tile(set_of(self), tile_id);
    guint color = erasing ? 0 : self->color;
    if (tile.colors[spot] == color)
        return;
    tile.colors[spot] = color;
    slip_edit_set_wang_tile(slip_panel_document(self), self->picked->tileset, self->wang_set, tile);
}

static void decorate(void *self, cairo_t *cairo, guint32 tile_id, SlipBox box)
{
    if (set_of(self))
        slip_wang_draw_tile(cairo, set_of(self), tile_id, box);
}

/* Each mark joins the undo step of the last, so no transaction is open when the tileset changes
 * or the level closes in mid-stroke. */
static void paint(void *data, SlipSheetStroke stroke)
{
    SlipTerrainPage *self = data;
    if (stroke.begins)
        self->stroke = g_get_monotonic_time();
    if (!self->stroke || !stroke.on_tile || !color_of(self))
        return;

    int spot = slip_wang_spot_at(set_of(self)->kind, stroke.within);
    g_autofree char *key = g_strdup_printf("stroke %" G_GINT64_FORMAT, self->stroke);
    slip_document_begin(slip_panel_document(self), _("Mark Terrain"));
    if (spot >= 0)
        mark(self, stroke.tile_id, spot, stroke.erasing);
    slip_document_commit_merging(slip_panel_document(self), key);
}

static void on_spot_clicked(SlipTerrainPage *self, GtkWidget *button)
{
    const GArray *ids = self->picked->ids;
    bool erasing = !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
    int spot = 0;
    while (self->spot_buttons[spot] != button)
        spot++;

    slip_document_begin(slip_panel_document(self), _("Mark Terrain"));
    for (guint i = 0; color_of(self) && i < ids->len; i++)
        mark(self, g_array_index(ids, guint32, i), spot, erasing);
    slip_document_commit(slip_panel_document(self));
}

/* Showing */

static void show_sets(SlipTerrainPage *self)
{
    const GPtrArray *sets = sets_of(self);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < sets->len; i++)
        g_ptr_array_add(names, ((SlipWangSet *)sets->pdata[i])->name);
    slip_string_list_update(self->set_names, names);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->chooser), self->wang_set);
    gtk_widget_set_sensitive(self->chooser, sets->len > 0);
}

static void list_color(SlipTerrainPage *self, const SlipWangColor *color)
{
    GtkWidget *swatch = slip_swatch_new();
    slip_swatch_set_color(swatch, color->color);
    g_object_set(swatch, "margin-start", 6, "margin-end", 6, NULL);
    slip_list_add(self->list, (SlipListEntry){.text = *color->name ? color->name : _("Unnamed"),
                                              .start = swatch});
}

static void show_details(SlipTerrainPage *self, const SlipWangSet *set, const SlipWangColor *color)
{
    char text[SLIP_COLOR_TEXT_SIZE];
    slip_picked_show_title(self->picked, self->title);
    slip_field_row_show(self->name_row, (SlipFieldValue){.text = color->name});
    slip_field_row_show(self->color_row,
                        (SlipFieldValue){.text = slip_color_format(text, color->color)});

    SlipWangTile tile = slip_wang_find_tile(set, self->picked->first);
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++)
        g_object_set(self->spot_buttons[spot], "sensitive", slip_wang_uses_spot(set->kind, spot),
                     "active", tile.colors[spot] == self->color, NULL);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipTerrainPage *self = SLIP_TERRAIN_PAGE(panel);
    if (!color_of(self))
        self->stroke = 0;
    self->wang_set = MIN(self->wang_set, MAX(sets_of(self)->len, 1) - 1);
    const SlipWangSet *set = set_of(self);
    guint count = set ? set->colors->len : 0;
    self->color = MIN(MAX(self->color, 1), count);

    show_sets(self);
    for (guint i = 0; i < count; i++)
        list_color(self, set->colors->pdata[i]);
    slip_list_finish(self->list);
    slip_list_select(self->list, (int)self->color - 1);
    slip_tile_sheet_set_mode(self->picked->sheet, (SlipSheetMode){decorate, count ? paint : NULL},
                             self);

    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "terrain.rename-set", set != NULL);
    gtk_widget_action_set_enabled(widget, "terrain.remove-set", set != NULL);
    gtk_widget_action_set_enabled(widget, "terrain.add", set && count < G_MAXUINT8);
    gtk_widget_action_set_enabled(widget, "terrain.remove", count > 0);
    if (!set) {
        slip_panel_show_empty(self, _("No Terrain Sets"),
                              _("A set holds terrains that blend into each other, such as sand, "
                                "grass and water."));
        slip_panel_offer(self, _("Add Set…"), "terrain.add-set");
    } else if (count == 0) {
        slip_panel_show_empty(self, _("No Terrains"), _("Add one, then paint it on the tiles."));
        slip_panel_offer(self, _("Add Terrain"), "terrain.add");
    } else {
        show_details(self, set, color_of(self));
    }
}

/* Sets and terrains */

static void on_set_chosen(SlipTerrainPage *self)
{
    if (slip_panel_is_refreshing(self))
        return;
    self->wang_set = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser));
    slip_panel_queue_refresh(self);
}

static void on_selected(SlipTerrainPage *self, guint index)
{
    self->color = index + 1;
    slip_panel_queue_refresh(self);
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipTerrainPage *self = data;
    const SlipWangColor *before = color_of(self);
    if (!before)
        return true;

    g_autofree char *name = g_strdup(row == self->name_row ? text : before->name);
    SlipColor color = before->color;
    if (row == self->color_row && *text)
        slip_color_parse(text, &color);
    slip_edit_change_wang_color(slip_panel_document(self), self->picked->tileset, self->wang_set,
                                self->color, name, color);
    slip_panel_queue_refresh(self);
    return true;
}

/* A NULL `name` numbers it. */
static void add_terrain(SlipTerrainPage *self, const char *name)
{
    guint count = set_of(self)->colors->len;
    g_autofree char *numbered = g_strdup_printf(_("Terrain %u"), count + 1);
    self->color = count + 1;
    slip_edit_add_wang_color(slip_panel_document(self), self->picked->tileset, self->wang_set,
                             name ? name : numbered, new_colors[count % G_N_ELEMENTS(new_colors)]);
}

/* A set starts with one terrain, so that it can be painted at once. */
static bool accept_set(void *panel, SlipAnswer answer, GError **error)
{
    SlipTerrainPage *self = panel;
    SlipDocument *document = slip_panel_document(self);
    self->wang_set = sets_of(self)->len;
    slip_document_begin(document, _("Add Terrain Set"));
    slip_edit_add_wang_set(document, self->picked->tileset, answer.name, answer.kind);
    add_terrain(self, answer.name);
    slip_document_commit(document);
    return true;
}

static void add_set(GtkWidget *self, const char *action, GVariant *parameter)
{
    SlipPrompt prompt = {_("Add Terrain Set"), _("_Add"), .kinds = set_kinds, .accept = accept_set};
    slip_prompt_present(self, slip_panel_bar(self), &prompt);
}

static bool accept_set_name(void *panel, SlipAnswer answer, GError **error)
{
    SlipTerrainPage *self = panel;
    if (!set_of(self) || !g_str_equal(set_of(self)->name, answer.subject))
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, _("This terrain set is gone."));
    slip_edit_rename_wang_set(slip_panel_document(self), self->picked->tileset, self->wang_set,
                              answer.name);
    return true;
}

static void edit_set(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTerrainPage *self = SLIP_TERRAIN_PAGE(widget);
    SlipDocument *document = slip_panel_document(self);
    const SlipWangSet *set = set_of(self);
    if (!set)
        return;

    if (g_str_equal(action, "terrain.rename-set")) {
        SlipPrompt prompt = {_("Rename Terrain Set"), _("_Rename"), set->name, set->name,
                             .accept = accept_set_name};
        slip_prompt_present(self, slip_panel_bar(self), &prompt);
    } else if (g_str_equal(action, "terrain.remove-set")) {
        slip_edit_remove_wang_set(document, self->picked->tileset, self->wang_set);
    } else if (g_str_equal(action, "terrain.add")) {
        add_terrain(self, NULL);
    } else if (color_of(self)) {
        slip_edit_remove_wang_color(document, self->picked->tileset, self->wang_set, self->color);
    }
}

static const SlipWidgetAction actions[] = {
    {"terrain.add-set", NULL, add_set},     {"terrain.rename-set", NULL, edit_set},
    {"terrain.remove-set", NULL, edit_set}, {"terrain.add", NULL, edit_set},
    {"terrain.remove", NULL, edit_set},     {0},
};

static void slip_terrain_page_class_init(SlipTerrainPageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS;

    slip_install_actions(class, actions);

    slip_template_set(class, "dialogs/tileset/terrain_page.ui");
    SLIP_BIND_CHILDREN(class, SlipTerrainPage, list, details, title, spots);
    SLIP_BIND_CALLBACKS(class, on_selected);
}

static void slip_terrain_page_init(SlipTerrainPage *self)
{
    static const SlipFieldOwner owner = {.apply = apply};
    slip_template_init(self);
    self->name_row = slip_field_row_new(&name_field, SLIP_FIELD_STYLE_PLAIN, &owner, self);
    self->color_row = slip_field_row_new(&color_field, SLIP_FIELD_STYLE_COLOR, &owner, self);
    gtk_box_prepend(self->details, GTK_WIDGET(self->color_row));
    gtk_box_prepend(self->details, GTK_WIDGET(self->name_row));

    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        GtkWidget *button = self->spot_buttons[spot] = gtk_toggle_button_new();
        SlipRect cell = slip_wang_spot_cell(spot);
        slip_widget_set_label_and_tooltip(button, _(spot_names[spot]));
        g_signal_connect_data(button, "clicked", G_CALLBACK(on_spot_clicked), self, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        gtk_grid_attach(self->spots, button, cell.x, cell.y, 1, 1);
    }

    self->set_names = gtk_string_list_new(NULL);
    self->chooser = slip_drop_down_new(self->set_names, _("Terrain Set"));
    g_object_set(self->chooser, "hexpand", true, "tooltip-text", _("Terrain Set"), NULL);
    g_signal_connect_swapped(self->chooser, "notify::selected", G_CALLBACK(on_set_chosen), self);
    gtk_box_prepend(GTK_BOX(slip_panel_bar(self)), self->chooser);
}

GtkWidget *slip_terrain_page_new(const SlipPickedTiles *picked)
{
    SlipTerrainPage *self = slip_panel_new(slip_terrain_page_get_type(), picked->context);
    SlipTerrainChoice terrain = slip_editor_state(slip_panel_editor(self))->terrain;
    self->picked = picked;
    if (terrain.tileset == picked->tileset) {
        self->wang_set = terrain.wang_set;
        self->color = terrain.color;
    }
    return GTK_WIDGET(self);
}
