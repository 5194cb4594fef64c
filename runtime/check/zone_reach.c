/* A goal, checkpoint or trigger that the player can never touch. How high and far the player jumps
 * is left to the solver. */
#include "check/places.h"

/* A larger map is not searched for walls that close off a part of it. */
#define MOST_CELLS (1 << 20)

/* The cells that something which flew could get to from the start. */
typedef struct {
    SlipRect area; /* the map, and a row of sky above it */
    bool *is_seen, *is_reached;
} Region;

static void clear_region(Region *region)
{
    g_free(region->is_seen);
    g_free(region->is_reached);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Region, clear_region)

static int index_of(const Region *region, int x, int y)
{
    return (y - region->area.y) * region->area.width + (x - region->area.x);
}

static void visit(const SlipCheck *check, Region *region, GArray *queue, int x, int y)
{
    if (!slip_rect_contains(region->area, x, y) || region->is_seen[index_of(region, x, y)])
        return;
    int index = index_of(region, x, y);
    region->is_seen[index] = true;
    if (y > region->area.y && slip_check_is_buried(check, (SlipEdges){x, y, x + 1, y + 1}))
        return;
    region->is_reached[index] = true;
    g_array_append_val(queue, index);
}

static void visit_start(const SlipCheck *check, Region *region, GArray *queue, SlipPoint start)
{
    visit(check, region, queue, slip_cell_of(start.x), MAX(slip_cell_of(start.y), region->area.y));
    visit(check, region, queue, slip_cell_of(start.x - SLIP_CONTACT),
          slip_cell_of(start.y - SLIP_CONTACT));
}

static void visit_warps(const SlipCheck *check, Region *region, GArray *queue)
{
    const SlipLevel *level = check->level;
    for (uint32_t i = 0; i < level->actions.count; i++) {
        const SlipActionPlan *action = &level->actions.items[i];
        const SlipTargetPlan *target =
            action->verb == SLIP_VERB_WARP ? &level->targets.items[action->arguments[0]] : NULL;
        if (target && !target->is_player)
            visit_start(check, region, queue, target->origin.point);
    }
}

/* It has no cells where the search does not apply. A scroll pushes the player through walls. */
static Region find_region(const SlipCheck *check)
{
    const SlipLevel *level = check->level;
    SlipRect map = slip_map_bounds(check->design->map);
    if (level->traits->scrolls || !level->has_start ||
        (gint64)map.width * (map.height + 1) > MOST_CELLS ||
        slip_check_is_set_aside(check, check->design->start_object))
        return (Region){0};

    /* Seen from the side, there is a way over the top of the map. */
    int sky = level->traits->is_overhead ? 0 : 1;
    Region region = {.area = {map.x, map.y - sky, map.width, map.height + sky}};
    region.is_seen = g_new0(bool, (size_t)region.area.width *region.area.height);
    region.is_reached = g_new0(bool, (size_t)region.area.width *region.area.height);
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(int));
    visit_start(check, &region, queue, level->start.point);
    for (uint32_t i = 0; i < level->entries.count; i++) {
        if (*slip_level_entry_name(level, i) != '\0')
            visit_start(check, &region, queue, level->entries.items[i].origin.point);
    }
    visit_warps(check, &region, queue);
    for (guint i = 0; i < queue->len; i++) {
        int x = region.area.x + g_array_index(queue, int, i) % region.area.width;
        int y = region.area.y + g_array_index(queue, int, i) / region.area.width;
        visit(check, &region, queue, x - 1, y);
        visit(check, &region, queue, x + 1, y);
        visit(check, &region, queue, x, y - 1);
        visit(check, &region, queue, x, y + 1);
    }
    if (queue->len == 0)
        region.area = (SlipRect){0};
    return region;
}

static bool is_walled_off(const Region *region, SlipEdges area)
{
    int left = slip_cell_of(area.left - SLIP_CONTACT), top = slip_cell_of(area.top - SLIP_CONTACT);
    SlipRect cells = slip_rect_intersection(
        region->area, (SlipRect){left, top, slip_cell_of(area.right) - left + 1,
                                 slip_cell_of(area.bottom) - top + 1});
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (region->is_reached[index_of(region, x, y)])
                return false;
        }
    }
    return !slip_rect_is_empty(cells);
}

static void check_zone(SlipCheck *check, const Region *region, const SlipPlaced *zone,
                       SlipEdges area)
{
    const char *name = slip_classes[zone->class_id].schema.name;
    SlipPlace place = slip_check_place(check, zone, NULL);

    /* Translators: in these, %s is a class, such as Goal, which stays in English. */
    if (!slip_edges_overlap(slip_edges_grow(area, 1), check->level->bounds))
        slip_check_warn_once(check, place, zone, _("This %s is outside the map. Move it inside."),
                             name);
    else if (slip_check_is_buried(check, area))
        slip_check_warn_once(check, place, zone,
                             _("This %s is buried in solid ground. Move it to where the player can "
                               "touch it."),
                             name);
    else if (check->level->traits->scrolls && !slip_check_view_reaches(check, area))
        slip_check_warn_once(check, place, zone,
                             _("The view never scrolls to this %s. Move it, or change “ScrollX” or "
                               "“ScrollY”."),
                             name);
    else if (is_walled_off(region, area))
        slip_check_warn_once(
            check, place, zone,
            _("Walls close this %s off from the player’s start. Open a way to it."), name);
}

void slip_check_zone_reach(SlipCheck *check)
{
    const SlipLevel *level = check->level;
    g_auto(Region) region = level->zones.count > 0 ? find_region(check) : (Region){0};
    for (uint32_t i = 0; i < level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, i);
        const SlipPlaced *placed = slip_design_find(check->design, zone->origin.id);
        bool is_for_entities =
            zone->trigger != SLIP_NONE && slip_trigger_plan(level, zone->trigger)->by != SLIP_NONE;
        if (!zone->traits.confines_view && !is_for_entities &&
            !slip_check_is_set_aside(check, placed))
            check_zone(check, &region, placed, zone->area);
    }
}
