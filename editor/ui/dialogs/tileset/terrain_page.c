/* The tileset's terrain sets (Tiled's Wang sets), and the terrains of one of them. */
#include "ui/dialogs/tileset/terrain_marker.h"

#include "core/edit/tilesets.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipTerrainPage, slip_terrain_page, SLIP, TERRAIN_PAGE, SlipPanel)

struct _SlipTerrainPage {
    SlipPanel parent_instance;
    const SlipTilesetWork *work;
    guint wang_set, color; /* the colour counts from 1, and is 0 in a set with none */
    GtkStringList *set_names;
    GtkWidget *chooser, *tile_heading;
    GtkListBox *list;
    SlipFieldRow *name_row, *color_row;
    SlipTerrainMarker *marker;
};

G_DEFINE_FINAL_TYPE(SlipTerrainPage, slip_terrain_page, SLIP_TYPE_PANEL)

static const SlipChoice set_kinds[] = {
    [SLIP_WANG_CORNER] = {"corner", N_("Corners: patches of ground")},
    [SLIP_WANG_EDGE] = {"edge", N_("Edges: roads and fences")},
    [SLIP_WANG_MIXED] = {"mixed", N_("Corners and edges")},
    {NULL, NULL},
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
    return slip_work_tileset(self->work)->wang_sets;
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

static void show_color(SlipTerrainPage *self, guint index, const SlipWangColor *color)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    if (!row) {
        GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start", 6, NULL);
        gtk_box_append(GTK_BOX(box), slip_swatch_new());
        gtk_box_append(GTK_BOX(box), slip_label_new(""));
        row = GTK_LIST_BOX_ROW(slip_list_box_add(self->list, box, ""));
    }
    const char *name = *color->name ? color->name : _("Unnamed");
    GtkWidget *swatch = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    slip_swatch_set_color(swatch, color->color);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(swatch)), name);
    slip_widget_set_label(GTK_WIDGET(row), name);
}

static void show_details(SlipTerrainPage *self, const SlipWangColor *color)
{
    char text[SLIP_COLOR_TEXT_SIZE];
    g_autofree char *title = slip_work_title(self->work);
    gtk_label_set_text(GTK_LABEL(self->tile_heading), title);
    slip_field_row_show(self->name_row, (SlipFieldValue){.text = color->name});
    slip_field_row_show(self->color_row,
                        (SlipFieldValue){.text = slip_color_format(text, color->color)});
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipTerrainPage *self = SLIP_TERRAIN_PAGE(panel);
    self->wang_set = MIN(self->wang_set, MAX(sets_of(self)->len, 1) - 1);
    const SlipWangSet *set = set_of(self);
    guint count = set ? set->colors->len : 0;
    self->color = MIN(MAX(self->color, 1), count);

    show_sets(self);
    for (guint i = 0; i < count; i++)
        show_color(self, i, set->colors->pdata[i]);
    slip_list_box_truncate(self->list, count);
    slip_list_box_choose(self->list, (int)self->color - 1);
    slip_terrain_marker_show(self->marker, self->wang_set, self->color);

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
        show_details(self, color_of(self));
    }
}

static void on_set_chosen(SlipTerrainPage *self)
{
    if (slip_panel_is_refreshing(self))
        return;
    self->wang_set = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser));
    slip_panel_queue_refresh(self);
}

static void on_row_selected(SlipTerrainPage *self, GtkListBoxRow *row)
{
    if (!row || slip_panel_is_refreshing(self))
        return;
    self->color = gtk_list_box_row_get_index(row) + 1;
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
    slip_edit_change_wang_color(slip_panel_document(self), self->work->tileset, self->wang_set,
                                self->color, name, color);
    slip_panel_queue_refresh(self);
    return true;
}

static void add_terrain(SlipTerrainPage *self, const char *name)
{
    guint count = set_of(self)->colors->len;
    self->color = count + 1;
    slip_edit_add_wang_color(slip_panel_document(self), self->work->tileset, self->wang_set, name,
                             new_colors[count % G_N_ELEMENTS(new_colors)]);
}

/* A set starts with one terrain, so that it can be painted at once. */
static bool accept_set(void *panel, SlipAnswer answer, GError **error)
{
    SlipTerrainPage *self = panel;
    SlipDocument *document = slip_panel_document(self);
    self->wang_set = sets_of(self)->len;
    slip_document_begin(document, _("Add Terrain Set"));
    slip_edit_add_wang_set(document, self->work->tileset, answer.name, answer.kind);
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
    slip_edit_rename_wang_set(slip_panel_document(self), self->work->tileset, self->wang_set,
                              answer.name);
    return true;
}

