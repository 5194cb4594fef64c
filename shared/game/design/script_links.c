#include "game/design/script_links.h"

#include "base/text.h"
#include "game/scripts.h"

typedef struct {
    const SlipEntityTypes *types;
    SlipFiles *files;
    SlipProblems *problems;
} Linker;

/* What `problems` has gained since it had `known` is the fault of this script. */
static SlipProblem *blame(const Linker *linker, guint known, const SlipScriptUse *use)
{
    if (linker->problems->len == known)
        return NULL;
    SlipProblem *problem = linker->problems->pdata[known];
    problem->object_id = use->object ? use->object->id : 0;
    if (use->owner != SLIP_OWNER_TYPE && use->owner != SLIP_OWNER_RIDER)
        problem->severity = SLIP_SEVERITY_WARNING;
    return problem;
}

static void link_type(const Linker *linker, const SlipScriptUse *use, const SlipMention *mention)
{
    guint known = linker->problems->len;
    slip_entity_types_require(linker->types, mention->name, use->place, linker->problems);
    SlipProblem *problem = blame(linker, known, use);
    g_autoptr(SlipFix) respelling = problem ? g_steal_pointer(&problem->fix) : NULL;
    if (respelling)
        slip_script_offer_name(problem, use, mention, respelling->text);
}

static void link_sound(const Linker *linker, const SlipScriptUse *use, const SlipMention *mention)
{
    guint known = linker->problems->len;
    g_autofree char *path = slip_files_resolve(linker->files, use->place.file, mention->name);
    slip_require_file(linker->files, path, use->key, use->place, linker->problems);
    blame(linker, known, use);
}

static void link_script(const SlipScriptUse *use, void *data)
{
    const Linker *linker = data;
    if (use->owner == SLIP_OWNER_TYPE && use->is_inherited)
        return;
    g_autoptr(SlipScript) script =
        use->kind == SLIP_SCRIPT_ACTIONS ? slip_script_use_parse(use) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_TYPE)
            link_type(linker, use, mention);
        else if (mention->kind == SLIP_ARGUMENT_SOUND)
            link_sound(linker, use, mention);
    }
}

/* The other fields were judged as their objects were read. */
static void read_condition(const Linker *linker, const SlipScriptUse *use)
{
    guint known = linker->problems->len;
    g_autoptr(GError) error = NULL;
    g_free(slip_field_normalize(use->field, use->text, use->place, &error));
    if (error)
        slip_problems_add_error(linker->problems, error);
    blame(linker, known, use);
}

static void keep_script(const SlipScriptUse *use, void *data)
{
    g_array_append_vals(data, use, 1);
}

void slip_design_link_scripts(SlipDesign *design)
{
    Linker linker = {design->types, design->files, design->problems};
    design->scripts = g_array_new(false, false, sizeof(SlipScriptUse));
    slip_map_visit_scripts(design->map, keep_script, design->scripts);
    slip_riders_visit_scripts(design, keep_script, design->scripts);

    for (guint i = 0; i < design->scripts->len; i++) {
        const SlipScriptUse *use = &g_array_index(design->scripts, SlipScriptUse, i);
        if (use->field == slip_presence_schema.fields) {
            design->has_conditions = true;
            read_condition(&linker, use);
        }
        link_script(use, &linker);
    }
}

void slip_types_link_scripts(const SlipEntityTypes *types, SlipFiles *files, SlipProblems *problems)
{
    slip_types_visit_scripts(types, link_script, &(Linker){types, files, problems});
}
