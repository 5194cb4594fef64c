#include "core/play/journey.h"

#include "core/document/level_files.h"
#include "game/next_level.h"
#include "publish/proof.h"

SlipChain *slip_document_chain(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_freeze_others(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    return slip_chain_new(files, project);
}

SlipArrival *slip_document_arrival(SlipDocument *document, const SlipLevel *level,
                                   const char *entry)
{
    g_autoptr(SlipChain) chain = slip_chain_bears_on(level) ? slip_document_chain(document) : NULL;
    SlipArrival *arrival = chain ? slip_arrival_copy(slip_proof_arrival(chain, level)) : NULL;
    if (!arrival)
        return entry ? slip_arrival_new(entry) : NULL;
    if (entry)
        slip_arrival_set_entry(arrival, entry);
    return arrival;
}

char *slip_describe_departure(const SlipWorld *world)
{
    const SlipDesign *design = slip_level_design(slip_world_level(world));
    g_autofree char *next = slip_level_led_to(design->project, design->files, design->map->path,
                                              slip_world_next(world));
    if (!next)
        return design->project->levels->len > 1 ? g_strdup(_("The game ends here")) : NULL;

    g_autofree char *name = slip_path_stem(next);
    g_autoptr(SlipArrival) departure = slip_world_departure(world);
    const char *entry = slip_arrival_entry(departure);
    return *entry ? g_strdup_printf(_("Leads to “%s”, at “%s”"), name, entry)
                  : g_strdup_printf(_("Leads to “%s”"), name);
}
