#include "core/sentences/level_names.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/kits/kit_file.h"
#include "game/meaning.h"
#include "game/scripts.h"
#include "game/vocabulary.h"

#define BUILTIN_SOUNDS SLIP_BUILTIN_FOLDER "/sounds"

static void learn_use(const SlipScriptUse *use, void *names)
{
    slip_script_names_learn(names, use->kind, use->text);
}

/* `type` may be NULL. */
static void add_states(SlipScriptNames *names, const char *object, const SlipEntityType *type)
{
    for (guint i = 0; type && i < type->states->len; i++)
        slip_script_names_add_state(names, object,
                                    ((const SlipEntityType *)type->states->pdata[i])->state);
}

/* A name that several share is of no use to an action. */
static void add_objects(SlipScriptNames *names, const SlipMap *map, const SlipEntityTypes *types)
{
    g_autoptr(GHashTable) counts = slip_name_table_new();
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            SlipObject *object = layer->objects->pdata[i];
            if (slip_object_has(map, object, SLIP_TRAIT_STARTS_PLAYER))
                add_states(names, SLIP_PLAYER_WORD, slip_object_player_type(map, object));
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, object->name));
            g_hash_table_insert(counts, object->name, GUINT_TO_POINTER(count + 1));
            if (*object->name && !slip_name_equal(object->name, SLIP_PLAYER_WORD))
                g_ptr_array_add(named, object);
        }
    }
    for (guint i = 0; i < named->len; i++) {
        const SlipObject *object = named->pdata[i];
        if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, object->name)) > 1)
            continue;
        g_ptr_array_add(names->by_kind[SLIP_ARGUMENT_OBJECT], g_strdup(object->name));
        add_states(names, object->name,
                   slip_entity_types_find(types, slip_object_class_name(map, object)));
    }
}

static void add_sounds_in(SlipScriptNames *names, SlipFiles *files, const char *folder)
{
    static const char *const extensions[] = {".wav", ".ogg", ".flac", ".mp3"};
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        slip_files_list(files, folder, extensions[i], paths);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *reference = slip_path_reference(names->holder, paths->pdata[i]);
        slip_script_names_add(names, SLIP_ARGUMENT_SOUND, reference);
    }
}

/* Those in the project's folder, in its "sounds", beside the holder and of the kits, and then
 * Slipway's own. */
static void add_sounds(SlipScriptNames *names, SlipDocument *document, const SlipProject *project)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *beside = g_path_get_dirname(names->holder);
    g_autofree char *root = g_path_get_dirname(project->path ? project->path : names->holder);
    g_autofree char *sounds = g_build_filename(root, "sounds", NULL);
    g_autofree char *kit_art = slip_document_kit_path(document, SLIP_KIT_ART_FOLDER);
    add_sounds_in(names, files, sounds);
    add_sounds_in(names, files, root);
    add_sounds_in(names, files, beside);
    add_sounds_in(names, files, kit_art);

    g_auto(GStrv) built_in = slip_builtin_list(BUILTIN_SOUNDS);
    for (char **name = built_in; *name; name++)
        g_ptr_array_add(names->by_kind[SLIP_ARGUMENT_SOUND],
                        g_build_filename(BUILTIN_SOUNDS, *name, NULL));
}

static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    int rank = g_path_is_absolute(first) - g_path_is_absolute(second);
    return rank != 0 ? rank : g_ascii_strcasecmp(first, second);
}

SlipScriptNames *slip_document_script_names(SlipDocument *document, const char *holder,
                                            const char *self_type)
{
    SlipScriptNames *names = slip_script_names_new();
    const SlipEntityTypes *types = slip_document_entity_types(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    names->holder = g_strdup(holder);
    names->has_self = self_type != NULL;

    for (guint i = 0; i < project->variables->len; i++)
        slip_script_names_add(names, SLIP_ARGUMENT_VARIABLE,
                              g_array_index(project->variables, SlipVariable, i).name);
    slip_map_visit_scripts(slip_document_map(document), learn_use, names);
    slip_types_visit_scripts(types, learn_use, names);
    for (guint i = 0; i < types->forms->len; i++) {
        const SlipEntityType *form = types->forms->pdata[i];
        if (form->state)
            slip_script_names_add(names, SLIP_ARGUMENT_STATE, form->state);
        else
            slip_script_names_add(names, SLIP_ARGUMENT_TYPE, form->name);
    }
    if (self_type)
        add_states(names, NULL, slip_entity_types_find(types, self_type));
    add_objects(names, slip_document_map(document), types);
    add_sounds(names, document, project);

    for (size_t i = 0; i < G_N_ELEMENTS(names->by_kind); i++)
        g_ptr_array_sort(names->by_kind[i], compare_names);
    return names;
}
