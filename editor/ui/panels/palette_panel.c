#include "ui/panels/panels.h"

#include "core/kits/kit_file.h"
#include "core/palette.h"
#include "game/classes.h"
#include "ui/context/panel.h"
#include "ui/context/subject_pictures.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/pixel_view.h"

G_DECLARE_FINAL_TYPE(SlipPalettePanel, slip_palette_panel, SLIP, PALETTE_PANEL, SlipPanel)

struct _SlipPalettePanel {
    SlipPanel parent_instance;
    GPtrArray *placeables; /* those on the cards */
    SlipCardGrid *cards;
    GtkWidget *search, *delete_kit;
};

G_DEFINE_FINAL_TYPE(SlipPalettePanel, slip_palette_panel, SLIP_TYPE_PANEL)

static const char *const shape_icons[] = {
    [SLIP_SHAPE_RECTANGLE] = "slip-rectangle-symbolic",
    [SLIP_SHAPE_POINT] = "mark-location-symbolic",
    [SLIP_SHAPE_ELLIPSE] = "slip-ellipse-symbolic",
    [SLIP_SHAPE_CAPSULE] = "slip-capsule-symbolic",
    [SLIP_SHAPE_POLYGON] = "slip-polygon-symbolic",
    [SLIP_SHAPE_POLYLINE] = "slip-path-symbolic",
    [SLIP_SHAPE_TEXT] = "insert-text-symbolic",
};

static void draw_badge(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *color)
{
    slip_set_color(cairo, *(const SlipColor *)color, 0.45);
    cairo_arc(cairo, width / 2.0, height / 2.0, MIN(width, height) / 2.0, 0, 2 * G_PI);
    cairo_fill(cairo);
}

/* An icon on a disc. A class's disc has the colour that the canvas gives its objects. */
static GtkWidget *badge_new(const char *icon, const SlipColor *color)
{
    static const SlipColor grey = {true, 160, 160, 160, 255};
    GtkWidget *disc = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SLIP_CARD_PICTURE_SIDE,
                                   "content-height", SLIP_CARD_PICTURE_SIDE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(disc), draw_badge,
                                   (void *)(color ? color : &grey), NULL);
    GtkWidget *badge = g_object_new(GTK_TYPE_OVERLAY, "child", disc, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(badge), gtk_image_new_from_icon_name(icon));
    return badge;
}

static GtkWidget *picture_of(SlipContext *context, const SlipPlaceable *placeable)
{
    switch (placeable->kind) {
    case SLIP_PLACEABLE_CLASS: {
        const SlipClass *class = slip_class_find(placeable->id);
        return badge_new(class->icon ? class->icon : shape_icons[placeable->shape], &class->color);
    }
    case SLIP_PLACEABLE_ENTITY:
        return slip_entity_picture_new(context, placeable->id, SLIP_CARD_PICTURE_SIDE);
    case SLIP_PLACEABLE_TEMPLATE:
        return badge_new("folder-templates-symbolic", NULL);
    case SLIP_PLACEABLE_KIT:
        if (!slip_document_find_kit(slip_context_document(context), placeable->id)->map)
            return badge_new("dialog-warning-symbolic", NULL);
        return slip_kit_picture_new(context, placeable->id, SLIP_CARD_PICTURE_SIDE);
    case SLIP_PLACEABLE_SHAPE:
        break;
    }
    if (g_str_equal(placeable->id, SLIP_PLACEABLE_TILE))
        return slip_stamp_picture_new(context, SLIP_CARD_PICTURE_SIDE);
    return badge_new(shape_icons[placeable->shape], NULL);
}

static bool same_cards(const GPtrArray *before, const GPtrArray *after)
{
    if (!before || before->len != after->len)
        return false;
    for (guint i = 0; i < before->len; i++) {
        const SlipPlaceable *a = before->pdata[i], *b = after->pdata[i];
        if (!g_str_equal(a->id, b->id) || !g_str_equal(a->label, b->label) ||
            !g_str_equal(a->help, b->help))
            return false;
    }
    return true;
}

static void list_placeables(SlipPalettePanel *self)
{
    g_autoptr(GPtrArray) before = self->placeables;
    self->placeables = slip_palette_list(slip_panel_document(self));
    if (same_cards(before, self->placeables))
        return;

    const char *group = NULL;
    slip_card_grid_clear(self->cards);
    for (guint i = 0; i < self->placeables->len; i++) {
        const SlipPlaceable *placeable = self->placeables->pdata[i];
        if (g_strcmp0(group, placeable->group) != 0)
            slip_card_grid_add_group(self->cards, placeable->group);
        group = placeable->group;
        slip_card_grid_add(self->cards,
                           (SlipCard){placeable->id, placeable->label, placeable->help,
                                      picture_of(slip_panel_context(self), placeable)});
    }
}

