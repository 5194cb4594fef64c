/* What a level's logic adds to a sighting. The situation has the facts that the planner works with.
 * These are the finer ones, which only tell niches apart: wounds dealt, clocks, and how squarely
 * the crates stand. */
#include "solver/evaluation.h"

#include "sim/world/states.h"

/* In tiles. */
#define HARM_NICHE_WORTH 4.0
#define WORTH_OF_A_BLOCK 1.5F
#define COST_ASKEW 2.0F

/* A crate that is farther than this from the middle of its cell may jam in a passage. */
#define ASKEW 0.2

/* Time in a state counts by the second, for so many seconds and so many entities. */
#define MOST_SECONDS 30
#define MOST_CLOCKS 3

/* While a timer runs, each tick of it that is used up counts like this many. */
#define LATENESS_PER_TIMER_TICK 4
#define LONGEST_TIMER 600.0
#define DEADLINE_NICHE_SECONDS 3.0

static void add_harm(SlipSighting *sighting, uint32_t subject, float worth)
{
    for (int i = 0; worth > 0 && i < SLIP_MOST_HARMS; i++) {
        SlipHarm *harm = &sighting->harms[i];
        if (harm->worth == 0 || harm->subject == subject) {
            *harm = (SlipHarm){subject, MAX(harm->worth, worth)};
            return;
        }
    }
}

static float worth_of(const SlipSubject *subject, int hit_points)
{
    return subject->toughness * (1 - (float)hit_points / (float)subject->hit_points);
}

static void add_waves(SlipSighting *sighting, const SlipModel *model, const SlipWorld *world)
{
    for (uint32_t i = 0; i < world->state->awake_wave_count; i++) {
        uint32_t wave = world->awake_waves[i];
        if (model->of_wave[wave] == SLIP_NONE || world->waves[wave].phase != SLIP_WAVE_RUNNING)
            continue;
        SlipSpan members = slip_wave_plan(model->level, wave)->members;
        int64_t left = 0;
        for (uint32_t member = members.first; member < members.first + members.count; member++) {
            if (world->member_slots[member] != SLIP_NO_SLOT)
                left += slip_body_in(world, world->member_slots[member])->hit_points;
        }
        if (left > 0)
            add_harm(sighting, model->of_wave[wave],
                     worth_of(slip_subject(model, model->of_wave[wave]), (int)MIN(left, G_MAXINT)));
    }
}

static bool waits_in_state(const SlipLevel *level, const SlipKit *kit)
{
    SlipSpan rules = slip_kit_rules(level, kit);
    for (uint32_t i = rules.first; i < rules.first + rules.count; i++) {
        if (slip_expression_reads(level, level->rules.items[i].when, SLIP_READING_SELF_TIME))
            return true;
    }
    return false;
}

static bool is_askew(const SlipModel *model, const SlipBody *crate)
{
    SlipPoint middle =
        slip_ground_center(&model->ground, slip_ground_cell_at(&model->ground, crate->center));
    SlipPoint offset = slip_subtract(crate->center, middle);
    return fabs(offset.x) > ASKEW || (!model->pilots->falls && fabs(offset.y) > ASKEW);
}

static void add_bodies(SlipSighting *sighting, const SlipModel *model, const SlipWorld *world)
{
    SlipEvaluation *evaluation = &sighting->evaluation;
    int clocks = 0, askew = 0;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        const SlipBody *body = pass.body;
        int index = slip_subject_of(model, world, body);
        if (index == SLIP_NONE || body->maker == SLIP_MAKER_MEMBER)
            continue;
        const SlipSubject *subject = slip_subject(model, index);
        const SlipKit *kit = slip_body_kit(world, body);
        askew += subject->is_crate && is_askew(model, body);
        if (subject->hit_points > 0)
            add_harm(sighting, index,
                     worth_of(subject, body->hit_points) +
                         WORTH_OF_A_BLOCK * (float)(kit->shield - slip_body_shield(world, body)));
        if (clocks < MOST_CLOCKS && waits_in_state(model->level, kit)) {
            uint32_t seconds = slip_body_state_age(world, body) / SLIP_TICKS_PER_SECOND;
            slip_hash_integer(&evaluation->niche, MIN(seconds, MOST_SECONDS));
            clocks++;
        }
    }
    slip_hash_integer(&evaluation->niche, askew);
    evaluation->cost += model->pilots->falls ? 0 : COST_ASKEW * (float)askew;
}

/* What is timed may have to be outrun, or waited for. A stamp may be when a timer began or when it
 * ends: either way, the later the better. */
static void add_clocks(SlipEvaluation *evaluation, const SlipSituation *situation)
{
    double now = situation->readings[SLIP_READING_TIME];
    double stamp = slip_situation_timer(situation);
    double used = isnan(stamp) ? now : CLAMP(now - stamp, -LONGEST_TIMER, LONGEST_TIMER);
    if (!isnan(stamp))
        evaluation->lateness += LATENESS_PER_TIMER_TICK * slip_ticks(LONGEST_TIMER + used);
    if (slip_situation_has_deadline(situation))
        slip_key_by(&evaluation->niche, MIN(used, LONGEST_TIMER), DEADLINE_NICHE_SECONDS);
}

void slip_sighting_add_logic(SlipSighting *sighting, const SlipWorld *world,
                             const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    SlipEvaluation *evaluation = &sighting->evaluation;
    evaluation->situation = slip_situation_key(situation);
    slip_hash_integer(&evaluation->niche, evaluation->situation);
    for (uint32_t i = 0; i < model->conditions.count; i++)
        slip_hash_integer(&evaluation->niche, slip_holds(world, model->conditions.items[i]));

    add_bodies(sighting, model, world);
    add_waves(sighting, model, world);
    double worth = 0;
    for (int i = 0; i < SLIP_MOST_HARMS; i++)
        worth += sighting->harms[i].worth;
    slip_key_by(&evaluation->niche, worth + 0.01, HARM_NICHE_WORTH);

    add_clocks(evaluation, situation);
}
