#include "core/wires/renaming.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/document/swap.h"
#include "core/edit/input.h"
#include "core/edit/scripts.h"
#include "core/edit/side_files.h"
#include "core/edit/tilesets.h"

static const char *new_name(const SlipScript *script, const SlipMention *mention, void *data)
{
    const SlipScriptRenaming *renaming = data;
    bool is_meant =
        mention->kind == renaming->kind && slip_name_equal(mention->name, renaming->from);
    return is_meant ? renaming->to : NULL;
}

static bool rename_in(SlipProperties *properties, SlipScriptRenaming renaming)
{
    return slip_properties_rewrite_scripts(properties, new_name, &renaming);
}

/* Each function that renames in a shared file says whether the file changed. */

static bool rename_in_entries(const GPtrArray *entries, SlipScriptRenaming renaming)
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

static bool rename_in_types(SlipDocument *document, SlipScriptRenaming renaming)
{
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, NULL);
    bool changed = file && rename_in_entries(file->types, renaming);

    if (changed && !renaming.only_looks)
        slip_edit_take_file(document, file->path, slip_entity_file_write(file));
    return changed;
}

static bool rename_in_project(SlipDocument *document, SlipScriptRenaming renaming)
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
                              SlipScriptRenaming renaming)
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
static SlipTileset *rename_in_tileset(const SlipTileset *original, SlipScriptRenaming renaming)
{
    g_autoptr(SlipTileset) tileset = slip_tileset_copy(original);
    bool changed = false;

    for (guint i = 0; i < tileset->tiles->len; i++)
        changed |= rename_in(((SlipTile *)tileset->tiles->pdata[i])->properties, renaming);
    return changed ? g_steal_pointer(&tileset) : NULL;
}

bool slip_rename_in_side_files(SlipDocument *document, const SlipDesign *design,
                               SlipScriptRenaming renaming)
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
bool slip_rename_in_shared_files(SlipDocument *document, const SlipDesign *design,
                                 SlipScriptRenaming renaming)
{
    bool changed = rename_in_types(document, renaming);
    changed |= rename_in_project(document, renaming);
    changed |= slip_rename_in_side_files(document, design, renaming);
    if (changed && !renaming.only_looks)
        slip_document_publish(document);
    return changed;
}

bool slip_renaming_is_shared(SlipDocument *document, const SlipDesign *design,
                             SlipScriptRenaming renaming)
{
    renaming.only_looks = true;
    return slip_rename_in_shared_files(document, design, renaming);
}

void slip_rename_in_map(SlipDocument *document, SlipScriptRenaming renaming)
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
