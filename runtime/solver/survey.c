#include "solver/survey.h"

typedef enum {
    NOTE_REACHED,
    NOTE_DEATH,
    NOTE_COLLECTED,
    NOTE_CHECKPOINT,
    NOTE_POOL
} NoteKind;

typedef struct {
    NoteKind kind;
    int x, y;    /* a cell */
    guint index; /* of a placement, zone or pool */
    uint32_t peak, overflows;
} Note;

void slip_survey_init(SlipSurvey *survey, const SlipWorld *start)
{
    *survey = (SlipSurvey){
        .reached = slip_tile_grid_new(),
        .deaths = slip_tile_grid_new(),
        .collected = g_new0(bool, start->level->placements->len),
        .checkpoints = g_new0(bool, start->level->zones->len),
        .pools = g_array_new(FALSE, FALSE, sizeof(SlipPoolInfo)),
    };
    for (size_t i = 0; i < slip_world_pool_count(start); i++) {
        SlipPoolInfo pool = slip_world_pool(start, i);
        g_array_append_val(survey->pools, pool);
    }
}

static void add_missed(GArray *missed, const SlipPlaced *placed, const char *type)
{
    SlipMissed entry = {placed->object->id, type, placed->point};
    g_array_append_val(missed, entry);
}

/* Some pickups are left lying by a player who has no need of them, so being there counts too. */
static GArray *list_missed(const SlipSurvey *survey, const SlipLevel *level)
{
    GArray *missed = g_array_new(FALSE, FALSE, sizeof(SlipMissed));
    for (guint i = 0; i < level->placements->len; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        const SlipKit *kit = slip_kit(level, plan->kit);
        SlipPoint point = plan->placed->point;
        if (kit->category == SLIP_CATEGORY_PICKUP && !survey->collected[i] &&
            !slip_tile_grid_get(survey->reached, slip_cell_of(point.x), slip_cell_of(point.y)))
            add_missed(missed, plan->placed, kit->name);
    }
    for (guint i = 0; i < level->zones->len; i++) {
        const SlipPlaced *zone = slip_zone_plan(level, i)->placed;
        if (zone->class_id == SLIP_CLASS_CHECKPOINT && !survey->checkpoints[i])
            add_missed(missed, zone, slip_classes[SLIP_CLASS_CHECKPOINT].schema.name);
    }
    return missed;
}

void slip_survey_finish(SlipSurvey *survey, SlipSolution *solution)
{
    solution->missed = list_missed(survey, solution->level);
    solution->reached = survey->reached;
    solution->deaths = survey->deaths;
    solution->pools = survey->pools;
    g_free(survey->collected);
    g_free(survey->checkpoints);
}

static void add_note(SlipSurvey *survey, const Note *note)
{
    switch (note->kind) {
    case NOTE_REACHED:
        survey->cell_count += !slip_tile_grid_get(survey->reached, note->x, note->y);
        slip_tile_grid_set(survey->reached, note->x, note->y, 1);
        break;
    case NOTE_DEATH:
        slip_tile_grid_set(survey->deaths, note->x, note->y,
                           slip_tile_grid_get(survey->deaths, note->x, note->y) + 1);
        break;
    case NOTE_COLLECTED:
        survey->collected[note->index] = true;
        break;
    case NOTE_CHECKPOINT:
        survey->checkpoints[note->index] = true;
        break;
    case NOTE_POOL: {
        SlipPoolInfo *pool = &g_array_index(survey->pools, SlipPoolInfo, note->index);
        pool->peak = MAX(pool->peak, note->peak);
        pool->capacity = MAX(pool->capacity, note->peak);
        pool->overflows = MAX(pool->overflows, note->overflows);
        break;
    }
    }
}

void slip_survey_add(SlipSurvey *survey, SlipNotebook *notebook)
{
    for (guint i = 0; i < notebook->notes->len; i++)
        add_note(survey, &g_array_index(notebook->notes, Note, i));
    g_array_set_size(notebook->notes, 0);
}

void slip_notebook_init(SlipNotebook *notebook, const SlipSurvey *survey)
{
    *notebook = (SlipNotebook){survey, g_array_new(FALSE, FALSE, sizeof(Note)), .last_x = G_MININT};
}

void slip_notebook_clear(SlipNotebook *notebook)
{
    g_array_unref(notebook->notes);
}

static void write_down(SlipNotebook *notebook, Note note)
{
    g_array_append_val(notebook->notes, note);
}

static void watch_place(SlipNotebook *notebook, SlipPoint center)
{
    int x = slip_cell_of(center.x);
    int y = slip_cell_of(center.y);
    if (x == notebook->last_x && y == notebook->last_y)
        return;
    notebook->last_x = x;
    notebook->last_y = y;
    if (!slip_tile_grid_get(notebook->survey->reached, x, y))
        write_down(notebook, (Note){.kind = NOTE_REACHED, .x = x, .y = y});
}

/* An event does not say which placement it was of, so those around it are looked at. */
static void watch_pickups(SlipNotebook *notebook, const SlipWorld *world)
{
    guint count = slip_area_index_find(world->level->placement_areas, slip_battlefield_edges(world),
                                       NULL, world->found);
    for (guint i = 0; i < count; i++) {
        guint index = world->found[i];
        if (world->placements[index] == SLIP_PLACEMENT_GONE && !notebook->survey->collected[index])
            write_down(notebook, (Note){.kind = NOTE_COLLECTED, .index = index});
    }
}

static void watch_event(SlipNotebook *notebook, const SlipWorld *world, const SlipEvent *event)
{
    const SlipState *state = world->state;
    if (event->kind == SLIP_EVENT_COLLECT) {
        watch_pickups(notebook, world);
    } else if (event->kind == SLIP_EVENT_CHECKPOINT) {
        write_down(notebook, (Note){.kind = NOTE_CHECKPOINT, .index = state->checkpoint});
    } else if (event->kind == SLIP_EVENT_DESTROY && event->id == state->player.handle.id) {
        double y = MIN(event->place.y, world->level->bounds.bottom - 0.5);
        write_down(
            notebook,
            (Note){.kind = NOTE_DEATH, .x = slip_cell_of(event->place.x), .y = slip_cell_of(y)});
    }
}

void slip_notebook_watch(SlipNotebook *notebook, const SlipWorld *world, const SlipBody *player)
{
    if (player && player->center.y < world->level->bounds.bottom)
        watch_place(notebook, player->center);
    for (guint i = 0; i < world->events->len; i++)
        watch_event(notebook, world, &g_array_index(world->events, SlipEvent, i));
}

void slip_notebook_count_pools(SlipNotebook *notebook, const SlipWorld *world)
{
    const GArray *known = notebook->survey->pools;
    for (guint i = 0; i < known->len; i++) {
        const SlipPoolInfo *worst = &g_array_index(known, SlipPoolInfo, i);
        const SlipPool *pool = &world->pools[i];
        if (pool->peak > worst->peak || pool->overflows > worst->overflows)
            write_down(notebook, (Note){.kind = NOTE_POOL,
                                        .index = i,
                                        .peak = pool->peak,
                                        .overflows = pool->overflows});
    }
}
