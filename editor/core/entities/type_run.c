#include "core/entities/type_run.h"

#include "base/text.h"
#include "sim/sim.h"

#include <math.h>
#include <slipway/extend.h>
#include <slipway/states.h>

/* The script, in ticks. */
#define WALK_START 20
#define STRIDE 45
#define THROW_DELAY 30
#define FINALE 240
#define CURTAIN 45 /* after the last thing has happened */
#define LONGEST (SLIP_TYPE_RUN_MOST_SECONDS * SLIP_TICKS_PER_SECOND)

/* What the designer did to the entity, after a tick. */
typedef struct {
    uint32_t tick;
    int state; /* among its type's; SLIP_NONE for a hit */
} Deed;

typedef struct {
    double scale;
    const char *state;
} Moment;

struct SlipTypeRun {
    SlipCategory category;
    int type;
    bool has_states;
    SlipWorld *world;
    SlipSnapshot *start;
    GArray *deeds;   /* Deed, in their order */
    GArray *moments; /* Moment, one for each tick */
};

/* The script. It depends on the world alone, so the run is the same each time. */

static bool find_subject(const SlipWorld *world, SlipEntity *subject)
{
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        *subject = slip_world_entity(world, i);
        if (subject->object_id == SLIP_SUBJECT_ID)
            return true;
    }
    return false;
}

/* There and back, with a jump and a shot on the way. */
static SlipInput show_off(uint32_t tick)
{
    static const SlipInput routine[] = {0, SLIP_INPUT_RIGHT, SLIP_INPUT_JUMP | SLIP_INPUT_UP,
                                        SLIP_INPUT_FIRE | SLIP_INPUT_ITEM, SLIP_INPUT_LEFT};
    return tick / STRIDE < G_N_ELEMENTS(routine) ? routine[tick / STRIDE] : 0;
}

static SlipInput fetch(const SlipWorld *world)
{
    uint32_t tick = slip_world_tick(world);
    SlipEntity subject;
    if (find_subject(world, &subject))
        return tick >= WALK_START && tick < WALK_START + 2 * STRIDE ? SLIP_INPUT_RIGHT : 0;
    bool carries = slip_world_status(world).item != SLIP_NONE;
    return carries && tick % THROW_DELAY == 0 ? SLIP_INPUT_ITEM : 0;
}

bool slip_type_run_subject(const SlipTypeRun *run, SlipEntity *subject)
{
    for (size_t i = 0; i < slip_world_entity_count(run->world); i++) {
        *subject = slip_world_entity(run->world, i);
        if (subject->type_index == run->type)
            return true;
    }
    return false;
}

static void do_deed(SlipTypeRun *run, Deed deed)
{
    SlipEntity subject;
    if (!slip_type_run_subject(run, &subject))
        return;
    if (deed.state == SLIP_NONE)
        slip_entity_damage(run->world, subject.handle, 1);
    else
        slip_entity_set_state(
            run->world, subject.handle,
            slip_level_state_name(slip_world_level(run->world), run->type, deed.state));
}

static void do_due_deeds(SlipTypeRun *run)
{
    for (guint i = 0; i < run->deeds->len; i++) {
        if (g_array_index(run->deeds, Deed, i).tick == slip_world_tick(run->world))
            do_deed(run, g_array_index(run->deeds, Deed, i));
    }
}

/* Once its middle has left the view, it comes in at the other side. */
static void keep_on_stage(SlipTypeRun *run)
{
    SlipEntity subject;
    if (!slip_type_run_subject(run, &subject))
        return;
    SlipBox view = slip_world_view(run->world);
    SlipPoint center = slip_box_center(subject.box);
    SlipPoint laps = {floor((center.x - view.x) / view.width),
                      floor((center.y - view.y) / view.height)};
    if (laps.x != 0 || laps.y != 0)
        slip_entity_set_center(
            run->world, subject.handle,
            (SlipPoint){center.x - laps.x * view.width, center.y - laps.y * view.height});
}

static void step(SlipTypeRun *run)
{
    SlipWorld *world = run->world;
    uint32_t tick = slip_world_tick(world);
    SlipInput input = 0;
    SlipEntity subject;
    if (run->category == SLIP_CATEGORY_PLAYER)
        input = show_off(tick);
    else if (run->category == SLIP_CATEGORY_PICKUP || run->category == SLIP_CATEGORY_OBSTACLE)
        input = fetch(world);
    else if (run->category == SLIP_CATEGORY_ENEMY && tick == FINALE && !run->has_states &&
             find_subject(world, &subject))
        slip_world_push(world, &(SlipCommand){.action = SLIP_ACTION_DESTROY,
                                              .categories = SLIP_ALL_CATEGORIES,
                                              .only = subject.handle});
    slip_world_step(world, input);
    if (run->has_states)
        keep_on_stage(run);
    do_due_deeds(run);
}

static double scale_in(const SlipWorld *world)
{
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        double scale = slip_world_entity(world, i).scale;
        if (fabs(scale - 1) > 1e-9)
            return scale;
    }
    return 1;
}

