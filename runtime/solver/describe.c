/* A solution in words. Places are cells, counted as the editor's status bar counts them. */
#include "solver/solver.h"

#include "base/i18n.h"
#include "sim/plan/level.h"

G_GNUC_PRINTF(2, 3)
static void say(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (text->len > 0)
        g_string_append_c(text, ' ');
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static void describe_win(GString *text, const SlipSolution *solution)
{
    uint32_t length = slip_replay_length(solution->replay);
    say(text, _("Found a winning run of %.1f seconds."), slip_seconds(length));
    if (solution->kept_steps == length)
        say(text, _("It is the run that won before."));
    else if (solution->kept_steps >= SLIP_TICKS_PER_SECOND)
        say(text, _("Its first %.1f seconds are those of the run that won before."),
            slip_seconds(solution->kept_steps));
}

static void describe_blocker(GString *text, const SlipInTheWay *blocker)
{
    const char *name = blocker->name;
    const char *condition = blocker->condition;
    int x = slip_cell_of(blocker->place.x);
    int y = slip_cell_of(blocker->place.y);
    switch (blocker->kind) {
    case SLIP_BLOCKER_DOOR:
        say(text, _("“%s” at x %d, y %d is in the way while “%s” holds."), name, x, y, condition);
        break;
    case SLIP_BLOCKER_SHUT:
        if (condition)
            say(text, _("“%s” at x %d, y %d is in the way until “%s” holds."), name, x, y,
                condition);
        else
            say(text, _("“%s” at x %d, y %d is in the way in the state that it is in."), name, x,
                y);
        break;
    case SLIP_BLOCKER_ABSENT:
        say(text, _("“%s” at x %d, y %d is there only while “%s” holds."), name, x, y, condition);
        break;
    case SLIP_BLOCKER_STOPPED:
        say(text, _("“%s” at x %d, y %d runs only while “%s” holds."), name, x, y, condition);
        break;
    case SLIP_BLOCKER_ABILITY:
        say(text, _("The way on seems to need the player’s “%s”, which is “%s”."), name, condition);
        break;
    case SLIP_BLOCKER_STATE:
        if (condition)
            say(text, _("The way on seems to need the player’s state “%s”, which waits for “%s”."),
                name, condition);
        else
            say(text, _("The way on seems to need the player’s state “%s”."), name);
        break;
    case SLIP_BLOCKER_INVULNERABLE:
        if (condition)
            say(text, _("“%s” at x %d, y %d takes no harm until “%s” holds."), name, x, y,
                condition);
        else
            say(text, _("“%s” at x %d, y %d takes no harm."), name, x, y);
        break;
    case SLIP_BLOCKER_FOE:
        say(text, _("“%s” at x %d, y %d is still to be beaten."), name, x, y);
        break;
    case SLIP_BLOCKER_PLATE:
        say(text, _("Nothing is yet on “%s” at x %d, y %d."), name, x, y);
        break;
    case SLIP_BLOCKER_UNDONE:
        say(text, _("“%s” at x %d, y %d would change that."), name, x, y);
        break;
    }
}

static void describe_best_run(GString *text, const SlipSolution *solution)
{
    const SlipStatus *status = &solution->status;
    int x = slip_cell_of(solution->farthest.x);
    int y = slip_cell_of(solution->farthest.y);
    int percent = (int)(100 * solution->progress.share);
    if (!slip_level_is_won_by_waves(solution->level)) {
        say(text, _("The best run got %d%% of the way, to x %d, y %d."), percent, x, y);
    } else {
        say(text,
            g_dngettext(GETTEXT_PACKAGE,
                        "The best run cleared %d of %d wave, and ended at x %d, y %d.",
                        "The best run cleared %d of %d waves, and ended at x %d, y %d.",
                        status->wave_count),
            status->waves_cleared, status->wave_count, x, y);
    }
    for (guint i = 0; i < solution->in_the_way->len; i++)
        describe_blocker(text, &g_array_index(solution->in_the_way, SlipInTheWay, i));
    if (solution->has_obstacle)
        say(text, _("Look at the gap, wall or hazard between there and x %d, y %d."),
            slip_cell_of(solution->beyond.x), slip_cell_of(solution->beyond.y));
}

static void describe_failure(GString *text, const SlipSolution *solution)
{
    switch (solution->ending) {
    case SLIP_SOLVE_NOTHING_TO_WIN:
        if (solution->status.has_player)
            say(text, _("The level has no Goal and no waves, and no action wins it, so there was "
                        "no winning run found."));
        else
            say(text, _("The level has no PlayerStart, so there was no winning run found."));
        return;
    case SLIP_SOLVE_OUT_OF_MEMORY:
        say(text, _("The search filled its memory with no winning run found."));
        break;
    case SLIP_SOLVE_CANCELLED:
        say(text, _("The search was stopped with no winning run found."));
        break;
    default:
        say(text, _("The budget ran out with no winning run found."));
    }
    describe_best_run(text, solution);
}

char *slip_solution_describe(const SlipSolution *solution)
{
    GString *text = g_string_new(NULL);
    if (solution->won)
        describe_win(text, solution);
    else
        describe_failure(text, solution);
    if (solution->won && solution->is_partial)
        say(text, _("The search ended before it had explored the whole level."));
    return g_string_free(text, FALSE);
}
