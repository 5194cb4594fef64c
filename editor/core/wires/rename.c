#include "core/wires/rename.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/document/other_levels.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/edit/scripts.h"
#include "core/wires/renaming.h"
#include "game/next_level.h"
#include "sim/sim.h"

/* Of SlipDesign: the project's other levels, with their unsaved work. */
static GPtrArray *load_other_levels(SlipDocument *document, GError **error)
{
    g_autoptr(SlipDesign) design = slip_document_design(document);
    if (!design->project->path)
        return g_ptr_array_new();

    g_autoptr(SlipFiles) files = slip_document_freeze_others(document);
    GError *failure = NULL;
    g_autoptr(GPtrArray) others = slip_design_load_others(design, files, &failure);
    if (!failure)
        return g_steal_pointer(&others);
    g_propagate_error(error, failure);
    return NULL;
}

/* Unlike slip_document_design(), it outlasts edits. */
static SlipDesign *copy_design(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    return slip_design_new_take(files, project, slip_map_copy(slip_document_map(document)),
                                slip_behaviour_schemas(), NULL);
}

/* Variables */

static bool require_free(const SlipDesign *design, SlipScriptRenaming renaming, GError **error)
{
    g_auto(SlipNameUses) uses = slip_design_name_uses(design, SLIP_ARGUMENT_VARIABLE, NULL);
    g_autofree char *level = slip_path_stem(design->map->path);

    if (g_hash_table_contains(uses.outside, renaming.to) &&
        !slip_name_equal(renaming.from, renaming.to))
        return slip_refuse(error, _("The level “%s” already has a variable “%s”."), level,
                           renaming.to);
    return true;
}

static void rename_in_level(SlipDocument *level, const char *origin, const char *from,
                            const char *to)
{
    slip_document_begin(level, _("Rename Variable"));
    slip_rename_in_map(level, (SlipScriptRenaming){SLIP_ARGUMENT_VARIABLE, from, .to = to});
    slip_document_commit(level);
}

static bool rename_in_other_levels(SlipDocument *document, const GPtrArray *designs,
                                   SlipScriptRenaming renaming, GError **error)
{
    for (guint i = 0; i < designs->len; i++) {
        const SlipDesign *design = designs->pdata[i];
        g_auto(SlipNameUses) uses = slip_design_name_uses(design, SLIP_ARGUMENT_VARIABLE, NULL);
        if (!g_hash_table_contains(uses.outside, renaming.from))
            continue;

        slip_rename_in_side_files(document, design, renaming);
        if (!slip_edit_rename_in_other_level(document, design->map->path, rename_in_level,
                                             renaming.from, renaming.to, error))
            return false;
    }
    return true;
}

bool slip_edit_rename_variable(SlipDocument *document, const char *from, const char *to,
                               GError **error)
{
    if (!slip_is_variable_name(to))
        return slip_refuse(error,
                           _("“%s” cannot be the name of a variable. Use letters, digits and _, "
                             "with no digit first, and none of the language’s own words."),
                           to);

    if (g_str_equal(from, to))
        return true;

    /* The caller's may be borrowed from what is about to change. */
    g_autofree char *old_name = g_strdup(from);
    SlipScriptRenaming renaming = {SLIP_ARGUMENT_VARIABLE, old_name, .to = to};
    g_autoptr(SlipDesign) design = copy_design(document);
    if (!require_free(design, renaming, error))
        return false;

    g_autoptr(GPtrArray) others = slip_renaming_is_shared(document, design, renaming)
                                      ? load_other_levels(document, error)
                                      : g_ptr_array_new();
    if (!others)
        return false;
    for (guint i = 0; i < others->len; i++) {
        if (!require_free(others->pdata[i], renaming, error))
            return false;
    }

    slip_document_begin(document, _("Rename Variable"));
    slip_rename_in_shared_files(document, design, renaming);
    slip_rename_in_map(document, renaming);
    if (!rename_in_other_levels(document, others, renaming, error)) {
        slip_document_roll_back(document);
        return false;
    }
    slip_document_commit(document);
    return true;
}

/* Objects */

static bool can_spell(const char *name)
{
    g_autofree char *spelt = slip_argument_print(SLIP_ARGUMENT_OBJECT, name);
    g_autofree char *action = g_strconcat(slip_verbs[SLIP_VERB_WARP].word, " ", spelt, NULL);
    g_autoptr(SlipScript) script = slip_script_parse(SLIP_SCRIPT_ACTIONS, action, NULL);

    return *name && !slip_name_equal(name, SLIP_PLAYER_WORD) && script &&
           g_str_equal(g_array_index(script->mentions, SlipMention, 0).name, name);
}

