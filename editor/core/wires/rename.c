#include "core/wires/rename.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/document/other_levels.h"
#include "core/document/swap.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/edit/scripts.h"
#include "core/edit/side_files.h"
#include "core/edit/tilesets.h"
#include "sim/sim.h"

typedef struct {
    SlipArgumentKind kind;
    const char *from, *to;
    bool only_looks; /* at shared files, which it leaves as they are */
} Renaming;

static const char *new_name(const SlipScript *script, const SlipMention *mention, void *data)
{
    const Renaming *renaming = data;
    bool is_meant =
        mention->kind == renaming->kind && slip_name_equal(mention->name, renaming->from);
    return is_meant ? renaming->to : NULL;
}

static bool rename_in(SlipProperties *properties, Renaming renaming)
{
    return slip_properties_rewrite_scripts(properties, new_name, &renaming);
}

/* Each function that renames in a shared file says whether the file changed. */

static bool rename_in_entries(const GPtrArray *entries, Renaming renaming)
{
    bool changed = false;

    for (guint i = 0; entries && i < entries->len; i++) {
        const SlipTypeEntry *entry = entries->pdata[i];
        changed |= rename_in(entry->settings, renaming);
        changed |= rename_in_entries(entry->states, renaming);
        for (guint j = 0; entry->next && j < entry->next->len; j++) {
            char **when = &g_array_index(entry->next, SlipStateRule, j).when;
            g_autofree char *text =
                slip_script_rewrite(SLIP_SCRIPT_EXPRESSION, *when, new_name, &renaming);
            if (text)
                slip_replace_text(when, text);
            changed |= text != NULL;
        }
    }
    return changed;
}

static bool rename_in_types(SlipDocument *document, Renaming renaming)
{
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, NULL);
    bool changed = file && rename_in_entries(file->types, renaming);

    if (changed && !renaming.only_looks)
        slip_edit_take_file(document, file->path, slip_entity_file_write(file));
    return changed;
}

static bool rename_in_project(SlipDocument *document, Renaming renaming)
{
    g_autoptr(SlipProject) project = slip_document_project(document);
    SlipVariable *declared = renaming.kind == SLIP_ARGUMENT_VARIABLE
                                 ? slip_variables_find(project->variables, renaming.from)
                                 : NULL;
    bool changed = rename_in(project->level_defaults, renaming) || declared;

    if (declared)
        slip_replace_text(&declared->name, renaming.to);
    for (guint i = 0; i < project->aliases->len; i++)
        changed |= rename_in(((SlipAlias *)project->aliases->pdata[i])->set, renaming);
    if (changed && !renaming.only_looks)
        slip_edit_take_file(document, project->path, slip_project_write(project));
    return changed;
}

static bool rename_in_layouts(SlipDocument *document, const SlipLayouts *original,
                              Renaming renaming)
{
    g_autoptr(SlipLayouts) layouts = slip_layouts_copy(original);
    bool changed = false;

    for (guint i = 0; i < layouts->layouts->len; i++) {
        const GPtrArray *riders = ((SlipLayout *)layouts->layouts->pdata[i])->riders;
        for (guint j = 0; j < riders->len; j++)
            changed |= rename_in(((SlipRider *)riders->pdata[j])->settings, renaming);
    }
    if (changed && !renaming.only_looks)
        slip_edit_take_file(document, layouts->path, slip_layouts_write(layouts));
    return changed;
}

/* A changed copy, or NULL. */
static SlipTileset *rename_in_tileset(const SlipTileset *original, Renaming renaming)
{
    g_autoptr(SlipTileset) tileset = slip_tileset_copy(original);
    bool changed = false;

    for (guint i = 0; i < tileset->tiles->len; i++)
        changed |= rename_in(((SlipTile *)tileset->tiles->pdata[i])->properties, renaming);
    return changed ? g_steal_pointer(&tileset) : NULL;
}

/* The layouts and the tilesets' files of any one level. */
static bool rename_in_side_files(SlipDocument *document, const SlipDesign *design,
                                 Renaming renaming)
{
    g_autoptr(GPtrArray) spawners = slip_design_list(design, SLIP_TRAIT_SENDS_BOATS);
    bool changed = false;

    for (guint i = 0; i < spawners->len; i++) {
        const SlipLayouts *layouts = ((const SlipPlaced *)spawners->pdata[i])->layouts;
        changed |= layouts && rename_in_layouts(document, layouts, renaming);
    }
    for (guint i = 0; i < design->map->tilesets->len; i++) {
        const SlipTileset *tileset =
            g_array_index(design->map->tilesets, SlipTilesetLink, i).tileset;
        g_autoptr(SlipTileset) copy =
            tileset && tileset->path ? rename_in_tileset(tileset, renaming) : NULL;
        changed |= copy != NULL;
        if (copy && !renaming.only_looks)
            slip_edit_set_tileset_file(document, g_steal_pointer(&copy));
    }
    return changed;
}

