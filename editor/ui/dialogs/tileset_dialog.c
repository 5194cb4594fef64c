#include "ui/dialogs/dialogs.h"

#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/tileset/page.h"

G_DECLARE_FINAL_TYPE(SlipTilesetDialog, slip_tileset_dialog, SLIP, TILESET_DIALOG, SlipDialog)

struct _SlipTilesetDialog {
    SlipDialog parent_instance;
    SlipPickedTiles picked;
    char *identity; /* of the tileset, whose index may come to mean another */
    SlipTileSheet *sheet;
    SlipLabel *note;
    GtkStack *pages;
};

G_DEFINE_FINAL_TYPE(SlipTilesetDialog, slip_tileset_dialog, SLIP_TYPE_DIALOG)

static const SlipTilesetLink *link_at(SlipContext *context, guint index)
{
    return &g_array_index(slip_context_map(context)->tilesets, SlipTilesetLink, index);
}

static const char *identity_of(const SlipTileset *tileset)
{
    return tileset->path ? tileset->path : tileset->name;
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
    SlipPickedTiles *picked = &self->picked;
    const SlipTilesetLink *link = link_at(picked->context, picked->tileset);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_array_set_size(picked->ids, 0);
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        SlipTileRef tile = slip_map_tile(slip_context_map(picked->context), stamp->cells[i]);
        if (tile.link == link && g_hash_table_add(seen, GUINT_TO_POINTER(tile.id)))
            g_array_append_val(picked->ids, tile.id);
    }

    g_autoptr(SlipStamp) first = slip_stamp_new(1, 1);
    if (picked->ids->len == 0) {
        const SlipTileset *tileset = link->tileset;
        bool is_collection = !slip_image_is_set(&tileset->image) && tileset->tiles->len > 0;
        guint32 id = is_collection ? ((SlipTile *)tileset->tiles->pdata[0])->id : 0;
        g_array_append_val(picked->ids, id);
        first->cells[0] = link->first_gid + id;
        stamp = first;
    }
    picked->first = g_array_index(picked->ids, guint32, 0);
    slip_tile_sheet_select(self->sheet, stamp);
    refresh_page(self);
}

/* Tile 0 also stands for the first tile of a tileset that has none. */
static bool has_picked_tiles(SlipTilesetDialog *self)
{
    const SlipTileset *tileset = slip_picked_tileset(&self->picked);
    if (!tileset || !g_str_equal(identity_of(tileset), self->identity))
        return false;
    for (guint i = 0; i < self->picked.ids->len; i++) {
        guint32 id = g_array_index(self->picked.ids, guint32, i);
        if (id > 0 && !slip_tileset_picture(tileset, id, &(SlipRect){0}))
            return false;
    }
    return true;
}

static void on_document_changed(SlipTilesetDialog *self, const SlipChange *change)
{
    if (!(change->kinds & (SLIP_CHANGED_TILESETS | SLIP_CHANGED_IMAGES)))
        return;
    slip_field_row_revert_focused(GTK_WINDOW(self));
    if (has_picked_tiles(self))
        slip_tile_sheet_show(self->sheet, self->picked.tileset);
    else
        gtk_window_destroy(GTK_WINDOW(self));
}

static void zoom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    slip_tile_sheet_zoom(SLIP_TILESET_DIALOG(widget)->sheet, g_str_equal(action, "sheet.zoom-in"));
}

static char *describe_place(const SlipTileset *tileset)
{
    if (!tileset->path)
        return g_strdup_printf(_("“%s” is kept inside this level"), tileset->name);
    g_autofree char *file = g_filename_display_basename(tileset->path);
    return g_strdup_printf(_("Saved to %s with the level, for every level that uses it"), file);
}

static void present(GtkWindow *parent, SlipContext *context, guint index, const char *page)
{
    const SlipTileset *tileset = slip_context_tileset(context, index);
    if (!tileset) {
        slip_context_notify(context, _("There is no tileset to edit. Add one first."));
        return;
    }

    SlipTilesetDialog *self =
        slip_dialog_new(slip_tileset_dialog_get_type(), parent, context, _("Edit Tileset"), NULL);
    SlipPickedTiles *picked = &self->picked;
    *picked = (SlipPickedTiles){context, self->sheet, index,
                                .ids = g_array_new(false, false, sizeof(guint32))};
    self->identity = g_strdup(identity_of(tileset));
    g_autofree char *place = describe_place(tileset);
    slip_label_set_text(self->note, place);
    slip_tile_sheet_set_source(self->sheet, slip_context_tile_source, context);
    slip_tile_sheet_show(self->sheet, index);
    pick_tiles(self, slip_editor_state(slip_context_editor(context))->stamp);

    gtk_stack_add_titled(self->pages, slip_collision_page_new(picked), "collision", _("Collision"));
    gtk_stack_add_titled(self->pages, slip_surface_page_new(picked), "surface", _("Surface"));
    gtk_stack_add_titled(self->pages, slip_animation_page_new(picked), "animation", _("Animation"));
    gtk_stack_add_titled(self->pages, slip_terrain_page_new(picked), "terrain", _("Terrain"));
    gtk_stack_set_visible_child_name(self->pages, page);
    g_signal_connect_object(context, "document-changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    slip_dialog_offer_undo(self);
    slip_dialog_present(self, NULL);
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
    g_array_unref(SLIP_TILESET_DIALOG(object)->picked.ids);
    g_free(SLIP_TILESET_DIALOG(object)->identity);
    G_OBJECT_CLASS(slip_tileset_dialog_parent_class)->finalize(object);
}

static void slip_tileset_dialog_class_init(SlipTilesetDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_tileset_dialog_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "sheet.zoom-in", NULL, zoom);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "sheet.zoom-out", NULL, zoom);
    slip_template_set(class, "dialogs/tileset_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipTilesetDialog, sheet, note, pages);
    SLIP_BIND_CALLBACKS(class, pick_tiles, refresh_page);
}

static void slip_tileset_dialog_init(SlipTilesetDialog *self)
{
    slip_template_init(self);
}