static void rename_set(GtkWidget *self, const char *action, GVariant *parameter)
{
    SlipPrompt prompt = {_("Rename Terrain Set"), _("_Rename"),
                         set_of(SLIP_TERRAIN_PAGE(self))->name, .accept = accept_set_name};
    slip_prompt_present(self, slip_panel_bar(self), &prompt);
}

static void remove_set(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTerrainPage *self = SLIP_TERRAIN_PAGE(widget);
    slip_edit_remove_wang_set(slip_panel_document(self), self->work->tileset, self->wang_set);
}

static void add(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTerrainPage *self = SLIP_TERRAIN_PAGE(widget);
    g_autofree char *name = g_strdup_printf(_("Terrain %u"), set_of(self)->colors->len + 1);
    add_terrain(self, name);
}

static void remove_terrain(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTerrainPage *self = SLIP_TERRAIN_PAGE(widget);
    if (color_of(self))
        slip_edit_remove_wang_color(slip_panel_document(self), self->work->tileset, self->wang_set,
                                    self->color);
}

static GtkWidget *build_details(SlipTerrainPage *self)
{
    static const SlipFieldOwner owner = {.apply = apply};
    self->name_row = slip_field_row_new(&name_field, SLIP_FIELD_STYLE_PLAIN, &owner, self);
    self->color_row = slip_field_row_new(&color_field, SLIP_FIELD_STYLE_COLOR, &owner, self);
    self->tile_heading = slip_heading_new("");
    self->marker = slip_terrain_marker_new(self->work);

    GtkWidget *form = slip_form_new();
    gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->name_row));
    gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->color_row));
    gtk_box_append(GTK_BOX(form), self->tile_heading);
    gtk_box_append(GTK_BOX(form), slip_hint_new(_("The parts that show this terrain:")));
    gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->marker));
    return form;
}

static void slip_terrain_page_class_init(SlipTerrainPageClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_TILESETS;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "terrain.add-set", NULL, add_set);
    gtk_widget_class_install_action(widget, "terrain.rename-set", NULL, rename_set);
    gtk_widget_class_install_action(widget, "terrain.remove-set", NULL, remove_set);
    gtk_widget_class_install_action(widget, "terrain.add", NULL, add);
    gtk_widget_class_install_action(widget, "terrain.remove", NULL, remove_terrain);
}

static void slip_terrain_page_init(SlipTerrainPage *self)
{
    self->set_names = gtk_string_list_new(NULL);
    self->chooser = slip_drop_down_new(self->set_names, _("Terrain Set"));
    g_object_set(self->chooser, "hexpand", true, "tooltip-text", _("Terrain Set"), NULL);
    g_signal_connect_swapped(self->chooser, "notify::selected", G_CALLBACK(on_set_chosen), self);

    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_Add Set…"), "terrain.add-set");
    g_menu_append(menu, _("Re_name Set…"), "terrain.rename-set");
    g_menu_append(menu, _("_Remove Set"), "terrain.remove-set");

    slip_panel_add_to_bar(self, self->chooser);
    slip_panel_add_to_bar(
        self, slip_action_button_new("list-add-symbolic", _("Add Terrain"), "terrain.add"));
    slip_panel_add_to_bar(
        self, slip_action_button_new("user-trash-symbolic", _("Remove Terrain"), "terrain.remove"));
    slip_panel_add_to_bar(self,
                          slip_menu_button_new("view-more-symbolic", _("Terrain Set Menu"), menu));
}

GtkWidget *slip_terrain_page_new(const SlipTilesetWork *work)
{
    SlipTerrainPage *self = slip_panel_new(slip_terrain_page_get_type(), work->context);
    SlipTerrainChoice terrain = slip_editor_state(slip_panel_editor(self))->terrain;
    self->work = work;
    if (terrain.tileset == work->tileset) {
        self->wang_set = terrain.wang_set;
        self->color = terrain.color;
    }

    self->list = GTK_LIST_BOX(slip_list_box_new(_("Terrains")));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    GtkWidget *heading = slip_form_new();
    gtk_box_append(GTK_BOX(heading), slip_title_new(_("Terrains")));
    gtk_box_append(GTK_BOX(heading),
                   slip_hint_new(_("Choose one, and paint it on the parts of the tiles that show "
                                   "it. The right button erases.")));

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), heading);
    gtk_box_append(GTK_BOX(content), slip_scroller_new(GTK_WIDGET(self->list)));
    gtk_box_append(GTK_BOX(content), build_details(self));
    slip_panel_set_content(self, content);
    return GTK_WIDGET(self);
}
