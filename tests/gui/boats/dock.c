#include "gui/boats/dock.h"

SlipDesk *dock_new(void)
{
    SlipDesk *desk = slip_desk_new();
    g_autofree char *original = slip_test_source_path("tests/cases/boats");
    desk->project = slip_scratch_copy(desk->folder, "boats", original);
    slip_desk_open(desk, desk->project);
    slip_gui_key("s");
    return desk;
}

GtkWidget *open_page(const char *keys, const char *type_name)
{
    slip_gui_key(keys);
    GtkWidget *page = slip_fixture_panel(type_name);
    slip_gui_key("ctrl+slash");
    return page;
}

static const SlipDesign *design_of(SlipDesk *desk)
{
    return slip_document_boats(slip_desk_document(desk))->design;
}

const SlipPlaced *spawner_of(SlipDesk *desk)
{
    return design_of(desk)->by_class[SLIP_CLASS_BOAT_SPAWNER]->pdata[0];
}

SlipRowHandles handles_of(SlipDesk *desk)
{
    SlipRowHandles handles;
    g_assert_true(slip_row_overlay_handles(slip_window_canvas(desk->window),
                                           spawner_of(desk)->object->id, &handles));
    return handles;
}

void drag_tiles(SlipDesk *desk, double from_x, double from_y, double to_x, double to_y)
{
    slip_desk_drag(desk, (SlipPoint){from_x, from_y}, (SlipPoint){to_x, to_y}, SLIP_GUI_LEFT);
}

void drag_knob(SlipDesk *desk, SlipPoint knob, double pixels)
{
    slip_gui_drag(slip_desk_canvas(desk), (int)knob.x, knob.y, (int)knob.x + pixels, knob.y,
                  SLIP_GUI_LEFT);
}

double tile_size(SlipDesk *desk)
{
    return slip_canvas_camera(slip_window_canvas(desk->window))->zoom *
           slip_document_map(slip_desk_document(desk))->tile_width;
}

void aim_at_deck(double x, double y)
{
    GtkWidget *deck = slip_gui_find_type(NULL, SLIP_TYPE_DECK_VIEW);
    SlipDeckFit fit = slip_deck_view_fit(SLIP_DECK_VIEW(deck));
    SlipPoint at = {fit.corner.x + x * fit.tile.x, fit.corner.y + y * fit.tile.y};
    slip_gui_move(deck, at.x, at.y);
}

void drag_from_palette(const char *type, double x, double y)
{
    g_autofree char *name = g_strdup_printf("Add Rider “%s”", type);
    slip_gui_move(slip_gui_find(NULL, name), 12, 12);
    slip_gui_press(SLIP_GUI_LEFT);
    aim_at_deck(x + 1, y);
    aim_at_deck(x, y);
    slip_gui_release(SLIP_GUI_LEFT);
}

char *ranges_text(SlipDesk *desk)
{
    const GPtrArray *ranges = design_of(desk)->by_class[SLIP_CLASS_BOAT_LAYOUT_RANGE];
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < ranges->len; i++) {
        const SlipPlaced *range = ranges->pdata[i];
        g_string_append_printf(text, "%s%g-%g %s", i ? ", " : "", range->box.x,
                               range->box.x + range->box.width, range->fields.range.layout);
    }
    return g_string_free(text, false);
}

char *riders_text(SlipDesk *desk, const char *layout)
{
    const SlipBoatPlan *plan = slip_boat_spawner_plan(spawner_of(desk), layout);
    g_assert_nonnull(plan);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        g_string_append_printf(text, "%s%s %g,%g", i ? "; " : "", rider->type, rider->x, rider->y);
        for (guint j = 0; j < slip_properties_count(rider->settings); j++) {
            const SlipProperty *setting = rider->settings->pdata[j];
            g_string_append_printf(text, " %s=%s", setting->name, setting->value);
        }
    }
    return g_string_free(text, false);
}
