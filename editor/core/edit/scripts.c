#include "core/edit/scripts.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/layers.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"
#include "sim/sim.h"
#include "tiled/references.h"

SlipScope *slip_scope_of_objects(const GArray *ids)
{
    SlipScope scope = {.object_ids = g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(scope.object_ids, GUINT_TO_POINTER(g_array_index(ids, guint32, i)));
    return g_memdup2(&scope, sizeof scope);
}

SlipScope *slip_scope_of_layer(guint32 id)
{
    SlipScope scope = {.layer_id = id};
    return g_memdup2(&scope, sizeof scope);
}

void slip_scope_free(SlipScope *scope)
{
    g_clear_pointer(&scope->object_ids, g_hash_table_unref);
    g_free(scope);
}

bool slip_scope_holds(const SlipScope *scope, const SlipLayer *layer, const SlipObject *object)
{
    if (!scope)
        return false;
    if (scope->object_ids)
        return object && g_hash_table_contains(scope->object_ids, GUINT_TO_POINTER(object->id));

    if (scope->is_layer_alone)
        return !object && layer && layer->id == scope->layer_id;

    while (layer && layer->id != scope->layer_id)
        layer = layer->parent;
    return layer != NULL;
}

/* Finding names */

typedef struct {
    SlipArgumentKind kind;
    const SlipScope *scope;
    SlipNameUses uses;
} Search;

static void note_name(GHashTable *names, const char *name, guint use)
{
    guint before = GPOINTER_TO_UINT(g_hash_table_lookup(names, name));
    g_hash_table_insert(names, g_strdup(name), GUINT_TO_POINTER(before | use));
}

static void note_mentions(const SlipScriptUse *use, void *data)
{
    const Search *search = data;
    bool is_inside =
        use->owner != SLIP_OWNER_RIDER && slip_scope_holds(search->scope, use->layer, use->object);
    g_autoptr(SlipScript) script = slip_script_use_parse(use);

    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == search->kind)
            note_name(is_inside ? search->uses.inside : search->uses.outside, mention->name,
                      mention->is_set ? SLIP_NAME_SET : SLIP_NAME_READ);
    }
}

SlipNameUses slip_design_name_uses(const SlipDesign *design, SlipArgumentKind kind,
                                   const SlipScope *scope)
{
    Search search = {kind, scope, {slip_name_map_new(NULL), slip_name_map_new(NULL)}};
    const SlipVariables *declared = design->project->variables;

    slip_design_visit_scripts(design, note_mentions, &search);
    for (guint i = 0; kind == SLIP_ARGUMENT_VARIABLE && i < declared->len; i++) {
        /* Another level may set or read one that is kept. */
        const SlipVariable *variable = &g_array_index(declared, SlipVariable, i);
        note_name(search.uses.outside, variable->name,
                  variable->keep ? SLIP_NAME_READ | SLIP_NAME_SET : 0);
    }
    return search.uses;
}

SlipDesign *slip_document_design(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    return slip_design_new(files, project, slip_document_map(document), slip_behaviour_schemas());
}

SlipNameUses slip_document_name_uses(SlipDocument *document, SlipArgumentKind kind,
                                     const SlipScope *scope)
{
    g_autoptr(SlipDesign) design = slip_document_design(document);
    return slip_design_name_uses(design, kind, scope);
}

void slip_name_uses_clear(SlipNameUses *uses)
{
    g_clear_pointer(&uses->inside, g_hash_table_unref);
    g_clear_pointer(&uses->outside, g_hash_table_unref);
}

char *slip_script_use_text(const SlipScriptUse *use, const char *holder)
{
    /* The actions of every event hold their sounds alike. */
    SlipProperty written = {.name = "OnStart", .value = (char *)use->text};
    bool has_sounds = use->kind == SLIP_SCRIPT_ACTIONS && use->place.file;
    char *moved = has_sounds ? slip_property_move(&written, use->place.file, holder) : NULL;
    return moved ? moved : g_strdup(use->text);
}

/* Changing names */