/* What the map inherits from those files is read again, so that it is not overridden. */
static bool rename_in_shared_files(SlipDocument *document, const SlipDesign *design,
                                   Renaming renaming)
{
    bool changed = rename_in_types(document, renaming);
    changed |= rename_in_project(document, renaming);
    changed |= rename_in_side_files(document, design, renaming);
    if (changed && !renaming.only_looks)
        slip_document_publish(document);
    return changed;
}

static bool is_in_shared_files(SlipDocument *document, const SlipDesign *design, Renaming renaming)
{
    renaming.only_looks = true;
    return rename_in_shared_files(document, design, renaming);
}

static void rename_in_map(SlipDocument *document, Renaming renaming)
{
    for (guint i = 0; i < slip_document_map(document)->tilesets->len; i++) {
        const SlipTileset *tileset =
            g_array_index(slip_document_map(document)->tilesets, SlipTilesetLink, i).tileset;
        SlipTileset *copy = tileset && !tileset->path ? rename_in_tileset(tileset, renaming) : NULL;
        if (copy)
            slip_edit_replace_tileset(document, i, copy);
    }
    slip_edit_rewrite_scripts(document, NULL, new_name, &renaming);
}

/* Of SlipDesign: the project's other levels, with their unsaved work. */
static GPtrArray *load_other_levels(SlipDocument *document, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_freeze_others(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)slip_design_free);

    for (guint i = 0; project->path && i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, files, i);
        if (g_str_equal(path, slip_document_path(document)) || !slip_files_exists(files, path))
            continue;
        SlipDesign *design =
            slip_design_load(files, project, path, slip_behaviour_schemas(), error);
        if (!design)
            return NULL;
        g_ptr_array_add(designs, design);
    }
    return g_steal_pointer(&designs);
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

static bool require_free(const SlipDesign *design, Renaming renaming, GError **error)
{
    g_auto(SlipNameUses) uses = slip_design_name_uses(design, SLIP_ARGUMENT_VARIABLE, NULL);
    g_autofree char *level = slip_path_stem(design->map->path);

    if (g_hash_table_contains(uses.outside, renaming.to) &&
        !slip_name_equal(renaming.from, renaming.to))
        return slip_refuse(error, _("The level “%s” already has a variable “%s”."), level,
                           renaming.to);
    return true;
}

static void rename_in_level(SlipDocument *level, const char *from, const char *to)
{
    slip_document_begin(level, _("Rename Variable"));
    rename_in_map(level, (Renaming){SLIP_ARGUMENT_VARIABLE, from, .to = to});
    slip_document_commit(level);
}

static bool rename_in_other_levels(SlipDocument *document, const GPtrArray *designs,
                                   Renaming renaming, GError **error)
{
    for (guint i = 0; i < designs->len; i++) {
        const SlipDesign *design = designs->pdata[i];
        g_auto(SlipNameUses) uses = slip_design_name_uses(design, SLIP_ARGUMENT_VARIABLE, NULL);
        if (!g_hash_table_contains(uses.outside, renaming.from))
            continue;

        rename_in_side_files(document, design, renaming);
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
    Renaming renaming = {SLIP_ARGUMENT_VARIABLE, old_name, .to = to};
    g_autoptr(SlipDesign) design = copy_design(document);
    if (!require_free(design, renaming, error))
        return false;

    g_autoptr(GPtrArray) others = is_in_shared_files(document, design, renaming)
                                      ? load_other_levels(document, error)
                                      : g_ptr_array_new();
    if (!others)
        return false;
    for (guint i = 0; i < others->len; i++) {
        if (!require_free(others->pdata[i], renaming, error))
            return false;
    }

    slip_document_begin(document, _("Rename Variable"));
    rename_in_shared_files(document, design, renaming);
    rename_in_map(document, renaming);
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

void slip_edit_follow_name(SlipDocument *document, const char *from, const char *to)
{
    guint namesakes = slip_map_count_named(slip_document_map(document), from, NULL);
    if (!can_spell(from) || !can_spell(to) || namesakes > (slip_name_equal(from, to) ? 1 : 0))
        return;

    Renaming renaming = {SLIP_ARGUMENT_OBJECT, from, .to = to};
    g_autoptr(SlipDesign) design = copy_design(document);
    if (is_in_shared_files(document, design, renaming) && !is_named_elsewhere(document, from))
        rename_in_shared_files(document, design, renaming);
    rename_in_map(document, renaming);
}
