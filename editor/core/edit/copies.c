#include "core/edit/copies.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "game/vocabulary.h"

/* Each maps an old name to its new one, and owns both. */
typedef struct {
    GHashTable *variables, *objects;
} NewNames;

static void note_script(const SlipScriptUse *use, void *found)
{
    *(bool *)found = true;
}

/* Most copies have none, and then the level's design need not be worked out. */
static bool has_scripts(const SlipMap *map, const SlipScope *scope)
{
    bool found = false;

    SLIP_FOR_EACH_LAYER (layer, map) {
        if (slip_scope_holds(scope, layer, NULL))
            return true;
        for (guint i = 0; layer->objects && i < layer->objects->len && !found; i++) {
            if (slip_scope_holds(scope, layer, layer->objects->pdata[i]))
                slip_object_visit_scripts(slip_object_item(map, layer, layer->objects->pdata[i]),
                                          note_script, &found);
        }
    }
    return found;
}

/* Sorted, so that the numbers that names get do not depend on a hash. */
static GList *sorted_names(GHashTable *names)
{
    return g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)g_strcmp0);
}

GStrv slip_document_shared_variables(SlipDocument *document, const SlipScope *original)
{
    g_autoptr(GStrvBuilder) shared = g_strv_builder_new();
    if (!has_scripts(slip_document_map(document), original))
        return g_strv_builder_end(shared);

    g_auto(SlipNameUses) uses = slip_document_name_uses(document, SLIP_ARGUMENT_VARIABLE, original);
    g_autoptr(GList) names = sorted_names(uses.inside);
    for (const GList *name = names; name; name = name->next) {
        if (g_hash_table_contains(uses.outside, name->data))
            g_strv_builder_add(shared, name->data);
    }
    return g_strv_builder_end(shared);
}

static void choose_variables(SlipDocument *document, const SlipScope *copy, GStrv shared,
                             GHashTable *new_names)
{
    g_auto(SlipNameUses) uses = slip_document_name_uses(document, SLIP_ARGUMENT_VARIABLE, copy);
    g_autoptr(GList) names = sorted_names(uses.inside);
    g_autoptr(GPtrArray) clashes = g_ptr_array_new();

    for (const GList *name = names; name; name = name->next) {
        bool is_shared = false;
        for (char **other = shared; *other; other++)
            is_shared |= slip_name_equal(*other, name->data);
        if (!g_hash_table_add(uses.outside, g_strdup(name->data)) && !is_shared)
            g_ptr_array_add(clashes, name->data);
    }
    for (guint i = 0; i < clashes->len; i++)
        g_hash_table_insert(new_names, g_strdup(clashes->pdata[i]),
                            g_strdup(slip_take_free_name(uses.outside, clashes->pdata[i], '_')));
}

/* Another game may use names as Slipway uses classes. */
static bool is_known_by_name(SlipItem item)
{
    const SlipVocabulary *vocabulary = item.map->vocabulary;
    const SlipAliases *aliases = vocabulary ? vocabulary->project->aliases : NULL;

    for (guint i = 0; aliases && i < aliases->len; i++) {
        const SlipAlias *alias = aliases->pdata[i];
        if (*alias->name && slip_alias_matches(alias, item))
            return true;
    }
    return false;
}

/* Counts the objects outside the copy that have each name. Those of the copy count 0. */
static GHashTable *count_names(const SlipMap *map, const SlipScope *copy)
{
    GHashTable *counts = slip_name_map_new(NULL);

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (!*object->name)
                continue;
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, object->name)) +
                          !slip_scope_holds(copy, layer, object);
            g_hash_table_insert(counts, g_strdup(object->name), GUINT_TO_POINTER(count));
        }
    }
    return counts;
}

/* A name that several objects have already tells none of them apart, and stays. */
static void rename_objects(SlipDocument *document, const SlipScope *copy, GHashTable *new_names)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GHashTable) counts = count_names(map, copy);

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (!slip_scope_holds(copy, layer, object) ||
                GPOINTER_TO_UINT(g_hash_table_lookup(counts, object->name)) != 1 ||
                is_known_by_name(slip_object_item(map, layer, object)))
                continue;

            const char *name = slip_take_free_name(counts, object->name, ' ');
            SlipObject *renamed = slip_object_copy(object);
            g_hash_table_insert(new_names, g_strdup(object->name), g_strdup(name));
            slip_replace_text(&renamed->name, name);
            slip_edit_replace_object(document, renamed);
        }
    }
}

static const char *new_name(const SlipScript *script, const SlipMention *mention, void *data)
{
    const NewNames *names = data;
    if (mention->kind == SLIP_ARGUMENT_VARIABLE)
        return g_hash_table_lookup(names->variables, mention->name);
    if (mention->kind == SLIP_ARGUMENT_OBJECT && !slip_name_equal(mention->name, SLIP_PLAYER_WORD))
        return g_hash_table_lookup(names->objects, mention->name);
    return NULL;
}

void slip_edit_separate_copy(SlipDocument *document, const SlipScope *copy, GStrv shared)
{
    g_autoptr(GHashTable) variables = slip_name_map_new(g_free);
    g_autoptr(GHashTable) objects = slip_name_map_new(g_free);

    rename_objects(document, copy, objects);
    if (!has_scripts(slip_document_map(document), copy))
        return;
    choose_variables(document, copy, shared, variables);
    slip_edit_rewrite_scripts(document, copy, new_name, &(NewNames){variables, objects});
}