static void set_text(SlipProperties **properties, const char *key, const char *text)
{
    if (text)
        slip_properties_set(properties, key, SLIP_PROPERTY_STRING, text);
    else
        slip_properties_remove(*properties, key);
}

void slip_edit_set_script(SlipDocument *document, SlipScriptOwner owner, guint32 id,
                          const char *key, const char *text)
{
    const SlipObject *object = slip_document_object(document, id, NULL);

    if (owner == SLIP_OWNER_MAP) {
        SlipMap *settings = slip_map_copy_settings(slip_document_map(document));
        set_text(&settings->properties, key, text);
        slip_edit_replace_map_settings(document, settings);
    } else if (owner == SLIP_OWNER_LAYER) {
        SlipLayer *settings = slip_layer_copy_settings(slip_document_layer(document, id));
        set_text(&settings->properties, key, text);
        slip_edit_replace_layer_settings(document, settings);
    } else {
        SlipObject *copy = slip_object_copy(object);
        set_text(&copy->properties, key, text);
        slip_edit_replace_object(document, copy);
    }
}

typedef struct {
    SlipScriptOwner owner;
    guint32 id;
    const char *key; /* a field's */
    char *text;
} Rewritten;

typedef struct {
    const SlipScope *scope;
    const char *holder;
    SlipRenamer rename;
    void *data;
    GArray *scripts; /* Rewritten */
} Rewriting;

static void rewrite(const SlipScriptUse *use, void *data)
{
    const Rewriting *rewriting = data;
    if (rewriting->scope && !slip_scope_holds(rewriting->scope, use->layer, use->object))
        return;

    g_autofree char *text = slip_script_use_text(use, rewriting->holder);
    guint32 layer_id = use->layer ? use->layer->id : 0;
    Rewritten script = {use->owner, use->object ? use->object->id : layer_id, use->field->key,
                        slip_script_rewrite(use->kind, text, rewriting->rename, rewriting->data)};
    if (script.text)
        g_array_append_val(rewriting->scripts, script);
}

void slip_edit_rewrite_scripts(SlipDocument *document, const SlipScope *scope, SlipRenamer rename,
                               void *data)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GArray) scripts = g_array_new(FALSE, FALSE, sizeof(Rewritten));

    slip_map_visit_scripts(map, rewrite, &(Rewriting){scope, map->path, rename, data, scripts});
    for (guint i = 0; i < scripts->len; i++) {
        const Rewritten *script = &g_array_index(scripts, Rewritten, i);
        slip_edit_set_script(document, script->owner, script->id, script->key, script->text);
        g_free(script->text);
    }
}

static const SlipField *find_in(const SlipSchema *schema, const char *key, const SlipField *found)
{
    const SlipField *field = found ? found : slip_schema_find(schema, key);
    return field && slip_field_holds_script(field) ? field : NULL;
}

/* A type's setting has its section before the key: "behaviour.airJumps". */
static const SlipField *find_script_field(const char *name)
{
    const char *dot = strrchr(name, '.');
    const char *key = dot ? dot + 1 : name;
    const SlipField *field = find_in(&slip_presence_schema, key, NULL);

    field = find_in(&slip_level_schema, key, field);
    field = find_in(&slip_stats_schema, key, field);
    for (size_t i = 0; i < SLIP_CLASS_COUNT; i++)
        field = find_in(&slip_classes[i].schema, key, field);
    for (SlipBehaviourSchemas schema = slip_behaviour_schemas(); *schema; schema++)
        field = find_in(*schema, key, field);
    return field;
}

bool slip_properties_rewrite_scripts(SlipProperties *properties, SlipRenamer rename, void *data)
{
    bool changed = false;

    for (guint i = 0; i < slip_properties_count(properties); i++) {
        SlipProperty *property = properties->pdata[i];
        const SlipField *field = find_script_field(property->name);
        g_autofree char *text = field ? slip_script_rewrite(slip_field_script_kind(field),
                                                            property->value, rename, data)
                                      : NULL;
        if (text)
            slip_replace_text(&property->value, text);
        changed |= text != NULL;
    }
    return changed;
}
