#include "solver/planner/model.h"

/* A fight is worth this many tiles for each hit that it takes, up to a limit. */
#define COST_HIT 4.0F
#define MOST_HITS 200

static int add_subject(SlipModel *model, SlipSubject subject)
{
    const SlipLevel *level = model->level;
    if (subject.kit != SLIP_NONE) {
        subject.kit = slip_kit_in_family(level, subject.kit);
        const SlipKit *kit = slip_kit(level, subject.kit);
        SlipSpan family = slip_kit_family(level, subject.kit);
        subject.is_crate = slip_kit_is_crate(kit);
        for (uint32_t i = family.first; i < family.first + family.count; i++) {
            const SlipKit *state = slip_kit(level, i);
            if (state->category == SLIP_CATEGORY_ENEMY &&
                (slip_end_matters(&model->relevance, level, state) ||
                 model->relevance.scripts[slip_kit_on_enter(level, state)]))
                subject.hit_points = MAX(kit->hit_points, 1);
        }
    }
    int hits = subject.hit_points > 0 ? (subject.hit_points - 1) / model->pilots->damage + 1 : 0;
    subject.toughness = COST_HIT * (float)MIN(hits, MOST_HITS);
    SLIP_ARRAY_ADD(model->subjects, subject);
    return (int)model->subjects.count - 1;
}

static int add_source(SlipModel *model, SlipSubject subject)
{
    int first = add_subject(model, subject);
    while (slip_subject(model, first)->is_crate && ++subject.ordinal < SLIP_CRATES_PER_SOURCE)
        add_subject(model, subject);
    return first;
}

SlipScriptId slip_subject_script(const SlipModel *model, const SlipSubject *subject,
                                 SlipTriggerEvent event)
{
    SlipScriptId script = subject->trigger ? subject->trigger->scripts[event] : SLIP_NO_SCRIPT;
    return model->relevance.scripts[script] ? script : SLIP_NO_SCRIPT;
}

static void add_zones(SlipModel *model)
{
    const SlipLevel *level = model->level;
    for (uint32_t i = 0; i < level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, i);
        SlipSubject subject = {
            SLIP_SUBJECT_ZONE, i, zone->origin, {.when = zone->when}, .kit = SLIP_NONE};
        bool has_script = false;
        if (zone->trigger != SLIP_NONE)
            subject.trigger = slip_trigger_plan(level, zone->trigger);
        for (SlipTriggerEvent event = 0; event < SLIP_TRIGGER_EVENT_COUNT; event++)
            has_script |= slip_subject_script(model, &subject, event) != SLIP_NO_SCRIPT;
        if (has_script || slip_model_is_goal(model, zone) || model->relevance.gates[zone->gate])
            add_subject(model, subject);
        model->is_plain &= !has_script;
    }
}

static int *new_index(uint32_t count)
{
    int *index = g_new(int, count);
    for (uint32_t i = 0; i < count; i++)
        index[i] = SLIP_NONE;
    return index;
}

/* Whether the level draws on the type at all, and not only the project. */
static bool can_appear(const SlipLevel *level, uint32_t type)
{
    for (uint32_t i = 0; i < level->actions.count; i++) {
        const SlipActionPlan *action = &level->actions.items[i];
        if (action->verb == SLIP_VERB_SPAWN && action->arguments[0] == (int)type)
            return true;
    }
    for (uint32_t i = 0; i < level->drops.count; i++) {
        if (level->drops.items[i].type == (int)type)
            return true;
    }
    for (uint32_t i = 0; i < level->riders.count; i++) {
        if (slip_kit(level, level->riders.items[i].kit)->type_index == (int)type)
            return true;
    }
    for (uint32_t i = 0; i < level->kits.count; i++) {
        if (slip_kit(level, i)->companion == (int)type)
            return true;
    }
    return false;
}

static void add_entities(SlipModel *model)
{
    const SlipLevel *level = model->level;
    const SlipRelevance *relevance = &model->relevance;
    uint32_t count = model->subjects.count;
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        if (relevance->placements[i])
            model->of_placement[i] = add_subject(model, (SlipSubject){SLIP_SUBJECT_PLACEMENT,
                                                                      i,
                                                                      plan->origin,
                                                                      {.when = plan->when},
                                                                      .kit = (int)plan->kit});
    }
    for (uint32_t i = 0; i < level->spawners.count; i++) {
        const SlipSpawnerPlan *plan = slip_spawner_plan(level, i);
        if (relevance->kits[plan->kit])
            model->of_spawner[i] = add_source(model, (SlipSubject){SLIP_SUBJECT_SPAWNER,
                                                                   i,
                                                                   plan->origin,
                                                                   {.gate = plan->gate},
                                                                   .kit = (int)plan->kit});
    }
    for (uint32_t i = 0; i < level->types.count; i++) {
        if (relevance->kits[i] && can_appear(level, i))
            model->of_type[i] =
                add_source(model, (SlipSubject){SLIP_SUBJECT_TYPE, i, .kit = (int)i});
    }
    model->is_plain &= model->subjects.count == count;
}

