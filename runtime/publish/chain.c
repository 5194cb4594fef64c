#include "publish/chain.h"

#include "base/text.h"
#include "game/next_level.h"
#include "sim/world/arrival.h"

static void clear_link(void *data)
{
    SlipChainLink *link = data;
    g_free(link->path);
    slip_arrival_free(link->arrival);
}

SlipChain *slip_chain_new(SlipFiles *files, const SlipProject *project)
{
    SlipChain *chain = g_new(SlipChain, 1);
    *chain = (SlipChain){
        .files = slip_files_ref(files),
        .project = slip_project_copy(project),
        .links = g_array_new(false, false, sizeof(SlipChainLink)),
        .has_ended = project->levels->len == 0,
    };
    g_array_set_clear_func(chain->links, clear_link);
    if (!chain->has_ended) {
        SlipChainLink first = {slip_project_level_path(project, files, 0), NULL};
        g_array_append_val(chain->links, first);
    }
    return chain;
}

SlipChain *slip_chain_new_for(const SlipLevel *level)
{
    const SlipDesign *design = slip_level_design(level);
    return slip_chain_new(design->files, design->project);
}

void slip_chain_free(SlipChain *chain)
{
    if (!chain)
        return;
    g_array_unref(chain->links);
    slip_project_free(chain->project);
    slip_files_unref(chain->files);
    g_free(chain);
}

static const SlipChainLink *last_link(const SlipChain *chain)
{
    return &g_array_index(chain->links, SlipChainLink, chain->links->len - 1);
}

const char *slip_chain_head(const SlipChain *chain)
{
    return chain->has_ended ? NULL : last_link(chain)->path;
}

const SlipChainLink *slip_chain_find(const SlipChain *chain, const char *path)
{
    for (guint i = 0; i < chain->links->len; i++) {
        const SlipChainLink *link = &g_array_index(chain->links, SlipChainLink, i);
        if (g_str_equal(link->path, path))
            return link;
    }
    return NULL;
}

void slip_chain_break_at(SlipChain *chain, const char *path)
{
    if (g_strcmp0(slip_chain_head(chain), path) == 0)
        chain->has_ended = chain->is_broken = true;
}

void slip_chain_follow(SlipChain *chain, SlipLevel *level, const SlipReplay *run)
{
    const char *path = slip_level_design(level)->map->path;
    if (g_strcmp0(slip_chain_head(chain), path) != 0)
        return;

    g_autoptr(SlipWorld) world = slip_replay_start(run, level);
    while (slip_world_outcome(world) == SLIP_OUTCOME_PLAYING && slip_replay_play(run, world))
        continue;
    if (slip_world_outcome(world) != SLIP_OUTCOME_WON) {
        slip_chain_break_at(chain, path);
        return;
    }

    g_autofree char *next =
        slip_level_led_to(chain->project, chain->files, path, slip_world_next(world));
    chain->has_ended = !next || slip_chain_find(chain, next);
    if (!chain->has_ended) {
        SlipChainLink link = {g_steal_pointer(&next), slip_world_departure(world)};
        g_array_append_val(chain->links, link);
    }
}

char *slip_chain_take_level(const SlipChain *chain, GPtrArray *waiting)
{
    const char *head = slip_chain_head(chain);
    guint index = 0;
    if (head ? g_ptr_array_find_with_equal_func(waiting, head, g_str_equal, &index)
             : waiting->len > 0)
        return g_ptr_array_steal_index(waiting, index);
    return g_strdup(head);
}

bool slip_chain_bears_on(const SlipLevel *level)
{
    for (size_t i = 0; i < slip_level_variable_count(level); i++) {
        if (slip_level_variable(level, i).is_kept)
            return true;
    }
    return slip_level_entry_count(level) > 1;
}

/* Where two arrivals first differ, as the ends of “It starts…”. */
typedef struct {
    char *found, *wanted;
} Gap;

static char *describe_entry(const SlipLevel *level, uint32_t number)
{
    /* Translators: this and the next two follow “starts”. */
    return number == 0 ? g_strdup(_("at the first start"))
                       : g_strdup_printf(_("at “%s”"), slip_level_entry_name(level, number - 1));
}

static char *describe_value(const SlipLevel *level, uint32_t variable, double value)
{
    char number[SLIP_NUMBER_TEXT_SIZE];
    return g_strdup_printf(_("with %s = %s"), slip_level_variable(level, variable).name,
                           slip_format_number(number, value));
}

static Gap find_gap(const SlipLevel *level, const SlipArrival *found, const SlipArrival *wanted)
{
    uint32_t entry = slip_entry_number(level, slip_arrival_entry(found));
    uint32_t wanted_entry = slip_entry_number(level, slip_arrival_entry(wanted));
    if (entry != wanted_entry)
        return (Gap){describe_entry(level, entry), describe_entry(level, wanted_entry)};

    for (uint32_t i = 0; i < slip_level_variable_count(level); i++) {
        double value = slip_arrival_value_in(found, level, i);
        double wanted_value = slip_arrival_value_in(wanted, level, i);
        if (value != wanted_value)
            return (Gap){describe_value(level, i, value), describe_value(level, i, wanted_value)};
    }
    return (Gap){0};
}

char *slip_chain_explain_gap(const SlipChain *chain, const SlipLevel *level,
                             const SlipArrival *arrival)
{
    const SlipChainLink *link = slip_chain_find(chain, slip_level_design(level)->map->path);
    Gap gap = find_gap(level, arrival, link ? link->arrival : NULL);
    g_autofree char *found = gap.found;
    g_autofree char *wanted = gap.wanted;
    if (!found)
        return NULL;

    if (link && link->arrival) {
        g_autofree char *before = g_filename_display_basename(link[-1].path);
        return g_strdup_printf(_("The run starts %s, but after the proof of “%s” the level starts "
                                 "%s."),
                               found, before, wanted);
    }
    if (!link && chain->is_broken) {
        g_autofree char *last = g_filename_display_basename(last_link(chain)->path);
        return g_strdup_printf(_("The run starts %s, but the chain of proofs breaks off at “%s”, "
                                 "so the level starts %s."),
                               found, last, wanted);
    }
    return g_strdup_printf(
        _("The run starts %s, but no proof leads to the level, so it starts %s."), found, wanted);
}
