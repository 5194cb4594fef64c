#include "core/boats/riders.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "game/formulas.h"

#include <math.h>

/* Tiles. */
#define GRID 0.5
#define DECK_PULL 0.4 /* on what does not walk */

SlipPoint slip_rider_settle(const SlipDesign *design, const SlipPlaced *hull,
                            const SlipEntitySetup *rider, SlipPoint place)
{
    SlipPoint snapped = {round(place.x / GRID) * GRID, round(place.y / GRID) * GRID};
    if (!hull || slip_rider_roams(rider))
        return snapped;

    g_autoptr(SlipDeck) deck = slip_deck_new(design, hull, place);
    double y = slip_deck_standing_height(deck, rider, (SlipPoint){snapped.x, place.y});
    if (isfinite(y) && (slip_rider_walks(rider) || fabs(y - place.y) <= DECK_PULL))
        snapped.y = y;
    return snapped;
}

static bool is_taken(const SlipBoatPlan *plan, SlipBox box)
{
    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *other = plan->layout->riders->pdata[i];
        SlipBox taken = slip_rider_box(&plan->riders[i], (SlipPoint){other->x, other->y});
        if (slip_box_overlaps(slip_box_grown(taken, GRID), box))
            return true;
    }
    return false;
}

SlipPoint slip_rider_find_room(const SlipDesign *design, const SlipBoatPlan *plan,
                               const SlipEntitySetup *rider)
{
    SlipRect cells = plan->hull ? slip_box_cells(plan->hull->box) : (SlipRect){0};
    int middle = cells.width / 2;
    g_autoptr(SlipDeck) deck =
        plan->hull ? slip_deck_new(design, plan->hull, (SlipPoint){middle, 0}) : NULL;

    /* From amidships outward, to either side in turn. */
    for (int i = 0; i < MIN(cells.width, 2 * SLIP_DECK_REACH); i++) {
        int column = middle + (i % 2 ? -(i + 1) : i) / 2;
        SlipPoint place = {column + 0.5, 0};
        place.y = slip_deck_standing_height(deck, rider, place) - slip_rider_orbit(rider);
        if (isfinite(place.y) && !is_taken(plan, slip_rider_box(rider, place)))
            return place;
    }
    return (SlipPoint){middle + 0.5, -cells.height - 0.5};
}

/* A spawner's layouts, loaded to be changed and stored. Each is NULL when it is gone. */
typedef struct {
    SlipLayouts *layouts;
    SlipLayout *layout;
    SlipRider *rider;
} RiderEdit;

static void edit_clear(RiderEdit *edit)
{
    g_clear_pointer(&edit->layouts, slip_layouts_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RiderEdit, edit_clear)

static RiderEdit load_for_edit(SlipDocument *document, SlipRiderAddress address)
{
    RiderEdit edit = {0};
    if (slip_document_object(document, address.spawner_id, NULL))
        edit.layouts = slip_document_load_layouts(document, address.spawner_id, NULL);
    if (edit.layouts)
        edit.layout = slip_layouts_find(edit.layouts, address.layout);
    if (edit.layout && address.index < edit.layout->riders->len)
        edit.rider = edit.layout->riders->pdata[address.index];
    return edit;
}

void slip_edit_add_rider(SlipDocument *document, SlipRiderAddress address, const char *type,
                         SlipPoint place)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.layout)
        return;
    slip_layout_add_rider(edit.layout, type, place.x, place.y);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Add Rider"));
}

void slip_edit_copy_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return;
    SlipRider *copy = slip_layout_add_rider(edit.layout, edit.rider->type, place.x, place.y);
    copy->settings = slip_properties_copy(edit.rider->settings);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Duplicate Rider"));
}

void slip_edit_move_rider(SlipDocument *document, SlipRiderAddress address, SlipPoint place)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider || (edit.rider->x == place.x && edit.rider->y == place.y))
        return;
    edit.rider->x = place.x;
    edit.rider->y = place.y;
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Move Rider"));
}

static bool faces_left(const SlipEntityType *type, const SlipProperties *settings)
{
    SlipEntitySetup setup;
    slip_entity_setup_init(&setup, type);
    slip_entity_setup_apply(&setup, settings, "", NULL);
    bool left = slip_rider_faces_left(&setup, settings);
    slip_entity_setup_clear(&setup);
    return left;
}

static void set_setting(SlipRider *rider, const char *key, const char *text)
{
    if (text)
        slip_properties_set(&rider->settings, key, SLIP_PROPERTY_STRING, text);
    else
        slip_properties_remove(rider->settings, key);
}

void slip_edit_flip_rider(SlipDocument *document, SlipRiderAddress address)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return;
    const SlipEntityType *type =
        slip_entity_types_find(slip_document_entity_types(document), edit.rider->type);
    bool left = !faces_left(type, edit.rider->settings);
    const char *text = left ? "true" : "false";
    set_setting(edit.rider, "left", left == faces_left(type, NULL) ? NULL : text);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Flip Rider"));
}

void slip_edit_remove_rider(SlipDocument *document, SlipRiderAddress address)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return;
    g_ptr_array_remove_index(edit.layout->riders, address.index);
    slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Delete Rider"));
}

static bool has_field(const SlipEntityType *type, const char *key)
{
    return slip_name_equal(key, "left") || slip_schema_find(&slip_instance_stats_schema, key) ||
           (type->behaviour && slip_schema_find(type->behaviour, key));
}

static bool change_type(SlipDocument *document, SlipRider *rider, const char *name, GError **error)
{
    const SlipEntityType *type = slip_entity_types_find(slip_document_entity_types(document), name);
    if (!type)
        return slip_refuse(error, _("There is no entity type “%s”. Choose one from the list."),
                           name);

    slip_replace_text(&rider->type, type->name);
    for (guint i = slip_properties_count(rider->settings); i-- > 0;) {
        if (!has_field(type, ((const SlipProperty *)rider->settings->pdata[i])->name))
            g_ptr_array_remove_index(rider->settings, i);
    }
    return true;
}

bool slip_edit_set_rider_field(SlipDocument *document, SlipRiderAddress address, const char *key,
                               const char *text, GError **error)
{
    g_auto(RiderEdit) edit = load_for_edit(document, address);
    if (!edit.rider)
        return true;

    const SlipField *own = slip_schema_find(&slip_rider_schema, key);
    bool accepted = true;
    if (!own)
        set_setting(edit.rider, key, text);
    else if (own->kind == SLIP_FIELD_ENTITY_TYPE)
        accepted = change_type(document, edit.rider, text ? text : "", error);
    else
        accepted = slip_field_set(own, edit.rider, text, SLIP_NOWHERE, error);
    if (accepted)
        slip_edit_store_layouts(document, address.spawner_id, edit.layouts, _("Edit Rider"));
    return accepted;
}
