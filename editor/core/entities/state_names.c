#include "core/entities/state_names.h"

#include "base/text.h"
#include "check/state_uses.h"
#include "core/analysis/analysis.h"
#include "core/document/level_files.h"
#include "core/edit/fixes.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "core/entities/type_list.h"
#include "game/next_level.h"

/* One walk both finds the name and changes it. */
typedef struct {
    char *type, *from;
    const char *to;       /* NULL for a state that goes */
    SlipEntityFile *file; /* a copy, which takes the changes to types */

    /* Of the level in hand. */
    const SlipDesign *design;
    SlipDocument *document; /* takes its changes in its open transaction; NULL only looks */
    bool is_in_level;

    char *user; /* a type or file with an action that cannot follow, or NULL */
    const SlipScriptUse *use;
} Renaming;

/* Whether that name, in that type, is the state or one that inherits from it. */
static bool is_meant(const Renaming *renaming, const SlipEntityType *type, const char *name)
{
    if (!type || !slip_name_equal(name, renaming->from))
        return false;
    const SlipEntityType *state = slip_entity_type_in_state(type, name);
    return state->state && slip_name_equal(slip_state_origin(state)->name, renaming->type);
}

/* Types */

static void rename_in_rules(const Renaming *renaming, GArray *rules)
{
    for (guint i = rules ? rules->len : 0; i-- > 0;) {
        SlipStateRule *rule = &g_array_index(rules, SlipStateRule, i);
        if (slip_name_equal(rule->state, renaming->from) && renaming->to)
            slip_replace_text(&rule->state, renaming->to);
        else if (slip_name_equal(rule->state, renaming->from))
            g_array_remove_index(rules, i);
    }
}

/* Returns whether they name it. */
static bool rename_start(const Renaming *renaming, SlipProperties *settings)
{
    SlipProperty *start = slip_properties_find(settings, SLIP_SETTING_START_STATE);
    if (!start || !slip_name_equal(start->value, renaming->from))
        return false;
    if (renaming->to)
        slip_replace_text(&start->value, renaming->to);
    else
        g_ptr_array_remove(settings, start);
    return true;
}

static void rename_in_entry(const Renaming *renaming, SlipTypeEntry *entry)
{
    rename_start(renaming, entry->settings);
    for (guint i = 0; entry->states && i < entry->states->len; i++)
        rename_in_rules(renaming, ((SlipTypeEntry *)entry->states->pdata[i])->next);

    SlipTypeEntry *state = slip_type_entries_find(entry->states, renaming->from);
    if (state && renaming->to)
        slip_replace_text(&state->name, renaming->to);
    else if (state)
        g_ptr_array_remove(entry->states, state);
}

/* Levels */

static void set_property(const Renaming *renaming, SlipFix fix)
{
    fix.label = "";
    if (renaming->document)
        slip_edit_apply_fix(renaming->document, &fix, NULL);
}

static const char *new_name(const SlipScript *script, const SlipMention *mention, void *data)
{
    const Renaming *renaming = data;
    if (mention->kind != SLIP_ARGUMENT_STATE)
        return NULL;
    g_autoptr(GPtrArray) types =
        slip_state_action_types(renaming->design, renaming->use, script, mention);
    for (guint i = 0; i < types->len; i++) {
        if (is_meant(renaming, types->pdata[i], mention->name))
            return renaming->to ? renaming->to : ""; /* any change will do to find it */
    }
    return NULL;
}

/* The script with the new name, or NULL if it does not name the state. */
static char *rewrite(Renaming *renaming, const SlipScriptUse *use)
{
    renaming->use = use;
    return slip_script_rewrite(use->kind, use->text, new_name, renaming);
}

static void rename_in_type_script(const SlipScriptUse *use, void *data)
{
    Renaming *renaming = data;
    g_autofree char *text = use->is_inherited ? NULL : rewrite(renaming, use);
    if (text && renaming->to)
        slip_type_entry_set_script(slip_entity_file_find(renaming->file, use->type->name),
                                   use->state, use->key, text);
    else if (text && !is_meant(renaming, use->type, use->state))
        slip_replace_text(&renaming->user, use->type->name);
}

static void rename_in_map_script(const SlipScriptUse *use, void *data)
{
    Renaming *renaming = data;
    g_autofree char *text = rewrite(renaming, use);
    if (!text)
        return;
    if (use->is_inherited && !use->object) {
        g_free(renaming->user);
        renaming->user = g_path_get_basename(use->place.file);
        return;
    }
    renaming->is_in_level = true;
    SlipFix fix = {.kind = SLIP_FIX_SET_LAYER_PROPERTY, .key = use->key, .text = text};
    if (use->object) {
        fix.kind = SLIP_FIX_SET_PROPERTY;
        fix.id = use->object->id;
    } else if (use->layer) {
        fix.id = use->layer->id;
    }
    set_property(renaming, fix);
}

