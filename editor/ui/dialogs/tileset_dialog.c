#include "ui/dialogs/tileset_dialog.h"

#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/tileset/page.h"
#include "ui/widgets/widgets.h"

#define PAGE_WIDTH 300

G_DECLARE_FINAL_TYPE(SlipTilesetDialog, slip_tileset_dialog, SLIP, TILESET_DIALOG, SlipDialog)

struct _SlipTilesetDialog {
    SlipDialog parent_instance;
    SlipTilesetWork work;
    guint tileset_count; /* of the map: when it changes, the index may mean another tileset */
    GtkStack *pages;
};

G_DEFINE_FINAL_TYPE(SlipTilesetDialog, slip_tileset_dialog, SLIP_TYPE_DIALOG)

static const SlipTilesetLink *link_at(SlipContext *context, guint index)
{
    return &g_array_index(slip_context_map(context)->tilesets, SlipTilesetLink, index);
}

static void refresh_page(SlipTilesetDialog *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    if (page)
        slip_panel_queue_refresh(page);
}

/* Takes the tiles of `stamp` that are this tileset's, or else the tileset's first. */
static void pick_tiles(SlipTilesetDialog *self, const SlipStamp *stamp)
{
    SlipTilesetWork *work = &self->work;
    const SlipTilesetLink *link = link_at(work->context, work->tileset);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_array_set_size(work->tile_ids, 0);
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        SlipTileRef tile = slip_map_tile(slip_context_map(work->context), stamp->cells[i]);
        if (tile.link == link && g_hash_table_add(seen, GUINT_TO_POINTER(tile.id)))
            g_array_append_val(work->tile_ids, tile.id);
    }

    g_autoptr(SlipStamp) first = slip_stamp_new(1, 1);
    if (work->tile_ids->len == 0) {
        const SlipTileset *tileset = link->tileset;
        bool is_collection = !slip_image_is_set(&tileset->image) && tileset->tiles->len > 0;
        guint32 id = is_collection ? ((SlipTile *)tileset->tiles->pdata[0])->id : 0;
        g_array_append_val(work->tile_ids, id);
        first->cells[0] = link->first_gid + id;
        stamp = first;
    }
    slip_tile_sheet_select(work->sheet, stamp);
}

static void on_picked(SlipTilesetDialog *self, const SlipStamp *stamp)
{
    pick_tiles(self, stamp);
    refresh_page(self);
}

static void on_document_changed(SlipTilesetDialog *self, const SlipChange *change)
{
    if (!(change->kinds & (SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES)))
        return;
    if (slip_context_map(self->work.context)->tilesets->len != self->tileset_count ||
        !slip_work_tileset(&self->work))
        gtk_window_destroy(GTK_WINDOW(self));
    else
        slip_tile_sheet_show(self->work.sheet, self->work.tileset);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    slip_tile_sheet_zoom(SLIP_TILESET_DIALOG(widget)->work.sheet,
                         g_str_equal(action, "sheet.zoom-in"));
}

static void fill_header(SlipTilesetDialog *self)
{
    AdwHeaderBar *header = slip_dialog_header(self);
    adw_header_bar_set_title_widget(
        header, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->pages, NULL));
    slip_dialog_offer_undo(self);
}

static GtkWidget *build_sheet_side(SlipTilesetDialog *self)
{
    const SlipTileset *tileset = slip_work_tileset(&self->work);
    g_autofree char *file = tileset->path ? g_filename_display_basename(tileset->path) : NULL;
    g_autofree char *text =
        file ? g_strdup_printf(_("Saved to %s with the level, for every level that uses it"), file)
             : g_strdup_printf(_("“%s” is kept inside this level"), tileset->name);
    GtkWidget *note = slip_caption_new(text);
    g_object_set(note, "hexpand", true, "margin-start", 6, NULL);

    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(bar, "panel-bar");
    gtk_box_append(GTK_BOX(bar), note);
    gtk_box_append(GTK_BOX(bar), slip_action_button_new("zoom-out-symbolic", _("Smaller Tiles"),
                                                        "sheet.zoom-out"));
    gtk_box_append(GTK_BOX(bar),
                   slip_action_button_new("zoom-in-symbolic", _("Larger Tiles"), "sheet.zoom-in"));

    GtkWidget *side = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(side, "view");
    gtk_box_append(GTK_BOX(side),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->work.sheet, "hexpand",
                                true, "vexpand", true, "focusable", false, NULL));
    gtk_box_append(GTK_BOX(side), bar);
    return side;
}