static void add_waves(SlipModel *model)
{
    const SlipLevel *level = model->level;
    for (uint32_t i = 0; i < level->waves.count; i++) {
        const SlipWavePlan *plan = slip_wave_plan(level, i);
        if (!model->relevance.waves[i])
            continue;
        SlipSubject subject = {SLIP_SUBJECT_WAVE,
                               i,
                               plan->origin,
                               {.when = plan->when, .gate = plan->gate},
                               .kit = SLIP_NONE};
        int64_t hit_points = 0;
        for (uint32_t j = 0; j < plan->members.count; j++)
            hit_points +=
                slip_kit(level, slip_member_plan(level, plan->members.first + j)->kit)->hit_points;
        subject.hit_points = (int)CLAMP(hit_points, 1, G_MAXINT);
        model->of_wave[i] = add_subject(model, subject);

        /* The tour of the waves knows nothing of walls. */
        model->is_plain &= slip_level_is_won_by_waves(level) && !model->pilots->walks_freely;
    }
}

bool slip_model_is_goal(const SlipModel *model, const SlipZonePlan *zone)
{
    for (guint i = 0; model->shunned && i < model->shunned->len; i++) {
        if (g_array_index(model->shunned, guint32, i) == zone->origin.id)
            return false;
    }
    return zone->traits.wins;
}

static void add_shunned_goals(SlipModel *model)
{
    for (uint32_t i = 0; i < model->level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(model->level, i);
        if (zone->traits.wins && !slip_model_is_goal(model, zone))
            slip_ground_add_zone(&model->ground, zone, SLIP_GROUND_TRAP);
    }
}

void slip_model_init(SlipModel *model, const SlipLevel *level, const GArray *shunned)
{
    SlipSpan family = slip_kit_family(level, level->player.kit);
    *model = (SlipModel){
        .level = level,
        .shunned = shunned,
        .pilots = g_new(SlipPilotTraits, family.count),
        .of_placement = new_index(level->placements.count),
        .of_spawner = new_index(level->spawners.count),
        .of_type = new_index(level->types.count),
        .of_wave = new_index(level->waves.count),
        .is_plain = family.count == 1,
    };
    for (uint32_t i = 0; i < family.count; i++)
        model->pilots[i] = slip_pilot_traits(level, family.first + i);
    slip_ground_init(&model->ground, level,
                     &model->pilots[slip_kit_in_family(level, level->player.kit) - family.first]);
    add_shunned_goals(model);
    slip_relevance_init(&model->relevance, level, &model->ground);

    for (SlipConditionId condition = 1; condition <= level->conditions.count; condition++) {
        if (model->relevance.conditions[condition])
            SLIP_ARRAY_ADD(model->conditions, condition);
    }
    model->is_plain &= model->conditions.count == 0 && !model->relevance.score.matters;
    for (uint32_t i = 0; i < level->variables.count; i++)
        model->is_plain &= !model->relevance.variables[i].matters;
    add_subject(model,
                (SlipSubject){SLIP_SUBJECT_PLAYER, 0, level->start, .kit = (int)level->player.kit});
    add_zones(model);
    model->zones_end = model->subjects.count;
    add_entities(model);
    add_waves(model);
    for (guint i = 0; i < model->ground.patches->len; i++) {
        SlipRequirement needs = ((const SlipPatch *)model->ground.patches->pdata[i])->needs;
        if (needs.state != 0)
            model->subjects.items[model->of_placement[needs.placement]].is_fixture = true;
    }
}

void slip_model_clear(SlipModel *model)
{
    slip_ground_clear(&model->ground);
    slip_relevance_clear(&model->relevance);
    free(model->subjects.items);
    free(model->conditions.items);
    g_free(model->pilots);
    g_free(model->of_placement);
    g_free(model->of_spawner);
    g_free(model->of_type);
    g_free(model->of_wave);
}

static int first_subject_of(const SlipModel *model, const SlipWorld *world, const SlipBody *body)
{
    if (!slip_body_interacts(body) || slip_body_is_chunk(body))
        return SLIP_NONE;
    switch (body->maker) {
    case SLIP_MAKER_PLAYER:
        return SLIP_PLAYER_SUBJECT;
    case SLIP_MAKER_PLACEMENT:
        return model->of_placement[body->source];
    case SLIP_MAKER_SPAWNER:
        return model->of_spawner[body->source];
    case SLIP_MAKER_MEMBER:
        return model->of_wave[slip_member_plan(model->level, body->source)->wave];
    default:
        return model->of_type[slip_body_kit(world, body)->type_index];
    }
}

int slip_subject_of(const SlipModel *model, const SlipWorld *world, const SlipBody *body)
{
    int first = first_subject_of(model, world, body);
    if (first == SLIP_NONE || !slip_subject(model, first)->is_crate ||
        slip_subject(model, first)->kind == SLIP_SUBJECT_PLACEMENT)
        return first;
    int older = 0;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass) && pass.body != body;)
        older += first_subject_of(model, world, pass.body) == first;
    return older < SLIP_CRATES_PER_SOURCE ? first + older : SLIP_NONE;
}

const SlipBody *slip_subject_find_body(const SlipModel *model, const SlipWorld *world,
                                       uint32_t subject, SlipPoint near)
{
    const SlipBody *nearest = NULL;
    double least = INFINITY;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (slip_subject_of(model, world, pass.body) != (int)subject)
            continue;
        SlipPoint offset = slip_subtract(pass.body->center, near);
        if (slip_dot(offset, offset) < least) {
            least = slip_dot(offset, offset);
            nearest = pass.body;
        }
    }
    return nearest;
}