static bool rename_in_rider(Renaming *renaming, SlipRider *rider)
{
    const SlipEntityType *type = slip_entity_types_find(renaming->design->types, rider->type);
    bool is_named =
        is_meant(renaming, type, renaming->from) && rename_start(renaming, rider->settings);
    for (guint i = 0; i < slip_properties_count(rider->settings); i++) {
        SlipProperty *setting = rider->settings->pdata[i];
        const SlipField *field = slip_schema_find(&slip_instance_stats_schema, setting->name);
        SlipScriptUse use = {.type = type, .kind = SLIP_SCRIPT_ACTIONS, .text = setting->value};
        g_autofree char *text =
            field && field->kind == SLIP_FIELD_ACTIONS ? rewrite(renaming, &use) : NULL;
        if (text)
            slip_replace_text(&setting->value, text);
        is_named |= text != NULL;
    }
    return is_named;
}

static void rename_in_layouts(Renaming *renaming, const SlipLayouts *original)
{
    g_autoptr(SlipLayouts) layouts = slip_layouts_copy(original);
    bool is_named = false;
    for (guint i = 0; i < layouts->layouts->len; i++) {
        const GPtrArray *riders = ((const SlipLayout *)layouts->layouts->pdata[i])->riders;
        for (guint j = 0; j < riders->len; j++)
            is_named |= rename_in_rider(renaming, riders->pdata[j]);
    }
    renaming->is_in_level |= is_named;
    if (is_named && renaming->document)
        slip_edit_take_file(renaming->document, layouts->path, slip_layouts_write(layouts));
}

/* Returns whether the level names it. */
static bool rename_in_level(Renaming *renaming, const SlipDesign *design, SlipDocument *document)
{
    renaming->design = design;
    renaming->document = document;
    renaming->is_in_level = false;
    slip_map_visit_scripts(design->map, rename_in_map_script, renaming);
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        const SlipProperty *start =
            slip_object_value(design->map, placed->object, SLIP_SETTING_START_STATE).property;
        if (start && is_meant(renaming, placed->entity.type, start->value)) {
            renaming->is_in_level = true;
            set_property(renaming, (SlipFix){.kind = SLIP_FIX_SET_PROPERTY,
                                             .id = placed->object->id,
                                             .key = start->name,
                                             .text = renaming->to});
        }
        if (placed->layouts)
            rename_in_layouts(renaming, placed->layouts);
    }
    return renaming->is_in_level;
}

/* A type's action can name an object that only some level has, so each level is asked what the
 * types mean. Returns the name of a level that names the state itself, or NULL. */
static char *visit_other_levels(Renaming *renaming, SlipDocument *document,
                                const SlipDesign *design)
{
    g_autoptr(SlipFiles) files = slip_document_freeze_others(document);
    g_autoptr(GPtrArray) others = slip_design_load_others(design, files, NULL);
    for (guint i = 0; i < others->len; i++) {
        const SlipDesign *other = others->pdata[i];
        if (rename_in_level(renaming, other, NULL))
            return slip_path_stem(other->map->path);
        slip_types_visit_scripts(other->types, rename_in_type_script, renaming);
    }
    return NULL;
}

/* Changes the copy of the file, unless something stands in the way. */
static bool prepare(Renaming *renaming, SlipDocument *document, const SlipDesign *design,
                    GError **error)
{
    g_autofree char *level = visit_other_levels(renaming, document, design);
    if (rename_in_level(renaming, design, NULL) && !renaming->to && !level)
        level = slip_path_stem(slip_document_path(document));
    if (level && !slip_name_equal(renaming->from, renaming->to))
        return slip_refuse(error, _("The level “%s” uses the state “%s”. Change it there first."),
                           level, renaming->from);

    slip_types_visit_scripts(design->types, rename_in_type_script, renaming);
    if (renaming->user)
        return slip_refuse(error, _("An action of “%s” uses the state “%s”. Change it first."),
                           renaming->user, renaming->from);

    for (guint i = 0; i < renaming->file->types->len; i++) {
        SlipTypeEntry *entry = renaming->file->types->pdata[i];
        if (is_meant(renaming, slip_entity_types_find(design->types, entry->name), renaming->from))
            rename_in_entry(renaming, entry);
    }
    return true;
}

bool slip_edit_replace_state_name(SlipDocument *document, SlipFormName state, const char *name,
                                  const char *label, GError **error)
{
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, error);
    g_autoptr(SlipAnalysis) before = slip_analysis_ref(slip_document_analysis(document));
    const SlipDesign *design = file ? slip_analysis_design(before, error) : NULL;
    if (!design)
        return false;

    /* The caller's may be borrowed from what is about to change. */
    g_autofree char *type = g_strdup(state.type);
    g_autofree char *from = g_strdup(state.state);
    Renaming renaming = {.type = type, .from = from, .to = name, .file = file};
    bool is_done = prepare(&renaming, document, design, error);
    g_free(renaming.user);
    if (!is_done)
        return false;

    slip_document_begin(document, label);
    is_done = slip_edit_store_sound_types(document, label, file, error);
    if (is_done)
        rename_in_level(&renaming, design, document);
    slip_document_commit(document);
    return is_done;
}