/* Shows the cards that match the search, and returns the best of them, or NULL. */
static const SlipPlaceable *filter(SlipPalettePanel *self)
{
    const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
    g_autoptr(GHashTable) matches = g_hash_table_new(g_str_hash, g_str_equal);
    const SlipPlaceable *first = NULL, *by_name = NULL;
    for (guint i = 0; i < self->placeables->len; i++) {
        SlipPlaceable *placeable = self->placeables->pdata[i];
        if (!slip_placeable_matches(placeable, query))
            continue;
        g_hash_table_add(matches, placeable->id);
        if (!first)
            first = placeable;
        /* The shortest, so that “spawner” is not taken for “Boat spawner”. */
        if (g_str_match_string(query, placeable->label, true) &&
            (!by_name || strlen(placeable->label) < strlen(by_name->label)))
            by_name = placeable;
    }
    slip_card_grid_filter(self->cards, matches);
    return by_name ? by_name : first;
}

/* The project's own kit that is in hand, or NULL. */
static const SlipKitFile *own_kit(SlipPalettePanel *self)
{
    const SlipEditorState *state = slip_editor_state(slip_panel_editor(self));
    const SlipKitFile *kit = slip_document_find_kit(slip_panel_document(self), state->placeable);
    return kit && !kit->is_built_in && state->tool == SLIP_TOOL_PLACE ? kit : NULL;
}

static void restore_kit(SlipPalettePanel *self, GObject *toast)
{
    g_autoptr(GError) error = NULL;
    SlipDocument *document = slip_panel_document(self);
    if (document && !slip_kit_write(document, g_object_get_data(toast, "path"),
                                    g_object_get_data(toast, "bytes"), &error))
        slip_context_report(slip_panel_context(self), _("Could Not Save the Kit"), error);
}

static void on_delete_kit(SlipPalettePanel *self)
{
    const SlipKitFile *kit = own_kit(self);
    if (!kit)
        return;

    g_autofree char *title = g_markup_printf_escaped(_("Deleted the kit “%s”"), kit->name);
    g_autofree char *path = g_strdup(kit->path);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = slip_kit_delete(slip_panel_document(self), path, &error);
    if (!bytes) {
        slip_context_report(slip_panel_context(self), _("Could Not Delete the Kit"), error);
        return;
    }

    AdwToast *toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("_Undo"));
    g_object_set_data_full(G_OBJECT(toast), "path", g_steal_pointer(&path), g_free);
    g_object_set_data_full(G_OBJECT(toast), "bytes", bytes, (GDestroyNotify)g_bytes_unref);
    slip_follow(self, toast, "button-clicked", restore_kit);
    slip_context_show_toast(slip_panel_context(self), toast);
    slip_editor_set_tool(slip_panel_editor(self), SLIP_TOOL_SELECT_OBJECTS);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipPalettePanel *self = SLIP_PALETTE_PANEL(panel);
    const SlipEditorState *state = slip_editor_state(slip_panel_editor(self));
    if (news.document & SLIP_CHANGED_FILES)
        list_placeables(self);
    if (news.document || (news.state & SLIP_STATE_STAMP))
        slip_widget_redraw_all(GTK_WIDGET(self->cards));
    slip_panel_set_empty(self, !filter(self));
    slip_card_grid_mark(self->cards, state->tool == SLIP_TOOL_PLACE ? state->placeable : NULL);
    gtk_widget_set_visible(self->delete_kit, own_kit(self) != NULL);
}

static void on_chosen(SlipPalettePanel *self, const char *id)
{
    const SlipKitFile *kit = slip_document_find_kit(slip_panel_document(self), id);
    if (kit && kit->problem)
        slip_context_notify(slip_panel_context(self), kit->problem);
    slip_editor_set_placeable(slip_panel_editor(self), id);
}

static void on_search_activated(SlipPalettePanel *self)
{
    const SlipPlaceable *best = filter(self);
    if (best)
        on_chosen(self, best->id);
}

static void on_search_stopped(GtkEditable *search)
{
    gtk_editable_set_text(search, "");
}

static void slip_palette_panel_finalize(GObject *object)
{
    g_clear_pointer(&SLIP_PALETTE_PANEL(object)->placeables, g_ptr_array_unref);
    G_OBJECT_CLASS(slip_palette_panel_parent_class)->finalize(object);
}

static void slip_palette_panel_class_init(SlipPalettePanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_palette_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests = (SlipPanelNews){
        .document = SLIP_CHANGED_FILES | SLIP_CHANGED_IMAGES | SLIP_CHANGED_TILESETS,
        .state = SLIP_STATE_PLACEABLE | SLIP_STATE_TOOL | SLIP_STATE_STAMP,
    };
    slip_template_set(class, "panels/palette_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipPalettePanel, cards, search, delete_kit);
    SLIP_BIND_CALLBACKS(class, on_chosen, on_search_activated, on_search_stopped, on_delete_kit,
                        slip_panel_queue_refresh);
}

static void slip_palette_panel_init(SlipPalettePanel *self)
{
    slip_template_init(self);
}

GtkWidget *slip_palette_panel_new(SlipContext *context)
{
    return slip_panel_new(slip_palette_panel_get_type(), context);
}
