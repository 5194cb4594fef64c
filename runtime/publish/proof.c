#include "publish/proof.h"

#include "base/text.h"
#include "game/design.h"
#include "sim/replay.h"

void slip_proof_clear(SlipProof *proof)
{
    g_clear_pointer(&proof->reason, g_free);
}

char *slip_proof_describe(const SlipProof *proof)
{
    if (proof->state == SLIP_PROOF_NONE)
        return g_strdup(_("The level has no proof. Win it in the editor’s play-test, and keep the "
                          "run."));
    if (proof->misses_chain)
        return g_strdup_printf(
            _("The level’s proof does not join up. %s “slipway-cli solve --store” mends it."),
            proof->reason);
    if (proof->state == SLIP_PROOF_BROKEN)
        return g_strdup_printf(_("The level’s proof fails. %s"), proof->reason);

    char seconds[SLIP_NUMBER_TEXT_SIZE];
    g_ascii_formatd(seconds, sizeof seconds, "%.1f", (double)proof->ticks / SLIP_TICKS_PER_SECOND);
    return proof->found_by_search
               ? g_strdup_printf(_("Proven by a run of %s s, found by search."), seconds)
               : g_strdup_printf(_("Proven by a run of %s s."), seconds);
}

bool slip_run_is_unaided(const SlipReplay *run)
{
    const SlipWorldOptions *options = &run->options;
    return !options->pin_view && !options->has_start && options->start_tick == 0 &&
           !options->invincible && run->overrides.count == 0;
}

SlipProof slip_proof_broken_by(const GError *error)
{
    return (SlipProof){.state = SLIP_PROOF_BROKEN, .reason = g_strdup(error->message)};
}

static SlipProof judge_alone(const SlipReplay *replay, SlipLevel *level)
{
    SlipProof proof = {
        .state = SLIP_PROOF_BROKEN,
        .found_by_search = replay->found_by_search,
        .ticks = slip_replay_length(replay),
    };
    if (!slip_run_is_unaided(replay)) {
        proof.reason = g_strdup(
            _("The run had aids or values set by hand, or did not begin at the level’s start."));
        return proof;
    }

    if (slip_level_warning_count(level) > 0) {
        /* Translators: %s is a sentence about a behaviour that only the game itself has. */
        proof.reason = g_strdup_printf(_("%s So a run here says nothing of the game itself."),
                                       slip_level_warning(level, 0));
        return proof;
    }

    SlipReplayReport report = slip_replay_verify(replay, level);
    proof.level_changed = report.other_level;
    if (report.outcome == SLIP_OUTCOME_WON)
        proof.state = SLIP_PROOF_PROVEN;
    else if (report.recorded_outcome != SLIP_OUTCOME_WON)
        proof.reason = g_strdup(_("The run does not win the level."));
    else if (report.other_rules)
        proof.reason =
            g_strdup(report.other_level
                         ? _("It was recorded under other rules, which may have read the level "
                             "otherwise, and no longer wins. “slipway-cli solve --store” mends it.")
                         : _("It was recorded under other rules, and a correction to them broke "
                             "it: it no longer wins. “slipway-cli solve --store” mends it."));
    else
        proof.reason = slip_replay_explain(&report);
    return proof;
}

void slip_proofs_follow(SlipChain *chain, const char *path)
{
    while (slip_chain_head(chain) && !slip_chain_find(chain, path)) {
        SlipProof proof = slip_proof_check_path(chain, slip_chain_head(chain));
        slip_proof_clear(&proof);
    }
}

const SlipArrival *slip_proof_arrival(SlipChain *chain, const SlipLevel *level)
{
    const char *path = slip_level_design(level)->map->path;
    if (!slip_chain_bears_on(level))
        return NULL;
    slip_proofs_follow(chain, path);
    const SlipChainLink *link = slip_chain_find(chain, path);
    return link ? link->arrival : NULL;
}

SlipProof slip_proof_judge(SlipChain *chain, SlipLevel *level, const SlipReplay *run)
{
    SlipProof proof = judge_alone(run, level);
    proof.rests_on_chain = slip_chain_bears_on(level);
    if (proof.state != SLIP_PROOF_PROVEN)
        return proof;

    if (proof.rests_on_chain || slip_replay_arrival(run))
        slip_proofs_follow(chain, slip_level_design(level)->map->path);
    proof.reason = slip_chain_explain_gap(chain, level, slip_replay_arrival(run));
    proof.misses_chain = proof.reason != NULL;
    if (proof.misses_chain)
        proof.state = SLIP_PROOF_BROKEN;
    return proof;
}

SlipReplay *slip_proof_load(const SlipLevel *level, GError **error)
{
    const SlipDesign *design = slip_level_design(level);
    g_autofree char *path = slip_proof_path(design->map->path);
    if (!slip_files_exists(design->files, path))
        return NULL;
    g_autoptr(GBytes) bytes = slip_files_read(design->files, path, error);
    return bytes ? slip_replay_parse(bytes, path, error) : NULL;
}

SlipProof slip_proof_check_in(SlipChain *chain, SlipLevel *level)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipReplay) replay = slip_proof_load(level, &error);
    SlipProof proof = replay  ? slip_proof_judge(chain, level, replay)
                      : error ? slip_proof_broken_by(error)
                              : (SlipProof){.state = SLIP_PROOF_NONE};
    if (proof.state == SLIP_PROOF_PROVEN)
        slip_chain_follow(chain, level, replay);
    else
        slip_chain_break_at(chain, slip_level_design(level)->map->path);
    return proof;
}

SlipProof slip_proof_check(SlipLevel *level)
{
    g_autoptr(SlipChain) chain = slip_chain_new_for(level);
    return slip_proof_check_in(chain, level);
}

SlipProof slip_proof_check_path(SlipChain *chain, const char *level_path)
{
    g_autofree char *path = slip_proof_path(level_path);
    g_autoptr(GError) error = NULL;
    SlipDesign *design = slip_files_exists(chain->files, path)
                             ? slip_design_load(chain->files, chain->project, level_path,
                                                slip_behaviour_schemas(), &error)
                             : NULL;
    g_autoptr(SlipLevel) level = design ? slip_level_new(design, &error) : NULL;
    if (level)
        return slip_proof_check_in(chain, level);
    slip_chain_break_at(chain, level_path);
    return error ? slip_proof_broken_by(error) : (SlipProof){.state = SLIP_PROOF_NONE};
}

bool slip_proof_store(SlipLevel *level, const SlipReplay *replay, bool found_by_search,
                      GError **error)
{
    g_autoptr(SlipChain) chain = slip_chain_new_for(level);
    return slip_proof_store_in(chain, level, replay, found_by_search, error);
}

bool slip_proof_store_in(SlipChain *chain, SlipLevel *level, const SlipReplay *replay,
                         bool found_by_search, GError **error)
{
    const SlipDesign *design = slip_level_design(level);
    SlipPlace place = {design->map->path, 0};
    if (design->project->rules_version > 0)
        return slip_fail(error, SLIP_ERROR_FILE, place,
                         _("A pack cannot be changed. Unpack it into a project first."));

    g_auto(SlipProof) proof = slip_proof_judge(chain, level, replay);
    if (proof.state != SLIP_PROOF_PROVEN)
        return slip_fail(error, SLIP_ERROR_VALUE, place, _("This run cannot be the proof. %s"),
                         proof.reason);

    g_autoptr(SlipReplay) labelled = slip_replay_copy(replay);
    labelled->found_by_search = found_by_search;
    g_autofree char *path = slip_proof_path(design->map->path);
    return slip_replay_save(labelled, path, error);
}
