/* The moves that are made up for a shooter's ship. It never stops firing. */
#include "solver/sortie.h"

/* All in ticks. */
#define LONGEST_DASH 24
#define LONGEST_PURSUIT 60
#define LOOK_INTERVAL 4

/* How far to one side of an enemy it may aim, in tiles, to lead it. */
#define GREATEST_LEAD 3.0

static SlipInput keys_for(SlipPoint way, double slack)
{
    return (way.x < -slack ? SLIP_INPUT_LEFT : 0) | (way.x > slack ? SLIP_INPUT_RIGHT : 0) |
           (way.y < -slack ? SLIP_INPUT_UP : 0) | (way.y > slack ? SLIP_INPUT_DOWN : 0);
}

static bool dash(SlipTester *tester, SlipDice *dice)
{
    SlipPoint way = {0};
    way.x = slip_dice_between(dice, -1, 1);
    way.y = slip_dice_between(dice, -1, 1);
    return slip_tester_hold(tester, keys_for(way, 0), slip_dice_between(dice, 1, LONGEST_DASH));
}

/* From an enemy to where the ship should be to hit it. */
static SlipPoint choose_firing_place(const SlipChart *chart, SlipDice *dice)
{
    SlipPoint line = slip_line_of_fire(chart->level);
    double lead = slip_dice_one_in(dice, 2) ? 0 : GREATEST_LEAD * slip_dice_spread(dice);
    double range = slip_dice_one_in(dice, 6) ? 0 : slip_dice_between(dice, 3, 14);
    return slip_add(slip_scale(line, -range), slip_scale((SlipPoint){-line.y, line.x}, lead));
}

/* Follows the guide, or hunts the member of a wave that is easiest to hit. */
static bool pursue(SlipTester *tester, SlipDice *dice)
{
    const SlipChart *chart = tester->briefing->chart;
    SlipPoint offset = chart->tour ? choose_firing_place(chart, dice) : (SlipPoint){0, 0};
    int foresight = slip_dice_between(dice, 1, 4);
    double slack = chart->pilot.speed * SLIP_TICK_SECONDS / 2;
    SlipPoint target = {0};

    int ticks = slip_dice_between(dice, 1, LONGEST_PURSUIT);
    for (int tick = 0; tick < ticks; tick++) {
        SlipPoint here = tester->player->center;
        if (tick % LOOK_INTERVAL == 0)
            target = slip_add(slip_chart_heading(chart, tester->world, here, foresight), offset);
        if (!slip_tester_press(tester, keys_for(slip_subtract(target, here), slack)))
            return false;
    }
    return true;
}

static bool make_move(SlipTester *tester, SlipDice *dice)
{
    const SlipState *state = tester->world->state;
    bool has_item = state->player.missiles > 0 || state->player.item != SLIP_NONE;
    if (has_item && state->category_counts[SLIP_CATEGORY_ENEMY] > 0 && slip_dice_one_in(dice, 10))
        return slip_tester_press(tester, SLIP_INPUT_ITEM);
    return slip_dice_one_in(dice, 2) ? dash(tester, dice) : pursue(tester, dice);
}

void slip_play_ship_moves(SlipTester *tester, int ticks)
{
    tester->weapons = SLIP_INPUT_FIRE;
    uint32_t end = tester->world->state->tick + ticks;
    while (tester->world->state->tick < end && make_move(tester, &tester->sortie->dice))
        continue;
}
