#include "solver/guide/ground.h"

/* The guide takes about half a second and 20 MiB for this many. */
#define MOST_CELLS 1500000.0

guint slip_ground_cell_at(const SlipGround *ground, SlipPoint point)
{
    int x = slip_cell_of((point.x - ground->origin.x) / ground->stride);
    int y = slip_cell_of((point.y - ground->origin.y) / ground->stride);
    return CLAMP(y, 0, ground->height - 1) * ground->width + CLAMP(x, 0, ground->width - 1);
}

SlipPoint slip_ground_center(const SlipGround *ground, guint cell)
{
    guint row = cell / ground->width;
    SlipPoint center = {cell % ground->width + 0.5, row + 0.5};
    return slip_add(ground->origin, slip_scale(center, ground->stride));
}

void slip_ground_list_cells(const SlipGround *ground, SlipEdges area, GArray *cells)
{
    area = slip_edges_grow(area, -SLIP_CONTACT);
    guint first = slip_ground_cell_at(ground, (SlipPoint){area.left, area.top});
    guint last = slip_ground_cell_at(ground, (SlipPoint){area.right, area.bottom});
    guint width = ground->width;
    guint left = MIN(first % width, last % width);
    guint right = MAX(first % width, last % width);
    for (guint y = MIN(first, last) / width; y <= MAX(first, last) / width; y++) {
        for (guint cell = y * width + left; cell <= y * width + right; cell++)
            g_array_append_val(cells, cell);
    }
}

static void free_patch(void *data)
{
    SlipPatch *patch = data;
    g_array_unref(patch->marks);
    g_free(patch);
}

SlipPatch *slip_ground_add_patch(SlipGround *ground, SlipPartSource source, SlipRequirement needs)
{
    if (needs.when == SLIP_ALWAYS && needs.gate == SLIP_OPEN_GATE && needs.state == 0)
        return NULL;
    SlipPatch *patch = g_new(SlipPatch, 1);
    *patch = (SlipPatch){source, needs, .marks = g_array_new(FALSE, FALSE, sizeof(SlipMark))};
    g_ptr_array_add(ground->patches, patch);
    return patch;
}

void slip_ground_mark(SlipGround *ground, SlipPatch *patch, guint cell, SlipGroundFlags flags)
{
    if (cell == SLIP_NO_CELL || flags == 0)
        return;
    ground->kinds |= flags;
    if (!patch) {
        ground->cells[cell] |= flags;
        return;
    }
    SlipMark mark = {cell, flags & SLIP_GROUND_SOLID ? flags ^ SLIP_GROUND_WALL : flags};
    g_array_append_val(patch->marks, mark);
}

/* A trigger that the player cannot enter and go on. */
static SlipGroundFlags danger_of(const SlipLevel *level, const SlipTriggerPlan *trigger)
{
    SlipGroundFlags flags = 0;
    SlipSpan actions = slip_script_actions(level, trigger->scripts[SLIP_TRIGGER_ENTER]);
    for (uint32_t i = 0; trigger->by == SLIP_NONE && i < actions.count; i++) {
        SlipVerb verb = level->actions.items[actions.first + i].verb;
        if (verb == SLIP_VERB_LOSE || verb == SLIP_VERB_WARP)
            flags |= SLIP_GROUND_TRAP;
        else if (verb == SLIP_VERB_HURT)
            flags |= SLIP_GROUND_HAZARD;
    }
    return flags;
}

void slip_ground_add_zone(SlipGround *ground, const SlipZonePlan *zone, SlipGroundFlags flags)
{
    SlipPatch *patch = slip_ground_add_patch(ground, (SlipPartSource){zone->origin.id, true},
                                             (SlipRequirement){.when = zone->when});
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    slip_ground_list_cells(ground, zone->area, cells);
    for (guint i = 0; i < cells->len; i++)
        slip_ground_mark(ground, patch, g_array_index(cells, guint, i), flags);
}

static void add_traps(SlipGround *ground, const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->triggers.count; i++) {
        const SlipTriggerPlan *trigger = slip_trigger_plan(level, i);
        SlipGroundFlags flags = danger_of(level, trigger);
        if (flags != 0)
            slip_ground_add_zone(ground, slip_zone_plan(level, trigger->zone), flags);
    }
}

void slip_ground_init(SlipGround *ground, const SlipLevel *level, const SlipPilotTraits *pilot)
{
    SlipBox map = slip_box_of(level->bounds);
    double above = pilot->walks_freely ? 0 : ceil(pilot->jump_height + 1);
    double width = MAX(map.width, 1);
    double height = MAX(map.height + above, 1);
    int stride = (int)ceil(MAX(sqrt(width * height / MOST_CELLS), MAX(width, height) / MOST_CELLS));
    *ground = (SlipGround){
        .origin = {map.x, map.y - above},
        .stride = stride,
        .width = (int)ceil(width / stride),
        .height = (int)ceil(height / stride),
        .patches = g_ptr_array_new_with_free_func(free_patch),
    };
    ground->cells = g_new0(SlipGroundFlags, slip_ground_count(ground));
    slip_ground_add_terrain(ground, level, pilot);
    slip_ground_add_chunks(ground, level);
    slip_ground_add_entities(ground, level, pilot);
    add_traps(ground, level);
}

void slip_ground_clear(SlipGround *ground)
{
    g_free(ground->cells);
    g_ptr_array_unref(ground->patches);
}