static bool is_mentioned(const SlipNameUses *uses, const char *name)
{
    return g_hash_table_contains(uses->outside, name) && !slip_name_equal(name, SLIP_PLAYER_WORD);
}

bool slip_check_object_name(SlipDocument *document, const char *from, const char *to, guint count,
                            GError **error)
{
    const SlipMap *map = slip_document_map(document);
    bool is_taken =
        count > 1 || (!slip_name_equal(from, to) && slip_map_count_named(map, to, NULL));
    if (!is_taken && can_spell(to))
        return true;

    g_auto(SlipNameUses) uses = slip_document_name_uses(document, SLIP_ARGUMENT_OBJECT, NULL);
    bool is_needed = is_mentioned(&uses, from) && slip_map_count_named(map, from, NULL) == 1;
    if (is_taken && (is_needed || is_mentioned(&uses, to)))
        return slip_refuse(error, _("An action needs this name to be one object’s alone."));
    if (is_needed)
        return slip_refuse(error, _("An action refers to “%s”, and could not call it “%s”."), from,
                           to);
    return true;
}

static bool is_named_elsewhere(SlipDocument *document, const char *name)
{
    g_autoptr(GPtrArray) designs = load_other_levels(document, NULL);

    for (guint i = 0; designs && i < designs->len; i++) {
        if (slip_map_count_named(((const SlipDesign *)designs->pdata[i])->map, name, NULL) > 0)
            return true;
    }
    return designs == NULL;
}

/* The ids of the goals that lead to this entry of the level at `path`. */
static GArray *list_goals_to(const SlipDesign *design, const char *path, const char *entry)
{
    g_autoptr(GPtrArray) goals = slip_design_list(design, SLIP_TRAIT_WINS);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (guint i = 0; i < goals->len; i++) {
        const SlipPlaced *goal = goals->pdata[i];
        g_autofree char *destination = slip_goal_destination(design, goal);
        if (g_strcmp0(destination, path) == 0 && slip_name_equal(goal->fields.goal.entry, entry))
            g_array_append_val(ids, goal->object->id);
    }
    return ids;
}

static void rename_entry(SlipDocument *level, const char *origin, const char *from, const char *to)
{
    g_autoptr(SlipDesign) design = copy_design(level);
    g_autoptr(GArray) ids = list_goals_to(design, origin, from);

    slip_document_begin(level, _("Follow a Renamed Start"));
    for (guint i = 0; i < ids->len; i++) {
        const SlipObject *goal = slip_document_object(level, g_array_index(ids, guint32, i), NULL);
        if (goal)
            slip_edit_set_field(level, goal, "Entry", to);
    }
    slip_document_commit(level);
}

/* A level that cannot be opened is left to the check, which finds an Entry that names nothing. */
static void follow_start(SlipDocument *document, const char *from, const char *to)
{
    g_autoptr(GPtrArray) others = load_other_levels(document, NULL);
    const char *path = slip_document_path(document);

    rename_entry(document, path, from, to);
    for (guint i = 0; others && i < others->len; i++) {
        const SlipDesign *design = others->pdata[i];
        g_autoptr(GArray) goals = list_goals_to(design, path, from);
        if (goals->len > 0)
            slip_edit_rename_in_other_level(document, design->map->path, rename_entry, from, to,
                                            NULL);
    }
}

void slip_edit_follow_name(SlipDocument *document, guint32 id, const char *from)
{
    const SlipMap *map = slip_document_map(document);
    const SlipObject *object = slip_document_object(document, id, NULL);
    g_autofree char *to = g_strdup(object->name);
    if (!*from || !*to ||
        slip_map_count_named(map, from, NULL) > (slip_name_equal(from, to) ? 1 : 0))
        return;

    if (slip_object_has(map, object, SLIP_TRAIT_STARTS_PLAYER))
        follow_start(document, from, to);
    if (!can_spell(from) || !can_spell(to))
        return;

    SlipScriptRenaming renaming = {SLIP_ARGUMENT_OBJECT, from, .to = to};
    g_autoptr(SlipDesign) design = copy_design(document);
    if (slip_renaming_is_shared(document, design, renaming) && !is_named_elsewhere(document, from))
        slip_rename_in_shared_files(document, design, renaming);
    slip_rename_in_map(document, renaming);
}