static bool is_busy(const SlipTypeRun *run)
{
    const SlipWorld *world = run->world;
    bool is_early = slip_world_tick(world) <= FINALE;
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        bool is_on_show = entity.object_id == SLIP_SUBJECT_ID || entity.category == run->category;
        bool is_thrown =
            run->category == SLIP_CATEGORY_PICKUP && entity.category == SLIP_CATEGORY_PLAYER_SHOT;
        if ((is_on_show && is_early) || (run->has_states && entity.type_index == run->type) ||
            is_thrown || entity.destroyed)
            return true;
    }
    return scale_in(world) != 1 || (is_early && slip_world_status(world).item != SLIP_NONE);
}

static void go_to_start(SlipTypeRun *run)
{
    slip_world_restore(run->world, run->start);
    do_due_deeds(run);
}

/* Plays it through, for its length and its chart, and comes back to `tick`. */
static void measure(SlipTypeRun *run, uint32_t tick)
{
    go_to_start(run);
    g_array_set_size(run->moments, 0);
    for (int quiet = 0; quiet < CURTAIN && run->moments->len <= tick + LONGEST; step(run)) {
        SlipEntity subject;
        Moment moment = {scale_in(run->world),
                         slip_type_run_subject(run, &subject) ? subject.state : NULL};
        g_array_append_val(run->moments, moment);
        quiet = is_busy(run) ? 0 : quiet + 1;
    }
    slip_type_run_seek(run, tick);
}

SlipTypeRun *slip_type_run_new(SlipDocument *document, const SlipEntityType *type,
                               const SlipWaveFile *wave, GError **error)
{
    const SlipEntityType *form = type;
    type = form->owner ? form->owner : form;
    g_autoptr(SlipLevel) level = slip_type_level_new(document, type, wave, error);
    if (!level)
        return NULL;

    SlipTypeRun *run = g_new0(SlipTypeRun, 1);
    run->category = slip_entity_type_at_start(form)->stats.category;
    run->type = slip_level_find_type(level, type->name);
    run->has_states = type->states->len > 0;

    /* A player with states has to feel the designer's hits. */
    bool is_safe = !run->has_states || run->category != SLIP_CATEGORY_PLAYER;
    run->world = slip_world_new(level, &(SlipWorldOptions){.invincible = is_safe});
    if (form->state && form != slip_entity_type_at_start(type))
        do_deed(run, (Deed){0, slip_entity_type_state_index(type, form->state)});
    run->start = slip_snapshot_new(run->world);
    run->deeds = g_array_new(false, false, sizeof(Deed));
    run->moments = g_array_new(false, false, sizeof(Moment));
    measure(run, 0);
    return run;
}

void slip_type_run_free(SlipTypeRun *run)
{
    if (!run)
        return;
    slip_snapshot_free(run->start);
    slip_world_free(run->world);
    g_array_unref(run->deeds);
    g_array_unref(run->moments);
    g_free(run);
}

uint32_t slip_type_run_length(const SlipTypeRun *run)
{
    return run->moments->len - 1;
}

static Moment moment_at(const SlipTypeRun *run, uint32_t tick)
{
    return g_array_index(run->moments, Moment, MIN(tick, slip_type_run_length(run)));
}

double slip_type_run_scale(const SlipTypeRun *run, uint32_t tick)
{
    return moment_at(run, tick).scale;
}

const char *slip_type_run_state(const SlipTypeRun *run, uint32_t tick)
{
    return moment_at(run, tick).state;
}

static void add_deed(SlipTypeRun *run, int state)
{
    Deed deed = {slip_world_tick(run->world), state};
    while (run->deeds->len > 0 &&
           g_array_index(run->deeds, Deed, run->deeds->len - 1).tick > deed.tick)
        g_array_set_size(run->deeds, run->deeds->len - 1);
    g_array_append_val(run->deeds, deed);
    measure(run, deed.tick);
}

void slip_type_run_hit(SlipTypeRun *run)
{
    add_deed(run, SLIP_NONE);
}

void slip_type_run_enter(SlipTypeRun *run, const char *state)
{
    const SlipLevel *level = slip_world_level(run->world);
    for (int i = 0; i < slip_level_state_count(level, run->type); i++) {
        if (slip_name_equal(slip_level_state_name(level, run->type, i), state))
            add_deed(run, i);
    }
}

void slip_type_run_restart(SlipTypeRun *run)
{
    if (run->deeds->len == 0) {
        go_to_start(run);
        return;
    }
    g_array_set_size(run->deeds, 0);
    measure(run, 0);
}

void slip_type_run_seek(SlipTypeRun *run, uint32_t tick)
{
    if (tick < slip_world_tick(run->world))
        go_to_start(run);
    while (slip_world_tick(run->world) < MIN(tick, slip_type_run_length(run)))
        step(run);
}

const SlipWorld *slip_type_run_world(const SlipTypeRun *run)
{
    return run->world;
}
