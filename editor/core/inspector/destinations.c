#include "core/inspector/destinations.h"

#include "core/analysis/analysis.h"
#include "game/next_level.h"

bool slip_row_source_is_destination(const SlipRowSource *source)
{
    return source->group && source->group->schema == &slip_class_with(SLIP_TRAIT_WINS)->schema;
}

static void add_levels(GStrvBuilder *names, const SlipDesign *design)
{
    g_autoptr(GPtrArray) paths = slip_project_level_paths(design->project, design->files);
    slip_design_add_next_levels(design, paths);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *reference = slip_path_reference(design->map->path, paths->pdata[i]);
        g_strv_builder_add(names, reference);
    }
}

static void add_entries(GStrvBuilder *names, const SlipDesign *design, const SlipThing *thing)
{
    const SlipPlaced *goal = slip_design_find(design, thing->item.object->id);
    g_autofree char *path = goal ? slip_goal_destination(design, goal) : NULL;
    g_autoptr(SlipFiles) files = slip_document_freeze(thing->document);
    g_autoptr(SlipDesign) next =
        path ? slip_design_load(files, design->project, path, design->behaviours, NULL) : NULL;
    g_autoptr(GPtrArray) starts = next ? slip_design_list(next, SLIP_TRAIT_STARTS_PLAYER) : NULL;
    for (guint i = 0; starts && i < starts->len; i++) {
        const char *name = ((const SlipPlaced *)starts->pdata[i])->object->name;
        if (*name)
            g_strv_builder_add(names, name);
    }
}

GStrv slip_row_source_list_destinations(const SlipRowSource *source)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    const SlipDesign *design =
        slip_analysis_design(slip_document_analysis(source->thing->document), NULL);
    if (design && source->field.kind == SLIP_FIELD_FILE)
        add_levels(names, design);
    else if (design)
        add_entries(names, design, source->thing);
    return g_strv_builder_end(names);
}