static void present(GtkWindow *parent, SlipContext *context, guint tileset, const char *page)
{
    if (!slip_context_tileset(context, tileset)) {
        slip_context_notify(context, _("There is no tileset to edit. Add one first."));
        return;
    }

    SlipTilesetDialog *self =
        slip_dialog_new(slip_tileset_dialog_get_type(), parent, context, _("Edit Tileset"), NULL);
    SlipTilesetWork *work = &self->work;
    *work = (SlipTilesetWork){context, g_object_new(SLIP_TYPE_TILE_SHEET, NULL), tileset,
                              g_array_new(false, false, sizeof(guint32))};
    slip_tile_sheet_set_source(work->sheet, slip_context_tile_source, context);
    self->tileset_count = slip_context_map(context)->tilesets->len;
    slip_tile_sheet_show(work->sheet, tileset);
    pick_tiles(self, slip_editor_state(slip_context_editor(context))->stamp);

    self->pages = g_object_new(GTK_TYPE_STACK, "width-request", PAGE_WIDTH, NULL);
    gtk_stack_add_titled(self->pages, slip_collision_page_new(work), "collision", _("Collision"));
    gtk_stack_add_titled(self->pages, slip_animation_page_new(work), "animation", _("Animation"));
    gtk_stack_add_titled(self->pages, slip_terrain_page_new(work), "terrain", _("Terrain"));
    gtk_stack_set_visible_child_name(self->pages, page);
    fill_header(self);

    g_signal_connect_swapped(work->sheet, "picked", G_CALLBACK(on_picked), self);
    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(refresh_page), self);
    g_signal_connect_object(context, "document-changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(content), build_sheet_side(self));
    gtk_box_append(GTK_BOX(content), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->pages));
    gtk_window_set_default_size(GTK_WINDOW(self), 1000, 620);
    slip_dialog_present(self, content);
}

static guint tileset_of_stamp(SlipContext *context)
{
    const SlipStamp *stamp = slip_editor_state(slip_context_editor(context))->stamp;
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        SlipTileRef tile = slip_map_tile(slip_context_map(context), stamp->cells[i]);
        if (tile.tileset)
            return tile.link - link_at(context, 0);
    }
    return 0;
}

void slip_tileset_dialog_present(GtkWindow *parent, SlipContext *context)
{
    present(parent, context, tileset_of_stamp(context), "collision");
}

void slip_tileset_dialog_present_for(GtkWindow *parent, SlipContext *context, guint tileset)
{
    present(parent, context, tileset, "collision");
}

void slip_tileset_dialog_present_terrain(GtkWindow *parent, SlipContext *context)
{
    SlipTerrainChoice terrain = slip_editor_state(slip_context_editor(context))->terrain;
    present(parent, context, terrain.color ? terrain.tileset : tileset_of_stamp(context),
            "terrain");
}

static void slip_tileset_dialog_finalize(GObject *object)
{
    g_array_unref(SLIP_TILESET_DIALOG(object)->work.tile_ids);
    G_OBJECT_CLASS(slip_tileset_dialog_parent_class)->finalize(object);
}

static void slip_tileset_dialog_class_init(SlipTilesetDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_tileset_dialog_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "sheet.zoom-in", NULL, zoom);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "sheet.zoom-out", NULL, zoom);
}

static void slip_tileset_dialog_init(SlipTilesetDialog *self)
{
}
